use serde_json::{Value, json};

use crate::range::*;

fn pack(count: u32, columns: u32, kinds: &[&str]) -> Value {
    let place = |n: u32| [(n % columns) as f32 * 0.8 - columns as f32 * 0.4, -12.0 - (n / columns) as f32 * 0.8];
    (0..count).map(|n| json!({"kind": kinds[n as usize % kinds.len()], "at": place(n)})).collect()
}

fn doorway(width: f32) -> Value {
    json!([-1.0, 1.0].map(|side| json!({"at": [side * (15.0 + width / 2.0), -8], "size": [30, 1]})))
}

#[test]
fn a_crowd_pours_through_a_narrow_door_without_jamming_jumping_or_entering_the_wall() {
    for width in [0.9, 1.3, 2.0] {
        let zombies = pack(120, 15, &["shambler", "shambler", "diehard", "runner", "shambler", "shambler", "brute"]);
        let mut scene =
            scene(json!({"seconds": 240, "walls": doorway(width), "zombies": zombies, "remove_on_arrival": true}));
        while !scene.is_over() {
            scene.step();
            for zombie in scene.sim.zombies() {
                assert!(
                    (zombie.at.y + 8.0).abs() > 0.5 || zombie.at.x.abs() < width / 2.0,
                    "{zombie:?} is in the wall"
                );
                assert!(zombie.at.distance(zombie.was.0) * 60.0 < 3.0 * zombie.pace, "{zombie:?} jumped");
            }
        }
        assert_eq!((scene.sim.zombies().len(), scene.sim.report().stuck_zombies), (0, 0), "through {width} m");
    }
}

#[test]
fn zombies_on_one_spot_come_apart() {
    let mut scene = scene(json!({"seconds": 8, "zombies": vec![json!({"at": [0, -30]}); 12]}));
    while !scene.is_over() {
        scene.step();
    }
    let zombies = scene.sim.zombies();
    assert!(zombies.iter().all(|a| zombies.iter().all(|b| a.id == b.id || a.at.distance(b.at) > 0.35)));
}

#[test]
fn one_that_has_queued_for_a_second_steps_past() {
    let walls = json!([-1, 1].map(|side| json!({"at": [side, -10], "size": [0.6, 14]})));
    for blocker in [json!({"at": [0, -12], "still": true}), json!({"kind": "diehard", "at": [0, -13]})] {
        let scenario = json!({"seconds": 9, "walls": walls, "zombies": [{"kind": "runner", "at": [0, -15]}, blocker], "remove_on_arrival": true});
        let arrived = findings(scenario).zombies[0].arrived.unwrap();
        // Alone it would take 4.3 s.
        assert!((4.8..7.5).contains(&arrived), "{arrived}");
    }
}

#[test]
fn those_who_wait_at_the_player_do_not_pile_into_one_another() {
    let mut scene = scene(json!({"seconds": 45, "zombies": pack(150, 15, &["shambler"])}));
    while !scene.is_over() {
        scene.step();
    }
    let zombies = scene.sim.zombies();
    let closest = zombies
        .iter()
        .flat_map(|a| zombies.iter().filter(|b| a.id < b.id).map(|b| a.at.distance(b.at)))
        .fold(f32::MAX, f32::min);
    assert!(closest > 0.4, "{closest}");
}
