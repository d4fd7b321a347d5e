"""What Windows reads from the exe before it runs it."""

import re
import struct
from xml.etree import ElementTree

from projects.common import require, run, same
from windows.game import Game

ICON, ICON_GROUP, MANIFEST = 3, 14, 24
OBJDUMP = "x86_64-w64-mingw32-objdump"


def resources(game: Game, kind: int) -> dict[int, bytes]:
    """Each resource of a kind, by its number, in its first language."""
    section = re.search(r"\.rsrc +(\w+) +(\w+) +\w+ +(\w+)", run(OBJDUMP, "--section-headers", game.exe))
    require(section, "the exe has no resources")
    assert section
    size, address, offset = (int(it, 16) for it in section.groups())
    address -= int(header(game, "ImageBase"), 16)
    tree = game.exe.read_bytes()[offset : offset + size]

    def folder(at: int) -> dict[int, int]:
        count = sum(struct.unpack_from("<HH", tree, at + 12))
        return {key: to & 0x7FFFFFFF for key, to in struct.iter_unpack("<II", tree[at + 16 :][: count * 8])}

    def contents(languages: int) -> bytes:
        start, length = struct.unpack_from("<II", tree, next(iter(folder(languages).values())))
        return tree[start - address :][:length]

    require(kind in folder(0), f"the exe has no resource of type {kind}")
    return {number: contents(languages) for number, languages in folder(folder(0)[kind]).items()}


def header(game: Game, field: str) -> str:
    return re.findall(rf"^{field}\s+(\w+)", run(OBJDUMP, "--private-headers", game.exe), re.MULTILINE)[0]


def the_exe_has_an_icon(game: Game) -> None:
    pictures, group = resources(game, ICON), next(iter(resources(game, ICON_GROUP).values()))
    listed = list(struct.iter_unpack("<8xIH", group[6:]))
    require(listed, "the icon lists no picture")
    for length, number in listed:
        same(f"the length of icon {number}", len(pictures.get(number, b"")), length)


def the_exe_has_a_manifest(game: Game) -> None:
    manifests = resources(game, MANIFEST)
    same("the manifests' numbers", list(manifests), [1])
    same("the manifest's root", ElementTree.fromstring(manifests[1]).tag, "{urn:schemas-microsoft-com:asm.v1}assembly")


CHECKS = (the_exe_has_an_icon, the_exe_has_a_manifest)
