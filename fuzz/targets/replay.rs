//! A replay, and its first five seconds.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use red_ink_fuzz::{DATA, mutate};
use red_ink_sim::record::{Playback, Played, Replay};

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| { mutate(bytes, size, most, seed) });

fuzz_target!(|bytes: &[u8]| {
    let Ok(replay) = Replay::read("fuzz", bytes) else { return };
    let Ok(mut sim) = replay.begin("fuzz", &DATA) else { return };
    let mut playback = Playback::new(replay);
    (0..300).find(|_| playback.step(&mut sim) == Played::Out);
    sim.report();
});
