//! No tap is stolen: one that was meant for a fight, or for the screen before, presses nothing.

use std::num::NonZeroU32;

use bevy::prelude::*;
use red_ink::{app::Launch, base::Screen};
use red_ink_sim::{Mode, Setup};

use crate::{comfort::key, handset::*, shell::Shell};

/// Twenty frames a second.
fn brisk(launch: Launch) -> Handset {
    Handset::new(launch.with(|it| it.run.ticks_per_frame = NonZeroU32::new(3)))
}

/// The screens that come up while a thumb taps in one place, every so many frames.
fn hammer(game: &mut Handset, at: Vec2, every: u32, taps: usize) -> Vec<String> {
    let mut screens: Vec<String> = (0..taps).map(|_| game.tap(at).frames(every).screen).collect();
    screens.dedup();
    screens
}

#[test]
fn a_thumb_that_goes_on_tapping_reload_stays_on_the_results_and_is_told_why() {
    let mut game = brisk(launch(default()));
    let reload = game.button("reload");
    game.until(|probe| probe.hud.hearts == 0.0);
    assert_eq!(hammer(&mut game, reload, 6, 30), ["play", "results"]);
    assert!(says(&game.frames(0), "Hold your fire") && !says(&game.frames(20), "Hold your fire"));
    assert_eq!(game.tap(reload).frames(2).screen, "name");
}

#[test]
fn however_slowly_it_taps_there_it_gets_no_farther_than_the_name() {
    let mut game = brisk(launch(default()));
    let reload = game.button("reload");
    game.until(|probe| probe.hud.hearts == 0.0);
    assert_eq!(hammer(&mut game, reload, 25, 12), ["play", "results", "name"]);
    assert!(offers(&game.press("back"), "continue"));
}

#[test]
fn nor_does_it_start_the_next_wave_or_turn_overtime_down() {
    for (wave, screen) in [(1, "prepare"), (10, "dawn")] {
        let setup = Setup { mode: Mode::LastStand, wave: Some(wave), ..default() };
        let mut game = brisk(played_by("expert", launch(setup)));
        game.on("play");
        let reload = game.button("reload");
        while game.sim().left_in_wave() > 0 {
            game.frames(1);
        }
        let screens: Vec<_> = (0..if wave == 1 { 16 } else { 40 }).map(|_| game.tap(reload).frames(4).screen).collect();
        let after: Vec<_> = screens.iter().skip_while(|it| *it == "play").collect();
        assert!(after.len() > 2 && after.iter().all(|it| *it == screen), "{screens:?}");
    }
}

#[test]
fn a_thumb_that_fires_on_as_the_other_pauses_presses_nothing() {
    let mut game = brisk(launch(default()));
    game.press("pause");
    let fight_on = game.button("next");
    game.press("next");
    game.tap(fight_on).frames(2);
    let pause = game.button("pause");
    game.tap(pause).frames(2);
    assert_eq!(hammer(&mut game, fight_on, 4, 9), ["pause"]);
}

#[test]
fn a_double_tap_on_any_button_does_what_one_tap_does() {
    let shell = Shell::new();
    shell.add("ACE", 1);
    for screen in [
        Screen::Title,
        Screen::Levels,
        Screen::Loadout,
        Screen::Pause,
        Screen::Results,
        Screen::Name,
        Screen::Scores,
        Screen::Settings,
        Screen::Comic,
    ] {
        // With no folder but for the table, so that no try leaves anything for the next.
        let start = || {
            let mut game = brisk(launch(default()).with(|it| {
                it.start.screen = screen;
                it.store = (screen == Screen::Scores).then(|| shell.store());
            }));
            game.frames(9);
            game
        };
        for button in
            start().frames(0).buttons.iter().filter(|it| !it.id.starts_with("key-") && !it.id.starts_with("card-"))
        {
            let [once, twice] = [1, 2].map(|taps| {
                let mut game = start();
                let at = game.button(&button.id);
                hammer(&mut game, at, 4, taps);
                let probe = game.frames(12 - 4 * taps as u32);
                (probe.screen, probe.buttons.into_iter().map(|it| it.id).collect::<Vec<_>>())
            });
            assert_eq!(once, twice, "{} on {screen}", button.id);
        }
    }
}

#[test]
fn and_so_does_a_double_press_of_enter() {
    let mut game = Handset::new(launch(default()).with(|it| it.start.screen = Screen::Results));
    assert_eq!([(); 3].map(|()| key(&mut game, KeyCode::Enter).screen), ["name", "name", "scores"]);
}
