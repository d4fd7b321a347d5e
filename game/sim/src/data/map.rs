//! The shape of `assets/maps/`, which says where everything is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Amount, Positive, Size, Spot, Yaw};
use crate::body::Clip;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    pub walls: Vec<Block>,
    pub props: Vec<Block>,
    /// They stop bodies and blows, but are seen and shot through.
    #[serde(default)]
    pub rails: Vec<Block>,
    #[serde(default)]
    pub floors: Vec<Floor>,
    #[serde(default)]
    pub water: Vec<Patch>,
    #[serde(skip_serializing)]
    pub lamps: Vec<Lamp>,
    pub doors: BTreeMap<String, Door>,
}

/// A box that stands on the ground, however high the floor round it is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    pub at: Spot,
    pub size: Size,
    #[serde(default)]
    pub yaw: Yaw,
    pub height: Positive,
}

/// A rectangle of ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub at: Spot,
    pub size: Size,
    #[serde(default)]
    pub yaw: Yaw,
}

/// Raised ground, which slopes from one height at its back to another at its front.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    pub at: Spot,
    pub size: Size,
    #[serde(default)]
    pub yaw: Yaw,
    pub from: Amount,
    pub to: Amount,
}

/// A pool of light.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    pub at: Spot,
    pub radius: Positive,
}

/// Where zombies come in: a hidden place with `clear` metres of open ground ahead of it, or where an entrance ends.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub at: Spot,
    pub yaw: Yaw,
    pub clear: Amount,
    #[serde(default)]
    pub way: Way,
    /// Left out, it lets one through at a time.
    #[serde(default)]
    pub width: Option<Positive>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    #[default]
    Walk,
    /// As `Walk`, at a run.
    Dash,
    /// At a run, out of leaves that hide it.
    Hedge,
    /// It drops.
    Above,
    Ground,
    Window,
    Car,
}

impl Way {
    /// Whether it begins out of sight, and walks or runs in.
    pub fn is_on_foot(self) -> bool {
        matches!(self, Self::Walk | Self::Dash | Self::Hedge)
    }

    pub fn clip(self) -> Option<Clip> {
        match self {
            Self::Walk | Self::Dash | Self::Hedge | Self::Above => None,
            Self::Ground => Some(Clip::EnterGround),
            Self::Window => Some(Clip::EnterWindow),
            Self::Car => Some(Clip::EnterCar),
        }
    }
}
