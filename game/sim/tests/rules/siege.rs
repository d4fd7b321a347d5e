//! A Last Stand's rules: scrap, raids, the night's course and the daily, and the yard that its tests share.

use bevy_math::{Vec2, Vec3};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use red_ink_sim::{
    Command, Ending, Mode, Outcome, PlayerId, Setup, Sim, TICK_RATE,
    data::Files,
    modes::siege::{Order, Peg, Ware},
    record::Recorder,
    testing::{bot::Bot, report::Verdict},
};

use crate::range::*;

pub fn last_stand(level: &str) -> Setup {
    Setup { level: level.into(), mode: Mode::LastStand, ..Setup::default() }
}

pub fn place(name: &str, x: f32, z: f32) -> Order {
    Order::Place(Ware::named(name, &DATA).unwrap(), Peg::near(Vec2::new(x, z)), 0)
}

/// An open yard with three buildings, a roof to the right, and two waves of these spawners.
pub fn yard(spawners: &str, walls: &str, files: Files) -> Range {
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

pub fn one(door: &str, kind: &str) -> String {
    format!(r#"(door: "{door}", rate: 1, count: 1, kinds: ["{kind}"])"#)
}

impl Range {
    pub fn order(&mut self, orders: &[Order]) {
        self.step(&orders.iter().map(|&order| Command::Order(order)).collect::<Vec<_>>());
    }

    /// Starts the wave, and plays it as the expert does.
    pub fn clear_wave(&mut self) {
        self.order(&[Order::Start]);
        let mut bot = Bot::new(&DATA.bots[DATA.bots.find("expert").unwrap()], 1);
        while !self.sim.is_preparing() && self.sim.ending().is_none() {
            let command = bot.act(&self.sim).pop().map(|given| given.command);
            self.step(command.as_slice());
        }
    }

    pub fn volleys(&self) -> usize {
        self.count(|it| matches!(it, Outcome::Covered { .. }))
    }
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
fn a_waves_last_straggler_gives_up_after_10_s_out_of_sight() {
    let mut range = yard(&one("far", "brute"), "(at: (0, -21), size: (20, 0.5), height: 3)", plain(hardy()));
    range.order(&[Order::Start]);
    range.wait(9.0);
    assert_eq!(range.sim.zombies().len(), 1);
    range.wait(5.0);
    assert!(range.sim.is_preparing() && range.sim.player().score().stats.kills == 0);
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
    let mut bot = Bot::new(&DATA.bots[DATA.bots.find("average").unwrap()], 1);
    // It stops in mid-wave, since in the breather after one the checkpoint is still that wave's.
    while (sim.ticks() < 120 * TICK_RATE || sim.zombies().is_empty()) && sim.ending().is_none() {
        let commands = bot.act(&sim);
        sim.step(&commands);
    }
    let checkpoint = serde_json::from_str(&serde_json::to_string(&sim.checkpoint().unwrap()).unwrap()).unwrap();
    let again = Sim::resume(DATA.clone(), &checkpoint).unwrap();
    assert!(again.is_preparing());
    assert_eq!(again.siege().unwrap().wave, sim.siege().unwrap().wave);
    assert!(again.camp().pieces().count() > 5, "{} pieces", again.camp().pieces().count());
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
