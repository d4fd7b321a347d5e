//! The machine that the game runs on.

mod device;
mod display;
mod lifecycle;
mod pacing;
mod sharing;
mod storage;

use bevy::prelude::*;
pub use device::{Buzz, Delivery, Device, Platform};
pub use display::DisplayMetrics;
pub(crate) use lifecycle::{Halted, Presence, came_back, went_away};
pub(crate) use pacing::{DynamicResolution, FramePacing, Strained};
pub(crate) use sharing::Sharing;
pub use storage::{Folder, LARGEST_BACKUP, Storage, data_folder, read_at_most};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((display::plugin, lifecycle::plugin, device::plugin, pacing::plugin, sharing::plugin));
}
