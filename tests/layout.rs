//! The layout rules, on every screen and on the smallest, the widest and the largest screen.

use std::path::Path;

use bevy::prelude::*;
use red_ink::{
    app,
    app::Launch,
    base::Screen,
    dev::{Offscreen, Probe},
};
use red_ink_sim::{Mode, Setup};
use strum::VariantArray;

use crate::{desk::renderer, handset::*, shell::Shell};

/// Pixels, pixels in a dp, and the safe area's insets.
type Shape = ([u32; 2], f32, [f32; 4]);

pub const SHAPES: [Shape; 6] = [
    ([1334, 750], 2.0, [0.0; 4]),
    ([2436, 1125], 3.0, [150.0, 0.0, 150.0, 63.0]),
    ([2532, 1170], 3.0, [141.0, 0.0, 141.0, 63.0]),
    ([2520, 1080], 2.625, [90.0, 0.0, 0.0, 0.0]),
    ([2048, 1536], 2.0, [0.0, 0.0, 0.0, 40.0]),
    ([2752, 2064], 2.0, [0.0, 48.0, 0.0, 40.0]),
];

pub fn on((size, density, safe_area): Shape, screen: Screen) -> Launch {
    let mode = if screen == Screen::Prepare { Mode::LastStand } else { Mode::Story };
    launch(Setup { mode, ..Setup::default() }).with(|it| {
        it.start.screen = screen;
        it.display.size = size.into();
        it.display.scale = Some(density);
        it.display.safe_area = safe_area;
    })
}

pub fn check(probe: &Probe, (size, density, [left, top, right, bottom]): Shape) {
    let safe = Rect::new(left, top, size[0] as f32 - right, size[1] as f32 - bottom).inflate(1.0);
    let rects = probe.buttons.iter().map(|button| {
        let [left, top, width, height] = button.rect.map(|pixels| pixels as f32);
        (&button.id, Rect::new(left, top, left + width, top + height))
    });
    let (rects, at) = (rects.collect::<Vec<_>>(), format!("{} at {size:?}", probe.screen));
    assert!(probe.size == size && rects.iter().any(|(id, _)| ["next", "pause"].contains(&id.as_str())), "{at}");
    for (index, &(id, rect)) in rects.iter().enumerate() {
        assert!(safe.union(rect) == safe, "{at}: `{id}` leaves the safe area");
        let least = if id.starts_with("key-") { 44.0 } else { 48.0 };
        assert!(rect.size().min_element() >= least * density - 1.0, "{at}: `{id}` is {} dp", rect.size() / density);
        // A card's arrows lie on it, and a piece's buttons on the yard.
        let lies_on_it =
            |other: &str| other.starts_with(&format!("{id}-")) || id == "yard" && ["turn", "sell"].contains(&other);
        for &(other, over) in rects[index + 1..].iter().filter(|(other, _)| !lies_on_it(other)) {
            assert!(rect.intersect(over).size().min_element() <= 1.0, "{at}: `{id}` lies under `{other}`");
        }
    }
}

#[test]
fn every_button_is_inside_the_safe_area_large_enough_to_touch_and_clear_of_the_rest() {
    for shape in SHAPES {
        Screen::VARIANTS[2..].iter().for_each(|&screen| check(&Handset::new(on(shape, screen)).frames(30), shape));
    }
}

#[test]
fn so_are_the_buttons_that_only_saves_bring_out() {
    let shell = Shell::new();
    (1..=16).for_each(|score| shell.add("ACE", score));
    let runs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/runs-v1.json");
    shell.write("data/runs.json", std::fs::read(runs).unwrap());
    for shape in SHAPES {
        let store = Some(shell.store());
        let mut game = Handset::new(Launch { store, ..on(shape, Screen::Title) });
        for (shown, press) in [
            ("continue", "scores"),
            ("down", "down"),
            ("up", "clear"),
            ("erase", "next"),
            ("backup", "backup"),
            ("import", "next"),
        ] {
            game.button(shown);
            check(&game.frames(1), shape);
            game.press(press);
        }
    }
}

#[test]
fn every_screen_follows_a_live_resize_within_a_frame() {
    for &screen in &Screen::VARIANTS[2..] {
        let mut game = Handset::new(on(SHAPES[0], screen));
        for size in [[2048, 1536], [1750, 750], [1334, 750]] {
            let world = game.0.world_mut();
            world
                .query::<&mut Window>()
                .single_mut(world)
                .unwrap()
                .resolution
                .set_physical_resolution(size[0], size[1]);
            check(&game.frames(1), (size, 2.0, [0.0; 4]));
        }
    }
}

#[test]
fn the_whole_hud_covers_13_percent_of_the_glass_at_most_and_18_when_two_play() {
    let _renderer = renderer();
    let solo = [(0, Mode::Story), (0, Mode::LastStand), (1, Mode::Story), (4, Mode::Story)].map(|it| (it, false));
    for ((shape, mode), is_a_pair) in
        solo.into_iter().chain([(2, Mode::LastStand), (4, Mode::Story)].map(|it| (it, true)))
    {
        let (size, density, safe_area) = SHAPES[shape];
        // The same screen with fewer pixels.
        let shrink = 640.0 / size[0] as f32;
        let shape =
            (size.map(|side| (side as f32 * shrink) as u32), density * shrink, safe_area.map(|inset| inset * shrink));
        let setup = Setup { mode, ..Setup::default() };
        let sim = launch(if is_a_pair { crate::pairs::paired(setup) } else { setup }).start.sim;
        let launch = played_by("expert", on(shape, Screen::Play).with(|it| it.start.sim = sim));
        let mut offscreen = Offscreen::open(app::offscreen(launch), false).unwrap();

        // Its fullest is with a streak and a gun that has ammo. Its words are then the score, the streak, the ammo and the compass,
        // and in a Last Stand the wave and how many are left.
        let is_full_and_still = |probe: Probe| {
            let shows = |prefix: &str| probe.pictures.iter().any(|name| name.starts_with(prefix));
            let is_full = match is_a_pair {
                true => probe.players.iter().all(|player| player.multiplier > 1) && !probe.targets.is_empty(),
                false => shows("brain") && probe.words.len() == if mode == Mode::Story { 7 } else { 9 },
            };
            is_full && shows("ammo_splash") && !["word_", "threat_", "blood_"].into_iter().any(shows)
        };
        assert!((0..1000).any(|_| {
            offscreen.frame(20, false);
            is_full_and_still(Probe::of(&mut offscreen.app))
        }));
        let with = offscreen.shoot().unwrap().0;
        offscreen.hide_ui();
        let without = offscreen.shoot().unwrap().0;
        let covered = with.pixels().zip(without.pixels()).filter(|(with, without)| with != without).count();
        let percent = 100.0 * covered as f32 / with.pixels().len() as f32;
        println!("{size:?} in {mode:?}: {percent:.2}%");
        assert!((3.0..=if is_a_pair { 18.0 } else { 13.0 }).contains(&percent), "{percent}% at {size:?}");
    }
}
