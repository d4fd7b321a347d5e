//! A document while the game runs. Every edit shows at once, is saved off the main thread,
//! and is kept and tried again until the disk has it.

use std::time::Duration;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
};

use super::{Document, Opened, SaveError, Vault};
use crate::{phrase::Phrase, screens::Notice};

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// A document that is changed by edits, each of which does the same whether it is made once or twice.
pub(crate) trait Edited: Document + Send + 'static {
    type Edit: Clone + Send + 'static;

    fn edit(&mut self, edit: &Self::Edit);
}

type Saved<D> = Result<Opened<D>, SaveError>;

pub(crate) struct Ledger<D: Edited> {
    /// What is on the disk, with `unsaved` on top.
    document: D,
    unsaved: Vec<D::Edit>,
    /// The save under way, and how many of `unsaved` it covers.
    saving: Option<(Task<Saved<D>>, usize)>,
    /// Why the last save failed, and when.
    failure: Option<(SaveError, Duration)>,
}

impl<D: Edited> Default for Ledger<D> {
    fn default() -> Self {
        Self { document: D::default(), unsaved: Vec::new(), saving: None, failure: None }
    }
}

impl<D: Edited> Ledger<D> {
    pub fn document(&self) -> &D {
        &self.document
    }

    pub fn edit(&mut self, edit: D::Edit) {
        self.document.edit(&edit);
        self.unsaved.push(edit);
    }

    /// Whether an edit has yet to be either saved or refused.
    pub fn is_undecided(&self) -> bool {
        !self.unsaved.is_empty() && self.failure.is_none()
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn failure(&self) -> Option<&SaveError> {
        self.failure.as_ref().map(|(error, _)| error)
    }

    pub(super) fn open(&mut self, vault: Option<&Vault>, notices: &mut MessageWriter<Notice>) {
        match vault.map(Vault::open) {
            Some(Ok(opened)) => self.adopt(opened, notices),
            Some(Err(error)) => {
                notices.write(Notice(Phrase::because("save-unread", error).with("what", D::NAME)));
            }
            None => {}
        }
    }

    pub(super) fn keep_saving(&mut self, vault: Option<&Vault>, now: Duration, notices: &mut MessageWriter<Notice>) {
        let Some(vault) = vault else { return self.unsaved.clear() };
        if let Some((task, covered)) = &mut self.saving {
            let (Some(saved), covered) = (check_ready(task), *covered) else { return };
            self.saving = None;
            self.settle(saved, covered, now, notices);
        }
        if !self.unsaved.is_empty() && self.failure.as_ref().is_none_or(|&(_, at)| now > at + RETRY_AFTER) {
            let save = self.save(vault);
            self.saving = Some((IoTaskPool::get().spawn(async { save() }), self.unsaved.len()));
        }
    }

    pub(super) fn save_at_once(&mut self, vault: Option<&Vault>, now: Duration, notices: &mut MessageWriter<Notice>) {
        let Some(vault) = vault.filter(|_| !self.unsaved.is_empty()) else { return };
        // In a browser a save runs between frames, so one that is waiting cannot be waited for. Dropping it calls it off.
        if let Some((task, covered)) = self.saving.take().filter(|_| !cfg!(target_arch = "wasm32")) {
            self.settle(block_on(task), covered, now, notices);
        }
        self.settle(self.save(vault)(), self.unsaved.len(), now, notices);
    }

    fn save(&self, vault: &Vault) -> impl FnOnce() -> Saved<D> + use<D> {
        let (vault, edits) = (vault.clone(), self.unsaved.clone());
        move || vault.update(|document: &mut D| edits.iter().for_each(|edit| document.edit(edit)))
    }

    /// Takes in the result of saving the first `covered` edits.
    fn settle(&mut self, saved: Saved<D>, covered: usize, now: Duration, notices: &mut MessageWriter<Notice>) {
        match saved {
            Ok(opened) => {
                self.unsaved.drain(..covered);
                self.adopt(opened, notices);
                notices.write_batch(self.failure.take().map(|_| Notice(Phrase::new(format!("saved-now-{}", D::NAME)))));
            }
            Err(error) => {
                if self.failure.is_none() {
                    warn!("the {} could not be saved: {error}", D::NAME);
                }
                self.failure = Some((error, now));
            }
        }
    }

    fn adopt(&mut self, opened: Opened<D>, notices: &mut MessageWriter<Notice>) {
        self.document = opened.document;
        self.unsaved.iter().for_each(|edit| self.document.edit(edit));
        notices.write_batch(opened.notes.into_iter().map(Notice));
    }
}
