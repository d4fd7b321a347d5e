//! What the targets share. `tools/fuzz` runs them.

use std::sync::{Arc, LazyLock};

use red_ink_sim::{
    Setup, Sim,
    data::{Data, Files},
    testing::bot::Bot,
};

pub static DATA: LazyLock<Arc<Data>> =
    LazyLock::new(|| Arc::new(Data::load(Files::built_in()).expect("the built-in data has no fault")));

const EXTREMES: [&str; 14] =
    ["0", "1", "-1", "2", "0.000001", "1e-40", "255", "256", "40", "65536", "99999", "1000000", "4294967295", "1e39"];

/// Random bytes seldom get past a parser, so most changes put another number in a number's place.
pub fn mutate(bytes: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let (seed, in_number) = (seed as usize, |byte: &u8| byte.is_ascii_digit() || *byte == b'.');
    let starts: Vec<usize> =
        (1..size).filter(|&at| in_number(&bytes[at]) && b" [(:,".contains(&bytes[at - 1])).collect();
    if starts.is_empty() || seed.is_multiple_of(4) {
        return libfuzzer_sys::fuzzer_mutate(bytes, size, most);
    }
    let (start, extreme) = (starts[(seed >> 10) % starts.len()], EXTREMES[(seed >> 2) % EXTREMES.len()]);
    let end = start + bytes[start..size].iter().take_while(|byte| in_number(byte)).count();
    let changed = [&bytes[..start], extreme.as_bytes(), &bytes[end..size]].concat();
    let size = changed.len().min(most);
    bytes[..size].copy_from_slice(&changed[..size]);
    size
}

/// Whatever loads must also play.
pub fn play(data: Arc<Data>, setup: Setup, ticks: u32) {
    let skill = data.bots.find("expert").map(|bot| data.bots[bot].clone());
    if let (Ok(skill), Ok(mut sim)) = (skill, Sim::new(data, setup)) {
        Bot::new(&skill, 1).play(&mut sim, ticks);
    }
}
