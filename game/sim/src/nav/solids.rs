//! Walls, props, rails, floors and barricades as Rapier colliders, and the questions that are asked of them.

use bevy_math::{Quat, Ray3d, Vec2, Vec3};
use bevy_rapier3d::{
    parry::{
        bounding_volume::{Aabb, BoundingVolume},
        partitioning::{Bvh, BvhBuildStrategy},
        query::DefaultQueryDispatcher,
    },
    rapier::prelude::{
        Collider, ColliderBuilder, ColliderHandle, ColliderSet, Pose, QueryFilter, QueryPipeline, Ray, RigidBodySet,
    },
};

use super::{Floors, Footprint};
use crate::{
    camera::{lift, yaw_of},
    data::Map,
};

/// The height of every ray along the ground, under the top of the lowest prop.
const SHIN: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuff {
    Wall,
    Prop,
    Rail,
    Street,
    /// It stops bodies and blows as a rail does. This is its place in the camp's list.
    Barricade(u16),
}

impl Stuff {
    pub fn barricade(self) -> Option<u16> {
        if let Self::Barricade(number) = self { Some(number) } else { None }
    }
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
#[derive(Clone)]
struct Group {
    colliders: ColliderSet,
    bodies: RigidBodySet,
    tree: Bvh,
    /// In the colliders' order.
    stuff: Vec<Stuff>,
}

impl Group {
    fn of<'a>(solids: impl Iterator<Item = &'a (Collider, Stuff)>) -> Self {
        let (mut colliders, mut bounds, mut stuff) = (ColliderSet::new(), Vec::new(), Vec::new());
        for (collider, its) in solids {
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

#[derive(Clone)]
pub struct Solids {
    /// What stops a body, a blow, a bullet, and a shot that pierces.
    obstacles: Group,
    barriers: Group,
    cover: Group,
    hard_cover: Group,
    /// In the obstacles' order.
    footprints: Vec<Footprint>,
    barricades: Group,
    /// In the barricades' order, each with whether it still stands.
    fences: Vec<(Footprint, bool)>,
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
        let group = |wanted: &[Stuff]| Group::of(solids.iter().filter(|(_, stuff)| wanted.contains(stuff)));
        Self {
            barricades: group(&[]),
            fences: Vec::new(),
            obstacles: group(&[Stuff::Wall, Stuff::Prop, Stuff::Rail]),
            barriers: group(&[Stuff::Wall, Stuff::Rail]),
            cover: group(&[Stuff::Wall, Stuff::Prop, Stuff::Street]),
            hard_cover: group(&[Stuff::Wall, Stuff::Street]),
            footprints: blocks().map(|(block, _)| block.into()).collect(),
        }
    }

    pub(super) fn fortify(&mut self, footprints: Vec<Footprint>) {
        let colliders = (0..=u16::MAX).zip(&footprints).map(|(number, &Footprint { centre, half, ahead })| {
            let pose = Pose::from_parts(lift(centre, SHIN), Quat::from_rotation_y(yaw_of(ahead)));
            (ColliderBuilder::cuboid(half.x, SHIN, half.y).position(pose).build(), Stuff::Barricade(number))
        });
        self.barricades = Group::of(colliders.collect::<Vec<_>>().iter());
        self.fences = footprints.into_iter().map(|footprint| (footprint, true)).collect();
    }

    pub(super) fn barricade(&self, number: u16) -> Footprint {
        self.fences[usize::from(number)].0
    }

    pub(super) fn fell(&mut self, number: u16) {
        self.fences[usize::from(number)].1 = false;
    }

    /// The first standing barricade on a ray along the ground, and how far along it.
    pub(crate) fn first_barricade(&self, from: Vec2, along: Vec2, length: f32, but: Option<u16>) -> Option<(u16, f32)> {
        if self.fences.is_empty() {
            return None;
        }
        let number = |handle| self.barricades.stuff(handle).barricade();
        let counts =
            |handle, _: &Collider| number(handle).is_some_and(|it| Some(it) != but && self.fences[usize::from(it)].1);
        let queries = QueryPipeline { filter: QueryFilter::default().predicate(&counts), ..self.barricades.queries() };
        let (handle, distance) = queries.cast_ray(&Ray::new(lift(from, SHIN), lift(along, 0.0)), length, true)?;
        Some((number(handle)?, distance))
    }

    /// How far a ray along the ground runs before it meets a wall, a prop, or any barricade but one.
    pub fn feel(&self, from: Vec2, direction: Vec2, length: f32, but: Option<u16>) -> Option<f32> {
        let ray = Ray::new(lift(from, SHIN), lift(direction, 0.0));
        let fixed = self.obstacles.queries().cast_ray(&ray, length, true).map(|(_, distance)| distance);
        self.first_barricade(from, direction, fixed.unwrap_or(length), but).map(|(_, distance)| distance).or(fixed)
    }

    /// Whether a wall or a rail of any height stands between two spots.
    pub fn wall_between(&self, from: Vec2, to: Vec2) -> bool {
        let ray = Ray::new(lift(from, SHIN), lift(to - from, 0.0));
        self.barriers.queries().cast_ray(&ray, 1.0, true).is_some()
    }

    /// The same, or a barricade.
    pub fn barred(&self, from: Vec2, to: Vec2) -> bool {
        self.wall_between(from, to) || self.first_barricade(from, to - from, 1.0, None).is_some()
    }

    /// The standing barricades that are `within` reach of a spot.
    pub fn barricades_near(&self, spot: Vec2, within: f32) -> impl Iterator<Item = Contact> {
        let around = Aabb::new(lift(spot - within, 0.0), lift(spot + within, SHIN));
        let near = self.barricades.tree.leaves(move |node| node.aabb().intersects(&around));
        near.filter_map(move |index| {
            let (footprint, stands) = self.fences[index as usize];
            let (distance, away) = footprint.distance(spot);
            (stands && distance <= within).then_some(Contact { distance, away, stuff: Stuff::Barricade(index as u16) })
        })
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
            .chain(self.barricades_near(spot, within))
            .filter(|contact| contact.distance < within)
            .min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}
