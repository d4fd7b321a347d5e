//! What a bot chooses to do with its next tap.

use rand::Rng;

use super::{Bot, Intent, guns::best_prey};
use crate::{
    Command, Sim,
    body::{Limb, Part},
    data::{Style, Weapon},
    zombie::Zombie,
};

/// How many of the nearest zombies a bot takes in at a glance.
const GLANCE: usize = 24;
/// Seconds from striking at which a zombie comes before any line-up or pickup.
const PRESSING: f32 = 3.5;

const HEAD_FIRST: &[Part] = &[Part::Head, Part::Torso, Part::LeftArm, Part::RightArm];
const TORSO_FIRST: &[Part] = &[Part::Torso, Part::Head, Part::LeftArm, Part::RightArm];
const ARMS_FIRST: &[Part] = &[Part::LeftArm, Part::RightArm, Part::Head, Part::Torso];

impl Bot {
    pub(super) fn choose(&mut self, sim: &Sim) -> Option<Intent> {
        if self.coming.iter().any(|(_, intent)| matches!(intent, Intent::Press(_))) {
            return None;
        }
        let (arsenal, style) = (sim.arsenal(), self.skill.style);
        let weapon = &sim.data().weapons[arsenal.held().weapon];
        let mut seen: Vec<&Zombie> = sim.in_view().filter(|zombie| !self.has_dealt_with(zombie)).take(GLANCE).collect();
        if style == Style::Nearest {
            let nearest = || seen.iter().find_map(|zombie| aim_at(sim, zombie, TORSO_FIRST, weapon));
            let at_leisure = seen.first().is_none_or(|nearest| urgency(nearest, sim) > 2.0 * PRESSING);
            return self.turn(sim).or_else(|| self.parry(sim)).or_else(|| self.seize(sim, at_leisure)).or_else(nearest);
        }

        seen.sort_by(|a, b| urgency(a, sim).total_cmp(&urgency(b, sim)));
        if style == Style::Streaks && self.can_reload_early(sim) {
            return Some(Intent::Press(Command::Reload));
        }
        let slot = self.best_gun(sim, &seen);
        if slot != arsenal.slot {
            return self.coming.is_empty().then_some(Intent::Press(Command::Select(slot as u8)));
        }
        // It does not tap faster than a slow gun fires, nor at one that it can see is empty.
        let slow = *weapon.rate < *self.skill.taps;
        if arsenal.ready_in() > *self.skill.reaction
            || slow && !self.coming.is_empty()
            || self.coming.len() >= arsenal.held().loaded.max(1) as usize
        {
            let shoves =
                style == Style::Streaks && arsenal.reload_progress(sim.data()).is_some() && self.coming.is_empty();
            let attacker = seen.first().filter(|it| shoves && it.threat().is_some() && sim.can_shove(it))?;
            return aim_at(sim, attacker, TORSO_FIRST, weapon);
        }

        let soonest = seen.first().map_or(f32::MAX, |zombie| urgency(zombie, sim));
        let seized = |bot: &Self| (soonest > 0.0).then(|| bot.seize(sim, soonest > PRESSING)).flatten();
        if let Some(intent) = self.turn(sim).or_else(|| self.parry(sim)).or_else(|| seized(self)) {
            return Some(intent);
        } else if seen.is_empty() {
            let wants = arsenal.held().loaded < weapon.magazine.get() && arsenal.ready_in() == 0.0;
            return (wants && self.coming.is_empty()).then_some(Intent::Press(Command::Reload));
        }
        if soonest > PRESSING
            && let Some((prey, _)) = best_prey(sim, &seen, weapon)
        {
            // Every head is at the eye's height, and a head takes least killing, so that is where a line is longest.
            let parts = if style == Style::Streaks && weapon.pierces { HEAD_FIRST } else { TORSO_FIRST };
            return aim_at(sim, prey, parts, weapon);
        }
        seen.iter().find_map(|zombie| {
            let distance = zombie.gap(sim.eye());
            let own_limb = self.own_limb(zombie);
            let parts = match style {
                _ if zombie.threat().is_some() && zombie.health.pool(Part::Head) > 2.0 * *weapon.damage => ARMS_FIRST,
                // A far head is under a millimetre wide, and a miss costs the streak a level.
                Style::Streaks if distance < 20.0 => &own_limb,
                Style::Threats if distance < 8.0 && self.dice.random_bool(0.6) => HEAD_FIRST,
                _ => TORSO_FIRST,
            };
            aim_at(sim, zombie, parts, weapon)
        })
    }

    /// The parts of its streak's limb, the more wounded first, and then the torso, which at least holds the streak.
    fn own_limb(&self, zombie: &Zombie) -> [Part; 4] {
        let mut pair = match self.skill.limb {
            Some(Limb::Arm) => [Part::LeftArm, Part::RightArm],
            Some(Limb::Leg) => [Part::LeftLeg, Part::RightLeg],
            Some(Limb::Head) | None => return [Part::Head, Part::Torso, Part::LeftArm, Part::RightArm],
        };
        pair.sort_by(|&a, &b| zombie.health.pool(a).total_cmp(&zombie.health.pool(b)));
        [pair[0], pair[1], Part::Torso, Part::Head]
    }

    /// Whether a tap that is chosen now will land in the reload's window.
    fn can_reload_early(&self, sim: &Sim) -> bool {
        let (arsenal, (opens, closes)) = (sim.arsenal(), sim.data().tuning.early_reload);
        let late = *self.skill.reaction / *sim.data().weapons[arsenal.held().weapon].reload;
        !arsenal.fumbled
            && arsenal.reload_progress(sim.data()).is_some_and(|it| (*opens..*closes).contains(&(it + late)))
    }

    fn has_dealt_with(&self, zombie: &Zombie) -> bool {
        self.coming
            .iter()
            .any(|(_, intent)| matches!(intent, Intent::Shoot { zombie: id, kills: true, .. } if *id == zombie.id))
    }
}

/// Seconds until a zombie could strike. One that is winding up comes first, and one that is on fire can wait.
fn urgency(zombie: &Zombie, sim: &Sim) -> f32 {
    let survivor = sim.stranded().map_or(f32::MAX, |survivor| survivor.at.distance(zombie.at));
    let doomed = if zombie.ills.any() && zombie.health.main() <= 100.0 { 2.0 } else { 0.0 };
    let walk = zombie.gap(sim.eye()).min(survivor) / zombie.speed.max(0.7) + doomed;
    match zombie.threat() {
        Some(swing) => -swing.closing,
        None if zombie.is_boss => zombie.health.bared().next().map_or(f32::MAX, |_| PRESSING),
        None => walk,
    }
}

/// On a boss, whichever weak point is ringed comes before those parts.
fn aim_at(sim: &Sim, zombie: &Zombie, parts: &[Part], weapon: &Weapon) -> Option<Intent> {
    let (posed, plated) = (zombie.posed(sim.data()), zombie.health.plated());
    zombie.health.bared().filter(|_| zombie.is_boss).chain(parts.iter().copied()).find_map(|part| {
        let screen = sim.eye().project(sim.clear_shot(&posed, part)?)?;
        let mut after = zombie.health;
        after.drain(part, *weapon.damage * weapon.pellets.get() as f32);
        let kills = after.is_dead() && !zombie.is_boss && (weapon.pierces || !plated.has(part));
        Some(Intent::Shoot { zombie: zombie.id, part, screen, kills: kills || weapon.poison.is_some() })
    })
}
