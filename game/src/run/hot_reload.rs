//! Reads a mod again whenever one of its files is saved.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, SystemTime},
};

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use red_ink_sim::{Setup, Sim, data::Data, record::Recorder};

use super::{Begin, Purpose, Resumed, Run};
use crate::{
    assets::{GameData, mods},
    base::{Bulletin, Folders, LoadQueue, Phrase},
};

const LOOK_EVERY: Duration = Duration::from_millis(400);

/// Each file of the mod, with when it was saved and how long it is.
#[derive(Resource, PartialEq)]
struct Stamps(BTreeMap<String, (SystemTime, u64)>);

impl Stamps {
    /// `data` knows the textures that its models name, wherever they are.
    fn of(root: &Path, data: &Data) -> Self {
        let stamp = |file: PathBuf| fs::metadata(file).and_then(|it| Ok((it.modified()?, it.len()))).ok();
        let paths = mods::paths(root).chain(data.files.of_the_mod().map(String::from));
        Self(paths.filter_map(|path| Some((path.clone(), stamp(root.join(path))?))).collect())
    }
}

pub(super) fn plugin(app: &mut App) {
    let (folders, data) = (app.world().resource::<Folders>(), app.world().resource::<GameData>());
    if let Some(stamps) = folders.mod_folder.as_deref().map(|root| Stamps::of(root, data)) {
        let due = not(resource_exists::<LoadQueue>).and_then(on_real_timer(LOOK_EVERY));
        app.insert_resource(stamps).add_systems(PreUpdate, reload.run_if(due));
    }
}

/// A run begins its stand again under the new files. If they have a fault, it goes on under the old ones.
fn reload(
    (folders, data): (Res<Folders>, Res<GameData>),
    run: Res<Run>,
    mut stamps: ResMut<Stamps>,
    mut commands: Commands,
) {
    let Some(root) = folders.mod_folder.as_deref().filter(|&root| stamps.set_if_neq(Stamps::of(root, &data))) else {
        return;
    };
    let checkpoint = run.checkpoint().filter(|_| !run.is_over());
    let again = |data: Arc<Data>| match &checkpoint {
        Some(checkpoint) => Sim::resume(data, checkpoint),
        None => Sim::new(data, Setup { stand: None, ..run.sim().setup().clone() }),
    };
    match mods::load(Some(root)).map_err(|mut faults| faults.swap_remove(0)).and_then(|data| again(Arc::new(data))) {
        Ok(sim) => {
            let purpose = match checkpoint {
                Some(from) => {
                    let (recorder, is_practice) = (Recorder::resuming(&sim, from), run.is_practice());
                    Purpose::Resumed(
                        Resumed { id: run.id, input: run.input, is_practice, recorder, highlights: default() }.into(),
                    )
                }
                None if run.is_live() && !run.is_over() => Purpose::New { is_practice: run.is_practice() },
                None => Purpose::Backdrop,
            };
            // A file that has changed while this was being read keeps its old stamp, and so is read again.
            for (path, stamp) in Stamps::of(root, sim.data()).0 {
                stamps.0.entry(path).or_insert(stamp);
            }
            commands.insert_resource(GameData(sim.data().clone()));
            commands.trigger(Begin { sim, purpose });
            commands.write_message(Bulletin(Phrase::new("mod-reloaded")));
        }
        Err(fault) => drop(commands.write_message(Bulletin(Phrase::because("mod-faulty", fault)))),
    }
}
