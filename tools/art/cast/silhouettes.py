"""Flat pictures of a piece of a body, in many poses and from many sides, for hitboxes to be fitted to."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage, sparse

from art.modelling.glb import CUTOFF
from art.modelling.mesh import HULL, Mesh, unit

PIXEL = 0.008  # metres
BORDER = 14  # pixels left round each picture
BLOCK = np.ones((2, 2), bool)
SPOTS = 300  # pixels kept from each picture, to stand for them all


@dataclass
class Silhouettes:
    lenses: np.ndarray  # (views, bones, 2, 4): from the bind pose to metres in the picture
    spots: np.ndarray  # (views, SPOTS, 2): places that are drawn on
    sources: np.ndarray  # (views, SPOTS): which point is drawn at each
    gaps: np.ndarray  # every picture's pixels, end to end: how far each is from the nearest that is drawn on
    starts: np.ndarray  # where each picture begins in `gaps`
    shapes: np.ndarray

    def gap(self, points: np.ndarray, views: slice) -> tuple[np.ndarray, np.ndarray]:
        """How far (views, n, 2) points lie outside the drawing, and the slope of that."""
        at = np.clip(points / PIXEL, 0, self.shapes[views, None] - 1.001)
        whole, stride = at.astype(int), self.shapes[views, 1:]
        u, v = np.moveaxis(at - whole, -1, 0)
        first = self.starts[views, None] + whole[..., 0] * stride + whole[..., 1]
        a, b, c, d = (self.gaps[first + step] for step in (0, 1, stride, stride + 1))
        near, far = a + (b - a) * v, c + (d - c) * v
        return near + (far - near) * u, np.stack([far - near, (b - a) * (1 - u) + (d - c) * u], -1) / PIXEL


def scatter(mesh: Mesh, atlas: np.ndarray) -> tuple[sparse.csr_array, np.ndarray]:
    """Points all over what is drawn, less ink hull and holes: as mixes of vertices, and with a vertex beside each."""
    v = mesh.vertices
    triangles = mesh.triangles[v["kind"][mesh.triangles[:, 0]] != HULL]
    a, b, c = v["position"][triangles].transpose(1, 0, 2)
    counts = np.ceil(np.linalg.norm(np.cross(b - a, c - a), axis=1) / PIXEL**2 * 0.7).astype(int)
    corners = np.repeat(triangles, counts, 0)
    square = np.arange(len(corners))[:, None] * (0.7548776662, 0.5698402910) % 1  # an even, repeatable scatter
    square = np.where(square.sum(1, keepdims=True) > 1, 1 - square, square)
    shares = np.column_stack([square, 1 - square.sum(1)])
    x, y = (np.einsum("pc,pcd->pd", shares, v["uv"][corners]) * atlas.shape[1::-1]).astype(int).T
    drawn = atlas[y, x, 3] >= CUTOFF * 255
    corners, shares = corners[drawn], shares[drawn]
    rows = np.arange(len(corners) + 1) * 3
    mixes = sparse.csr_array((shares.ravel(), corners.ravel(), rows), (len(corners), len(v)))
    return mixes, corners[np.arange(len(corners)), shares.argmax(1)]


def viewpoints(count: int) -> np.ndarray:
    """The two axes of each picture, from all round and from a little below to well above."""
    turn, rise = np.arange(count) * 2.39996, np.arange(count) * 0.41421 % 1 * 0.9 - 0.25
    ahead = np.column_stack([np.sin(turn) * np.cos(rise), np.sin(rise), np.cos(turn) * np.cos(rise)])
    right = unit(np.cross(ahead, (0, 1, 0)))
    return np.stack([right, np.cross(ahead, right)], 1)


def silhouettes(mesh: Mesh, points: sparse.csr_array, wanted: np.ndarray, poses: np.ndarray) -> Silhouettes:
    """One picture of `points` in each pose. Its spots are taken from the `wanted` ones."""
    v = mesh.vertices
    bind, weights = np.column_stack([v["position"], np.ones(len(v))]), np.column_stack([1 - v["blend"], v["blend"]])
    lenses, spots, sources, gaps = viewpoints(len(poses))[:, None] @ poses, [], [], []
    for lens in lenses:
        flat = points @ np.einsum("vk,vkij,vj->vi", weights, lens[v["joints"]], bind)
        corner = flat.min(0) - BORDER * PIXEL
        lens[..., 3] -= corner
        pixels = np.round((flat - corner) / PIXEL).astype(int)
        drawn, own = np.zeros(pixels.max(0) + BORDER, bool), np.full(pixels.max(0) + BORDER, -1)
        drawn[tuple(pixels.T)], own[tuple(pixels[wanted].T)] = True, np.flatnonzero(wanted)
        # Cloth seen edge on leaves a line of points here, but draws nothing in the game.
        drawn = ndimage.binary_opening(ndimage.binary_closing(drawn, BLOCK), BLOCK)
        gaps.append(ndimage.distance_transform_edt(~drawn).astype(np.float32) * PIXEL)
        inside = own[own >= 0]
        sources.append(inside[(np.arange(SPOTS) * 0.6180339887 % 1 * len(inside)).astype(int)])
        spots.append(flat[sources[-1]] - corner)
    starts = np.cumsum([0] + [gap.size for gap in gaps[:-1]])
    shapes = np.array([gap.shape for gap in gaps])
    return Silhouettes(
        lenses, np.array(spots), np.array(sources), np.concatenate([gap.ravel() for gap in gaps]), starts, shapes
    )
