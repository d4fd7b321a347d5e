//! The high-score tables: their entries, their order and their cap.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use red_ink_sim::{
    Mode, Setup,
    data::{Fault, from_json},
    player::RunStats,
};
use serde::{Deserialize, Deserializer, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use uuid::Uuid;

use crate::base::{Document, Input, Restored, Version, daily};

/// Entries that a table keeps.
pub const TABLE_SIZE: usize = 100;
/// Characters in a name, as a reader counts them.
pub const NAME_LENGTH: usize = 12;
/// One character can be many code points, but no real one is this many bytes.
const LONGEST_CHARACTER: usize = 40;
const FIRST_NAME: &str = "PLAYER";
const FIRST_PARTNER: &str = "FRIEND";

/// Which table an entry is in. These are plain words, so that a table this game does not know is still kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Table {
    #[serde(deserialize_with = "word")]
    pub level: String,
    #[serde(deserialize_with = "word")]
    pub mode: String,
    #[serde(deserialize_with = "word")]
    pub difficulty: String,
    #[serde(deserialize_with = "word")]
    pub input: String,
    /// A daily's own date, as in `2027-01-31`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
    /// The mod that it was played under, by the name of its folder.
    #[serde(default, rename = "mod", skip_serializing_if = "Option::is_none")]
    pub mod_name: Option<String>,
}

/// Someone who types `Hard` in the file means the table `hard`.
fn word<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(String::deserialize(deserializer)?.trim().to_lowercase())
}

impl Table {
    pub fn of(setup: &Setup, input: Input, mod_name: Option<&str>) -> Self {
        Self {
            level: setup.level.clone(),
            mode: setup.mode.to_string(),
            difficulty: setup.difficulty.to_string(),
            input: setup.partner.as_ref().map_or(input, |_| Input::Pair).to_string(),
            day: daily::date(setup).map(|date| date.to_string()),
            mod_name: mod_name.map(String::from),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: String,
    #[serde(flatten)]
    pub table: Table,
    pub name: String,
    /// The second player's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<String>,
    /// The percent of full speed at which it was played, if that was less.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed: Option<u8>,
    pub score: u64,
    /// RFC 3339, in UTC. It is only ever shown, so a wrong clock can do no harm.
    pub date: String,
    #[serde(default)]
    pub figures: RunStats,
}

impl Entry {
    pub fn new(id: Uuid, table: Table, name: &str, score: u64, figures: RunStats) -> Self {
        let date = format!("{:.0}", daily::now());
        Self { id: id.to_string(), table, name: name.into(), partner: None, speed: None, score, date, figures }
    }

    /// With what its set-up adds. A second player has the name that they signed with last.
    pub fn of_run(self, setup: &Setup, board: &ScoreBoard) -> Self {
        let mut earlier = board.entry(&self.id).into_iter().chain(board.entries.iter().rev());
        let name =
            setup.partner.as_ref().map(|_| earlier.find_map(|it| it.partner.as_deref()).unwrap_or(FIRST_PARTNER));
        Self { partner: name.map(String::from), speed: setup.speed, ..self }
    }

    pub fn names(&self) -> String {
        self.partner.as_ref().map_or(self.name.clone(), |partner| format!("{} & {partner}", self.name))
    }
}

/// Says what is wrong with a new name, if anything is.
pub fn check_name(name: &str) -> Result<(), String> {
    match name.graphemes(true).count() {
        _ if name.trim().is_empty() => Err("a name cannot be blank".into()),
        _ if name.chars().any(char::is_control) => {
            Err("a name cannot hold a line break or another control character".into())
        }
        length if length > NAME_LENGTH || name.len() > NAME_LENGTH * LONGEST_CHARACTER => {
            Err(format!("a name has {NAME_LENGTH} characters at most"))
        }
        _ => Ok(()),
    }
}

/// One change to the board. Making it twice is the same as making it once, so a failed save can simply be tried again.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Adds the entries that are new. Of two with one id the better score stays, and on a tie the one already here.
    Merge(Vec<Entry>),
    Rename {
        id: String,
        name: String,
    },
    RenamePartner {
        id: String,
        name: String,
    },
    /// The name that new entries take.
    NameNext(String),
    /// Format 1 did not say whose a mod's own levels were, so the first mod that has such a level takes its entries.
    Adopt {
        level: String,
        mod_name: String,
    },
    /// Removes the entries with these ids.
    Erase(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreBoard {
    version: Version<Self>,
    pub last_name: String,
    /// In the order in which they arrived, which is what breaks a tie.
    #[serde(deserialize_with = "with_distinct_ids")]
    entries: Vec<Entry>,
}

impl Default for ScoreBoard {
    fn default() -> Self {
        Self { version: Version::default(), last_name: FIRST_NAME.into(), entries: Vec::new() }
    }
}

/// Someone who copies an entry by hand to make another means two entries.
fn with_distinct_ids<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Entry>, D::Error> {
    let (mut entries, mut seen) = (Vec::<Entry>::deserialize(deserializer)?, HashSet::new());
    for (index, entry) in entries.iter_mut().enumerate() {
        while !seen.insert(entry.id.clone()) {
            entry.id = format!("{}-{index}", entry.id);
        }
    }
    Ok(entries)
}

impl ScoreBoard {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// Counts from 1.
    pub fn rank(&self, id: &str) -> Option<usize> {
        self.ranked(&self.entry(id)?.table).iter().position(|entry| entry.id == id).map(|index| index + 1)
    }

    /// Merges another board in, and takes its last name if no one has signed here.
    pub fn import(&mut self, other: &Self) {
        self.apply(&Edit::Merge(other.entries.clone()));
        if self.last_name == FIRST_NAME {
            self.last_name.clone_from(&other.last_name);
        }
    }

    /// Highest first, and the earlier first on a tie.
    pub fn ranked(&self, table: &Table) -> Vec<&Entry> {
        let mut ranked: Vec<&Entry> = self.entries.iter().filter(|entry| entry.table == *table).collect();
        ranked.sort_by_key(|entry| Reverse(entry.score));
        ranked
    }

    /// Every table that has an entry, in alphabetical order.
    pub fn tables(&self) -> Vec<&Table> {
        let mut tables: Vec<&Table> = self.entries.iter().map(|entry| &entry.table).collect();
        tables.sort();
        tables.dedup();
        tables
    }

    pub fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Merge(entries) => self.merge(entries, |here, other| other.score > here.score),
            Edit::Rename { id, name } => {
                self.entries.iter_mut().filter(|entry| entry.id == *id).for_each(|entry| entry.name.clone_from(name));
            }
            Edit::RenamePartner { id, name } => {
                self.entries
                    .iter_mut()
                    .filter(|entry| entry.id == *id)
                    .for_each(|entry| entry.partner = Some(name.clone()));
            }
            Edit::NameNext(name) => self.last_name.clone_from(name),
            Edit::Adopt { level, mod_name } => {
                for entry in self.entries.iter_mut().filter(|entry| entry.table.level == *level) {
                    entry.table.mod_name.get_or_insert_with(|| mod_name.clone());
                }
            }
            Edit::Erase(ids) => self.entries.retain(|entry| !ids.contains(&entry.id)),
        }
    }

    fn merge(&mut self, others: &[Entry], replaces: impl Fn(&Entry, &Entry) -> bool) {
        let mut places: HashMap<String, usize> = self.entries.iter().map(|entry| entry.id.clone()).zip(0..).collect();
        for other in others {
            match *places.entry(other.id.clone()).or_insert(self.entries.len()) {
                place if place == self.entries.len() => self.entries.push(other.clone()),
                place if replaces(&self.entries[place], other) => self.entries[place] = other.clone(),
                _ => {}
            }
        }
        let mut best_first: Vec<&Entry> = self.entries.iter().collect();
        best_first.sort_by_key(|entry| (&entry.table, Reverse(entry.score)));
        let tables = best_first.chunk_by(|a, b| a.table == b.table);
        let fallen: HashSet<String> =
            tables.flat_map(|table| table.iter().skip(TABLE_SIZE)).map(|entry| entry.id.clone()).collect();
        self.entries.retain(|entry| !fallen.contains(&entry.id));
    }
}

impl Document for ScoreBoard {
    const NAME: &str = "scores";
    const VERSION: u32 = 2;

    /// Format 1 had one table for the dailies of all days. Each goes to the day on which it was saved.
    fn migrate(_: u32, place: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let mut board: Self = from_json(place, bytes)?;
        for Entry { table, date, .. } in board.entries.iter_mut().filter(|it| it.table.mode.parse() == Ok(Mode::Daily))
        {
            table.day = date.parse().ok().map(|saved| daily::day_of(saved).to_string());
        }
        Ok(board)
    }

    /// The copy gives the order and whatever is missing. The file's own entries win, since a person may have edited them.
    fn restore(&mut self, copy: &Self) -> Restored {
        let mut own = std::mem::replace(self, copy.clone());
        let known: HashMap<&String, &Entry> = copy.entries.iter().map(|entry| (&entry.id, entry)).collect();
        // One that has lost nothing but its id is still the same entry.
        let ids: HashSet<String> = own.entries.iter().map(|entry| entry.id.clone()).collect();
        let mut missing: Vec<&Entry> = copy.entries.iter().filter(|entry| !ids.contains(&entry.id)).collect();
        for entry in own.entries.iter_mut().filter(|entry| !known.contains_key(&entry.id)) {
            if let Some(index) =
                missing.iter().position(|lost| Entry { id: entry.id.clone(), ..(*lost).clone() } == *entry)
            {
                entry.id.clone_from(&missing.remove(index).id);
            }
        }
        self.merge(&own.entries, |_, _| true);
        if own != Self::default() {
            self.last_name.clone_from(&own.last_name);
        }
        let differs = |entry: &Entry| {
            known.get(&entry.id).is_some_and(|old| (&old.table, old.score) != (&entry.table, entry.score))
        };
        Restored { count: missing.len(), overruled: own.entries.iter().any(differs) }
    }
}
