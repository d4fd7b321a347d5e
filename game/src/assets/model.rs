//! Reads the meshes of a glTF file, in the layout that docs/art.md describes. A mod's are put in that layout as
//! they are loaded.

use bevy::prelude::*;
use gltf::{Gltf, material::AlphaMode};
use serde::de::DeserializeOwned;

/// Vertex colours are linear in the file, and the shaders mix colours as they look.
const GAMMA: f32 = 2.2;

/// Some of the kinds in `comic.wgsl`.
pub(crate) const SURFACE: u8 = 0;
pub(crate) const VEIL: u8 = 2;
pub(crate) const SKY: u8 = 3;
/// A corner of an impostor, which no file has. `horde.wgsl` says what its fields hold.
pub(crate) const CARD: u8 = 8;

#[derive(Clone, Copy, Default)]
pub(crate) struct MeshVertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub colour: [u8; 3],
    /// Lamplight on scenery, and the part's number on a zombie.
    pub tag: f32,
    /// Surface, hull, veil, sky, flame, neon, smoke or water.
    pub kind: u8,
    pub bones: [u16; 2],
    /// The second bone's share.
    pub blend: f32,
    /// Which of a zombie's dyes it takes, and from 0 to 1 how freely it swings.
    pub dye: u16,
    pub sway: f32,
}

pub(crate) struct Piece {
    pub corners: Vec<MeshVertex>,
    pub indices: Vec<u32>,
    /// Needs the alpha test.
    pub cutout: bool,
}

impl Piece {
    /// The same triangles, on other corners.
    pub fn with(&self, corners: Vec<MeshVertex>) -> Self {
        Self { corners, indices: self.indices.clone(), cutout: self.cutout }
    }
}

pub(crate) fn open(bytes: &[u8]) -> Gltf {
    Gltf::from_slice(bytes).expect("a model is glTF")
}

/// What a node or an animation has in its `extras`, if it is of this shape.
pub(crate) fn extras<T: DeserializeOwned>(extras: &gltf::json::Extras) -> Option<T> {
    serde_json::from_str(extras.as_ref()?.get()).ok()
}

pub(crate) fn placement(node: &gltf::Node) -> Mat4 {
    Mat4::from_cols_array_2d(&node.transform().matrix())
}

pub(crate) fn pieces(file: &Gltf, mesh: &gltf::Mesh) -> Vec<Piece> {
    mesh.primitives().map(|primitive| piece(file, &primitive).expect("a mesh has every attribute")).collect()
}

fn piece(file: &Gltf, primitive: &gltf::Primitive) -> Option<Piece> {
    let reader = primitive.reader(|_| file.blob.as_deref());
    // Most corners have the colour of the one before, and a power is dear.
    let mut last = ([0.0; 3], [0; 3]);
    let mut as_seen = |linear: [f32; 3]| {
        if linear != last.0 {
            last = (linear, linear.map(|channel| (ops::powf(channel, 1.0 / GAMMA) * 255.0).round() as u8));
        }
        last.1
    };
    let mut corners: Vec<MeshVertex> = (reader.read_positions()?.zip(reader.read_normals()?))
        .zip(reader.read_tex_coords(0)?.into_f32().zip(reader.read_tex_coords(1)?.into_f32()))
        .zip(reader.read_colors(0)?.into_rgb_f32())
        .map(|(((position, normal), (uv, [tag, kind])), colour)| MeshVertex {
            position: position.into(),
            normal: normal.into(),
            uv: uv.into(),
            colour: as_seen(colour),
            tag,
            kind: kind as u8,
            ..default()
        })
        .collect();
    if let Some((joints, weights)) = reader.read_joints(0).zip(reader.read_weights(0)) {
        for (corner, (joints, weights)) in corners.iter_mut().zip(joints.into_u16().zip(weights.into_f32())) {
            (corner.bones, corner.blend) = ([joints[0], joints[1]], weights[1]);
        }
    }
    for (corner, [dye, sway]) in
        corners.iter_mut().zip(reader.read_tex_coords(2).into_iter().flat_map(|read| read.into_f32()))
    {
        (corner.dye, corner.sway) = (dye as u16, sway);
    }
    let cutout = primitive.material().alpha_mode() == AlphaMode::Mask;
    Some(Piece { corners, indices: reader.read_indices()?.into_u32().collect(), cutout })
}
