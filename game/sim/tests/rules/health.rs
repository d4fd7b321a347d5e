use red_ink_sim::{
    body::{Clip, Limb, Part},
    data::{Data, Files},
    testing::scenario::Fate,
};
use serde_json::json;
use strum::VariantArray;

use crate::range::*;

fn after_pistol_shots(kind: &str, parts: &[Part]) -> Fate {
    let shots: Vec<_> =
        parts.iter().map(|part| json!({"second": 0.1, "weapon": "pistol", "zombie": 0, "part": part})).collect();
    findings(json!({"seconds": 1, "zombies": [{"kind": kind, "at": [0, -5], "still": true}], "shots": shots}))
        .zombies
        .remove(0)
}

#[test]
fn a_hit_on_the_head_or_a_limb_drains_that_pool_and_the_main_pool_alike() {
    for &part in &Part::ALL[1..] {
        let Fate { start_pools, pools, .. } = after_pistol_shots("brute", &[part]);
        for &other in Part::ALL {
            let expected = if other == part || other == Part::Torso { 25.0 } else { 0.0 };
            assert_eq!(start_pools.pool(other) - pools.pool(other), expected, "{other:?} after a hit on {part:?}");
        }
    }
}

#[test]
fn a_hit_on_the_torso_drains_the_main_pool_alone() {
    let pools = after_pistol_shots("shambler", &[Part::Torso]).pools;
    assert_eq!(
        Part::ALL.iter().map(|&part| pools.pool(part)).collect::<Vec<_>>(),
        [75.0, 25.0, 50.0, 50.0, 50.0, 50.0]
    );
}

#[test]
fn an_empty_part_pool_kills_and_the_part_comes_off() {
    for parts in [&[Part::Head][..], &[Part::LeftArm; 2], &[Part::RightLeg; 2]] {
        assert!(!after_pistol_shots("shambler", &parts[1..]).dead);
        let fate = after_pistol_shots("shambler", parts);
        assert!(fate.dead && fate.pools.main() > 0.0);
        assert_eq!(fate.severed, parts[..1]);
    }
}

#[test]
fn an_empty_main_pool_kills_and_takes_nothing_off() {
    assert!(!after_pistol_shots("shambler", &[Part::Torso; 3]).dead);
    let fate = after_pistol_shots("shambler", &[Part::Torso; 4]);
    assert!(fate.dead && fate.severed.is_empty());
}

#[test]
fn a_part_pool_as_large_as_the_main_pool_is_refused() {
    let files = edited(Files::built_in(), "rules/kinds.ron", "main: 100, head: 25", "main: 100, head: 100");
    let fault = Data::load(files).err().unwrap().to_string();
    assert_eq!(fault, "rules/kinds.ron, `riot`: each part's pool must be smaller than the main pool");
}

#[test]
fn a_tough_kind_outlives_an_arm_and_a_leg_but_not_its_head() {
    let fate = after_pistol_shots("diehard", &[Part::LeftArm, Part::LeftArm, Part::RightLeg, Part::RightLeg]);
    assert!(!fate.dead);
    assert_eq!(fate.severed, [Part::LeftArm, Part::RightLeg]);
    assert!(after_pistol_shots("diehard", &[Part::Head; 3]).dead);
}

#[test]
fn a_part_that_has_come_off_can_no_longer_be_hit() {
    assert_eq!(after_pistol_shots("diehard", &[Part::LeftArm; 3]).pools.main(), 150.0);
}

#[test]
fn one_that_has_lost_a_leg_crawls_on() {
    let mut range = Plan { zombies: &[("diehard", 0.0, -10.0)], ..Plan::default() }.open();
    (0..2).for_each(|_| range.shoot(0, Part::LeftLeg));
    range.wait(2.0);
    let zombie = range.sim.zombies()[0];
    assert_eq!(zombie.motion.now.clip, Clip::Crawl);
    assert!(zombie.speed > 0.3 && zombie.speed < 0.7 * zombie.pace);
}

#[test]
fn a_leg_hit_staggers_the_zombie_and_trips_the_one_behind_but_not_the_one_beside() {
    let zombies = &[("shambler", 0.0, -10.0), ("shambler", 0.0, -10.9), ("shambler", 0.9, -10.0)];
    let mut range = Plan { zombies, ..Plan::default() }.open();
    range.shoot(0, Part::RightLeg);
    assert_eq!(range.sim.zombies().iter().map(|zombie| zombie.is_staggered()).collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn hitboxes_follow_the_animation() {
    let mut range = Plan { zombies: &[("diehard", 0.0, -8.0)], ..Plan::default() }.open();
    let standing = range.centre(0, Part::Head);
    (0..2).for_each(|_| range.shoot(0, Part::LeftLeg));
    range.wait(1.0);
    assert!(standing.y > 1.4 && range.centre(0, Part::Head).y < 0.9);
    range.shoot(0, Part::Head);
    assert_eq!(range.last_hit(), Some((0, Part::Head)));
}

/// Shots look only at zombies whose bounding sphere they touch, so a part outside it could not be hit.
#[test]
fn every_part_of_every_body_stays_where_shots_look_for_it() {
    let mut zombie = scene(json!({"seconds": 1, "zombies": [{"at": [0, -5]}]})).sim.zombies()[0];
    zombie.size = 1.05;
    for body in DATA.bodies.ids() {
        for &clip in Clip::VARIANTS.iter().filter(|&&clip| !clip.is_death() && DATA.bodies[body].has(clip)) {
            for key in 0..60 {
                (zombie.body, zombie.motion) = (body, red_ink_sim::body::Motion::new(clip, key as f32 / 30.0));
                // Whichever part is hit, from whichever side, and wherever it looks. A boss hardly flinches.
                let side = if key % 2 == 0 { bevy_math::Vec3::X } else { bevy_math::Vec3::Z }
                    * if key % 4 < 2 { 1.0 } else { -1.0 };
                if let Some(&part) = Part::ALL.get(key / 4 % 9) {
                    zombie.motion.strike(part, side * if DATA.bodies[body].has(Clip::Roar) { 0.15 } else { 1.0 });
                }
                zombie.motion.look(side.element_sum(), 1.0);
                let (centre, radius) = zombie.bound(&DATA);
                for (part, ends, girth) in zombie.posed(&DATA).capsules() {
                    let reach = ends.map(|end| end.distance(centre) + girth);
                    assert!(
                        reach.iter().all(|&reach| reach <= radius),
                        "{} {clip:?} {part:?}: {reach:?}",
                        DATA.bodies.name(body)
                    );
                }
            }
        }
    }
}

#[test]
fn every_body_at_rest_shows_all_six_parts_from_the_front() {
    let sim = scene(json!({"seconds": 1})).sim;
    for (body, distance) in DATA
        .bodies
        .ids()
        .filter(|&body| DATA.bodies[body].has(Clip::Rest) && !DATA.bodies[body].has(Clip::Fire))
        .flat_map(|body| [3.8, 6.0, 20.0].map(|distance| (body, distance)))
    {
        let sim = sim.posing(&[(
            body,
            sim.eye().spot(0.0, distance),
            -sim.eye().facing,
            red_ink_sim::body::Motion::new(Clip::Rest, 0.0),
        )]);
        for &part in Part::ALL {
            let shot = sim.clear_shot(&sim.zombies()[0].posed(&DATA), part);
            let under_the_belly =
                DATA.bodies.name(body) == "bloater" && distance < 4.0 && part.limb() == Some(Limb::Leg);
            assert!(shot.is_some() || under_the_belly, "{part:?} of {} at {distance} m", DATA.bodies.name(body));
        }
    }
}
