//! Each boss, alone on open ground.

use std::collections::BTreeSet;

use red_ink_sim::{Command, Ending, Outcome, Setup, body::Part, testing::bot::Bot};

use crate::range::*;

const BOSSES: [&str; 3] = ["surgeon", "pile-up", "harvester"];

fn arena(boss: &str, seed: u64) -> Range {
    let stand = format!(
        r#"(name: "arena", at: (0, 0), yaw: 180, pitch: 5,
            waves: [(spawners: [(door: "door", rate: 1, count: 1, kinds: ["{boss}"])])],
            reinforcements: [(door: "door", rate: 2, count: 3, kinds: ["shambler"])])"#
    );
    let map = r#"(walls: [], props: [], lamps: [], doors: {"door": (at: (9, -14), yaw: 270, clear: 2)})"#;
    Range::of(hardy(), &level(&stand), map, Setup { seed, ..Setup::default() })
}

fn health(range: &Range) -> f32 {
    range.sim.boss().unwrap().0.health.main()
}

#[test]
fn a_shut_part_takes_a_tenth_and_an_open_weak_point_takes_it_all() {
    for boss in BOSSES {
        let mut range = arena(boss, 1);
        range.wait_until(|sim| sim.boss().unwrap().1.has_begun());
        let (full, open) = (health(&range), range.sim.boss().unwrap().0.health.bared().count());
        range.shoot(0, Part::Torso);
        assert_eq!((open, full - health(&range)), (0, 2.5), "{boss}");
        range.wait_until(|sim| sim.boss().unwrap().1.gauge.is_some());
        range.shoot(0, range.sim.boss().unwrap().0.health.bared().next().unwrap());
        assert_eq!(full - health(&range), 27.5, "{boss}");
    }
}

#[test]
fn a_full_gauge_cancels_a_lunge_which_otherwise_closes_in_and_lands() {
    for (boss, shooting) in BOSSES.into_iter().flat_map(|boss| [(boss, true), (boss, false)]) {
        let mut range = arena(boss, 1);
        range.wait_until(|sim| sim.boss().is_some_and(|(boss, duel)| duel.gauge.is_some() && boss.speed > 1.0));
        range.wait_until(|sim| sim.missiles().is_empty());
        let (hearts, from) = (range.sim.player().hearts(), range.sim.boss().unwrap().0.at.length());
        while range.sim.boss().unwrap().0.threat().is_some() {
            let (zombie, _) = range.sim.boss().unwrap();
            let weak = zombie.health.bared().find_map(|part| range.sim.clear_shot(&zombie.posed(&DATA), part));
            range.step(weak.filter(|_| shooting).map(|at| Command::Fire(range.aim(at, 0.0))).as_slice());
        }
        let cancelled = range.count(|outcome| matches!(outcome, Outcome::Cancelled)) == 1;
        assert_eq!((cancelled, range.sim.player().hearts() == hearts), (shooting, shooting), "{boss}");
        assert!(shooting || from - range.sim.boss().unwrap().0.at.length() > 4.0, "{boss}");
    }
}

#[test]
fn left_alone_it_never_strikes_unseen_nor_leaves_the_view_nor_stalls() {
    for (boss, seed) in BOSSES.into_iter().flat_map(|boss| (1..=3).map(move |seed| (boss, seed))) {
        let mut range = arena(boss, seed);
        range.wait(120.0);
        let report = range.sim.report();
        assert!(
            report.hearts_lost >= 8.0 && report.unseen_hits == 0 && report.longest_lull < 3.0,
            "{boss}: {report:?}"
        );
    }
}

#[test]
fn it_has_three_phases_that_differ_and_its_servants_fall_with_it() {
    for boss in BOSSES {
        let (mut range, mut bot) = (arena(boss, 2), Bot::new(&DATA.bots[DATA.bots.find("average").unwrap()], 2));
        let mut moves = [(); 3].map(|()| BTreeSet::new());
        while range.sim.ending().is_none() {
            assert!(range.sim.seconds() < 400.0, "{boss}");
            if let Some((zombie, duel)) = range.sim.boss() {
                moves[duel.phase].insert((<&str>::from(zombie.motion.now.clip), zombie.health.plated().bits()));
            }
            let command = bot.act(&range.sim).pop().map(|given| given.command);
            range.step(command.as_slice());
        }
        assert!(moves[0] != moves[1] && moves[1] != moves[2] && moves[0] != moves[2], "{boss}: {moves:?}");
        assert_eq!(range.count(|outcome| matches!(outcome, Outcome::Roared { .. })), 3, "{boss}");
        assert_eq!((range.sim.ending(), range.alive()), (Some(Ending::Won), vec![]), "{boss}");
    }
}
