//! A Last Stand's rules: orders, scrap, defenders, the night's course, and the daily.

use bevy_math::{Vec2, Vec3};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use red_ink_sim::{
    Command, Ending, Mode, Outcome, PlayerId, Setup, Sim, TICK_RATE,
    data::Files,
    modes::siege::{Order, Peg, Piece, Refusal, Ware},
    record::Recorder,
    testing::{bot::Bot, report::Verdict},
};

use crate::range::*;

fn last_stand(level: &str) -> Setup {
    Setup { level: level.into(), mode: Mode::LastStand, ..Setup::default() }
}

fn place(name: &str, x: f32, z: f32) -> Order {
    Order::Place(Ware::named(name, &DATA).unwrap(), Peg::near(Vec2::new(x, z)), 0)
}

/// An open yard with three buildings, a roof to the right, and two waves of these spawners.
fn yard(spawners: &str, walls: &str, files: Files) -> Range {
    let air = "(mist: (0, 0, 0), haze: (0, 0, 0), light: (1, 1, 1), lamp: (1, 1, 1), fog: 0)";
    let stand = format!(
        r#"(title: "Yard", set_in: "range", at: (0, 0), yaw: 180, night: {air}, dawn: {air}, grades: (1, 2, 3, 4),
            yard: (at: (0, -16), size: (30, 30)), scrap: 300, layout: [],
            buildings: [(name: "a", door: (-12, -20), scrap: 10), (name: "b", door: (-6, -30), scrap: 20), (name: "c", door: (12, -30), scrap: 40)],
            defenders: [(name: "R", role: "rifleman"), (name: "S", role: "sniper"), (name: "G", role: "gunner")],
            waves: [(spawners: [{spawners}]), (spawners: [{spawners}])], overtime: (doors: ["far"], kinds: ["shambler"], rate: 1))"#
    );
    let map = format!(
        r#"(walls: [{walls}], props: [], lamps: [], floors: [(at: (7, -14), size: (3, 3), from: 3, to: 3)],
            doors: {{"far": (at: (0, -26), yaw: 0, clear: 0), "left": (at: (-22, -20), yaw: 90, clear: 0), "under": (at: (4.8, -14), yaw: 0, clear: 0)}})"#
    );
    let story = level(r#"(name: "a", at: (0, 0), yaw: 180, waves: [])"#);
    Range::of(
        files.with("last-stands/range.ron", stand),
        &story,
        &map,
        Setup { mode: Mode::LastStand, ..Setup::default() },
    )
}

fn one(door: &str, kind: &str) -> String {
    format!(r#"(door: "{door}", rate: 1, count: 1, kinds: ["{kind}"])"#)
}

impl Range {
    fn order(&mut self, orders: &[Order]) {
        self.step(&orders.iter().map(|&order| Command::Order(order)).collect::<Vec<_>>());
    }

    /// Starts the wave, and plays it as the expert does.
    fn clear_wave(&mut self) {
        self.order(&[Order::Start]);
        let mut bot = Bot::new(&DATA.bots[DATA.bots.find("expert").unwrap()], 1);
        while !self.sim.is_preparing() && self.sim.ending().is_none() {
            let command = bot.act(&self.sim).pop().map(|given| given.command);
            self.step(command.as_slice());
        }
    }

    fn volleys(&self) -> usize {
        self.count(|it| matches!(it, Outcome::Covered { .. }))
    }
}

#[test]
fn no_time_passes_and_no_gun_fires_while_preparing() {
    let mut range = yard(&one("far", "shambler"), "", Files::built_in());
    range.step(&[Command::Fire(range.at_the_sky())]);
    range.wait(5.0);
    assert_eq!((range.sim.ticks(), range.sim.zombies().len(), range.sim.player().score().stats.shots), (0, 0, 0));
    range.order(&[Order::Start]);
    assert_eq!((range.sim.ticks(), range.sim.zombies().len()), (1, 1));
}

#[test]
fn a_piece_is_bought_moved_turned_and_sold_and_each_step_is_undone() {
    let mut range = yard(&one("far", "shambler"), "", Files::built_in());
    let (piece, mut camps) = (Piece::Barricade(0), Vec::new());
    for order in [place("steel", 0.0, -12.0), Order::Move(piece, Peg(4, -20)), Order::Turn(piece), Order::Sell(piece)] {
        camps.push(range.sim.camp().clone());
        range.order(&[order]);
    }
    assert_eq!(camps.iter().map(|camp| camp.scrap).collect::<Vec<_>>(), [300, 275, 275, 275]);
    assert_eq!(camps[2].barricades[0].footprint.centre, Vec2::new(2.0, -10.0));
    assert!(
        (camps[2].barricades[0].footprint.ahead.angle_to(camps[3].barricades[0].footprint.ahead).to_degrees() - 45.0)
            .abs()
            < 0.01
    );
    assert_eq!(*range.sim.camp(), camps[0]);
    while let Some(camp) = camps.pop() {
        range.order(&[Order::Undo]);
        assert_eq!(*range.sim.camp(), camp);
    }
}

#[test]
fn an_order_that_cannot_be_carried_out_says_why_and_changes_nothing() {
    let mut range = yard(&one("far", "shambler"), "(at: (-6, -12), size: (4, 1), height: 3)", Files::built_in());
    range.order(&[place("wood", 0.0, -12.0), place("sniper", 2.0, -8.0)]);
    let refusals = [
        (place("wood", 0.0, -4.0), Refusal::TooNear),
        (place("wood", 0.0, -40.0), Refusal::OutsideTheYard),
        (place("wood", 0.5, -12.0), Refusal::OnAPiece),
        (place("wood", 7.0, -14.0), Refusal::OffTheGround),
        (Order::Suggest, Refusal::AllBuilt),
        (place("wood", -6.0, -12.0), Refusal::InTheWay),
        (place("wood", 0.0, -26.0), Refusal::OnADoorstep),
        (place("gunner", -8.0, -16.0), Refusal::OutOfSight),
        (place("sniper", -2.0, -8.0), Refusal::AllPosted),
        (place("workshop", 0.0, -10.0), Refusal::NoBuilding),
        (Order::Sell(Piece::Barricade(9)), Refusal::Pointless),
        (Order::Place(Ware::Barricade(200), Peg(0, -30), 255), Refusal::Pointless),
        (Order::Retake(0), Refusal::Pointless),
    ];
    let before = range.sim.camp().clone();
    for (order, why) in refusals {
        range.order(&[order]);
        assert!(matches!(range.outcomes.last(), Some(&Outcome::Ordered(_, its)) if its == Some(why)), "{order:?}");
        assert_eq!(*range.sim.camp(), before);
    }
    range.order(&(0..12).map(|row| place("steel", 11.0, -6.0 - row as f32)).collect::<Vec<_>>());
    assert!(
        range.sim.camp().scrap < 25
            && matches!(range.outcomes.last(), Some(Outcome::Ordered(_, Some(Refusal::NoScrap))))
    );
}

#[test]
fn scrap_comes_from_buildings_and_not_from_kills_and_workshops_do_not_stack() {
    let income = |count: u32, orders: &[Order]| {
        let mut range =
            yard(&format!(r#"(door: "far", rate: 1, count: {count}, kinds: ["shambler"])"#), "", Files::built_in());
        range.order(orders);
        let before = range.sim.camp().scrap;
        range.clear_wave();
        range.sim.camp().scrap - before
    };
    assert_eq!([income(1, &[]), income(12, &[])], [70, 70]);
    let [a, b, c] = [(-12.0, -20.0), (-6.0, -30.0), (12.0, -30.0)].map(|(x, z)| place("workshop", x, z));
    assert_eq!([income(1, &[a]), income(1, &[a, c]), income(1, &[b])], [80, 80, 95]);
}

#[test]
fn raiders_take_a_building_which_yields_nothing_until_it_is_won_back() {
    let mut range = yard(r#"(door: "left", rate: 2, count: 4, kinds: ["shambler"], raids: "a")"#, "", hardy());
    assert!(
        range
            .sim
            .routes(range.sim.camp())
            .iter()
            .all(|it| it.raid && it.turns.last().unwrap().to.distance(Vec2::new(-12.0, -20.0)) < 0.5)
    );
    range.order(&[Order::Start]);
    range.wait_until(|sim| !sim.camp().buildings[0].is_held());
    range.wait(3.0);
    assert!(range.sim.zombies().iter().all(|zombie| zombie.hunts_player()));
    range.clear_wave();
    assert_eq!(range.sim.camp().scrap, 360);
    range.order(&[Order::Retake(0)]);
    assert!(range.sim.camp().buildings[0].is_held() && range.sim.camp().scrap == 345);
}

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
fn a_waves_last_straggler_gives_up_after_10_s_out_of_sight() {
    let mut range = yard(&one("far", "brute"), "(at: (0, -21), size: (20, 0.5), height: 3)", plain(hardy()));
    range.order(&[Order::Start]);
    range.wait(9.0);
    assert_eq!(range.sim.zombies().len(), 1);
    range.wait(5.0);
    assert!(range.sim.is_preparing() && range.sim.player().score().stats.kills == 0);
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

#[test]
fn a_run_whose_save_names_stands_that_are_gone_still_replays() {
    let roster = vec!["city/back-doors".into(), "gone/nowhere".into()];
    for (setup, rescued) in [
        (Setup { roster, mode: Mode::LastStand, ..Setup::default() }, 1),
        (Setup { revenant: Some("nowhere".into()), ..Setup::default() }, 0),
    ] {
        let sim = Sim::new(DATA.clone(), setup).unwrap();
        let again = replayed(&Recorder::new(&sim).replay(&sim), &DATA);
        assert_eq!((again.setup().roster.len(), &again.setup().revenant), (rescued, &None));
    }
}

#[test]
fn a_daily_has_the_guns_of_its_date() {
    let guns = |seed| {
        Sim::new(DATA.clone(), Setup { mode: Mode::Daily, seed, ..Setup::default() }).unwrap().setup().loadout.clone()
    };
    let month: std::collections::BTreeSet<_> = (20270101..=20270131).map(guns).collect();
    assert!(month.len() > 8 && month.iter().all(|guns| guns.len() == 2) && guns(20270105) == guns(20270105));
}

#[test]
fn fire_burns_wood_down_and_leaves_steel() {
    let late = r#"(door: "far", delay: 99, rate: 1, count: 1, kinds: ["shambler"])"#;
    let mut range = yard(late, "", Files::built_in());
    range.sim =
        Sim::new(range.sim.data().clone(), Setup { loadout: vec!["molotov".into()], ..range.sim.setup().clone() })
            .unwrap();
    range.order(&[place("wood", -2.0, -10.0), place("steel", 2.0, -10.0), Order::Start]);
    range.take_up(1);
    range.fire_at(Vec3::new(0.0, 0.0, -10.0));
    range.wait(12.0);
    assert_eq!(range.sim.camp().barricades.iter().map(|it| it.soundness(&DATA)).collect::<Vec<_>>(), [0.0, 1.0]);
}

#[test]
fn each_level_is_won_at_dawn_by_the_expert_and_lost_by_defenders_alone() {
    for (level, _) in DATA.levels.iter() {
        let (won, lost) = (
            bot_run(&DATA, "expert", last_stand(level), 1800).report,
            bot_run(&DATA, "idle", last_stand(level), 1800).report,
        );
        assert_eq!(
            (won.outcome, won.path.len(), won.unseen_hits, won.stuck_zombies),
            (Verdict::Won, 10, 0, 0),
            "{level}"
        );
        assert!((480.0..720.0).contains(&won.seconds), "{level}: {won:?}");
        assert_eq!(lost.outcome, Verdict::Lost);
    }
}

#[test]
fn every_piece_of_each_sensible_layout_fits() {
    for (level, _) in DATA.levels.iter() {
        let rich = load(edited(Files::built_in(), &format!("last-stands/{level}.ron"), "    scrap: ", "    scrap: 9"));
        let roster = ["city/back-doors", "city/gate", "barn/graves"].map(String::from).into();
        let sim = Sim::new(rich, Setup { roster, ..last_stand(level) }).unwrap();
        let (camp, layout) = (sim.trying(Order::Suggest).unwrap(), &sim.level().holdout.as_ref().unwrap().layout);
        for entry in layout {
            assert!(camp.pieces().any(|(.., at)| at.distance(*entry.at) < 0.3), "{level}: {entry:?}");
        }
    }
}

#[test]
fn however_much_of_the_sensible_layout_is_built_every_route_goes_down_its_lane() {
    for (level, _) in DATA.levels.iter() {
        let (path, holdout) = (
            format!("last-stands/{level}.ron"),
            DATA.level(DATA.levels.find(level).unwrap(), Mode::LastStand).holdout.as_ref(),
        );
        let (scrap, mut layouts) = (holdout.unwrap().scrap, Vec::new());
        let rich = load(edited(Files::built_in(), &path, &format!("    scrap: {scrap},"), "    scrap: 9000,"));
        // Overtime's routes come from every side.
        let mut sim = Sim::new(rich.clone(), Setup { wave: Some(11), ..last_stand(level) }).unwrap();
        let first = Sim::new(DATA.clone(), last_stand(level)).unwrap().trying(Order::Suggest).unwrap();
        for entry in &holdout.unwrap().layout {
            let (ware, peg) = (Ware::named(&entry.is, &DATA).unwrap(), Peg::near(*entry.at));
            let old = sim
                .camp()
                .pieces()
                .find(|&(piece, _, at)| matches!(piece, Piece::Barricade(_)) && Peg::near(at) == peg);
            let orders =
                old.map(|(piece, ..)| Order::Sell(piece)).into_iter().chain([Order::Place(ware, peg, entry.turn)]);
            sim.step(&orders.map(|order| Command::Order(order).by(PlayerId::FIRST)).collect::<Vec<_>>());
            layouts.push(sim.camp().clone());
        }
        for (index, camp) in layouts.iter().enumerate().skip(first.pieces().count() - 1) {
            assert_eq!(sim.share_down_the_lane(camp), 1.0, "{level}, with {} pieces", index + 1);
        }
        for wave in 1..=10 {
            let sim = Sim::new(DATA.clone(), Setup { wave: Some(wave), ..last_stand(level) }).unwrap();
            assert_eq!(sim.share_down_the_lane(&sim.trying(Order::Suggest).unwrap()), 1.0, "{level}, wave {wave}");
        }
    }
    let released = Sim::new(DATA.in_edition(1).unwrap(), Setup { wave: Some(6), ..last_stand("city") }).unwrap();
    assert!(released.share_down_the_lane(&released.trying(Order::Suggest).unwrap()) < 1.0);
}

#[test]
fn each_arena_has_waves_of_its_own() {
    let forecast = |level: &str, wave| {
        let sim = Sim::new(DATA.clone(), Setup { wave: Some(wave), ..last_stand(level) }).unwrap();
        sim.forecast().into_iter().map(|(kind, count)| (kind.index(), count)).collect::<Vec<_>>()
    };
    for wave in 1..=10 {
        let forecasts: std::collections::BTreeSet<_> =
            DATA.levels.iter().map(|(level, _)| forecast(level, wave)).collect();
        assert_eq!(forecasts.len(), 3, "wave {wave}");
    }
}

#[test]
fn one_order_builds_a_sealed_wall_at_any_angle_and_one_undo_takes_it_down() {
    let wood = Ware::named("wood", &DATA).unwrap();
    for (across, along, turn, count) in [(11.0, 1.0, 0, 3), (-0.5, -4.5, 2, 1), (7.0, 6.0, 1, 3), (-6.0, 6.5, 3, 3)] {
        let (mut range, from) = (yard(&one("far", "shambler"), "", Files::built_in()), Vec2::new(-7.0, -16.0));
        range.order(&[Order::Wall(wood, Peg::near(from), Peg::near(from + Vec2::new(across, along)))]);
        let wall: Vec<_> = range.sim.camp().barricades.iter().map(|it| it.footprint).collect();
        assert_eq!((wall.len(), range.sim.camp().scrap), (count, 300 - 10 * count as u32), "{across}, {along}");
        assert!(wall.iter().all(|it| range.sim.turn_of(it.ahead) == turn), "{wall:?}");
        assert!(
            wall[0].distance(from).0 < 0.4 && wall.windows(2).all(|two| two[0].centre.distance(two[1].centre) <= 4.3)
        );
        range.order(&[Order::Undo]);
        assert_eq!((range.sim.camp().barricades.len(), range.sim.camp().scrap), (0, 300));
    }
}

#[test]
fn the_ground_that_is_marked_as_barred_is_where_an_empty_yard_refuses_a_piece() {
    let sim = Sim::new(DATA.clone(), Setup { wave: Some(5), ..last_stand("city") }).unwrap();
    for ware in ["wood", "sniper", "workshop"].map(|name| Ware::named(name, &DATA).unwrap()) {
        let pegs = (-40..40).step_by(3).flat_map(|x| (-70..10).step_by(3).map(move |z| Peg(x, z)));
        let verdicts = pegs
            .map(|peg| (sim.bars(ware, peg), (0..4).all(|turn| sim.trying(Order::Place(ware, peg, turn)).is_err())));
        assert_eq!(verdicts.collect::<std::collections::BTreeSet<_>>(), [(false, false), (true, true)].into());
    }
}

#[test]
fn the_lookout_turns_and_zooms_to_the_fight_turns_at_once_to_a_breach_and_faces_front_to_prepare() {
    let late = r#"(door: "far", delay: 40, rate: 1, count: 1, kinds: ["shambler"])"#;
    let yard = yard(&format!("{}, {late}", one("left", "brute")), "", hardy()).sim;
    let files =
        edited(yard.data().files.clone(), "last-stands/range.ron", "yaw: 180,", "yaw: 180, up: 1.3, turns: true,");
    let mut range = Range { sim: Sim::new(load(files), yard.setup().clone()).unwrap(), outcomes: Vec::new() };
    let home = range.sim.eye();
    range.order(&[place("wood", -9.0, -8.0), Order::Start]);
    range.wait(6.0);
    let eye = range.sim.eye();
    assert!(home.position().y > 2.9 && home.bearing(eye.spot(0.0, 9.0)) < -0.4 && eye.zoom > 1.8, "{eye:?}");
    range.wait_until(|sim| !sim.camp().barricades[0].stands());
    range.wait(1.5);
    assert!(range.sim.eye().bearing(Vec2::new(-9.0, -8.0)).abs() < 0.3);
    range.wait_until(|sim| sim.report().hearts_lost > 0.0);
    range.clear_wave();
    assert_eq!((range.sim.eye(), range.sim.report().unseen_hits), (home, 0));
}

#[test]
fn overtime_follows_dawn_grows_past_two_thousand_and_replays() {
    let mut sim = Sim::new(load(hardy()), Setup { wave: Some(10), ..last_stand("barn") }).unwrap();
    let (mut bot, mut recorder, mut most) =
        (Bot::new(&DATA.bots[DATA.bots.find("expert").unwrap()], 1), Recorder::new(&sim), 0);
    while sim.siege().unwrap().overtime_ticks < 210 * TICK_RATE {
        assert_ne!(sim.ending(), Some(Ending::Lost));
        let command = if sim.ending().is_some() {
            Some(Command::Order(Order::Overtime).by(PlayerId::FIRST))
        } else {
            bot.act(&sim).pop()
        };
        recorder.step(&mut sim, command.as_slice());
        most = most.max(sim.zombies().len());
    }
    assert!((2000..=3000).contains(&most), "{most}");
    assert_eq!((sim.night_gone(), sim.report().unseen_hits), (1.0, 0));
    let replay = recorder.replay(&sim);
    assert_eq!(replayed(&replay, sim.data()).report(), replay.report);
}

#[test]
fn a_checkpoint_keeps_the_wave_and_the_camp() {
    let mut sim = Sim::new(DATA.clone(), Setup { wave: Some(6), ..last_stand("highway") }).unwrap();
    Bot::new(&DATA.bots[DATA.bots.find("average").unwrap()], 1).play(&mut sim, 120 * TICK_RATE);
    let checkpoint = serde_json::from_str(&serde_json::to_string(&sim.checkpoint().unwrap()).unwrap()).unwrap();
    let again = Sim::resume(DATA.clone(), &checkpoint).unwrap();
    assert!(
        again.is_preparing()
            && again.siege().unwrap().wave == sim.siege().unwrap().wave
            && again.camp().pieces().count() > 5
    );
    assert_eq!(again.checkpoint().unwrap(), checkpoint);
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(9), failure_persistence: None, max_shrink_iters: 10, ..Config::default() })]

    #[test]
    fn whatever_is_built_in_a_real_yard_the_wave_comes_through_fairly(
        pieces in vec((0_usize..7, -24_i16..24, -62_i16..-8, 0_u8..4), 40),
        level in 0_usize..3,
        wave in 5_u32..=10,
    ) {
        let setup = Setup { wave: Some(wave), ..last_stand(DATA.levels.iter().nth(level).unwrap().0) };
        let mut range = Range { sim: Sim::new(load(hardy()), setup).unwrap(), outcomes: Vec::new() };
        let wares = ["wood", "wood", "wood", "steel", "gunner", "sniper", "rifleman"].map(|name| Ware::named(name, &DATA).unwrap());
        range.order(&pieces.iter().map(|&(ware, x, z, turn)| Order::Place(wares[ware], Peg(x, z), turn)).collect::<Vec<_>>());
        range.order(&[Order::Start]);
        range.wait(45.0);
        range.clear_wave();
        let report = range.sim.report();
        prop_assert_eq!((report.stuck_zombies, report.unseen_hits), (0, 0));
    }
}
