"""Tests of red-ink.exe under Wine. `tools/test-windows` runs them."""
