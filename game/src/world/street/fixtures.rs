//! The things in the street that answer a shot. Each has a whole mesh and a broken one, and only the picture knows.

use bevy::{
    math::bounding::{Aabb3d, BoundingVolume, RayCast3d},
    prelude::*,
};
use serde::Deserialize;

use super::bake::Lamp;
use crate::{
    assets::{
        model,
        model::{Piece, VEIL},
    },
    render::FrameUniform,
    run::ViewCamera,
};

/// Metres by which a fixture is easier to hit than it looks, so that a flat pane has a thickness.
const MARGIN: f32 = 0.08;
/// A lamp's pool of light is within this many metres of it.
const OWN_POOL: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thing {
    Window,
    Lamp,
    Bin,
    Hydrant,
    Sign,
}

pub struct Fixture {
    pub is: Thing,
    pub broken: bool,
    place: Mat4,
    /// In its own space.
    bounds: Aabb3d,
}

impl Fixture {
    pub(super) fn of(node: &gltf::Node, pieces: &[Piece]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Extras {
            is: Thing,
        }
        let Extras { is } = model::extras(node.extras())?;
        let corners = pieces.iter().flat_map(|piece| &piece.corners).filter(|corner| corner.kind != VEIL);
        let bounds = Aabb3d::from_point_cloud(Isometry3d::IDENTITY, corners.map(|corner| corner.position));
        Some(Self { is, broken: false, place: model::placement(node), bounds })
    }

    /// A point of its box, from -1 to 1 along each side.
    pub fn point(&self, within: Vec3) -> Vec3 {
        self.place.transform_point3((self.bounds.center() + self.bounds.half_size() * Vec3A::from(within)).into())
    }

    fn distance_along(&self, ray: Ray3d) -> Option<f32> {
        let inverse = self.place.inverse();
        let (direction, stretch) = Dir3::new_and_length(inverse.transform_vector3(*ray.direction)).ok()?;
        let own = RayCast3d::new(inverse.transform_point3(ray.origin), direction, f32::MAX);
        own.aabb_intersection_at(&self.bounds.grow(Vec3::splat(MARGIN))).map(|distance| distance / stretch)
    }
}

#[derive(Resource, Default)]
pub struct Fixtures {
    pub all: Vec<Fixture>,
    /// The map's pools of light, as they stand.
    pub burning: Vec<Lamp>,
    doused: Vec<Lamp>,
}

impl Fixtures {
    pub fn mend(&mut self, sim: &red_ink_sim::Sim) {
        self.all.iter_mut().for_each(|fixture| fixture.broken = false);
        self.burning = Lamp::all(sim);
        self.doused.clear();
    }

    /// The first whole one that a ray meets within a range, and how far along it.
    pub fn first_on(&self, ray: Ray3d, range: f32) -> Option<(usize, f32)> {
        let whole = self.all.iter().enumerate().filter(|(_, fixture)| !fixture.broken);
        let met = whole.filter_map(|(index, fixture)| Some((index, fixture.distance_along(ray)?)));
        met.filter(|&(_, distance)| distance < range).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn wreck(&mut self, index: usize) -> &Fixture {
        let fixture = &mut self.all[index];
        fixture.broken = true;
        let gap = |pool: &Lamp| pool.at.xz().distance(fixture.point(Vec3::ZERO).xz());
        let nearest = self.burning.iter().map(gap).enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((pool, _)) = nearest.filter(|&(_, gap)| fixture.is == Thing::Lamp && gap < OWN_POOL) {
            self.doused.push(self.burning.swap_remove(pool));
        }
        fixture
    }
}

/// Lamplight is baked into the street, so the shader is told which of it to take away.
pub(super) fn douse(camera: Res<ViewCamera>, mut fixtures: ResMut<Fixtures>, mut frame: ResMut<FrameUniform>) {
    let gap = |pool: &Lamp| {
        if camera.could_show(pool.at.xz(), pool.radius) { pool.at.xz().distance(camera.eye.at) } else { f32::MAX }
    };
    fixtures.doused.sort_unstable_by(|a, b| gap(a).total_cmp(&gap(b)));
    let mut pools = fixtures.doused.iter().map(|pool| pool.at.extend(pool.radius));
    frame.doused = std::array::from_fn(|_| pools.next().unwrap_or_default());
}
