//! The riot zombie, the bloater and the spitter.

use red_ink_sim::{Outcome, body::Part, player::What};
use serde_json::json;

use crate::range::*;

fn damage_to_a_riot(weapon: &str, parts: &[Part]) -> Vec<f32> {
    let shots: Vec<_> = parts.iter().map(|part| json!({"weapon": weapon, "part": part})).collect();
    let zombies = json!([{"kind": "riot", "at": [0, -6], "still": true}]);
    findings(json!({"seconds": 0.1, "zombies": zombies, "shots": shots}))
        .shots
        .iter()
        .map(|it| it.hits[0].damage)
        .collect()
}

#[test]
fn a_plate_lets_a_tenth_through_until_it_is_shot_off_and_covers_its_own_part_alone() {
    let parts = [Part::Torso, Part::Torso, Part::Torso, Part::Head];
    assert_eq!(damage_to_a_riot("pistol", &parts), [2.5, 2.5, 25.0, 2.5]);
}

#[test]
fn the_railgun_and_poison_go_through_a_plate() {
    assert_eq!(damage_to_a_riot("railgun", &[Part::Torso]), [400.0]);
    let after = |seconds: f32| {
        let zombies = json!([{"kind": "riot", "at": [0, -6], "still": true}]);
        findings(json!({"seconds": seconds, "zombies": zombies, "shots": [{"weapon": "acid"}]})).zombies.remove(0)
    };
    assert!((40.0..50.0).contains(&after(2.0).pools.main()) && !after(3.5).dead && after(4.2).dead);
}

#[test]
fn a_bloater_that_dies_among_its_own_kills_those_near_it_and_sets_off_the_next() {
    let zombies =
        [("bloater", 0, -10), ("shambler", 2, -10), ("bloater", 0, -12), ("shambler", 0, -14), ("shambler", 6, -10)];
    let zombies: Vec<_> =
        zombies.iter().map(|(kind, x, z)| json!({"kind": kind, "at": [x, z], "still": true})).collect();
    let fates = findings(json!({"seconds": 1, "zombies": zombies, "shots": [{"part": "head"}]})).zombies;
    assert_eq!(fates.iter().map(|fate| fate.dead).collect::<Vec<_>>(), [true, true, true, true, false]);
}

#[test]
fn a_bloater_bursts_within_a_metre_and_a_half_after_fair_warning_and_not_if_it_is_shot_first() {
    let swelling = || {
        let mut range = Plan { zombies: &[("bloater", 0.0, -5.0)], ..Plan::default() }.open();
        range.wait_until(|sim| sim.zombies()[0].threat().is_some());
        assert!((1.45..=1.5).contains(&range.sim.zombies()[0].gap(range.sim.eye())));
        range
    };
    let mut left = swelling();
    left.wait(0.7);
    assert_eq!(left.sim.player().hearts(), 5.0);
    left.wait(1.0);
    assert!(left.sim.player().hearts() < 4.0 && left.alive().is_empty() && left.sim.report().unseen_hits == 0);

    let mut shot = swelling();
    shot.shoot(0, Part::Head);
    shot.wait(2.0);
    assert_eq!((shot.sim.player().hearts(), shot.count(|outcome| matches!(outcome, Outcome::Blast { .. }))), (5.0, 1));
}

#[test]
fn a_spitter_stops_afar_and_throws_and_its_gob_can_be_shot_down() {
    let mut range = Plan { zombies: &[("spitter", 1.0, -16.0)], ..Plan::default() }.open();
    range.wait_until(|sim| sim.missiles().first().is_some_and(|gob| gob.closing > 0.5));
    range.fire_at_target(|what| matches!(what, What::Missile(_)));
    assert!(range.sim.missiles().is_empty());
    range.wait(1.5);
    assert_eq!(range.sim.player().hearts(), 5.0);
    range.wait_until(|sim| sim.player().hearts() < 5.0);
    assert!(range.sim.zombies()[0].gap(range.sim.eye()) > 9.0 && range.sim.report().unseen_hits == 0);
}

#[test]
fn a_spitter_does_not_throw_from_behind_cover() {
    let walls = "(at: (0, -7), size: (6, 0.3), height: 4)";
    let mut range = Plan { zombies: &[("spitter", 0.0, -9.0)], walls, ..Plan::default() }.dummies().open();
    range.wait(10.0);
    assert_eq!(range.count(|outcome| matches!(outcome, Outcome::WoundUp { .. })), 0);
}
