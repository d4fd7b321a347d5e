use bevy_math::Vec3;
use red_ink_sim::{Command, Outcome, TICK_RATE, body::Part};

use crate::range::*;

fn shots(range: &Range) -> u32 {
    range.sim.player().score().stats.shots
}

#[test]
fn each_gun_keeps_to_its_rate_its_magazine_and_its_reload() {
    for (name, rate, magazine, reload) in
        [("pistol", 6.0, 12, 1.1), ("shotgun", 1.7, 6, 1.4), ("smg", 11.0, 36, 1.3), ("railgun", 0.8, 3, 2.0)]
    {
        let loadout = if name == "shotgun" { ["shotgun", "smg"] } else { ["smg", "railgun"] };
        let mut range = Plan { loadout, ..Plan::default() }.open();
        range.take_up(loadout.iter().position(|&pick| pick == name).map_or(0, |pick| pick as u8 + 1));
        let mut fired_at = Vec::new();
        while fired_at.len() <= magazine {
            range.step(&[Command::Fire(range.at_the_sky())]);
            if shots(&range) as usize > fired_at.len() {
                fired_at.push(range.sim.seconds());
            }
        }
        let emptying = fired_at[magazine - 1] - fired_at[0];
        assert!((emptying - (magazine - 1) as f32 / rate).abs() < 0.02, "{name} emptied in {emptying} s");
        let reloading = fired_at[magazine] - fired_at[magazine - 1];
        assert!((reloading - reload).abs() < 0.04, "{name} reloaded in {reloading} s");
    }
}

#[test]
fn two_thumbs_share_the_rate_and_one_early_tap_is_kept() {
    let mut range = Plan::default().open();
    range.step(&[Command::Fire(range.at_the_sky()); 3]);
    assert_eq!(shots(&range), 1);
    range.wait(1.0);
    assert_eq!(shots(&range), 2);
}

#[test]
fn only_an_automatic_gun_fires_while_held() {
    for (slot, expected) in [(0, 0), (1, 11)] {
        let mut range = Plan::default().open();
        range.take_up(slot);
        (0..TICK_RATE).for_each(|_| range.step(&[Command::Hold(range.at_the_sky())]));
        assert_eq!(shots(&range), expected);
    }
}

#[test]
fn a_spent_gun_gives_way_to_the_pistol_which_never_runs_out() {
    let mut range = Plan::default().open();
    range.take_up(2);
    (0..120 * TICK_RATE).for_each(|_| range.step(&[Command::Fire(range.at_the_sky())]));
    assert!(range.sim.player().arsenal().guns[2].is_spent());
    assert_eq!((range.sim.player().arsenal().slot, range.sim.player().arsenal().held().reserve()), (0, None));
    assert!(shots(&range) > 300);
}

#[test]
fn kills_give_ammo_and_a_kill_by_the_arm_gives_more() {
    let gained = |part, times| {
        let mut range =
            Plan { zombies: &[("shambler", -1.0, -6.0), ("shambler", 1.0, -6.0)], ..Plan::default() }.dummies().open();
        let reserve = |range: &Range| range.sim.player().arsenal().guns[1].reserve().unwrap();
        let before = reserve(&range);
        (0..2).for_each(|zombie| (0..times).for_each(|_| range.shoot(zombie, part)));
        reserve(&range) - before
    };
    assert_eq!((gained(Part::Torso, 1), gained(Part::Head, 1), gained(Part::LeftArm, 2)), (0, 6, 12));
}

#[test]
fn a_hit_scores_ten_a_kill_eighty_and_a_head_kill_a_hundred_and_twenty() {
    let mut range =
        Plan { zombies: &[("shambler", -1.0, -6.0), ("shambler", 1.0, -6.0)], ..Plan::default() }.dummies().open();
    (0..4).for_each(|_| range.shoot(0, Part::Torso));
    assert_eq!(range.sim.player().score().points, 4 * 10 + 80);
    range.shoot(1, Part::Head);
    assert_eq!(range.sim.player().score().points, 120 + 10 + 120);
}

#[test]
fn sparks_follow_the_surface_normal() {
    let mut range = Plan { walls: "(at: (0, -6), size: (8, 0.2), yaw: 30, height: 3)", ..Plan::default() }.open();
    range.step(&[Command::Fire(range.aim(Vec3::new(0.0, 1.5, -6.0), 0.0))]);
    let expected = Vec3::new(0.5, 0.0, 0.75_f32.sqrt());
    assert_eq!(
        range.count(|outcome| matches!(outcome, Outcome::Ricochet { normal, .. } if normal.distance(expected) < 1e-3)),
        1
    );
}

/// What a shot at a point near one diehard's head hits.
fn assisted(plan: Plan, offset: Vec3, assist: f32) -> Option<Part> {
    let mut range = Plan { zombies: &[("diehard", 0.0, -10.0)], ..plan }.dummies().open();
    range.step(&[Command::Fire(range.aim(range.centre(0, Part::Head) + offset, assist))]);
    range.last_hit().map(|(_, part)| part)
}

#[test]
fn a_near_miss_goes_to_the_closest_part_within_the_assist() {
    let above = Vec3::Y * 0.5;
    assert_eq!(assisted(Plan::default(), above, 0.0), None);
    assert_eq!(assisted(Plan::default(), above, 0.01), None);
    assert_eq!(assisted(Plan::default(), above, 0.04), Some(Part::Head));
}

#[test]
fn assist_never_bends_round_cover() {
    let walls = "(at: (0, -9), size: (3, 0.2), height: 2.0)";
    assert_eq!(assisted(Plan { walls, ..Plan::default() }, Vec3::Y * 0.6, 0.1), None);
}

#[test]
fn a_direct_hit_stands_and_a_near_miss_prefers_the_streak() {
    let mut range = Plan { zombies: &[("brute", 0.0, -10.0)], ..Plan::default() }.dummies().open();
    (0..3).for_each(|_| range.shoot(0, Part::LeftLeg));
    let mut fire = |part, offset: Vec3| {
        range.wait(0.5);
        range.step(&[Command::Fire(range.aim(range.centre(0, part) + offset, 0.3))]);
        range.last_hit().unwrap().1
    };
    assert_eq!(fire(Part::Head, Vec3::ZERO), Part::Head);
    // That cost the streak its one level, so it is built again.
    (0..3).for_each(|_| assert_eq!(fire(Part::RightLeg, Vec3::ZERO), Part::RightLeg));
    assert_eq!(fire(Part::Head, Vec3::Y * 0.9).limb(), Part::LeftLeg.limb());
}
