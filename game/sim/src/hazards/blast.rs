//! Blasts, deaths that no bullet dealt, and what follows from any death.

use bevy_math::{Dir3, Vec3, Vec3Swizzles};

use crate::{
    Outcome, Sim,
    body::Part,
    camera::lift,
    data::{Id, Trick, Weapon},
    zombie::Zombie,
};

/// Metres a second that a blast gives a zombie of weight 1 at its heart.
const THROW: f32 = 9.0;

/// What a blast is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Fire,
    Bile,
    Weight,
}

/// Metres: a blast of a larger radius is a set piece, which is marked beforehand and heard from anywhere.
pub const HUGE_BLAST: f32 = 10.0;

/// The share of a blast's damage at a distance, which is a quarter at its rim. There is none beyond.
pub(crate) fn falloff(distance: f32, radius: f32) -> Option<f32> {
    Some(1.0 - 0.75 * distance / radius).filter(|&strength| strength > 0.25)
}

impl Sim {
    /// It never hurts the living.
    pub(crate) fn blast(&mut self, at: Vec3, radius: f32, damage: f32, force: Force) {
        self.outcomes.push(Outcome::Blast { at, radius, force });
        for zombie in &mut self.zombies {
            let offset = zombie.above(0.0) - at;
            if let Some(strength) = falloff(offset.length(), radius) {
                let thrown = if force == Force::Weight { 0.0 } else { THROW * strength };
                zombie.buffet(offset.xz().normalize_or(-zombie.facing) * thrown, &self.data);
                zombie.sap(damage * strength, &self.data);
            }
        }
        self.blast_barricades(at, radius, damage);
        if force == Force::Fire {
            self.kindle(at, radius);
        }
        self.remove_dead(|_| None);
    }

    /// Takes those whose main pool has run out off the list. One that is the work of a gun of the player's scores as a kill.
    pub(crate) fn remove_dead(&mut self, gun_of: impl Fn(&Zombie) -> Option<Id<Weapon>>) {
        let (first, points) = (self.outcomes.len(), &self.data.tuning.points);
        let dead: Vec<Zombie> = self.zombies.extract_if(.., |zombie| zombie.health.is_dead()).collect();
        for zombie in dead {
            let (gun, id) = (gun_of(&zombie), self.acting.unwrap_or_else(|| self.keeper_at(zombie.at)));
            self.players.credit_a_kill(id, if gun.is_some() { points.kill } else { points.hazard });
            gun.into_iter().for_each(|gun| self.players[id].arsenal.credit(gun, 1));
            self.outcomes.push(Outcome::collapse(zombie));
        }
        self.players.loot((self.outcomes.len() - first) as f32, &mut self.outcomes);
        self.on_deaths(first);
    }

    /// Does what each of this tick's dead does as it dies, from the `first` outcome on.
    pub(crate) fn on_deaths(&mut self, first: usize) {
        for index in first..self.outcomes.len() {
            let Outcome::Killed { zombie, .. } = &self.outcomes[index] else { continue };
            let (at, kind) = (zombie.above(0.0), &self.data.kinds[zombie.kind]);
            let (trick, is_boss) = (kind.trick, kind.boss.is_some());
            self.players.loot(*kind.loot, &mut self.outcomes);
            if let Some(Trick::Bursts { radius, damage, .. }) = trick {
                self.blast(at, *radius, *damage, Force::Bile);
            }
            // Its servants fall with it.
            if is_boss {
                self.players.award(self.data.tuning.points.boss);
                self.waves.active.clear();
                self.hazards.missiles.clear();
                self.outcomes.extend(self.zombies.drain(..).map(Outcome::collapse));
            }
        }
    }
}

impl Outcome {
    /// A death by the main pool. It falls the way that it was pushed, or else backwards.
    pub(crate) fn collapse(zombie: Zombie) -> Self {
        let along = Dir3::new(lift(zombie.push().normalize_or(-zombie.facing), 0.0)).unwrap_or(Dir3::Z);
        Self::Killed { zombie: Box::new(zombie), part: Part::Torso, along }
    }
}
