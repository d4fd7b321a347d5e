//! A seeded monkey taps, swipes, types, resizes and suspends, starting from every screen.

use std::{collections::HashSet, num::NonZeroU32};

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    window::{AppLifecycle, WindowFocused},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use red_ink::{base::Screen, dev::Probe};
use red_ink_sim::{Mode, Setup, testing::bot::Bot};
use strum::VariantArray;

use crate::{comfort::key, device::phone, handset::*, shell::Shell};

const ROUNDS: u32 = 3;
const ANTICS: u32 = 120;

fn come_back(game: &mut Handset) {
    game.0.world_mut().write_message(AppLifecycle::Running);
    game.0.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused: true });
}

fn resize(game: &mut Handset, [width, height]: [u32; 2]) {
    let world = game.0.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap().resolution.set_physical_resolution(width, height);
}

fn antic(game: &mut Handset, probe: &Probe, dice: &mut Pcg32) {
    let [here, there] =
        [(); 2].map(|()| (Vec2::new(dice.random(), dice.random()) * 1.1 - 0.05) * UVec2::from(probe.size).as_vec2());
    let button = probe.buttons.choose(dice).map_or(here, |button| centre_of(probe, &button.id));
    let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
    let keys = [KeyCode::Escape, KeyCode::Enter, KeyCode::KeyR, KeyCode::Digit3, KeyCode::KeyP, KeyCode::F3];
    let sizes = [[2532, 1170], [2048, 1536], [1170, 2532], [1, 1], [0, 0], [4096, 64], [1334, 750]];
    match dice.random_range(0..24) {
        0..9 => _ = game.tap(button),
        // Two at once, in one frame.
        9 => _ = game.tap(button).tap(probe.buttons.choose(dice).map_or(there, |it| centre_of(probe, &it.id))),
        10..13 => _ = game.tap(here),
        13..16 => _ = game.swipe(*[button, here].choose(dice).unwrap(), there),
        16..18 => {
            _ = game.touch(
                dice.random_range(0..4),
                *phases.choose(dice).unwrap(),
                *[button, here].choose(dice).unwrap(),
            )
        }
        18 => _ = key(game, *keys.choose(dice).unwrap()),
        19 => resize(game, *sizes.choose(dice).unwrap()),
        20 => _ = game.0.world_mut().write_message(AppLifecycle::Suspended),
        21 => _ = game.0.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused: false }),
        _ => come_back(game),
    }
}

/// By the buttons that are on the screen, and the passing of time.
fn find_the_way_out(game: &mut Handset) {
    come_back(game);
    resize(game, [2532, 1170]);
    let mut way = Vec::new();
    while game.until(is_settled).screen != "title" {
        let probe = game.frames(2);
        let shown = |id: &&str| probe.buttons.iter().any(|button| button.id == *id);
        let first_choice = if probe.screen == "opening" { "next" } else { "give-up" };
        match [first_choice, "pause", "back", "next"].into_iter().find(shown).filter(|_| probe.screen != "title") {
            Some(id) => _ = game.press(id),
            None => _ = game.frames(20),
        }
        // The results' own way back is to the levels.
        way.push(probe.screen);
        assert!(way.len() < 60, "trapped: {way:?}");
    }
}

#[test]
fn the_monkey_never_panics_the_game_or_is_trapped_in_it() {
    let (mut visited, shell) = (HashSet::new(), Shell::new());
    (1..=9).for_each(|score| shell.add("ACE", score));
    for (seed, &screen) in (0..).zip(Screen::VARIANTS) {
        let mode = if matches!(screen, Screen::Prepare | Screen::Dawn) { Mode::LastStand } else { Mode::Story };
        let (mut dice, start) = (Pcg32::seed_from_u64(seed), launch(Setup { mode, seed, ..default() }));
        let masher = played_by("masher", start.clone()).run.bot.unwrap();
        let replay =
            (screen == Screen::Watch).then(|| Bot::new(&masher, seed).play(&mut start.start.sim.clone(), 3600));
        let (store, ticks_per_frame) = (Some(shell.store()), NonZeroU32::new(12));
        let screen = if matches!(screen, Screen::Loading | Screen::Resuming) { Screen::Title } else { screen };
        let mut game = phone(start.with(|it| {
            it.start.screen = screen;
            it.store = store;
            it.start.replay = replay;
            it.run.ticks_per_frame = ticks_per_frame;
        }))
        .0;
        for _ in 0..ROUNDS {
            for _ in 0..ANTICS {
                let probe = game.frames(1);
                antic(&mut game, &probe, &mut dice);
                visited.insert(probe.screen);
            }
            find_the_way_out(&mut game);
        }
        game.close();
    }
    assert_eq!(visited.len(), Screen::VARIANTS.len() - 1, "{visited:?}");
    assert!(shell.run("scores list").ok().err.is_empty());
}

#[test]
fn the_monkey_hammers_through_a_death_and_loses_neither_the_continue_nor_the_name() {
    for seed in 0..24 {
        let (shell, mut dice) = (Shell::new(), Pcg32::seed_from_u64(seed));
        let launch = saving(&shell, Screen::Play, Setup { seed, ..default() });
        let mut game = Handset::new(launch.with(|it| it.run.ticks_per_frame = NonZeroU32::new(4)));
        game.score();
        let controls = ["reload", "slot-1", "slot-3"].map(|id| game.button(id));
        game.until(|probe| probe.hud.hearts == 0.0);
        // From two to fifteen taps a second, on the controls and anywhere else, until long after the results are up.
        for _ in 0..dice.random_range(30..60) {
            let anywhere = (Vec2::new(dice.random(), dice.random()) * 0.8 + 0.1) * Vec2::new(2532.0, 1170.0);
            let at =
                *[controls[0], controls[0], controls[1], controls[2], anywhere, anywhere].choose(&mut dice).unwrap();
            let probe = game.tap(at).frames(dice.random_range(1..=8));
            assert!(matches!(probe.screen.as_str(), "play" | "results") && probe.hud.hearts == 0.0, "seed {seed}");
        }
        assert!(offers(&game.on("results"), "continue"));
        if seed % 2 == 0 {
            assert_eq!(game.press("continue").hud.hearts, 5.0);
        } else {
            game.sign("ME");
            assert_eq!(shell.names(), ["ME"]);
        }
    }
}
