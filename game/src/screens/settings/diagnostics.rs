//! What a player can copy into a report of a fault: nothing in it says who they are.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*, render::renderer::RenderAdapterInfo};

use crate::{
    base::{ErrorLog, Folders, Settings},
    platform::{DisplayMetrics, FramePacing},
    save::{SaveStore, ScoreBoard},
};

#[derive(SystemParam)]
pub(crate) struct Diagnostics<'w> {
    folders: Res<'w, Folders>,
    store: Option<Res<'w, SaveStore>>,
    display: Res<'w, DisplayMetrics>,
    pacing: Res<'w, FramePacing>,
    adapter: Option<Res<'w, RenderAdapterInfo>>,
    errors: Res<'w, ErrorLog>,
}

impl Diagnostics<'_> {
    pub fn report(&self, settings: &Settings) -> String {
        let (DisplayMetrics { size, pixels_per_dp, safe, .. }, FramePacing { cap, render_scale }) =
            (*self.display, *self.pacing);
        let adapter =
            self.adapter.as_ref().map(|it| format!("{}, {}, {} {}", it.name, it.backend, it.driver, it.driver_info));
        let system = if cfg!(target_arch = "wasm32") { "a browser" } else { std::env::consts::OS };
        let mut lines = vec![
            format!("Red Ink {}", env!("CARGO_PKG_VERSION")),
            format!("device: {system} on {}", std::env::consts::ARCH),
            format!("display: {size} pixels, {pixels_per_dp} to a dp, safe from {} to {}", safe.min, safe.max),
            format!("renderer: {}, at {render_scale}% and {cap} a second", adapter.as_deref().unwrap_or("none")),
            format!("settings: {}", serde_json::to_string(settings).expect("the settings are plain data")),
        ];
        lines.extend(self.errors.recent().iter().map(|error| format!("error: {}", self.scrubbed(error))));
        lines.join("\n")
    }

    /// A folder may be named after its owner, and what an error quotes from a file may be a name.
    fn scrubbed(&self, error: &str) -> String {
        let Folders { mod_folder, pictures, .. } = &*self.folders;
        let data = self.store.as_ref().and_then(|it| Some(Path::new(&it.place::<ScoreBoard>()).parent()?.to_owned()));
        let folders =
            [(data, "DATA"), (mod_folder.clone(), "MOD"), (pictures.clone(), "PICTURES"), (std::env::home_dir(), "~")];
        let folders = folders.into_iter().filter_map(|(folder, name)| Some((folder?.display().to_string(), name)));
        let error = folders.filter(|it| it.0.len() > 1).fold(error.to_owned(), |error, it| error.replace(&it.0, it.1));
        error.split(['"', '`']).step_by(2).collect::<Vec<_>>().join("\"...\"")
    }
}
