//! Keeps a versioned document twice over, so that no one accident can lose it.
//!
//! `NAME.json` is the file that people may read and edit, and `NAME.copy.json` is its second copy.
//! Every use locks, reads both, mends whichever is hurt, and writes the copy before the file.

use std::{io, sync::Arc};

use bevy::prelude::Resource;
use red_ink_sim::data::Fault;

use crate::{
    base::{Document, LARGEST_FILE, Restored, SaveError, decode, encode},
    platform::Storage,
};

/// A document as it now stands, and what had to be mended on the way.
pub struct Opened<D> {
    pub document: D,
    pub repairs: Vec<Repair>,
}

/// Its words are for the command line and the log. A player is told more briefly.
#[derive(Debug, thiserror::Error)]
pub enum Repair {
    #[error("A save file is damaged. {0}.")]
    Damaged(Fault),
    #[error("Neither file of the {0} could be read, so they begin afresh.")]
    Lost(&'static str),
    #[error("Restored {count} of the {what} from the second copy.")]
    Restored { count: usize, what: &'static str },
    #[error("The {0} were changed outside the game, and are taken as they now stand.")]
    Overruled(&'static str),
    #[error("What was there is kept as {0}.")]
    SetAside(String),
    #[error("The files could not be mended. {0}")]
    Unmended(SaveError),
}

/// Without this resource nothing is read or saved.
#[derive(Resource, Clone)]
pub struct SaveStore(pub(crate) Arc<dyn Storage>);

/// What one of the two files turned out to hold.
enum Found<D> {
    Whole(D),
    Missing,
    Damaged(Fault),
    /// It is newer, or cannot be read at all. It may be perfectly good, so nothing may be written.
    Barred(SaveError),
}

struct BothFiles<D> {
    /// The file, then its copy.
    found: [Found<D>; 2],
    opened: Opened<D>,
    overruled: bool,
}

impl<D: Document> Found<D> {
    fn whole(&self) -> Option<&D> {
        if let Self::Whole(document) = self { Some(document) } else { None }
    }
}

fn file_names<D: Document>() -> [String; 2] {
    [format!("{}.json", D::NAME), format!("{}.copy.json", D::NAME)]
}

fn files<D: Document>() -> usize {
    1 + usize::from(D::SECOND_COPY)
}

impl SaveStore {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    /// For files that are no documents.
    pub(super) fn storage(&self) -> &dyn Storage {
        &*self.0
    }

    /// Where the document's file is, for a person.
    pub fn place<D: Document>(&self) -> String {
        self.0.place(&file_names::<D>()[0])
    }

    /// Writes a file as a save is written, reads it back and removes it.
    pub(crate) fn try_out(&self) -> io::Result<()> {
        const NAME: &str = "self-test.txt";
        let (_lock, written) = (self.0.lock()?, uuid::Uuid::new_v4().to_string().into_bytes());
        let read = self.0.replace(NAME, &written).and_then(|()| self.0.read(NAME));
        let removed = self.0.remove(NAME);
        if read? == Some(written) { removed } else { Err(io::Error::other("what was written did not read back")) }
    }

    /// Reads the document, and mends its files if they can be written.
    pub fn open<D: Document>(&self) -> Result<Opened<D>, SaveError> {
        let BothFiles { found, mut opened, .. } = self.read::<D>();
        let settled = found.iter().take(files::<D>()).all(|found| found.whole() == Some(&opened.document));
        if settled || found.iter().all(|found| matches!(found, Found::Missing)) {
            return Ok(opened);
        }
        // What was read without the lock may have been another game's save, half done, so this reads again.
        match (self.update(|_| {}), &found) {
            (
                Err(error),
                [Found::Barred(SaveError::Newer { .. }), _] | [Found::Barred(_), Found::Barred(_) | Found::Missing],
            ) => Err(error),
            (Err(error), _) => {
                opened.repairs.push(Repair::Unmended(error));
                Ok(opened)
            }
            (mended, _) => mended,
        }
    }

    /// Changes the document. Once this returns `Ok`, the change is in both files and on the disk.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> Result<Opened<D>, SaveError> {
        let names = file_names::<D>();
        let _lock = self.0.lock().map_err(self.failed(&names[0]))?;
        let BothFiles { found, mut opened, overruled } = self.read::<D>();
        let [file, copy] = found.map(|found| match found {
            Found::Barred(error) => Err(error),
            Found::Damaged(_) => Ok(Some("damaged")),
            Found::Whole(_) | Found::Missing => Ok(None),
        });
        let asides = [file?, copy?.or(overruled.then_some("before-edit"))];
        change(&mut opened.document);
        let bytes = encode(&opened.document);
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(SaveError::TooLarge { place: self.0.place(&names[0]) });
        }
        for (name, aside) in names.iter().zip(asides).take(files::<D>()).rev() {
            if let Some(why) = aside {
                let aside = self.set_aside(name, why).map_err(self.failed(name))?;
                opened.repairs.push(Repair::SetAside(self.0.place(&aside)));
            }
            self.0.replace(name, &bytes).map_err(self.failed(name))?;
        }
        Ok(opened)
    }

    fn read<D: Document>(&self) -> BothFiles<D> {
        let [file, copy] = file_names::<D>();
        let found = [self.find::<D>(&file), if D::SECOND_COPY { self.find(&copy) } else { Found::Missing }];
        let mut document = found[0].whole().cloned().unwrap_or_default();
        let Restored { count, overruled } = found[1].whole().map(|copy| document.restore(copy)).unwrap_or_default();

        let damage =
            found.iter().filter_map(|it| if let Found::Damaged(fault) = it { Some(fault.clone()) } else { None });
        let mut repairs: Vec<_> = damage.map(Repair::Damaged).collect();
        let is_lost = D::SECOND_COPY && !repairs.is_empty() && found.iter().all(|found| found.whole().is_none());
        repairs.extend(is_lost.then_some(Repair::Lost(D::NAME)));
        repairs.extend((count > 0).then_some(Repair::Restored { count, what: D::NAME }));
        repairs.extend(overruled.then_some(Repair::Overruled(D::NAME)));
        BothFiles { found, opened: Opened { document, repairs }, overruled }
    }

    fn find<D: Document>(&self, name: &str) -> Found<D> {
        let bytes = self.0.read(name).map_err(self.failed(name));
        match bytes.and_then(|bytes| bytes.map(|bytes| decode(&self.0.place(name), &bytes)).transpose()) {
            Ok(Some(document)) => Found::Whole(document),
            Ok(None) => Found::Missing,
            Err(SaveError::Damaged(fault)) => Found::Damaged(fault),
            Err(error) => Found::Barred(error),
        }
    }

    fn set_aside(&self, name: &str, why: &str) -> io::Result<String> {
        let mut number = 1;
        while self.0.read(&format!("{name}.{why}-{number}"))?.is_some() {
            number += 1;
        }
        let aside = format!("{name}.{why}-{number}");
        self.0.set_aside(name, &aside).map(|()| aside)
    }

    pub(super) fn failed(&self, name: &str) -> impl FnOnce(io::Error) -> SaveError {
        move |error| SaveError::Disk { place: self.0.place(name), error }
    }
}
