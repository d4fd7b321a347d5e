//! Flattens a level's kit of nodes into meshes, with their lamplight, sorted into plots that can be culled.

use std::{collections::BTreeMap, iter::repeat};

use bevy::{
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};
use red_ink_sim::Sim;

use super::{Vertex, fixtures::Fixture};
use crate::assets::{
    model,
    model::{MeshVertex, Piece, SKY, SURFACE},
};

/// Metres across a plot, and up it. Its storeys are apart because a roof may hide the lower and not the upper.
const PLOT: Vec3 = Vec3::new(8.0, 4.5, 8.0);

/// Square metres under which a triangle is too small for a mark to land on. Most are.
const LEAST_SURFACE: f32 = 0.015;

/// A fixture's number, and whether this is how it looks when broken.
pub(super) type Look = (usize, bool);

/// The triangles on one patch of ground, or those of one look of a fixture.
pub(super) struct Plot {
    /// `None` for the sky, which is always in view and behind all else.
    pub bounds: Option<Aabb3d>,
    pub look: Option<Look>,
    pub indices: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Mesh {
    pub vertices: Vec<Vertex>,
    pub plots: BTreeMap<(Option<[i32; 3]>, Option<Look>), Plot>,
}

#[derive(Default)]
pub(super) struct Baked {
    /// All that is solid, and all that needs the alpha test.
    pub meshes: [Mesh; 2],
    pub fixtures: Vec<Fixture>,
    /// The triangles of the first mesh that never change, but for the smallest.
    pub surfaces: Vec<[u32; 3]>,
}

/// A pool of light, on its floor.
#[derive(Clone, Copy)]
pub struct Lamp {
    pub at: Vec3,
    pub radius: f32,
}

impl Lamp {
    pub(super) fn all(sim: &Sim) -> Vec<Self> {
        sim.level().map.lamps.iter().map(|it| Self { at: sim.ground().floors.on(*it.at), radius: *it.radius }).collect()
    }
}

/// How much lamplight falls on a point, from 0 to 1.
pub fn lamplight(lamps: &[Lamp], point: Vec3) -> f32 {
    let share =
        |lamp: &Lamp| ((point - lamp.at) * Vec3::new(1.0, 0.35, 1.0)).length_squared() / (lamp.radius * lamp.radius);
    let nearest = lamps.iter().map(share).fold(1.0, |least, share| if share < least { share } else { least });
    (1.45 * (1.0 - nearest.sqrt())).min(1.0)
}

pub(super) fn bake(file: &gltf::Gltf, lamps: &[Lamp]) -> Baked {
    let kit: Vec<_> = file.meshes().map(|mesh| model::pieces(file, &mesh)).collect();
    let pieces = |node: &gltf::Node| node.mesh().map_or(&[][..], |mesh| &kit[mesh.index()]);
    let mut baked = Baked::default();
    // Growing by doubling would leave gaps in a browser's memory.
    for (mesh, cutout) in baked.meshes.iter_mut().zip([false, true]) {
        let own = file.nodes().flat_map(|node| pieces(&node)).filter(|piece| piece.cutout == cutout);
        mesh.vertices.reserve_exact(own.map(|piece| piece.corners.len()).sum());
    }
    for node in file.scenes().flat_map(|scene| scene.nodes()) {
        let (place, sky) = (model::placement(&node), node.name() == Some("sky"));
        if sky {
            let dawn = node.children().find(|child| child.name() == Some("dawn")).unwrap_or(node.clone());
            for (index, night) in pieces(&node).iter().enumerate() {
                baked.add(&lightening(night, pieces(&dawn).get(index).unwrap_or(night), place), true, None);
            }
            continue;
        }
        let fixture = Fixture::of(&node, pieces(&node)).map(|fixture| {
            baked.fixtures.push(fixture);
            baked.fixtures.len() - 1
        });
        for (broken, node) in [(false, node.clone())].into_iter().chain(node.children().map(|child| (true, child))) {
            for piece in pieces(&node) {
                let corners = piece.corners.iter().map(|&corner| placed(corner, place, lamps)).collect();
                baked.add(&piece.with(corners), false, fixture.map(|fixture| (fixture, broken)));
            }
        }
    }
    // Small things stand in front of large ones, as a poster does of a wall, so they are drawn first.
    // Those of about one size keep their order, in which they share vertices.
    for Mesh { vertices, plots } in &mut baked.meshes {
        let size = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|index| Vec3::from(vertices[index as usize].position));
            ops::log2((b - a).cross(c - a).length()).floor() as i32
        };
        plots.values_mut().for_each(|plot| plot.indices.as_chunks_mut().0.sort_by_cached_key(size));
    }
    baked
}

/// A piece of the sky, with what it becomes by dawn where `scenery.wgsl` looks for that.
fn lightening(night: &Piece, dawn: &Piece, place: Mat4) -> Piece {
    let corners = night.corners.iter().zip(dawn.corners.iter().map(Some).chain(repeat(None))).map(|(night, dawn)| {
        let (dawn, corner) = (dawn.unwrap_or(night), placed(*night, place, &[]));
        let normal = Vec3::from(dawn.colour.map(f32::from)) / 255.0;
        if night.kind == SKY {
            MeshVertex { normal, tag: dawn.position.y - night.position.y, ..corner }
        } else {
            corner
        }
    });
    night.with(corners.collect())
}

impl Baked {
    /// Its corners are already in their places.
    fn add(&mut self, piece: &Piece, sky: bool, look: Option<Look>) {
        let Mesh { vertices, plots } = &mut self.meshes[usize::from(piece.cutout)];
        let corners = &piece.corners;
        for triangle in piece.indices.chunks_exact(3) {
            let three = [0, 1, 2].map(|corner| corners[triangle[corner] as usize]);
            let bounds =
                Aabb3d::from_point_cloud(Isometry3d::IDENTITY, three.into_iter().map(|corner| corner.position));
            let home = (Vec3::from(bounds.center()).with_y(bounds.max.y) / PLOT).floor().as_ivec3().to_array();
            let (home, bounds) = (!sky).then_some((home, bounds)).unzip();
            let plot = plots.entry((home, look)).or_insert(Plot { bounds, look, indices: Vec::new() });
            plot.bounds = plot.bounds.zip(bounds).map(|(so_far, more)| so_far.merge(&more));
            plot.indices.extend(triangle.iter().map(|index| index + vertices.len() as u32));
            let [a, b, c] = three.map(|corner| corner.position);
            let is_large = (b - a).cross(c - a).length_squared() > (2.0 * LEAST_SURFACE).powi(2);
            if is_large && three[0].kind == SURFACE && !piece.cutout && look.is_none() {
                self.surfaces.push([0, 1, 2].map(|corner| triangle[corner] + vertices.len() as u32));
            }
        }
        vertices.extend(corners.iter().map(|&corner| Vertex::new(corner, sky)));
    }
}

pub fn placed(corner: MeshVertex, place: Mat4, lamps: &[Lamp]) -> MeshVertex {
    let position = place.transform_point3(corner.position);
    // Only a surface is lit, and a lamp washes out the shadow that was painted under it.
    let light = if corner.kind == SURFACE { lamplight(lamps, position) } else { 0.0 };
    let tag = light + corner.tag * (1.0 - (light * 3.0).min(1.0));
    MeshVertex { position, normal: place.transform_vector3(corner.normal).normalize_or_zero(), tag, ..corner }
}
