//! What a player is told about their saves: one short line each, in their own language. The file and the system's own
//! words go to the log, as the phrase's `cause`.

use std::io::ErrorKind;

use super::Repair;
use crate::base::{Phrase, SaveError};

/// What the ids begin with of the messages about a refused save, and about saves that cannot be read.
pub(crate) const NOT_SAVED: &str = "not-saved";
pub(crate) const UNREAD: &str = "unread";

pub(super) fn not_saved(error: &SaveError) -> Phrase {
    Phrase::because(&format!("{NOT_SAVED}-{}", reason(error)), error)
}

pub(crate) fn not_imported(error: &SaveError) -> Phrase {
    Phrase::because(&format!("not-imported-{}", reason(error)), error)
}

pub(super) fn unread(error: &SaveError) -> Phrase {
    Phrase::because(&format!("{UNREAD}-{}", reason(error)), error)
}

fn reason(error: &SaveError) -> &'static str {
    match error {
        SaveError::Newer { .. } => "newer",
        SaveError::TooLarge { .. } => "full",
        SaveError::Disk { error, .. } => match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "full",
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "blocked",
            _ => "failed",
        },
        SaveError::Damaged(_) => "failed",
    }
}

/// The gravest of some repairs speaks for them all.
pub(super) fn repaired(repairs: &[Repair]) -> Option<Phrase> {
    let told = repairs.iter().map(|repair| match repair {
        Repair::Damaged(_) | Repair::Restored { .. } | Repair::SetAside(_) => (0, Phrase::new("save-mended")),
        Repair::Overruled(_) => (1, Phrase::new("save-overruled")),
        Repair::Unmended(_) => (2, Phrase::new("save-unmended")),
        Repair::Lost(_) => (3, Phrase::new("save-lost")),
    });
    Some(told.max_by_key(|&(gravity, _)| gravity)?.1.with("cause", in_full(repairs)))
}

pub(super) fn in_full(repairs: &[Repair]) -> String {
    repairs.iter().map(Repair::to_string).collect::<Vec<_>>().join(" ")
}
