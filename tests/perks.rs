//! Offers, perks and powers under a thumb.

use std::num::NonZeroU32;

use bevy::prelude::*;
use red_ink::{assets::Translations, dev::Probe};
use red_ink_sim::{
    Difficulty, Hero, Setup,
    body::Part,
    data::{Comes, Perk},
};

use crate::handset::*;

/// Every perk that can be offered, and so every evolution of the guns in hand.
pub fn wildest(setup: Setup) -> Setup {
    let perks = &launch(default()).data.perks;
    let offered = perks.iter().filter(|(_, perk)| matches!(perk.comes, Comes::Offered { .. }));
    Setup { perks: offered.map(|(name, _)| name.into()).collect(), ..setup }
}

fn head(probe: &Probe) -> Option<Vec2> {
    probe.targets.iter().find(|it| it.part == Part::Head).map(|it| IVec2::from(it.at).as_vec2())
}

/// Taps at heads and panels until something comes about.
fn played_until(hero: Hero, done: impl Fn(&Probe) -> bool) -> Handset {
    let launch = launch(Setup { difficulty: Difficulty::Easy, ..default() });
    let mut game = Handset::new(
        launch.with(|it| (it.run.ticks_per_frame, it.preferences.hero) = (NonZeroU32::new(6), Some(hero))),
    );
    loop {
        let probe = game.frames(3);
        assert_eq!(probe.screen, "play");
        if done(&probe) {
            return game;
        } else if let Some(at) = head(&probe).or(panels(&probe).pop()) {
            game.tap(at);
        }
    }
}

fn panels(probe: &Probe) -> Vec<Vec2> {
    probe.others.iter().filter(|it| it.is == "offer").map(|it| IVec2::from(it.at).as_vec2()).collect()
}

fn title(game: &Handset, perk: &Perk) -> String {
    game.0.world().resource::<Translations>().told(&perk.title)
}

#[test]
fn a_tap_on_a_panel_takes_the_perk_that_it_shows_once_the_thumb_has_rested() {
    let mut game = played_until(Hero::Vera, |probe| says(probe, "Hold your fire"));
    for _ in 0..20 {
        let probe = game.tap(Vec2::new(1266.0, 620.0)).frames(3);
        assert!(panels(&probe).is_empty() && probe.hud.perks.is_empty() && says(&probe, "Hold your fire"));
    }
    game.until(|probe| panels(probe).len() == 3);
    let (shown, data, last) = (game.frames(5), game.sim().data().clone(), game.sim().offer().unwrap().perks[2]);
    let title = title(&game, &data.perks[last]);
    let picked = game.tap(shown.lettering(&title).unwrap().center()).frames(2);
    assert!(picked.hud.perks == [data.perks.name(last)] && panels(&picked).is_empty(), "{:?}", picked.hud.perks);
    assert!(says(&game.press("pause"), &title));
}

/// The handset fails on any sprite that is asked for and missing.
#[test]
fn every_perk_has_its_picture_its_title_and_its_line_on_the_pause_screen() {
    let data = launch(default()).data.clone();
    let perks: Vec<_> = data.perks.iter().collect();
    for some in perks.chunks(8) {
        let setup = Setup { perks: some.iter().map(|(name, _)| (*name).into()).collect(), ..default() };
        let mut game = Handset::new(launch(setup));
        let paused = game.press("pause");
        for (name, perk) in some {
            assert!(!perk.picture.is_empty() && says(&paused, &title(&game, perk)), "{name}: {:?}", paused.words);
        }
    }
}

#[test]
fn a_perk_shows_its_badge_while_it_acts() {
    let mut game = Handset::new(launch(Setup { horde: Some(12), perks: vec!["cold-stare".into()], ..default() }));
    let has_badge = |probe: &Probe| probe.pictures.contains(&"fx_eye".into());
    let probe = game.until(|probe| head(probe).is_some());
    assert!(!has_badge(&probe) && has_badge(&game.tap(head(&probe).unwrap()).frames(12)));
    assert!(!has_badge(&game.frames(90)));
}

#[test]
fn a_powers_button_comes_when_it_is_charged_and_kills_with_no_shot() {
    for hero in [Hero::Vera, Hero::Cole] {
        let mut game = played_until(hero, |probe| {
            assert!(!offers(probe, "power") || probe.hud.power == Some(1.0));
            offers(probe, "power")
        });
        let ready = game.until(|probe| probe.targets.first().is_some_and(|it| it.distance < 5.0));
        game.press("power");
        let spent = game.frames(10);
        assert!(spent.kills > ready.kills && spent.shots == ready.shots && !offers(&spent, "power"), "{hero}");
    }
}
