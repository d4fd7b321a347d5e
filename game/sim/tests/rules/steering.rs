use std::collections::BTreeSet;

use red_ink_sim::zombie::{State, whiskers::Whiskers};
use serde_json::{Value, json};

use crate::range::*;

/// Whether a zombie that faces the player from 20 m feels a small prop at an offset from itself.
fn feels(across: f32, ahead: f32) -> bool {
    let props = json!([{"at": [across, -20.0 + ahead + 0.05], "size": [0.2, 0.1]}]);
    findings(json!({"seconds": 0.15, "props": props, "zombies": [{"at": [0, -20]}]})).zombies[0]
        .states
        .contains(&"proximity")
}

fn path(scenario: Value) -> Vec<(f32, f32)> {
    let (mut scene, mut path) = (scene(scenario), Vec::new());
    while !scene.is_over() {
        path.push(scene.sim.zombies()[0].at.into());
        scene.step();
    }
    assert!(scene.findings.zombies[0].arrived.is_some());
    path
}

#[test]
fn it_walks_dead_straight_until_its_time_is_up() {
    let mut scene = scene(json!({"seconds": 30, "zombies": [{"at": [0, -8], "yaw": 90, "straight_seconds": 3}]}));
    for _ in 0..175 {
        scene.step();
    }
    let zombie = scene.sim.zombies()[0];
    assert!(
        matches!(zombie.state, State::Spawn { .. }) && (zombie.at.y + 8.0).abs() < 1e-3 && zombie.at.x > 2.7,
        "{:?}",
        zombie.at
    );
    assert_eq!(scene.finish().zombies[0].states, ["spawn", "walk", "attack"]);
}

#[test]
fn a_target_in_reach_does_not_cut_the_straight_walk_short() {
    let arrived =
        findings(json!({"seconds": 5, "zombies": [{"at": [0, -2.3], "straight_seconds": 2}]})).zombies[0].arrived;
    assert!(arrived.unwrap() >= 2.0);
}

#[test]
fn there_is_a_ray_ahead_and_a_whisker_to_either_side_each_4_m_long() {
    assert!(feels(0.0, 3.9) && !feels(0.0, 4.15));
    assert!(feels(0.95, 3.7) && feels(-0.95, 3.7));
    assert!(!feels(1.2, 3.7) && !feels(-1.2, 3.7));
    // Between two of the three rays there is nothing to feel with.
    assert!(!feels(0.5, 3.7) && !feels(-0.5, 3.7));
}

#[test]
fn whiskers_turn_with_the_body() {
    let props = json!([{"at": [-16.3, 0.95], "size": [0.1, 0.2]}]);
    assert!(
        findings(json!({"seconds": 0.15, "props": props, "zombies": [{"at": [-20, 0], "yaw": 90}]})).zombies[0]
            .states
            .contains(&"proximity")
    );
}

#[test]
fn whiskers_draw_in_at_a_doorway() {
    let width = |walls: Value| {
        let scene = scene(json!({"seconds": 1, "walls": walls, "zombies": [{"at": [0, -10]}]}));
        let [left, _, right] = Whiskers::of(&scene.sim.zombies()[0], scene.sim.ground())
            .0
            .map(|whisker| whisker.from + whisker.direction * 4.0);
        left.distance(right)
    };
    assert!((width(json!([])) - 2.0).abs() < 0.05);
    assert!(width(json!([{"at": [-2.6, -8.5], "size": [4, 0.5]}, {"at": [2.6, -8.5], "size": [4, 0.5]}])) < 1.2);
}

#[test]
fn whiskers_ignore_zombies_and_whatever_is_beyond_the_target() {
    let zombies = json!([{"at": [0, -12]}, {"at": [0, -9], "still": true}]);
    let walls = json!([{"at": [0, 1], "size": [6, 0.5]}]);
    let fate = &findings(json!({"seconds": 20, "walls": walls, "zombies": zombies})).zombies[0];
    assert_eq!(fate.states, ["spawn", "walk", "attack"]);
}

#[test]
fn it_bends_gradually_towards_the_side_with_more_room_and_never_touches() {
    for side in [-1.0, 1.0] {
        let scenario = json!({"seconds": 20, "props": [{"at": [0.6 * side, -7], "size": [2, 1]}], "zombies": [{"at": [0, -14]}], "remove_on_arrival": true});
        let path = path(scenario.clone());
        let abreast = path.iter().find(|(_, z)| *z > -7.0).unwrap();
        assert!(abreast.0 * side < -0.7, "passed at {abreast:?}");
        let headings: Vec<f32> =
            path[30..].windows(2).map(|step| (step[1].0 - step[0].0).atan2(step[1].1 - step[0].1)).collect();
        assert!(headings.windows(2).all(|turn| (turn[1] - turn[0]).abs() < 0.08));
        assert_eq!(findings(scenario).zombies[0].states, ["spawn", "walk", "proximity", "attack"]);
    }
}

#[test]
fn it_backs_off_from_a_bump_and_takes_another_course() {
    let scenario = json!({"seconds": 40, "props": [{"at": [0, -9.4], "size": [6, 0.5]}], "zombies": [{"at": [0, -10], "straight_seconds": 1}]});
    let (mut scene, mut bumps, mut backed) = (scene(scenario), 0, 0.0);
    while scene.findings.zombies[0].arrived.is_none() && !scene.is_over() {
        let was = scene.sim.zombies()[0];
        scene.step();
        let zombie = scene.sim.zombies()[0];
        if let State::Collide { .. } = zombie.state {
            bumps += usize::from(!matches!(was.state, State::Collide { .. }));
            backed += was.at.y - zombie.at.y;
        }
    }
    assert!(
        scene.findings.zombies[0].arrived.is_some() && bumps == 1 && backed > 0.1,
        "{bumps} bumps, backed off {backed} m"
    );
}

#[test]
fn it_finds_its_way_out_of_a_dead_end_of_props() {
    let props = json!([{"at": [0, -7], "size": [5, 0.6]}, {"at": [-2.5, -10], "size": [0.6, 6]}, {"at": [2.5, -10], "size": [0.6, 6]}]);
    path(json!({"seconds": 90, "props": props, "zombies": [{"at": [0, -12]}], "remove_on_arrival": true}));
}

#[test]
fn the_flow_field_leads_round_walls_by_the_shorter_way() {
    let walls = json!([{"at": [6, -6], "size": [20, 1]}, {"at": [-4, -10], "size": [1, 8]}]);
    let path = path(json!({"seconds": 60, "walls": walls, "zombies": [{"at": [0, -9]}], "remove_on_arrival": true}));
    // Back round the short wall's end is 21 m, and round the long wall's is 33.
    assert!(path.len() < 24 * 60 && path.iter().all(|(x, _)| *x < 1.0), "{} ticks", path.len());
}

#[test]
fn zombies_decide_at_60_hz_near_the_fight_15_beyond_and_7_5_past_35_m_but_move_every_tick() {
    for (distance, period) in [(8.0, 1), (20.0, 4), (34.5, 4), (35.5, 8)] {
        let ring = (0..16_u8).map(|n| f32::from(n) * 0.39).map(|angle| json!({"at": [distance * angle.sin(), distance * angle.cos()], "yaw": angle.to_degrees() + 90.0, "straight_seconds": 0.01}));
        let (mut scene, mut decided_at) =
            (scene(json!({"seconds": 3, "zombies": ring.collect::<Value>()})), BTreeSet::new());
        while !scene.is_over() {
            let walking = |scene: &red_ink_sim::testing::scenario::Scene| {
                scene.sim.zombies().iter().filter(|zombie| zombie.state == State::Walk).count()
            };
            let before = walking(&scene);
            scene.step();
            decided_at.extend((walking(&scene) > before).then_some(scene.sim.ticks()));
            assert!(scene.sim.seconds() < 2.0 || scene.sim.zombies().iter().all(|zombie| zombie.at != zombie.was.0));
        }
        assert_eq!(decided_at.len(), period, "at {distance} m they took their turns on ticks {decided_at:?}");
    }
}
