//! A Last Stand's defenders: what they hit, whom zombies go for, and who joins them.

use bevy_math::{Vec2, Vec3};
use red_ink_sim::{
    Mode, Outcome, Setup, Sim,
    modes::siege::{Order, Peg, Ware},
    testing::bot::Bot,
};

use crate::{range::*, siege::*};

#[test]
fn a_defender_holds_fire_without_line_of_sight() {
    // One more is still to come, or the brute would be taken for a straggler.
    let late = r#"(door: "far", delay: 99, rate: 1, count: 1, kinds: ["shambler"])"#;
    let mut range =
        yard(&format!("{}, {late}", one("far", "brute")), "(at: (0, -21), size: (9, 0.5), height: 3)", hardy());
    range.order(&[place("sniper", 0.0, -8.0), Order::Start]);
    let feet = Vec3::new(0.0, 0.0, -8.0);
    range.wait(5.0);
    assert!(range.volleys() == 0 && range.sim.zombies()[0].at.y < -21.0);
    range.wait_until(|sim| sim.covers(feet, sim.zombies()[0].above(1.2)));
    assert_eq!(range.volleys(), 0);
    range.wait(2.0);
    assert_eq!(range.volleys(), 1);
}

#[test]
fn one_on_a_roof_cannot_shoot_straight_down() {
    let mut range = yard(&one("under", "brute"), "", hardy());
    range.order(&[place("gunner", 6.0, -14.0), Order::Start]);
    range.wait(2.0);
    assert_eq!(range.volleys(), 0);
    let roof = Vec3::new(6.0, 3.0, -14.0);
    assert!(!range.sim.covers(roof, Vec3::new(3.0, 1.2, -14.0)) && range.sim.covers(roof, Vec3::new(0.0, 1.2, -14.0)));
}

#[test]
fn a_sniper_hits_what_comes_at_her_and_misses_much_of_what_crosses() {
    let hit_share = |errand: &str| {
        let files = edited(
            hardy(),
            "rules/kinds.ron",
            "main: 60, head: 25, arm: 25, leg: 25",
            "main: 60000, head: 25000, arm: 25000, leg: 25000",
        );
        let files = edited(
            edited(files, "rules/defenders.ron", "reload: 3.5, push: 3", "reload: 0.1, push: 0"),
            "rules/tuning.ron",
            "freeze: 0.05",
            "freeze: 0",
        );
        let mut range = yard(&format!(r#"(door: "far", rate: 1, count: 1, kinds: ["runner"], {errand})"#), "", files);
        range.order(&[place("sniper", 0.0, -6.0), Order::Start]);
        range.wait(4.0);
        f64::from(range.sim.camp().defenders[1].hits) / range.volleys() as f64
    };
    let (head_on, crossing) = (hit_share(""), hit_share(r#"raids: "a""#));
    assert!(head_on > 0.8 && crossing < 0.6, "{head_on} {crossing}");
}

#[test]
fn zombies_go_for_whoever_is_the_shorter_walk_and_a_defender_who_is_mauled_runs() {
    let blunt = edited(hardy(), "rules/defenders.ron", "range: 26", "range: 0.1");
    let pen = [(0.0, -18.0, 0), (0.0, -14.0, 0), (-2.0, -16.0, 2), (2.0, -16.0, 2)];
    let pen =
        pen.map(|(x, z, turn)| Order::Place(Ware::named("steel", &DATA).unwrap(), Peg::near(Vec2::new(x, z)), turn));
    for penned in [true, false] {
        let mut range = yard(&one("far", "shambler"), "", blunt.clone());
        range.order(
            &[&[place("rifleman", 0.0, -16.0)][..], if penned { &pen[..] } else { &[] }, &[Order::Start]].concat(),
        );
        range.wait(3.0);
        assert_eq!(range.sim.zombies()[0].hunts_player(), penned);
        range.wait(20.0);
        let fled = range.count(|it| matches!(it, Outcome::DefenderHurt { fled: true, .. }));
        assert_eq!((fled, range.sim.camp().defenders[0].post.is_some()), (usize::from(!penned), penned));
    }
}

#[test]
fn defenders_learn_and_tire_and_the_weary_must_rest() {
    let mut sim = Sim::new(DATA.clone(), Setup { wave: Some(4), ..last_stand("city") }).unwrap();
    let (mut bot, mut mornings) = (Bot::new(&DATA.bots[DATA.bots.find("expert").unwrap()], 1), Vec::new());
    while mornings.len() < 6 {
        let command = bot.act(&sim);
        if sim.step(command.as_slice()).iter().any(|it| matches!(it, Outcome::WaveBegan)) {
            mornings.push(sim.camp().defenders.iter().find(|it| DATA.roles.name(it.role) == "gunner").unwrap().clone());
        }
    }
    assert_eq!(mornings.iter().map(|it| it.post.is_some()).collect::<Vec<_>>(), [true, true, true, true, false, true]);
    assert!(mornings[3].morale < 0.5 && mornings[5].morale > 0.8 && mornings[5].rank(&DATA) > 0);
    assert!(mornings[5].scatter(&DATA) < mornings[0].scatter(&DATA));
}

#[test]
fn a_rescued_survivor_joins_the_roster_but_not_a_daily() {
    let roster = vec!["city/back-doors".into(), "gone/nowhere".into()];
    let defenders = |mode| {
        Sim::new(DATA.clone(), Setup { roster: roster.clone(), mode, ..Setup::default() })
            .unwrap()
            .camp()
            .defenders
            .clone()
    };
    let with = defenders(Mode::LastStand);
    assert_eq!((with.len(), DATA.roles.name(with[0].role), with[0].rank(&DATA)), (4, "sniper", 1));
    assert_eq!(defenders(Mode::Daily).len(), 3);
}

#[test]
fn every_survivor_takes_the_role_that_they_had_in_the_first_edition() {
    let places = DATA.levels.iter().flat_map(|(name, level)| {
        level.stands.iter().filter(|it| it.survivor.is_some()).map(move |it| format!("{name}/{}", it.name))
    });
    let setup = Setup { roster: places.collect(), ..last_stand("city") };
    let [now, then] = [DATA.clone(), DATA.in_edition(1).unwrap()].map(|data| {
        let sim = Sim::new(data, setup.clone()).unwrap();
        sim.camp().defenders.iter().map(|it| (it.name.clone(), it.role)).collect::<Vec<_>>()
    });
    assert!(now.len() == 9 && now == then, "{now:?} {then:?}");
}
