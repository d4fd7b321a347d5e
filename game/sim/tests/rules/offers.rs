//! The offer after each stand and wave: how it is dealt, and how it is picked from.

use std::collections::BTreeSet;

use red_ink_sim::{
    Aim, Command, Difficulty, Mode, Outcome, Setup, Sim, TICK_RATE,
    data::{Comes, Files},
    testing::{bot::Bot, report::Verdict},
};

use crate::range::*;

/// At the offer of a first stand that had no one at it.
fn offered(setup: Setup) -> Range {
    let stands = r#"(name: "first", at: (0, 0), yaw: 180, zoom: 1.5, pitch: -10, waves: []),
        (name: "second", at: (0, -9), yaw: 180, waves: [], waiting: [("brute", (0, -40))])"#;
    Range::of(Files::built_in(), &level(stands), "(walls: [], props: [], lamps: [], doors: {})", setup)
}

fn names(sim: &Sim) -> Vec<String> {
    sim.offer().unwrap().perks.iter().map(|&perk| sim.data().perks.name(perk).into()).collect()
}

fn at_panel(sim: &Sim, place: usize) -> Command {
    Command::Fire(Aim::new(sim.eye().through(sim.offer().unwrap().panel(place).center() / sim.eye().zoom), 0.0))
}

#[test]
fn a_thumb_that_is_still_firing_picks_nothing_and_spends_nothing_and_one_that_has_rested_picks_its_panel() {
    for place in 0..3 {
        let mut range = offered(Setup::default());
        let (perks, tap) = (names(&range.sim), at_panel(&range.sim, place));
        for _ in 0..10 {
            range.step(&[tap]);
            range.wait(0.6);
        }
        assert!(range.sim.offer().is_some_and(|offer| offer.shown.is_none()) && range.sim.rail().stand == 0);
        range.wait(0.2);
        range.step(&[Command::Fire(range.at_the_sky())]);
        range.step(&[tap]);
        let report = range.sim.report();
        assert_eq!((report.perks, report.shots, range.sim.rail().stand), (vec![perks[place].clone()], 0, 1));
    }
}

#[test]
fn left_alone_it_picks_for_itself() {
    let mut range = offered(Setup::default());
    range.wait(20.1);
    assert_eq!((range.sim.picks().len(), range.sim.rail().stand), (1, 1));
}

#[test]
fn nothing_is_offered_that_is_locked_held_or_of_no_use() {
    let seen = |loadout: [&str; 2], stars, perks: &[&str]| -> BTreeSet<String> {
        let (loadout, perks) = (loadout.map(String::from).into(), perks.iter().map(|&it| it.into()).collect());
        let first = offered(Setup { loadout, stars, perks, ..Setup::default() }).sim;
        let deal = |seed| {
            let mut sim = Sim::new(first.data().clone(), Setup { seed, ..first.setup().clone() }).unwrap();
            sim.step(&[]);
            names(&sim)
        };
        (0..200).flat_map(deal).collect()
    };
    let has = |seen: &BTreeSet<String>, perks: [&str; 6]| perks.map(|perk| u8::from(seen.contains(perk)));
    let perks = ["fork", "flashover", "contagion", "static", "tinder", "barbed-wire"];
    assert_eq!(has(&seen(["shotgun", "railgun"], 0, &[]), perks), [1, 0, 0, 0, 1, 0]);
    assert_eq!(has(&seen(["shotgun", "railgun"], 3, &["tinder"]), perks), [1, 1, 0, 1, 0, 0]);
    assert_eq!(has(&seen(["acid", "molotov"], 99, &[]), perks), [0, 1, 1, 0, 1, 0]);
}

#[test]
fn a_won_chapter_has_eight_picks_or_more_that_differ_by_seed_and_the_pistol_does_not_do_it_all() {
    for level in ["city", "highway", "barn"] {
        let runs = [811, 812, 813]
            .map(|seed| bot_run(&DATA, "expert", Setup { level: level.into(), seed, ..Setup::default() }, 1200).report);
        let shared = |a: usize| runs[a].perks.iter().filter(|perk| runs[(a + 1) % 3].perks.contains(perk)).count();
        let (shared, picks) = ((0..3).map(shared).sum::<usize>(), runs.iter().map(|run| run.perks.len()).sum());
        assert!(2 * shared < picks, "{level}: {shared} of {picks}");
        for run in runs {
            assert!(run.outcome == Verdict::Won && run.perks.len() >= 8, "{level}: {run:?}");
            assert!(
                10 * run.kills_by_weapon["pistol"] <= 6 * run.kills_by_weapon.values().sum::<u32>(),
                "{level}: {run:?}"
            );
        }
    }
}

#[test]
fn a_daily_has_one_twist_and_the_same_offers_whoever_plays_and_whatever_they_pick() {
    let offers = |bot: &str, stars| {
        let setup =
            Setup { mode: Mode::Daily, seed: 20270214, difficulty: Difficulty::Easy, stars, ..Setup::default() };
        let (mut sim, mut offers) = (Sim::new(DATA.clone(), setup).unwrap(), Vec::new());
        let mut bot = Bot::new(&DATA.bots[DATA.bots.find(bot).unwrap()], stars.into());
        while sim.ending().is_none() && sim.ticks() < 1200 * TICK_RATE {
            let command = bot.act(&sim);
            if sim.step(command.as_slice()).iter().any(|it| matches!(it, Outcome::Offered)) {
                offers.push(names(&sim));
            }
        }
        let twists = sim.player().build().perks().iter().filter(|&&perk| DATA.perks[perk].comes == Comes::Daily);
        (offers, twists.count(), sim.picks())
    };
    let (first, second) = (offers("expert", 0), offers("expert-legs", 50));
    assert!(first.0.len() == 9 && (&first.0, first.1) == (&second.0, 1) && first.2 != second.2, "{first:?} {second:?}");
    let twist =
        |day: u64| Setup { mode: Mode::Daily, seed: 20270200 + day, ..Setup::default() }.twist(&DATA).unwrap().index();
    assert!((1..=28).map(twist).collect::<BTreeSet<_>>().len() >= 5);
}

#[test]
fn a_checkpoint_keeps_the_picks_and_passes_over_one_that_the_game_has_lost() {
    let replay = bot_run(&DATA, "expert", Setup::default(), 200);
    let mut checkpoint = replayed(&replay, &DATA).checkpoint().unwrap();
    let picks = checkpoint.perks.clone();
    checkpoint.perks.insert(1, "gone".into());
    let resumed = Sim::resume(DATA.clone(), &checkpoint).unwrap();
    assert!(picks.len() >= 2 && resumed.picks() == picks && resumed.setup().perks.is_empty(), "{picks:?}");
}
