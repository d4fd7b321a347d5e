//! Aim assist: turns a near miss into the hit that the finger most likely meant.

use bevy_math::{Dir3, Ray3d, Vec3};

use super::Range;
use crate::body::Limb;

/// How many of the likeliest parts are tried before the shot is left to miss.
const TRIES: usize = 12;

/// The ray to fire. A direct hit stands. A near miss goes to the streak's limb if one is within
/// `assist` radians, and else to the closest part that can be seen.
pub(crate) fn assisted(range: Range, ray: Ray3d, assist: f32, streak: Option<Limb>) -> Ray3d {
    if assist == 0.0 || range.seen(ray).is_some() {
        return ray;
    }
    let mut candidates = Vec::new();
    for (_, zombie) in range.near(ray, assist) {
        for (part, ends, radius) in zombie.posed(range.data).capsules() {
            let offset = nearest_to_ray(ends, ray) - ray.origin;
            let along = offset.dot(*ray.direction);
            let miss = (offset.cross(*ray.direction).length() - radius) / along;
            if along > 0.0 && miss <= assist {
                candidates.push((streak.is_none() || part.limb() != streak, miss, zombie.id, part, offset));
            }
        }
    }
    candidates.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let bent = candidates.into_iter().take(TRIES).find_map(|(_, _, zombie, part, offset)| {
        let bent = Ray3d::new(ray.origin, Dir3::new(offset).ok()?);
        range.seen(bent).filter(|hit| (hit.zombie, hit.part) == (zombie, part)).map(|_| bent)
    });
    bent.unwrap_or(ray)
}

/// The point of a segment that a ray passes closest to.
fn nearest_to_ray([from, to]: [Vec3; 2], ray: Ray3d) -> Vec3 {
    let flat = |vector: Vec3| vector.reject_from_normalized(*ray.direction);
    let (start, span) = (flat(from - ray.origin), flat(to - from));
    from.lerp(to, (-start.dot(span) / span.length_squared().max(1e-9)).clamp(0.0, 1.0))
}
