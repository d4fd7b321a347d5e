//! How zombies carry themselves: entrances, the stare, their looks, and where a wound lies on the body.

use bevy_math::{Vec2, Vec3Swizzles};
use red_ink_sim::{
    Outcome, Setup,
    body::{Motion, Part},
    data::{Files, Way},
    zombie::State,
};
use serde_json::json;

use crate::range::*;

const DOOR: Vec2 = Vec2::new(0.0, -6.0);

/// One shambler comes in by a door 6 m ahead, behind which there may be a wall or a prop.
fn entrance(way: &str, walls: &str, props: &str) -> Range {
    let level = r#"(title: "Range", speed: 1, grades: (1, 2, 3, 4), loiterers: [], stands: [(name: "range", at: (0, 0), yaw: 180,
        waves: [(spawners: [(door: "door", rate: 1, count: 1, kinds: ["shambler"])])])])"#;
    let map = format!(
        r#"(walls: [{walls}], props: [{props}], lamps: [], doors: {{"door": (at: (0, -6), yaw: 0, clear: 0, way: {way})}})"#
    );
    Range::of(Files::built_in(), level, &map, Setup::default())
}

fn entrances() -> [(Way, Range); 3] {
    [
        (Way::Ground, entrance("ground", "", "")),
        (Way::Window, entrance("window", "(at: (0, -9.3), size: (8, 4), height: 5)", "")),
        (Way::Car, entrance("car", "", "(at: (0, -7.9), size: (4.6, 1.8), height: 1.35)")),
    ]
}

#[test]
fn an_entrance_begins_out_of_sight_keeps_to_its_spot_and_ends_in_a_walk() {
    for (way, mut range) in entrances() {
        assert_eq!(range.count(|outcome| matches!(outcome, Outcome::BrokeIn { way: its, .. } if *its == way)), 1);
        assert_eq!(range.sim.in_view().count(), 0, "{way:?}");
        range.wait_until(|sim| !sim.zombies()[0].entering);
        let zombie = range.sim.zombies()[0];
        assert!(zombie.at == DOOR && range.sim.seconds() > 1.5 && range.sim.shows(&zombie), "{way:?}");
        range.wait_until(|sim| matches!(sim.zombies()[0].state, State::Attack(_)));
    }
}

#[test]
fn a_zombie_can_be_shot_where_it_is_seen_half_way_through_its_entrance() {
    for (way, mut range) in entrances() {
        range.wait(0.5);
        range.wait_until(|sim| sim.clear_shot(&sim.zombies()[0].posed(sim.data()), Part::Head).is_some());
        range.shoot(0, Part::Head);
        assert_eq!(
            range.count(|outcome| matches!(outcome, Outcome::Killed { zombie, .. } if zombie.entering)),
            1,
            "{way:?}"
        );
    }
}

#[test]
fn a_zombie_that_walks_across_the_view_turns_its_head_to_the_player() {
    for yaw in [90, 270] {
        let mut scene = scene(
            json!({"seconds": 9, "zombies": [{"kind": "shambler", "at": [0, -5], "yaw": yaw, "straight_seconds": 5}]}),
        );
        for _ in 0..60 {
            scene.step();
        }
        let staring = scene.sim.zombies()[0];
        let mut plain = staring;
        plain.motion = Motion::new(staring.motion.now.clip, staring.motion.now.time);
        // A head juts forward of its neck, so turning it brings it nearer.
        let [staring, plain] = [staring, plain].map(|zombie| zombie.posed(&DATA).centre(Part::Head).xz().length());
        assert!(staring < plain - 0.01, "{staring} {plain}");
    }
}

#[test]
fn no_shambler_has_the_body_of_any_of_the_seven_before_it() {
    let row: Vec<_> = (0..24_u8).map(|index| ("shambler", f32::from(index) - 12.0, -20.0)).collect();
    let range = Plan { zombies: &row, ..Plan::default() }.open();
    for eight in range.sim.zombies().windows(8) {
        assert!(eight[..7].iter().all(|earlier| earlier.body != eight[7].body));
    }
}

#[test]
fn a_wound_is_placed_on_the_body_at_rest_whatever_pose_took_it() {
    for seconds in [0.3, 0.9, 1.6] {
        let mut range = Plan { zombies: &[("brute", 1.0, -7.0)], ..Plan::default() }.open();
        range.wait(seconds);
        range.shoot(0, Part::LeftArm);
        let hit = range
            .outcomes
            .iter()
            .find_map(|outcome| if let Outcome::Hit(hit) = outcome { Some(*hit) } else { None })
            .unwrap();
        let (body, at_rest) = (&DATA.bodies[range.sim.zombies()[0].body], [bevy_math::Isometry3d::IDENTITY; 19]);
        let on_its_skin = |hitbox: &red_ink_sim::body::Hitbox| {
            let [from, to] = hitbox.ends(&at_rest);
            let gap = bevy_math::primitives::Segment3d::new(from, to)
                .closest_point(hit.on_body.origin)
                .distance(hit.on_body.origin);
            hitbox.part == Part::LeftArm && (gap - hitbox.radius).abs() < 0.005
        };
        assert!(body.hitboxes.iter().any(on_its_skin), "{hit:?}");
    }
}
