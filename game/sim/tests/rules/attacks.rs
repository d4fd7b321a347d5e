use red_ink_sim::{
    Outcome,
    body::{Clip, Part},
    data::Files,
    testing::scenario::Scene,
    zombie::State,
};
use serde_json::{Value, json};

use crate::range::*;

/// How far from the ring the first zombie is when it begins to attack.
fn gap_at_attack(zombie: Value) -> Option<f32> {
    let mut scene = scene(json!({"seconds": 10, "zombies": [zombie]}));
    while !scene.is_over() {
        let gap = scene.sim.zombies()[0].gap(scene.sim.eye());
        if scene.step().iter().any(|outcome| matches!(outcome, Outcome::WoundUp { .. })) {
            return Some(gap);
        }
    }
    None
}

fn wounds(mut scene: Scene) -> usize {
    let mut wounds = 0;
    while !scene.is_over() {
        wounds += scene.step().iter().filter(|outcome| matches!(outcome, Outcome::Wounded { .. })).count();
    }
    wounds
}

#[test]
fn an_attack_starts_at_1_2_m_standing_1_3_walking_and_1_5_running() {
    assert!(gap_at_attack(json!({"at": [0, -2.19], "still": true})).is_some());
    assert!(gap_at_attack(json!({"at": [0, -2.21], "still": true})).is_none());
    let walking = gap_at_attack(json!({"at": [0, -6]})).unwrap();
    assert!((1.28..=1.3).contains(&walking), "{walking}");
    let running = gap_at_attack(json!({"kind": "runner", "at": [0, -9]})).unwrap();
    assert!((1.45..=1.5).contains(&running), "{running}");
}

#[test]
fn a_blow_lands_only_within_1_2_m_as_it_lands() {
    // A shot throws it back at each moment of its wind-up in turn, and it has more or less time to close in again.
    let data = load(edited(Files::built_in(), "rules/weapons.ron", "push: 0.5,", "push: 6.0,"));
    let blow_after_shot_at = |second: f32| {
        let shots = json!([{"second": second, "weapon": "pistol", "part": "torso"}]);
        let mut scene = scene_with(&data, json!({"seconds": 1.9, "zombies": [{"at": [0, -2.6]}], "shots": shots}));
        let (mut landed, mut gap_at_blow) = (false, None);
        while !scene.is_over() && gap_at_blow.is_none() {
            let winding_up = scene.sim.zombies()[0].threat().is_some();
            landed |= scene.step().iter().any(|outcome| matches!(outcome, Outcome::Wounded { .. }));
            let zombie = scene.sim.zombies()[0];
            gap_at_blow = (winding_up && zombie.threat().is_none()).then(|| zombie.gap(scene.sim.eye()));
        }
        (gap_at_blow.unwrap(), landed)
    };
    let blows: Vec<(f32, bool)> = (0..60).map(|tick| blow_after_shot_at(0.45 + tick as f32 / 60.0)).collect();
    assert!(blows.iter().all(|&(gap, landed)| landed == (gap <= 1.2)), "{blows:?}");
    assert!(
        blows.iter().any(|(gap, _)| (1.15..=1.2).contains(gap))
            && blows.iter().any(|(gap, _)| (1.201..1.25).contains(gap)),
        "{blows:?}"
    );
}

#[test]
fn no_blow_goes_through_a_wall() {
    let zombies = json!([{"at": [0, -2.1], "still": true}]);
    assert!(wounds(scene(json!({"seconds": 5, "zombies": zombies}))) > 0);
    assert_eq!(
        wounds(scene(json!({"seconds": 5, "zombies": zombies, "walls": [{"at": [0, -1.4], "size": [3, 0.1]}]}))),
        0
    );
}

#[test]
fn it_swings_on_the_move_recovers_and_swings_again_and_no_body_enters_the_ring() {
    let mut scene = scene(json!({"seconds": 8, "zombies": [{"kind": "runner", "at": [0, -8]}]}));
    let (mut moved_in_attack, mut blows) = (0.0, 0);
    while !scene.is_over() {
        blows += scene.step().iter().filter(|outcome| matches!(outcome, Outcome::Wounded { .. })).count();
        let zombie = scene.sim.zombies()[0];
        moved_in_attack +=
            if matches!(zombie.state, State::Attack(_)) { zombie.at.distance(zombie.was.0) } else { 0.0 };
        let nearest = zombie
            .posed(&DATA)
            .capsules()
            .flat_map(|(_, ends, _)| ends)
            .map(|end| end.x.hypot(end.z))
            .fold(f32::MAX, f32::min);
        assert!(nearest > 0.97, "a part came within {nearest} m");
    }
    assert!(moved_in_attack > 0.4 && blows >= 2, "{moved_in_attack} m, {blows} blows");
}

#[test]
fn an_arm_hit_cancels_a_swing_and_a_torso_hit_does_not() {
    for (part, hearts) in [(Part::RightArm, 5.0), (Part::Torso, 4.0)] {
        let mut range = Plan { zombies: &[("diehard", 0.0, -3.0)], ..Plan::default() }.open();
        range.wait_until(|sim| sim.zombies()[0].threat().is_some());
        range.shoot(0, part);
        assert_eq!((range.last_hit(), range.sim.player().hearts()), (Some((0, part)), 5.0));
        range.wait(1.2);
        assert_eq!(range.sim.player().hearts(), hearts, "{part:?}");
    }
}

#[test]
fn one_arm_left_swings_weaker_and_none_bites() {
    for (lost, clip) in [
        (&[Part::LeftArm][..], Clip::SwingRight),
        (&[Part::RightArm], Clip::SwingLeft),
        (&[Part::LeftArm, Part::RightArm], Clip::Bite),
    ] {
        let mut range = Plan { zombies: &[("diehard", 0.0, -9.0)], ..Plan::default() }.open();
        lost.iter().flat_map(|&arm| [arm; 2]).for_each(|arm| range.shoot(0, arm));
        range.wait_until(|sim| sim.player().hearts() < 5.0);
        assert_eq!((range.sim.zombies()[0].motion.now.clip, range.sim.player().hearts()), (clip, 4.5));
    }
}
