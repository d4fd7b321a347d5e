//! The settings screen and its file, and the render scale that steps down and up by itself.

use std::{fs, path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::TimeUpdateStrategy,
};
use red_ink::{
    base::{Document, Screen, Settings, decode},
    dev::Probe,
};
use red_ink_sim::Setup;

use crate::{handset::*, shell::Shell};

fn start(shell: &Shell) -> Handset {
    let store = Some(shell.store());
    Handset::new(launch(Setup::default()).with(|it| (it.start.screen, it.store) = (Screen::Title, store)))
}

fn pace(probe: &Probe) -> (u32, u32) {
    (probe.frame_cap, probe.render_scale)
}

#[test]
fn a_setting_applies_at_once_and_survives_a_kill() {
    let shell = Shell::new();
    let mut game = start(&shell);
    assert_eq!(pace(&game.press("settings")), (60, 100));
    game.press("frame-cap-30");
    game.press("haptics-off");
    assert_eq!(pace(&game.press("render-scale-50")), (30, 50));
    drop(game);
    let mut game = start(&shell);
    assert_eq!((pace(&game.frames(0)), game.0.world().resource::<Settings>().haptics), ((30, 50), false));
}

#[test]
fn every_setting_can_be_changed_by_touch_and_survives_a_restart() {
    let shell = Shell::new();
    let mut game = start(&shell);
    let buttons = "settings frame-cap-30 render-scale-75 haptics-off full-screen-on \
        page-sound music-40 effects-80 captions-on direction-marks-on \
        page-hands left-handed-on hud-size-115 aim-assist-50 hold-to-fire-on \
        page-comfort shake-0 reduced-flashes-on gore-ink language-es \
        page-comfort-2 camera-cuts-on game-speed-70 panels-wait-on page-keys bind-reload";
    buttons.split_whitespace().for_each(|id| drop(game.press(id)));
    crate::comfort::key(&mut game, bevy::input::keyboard::KeyCode::KeyQ);
    let chosen = game.0.world().resource::<Settings>().clone();
    drop(game);
    assert_eq!(*start(&shell).0.world().resource::<Settings>(), chosen);
    let [chosen, standard] = [chosen, Settings::default()].map(|it| serde_json::to_value(it).unwrap());
    let unchanged = chosen.as_object().unwrap().iter().filter(|&(key, value)| standard[key] == *value);
    assert_eq!(unchanged.map(|(key, _)| key).collect::<Vec<_>>(), ["version"]);
}

#[test]
fn the_settings_lead_back_to_where_they_were_opened_and_the_fight_waits() {
    let mut game = start(&Shell::new());
    game.press("settings");
    assert_eq!(game.press("back").screen, "title");

    let mut game = Handset::new(launch(Setup::default()));
    let paused = game.press("pause");
    game.press("settings");
    game.frames(60);
    let back = game.press("next");
    assert_eq!((back.screen.as_str(), back.seconds), ("pause", paused.seconds));
}

#[test]
fn a_damaged_settings_file_gives_the_defaults_says_so_and_touches_no_score() {
    for (file, cause) in [
        ("{\"version\": 1, \"frame_c", "EOF"),
        ("{\"version\": 1, \"frame_cap\": 0}", "30, 60 or 120"),
        ("{\"version\": 1, \"render_scale\": 900}", "from 25 to 200"),
        ("{\"version\": 2, \"gore\": \"green\"}", "`green`"),
    ] {
        let shell = Shell::new();
        shell.add("ACE", 900);
        let scores = fs::read(shell.score_file()).unwrap();
        shell.write("data/settings.json", file);
        let refusal = decode::<Settings>("settings.json", file.as_bytes()).unwrap_err().to_string();
        let probe = start(&shell).frames(1);
        assert!(pace(&probe) == (60, 100) && probe.notice.as_ref().unwrap().contains("defaults"), "{probe:?}");
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(fs::read_to_string(shell.path("data/settings.json.damaged-1")).unwrap(), file);
        assert_eq!(fs::read(shell.score_file()).unwrap(), scores);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_setting_that_cannot_be_saved_still_applies_and_the_game_says_so() {
    let shell = Shell::new();
    fs::create_dir(shell.path("data")).unwrap();
    std::os::unix::fs::symlink("/dev/full", shell.path("data/settings.json.draft")).unwrap();
    let mut game = start(&shell);
    game.press("settings");
    let probe = game.press("frame-cap-120");
    assert!(probe.frame_cap == 120 && probe.notice.as_ref().unwrap().contains("could not be saved"), "{probe:?}");
}

#[test]
fn two_copies_of_the_game_keep_each_others_settings() {
    let shell = Shell::new();
    let [mut one, mut other] = [start(&shell), start(&shell)];
    one.press_each(&["settings", "frame-cap-30"]);
    other.press_each(&["settings", "render-scale-50"]);
    one.press("haptics-off");
    assert_eq!([pace(&one.frames(1)), pace(&start(&shell).frames(1))], [(30, 50); 2]);
}

/// Each fixture was written by the game at that format version, and is never edited.
#[test]
fn settings_kept_in_any_released_format_open_whole() {
    for version in 1..=Settings::VERSION {
        let (shell, fixtures) = (Shell::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures"));
        shell.write("data/settings.json", fs::read(fixtures.join(format!("settings-v{version}.json"))).unwrap());
        let mut game = start(&shell);
        let probe = game.frames(1);
        assert_eq!((pace(&probe), probe.notice), ((30, 75), None));
        assert!(!game.0.world().resource::<Settings>().haptics);
    }
}

fn scales_with(milliseconds: impl Fn(u32, f32) -> f32) -> Vec<u32> {
    scales_for(12.0, milliseconds)
}

/// The render scales of so many seconds on a pretend GPU, which takes `milliseconds(frame, scale)` over each frame.
fn scales_for(seconds: f32, milliseconds: impl Fn(u32, f32) -> f32) -> Vec<u32> {
    let mut game =
        Handset::new(launch(Setup { horde: Some(1), ..Setup::default() }).with(|it| it.run.ticks_per_frame = None));
    let (mut probe, mut scales) = (game.frames(0), Vec::new());
    while (probe.seconds as f32) < seconds {
        let frame = milliseconds(probe.frame, probe.render_scale as f32 / 100.0);
        game.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(frame / 1000.0)));
        scales.push(probe.render_scale);
        probe = game.frames(1);
    }
    scales.dedup();
    scales
}

#[test]
fn the_render_scale_steps_down_until_frames_are_on_time() {
    assert_eq!(scales_for(4.5, |_, scale| (60.0 * scale * scale).max(16.7)), [100, 75, 50]);
}

#[test]
fn the_render_scale_comes_back_up_after_three_slow_seconds() {
    let scales = scales_for(15.0, |frame, _| if frame < 66 { 50.0 } else { 16.7 });
    assert_eq!(scales, [100, 75, 50, 35, 50, 75, 100]);
}

#[test]
fn a_render_scale_that_is_too_much_is_tried_again_ever_more_seldom() {
    // After 3, 6, 12 and 24 s on time.
    let scales = scales_for(80.0, |_, scale| (40.0 * scale * scale).max(16.7));
    assert_eq!(scales, [100, 75, 50, 75, 50, 75, 50, 75, 50, 75, 50]);
}

#[test]
fn a_key_goes_by_what_the_players_own_keyboard_has_on_it() {
    let shell = Shell::new();
    let mut game = start(&shell);
    game.press_each(&["settings", "page-keys"]);
    // As a French keyboard has them.
    for (action, key_code, typed) in
        [("reload", KeyCode::KeyQ, "a"), ("pause", KeyCode::Semicolon, "m"), ("gun-1", KeyCode::Digit4, "'")]
    {
        game.press(&format!("bind-{action}"));
        let (logical_key, state, window) = (Key::Character(typed.into()), ButtonState::Pressed, Entity::PLACEHOLDER);
        game.0.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
        game.frames(2);
    }
    game.close();
    let mut game = start(&shell);
    game.press("settings");
    let words = game.press("page-keys").words;
    assert!(["Right click, A", "M", "4"].iter().all(|name| words.contains(&name.to_string())), "{words:?}");
}

#[test]
fn a_hitch_leaves_the_render_scale_alone() {
    assert_eq!(scales_with(|frame, _| if frame % 30 == 0 { 200.0 } else { 16.7 }), [100]);
}

#[test]
fn the_render_scale_goes_back_when_fewer_pixels_do_not_help() {
    assert_eq!(scales_with(|_, _| 33.3), [100, 75, 50, 35, 25, 100]);
}

#[test]
fn sixty_frames_a_second_on_a_90_hz_screen_are_not_late() {
    assert_eq!(scales_with(|frame, _| if frame % 2 == 0 { 22.2 } else { 11.1 }), [100]);
}
