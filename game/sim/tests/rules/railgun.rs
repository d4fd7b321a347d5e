use red_ink_sim::{Outcome, body::Part, data::Files, testing::scenario::Struck};
use serde_json::{Value, json};

use crate::range::*;

/// Fires along a line of still zombies at the last one's torso.
fn skewer(weapon: &str, distances: &[f32], mut extra: Value) -> Vec<Struck> {
    let farthest = (0..distances.len()).max_by(|&a, &b| distances[a].total_cmp(&distances[b]));
    extra["seconds"] = json!(1);
    extra["zombies"] = distances.iter().map(|distance| json!({"at": [0, -distance], "still": true})).collect();
    extra["shots"] = json!([{"weapon": weapon, "zombie": farthest, "part": "torso"}]);
    findings(extra).shots.remove(0).hits
}

fn victims(hits: &[Struck]) -> Vec<(u32, f32)> {
    let mut victims: Vec<_> = hits.iter().map(|hit| (hit.zombie, hit.damage)).collect();
    victims.dedup();
    victims
}

#[test]
fn the_nth_zombie_on_the_line_takes_an_nth_of_the_damage_nearest_first() {
    let hits = skewer("railgun", &[14.0, 10.0, 18.0, 12.0, 16.0], json!({}));
    assert_eq!(victims(&hits), [(1, 400.0), (3, 200.0), (0, 400.0 / 3.0), (4, 100.0), (2, 80.0)]);
    assert!(hits.is_sorted_by(|a, b| a.distance <= b.distance));
}

#[test]
fn its_ray_runs_a_hundred_metres() {
    assert_eq!(victims(&skewer("railgun", &[99.5, 101.0], json!({}))), [(0, 400.0)]);
}

#[test]
fn it_stops_at_the_first_wall() {
    let walls = json!({"walls": [{"at": [0, -13], "size": [4, 0.2]}]});
    assert_eq!(victims(&skewer("railgun", &[10.0, 12.0, 14.0], walls)), [(0, 400.0), (1, 200.0)]);
}

#[test]
fn it_goes_through_a_prop_that_stops_a_bullet() {
    let hits = |weapon| {
        let shots = json!([{"weapon": weapon, "part": "left-leg"}]);
        let props = json!([{"at": [0, -9], "size": [2, 0.5]}]);
        findings(json!({"seconds": 1, "props": props, "zombies": [{"at": [0, -10], "still": true}], "shots": shots}))
            .shots[0]
            .hits
            .len()
    };
    assert_eq!((hits("railgun"), hits("pistol")), (1, 0));
}

#[test]
fn other_bullets_stop_at_the_first_thing_that_they_hit() {
    for (weapon, pellets, damage) in [("pistol", 1, 25.0), ("smg", 1, 12.0), ("shotgun", 8, 20.0)] {
        let hits = skewer(weapon, &[10.0, 12.0], json!({}));
        assert_eq!((hits.len(), victims(&hits)), (pellets, vec![(0, damage)]), "{weapon}");
    }
}

#[test]
fn within_one_zombie_each_hitbox_takes_the_full_damage_and_four_at_most() {
    // No ray meets more than four parts of a real body, so this one's hitboxes are swollen until all six overlap.
    let path = "models/cast/shambler.glb";
    let mut model = Files::built_in().bytes(path).unwrap().to_vec();
    let key = br#""radius":0."#;
    let radii: Vec<usize> = (0..model.len()).filter(|&at| model[at..].starts_with(key)).collect();
    assert!(radii.len() >= 6);
    radii.into_iter().for_each(|at| model[at + key.len()] = b'9');

    let scenario =
        json!({"seconds": 1, "zombies": [{"at": [0, -10], "still": true}], "shots": [{"weapon": "railgun"}]});
    let hits = scene_with(&load(Files::built_in().with(path, model)), scenario).finish().shots.remove(0).hits;
    assert_eq!(hits.iter().map(|hit| hit.damage).collect::<Vec<_>>(), [400.0; 4]);
    assert!(hits.iter().all(|hit| hits.iter().filter(|other| other.part == hit.part).count() == 1));
}

#[test]
fn the_nth_zombie_takes_an_nth_of_the_push() {
    let zombies = &[("shambler", 0.0, -10.0), ("shambler", 0.0, -11.0), ("shambler", 0.0, -12.0)];
    let mut range = Plan { zombies, ..Plan::default() }.dummies().open();
    range.take_up(2);
    range.shoot(0, Part::Torso);
    let pushes = range.outcomes.iter().filter_map(|outcome| {
        if let Outcome::Killed { zombie, .. } = outcome { Some(zombie.push().length()) } else { None }
    });
    let pushes: Vec<f32> = pushes.collect();
    assert_eq!(pushes.len(), 3);
    assert!((pushes[0] / pushes[1] - 2.0).abs() < 0.01 && (pushes[0] / pushes[2] - 3.0).abs() < 0.01, "{pushes:?}");
}

#[test]
fn a_line_up_scores_twenty_times_the_square_of_its_kills() {
    let zombies: Vec<_> = (0..3).map(|n| json!({"at": [0, -10 - n], "still": true})).collect();
    let mut scene = scene(json!({"seconds": 1, "zombies": zombies, "shots": [{"weapon": "railgun", "zombie": 2}]}));
    scene.step();
    let score = scene.sim.player().score();
    assert_eq!((score.stats.kills, score.stats.head_kills, score.stats.longest_line_up), (3, 0, 3));
    assert_eq!(score.points, 3 * 10 + 3 * 80 + 20 * 9);
}
