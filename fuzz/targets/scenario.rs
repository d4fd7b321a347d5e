//! A scenario, and the first three seconds of its scene.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use red_ink_fuzz::{DATA, mutate};
use red_ink_sim::{data::from_json, testing::scenario::Scene};

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| { mutate(bytes, size, most, seed) });

fuzz_target!(|bytes: &[u8]| {
    if let Ok(mut scene) = from_json("fuzz", bytes).and_then(|scenario| Scene::new(&scenario, DATA.clone())) {
        while !scene.is_over() && scene.sim.seconds() < 3.0 {
            scene.step();
        }
        serde_json::to_vec(&scene.findings).expect("findings are plain data");
    }
});
