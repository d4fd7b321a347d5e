//! The renderer's limits. It is built from these figures, and a mod is held to them.

use red_ink_sim::body::BONES;

/// Pixels on a side, which every GPU that the game supports allows.
pub const LARGEST_TEXTURE: u32 = 4096;

/// The moving parts of a gun.
pub const GUN_PARTS: usize = 8;

/// Texels in a row of the horde's tables. It is `WIDTH` in `horde.wgsl`.
pub const TABLE_WIDTH: usize = 1024;
pub const TEXELS_PER_CORNER: usize = 3;
pub const TEXELS_PER_POSE: usize = 2 * BONES;
pub const IMPOSTOR_TRIANGLES: usize = 20;

/// Bytes in a vertex of the street, a thing or a gun.
pub const VERTEX_BYTES: usize = 28;
/// Bytes in a buffer, which is made half as large again as what it holds.
const LARGEST_BUFFER: usize = (256 << 20) * 2 / 3;

/// In one draw of scenery, things or guns.
pub(crate) const MOST_TRIANGLES: usize = LARGEST_BUFFER / VERTEX_BYTES / 3;
/// Of all the bodies together.
pub(crate) const MOST_BODY_TRIANGLES: usize = TABLE_WIDTH * LARGEST_TEXTURE as usize / TEXELS_PER_CORNER / 3;
pub(crate) const MOST_POSES: usize = TABLE_WIDTH * LARGEST_TEXTURE as usize / TEXELS_PER_POSE;
