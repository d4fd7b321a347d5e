//! What the player keeps. docs/saves.md gives the format and the promises.

mod autosave;
mod backup;
mod board;
mod document;
mod keeper;
mod ledger;
pub(crate) mod news;
mod progress;
mod runs;
mod settings;
mod shelf;
mod storage;
mod vault;

use std::path::PathBuf;

pub(crate) use autosave::{Autosave, end_run};
pub use backup::{Backup, LARGEST_BACKUP};
use bevy::{ecs::system::SystemParam, prelude::*, window::ExitSystems};
pub use board::{Board, Edit, Entry, Input, NAME_LENGTH, TABLE_SIZE, Table, check_name};
pub use document::{Document, Restored, SaveError, Version, decode, encode};
pub(crate) use keeper::Scores;
pub(crate) use progress::Journal;
pub use progress::{Hero, Progress};
pub use runs::{Runs, Unfinished};
pub use settings::{Gore, Percent, Settings};
pub(crate) use shelf::Shelf;
pub use storage::{Folder, LARGEST_FILE, Storage, read_at_most};
pub use vault::{Opened, Repair, Vault};

use crate::{
    app::Frame,
    lifecycle::{came_back, went_away},
};

/// Saves that cannot wait for another frame, since there may not be one.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Leaving;

/// Reads the saves: at the start, and whenever another copy of the game or an import may have changed them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Reading;

/// A backup has been merged into the files.
#[derive(Message)]
pub(crate) struct Imported;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Imported>()
        .configure_sets(Update, Reading.before(Frame::Look).run_if(on_message::<Imported>.or_eager(came_back)))
        .configure_sets(Last, Leaving.after(ExitSystems).run_if(on_message::<AppExit>.or_eager(went_away)))
        .add_plugins((keeper::plugin, progress::plugin, autosave::plugin, settings::plugin, shelf::plugin));
}

/// How the disk is getting on with all that the player has earned.
#[derive(SystemParam)]
pub(crate) struct SaveStatus<'w> {
    scores: Res<'w, Scores>,
    journal: Res<'w, Journal>,
    autosave: Res<'w, Autosave>,
}

impl SaveStatus<'_> {
    /// Something has been neither saved nor refused.
    pub fn is_undecided(&self) -> bool {
        self.scores.is_undecided() || self.journal.is_undecided() || self.autosave.is_undecided()
    }

    pub fn is_failing(&self) -> bool {
        self.scores.is_failing() || self.journal.is_failing() || self.autosave.is_failing()
    }
}

/// The platform's own place for the game's data. Android has none that `directories` knows.
pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Red Ink").map(|folders| folders.data_dir().into())
}
