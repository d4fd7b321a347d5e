//! Unfinished runs: they go on exactly where they stopped, each mode has its own, and none ends unasked.

use std::{fs, num::NonZeroU32, thread, time::Duration};

use bevy::prelude::*;
use red_ink::{base::Screen, dev::Probe};
use red_ink_sim::{Mode, Setup, testing::report::Report};
use serde_json::Value;

use crate::{handset::*, shell::Shell};

fn title(shell: &Shell) -> Handset {
    Handset::new(saving(shell, Screen::Title, default()))
}

fn last_stand(wave: u32) -> Setup {
    Setup { mode: Mode::LastStand, wave: Some(wave), ..default() }
}

fn commands_file(shell: &Shell) -> Option<String> {
    shell.files().into_keys().find(|name| name.starts_with("run-") && name.ends_with(".json"))
}

/// Ends the game with no warning, once the disk has had time to catch up. Gives the run as it stood.
fn kill(mut game: Handset, shell: &Shell) -> Report {
    let report = game.sim().report();
    let is_saved = || {
        let file =
            commands_file(shell).and_then(|name| serde_json::from_slice::<Value>(shell.files().get(&name)?).ok());
        file.is_some_and(|file| file["report"]["state_hash"] == report.state_hash)
    };
    game.0.insert_resource(bevy::time::TimeUpdateStrategy::FixedTimesteps(0));
    let saved = (0..2000).any(|_| {
        game.frames(1);
        thread::sleep(Duration::from_millis(5));
        is_saved()
    });
    assert!(saved, "it was never saved");
    report
}

#[test]
fn a_kill_on_the_pause_screen_or_just_after_a_wound_costs_nothing() {
    for is_paused in [true, false] {
        let shell = Shell::new();
        let mut game = Handset::new(
            saving(&shell, Screen::Play, default()).with(|it| it.run.ticks_per_frame = NonZeroU32::new(7)),
        );
        game.score();
        let _ = if is_paused { game.press("pause") } else { game.until(|probe| probe.hud.hearts < 5.0) };
        let (stopped, mut game) = (kill(game, &shell), title(&shell));
        assert_eq!((game.go_on("continue").screen.as_str(), game.sim().report()), ("countdown", stopped));
    }
}

#[test]
fn no_number_of_restarts_makes_a_stand_worth_more() {
    let first_stand = |restarts: usize| {
        let shell = Shell::new();
        let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Play, default())));
        for _ in 0..restarts {
            let kills = game.frames(0).kills;
            game.until(|probe| probe.kills >= kills + 3);
            game.close();
            game = Handset::new(played_by("expert", saving(&shell, Screen::Title, default())));
            game.go_on("continue");
        }
        game.until(|probe| probe.stand != "main").kills
    };
    // The director sends a few more or fewer. Fighting any of it twice would add 12 at least.
    let [restarted, whole] = [4, 0].map(first_stand);
    assert!(restarted.abs_diff(whole) <= 6, "{restarted} {whole}");
}

#[test]
fn a_kill_while_preparing_keeps_each_order_and_the_wave_that_they_were_for() {
    let shell = Shell::new();
    let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Play, last_stand(1))));
    game.until(|probe| probe.screen == "prepare" && probe.siege.as_ref().unwrap().wave == 4);
    game.close();
    let mut game = title(&shell);
    game.go_on("continue");
    game.press("suggest");
    let planned =
        |game: &mut Handset| (game.frames(4).siege.unwrap().routes, game.sim().forecast(), game.sim().camp().clone());
    let before = planned(&mut game);
    kill(game, &shell);
    let mut game = title(&shell);
    assert_eq!(game.go_on("continue").screen, "prepare");
    assert!(planned(&mut game) == before);
}

#[test]
fn a_kill_at_dawn_leaves_overtime_on_offer_until_it_is_turned_down() {
    let shell = Shell::new();
    let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Play, last_stand(10))));
    let dawn = game.on("dawn");
    kill(game, &shell);
    let mut game = title(&shell);
    game.go_on("continue");
    assert!(offers(&game.on("dawn"), "continue") && game.sim().player().score().points == dawn.hud.score);
    game.press("next");
    game.close();
    assert!(!offers(&title(&shell).frames(0), "continue") && commands_file(&shell).is_none());
    assert_eq!(shell.scores(), [("PLAYER".into(), dawn.hud.score)]);
}

#[test]
fn a_kill_after_a_death_leaves_the_continue_on_offer_at_its_price() {
    let shell = Shell::new();
    let mut game = Handset::new(saving(&shell, Screen::Play, default()));
    game.score();
    let score = game.on("results").hud.score;
    kill(game, &shell);
    let mut game = title(&shell);
    game.go_on("continue");
    game.on("results");
    let again = game.press("continue");
    assert_eq!((again.screen.as_str(), again.hud.hearts, again.hud.score), ("play", 5.0, score / 2));
    game.on("results");
    game.sign("");
    game.close();
    assert!(!offers(&title(&shell).frames(0), "continue"));
    assert_eq!(shell.scores(), [("PLAYER".into(), score)]);
}

#[test]
fn where_the_commands_cannot_be_followed_the_stand_begins_again_with_what_it_began_with() {
    let damage: [fn(String) -> String; 3] = [
        |file| file[..file.len() / 2].into(),
        |file| file.replace("\"data_hash\":\"", "\"data_hash\":\"0"),
        |file| file.replace("\"seed\":1", "\"seed\":2"),
    ];
    for damage in damage {
        let shell = Shell::new();
        let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Play, default())));
        game.until(|probe| probe.stand != "main");
        let began_with = game.sim().report().path[0].score;
        game.until(|probe| probe.hud.score > began_with + 1000);
        let reached = game.press("pause").hud.score;
        game.close();
        let name = format!("data/{}", commands_file(&shell).unwrap());
        shell.write(&name, damage(fs::read_to_string(shell.path(&name)).unwrap()));

        let mut game = title(&shell);
        let back = game.go_on("continue");
        assert_eq!((back.stand.as_str(), back.hud.score), ("alley", began_with));
        assert!(back.notice.unwrap().contains("begins again"));
        game.close();
        assert_eq!(shell.scores(), [("PLAYER".into(), reached)]);
    }
}

#[test]
fn each_mode_keeps_its_own_unfinished_run() {
    let (shell, mut left) = (Shell::new(), Vec::new());
    for mode in [Mode::Story, Mode::LastStand, Mode::Daily] {
        let mut game = Handset::new(played_by("expert", saving(&shell, Screen::Play, Setup { mode, ..default() })));
        game.until(|probe| probe.screen == "play" && probe.kills > 3);
        left.push(game.press("pause").hud.score);
        game.press("leave");
        game.on("title");
        game.close();
    }
    for (id, mode) in
        [("continue", Mode::Daily), ("continue-story", Mode::Story), ("continue-last-stand", Mode::LastStand)]
    {
        let mut game = title(&shell);
        assert_eq!((game.go_on(id).hud.score, game.sim().setup().mode), (left[mode as usize], mode));
        game.close();
    }
    assert_eq!(shell.rows().len(), 3);
}

/// A story run with a score, which was killed before that was in any table.
fn with_a_run_left() -> (Shell, Probe) {
    let shell = Shell::new();
    let mut game = Handset::new(saving(&shell, Screen::Play, default()));
    game.score();
    let left = game.press("pause");
    kill(game, &shell);
    (shell, left)
}

#[test]
fn a_new_run_asks_before_it_replaces_the_old_one_and_keeps_its_score() {
    let (shell, left) = with_a_run_left();
    let mut game = Handset::new(saving(&shell, Screen::Play, default()));
    assert_eq!(game.frames(9).screen, "replace");
    assert_eq!(game.go_on("continue").hud.score, left.hud.score);
    game.press("pause");
    kill(game, &shell);

    let mut game = title(&shell);
    assert_eq!([(); 5].map(|()| game.press("next").screen), ["levels", "loadout", "opening", "replace", "play"]);
    assert_eq!(game.frames(0).hud.score, 0);
    game.close();
    assert_eq!(shell.scores(), [("PLAYER".into(), left.hud.score)]);
    assert_eq!(title(&shell).go_on("continue").hud.score, 0);
    // One in which nothing has been done is not worth a question.
    assert_eq!(Handset::new(saving(&shell, Screen::Play, default())).frames(0).screen, "play");
}

#[test]
fn ending_a_run_takes_a_second_answer() {
    let (shell, left) = with_a_run_left();
    let mut game = title(&shell);
    game.go_on("continue");
    game.press("pause");
    assert!(says(&game.press("give-up"), "End this run?"));
    assert_eq!(game.press("next").screen, "play");
    game.press_each(&["pause", "give-up", "give-up"]);
    game.on("results");
    game.close();
    assert!(!offers(&title(&shell).frames(0), "continue") && shell.scores() == [("PLAYER".into(), left.hud.score)]);
}

#[test]
fn a_run_that_the_disk_refuses_still_goes_on_exactly_while_the_game_is_open() {
    let shell = Shell::new();
    shell.write("data", "a file where the folder should be");
    let mut game = Handset::new(saving(&shell, Screen::Play, default()));
    game.score();
    game.press("pause");
    let left = game.sim().report();
    game.press("leave");
    game.on("title");
    game.go_on("continue");
    assert_eq!(game.sim().report(), left);
}
