//! The game's data as it is now. A run has its own, which for an old replay is an earlier edition.

use std::sync::Arc;

use bevy::prelude::*;
use red_ink_sim::data::Data;

/// What the menus offer, and what every new run is made from.
#[derive(Resource, Deref)]
pub(crate) struct GameData(pub Arc<Data>);
