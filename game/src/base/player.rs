//! Who is playing, and with what.

pub use red_ink_sim::Hero;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Input {
    /// A gamepad too, since it has a finger's aim assist.
    Touch,
    #[default]
    Mouse,
    /// Two players, with whatever they hold.
    Pair,
}
