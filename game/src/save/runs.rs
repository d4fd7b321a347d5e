//! The unfinished runs, one for each mode. `runs.json` lists them, and each has its commands in a replay of its own.

use std::{io, sync::Arc};

use red_ink_sim::{
    Checkpoint, Mode,
    data::{Fault, from_json},
    player::RunStats,
    record::Replay,
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    Entry, SaveStore, ScoreBoard, Table,
    autosave::{Edited, Saved},
    replay_store::shelved_as,
};
use crate::base::{Document, Input, Restored, Version};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unfinished {
    /// Of its entry in the table, which going on with it keeps.
    pub id: Uuid,
    pub input: Input,
    #[serde(default, rename = "mod", skip_serializing_if = "Option::is_none")]
    pub mod_name: Option<String>,
    /// As far as it got.
    pub score: u64,
    pub figures: RunStats,
    /// What its stand or wave began with, for when its commands cannot be followed.
    pub checkpoint: Checkpoint,
    /// Of the rules that it is played under, so that what it has built still fits its yard.
    #[serde(default = "first_edition")]
    pub edition: u32,
    /// The code of the dare that it answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dare: Option<String>,
}

fn first_edition() -> u32 {
    1
}

impl Unfinished {
    pub fn mode(&self) -> Mode {
        self.checkpoint.setup.mode
    }

    /// Whether only one of the two can be kept.
    pub(super) fn rivals(&self, other: &Self) -> bool {
        self.id == other.id || (self.mode(), &self.mod_name) == (other.mode(), &other.mod_name)
    }

    /// What it puts in a table if it goes no farther.
    pub(super) fn entry(&self, board: &ScoreBoard) -> Entry {
        let table = Table::of(&self.checkpoint.setup, self.input, self.mod_name.as_deref());
        let name = board.entry(&self.id.to_string()).map_or(&board.last_name, |entry| &entry.name);
        Entry::new(self.id, table, name, self.score, self.figures).of_run(&self.checkpoint.setup, board)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Runs {
    version: Version<Self>,
    /// The one that was played last comes last.
    pub unfinished: Vec<Unfinished>,
}

impl Runs {
    pub(super) fn has_room_for(&self, run: &Unfinished) -> bool {
        !self.unfinished.iter().any(|kept| kept.rivals(run))
    }
}

impl Document for Runs {
    const NAME: &str = "runs";
    const VERSION: u32 = 3;

    /// Formats 1 and 2 have one run at most, as a checkpoint alone.
    fn migrate(_: u32, place: &str, bytes: &[u8]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct OneRun {
            version: Version<Runs>,
            unfinished: Option<Left>,
        }
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Left {
            id: Uuid,
            input: Input,
            checkpoint: Checkpoint,
        }
        let OneRun { version, unfinished } = from_json(place, bytes)?;
        let unfinished = unfinished.map(|Left { id, input, checkpoint }| Unfinished {
            id,
            input,
            mod_name: None,
            score: checkpoint.score,
            figures: checkpoint.figures,
            edition: first_edition(),
            dare: None,
            checkpoint,
        });
        Ok(Self { version, unfinished: unfinished.into_iter().collect() })
    }

    fn restore(&mut self, copy: &Self) -> Restored {
        let lost: Vec<_> = copy.unfinished.iter().filter(|run| self.has_room_for(run)).cloned().collect();
        self.unfinished.extend_from_slice(&lost);
        Restored { count: lost.len(), overruled: false }
    }
}

#[derive(Clone)]
pub(crate) enum RunEdit {
    /// In place of any other run of its mode.
    Keep(Arc<(Unfinished, Replay)>),
    Forget(Uuid),
}

impl RunEdit {
    fn id(&self) -> Uuid {
        match self {
            Self::Keep(kept) => kept.0.id,
            Self::Forget(id) => *id,
        }
    }
}

impl Edited for Runs {
    type Edit = RunEdit;

    fn edit(&mut self, edit: &RunEdit) {
        self.unfinished.retain(|run| run.id != edit.id());
        if let RunEdit::Keep(kept) = edit {
            self.unfinished.retain(|run| !run.rivals(&kept.0));
            self.unfinished.push(kept.0.clone());
        }
    }

    fn supersedes(edit: &RunEdit, earlier: &RunEdit) -> bool {
        matches!(edit, RunEdit::Keep(_)) && edit.id() == earlier.id()
    }

    /// The list goes first, so a file of commands that it does not name is never one that is still to be listed.
    fn save(store: &SaveStore, edits: &[RunEdit]) -> Saved<Self> {
        let mut dropped = Vec::new();
        let opened = store.update(|runs: &mut Self| {
            dropped.extend(runs.unfinished.iter().map(|run| run.id));
            edits.iter().for_each(|edit| runs.edit(edit));
        })?;
        let is_listed = |id: Uuid| opened.document.unfinished.iter().any(|run| run.id == id);
        for id in dropped.into_iter().filter(|&id| !is_listed(id)) {
            store.storage().remove(&file_of(id)).map_err(store.failed(&file_of(id)))?;
        }
        for edit in edits.iter().filter(|edit| is_listed(edit.id())) {
            if let RunEdit::Keep(kept) = edit {
                store.keep_commands(edit.id(), &kept.1).map_err(store.failed(&file_of(edit.id())))?;
            }
        }
        Ok(opened)
    }
}

fn file_of(id: Uuid) -> String {
    format!("run-{id}.json")
}

impl SaveStore {
    pub(super) fn keep_commands(&self, id: Uuid, replay: &Replay) -> io::Result<()> {
        let _lock = self.storage().lock()?;
        self.storage().replace(&file_of(id), &replay.to_json())
    }

    /// An unfinished run so far, if it can be read. One from format 2 has no file of its own, but its entry may have.
    pub(super) fn commands(&self, run: &Unfinished) -> Option<Replay> {
        let is_as_far = |it: &Replay| it.ticks == run.checkpoint.ticks && it.report.score == run.score;
        self.read_replay(&file_of(run.id)).ok().or_else(|| self.read_replay(&shelved_as(run.id)).ok().filter(is_as_far))
    }
}
