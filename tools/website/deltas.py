"""Stores a model's clips and triangles as differences, which pack smaller. web/page/deltas.js undoes it."""

import json
import struct

import numpy as np

HEADER = 20
SHORT, UNSIGNED_SHORT = 5122, 5123
# By an accessor's type and shape: how many numbers back lies the one that each is most like.
STRIDES = {(SHORT, "VEC4"): 4, (UNSIGNED_SHORT, "SCALAR"): 1}


def as_differences(glb: bytes) -> bytes:
    """Each 16-bit number less an earlier one, wrapping. The file keeps its length."""
    (length,) = struct.unpack_from("<I", glb, 12)
    model, out = json.loads(glb[HEADER : HEADER + length]), bytearray(glb)
    strides = {it["bufferView"]: STRIDES.get((it["componentType"], it["type"])) for it in model["accessors"]}
    for index, stride in strides.items():
        if stride:
            view = model["bufferViews"][index]
            numbers = np.frombuffer(
                out, "<u2", view["byteLength"] // 2, HEADER + length + 8 + view.get("byteOffset", 0)
            )
            numbers[stride:] -= numbers[:-stride].copy()
    return bytes(out)
