//! A score file, with its merging and mending, and the checkpoint of an unfinished run.
#![no_main]
#![expect(dead_code, reason = "only their reading is fuzzed")]

#[path = "../../game/src/save/board.rs"]
mod board;
#[path = "../../game/src/daily.rs"]
mod daily;
#[path = "../../game/src/save/document.rs"]
mod document;
#[path = "../../game/src/save/storage.rs"]
mod storage;

use board::{Board, Edit};
use document::{Document, decode, encode};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use red_ink_fuzz::{DATA, mutate};
use red_ink_sim::{Checkpoint, Command, Sim, data::from_json, siege::Order};

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| { mutate(bytes, size, most, seed) });

fuzz_target!(|bytes: &[u8]| {
    if let Ok(read) = decode::<Board>("fuzz", bytes) {
        let mut board = Board::default();
        board.apply(&Edit::Merge(read.entries().to_vec()));
        board.restore(&read);
        assert_eq!(decode::<Board>("again", &encode(&board)).ok(), Some(board));
    }
    let runs = from_json::<serde_json::Value>("fuzz", bytes).unwrap_or_default();
    let run = runs["unfinished"].get(0).unwrap_or(&runs["unfinished"]);
    let checkpoint = serde_json::from_value::<Checkpoint>(run["checkpoint"].clone());
    if let Some(mut sim) = checkpoint.ok().and_then(|it| Sim::resume(DATA.clone(), &it).ok()) {
        for _ in 0..60 {
            sim.step(&[Command::Order(Order::Suggest), Command::Order(Order::Start)]);
        }
        sim.checkpoint();
    }
});
