//! The story as a player meets it: locks, heroes, panels, continues, the revenant, and the progress that is kept.

use std::{fs, num::NonZeroU32, path::Path};

use bevy::prelude::*;
use red_ink::{
    assets::Translations,
    base::{Document, Hero, Language, Screen},
    run::Run,
    save::Progress,
};
use red_ink_sim::{Setup, body::Part};

use crate::{handset::*, shell::Shell};

fn saved(shell: &Shell) -> Progress {
    shell.store().open().unwrap().document
}

fn start(shell: &Shell, screen: Screen, setup: Setup, bot: Option<&str>) -> Handset {
    let launch = launch(setup);
    let bots = &launch.start.sim.data().bots;
    let bot = bot.map(|name| bots[bots.find(name).unwrap()].clone());
    Handset::new(launch.clone().with(|it| {
        it.start.screen = screen;
        it.run.bot = bot;
        it.store = Some(shell.store());
        it.run.ticks_per_frame = NonZeroU32::new(30);
    }))
}

/// An expert beats a chapter's boss.
fn win(shell: &Shell, level: &str) -> Handset {
    let data = launch(Setup::default()).start.sim.data().clone();
    let stand = data.levels[data.levels.find(level).unwrap()].stands.last().map(|stand| stand.name.clone());
    let mut game = start(shell, Screen::Play, Setup { level: level.into(), stand, ..Setup::default() }, Some("expert"));
    assert_eq!(game.until(|probe| probe.screen != "play").screen, "closing");
    game
}

/// Every gun that the first card turns to.
fn guns(game: &mut Handset) -> Vec<String> {
    let mut guns: Vec<String> = (0..6)
        .map(|_| {
            game.press("card-1-right");
            game.press("next");
            game.press("next");
            let first = game.0.world().resource::<Run>().sim().setup().loadout[0].clone();
            game.0.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Loadout);
            game.frames(2);
            first
        })
        .collect();
    guns.sort();
    guns.dedup();
    guns
}

#[test]
fn a_win_is_on_the_disk_before_it_is_told_and_unlocks_the_next_chapter_and_a_gun() {
    let shell = Shell::new();
    let mut game = start(&shell, Screen::Levels, Setup::default(), None);
    assert!(game.press("level-2").pictures.contains(&"padlock".into()));
    assert_eq!([game.press("next").screen, game.press("next").screen], ["levels", "loadout"]);
    assert_eq!(guns(&mut game), ["railgun", "shotgun", "smg"]);

    // It is dropped as a kill would leave it.
    let mut winner = win(&shell, "city");
    assert!(saved(&shell).won.contains("city"));
    assert!(says(&winner.press("next"), "Unlocked: Highway, acid"));

    let mut game = start(&shell, Screen::Levels, Setup::default(), None);
    game.press("level-2");
    assert_eq!(game.press("next").screen, "loadout");
    assert_eq!(guns(&mut game), ["acid", "railgun", "shotgun", "smg"]);
    assert_eq!(game.frames(0).level, "highway");
}

#[test]
fn the_command_line_ignores_locks() {
    let setup = Setup { level: "barn".into(), loadout: vec!["acid".into(), "molotov".into()], ..Setup::default() };
    let mut game = start(&Shell::new(), Screen::Levels, setup, None);
    let screens = [(); 3].map(|()| game.press("next").screen);
    assert_eq!(screens, ["loadout", "opening", "play"]);
    let probe = game.press("slot-3");
    assert_eq!((probe.level.as_str(), probe.hud.weapon.as_str()), ("barn", "molotov"));
}

#[test]
fn the_last_chapter_ends_in_panels_and_credits_and_next_still_leads_to_the_table() {
    let mut game = win(&Shell::new(), "barn");
    assert!(says(&game.press("next"), "Starring"));
    assert_eq!([game.press("next").screen, game.press("next").screen], ["results", "name"]);
    game.press("next");
    game.until(|probe| probe.screen == "scores");
}

#[test]
fn the_hero_is_in_the_panels_and_is_remembered() {
    let shell = Shell::new();
    let mut game = start(&shell, Screen::Loadout, Setup::default(), None);
    game.press("cole");
    game.press("next");
    game.until(|probe| probe.pictures.iter().any(|name| name.starts_with("cole_")));
    game.close();
    let mut again = start(&shell, Screen::Loadout, Setup::default(), None);
    again.press("next");
    again.until(|probe| probe.pictures.iter().any(|name| name.starts_with("cole_")));
}

#[test]
fn a_continue_costs_half_and_the_one_entry_keeps_the_best_score() {
    let shell = Shell::new();
    let mut game = start(&shell, Screen::Play, Setup::default(), None);
    let target = game.until(|probe| !probe.targets.is_empty()).targets[0].at;
    game.tap(IVec2::from(target).as_vec2());
    let score = game.until(|probe| probe.screen == "results").hud.score;
    let probe = game.press("continue");
    assert_eq!((probe.screen.as_str(), probe.hud.hearts, probe.hud.score), ("play", 5.0, score / 2));
    game.until(|probe| probe.screen == "results" && is_settled(probe));
    assert!(score > 0 && shell.scores() == [("PLAYER".into(), score)]);
}

#[test]
fn the_revenant_wears_the_last_name_where_the_player_died_until_it_is_laid_to_rest() {
    let shell = Shell::new();
    let mut game = start(&shell, Screen::Play, Setup::default(), None);
    game.until(|probe| probe.screen == "results");
    for button in ["next", "key-Z", "key-O", "next"] {
        game.press(button);
    }
    game.close();
    assert_eq!(saved(&shell).died_at["city"], "main");

    let mut game = start(&shell, Screen::Play, Setup::default(), Some("expert"));
    assert_eq!(game.until(|probe| says(probe, "ZO") || probe.stand != "main").stand, "main");
    game.until(|probe| probe.stand != "main");
    game.close();
    assert!(saved(&shell).died_at.is_empty());
}

#[test]
fn a_paper_that_is_shot_can_be_read_ever_after() {
    let shell = Shell::new();
    let mut game = start(&shell, Screen::Play, Setup::default(), None);
    let flier = game.frames(0).others.into_iter().find(|other| other.is == "flier").unwrap();
    game.tap(IVec2::from(flier.at).as_vec2()).frames(2);
    let level = game.0.world().resource::<Run>().sim().level();
    let name = level.stands[0].things.iter().find_map(|thing| thing.paper.clone()).unwrap();
    let opening = Translations::new(Language::En)
        .told(&level.papers[&name].text)
        .split(' ')
        .take(2)
        .collect::<Vec<_>>()
        .join(" ");
    game.close();

    let mut game = start(&shell, Screen::Papers, Setup::default(), None);
    let first = game.frames(1);
    assert!(says(&first, &opening) != says(&game.press("down"), &opening));
}

#[test]
fn the_first_minute_points_at_a_zombie_until_one_is_killed() {
    let mut game = start(&Shell::new(), Screen::Play, Setup::default(), None);
    let probe = game.until(|probe| says(probe, "Tap to shoot"));
    let head = probe.targets.iter().find(|target| target.part == Part::Head).unwrap();
    let probe = game.tap(IVec2::from(head.at).as_vec2()).frames(1);
    assert!(probe.kills == 1 && !says(&probe, "Tap to shoot") && says(&probe, "3 headshots in a row"));
}

#[test]
fn progress_survives_the_loss_of_either_file_and_every_released_format_opens_whole() {
    for (version, lost) in (1..=Progress::VERSION).flat_map(|it| [(it, "progress.json"), (it, "progress.copy.json")]) {
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../tests/fixtures/progress-v{version}.json"));
        let shell = Shell::new();
        fs::create_dir(shell.path("data")).unwrap();
        fs::copy(fixture, shell.path("data/progress.json")).unwrap();
        let whole = saved(&shell);
        assert!(whole.hero == Hero::Cole && whole.won.contains("city") && whole.died_at["highway"] == "tolls");
        assert_eq!((whole.papers.len(), whole.rescued.len()), (1, 1));
        shell.write(&format!("data/{lost}"), "{\"version\": 1, \"he");
        assert_eq!(saved(&shell), whole);
    }
}

#[test]
fn progress_that_cannot_be_saved_is_shown_kept_and_tried_again() {
    let shell = Shell::new();
    fs::create_dir_all(shell.path("data/progress.copy.json.draft")).unwrap();
    let mut game = win(&shell, "city");
    assert!(game.press("next").notice.unwrap().starts_with("Not saved yet"));
    fs::remove_dir(shell.path("data/progress.copy.json.draft")).unwrap();
    game.until(|probe| probe.notice.as_ref().is_some_and(|notice| notice.contains("progress is saved now")));
    assert!(saved(&shell).won.contains("city"));
}
