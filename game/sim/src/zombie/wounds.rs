//! What hits do to zombies: drain, sever, flinch, push, cancel a swing, stagger and trip.

use bevy_math::{Vec2, Vec3Swizzles};

use super::{State, Zombie};
use crate::{
    Outcome,
    body::{Clip, Limb, Part},
    data::{Data, Id, Weapon},
    player::Hit,
};

/// No push is faster, so that a body cannot pass through a wall in a tick.
const HARDEST_PUSH: f32 = 8.0;

/// Deals one shot's hits, takes the dead off the list, and gives the part that each died of. `by` is the player's gun.
pub(crate) fn deal(
    zombies: &mut Vec<Zombie>,
    hits: &mut [Hit],
    weapon: &Weapon,
    by: Option<Id<Weapon>>,
    data: &Data,
    outcomes: &mut Vec<Outcome>,
) -> Vec<Part> {
    let mut fatal: Vec<Hit> = Vec::new();
    for order in 0..hits.len() {
        let Ok(index) = zombies.binary_search_by_key(&hits[order].zombie, |zombie| zombie.id) else { continue };
        let (zombie, share) = (&mut zombies[index], hits[order].damage / *weapon.damage);
        zombie.blunt(&mut hits[order], weapon, data, outcomes);
        let hit = &hits[order];
        let was_dead = zombie.health.is_dead();
        outcomes.push(Outcome::Hit(*hit));
        weapon.poison.into_iter().for_each(|poison| zombie.status.dose(poison, by));
        zombie.look_again();
        // No part of a boss comes off.
        if zombie.health.drain(if zombie.is_boss { Part::Torso } else { hit.part }, hit.damage) {
            outcomes.push(Outcome::Severed { zombie: Box::new(*zombie), part: hit.part, along: hit.along });
        }
        if zombie.health.is_dead() && !was_dead {
            fatal.push(*hit);
        }
        if zombie.still {
            continue;
        }
        // A ray pushes a zombie once, however many of its hitboxes it passes through.
        if !zombie.entering && (!weapon.pierces || hits[..order].iter().all(|earlier| earlier.zombie != hit.zombie)) {
            let push = *weapon.push * share / *data.kinds[zombie.kind].weight;
            zombie.push = (zombie.push + hit.along.xz() * push).clamp_length_max(HARDEST_PUSH);
        }
        if zombie.react(hit, weapon, data) {
            trip_those_behind(zombies, index, data);
        }
    }
    for hit in &fatal {
        if let Ok(index) = zombies.binary_search_by_key(&hit.zombie, |zombie| zombie.id) {
            outcomes.push(Outcome::Killed {
                zombie: Box::new(zombies.remove(index)),
                part: hit.part,
                along: hit.along,
            });
        }
    }
    fatal.iter().map(|hit| hit.part).collect()
}

fn trip_those_behind(zombies: &mut [Zombie], index: usize, data: &Data) {
    let Zombie { at, facing, .. } = zombies[index];
    for other in zombies {
        let offset = other.at - at;
        if offset.length() < *data.tuning.wounds.trip && offset.dot(facing) < -0.5 * offset.length() {
            other.stumble(data);
        }
    }
}

impl Zombie {
    /// Lets a plate take its share of a hit. A shot that pierces or poisons goes through any but a boss's.
    fn blunt(&mut self, hit: &mut Hit, weapon: &Weapon, data: &Data, outcomes: &mut Vec<Outcome>) {
        let Some(armour) = data.kinds[self.kind].armour else { return };
        hit.plated = self.health.plated().has(hit.part) && (self.is_boss || !weapon.pierces && weapon.poison.is_none());
        if hit.plated {
            if !self.is_boss && self.health.dent(hit.part, hit.damage) {
                outcomes.push(Outcome::Unplated(*hit));
            }
            hit.damage *= *armour.lets_through;
        }
        hit.damage = data.kinds[self.kind].boss.as_ref().map_or(hit.damage, |boss| hit.damage.min(*boss.hardest_hit));
    }

    /// Drains the main pool by no bullet. A boss is as well shielded from that as from one.
    pub(crate) fn sap(&mut self, damage: f32, data: &Data) {
        let shield = data.kinds[self.kind].armour.filter(|_| self.is_boss);
        self.health.drain(Part::Torso, damage * shield.map_or(1.0, |armour| *armour.lets_through));
    }

    /// Throws it back and off its balance.
    pub(crate) fn buffet(&mut self, velocity: Vec2, data: &Data) {
        if !self.is_rooted() && !self.is_boss {
            self.push = (self.push + velocity / *data.kinds[self.kind].weight).clamp_length_max(HARDEST_PUSH);
            self.call_off_attack();
            self.stumble(data);
        }
    }

    pub(super) fn call_off_attack(&mut self) {
        if self.swing().is_some() {
            (self.state, self.stagger) = (State::Walk, f32::MIN);
        }
    }

    /// Answers a hit, and says whether its leg went from under it.
    fn react(&mut self, hit: &Hit, weapon: &Weapon, data: &Data) -> bool {
        if self.is_boss || hit.plated {
            self.motion.strike(hit.part, self.locally(hit.along) * if self.is_boss { 0.15 } else { 0.5 });
            return false;
        }
        self.frozen = *data.tuning.wounds.freeze;
        self.motion.strike(hit.part, self.locally(hit.along));
        let fell = self.health.crawls() && self.motion.now.clip != Clip::Rear;
        let rocked = weapon.staggers && *data.kinds[self.kind].weight < *data.tuning.shove.too_heavy;
        if self.swing().is_some() && (hit.part.limb() == Some(Limb::Arm) || fell || rocked) {
            self.call_off_attack();
            self.stumble(data);
        }
        (hit.part.limb() == Some(Limb::Leg) || rocked) && (self.stumble(data) || self.health.is_dead())
    }

    /// Staggers, unless it is in mid-attack or has only just staggered.
    fn stumble(&mut self, data: &Data) -> bool {
        let steady = self.is_rooted()
            || self.is_boss
            || matches!(self.state, State::Attack(_))
            || self.stagger > -*data.kinds[self.kind].poise;
        if !steady {
            self.stagger = data.bodies[self.body].track(Clip::Stagger).seconds();
        }
        !steady
    }

    /// The velocity that shots have given it.
    pub fn push(&self) -> Vec2 {
        self.push
    }
}
