"""The scripts that make everything generated under assets/. `tools/build-art` runs them."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
