//! The things that a level places: what sets each off, and what it then does.

use bevy_math::{Vec2, Vec3, Vec3Swizzles};

use super::Force;
use crate::{
    Outcome, PlayerId, Sim, TICK,
    data::{Data, Does, Id, Level, Placing, Thing},
    nav::Ground,
    zombie::Zombie,
};

const GRAVITY: f32 = 14.0;
/// Seconds from being reached by a blast or a flame to going off, so that a chain is seen to run.
const FUSE: f32 = 0.3;
/// Metres from which the player kicks a door in.
const KICKED_FROM: f32 = 1.4;
const KINDLING: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    Whole,
    /// Seconds until it goes off.
    Primed(f32),
    /// At so many metres a second.
    Falling(f32),
    /// It has done what it does.
    Spent,
}

#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub is: Id<Thing>,
    /// The middle of its base.
    pub at: Vec3,
    pub facing: Vec2,
    pub condition: Condition,
    /// Its stand, and its place in that stand's list.
    listed: (usize, usize),
}

impl Placed {
    pub(crate) fn all(level: &Level, ground: &Ground, data: &Data) -> Vec<Self> {
        let stands = level.stands.iter().enumerate();
        let placings =
            stands.flat_map(|(stand, it)| (0..).zip(&it.things).map(move |(index, it)| ((stand, index), it)));
        let placed = placings.filter_map(|(listed, placing)| {
            Some(Self {
                is: data.things.find(&placing.is).ok()?,
                at: ground.floors.on(*placing.at) + Vec3::Y * *placing.up,
                facing: placing.yaw.facing(),
                condition: Condition::Whole,
                listed,
            })
        });
        placed.collect()
    }

    pub fn centre(&self, data: &Data) -> Vec3 {
        self.at + Vec3::Y * *data.things[self.is].height / 2.0
    }
}

impl Sim {
    /// Whether a thing is whole, and any wave that it waits for has begun.
    pub fn is_armed(&self, thing: &Placed) -> bool {
        let due = |wave: u32| (self.rail.stand, self.waves.begun) >= (thing.listed.0, wave as usize);
        thing.condition == Condition::Whole && self.placing(thing).wave.is_none_or(|wave| due(wave.get()))
    }

    /// What the level says of a thing.
    pub fn placing(&self, thing: &Placed) -> &Placing {
        &self.level().stands[thing.listed.0].things[thing.listed.1]
    }

    pub(crate) fn shoot_thing(&mut self, player: PlayerId, index: usize) {
        let placed = self.hazards.things[index];
        if placed.condition != Condition::Whole {
            return;
        }
        self.set_thing_off(index);
        let (does, player) = (self.data.things[placed.is].does, &mut self.players[player]);
        match does {
            Does::Heal { hearts } => player.heal(*hearts, &self.data),
            Does::Load { kills } => player.arsenal.loot(*kills, &mut self.outcomes),
            _ => {}
        }
        self.outcomes.extend(does.is_pickup().then_some(Outcome::Collected(placed)));
    }

    /// Lights whatever can be lit within reach of a point.
    pub(super) fn kindle(&mut self, at: Vec3, reach: f32) {
        for index in 0..self.hazards.things.len() {
            let (placed, thing) = (&self.hazards.things[index], &self.data.things[self.hazards.things[index].is]);
            let fuse = match thing.does {
                Does::Explode { .. } | Does::Spill { .. } => FUSE,
                Does::Burn { .. } => KINDLING,
                _ => continue,
            };
            if placed.at.distance(at) < reach + thing.size.min_element() / 2.0 && self.is_armed(placed) {
                self.hazards.things[index].condition = Condition::Primed(fuse);
            }
        }
    }

    pub(crate) fn tick_things(&mut self) {
        for index in 0..self.hazards.things.len() {
            let placed = &mut self.hazards.things[index];
            match placed.condition {
                Condition::Primed(..=0.0) => self.set_thing_off(index),
                Condition::Primed(seconds) => placed.condition = Condition::Primed(seconds - TICK),
                Condition::Falling(speed) => {
                    let floor = self.navigation.ground.floors.height(placed.at.xz());
                    placed.at.y = (placed.at.y - speed * TICK).max(floor);
                    placed.condition = Condition::Falling(speed + GRAVITY * TICK);
                    if let (true, Does::Fall { radius, damage }) =
                        (placed.at.y == floor, self.data.things[placed.is].does)
                    {
                        placed.condition = Condition::Spent;
                        let at = placed.at;
                        self.blast(at, *radius, *damage, Force::Weight);
                    }
                }
                Condition::Whole if matches!(self.data.things[placed.is].does, Does::Open) => {
                    let (at, eye) = (placed.at, self.rail.eye);
                    let barges = |zombie: &Zombie| zombie.at.distance(at.xz()) < zombie.reach_through();
                    if eye.at.distance(at.xz()) < KICKED_FROM || self.zombies.iter().any(barges) {
                        self.set_thing_off(index);
                    }
                }
                Condition::Whole | Condition::Spent => {}
            }
        }
    }

    fn set_thing_off(&mut self, index: usize) {
        let placed = self.hazards.things[index];
        self.hazards.things[index].condition = Condition::Spent;
        match self.data.things[placed.is].does {
            Does::Explode { radius, damage, fire } => {
                self.blast(placed.at, *radius, *damage, Force::Fire);
                self.light(placed.at.xz(), fire, None);
            }
            Does::Fall { .. } => self.hazards.things[index].condition = Condition::Falling(0.0),
            Does::Spill { fire } | Does::Burn { fire } => self.light(placed.at.xz(), fire, None),
            Does::Open => self.outcomes.push(Outcome::Opened(placed)),
            Does::Heal { .. } | Does::Load { .. } | Does::Tell => {}
        }
    }
}
