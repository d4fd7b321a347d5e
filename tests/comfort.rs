//! What each setting does to the controls, the HUD and the picture. The volumes are in `sound.rs`.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    window::{CursorMoved, WindowEvent, WindowMode},
};
use image::{RgbImage, imageops};
use red_ink::{
    app,
    base::{Gore, Percent, RunOptions, Screen, Settings},
    dev::{Offscreen, Probe},
    run::Run,
};
use red_ink_sim::{Outcome, Setup, TICK_RATE, body::Part, data::Skill, testing::bot::Bot};

use crate::{desk::renderer, handset::*, perks::wildest};

const SKY: Vec2 = Vec2::new(1266.0, 300.0);

fn with(settings: Settings, setup: Setup) -> Handset {
    Handset::new(launch(setup).with(|it| it.preferences.settings = Some(settings)))
}

fn empty_street() -> Setup {
    Setup { horde: Some(0), ..default() }
}

pub fn key(game: &mut Handset, key_code: KeyCode) -> Probe {
    let logical_key = match key_code {
        KeyCode::Escape => Key::Escape,
        KeyCode::Enter => Key::Enter,
        _ => Key::Dead(None),
    };
    for state in [ButtonState::Pressed, ButtonState::Released] {
        let (logical_key, window) = (logical_key.clone(), Entity::PLACEHOLDER);
        let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
        game.0.world_mut().write_message(WindowEvent::KeyboardInput(key.clone()));
        game.0.world_mut().write_message(key);
    }
    game.frames(20)
}

fn click(game: &mut Handset, button: MouseButton, pixel: Vec2) -> Probe {
    let (world, window) = (game.0.world_mut(), Entity::PLACEHOLDER);
    world.write_message(WindowEvent::CursorMoved(CursorMoved { window, position: pixel / DENSITY, delta: None }));
    for state in [ButtonState::Pressed, ButtonState::Released] {
        world.write_message(WindowEvent::MouseButtonInput(MouseButtonInput { button, state, window }));
        world.write_message(MouseButtonInput { button, state, window });
    }
    game.frames(20)
}

#[test]
fn left_handed_swaps_the_gun_and_the_strip_and_the_huds_size_is_its_buttons() {
    let sides = |left_handed| {
        let mut game = with(Settings { left_handed, ..default() }, empty_street());
        ["reload", "slot-2", "pause"].map(|id| game.button(id).x > SKY.x)
    };
    assert_eq!((sides(false), sides(true)), ([true, false, true], [false, true, true]));
    let widths = [90, 100, 115].map(|size| {
        let probe = with(Settings { hud_size: Percent(size), ..default() }, empty_street()).frames(1);
        probe.buttons.iter().find(|button| button.id == "reload").unwrap().rect[2]
    });
    assert_eq!(widths, [265, 294, 338]);
}

#[test]
fn aim_assist_reaches_as_far_as_it_is_set_to() {
    let hits = |percent, millimetres: f32| {
        let mut game =
            with(Settings { aim_assist: Percent(percent), ..default() }, Setup { horde: Some(1), ..default() });
        let probe = game.frames(30);
        let head = probe.targets.iter().find(|target| target.part == Part::Head).unwrap();
        let radius = 0.14 / head.distance * 1170.0 / 2.0 / 0.4142;
        game.tap(IVec2::from(head.at).as_vec2() - Vec2::Y * (radius + millimetres * MILLIMETRE)).frames(2).hud.score > 0
    };
    assert_eq!(
        [100, 50, 0].map(|percent| (hits(percent, 0.9), hits(percent, 2.4))),
        [(true, true), (true, false), (false, false)]
    );
}

#[test]
fn hold_to_fire_keeps_any_gun_firing_and_a_tap_is_still_one_shot() {
    let shots = |hold_to_fire, frames| {
        let mut game = with(Settings { hold_to_fire, ..default() }, empty_street());
        game.down(0, SKY).frames(frames);
        game.touch(0, bevy::input::touch::TouchPhase::Ended, SKY).frames(30).shots
    };
    assert_eq!((shots(false, 90), shots(true, 12)), (1, 1));
    assert!((7..=9).contains(&shots(true, 90)));
}

#[test]
fn captions_and_marks_tell_of_an_attack_only_when_they_are_on() {
    for (captions, direction_marks) in [(false, false), (true, false), (false, true)] {
        let mut game = with(Settings { captions, direction_marks, ..default() }, Setup { horde: Some(1), ..default() });
        game.until(|probe| probe.pictures.contains(&"threat_badge".into()));
        let probe = game.frames(10);
        let shown =
            (probe.words.iter().any(|it| it.contains("It attacks")), probe.pictures.contains(&"ink_drop".into()));
        assert_eq!(shown, (captions, direction_marks));
    }
}

#[test]
fn camera_cuts_turn_moves_into_cuts() {
    let [moving, cutting] = [false, true].map(|camera_cuts| {
        let mut game = with(Settings { camera_cuts, ..default() }, Setup::default());
        let mut views: Vec<_> = (0..150).map(|_| game.frames(1).view).collect();
        views.dedup();
        assert_eq!(game.sim().is_shown_by_cuts(), camera_cuts);
        views.len()
    });
    assert!(moving > 20 && cutting <= 2, "{moving} {cutting}");
}

#[test]
fn full_screen_is_the_windows_mode() {
    let mut game = Handset::new(launch(Setup::default()).with(|it| it.start.screen = Screen::Settings));
    for (button, windowed) in [("full-screen-on", false), ("full-screen-off", true)] {
        game.press(button);
        let world = game.0.world_mut();
        assert_eq!(world.query::<&Window>().single(world).unwrap().mode == WindowMode::Windowed, windowed);
    }
}

#[test]
fn keys_and_mouse_buttons_are_rebound_and_trade_places_and_can_be_put_back() {
    let mut game = Handset::new(launch(empty_street()));
    let open = |game: &mut Handset| game.press_each(&["pause", "settings", "page-keys"]);
    open(&mut game);
    game.press("bind-fire");
    click(&mut game, MouseButton::Right, SKY);
    game.press("bind-fire");
    key(&mut game, KeyCode::Space);
    game.press("bind-gun-2");
    key(&mut game, KeyCode::Enter);
    game.press("bind-pause");
    let page = key(&mut game, KeyCode::Escape);
    assert!(
        ["Right click, Space", "R, Left click", "Enter", "P"].iter().all(|it| page.lettering(it).is_some()),
        "{page:?}"
    );
    game.press("next");
    game.press("next");

    assert_eq!(click(&mut game, MouseButton::Right, SKY).shots, 1);
    assert_eq!(key(&mut game, KeyCode::Space).hud.magazine, 10);
    assert_eq!(click(&mut game, MouseButton::Left, SKY).shots, 2);
    assert_eq!(game.frames(120).hud.magazine, 12);
    assert_eq!([KeyCode::Digit2, KeyCode::Enter].map(|it| key(&mut game, it).hud.weapon), ["pistol", "shotgun"]);
    let slot = game.button("slot-3");
    assert_eq!(click(&mut game, MouseButton::Left, slot).hud.weapon, "railgun");

    open(&mut game);
    game.press("undo");
    assert_eq!(*game.0.world().resource::<Settings>(), Settings::default());
}

fn offscreen(setup: Setup, gun: Option<&str>, size: UVec2) -> Offscreen {
    let launch = played_by(
        "expert",
        launch(setup).with(|it| (it.display.size, it.display.scale) = (size, Some(size.y as f32 / 390.0))),
    );
    let bot = launch.run.bot.clone().map(|skill| Skill { gun: gun.map(String::from), ..skill });
    Offscreen::open(app::offscreen(launch.with(|it| it.run.bot = bot)), false).unwrap()
}

/// The first tick after so many seconds with an outcome of some sort, in the run that a studio is about to play.
fn tick_of(offscreen: &Offscreen, after: u32, is_it: impl Fn(&Outcome) -> bool) -> u32 {
    let world = offscreen.app.world();
    let mut sim = world.resource::<Run>().sim().clone();
    let mut bot = Bot::new(world.resource::<RunOptions>().bot.as_ref().unwrap(), sim.setup().seed);
    while sim.ticks() < after * TICK_RATE || !sim.outcomes().iter().any(&is_it) {
        assert!(sim.ending().is_none());
        let command = bot.act(&sim);
        sim.step(command.as_slice());
    }
    sim.ticks()
}

#[test]
fn gore_is_red_or_ink_or_gone_and_the_shake_can_be_stilled() {
    let _renderer = renderer();
    let mut offscreen = offscreen(Setup { horde: Some(25), ..default() }, Some("shotgun"), UVec2::new(384, 192));
    offscreen.hide_ui();
    offscreen.play_to(tick_of(&offscreen, 8, |outcome| matches!(outcome, Outcome::Severed { .. })) + 4);
    let mut picture = |settings: Settings| {
        offscreen.app.insert_resource(settings);
        offscreen.shoot().unwrap().0
    };
    let [red, ink, none] = [Gore::Red, Gore::Ink, Gore::None].map(|gore| picture(Settings { gore, ..default() }));
    let count = |picture: &RgbImage, is: fn([u8; 3]) -> bool| picture.pixels().filter(|pixel| is(pixel.0)).count();
    let bloody = [&red, &ink, &none].map(|it| count(it, |[r, g, b]| r > 110 && r / 4 > g && r / 3 > b));
    let black = [&red, &ink, &none].map(|it| count(it, |[r, g, b]| r.max(g).max(b) < 45));
    assert!(
        bloody[0] > 500 && bloody[1].max(bloody[2]) < bloody[0] / 5 && black[1] > black[2] + 300,
        "{bloody:?} {black:?}"
    );

    let [full, half, still] = [100, 50, 0].map(|percent| picture(Settings { shake: Percent(percent), ..default() }));
    let moved =
        |picture: &RgbImage| picture.iter().zip(still.iter()).map(|(a, b)| u64::from(a.abs_diff(*b))).sum::<u64>();
    let is_the_default = full.iter().zip(red.iter()).all(|(a, b)| a.abs_diff(*b) <= 1);
    assert!(is_the_default && moved(&full) > moved(&half) && moved(&half) > 0);
}

/// The most flashes in any second of frames that are two ticks apart. A flash is a jump in brightness over a quarter
/// of the screen.
fn most_flashes(frames: &[RgbImage]) -> usize {
    let patches: Vec<_> =
        frames.iter().map(|picture| imageops::grayscale(&imageops::thumbnail(picture, 16, 8))).collect();
    let flashes = patches.windows(2).map(|pair| {
        pair[0].iter().zip(pair[1].iter()).filter(|(before, after)| after.saturating_sub(**before) > 20).count()
            >= 16 * 8 / 4
    });
    flashes.collect::<Vec<_>>().windows(30).map(|second| second.iter().filter(|&&flash| flash).count()).max().unwrap()
}

fn film(offscreen: &mut Offscreen, from: u32, seconds: u32) -> Vec<RgbImage> {
    let frame = |frame: u32| {
        assert!(offscreen.play_to(from + 2 * frame));
        offscreen.shoot().unwrap().0
    };
    (0..=30 * seconds).map(frame).collect()
}

#[test]
fn the_wildest_fights_have_three_flashes_a_second_at_most_and_none_when_they_are_reduced() {
    let (_renderer, size) = (renderer(), UVec2::new(192, 96));
    let strobe: Vec<_> = (0..=30).map(|frame| RgbImage::from_pixel(192, 96, [frame % 6 / 3 * 60; 3].into())).collect();
    assert_eq!(most_flashes(&strobe), 5);

    let at = |level: &str, stand: &str| Setup { level: level.into(), stand: Some(stand.into()), ..default() };
    let fired = |outcome: &Outcome| matches!(outcome, Outcome::Fired { .. });
    let mut tanker = offscreen(at("highway", "overpass"), None, size);
    let blast = tick_of(&tanker, 0, |outcome| matches!(outcome, Outcome::Blast { radius: 10.0.., .. }));
    let tanker = most_flashes(&film(&mut tanker, blast - 20, 2));
    let mut crowd = offscreen(Setup { horde: Some(60), loadout: vec!["smg".into()], ..default() }, Some("smg"), size);
    let crowd = most_flashes(&film(&mut crowd, 11 * TICK_RATE, 1));
    // In the dark each shot lights up all that there is.
    let [dark, reduced] = [false, true].map(|reduced_flashes| {
        let mut maize = offscreen(at("barn", "maize"), Some("shotgun"), size);
        maize.app.insert_resource(Settings { reduced_flashes, ..default() });
        let shot = tick_of(&maize, 14, fired);
        most_flashes(&film(&mut maize, shot - 6, 2))
    });
    let built = [Setup { horde: Some(60), loadout: vec!["smg".into()], ..default() }, at("barn", "maize")]
        .map(|setup| most_flashes(&film(&mut offscreen(wildest(setup), None, size), 11 * TICK_RATE, 3)));
    println!("flashes in a second: {tanker} at the tanker, {crowd} in a crowd, {dark} in the dark, {reduced} reduced");
    println!("with every perk: {built:?}");
    assert!(built.into_iter().chain([tanker, crowd, dark]).all(|it| it <= 3) && dark > reduced && reduced == 0);
}
