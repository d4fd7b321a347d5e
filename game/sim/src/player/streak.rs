//! The limb streak: keep to one kind of limb, and the multiplier climbs.

use crate::{Outcome, TICK_RATE, body::Limb};

/// Shots running on one kind of limb that begin a streak, at x2.
pub const TO_BEGIN: u32 = 3;
/// Further shots for each further level.
pub const PER_LEVEL: u32 = 4;
pub const HIGHEST: u32 = 8;
/// Automatic fire counts once in this many ticks at most.
const AUTOMATIC_EVERY: u32 = TICK_RATE / 4;

/// What lay under the aim of one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Limb(Limb),
    /// A torso or a prop, which holds the streak.
    Neutral,
    Miss,
}

/// Why the multiplier fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    Miss,
    OtherLimb,
    Wound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// `None` while there is no streak.
    pub limb: Option<Limb>,
    pub multiplier: u32,
    /// Shots towards the next level.
    pub progress: u32,
    /// Shots on this streak's limb.
    pub length: u32,
    /// Shots running on some other limb.
    rival: Option<(Limb, u32)>,
    counted_at: Option<u32>,
}

impl Default for Streak {
    fn default() -> Self {
        Self { limb: None, multiplier: 1, progress: 0, length: 0, rival: None, counted_at: None }
    }
}

impl Streak {
    pub fn count(&mut self, mark: Mark, automatic: bool, tick: u32, outcomes: &mut Vec<Outcome>) {
        if mark == Mark::Neutral || automatic && self.counted_at.is_some_and(|at| tick - at < AUTOMATIC_EVERY) {
            return;
        }
        self.counted_at = Some(tick);
        match mark {
            Mark::Limb(limb) if self.limb == Some(limb) => self.extend(outcomes),
            Mark::Limb(limb) => self.stray_to(limb, outcomes),
            _ => {
                self.rival = None;
                self.drop_a_level(Setback::Miss, outcomes);
            }
        }
    }

    pub fn wound(&mut self, outcomes: &mut Vec<Outcome>) {
        outcomes.extend(self.limb.map(|_| Outcome::StreakSetBack(Setback::Wound)));
        *self = Self::default();
    }

    fn extend(&mut self, outcomes: &mut Vec<Outcome>) {
        (self.rival, self.length, self.progress) = (None, self.length + 1, (self.progress + 1).min(PER_LEVEL));
        if self.progress == PER_LEVEL && self.multiplier < HIGHEST {
            (self.multiplier, self.progress) = (self.multiplier + 1, 0);
            outcomes.push(Outcome::MultiplierRose(self.multiplier));
        }
    }

    fn stray_to(&mut self, limb: Limb, outcomes: &mut Vec<Outcome>) {
        self.drop_a_level(Setback::OtherLimb, outcomes);
        let running = self.rival.filter(|&(rival, _)| rival == limb).map_or(1, |(_, running)| running + 1);
        self.rival = Some((limb, running));
        if running == TO_BEGIN {
            *self = Self {
                limb: Some(limb),
                multiplier: self.multiplier.max(2),
                progress: 0,
                length: running,
                rival: None,
                ..*self
            };
            outcomes.push(Outcome::MultiplierRose(self.multiplier));
        }
    }

    fn drop_a_level(&mut self, why: Setback, outcomes: &mut Vec<Outcome>) {
        if self.limb.is_none() {
            return;
        }
        outcomes.push(Outcome::StreakSetBack(why));
        (self.multiplier, self.progress) = (self.multiplier - 1, self.progress.min(PER_LEVEL - 1));
        if self.multiplier == 1 {
            (self.limb, self.progress, self.length) = (None, 0, 0);
        }
    }
}
