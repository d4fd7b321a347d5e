//! What goes on hurting a zombie after the hit: fire and poison, which drain the main pool, and frost, which holds it still.

use super::Zombie;
use crate::{
    body::Part,
    data::{Data, Id, Poison, Weapon},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct StatusEffects {
    /// Seconds left of each.
    pub burning: f32,
    pub poisoned: f32,
    /// The poison's damage in a second.
    venom: f32,
    /// Seconds for which it is frozen stiff.
    pub chilled: f32,
    /// The player's gun that began it, if one did.
    pub(crate) by: Option<Id<Weapon>>,
}

impl StatusEffects {
    pub fn any(&self) -> bool {
        self.burning > 0.0 || self.poisoned > 0.0
    }

    pub(crate) fn ignite(&mut self, seconds: f32, by: Option<Id<Weapon>>) {
        self.burning = self.burning.max(seconds);
        self.by = by.or(self.by);
    }

    pub(crate) fn dose(&mut self, poison: Poison, by: Option<Id<Weapon>>) {
        let before = if self.poisoned > 0.0 { self.venom } else { 0.0 };
        self.venom = (before + *poison.per_second).min(*poison.per_second * *poison.most_doses);
        (self.poisoned, self.by) = (*poison.seconds, by.or(self.by));
    }
}

impl Zombie {
    pub(crate) fn chill(&mut self, seconds: f32) {
        if !self.is_rooted() && !self.is_boss {
            self.call_off_attack();
            self.status.chilled = self.status.chilled.max(seconds);
        }
    }

    pub(crate) fn suffer(&mut self, seconds: f32, data: &Data) {
        let StatusEffects { burning, poisoned, venom, .. } = self.status;
        // A breastplate keeps off fire as it does bullets. `sap` shields a boss.
        let plate = data.kinds[self.kind].armour.filter(|_| !self.is_boss && self.health.plated().has(Part::Torso));
        let heat = *data.tuning.burning.per_second * plate.map_or(1.0, |armour| *armour.lets_through);
        self.sap(burning.min(seconds) * heat + poisoned.min(seconds) * venom, data);
        (self.status.burning, self.status.poisoned) = ((burning - seconds).max(0.0), (poisoned - seconds).max(0.0));
    }
}
