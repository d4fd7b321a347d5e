//! Fire: thrown in bottles, lying in pools, and passing from zombie to zombie and to wood. Poison works alongside it.

use bevy_math::{Vec2, Vec3, Vec3Swizzles};

use crate::{
    Outcome, Sim, TICK,
    data::{Blaze, Id, Weapon},
};

/// Ticks between looks at what is burning.
const EVERY: u32 = 6;
/// A zombie passes on this share of the time that it has left to burn, if that comes to this many seconds.
const PASSED_ON: f32 = 0.7;
const LEAST_FLAME: f32 = 1.0;
/// Metres beyond a fire at which it lights a thing.
const HEAT: f32 = 0.6;
/// Metres a second, and the metres that a bottle can be thrown.
const THROWN_AT: f32 = 20.0;
const LONGEST_THROW: f32 = 24.0;

#[derive(Clone, Copy, Debug)]
pub struct Fire {
    pub at: Vec3,
    pub radius: f32,
    /// Seconds.
    pub left: f32,
    /// The player's gun that began it, if one did.
    by: Option<Id<Weapon>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Bottle {
    from: Vec3,
    to: Vec3,
    /// From 0 to 1.
    flown: f32,
    fire: Blaze,
    by: Id<Weapon>,
}

impl Bottle {
    pub fn at(&self) -> Vec3 {
        self.from.lerp(self.to, self.flown)
            + Vec3::Y * self.flown * (1.0 - self.flown) * self.from.distance(self.to) * 0.4
    }
}

impl Sim {
    /// Throws a bottle at a point, or as far towards it as an arm can, and gives where it will land.
    pub(crate) fn throw(&mut self, at: Vec3, fire: Blaze, by: Id<Weapon>) -> Vec3 {
        let eye = self.eye();
        let to = self.navigation.ground.floors.on(eye.at.move_towards(at.xz(), LONGEST_THROW));
        let from = eye.position() + eye.through(Vec2::new(0.3, -0.2)) * 0.9;
        self.hazards.bottles.push(Bottle { from, to, flown: 0.0, fire, by });
        to
    }

    pub(crate) fn light(&mut self, at: Vec2, fire: Blaze, by: Option<Id<Weapon>>) {
        let at = self.navigation.ground.floors.on(at);
        self.outcomes.push(Outcome::Lit { at, radius: *fire.radius });
        self.hazards.fires.push(Fire { at, radius: *fire.radius, left: *fire.seconds, by });
    }

    pub(crate) fn tick_fire(&mut self) {
        self.hazards.bottles.iter_mut().for_each(|it| it.flown += TICK * THROWN_AT / it.from.distance(it.to).max(4.0));
        while let Some(index) = self.hazards.bottles.iter().position(|bottle| bottle.flown >= 1.0) {
            let Bottle { to, fire, by, .. } = self.hazards.bottles.remove(index);
            self.light(to.xz(), fire, Some(by));
        }
        if !self.tick.is_multiple_of(EVERY) {
            return;
        }
        let (seconds, rules) = (EVERY as f32 * TICK, &self.data.tuning.burning);
        let (full, spreads) = (*rules.seconds, *rules.spreads);
        self.hazards.fires.retain_mut(|fire| {
            fire.left -= seconds;
            fire.left > 0.0
        });
        if !self.hazards.fires.is_empty() || self.zombies.iter().any(|zombie| zombie.status.burning > 0.0) {
            self.crowd.sort(&self.zombies, &self.data);
        }
        for index in 0..self.hazards.fires.len() {
            let Fire { at, radius, by, .. } = self.hazards.fires[index];
            self.scorch(at, radius, full, by);
        }
        self.burn_barricades(seconds);
        let mut afflicted = false;
        for index in 0..self.zombies.len() {
            let zombie = &mut self.zombies[index];
            if zombie.status.any() {
                zombie.suffer(seconds, &self.data);
                let (at, status) = (zombie.above(0.0), zombie.status);
                if status.burning * PASSED_ON >= LEAST_FLAME {
                    self.scorch(at, spreads, status.burning * PASSED_ON, status.by);
                }
                afflicted = true;
            }
        }
        if afflicted {
            self.remove_dead(|zombie| zombie.status.by);
        }
    }

    /// Sets all that is within reach of a point alight, for so many seconds. The crowd must be sorted.
    fn scorch(&mut self, at: Vec3, reach: f32, seconds: f32, by: Option<Id<Weapon>>) {
        self.crowd.for_each_near(at.xz(), reach, |index| {
            let zombie = &mut self.zombies[index];
            if zombie.above(0.0).distance_squared(at) < reach * reach {
                zombie.status.ignite(seconds, by);
            }
        });
        self.kindle(at, reach + HEAT);
        self.scorch_barricades(at, reach, seconds);
    }
}
