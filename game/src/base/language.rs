//! The languages that the game speaks.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    #[default]
    En,
    Es,
}

impl Language {
    /// The first of the system's own languages that the game has.
    pub fn of_the_system() -> Self {
        let language = |locale: String| locale.split('-').next()?.parse().ok();
        sys_locale::get_locales().find_map(language).unwrap_or_default()
    }
}
