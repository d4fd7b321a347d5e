//! Survivors, and how a zombie chooses between one and the player.

use bevy_math::Vec3;
use red_ink_sim::{Command, Outcome, Setup, body::Part, modes::survivor::Plight, player::What};

use crate::range::*;

fn survivor_at(x: f32, z: f32) -> String {
    format!(r#"survivor: (name: "Ada", body: "nurse", at: ({x}, {z}), wave: 1, thanks: "Thanks."),"#)
}

/// Whether a zombie that stands at a spot goes for the player, and not for a survivor at (8, -10).
fn hunts_player(x: f32, z: f32, walls: &str, map: &str) -> bool {
    let stand = &survivor_at(8.0, -10.0);
    let mut range = Plan { zombies: &[("shambler", x, z)], walls, map, stand, ..Plan::default() }.dummies().open();
    range.wait(0.2);
    range.sim.zombies()[0].hunts_player()
}

#[test]
fn it_goes_for_whoever_is_nearer_by_walking_and_not_as_the_crow_flies() {
    assert!(hunts_player(0.0, -6.0, "", "") && !hunts_player(4.0, -10.0, "", ""));
    assert!(hunts_player(4.0, -10.0, "(at: (6, -12), size: (0.3, 24), height: 3)", ""));
}

#[test]
fn the_way_up_a_stair_counts() {
    // The survivor is on a gallery right over it, whose stair comes down 16 m away.
    let gallery = r#"floors: [(at: (8, -11), size: (3, 6), from: 3, to: 3), (at: (8, -19), size: (3, 10), from: 0, to: 3)],
        rails: [(at: (6.45, -16), size: (0.1, 16), height: 4), (at: (9.55, -16), size: (0.1, 16), height: 4),
            (at: (8, -8), size: (3.2, 0.1), height: 4)],"#;
    assert!(hunts_player(5.8, -10.0, "", gallery) && !hunts_player(8.0, -26.0, "", gallery));
}

/// One walks dead straight from `from` towards the survivor at (0, `survivor`), away from the player.
fn walker(from: f32, survivor: f32) -> Range {
    let stand = format!(
        r#"(name: "a", at: (0, 0), yaw: 180, {} waves: [(spawners: [
            (door: "door", rate: 1, count: 1, kinds: ["brute"], straight: 999)])])"#,
        survivor_at(0.0, survivor)
    );
    let map = format!(r#"(walls: [], props: [], lamps: [], doors: {{"door": (at: (0, {from}), yaw: 180, clear: 0)}})"#);
    Range::of(hardy(), &level(&stand), &map, Setup::default())
}

/// When it turns to the survivor, and its metres from the player and from the survivor then.
fn turning(mut range: Range, each_tick: impl Fn(&mut Range)) -> (f32, f32, f32) {
    range.wait(0.2);
    assert!(range.sim.zombies()[0].hunts_player());
    while range.sim.zombies()[0].hunts_player() {
        assert!(range.sim.seconds() < 60.0);
        each_tick(&mut range);
    }
    let (zombie, survivor) = (range.sim.zombies()[0].at, range.sim.stranded().unwrap().at);
    (range.sim.seconds(), zombie.length(), zombie.distance(survivor))
}

#[test]
fn it_looks_again_every_5_s() {
    let (seconds, player, survivor) = turning(walker(-18.0, -40.0), |range| range.step(&[]));
    assert!(
        (seconds / 5.0).fract() < 0.08 && seconds > 4.9 && player - survivor >= 3.0,
        "{seconds} {player} {survivor}"
    );
}

#[test]
fn it_looks_at_once_when_shot_but_changes_only_for_one_3_m_or_a_fifth_closer() {
    // Shots that do no harm and do not push, so that it looks all the time.
    let peppered = |from: f32, survivor: f32| {
        let mut range = walker(from, survivor);
        let files = edited(range.sim.data().files.clone(), "rules/weapons.ron", "damage: 25,", "damage: 0.01,");
        let files = edited(
            edited(files, "rules/weapons.ron", "push: 0.5,", "push: 0,"),
            "rules/weapons.ron",
            "magazine: 12,",
            "magazine: 999,",
        );
        range.sim = red_ink_sim::Sim::new(load(files), range.sim.setup().clone()).unwrap();
        turning(range, |range| range.step(&[Command::Fire(range.aim(range.centre(0, Part::Torso), 0.0))]))
    };
    // Each way is measured to the nearest 0.25 m cell at both its ends.
    let (_, player, survivor) = peppered(-19.0, -40.0);
    assert!((2.4..3.6).contains(&(player - survivor)), "{player} {survivor}");
    let (_, player, survivor) = peppered(-6.0, -14.0);
    assert!((0.16..0.27).contains(&(1.0 - survivor / player)), "{player} {survivor}");
}

#[test]
fn it_looks_at_once_when_someone_comes_within_3_m() {
    let (seconds, _, survivor) = turning(walker(-4.0, -9.0), |range| range.step(&[]));
    assert!(seconds < 4.5 && (2.9..3.0).contains(&survivor), "{seconds} {survivor}");
}

#[test]
fn three_blows_kill_a_survivor_and_the_zombie_turns_to_the_player_at_once() {
    let stand = &survivor_at(3.0, -9.0);
    let mut range = Plan { zombies: &[("shambler", 3.0, -12.0)], stand, ..Plan::default() }.open();
    range.wait_until(|sim| sim.stranded().is_none());
    range.wait(0.1);
    assert_eq!(range.count(|outcome| matches!(outcome, Outcome::SurvivorHurt(_))), 3);
    assert!(range.sim.survivors()[0].plight == Plight::Dead && range.sim.zombies()[0].hunts_player());
    assert_eq!(range.sim.player().hearts(), 5.0);
}

#[test]
fn one_who_lives_through_the_wave_is_rescued_for_400_and_runs_out_of_sight() {
    let wave =
        |delay: u32| format!(r#"(spawners: [(door: "door", delay: {delay}, rate: 1, count: 1, kinds: ["shambler"])])"#);
    let stand =
        format!(r#"(name: "a", at: (0, 0), yaw: 180, {} waves: [{}, {}])"#, survivor_at(3.0, -9.0), wave(0), wave(99));
    let map = r#"(walls: [], props: [], lamps: [], doors: {"door": (at: (0, -12), yaw: 0, clear: 0)})"#;
    let mut range = Range::of(hardy(), &level(&stand), map, Setup::default());
    range.shoot(0, Part::Head);
    assert_eq!(range.sim.player().score().points, 130 + 400);
    range.wait_until(|sim| sim.survivors().is_empty());
    assert!(range.sim.seconds() < 6.0 && range.count(|outcome| matches!(outcome, Outcome::Rescued { .. })) == 1);
}

#[test]
fn a_bullet_hurts_a_survivor_but_assist_never_bends_one_there() {
    let mut range = Plan { stand: &survivor_at(0.0, -9.0), ..Plan::default() }.open();
    range.step(&[Command::Fire(range.aim(Vec3::new(0.35, 1.2, -9.0), 0.1))]);
    assert_eq!(range.sim.stranded().unwrap().blows, 3);
    range.fire_at_target(|what| what == What::Survivor);
    assert_eq!(range.sim.stranded().unwrap().blows, 2);
}
