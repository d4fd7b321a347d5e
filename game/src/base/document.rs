//! What a saved document is, and how one of any released format is read.

use std::{io, marker::PhantomData};

use red_ink_sim::data::{Fault, from_json};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

/// No save comes near this many bytes: a full table takes under 100 kB.
pub const LARGEST_FILE: u64 = 16 << 20;

pub trait Document: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    const NAME: &str;
    /// The format that is written. The document has it in a [`Version`] field.
    const VERSION: u32;
    /// Whether losing it would matter enough to keep it twice.
    const SECOND_COPY: bool = true;

    /// Reads a file of an earlier format. As it stands, it suits one that only lacks fields which have defaults.
    fn migrate(_version: u32, place: &str, bytes: &[u8]) -> Result<Self, Fault> {
        from_json(place, bytes)
    }

    /// Takes back whatever the second copy holds and this has lost.
    fn restore(&mut self, _copy: &Self) -> Restored {
        Restored::default()
    }
}

/// A document's `version`. It holds nothing, so whatever was read, it is written as the present format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Version<D>(PhantomData<D>);

impl<D: Document> Serialize for Version<D> {
    fn serialize<S: Serializer>(&self, file: S) -> Result<S::Ok, S::Error> {
        file.serialize_u32(D::VERSION)
    }
}

impl<'de, D> Deserialize<'de> for Version<D> {
    fn deserialize<F: Deserializer<'de>>(file: F) -> Result<Self, F::Error> {
        u32::deserialize(file).map(|_| Self(PhantomData))
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub count: usize,
    /// The file disagrees with the copy about something that matters, and was believed.
    /// That may be an edit or damage, so the copy is kept aside.
    pub overruled: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{place}: {error}")]
    Disk { place: String, error: io::Error },
    #[error("{place}: it is from a newer Red Ink (format {version}), so this one leaves it as it is")]
    Newer { place: String, version: u64 },
    #[error("{place}: this would make it over {} MiB, so nothing was changed", LARGEST_FILE >> 20)]
    TooLarge { place: String },
    #[error(transparent)]
    Damaged(#[from] Fault),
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
        0 => Err(Fault::new(place, "there is no format 0").into()),
        version if version < u64::from(D::VERSION) => Ok(D::migrate(version as u32, place, bytes)?),
        version if version > u64::from(D::VERSION) => Err(SaveError::Newer { place: place.into(), version }),
        _ => Ok(from_json(place, bytes)?),
    }
}

pub fn encode<D: Document>(document: &D) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(document).expect("a document is plain data");
    bytes.push(b'\n');
    bytes
}
