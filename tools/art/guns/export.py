"""Writes guns as glTF nodes and animations, in the layout that docs/art.md describes."""

import numpy as np
import pygltflib as gltf
from scipy.spatial.transform import Rotation

from art.guns.motion import GUN, Clip
from art.guns.rig import WITH, Attachment, Gun, Part
from art.modelling.glb import Document
from art.modelling.mesh import Mesh, rounded

TO_GAME = np.array([(0, 0, 1), (0, 1, 0), (-1, 0, 0)], float)  # the barrel lies along -Z
METRES = 0.01
STEPS = {"position": 1024, "normal": 8}  # to a unit: round binary fractions compress far better


def coarsened(mesh: Mesh) -> Mesh:
    return mesh.having(**{field: rounded(mesh.vertices[field], n) for field, n in STEPS.items()})


def channels(matrices: np.ndarray) -> dict[str, np.ndarray]:
    """Neighbouring quaternions keep to one hemisphere, so that any blend takes the short way."""
    turns = Rotation.from_matrix(TO_GAME @ matrices[:, :3, :3] @ TO_GAME.T).as_quat(canonical=True)
    turns[1:] *= np.cumprod(np.where((turns[1:] * turns[:-1]).sum(1) < 0, -1, 1))[:, None]
    shifts = matrices[:, :3, 3] @ TO_GAME.T * METRES
    return {"translation": shifts.round(5) + 0.0, "rotation": turns.round(6) + 0.0}


class Rack:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.meshes: list[tuple[Mesh, int]] = []

    def add(self, name: str, gun: Gun, attachment: Attachment) -> None:
        rest = gun.posed(gun.fire, 0)
        nodes = {GUN: self.document.node(name=name)}
        for label, part in gun.parts.items():
            home = {path: values[0].tolist() for path, values in channels(rest[label][None]).items()}
            mesh = self._mesh(f"{name}.{label}", part.mesh) if isinstance(part, Part) and part.mesh else None
            nodes[label] = self.document.node(nodes[GUN], name=label, mesh=mesh, **home)
            fitted = {WITH + attachment.name: attachment.mesh} if label == attachment.part else {}
            for child, shape in {**(part.flesh or {}), **fitted}.items():
                mesh = self._mesh(f"{name}.{label}.{child}", shape, coarse=child.startswith(WITH))
                self.document.node(nodes[label], name=child, mesh=mesh)
        for label, (u, v, w) in (("muzzle", gun.muzzle), ("port", gun.port)):
            at = TO_GAME @ (u, v + gun.lift, w) * METRES
            self.document.node(nodes[GUN], name=label, translation=at.round(4).tolist())
        self._animate(f"{name}.fire", gun, gun.fire, nodes)
        self._animate(f"{name}.reload", gun, gun.reload, nodes)

    def _mesh(self, name: str, mesh: Mesh, coarse: bool = False) -> int:
        """A mesh that several parts use is stored once."""
        for known, index in self.meshes:
            if known is mesh:
                return index
        placed = mesh.placed(turn=TO_GAME, scale=METRES)
        index = self.document.mesh(name, coarsened(placed) if coarse else placed)
        self.meshes.append((mesh, index))
        return index

    def _animate(self, name: str, gun: Gun, clip: Clip, nodes: dict[str, int]) -> None:
        poses = [gun.posed(clip, time) for time in clip.times()]
        times = self.document.accessor(clip.times(), bounds=True)
        animation = gltf.Animation(name=name, extras=dict(clip.extras))
        for label, node in nodes.items():
            for path, values in channels(np.array([pose[label] for pose in poses])).items():
                if np.ptp(values, axis=0).any():
                    target = gltf.AnimationChannelTarget(node=node, path=path)
                    animation.channels.append(gltf.AnimationChannel(sampler=len(animation.samplers), target=target))
                    animation.samplers.append(gltf.AnimationSampler(input=times, output=self.document.accessor(values)))
        self.document.root.animations.append(animation)
