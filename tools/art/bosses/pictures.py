"""Flat pictures of a boss as the game draws it, less its ink, for hitboxes to be fitted to."""

from dataclasses import dataclass

import numpy as np

from art.bosses.puppet import solve
from art.bosses.rig import Boss
from art.modelling.glb import CUTOFF
from art.modelling.mesh import HULL, euler

PIXEL = 0.01  # metres
BORDER = 10  # pixels left round each picture
SWAY = 0.035  # metres, as in horde.wgsl
WIDEST_TURN = 112  # degrees. A boss never shows its back
STEEPEST = (-24, 16)  # degrees. The eye looks up at its head and down at its feet


@dataclass
class Picture:
    lenses: np.ndarray  # (bones, 3, 4): from the bind pose to metres across, up and towards the eye
    shown: np.ndarray  # for each pixel a vertex of the triangle that is drawn there, or -1
    depths: np.ndarray


def spans(first: np.ndarray, last: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every whole number between each first and its last, and which pair it belongs to."""
    start = np.ceil(first).astype(int)
    counts = np.maximum(np.floor(last).astype(int) - start + 1, 0)
    owner = np.repeat(np.arange(len(counts)), counts)
    return np.arange(len(owner)) + (start - counts.cumsum() + counts)[owner], owner


def fragments(corners: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The x and y of each pixel in some (triangles, 3, 2) corners, and its triangle."""
    y, triangle = spans(corners[..., 1].min(1), corners[..., 1].max(1))
    start, edge = corners[triangle], (np.roll(corners, -1, 1) - corners)[triangle]
    along = (y[:, None] - start[..., 1]) / (edge[..., 1] + 1e-12)
    crossed, crossing = (along >= 0) & (along <= 1), start[..., 0] + along * edge[..., 0]
    x, row = spans(np.where(crossed, crossing, 1e6).min(1), np.where(crossed, crossing, -1e6).max(1))
    return x, y[row], triangle[row]


def draw(boss: Boss, opaque: np.ndarray, lenses: np.ndarray, seconds: float) -> Picture:
    """`opaque` marks the atlas's texels that are not holes."""
    v, triangles = boss.mesh.vertices, boss.mesh.triangles
    bind, weights = np.column_stack([v["position"], np.ones(len(v))]), np.column_stack([1 - v["blend"], v["blend"]])
    posed = np.einsum("vk,vki->vi", weights, (lenses[v["joints"]] @ bind[:, None, :, None])[..., 0])
    beat = 4 * seconds + v["position"] @ (5, 9, 0)
    # Cloth sways across the picture, which is the worst that it can do to a hitbox.
    posed[:, :2] += SWAY * v["sway"][:, None] * np.column_stack([np.sin(beat), 0.3 * np.sin(2 * beat)])
    corner = posed.min(0) - BORDER * PIXEL
    lenses = lenses - np.pad(corner[:, None], ((0, 0), (3, 0)))
    posed -= corner

    flat = posed[triangles, :2] / PIXEL
    frames = np.concatenate([flat, np.ones((len(flat), 3, 1))], 2)
    facing = (np.linalg.det(frames) > 1e-6) & (v["kind"][triangles[:, 0]] != HULL)
    triangles = triangles[facing]
    planes = np.linalg.solve(frames[facing], np.column_stack([v["uv"] * len(opaque), posed[:, 2]])[triangles])
    x, y, triangle = fragments(flat[facing])
    s, t, depth = (planes[triangle, 0] * x[:, None] + planes[triangle, 1] * y[:, None] + planes[triangle, 2]).T
    kept = opaque[t.astype(int), s.astype(int)]

    width, height = (posed[:, :2].max(0) / PIXEL).astype(int) + BORDER
    pixel, triangle, depth = (x * height + y)[kept], triangle[kept], depth[kept]
    depths, shown = np.zeros(width * height), np.full(width * height, -1, np.int32)
    np.maximum.at(depths, pixel, depth)
    nearest = depth == depths[pixel]
    shown[pixel[nearest]] = triangles[triangle[nearest], 0]
    return Picture(lenses, shown.reshape(width, height), depths.reshape(width, height).astype(np.float32))


def pictures(boss: Boss, atlas: np.ndarray, count: int) -> list[Picture]:
    """Each is of a moment and from a side of its own, spread evenly by irrational steps."""
    clips = [clip for name, clip in boss.clips.items() if not name.startswith("death")]
    opaque, taken = atlas[..., 3] >= CUTOFF * 255, []
    for i in range(count):
        poses = clips[i % len(clips)].poses
        moment, turn, rise = i * np.array([0.8191725, 0.6710436, 0.5497005]) % 1
        view = euler(float(np.interp(rise, (0, 1), STEEPEST))) @ euler(yaw=(turn * 2 - 1) * WIDEST_TURN)
        placed = solve(boss.rig, poses[int(moment * len(poses))])
        moves = [np.column_stack([p.turn, p.at - p.turn @ boss.rig.bind[bone]]) for bone, p in placed.items()]
        taken.append(draw(boss, opaque, view @ np.array(moves), i))
    return taken
