//! Calls, the home button and lost focus, by the messages that Bevy sends for them.

use std::num::NonZeroU32;

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    window::{AppLifecycle, OnMonitor, WindowFocused, WindowOccluded},
};
use red_ink::{base::Screen, dev::Probe};
use red_ink_sim::{Difficulty, Setup};

use crate::{handset::*, shell::Shell};

fn start(shell: &Shell, screen: Screen, bot: Option<&str>) -> Handset {
    let launch = launch(Setup {
        loadout: vec!["smg".into(), "railgun".into()],
        difficulty: Difficulty::Easy,
        ..Setup::default()
    });
    let bots = &launch.start.sim.data().bots;
    let bot = bot.map(|name| bots[bots.find(name).unwrap()].clone());
    Handset::new(launch.clone().with(|it| {
        it.start.screen = screen;
        it.run.bot = bot;
        it.store = Some(shell.store());
        it.run.ticks_per_frame = NonZeroU32::new(6);
    }))
}

/// Sends a message and runs the one frame that a phone would allow.
fn send(game: &mut Handset, message: impl Message) -> Probe {
    game.0.world_mut().write_message(message);
    game.frames(1)
}

pub fn focus(focused: bool) -> WindowFocused {
    WindowFocused { window: Entity::PLACEHOLDER, focused }
}

fn offers_to_go_on(shell: &Shell) -> bool {
    start(shell, Screen::Title, None).frames(0).buttons.iter().any(|button| button.id == "continue")
}

#[test]
fn a_run_suspended_in_mid_fight_and_killed_goes_on_where_it_stopped_and_has_one_entry() {
    let shell = Shell::new();
    let mut game = start(&shell, Screen::Play, Some("expert"));
    game.until(|probe| probe.seconds > 75.0 && probe.zombies_in_view > 2);
    let (left, state) = (send(&mut game, AppLifecycle::Suspended), game.sim().report());
    drop(game);
    assert!(left.screen == "pause" && state.stand > 1);
    assert_eq!(shell.scores(), [("PLAYER".into(), left.hud.score)]);

    let mut game = start(&shell, Screen::Title, Some("expert"));
    let back = game.go_on("continue");
    assert_eq!((back.screen.as_str(), game.sim().report()), ("countdown", state));
    assert!(back.words.iter().any(|word| word.replace(',', "") == left.hud.score.to_string()), "{:?}", back.words);

    game.until(|probe| probe.screen == "closing");
    game.press("next");
    let end = game.until(|probe| probe.screen == "results" && is_settled(probe));
    assert!(end.words.contains(&"City cleared".into()) && end.hud.score > left.hud.score);
    assert_eq!(
        (shell.scores(), &shell.rows()[0]["difficulty"]),
        (vec![("PLAYER".into(), end.hud.score)], &"easy".into())
    );
    game.until(|_| !offers_to_go_on(&shell));
}

#[test]
fn a_lost_focus_pauses_and_forgets_held_fingers_and_coming_back_counts_down_three() {
    let mut game = start(&Shell::new(), Screen::Play, None);
    send(&mut game, focus(true));
    game.press("slot-2");
    let firing = game.down(0, Vec2::new(1266.0, 300.0)).frames(8);
    let away = send(&mut game, focus(false));
    assert!(firing.shots > 2 && away.screen == "pause" && away.seconds == firing.seconds);
    assert_eq!(game.frames(100).screen, "pause");

    send(&mut game, focus(true));
    let mut count = vec![game.frames(2)];
    count.extend(std::iter::repeat_with(|| game.frames(1)).take_while(|probe| probe.screen == "countdown"));
    assert!(
        (30..=31).contains(&count.len()) && count.iter().all(|probe| probe.seconds == away.seconds),
        "{}",
        count.len()
    );
    let mut numbers: Vec<&String> = count.iter().filter_map(|probe| probe.words.last()).collect();
    numbers.dedup();
    assert_eq!(numbers, ["3", "2", "1"]);
    let playing = game.frames(10);
    assert!(playing.seconds > away.seconds && playing.shots == away.shots);
}

#[test]
fn the_press_that_brings_the_focus_back_works_the_button_that_it_is_on() {
    for (button, screen) in [("settings", "settings"), ("leave", "title"), ("next", "play")] {
        for frames_later in [0, 1] {
            let mut game = start(&Shell::new(), Screen::Play, None);
            send(&mut game, focus(true));
            send(&mut game, focus(false));
            game.frames(30);
            let at = game.button(button);
            game.0.world_mut().write_message(focus(true));
            game.frames(frames_later);
            assert_eq!(game.down(0, at).frames(5).screen, "pause");
            game.touch(0, TouchPhase::Ended, at);
            assert_eq!(game.until(|probe| probe.screen != "pause").screen, screen);
        }
    }
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut game = start(&Shell::new(), Screen::Play, None);
    let world = game.0.world_mut();
    let (window, monitor) =
        (world.query_filtered::<Entity, With<Window>>().single(world).unwrap(), world.spawn_empty().id());
    world.entity_mut(window).insert(OnMonitor(monitor));
    world.flush();
    world.despawn(monitor);
    assert!(game.frames(3).screen == "play" && game.0.world().get_entity(window).is_ok());
}

#[test]
fn a_hidden_window_pauses_and_coming_back_shows_what_another_copy_saved_meanwhile() {
    let (shell, occluded) = (Shell::new(), |occluded| WindowOccluded { window: Entity::PLACEHOLDER, occluded });
    assert_eq!(send(&mut start(&shell, Screen::Play, None), occluded(true)).screen, "pause");

    let mut game = start(&shell, Screen::Levels, None);
    send(&mut game, occluded(true));
    shell.run("scores add --name ACE --score 900 --difficulty easy").ok();
    assert!(send(&mut game, occluded(false)).words.contains(&"ACE".into()));
}

#[test]
fn a_pause_of_the_players_own_outlasts_a_call() {
    let mut game = start(&Shell::new(), Screen::Play, None);
    game.press("pause");
    send(&mut game, AppLifecycle::Suspended);
    send(&mut game, AppLifecycle::Running);
    assert_eq!(game.frames(60).screen, "pause");
}

#[test]
fn a_fight_that_loads_while_the_player_is_away_waits_for_them() {
    let mut game = Handset::unstarted(launch(Setup::default()));
    send(&mut game, AppLifecycle::Suspended);
    assert_eq!(game.frames(5).screen, "pause");
    assert_eq!(send(&mut game, AppLifecycle::Running).screen, "countdown");
}

#[test]
fn a_window_that_never_had_the_focus_plays_on() {
    assert_eq!(send(&mut start(&Shell::new(), Screen::Play, None), focus(false)).screen, "play");
}

#[test]
#[cfg(target_os = "linux")]
fn with_a_full_disk_a_suspend_gives_a_notice_and_the_game_goes_on() {
    let shell = Shell::new();
    std::fs::create_dir(shell.path("data")).unwrap();
    for draft in ["data/scores.copy.json.draft", "data/runs.copy.json.draft"] {
        std::os::unix::fs::symlink("/dev/full", shell.path(draft)).unwrap();
    }
    let mut game = start(&shell, Screen::Play, Some("expert"));
    game.until(|probe| probe.kills > 0);
    send(&mut game, AppLifecycle::Suspended);
    let paused = game.frames(1);
    assert!(paused.notice.as_ref().unwrap().contains("no room left"), "{paused:?}");
    send(&mut game, AppLifecycle::Running);
    game.until(|probe| probe.screen == "play" && probe.kills > paused.kills);
}

#[test]
fn a_menu_leaves_no_run_to_go_on_with() {
    let shell = Shell::new();
    send(&mut start(&shell, Screen::Title, None), AppLifecycle::Suspended);
    assert!(!offers_to_go_on(&shell));
}
