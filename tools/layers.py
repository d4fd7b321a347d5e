#!/usr/bin/env python3
"""Checks that each module of `game/src` imports only from those declared before it in `lib.rs`."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LOOSE = {"lib.rs", "main.rs", "app.rs"}
COMMENT_OR_STRING = re.compile(r"""//[^\n]*|'\\?"'|"(?:\\.|[^"\\])*\"""", re.DOTALL)
TOKEN = re.compile(r"\w+|::|\S")

Tokens = list[tuple[str, int]]


def tokens(source: str) -> Tokens:
    """Each with its line."""
    code = COMMENT_OR_STRING.sub(lambda match: "\n" * match[0].count("\n"), source)
    return [(token, line) for line, text in enumerate(code.split("\n"), 1) for token in TOKEN.findall(text)]


def paths(rest: Tokens, prefix: list[str]) -> Iterator[tuple[list[str], int]]:
    """Takes one path or `use` tree off the end of a reversed list, and gives each path in it."""
    token, line = rest.pop()
    if token == "{":
        while rest[-1][0] != "}":
            yield from paths(rest, prefix)
            while rest[-1][0] != "}" and rest.pop()[0] != ",":
                pass
        rest.pop()
    elif rest and rest[-1][0] == "::":
        rest.pop()
        yield from paths(rest, [*prefix, token])
    else:
        yield [*prefix, token], line


def imports(source: str, module: list[str]) -> Iterator[tuple[str, int]]:
    """The top-level module that each `crate::` or `super::` path reaches."""
    rest = tokens(source)[::-1]
    while rest:
        if rest[-1][0] not in ("crate", "super") or rest[-2][0] != "::":
            rest.pop()
            continue
        for path, line in paths(rest, []):
            ups = path.count("super")
            yield (module[: len(module) - ups] + path[ups:] if ups else path[1:])[0], line


def faults(root: Path) -> Iterator[str]:
    order = re.findall(r"^(?:pub )?mod (\w+);", (root / "lib.rs").read_text(), re.MULTILINE)
    for file in sorted(root.rglob("*.rs")):
        module = [part for part in file.relative_to(root).with_suffix("").parts if part != "mod"]
        if file.parent == root and file.name not in LOOSE:
            yield f"{file}: it belongs in a layer's folder"
        elif module[0] in order:
            allowed = order[: order.index(module[0]) + 1]
            for layer, line in imports(file.read_text(), module):
                if layer not in allowed:
                    yield f"{file}:{line}: `{module[0]}` may not import `{layer}`, which comes after it in lib.rs"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or None)
