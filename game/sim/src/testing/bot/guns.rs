//! Which gun a bot takes up, and whom that gun is best turned on.

use super::Bot;
use crate::{
    Sim,
    data::{Style, Weapon},
    player::Gun,
    zombie::Zombie,
};

/// Metres from the ring within which a zombie is crowding the player.
const CLOSE: f32 = 4.0;

/// The speed of a runner, and the metres within which a spray of bullets is worth turning on one.
const FAST: f32 = 2.0;
const SPRAYS_TO: f32 = 14.0;

impl Bot {
    /// The first gun that has work to do, or else the sidearm.
    pub(super) fn best_gun(&self, sim: &Sim, seen: &[&Zombie]) -> usize {
        let (arsenal, weapons, eye) = (sim[self.player].arsenal(), &sim.data().weapons, sim.eye());
        let kept = |gun: &Gun| self.skill.gun.as_deref() == Some(weapons.name(gun.weapon)) && !gun.is_spent();
        if let Some(slot) = arsenal.guns.iter().position(kept) {
            return slot;
        }
        let has_holsters = sim.data().builds.is_some();
        // A gun that is all but dry is not worth the time that it takes to load it.
        let is_stocked = |gun: &Gun| {
            let half_loaded = 2 * (gun.loaded + gun.reserve().unwrap_or(u32::MAX / 4)) >= gun.figures.magazine.get();
            gun.loaded > 0 && gun.weapon == arsenal.held().weapon || half_loaded && (gun.loaded > 0 || !has_holsters)
        };
        // To an expert, ammo that would go to waste is worth spending on anyone.
        let is_thrifty = !has_holsters || self.skill.style != Style::Streaks;
        let is_flush = |gun: &Gun| {
            !is_thrifty && gun.reserve().zip(gun.figures.ammo).is_some_and(|(rounds, ammo)| 2 * rounds >= ammo.most)
        };

        let count = |is: &dyn Fn(&Zombie) -> bool| seen.iter().filter(|zombie| is(zombie)).count();
        let close = count(&|zombie| zombie.gap(eye) < CLOSE);
        let giant = seen.first().is_some_and(|it| !it.is_boss && it.gap(eye) < 2.0 * CLOSE && it.health.main() > 300.0);

        let worth_a_line = if self.skill.style == Style::Streaks { 4 } else { 5 };
        let wanted = (1..arsenal.guns.len()).filter(|&slot| is_stocked(&arsenal.guns[slot])).find(|&slot| {
            // It takes less to keep a gun in hand than to change to it.
            let (weapon, held) = (&*arsenal.guns[slot].figures, usize::from(slot == arsenal.slot));
            let prey = best_prey(sim, seen, weapon).map_or(0, |(_, worth)| worth);
            match weapon {
                // A slow gun is no answer to a missile.
                Weapon { automatic: false, .. } if !sim.missiles().is_empty() => false,
                Weapon { pierces: true, .. } if is_flush(&arsenal.guns[slot]) => giant || prey >= 3 && close < 3,
                Weapon { pierces: true, .. } => giant || prey + held >= worth_a_line && close < 3,
                Weapon { fire: Some(_), .. } => close == 0 && prey >= 5,
                Weapon { poison: Some(_), .. } => close == 0 && prey + held >= 2,
                _ if is_flush(&arsenal.guns[slot]) && close > 0 => true,
                Weapon { automatic: true, .. } => {
                    sim.boss().is_some()
                        || count(&|it| it.speed > FAST && it.gap(eye) < SPRAYS_TO) + held >= 2
                        || close + 2 * held >= 4
                }
                _ => close + 2 * held >= 3,
            }
        });
        wanted.unwrap_or(0)
    }
}

/// For a gun that is not simply turned on the nearest: whom to turn it on, and how many that will tell on.
pub(super) fn best_prey<'a>(sim: &Sim, seen: &[&'a Zombie], weapon: &Weapon) -> Option<(&'a Zombie, usize)> {
    let eye = sim.eye().at;
    let shown = |near: &dyn Fn(&Zombie) -> bool| sim.zombies().iter().filter(|it| near(it) && sim.shows(it)).count();
    let plated = |zombie: &Zombie| !zombie.is_boss && zombie.health.plated().bits() != 0 && !zombie.status.any();
    let worth = |prey: &Zombie| match weapon {
        Weapon { pierces: true, .. } => sim.line_through(prey),
        Weapon { fire: Some(fire), .. } if prey.at.distance(eye) < 20.0 => {
            shown(&|other| other.at.distance(prey.at) < *fire.radius && other.status.burning == 0.0)
        }
        Weapon { poison: Some(_), .. } if plated(prey) => seen.iter().filter(|other| plated(other)).count(),
        _ => 0,
    };
    seen.iter().rev().map(|&prey| (prey, worth(prey))).max_by_key(|&(_, worth)| worth).filter(|&(_, worth)| worth > 0)
}
