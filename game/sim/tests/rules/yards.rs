//! The whiskers alone, in random yards of props that the flow field knows nothing of.

use std::collections::HashSet;

use bevy_math::{IVec2, Vec2};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use crate::range::*;

const CELL: f32 = 0.2;
/// A way counts as open if it has this much room on each side.
const ROOM: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
struct Prop {
    at: Vec2,
    size: Vec2,
    yaw: f32,
}

impl Prop {
    fn distance(&self, spot: Vec2) -> f32 {
        let local = Vec2::from_angle(self.yaw.to_radians()).rotate(spot - self.at);
        (local.abs() - self.size / 2.0).max(Vec2::ZERO).length()
    }
}

fn spot(reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach).prop_map(Vec2::from)
}

/// Props of any size and angle, free to overlap into hooks and pockets.
fn prop() -> impl Strategy<Value = Prop> {
    (spot(12.0), 0.3_f32..3.0, 0.3_f32..1.5, 0.0_f32..180.0).prop_map(|(at, width, depth, yaw)| Prop {
        at,
        size: Vec2::new(width, depth),
        yaw,
    })
}

/// The cells from which the player can be reached at all.
fn reachable(props: &[Prop]) -> HashSet<IVec2> {
    let (mut seen, mut frontier) = (HashSet::new(), vec![IVec2::ZERO]);
    while let Some(cell) = frontier.pop() {
        let open =
            || cell.abs().max_element() < 80 && props.iter().all(|prop| prop.distance(cell.as_vec2() * CELL) > ROOM);
        if !seen.contains(&cell) && open() {
            seen.insert(cell);
            frontier.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step));
        }
    }
    seen
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, max_shrink_iters: 50, ..Config::default() })]

    #[test]
    fn every_zombie_gets_through_a_yard_of_props_and_never_through_a_prop(
        mut props in vec(prop(), 5..50),
        starts in vec((spot(15.0), 0.0_f32..360.0, 0_usize..4), 12),
    ) {
        props.retain(|prop| prop.distance(Vec2::ZERO) > 2.5);
        let open = reachable(&props);
        let zombies: Value = starts
            .iter()
            .filter(|(at, ..)| at.length() > 4.0 && open.contains(&(*at / CELL).round().as_ivec2()))
            .map(|&(at, yaw, kind)| json!({"at": at, "yaw": yaw, "kind": (["shambler", "runner", "diehard", "brute"][kind])}))
            .collect();
        let boxes: Value = props.iter().map(|prop| json!({"at": prop.at, "size": prop.size, "yaw": prop.yaw})).collect();
        let scenario = json!({"seconds": 180, "props": boxes, "zombies": zombies, "remove_on_arrival": true});
        let mut scene = scene(scenario.clone());
        while !scene.is_over() {
            scene.step();
            for zombie in scene.sim.zombies().iter().filter(|_| scene.sim.ticks().is_multiple_of(3)) {
                prop_assert!(props.iter().all(|prop| prop.distance(zombie.at) > 0.25), "zombie {} is in a prop: {}", zombie.id, scenario);
            }
        }
        prop_assert!(scene.sim.zombies().is_empty(), "zombie {} never arrived: {}", scene.sim.zombies()[0].id, scenario);
    }
}
