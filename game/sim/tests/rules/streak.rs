use red_ink_sim::{
    Command,
    body::{Limb, Part},
    player::streak::{Mark, Streak},
};

use crate::range::*;

/// The streak after some shots: `h`, `a` and `l` are limbs, `t` a torso or a prop, `-` a miss and `!` a wound.
fn after(shots: &str) -> (Option<Limb>, u32) {
    let mut streak = Streak::default();
    for (tick, shot) in (0..).zip(shots.chars().filter(|&shot| shot != ' ')) {
        let mark = match shot {
            'h' => Mark::Limb(Limb::Head),
            'a' => Mark::Limb(Limb::Arm),
            'l' => Mark::Limb(Limb::Leg),
            't' => Mark::Neutral,
            '-' => Mark::Miss,
            _ => {
                streak.wound(&mut Vec::new());
                continue;
            }
        };
        streak.count(mark, false, tick, &mut Vec::new());
    }
    (streak.limb, streak.multiplier)
}

#[test]
fn three_shots_running_on_one_kind_of_limb_begin_a_streak_at_two() {
    assert_eq!(after("hh"), (None, 1));
    assert_eq!(after("hhh"), (Some(Limb::Head), 2));
    assert_eq!(after("hh-h"), (None, 1));
    assert_eq!(after("hhah"), (None, 1));
}

#[test]
fn every_four_more_add_one_up_to_eight() {
    assert_eq!(after("lll lll").1, 2);
    assert_eq!(after("lll llll").1, 3);
    assert_eq!(after(&"l".repeat(26)).1, 7);
    assert_eq!(after(&"l".repeat(27)).1, 8);
    assert_eq!(after(&"l".repeat(99)).1, 8);
}

#[test]
fn a_torso_or_a_prop_holds_it() {
    assert_eq!(after("ataata ttt aaa"), (Some(Limb::Arm), 3));
}

#[test]
fn a_miss_or_another_limb_costs_one_level() {
    assert_eq!(after("hhh hhhh hhhh -"), (Some(Limb::Head), 3));
    assert_eq!(after("hhh hhhh hhhh a"), (Some(Limb::Head), 3));
    assert_eq!(after("hhh -"), (None, 1));
}

#[test]
fn three_running_on_another_limb_move_it_there() {
    assert_eq!(after(&("h".repeat(27) + "aa")), (Some(Limb::Head), 6));
    assert_eq!(after(&("h".repeat(27) + "aaa")), (Some(Limb::Arm), 5));
    assert_eq!(after("hhh aaa"), (Some(Limb::Arm), 2));
}

#[test]
fn a_wound_ends_it() {
    assert_eq!(after(&("h".repeat(27) + "!")), (None, 1));
    let mut range = Plan { zombies: &[("brute", 0.0, -6.0)], ..Plan::default() }.open();
    (0..3).for_each(|_| range.shoot(0, Part::Head));
    assert_eq!(range.sim.player().score().streak.multiplier, 2);
    range.wait_until(|sim| sim.player().hearts() < 5.0);
    assert_eq!(range.sim.player().score().streak.multiplier, 1);
}

#[test]
fn left_and_right_are_one_kind_of_limb_and_the_multiplier_multiplies_the_points() {
    let mut range = Plan { zombies: &[("brute", 0.0, -8.0)], ..Plan::default() }.dummies().open();
    [Part::LeftArm, Part::RightArm, Part::LeftArm, Part::RightArm].into_iter().for_each(|part| range.shoot(0, part));
    assert_eq!(
        (range.sim.player().score().streak.limb, range.sim.player().score().points),
        (Some(Limb::Arm), 10 + 10 + 20 + 20)
    );
}

#[test]
fn a_limb_that_is_shot_off_during_its_own_streak_pays_on_top_of_the_kill() {
    for (part, cut) in [(Part::LeftArm, 110), (Part::LeftLeg, 190)] {
        let zombies = &[("shambler", -1.5, -6.0), ("shambler", 1.5, -6.0)];
        let mut range = Plan { zombies, ..Plan::default() }.dummies().open();
        [0, 0].into_iter().for_each(|zombie| range.shoot(zombie, part));
        assert_eq!(range.sim.player().score().points, 10 + 10 + 80, "there is no streak yet");
        [1, 1].into_iter().for_each(|zombie| range.shoot(zombie, part));
        assert_eq!(range.sim.player().score().points - 100, 2 * (10 + 10 + 80 + cut));
    }
}

#[test]
fn a_prop_under_the_aim_holds_it_and_a_wall_is_a_miss() {
    let (props, walls) = ("(at: (3, -8), size: (1, 1), height: 1)", "(at: (-3, -8), size: (1, 1), height: 1)");
    let mut range = Plan { zombies: &[("brute", 0.0, -8.0)], props, walls, ..Plan::default() }.dummies().open();
    (0..3).for_each(|_| range.shoot(0, Part::Head));
    for (slot, x, multiplier) in [(2, 3.0, 2), (0, 3.0, 2), (0, -3.0, 1)] {
        range.take_up(slot);
        range.step(&[Command::Fire(range.aim([x, 0.5, -8.0].into(), 0.0))]);
        assert_eq!(range.sim.player().score().streak.multiplier, multiplier);
    }
}

#[test]
fn a_shotgun_shot_counts_once() {
    let mut range =
        Plan { zombies: &[("brute", 0.0, -12.0)], loadout: ["shotgun", "smg"], ..Plan::default() }.dummies().open();
    range.take_up(1);
    (0..3).for_each(|_| range.shoot(0, Part::Head));
    assert_eq!((range.sim.player().score().streak.multiplier, range.sim.player().score().streak.length), (2, 3));
}

#[test]
fn automatic_fire_counts_four_times_a_second_at_most() {
    let mut streak = Streak::default();
    (0..120).for_each(|tick| streak.count(Mark::Limb(Limb::Head), true, tick, &mut Vec::new()));
    assert_eq!(streak.length, 8);
}
