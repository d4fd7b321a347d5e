//! The shape of `rules/pair.ron`: what changes when two play. Metres and seconds.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{Amount, Growth, Positive, Share};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pair {
    /// The second player raises the dead's figures as a pick does.
    pub story: Growth,
    pub last_stand: Growth,
    /// How many more may attack at once.
    pub permits: u8,
    /// The share of any damage that a boss takes.
    pub bosses_take: Share,
    pub rally: Rally,
    pub together: Together,
}

/// One who is down is back, with so many hearts, once so many of the other's shots have hit.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rally {
    pub hits: NonZeroU8,
    pub hearts: Positive,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Together {
    /// The time within which each must hit one of a heavy zombie's arms.
    pub arms: Amount,
    /// The time after a hit on a leg, and the distance from it, within which a line counts as tripped.
    pub trip: Amount,
    pub reach: Amount,
    /// For each of them.
    pub points: u32,
}
