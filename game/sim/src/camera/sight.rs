//! What can be seen from the eye: for the fairness rule, the bots and the testers' probe.

use bevy_math::{Dir3, Ray3d, Vec3};

use crate::{
    Sim,
    body::Part,
    camera::Eye,
    nav::Ground,
    player::{Hit, Met, Shootable},
    zombie::{Posed, Zombie},
};

/// Half the width of a zombie that a line is sure to pass through.
const GIRTH: f32 = 0.25;

/// Whether a point is in the safe view, with no wall or prop before it.
pub fn is_in_view(eye: Eye, ground: &Ground, point: Vec3) -> bool {
    eye.in_safe_view(point) && is_uncovered(eye, ground, point)
}

pub(crate) fn is_uncovered(eye: Eye, ground: &Ground, point: Vec3) -> bool {
    Dir3::new_and_length(point - eye.position()).is_ok_and(|(direction, distance)| {
        ground.solids.cast(Ray3d::new(eye.position(), direction), distance, false).is_none()
    })
}

impl Sim {
    /// Whether a zombie's head or chest is in the safe view. Other zombies are no cover here.
    pub fn shows(&self, zombie: &Zombie) -> bool {
        if zombie.entering {
            let posed = zombie.posed(self.data());
            return [Part::Head, Part::Torso]
                .iter()
                .any(|&part| is_in_view(self.eye(), self.ground(), posed.centre(part)));
        }
        let heights = if zombie.health.crawls() && zombie.threat().is_none() { [0.5, 0.3] } else { [1.6, 1.2] };
        heights.iter().any(|&height| is_in_view(self.eye(), self.ground(), zombie.above(height)))
    }

    /// The zombies that show, nearest first.
    pub fn in_view(&self) -> impl Iterator<Item = &Zombie> {
        let distance = |zombie: &Zombie| zombie.at.distance_squared(self.eye().at);
        let mut zombies: Vec<&Zombie> = self.zombies().iter().collect();
        zombies.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        zombies.into_iter().filter(|zombie| self.shows(zombie))
    }

    /// How many that show are on the line from the eye through a zombie, itself included.
    pub fn line_through(&self, zombie: &Zombie) -> usize {
        let (eye, line) = (self.eye().at, (zombie.at - self.eye().at).normalize_or_zero());
        let is_on_it = |other: &&Zombie| line.perp_dot(other.at - eye).abs() < GIRTH && line.dot(other.at - eye) > 0.0;
        self.zombies.iter().filter(is_on_it).filter(|other| self.shows(other)).count()
    }

    /// The part that a bullet from the eye would hit.
    pub fn seen(&self, direction: Dir3) -> Option<Hit> {
        match self.range().seen(Ray3d::new(self.eye().position(), direction))? {
            Met::Zombie(hit) => Some(hit),
            Met::Shootable(..) => None,
        }
    }

    /// A point of a target that is in the safe view, and at which a shot would hit it: its centre, or failing that its top.
    pub fn clear_shot_at(&self, target: &Shootable) -> Option<Vec3> {
        [0.0, 0.75].map(|up| target.centre + Vec3::Y * target.half.y * up).into_iter().find(|&point| {
            let ray = |direction| Ray3d::new(self.eye().position(), direction);
            let met = || self.range().seen(ray(Dir3::new(point - self.eye().position()).ok()?));
            self.eye().in_safe_view(point) && matches!(met(), Some(Met::Shootable(what, _)) if what == target.what)
        })
    }

    /// The centre of a part, if it is in the safe view and a shot there would hit that very part.
    pub fn clear_shot(&self, posed: &Posed, part: Part) -> Option<Vec3> {
        let (eye, centre) = (self.eye(), posed.centre(part));
        let direction = Dir3::new(centre - eye.position()).ok()?;
        let hit = eye.in_safe_view(centre).then(|| self.seen(direction))??;
        ((hit.zombie, hit.part) == (posed.zombie.id, part)).then_some(centre)
    }
}
