"""The bodies that have no block of the atlas. Each paints its own cells and makes its own figure."""

from typing import Protocol

from art.cast.figure import Figure
from art.cast.specials import bloater, revenant, riot, spitter
from art.cast.survivors import farmer, grower, haulier, matron, nurse, trucker
from art.modelling.brush import Canvas


class Maker(Protocol):
    def paint(self) -> list[Canvas]: ...

    def figure(self) -> Figure: ...


LODGERS: dict[str, Maker] = {
    "riot": riot,
    "bloater": bloater,
    "spitter": spitter,
    "revenant": revenant,
    "nurse": nurse,
    "trucker": trucker,
    "farmer": farmer,
    "matron": matron,
    "haulier": haulier,
    "grower": grower,
}
