"""What both projects must agree with, and how a check fails."""

import re
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
APP_ID = "game.redink"
VERSION: str = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
PACKAGE: str = tomllib.loads((ROOT / "mobile/Cargo.toml").read_text())["package"]["name"]
LIBRARY = PACKAGE.replace("-", "_")


class Fault(Exception):
    """Something in a project is wrong."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Fault(fault)


def same(what: str, found: object, wanted: object) -> None:
    require(found == wanted, f"{what} is {found!r}, not {wanted!r}")


def find(pattern: str, file: Path) -> list[str]:
    """Every match in a file that has no parser here. None at all is a fault, so that a check cannot go blind."""
    found = re.findall(pattern, file.read_text(), re.MULTILINE)
    require(found, f"{file.relative_to(ROOT)} has nothing like {pattern}")
    return found


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    require(done.returncode == 0, f"{command[0]} failed:\n{done.stderr.strip()}")
    return done.stdout
