//! A zombie's hitboxes in the world. Posing costs, so it is done only for those that a ray passes near.

use bevy_math::{Dir3, Quat, Ray3d, Vec3};

use super::Zombie;
use crate::{
    body::{Body, Hitbox, Part, Pose, WAIST},
    camera::yaw_of,
    data::Data,
    player::Hit,
};

pub struct Posed<'a> {
    pub zombie: &'a Zombie,
    body: &'a Body,
    pose: Pose,
    turn: Quat,
}

impl Zombie {
    pub fn posed<'a>(&'a self, data: &'a Data) -> Posed<'a> {
        let body = &data.bodies[self.body];
        Posed { zombie: self, body, pose: body.pose(&self.motion), turn: self.turn() }
    }

    pub fn turn(&self) -> Quat {
        Quat::from_rotation_y(yaw_of(self.facing))
    }

    /// A direction in the world, as its body has it.
    pub(super) fn locally(&self, direction: Dir3) -> Vec3 {
        self.turn().inverse() * *direction
    }

    /// The centre and radius of a sphere that holds all its hitboxes.
    pub fn bound(&self, data: &Data) -> (Vec3, f32) {
        (self.above(WAIST * self.size), data.bodies[self.body].reach(&self.motion) * self.size)
    }

    /// How far along a ray its bounding sphere begins, if a cone of `spread` radians round the ray touches that.
    pub(crate) fn bound_along(&self, ray: Ray3d, spread: f32, data: &Data) -> Option<f32> {
        let (centre, bound) = self.bound(data);
        let offset = centre - ray.origin;
        let along = offset.dot(*ray.direction);
        let radius = bound + along * spread;
        (along > -bound && offset.length_squared() - along * along < radius * radius).then_some(along - bound)
    }

    /// The zombie as it stood a share of a tick ago.
    pub fn rewound(&self, share: f32) -> Self {
        let facing = self.facing.lerp(self.was.1, share).normalize_or(self.facing);
        let motion = self.motion.rewound(share);
        Self { at: self.at.lerp(self.was.0, share), facing, motion, ..*self }
    }
}

impl Posed<'_> {
    fn to_world(&self, point: Vec3) -> Vec3 {
        self.zombie.above(0.0) + self.turn * point * self.zombie.size
    }

    fn hitboxes(&self) -> impl Iterator<Item = &Hitbox> {
        self.body.hitboxes.iter().filter(|hitbox| !self.zombie.health.severed.has(hitbox.part))
    }

    /// The centre of a part's largest hitbox.
    pub fn centre(&self, part: Part) -> Vec3 {
        self.to_world(self.body.largest_hitbox(part).centre(&self.pose))
    }

    /// Where a part joins the rest.
    pub fn joint(&self, part: Part) -> Vec3 {
        self.to_world(self.body.joint(&self.pose, part))
    }

    /// Each capsule that is still on it: its part, its two ends and its radius.
    pub fn capsules(&self) -> impl Iterator<Item = (Part, [Vec3; 2], f32)> {
        self.hitboxes().map(|hitbox| {
            (hitbox.part, hitbox.ends(&self.pose).map(|end| self.to_world(end)), hitbox.radius * self.zombie.size)
        })
    }

    /// Each capsule that a ray meets, in no order: a hit that has yet to do any damage.
    pub(crate) fn cast(&self, ray: Ray3d, range: f32) -> impl Iterator<Item = Hit> {
        let (back, size) = (self.turn.inverse(), self.zombie.size);
        let local = Ray3d::new(back * (ray.origin - self.zombie.above(0.0)) / size, back * ray.direction);
        self.hitboxes().filter_map(move |hitbox| {
            let (distance, normal) = hitbox.cast(&self.pose, local, range / size)?;
            let outwards = Ray3d::new(local.get_point(distance), Dir3::new(normal).unwrap_or(-local.direction));
            Some(Hit {
                zombie: self.zombie.id,
                part: hitbox.part,
                damage: 0.0,
                plated: false,
                distance: distance * size,
                at: ray.get_point(distance * size),
                normal: self.turn * normal,
                along: ray.direction,
                on_body: hitbox.unposed(&self.pose, outwards),
            })
        })
    }
}
