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

/// Metres from the middle of the screen within which a zombie has parts on both sides.
const ASTRIDE: f32 = 0.25;
/// Metres within which a limb is wide enough to stake a streak on.
const SURE: f32 = 12.0;

const HEAD_FIRST: &[Part] = &[Part::Head, Part::Torso, Part::LeftArm, Part::RightArm];
const TORSO_FIRST: &[Part] = &[Part::Torso, Part::Head, Part::LeftArm, Part::RightArm];
const ARMS_FIRST: &[Part] = &[Part::LeftArm, Part::RightArm, Part::Head, Part::Torso];

impl Bot {
    pub(super) fn choose(&mut self, sim: &Sim) -> Option<Intent> {
        if self.coming.iter().any(|(_, intent)| matches!(intent, Intent::Press(_))) {
            return None;
        }
        let (arsenal, style) = (sim[self.player].arsenal(), self.skill.style);
        let weapon = &*arsenal.held().figures;
        let is_its_own = |zombie: &&Zombie| {
            let sides = [-ASTRIDE, ASTRIDE].map(|metres| zombie.at + sim.eye().facing.perp() * metres);
            !sim.is_a_pair() || zombie.is_boss || sides.iter().any(|&side| sim.keeper_at(side) == self.player)
        };
        let left = sim.in_view().filter(is_its_own).filter(|zombie| !self.has_dealt_with(zombie));
        let mut seen: Vec<&Zombie> = left.take(GLANCE).collect();
        if let Some(power) = self.call_on_the_power(sim, &seen) {
            return Some(power);
        } else if style == Style::Nearest {
            let at_leisure = seen.first().is_none_or(|nearest| urgency(nearest, sim) > 2.0 * PRESSING);
            let chance = self.turn(sim).or_else(|| self.parry(sim)).or_else(|| self.seize(sim, at_leisure));
            return chance.or_else(|| seen.iter().find_map(|zombie| self.aim_at(sim, zombie, TORSO_FIRST, weapon)));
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
            let shoves = style == Style::Streaks && arsenal.reload_progress().is_some() && self.coming.is_empty();
            let attacker =
                seen.first().filter(|it| shoves && it.threat().is_some() && sim.can_shove(self.player, it))?;
            return self.aim_at(sim, attacker, TORSO_FIRST, weapon);
        }

        let for_heads = style == Style::Streaks && self.skill.limb.is_none_or(|limb| limb == Limb::Head);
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

            let parts = if for_heads && weapon.pierces { HEAD_FIRST } else { TORSO_FIRST };
            return self.aim_at(sim, prey, parts, weapon);
        }

        let for_the_streak = |zombie: &&&Zombie| style == Style::Streaks && zombie.gap(sim.eye()) < SURE;
        let picky = if soonest > 1.0 { seen.len() } else { usize::from(soonest > 0.0 || !for_heads) };
        let mut marks = seen.iter().take(picky).filter(for_the_streak);
        if let Some(intent) = marks.find_map(|zombie| self.aim_at(sim, zombie, &self.own_limb(sim, zombie), weapon)) {
            return Some(intent);
        }
        // Any other shot risks the streak, so that it waits for its limb to show for as long as it can.
        let can_wait = |zombie: &Zombie| style == Style::Streaks && !zombie.is_boss && urgency(zombie, sim) > PRESSING;
        seen.iter().filter(|zombie| !can_wait(zombie)).find_map(|zombie| {
            let distance = zombie.gap(sim.eye());
            let parts = match style {
                _ if zombie.threat().is_some() && zombie.health.pool(Part::Head) > 2.0 * weapon.load() => ARMS_FIRST,
                Style::Streaks if for_heads && zombie.threat().is_some() => HEAD_FIRST,
                Style::Threats if distance < 8.0 && self.rng.random_bool(0.6) => HEAD_FIRST,
                _ => TORSO_FIRST,
            };
            self.aim_at(sim, zombie, parts, weapon)
        })
    }

    /// The parts of its streak's limb: the more wounded first, or else the one that stands farther out from the head.
    fn own_limb(&self, sim: &Sim, zombie: &Zombie) -> [Part; 2] {
        let mut pair = match self.skill.limb {
            Some(Limb::Arm) => [Part::LeftArm, Part::RightArm],
            Some(Limb::Leg) => [Part::LeftLeg, Part::RightLeg],
            Some(Limb::Head) | None => return [Part::Head; 2],
        };
        let posed = zombie.posed(sim.data());
        let place = |part| sim.eye().project(posed.centre(part)).unwrap_or_default();
        let is_coming = |part| {
            self.coming.iter().any(
                |(_, it)| matches!(*it, Intent::Shoot { zombie: id, part: its, .. } if (id, its) == (zombie.id, part)),
            )
        };
        let rank = |part| {
            zombie.health.pool(part) - f32::from(u8::from(is_coming(part))) - place(part).distance(place(Part::Head))
        };
        pair.sort_by(|&a, &b| rank(a).total_cmp(&rank(b)));
        pair
    }

    /// Whether a tap that is chosen now will land in the reload's window.
    fn can_reload_early(&self, sim: &Sim) -> bool {
        let (arsenal, (opens, closes)) = (sim[self.player].arsenal(), sim[self.player].arsenal().window);
        let late = *self.skill.reaction / *arsenal.held().figures.reload;
        !arsenal.fumbled && arsenal.reload_progress().is_some_and(|it| (opens..closes).contains(&(it + late)))
    }

    /// On a boss, whichever weak point is ringed comes before those parts.
    fn aim_at(&self, sim: &Sim, zombie: &Zombie, parts: &[Part], weapon: &Weapon) -> Option<Intent> {
        let (posed, plated) = (zombie.posed(sim.data()), zombie.health.plated());
        zombie.health.bared().filter(|_| zombie.is_boss).chain(parts.iter().copied()).find_map(|part| {
            let screen = sim.eye().project(sim.clear_shot(&posed, part)?).filter(|&it| self.can_reach(it, sim))?;
            // One who minds a streak counts the taps that are already on their way, since one too many would be a miss.
            let coming = self.coming.iter().filter_map(|(_, intent)| match *intent {
                Intent::Shoot { zombie: id, part, .. } if id == zombie.id && self.skill.style == Style::Streaks => {
                    Some(part)
                }
                _ => None,
            });
            let mut after = zombie.health;
            for part in coming.chain([part]).filter(|&part| weapon.pierces || !plated.has(part)) {
                after.drain(part, weapon.load());
            }
            let kills = after.is_dead() && !zombie.is_boss || weapon.poison.is_some();
            Some(Intent::Shoot { zombie: zombie.id, part, screen, kills })
        })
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
    let posts = sim.camp().defenders.iter().filter_map(|it| it.post).filter(|_| !zombie.hunts_player());
    let survivor = posts.map(|post| post.feet.distance(zombie.above(0.0))).fold(survivor, f32::min);
    let doomed = if zombie.status.any() && zombie.health.main() <= 100.0 { 2.0 } else { 0.0 };
    let walk = zombie.gap(sim.eye()).min(survivor) / zombie.speed.max(0.7) + doomed;
    match zombie.threat() {
        Some(swing) => -swing.closing,
        None if zombie.is_boss => zombie.health.bared().next().map_or(f32::MAX, |_| PRESSING),
        None => walk,
    }
}
