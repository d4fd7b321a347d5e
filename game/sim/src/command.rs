//! What a finger, a mouse, a bot or a replay may ask of the simulation.

use bevy_math::{Dir3, Vec3, ops};
use serde::{Deserialize, Serialize};

use crate::{PlayerId, modes::siege::Order};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// A finger came down.
    Fire(Aim),
    /// A finger is still down, which only an automatic weapon answers.
    Hold(Aim),
    Reload,
    /// Takes up the gun in this slot of the strip.
    Select(u8),
    /// Uses the hero's power, if it is charged.
    Power,
    Order(Order),
    /// Whether the camera cuts from view to view, for comfort. It is a command because the view decides what is fair.
    Cuts(bool),
}

impl Command {
    pub fn by(self, player: PlayerId) -> PlayerCommand {
        PlayerCommand { player, command: self }
    }
}

/// A command, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerCommand {
    pub player: PlayerId,
    pub command: Command,
}

/// A ray from the eye and the angle of aim assist round it, in whole steps so that it replays exactly.
/// It is written as a list, which halves a replay, and is read either as that or by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, into = "(i32, i32, u16)")]
pub struct Aim {
    yaw: i32,
    pitch: i32,
    assist: u16,
}

impl From<Aim> for (i32, i32, u16) {
    fn from(Aim { yaw, pitch, assist }: Aim) -> Self {
        (yaw, pitch, assist)
    }
}

/// Radians in a step: a millimetre at the railgun's full range.
const STEP: f32 = 1e-5;

impl Aim {
    pub fn new(direction: Dir3, assist_radians: f32) -> Self {
        let steps = |radians: f32| (radians / STEP).round();
        Self {
            yaw: steps(ops::atan2(direction.x, direction.z)) as i32,
            pitch: steps(ops::asin(direction.y.clamp(-1.0, 1.0))) as i32,
            assist: steps(assist_radians) as u16,
        }
    }

    pub fn direction(self) -> Dir3 {
        let (sin_yaw, cos_yaw) = ops::sin_cos(self.yaw as f32 * STEP);
        let (sin_pitch, cos_pitch) = ops::sin_cos(self.pitch as f32 * STEP);
        Dir3::new_unchecked(Vec3::new(sin_yaw * cos_pitch, sin_pitch, cos_yaw * cos_pitch))
    }

    pub fn assist(self) -> f32 {
        f32::from(self.assist) * STEP
    }
}
