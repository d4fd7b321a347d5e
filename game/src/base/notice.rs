//! Something to tell the player, before it is put into a language.

use bevy::prelude::*;

/// Something to be said once.
#[derive(Message)]
pub(crate) struct Notice(pub Phrase);

/// Something to be said at once, even over a fight.
#[derive(Message)]
pub(crate) struct Bulletin(pub Phrase);

/// A message of `assets/text/`, with its variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub id: String,
    pub variables: Vec<(&'static str, String)>,
}

impl Phrase {
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), variables: Vec::new() }
    }

    pub fn with(mut self, variable: &'static str, value: impl ToString) -> Self {
        self.variables.push((variable, value.to_string()));
        self
    }

    /// One whose `$cause` is an error, in the system's own words.
    pub fn because(id: &str, cause: impl ToString) -> Self {
        Self::new(id).with("cause", cause)
    }
}
