//! The replays of each table's top ten, one file each. They are a luxury: one is saved only after its score is, takes
//! only so much room, and is simply gone if anything goes wrong.

use std::{collections::HashSet, io};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
};
use red_ink_sim::{
    data::{Data, Fault},
    replay::{Replay, Unplayable},
};
use uuid::Uuid;

use super::{Board, Entry, Leaving, SaveError, Scores, Vault, ledger::Saving};
use crate::app::{Frame, Launch};

/// The ranks that keep their replays.
const KEPT_RANKS: usize = 10;

/// An id that was edited by hand could name any file, so it has none.
fn file_of(entry: &Entry) -> Option<String> {
    Uuid::parse_str(&entry.id).ok().map(|id| format!("replay-{id}.json"))
}

impl Vault {
    /// Saves a replay, if one is given, and removes each that has lost its rank. When there is not room for them all,
    /// the lowest ranks go first, and of one rank the oldest. Gives the names of those that are left.
    pub fn shelve(&self, new: Option<(Entry, Replay)>) -> Result<HashSet<String>, SaveError> {
        let (board, storage) = (self.open::<Board>()?.document, self.storage());
        let new = new.and_then(|(entry, replay)| Some((file_of(&entry)?, serde_json::to_vec(&replay).ok()?)));
        let tidy = || -> io::Result<HashSet<String>> {
            let mut there = storage.list()?;
            there.retain(|(name, _)| name.starts_with("replay-") && name.ends_with(".json"));
            if there.is_empty() && new.is_none() {
                return Ok(HashSet::new());
            }
            let sizes = new.iter().map(|(name, bytes)| (name.clone(), bytes.len() as u64)).chain(there.iter().cloned());
            let tables = board.tables().into_iter().map(|table| board.ranked(table));
            let mut ranked: Vec<(usize, &Entry)> =
                tables.flat_map(|it| it.into_iter().take(KEPT_RANKS).enumerate()).collect();
            ranked.sort_by_key(|&(rank, entry)| (rank, std::cmp::Reverse(&entry.date)));
            let mut room = storage.room_for_replays();
            let mut fits = |name: &String| {
                let left = sizes.clone().find(|it| it.0 == *name).and_then(|(_, size)| room.checked_sub(size));
                left.inspect(|&left| room = left).is_some()
            };
            let kept: HashSet<String> =
                ranked.iter().filter_map(|(_, entry)| file_of(entry)).filter(&mut fits).collect();
            let _lock = storage.lock()?;
            there.iter().filter(|(name, _)| !kept.contains(name)).try_for_each(|(name, _)| storage.remove(name))?;
            new.iter()
                .filter(|(name, _)| kept.contains(name))
                .try_for_each(|(name, bytes)| storage.replace(name, bytes))?;
            Ok(kept)
        };
        tidy().map_err(|error| SaveError::Disk { place: storage.place("replays"), error })
    }

    /// An entry's replay, under the name that the entry has now.
    pub(crate) fn replay(&self, entry: &Entry, data: &Data) -> Result<Replay, Unplayable> {
        let name = file_of(entry).unwrap_or_default();
        let (place, read) = (self.storage().place(&name), self.storage().read(&name));
        let bytes =
            read.and_then(|it| it.ok_or(io::ErrorKind::NotFound.into())).map_err(|it| Fault::new(&place, it))?;
        let mut replay = Replay::read(&place, &bytes, data)?;
        replay.name = Some(entry.name.clone());
        let is_its_own = replay.report.score == entry.score;
        is_its_own.then_some(replay).ok_or_else(|| Fault::new(place, "it does not end on that score").into())
    }
}

#[derive(Resource, Default)]
pub(crate) struct Shelf {
    /// The names of the files that there are.
    kept: HashSet<String>,
    /// The board that they were last put in order for.
    tidied_for: Option<Board>,
    tidying: Option<Task<Result<HashSet<String>, SaveError>>>,
}

impl Shelf {
    pub fn has(&self, entry: &Entry) -> bool {
        file_of(entry).is_some_and(|name| self.kept.contains(&name))
    }

    /// The work that is due, if the board has changed and is safely on the disk.
    fn chore(
        &mut self,
        scores: &Scores,
        vault: Option<&Vault>,
    ) -> Option<impl FnOnce() -> Result<HashSet<String>, SaveError> + use<>> {
        let is_due = scores.is_saved() && self.tidied_for.as_ref() != Some(scores.board());
        let (vault, new) = (vault.filter(|_| is_due)?.clone(), scores.latest_replay());
        self.tidied_for = Some(scores.board().clone());
        Some(move || vault.shelve(new))
    }

    fn settle(&mut self, tidied: Result<HashSet<String>, SaveError>) {
        match tidied {
            Ok(kept) => self.kept = kept,
            Err(error) => warn!("the replays could not be kept: {error}"),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(Update, tidy.after(Frame::React))
        .add_systems(Last, tidy_at_once.in_set(Leaving).after(Saving));
}

fn tidy(launch: Res<Launch>, scores: Res<Scores>, mut shelf: ResMut<Shelf>) {
    if let Some(task) = &mut shelf.tidying {
        let Some(tidied) = check_ready(task) else { return };
        shelf.tidying = None;
        shelf.settle(tidied);
    }
    shelf.tidying = shelf.chore(&scores, launch.vault.as_ref()).map(|chore| IoTaskPool::get().spawn(async { chore() }));
}

fn tidy_at_once(launch: Res<Launch>, scores: Res<Scores>, mut shelf: ResMut<Shelf>) {
    // In a browser a task cannot be waited for.
    if let Some(task) = shelf.tidying.take_if(|_| !cfg!(target_arch = "wasm32")) {
        shelf.settle(block_on(task));
    }
    if let Some(chore) = shelf.chore(&scores, launch.vault.as_ref()) {
        shelf.settle(chore());
    }
}
