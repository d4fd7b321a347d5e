//! Holds a run still until the files that it is drawn from have arrived.

use bevy::prelude::*;
use red_ink_sim::Sim;

use super::{Begin, Run};
use crate::assets::{AssetStore, Delay, built_in};

/// What every level is drawn with, beside its own scenery.
const MODELS: [&str; 2] = ["guns", "things"];
const ATLASES: [&str; 4] = ["bosses", "cast", "guns", "things"];

/// While this exists, the run neither ticks nor is drawn.
#[derive(Resource)]
pub(crate) struct Download {
    paths: Vec<String>,
    pub delay: Delay,
}

impl Download {
    fn for_run(sim: &Sim, store: &AssetStore) -> Option<Self> {
        let shared = MODELS.map(built_in::model_path).into_iter().chain(ATLASES.map(built_in::texture_path));
        Self::of(shared.chain(built_in::scenery(sim.level(), sim.data())), store)
    }

    /// `None` if they are all here.
    pub fn of(paths: impl IntoIterator<Item = String>, store: &AssetStore) -> Option<Self> {
        store.retry();
        let paths: Vec<String> = paths.into_iter().filter(|path| store.request(path).is_some()).collect();
        store.request_all(&paths).map(|delay| Self { paths, delay })
    }
}

pub(super) fn plugin(app: &mut App) {
    if let Some(download) = Download::for_run(app.world().resource::<Run>().sim(), app.world().resource()) {
        app.insert_resource(download);
    }
    app.add_observer(begin).add_systems(RunFixedMainLoop, follow.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop));
}

fn begin(begin: On<Begin>, store: Res<AssetStore>, mut commands: Commands) {
    match Download::for_run(&begin.sim, &store) {
        Some(download) => commands.insert_resource(download),
        None => commands.remove_resource::<Download>(),
    }
}

fn follow(mut download: If<ResMut<Download>>, store: Res<AssetStore>, mut run: ResMut<Run>, mut commands: Commands) {
    // A tap on the bar is no shot.
    run.forget_commands();
    match store.request_all(&download.paths) {
        Some(delay) => download.delay = delay,
        None => commands.remove_resource::<Download>(),
    }
}
