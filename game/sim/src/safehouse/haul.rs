//! What a run has to bring home.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Ending, Outcome, Sim, data::Salvage, testing::report::Verdict};

/// What has been cleared and earned. It only grows, through continues and checkpoints too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haul {
    has_killed: bool,
    stands: u16,
    waves: u16,
    stars: u16,
    /// A stand that is played alone is no win.
    won: bool,
}

/// What the survivors talk about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastRun {
    pub level: String,
    pub outcome: Verdict,
    pub kills: u32,
}

impl Haul {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A run with no kill pays nothing, so no time passes by starting runs and leaving them.
    pub fn salvage(self, rates: &Salvage) -> u32 {
        let counts = [(1, rates.run), (self.stands, rates.stand), (self.waves, rates.wave), (self.stars, rates.star)];
        let each = counts.into_iter().chain([(self.won.into(), rates.win)]).filter(|_| self.has_killed);
        each.map(|(count, rate)| u32::from(count) * u32::from(rate)).fold(0, u32::saturating_add)
    }

    fn note(&mut self, outcome: &Outcome, is_alone: bool) {
        match outcome {
            Outcome::Rated { stars, .. } => {
                self.stands = self.stands.saturating_add(1);
                self.stars = self.stars.saturating_add(stars.iter().map(|&star| u16::from(star)).sum());
            }
            Outcome::Killed { .. } => self.has_killed = true,
            Outcome::WaveCleared { .. } => self.waves = self.waves.saturating_add(1),
            Outcome::Ended(Ending::Won) => self.won = !is_alone,
            _ => {}
        }
    }
}

impl Sim {
    /// All that the run has earned so far.
    pub fn salvage(&self) -> u32 {
        self.haul.salvage(&self.data.safehouse.salvage)
    }

    pub(crate) fn note_the_haul(&mut self) {
        self.outcomes.iter().for_each(|outcome| self.haul.note(outcome, self.setup.alone));
        // With no offer to wait for, the next stand's checkpoint is passed in the tick that clears this one.
        if let Some(checkpoint) = self.began_with.as_mut().filter(|it| it.ticks == self.tick && it.haul != self.haul) {
            Arc::make_mut(checkpoint).haul = self.haul;
        }
    }

    pub fn as_last_run(&self) -> LastRun {
        LastRun { level: self.setup.level.clone(), outcome: self.verdict(), kills: self.score().stats.kills }
    }
}
