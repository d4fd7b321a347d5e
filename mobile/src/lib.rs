//! The two entry points that a phone calls: `android_main`, which `#[bevy_main]` makes, and `red_ink_main` for iOS.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use red_ink::{
    app::{self, Launch},
    save::{Folder, Vault},
};
use red_ink_sim::{
    Setup, Sim,
    data::{Data, Files},
};

#[bevy_main]
pub fn main() {
    let sim = Data::load(Files::built_in()).and_then(|data| Sim::new(Arc::new(data), Setup::default()));
    let vault = data_folder().map(|folder| Vault::new(Folder(folder)));
    app::windowed(Launch { vault, touch: true, ..Launch::new(sim.expect("the tests check the built-in data")) }).run();
}

#[cfg(target_os = "ios")]
#[expect(unsafe_code, reason = "the app's own main finds this by its name")]
#[unsafe(no_mangle)]
pub extern "C" fn red_ink_main() {
    main();
}

#[cfg(target_os = "android")]
fn data_folder() -> Option<PathBuf> {
    bevy::android::ANDROID_APP.get()?.internal_data_path()
}

#[cfg(not(target_os = "android"))]
fn data_folder() -> Option<PathBuf> {
    red_ink::save::data_folder()
}
