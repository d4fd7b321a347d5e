//! Aim assist: turns a near miss into the hit that the finger most likely meant.

use bevy_math::{Dir3, Ray3d, Vec3};

use super::{Met, Range, What};
use crate::body::{Limb, Part, nearest_to_ray};

/// How many of the likeliest parts are tried before the shot is left to miss.
const TRIES: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Meant {
    Part(u32, Part),
    Shootable(What),
}

/// The ray to fire. A direct hit stands. A near miss goes to the streak's limb if one is within
/// `assist` radians, and else to the closest part or target that can be seen, but never to a survivor.
pub(crate) fn assisted(range: Range, ray: Ray3d, assist: f32, streak: Option<Limb>) -> Ray3d {
    if assist == 0.0 || range.seen(ray).is_some() {
        return ray;
    }
    let mut candidates = Vec::new();
    let mut weigh = |meant: Meant, preferred: bool, point: Vec3, radius: f32| {
        let offset = point - ray.origin;
        let along = offset.dot(*ray.direction);
        let miss = (offset.cross(*ray.direction).length() - radius) / along;
        if along > 0.0 && miss <= assist {
            candidates.push((!preferred, miss, meant, offset));
        }
    };
    for (_, zombie) in range.near(ray, assist) {
        for (part, ends, radius) in zombie.posed(range.0.data()).capsules() {
            // On a boss it is the open weak points that are meant.
            let preferred = if zombie.is_boss {
                !zombie.health.plated().has(part)
            } else {
                streak.is_some() && part.limb() == streak
            };
            weigh(Meant::Part(zombie.id, part), preferred, nearest_to_ray(ends, ray), radius);
        }
    }
    for target in range.0.shootables().filter(|target| target.what != What::Survivor) {
        let preferred = matches!(target.what, What::Missile(_));
        weigh(Meant::Shootable(target.what), preferred, target.centre, target.half.min_element());
    }
    candidates.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let bent = candidates.into_iter().take(TRIES).find_map(|(_, _, meant, offset)| {
        let bent = Ray3d::new(ray.origin, Dir3::new(offset).ok()?);
        let met = match range.seen(bent)? {
            Met::Zombie(hit) => Meant::Part(hit.zombie, hit.part),
            Met::Shootable(what, _) => Meant::Shootable(what),
        };
        (met == meant).then_some(bent)
    });
    bent.unwrap_or(ray)
}
