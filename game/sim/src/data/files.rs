//! The files that the rules are read from, by their paths under `assets/`.

use std::{borrow::Cow, collections::BTreeMap};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::Xxh3;

use super::{Fault, from_ron, limits::LARGEST_RON, text};

static BUILT_IN: [(&str, Dir); 6] = [
    ("rules", include_dir!("$CARGO_MANIFEST_DIR/../../assets/rules")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/../../assets/levels")),
    ("last-stands", include_dir!("$CARGO_MANIFEST_DIR/../../assets/last-stands")),
    ("maps", include_dir!("$CARGO_MANIFEST_DIR/../../assets/maps")),
    ("models/cast", include_dir!("$CARGO_MANIFEST_DIR/../../assets/models/cast")),
    ("models/bosses", include_dir!("$CARGO_MANIFEST_DIR/../../assets/models/bosses")),
];

#[derive(Clone)]
pub struct Files(BTreeMap<String, Cow<'static, [u8]>>);

impl Files {
    pub fn built_in() -> Self {
        let files = BUILT_IN.iter().flat_map(|(folder, dir)| {
            dir.files().map(move |file| (format!("{folder}/{}", file.path().display()), file.contents().into()))
        });
        Self(files.collect())
    }

    /// The same files, with one added or replaced.
    pub fn with(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), contents.into().into());
        self
    }

    pub fn bytes(&self, path: &str) -> Result<&[u8], Fault> {
        self.0.get(path).map(AsRef::as_ref).ok_or_else(|| Fault::new(path, "there is no such file"))
    }

    /// Whether the file is the game's own, and no mod's.
    pub(super) fn is_built_in(&self, path: &str) -> bool {
        matches!(self.0.get(path), Some(Cow::Borrowed(_)))
    }

    pub(super) fn read<T: DeserializeOwned>(&self, path: &str) -> Result<T, Fault> {
        match self.bytes(path)? {
            bytes if bytes.len() > LARGEST_RON => {
                Err(Fault::new(path, format!("it is over the limit of {} MiB", LARGEST_RON >> 20)))
            }
            bytes => from_ron(path, bytes),
        }
    }

    /// The names of the files that begin with `folder` and end with `extension`, less both.
    pub(super) fn names<'a>(&'a self, folder: &'a str, extension: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.keys().filter_map(move |path| path.strip_prefix(folder)?.strip_suffix(extension))
    }

    pub(super) fn hash(&self) -> u64 {
        let mut hash = Xxh3::new();
        for (path, contents) in &self.0 {
            hash.update(path.as_bytes());
            let text = path.ends_with(".ron").then(|| text(path, contents).ok()).flatten();
            hash.update(text.as_ref().map_or(&**contents, |text| text.as_bytes()));
        }
        hash.digest()
    }
}
