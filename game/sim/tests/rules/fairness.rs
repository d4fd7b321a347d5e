use bevy_math::Vec3;
use red_ink_sim::{Difficulty, Ending, Outcome, TICK_RATE, body::Part, zombie::State};

use crate::range::*;

/// Zombies all round the player, behind included.
const SURROUNDED: &[(&str, f32, f32)] = &[
    ("shambler", 0.0, 3.0),
    ("runner", 6.0, 4.0),
    ("runner", -7.0, 0.0),
    ("diehard", 3.0, -1.0),
    ("brute", -3.0, -4.0),
    ("shambler", 1.0, -6.0),
    ("shambler", -1.0, -7.0),
    ("shambler", 4.0, -7.0),
];

/// By its own trigonometry, so that it holds the simulation's figures to 72 by 45 degrees.
fn in_safe_view(point: Vec3) -> bool {
    point.z < 0.0
        && (point.x / point.z).atan().abs() <= 36_f32.to_radians()
        && ((point.y - 1.65) / point.z).atan().abs() <= 22.5_f32.to_radians()
}

/// Plays on, and gives for each blow how many ticks its owner had been marked and in view.
fn warnings(range: &mut Range, seconds: u32) -> Vec<u32> {
    let (mut seen, mut warnings) = (vec![0; range.sim.zombies().len()], Vec::new());
    for _ in 0..seconds * TICK_RATE {
        range.outcomes.clear();
        range.step(&[]);
        for (zombie, seen) in range.sim.zombies().iter().zip(&mut seen) {
            if range.count(|outcome| matches!(outcome, Outcome::Wounded { from, .. } if *from == zombie.at)) > 0 {
                warnings.push(*seen);
            }
            *seen = if zombie.threat().is_some() && in_safe_view(range.centre(zombie.id, Part::Head)) {
                *seen + 1
            } else {
                0
            };
        }
    }
    warnings
}

#[test]
fn the_safe_view_is_72_by_45_degrees() {
    let eye = Plan::default().open().sim.eye();
    for (across, up) in [(35.9, 22.4), (36.1, 0.0), (-36.1, 0.0), (0.0, 22.6), (0.0, -22.6), (-35.9, -22.4)] {
        let point =
            Vec3::new(f32::tan(f32::to_radians(across)), f32::tan(f32::to_radians(up)), -1.0) * 3.0 + Vec3::Y * 1.65;
        assert_eq!(eye.in_safe_view(point), in_safe_view(point), "{across}, {up}");
    }
}

#[test]
fn every_blow_comes_after_0_7_s_marked_and_in_the_safe_view() {
    let warnings = warnings(
        &mut Plan { zombies: SURROUNDED, difficulty: Difficulty::Hard, files: hardy(), ..Plan::default() }.open(),
        60,
    );
    assert!(warnings.len() > 20 && warnings.iter().all(|&ticks| ticks >= 41), "{warnings:?}");
}

#[test]
fn a_blow_that_would_come_sooner_does_not_land() {
    let files = edited(hardy(), "rules/kinds.ron", "tempo: 1.0,", "tempo: 1.5,");
    let mut range = Plan { zombies: &[("shambler", 0.0, -3.0)], files, ..Plan::default() }.open();
    range.wait(10.0);
    assert!(range.count(|outcome| matches!(outcome, Outcome::WoundUp { .. })) > 2);
    assert_eq!(range.sim.report().hearts_lost, 0.0);
}

#[test]
fn a_crawler_rears_up_into_view_before_it_strikes() {
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        let mut range =
            Plan { zombies: &[("diehard", 0.0, -7.0)], difficulty, files: hardy(), ..Plan::default() }.open();
        (0..2).for_each(|_| range.shoot(0, Part::LeftLeg));
        let warnings = warnings(&mut range, 20);
        assert!(!warnings.is_empty() && warnings.iter().all(|&ticks| ticks >= 41), "{difficulty}: {warnings:?}");
    }
}

#[test]
fn permits_limit_how_many_swing_at_once() {
    for (difficulty, permits) in [(Difficulty::Easy, 1), (Difficulty::Normal, 2), (Difficulty::Hard, 3)] {
        let mut range = Plan { zombies: SURROUNDED, difficulty, files: hardy(), ..Plan::default() }.open();
        let at_once = (0..40 * TICK_RATE).map(|_| {
            range.step(&[]);
            range.sim.zombies().iter().filter(|zombie| matches!(zombie.state, State::Attack(_))).count()
        });
        assert_eq!(at_once.max(), Some(permits), "{difficulty}");
    }
}

#[test]
fn a_file_of_zombies_fans_out_across_the_view() {
    let zombies: Vec<_> = (0..5_u8).map(|n| ("shambler", 0.0, -11.0 - f32::from(n))).collect();
    for seed in 1..=12 {
        let mut range =
            Plan { zombies: &zombies, difficulty: Difficulty::Easy, seed, files: hardy(), ..Plan::default() }.open();
        range.wait(20.0);
        let mut bearings: Vec<f32> =
            range.sim.zombies().iter().map(|zombie| range.sim.eye().bearing(zombie.at).to_degrees()).collect();
        bearings.sort_by(f32::total_cmp);
        assert!(
            bearings.windows(2).all(|pair| pair[1] - pair[0] > 4.0)
                && bearings.iter().all(|bearing| bearing.abs() < 34.0),
            "seed {seed}: {bearings:?}"
        );
    }
}

#[test]
fn five_blows_lose_the_run_and_then_nothing_more_happens() {
    let mut range = Plan { zombies: &[("shambler", 0.0, -3.0)], ..Plan::default() }.open();
    range.wait(60.0);
    assert_eq!(
        (range.sim.ending(), range.count(|outcome| matches!(outcome, Outcome::Wounded { .. }))),
        (Some(Ending::Lost), 5)
    );
    assert!(range.sim.seconds() < 30.0);
}

#[test]
fn the_report_counts_a_blow_that_broke_the_rule() {
    let files = edited(
        edited(hardy(), "rules/kinds.ron", "tempo: 1.0,", "tempo: 3.0,"),
        "rules/tuning.ron",
        "warning: 0.7",
        "warning: 0",
    );
    let mut range = Plan { zombies: &[("shambler", 0.0, -3.0)], files, ..Plan::default() }.open();
    range.wait(5.0);
    assert!(range.sim.report().unseen_hits > 0);
}

#[test]
fn the_report_counts_a_stuck_zombie_and_a_lull() {
    let pen = [(0, -8, 4.0, 0.3), (0, -12, 4.0, 0.3), (2, -10, 0.3, 4.0), (-2, -10, 0.3, 4.0)];
    let walls: String = pen
        .iter()
        .map(|(x, z, width, depth)| format!("(at: ({x}, {z}), size: ({width}, {depth}), height: 3),"))
        .collect();
    let mut range = Plan { zombies: &[("shambler", 0.0, -10.0)], walls: &walls, ..Plan::default() }.open();
    range.wait(9.0);
    assert_eq!(range.sim.report().stuck_zombies, 0);
    range.wait(16.0);
    assert_eq!(range.sim.report().stuck_zombies, 1);
    assert!((range.sim.report().longest_lull - 25.0).abs() < 0.2);
    // It is counted, but it does not hold the stand up for ever.
    range.wait(30.0);
    assert!(range.alive().is_empty());
}

#[test]
fn a_blow_from_behind_cover_does_not_land() {
    let hearts_lost_behind = |height: f32| {
        let props = &format!("(at: (0, -0.7), size: (3, 0.1), height: {height})");
        let mut range = Plan { zombies: &[("shambler", 0.0, -2.1)], props, ..Plan::default() }.dummies().open();
        range.wait(2.0);
        range.sim.report().hearts_lost
    };
    assert_eq!((hearts_lost_behind(0.5), hearts_lost_behind(3.0)), (1.0, 0.0));
}
