// A pack holds a model's clips and triangles as differences, as tools/website/deltas.py explains.

const HEADER = 20;
/** @type {Record<string, number>} */
const STRIDES = { "5122 VEC4": 4, "5123 SCALAR": 1 };

/**
 * Turns it back into the glTF file that it was, in place.
 * @param {Uint8Array} glb
 */
export function sumDifferences(glb) {
  const length = new DataView(glb.buffer, glb.byteOffset).getUint32(12, true);
  const { accessors, bufferViews } = JSON.parse(new TextDecoder().decode(glb.subarray(HEADER, HEADER + length)));
  /** @type {Map<number, number | undefined>} */
  const strides = new Map();
  for (const { bufferView, componentType, type } of accessors)
    strides.set(bufferView, STRIDES[`${componentType} ${type}`]);
  for (const [view, stride] of strides) {
    if (!stride) continue;
    const { byteOffset = 0, byteLength } = bufferViews[view];
    const numbers = new Uint16Array(glb.buffer, glb.byteOffset + HEADER + length + 8 + byteOffset, byteLength / 2);
    for (let index = stride; index < numbers.length; index++) numbers[index] += numbers[index - stride];
  }
}
