//! What the player keeps. docs/saves.md gives the format and the promises.

mod board;
mod keeper;
mod storage;
mod vault;

use std::path::PathBuf;

pub use board::{Board, Edit, Entry, Input, NAME_LENGTH, TABLE_SIZE, Table, check_name};
pub(crate) use keeper::{Scores, plugin};
pub use storage::{Folder, LARGEST_FILE, Storage, read_at_most};
pub use vault::{Document, Opened, Restored, SaveError, Vault, decode, encode};

/// The platform's own place for the game's data. Android has none that `directories` knows.
pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Red Ink").map(|folders| folders.data_dir().into())
}
