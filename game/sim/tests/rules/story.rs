//! What joins stands into a story: forks, retreats, continues, the revenant and the director.

use std::collections::BTreeSet;

use red_ink_sim::{Difficulty, Ending, Outcome, Setup, Sim, body::Part, data::Files, player::What};

use crate::range::*;

const MAP: &str = r#"(walls: [], props: [], lamps: [], doors: {
    "near": (at: (0, -9), yaw: 0, clear: 0), "pit": (at: (0, -4), yaw: 0, clear: 0, way: ground),
    "left": (at: (-9, -40), yaw: 0, clear: 0), "right": (at: (9, -40), yaw: 0, clear: 0)})"#;
const ONE: &str = r#"(spawners: [(door: "near", rate: 1, count: 1, kinds: ["shambler"])])"#;

fn path(range: &Range) -> Vec<String> {
    range.sim.report().path.into_iter().map(|leg| leg.stand).collect()
}

fn crossroads(seed: u64) -> Range {
    let stands = r#"
        (name: "cross", at: (0, 0), yaw: 180, waves: [],
            fork: [(to: "west", label: "West", at: (-2, -7)), (to: "east", label: "East", at: (2, -7))]),
        (name: "west", at: (-3, -4), yaw: 180, waves: [], next: "end"),
        (name: "east", at: (3, -4), yaw: 180, waves: []),
        (name: "end", at: (0, -8), yaw: 180, waves: [])"#;
    Range::of(plain(Files::built_in()), &level(stands), MAP, Setup { seed, ..Setup::default() })
}

#[test]
fn a_shot_at_a_sign_picks_that_way_of_a_fork() {
    for (sign, way) in [(0, "west"), (1, "east")] {
        let mut range = crossroads(1);
        range.wait(3.0);
        range.fire_at_target(|what| what == What::Sign(sign));
        range.wait(30.0);
        assert_eq!(
            (path(&range), range.sim.ending()),
            (["cross", way, "end"].map(String::from).into(), Some(Ending::Won))
        );
    }
}

#[test]
fn a_fork_that_no_one_shoots_at_picks_for_itself_by_the_seed() {
    let way = |seed| {
        let mut range = crossroads(seed);
        range.wait(7.1);
        path(&range)[1].clone()
    };
    assert_eq!((1..=8).map(way).collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn a_retreat_faces_its_pursuers_halts_for_no_one_and_can_be_caught() {
    let stands = r#"(name: "a", at: (0, 0), yaw: 180, waves: []),
        (name: "b", at: (0, 40), yaw: 180, ride: (backwards: true, speed: 2), waves: [],
            on_the_way: [(door: "pit", rate: 1, count: 1, kinds: ["runner"])])"#;
    let mut range = Range::of(plain(hardy()), &level(stands), MAP, Setup::default());
    range.wait(1.0);
    while range.sim.seconds() < 18.0 {
        range.step(&[]);
        assert!(range.sim.eye().facing.y < -0.999 && range.sim.rail().speed() > 1.99);
    }
    let report = range.sim.report();
    assert!(report.hearts_lost >= 2.0 && report.unseen_hits == 0, "{report:?}");
}

#[test]
fn a_continue_begins_the_stand_again_in_full_health_for_half_the_score() {
    let stands = format!(
        r#"(name: "a", at: (0, 0), yaw: 180, waves: [{ONE}]), (name: "b", at: (0, -2), yaw: 180, waves: [{ONE}])"#
    );
    let mut range = Range::of(Files::built_in(), &level(&stands), MAP, Setup::default());
    range.shoot(0, Part::Head);
    assert!(range.sim.continued().is_none());
    range.wait(60.0);
    assert_eq!((range.sim.ending(), range.sim.player().score().points), (Some(Ending::Lost), 130));
    let again = range.sim.continued().unwrap();
    assert_eq!(
        (again.stand().name.as_str(), again.player().hearts(), again.player().score().points, again.ending()),
        ("b", 5.0, 65, None)
    );
    assert_eq!((again.player().score().stats.kills, again.eye().at.y), (1, -2.0));
}

#[test]
fn the_revenant_waits_where_the_player_died_and_holds_ammo() {
    let stands = format!(
        r#"(name: "a", at: (0, 0), yaw: 180, waves: [{ONE}]), (name: "b", at: (0, -2), yaw: 180, waves: [{ONE}])"#
    );
    let mut range = Range::of(hardy(), &level(&stands), MAP, Setup { revenant: Some("b".into()), ..Setup::default() });
    let revenant = |sim: &Sim| sim.zombies().iter().find(|zombie| sim.is_revenant(zombie)).map(|zombie| zombie.id);
    range.wait(3.0);
    assert_eq!(revenant(&range.sim), None);
    range.shoot(0, Part::Head);
    range.wait_until(|sim| revenant(sim).is_some());
    let (id, before) = (revenant(&range.sim).unwrap(), range.sim.player().arsenal().guns[2].reserve().unwrap());
    (0..4).for_each(|_| range.shoot(id, Part::Head));
    assert!(revenant(&range.sim).is_none() && range.sim.player().arsenal().guns[2].reserve().unwrap() >= before + 8);
}

/// How many come in a wave of forty, after a minute in which the player takes so many blows.
fn sent_after(blows: usize) -> usize {
    let stand = r#"(name: "a", at: (0, 0), yaw: 180, waiting: [("shambler", (0, -3))], waves: [
        (spawners: [(door: "left", delay: 50, rate: 1, count: 1, kinds: ["shambler"])], when_left: 1),
        (spawners: [(door: "right", rate: 9, count: 40, kinds: ["shambler"])], when_left: 1)])"#;
    let mut range = Range::of(Files::built_in(), &level(stand), MAP, Setup::default());
    range.wait_until(|sim| sim.player().hearts() == 5.0 - blows as f32);
    range.shoot(0, Part::Head);
    range.wait_until(|sim| sim.wave() == 2);
    range.wait(34.0);
    range.alive().len() - 1
}

#[test]
fn the_director_sends_more_at_a_player_who_is_doing_well_and_fewer_at_one_who_is_not_within_its_sway() {
    let (thriving, struggling) = (sent_after(0), sent_after(4));
    assert!((44..=48).contains(&thriving) && (32..=36).contains(&struggling), "{thriving} {struggling}");
}

#[test]
fn the_seed_varies_the_door_and_the_kinds() {
    let stand = r#"(name: "a", at: (0, 0), yaw: 180,
        waves: [(spawners: [(door: "left", or: ["right"], rate: 1, count: 2, kinds: ["shambler", "brute"])])])"#;
    let first = |seed| {
        let zombie =
            Range::of(Files::built_in(), &level(stand), MAP, Setup { seed, ..Setup::default() }).sim.zombies()[0];
        (zombie.at.x > 0.0, zombie.kind.index())
    };
    assert_eq!((1..=20).map(first).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn each_cleared_stand_but_the_last_is_announced_once() {
    let mut range = crossroads(1);
    range.wait(40.0);
    let count = |is: fn(&Outcome) -> bool| range.count(is);
    assert_eq!((count(|it| matches!(it, Outcome::Turned)), count(|it| matches!(it, Outcome::StandCleared))), (1, 2));
}

#[test]
fn the_director_breaks_a_long_quiet_with_one_from_the_ground_in_plain_view() {
    let stand = r#"(name: "a", at: (0, 0), yaw: 180, waves: [(spawners: [(door: "near", delay: 99, rate: 1, count: 1, kinds: ["brute"])])])"#;
    let mut range =
        Range::of(hardy(), &level(stand).replace("speed: 3,", "speed: 3, quiet: 4,"), MAP, Setup::default());
    range.wait(3.9);
    assert!(range.alive().is_empty());
    range.wait(8.0);
    assert!(range.alive() == [0] && range.sim.report().longest_lull < 6.0, "{:?}", range.sim.report());
}

#[test]
fn an_easier_continue_is_one_difficulty_down_and_there_is_none_below_easy() {
    let stand = format!(r#"(name: "a", at: (0, 0), yaw: 180, waves: [{ONE}])"#);
    let offers = [Difficulty::Hard, Difficulty::Normal, Difficulty::Easy].map(|difficulty| {
        let mut range = Range::of(Files::built_in(), &level(&stand), MAP, Setup { difficulty, ..Setup::default() });
        assert!(range.sim.easier_continue().is_none());
        range.wait(90.0);
        range.sim.easier_continue().map(|it| (it.setup.difficulty, *it.hearts))
    });
    assert_eq!(offers, [Some((Difficulty::Normal, 5.0)), Some((Difficulty::Easy, 5.0)), None]);
}
