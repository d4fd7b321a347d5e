//! What each perk, evolution, hero and twist does, and that no set of them runs away.

use std::collections::BTreeSet;

use bevy_math::Vec3;
use proptest::{
    prelude::*,
    sample::subsequence,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use red_ink_sim::{
    Command, Hero, Mode, Outcome, PlayerId, Setup, Sim, TICK_RATE,
    body::Part,
    data::{Comes, Files, Perk},
    testing::bot::Bot,
};

use crate::range::*;

/// The first is the one to shoot. Three stand round it, one is far behind it, and two are on the lines of a fork.
const CROWD: &[(&str, f32, f32)] = &[
    ("shambler", 0.0, -5.0),
    ("shambler", 1.0, -5.2),
    ("shambler", -1.1, -5.4),
    ("shambler", 1.9, -6.2),
    ("shambler", 0.0, -16.0),
    ("shambler", 2.38, -15.0),
    ("shambler", -2.38, -15.0),
];
const GUNS: [&str; 6] = ["pistol", "shotgun", "smg", "railgun", "acid", "molotov"];

fn range(perks: &[&str], gun: &str, zombies: &[(&str, f32, f32)]) -> Range {
    let loadout = if gun == "pistol" { ["smg", "railgun"] } else { [gun, if gun == "smg" { "acid" } else { "smg" }] };
    let mut range = Plan { zombies, perks, loadout, ..Plan::default() }.dummies().open();
    range.take_up(u8::from(gun != "pistol"));
    range.wait(1.0);
    range
}

impl Range {
    /// Shoots one part of a zombie until it is dead.
    fn fell(&mut self, zombie: u32, part: Part) {
        while self.sim.zombie(zombie).is_some() {
            self.shoot(zombie, part);
        }
    }

    fn reload_perfectly(&mut self) {
        self.fire_at(Vec3::new(0.0, 9.0, -20.0));
        self.step(&[Command::Reload]);
        self.wait_until(|sim| sim.player().arsenal().reload_progress() > Some(0.5));
        self.step(&[Command::Reload]);
    }

    /// What the crowd has left between them, and how many of them are burning, poisoned or frozen.
    fn state(&self) -> [f32; 4] {
        let sum = |of: fn(&red_ink_sim::zombie::Zombie) -> f32| self.sim.zombies().iter().map(of).sum();
        [
            sum(|it| it.health.main()),
            sum(|it| it.status.burning),
            sum(|it| it.status.poisoned),
            sum(|it| it.status.chilled.max(0.0)),
        ]
    }

    fn has_shown(&self, perk: &str) -> bool {
        self.count(|it| matches!(*it, Outcome::Perked { perk: id, .. } if self.sim.data().perks.name(id) == perk)) > 0
    }
}

#[derive(Clone, Copy)]
enum Then {
    Hurts,
    Burns,
    Poisons,
    Freezes,
}

type Act = fn(&mut Range);

/// A perk, its gun, what the player does, and what then happens to the crowd.
const ON_THE_CROWD: &[(&str, &str, Act, Then)] = {
    use Then::*;
    let head: Act = |it| it.fell(0, Part::Head);
    let arm: Act = |it| it.fell(0, Part::LeftArm);
    let leg: Act = |it| it.fell(0, Part::LeftLeg);
    let chest: Act = |it| it.fell(0, Part::Torso);
    let once: Act = |it| it.shoot(0, Part::Torso);
    let four: Act = |it| [3, 1, 5, 0].into_iter().for_each(|zombie| it.fell(zombie, Part::Head));
    let miss: Act = |it| it.reload_perfectly();
    let feet: Act = |it| {
        it.fire_at(Vec3::new(0.0, 0.0, -3.3));
        it.wait_until(|sim| sim.zombie(0).is_none());
    };
    let dose: Act = |it| {
        (0..3).for_each(|_| it.shoot(0, Part::Torso));
        it.wait_until(|sim| sim.zombie(0).is_none());
    };
    &[
        ("ricochet", "pistol", head, Hurts),
        ("skull-bomb", "pistol", |it| [3, 2, 0].into_iter().for_each(|zombie| it.fell(zombie, Part::Head)), Hurts),
        ("cold-stare", "pistol", head, Freezes),
        ("flying-fist", "pistol", arm, Hurts),
        ("hacksaw", "pistol", |it| it.shoot(0, Part::LeftArm), Hurts),
        ("backhand", "pistol", |it| it.shoot(0, Part::LeftArm), Hurts),
        ("hand-grenade", "pistol", arm, Hurts),
        ("dominoes", "pistol", leg, Hurts),
        ("bone-shards", "pistol", leg, Hurts),
        ("kneecap", "pistol", |it| it.shoot(0, Part::LeftLeg), Freezes),
        ("earthquake", "pistol", |it| [2, 1, 0].into_iter().for_each(|zombie| it.fell(zombie, Part::LeftLeg)), Hurts),
        ("skipping-stone", "pistol", chest, Hurts),
        ("fork", "railgun", |it| it.fire_at(Vec3::new(0.0, 1.2, -15.0)), Hurts),
        ("through-and-through", "pistol", |it| (0..4).for_each(|_| it.fire_at(Vec3::new(0.0, 1.4, -5.0))), Hurts),
        ("static", "railgun", once, Hurts),
        ("hot-load", "pistol", |it| (it.reload_perfectly(), it.shoot(0, Part::Torso)).1, Burns),
        ("tinder", "pistol", |it| [2, 1, 3, 5, 0].into_iter().for_each(|zombie| it.fell(zombie, Part::Head)), Burns),
        ("flashover", "molotov", feet, Hurts),
        ("wildfire", "molotov", feet, Burns),
        ("dipped", "pistol", |it| (0..2).for_each(|_| it.shoot(0, Part::Torso)), Poisons),
        ("contagion", "acid", dose, Poisons),
        ("meltdown", "acid", dose, Hurts),
        ("fumes", "pistol", miss, Poisons),
        ("last-word", "railgun", |it| (0..3).for_each(|_| it.fire_at(Vec3::new(0.55, 0.0, -5.0))), Hurts),
        ("hot-brass", "pistol", miss, Hurts),
        ("shockwave", "pistol", miss, Hurts),
        ("quick-draw", "smg", once, Hurts),
        ("buckshot", "shotgun", |it| it.fire_at(Vec3::new(0.55, 1.2, -5.0)), Hurts),
        ("magnum", "molotov", |it| (it.fire_at(Vec3::new(0.0, 0.0, -2.3)), it.wait(0.3)).1, Burns),
        ("dead-ringer", "pistol", once, Hurts),
        ("dragon", "shotgun", once, Burns),
        ("live-wire", "smg", |it| (0..2).for_each(|_| it.shoot(0, Part::Torso)), Hurts),
        ("sunbeam", "railgun", once, Burns),
        ("plague", "acid", once, Poisons),
        ("meteor", "molotov", |it| it.fire_at(Vec3::new(0.0, 0.0, -4.0)), Hurts),
        ("glass-cannon", "pistol", once, Hurts),
        ("powder-keg", "pistol", four, Hurts),
        ("cold-snap", "pistol", |it| [3, 2, 0].into_iter().for_each(|zombie| it.fell(zombie, Part::Head)), Freezes),
        ("pepper-shot", "railgun", |it| (0..3).for_each(|_| it.fire_at(Vec3::new(0.55, 0.0, -5.0))), Burns),
        ("compost", "pistol", leg, Poisons),
        ("pitchfork", "pistol", arm, Hurts),
        ("scarecrow", "pistol", |it| (0..3).for_each(|zombie| it.fell(zombie, Part::Head)), Freezes),
        ("butchers-day", "pistol", |it| it.shoot(0, Part::LeftLeg), Hurts),
    ]
};

#[test]
fn each_perk_that_acts_on_a_crowd_does_what_its_line_says() {
    let mut idle = Vec::new();
    for &(perk, gun, act, then) in ON_THE_CROWD {
        // A fire needs someone left to catch it.
        let crowd: Vec<_> = CROWD.iter().copied().chain([("brute", -0.9, -6.2)]).collect();
        let [(without, _), (with, shown)] = [&[][..], &[perk]].map(|perks| {
            let mut range = range(perks, gun, &crowd);
            act(&mut range);
            range.wait(0.5);
            (range.state(), range.has_shown(perk))
        });
        let acted = match then {
            Then::Hurts => with[0] < without[0] - 10.0,
            _ => with[then as usize] > without[then as usize] + 0.2,
        };
        let has_knacks = !DATA.perks[DATA.perks.find(perk).unwrap()].knacks.is_empty();
        idle.extend(
            (!acted || shown != has_knacks).then(|| format!("{perk}: {without:?} to {with:?}, shown: {shown}")),
        );
    }
    assert!(idle.is_empty(), "{idle:#?}");
}

/// A perk, and a figure that is greater with it than without.
const ON_THE_PLAYER: &[(&str, fn(&[&str]) -> f32)] = &[
    ("brain-food", |perks| loaded_after(range(perks, "pistol", CROWD), |it| it.fell(0, Part::Head))),
    ("pickpocket", |perks| loaded_after(range(perks, "pistol", CROWD), |it| it.fell(0, Part::LeftArm))),
    ("capacitor", |perks| loaded_after(range(perks, "railgun", CROWD), |it| it.fire_at(Vec3::new(0.0, 1.3, -16.0)))),
    ("adrenaline", |perks| {
        loaded_after(range(perks, "pistol", CROWD), |it| (0..3).for_each(|zombie| it.fell(zombie, Part::Head)))
    }),
    ("hair-trigger", |perks| *range(perks, "smg", CROWD).sim.player().arsenal().held().figures.rate),
    ("sleight-of-hand", |perks| range(perks, "pistol", CROWD).sim.player().arsenal().window.1),
    ("six-shooter", |perks| -loaded_after(range(perks, "pistol", CROWD), |_| {})),
    ("afterglow", |perks| {
        let mut range = range(perks, "railgun", &[("brute", 0.0, -6.0), ("brute", 0.0, -9.0), ("brute", 0.0, -12.0)]);
        range.fire_at(Vec3::new(0.0, 1.5, -12.0));
        let at_once = range.state()[0];
        range.wait(1.5);
        at_once - range.state()[0]
    }),
    ("power-surge", |perks| {
        let mut range = Plan { zombies: CROWD, perks, hero: Hero::Cole, ..Plan::default() }.dummies().open();
        range.fell(0, Part::Head);
        range.sim.power(PlayerId::FIRST).unwrap()
    }),
    ("garlic", |perks| mauled(perks).state()[3]),
    ("chilli", |perks| {
        in_a_bot_run(perks, Mode::LastStand, |_, now| now.zombies().iter().map(|it| it.status.burning).sum())
    }),
    ("backdraft", |perks| -mauled(perks).state()[0]),
    ("return-to-sender", |perks| -mauled(perks).state()[0]),
    ("trophy", |perks| {
        let rank = (0..25_u8).map(|it| ("shambler", f32::from(it % 9) * 0.9 - 3.6, -25.0 - f32::from(it / 9) * 3.0));
        let zombies: Vec<_> = [("shambler", 0.0, -3.0)].into_iter().chain(rank).collect();
        let mut range = Plan { zombies: &zombies, perks, ..Plan::default() }.open();
        range.wait_until(|sim| sim.player().hearts() < 5.0);
        (0..25).for_each(|zombie| range.fell(zombie, Part::Head));
        range.wait(0.2);
        range.sim.player().hearts()
    }),
    ("lucky-flask", |perks| {
        in_a_bot_run(perks, Mode::Story, |before, now| {
            f32::from(u8::from(
                before.player().is_shielded()
                    && !now.player().is_shielded()
                    && now.player().hearts() >= before.player().hearts(),
            ))
        })
    }),
    ("nail-gun", |perks| {
        let health = |sim: &Sim| sim.camp().barricades.iter().map(|it| it.health).sum::<f32>();
        in_a_bot_run(perks, Mode::LastStand, |before, now| {
            if before.is_preparing() { 0.0 } else { (health(now) - health(before)).max(0.0) }
        })
    }),
    ("barbed-wire", |perks| at_a_fence(perks).0),
    ("live-fence", |perks| at_a_fence(perks).0),
    ("booby-trap", |perks| at_a_fence(perks).1),
];

fn loaded_after(mut range: Range, act: Act) -> f32 {
    act(&mut range);
    range.wait(0.2);
    range.sim.player().arsenal().held().loaded as f32
}

/// Just after the first wound.
fn mauled(perks: &[&str]) -> Range {
    let mut range = Plan { zombies: &[("brute", 0.0, -3.0)], perks, ..Plan::default() }.open();
    range.wait_until(|sim| sim.player().hearts() < 5.0);
    range.wait(0.3);
    range
}

/// The sum of what changes from tick to tick within the first stands, or within a late wave, of a hard bot run.
fn in_a_bot_run(perks: &[&str], mode: Mode, change: impl Fn(&Sim, &Sim) -> f32) -> f32 {
    let (perks, wave) = (perks.iter().map(|&name| name.into()).collect(), mode.is_siege().then_some(7));
    let setup = Setup { perks, mode, wave, difficulty: red_ink_sim::Difficulty::Hard, ..Setup::default() };
    // In the story it has to be hurt.
    let bot = if mode.is_siege() { "average" } else { "novice" };
    let mut sim = Sim::new(load(plain(hardy())), setup).unwrap();
    let (mut bot, mut sum) = (Bot::new(&DATA.bots[DATA.bots.find(bot).unwrap()], 1), 0.0);
    while sim.ticks() < if mode.is_siege() { 60 } else { 240 } * TICK_RATE {
        let (before, command) = (sim.clone(), bot.act(&sim));
        let is_a_perks = sim.step(command.as_slice()).iter().any(|it| matches!(it, Outcome::Perked { .. }));
        sum += if is_a_perks { change(&before, &sim) } else { 0.0 };
    }
    sum
}

/// With no one shooting and only fences built: the hits dealt at them, and the kills that came with a breach.
fn at_a_fence(perks: &[&str]) -> (f32, f32) {
    use red_ink_sim::modes::siege::{Order, Piece};
    let perks = perks.iter().map(|&name| name.into()).collect();
    let mut sim =
        Sim::new(load(hardy()), Setup { perks, mode: Mode::LastStand, wave: Some(9), ..Setup::default() }).unwrap();
    let order = |sim: &mut Sim, order| _ = sim.step(&[Command::Order(order).by(PlayerId::FIRST)]);
    order(&mut sim, Order::Suggest);
    let posted: Vec<_> =
        sim.camp().pieces().map(|it| it.0).filter(|piece| matches!(piece, Piece::Defender(_))).collect();
    posted.into_iter().for_each(|piece| order(&mut sim, Order::Sell(piece)));
    order(&mut sim, Order::Start);
    let hits = (0..120 * TICK_RATE)
        .map(|_| sim.step(&[]).iter().filter(|it| matches!(it, Outcome::Hit(_))).count())
        .sum::<usize>();
    (hits as f32, sim.player().score().stats.kills as f32)
}

#[test]
fn and_so_does_each_of_the_rest() {
    let idle =
        ON_THE_PLAYER.iter().map(|&(perk, figure)| (perk, figure(&[]), figure(&[perk]))).filter(|it| it.2 <= it.1);
    assert_eq!(idle.collect::<Vec<_>>(), []);
}

#[test]
fn every_perk_is_in_one_of_those_tests_and_36_or_more_can_be_offered() {
    let tested: BTreeSet<&str> =
        ON_THE_CROWD.iter().map(|it| it.0).chain(ON_THE_PLAYER.iter().map(|it| it.0)).collect();
    // What comes from home and only multiplies figures is tested in `safehouse`.
    let is_plain =
        |perk: &Perk| matches!(perk.comes, Comes::With(_)) || perk.comes == Comes::Home && perk.knacks.is_empty();
    let others = DATA.perks.iter().filter(|(name, perk)| !tested.contains(name) && !is_plain(perk));
    assert_eq!(others.map(|(name, _)| name).collect::<Vec<_>>(), [""; 0]);
    assert!(DATA.perks.iter().filter(|(_, perk)| matches!(perk.comes, Comes::Offered { .. })).count() >= 36);
}

#[test]
fn each_gun_evolves_with_its_pair_and_not_with_half_of_it() {
    for gun in GUNS {
        let sort = Some(DATA.weapons[DATA.weapons.find(gun).unwrap()].sort());
        let pair = DATA.perks.iter().find_map(|(_, perk)| match &perk.comes {
            Comes::Evolved { from, .. } if perk.gun == sort => Some([&*from[0], &*from[1]]),
            _ => None,
        });
        let is_evolved = |perks: &[&str]| range(perks, gun, CROWD).sim.player().arsenal().held().evolution.is_some();
        let [first, second] = pair.unwrap();
        assert_eq!(
            [&[first][..], &[second], &[first, second], &[second, first]].map(is_evolved),
            [false, false, true, true],
            "{gun}"
        );
    }
}

#[test]
fn perks_combine() {
    let after_one_shot = |perks: &[&str]| {
        let mut range = range(
            perks,
            "pistol",
            &[CROWD[0], CROWD[1], CROWD[2], CROWD[3], ("diehard", 0.3, -7.2), ("diehard", 1.2, -7.4)],
        );
        range.fell(0, Part::Head);
        range.wait(1.0);
        (range.has_shown("skull-bomb"), range.state()[0])
    };
    let [bomb, ricochet, both] = [&["skull-bomb"][..], &["ricochet"], &["ricochet", "skull-bomb"]].map(after_one_shot);
    assert!(!bomb.0 && both.0 && both.1 < ricochet.1, "{bomb:?}, {ricochet:?}, {both:?}");
}

#[test]
fn a_bolt_leaves_one_who_is_still_walking_in_out_of_sight() {
    let map = r#"(walls: [], props: [], lamps: [], doors: {"wing": (at: (5, -3), yaw: 270, clear: 0)})"#;
    let is_hit = |straight: u8| {
        let stand = format!(
            r#"(name: "a", at: (0, 0), yaw: 180, waiting: [("shambler", (2.5, -4))], waves: [(when_left: 9, spawners: [
                (door: "wing", rate: 1, count: 1, straight: {straight}, kinds: ["shambler"])])])"#
        );
        let setup = Setup { perks: vec!["ricochet".into()], ..Setup::default() };
        let mut range = Range::of(Plan::default().dummies().files, &level(&stand), map, setup);
        range.wait(2.0);
        range.fell(0, Part::Head);
        range.wait(1.0);
        range.has_shown("ricochet")
    };
    assert_eq!([is_hit(30), is_hit(1)], [false, true]);
}

#[test]
fn no_perk_hurts_a_survivor() {
    let stand = r#"survivor: (name: "Odile", body: "nurse", at: (0.6, -5.6), wave: 1, thanks: ""),"#;
    let perks = &["ricochet", "skull-bomb", "tinder", "dead-ringer", "through-and-through"];
    let mut range =
        Plan { zombies: &[("shambler", -1.5, -5.0), ("brute", -1.5, -8.0)], perks, stand, ..Plan::default() }
            .dummies()
            .open();
    range.fell(0, Part::Head);
    (0..4).for_each(|_| range.shoot(1, Part::Torso));
    assert!(range.has_shown("through-and-through") && range.count(|it| matches!(it, Outcome::SurvivorHurt(_))) == 0);
}

#[test]
fn the_streak_charges_a_power_that_is_each_heros_own() {
    let rank: Vec<_> =
        (0..24_u8).map(|it| ("shambler", f32::from(it % 8) * 0.8 - 2.8, -5.0 - f32::from(it / 8) * 1.5)).collect();
    let killed = [Hero::Vera, Hero::Cole].map(|hero| {
        let files = edited(Files::built_in(), "rules/builds.ron", "power: ", "power: 7, // ");
        let mut range = Plan { zombies: &rank, hero, files, ..Plan::default() }.dummies().open();
        range.step(&[Command::Power]);
        // The third head begins a streak, and from there each counts twice.
        let charges = [0, 1, 2, 3, 4].map(|zombie| {
            (range.fell(zombie, Part::Head), (7.0 * range.sim.power(PlayerId::FIRST).unwrap()).round()).1
        });
        assert_eq!((charges, range.count(|it| matches!(it, Outcome::Unleashed))), ([1.0, 2.0, 4.0, 6.0, 7.0], 0));
        range.step(&[Command::Power]);
        range.wait(1.5);
        assert_eq!(range.sim.power(PlayerId::FIRST), Some(0.0));
        let stats = range.sim.player().score().stats;
        (stats.kills - 5, stats.head_kills - 5)
    });
    assert!(killed[0] == (8, 8) && killed[1].0 > 8 && killed[1].1 == 0, "{killed:?}");
}

#[test]
fn vera_reloads_sooner_and_cole_is_harder_to_hurt() {
    let [vera, cole] = [Hero::Vera, Hero::Cole].map(|hero| {
        let mut range =
            Plan { zombies: &[("shambler", 0.0, -3.0)], hero, files: Files::built_in(), ..Plan::default() }.open();
        range.wait_until(|sim| sim.player().hearts() < 5.0);
        (*range.sim.player().arsenal().held().figures.reload, range.sim.player().hearts())
    });
    assert!(vera.0 < cole.0 && vera.1 < cole.1, "{vera:?} {cole:?}");
}

#[test]
fn a_gun_loads_in_its_holster_and_its_first_kill_after_the_draw_pays_more() {
    let mut range = range(&[], "railgun", CROWD);
    range.wait(2.0);
    range.fell(1, Part::Head);
    let quick = |range: &Range| range.count(|it| matches!(it, Outcome::QuickChange));
    range.take_up(0);
    assert_eq!((quick(&range), range.sim.player().arsenal().guns[1].loaded), (0, 2));
    range.fell(0, Part::Head);
    range.fell(2, Part::Head);
    range.wait(6.1);
    assert_eq!((quick(&range), range.sim.player().arsenal().guns[1].loaded), (1, 3));
}

#[test]
fn a_mod_adds_a_perk_and_one_that_feeds_on_itself_still_ends() {
    let perk = r#"{"loop": (title: "Loop", line: "", figures: {damage: 1000000, magazine: 1000000, pellets: 1000000},
        knacks: [(on: kill, times: 255, does: bolt(looks: arc, damage: 1000000, reach: 1000000, count: 3))])}"#;
    let data = load(Files::built_in().with("rules/perks.ron", perk));
    assert_eq!(data.perks.iter().count(), DATA.perks.iter().count() + 1);
    let mut sim = Sim::new(data, Setup { horde: Some(100), perks: vec!["loop".into()], ..Setup::default() }).unwrap();
    let mut bot = Bot::new(&DATA.bots[DATA.bots.find("expert").unwrap()], 1);
    while sim.player().score().stats.kills == 0 {
        let command = bot.act(&sim);
        sim.step(command.as_slice());
    }
    (0..5 * TICK_RATE).for_each(|_| _ = sim.step(&[]));
    let kills = sim.player().score().stats.kills;
    (0..TICK_RATE).for_each(|_| _ = sim.step(&[]));
    assert!(kills > 50 && sim.player().score().stats.kills == kills, "{kills}");
}

#[test]
fn any_set_of_perks_plays_fair_replays_and_keeps_a_tick_short() {
    let names: Vec<String> = DATA.perks.iter().map(|(name, _)| name.into()).collect();
    let guns = subsequence(GUNS[1..].to_vec(), 2);
    let runs = (subsequence(names.clone(), 1..=names.len()), guns, 0..3_usize, any::<bool>(), 0..4_usize, any::<u64>());
    let config = Config { cases: 24, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let played = runner.run(&runs, |(perks, guns, level, is_siege, bot, seed)| {
        let (level, loadout) =
            (["city", "highway", "barn"][level].into(), guns.into_iter().map(String::from).collect());
        let (mode, wave) = if is_siege { (Mode::LastStand, Some(8)) } else { (Mode::Story, None) };
        let setup = Setup { level, mode, wave, loadout, perks, seed, ..Setup::default() };
        let replay = bot_run(&DATA, ["masher", "average", "expert", "expert-legs"][bot], setup, 50);
        let (mut sim, mut playback) =
            (replay.begin("run", &DATA).unwrap(), red_ink_sim::record::Playback::new(replay.clone()));
        while playback.step(&mut sim) != red_ink_sim::record::Played::Out {
            let effects = sim.outcomes().iter().filter(|it| matches!(it, Outcome::Perked { .. })).count();
            prop_assert!(effects <= 12);
            prop_assert!(sim.player().hearts() <= 5.0);
        }
        prop_assert_eq!((sim.report(), replay.report.unseen_hits), (replay.report, 0));
        Ok(())
    });
    played.unwrap();
}

#[test]
fn no_number_of_picks_makes_a_blow_too_quick_to_land() {
    let files = edited(Files::built_in(), "rules/builds.ron", "tempo: 0.01", "tempo: 5");
    let mut range = Plan { zombies: &[("shambler", 0.0, -3.0)], perks: &["hacksaw"], files, ..Plan::default() }.open();
    range.wait_until(|sim| sim.player().hearts() < 5.0);
    assert_eq!(range.sim.report().unseen_hits, 0);
}
