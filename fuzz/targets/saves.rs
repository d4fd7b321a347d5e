//! A score file, with its merging and mending, the checkpoint of an unfinished run, and the safehouse.
#![no_main]
#![expect(dead_code, reason = "only their reading is fuzzed")]

#[path = "../../game/src/save/board.rs"]
mod board;
#[path = "../../game/src/base/daily.rs"]
pub(crate) mod daily;
#[path = "../../game/src/base/document.rs"]
mod document;
#[path = "../../game/src/base/player.rs"]
mod player;

/// As much of the game's own `base` as the score tables import.
mod base {
    pub(crate) use crate::{daily, document::*, player::Input};
}

use board::{Edit, ScoreBoard};
use document::{Document, decode, encode};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use red_ink_fuzz::{DATA, mutate};
use red_ink_sim::{
    Checkpoint, Command, PlayerId, Setup, Sim,
    data::from_json,
    modes::siege::Order,
    safehouse::{Act, Home, Household, Story},
};

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| { mutate(bytes, size, most, seed) });

fuzz_target!(|bytes: &[u8]| {
    if let Ok(read) = decode::<ScoreBoard>("fuzz", bytes) {
        let mut board = ScoreBoard::default();
        board.apply(&Edit::Merge(read.entries().to_vec()));
        board.restore(&read);
        assert_eq!(decode::<ScoreBoard>("again", &encode(&board)).ok(), Some(board));
    }
    let file = from_json::<serde_json::Value>("fuzz", bytes).unwrap_or_default();
    serde_json::from_value(file["home"].clone()).into_iter().for_each(keep_house);
    let run = file["unfinished"].get(0).unwrap_or(&file["unfinished"]);
    let checkpoint = serde_json::from_value::<Checkpoint>(run["checkpoint"].clone());
    if let Some(mut sim) = checkpoint.ok().and_then(|it| Sim::resume(DATA.clone(), &it).ok()) {
        for _ in 0..60 {
            sim.step(&[Order::Suggest, Order::Start].map(|order| Command::Order(order).by(PlayerId::FIRST)));
        }
        sim.checkpoint();
    }
});

fn keep_house(mut home: Home) {
    let none = &Default::default();
    let story = Story { won: none, papers: none, rescued: none };
    let goal = Household { home: &home, story, data: &DATA }.goal().map(|want| Act::Buy(want.name().into()));
    let chores = [Act::Harvest(0), Act::Feed, Act::TakeTheEggs, Act::FollowTheTracks, Act::Land(home.day(), 4)];
    goal.iter().chain(&chores).for_each(|act| _ = home.act(act, story, &DATA));
    let setup = Household { home: &home, story, data: &DATA }.equipping(Setup::default());
    Sim::new(DATA.clone(), setup).expect("whatever is at home, a run can begin");
}
