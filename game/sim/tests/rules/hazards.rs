//! Things that explode, fall, burn or are collected, and fire.

use bevy_math::Vec3;
use red_ink_sim::{Outcome, hazards::Condition, player::What};

use crate::range::*;

fn among(things: &str, zombies: &[(&str, f32, f32)]) -> Range {
    let stand = &format!("things: [{things}],");
    Plan { zombies, stand, loadout: ["molotov", "railgun"], ..Plan::default() }.dummies().open()
}

fn spent(range: &Range) -> Vec<bool> {
    range.sim.things().iter().map(|thing| thing.condition == Condition::Spent).collect()
}

#[test]
fn a_barrel_kills_those_near_it_sets_off_the_next_and_spares_the_player() {
    let barrels = r#"(is: "barrel", at: (0, -4)), (is: "barrel", at: (0, -8)), (is: "barrel", at: (0, -20))"#;
    let mut range = among(barrels, &[("shambler", 2.5, -4.0), ("shambler", 2.0, -10.5), ("shambler", 6.0, -6.0)]);
    range.fire_at_target(|what| what == What::Thing(0));
    assert_eq!(range.alive(), [1, 2]);
    range.wait(1.0);
    assert_eq!((range.alive(), spent(&range), range.sim.player().hearts()), (vec![2], vec![true, true, false], 5.0));
    assert_eq!((range.sim.player().score().points, range.sim.player().score().stats.kills), (2 * 20, 2));
}

#[test]
fn a_load_falls_when_it_is_shot_and_crushes_as_it_lands() {
    let mut range =
        among(r#"(is: "girders", at: (0, -12), up: 4)"#, &[("brute", 1.0, -12.0), ("shambler", 5.0, -12.0)]);
    range.fire_at_target(|what| what == What::Thing(0));
    range.wait(0.5);
    assert_eq!(range.alive(), [0, 1]);
    range.wait(0.5);
    assert_eq!((range.alive(), range.sim.things()[0].at.y), (vec![1], 0.0));
}

#[test]
fn a_thing_that_waits_for_a_wave_cannot_be_set_off_before_it() {
    let wave = r#"(spawners: [(door: "far", rate: 1, count: 1, kinds: ["shambler"])])"#;
    let stand = format!(
        r#"(name: "a", at: (0, 0), yaw: 180, waves: [{wave}, {wave}], things: [(is: "barrel", at: (3, -8), wave: 2)])"#
    );
    let map = r#"(walls: [], props: [], lamps: [], doors: {"far": (at: (0, -12), yaw: 0, clear: 0)})"#;
    let mut range = Range::of(hardy(), &level(&stand), map, Default::default());
    let barrel = Vec3::new(3.0, 0.7, -8.0);
    range.fire_at(barrel);
    assert_eq!(spent(&range), [false]);
    range.shoot(0, red_ink_sim::body::Part::Head);
    range.fire_at(barrel);
    assert_eq!(spent(&range), [true]);
}

#[test]
fn fire_runs_along_a_row_of_wood_and_stops_at_a_gap() {
    let hay: String = [1.5, 3.3, 5.1, 12.0].iter().map(|x| format!(r#"(is: "hay", at: ({x}, -12)),"#)).collect();
    let mut range = among(&format!(r#"(is: "lantern", at: (0, -12), up: 1), {hay}"#), &[("shambler", 5.1, -13.0)]);
    range.fire_at_target(|what| what == What::Thing(0));
    range.wait(1.5);
    assert_eq!(spent(&range), [true, true, false, false, false]);
    range.wait(6.0);
    assert_eq!((spent(&range), range.alive()), (vec![true, true, true, true, false], vec![]));
}

#[test]
fn a_molotov_burns_those_in_its_pool_and_the_fire_passes_to_a_neighbour_but_dies_out() {
    let row: Vec<_> = (0..10_u8).map(|n| ("shambler", 2.0 + 0.8 * f32::from(n), -10.0)).collect();
    let mut range = among("", &row);
    range.take_up(1);
    range.fire_at(Vec3::new(0.0, 0.0, -10.0));
    range.wait(0.3);
    assert!(range.sim.fires().is_empty() && range.sim.bottles().len() == 1);
    range.wait(12.0);
    // Only the first stood in the pool.
    let dead = 10 - range.alive().len();
    assert!((2..8).contains(&dead) && range.sim.fires().is_empty(), "{dead}");
    assert_eq!(range.sim.player().score().points, 80 * dead as u64);
}

#[test]
fn a_pool_of_fire_denies_its_ground_to_one_who_comes_later() {
    let mut range =
        Plan { zombies: &[("shambler", 0.0, -14.0)], loadout: ["molotov", "smg"], ..Plan::default() }.open();
    range.take_up(1);
    range.fire_at(Vec3::new(0.0, 0.0, -8.0));
    range.wait(2.0);
    assert!(!range.sim.zombies()[0].status.any());
    range.wait(6.0);
    assert!(range.alive().is_empty());
}

#[test]
fn a_medkit_heals_and_a_box_gives_ammo_once_each() {
    let things = r#"things: [(is: "medkit", at: (-2, -5), up: 1), (is: "ammo", at: (2, -5), up: 1)],"#;
    let mut range = Plan { zombies: &[("shambler", 0.0, -3.0)], stand: things, ..Plan::default() }.open();
    range.wait_until(|sim| sim.player().hearts() == 3.0);
    let before = range.sim.player().arsenal().guns[2].reserve().unwrap();
    for x in [-2.0, 2.0, -2.0, 2.0] {
        range.fire_at(Vec3::new(x, 1.25, -5.0));
    }
    assert_eq!((range.sim.player().hearts(), range.sim.player().arsenal().guns[2].reserve()), (4.0, Some(before + 4)));
    assert_eq!(range.count(|outcome| matches!(outcome, Outcome::Collected(_))), 2);
}

#[test]
fn a_breastplate_keeps_off_the_fire_that_kills_a_shambler() {
    let mut range = among("", &[("shambler", -1.0, -10.0), ("riot", 1.0, -10.0)]);
    range.take_up(1);
    range.fire_at(Vec3::new(0.0, 0.0, -10.0));
    range.wait(4.0);
    assert!(range.alive() == [1] && range.sim.zombies()[0].status.burning > 0.0);
}

#[test]
fn fire_passes_down_a_file_of_zombies_in_any_direction_and_not_across_a_gap() {
    // A crowd far off makes the search go by cells, and the file crosses several.
    let crowd =
        (0..40_u8).map(|index| ("brute", 20.0 + f32::from(index % 8) * 2.0, -30.0 - f32::from(index / 8) * 2.0));
    for (across, along) in [(0.85, 0.0), (-0.85, 0.0), (0.6, -0.6), (0.0, -0.85)] {
        let file = [2.0, 3.0, 4.0, 5.0, 6.5].map(|step| ("shambler", across * step, -10.0 + along * step));
        let mut range = among("", &file.into_iter().chain(crowd.clone()).collect::<Vec<_>>());
        range.take_up(1);
        range.wait(1.0);
        range.fire_at(Vec3::new(0.0, 0.0, -10.0));
        range.wait(1.0);
        let alight = range.sim.zombies().iter().filter(|zombie| zombie.status.burning > 0.0).map(|zombie| zombie.id);
        assert_eq!(alight.collect::<Vec<_>>(), [0, 1, 2, 3], "{across} {along}");
    }
}
