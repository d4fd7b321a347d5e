//! How a level is staged: where the camera stands for each wave, and how the fight is kept close to it.

use serde::{Deserialize, Serialize};

use super::{Pitch, Positive, Spot, Yaw, Zoom};

/// A level that has one is directed: its camera moves from view to view, and zombies come in beside it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staging {
    /// With fewer than this many near, the director sends in an extra.
    pub fewest: u8,
    /// How many may be near before the rest wait: for a player who is struggling, and for one who is not.
    pub most: (u8, u8),
    /// The least seconds between extras.
    pub every: Positive,
    /// Seconds for which a view is held before the next.
    pub hold: Positive,
    /// Multiplies the mercy after a wound that leaves a player frail, unless they are fighting a boss.
    pub reprieve: Option<Positive>,
}

/// One framing. What it leaves out is as its stand has it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct View {
    pub at: Option<Spot>,
    pub yaw: Option<Yaw>,
    pub pitch: Option<Pitch>,
    pub zoom: Option<Zoom>,
    /// It is reached by a cut, and not by a move.
    pub cut: bool,
    pub hold: Option<Positive>,
}

/// The side of the view on which zombies come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flank {
    Left,
    Right,
    /// In pairs, one on each side.
    Both,
    /// The seed picks one side.
    Either,
}

/// A way in that needs no door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ambush {
    /// At a run, from behind cover or from outside the picture.
    Side,
    Ground,
    Above,
}
