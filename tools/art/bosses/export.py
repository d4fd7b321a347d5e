"""Puts one boss's skeleton, mesh, hitboxes and clips into a glTF file."""

from pathlib import Path

import numpy as np
import pygltflib as gltf
from scipy.spatial.transform import Rotation

from art.bosses.hitboxes import fit_hitboxes
from art.bosses.puppet import solve
from art.bosses.rig import PART_NAMES, Boss, Capsule, Rig
from art.cast.packing import BodyDocument
from art.cast.pose import Clip
from art.modelling.glb import holes_in, see_through
from art.modelling.mesh import rounded

BONES = 19
MOST_TRIANGLES = 7000


def add_skeleton(document: BodyDocument, rig: Rig) -> None:
    """Must come first, so that a bone's index is also its node's."""
    for name, parent in rig.parent.items():
        document.node(rig.index.get(parent), name=name, translation=rig.offset[name].round(6).tolist())
    inverse = np.tile(np.eye(4), (BONES, 1, 1))
    inverse[:, 3, :3] = -np.array(list(rig.bind.values()))
    document.root.skins.append(
        gltf.Skin(joints=list(range(BONES)), skeleton=0, inverseBindMatrices=document.accessor(inverse))
    )


def add_hitbox(document: BodyDocument, rig: Rig, capsule: Capsule) -> None:
    half = np.array(capsule.half, float)
    x, y, z = half if half[1] >= 0 else -half  # the turn from +Y is then never a half turn, which has no one axis
    length = max(float(np.linalg.norm(half)), 0.001)
    document.node(
        rig.index[capsule.bone],
        name=f"hitbox.{capsule.bone}",
        translation=np.array(capsule.centre, float).round(3).tolist(),
        rotation=Rotation.from_quat([z, 0, -x, length + y]).as_quat().round(6).tolist(),
        extras={"part": PART_NAMES[capsule.part], "radius": round(capsule.radius, 3), "half_length": round(length, 3)},
    )


def add_clip(document: BodyDocument, rig: Rig, name: str, clip: Clip, times: int) -> None:
    frames = [solve(rig, pose) for pose in clip.poses]
    local = [
        frame[parent].turn.T @ frame[bone].turn if parent else frame[bone].turn
        for bone, parent in rig.parent.items()
        for frame in frames
    ]
    q = Rotation.from_matrix(np.array(local)).as_quat().reshape(BONES, len(frames), 4)
    q[:, 1:] *= np.cumprod(np.sign((q[:, 1:] * q[:, :-1]).sum(2)), 1)[..., None]  # stay in one hemisphere
    slides = {"hips": [pose["at"] for pose in clip.poses]} | {
        bone: [rig.offset[bone] + pose[f"{bone}_shift"] for pose in clip.poses]
        for bone in rig.parent
        if f"{bone}_shift" in clip.poses[0]
    }
    tracks = [(rig.index[b], "translation", document.accessor(rounded(np.array(at), 1024))) for b, at in slides.items()]
    tracks += [(bone, "rotation", output) for bone, output in enumerate(document.turns(q))]
    document.clip(name, clip, times, tracks)


def write_boss(path: Path, boss: Boss, atlas: np.ndarray) -> None:
    if len(boss.rig.index) != BONES or len(boss.mesh.triangles) > MOST_TRIANGLES:
        raise ValueError(f"{path.stem} has {len(boss.rig.index)} bones and {len(boss.mesh.triangles)} triangles")
    document = BodyDocument("../../textures/bosses.png")
    add_skeleton(document, boss.rig)
    near = document.mesh("near", boss.mesh, see_through(boss.mesh, holes_in(atlas)), skinned=True)
    document.node(name="near", mesh=near, skin=0, extras={"dyes": [[], [], []]})
    for capsule in fit_hitboxes(boss, atlas):
        add_hitbox(document, boss.rig, capsule)
    longest = max(len(clip.poses) for clip in boss.clips.values())
    for name, clip in boss.clips.items():
        add_clip(document, boss.rig, name, clip, document.times(len(clip.poses), longest))
    document.save(path)
