//! A dare's code. Random bytes never pass its check, so most are made from a dare that is written as JSON.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use red_ink_fuzz::{DATA, mutate};
use red_ink_sim::record::Dare;

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| { mutate(bytes, size, most, seed) });

fuzz_target!(|bytes: &[u8]| {
    let code = serde_json::from_slice(bytes).map_or(String::from_utf8_lossy(bytes).into(), |dare: Dare| dare.code());
    let Ok(dare) = Dare::read(&code) else { return };
    assert_eq!(Dare::read(&dare.code()).as_ref(), Ok(&dare));
    if let Ok(sim) = dare.begin(&DATA) {
        dare.lead_of(&sim);
    }
});
