#!/usr/bin/env python3
"""Checks that nothing in `tools/art` imports from a chapter, except that chapter and its night level."""

import ast
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path


def imports(source: str, package: str) -> Iterator[tuple[str, int]]:
    """The full name of each thing that a file in `package` imports, with its line."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((f"{module}.{alias.name}", node.lineno) for alias in node.names)


def faults(root: Path) -> Iterator[str]:
    chapters = {night.parent.name for night in root.glob("*/night/")}
    if not chapters:
        yield f"{root}: it has no chapter, which is a folder with a `night` level in it"
    for file in sorted(root.rglob("*.py")):
        package = [root.name, *file.relative_to(root).parent.parts]
        forbidden = {(root.name, chapter) for chapter in chapters - set(package[1:2])}
        reached = {(line, tuple(name.split(".")[:2])) for name, line in imports(file.read_text(), ".".join(package))}
        for line, target in sorted(reached):
            if target in forbidden:
                yield f"{file}:{line}: only `{target[1]}` may import `{target[1]}`; what is shared belongs in `scenery`"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or None)
