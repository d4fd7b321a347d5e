//! The safehouse's books, kept as the scores are, and what each run pays into them.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use red_ink_sim::{
    data::Data,
    safehouse::{Act, Home, Household, LastRun},
    testing::report::Verdict,
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    Journal, Leaving, Progress, Unfinished, autosave,
    autosave::{Autosave, Edited, Saving},
};
use crate::{
    assets::GameData,
    base::{Document, Frame, Restored, Version},
    run::Run,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Books {
    version: Version<Self>,
    pub home: Home,
}

impl Document for Books {
    const NAME: &str = "safehouse";
    const VERSION: u32 = 1;

    fn restore(&mut self, copy: &Self) -> Restored {
        Restored { count: self.home.merge(&copy.home), overruled: false }
    }
}

/// An act, with all that it takes to check it again under the lock, where another copy may have spent the salvage.
#[derive(Clone)]
pub struct BooksEdit(Act, Arc<Progress>, Arc<Data>);

impl Edited for Books {
    type Edit = BooksEdit;

    fn edit(&mut self, BooksEdit(act, progress, data): &BooksEdit) {
        self.home.act(act, progress.story(), data);
    }
}

/// The books while the game runs.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct OpenBooks(Autosave<Books>);

/// The safehouse as it stands, and the one way to change it.
#[derive(SystemParam)]
pub(crate) struct Safehouse<'w> {
    books: ResMut<'w, OpenBooks>,
    pub journal: Res<'w, Journal>,
    pub data: Res<'w, GameData>,
}

impl Safehouse<'_> {
    pub fn household(&self) -> Household<'_> {
        Household { home: &self.books.document().home, story: self.journal.document().story(), data: &self.data }
    }

    /// Says whether it could be done.
    pub fn act(&mut self, act: Act) -> bool {
        let Household { home, story, data } = self.household();
        let changes = home.clone().act(&act, story, data);
        if changes {
            self.books.edit(BooksEdit(act, self.journal.document().clone().into(), self.data.0.clone()));
        }
        changes
    }

    /// Pays whatever is still due to a run that will not be gone on with.
    pub fn settle_with(&mut self, run: &Unfinished) {
        let (level, kills) = (run.checkpoint.setup.level.clone(), run.figures.kills);
        let (id, salvage) = (run.id.to_string(), run.checkpoint.haul.salvage(&self.data.safehouse.salvage));
        if salvage > self.household().home.paid(&id) {
            self.act(Act::Pay(id, salvage, LastRun { level, outcome: Verdict::Cut, kills }));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenBooks>()
        .add_plugins(autosave::plugin::<Books, OpenBooks>)
        .add_systems(Update, pay.in_set(Paying).before(Saving).in_set(Frame::React))
        .add_systems(Last, pay.in_set(Paying).before(Saving).in_set(Leaving));
}

/// No run is forgotten before this has seen how it ended.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Paying;

/// A run pays as it goes. What it has paid is entered under its id, so one that is resumed pays only for what is new.
fn pay(run: Res<Run>, mut safehouse: Safehouse, mut last: Local<Option<(Uuid, u32, Verdict)>>) {
    let now = (run.id, run.sim().salvage(), run.sim().verdict());
    if run.earns() && last.replace(now) != Some(now) {
        let (id, home) = (run.id.to_string(), safehouse.household().home);
        // A run that is left before its first kill keeps its provision.
        let provision = home.packed().filter(|&it| now.1 > 0 && home.paid(&id) == 0 && run.sim().setup().takes(it));
        provision.map(|it| Act::Eat(it.into())).map(|eat| safehouse.act(eat));
        safehouse.act(Act::Pay(id, now.1, run.sim().as_last_run()));
    }
}
