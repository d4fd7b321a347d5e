//! What a player can copy into a report of a fault: nothing in it says who they are.

use std::{
    collections::VecDeque,
    fmt::Debug,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::{
    ecs::system::SystemParam,
    log::{
        BoxedLayer, Level,
        tracing::{Event, Subscriber, field::Field},
        tracing_subscriber::{Layer, layer::Context},
    },
    prelude::*,
    render::renderer::RenderAdapterInfo,
};

use crate::{
    app::Launch,
    glass::Glass,
    pace::Pace,
    save::{Board, Settings},
};

const ERRORS_KEPT: usize = 8;

/// The last warnings and errors of the log.
#[derive(Resource, Clone, Default)]
pub(crate) struct Errors(Arc<Mutex<VecDeque<String>>>);

impl Errors {
    pub fn note(&self, error: String) {
        let mut errors = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        errors.retain(|earlier| *earlier != error);
        errors.push_front(error);
        errors.truncate(ERRORS_KEPT);
    }
}

impl<S: Subscriber> Layer<S> for Errors {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        if *event.metadata().level() <= Level::WARN {
            event.record(&mut |field: &Field, value: &dyn Debug| {
                if field.name() == "message" {
                    self.note(format!("{value:?}"));
                }
            });
        }
    }
}

/// For `LogPlugin`.
pub(crate) fn listen(app: &mut App) -> Option<BoxedLayer> {
    Some(Box::new(app.world_mut().get_resource_or_init::<Errors>().clone()))
}

#[derive(SystemParam)]
pub(crate) struct Diagnostics<'w> {
    launch: Res<'w, Launch>,
    glass: Res<'w, Glass>,
    pace: Res<'w, Pace>,
    adapter: Option<Res<'w, RenderAdapterInfo>>,
    errors: Res<'w, Errors>,
}

impl Diagnostics<'_> {
    pub fn report(&self, settings: &Settings) -> String {
        let (Glass { size, pixels_per_dp, safe, .. }, Pace { cap, render_scale }) = (*self.glass, *self.pace);
        let adapter =
            self.adapter.as_ref().map(|it| format!("{}, {}, {} {}", it.name, it.backend, it.driver, it.driver_info));
        let system = if cfg!(target_arch = "wasm32") { "a browser" } else { std::env::consts::OS };
        let mut lines = vec![
            format!("Red Ink {}", env!("CARGO_PKG_VERSION")),
            format!("device: {system} on {}", std::env::consts::ARCH),
            format!("glass: {size} pixels, {pixels_per_dp} to a dp, safe from {} to {}", safe.min, safe.max),
            format!("renderer: {}, at {render_scale}% and {cap} a second", adapter.as_deref().unwrap_or("none")),
            format!("settings: {}", serde_json::to_string(settings).expect("the settings are plain data")),
        ];
        let errors = self.errors.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        lines.extend(errors.iter().map(|error| format!("error: {}", self.scrubbed(error))));
        lines.join("\n")
    }

    /// A folder may be named after its owner, and what an error quotes from a file may be a name.
    fn scrubbed(&self, error: &str) -> String {
        let Launch { vault, mod_folder, pictures, .. } = &*self.launch;
        let data = vault.as_ref().and_then(|it| Some(Path::new(&it.place::<Board>()).parent()?.to_owned()));
        let folders =
            [(data, "DATA"), (mod_folder.clone(), "MOD"), (pictures.clone(), "PICTURES"), (std::env::home_dir(), "~")];
        let folders = folders.into_iter().filter_map(|(folder, name)| Some((folder?.display().to_string(), name)));
        let error = folders.filter(|it| it.0.len() > 1).fold(error.to_owned(), |error, it| error.replace(&it.0, it.1));
        error.split(['"', '`']).step_by(2).collect::<Vec<_>>().join("\"...\"")
    }
}
