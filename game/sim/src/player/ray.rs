//! Follows one bullet: to the first thing that it meets, or through a whole line.

use std::f32::consts::TAU;

use bevy_math::{Dir3, Ray3d, Vec3, ops};
use rand::Rng;

use super::What;
use crate::{Sim, SimRng, body::Part, data::Weapon, nav::Impact, zombie::Zombie};

/// Metres that any shot flies.
pub const RANGE: f32 = 100.0;
/// How many of one zombie's hitboxes a piercing shot can hurt.
const MOST_HITBOXES: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub zombie: u32,
    pub part: Part,
    pub damage: f32,
    /// A plate took most of it.
    pub plated: bool,
    pub distance: f32,
    pub at: Vec3,
    pub normal: Vec3,
    pub along: Dir3,
    /// `at` and `normal` on the body in its bind pose, where a wound can be drawn.
    pub on_body: Ray3d,
}

/// The first thing on a ray, short of any solid.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Met {
    Zombie(Hit),
    Shootable(What, f32),
}

impl Met {
    pub fn distance(self) -> f32 {
        let (Self::Zombie(Hit { distance, .. }) | Self::Shootable(_, distance)) = self;
        distance
    }
}

/// All that can be shot.
#[derive(Clone, Copy)]
pub(crate) struct Range<'a>(pub &'a Sim);

impl Range<'_> {
    /// Adds what a bullet meets, zombies nearest first. Gives how far it flew, and the solid at which it ended, if any.
    pub fn trace(
        self,
        ray: Ray3d,
        weapon: &Weapon,
        hits: &mut Vec<Hit>,
        struck: &mut Vec<What>,
    ) -> (f32, Option<Impact>) {
        let impact = self.0.ground().solids.cast(ray, RANGE, weapon.pierces);
        let range = impact.map_or(RANGE, |impact| impact.distance);
        if weapon.pierces {
            hits.extend(self.line(ray, range, *weapon.damage));
            struck.extend(self.0.shootables().filter(|target| target.cast(ray, range).is_some()).map(|it| it.what));
        } else if let Some(met) = self.first(ray, range) {
            match met {
                Met::Zombie(hit) => hits.push(Hit { damage: *weapon.damage, ..hit }),
                Met::Shootable(what, _) => struck.push(what),
            }
            return (met.distance(), None);
        }
        (range, impact)
    }

    /// What is seen along a ray.
    pub fn seen(self, ray: Ray3d) -> Option<Met> {
        self.first(ray, self.0.ground().solids.cast(ray, RANGE, false).map_or(RANGE, |impact| impact.distance))
    }

    /// The zombies that a cone round a ray could touch, each with the least distance at which it could, nearest first.
    pub fn near(&self, ray: Ray3d, spread: f32) -> Vec<(f32, &Zombie)> {
        let mut near: Vec<_> = self
            .0
            .zombies
            .iter()
            .filter_map(|zombie| Some((zombie.bound_along(ray, spread, &self.0.data)?, zombie)))
            .collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        near
    }

    fn first(self, ray: Ray3d, range: f32) -> Option<Met> {
        let shootables =
            self.0.shootables().filter_map(|target| Some(Met::Shootable(target.what, target.cast(ray, range)?)));
        let mut first = shootables.min_by(|a, b| a.distance().total_cmp(&b.distance()));
        let mut range = first.map_or(range, Met::distance);
        for (least, zombie) in self.near(ray, 0.0) {
            if least > range {
                break;
            }
            if let Some(&hit) = self.parts(zombie, ray, range).first() {
                (range, first) = (hit.distance, Some(Met::Zombie(hit)));
            }
        }
        first
    }

    /// The n-th zombie on the line takes 1/n of the damage, on each of its hitboxes.
    fn line(self, ray: Ray3d, range: f32, damage: f32) -> Vec<Hit> {
        let mut victims: Vec<Vec<Hit>> =
            self.near(ray, 0.0).iter().map(|(_, zombie)| self.parts(zombie, ray, range)).collect();
        victims.retain(|parts| !parts.is_empty());
        victims.sort_by(|a, b| a[0].distance.total_cmp(&b[0].distance));
        let shares = victims.into_iter().zip(1_u32..).flat_map(|(parts, n)| {
            parts.into_iter().take(MOST_HITBOXES).map(move |hit| Hit { damage: damage / n as f32, ..hit })
        });
        let mut hits: Vec<Hit> = shares.collect();
        hits.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        hits
    }

    /// Each part of one zombie that a ray meets, once, nearest first.
    fn parts(self, zombie: &Zombie, ray: Ray3d, range: f32) -> Vec<Hit> {
        let mut met: Vec<_> = zombie.posed(&self.0.data).cast(ray, range).collect();
        met.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        let mut hits: Vec<Hit> = Vec::new();
        for hit in met {
            if hits.iter().all(|nearer| nearer.part != hit.part) {
                hits.push(hit);
            }
        }
        hits
    }
}

/// A direction within a cone of `degrees` round another, thickest in the middle.
pub(crate) fn scatter(direction: Dir3, degrees: f32, rng: &mut SimRng) -> Dir3 {
    let (across, up) = direction.any_orthonormal_pair();
    let (sin, cos) = ops::sin_cos(rng.random_range(0.0..TAU));
    let off = ops::tan(degrees.min(45.0).to_radians()) * rng.random::<f32>();
    Dir3::new(*direction + (across * cos + up * sin) * off).unwrap_or(direction)
}
