//! The renderer itself, in this process: the render scale, the background, and a GPU that goes away.

use bevy::{
    render::{render_resource::PollType, renderer::RenderDevice},
    window::AppLifecycle,
};
use image::{RgbImage, imageops};
use red_ink::{
    app::{self, Launch},
    probe::Probe,
    save::Settings,
    screens::Screen,
    studio::Studio,
};
use red_ink_sim::Setup;

use crate::{desk::renderer, handset::launch};

fn studio(size: [u32; 2]) -> Studio {
    Studio::open(app::offscreen(Launch { size: size.into(), ..launch(Setup::default()) }), false).unwrap()
}

fn at_scale(studio: &mut Studio, scale: u32) -> RgbImage {
    studio.app.world_mut().resource_mut::<Settings>().render_scale = scale;
    studio.shoot().unwrap().0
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
    let mut studio = studio([480, 220]);
    studio.play_to(30);
    let [low, full] = [25, 100].map(|scale| detail(&at_scale(&mut studio, scale)));
    assert!(low * 4 < full, "{low} {full}");

    studio.go_to(Screen::Levels);
    let [low, full, double] = [25, 100, 200].map(|scale| at_scale(&mut studio, scale));
    assert!(low == full && double == full && detail(&full) > 0);
}

#[test]
fn twice_a_wide_glass_keeps_within_the_largest_texture() {
    let _renderer = renderer();
    let mut studio = studio([2800, 64]);
    assert!(detail(&at_scale(&mut studio, 200)) > 0 && studio.app.should_exit().is_none());
}

#[test]
fn nothing_is_drawn_in_the_background() {
    let _renderer = renderer();
    let mut studio = studio([160, 80]);
    studio.frame(1, true);
    for (stage, draws) in [(AppLifecycle::Suspended, false), (AppLifecycle::Running, true)] {
        studio.app.world_mut().write_message(stage);
        studio.app.update();
        assert_eq!(Probe::of(&mut studio.app).draw_calls > 0, draws);
    }
}

#[test]
fn a_lost_gpu_comes_back_with_the_same_picture() {
    let _renderer = renderer();
    let mut studio = studio([320, 150]);
    studio.play_to(30);
    let (before, lost) = (studio.shoot().unwrap().0, studio.app.world().resource::<RenderDevice>().clone());
    lost.wgpu_device().destroy();
    // A destroyed device only reports its loss when it is next polled.
    lost.poll(PollType::wait_indefinitely()).ok();
    (0..6).for_each(|_| studio.frame(0, true));

    assert!(studio.shoot().unwrap().0 == before && studio.app.should_exit().is_none());
}
