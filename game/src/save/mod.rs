//! What the player keeps. docs/saves.md gives the format and the promises.

mod board;
mod keeper;
mod ledger;
mod progress;
mod settings;
mod shelf;
mod storage;
mod unfinished;
mod vault;

use std::path::PathBuf;

use bevy::{prelude::*, window::ExitSystems};
pub use board::{Board, Edit, Entry, Input, NAME_LENGTH, TABLE_SIZE, Table, check_name};
pub(crate) use keeper::Scores;
pub(crate) use progress::Journal;
pub use progress::{Hero, Progress};
pub use settings::{Gore, Percent, Settings};
pub(crate) use shelf::Shelf;
pub use storage::{Folder, LARGEST_FILE, Storage, read_at_most};
pub use unfinished::{Runs, Unfinished};
pub use vault::{Document, Opened, Restored, SaveError, Vault, decode, encode};

use crate::lifecycle::went_away;

/// Saves that cannot wait for another frame, since there may not be one.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Leaving;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Last, Leaving.after(ExitSystems).run_if(on_message::<AppExit>.or_eager(went_away)))
        .add_plugins((keeper::plugin, progress::plugin, unfinished::plugin, settings::plugin, shelf::plugin));
}

/// The platform's own place for the game's data. Android has none that `directories` knows.
pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Red Ink").map(|folders| folders.data_dir().into())
}
