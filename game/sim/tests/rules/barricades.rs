//! Barricades and water, in made-up scenes.

use bevy_math::Vec2;
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use red_ink_sim::{Outcome, TICK_RATE, testing::scenario::Scene};
use serde_json::{Value, json};

use crate::range::*;

fn pack(kind: &str, count: u32, z: f32) -> Value {
    (0..count).map(|n| json!({"kind": kind, "at": [(n % 3) as f32 - 1.0, z - (n / 3) as f32]})).collect()
}

/// A wall across the way at z = -10 that runs so far to each side, with a barricade in its 4 m gate.
fn gate(reach: f32, kind: &str, zombies: Value) -> Value {
    let walls = [-1.0, 1.0].map(|side| json!({"at": [side * (reach + 2.0) / 2.0, -10], "size": [reach - 2.0, 0.5]}));
    json!({"seconds": 120, "remove_on_arrival": true, "walls": walls, "zombies": zombies,
        "barricades": [{"at": [0, -10], "size": [4, 0.4], "kind": kind}]})
}

/// Where each zombie first is on the player's side of a line.
fn crossings(mut scene: Scene, z: f32) -> Vec<Vec2> {
    let mut crossings = vec![None; scene.findings.zombies.len()];
    while !scene.is_over() {
        scene.step();
        for zombie in scene.sim.zombies().iter().filter(|zombie| zombie.at.y > z) {
            crossings[zombie.id as usize].get_or_insert(zombie.at);
        }
    }
    assert!(scene.findings.zombies.iter().all(|fate| fate.arrived.is_some()), "{:?}", scene.findings);
    crossings.into_iter().flatten().collect()
}

#[test]
fn a_pack_tears_through_when_the_way_round_is_long_and_goes_round_when_it_is_short() {
    let (long, short) = (gate(30.0, "wood", pack("shambler", 6, -16.0)), gate(4.0, "wood", pack("shambler", 6, -16.0)));
    assert!(findings(long.clone()).barricades[0].broken.is_some());
    assert!(crossings(scene(long), -10.0).iter().all(|at| at.x.abs() < 2.0));
    assert_eq!(findings(short.clone()).barricades[0].broken, None);
    assert!(crossings(scene(short), -10.0).iter().all(|at| at.x.abs() > 4.0));
}

#[test]
fn steel_is_worth_a_longer_way_round_than_wood_and_a_brute_goes_through_either() {
    let broken = |kind, zombie| findings(gate(18.0, kind, pack(zombie, 3, -16.0))).barricades[0].broken;
    assert_eq!(broken("steel", "shambler"), None);
    assert!(broken("wood", "brute").unwrap() < broken("steel", "brute").unwrap());
    assert!(broken("wood", "shambler").is_some());
}

#[test]
fn tearing_starts_at_65_centimetres_and_is_no_arrival() {
    let mut scene = scene(gate(30.0, "wood", json!([{"at": [0, -14]}])));
    while scene.sim.zombies()[0].tearing().is_none() {
        assert!(-10.2 - scene.sim.zombies()[0].at.y > 0.6);
        scene.step();
    }
    assert!((0.6..=0.65).contains(&(-10.2 - scene.sim.zombies()[0].at.y)));
    assert!(scene.sim.zombies()[0].threat().is_none() && scene.findings.zombies[0].arrived.is_none());
    let end = scene.finish();
    assert!(end.barricades[0].broken.unwrap() < end.zombies[0].arrived.unwrap());
}

#[test]
fn no_blow_lands_across_a_barricade() {
    let ring = [(0.0, -1.3, 0), (0.0, 1.3, 0), (-1.3, 0.0, 90), (1.3, 0.0, 90)];
    let ring = ring.map(|(x, z, yaw)| json!({"at": [x, z], "size": [3, 0.2], "yaw": yaw, "kind": "steel"}));
    let mut scene = scene(json!({"seconds": 30, "barricades": ring, "zombies": [{"at": [0, -5]}]}));
    let mut blows = 0;
    while !scene.is_over() {
        let outcomes = scene.step();
        assert!(!outcomes.iter().any(|it| matches!(it, Outcome::Wounded { .. })));
        blows += outcomes.iter().filter(|it| matches!(it, Outcome::Torn { .. })).count();
    }
    assert!(blows > 10);
}

#[test]
fn all_reroute_within_a_second_of_a_fall() {
    // The shamblers set off round the steel, and a bloater's burst opens the gate behind them.
    let mut zombies = pack("shambler", 6, -16.0);
    zombies
        .as_array_mut()
        .unwrap()
        .extend([-1.5, -0.9, -0.3, 0.3, 0.9, 1.5].map(|x| json!({"kind": "bloater", "at": [x, -10.8], "still": true})));
    let mut scenario = gate(16.0, "steel", zombies);
    scenario["shots"] = json!([{"second": 6, "weapon": "railgun", "zombie": 6, "part": "head"}]);
    let mut scene = scene(scenario.clone());
    let for_the_gate = |scene: &Scene| {
        let walkers = scene.sim.zombies().iter().filter(|zombie| !zombie.still);
        walkers.filter(|zombie| zombie.facing.dot((Vec2::new(0.0, -10.0) - zombie.at).normalize()) > 0.85).count()
    };
    while scene.findings.barricades[0].broken.is_none() {
        assert!(
            scene.sim.ticks() < 4 * TICK_RATE || for_the_gate(&scene) == 0 && !scene.is_over(),
            "at {}",
            scene.sim.seconds()
        );
        scene.step();
    }
    for _ in 0..TICK_RATE + TICK_RATE / 4 {
        scene.step();
    }
    assert_eq!(for_the_gate(&scene), 6);
}

#[test]
fn a_pond_is_skirted() {
    let mut scene = scene(json!({"seconds": 40, "remove_on_arrival": true, "zombies": [{"at": [0.3, -18]}],
        "water": [{"at": [0, -9], "size": [5, 6]}]}));
    while !scene.is_over() {
        scene.step();
        assert!(scene.sim.zombies().iter().all(|zombie| !zombie.is_wading()));
    }
    assert!(scene.findings.zombies[0].arrived.unwrap() < 19.0);
}

#[test]
fn a_river_is_waded_at_half_speed() {
    let arrival = |water: Value| {
        findings(json!({"seconds": 60, "zombies": [{"at": [0, -20]}], "water": water})).zombies[0].arrived.unwrap()
    };
    let delay = arrival(json!([{"at": [0, -10], "size": [200, 6]}])) - arrival(json!([]));
    assert!((5.5..6.5).contains(&delay), "{delay}");
}

#[test]
fn an_unknown_material_is_named_with_its_place() {
    let scenario = serde_json::from_value(gate(9.0, "brick", json!([]))).unwrap();
    let fault = Scene::new(&scenario, DATA.clone()).err().unwrap();
    assert_eq!(
        fault.to_string(),
        "barricades[0].kind: unknown barricade `brick`, expected one of: stakes, steel, wood"
    );
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(8), failure_persistence: None, max_shrink_iters: 50, ..Config::default() })]

    /// Barricades may cross, seal the player in, and stand in water or across a wall's end.
    #[test]
    fn no_zombie_is_stuck_among_barricades_at_random(
        fences in vec((-11.0_f32..11.0, -11.0_f32..11.0, 0.0_f32..180.0, 0_usize..8), 5..45),
        starts in vec((0.0_f32..6.3, 0_usize..5), 14),
    ) {
        let (mut walls, mut water, mut barricades) = (Vec::new(), Vec::new(), Vec::new());
        for &(x, z, yaw, sort) in fences.iter().filter(|(x, z, ..)| x.hypot(*z) > 5.0) {
            match sort {
                0 if walls.len() < 2 => walls.push(json!({"at": [x, z], "size": [3, 0.6], "yaw": yaw})),
                1 => water.push(json!({"at": [x, z], "size": [4, 3], "yaw": yaw})),
                _ => barricades.push(json!({"at": [x, z], "size": [4, 0.4], "yaw": yaw, "kind": if sort < 4 { "steel" } else { "wood" }})),
            }
        }
        let kinds = ["shambler", "shambler", "runner", "diehard", "brute"];
        let zombies: Value = starts.iter().map(|&(angle, kind)| json!({"at": Vec2::from_angle(angle) * 20.0, "kind": kinds[kind]})).collect();
        let scenario = json!({"seconds": 400, "remove_on_arrival": true, "walls": walls, "water": water, "barricades": barricades, "zombies": zombies});
        let mut scene = scene(scenario.clone());
        while !scene.is_over() {
            scene.step();
            for zombie in scene.sim.zombies().iter().filter(|_| scene.sim.ticks().is_multiple_of(6)) {
                let inside = scene.sim.camp().barricades.iter().any(|it| it.stands() && it.footprint.distance(zombie.at).0 < 0.2);
                prop_assert!(!inside, "zombie {} is in a barricade: {}", zombie.id, scenario);
            }
        }
        prop_assert!(scene.sim.zombies().is_empty() && scene.sim.report().stuck_zombies == 0, "{}", scenario);
    }
}
