//! The files that the rules are read from, by their paths under `assets/`.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use include_dir::{Dir, DirEntry, include_dir};
use serde::de::DeserializeOwned;

use super::{EDITION, Fault, from_ron, limits::LARGEST_RON};

static BUILT_IN: [(&str, Dir); 7] = [
    ("rules", include_dir!("$CARGO_MANIFEST_DIR/../../assets/rules")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/../../assets/levels")),
    ("last-stands", include_dir!("$CARGO_MANIFEST_DIR/../../assets/last-stands")),
    ("maps", include_dir!("$CARGO_MANIFEST_DIR/../../assets/maps")),
    ("models/cast", include_dir!("$CARGO_MANIFEST_DIR/../../assets/models/cast")),
    ("models/bosses", include_dir!("$CARGO_MANIFEST_DIR/../../assets/models/bosses")),
    ("editions", include_dir!("$CARGO_MANIFEST_DIR/../../assets/editions")),
];

#[derive(Clone)]
pub struct Files {
    own: BTreeMap<String, Cow<'static, [u8]>>,
    /// A mod's, which lie over the game's own in every edition.
    modded: BTreeMap<String, Vec<u8>>,
}

/// The game's own files, for a platform that does not build them in.
impl FromIterator<(String, &'static [u8])> for Files {
    fn from_iter<I: IntoIterator<Item = (String, &'static [u8])>>(files: I) -> Self {
        Self { own: files.into_iter().map(|(path, bytes)| (path, bytes.into())).collect(), modded: BTreeMap::new() }
    }
}

impl Files {
    pub fn built_in() -> Self {
        let mut own = BTreeMap::new();
        let mut left: Vec<_> =
            BUILT_IN.iter().flat_map(|(folder, dir)| dir.entries().iter().map(move |it| (folder, it))).collect();
        while let Some((folder, entry)) = left.pop() {
            match entry {
                DirEntry::Dir(dir) => left.extend(dir.entries().iter().map(|entry| (folder, entry))),
                DirEntry::File(file) => {
                    _ = own.insert(format!("{folder}/{}", file.path().display()), file.contents().into())
                }
            }
        }
        Self { own, modded: BTreeMap::new() }
    }

    /// The same files, with one of a mod's over them.
    pub fn with(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.modded.insert(path.into(), contents.into());
        self
    }

    /// The same files, with one of the game's own added or replaced, as an update would.
    pub fn updated(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.own.insert(path.into(), contents.into().into());
        self
    }

    /// As an earlier edition had them. `editions/N/` keeps each file that the edition after N changed, and an empty
    /// one for each that it added.
    pub(super) fn of_edition(&self, edition: u32) -> Self {
        let mut files = self.clone();
        for folder in (edition..EDITION).rev().map(|edition| format!("editions/{edition}/")) {
            for (path, kept) in self.own.iter().filter_map(|(path, kept)| Some((path.strip_prefix(&folder)?, kept))) {
                if kept.is_empty() {
                    files.own.remove(path)
                } else {
                    files.own.insert(path.into(), kept.clone())
                };
            }
        }
        files
    }

    pub fn bytes(&self, path: &str) -> Result<&[u8], Fault> {
        let found = self.modded.get(path).map(Vec::as_slice).or(self.built_in_bytes(path));
        found.ok_or_else(|| Fault::new(path, "there is no such file"))
    }

    /// Whatever a mod has in its place.
    pub fn built_in_bytes(&self, path: &str) -> Option<&[u8]> {
        self.own.get(path).map(AsRef::as_ref)
    }

    pub(super) fn without_the_mod(&self) -> Self {
        Self { own: self.own.clone(), modded: BTreeMap::new() }
    }

    pub(crate) fn has_a_mod(&self) -> bool {
        !self.modded.is_empty()
    }

    /// The paths of a mod's files, in order.
    pub fn of_the_mod(&self) -> impl Iterator<Item = &str> {
        self.modded.keys().map(String::as_str)
    }

    /// Whether the file is the game's own, and no mod's.
    pub(crate) fn is_built_in(&self, path: &str) -> bool {
        self.own.contains_key(path) && !self.modded.contains_key(path)
    }

    /// Whether a level is one that only a mod has.
    pub fn is_new_level(&self, name: &str) -> bool {
        !self.own.contains_key(&format!("levels/{name}.ron"))
    }

    pub(super) fn read<T: DeserializeOwned>(&self, path: &str) -> Result<T, Fault> {
        match self.bytes(path)? {
            bytes if bytes.len() > LARGEST_RON => {
                Err(Fault::new(path, format!("it is over the limit of {} MiB", LARGEST_RON >> 20)))
            }
            bytes => from_ron(path, bytes),
        }
    }

    /// The names of the files that begin with `folder` and end with `extension`, less both, in the order of their paths.
    pub fn names<'a>(&'a self, folder: &'a str, extension: &'a str) -> impl Iterator<Item = &'a str> {
        let paths: BTreeSet<&String> = self.own.keys().chain(self.modded.keys()).collect();
        paths.into_iter().filter_map(move |path| path.strip_prefix(folder)?.strip_suffix(extension))
    }
}
