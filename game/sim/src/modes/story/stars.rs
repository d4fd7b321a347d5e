//! Counts what a stand's stars ask for, and rates the stand when it is cleared.

use strum::EnumCount;

use crate::{
    Ending, Outcome, Sim, TICK_RATE,
    body::{Limb, Part},
    data::{Deed, Star},
    hazards::Force,
    modes::ModeState,
    player::RunStats,
};

/// What has been done at this stand, and on the way to it.
#[derive(Clone, Debug, Default)]
pub struct Deeds {
    counts: [u32; Deed::COUNT],
    ticks: u32,
    /// The run's, as it began.
    before: Option<RunStats>,
}

impl Deeds {
    pub fn count(&self, deed: Deed) -> u32 {
        self.counts[deed as usize]
    }

    fn add(&mut self, deed: Deed) {
        self.counts[deed as usize] += 1;
    }

    fn reach(&mut self, deed: Deed, count: u32) {
        self.counts[deed as usize] = self.count(deed).max(count);
    }

    fn note(&mut self, outcomes: &[Outcome]) {
        let mut blasted = None;
        for outcome in outcomes {
            match *outcome {
                Outcome::Killed { ref zombie, part, .. } => {
                    (part == Part::Head).then(|| self.add(Deed::Heads));
                    (zombie.status.burning > 0.0).then(|| self.add(Deed::Burned));
                    blasted = blasted.map(|kills| kills + 1);
                }
                Outcome::Severed { part, .. } if part.limb() == Some(Limb::Arm) => self.add(Deed::Arms),
                Outcome::Severed { part, .. } if part.limb() == Some(Limb::Leg) => self.add(Deed::Legs),
                Outcome::LineUp { kills } => self.reach(Deed::LineUp, kills),
                Outcome::MultiplierRose(level) => self.reach(Deed::Multiplier, level),
                Outcome::Blast { force: Force::Fire | Force::Weight, .. } => blasted = blasted.or(Some(0)),
                Outcome::Unplated(_) => self.add(Deed::Plates),
                Outcome::Splashed { shot: true, .. } => self.add(Deed::Parries),
                Outcome::Cancelled => self.add(Deed::Cancels),
                Outcome::ReloadedEarly => self.add(Deed::PerfectReloads),
                Outcome::QuickChange => self.add(Deed::QuickChanges),
                Outcome::Wounded { .. } => self.add(Deed::Wounds),
                Outcome::SurvivorHurt(_) => self.add(Deed::SurvivorWounds),
                _ => {}
            }
        }
        self.reach(Deed::Blast, blasted.unwrap_or(0));
    }
}

impl Sim {
    /// Those of a cleared stand stay until the next tick.
    pub fn deeds(&self) -> &Deeds {
        &self.deeds
    }

    /// At the end of a tick that began at that stand.
    pub(crate) fn note_deeds(&mut self, stand: usize) {
        if !matches!(self.mode, ModeState::Story(_)) {
            return;
        }
        let (score, is_fighting) = (self.score(), !self.rail.is_riding() && !self.is_at_a_choice());
        if self.deeds.before.is_none() {
            self.deeds = Deeds { before: Some(score.stats), ..Deeds::default() };
        }
        let deeds = &mut self.deeds;
        deeds.note(&self.outcomes);
        deeds.ticks += u32::from(is_fighting);
        deeds.reach(Deed::Seconds, deeds.ticks.div_ceil(TICK_RATE));
        deeds.reach(Deed::Multiplier, score.streak.multiplier);
        let is_cleared =
            self.outcomes.iter().any(|it| matches!(it, Outcome::StandCleared | Outcome::Ended(Ending::Won)));
        if let Some(before) = deeds.before.take_if(|_| is_cleared) {
            let own = score.stats.since(before);
            deeds.reach(Deed::Accuracy, own.accuracy() as u32);
            let is_met = |star: &Star| star.is_met_by(self.deeds.count(star.0));
            let asked = &self.level().stands[stand].stars;
            let stars = std::array::from_fn(|place| asked.get(place).is_some_and(is_met));
            self.outcomes.push(Outcome::Rated { stand, stars });
        }
    }
}
