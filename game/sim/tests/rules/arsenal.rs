//! The early reload and the shove.

use red_ink_sim::{Command, Outcome, body::Part};

use crate::range::*;

/// Seconds that the pistol's reload takes, with more taps at these shares of the way through it.
fn reload_with_taps_at(shares: &[f32]) -> f32 {
    let mut range = Plan::default().open();
    range.step(&[Command::Fire(range.at_the_sky()), Command::Reload]);
    let began = range.sim.seconds();
    for &share in shares {
        range.wait_until(|sim| sim.player().arsenal().reload_progress().unwrap() >= share);
        range.step(&[Command::Reload]);
    }
    range.wait_until(|sim| sim.player().arsenal().held().loaded == 12);
    range.sim.seconds() - began
}

#[test]
fn a_second_tap_in_the_window_finishes_a_reload_and_there_is_only_one_try() {
    assert!((reload_with_taps_at(&[0.5]) - 0.58).abs() < 0.04);
    for shares in [&[][..], &[0.2], &[0.8], &[0.2, 0.5]] {
        assert!((reload_with_taps_at(shares) - 1.1).abs() < 0.04, "{shares:?}");
    }
}

/// Begins a reload, taps the zombie, and says whether that was a shove.
fn shoves(range: &mut Range) -> bool {
    range.wait_until(|sim| sim.player().arsenal().ready_in() == 0.0);
    range.step(&[Command::Fire(range.at_the_sky()), Command::Reload]);
    range.outcomes.clear();
    range.step(&[Command::Fire(range.aim(range.centre(0, Part::Torso), 0.05))]);
    range.count(|outcome| matches!(outcome, Outcome::Shoved { .. })) == 1
}

#[test]
fn a_tap_on_an_attacker_while_reloading_throws_it_back_and_stops_its_blow() {
    let mut range = Plan { zombies: &[("shambler", 0.0, -3.0)], ..Plan::default() }.open();
    range.wait_until(|sim| sim.zombies()[0].threat().is_some() && sim.zombies()[0].gap(sim.eye()) < 1.15);
    assert!(shoves(&mut range));
    range.wait(0.9);
    assert!(range.sim.player().hearts() == 5.0 && range.sim.zombies()[0].gap(range.sim.eye()) > 1.6);
}

#[test]
fn a_shove_needs_1_2_m_comes_once_in_4_s_and_never_moves_a_brute() {
    let at = |kind, gap: f32| {
        Plan { zombies: &[(kind, 0.0, -1.0 - gap)], files: hardy(), ..Plan::default() }.dummies().open()
    };
    assert!(shoves(&mut at("shambler", 1.19)) && !shoves(&mut at("shambler", 1.25)) && !shoves(&mut at("brute", 1.19)));

    let walls = "(at: (0, -2.6), size: (4, 0.4), height: 3)";
    let mut cornered = Plan { zombies: &[("shambler", 0.0, -2.05)], walls, files: hardy(), ..Plan::default() }.open();
    let tries = (0..9).map(|_| (shoves(&mut cornered), cornered.sim.seconds()));
    let times: Vec<f32> = tries.filter(|&(shoved, _)| shoved).map(|(_, second)| second).collect();
    assert!(times.len() >= 2 && times.windows(2).all(|pair| (4.0..5.2).contains(&(pair[1] - pair[0]))), "{times:?}");
}

#[test]
fn a_hit_on_the_torso_stops_a_swing_from_a_gun_that_staggers_but_not_from_the_pistol_or_on_a_brute() {
    let is_stopped = |kind, slot| {
        let mut range = Plan { zombies: &[(kind, 0.0, -4.0)], ..Plan::default() }.open();
        range.take_up(slot);
        range.wait_until(|sim| sim.zombies()[0].threat().is_some());
        range.shoot(0, Part::Torso);
        assert_eq!(range.last_hit(), Some((0, Part::Torso)));
        range.sim.zombies()[0].threat().is_none()
    };
    assert_eq!([is_stopped("shambler", 1), is_stopped("shambler", 0), is_stopped("brute", 1)], [true, false, false]);
}
