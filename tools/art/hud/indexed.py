"""Reduce the atlas to a palette. It is a few dozen flat inks, kept exactly, and the blends along their edges."""

import numpy as np
from PIL import Image
from scipy.spatial import KDTree

COLOURS = 256
FLAT = 150  # an ink is a colour that fills this many level patches of 3 by 3 pixels
ROUNDS = 12
THRIFT = 60  # the squared error that a blend will bear to save one bit of the file


def premultiplied(colours: np.ndarray) -> np.ndarray:
    return np.c_[colours[:, :3] * (colours[:, 3:] / 255), colours[:, 3]]


def inks(words: np.ndarray) -> np.ndarray:
    """The colours of flat areas, from pixels that are packed one to a word."""
    patches = np.lib.stride_tricks.sliding_window_view(words, (3, 3))
    centres = words[1:-1, 1:-1]
    colours, counts = np.unique(centres[(patches == centres[..., None, None]).all(axis=(2, 3))], return_counts=True)
    return colours[counts >= FLAT]


def palette(points: np.ndarray, counts: np.ndarray, fixed: np.ndarray) -> np.ndarray:
    """Add the worst served colour until the palette is full, then settle all but the fixed ones by k-means."""
    weights, entries = np.sqrt(counts), list(fixed)
    errors = KDTree(fixed).query(points)[0] ** 2
    while len(entries) < COLOURS:
        entries.append(points[np.argmax(errors * weights)])
        errors = np.minimum(errors, ((points - entries[-1]) ** 2).sum(axis=1))
    centres = np.array(entries)
    for _ in range(ROUNDS):
        nearest = KDTree(centres).query(points)[1]
        for i in np.unique(nearest[nearest >= len(fixed)]):
            centres[i] = np.average(points[nearest == i], axis=0, weights=weights[nearest == i])
    return centres


def thrifty(points: np.ndarray, counts: np.ndarray, centres: np.ndarray, exact: np.ndarray) -> np.ndarray:
    """Each colour's entry. A blend prefers a common one to a rare one that is barely nearer, which deflates better."""
    nearest = KDTree(centres).query(points)[1]
    uses = np.bincount(nearest, counts, len(centres)) + 1
    bits = -np.log2(uses / uses.sum())
    cheapest = KDTree(np.c_[centres, np.sqrt(bits * THRIFT)]).query(np.c_[points, np.zeros(len(points))])[1]
    return np.where(exact, nearest, cheapest)


def indexed(image: Image.Image) -> Image.Image:
    """Colours are compared premultiplied, as the game draws them, so everything clear is one entry."""
    pixels = np.array(image)
    pixels[pixels[..., 3] == 0] = 0
    words = pixels.view("<u4")[..., 0]
    colours, where, counts = np.unique(words, return_inverse=True, return_counts=True)
    points = premultiplied(colours.view(np.uint8).reshape(-1, 4))
    flat = np.isin(colours, inks(words))
    centres = palette(points, counts, points[flat])
    straight = np.c_[centres[:, :3] * 255 / np.maximum(centres[:, 3:], 1), centres[:, 3]]
    result = Image.fromarray(thrifty(points, counts, centres, flat).astype(np.uint8)[where].reshape(words.shape))
    result.putpalette(straight.round().clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    return result
