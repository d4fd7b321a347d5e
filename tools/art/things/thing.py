"""A thing's meshes, and how they are laid out in the file."""

from typing import NamedTuple

import numpy as np

from art.modelling.glb import Document
from art.modelling.mesh import Mesh

STEPS = 2048  # to a metre: round binary fractions compress far better


class Thing(NamedTuple):
    whole: Mesh
    broken: Mesh | None = None
    chains: Mesh | None = None
    worn: Mesh | None = None
    failing: Mesh | None = None


def store(document: Document, name: str, thing: Thing) -> None:
    def stored(label: str, mesh: Mesh) -> int:
        rounded = {field: np.round(mesh.vertices[field] * STEPS) / STEPS + 0.0 for field in ("position", "normal")}
        return document.mesh(label, mesh.having(**rounded))

    node = document.node(name=name, mesh=stored(name, thing.whole))
    for child, mesh in zip(Thing._fields[1:], thing[1:]):
        if mesh:
            document.node(node, name=child, mesh=stored(f"{name}.{child}", mesh))
