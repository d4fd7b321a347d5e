"""Stores a body and the atlas compactly. Numbers are rounded to few binary digits, so that the files zip well."""

from pathlib import Path

import numpy as np
import pygltflib as gltf
from PIL import Image
from scipy.spatial import KDTree

from art.cast.cells import WIDTH
from art.cast.dyes import DYE_ALPHA
from art.cast.pose import FPS, Clip
from art.modelling.brush import ATLAS_SIZE
from art.modelling.glb import SHAPES, Document
from art.modelling.mesh import Mesh, rounded

TURN_STEP = 32  # of an int16: about a ninth of a degree
MATERIALS = np.array([0, DYE_ALPHA, 0xBF, 0xFF])  # the alphas that mean something: a hole, dyed, lit and glowing


def in_atlas(mesh: Mesh) -> Mesh:
    """With its UVs as the wide atlas has them."""
    return mesh.having(uv=mesh.vertices["uv"] * (ATLAS_SIZE / WIDTH, 1))


class BodyDocument(Document):
    def __init__(self, atlas_uri: str) -> None:
        super().__init__(atlas_uri)
        self.clock: int | None = None

    def times(self, keys: int, most: int) -> int:
        """Every clip reads the start of one list of `most` times."""
        if self.clock is None:
            self.clock = self.root.accessors[self.accessor(np.arange(most) / FPS, bounds=True)].bufferView
        last = float(np.float32((keys - 1) / FPS))
        return self._add(
            bufferView=self.clock, componentType=gltf.FLOAT, count=keys, type=gltf.SCALAR, min=[0], max=[last]
        )

    def turns(self, quaternions: np.ndarray) -> list[int]:
        """One accessor of normalised int16 for each track of (tracks, keys, 4)."""
        tracks, keys, _ = quaternions.shape
        values = np.clip(np.round(quaternions * 32767 / TURN_STEP) * TURN_STEP, -32767, 32767).astype("<i2")
        self.root.bufferViews.append(gltf.BufferView(buffer=0, byteOffset=len(self.data), byteLength=values.nbytes))
        self.data += values.tobytes()
        view = len(self.root.bufferViews) - 1
        return [
            self._add(
                bufferView=view,
                byteOffset=i * keys * 8,
                componentType=gltf.SHORT,
                normalized=True,
                count=keys,
                type=SHAPES[4],
            )
            for i in range(tracks)
        ]

    def clip(self, name: str, clip: Clip, times: int, tracks: list[tuple[int, str, int]]) -> None:
        """Each track is a bone, what of it moves, and the accessor of its keys."""
        self.root.animations.append(
            gltf.Animation(
                name=name,
                extras={"stride": clip.stride, "hit": clip.hit},  # pygltflib leaves out what is None
                samplers=[gltf.AnimationSampler(input=times, output=output) for _, _, output in tracks],
                channels=[
                    gltf.AnimationChannel(sampler=i, target=gltf.AnimationChannelTarget(node=bone, path=path))
                    for i, (bone, path, _) in enumerate(tracks)
                ],
            )
        )

    def _add(self, **fields: object) -> int:
        self.root.accessors.append(gltf.Accessor(**fields))
        return len(self.root.accessors) - 1

    def _primitive(self, mesh: Mesh, material: int, skinned: bool) -> gltf.Primitive:
        steps = {"position": 2048, "normal": 128, "blend": 64, "sway": 64}
        mesh = mesh.having(**{field: rounded(mesh.vertices[field], count) for field, count in steps.items()})
        primitive = super()._primitive(mesh, material, skinned)
        v = mesh.vertices[np.unique(mesh.triangles)]
        primitive.attributes.TEXCOORD_2 = self.accessor(np.column_stack([v["slot"], v["sway"]]))
        return primitive


def save_indexed(path: Path, atlas: np.ndarray) -> None:
    """As a PNG of 256 colours, every one of which is in the painting."""
    packed, index, counts = np.unique(atlas.view("<u4"), return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4)
    points = colours * (1.0, 1.2, 0.8, 2.0)
    # Each next colour is the one that is worst served so far. Only the commonest may have an alpha in between.
    weights = counts**0.7 * np.where(np.isin(colours[:, 3], MATERIALS), 1, 0.5)
    chosen, errors = [], np.full(len(points), 1e9)
    for _ in range(256):
        chosen.append(int((errors * weights).argmax()))
        errors = np.minimum(errors, ((points - points[chosen[-1]]) ** 2).sum(1))
    nearest = KDTree(points[chosen]).query(points)[1].astype(np.uint8)
    image = Image.fromarray(nearest[index].reshape(atlas.shape[:2]))
    image.putpalette(colours[chosen].tobytes(), "RGBA")
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
