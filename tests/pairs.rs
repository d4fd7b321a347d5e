//! Two players on one screen, a dare, and the settings for more hands.

use std::num::NonZeroU32;

use bevy::prelude::*;
use red_ink::{
    base::{Language, Percent, Screen, Settings},
    dev::Probe,
};
use red_ink_sim::{Hero, Mode, Setup, Sim, player::Partner, record::Dare, testing::bot::Bot};

use crate::{
    device::phone,
    handset::*,
    layout::{SHAPES, check, on},
    shell::Shell,
    text::faults,
};

pub fn paired(setup: Setup) -> Setup {
    Setup { partner: Some(Partner { hero: Hero::Cole, loadout: setup.loadout.clone() }), ..setup }
}

fn magazines(probe: &Probe) -> Vec<u32> {
    probe.players.iter().map(|player| player.magazine).collect()
}

#[test]
fn two_choose_in_turn_fire_and_reload_with_four_fingers_and_sign_one_entry() {
    let shell = Shell::new();
    let mut game =
        Handset::new(saving(&shell, Screen::Loadout, default()).with(|it| it.run.ticks_per_frame = NonZeroU32::new(2)));
    game.press_each(&["players-2", "next", "card-1-right", "next", "next"]);
    let partner = game.sim().setup().partner.clone().unwrap();
    assert!(partner.hero == Hero::Cole && partner.loadout != game.sim().setup().loadout);

    let (left, right) = (Vec2::new(900.0, 300.0), Vec2::new(1600.0, 300.0));
    assert_eq!(magazines(&game.tap(left).frames(9)), [11, 12]);
    // It began on the right, so it stays the second player's.
    assert_eq!(magazines(&game.swipe(right, left)), [11, 11]);
    game.frames(9);
    let reloads = ["reload", "partner-reload"].map(|id| game.button(id));
    assert_eq!(magazines(&game.down(1, left).down(2, right).frames(1)), [10, 10]);
    game.down(3, reloads[0]).down(4, reloads[1]);
    assert_eq!(magazines(&game.frames(40)), [12, 12]);
    assert_eq!(game.press("partner-slot-3").players[1].weapon, partner.loadout[1]);

    game.score();
    let results = game.on("results");
    assert!(results.players.iter().all(|player| player.hearts == 0.0));
    game.press_each(&["next", "key-A", "next", "key-B", "next"]);
    assert!(game.on("scores").words.windows(2).any(|names| names == ["A", "B"]));
    let row = &shell.rows()[0];
    assert_eq!([&row["name"], &row["partner"], &row["input"]], ["A", "B", "pair"]);
    assert_eq!(row["score"], results.players.iter().map(|player| player.score).sum::<u64>());
}

#[test]
fn a_pairs_run_goes_on_exactly_where_it_stopped() {
    let shell = Shell::new();
    let mut game = Handset::new(played_by("average", saving(&shell, Screen::Play, paired(default()))));
    game.until(|probe| probe.players[1].perks.len() == 1);
    game.press("pause");
    let hash = game.sim().state_hash();
    game.close();
    let mut game = Handset::new(saving(&shell, Screen::Title, default()));
    game.go_on("continue");
    assert_eq!(game.sim().state_hash(), hash);
}

#[test]
fn a_pairs_screens_keep_the_layout_rules_in_each_language() {
    let mut found = Vec::new();
    for (shape, language) in SHAPES.into_iter().zip([Language::Es, Language::En].into_iter().cycle()) {
        for screen in [Screen::Loadout, Screen::Play, Screen::Pause, Screen::Results, Screen::Dare] {
            let mut game = Handset::new(on(shape, screen).with(|it| {
                it.start.sim = launch(paired(default())).start.sim;
                it.start.dare = Some(dare_from("WWWWWWWWWWWW", paired(default()))).filter(|_| screen == Screen::Dare);
                it.preferences.language = language;
            }));
            let probe = game.frames(60);
            check(&probe, shape);
            found.extend(faults(&probe));
        }
    }
    assert_eq!(found, [""; 0]);
}

fn dare_from(name: &str, setup: Setup) -> String {
    let launch = played_by("average", launch(setup));
    let mut sim: Sim = launch.start.sim.clone();
    Bot::new(&launch.run.bot.unwrap(), 1).play(&mut sim, 100 * 60);
    Dare::of(&sim, name).unwrap().code()
}

fn opening(code: &str, shell: &Shell) -> red_ink::app::Launch {
    saving(shell, Screen::Dare, default())
        .with(|it| (it.start.dare, it.run.ranked, it.run.fixed_seed) = (Some(code.into()), false, false))
}

#[test]
fn a_dare_is_the_same_fight_in_one_tap_says_who_is_ahead_and_can_be_answered() {
    let (shell, setup) = (Shell::new(), Setup { seed: 41, hero: Hero::Cole, ..default() });
    let (mut game, facts) = phone(opening(&dare_from("{ $name }", setup.clone()), &shell));
    assert!(says(&game.frames(2), "{ $name } dares you"));
    let fight = game.press("next");
    assert_eq!((fight.screen.as_str(), fight.practice, game.sim().setup()), ("play", false, &setup));
    game.score();
    assert!(says(&game.on("results"), "is still"));
    game.press_each(&["comic", "dare"]);
    let answer = Dare::read(&facts.borrow().clipboard).unwrap();
    assert_eq!((answer.score, answer.begin(game.sim().data()).unwrap().setup()), (game.sim().score().points, &setup));
    game.press_each(&["next", "retry"]);
    assert_eq!(game.sim().setup(), &setup);

    let mut game = Handset::new(played_by("expert", opening(&dare_from("ACE", setup), &Shell::new())));
    game.press("next");
    game.until(|probe| says(probe, " ahead"));
}

#[test]
fn a_dare_that_is_left_is_still_a_dare_when_it_goes_on() {
    let shell = Shell::new();
    let mut game = Handset::new(opening(&dare_from("ACE", default()), &shell));
    game.press("next");
    game.score();
    game.close();
    let mut game = Handset::new(saving(&shell, Screen::Title, default()));
    game.go_on("continue");
    assert!(says(&game.on("results"), "ACE is still"));
}

#[test]
fn a_dare_that_would_skip_a_lock_is_practice() {
    for setup in [
        Setup { level: "barn".into(), ..default() },
        Setup { loadout: vec!["acid".into()], ..default() },
        Setup { home: vec!["long-barrel".into()], ..default() },
        Setup { stars: 9, ..default() },
        Setup { mode: Mode::LastStand, roster: vec!["city/gate".into()], ..default() },
    ] {
        let shell = Shell::new();
        assert!(Handset::new(opening(&dare_from("ACE", setup.clone()), &shell)).press("next").practice, "{setup:?}");
    }
}

#[test]
fn a_damaged_dare_says_so_in_the_game_and_on_the_command_line() {
    let (shell, code) = (Shell::new(), dare_from("ACE", default()));
    for bad in [&code[..code.len() - 9], &dare_from("A\nB", default()), &dare_from(&"W".repeat(13), default())] {
        let mut game = Handset::new(opening(bad, &shell));
        assert!(says(&game.frames(2), "damaged") && game.press("next").screen == "title");
    }
    shell.run("play --dare AAAA").refused(2, &["--dare", "damaged"]);
}

#[test]
fn a_slower_game_takes_longer_and_is_marked_in_the_table() {
    let (shell, settings) = (Shell::new(), Some(Settings { game_speed: Percent(60), ..default() }));
    let mut game = Handset::new(saving(&shell, Screen::Play, default()).with(|it| it.preferences.settings = settings));
    let seconds = game.frames(1).seconds;
    assert!((game.frames(10).seconds - seconds - 3.0).abs() < 0.05);
    game.score();
    game.on("results");
    assert!(says(&game.sign("SLOW"), "60% speed") && shell.rows()[0]["speed"] == 60);
}

#[test]
fn panels_can_wait_for_a_tap_each() {
    let (shell, settings) = (Shell::new(), Some(Settings { panels_wait: true, ..default() }));
    let mut game =
        Handset::new(saving(&shell, Screen::Opening, default()).with(|it| it.preferences.settings = settings));
    let panels = game.sim().level().opening.len();
    for _ in 0..panels {
        let words = game.frames(10).words;
        assert_eq!(game.frames(60).words, words);
        game.press("next");
        assert_ne!(game.frames(4).words, words);
    }
    assert!(panels > 1 && game.frames(1).screen == "play");
}

#[test]
fn a_dare_asks_before_it_replaces_a_run_and_one_that_is_turned_down_leaves_no_trace() {
    let (shell, code) = (Shell::new(), dare_from("ACE", Setup { level: "barn".into(), ..default() }));
    let mut game = Handset::new(opening(&code, &shell));
    game.press_each(&["back", "next"]);
    assert_eq!((game.frames(1).level.as_str(), game.frames(1).practice), ("city", false));
    game.score();
    game.close();
    let alone = launch(Setup { alone: true, ..default() }).start.sim;
    let mut game = Handset::new(opening(&dare_from("ACE", default()), &shell).with(|it| it.start.sim = alone));
    assert_eq!(game.press("next").screen, "replace");
}
