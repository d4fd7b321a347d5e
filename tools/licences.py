"""Prints the licence of everything that the desktop binary for a target is built from. `tools/package` runs it."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

Package = dict[str, Any]

NOTICES = ("licen", "copying", "copyright", "notice", "unlicense")
RULE = "=" * 100


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked(target: str) -> list[Package]:
    """The libraries of that target's binary."""
    flat = ("--prefix", "none", "--format", "{p}")
    tree = output("cargo", "tree", "--locked", "-p", "red-ink", "-e", "normal", "--target", target, *flat)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    listed = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target))
    return [it for it in listed["packages"] if it["source"] and (it["name"], f"v{it['version']}") in used]


def texts(package: Package) -> list[str]:
    """Its licence files, and those of anything that it holds, such as a font."""
    root = Path(package["manifest_path"]).parent
    files = [file for file in root.rglob("*") if file.is_file() and file.suffix != ".rs"]
    notices = [it for it in files if any(part.lower().startswith(NOTICES) for part in it.relative_to(root).parts)]
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in sorted(notices)]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: tools/licences.py TARGET")
    packages = linked(sys.argv[1])
    users: dict[str, list[str]] = defaultdict(list)
    lines = [
        "Red Ink is built from Rust's standard library (MIT OR Apache-2.0) and from these libraries, all unchanged.",
        "Each one's source is at its address. The licence files that they come with follow the list.",
        "One that comes with none is under the standard text of its licence, which is among them.",
        "",
    ]
    for package in packages:
        name, own = f"{package['name']} {package['version']}", texts(package)
        if not (package["license"] or own):
            sys.exit(f"{name} states no licence.")
        facts = (package["license"], ", ".join(package["authors"]), package["repository"])
        lines.append(f"{name}: {'; '.join(fact for fact in facts if fact)}")
        for text in dict.fromkeys(own):
            users[text].append(name)
    for text, names in users.items():
        lines += ["", RULE, ", ".join(names), RULE, "", text]
    sys.stdout.buffer.write("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main()
