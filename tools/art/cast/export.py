"""Puts one body's skeleton, meshes, hitboxes and clips into a glTF file, at the game's scale."""

from pathlib import Path

import numpy as np
import pygltflib as gltf
from scipy.spatial.transform import Rotation

from art.cast.body import build_near, flesh
from art.cast.distant import build_far, build_speck
from art.cast.figure import Figure, zombie_clips
from art.cast.hitboxes import Capsule, Fitter, fit_seeds
from art.cast.packing import BodyDocument, in_atlas
from art.cast.pose import Clip
from art.cast.puppet import Frame, Puppet
from art.cast.rig import BONE_INDEX, PARENT, joints
from art.cast.roster import STATURE, Zombie
from art.cast.seeds import usual_seeds
from art.modelling.glb import Document, holes_in, see_through
from art.modelling.mesh import rounded
from art.modelling.palette import rgb

FEWEST_VIEWS = 500  # a body with few clips has each frame drawn from several sides, for its hitboxes


def add_skeleton(document: Document, z: Zombie) -> None:
    """Must come first, so that a bone's index is also its node's."""
    bind = {name: at * STATURE for name, at in joints(z).items()}
    for name, parent in PARENT.items():
        offset = bind[name] - bind[parent or name]
        document.node(BONE_INDEX[parent] if parent else None, name=name, translation=offset.round(6).tolist())
    inverse = np.tile(np.eye(4), (len(bind), 1, 1))
    inverse[:, 3, :3] = -np.array(list(bind.values()))
    document.root.skins.append(
        gltf.Skin(joints=list(BONE_INDEX.values()), skeleton=0, inverseBindMatrices=document.accessor(inverse))
    )


def add_hitbox(document: Document, capsule: Capsule) -> None:
    axis = (capsule.end - capsule.start) * STATURE
    axis *= 1 if axis[1] >= 0 else -1  # the turn from +Y is then never a half turn, which has no one axis
    length = float(np.linalg.norm(axis))
    document.node(
        BONE_INDEX[capsule.bone],
        name=f"hitbox.{capsule.bone}",
        translation=((capsule.start + capsule.end) / 2 * STATURE).round(4).tolist(),
        rotation=Rotation.from_quat([axis[2], 0, -axis[0], length + axis[1]]).as_quat().round(7).tolist(),
        extras={
            "part": capsule.part,
            "radius": round(capsule.radius * STATURE, 3),
            "half_length": round(length / 2, 3),
        },
    )


def add_clip(document: BodyDocument, name: str, clip: Clip, frames: list[Frame], times: int) -> None:
    matrices = np.array([frame.rotations[1:] for frame in frames]).swapaxes(0, 1)
    q = Rotation.from_matrix(matrices.reshape(-1, 3, 3)).as_quat().reshape(-1, len(frames), 4)
    q[:, 1:] *= np.cumprod(np.sign((q[:, 1:] * q[:, :-1]).sum(2)), 1)[..., None]  # stay in one hemisphere
    travel = document.accessor(rounded(np.array([frame.hips for frame in frames]) * STATURE, 2048))
    tracks = [(BONE_INDEX["hips"], "translation", travel)]
    tracks += [(bone, "rotation", output) for bone, output in enumerate(document.turns(q), 1)]
    document.clip(name, clip, times, tracks)


def write_figure(path: Path, figure: Figure, atlas: np.ndarray) -> None:
    document, z, near, clips = BodyDocument("../../textures/cast.png"), figure.z, figure.near, figure.clips
    add_skeleton(document, z)
    dyes = [[rgb(colour).round(3).tolist() for colour in slot.split()] for slot in z.dyes]
    cutout = see_through(in_atlas(near), holes_in(atlas))
    for name, mesh in (("near", near), ("far", figure.far), ("speck", figure.speck)):
        index = document.mesh(name, in_atlas(mesh).placed(scale=STATURE), cutout if mesh is near else None, True)
        document.node(name=name, mesh=index, skin=0, extras={"dyes": dyes} if mesh is near else {})
    puppet = Puppet(z, figure.flesh or flesh(z, near))
    solved = {name: [puppet.solve(pose) for pose in clip.poses] for name, clip in clips.items()}
    living = [puppet.skinning(f) for name, frames in solved.items() if not name.startswith("death") for f in frames]
    poses = np.array(living * max(FEWEST_VIEWS // len(living), 1))
    for capsule in fit_seeds(Fitter(z, in_atlas(near), atlas, poses), usual_seeds(z) | figure.seeds):
        add_hitbox(document, capsule)
    for name, frames in solved.items():
        add_clip(document, name, clips[name], frames, document.times(len(frames), max(map(len, solved.values()))))
    document.save(path)


def write_body(path: Path, z: Zombie, atlas: np.ndarray) -> None:
    write_figure(path, Figure(z, build_near(z), build_far(z), build_speck(z), zombie_clips(z)), atlas)
