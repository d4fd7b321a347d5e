//! What a bot chooses to do with its next tap.

use rand::Rng;

use super::{Bot, Intent};
use crate::{
    Command, Sim,
    body::Part,
    data::{Style, Weapon},
    zombie::Zombie,
};

/// How many of the nearest zombies a bot takes in at a glance.
const GLANCE: usize = 24;
/// Metres from the ring within which a zombie is crowding the player.
const CLOSE: f32 = 4.0;
/// Seconds from striking at which a zombie comes before any line-up.
const PRESSING: f32 = 3.5;
/// Half the width of a zombie that a line is sure to pass through.
const GIRTH: f32 = 0.25;

const HEAD_FIRST: [Part; 4] = [Part::Head, Part::Torso, Part::LeftArm, Part::RightArm];
const TORSO_FIRST: [Part; 4] = [Part::Torso, Part::Head, Part::LeftArm, Part::RightArm];
const ARMS_FIRST: [Part; 4] = [Part::LeftArm, Part::RightArm, Part::Head, Part::Torso];

impl Bot {
    pub(super) fn choose(&mut self, sim: &Sim) -> Option<Intent> {
        if self.coming.iter().any(|(_, intent)| matches!(intent, Intent::Press(_))) {
            return None;
        }
        let (arsenal, style) = (sim.arsenal(), self.skill.style);
        let weapon = &sim.data().weapons[arsenal.held().weapon];
        let mut seen: Vec<&Zombie> = sim.in_view().filter(|zombie| !self.has_dealt_with(zombie)).take(GLANCE).collect();
        if style == Style::Nearest {
            return seen.iter().find_map(|zombie| aim_at(sim, zombie, &TORSO_FIRST, weapon));
        }

        seen.sort_by(|a, b| urgency(a, sim).total_cmp(&urgency(b, sim)));
        let line = longest_line(sim, &seen);
        let slot = self.best_gun(sim, &seen, line.map_or(0, |(_, length)| length));
        if slot != arsenal.slot {
            return self.coming.is_empty().then_some(Intent::Press(Command::Select(slot as u8)));
        }
        if seen.is_empty() {
            return (arsenal.held().loaded < weapon.magazine.get() && arsenal.ready_in() == 0.0)
                .then_some(Intent::Press(Command::Reload));
        }
        // It does not tap faster than a slow gun fires, nor at one that it can see is empty.
        let slow = *weapon.rate < *self.skill.taps;
        if arsenal.ready_in() > *self.skill.reaction
            || slow && !self.coming.is_empty()
            || self.coming.len() >= arsenal.held().loaded.max(1) as usize
        {
            return None;
        }
        if weapon.pierces
            && urgency(seen[0], sim) > PRESSING
            && let Some((front, _)) = line
        {
            // Every head is at the eye's height, and a head takes least killing, so that is where a line is longest.
            return aim_at(sim, front, if style == Style::Streaks { &HEAD_FIRST } else { &TORSO_FIRST }, weapon);
        }
        seen.iter().find_map(|zombie| {
            let distance = zombie.gap(sim.eye());
            let parts = match style {
                _ if zombie.threat().is_some() && zombie.health.pool(Part::Head) > 2.0 * *weapon.damage => ARMS_FIRST,
                // A far head is under a millimetre wide, and a miss costs the streak a level.
                Style::Streaks if distance < 20.0 => HEAD_FIRST,
                Style::Threats if distance < 8.0 && self.dice.random_bool(0.6) => HEAD_FIRST,
                _ => TORSO_FIRST,
            };
            aim_at(sim, zombie, &parts, weapon)
        })
    }

    fn has_dealt_with(&self, zombie: &Zombie) -> bool {
        self.coming
            .iter()
            .any(|(_, intent)| matches!(intent, Intent::Shoot { zombie: id, kills: true, .. } if *id == zombie.id))
    }

    /// A piercing gun for a line or a giant, a heavy one when crowded, and else the sidearm.
    fn best_gun(&self, sim: &Sim, seen: &[&Zombie], line: usize) -> usize {
        let (arsenal, weapons) = (sim.arsenal(), &sim.data().weapons);
        let close = || seen.iter().filter(|zombie| zombie.gap(sim.eye()) < CLOSE);
        let giant = seen.first().is_some_and(|first| first.gap(sim.eye()) < 2.0 * CLOSE && first.health.main() > 300.0);
        let worth_a_line = if self.skill.style == Style::Streaks { 4 } else { 5 };
        // It takes less to keep a gun in hand than to change to it.
        let wanted = (1..arsenal.guns.len()).filter(|&slot| !arsenal.guns[slot].is_spent()).find(|&slot| {
            let held = usize::from(slot == arsenal.slot);
            if weapons[arsenal.guns[slot].weapon].pierces {
                giant || line + held >= worth_a_line && close().count() < 3
            } else {
                close().count() + 2 * held >= 3
            }
        });
        wanted.unwrap_or(0)
    }
}

/// Seconds until a zombie could strike. One that is winding up comes first.
fn urgency(zombie: &Zombie, sim: &Sim) -> f32 {
    zombie.threat().map_or(zombie.gap(sim.eye()) / zombie.speed.max(0.7), |swing| -swing.closing)
}

/// The zombie with the most others straight behind it, and how many that makes.
fn longest_line<'a>(sim: &Sim, seen: &[&'a Zombie]) -> Option<(&'a Zombie, usize)> {
    let eye = sim.eye().at;
    let length = |front: &Zombie| {
        let line = (front.at - eye).normalize_or_zero();
        let on_it = |other: &&Zombie| line.perp_dot(other.at - eye).abs() < GIRTH && line.dot(other.at - eye) > 0.0;
        sim.zombies().iter().filter(on_it).filter(|other| sim.shows(other)).count()
    };
    seen.iter().rev().map(|&front| (front, length(front))).max_by_key(|&(_, length)| length)
}

fn aim_at(sim: &Sim, zombie: &Zombie, parts: &[Part], weapon: &Weapon) -> Option<Intent> {
    let posed = zombie.posed(sim.data());
    parts.iter().find_map(|&part| {
        let screen = sim.eye().project(sim.clear_shot(&posed, part)?)?;
        let mut after = zombie.health;
        after.drain(part, *weapon.damage * weapon.pellets.get() as f32);
        Some(Intent::Shoot { zombie: zombie.id, part, screen, kills: after.is_dead() })
    })
}
