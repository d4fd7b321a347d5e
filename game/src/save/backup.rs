//! All that a player has, as one file to keep or to carry to another device.

use std::collections::BTreeMap;

use red_ink_sim::{
    data::{Fault, from_json},
    record::Replay,
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{Books, Edit, Opened, Progress, Runs, SaveStore, ScoreBoard, replay_store::deserving};
use crate::{
    base::{Document, SaveError, Settings, decode},
    platform::LARGEST_BACKUP,
};

const FORMAT: u64 = 1;

#[derive(Default, Serialize)]
pub struct Backup {
    pub scores: ScoreBoard,
    progress: Progress,
    safehouse: Books,
    settings: Settings,
    runs: Runs,
    /// By the ids of their entries.
    replays: BTreeMap<String, Replay>,
    /// Those of the unfinished runs.
    commands: BTreeMap<Uuid, Replay>,
}

/// Each part has the format of its own file, and is migrated as that is.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Parts {
    #[serde(rename = "backup")]
    _format: u64,
    scores: Box<RawValue>,
    progress: Box<RawValue>,
    #[serde(default)]
    safehouse: Option<Box<RawValue>>,
    settings: Box<RawValue>,
    runs: Box<RawValue>,
    replays: BTreeMap<String, Box<RawValue>>,
    commands: BTreeMap<Uuid, Box<RawValue>>,
}

impl Backup {
    /// The documents are given, since the game may hold more than the disk would take. The replays are read from it.
    pub fn gather(
        scores: ScoreBoard,
        progress: Progress,
        safehouse: Books,
        settings: Settings,
        runs: Runs,
        store: Option<&SaveStore>,
    ) -> Self {
        let replay = |entry: &super::Entry| Some((entry.id.clone(), store?.replay(entry).ok()?));
        let replays = deserving(&scores).into_iter().filter_map(replay).collect();
        let commands = runs.unfinished.iter().filter_map(|run| Some((run.id, store?.commands(run)?))).collect();
        Self { scores, progress, safehouse, settings, runs, replays, commands }
    }

    pub fn encode(&self) -> Vec<u8> {
        #[derive(Serialize)]
        struct Stamped<'a> {
            backup: u64,
            #[serde(flatten)]
            parts: &'a Backup,
        }
        serde_json::to_vec(&Stamped { backup: FORMAT, parts: self }).expect("a backup is plain data")
    }

    /// A score file alone is read as a backup that has nothing else.
    pub fn decode(place: &str, bytes: &[u8]) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Stamp {
            backup: Option<u64>,
        }
        if bytes.len() as u64 > LARGEST_BACKUP {
            return Err(Fault::new(place, format!("it is over the limit of {} MiB", LARGEST_BACKUP >> 20)).into());
        }
        match from_json::<Stamp>(place, bytes)?.backup {
            None => return Ok(Self { scores: decode(place, bytes)?, ..Self::default() }),
            Some(version) if version > FORMAT => return Err(SaveError::Newer { place: place.into(), version }),
            Some(_) => {}
        }
        let parts: Parts = from_json(place, bytes)?;
        Ok(Self {
            scores: part(place, &parts.scores)?,
            progress: part(place, &parts.progress)?,
            safehouse: parts.safehouse.map(|json| part(place, &json)).transpose()?.unwrap_or_default(),
            settings: part(place, &parts.settings)?,
            runs: part(place, &parts.runs)?,
            replays: readable(parts.replays),
            commands: readable(parts.commands),
        })
    }

    /// Nothing that is here already is lost or changed for the worse, so doing it twice is the same as doing it once.
    pub fn merge_into(&self, store: &SaveStore) -> Result<Opened<ScoreBoard>, SaveError> {
        let mut board = store.update(|board: &mut ScoreBoard| board.import(&self.scores))?;
        if self.progress != Progress::default() {
            store.update(|progress: &mut Progress| _ = progress.restore(&self.progress))?;
        }
        if self.safehouse != Books::default() {
            store.update(|books: &mut Books| _ = books.restore(&self.safehouse))?;
        }
        if self.settings != Settings::default() {
            store.update(|own: &mut Settings| {
                let mut merged = self.settings.clone();
                merged.take_changes(&Settings::default(), own);
                *own = merged;
            })?;
        }
        for run in &self.runs.unfinished {
            // One that has a better score here has been played on since.
            let is_stale = board.document.entry(&run.id.to_string()).is_some_and(|entry| entry.score > run.score);
            let mut is_added = false;
            let here = store.update(|runs: &mut Runs| {
                is_added = !is_stale && runs.has_room_for(run);
                runs.unfinished.splice(..0, is_added.then(|| run.clone()));
            })?;
            if let Some(replay) = self.commands.get(&run.id).filter(|_| is_added) {
                store.keep_commands(run.id, replay).map_err(store.failed("runs"))?;
            } else if run.score > 0 && here.document.unfinished.iter().all(|kept| kept.id != run.id) {
                board.document =
                    store.update(|board: &mut ScoreBoard| board.apply(&Edit::Merge(vec![run.entry(board)])))?.document;
            }
        }
        store.shelve(self.replays.clone().into_iter().collect())?;
        Ok(board)
    }
}

fn part<D: Document>(place: &str, json: &RawValue) -> Result<D, SaveError> {
    decode(&format!("{place}, `{}`", D::NAME), json.get().as_bytes())
}

/// A replay that this game cannot read is no reason to refuse the scores.
fn readable<K: Ord>(replays: BTreeMap<K, Box<RawValue>>) -> BTreeMap<K, Replay> {
    replays.into_iter().filter_map(|(id, json)| Some((id, Replay::read("", json.get().as_bytes()).ok()?))).collect()
}
