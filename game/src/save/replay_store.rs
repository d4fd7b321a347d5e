//! The replays of each table's top ten, one file each. One is saved only after its score is, and they take only so
//! much room.

use std::{
    collections::{HashMap, HashSet},
    io,
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
};
use red_ink_sim::{
    data::Fault,
    record::{Replay, Unplayable},
};
use uuid::Uuid;

use super::{Entry, Leaving, Reading, SaveStore, ScoreBoard, Scores, autosave::Saving};
use crate::base::{Frame, SaveError};

/// The ranks that keep their replays.
const KEPT_RANKS: usize = 10;

/// An id that was edited by hand could name any file, so it has none.
fn file_of(entry: &Entry) -> Option<String> {
    Uuid::parse_str(&entry.id).ok().map(shelved_as)
}

pub(super) fn shelved_as(id: Uuid) -> String {
    format!("replay-{id}.json")
}

/// The entries that may have replays, in the order in which they are given room.
pub(super) fn deserving(board: &ScoreBoard) -> Vec<&Entry> {
    let tables = board.tables().into_iter().map(|table| board.ranked(table));
    let mut ranked: Vec<(usize, &Entry)> = tables.flat_map(|it| it.into_iter().take(KEPT_RANKS).enumerate()).collect();
    ranked.sort_by_key(|&(rank, entry)| (rank, std::cmp::Reverse(&entry.date)));
    ranked.into_iter().map(|(_, entry)| entry).collect()
}

impl SaveStore {
    /// Saves replays, each with its entry's id and under its name, and removes those that have lost their rank. When
    /// there is not room for them all, the lowest ranks go first, and of one rank the oldest. Gives the names of the
    /// files that are left.
    pub fn shelve(&self, new: Vec<(String, Replay)>) -> Result<HashSet<String>, SaveError> {
        let (board, storage) = (self.open::<ScoreBoard>()?.document, self.storage());
        let signed = |(id, mut replay): (String, Replay)| {
            let entry = board.entry(&id).filter(|entry| entry.score == replay.report.score)?;
            replay.name = Some(entry.name.clone());
            Some((file_of(entry)?, replay.to_json()))
        };
        let new: Vec<(String, Vec<u8>)> = new.into_iter().filter_map(signed).collect();
        let tidy = || -> io::Result<HashSet<String>> {
            let mut there = storage.list()?;
            there.retain(|(name, _)| name.starts_with("replay-") && name.ends_with(".json"));
            if there.is_empty() && new.is_empty() {
                return Ok(HashSet::new());
            }
            let sizes = new.iter().map(|(name, bytes)| (name.clone(), bytes.len() as u64));
            let sizes: HashMap<String, u64> = there.iter().cloned().chain(sizes).collect();
            let mut room = storage.room_for_replays();
            let mut fits = |name: &String| {
                sizes.get(name).and_then(|&size| room.checked_sub(size)).inspect(|&left| room = left).is_some()
            };
            let kept: HashSet<String> = deserving(&board).into_iter().filter_map(file_of).filter(&mut fits).collect();
            let _lock = storage.lock()?;
            there.iter().filter(|(name, _)| !kept.contains(name)).try_for_each(|(name, _)| storage.remove(name))?;
            new.iter()
                .filter(|(name, _)| kept.contains(name))
                .try_for_each(|(name, bytes)| storage.replace(name, bytes))?;
            Ok(kept)
        };
        tidy().map_err(self.failed("replays"))
    }

    pub(super) fn read_replay(&self, name: &str) -> Result<Replay, Unplayable> {
        let (place, read) = (self.storage().place(name), self.storage().read(name));
        let bytes =
            read.and_then(|it| it.ok_or(io::ErrorKind::NotFound.into())).map_err(|it| Fault::new(&place, it))?;
        Replay::read(&place, &bytes)
    }

    /// An entry's replay, under the name that the entry has now.
    pub(crate) fn replay(&self, entry: &Entry) -> Result<Replay, Unplayable> {
        let name = file_of(entry).unwrap_or_default();
        let mut replay = self.read_replay(&name)?;
        replay.name = Some(entry.name.clone());
        let is_its_own = replay.report.score == entry.score;
        let fault = || Fault::new(self.storage().place(&name), "it does not end on that score").into();
        is_its_own.then_some(replay).ok_or_else(fault)
    }
}

#[derive(Resource, Default)]
pub(crate) struct ReplayStore {
    /// The names of the files that there are.
    kept: HashSet<String>,
    /// The board that they were last put in order for.
    tidied_for: Option<ScoreBoard>,
    tidying: Option<Task<Result<HashSet<String>, SaveError>>>,
}

impl ReplayStore {
    pub fn has(&self, entry: &Entry) -> bool {
        file_of(entry).is_some_and(|name| self.kept.contains(&name))
    }

    /// The work that is due, if there is news and the board is safely on the disk.
    fn job(
        &mut self,
        scores: &mut Scores,
        store: Option<&SaveStore>,
    ) -> Option<impl FnOnce() -> Result<HashSet<String>, SaveError> + use<>> {
        let is_due =
            scores.is_saved() && (self.tidied_for.as_ref() != Some(scores.board()) || !scores.replays.is_empty());
        let store = store.filter(|_| is_due)?.clone();
        let before = self.tidied_for.replace(scores.board().clone()).unwrap_or_default();
        let is_renamed =
            |entry: &&Entry| self.has(entry) && before.entry(&entry.id).is_some_and(|it| it.name != entry.name);
        let renamed: Vec<Entry> = scores.board().entries().iter().filter(is_renamed).cloned().collect();
        let new = std::mem::take(&mut scores.replays);
        Some(move || {
            let renamed = renamed.into_iter().filter_map(|entry| Some((entry.id.clone(), store.replay(&entry).ok()?)));
            store.shelve(renamed.chain(new).collect())
        })
    }

    fn settle(&mut self, tidied: Result<HashSet<String>, SaveError>) {
        match tidied {
            Ok(kept) => self.kept = kept,
            Err(error) => warn!("the replays could not be kept: {error}"),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayStore>()
        .add_systems(Update, (|mut replay_store: ResMut<ReplayStore>| replay_store.tidied_for = None).in_set(Reading))
        .add_systems(Update, tidy.after(Frame::React))
        .add_systems(Last, tidy_at_once.in_set(Leaving).after(Saving));
}

fn tidy(store: Option<Res<SaveStore>>, mut scores: ResMut<Scores>, mut replay_store: ResMut<ReplayStore>) {
    if let Some(task) = &mut replay_store.tidying {
        let Some(tidied) = check_ready(task) else { return };
        replay_store.tidying = None;
        replay_store.settle(tidied);
    }
    let job = replay_store.job(&mut scores, store.as_deref());
    replay_store.tidying = job.map(|job| IoTaskPool::get().spawn(async { job() }));
}

fn tidy_at_once(store: Option<Res<SaveStore>>, mut scores: ResMut<Scores>, mut replay_store: ResMut<ReplayStore>) {
    // In a browser a task cannot be waited for.
    if let Some(task) = replay_store.tidying.take_if(|_| !cfg!(target_arch = "wasm32")) {
        replay_store.settle(block_on(task));
    }
    if let Some(job) = replay_store.job(&mut scores, store.as_deref()) {
        replay_store.settle(job());
    }
}
