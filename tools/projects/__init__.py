"""Checks the Android and iOS projects with no SDK for either. `tools/check-mobile` runs it."""
