"""Writes meshes as binary glTF, in the layout that docs/art.md describes."""

from pathlib import Path

import numpy as np
import png
import pygltflib as gltf

from art.modelling.mesh import Mesh

COMPONENTS = {"uint8": gltf.UNSIGNED_BYTE, "uint16": gltf.UNSIGNED_SHORT, "uint32": gltf.UNSIGNED_INT}
SHAPES = {1: gltf.SCALAR, 2: gltf.VEC2, 3: gltf.VEC3, 4: gltf.VEC4, 16: gltf.MAT4}
SOLID, CUTOUT = range(2)
CUTOFF = 0.375
GAMMA = 2.2


class Document:
    """One file in the making. `root` is pygltflib's own tree, for nodes, skins and animations."""

    def __init__(self, atlas_uri: str) -> None:
        surface = gltf.PbrMetallicRoughness(baseColorTexture=gltf.TextureInfo(index=0), metallicFactor=0)
        self.data = bytearray()
        self.root = gltf.GLTF2(
            asset=gltf.Asset(generator="Red Ink"),
            scene=0,
            scenes=[gltf.Scene()],
            images=[gltf.Image(uri=atlas_uri)],
            textures=[gltf.Texture(source=0)],
            materials=[
                gltf.Material(name="solid", pbrMetallicRoughness=surface, alphaCutoff=None),
                gltf.Material(name="cutout", pbrMetallicRoughness=surface, alphaMode=gltf.MASK, alphaCutoff=CUTOFF),
            ],
        )

    def accessor(self, values: np.ndarray, dtype: str = "float32", bounds: bool = False, unit: bool = False) -> int:
        """`unit` stores values from 0 to 1 across the whole range of an integer type."""
        values = np.round(np.clip(values, 0, 1) * np.iinfo(dtype).max) if unit else np.asarray(values)
        rows = values.astype(dtype).reshape(len(values), -1)
        self.root.bufferViews.append(gltf.BufferView(buffer=0, byteOffset=len(self.data), byteLength=rows.nbytes))
        self.data += rows.tobytes() + bytes(-rows.nbytes % 4)
        self.root.accessors.append(
            gltf.Accessor(
                bufferView=len(self.root.bufferViews) - 1,
                componentType=COMPONENTS.get(dtype, gltf.FLOAT),
                normalized=unit,
                count=len(rows),
                type=SHAPES[rows.shape[1]],
                min=rows.min(0).tolist() if bounds else None,
                max=rows.max(0).tolist() if bounds else None,
            )
        )
        return len(self.root.accessors) - 1

    def mesh(self, name: str, mesh: Mesh, cutout: np.ndarray | None = None, skinned: bool = False) -> int:
        """`cutout` marks the triangles that need the alpha test; they become a primitive of their own."""
        cutout = np.zeros(len(mesh.triangles), bool) if cutout is None else cutout
        primitives = [
            self._primitive(Mesh(mesh.vertices, mesh.triangles[chosen]), material, skinned)
            for material, chosen in ((SOLID, ~cutout), (CUTOUT, cutout))
            if chosen.any()
        ]
        self.root.meshes.append(gltf.Mesh(name=name, primitives=primitives))
        return len(self.root.meshes) - 1

    def node(self, parent: int | None = None, **fields: object) -> int:
        self.root.nodes.append(gltf.Node(**fields))
        index = len(self.root.nodes) - 1
        (self.root.scenes[0].nodes if parent is None else self.root.nodes[parent].children).append(index)
        return index

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.root.buffers = [gltf.Buffer(byteLength=len(self.data))]
        self.root.set_binary_blob(bytes(self.data))
        self.root.save_binary(path)

    def _primitive(self, mesh: Mesh, material: int, skinned: bool) -> gltf.Primitive:
        used, indices = np.unique(mesh.triangles, return_inverse=True)
        v = mesh.vertices[used]
        attributes = gltf.Attributes(
            POSITION=self.accessor(v["position"], bounds=True),
            NORMAL=self.accessor(v["normal"]),
            TEXCOORD_0=self.accessor(v["uv"], "uint16", unit=True),
            TEXCOORD_1=self.accessor(np.column_stack([v["part" if skinned else "lamp"], v["kind"]])),
            COLOR_0=self.accessor(np.column_stack([v["colour"] ** GAMMA, np.ones(len(v))]), "uint16", unit=True),
        )
        if skinned:
            weights = np.pad(np.column_stack([1 - v["blend"], v["blend"]]), ((0, 0), (0, 2)))
            attributes.WEIGHTS_0 = self.accessor(weights)
            attributes.JOINTS_0 = self.accessor(np.pad(v["joints"], ((0, 0), (0, 2))) * (weights > 0), "uint8")
        indices_type = "uint16" if len(used) < 0xFFFF else "uint32"
        index_accessor = self.accessor(indices.ravel(), indices_type)
        return gltf.Primitive(attributes=attributes, indices=index_accessor, material=material)


def holes_in(atlas: np.ndarray) -> np.ndarray:
    """A summed-area table of the texels under the cutoff."""
    return np.pad((atlas[..., 3] < CUTOFF * 255).cumsum(0).cumsum(1), ((1, 0), (1, 0)))


def see_through(mesh: Mesh, holes: np.ndarray) -> np.ndarray:
    """Which triangles have a hole in their rectangle of the atlas."""
    size = np.array(holes.shape[::-1]) - 1
    texels = np.clip(mesh.vertices["uv"][mesh.triangles] * size, 0, size - 1).astype(int)
    (x0, y0), (x1, y1) = texels.min(1).T, texels.max(1).T + 1
    return holes[y1, x1] - holes[y0, x1] - holes[y1, x0] + holes[y0, x0] > 0


def save_atlas(path: Path, atlas: np.ndarray) -> None:
    """Five bits a colour channel is invisible on flat art and shrinks the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    colour = (atlas[..., :3] & 0xF8) | (atlas[..., :3] >> 5)
    height, width = atlas.shape[:2]
    # pypng filters no row, where Pillow would. Flat art packs a quarter smaller that way.
    with path.open("wb") as file:
        writer = png.Writer(width, height, greyscale=False, alpha=True, compression=9)
        writer.write(file, np.dstack([colour, atlas[..., 3] | 0x0F]).reshape(height, -1))
