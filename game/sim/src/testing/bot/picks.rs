//! Which perk a bot takes, and when it uses its power.

use rand::seq::IteratorRandom;

use super::{Bot, Intent, MILLIMETRE};
use crate::{Aim, Command, Sim, data::School, perks::Offer, zombie::Zombie};

/// Seconds that it takes to read an offer, beyond its reaction.
const READS: f32 = 0.8;
/// So many in view are worth a power.
const A_CROWD: usize = 5;

impl Bot {
    /// It takes what evolves a gun, or else one of its own school, or else any.
    pub(super) fn consider(&mut self, offer: &Offer, sim: &Sim) -> Option<Command> {
        (self.holding, self.choose_in) = (None, 0.0);
        self.coming.clear();
        offer.shown.filter(|&shown| shown > READS + *self.skill.reaction && offer.player == self.player)?;
        let school = self.skill.school.or(self.skill.limb.map(School::from));
        let liking = |&place: &usize| {
            let perk = offer.perks[place];
            (sim.hints(self.player, perk).any(|hint| hint.completes), Some(sim.data().perks[perk].school) == school)
        };
        let best = (0..offer.perks.len()).map(|place| liking(&place)).max()?;
        let place = (0..offer.perks.len()).filter(|place| liking(place) == best).choose(&mut self.rng)?;
        let screen = (offer.panel(place).center() + self.slip() * MILLIMETRE) / sim.eye().zoom;
        Some(Command::Fire(Aim::new(sim.eye().through(screen), 0.0)))
    }

    pub(super) fn call_on_the_power(&self, sim: &Sim, seen: &[&Zombie]) -> Option<Intent> {
        let is_pressed = seen.len() >= A_CROWD || seen.iter().any(|zombie| zombie.threat().is_some());
        (sim.power(self.player) == Some(1.0) && is_pressed).then_some(Intent::Press(Command::Power))
    }
}
