//! A mod's glTF file, as the view reads it, and as the rules do when it is the shambler's body.
#![no_main]

#[expect(dead_code, reason = "only its reading is fuzzed")]
#[path = "../../game/src/assets/model.rs"]
mod model;

use std::sync::Arc;

use libfuzzer_sys::fuzz_target;
use red_ink_fuzz::play;
use red_ink_sim::{
    Setup,
    data::{Data, Files},
};

fuzz_target!(|bytes: &[u8]| {
    if model::check(bytes).is_ok()
        && let Ok(data) = Data::check(Files::built_in().with("models/cast/shambler.glb", bytes))
    {
        play(Arc::new(data), Setup { horde: Some(30), ..Setup::default() }, 90);
    }
});
