use std::{fs, num::NonZeroU32};

use bevy::{input::touch::TouchPhase, prelude::*};
use red_ink::{
    base::Screen,
    dev::Probe,
    platform::{Folder, Storage},
    run::Run,
};
use red_ink_sim::{Difficulty, Setup};

use crate::{handset::*, shell::Shell};

fn at(screen: Screen, shell: &Shell) -> Handset {
    let store = Some(shell.store());
    Handset::new(launch(Setup::default()).with(|it| {
        it.start.screen = screen;
        it.store = store;
        it.run.ticks_per_frame = NonZeroU32::new(20);
    }))
}

/// Scores once, and is then eaten.
fn lose(game: &mut Handset) -> Probe {
    let head = IVec2::from(game.until(|probe| !probe.targets.is_empty()).targets[0].at).as_vec2();
    game.tap(head);
    game.until(|probe| probe.screen == "results")
}

/// The same, and the disk has answered.
fn lose_and_save(game: &mut Handset) -> Probe {
    lose(game);
    game.until(is_settled)
}

#[test]
fn the_menus_choose_the_difficulty_and_a_swipe_the_guns() {
    let mut game = at(Screen::Title, &Shell::new());
    game.press("levels");
    game.press("hard");
    game.press("next");
    let card = game.button("card-1");
    game.swipe(card, card - Vec2::X * 12.0 * MILLIMETRE);
    let card = game.button("card-2");
    game.swipe(card, card + Vec2::X * 12.0 * MILLIMETRE);
    assert_eq!([game.press("next").screen, game.press("next").screen], ["opening", "play"]);
    let setup = game.0.world().resource::<Run>().sim().setup();
    // The second swipe turned to the first card's gun, so the two traded places.
    assert_eq!(
        (setup.difficulty, &setup.loadout[..]),
        (Difficulty::Hard, &["railgun".to_owned(), "smg".to_owned()][..])
    );
}

#[test]
fn a_run_is_saved_as_it_ends_under_the_last_name_used_and_name_entry_renames_it() {
    let shell = Shell::new();
    let mut game = at(Screen::Play, &shell);
    let score = lose_and_save(&mut game).hud.score;
    assert_eq!(shell.scores(), [("PLAYER".into(), score)]);
    game.sign("ABCDEFGHIJKLMN");
    assert_eq!(shell.names(), ["ABCDEFGHIJKL"]);
    assert_eq!(shell.rows()[0]["input"], "touch");

    lose_and_save(&mut at(Screen::Play, &shell));
    assert_eq!(shell.names(), ["ABCDEFGHIJKL"; 2]);
}

#[test]
fn from_death_to_playing_again_takes_one_tap() {
    let shell = Shell::new();
    let mut game = at(Screen::Play, &shell);
    lose_and_save(&mut game);
    let probe = game.press("retry");
    assert_eq!((probe.screen.as_str(), probe.hud.hearts, probe.hud.score, shell.rows().len()), ("play", 5.0, 0, 1));
    assert_eq!(game.frames(5).screen, "play");
}

#[test]
fn a_pause_stops_the_run_and_ending_it_there_keeps_its_score() {
    let shell = Shell::new();
    let mut game = at(Screen::Play, &shell);
    game.score();
    let paused = game.press("pause");
    assert_eq!(game.frames(50).seconds, paused.seconds);
    assert!(game.press("next").seconds > paused.seconds);
    game.press("pause");
    game.press_each(&["give-up", "give-up"]);
    game.until(|probe| probe.screen == "results" && is_settled(probe));
    assert_eq!(shell.rows().len(), 1);
}

#[test]
fn a_save_that_failed_is_shown_kept_and_tried_again() {
    let shell = Shell::new();
    shell.write("data", "a file where the folder should be");
    let mut game = at(Screen::Play, &shell);
    let results = lose_and_save(&mut game);
    assert!(results.notice.as_ref().unwrap().starts_with("Not saved yet"), "{results:?}");
    assert!(game.sign("ZED").words.contains(&"ZED".into()));

    fs::remove_file(shell.path("data")).unwrap();
    game.until(|probe| probe.notice.as_ref().is_some_and(|notice| notice.contains("saved now")));
    game.until(|probe| probe.notice.is_none());
    assert_eq!(shell.scores(), [("ZED".into(), results.hud.score)]);
}

#[test]
fn a_save_that_must_wait_holds_up_no_frame() {
    let shell = Shell::new();
    let lock = Folder(shell.path("data")).lock().unwrap();
    let mut game = at(Screen::Play, &shell);
    assert_eq!(lose(&mut game).notice.as_deref(), Some("Saving..."));
    let again = game.press("retry");
    assert!(game.frames(10).seconds > again.seconds && !shell.score_file().exists());
    drop(lock);
    game.close();
    assert_eq!(shell.rows().len(), 1);
}

#[test]
fn closing_the_window_in_mid_run_keeps_the_score() {
    let shell = Shell::new();
    let mut game = at(Screen::Play, &shell);
    let target = IVec2::from(game.until(|probe| !probe.targets.is_empty()).targets[0].at).as_vec2();
    let score = game.tap(target).frames(1).hud.score;
    game.close();
    assert_eq!(shell.scores(), [("PLAYER".into(), score)]);
}

#[test]
fn the_game_starts_on_a_damaged_file_and_says_what_it_did() {
    let shell = Shell::new();
    shell.add("ACE", 500);
    fs::write(shell.score_file(), "").unwrap();
    let probe = at(Screen::Scores, &shell).frames(1);
    assert!(probe.notice.as_ref().unwrap().contains("has been mended") && says(&probe, "ACE"), "{probe:?}");
}

#[test]
fn the_game_plays_on_beside_a_newer_file_and_leaves_it_alone() {
    let shell = Shell::new();
    fs::create_dir(shell.path("data")).unwrap();
    fs::write(shell.score_file(), r#"{"version": 99, "tables": []}"#).unwrap();
    assert!(lose_and_save(&mut at(Screen::Play, &shell)).notice.unwrap().contains("newer"));
    assert_eq!(fs::read_to_string(shell.score_file()).unwrap(), r#"{"version": 99, "tables": []}"#);
}

#[test]
fn clearing_a_table_takes_a_second_answer_and_leaves_the_others() {
    let shell = Shell::new();
    shell.run("scores add --name HARD --score 1 --difficulty hard").ok();
    shell.add("ACE", 500);
    let mut game = at(Screen::Scores, &shell);
    game.press("clear");
    assert!(game.press("next").words.contains(&"ACE".into()));
    game.press("clear");
    game.press("erase");
    game.until(|probe| probe.notice.is_none());
    assert_eq!(shell.names(), ["HARD"]);
}

#[test]
fn a_long_table_is_paged_through() {
    let shell = Shell::new();
    (1..=9).for_each(|n| shell.add(&format!("N{n}"), 100 - n));
    let mut game = at(Screen::Scores, &shell);
    assert!(!game.frames(0).words.contains(&"N9".into()) && game.press("down").words.contains(&"N9".into()));
    assert!(game.press("up").words.contains(&"N1".into()));
}

#[test]
fn the_table_follows_a_finger_and_glides_on_after_a_flick_but_not_past_its_end() {
    let shell = Shell::new();
    (1..=20).for_each(|rank| shell.add(&format!("N{rank}"), 100 - rank));
    let store = Some(shell.store());
    let mut game =
        Handset::new(launch(Setup::default()).with(|it| (it.start.screen, it.store) = (Screen::Scores, store)));
    let top = |probe: Probe| probe.words.into_iter().find(|word| word.starts_with('N') && word != "Name").unwrap();
    let (list, row) = (game.button("list"), Vec2::Y * 35.0 * DENSITY);

    game.down(0, list).frames(1);
    assert_eq!(top(game.touch(0, TouchPhase::Moved, list - 2.5 * row).frames(60)), "N3");
    assert_eq!(top(game.touch(0, TouchPhase::Ended, list - 2.5 * row).frames(60)), "N3");
    assert_eq!(top(game.swipe(list, list - 2.0 * row)), "N6");
    assert!(["N8", "N9", "N10"].contains(&top(game.frames(120)).as_str()));
    game.swipe(list + 3.0 * row, list - 3.0 * row);
    assert_eq!(top(game.frames(120)), "N14");
}
