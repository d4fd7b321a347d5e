//! The entry point that `page/main.js` calls, and the browser as a [`Device`].
#![cfg(target_arch = "wasm32")]

mod assets;
mod host;
mod speaker;
mod storage;

use std::sync::Arc;

use bevy::prelude::*;
use red_ink::{
    app,
    app::Launch,
    assets::AssetStore,
    audio,
    base::Screen,
    cli,
    dev::{Probe, ProbeReader},
    platform::{Buzz, Delivery, Device, LARGEST_BACKUP, Storage},
};
use wasm_bindgen::prelude::*;

/// Starts the game on the page's canvas, with the flags of `play`. A bad flag throws the message that a desktop prints.
#[wasm_bindgen]
pub fn start(flags: Vec<String>, probe: bool) -> Result<(), String> {
    let publish = |probe: &Probe| host::publish_probe(&serde_json::to_string(probe).expect("a probe is plain data"));
    let launch = Launch {
        assets: AssetStore(Arc::new(assets::Downloads)),
        probe: probe.then(|| ProbeReader(Arc::new(publish))),
        ..cli::launch(flags, probe, assets::rule_files())?
    };
    let mut app = app::on_device(launch, Browser);
    audio::play_through(&mut app, speaker::WebAudio);
    app.add_systems(OnExit(Screen::Loading), host::ready).run();
    Ok(())
}

/// Bytes in a page of WebAssembly's memory.
const PAGE: u64 = 1 << 16;

struct Browser;

impl Device for Browser {
    /// The page decides when the canvas has the focus, and which keys and gestures the browser keeps.
    fn window(&self) -> Window {
        Window {
            canvas: Some("#game".into()),
            fit_canvas_to_parent: true,
            focused: false,
            prevent_default_event_handling: false,
            ..default()
        }
    }

    fn storage(&self) -> Option<Arc<dyn Storage>> {
        Some(Arc::new(storage::LocalStorage))
    }

    fn safe_area(&self) -> [f32; 4] {
        host::safe_area().try_into().unwrap_or_default()
    }

    /// A browser does not say. On a phone its CSS pixel is close to a dp.
    fn pixels_per_millimetre(&self) -> Option<f32> {
        None
    }

    fn buzz(&self, buzz: Buzz) {
        host::vibrate(match buzz {
            Buzz::Light => 8,
            Buzz::Medium => 20,
            Buzz::Heavy => 55,
        });
    }

    fn keep_awake(&self, awake: bool) {
        host::keep_awake(awake);
    }

    fn claim_sound(&self) {
        host::claim_sound();
    }

    fn copy(&self, words: &str) -> Option<Delivery> {
        host::copy(words);
        None
    }

    fn site(&self) -> Option<String> {
        Some(host::site())
    }

    fn delivery(&self) -> Option<Delivery> {
        host::delivery()?.parse().ok()
    }

    fn share(&self, name: &str, png: &[u8]) {
        host::share(name, "image/png", png);
    }

    fn export(&self, name: &str, json: &[u8]) {
        host::share(name, "application/json", json);
    }

    fn pick_file(&self) {
        host::pick_file(LARGEST_BACKUP as u32 + 1);
    }

    fn picked_file(&self) -> Option<Result<Vec<u8>, String>> {
        host::picked_file().map_err(|thrown| thrown.as_string().unwrap_or_default()).transpose()
    }

    fn cap_frames(&self, per_second: u32) {
        host::cap_frames(per_second);
    }

    fn keep_saves(&self) {
        host::keep_saves();
    }

    fn fail(&self, headline: &str, detail: &str) {
        host::fail(&format!("{headline}\n{detail}"));
    }

    /// WebAssembly's own, which never shrinks. A browser does not tell of the rest.
    fn memory(&self) -> Option<u64> {
        Some(core::arch::wasm32::memory_size(0) as u64 * PAGE)
    }
}
