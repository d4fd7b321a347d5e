//! Flattens a level's kit of nodes into one mesh, with its lamplight, sorted into plots that can be culled.

use std::collections::BTreeMap;

use bevy::{math::bounding::Aabb2d, prelude::*};
use red_ink_sim::data::Lamp;

use super::Vertex;
use crate::view::model::{Corner, Piece};

/// Metres across a plot.
const PLOT: f32 = 12.0;

/// The triangles on one patch of ground.
pub(super) struct Plot {
    /// `None` for the sky, which is always in view and behind all else.
    pub bounds: Option<Aabb2d>,
    pub indices: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Baked {
    pub vertices: Vec<Vertex>,
    pub plots: Vec<Plot>,
}

/// How much sodium light falls on a point, from 0 to 1.
pub fn lamplight(lamps: &[Lamp], point: Vec3) -> f32 {
    let light = |lamp: &Lamp| 1.45 * (1.0 - (point.xz() - *lamp.at).extend(0.35 * point.y).length() / *lamp.radius);
    lamps.iter().map(light).fold(0.0, f32::max).min(1.0)
}

/// Bakes either the solid triangles or those that need the alpha test. `kit` has the pieces of each of the file's meshes.
pub(super) fn bake(file: &gltf::Gltf, kit: &[Vec<Piece>], lamps: &[Lamp], cutout: bool) -> Baked {
    let mut vertices = Vec::new();
    let mut plots: BTreeMap<Option<[i32; 2]>, Plot> = BTreeMap::new();
    for (node, mesh) in file.nodes().filter_map(|node| node.mesh().map(|mesh| (node, mesh))) {
        let (place, sky) = (Mat4::from_cols_array_2d(&node.transform().matrix()), node.name() == Some("sky"));
        for piece in kit[mesh.index()].iter().filter(|piece| piece.cutout == cutout) {
            let corners: Vec<Corner> = piece.corners.iter().map(|&corner| placed(corner, place, lamps)).collect();
            for triangle in piece.indices.chunks_exact(3) {
                let [a, b, c] = [0, 1, 2].map(|corner| corners[triangle[corner] as usize].position.xz());
                let home = (!sky).then(|| ((a + b + c) / 3.0 / PLOT).floor().as_ivec2().to_array());
                let plot = plots
                    .entry(home)
                    .or_insert(Plot { bounds: home.map(|_| Aabb2d { min: a, max: a }), indices: Vec::new() });
                plot.bounds = plot
                    .bounds
                    .map(|Aabb2d { min, max }| Aabb2d { min: min.min(a).min(b).min(c), max: max.max(a).max(b).max(c) });
                plot.indices.extend(triangle.iter().map(|index| index + vertices.len() as u32));
            }
            vertices.extend(corners.into_iter().map(|corner| Vertex::new(corner, sky)));
        }
    }
    Baked { vertices, plots: plots.into_values().collect() }
}

fn placed(corner: Corner, place: Mat4, lamps: &[Lamp]) -> Corner {
    let position = place.transform_point3(corner.position);
    // Only a surface is lit, and a lamp washes out the shadow that was painted under it.
    let light = if corner.kind == 0 { lamplight(lamps, position) } else { 0.0 };
    let tag = light + corner.tag * (1.0 - (light * 3.0).min(1.0));
    Corner { position, normal: place.transform_vector3(corner.normal).normalize_or_zero(), tag, ..corner }
}
