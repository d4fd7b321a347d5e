//! The hero's power, which the streak charges. What it does is a knack of the hero's perk.

use crate::{
    Outcome, PlayerId, Sim,
    data::{Figure, Moment},
};

impl Sim {
    /// From 0 to 1, when it is ready. `None` for a player who has no power.
    pub fn power(&self, id: PlayerId) -> Option<f32> {
        let player = &self.players[id];
        let mut knacks = player.build.perks.iter().flat_map(|&perk| &self.data.perks[perk].knacks);
        knacks.any(|knack| knack.on == Moment::Power).then_some(player.charge)
    }

    pub(crate) fn charge_up(&mut self, id: PlayerId, kills: u32) {
        let (Some(builds), Some(before)) = (&self.data.builds, self.power(id)) else { return };
        let player = &mut self.players[id];
        let worth = kills as f32
            * player.score.streak.multiplier as f32
            * player.build.figure(Figure::Charge, None, &self.data);
        player.charge = (before + worth / *builds.power).min(1.0);
        self.outcomes.extend((before < 1.0 && player.charge == 1.0).then_some(Outcome::Charged));
    }

    /// It is not spent on an empty view.
    pub(crate) fn unleash(&mut self, id: PlayerId) {
        if self.power(id) == Some(1.0) && self.zombies.iter().any(|zombie| self.shows(zombie)) {
            self.players[id].charge = 0.0;
            self.outcomes.push(Outcome::Unleashed);
        } else {
            self.outcomes.push(Outcome::Dry);
        }
    }
}
