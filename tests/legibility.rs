//! What gives way to what in the picture, in the real renderer's pixels.

use std::collections::BTreeSet;

use bevy::prelude::*;
use image::RgbImage;
use red_ink::{
    app,
    base::{Gore, Settings},
    dev::Offscreen,
};
use red_ink_sim::{
    Setup,
    body::{Clip, Motion, Part},
};

use crate::{desk::renderer, handset::*};

fn open(setup: Setup) -> Offscreen {
    let launch = launch(setup).with(|it| (it.display.size, it.display.scale) = (UVec2::new(844, 390), Some(1.0)));
    Offscreen::open(app::offscreen(launch), false).unwrap()
}

fn pixels(picture: &RgbImage, area: Rect) -> impl Iterator<Item = [u8; 3]> {
    let within = picture.enumerate_pixels().filter(move |(x, y, _)| area.contains(UVec2::new(*x, *y).as_vec2()));
    within.map(|(.., pixel)| pixel.0)
}

fn empty_street() -> Setup {
    Setup { horde: Some(0), ..default() }
}

#[test]
fn a_burning_bus_gives_way_behind_a_zombie() {
    let _renderer = renderer();
    let mut offscreen = open(empty_street());
    let sim = launch(empty_street()).start.sim;
    let mut bright_pixels = |bearing: f32| {
        let (body, eye) = (sim.data().bodies.find("riot").unwrap(), sim.eye());
        offscreen.pose(&[(body, eye.spot(bearing, 5.0), -eye.facing, Motion::new(Clip::Idle, 0.0))]);
        offscreen.frame(30, false);
        // Beside the zombie's head, and not under it.
        let bus = Rect::new(590.0, 140.0, 625.0, 190.0);
        pixels(&offscreen.shoot().unwrap().0, bus).filter(|[red, ..]| *red > 190).count()
    };
    let (alone, behind) = (bright_pixels(-0.5), bright_pixels(0.27));
    assert!(alone > 150 && behind < alone / 10, "{alone} {behind}");
}

#[test]
fn the_scenery_under_the_score_is_blank() {
    let _renderer = renderer();
    let mut offscreen = open(empty_street());
    let mut colours_beside_the_score = |has_a_hud: bool| {
        if !has_a_hud {
            offscreen.show_the_world_alone();
        }
        pixels(&offscreen.shoot().unwrap().0, Rect::new(110.0, 50.0, 190.0, 68.0)).collect::<BTreeSet<_>>().len()
    };
    let (with, without) = (colours_beside_the_score(true), colours_beside_the_score(false));
    assert!(with <= 4 && without > 30, "{with} {without}");
}

#[test]
fn the_hand_never_covers_the_head_that_it_points_at() {
    let _renderer = renderer();
    for ticks in [40, 70] {
        let mut offscreen = open(Setup::default());
        offscreen.play_to(ticks);
        let (with, probe) = offscreen.shoot().unwrap();
        offscreen.hide_ui();
        let without = offscreen.shoot().unwrap().0;
        let [head, chest] = [Part::Head, Part::Torso]
            .map(|part| IVec2::from(probe.targets.iter().find(|target| target.part == part).unwrap().at).as_vec2());
        let body = Rect::from_corners(head, chest).inflate(0.35 * head.distance(chest));
        assert!(probe.pictures.contains(&"pointer".into()) && pixels(&with, body).eq(pixels(&without, body)));
    }
}

#[test]
fn with_the_gore_off_no_painted_pool_stays_red() {
    let _renderer = renderer();
    // The Highway has a brown suitcase on either side of its pool.
    for (level, left, right) in [("city", 150.0, 700.0), ("highway", 230.0, 560.0), ("barn", 150.0, 700.0)] {
        let mut offscreen = open(Setup { level: level.into(), ..empty_street() });
        offscreen.pose(&[]);
        let [red, none] = [Gore::Red, Gore::None].map(|gore| {
            offscreen.app.insert_resource(Settings { gore, ..default() });
            let picture = offscreen.shoot().unwrap().0;
            let street = pixels(&picture, Rect::new(left, 292.0, right, 390.0));
            street.filter(|&[r, g, b]| r > 80 && r / 4 > g && r / 3 > b).count()
        });
        assert!(red > 40 && none <= red / 20, "{level}: {red} {none}");
    }
}
