//! How the built-in levels are framed on a phone. `tools/balance framing` gives the same measures over more seeds.

use std::sync::Arc;

use red_ink_sim::{
    Difficulty, Mode, Setup, Sim, TICK_RATE,
    data::Data,
    testing::{bot::Bot, framing::Framing},
};

use crate::range::*;

fn measured(data: &Arc<Data>, setup: Setup) -> Framing {
    let mut bot = Bot::new(&data.bots[data.bots.find("average").unwrap()], setup.seed);
    let (mut sim, mut framing) = (Sim::new(data.clone(), setup).unwrap(), Framing::default());
    while sim.ending().is_none() {
        let command = bot.act(&sim);
        sim.step(command.as_slice());
        if sim.ticks().is_multiple_of(TICK_RATE) && !sim.is_preparing() {
            framing.note(&sim);
        }
    }
    framing
}

/// What falls short in a run.
fn faults(data: &Arc<Data>, setup: Setup) -> Vec<String> {
    let (is_story, run) =
        (setup.mode == Mode::Story, format!("{} on {}, seed {}", setup.level, setup.difficulty, setup.seed));
    let it = measured(data, setup);
    let bars = [
        ("head to chest", it.head_to_chest_mm(), it.head_to_chest_mm() >= if is_story { 6.5 } else { 5.0 }),
        ("middle third", it.middle_third(), it.middle_third() <= 0.55 || !is_story),
        ("empty", it.empty(), it.empty() <= 0.1),
        ("longest still", it.longest_still, it.longest_still <= 15.0 || !is_story),
    ];
    bars.into_iter().filter(|bar| !bar.2).map(|(name, figure, _)| format!("{run}: {name} is {figure}")).collect()
}

fn runs(mode: Mode) -> impl Iterator<Item = Setup> {
    DATA.levels.iter().flat_map(move |(level, _)| {
        [(Difficulty::Easy, 701), (Difficulty::Easy, 702), (Difficulty::Normal, 703), (Difficulty::Normal, 704)]
            .map(|(difficulty, seed)| Setup { level: level.into(), mode, difficulty, seed, ..Setup::default() })
    })
}

fn every_level_is_well_framed(mode: Mode) {
    let faults: Vec<String> = runs(mode).flat_map(|setup| faults(&DATA, setup)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_chapter_is_close_out_to_the_sides_busy_and_on_the_move() {
    every_level_is_well_framed(Mode::Story);
}

#[test]
fn each_last_stand_is_close_and_busy() {
    every_level_is_well_framed(Mode::LastStand);
}

#[test]
fn the_first_edition_misses_every_bar() {
    let setup = Setup { level: "highway".into(), difficulty: Difficulty::Easy, ..Setup::default() };
    assert_eq!(faults(&DATA.in_edition(1).unwrap(), setup).len(), 4);
}
