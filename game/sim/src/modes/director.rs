//! The director: leans on a player who is doing well, eases off one who is not, makes each seed's waves its own,
//! and lets no quiet go on for long.

use std::ops::Range;

use bevy_math::Vec3;
use rand::{Rng, seq::IndexedRandom};

use crate::{
    Sim, SimRng, TICK,
    camera::sight,
    data::{Data, Id, Kind, Pressure, Way},
    nav::Ground,
    zombie::Entrance,
};

/// Metres from the eye at which one is raised to break a quiet, and within which one is enough.
const STRAYS: Range<f32> = 6.0..9.0;
const ENOUGH_WITHIN: f32 = 13.0;
/// Seconds over which it remembers an empty picture.
const MEMORY: f32 = 12.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Director {
    /// From -1, easing off, to 1.
    mood: f32,
    /// In a staged level, how many more than the least the player has shown that they can hold off.
    pub room: f32,
    /// The share of late for which there has been nothing to shoot.
    pub idle: f32,
    /// The wild kinds that the level has brought on so far.
    met: Vec<Id<Kind>>,
}

impl Director {
    /// It grows bolder with each second, but never more so than the player's health allows.
    pub fn watch(&mut self, hearts: f32, data: &Data) {
        let ceiling = (2.5 * hearts / *data.tuning.hearts - 1.5).max(-1.0);
        self.mood = (self.mood + *data.tuning.director.calm * TICK).min(ceiling);
    }

    pub fn note_the_picture(&mut self, is_empty: bool) {
        self.idle += (f32::from(is_empty) - self.idle) * TICK / MEMORY;
    }

    pub fn wound(&mut self, hearts: f32, data: &Data) {
        self.mood = (self.mood - hearts * *data.tuning.director.wound).max(-1.0);
    }

    /// Multiplies the count and the rate of a spawner that starts now.
    pub fn crowd(&self, pressure: &Pressure) -> f32 {
        *pressure.crowd * (1.0 + self.mood * *pressure.sway)
    }

    /// Who really comes, when the level asks for a kind.
    pub fn cast(&mut self, kind: Id<Kind>, data: &Data, rng: &mut SimRng) -> Id<Kind> {
        if data.kinds[kind].wild && !self.met.contains(&kind) {
            self.met.push(kind);
        }
        let chance = *data.tuning.director.wild * (self.mood + 1.0) / 2.0;
        let swapped = Some(kind) == data.common_kind() && rng.random::<f32>() < chance;
        self.met.choose(rng).copied().filter(|_| swapped).unwrap_or(kind)
    }
}

impl Sim {
    /// One who comes up from open ground in plain view, if there has been nothing to shoot for too long.
    pub(crate) fn break_the_quiet(&mut self) -> Option<Entrance> {
        let is_due = self.level().quiet.is_some_and(|quiet| self.audit.lull_seconds() > *quiet);
        if !is_due
            || self.zombies.iter().any(|zombie| zombie.entering && zombie.at.distance(self.eye().at) < ENOUGH_WITHIN)
        {
            return None;
        }
        // A rail that is moving on needs it farther off, and one that is backing away nearer.
        let (eye, onward) = (self.eye(), self.rail.speed() - 2.0 * self.rail.retreat());
        let at = eye.spot(self.rng.random_range(-0.35..0.35), self.rng.random_range(STRAYS) + onward);
        let Ground { solids, floors, .. } = self.ground();
        let open = solids.nearest(at, 1.2).is_none() && !solids.wall_between(at, eye.at) && floors.normal(at).y > 0.97;
        let facing = (eye.at - at).normalize();
        (open && sight::is_in_view(eye, self.ground(), floors.on(at) + Vec3::Y * 0.5)).then_some(Entrance {
            kind: self.data.common_kind()?,
            at,
            facing,
            straight_seconds: 0.0,
            way: Way::Ground,
        })
    }
}
