//! A document while the game runs. Every edit shows at once, is saved off the main thread,
//! and is kept and tried again until the disk has it.

use std::{ops::DerefMut, time::Duration};

use bevy::{
    ecs::component::Mutable,
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
};

use super::{Document, Leaving, Opened, SaveError, Vault};
use crate::{
    app::{Frame, Launch},
    lifecycle::came_back,
    phrase::Phrase,
    screens::Notice,
};

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// A document that is changed by edits, each of which does the same whether it is made once or twice.
pub(crate) trait Edited: Document + Send + 'static {
    type Edit: Clone + Send + 'static;

    fn edit(&mut self, edit: &Self::Edit);
}

/// Where ledgers are saved: in `Update`, and in `Last` when the player leaves. Edits go before it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Saving;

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

    fn open(&mut self, vault: Option<&Vault>, notices: &mut MessageWriter<Notice>) {
        match vault.map(Vault::open) {
            Some(Ok(opened)) => self.adopt(opened, notices),
            Some(Err(error)) => {
                notices.write(Notice(Phrase::because("save-unread", error).with("what", D::NAME)));
            }
            None => {}
        }
    }

    fn keep_saving(&mut self, vault: Option<&Vault>, now: Duration, notices: &mut MessageWriter<Notice>) {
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

    fn save_at_once(&mut self, vault: Option<&Vault>, now: Duration, notices: &mut MessageWriter<Notice>) {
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

/// Opens and saves the ledger that a resource holds.
pub(super) fn plugin<D: Edited, R: Resource<Mutability = Mutable> + DerefMut<Target = Ledger<D>>>(app: &mut App) {
    let open = |mut ledger: ResMut<R>, launch: Res<Launch>, mut notices: MessageWriter<Notice>| {
        ledger.open(launch.vault.as_ref(), &mut notices);
    };
    let saving = |save: fn(&mut Ledger<D>, Option<&Vault>, Duration, &mut MessageWriter<Notice>)| {
        move |mut ledger: ResMut<R>, launch: Res<Launch>, time: Res<Time<Real>>, mut notices: MessageWriter<Notice>| {
            save(&mut ledger, launch.vault.as_ref(), time.elapsed(), &mut notices);
        }
    };
    app.add_systems(Startup, open)
        // Another copy of the game may have saved meanwhile.
        .add_systems(Update, open.run_if(came_back).before(Frame::React))
        .add_systems(Update, saving(Ledger::keep_saving).in_set(Saving).in_set(Frame::React))
        .add_systems(Last, saving(Ledger::save_at_once).in_set(Saving).in_set(Leaving));
}
