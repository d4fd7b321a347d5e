//! What hits do to zombies: drain, sever, flinch, push, cancel a swing, stagger and trip.

use bevy_math::Vec3Swizzles;

use super::{State, Zombie};
use crate::{
    Outcome,
    body::{Clip, Limb, Part},
    data::{Data, Weapon},
    gun::Hit,
};

/// No push is faster, so that a body cannot pass through a wall in a tick.
const HARDEST_PUSH: f32 = 8.0;

/// Deals one shot's hits, takes the dead off the list, and gives the part that each died of.
pub(crate) fn deal(
    zombies: &mut Vec<Zombie>,
    hits: &[Hit],
    weapon: &Weapon,
    data: &Data,
    outcomes: &mut Vec<Outcome>,
) -> Vec<Part> {
    let mut fatal: Vec<&Hit> = Vec::new();
    for (order, hit) in hits.iter().enumerate() {
        let Ok(index) = zombies.binary_search_by_key(&hit.zombie, |zombie| zombie.id) else { continue };
        let zombie = &mut zombies[index];
        let was_dead = zombie.health.is_dead();
        outcomes.push(Outcome::Hit(*hit));
        if zombie.health.drain(hit.part, hit.damage) {
            outcomes.push(Outcome::Severed { zombie: Box::new(*zombie), part: hit.part, along: hit.along });
        }
        if zombie.health.is_dead() && !was_dead {
            fatal.push(hit);
        }
        if zombie.still {
            continue;
        }
        // A ray pushes a zombie once, however many of its hitboxes it passes through.
        if !zombie.entering && (!weapon.pierces || hits[..order].iter().all(|earlier| earlier.zombie != hit.zombie)) {
            let push = *weapon.push * hit.damage / *weapon.damage / *data.kinds[zombie.kind].weight;
            zombie.push = (zombie.push + hit.along.xz() * push).clamp_length_max(HARDEST_PUSH);
        }
        if zombie.react(hit, data) {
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
    /// Answers a hit, and says whether its leg went from under it.
    fn react(&mut self, hit: &Hit, data: &Data) -> bool {
        self.frozen = *data.tuning.wounds.freeze;
        self.motion.strike(hit.part, self.locally(hit.along));
        let fell = self.health.crawls() && self.motion.now.clip != Clip::Rear;
        if self.threat().is_some() && (hit.part.limb() == Some(Limb::Arm) || fell) {
            (self.state, self.stagger) = (State::Walk, f32::MIN);
            self.stumble(data);
        }
        hit.part.limb() == Some(Limb::Leg) && (self.stumble(data) || self.health.is_dead())
    }

    /// Staggers, unless it is in mid-attack or has only just staggered.
    fn stumble(&mut self, data: &Data) -> bool {
        let steady =
            self.is_rooted() || matches!(self.state, State::Attack(_)) || self.stagger > -*data.kinds[self.kind].poise;
        if !steady {
            self.stagger = data.bodies[self.body].track(Clip::Stagger).seconds();
        }
        !steady
    }

    /// The velocity that shots have given it.
    pub fn push(&self) -> bevy_math::Vec2 {
        self.push
    }
}
