//! Whole runs of the City.

use std::collections::BTreeSet;

use red_ink_sim::{
    Command, Difficulty, Outcome, Setup, Sim,
    bot::Bot,
    eye::lift,
    replay::Replay,
    report::{Report, Verdict},
};

use crate::range::*;

const SEEDS: std::ops::Range<u64> = 1..9;

fn report(bot: &str, difficulty: Difficulty, seed: u64) -> Report {
    let report = bot_run(&DATA, bot, Setup { seed, difficulty, ..Setup::default() }, 900).report;
    assert_eq!((report.unseen_hits, report.stuck_zombies), (0, 0), "{bot} on {difficulty}, seed {seed}");
    report
}

/// Shows each tick of an expert's run to `watch`.
fn watch_expert(seed: u64, mut watch: impl FnMut(&Sim, &[Outcome])) {
    let mut sim = Sim::new(DATA.clone(), Setup { seed, ..Setup::default() }).unwrap();
    let mut bot = Bot::new(&DATA.bots[DATA.bots.find("expert").unwrap()], seed);
    while sim.ending().is_none() {
        let command = bot.act(&sim);
        let outcomes = sim.step(command.as_slice()).to_vec();
        watch(&sim, &outcomes);
    }
}

#[test]
fn on_normal_idle_and_masher_lose() {
    for (bot, seed) in SEEDS.flat_map(|seed| [("idle", seed), ("masher", seed)]) {
        let report = report(bot, Difficulty::Normal, seed);
        assert_eq!(report.outcome, Verdict::Lost, "{bot}, seed {seed}");
        assert!(report.stand > 1 || report.hearts_lost == 5.0, "{report:?}");
    }
}

#[test]
fn on_normal_expert_wins_and_it_takes_over_four_minutes_with_no_long_lull() {
    for report in SEEDS.map(|seed| report("expert", Difficulty::Normal, seed)) {
        assert!(report.outcome == Verdict::Won && report.stand >= 4 && report.seconds > 240.0, "{report:?}");
        assert!(report.longest_lull < 10.0 && report.longest_line_up >= 5, "{report:?}");
    }
}

#[test]
fn a_novice_can_win_on_easy_and_not_on_hard() {
    assert_eq!(report("novice", Difficulty::Easy, 1).outcome, Verdict::Won);
    assert_eq!(report("novice", Difficulty::Hard, 1).outcome, Verdict::Lost);
}

#[test]
fn better_bots_score_more() {
    let totals = ["idle", "masher", "novice", "average", "expert"]
        .map(|bot| (1..4).map(|seed| report(bot, Difficulty::Normal, seed).score).sum::<u64>());
    assert!(totals.is_sorted_by(|a, b| a < b), "{totals:?}");
}

#[test]
fn the_last_stand_has_the_largest_crowd() {
    let mut most = vec![0; DATA.levels[DATA.levels.find("city").unwrap()].stands.len()];
    watch_expert(1, |sim, _| most[sim.rail().stand] = sim.zombies().len().max(most[sim.rail().stand]));
    let (last, others) = most.split_last().unwrap();
    assert!(others.iter().all(|other| 2 * other < *last), "{most:?}");
}

#[test]
fn no_zombie_appears_or_vanishes_where_the_widest_screen_could_see_it() {
    let mut before: Vec<(u32, bevy_math::Vec2)> = Vec::new();
    watch_expert(1, |sim, outcomes| {
        let eye = sim.eye();
        let shows = |at| {
            let (direction, distance) = bevy_math::Dir3::new_and_length(lift(at, 1.5) - eye.position()).unwrap();
            eye.bearing(at).abs() < 55_f32.to_radians()
                && sim.ground().solids.cast(bevy_math::Ray3d::new(eye.position(), direction), distance, true).is_none()
        };
        for zombie in sim.zombies().iter().filter(|zombie| {
            sim.ticks() > 1 && before.last().is_none_or(|&(last, _)| zombie.id > last) && zombie.speed < 0.25
        }) {
            assert!(
                if zombie.entering { !sim.shows(zombie) } else { !shows(zombie.at) },
                "one appeared at {} on the way to stand {}, seen from {}",
                zombie.at,
                sim.rail().stand,
                eye.at
            );
        }
        let killed =
            |id| outcomes.iter().any(|outcome| matches!(outcome, Outcome::Killed { zombie, .. } if zombie.id == id));
        for &(id, at) in before.iter().filter(|&&(id, _)| sim.zombie(id).is_none() && !killed(id)) {
            assert!(!shows(at), "zombie {id} vanished at {at}");
        }
        before = sim.zombies().iter().map(|zombie| (zombie.id, zombie.at)).collect();
    });
}

#[test]
fn the_rail_is_steady_and_clear_of_every_solid() {
    watch_expert(2, |sim, _| {
        let (now, was) = (sim.rail().eye, sim.rail().was);
        assert!(now.at.distance(was.at) < 0.051 && now.facing.angle_to(was.facing).abs() < 70_f32.to_radians() / 60.0);
        assert!(sim.ground().solids.nearest(now.at, 1.0).is_none(), "at {}", now.at);
    });
}

#[test]
fn one_seed_gives_one_run_and_each_seed_its_own() {
    let hash = |seed| bot_run(&DATA, "average", Setup { seed, ..Setup::default() }, 90).report.state_hash;
    assert_eq!(hash(5), hash(5));
    assert_eq!((1..5).map(hash).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn a_replay_ends_as_its_run_did_with_any_loadout() {
    for loadout in [["shotgun", "railgun"], ["smg", "shotgun"]] {
        let recorded =
            bot_run(&DATA, "average", Setup { loadout: loadout.map(String::from).into(), ..Setup::default() }, 900);
        let replay = Replay::read("run.json", &serde_json::to_vec(&recorded).unwrap(), &DATA).unwrap();
        assert_eq!(replay.play(DATA.clone()).unwrap(), recorded.report);
    }
}

#[test]
fn a_horde_is_kept_topped_up_in_view_and_cannot_kill() {
    let mut sim = Sim::new(DATA.clone(), Setup { horde: Some(200), ..Setup::default() }).unwrap();
    let ahead = Command::Fire(red_ink_sim::Aim::new(bevy_math::Dir3::NEG_Z, 0.1));
    for tick in 0..3600 {
        sim.step((tick % 60 == 0).then_some(ahead).as_slice());
        assert_eq!(sim.zombies().len(), 200);
    }
    let report = sim.report();
    assert!(report.outcome == Verdict::Cut && report.kills > 10 && report.hearts_lost > 5.0, "{report:?}");
    assert!(sim.in_view().count() > 180, "{} in view", sim.in_view().count());
}
