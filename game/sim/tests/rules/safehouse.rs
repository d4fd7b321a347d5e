//! The safehouse: its books, its garden and animals, the pond, and what a run takes from it.

use std::collections::BTreeSet;

use bevy_math::Vec2;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use red_ink_sim::{
    Command, Mode, PlayerId, Setup, Sim, TICK,
    data::{Boon, Comes, Craft, Data, Figure, Files, Haunt},
    modes::siege::{Order, Ware},
    safehouse::{Act, Home, Household, LastRun, Pond, Story},
    testing::{career::Career, report::Verdict},
};
use serde_json::json;

use crate::range::*;

fn pay(run: &str, salvage: u32) -> Act {
    Act::Pay(run.into(), salvage, LastRun { level: "city".into(), outcome: Verdict::Lost, kills: 1 })
}

fn buy(name: &str) -> Act {
    Act::Buy(name.into())
}

/// On its first day, with plenty in hand.
fn with_rooms(rooms: &[&str]) -> Career {
    let mut career = Career::new(DATA.clone());
    career.act(pay("first", 5000));
    rooms.iter().for_each(|room| assert!(career.act(buy(room)), "{room}"));
    career
}

fn pass(career: &mut Career, days: u32) {
    (0..days).for_each(|_| assert!(career.act(pay(&career.home.day().to_string(), 1))));
}

fn taking(home: &[&str], setup: Setup) -> Setup {
    Setup { home: home.iter().map(|&name| name.into()).collect(), ..setup }
}

#[test]
fn a_run_pays_what_it_has_earned_once_and_one_day_passes() {
    let mut career = Career::new(DATA.clone());
    let paid = [0, 14, 14, 30, 20].map(|salvage| (career.act(pay("run", salvage)), career.household().salvage()));
    assert_eq!(paid, [(false, 0), (true, 14), (false, 14), (true, 30), (false, 30)]);
    assert_eq!(career.home.day(), 1);
}

#[test]
fn a_run_earns_by_how_far_it_got_and_keeps_that_through_a_continue_but_not_into_an_easier_run() {
    let [idle, early, late] = [("idle", 20), ("expert", 20), ("expert", 200)]
        .map(|(bot, seconds)| replayed(&bot_run(&DATA, bot, Setup::default(), seconds), &DATA).salvage());
    assert!(idle == 0 && early == u32::from(DATA.safehouse.salvage.run) && late >= early + 10, "{early}, {late}");

    let setup = Setup { difficulty: red_ink_sim::Difficulty::Hard, ..Setup::default() };
    let mut lost = replayed(&bot_run(&DATA, "expert", setup, 120), &DATA);
    while lost.ending().is_none() {
        lost.step(&[]);
    }
    assert!(lost.salvage() > early && lost.continued().unwrap().salvage() == lost.salvage());
    assert_eq!(Sim::resume(DATA.clone(), &lost.easier_continue().unwrap()).unwrap().salvage(), 0);
}

#[test]
fn a_room_opens_only_through_an_open_one_and_a_recipe_needs_the_workshop_its_paper_and_its_produce() {
    let mut career = with_rooms(&[]);
    let names = ["attic", "long-barrel", "bunkroom", "attic", "attic", "workshop", "long-barrel", "choke", "oilskin"];
    assert_eq!(names.map(|name| career.act(buy(name))), [false, false, true, true, false, true, true, false, false]);
    assert_eq!(career.household().salvage(), 5000 - 50 - 110 - 20 - 35);
    assert!(!Career::new(DATA.clone()).act(buy("workshop")));
}

#[test]
fn a_crop_is_sown_in_its_season_grows_by_runs_and_is_one_provision_a_run() {
    let mut career = with_rooms(&["garden"]);
    let sown = [(0, "kale"), (2, "beans"), (0, "beans"), (0, "carrot")];
    assert_eq!(sown.map(|(bed, crop)| career.act(Act::Sow(bed, crop.into()))), [false, false, true, false]);
    for is_ripe in [false, true] {
        pass(&mut career, 1);
        assert_eq!(career.act(Act::Harvest(0)), is_ripe);
    }
    assert_eq!(career.household().equipping(Setup::default()).home, ["beans"]);
    assert!(career.act(Act::Eat("beans".into())) && !career.act(Act::Eat("beans".into())));
    assert!(career.home.stock("beans") == 1 && career.household().equipping(Setup::default()).home.is_empty());
}

#[test]
fn hens_lay_only_while_they_are_fed() {
    let mut career = with_rooms(&["garden", "coop"]);
    career.act(Act::Sow(0, "carrot".into()));
    pass(&mut career, 1);
    assert!(career.home.eggs() == 0 && !career.act(Act::Feed));
    assert!(career.act(Act::Harvest(0)) && career.act(Act::Feed) && career.home.stock("carrot") == 0);
    pass(&mut career, 9);
    assert!(career.act(Act::TakeTheEggs) && career.home.stock("egg") == DATA.safehouse.hens.fed_for);
}

#[test]
fn deer_are_sometimes_at_the_fence_and_their_fresh_tracks_are_followed_once() {
    let (mut career, mut visits, mut finds) = (with_rooms(&[]), 0, 0);
    for _ in 0..35 {
        let came = career.household().deer(career.home.day()).any(|haunt| haunt == Haunt::Fence);
        let found = career.act(Act::FollowTheTracks);
        assert!(!(came && found));
        assert!(!career.act(Act::FollowTheTracks));
        (visits, finds) = (visits + u32::from(came), finds + u32::from(found));
        pass(&mut career, 1);
    }
    assert!((10..=18).contains(&visits) && (7..=15).contains(&finds), "{visits}, {finds}");
}

#[test]
fn whatever_is_done_in_whatever_order_doing_it_twice_is_doing_it_once_and_the_books_balance() {
    let (rules, papers) = (&DATA.safehouse, DATA.safehouse.recipes.iter().flat_map(|it| it.paper.clone()).collect());
    let (none, names) =
        (BTreeSet::new(), rules.rooms.iter().map(|it| &*it.name).chain(rules.goods()).collect::<Vec<_>>());
    let story = Story { won: &none, papers: &papers, rescued: &none };
    for seed in 0..12 {
        let (mut dice, mut home, mut done) = (Pcg32::seed_from_u64(seed), Home::default(), 0);
        for _ in 0..1500 {
            let (name, number) = (names.choose(&mut dice).unwrap().to_string(), dice.random_range(0..4));
            let acts = [
                pay(&dice.random_range(0..30).to_string(), dice.random_range(0..60)),
                Act::Buy(name.clone()),
                Act::Use(name.clone(), dice.random()),
                Act::Pack(Some(name.clone())),
                Act::Eat(name.clone()),
                Act::Sow(number, name),
                Act::Harvest(number),
                Act::Land(home.day(), number),
                Act::Feed,
                Act::TakeTheEggs,
                Act::FollowTheTracks,
            ];
            let (act, before) = (acts.choose(&mut dice).unwrap(), home.clone());
            done += u32::from(home.act(act, story, &DATA));
            assert!(!home.act(act, story, &DATA), "{act:?}");
            assert!(home.packed().is_none_or(|packed| home.stock(packed) > 0));
            // A copy that was a step behind, or ahead, comes to the same.
            for (mut own, other) in [(before.clone(), &home), (home.clone(), &before)] {
                own.merge(other);
                assert_eq!(own, home);
            }
        }
        let books = serde_json::to_value(&home).unwrap();
        let sum = |book: &str| books[book].as_object().unwrap().values().map(|it| it.as_u64().unwrap()).sum::<u64>();
        let (found, held) = (papers.len() as u64 * 5, Household { home: &home, story, data: &DATA }.salvage());
        assert!(
            done > 40 && sum("bought") > 100 && held + sum("bought") == sum("paid") + found,
            "seed {seed}: {done}, {books}"
        );
    }
}

/// The catch of each shot, when each is fired at a shoal as it splashes: the first at the largest, or at nothing.
fn fish(day: u32, wastes_the_first: bool) -> Vec<usize> {
    let (mut pond, mut catches) = (Pond::new(DATA.clone(), day, 3), Vec::new());
    catches.extend(wastes_the_first.then(|| pond.shoot(Vec2::new(0.0, 3.5)).unwrap().len()));
    while !pond.is_over() {
        pond.advance(TICK);
        let splash = pond.splashes().iter().find(|it| it.age > 0.25 && (it.fish > 2 || pond.catch() > 0)).copied();
        catches.extend(splash.and_then(|splash| pond.shoot(splash.at)).map(|stunned| stunned.len()));
    }
    catches
}

#[test]
fn at_the_pond_the_first_shot_matters_most() {
    let total =
        |wastes, shots: usize| (0..40).map(|day| fish(day, wastes).iter().take(shots).sum::<usize>()).sum::<usize>();
    let (first, all, after_a_miss) = (total(false, 1), total(false, 3), total(true, 3));
    assert!(first >= 3 * 40 && 2 * first > all && 2 * after_a_miss < all, "{first}, {all}, {after_a_miss}");

    let mut pond = Pond::new(DATA.clone(), 0, 3);
    (0..30 * 60 + 1).for_each(|_| pond.advance(TICK));
    assert!(pond.is_over() && pond.shoot(Vec2::ZERO).is_none());
}

#[test]
fn every_gun_has_a_fitting_and_each_is_a_trade() {
    let fittings: Vec<_> = DATA.safehouse.recipes.iter().filter(|recipe| recipe.makes == Craft::Fitting).collect();
    for (gun, weapon) in DATA.weapons.iter() {
        let is_its = |name: &&str| DATA.perks[DATA.perks.find(name).unwrap()].gun == Some(weapon.sort());
        let name = fittings.iter().map(|it| it.name.as_str()).find(is_its).unwrap();
        let figures = &DATA.perks[DATA.perks.find(name).unwrap()].figures;
        let gains =
            figures.iter().map(|(figure, by)| (**by > 1.0) != matches!(figure, Figure::Reload | Figure::Spread));
        assert_eq!(gains.collect::<BTreeSet<_>>().len(), 2, "{name}");

        let loadout = [if gun == "pistol" { "smg" } else { gun }.into()].into();
        let guns = [&[][..], &[name]].map(|home| {
            let sim = Sim::new(DATA.clone(), taking(home, Setup { loadout: Vec::clone(&loadout), ..Setup::default() }));
            format!("{:?}", sim.unwrap().player().arsenal().guns[usize::from(gun != "pistol")].figures)
        });
        assert_ne!(guns[0], guns[1]);
    }
}

#[test]
fn what_a_run_takes_is_in_its_replay_and_its_checkpoint_and_a_daily_takes_nothing() {
    let home = ["long-barrel", "chilli", "rested", "oilskin", "pitchfork"];
    let [with, without] = [&home[..], &[]].map(|home| bot_run(&DATA, "average", taking(home, Setup::default()), 90));
    assert_ne!(with.report.state_hash, without.report.state_hash);
    let sim = replayed(&with, &DATA);
    assert_eq!(sim.report(), with.report);
    let resumed = Sim::resume(DATA.clone(), &sim.checkpoint().unwrap()).unwrap();
    assert!(resumed.player().build().perks().contains(&DATA.perks.find("chilli").unwrap()));

    let daily = Sim::new(DATA.clone(), taking(&home, Setup { mode: Mode::Daily, ..Setup::default() })).unwrap();
    assert!(daily.setup().home.is_empty() && daily.player().build().perks().len() == 2);
}

#[test]
fn a_crafted_perk_is_offered_only_to_a_run_that_takes_it() {
    let offers = |home: &[&str]| {
        let setup = |seed| taking(home, Setup { seed, ..Setup::default() });
        let level =
            level(r#"(name: "a", at: (0, 0), yaw: 180, waves: []), (name: "b", at: (0, -5), yaw: 180, waves: [])"#);
        let data = Range::of(Files::built_in(), &level, "(walls: [], props: [], lamps: [], doors: {})", setup(0));
        let offered = |seed| {
            let mut sim = Sim::new(data.sim.data().clone(), Setup { level: "range".into(), ..setup(seed) }).unwrap();
            while sim.offer().is_none() {
                sim.step(&[]);
            }
            sim.offer().unwrap().perks.iter().filter(|&&perk| DATA.perks[perk].crafted).count()
        };
        (0..60).map(offered).sum::<usize>()
    };
    assert!(offers(&[]) == 0 && offers(&["compost", "pitchfork"]) > 3);
}

#[test]
fn stakes_are_sold_only_once_made_and_cut_down_whoever_tears_at_them() {
    let stakes = Ware::named("stakes", &DATA).unwrap();
    for (home, is_sold) in [(&[][..], false), (&["stakes"], true)] {
        let mut sim =
            Sim::new(DATA.clone(), taking(home, Setup { mode: Mode::LastStand, ..Setup::default() })).unwrap();
        let at = sim.level().holdout.as_ref().unwrap().layout.iter().find(|it| it.is == "wood").unwrap().at;
        let order = Order::Place(stakes, red_ink_sim::modes::siege::Peg::near(*at), 0);
        sim.step(&[Command::Order(order).by(PlayerId::FIRST)]);
        assert_eq!((sim.wares().contains(&stakes), sim.camp().barricades.len()), (is_sold, is_sold.into()));
    }
    for (kind, dies) in [("wood", false), ("stakes", true)] {
        let ring = [(0, -2, 0), (0, 2, 0), (-2, 0, 90), (2, 0, 90)];
        let ring = ring.map(|(x, z, yaw)| json!({"at": [x, z], "size": [4.4, 0.2], "yaw": yaw, "kind": kind}));
        let end = findings(json!({"seconds": 25, "barricades": ring, "zombies": [{"at": [0, -5]}]}));
        assert_eq!(end.zombies[0].dead, dies);
    }
}

#[test]
fn a_mod_with_its_own_barricades_goes_without_stakes_and_a_fault_in_its_own_safehouse_is_named() {
    let data = load(
        Files::built_in()
            .with("rules/barricades.ron", r#"{"wood": (price: 1, health: 9), "steel": (price: 2, health: 9)}"#),
    );
    assert!(data.loose_ends_at_home().is_empty() && DATA.loose_ends_at_home().is_empty());
    assert_eq!(Career::new(data).household().recipes().count() + 1, DATA.safehouse.recipes.len());

    let modded = |from, to| edited(Files::built_in(), "rules/safehouse.ron", from, to);
    let cause = |files| Data::load(files).map_or_else(|it| it.to_string(), |it| it.loose_ends_at_home()[0].to_string());
    assert!(cause(modded(r#"through: "garden""#, r#"through: "attic""#)).contains("`pond`"));
    assert!(cause(modded(r#"{"fish": 4}"#, r#"{"eel": 4}"#)).contains("no produce `eel`"));
    assert!(cause(modded("city/harrow", "city/farrow")).contains("no paper `city/farrow`"));
}

#[test]
fn over_25_runs_each_moves_the_goal_something_opens_every_second_run_and_there_is_more_to_want() {
    let (mut career, skill) = (Career::new(DATA.clone()), &DATA.bots[DATA.bots.find("average").unwrap()]);
    let days: Vec<_> = (9000..9025).map(|seed| career.live_a_day(skill, seed).unwrap()).collect();
    assert!(days.iter().all(|day| day.goal.as_ref().is_some_and(|(_, from, to)| *from < to.min(1.0))), "{days:#?}");
    assert!(days.windows(2).all(|pair| pair.iter().any(|day| !day.bought.is_empty())), "{days:#?}");
    assert!(career.household().goal().is_some() && career.household().count(Boon::Beds) > 0);
}

#[test]
fn each_provision_and_each_rooms_gift_changes_the_figures_that_it_names() {
    for (name, perk) in DATA.perks.iter().filter(|(_, perk)| perk.comes == Comes::Home && perk.gun.is_none()) {
        let [with, without] =
            [&[name][..], &[]].map(|home| Sim::new(DATA.clone(), taking(home, Setup::default())).unwrap());
        for (&figure, by) in &perk.figures {
            let of = |sim: &Sim| sim.player().build().figure(figure, None, &DATA);
            assert!((of(&with) / of(&without) - **by).abs() < 1e-4, "{name}");
        }
        assert!(DATA.safehouse.goods().any(|taken| taken == name), "nothing gives {name}");
    }
}

#[test]
fn a_merge_keeps_what_each_device_grew_and_an_old_backup_brings_back_nothing_that_was_eaten() {
    let home = |runs: &[&str], acts: u64, pantry: serde_json::Value| {
        let mut json = serde_json::to_value(Home::default()).unwrap();
        runs.iter().for_each(|run| json["paid"][run] = 10.into());
        (json["acts"], json["stores"]["pantry"]) = (acts.into(), pantry);
        serde_json::from_value::<Home>(json).unwrap()
    };
    let phone = home(&["a", "b"], 9, serde_json::json!({"fish": 1}));
    let tablet = home(&["a", "c"], 4, serde_json::json!({"chilli": 3}));
    let old = home(&["a"], 2, serde_json::json!({"fish": 5}));
    for (mut own, other) in [(phone.clone(), &tablet), (tablet.clone(), &phone)] {
        own.merge(other);
        let merged = own.clone();
        [other, &old].iter().for_each(|it| _ = own.merge(it));
        assert_eq!(([own.stock("fish"), own.stock("chilli")], &own), ([1, 3], &merged));
    }
}
