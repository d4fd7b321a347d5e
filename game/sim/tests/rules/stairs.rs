//! Raised ground: a flight of stairs with a rail down each side, seen from the landing at its top.

use bevy_math::Vec3;
use red_ink_sim::{Outcome, Setup, body::Part, zombie::State};

use crate::range::*;

/// It is 3.6 m wide, and climbs 3 m in 7.
const FLIGHT: &str = r#"floors: [(at: (0, -7.5), size: (3.6, 7), from: 0, to: 3), (at: (0, -1), size: (3.6, 6), from: 3, to: 3)],
    rails: [(at: (-1.85, -4.5), size: (0.1, 13), height: 4), (at: (1.85, -4.5), size: (0.1, 13), height: 4),
        (at: (0, 2), size: (3.8, 0.1), height: 4)],"#;

#[test]
fn twenty_eight_all_reach_the_top_several_abreast() {
    let stand = r#"(name: "top", at: (0, 0), yaw: 180, pitch: -15, waves: [(spawners: [
        (door: "left", rate: 2, count: 14, kinds: ["shambler"]), (door: "right", rate: 2, count: 14, kinds: ["shambler"])])])"#;
    // They set out from beside the flight, so each has to go round the foot of a rail.
    let doors = r#"{"left": (at: (-4, -8), yaw: 180, clear: 0), "right": (at: (4, -8), yaw: 180, clear: 0)}"#;
    let map = format!("(walls: [], props: [], {FLIGHT} lamps: [], doors: {doors})");
    for seed in 1..=4 {
        let files = edited(hardy(), "rules/tuning.ron", "mercy: 2.2, sway: 0.2", "mercy: 2.2, sway: 0");
        let mut range = Range::of(files, &level(stand), &map, Setup { seed, ..Setup::default() });
        let (mut at_the_top, mut abreast) = (std::collections::BTreeSet::new(), 0);
        while range.sim.ending().is_none() {
            assert!(range.sim.seconds() < 90.0, "seed {seed}: {} reached the top", at_the_top.len());
            let zombies = range.sim.zombies();
            let climbing = || zombies.iter().filter(|zombie| (0.3..2.7).contains(&zombie.floor));
            let level_with = |z: f32| climbing().filter(|other| (other.at.y - z).abs() < 0.3).count();
            abreast = climbing().map(|zombie| level_with(zombie.at.y)).fold(abreast, usize::max);
            assert!(zombies.iter().all(|it| it.floor == 0.0 || it.at.x.abs() < 1.8), "one is off the side");
            // Each is shot once it is up, to make room on the landing.
            let arrived = zombies.iter().find(|zombie| zombie.floor == 3.0).map(|zombie| zombie.id);
            at_the_top.extend(zombies.iter().filter(|zombie| zombie.floor == 3.0).map(|zombie| zombie.id));
            let head = arrived.and_then(|id| range.sim.clear_shot(&range.sim.zombie(id)?.posed(&DATA), Part::Head));
            let shot = head.filter(|_| range.sim.player().arsenal().ready_in() == 0.0).map(|head| range.aim(head, 0.0));
            range.step(shot.map(red_ink_sim::Command::Fire).as_slice());
        }
        assert!(at_the_top.len() == 28 && abreast >= 3, "seed {seed}: {} up, {abreast} abreast", at_the_top.len());
        assert_eq!(range.sim.report().stuck_zombies, 0);
    }
}

#[test]
fn no_one_strikes_through_a_rail_though_it_is_seen_and_shot_through() {
    for (map, blows) in [("", true), ("rails: [(at: (0, -1.5), size: (40, 0.1), height: 2.5)],", false)] {
        let mut range = Plan { zombies: &[("shambler", 0.0, -2.1)], map, ..Plan::default() }.dummies().open();
        range.wait(3.0);
        assert_eq!(range.count(|outcome| matches!(outcome, Outcome::Wounded { .. })) > 0, blows);
        range.shoot(0, Part::Head);
        assert!(range.alive().is_empty());
    }
}

#[test]
fn no_one_strikes_from_the_floor_below() {
    let map = "floors: [(at: (0, 0), size: (4, 3), from: 2, to: 2)],";
    let mut range = Plan { zombies: &[("shambler", 0.0, -2.1)], map, ..Plan::default() }.dummies().open();
    for _ in 0..180 {
        range.step(&[]);
        assert!(!matches!(range.sim.zombies()[0].state, State::Attack(_)));
    }
}

#[test]
fn the_eye_and_the_hitboxes_stand_on_their_floors_and_a_floor_stops_a_bullet() {
    let zombies = &[("shambler", 0.0, -7.5), ("shambler", 0.0, -14.0)];
    let mut range = Plan { zombies, map: FLIGHT, stand: "pitch: -15,", ..Plan::default() }.dummies().open();
    assert_eq!(range.sim.eye().position().y, 4.65);
    let [midway, below] = [0, 1].map(|zombie| range.centre(zombie, Part::Head).y);
    assert!((midway - below - 1.5).abs() < 0.25, "{midway} {below}");
    range.shoot(0, Part::Head);
    assert_eq!(range.alive(), [1]);
    range.fire_at(Vec3::new(0.0, 0.0, -6.0));
    assert_eq!(range.count(|outcome| matches!(outcome, Outcome::Ricochet { at, .. } if (at.y - 3.0).abs() < 0.01)), 1);
}
