//! Everything that is chosen before a run begins.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    #[default]
    Story,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub level: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// The weapons carried beside the sidearm.
    pub loadout: Vec<String>,
    /// Turns the run into a stress scene: this many zombies at the first stand, and no death.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub horde: Option<u32>,
    /// Begins the run at this stand, and not the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand: Option<String>,
    /// The stand at which the player last died, where the revenant waits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revenant: Option<String>,
}

impl Setup {
    /// The weapon that is always carried.
    pub const SIDEARM: &str = "pistol";
    /// The kind that the player comes back as.
    pub const REVENANT: &str = "revenant";
    /// How many more are carried beside it.
    pub const PICKS: usize = 2;
    pub const LARGEST_HORDE: u32 = 20_000;
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            level: "city".into(),
            mode: Mode::default(),
            difficulty: Difficulty::default(),
            seed: 1,
            loadout: vec!["shotgun".into(), "railgun".into()],
            horde: None,
            stand: None,
            revenant: None,
        }
    }
}
