//! The shapes of the files in `assets/rules/`. Metres, seconds and degrees.

use std::num::NonZeroU32;

use serde::Deserialize;

use super::{Amount, Positive};
use crate::Difficulty;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    /// Models in `models/cast/`, of which each zombie takes one.
    pub bodies: Vec<String>,
    pub pools: Pools,
    pub speed: Positive,
    /// Outlives an arm or a leg.
    #[serde(default)]
    pub tough: bool,
    /// The room that it takes in a crowd.
    pub radius: Positive,
    /// How far its claws reach ahead of its feet, so how far short of the ring a lunge stops.
    pub depth: Positive,
    /// Divides every push.
    pub weight: Positive,
    /// How fast it plays an attack's clip.
    pub tempo: Positive,
    /// Seconds after one stagger before it can be staggered again.
    pub poise: Amount,
    /// The sound that it makes as it walks.
    pub voice: String,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pools {
    pub main: Positive,
    pub head: Positive,
    pub arm: Positive,
    pub leg: Positive,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// What the weapon select says of it.
    pub blurb: String,
    /// For each pellet.
    pub damage: Positive,
    pub pellets: NonZeroU32,
    /// Shots a second.
    pub rate: Positive,
    /// Keeps firing while held.
    #[serde(default)]
    pub automatic: bool,
    /// Goes through props and zombies.
    #[serde(default)]
    pub pierces: bool,
    pub magazine: NonZeroU32,
    pub reload: Positive,
    /// Left out for a weapon that never runs dry.
    #[serde(default)]
    pub ammo: Option<Ammo>,
    /// Half the cone of every pellet but the first.
    #[serde(default)]
    pub spread: Amount,
    /// Half the cone that a second of unbroken fire opens.
    #[serde(default)]
    pub bloom: Amount,
    /// The speed that one pellet gives a zombie of weight 1.
    pub push: Amount,
    /// How hard it throws the hand and the camera, from 0 to 1.
    pub kick: Amount,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ammo {
    pub start: u32,
    pub most: u32,
    pub per_kill: Amount,
}

/// How one of the bots plays.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub style: Style,
    pub reaction: Amount,
    /// The standard deviation of a tap on each axis, in millimetres.
    pub scatter: Amount,
    /// Taps a second.
    pub taps: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Style {
    /// Taps anywhere.
    Random,
    /// Torsos, nearest first, with the pistol.
    Nearest,
    /// Threats first, some heads, and a big gun when pressed.
    Threats,
    /// Keeps a streak, and looks for line-ups.
    Streaks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub hearts: Positive,
    /// Seconds to take up another gun.
    pub draw: Amount,
    /// Millimetres of glass round a finger in which a near miss still hits.
    pub assist: Amount,
    /// How long an attacker must have been seen before its blow may land.
    pub warning: Amount,
    pub blows: Blows,
    pub wounds: Wounds,
    pub steering: Steering,
    pub points: Points,
    pub easy: Pressure,
    pub normal: Pressure,
    pub hard: Pressure,
}

impl Tuning {
    pub fn pressure(&self, difficulty: Difficulty) -> &Pressure {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Normal => &self.normal,
            Difficulty::Hard => &self.hard,
        }
    }
}

/// Hearts that each attack costs.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blows {
    pub swing: Amount,
    pub one_armed: Amount,
    pub bite: Amount,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wounds {
    /// Seconds for which a hit stops its victim dead.
    pub freeze: Amount,
    /// How far behind a staggered zombie others trip.
    pub trip: Amount,
    /// Multiplies the ammo from a kill by the arm.
    pub arm_ammo: Amount,
    pub crawl_speed: Positive,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Steering {
    /// Degrees a second.
    pub turn: Positive,
    /// Degrees a second by which whiskers bend the route.
    pub bend: Positive,
    /// Seconds of backing off after a bump.
    pub back_off: Positive,
    /// How far from the ring those without a permit wait.
    pub wait_at: Positive,
    /// How far from the eye they begin to fan out.
    pub fan_from: Positive,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub hit: u32,
    pub kill: u32,
    pub head_kill: u32,
    /// Times the square of the kills of one piercing shot.
    pub line_up: u32,
    pub longest_line_up: u32,
}

/// What a difficulty changes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pressure {
    /// How many may attack at once.
    pub permits: NonZeroU32,
    /// Multiplies each spawner's count and rate.
    pub crowd: Positive,
    /// Multiplies each kind's tempo.
    pub tempo: Positive,
    /// Seconds after a wound in which no new attack begins.
    pub mercy: Amount,
}
