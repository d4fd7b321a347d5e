//! A document while the game runs. Every edit shows at once, is saved off the main thread,
//! and is kept and tried again until the disk has it.

use std::{ops::DerefMut, time::Duration};

use bevy::{
    ecs::component::Mutable,
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
};

use super::{Leaving, Opened, Reading, SaveStore, news};
use crate::base::{Document, Frame, Notice, Phrase, SaveError};

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// A document that is changed by edits, each of which does the same whether it is made once or twice.
pub(crate) trait Edited: Document + Send + 'static {
    type Edit: Clone + Send + 'static;

    fn edit(&mut self, edit: &Self::Edit);

    /// Whether an edit leaves nothing of an earlier one, which then need not be saved.
    fn supersedes(_edit: &Self::Edit, _earlier: &Self::Edit) -> bool {
        false
    }

    fn save(store: &SaveStore, edits: &[Self::Edit]) -> Saved<Self> {
        store.update(|document: &mut Self| edits.iter().for_each(|edit| document.edit(edit)))
    }
}

/// Where documents are saved: in `Update`, and in `Last` when the player leaves. Edits go before it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Saving;

pub(super) type Saved<D> = Result<Opened<D>, SaveError>;

pub(crate) struct Autosave<D: Edited> {
    /// What is on the disk, with `unsaved` on top.
    document: D,
    unsaved: Vec<D::Edit>,
    /// The save under way, and how many of `unsaved` it covers.
    saving: Option<(Task<Saved<D>>, usize)>,
    /// When the last save failed, if it did.
    failed: Option<Duration>,
    /// The newest edit has been neither saved nor refused.
    is_undecided: bool,
}

impl<D: Edited> Default for Autosave<D> {
    fn default() -> Self {
        Self { document: D::default(), unsaved: Vec::new(), saving: None, failed: None, is_undecided: false }
    }
}

impl<D: Edited> Autosave<D> {
    pub fn document(&self) -> &D {
        &self.document
    }

    pub fn edit(&mut self, edit: D::Edit) {
        self.document.edit(&edit);
        let under_way = self.saving.as_ref().map_or(0, |&(_, covered)| covered);
        self.unsaved.extract_if(under_way.., |earlier| D::supersedes(&edit, earlier)).for_each(drop);
        self.unsaved.push(edit);
        self.is_undecided = true;
    }

    /// Oldest first.
    pub fn unsaved(&self) -> &[D::Edit] {
        &self.unsaved
    }

    pub fn is_undecided(&self) -> bool {
        self.is_undecided
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn is_failing(&self) -> bool {
        self.failed.is_some()
    }

    fn open(&mut self, store: Option<&SaveStore>, notices: &mut MessageWriter<Notice>) {
        match store.map(SaveStore::open) {
            Some(Ok(opened)) => self.adopt(opened, notices),
            Some(Err(error)) => _ = notices.write(Notice(news::unread(&error))),
            None => {}
        }
    }

    fn keep_saving(&mut self, store: Option<&SaveStore>, now: Duration, notices: &mut MessageWriter<Notice>) {
        let Some(store) = store else { return (self.unsaved, self.is_undecided) = default() };
        if let Some((task, covered)) = &mut self.saving {
            let (Some(saved), covered) = (check_ready(task), *covered) else { return };
            self.saving = None;
            self.settle(saved, covered, now, notices);
        }
        if self.is_undecided || self.failed.is_some_and(|at| now > at + RETRY_AFTER) {
            let (store, edits) = (store.clone(), self.unsaved.clone());
            self.saving = Some((IoTaskPool::get().spawn(async move { D::save(&store, &edits) }), self.unsaved.len()));
        }
    }

    fn save_at_once(&mut self, store: Option<&SaveStore>, now: Duration, notices: &mut MessageWriter<Notice>) {
        // In a browser a save runs between frames, so one that is waiting cannot be waited for. Dropping it calls it off.
        if let Some((task, covered)) = self.saving.take().filter(|_| !cfg!(target_arch = "wasm32")) {
            self.settle(block_on(task), covered, now, notices);
        }
        if let Some(store) = store.filter(|_| !self.is_saved()) {
            self.settle(D::save(store, &self.unsaved), self.unsaved.len(), now, notices);
        }
    }

    /// Takes in the result of saving the first `covered` edits. A refusal is told once, and not at each retry.
    fn settle(&mut self, saved: Saved<D>, covered: usize, now: Duration, notices: &mut MessageWriter<Notice>) {
        let is_news = std::mem::replace(&mut self.is_undecided, covered < self.unsaved.len());
        match saved {
            Ok(opened) => {
                self.unsaved.drain(..covered);
                self.adopt(opened, notices);
                notices.write_batch(self.failed.take().map(|_| Notice(Phrase::new(format!("saved-now-{}", D::NAME)))));
            }
            Err(error) => {
                notices.write_batch(is_news.then(|| Notice(news::not_saved(&error))));
                self.failed = Some(now);
            }
        }
    }

    fn adopt(&mut self, opened: Opened<D>, notices: &mut MessageWriter<Notice>) {
        self.document = opened.document;
        self.unsaved.iter().for_each(|edit| self.document.edit(edit));
        notices.write_batch(news::repaired(&opened.repairs).map(Notice));
    }
}

/// Opens and saves the `Autosave` that a resource holds.
pub(super) fn plugin<D: Edited, R: Resource<Mutability = Mutable> + DerefMut<Target = Autosave<D>>>(app: &mut App) {
    let open = |mut autosave: ResMut<R>, store: Option<Res<SaveStore>>, mut notices: MessageWriter<Notice>| {
        autosave.open(store.as_deref(), &mut notices);
    };
    let saving = |save: fn(&mut Autosave<D>, Option<&SaveStore>, Duration, &mut MessageWriter<Notice>)| {
        move |mut autosave: ResMut<R>,
              store: Option<Res<SaveStore>>,
              time: Res<Time<Real>>,
              mut notices: MessageWriter<Notice>| {
            save(&mut autosave, store.as_deref(), time.elapsed(), &mut notices);
        }
    };
    app.add_systems(Startup, open.in_set(Reading))
        .add_systems(Update, open.in_set(Reading))
        .add_systems(Update, saving(Autosave::keep_saving).in_set(Saving).in_set(Frame::React))
        .add_systems(Last, saving(Autosave::save_at_once).in_set(Saving).in_set(Leaving));
}
