//! All that can be shot beside zombies, each as a box.

use bevy_math::{
    Dir3, Quat, Ray3d, Vec2, Vec3,
    bounding::{Aabb3d, RayCast3d},
};

use super::PlayerId;
use crate::{
    Sim,
    camera::{Eye, lift, yaw_of},
    data::Does,
    hazards::Condition,
};

/// Half the sides of each.
const MISSILE: Vec3 = Vec3::splat(0.3);
const SURVIVOR: Vec3 = Vec3::new(0.22, 0.8, 0.18);
const SIGN: Vec3 = Vec3::new(1.0, 0.45, 0.1);
/// The height of the middle of a sign.
const SIGN_HEIGHT: f32 = 1.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum What {
    /// Its place in [`Sim::things`].
    Thing(usize),
    Missile(u32),
    /// Its place in the stand's fork.
    Sign(usize),
    Survivor,
}

#[derive(Clone, Copy, Debug)]
pub struct Shootable {
    pub what: What,
    pub centre: Vec3,
    /// Half its sides.
    pub half: Vec3,
    facing: Vec2,
}

impl Shootable {
    /// How far along a ray it is met.
    pub(crate) fn cast(&self, ray: Ray3d, range: f32) -> Option<f32> {
        let offset = ray.origin - self.centre;
        if offset.cross(*ray.direction).length_squared() > self.half.length_squared() {
            return None;
        }
        let back = Quat::from_rotation_y(-yaw_of(self.facing));
        let direction: Dir3 = back * ray.direction;
        RayCast3d::new(back * offset, direction, range).aabb_intersection_at(&Aabb3d::new(Vec3::ZERO, self.half))
    }
}

impl Sim {
    pub fn shootables(&self) -> impl Iterator<Item = Shootable> {
        let (data, facing) = (&self.data, -self.eye().facing);
        let things = (self.hazards.things.iter().enumerate())
            .filter(|(_, placed)| !matches!(data.things[placed.is].does, Does::Burn { .. }) && self.is_armed(placed))
            .map(|(index, _)| self.box_of(index));
        let missiles = self.hazards.missiles.iter().map(|it| (What::Missile(it.id), it.at, MISSILE));
        let survivor = self.stranded().map(|it| (What::Survivor, it.feet() + Vec3::Y * SURVIVOR.y, SURVIVOR));
        let fork = self.choosing().into_iter().flat_map(|_| self.stand().fork.iter().enumerate());
        let signs = fork.map(|(index, turning)| {
            (What::Sign(index), self.ground().floors.on(*turning.at) + Vec3::Y * SIGN_HEIGHT, SIGN)
        });
        let others = missiles.chain(survivor).chain(signs);
        things.chain(others.map(move |(what, centre, half)| Shootable { what, centre, half, facing }))
    }

    /// Whether a shut door or shutter stands between an eye and a point.
    pub(crate) fn is_shut_off(&self, eye: Eye, point: Vec3) -> bool {
        let Ok((direction, distance)) = Dir3::new_and_length(point - eye.position()) else { return false };
        let shut = self.hazards.things.iter().enumerate().filter(|(_, placed)| {
            placed.condition == Condition::Whole && matches!(self.data.things[placed.is].does, Does::Open)
        });
        shut.map(|(index, _)| self.box_of(index))
            .any(|it| it.cast(Ray3d::new(eye.position(), direction), distance).is_some())
    }

    fn box_of(&self, index: usize) -> Shootable {
        let placed = &self.hazards.things[index];
        let thing = &self.data.things[placed.is];
        let (centre, half) = (placed.centre(&self.data), lift(*thing.size, *thing.height) / 2.0);
        Shootable { what: What::Thing(index), centre, half, facing: placed.facing }
    }

    pub(super) fn hit_shootable(&mut self, player: PlayerId, what: What) {
        match what {
            What::Thing(index) => self.shoot_thing(player, index),
            What::Missile(id) => self.shoot_down(player, id),
            What::Sign(turning) => self.take_turning(turning),
            What::Survivor => {
                self.players[player].score.streak.wound(&mut self.outcomes);
                self.hurt_survivor();
            }
        }
    }
}
