//! The renderer itself, in this process: its scale, its loading, what a shot leaves, and a GPU that goes away.

use std::{cell::RefCell, fs, path::Path, rc::Rc};

use bevy::{
    camera::RenderTarget,
    input::touch::TouchPhase,
    prelude::*,
    render::{
        render_resource::{BufferDescriptor, BufferUsages, PollType, TextureFormat},
        renderer::RenderDevice,
    },
    window::AppLifecycle,
};
use image::{RgbImage, imageops};
use red_ink::{
    app,
    audio::offline_plugin,
    base::{Percent, Screen, Settings},
    dev::{Offscreen, Probe},
    platform::Platform,
    run::{Begin, Purpose, Run},
};
use red_ink_sim::{
    Setup,
    body::{Clip, Motion, Part},
};

use crate::{
    desk::renderer,
    device::{Facts, Pretend},
    handset::{in_the_old_street, launch, played_by},
    shell::Shell,
};

fn offscreen(size: [u32; 2]) -> Offscreen {
    Offscreen::open(app::offscreen(in_the_old_street().with(|it| it.display.size = size.into())), false).unwrap()
}

fn at_scale(offscreen: &mut Offscreen, scale: u32) -> RgbImage {
    offscreen.app.world_mut().resource_mut::<Settings>().render_scale = Percent(scale);
    offscreen.shoot().unwrap().0
}

/// How much neighbouring pixels differ across the middle of a picture, where there is no HUD.
fn detail(picture: &RgbImage) -> u32 {
    let (width, height) = picture.dimensions();
    let middle = imageops::grayscale(&*imageops::crop_imm(picture, width / 4, height / 3, width / 2, height / 3));
    middle.windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1])).pow(2)).sum()
}

#[test]
fn the_render_scale_blurs_the_street_and_leaves_every_pixel_of_a_menu() {
    let _renderer = renderer();
    let mut street = offscreen([480, 220]);
    street.hide_ui();
    street.play_to(30);
    let [low, full] = [25, 100].map(|scale| detail(&at_scale(&mut street, scale)));
    assert!(low * 4 < full, "{low} {full}");

    let mut offscreen = offscreen([480, 220]);
    offscreen.go_to(Screen::Levels);
    let [low, full, double] = [25, 100, 200].map(|scale| at_scale(&mut offscreen, scale));
    // At 100% the page is multisampled with the world, which changes its edges a shade.
    assert!(
        low == double && detail(&low).abs_diff(detail(&full)) < detail(&full) / 20,
        "{} {}",
        detail(&low),
        detail(&full)
    );
}

#[test]
fn twice_a_wide_glass_keeps_within_the_largest_texture() {
    let _renderer = renderer();
    let mut offscreen = offscreen([2800, 64]);
    assert!(detail(&at_scale(&mut offscreen, 200)) > 0 && offscreen.app.should_exit().is_none());
}

#[test]
fn nothing_is_drawn_in_the_background() {
    let _renderer = renderer();
    let mut offscreen = offscreen([160, 80]);
    offscreen.frame(1, true);
    for (stage, draws) in [(AppLifecycle::Suspended, false), (AppLifecycle::Running, true)] {
        offscreen.app.world_mut().write_message(stage);
        offscreen.app.update();
        assert_eq!(Probe::of(&mut offscreen.app).draw_calls > 0, draws);
    }
}

#[test]
fn a_lost_gpu_comes_back_with_the_same_picture() {
    let _renderer = renderer();
    let mut offscreen = offscreen([320, 150]);
    offscreen.play_to(30);
    let (before, lost) = (offscreen.shoot().unwrap().0, offscreen.app.world().resource::<RenderDevice>().clone());
    lost.wgpu_device().destroy();
    // A destroyed device only reports its loss when it is next polled.
    lost.poll(PollType::wait_indefinitely()).ok();
    (0..6).for_each(|_| offscreen.frame(0, true));

    assert!(offscreen.shoot().unwrap().0 == before && offscreen.app.should_exit().is_none());
}

#[test]
fn an_error_that_comes_with_the_loss_of_the_gpu_is_not_fatal() {
    let _renderer = renderer();
    let mut offscreen = offscreen([320, 150]);
    offscreen.play_to(30);
    let (before, lost) = (offscreen.shoot().unwrap().0, offscreen.app.world().resource::<RenderDevice>().clone());
    misuse_the_gpu(&offscreen);
    lost.wgpu_device().destroy();
    lost.poll(PollType::wait_indefinitely()).ok();
    for _ in 0..8 {
        offscreen.frame(0, true);
        assert!(offscreen.app.should_exit().is_none());
    }
    assert!(offscreen.shoot().unwrap().0 == before);
}

fn misuse_the_gpu(offscreen: &Offscreen) {
    let nonsense = BufferDescriptor { label: None, size: 4, usage: BufferUsages::empty(), mapped_at_creation: false };
    offscreen.app.world().resource::<RenderDevice>().create_buffer(&nonsense);
}

#[test]
fn one_render_error_leaves_a_plainer_picture_and_a_word_of_it() {
    let _renderer = renderer();
    let mut offscreen = offscreen([320, 150]);
    at_scale(&mut offscreen, 200);
    misuse_the_gpu(&offscreen);
    (0..15).for_each(|_| offscreen.frame(1, true));
    let (picture, probe) = offscreen.shoot().unwrap();
    assert!(detail(&picture) > 0 && probe.render_scale == 50 && offscreen.app.should_exit().is_none());
    assert!(probe.notice.unwrap().starts_with("The graphics failed"));
}

#[test]
fn a_lasting_render_error_saves_the_fight_and_then_ends_the_game_or_has_the_phone_say_why() {
    let _renderer = renderer();
    for is_a_phone in [false, true] {
        let (shell, facts) = (Shell::new(), Rc::<RefCell<Facts>>::default());
        let launch =
            launch(Setup::default()).with(|it| (it.display.size, it.store) = ([160, 90].into(), Some(shell.store())));
        let mut offscreen = Offscreen::open(app::offscreen(played_by("expert", launch)), false).unwrap();
        if is_a_phone {
            offscreen.app.insert_non_send(Platform(Box::new(Pretend(facts.clone()))));
        }
        offscreen.play_to(500);
        let has_ended = (0..30).any(|_| {
            misuse_the_gpu(&offscreen);
            offscreen.frame(0, true);
            offscreen.app.should_exit().is_some() || !facts.borrow().failures.is_empty()
        });
        let score = Probe::of(&mut offscreen.app).hud.score;
        assert!(has_ended && score > 0 && shell.scores() == [("PLAYER".into(), score)]);
        assert_eq!(offscreen.app.should_exit(), (!is_a_phone).then(AppExit::error));
        (0..3).for_each(|_| offscreen.frame(0, true));
        let failures = facts.take().failures;
        assert!(failures.len() == usize::from(is_a_phone) && failures.iter().all(|it| it.contains("Validation")));
    }
}

#[test]
fn no_shader_has_a_flat_varying() {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    let mut shaders = 0;
    while let Some(path) = paths.pop() {
        paths.extend(fs::read_dir(&path).into_iter().flatten().map(|entry| entry.unwrap().path()));
        if path.extension().is_some_and(|it| it == "wgsl") {
            assert!(!fs::read_to_string(&path).unwrap().contains("@interpolate(flat"), "{path:?}");
            shaders += 1;
        }
    }
    assert!(shaders > 5);
}

/// Where a picture differs from another, as a share of a square round a pixel.
fn changed(before: &RgbImage, after: &RgbImage, [x, y]: [i32; 2], reach: u32) -> f32 {
    let patch =
        |picture| imageops::crop_imm(picture, x as u32 - reach, y as u32 - reach, 2 * reach, 2 * reach).to_image();
    let (before, after): (RgbImage, RgbImage) = (patch(before), patch(after));
    before.pixels().zip(after.pixels()).filter(|(before, after)| before != after).count() as f32
        / (4 * reach * reach) as f32
}

#[test]
fn everything_in_the_street_moves_in_play_and_nothing_does_in_a_pause() {
    let _renderer = renderer();
    let mut offscreen = offscreen([480, 220]);
    offscreen.hide_ui();
    for (screen, moves) in [(Screen::Play, true), (Screen::Pause, false)] {
        offscreen.go_to(screen);
        let before = offscreen.shoot().unwrap().0;
        offscreen.frame(20, false);
        assert_eq!(offscreen.shoot().unwrap().0 != before, moves, "{screen}");
    }
}

#[test]
fn a_wound_shows_where_the_shot_landed_and_nowhere_else() {
    let _renderer = renderer();
    let mut offscreen = offscreen([640, 300]);
    let sim = offscreen.app.world().resource::<Run>().sim().clone();
    let (eye, body) = (sim.eye(), sim.data().bodies.find("brute").unwrap());
    let model = [(body, eye.spot(0.0, 3.5), -eye.facing, Motion::new(Clip::Rest, 0.0))];
    offscreen.frame(30, false);
    offscreen.pose(&model);
    let (clean, probe) = offscreen.shoot().unwrap();
    let [chest, arm] =
        [Part::Torso, Part::LeftArm].map(|part| probe.targets.iter().find(|target| target.part == part).unwrap().at);

    tap(&mut offscreen, chest);
    offscreen.frame(120, false);
    offscreen.pose(&model);
    let wounded = offscreen.shoot().unwrap().0;

    let is_dark =
        |picture: &RgbImage| picture.get_pixel(chest[0] as u32, chest[1] as u32).0.iter().all(|&channel| channel < 50);
    assert!(is_dark(&wounded) && changed(&clean, &wounded, chest, 5) > 0.8 && changed(&clean, &wounded, arm, 3) < 0.1);
}

fn tap(offscreen: &mut Offscreen, pixel: [i32; 2]) {
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        let (position, window) = (IVec2::from(pixel).as_vec2(), Entity::PLACEHOLDER);
        offscreen.app.world_mut().write_message(TouchInput { phase, position, window, force: None, id: 0 });
    }
    offscreen.frame(1, false);
}

#[test]
fn a_shot_window_goes_dark_until_the_next_run() {
    let _renderer = renderer();
    let mut offscreen = offscreen([640, 295]);
    let (diner, sim) = ([70, 135], offscreen.app.world().resource::<Run>().sim().clone());
    let lit = |offscreen: &mut Offscreen| {
        let patch = imageops::crop_imm(&offscreen.shoot().unwrap().0, 50, 127, 40, 16).to_image();
        patch.pixels().filter(|pixel| pixel[0] > 200 && pixel[1] > 120).count()
    };
    offscreen.frame(30, false);
    let whole = lit(&mut offscreen);
    tap(&mut offscreen, diner);
    (0..20).for_each(|_| offscreen.frame(10, false));
    assert!(whole > 150 && lit(&mut offscreen) < whole / 5, "{whole}");

    offscreen.app.world_mut().trigger(Begin { sim, purpose: Purpose::New { is_practice: true } });
    offscreen.frame(30, false);
    let again = lit(&mut offscreen);
    assert!(again > whole * 4 / 5, "{again} {whole}");
}

#[test]
fn the_loading_screen_is_drawn_first_and_names_each_chore_as_it_comes() {
    let _renderer = renderer();
    let mut app = app::offscreen(launch(Setup::default()).with(|it| it.display.size = [160, 80].into()));
    app.add_plugins(offline_plugin).finish();
    app.cleanup();
    let film = app.world_mut().add_asset(Image::new_target_texture(160, 80, TextureFormat::Rgba8UnormSrgb, None));
    let camera = app.world_mut().query_filtered::<Entity, With<Camera>>().single(app.world()).unwrap();
    app.world_mut().entity_mut(camera).insert(RenderTarget::from(film));
    let frames = std::iter::repeat_with(|| {
        app.update();
        Probe::of(&mut app)
    });
    let drawn = frames.take(500).take_while(|probe| probe.screen == "loading").filter(|probe| probe.draw_calls == 1);
    let mut captions: Vec<String> = drawn.flat_map(|probe| probe.words).collect();
    captions.dedup();
    assert_eq!(
        captions,
        [
            "Raising the dead",
            "Inking the streets",
            "Loading the guns",
            "Rolling out the barrels",
            "Clearing rotten throats",
            "Going to press"
        ]
    );
}
