//! Walls, props, rails and floors as Rapier colliders, and the questions that are asked of them.

use bevy_math::{Quat, Ray3d, Vec2, Vec3};
use bevy_rapier3d::{
    parry::{
        bounding_volume::Aabb,
        partitioning::{Bvh, BvhBuildStrategy},
        query::DefaultQueryDispatcher,
    },
    rapier::prelude::{
        Collider, ColliderBuilder, ColliderHandle, ColliderSet, Pose, QueryFilter, QueryPipeline, Ray, RigidBodySet,
    },
};

use super::{Floors, Footprint};
use crate::{data::Map, eye::lift};

/// The height of every ray along the ground, under the top of the lowest prop.
const SHIN: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuff {
    Wall,
    Prop,
    Rail,
    Street,
}

/// Where a ray in the air ended.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub distance: f32,
    pub normal: Vec3,
    pub stuff: Stuff,
}

/// The nearest edge of a solid, from a spot on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// Negative inside it.
    pub distance: f32,
    pub away: Vec2,
    pub stuff: Stuff,
}

/// Nothing here moves, so Rapier's query pipeline runs over a tree that is built once, with no physics step.
struct Group {
    colliders: ColliderSet,
    bodies: RigidBodySet,
    tree: Bvh,
    /// In the colliders' order.
    stuff: Vec<Stuff>,
}

impl Group {
    fn of(solids: &[(Collider, Stuff)], wanted: &[Stuff]) -> Self {
        let (mut colliders, mut bounds, mut stuff) = (ColliderSet::new(), Vec::new(), Vec::new());
        for (collider, its) in solids.iter().filter(|(_, stuff)| wanted.contains(stuff)) {
            colliders.insert(collider.clone());
            bounds.push(collider.compute_aabb());
            stuff.push(*its);
        }
        Self {
            colliders,
            bodies: RigidBodySet::new(),
            tree: Bvh::from_leaves(BvhBuildStrategy::Binned, &bounds),
            stuff,
        }
    }

    fn queries(&self) -> QueryPipeline<'_> {
        QueryPipeline {
            dispatcher: &DefaultQueryDispatcher,
            bvh: &self.tree,
            bodies: &self.bodies,
            colliders: &self.colliders,
            filter: QueryFilter::default(),
        }
    }

    fn stuff(&self, collider: ColliderHandle) -> Stuff {
        self.stuff[collider.into_raw_parts().0 as usize]
    }
}

pub struct Solids {
    /// What stops a body, a blow, a bullet, and a shot that pierces.
    obstacles: Group,
    barriers: Group,
    cover: Group,
    hard_cover: Group,
    /// In the obstacles' order.
    footprints: Vec<Footprint>,
}

impl Solids {
    pub(super) fn new(map: &Map, floors: &Floors) -> Self {
        let groups = [(&map.walls, Stuff::Wall), (&map.props, Stuff::Prop), (&map.rails, Stuff::Rail)];
        let blocks = || groups.into_iter().flat_map(|(blocks, stuff)| blocks.iter().map(move |block| (block, stuff)));
        let boxes = blocks().map(|(block, stuff)| {
            let half = lift(*block.size, *block.height) / 2.0;
            let pose = Pose::from_parts(lift(*block.at, half.y), Quat::from_rotation_y(block.yaw.to_radians()));
            (ColliderBuilder::cuboid(half.x, half.y, half.z).position(pose).build(), stuff)
        });
        let slabs = floors.corners().filter_map(|it| Some((ColliderBuilder::convex_hull(&it)?.build(), Stuff::Street)));
        let solids: Vec<_> = boxes.chain(slabs).collect();
        Self {
            obstacles: Group::of(&solids, &[Stuff::Wall, Stuff::Prop, Stuff::Rail]),
            barriers: Group::of(&solids, &[Stuff::Wall, Stuff::Rail]),
            cover: Group::of(&solids, &[Stuff::Wall, Stuff::Prop, Stuff::Street]),
            hard_cover: Group::of(&solids, &[Stuff::Wall, Stuff::Street]),
            footprints: blocks().map(|(block, _)| block.into()).collect(),
        }
    }

    /// How far a ray along the ground runs before it meets a wall or a prop.
    pub fn feel(&self, from: Vec2, direction: Vec2, length: f32) -> Option<f32> {
        let ray = Ray::new(lift(from, SHIN), lift(direction, 0.0));
        self.obstacles.queries().cast_ray(&ray, length, true).map(|(_, distance)| distance)
    }

    /// Whether a wall or a rail of any height stands between two spots.
    pub fn wall_between(&self, from: Vec2, to: Vec2) -> bool {
        let ray = Ray::new(lift(from, SHIN), lift(to - from, 0.0));
        self.barriers.queries().cast_ray(&ray, 1.0, true).is_some()
    }

    /// The distance and the height of the first wall that is taller than `over`, in a direction.
    pub fn tall_wall(&self, from: Vec2, direction: Vec2, over: f32, range: f32) -> Option<(f32, f32)> {
        let ray = Ray::new(lift(from, over), lift(direction, 0.0));
        let (wall, distance) = self.hard_cover.queries().cast_ray(&ray, range, true)?;
        (self.hard_cover.stuff(wall) == Stuff::Wall)
            .then(|| (distance, 2.0 * self.hard_cover.colliders[wall].translation().y))
    }

    /// The first wall, prop or street on a ray.
    pub fn cast(&self, ray: Ray3d, range: f32, through_props: bool) -> Option<Impact> {
        let to_street = if ray.direction.y < 0.0 { ray.origin.y / -ray.direction.y } else { f32::INFINITY };
        let cover = if through_props { &self.hard_cover } else { &self.cover };
        let solid = cover
            .queries()
            .cast_ray_and_get_normal(&Ray::new(ray.origin, *ray.direction), range.min(to_street), true)
            .map(|(handle, hit)| Impact {
                distance: hit.time_of_impact,
                normal: hit.normal,
                stuff: cover.stuff(handle),
            });
        solid.or((to_street <= range).then_some(Impact { distance: to_street, normal: Vec3::Y, stuff: Stuff::Street }))
    }

    /// The solid nearest a spot, if one is `within` reach.
    pub fn nearest(&self, spot: Vec2, within: f32) -> Option<Contact> {
        let around = Aabb::new(lift(spot - within, 0.0), lift(spot + within, SHIN));
        self.obstacles
            .tree
            .intersect_aabb(&around)
            .map(|index| {
                let (footprint, stuff) = (self.footprints[index as usize], self.obstacles.stuff[index as usize]);
                let (distance, away) = footprint.distance(spot);
                Contact { distance, away, stuff }
            })
            .filter(|contact| contact.distance < within)
            .min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}
