//! Names that were asked for and are not there. The probe lists them, so a misspelt one fails whichever test shows it.

use std::{
    collections::BTreeSet,
    sync::{Mutex, PoisonError},
};

#[derive(Default)]
pub(crate) struct Missing(Mutex<BTreeSet<String>>);

impl Missing {
    /// Says whether it is the first time.
    pub fn note(&self, name: &str) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(name.into())
    }

    pub fn names(&self) -> Vec<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }
}
