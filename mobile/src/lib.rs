//! The two entry points that a phone calls: `android_main`, which `#[bevy_main]` makes, and `red_ink_main` for iOS.
#![cfg(any(target_os = "android", target_os = "ios"))]

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "ios")]
mod ios;

use std::sync::Arc;

use bevy::{prelude::*, window::WindowResolution};
use red_ink::{app, app::Launch, platform::Device};
use red_ink_sim::{
    Setup, Sim,
    data::{Data, Files},
};

const MILLIMETRES_PER_INCH: f32 = 25.4;

#[cfg(target_os = "android")]
#[bevy_main]
fn main() {
    let device = android::Android::new().expect("android-activity has the activity before it calls this");
    game(device).add_plugins(android::plugin).run();
}

#[cfg(target_os = "ios")]
#[expect(unsafe_code, reason = "the app's own main finds this by its name")]
#[unsafe(no_mangle)]
pub extern "C" fn red_ink_main() {
    game(ios::Ios::default()).run();
}

fn game(device: impl Device) -> App {
    let sim = Data::load(Files::built_in()).and_then(|data| Sim::new(Arc::new(data), Setup::default()));
    app::on_device(Launch::new(sim.expect("the tests check the built-in data")), device)
}

/// Until the system gives the real size, Bevy draws at this one times the screen's density. Its default would pass
/// the texture limit on a dense phone.
fn unsized_window() -> Window {
    Window { resolution: WindowResolution::new(640, 360), ..default() }
}
