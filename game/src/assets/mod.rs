//! The game's files, built in or from a mod.

pub(crate) mod atlas;
pub(crate) mod built_in;
mod game_data;
pub mod i18n;
pub(crate) mod model;
pub mod mods;
mod store;
pub(crate) mod upload;
pub(crate) mod vorbis;

pub(crate) use game_data::GameData;
pub use i18n::Translations;
pub use store::{AssetSource, AssetStore, Delay};
