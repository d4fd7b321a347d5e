//! How a command ends badly, and how it reads and prints.

use std::{fmt::Display, io, io::Write, path::Path, process::ExitCode};

use red_ink_sim::data::Fault;
use serde::Serialize;

use crate::{base::SaveError, dev::Undrawn, platform::read_at_most};

/// A scenario of 10,000 walls and 20,000 zombies, or a replay of six hours, is well under this.
pub(super) const LARGEST_INPUT: u64 = 32 << 20;

pub(super) enum Failure {
    /// Bad usage or bad input: exit 2.
    Bad(String),
    /// The thing asked for failed: exit 1.
    Failed(String),
}

impl Failure {
    pub fn report(self, alert: impl FnOnce(&str)) -> ExitCode {
        let (code, message) = match self {
            Self::Bad(message) => (2, message),
            Self::Failed(message) => (1, message),
        };
        tell(format_args!("error: {message}"));
        alert(&message);
        ExitCode::from(code)
    }

    /// For a file that could not be written.
    pub fn writing<E: Display>(path: &Path) -> impl FnOnce(E) -> Self {
        move |error| Self::Failed(format!("{}: {error}", path.display()))
    }

    /// For a fault whose place is inside a file.
    pub fn within(path: &Path) -> impl FnOnce(Fault) -> Self {
        move |Fault { place, cause }| Self::Bad(format!("{}, `{place}`: {cause}", path.display()))
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Bad(fault.to_string())
    }
}

impl From<Vec<Fault>> for Failure {
    fn from(faults: Vec<Fault>) -> Self {
        Self::Bad(faults.iter().map(Fault::to_string).collect::<Vec<_>>().join("\nerror: "))
    }
}

impl From<Undrawn> for Failure {
    fn from(error: Undrawn) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::TooLarge { .. } => Self::Bad(error.to_string()),
            _ => Self::Failed(error.to_string()),
        }
    }
}

/// Reads a file that was named on the command line.
pub(super) fn read(path: &Path, most_bytes: u64) -> Result<Vec<u8>, Fault> {
    let bytes = read_at_most(path, most_bytes).map_err(|error| Fault::new(path.display(), error))?;
    if bytes.len() as u64 > most_bytes {
        return Err(Fault::new(path.display(), format!("it is over the limit of {} MiB", most_bytes >> 20)));
    }
    Ok(bytes)
}

/// Prints a result. A reader that has had enough, such as `head`, is no failure.
pub(super) fn print(text: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Failed(format!("standard output: {error}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(value).expect("results are plain data"))
}

/// Says something on standard error. If even that fails, there is no one left to tell.
pub(super) fn tell(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}
