//! The run that the player was called away from, kept in case the system kills the game meanwhile.

use bevy::{prelude::*, tasks::IoTaskPool};
use red_ink_sim::Checkpoint;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Document, Input, Leaving, Restored};
use crate::{app::Launch, phrase::Phrase, run::Run, screens::Notice};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unfinished {
    /// Of its entry in the table, which going on with it keeps.
    pub id: Uuid,
    pub input: Input,
    pub checkpoint: Checkpoint,
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Runs {
    version: u32,
    pub unfinished: Option<Unfinished>,
}

impl Default for Runs {
    fn default() -> Self {
        Self { version: Self::VERSION, unfinished: None }
    }
}

impl Document for Runs {
    const NAME: &str = "runs";
    /// Format 1 is the same, but cannot hold a Last Stand.
    const VERSION: u32 = 2;

    fn restore(&mut self, copy: &Self) -> Restored {
        let lost = self.unfinished.is_none() && copy.unfinished.is_some();
        if lost {
            self.clone_from(copy);
        }
        Restored { count: lost.into(), overruled: false }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Runs>().add_systems(Startup, open).add_systems(Last, (forget, keep.in_set(Leaving)).chain());
}

fn open(launch: Res<Launch>, mut runs: ResMut<Runs>, mut notices: MessageWriter<Notice>) {
    match launch.vault.as_ref().map(|vault| vault.open()) {
        Some(Ok(opened)) => {
            *runs = opened.document;
            notices.write_batch(opened.notes.into_iter().map(Notice));
        }
        // Whatever is wrong with the folder, the scores' own notice tells the player.
        Some(Err(error)) => warn!("no unfinished run could be read: {error}"),
        None => {}
    }
}

fn keep(launch: Res<Launch>, run: Res<Run>, mut runs: ResMut<Runs>, mut notices: MessageWriter<Notice>) {
    let Some((vault, checkpoint)) = launch.vault.as_ref().zip(run.checkpoint()) else { return };
    *runs = Runs { unfinished: Some(Unfinished { id: run.id, input: run.input, checkpoint }), ..default() };
    if let Err(error) = vault.update(|saved: &mut Runs| saved.clone_from(&runs)) {
        notices.write(Notice(Phrase::because("place-unsaved", error)));
    }
}

/// Drops the kept run once it has ended or another has begun. Its score is in the table either way.
fn forget(launch: Res<Launch>, run: Res<Run>, mut runs: ResMut<Runs>) {
    let is_real = run.is_live() && run.sim.setup().horde.is_none();
    let done = runs.unfinished.take_if(|kept| is_real && (kept.id != run.id || run.is_over()));
    let Some((done, vault)) = done.zip(launch.vault.clone()) else { return };
    let forget = async move {
        if let Err(error) = vault.update(|saved: &mut Runs| drop(saved.unfinished.take_if(|kept| kept.id == done.id))) {
            warn!("a finished run will be offered again: {error}");
        }
    };
    IoTaskPool::get().spawn(forget).detach();
}
