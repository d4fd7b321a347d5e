//! The director: leans on a player who is doing well, eases off one who is not, and makes each seed's waves its own.

use rand::{Rng, seq::IndexedRandom};

use crate::{
    Dice, TICK,
    data::{Data, Id, Kind, Pressure},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Director {
    /// From -1, easing off, to 1.
    mood: f32,
    /// The wild kinds that the level has brought on so far.
    met: Vec<Id<Kind>>,
}

impl Director {
    /// It grows bolder with each second, but never more so than the player's health allows.
    pub fn watch(&mut self, hearts: f32, data: &Data) {
        let ceiling = (2.5 * hearts / *data.tuning.hearts - 1.5).max(-1.0);
        self.mood = (self.mood + *data.tuning.director.calm * TICK).min(ceiling);
    }

    pub fn wound(&mut self, hearts: f32, data: &Data) {
        self.mood = (self.mood - hearts * *data.tuning.director.wound).max(-1.0);
    }

    /// Multiplies the count and the rate of a spawner that starts now.
    pub fn crowd(&self, pressure: &Pressure) -> f32 {
        *pressure.crowd * (1.0 + self.mood * *pressure.sway)
    }

    /// Who really comes, when the level asks for a kind.
    pub fn cast(&mut self, kind: Id<Kind>, data: &Data, dice: &mut Dice) -> Id<Kind> {
        if data.kinds[kind].wild && !self.met.contains(&kind) {
            self.met.push(kind);
        }
        let chance = *data.tuning.director.wild * (self.mood + 1.0) / 2.0;
        let swapped = Some(kind) == data.common_kind() && dice.random::<f32>() < chance;
        self.met.choose(dice).copied().filter(|_| swapped).unwrap_or(kind)
    }
}
