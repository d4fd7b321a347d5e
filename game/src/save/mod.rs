//! What the player keeps. docs/saves.md gives the format and the promises.

mod autosave;
mod backup;
mod board;
pub(crate) mod news;
mod progress;
mod replay_store;
mod runs;
mod safehouse;
mod scores;
mod settings;
mod stars;
mod store;
mod unfinished_runs;

pub use backup::Backup;
use bevy::{ecs::system::SystemParam, prelude::*, window::ExitSystems};
pub use board::{Edit, Entry, NAME_LENGTH, ScoreBoard, TABLE_SIZE, Table, check_name};
pub(crate) use progress::Journal;
pub use progress::Progress;
pub(crate) use replay_store::ReplayStore;
pub use runs::{Runs, Unfinished};
pub use safehouse::Books;
pub(crate) use safehouse::{OpenBooks, Safehouse};
pub(crate) use scores::Scores;
pub(crate) use stars::Goal;
pub use store::{Opened, Repair, SaveStore};
pub(crate) use unfinished_runs::{UnfinishedRuns, end_run};

use crate::{
    base::{Frame, Screen},
    platform::{Platform, came_back, went_away},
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
        .add_systems(Update, keep_saves.run_if(state_changed::<Screen>).after(Reading))
        .add_plugins((
            scores::plugin,
            progress::plugin,
            stars::plugin,
            safehouse::plugin,
            unfinished_runs::plugin,
            settings::plugin,
            replay_store::plugin,
        ));
}

/// Firefox puts this to the player, so it waits for a score to keep and a screen with nothing to cover.
fn keep_saves(platform: If<NonSend<Platform>>, screen: Res<State<Screen>>, scores: Res<Scores>) {
    if matches!(**screen, Screen::Title | Screen::Scores | Screen::Results) && !scores.board().entries().is_empty() {
        platform.keep_saves();
    }
}

/// How the disk is getting on with all that the player has earned.
#[derive(SystemParam)]
pub(crate) struct SaveStatus<'w> {
    scores: Res<'w, Scores>,
    journal: Res<'w, Journal>,
    books: Res<'w, OpenBooks>,
    unfinished_runs: Res<'w, UnfinishedRuns>,
}

impl SaveStatus<'_> {
    /// Something has been neither saved nor refused.
    pub fn is_undecided(&self) -> bool {
        self.scores.is_undecided()
            || self.journal.is_undecided()
            || self.books.is_undecided()
            || self.unfinished_runs.is_undecided()
    }

    pub fn is_failing(&self) -> bool {
        self.scores.is_failing()
            || self.journal.is_failing()
            || self.books.is_failing()
            || self.unfinished_runs.is_failing()
    }
}
