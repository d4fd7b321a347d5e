//! Keeps a versioned document twice over, so that no one accident can lose it.
//!
//! `NAME.json` is the file that people may read and edit, and `NAME.copy.json` is its second copy.
//! Every use locks, reads both, mends whichever is hurt, and writes the copy before the file.

use std::{io, sync::Arc};

use red_ink_sim::data::{Fault, from_json};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::storage::{LARGEST_FILE, Storage};

pub trait Document: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    const NAME: &str;
    /// What the document has in its `version` field.
    const VERSION: u32;

    /// Takes back whatever the second copy holds and this has lost. Says how many things that was.
    fn restore(&mut self, copy: &Self) -> usize;
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{place}: {error}")]
    Disk { place: String, error: io::Error },
    #[error("{place}: it is from a newer Red Ink (format {version}), so this one leaves it as it is")]
    Newer { place: String, version: u64 },
    #[error(transparent)]
    Damaged(#[from] Fault),
}

/// A document as it now stands, and what had to be mended on the way, for a person.
pub struct Opened<D> {
    pub document: D,
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub struct Vault(Arc<dyn Storage>);

/// What one of the two files turned out to hold.
enum Found<D> {
    Whole(D),
    Missing,
    Damaged(Fault),
}

impl<D: Document> Found<D> {
    fn whole(&self) -> Option<&D> {
        if let Self::Whole(document) = self { Some(document) } else { None }
    }
}

/// Reads a document from a file's bytes.
pub fn decode<D: Document>(place: &str, bytes: &[u8]) -> Result<D, SaveError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(Fault::new(place, format!("it is over {} MiB, far more than any save", LARGEST_FILE >> 20)).into());
    }
    match from_json::<Versioned>(place, bytes)?.version {
        version if version > D::VERSION.into() => Err(SaveError::Newer { place: place.into(), version }),
        0 => Err(Fault::new(place, "there is no format 0").into()),
        _ => Ok(from_json(place, bytes)?),
    }
}

pub fn encode<D: Document>(document: &D) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(document).expect("a document is plain data");
    bytes.push(b'\n');
    bytes
}

fn file_names<D: Document>() -> [String; 2] {
    [format!("{}.json", D::NAME), format!("{}.copy.json", D::NAME)]
}

impl Vault {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    /// Where the document's file is, for a person.
    pub fn place<D: Document>(&self) -> String {
        self.0.place(&file_names::<D>()[0])
    }

    /// Reads the document, and mends its files if they can be written.
    pub fn open<D: Document>(&self) -> Result<Opened<D>, SaveError> {
        let (found, mut opened) = self.read::<D>()?;
        if found.iter().all(|found| {
            found.whole() == Some(&opened.document) || opened.notes.is_empty() && opened.document == D::default()
        }) {
            return Ok(opened);
        }
        // What was read without the lock may have been another game's save, half done.
        self.update(|_| {}).or_else(|error| {
            opened.notes.push(format!("The files could not be mended. {error}"));
            Ok(opened)
        })
    }

    /// Changes the document. Once this returns `Ok`, the change is in both files and on the disk.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> Result<Opened<D>, SaveError> {
        let names = file_names::<D>();
        let _lock = self.0.lock().map_err(self.failed(&names[0]))?;
        let (found, mut opened) = self.read::<D>()?;
        change(&mut opened.document);
        let bytes = encode(&opened.document);
        for (name, found) in names.iter().zip(&found).rev() {
            if let Found::Damaged(_) = found {
                let aside = self.set_aside(name).map_err(self.failed(name))?;
                opened.notes.push(format!("The damaged file is kept as {}.", self.0.place(&aside)));
            }
            self.0.replace(name, &bytes).map_err(self.failed(name))?;
        }
        Ok(opened)
    }

    fn read<D: Document>(&self) -> Result<([Found<D>; 2], Opened<D>), SaveError> {
        let [name, copy_name] = file_names::<D>();
        let found = [self.find::<D>(&name)?, self.find(&copy_name)?];
        let mut document = found[0].whole().cloned().unwrap_or_default();
        let restored = found[1].whole().map_or(0, |copy| document.restore(copy));

        let mut notes = Vec::new();
        for found in &found {
            if let Found::Damaged(fault) = found {
                notes.push(format!("A save file is damaged. {fault}."));
            }
        }
        if restored > 0 {
            notes.push(format!("Restored {restored} of the {} from the second copy.", D::NAME));
        }
        Ok((found, Opened { document, notes }))
    }

    /// A file that cannot be read at all may be perfectly good, so that is an error and not damage.
    fn find<D: Document>(&self, name: &str) -> Result<Found<D>, SaveError> {
        let Some(bytes) = self.0.read(name).map_err(self.failed(name))? else { return Ok(Found::Missing) };
        match decode(&self.0.place(name), &bytes) {
            Ok(document) => Ok(Found::Whole(document)),
            Err(SaveError::Damaged(fault)) => Ok(Found::Damaged(fault)),
            Err(error) => Err(error),
        }
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let mut number = 1;
        while self.0.read(&format!("{name}.damaged-{number}"))?.is_some() {
            number += 1;
        }
        let aside = format!("{name}.damaged-{number}");
        self.0.rename(name, &aside).map(|()| aside)
    }

    fn failed(&self, name: &str) -> impl FnOnce(io::Error) -> SaveError {
        move |error| SaveError::Disk { place: self.0.place(name), error }
    }
}
