//! One of a mod's RON files, whose path is the input's first line, and eight seconds of play under it.
#![no_main]

use std::sync::Arc;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use red_ink_fuzz::{mutate, play};
use red_ink_sim::{
    Mode, Setup,
    data::{Data, Files},
};

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| { mutate(bytes, size, most, seed) });

fuzz_target!(|bytes: &[u8]| {
    let Some((path, contents)) = bytes.iter().position(|&byte| byte == b'\n').map(|end| bytes.split_at(end)) else {
        return;
    };
    let path = String::from_utf8_lossy(path);
    if Files::built_in().bytes(&path).is_ok()
        && let Ok(data) = Data::check(Files::built_in().with(&path, contents))
    {
        let in_the_story = path.starts_with("levels/") || path == "maps/city.ron";
        let mode = if in_the_story { Mode::Story } else { Mode::LastStand };
        play(Arc::new(data), Setup { mode, ..Setup::default() }, 480);
    }
});
