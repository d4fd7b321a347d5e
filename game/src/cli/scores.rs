//! `scores`: the tables, through the game's own save path.

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Subcommand;
use jiff::civil::Date;
use red_ink_sim::{
    Setup,
    data::{Data, Fault},
};
use serde::Serialize;
use uuid::Uuid;

use super::{
    Failure,
    failure::{print, print_json, read, tell},
    flags::{Chapter, one_of},
};
use crate::{
    assets::Translations,
    base::{Document, Input, Language, SaveError, daily, encode},
    platform::LARGEST_BACKUP,
    save::{Backup, Edit, Entry, Opened, SaveStore, ScoreBoard, TABLE_SIZE, Table, check_name},
};

#[derive(Subcommand)]
pub(super) enum Scores {
    /// Print every table
    List {
        /// As one flat list, each table in rank order
        #[arg(long)]
        json: bool,
    },
    /// Save an entry, and exit 0 only once it is on the disk
    Add {
        #[arg(long, allow_hyphen_values = true, value_parser = |name: &str| check_name(name).map(|()| name.to_owned()))]
        name: String,
        #[arg(long, allow_negative_numbers = true)]
        score: u64,
        #[command(flatten)]
        table: TableFlags,
    },
    /// Print the score file's path
    Path,
    /// Write a copy of every table, to keep or to carry
    Export {
        file: PathBuf,
        /// With the progress, the settings, the unfinished runs and the replays, as the score screen exports
        #[arg(long)]
        all: bool,
    },
    /// Merge an exported file in. Doing it twice changes nothing
    Import { file: PathBuf },
    /// Erase one table for good
    Clear {
        #[command(flatten)]
        table: TableFlags,
        /// Confirm it
        #[arg(long)]
        yes: bool,
    },
}

#[derive(clap::Args)]
pub(super) struct TableFlags {
    #[command(flatten)]
    chapter: Chapter,
    #[arg(long, default_value = "mouse", value_parser = one_of::<Input>())]
    input: Input,
    /// The day of a daily's table [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
}

impl TableFlags {
    fn table(&self, data: &Data, mod_name: Option<&str>) -> Result<Table, Fault> {
        let setup = Setup { seed: daily::seed(self.date), ..self.chapter.setup() };
        data.levels.find(&setup.level).map_err(|cause| Fault::new("--level", cause))?;
        Ok(Table::of(&setup, self.input, mod_name))
    }
}

#[derive(Serialize)]
struct Row<'a> {
    rank: usize,
    #[serde(flatten)]
    entry: &'a Entry,
}

impl Scores {
    /// Only some commands need the data, so it is read only for those.
    pub fn run(
        self,
        store: &SaveStore,
        mod_name: Option<String>,
        data: impl FnOnce() -> Result<Arc<Data>, Vec<Fault>>,
    ) -> Result<(), Failure> {
        let open = || store.open::<ScoreBoard>().map(told);
        let edit = |edit: Edit| store.update(|board: &mut ScoreBoard| board.apply(&edit)).map(told);
        match self {
            Self::Path => print(store.place::<ScoreBoard>()),
            Self::List { json: false } => print(for_a_person(&open()?)),
            Self::List { json: true } => {
                let board = open()?;
                let rows = board.tables().into_iter().flat_map(|table| (1..).zip(board.ranked(table)));
                print_json(&rows.map(|(rank, entry)| Row { rank, entry }).collect::<Vec<_>>())
            }
            Self::Add { name, score, table } => {
                let entry = Entry::new(
                    Uuid::new_v4(),
                    table.table(&*data()?, mod_name.as_deref())?,
                    &name,
                    score,
                    Default::default(),
                );
                if !edit(Edit::Merge(vec![entry.clone()]))?.entries().contains(&entry) {
                    tell(format_args!("That score is below the {TABLE_SIZE} that the table keeps."));
                }
                Ok(())
            }
            Self::Export { file, all: false } => {
                open().map_err(Failure::from).and_then(|it| export(&it, &encode(&it), &file))
            }
            Self::Export { file, all: true } => {
                let (progress, settings, runs) = (told(store.open()?), told(store.open()?), told(store.open()?));
                let backup = Backup::gather(open()?, progress, told(store.open()?), settings, runs, Some(store));
                export(&backup.scores, &backup.encode(), &file)
            }
            Self::Import { file } => {
                let other = Backup::decode(&file.display().to_string(), &read(&file, LARGEST_BACKUP)?);
                let other = other.map_err(|error| Failure::Bad(error.to_string()))?;
                let (merged, held) = (other.scores.entries().len(), other.merge_into(store).map(told)?.entries().len());
                tell(format_args!("Merged {merged} entries. The tables now hold {held}."));
                Ok(())
            }
            Self::Clear { table, yes } => {
                let table = table.table(&*data()?, mod_name.as_deref())?;
                let ids: Vec<String> = open()?.ranked(&table).iter().map(|entry| entry.id.clone()).collect();
                if !yes {
                    return Err(Failure::Bad(format!(
                        "this would erase the {} entries of {} for good: add --yes to do it",
                        ids.len(),
                        title(&table)
                    )));
                }
                edit(Edit::Erase(ids))?;
                Ok(store.shelve(Vec::new()).map(drop)?)
            }
        }
    }
}

fn told<D: Document>(opened: Opened<D>) -> D {
    opened.repairs.iter().for_each(tell);
    opened.document
}

/// An earlier export at that path stays whole until this one is on the disk.
fn export(board: &ScoreBoard, contents: &[u8], path: &Path) -> Result<(), Failure> {
    // Exporting after a loss must not wipe out the very copy that could put it right.
    let there = path.is_file().then(|| read(path, LARGEST_BACKUP).ok()).flatten();
    match there.map(|bytes| Backup::decode(&path.display().to_string(), &bytes)) {
        Some(Err(newer @ SaveError::Newer { .. })) => return Err(newer.into()),
        Some(Ok(there)) if board.entries().is_empty() && !there.scores.entries().is_empty() => {
            return Err(Failure::Failed(format!(
                "{} holds scores and the game has none: import it, or choose another file",
                path.display()
            )));
        }
        _ => {}
    }
    let write = || {
        // A link is followed and a device or a pipe is written to: neither is replaced.
        if path.exists() && !path.is_file() {
            return std::fs::write(path, contents);
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        draft.write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(Failure::writing(path))
}

fn title(table: &Table) -> String {
    let Table { level, mode, difficulty, input, day, mod_name } = table.clone();
    let words = [level, mode, difficulty, input].into_iter().chain(day).chain(mod_name.map(|it| format!("mod {it}")));
    words.collect::<Vec<_>>().join(", ")
}

fn for_a_person(board: &ScoreBoard) -> String {
    let english = Translations::new(Language::En);
    let tables = board.tables().into_iter().map(|table| {
        // The name comes last, since no one can know how wide a terminal draws it.
        let rows = (1..).zip(board.ranked(table)).map(|(rank, entry)| {
            let speed = entry.speed.map(|percent| format!(" (at {percent}% speed)")).unwrap_or_default();
            format!("{rank:>4} {:>12}  {:.10}  {}{speed}", english.number(entry.score), entry.date, entry.names())
        });
        // An edited file could hold what a terminal would take for a command.
        let lines = [title(table)].into_iter().chain(rows).map(|line| line.replace(char::is_control, "\u{fffd}"));
        lines.collect::<Vec<_>>().join("\n")
    });
    Some(tables.collect::<Vec<_>>().join("\n\n")).filter(|text| !text.is_empty()).unwrap_or("No scores yet.".into())
}
