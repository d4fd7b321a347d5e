//! The shape of `rules/kinds.ron`: the zombies, and the bosses among them.

use std::num::NonZeroU32;

use serde::{Deserialize, Deserializer, Serialize, de::IntoDeserializer};

use super::{Amount, Positive, Share};
use crate::body::{Clip, Part};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    /// Models in `models/cast/` or `models/bosses/`, of which each zombie takes one.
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
    #[serde(skip_serializing)]
    pub voice: String,
    /// Kills' worth of ammo that it holds beyond its own.
    #[serde(default)]
    pub loot: Amount,
    /// Once it has been met, the director may send one in place of a common zombie.
    #[serde(default)]
    pub wild: bool,
    #[serde(default)]
    pub armour: Option<Armour>,
    #[serde(default)]
    pub trick: Option<Trick>,
    #[serde(default)]
    pub boss: Option<Boss>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pools {
    pub main: Positive,
    pub head: Positive,
    pub arm: Positive,
    pub leg: Positive,
}

/// A plate on each part.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    /// The share of a bullet's damage that gets through.
    pub lets_through: Share,
    /// The damage that takes one off. A boss's open and close by themselves.
    pub plate: Positive,
}

/// What it does beside swinging.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Trick {
    /// In place of a swing, and on death. Only the first hurts its target.
    Bursts { radius: Positive, damage: Amount, hearts: Amount },
    /// It stops this far off, and rests between throws.
    Throws { from: Positive, rest: Amount, missile: Missile },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missile {
    pub is: Shape,
    /// In the air.
    pub seconds: Positive,
    pub hearts: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Gob,
    Syringe,
    Tyre,
    Raven,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    #[serde(skip_serializing)]
    pub title: String,
    /// No one hit does it more harm than this.
    pub hardest_hit: Positive,
    /// Its weak points while it reels from a cancelled move.
    #[serde(deserialize_with = "parts")]
    pub dazed: Vec<Part>,
    /// Each lasts for an equal share of the main pool.
    pub phases: Vec<Phase>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    #[serde(skip_serializing)]
    pub caption: String,
    #[serde(deserialize_with = "clip")]
    pub gait: Clip,
    pub speed: Positive,
    /// Seconds for which it prowls between moves.
    pub rest: Amount,
    /// Taken in turn, from one that the seed picks.
    pub moves: Vec<Move>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub does: Feat,
    /// Metres from the eye at which it begins.
    pub from: Positive,
    /// Open from then until its blow.
    #[serde(deserialize_with = "parts")]
    pub weak: Vec<Part>,
    /// The damage to them that cancels it.
    pub gauge: Positive,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Feat {
    /// Charges, weaving by so many metres a second, and strikes.
    Lunge {
        #[serde(deserialize_with = "clip")]
        clip: Clip,
        speed: Positive,
        #[serde(default)]
        weave: Amount,
        hearts: Amount,
    },
    Throw {
        missile: Missile,
        count: NonZeroU32,
    },
    /// Starts the stand's reinforcements.
    Call,
}

impl Feat {
    pub fn clip(self) -> Clip {
        match self {
            Self::Lunge { clip, .. } => clip,
            Self::Throw { .. } => Clip::Spit,
            Self::Call => Clip::Roar,
        }
    }
}

// These are quoted, since a bare name in RON cannot have a hyphen.

fn clip<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Clip, D::Error> {
    Clip::deserialize(String::deserialize(deserializer)?.into_deserializer())
}

fn parts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Part>, D::Error> {
    Vec::deserialize(Vec::<String>::deserialize(deserializer)?.into_deserializer())
}
