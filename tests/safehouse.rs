//! The safehouse in the whole game: by touch, through kills and with two copies at once.

use std::{
    io,
    num::NonZeroU32,
    sync::atomic::{AtomicI32, Ordering},
};

use bevy::prelude::*;
use red_ink::{
    assets::Delay,
    base::{Language, Screen, Settings},
    platform::{Folder, Storage},
    save::{Books, Progress, SaveStore},
};
use red_ink_sim::{Setup, safehouse::Household};
use serde_json::{Value, json};

use crate::{
    downloads::Line,
    handset::*,
    layout::{SHAPES, check, on},
    shell::{Shell, fixture},
    text::faults,
};

fn books(shell: &Shell) -> Books {
    shell.store().open().unwrap().document
}

fn salvage(shell: &Shell) -> u64 {
    let progress: Progress = shell.store().open().unwrap().document;
    Household { home: &books(shell).home, story: progress.story(), data: &launch(default()).data }.salvage()
}

/// After one run, which paid for these rooms with so much to spare.
fn lived_in(rooms: &[&str], salvage: u32) -> Shell {
    let (shell, mut file) = (Shell::new(), serde_json::to_value(Books::default()).unwrap());
    file["home"]["paid"] = json!({"first": salvage});
    file["home"]["bought"] = rooms.iter().map(|&room| (room, 0)).collect::<Value>();
    shell.write("data/safehouse.json", file.to_string());
    shell
}

/// Everyone is rescued, and most things are made.
fn full() -> Shell {
    let (shell, data) = (Shell::new(), launch(default()).data);
    let rescued: Vec<_> = data.safehouse.rooms.iter().flat_map(|it| &it.worker).map(|(place, _)| place).collect();
    let papers: Vec<_> = data.safehouse.recipes.iter().skip(2).flat_map(|it| &it.paper).collect();
    let progress =
        json!({"version": 1, "hero": "cole", "won": ["city"], "papers": papers, "rescued": rescued, "died_at": {}});
    shell.write("data/progress.json", progress.to_string());
    shell.write("data/safehouse.json", std::fs::read(fixture("safehouse-v1.json")).unwrap());
    shell.add("ACE", 5000);
    shell
}

fn at_home(shell: &Shell) -> Handset {
    Handset::new(saving(shell, Screen::Safehouse, default()).with(|it| it.run.ticks_per_frame = NonZeroU32::new(6)))
}

#[test]
fn a_lost_run_brings_salvage_home_and_the_results_lead_there() {
    let shell = Shell::new();
    let mut game = Handset::new(saving(&shell, Screen::Play, default()));
    while game.score().kills == 0 {}
    game.on("results");
    let results = game.frames(4);
    assert!(says(&results, "+14 salvage") && says(&results, "Workshop 14/20"), "{:?}", results.words);
    assert!(says(&game.press("safehouse"), "14"));
    assert!(says(&game.press("room-2"), "6 more salvage") && game.press("next").screen == "safehouse");
    game.close();
    assert_eq!((salvage(&shell), books(&shell).home.day()), (14, 1));
}

#[test]
fn a_player_opens_rooms_crafts_sows_and_fishes_and_the_next_run_takes_it_along() {
    let shell = lived_in(&[], 150);
    let mut game = at_home(&shell);
    game.press_each(&["room-2", "next", "room-3", "next", "room-5", "next", "room-2", "recipe-1", "make", "next"]);
    game.press_each(&["room-3", "seed-2", "bed-1", "next", "room-5"]);
    let splash = game.until(|probe| probe.others.iter().any(|it| it.is == "splash-4"));
    let at = splash.others.iter().find(|it| it.is == "splash-4").unwrap().at;
    game.tap(IVec2::from(at).as_vec2()).frames(2);
    game.press("next");
    assert!(!offers(&game.press("room-5"), "water"));
    game.close();
    let home = books(&shell).home;
    assert_eq!((salvage(&shell), home.stock("fish"), &*home.bed(0).unwrap().crop), (5, 4, "beans"));

    let mut game = at_home(&shell);
    while game.press("next").screen != "play" {}
    assert_eq!(game.sim().setup().home, ["long-barrel", "fish"]);
    assert_eq!(game.frames(1).hud.magazine, 8);
    assert_eq!(books(&shell).home.packed(), Some("fish"));
    while game.score().kills == 0 {}
    game.close();
    assert_eq!((books(&shell).home.stock("fish"), books(&shell).home.packed()), (3, None));
}

#[test]
fn a_daily_and_practice_eat_no_provision_and_practice_pays_nothing() {
    let shell = full();
    let before = books(&shell);
    let mut game = at_home(&shell);
    game.press_each(&["next", "daily"]);
    while game.press("next").screen != "prepare" {}
    assert!(game.sim().setup().home.is_empty());
    game.close();
    let mut game =
        Handset::new(played_by("expert", saving(&shell, Screen::Play, default())).with(|it| it.run.ranked = false));
    game.until(|probe| probe.kills > 3);
    game.close();
    assert!(before.home.packed().is_some() && books(&shell) == before);
}

/// A folder whose game is killed as it comes to write the books for the so-manyth time. Nothing reaches it after that.
struct Killed(Folder, AtomicI32);

impl Killed {
    fn store(shell: &Shell, writes: i32) -> Option<SaveStore> {
        Some(SaveStore::new(Self(Folder(shell.path("data")), writes.into())))
    }

    fn if_alive(&self, name: &str) -> io::Result<&Folder> {
        let is_counted = name.starts_with("safehouse").into();
        let is_alive = self.1.fetch_sub(is_counted, Ordering::SeqCst) >= is_counted;
        is_alive.then_some(&self.0).ok_or(io::Error::other("killed"))
    }
}

impl Storage for Killed {
    fn place(&self, name: &str) -> String {
        self.0.place(name)
    }

    fn lock(&self) -> io::Result<Box<dyn Send>> {
        self.0.lock()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn replace(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.if_alive(name)?.replace(name, contents)
    }

    fn set_aside(&self, name: &str, aside: &str) -> io::Result<()> {
        self.if_alive("")?.set_aside(name, aside)
    }

    fn list(&self) -> io::Result<Vec<(String, u64)>> {
        self.0.list()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.if_alive("")?.remove(name)
    }
}

#[test]
fn killed_in_mid_purchase_it_has_the_thing_or_its_price_and_never_both_or_neither() {
    let outcomes = [0, 1, 2].map(|writes| {
        let shell = full();
        let before = (salvage(&shell), books(&shell).home.stock("fish"));
        let store = Killed::store(&shell, writes);
        let mut game = Handset::new(saving(&shell, Screen::Workbench, default()).with(|it| it.store = store));
        game.press_each(&["recipe-6", "make"]);
        game.close();
        let home = books(&shell).home;
        (home.has("tar"), before.0 - salvage(&shell), before.1 - home.stock("fish"))
    });
    assert_eq!(outcomes, [(false, 0, 0), (true, 81, 4), (true, 81, 4)]);
}

#[test]
fn killed_in_mid_payout_and_resumed_again_and_again_a_run_pays_once_and_in_full() {
    for writes in 0..5 {
        let shell = Shell::new();
        let store = Killed::store(&shell, writes);
        let mut game =
            Handset::new(played_by("expert", saving(&shell, Screen::Play, default())).with(|it| it.store = store));
        game.until(|probe| probe.hud.perks.len() == 2);
        game.close();
        for stands in [2, 2, 3] {
            let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Title, default())));
            game.go_on("continue");
            game.until(|probe| probe.hud.perks.len() >= stands);
            let earned = game.sim().salvage();
            game.close();
            let paid = serde_json::to_value(books(&shell)).unwrap()["home"]["paid"].take();
            assert!(
                earned > 16 && paid.as_object().unwrap().values().eq([earned].iter()),
                "{writes}: {earned}, {paid}"
            );
        }
    }
}

#[test]
fn two_copies_cannot_spend_the_same_salvage_twice_and_each_of_their_runs_pays() {
    for second in ["room-3", "room-2"] {
        let shell = lived_in(&[], 35);
        let mut games = [at_home(&shell), at_home(&shell)];
        games[0].press_each(&["room-2", "next"]);
        games[1].press_each(&[second, "next"]);
        games.into_iter().for_each(Handset::close);
        let home = books(&shell).home;
        let opened = [("workshop", 15), ("garden", 5)].into_iter().filter(|(room, _)| home.has(room));
        assert_eq!(opened.map(|(_, left)| left).collect::<Vec<_>>(), [salvage(&shell)]);
    }

    let shell = Shell::new();
    let play = |seed| {
        let mut game =
            Handset::new(played_by("expert", saving(&shell, Screen::Play, Setup { seed, alone: true, ..default() })));
        game.on("stands");
        let earned = u64::from(game.sim().salvage());
        game.close();
        earned
    };
    let earned: u64 = std::thread::scope(|scope| {
        [1, 2, 3, 4].map(|seed| scope.spawn(move || play(seed))).map(|game| game.join().unwrap()).iter().sum()
    });
    let papers = shell.store().open::<Progress>().unwrap().document.papers.len() as u64;
    assert_eq!((salvage(&shell), books(&shell).home.day()), (earned + 5 * papers, 4));
}

#[test]
fn a_released_save_begins_with_what_its_wins_papers_and_rescues_have_earned() {
    let shell = Shell::released();
    let Progress { won, papers, rescued, .. } = shell.store().open().unwrap().document;
    let earned = 20 * won.len() + 5 * papers.len() + 10 * rescued.len();
    assert!(earned >= 20 && at_home(&shell).frames(1).words.contains(&earned.to_string()));
}

#[test]
fn a_backup_carries_the_safehouse_and_importing_it_twice_doubles_nothing() {
    let (from, to) = (full(), Shell::new());
    let file = from.path("all.json").display().to_string();
    from.run_with(&["scores", "export", "--all", &file]).ok();
    for _ in 0..2 {
        to.run_with(&["scores", "import", &file]).ok();
        assert!(books(&to) == books(&from) && salvage(&to) == salvage(&from));
    }
}

#[test]
fn its_pictures_are_not_needed_until_it_is_visited_and_then_there_is_a_bar() {
    let shell = full();
    let (line, launch) = Line::holding("safehouse", saving(&shell, Screen::Title, default()));
    let mut game = Handset::new(launch);
    assert!(!offers(&game.press("safehouse"), "room-1"));
    line.set(Some(Delay::Failed));
    assert!(says(&game.frames(2), "failed"));
    line.set(None);
    assert!(offers(&game.frames(2), "room-1"));
}

#[test]
fn lived_in_every_screen_keeps_the_layout_rules_in_each_language() {
    let mut found = Vec::new();
    for (shape, language) in SHAPES.into_iter().zip([Language::Es, Language::En].into_iter().cycle()) {
        let numbered = |name: &str, count: u8| (1..=count).map(|number| format!("{name}-{number}")).collect::<Vec<_>>();
        for (screen, tour) in [
            (Screen::Safehouse, ["room-1", "room-4", "room-7", "room-9", "room-10", "next"].map(String::from).into()),
            (Screen::Workbench, numbered("recipe", 14)),
            (Screen::Garden, [numbered("seed", 6), numbered("bed", 3)].concat()),
            (Screen::Pond, vec!["water".into(); 3]),
            (Screen::Pantry, numbered("produce", 2)),
        ] {
            let (shell, settings) = (full(), Some(Settings { language: Some(language), ..default() }));
            let mut game = Handset::new(
                on(shape, screen).with(|it| (it.preferences.settings, it.store) = (settings, Some(shell.store()))),
            );
            for button in tour {
                let probe = game.frames(60);
                check(&probe, shape);
                found.extend(faults(&probe));
                game.press(&button);
            }
            game.close();
        }
    }
    assert_eq!(found, [""; 0]);
}
