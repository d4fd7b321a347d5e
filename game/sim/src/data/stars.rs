//! What a stand's stars ask for.

use serde::Deserialize;
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// Something that is counted through a stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumCount, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Deed {
    /// Kills by the head, and limbs that came off.
    Heads,
    Arms,
    Legs,
    /// The longest line-up, and the highest multiplier.
    LineUp,
    Multiplier,
    /// In percent.
    Accuracy,
    /// The most who died at once of a blast or a falling load.
    Blast,
    Burned,
    Plates,
    Parries,
    Cancels,
    PerfectReloads,
    QuickChanges,
    /// These three must be kept down: blows taken, blows that the survivor took, and seconds at the stand.
    Wounds,
    SurvivorWounds,
    Seconds,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Star(pub Deed, pub u32);

impl Star {
    pub const A_STAND: usize = 3;

    pub fn is_met_by(self, count: u32) -> bool {
        if matches!(self.0, Deed::Wounds | Deed::SurvivorWounds | Deed::Seconds) {
            count <= self.1
        } else {
            count >= self.1
        }
    }
}
