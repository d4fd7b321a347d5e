//! The testers' overlay, on F3: spawners, whiskers, hitboxes, states and the frame's cost.

use std::f32::consts::PI;

use bevy::{platform::time::Instant, prelude::*};
use red_ink_sim::{
    body::Limb,
    zombie::whiskers::{LENGTH, Whiskers},
};

use super::Hud;
use crate::{
    input::Presses,
    render::RenderStats,
    run::{Run, ViewCamera},
    ui::{Button, Painter, TextStyle, palette::*},
};

/// How many of the nearest zombies are annotated.
const ANNOTATED: usize = 40;

#[derive(Resource, Default)]
pub(super) struct Overlay {
    shown: bool,
    /// By the wall's clock, since `--ticks-per-frame` stops Bevy's from telling the truth.
    last_frame: Option<Instant>,
    milliseconds: f32,
}

pub(super) fn toggle(presses: Res<Presses>, mut overlay: ResMut<Overlay>) {
    overlay.shown ^= presses.contains(&Button::Overlay);
    if let Some(last) = overlay.last_frame.replace(Instant::now()) {
        overlay.milliseconds = overlay.milliseconds.lerp(last.elapsed().as_secs_f32() * 1000.0, 0.2);
    }
}

pub(super) fn draw(
    overlay: Res<Overlay>,
    run: Res<Run>,
    camera: Res<ViewCamera>,
    stats: Option<Res<RenderStats>>,
    mut hud: Hud,
) {
    if !overlay.shown {
        return;
    }
    let (sim, scale) = (run.sim(), hud.scale());
    let mut painter = hud.ui.painter(Vec2::ZERO, 1.0);
    let lift = |spot: Vec2, height: f32| sim.ground().floors.on(spot) + Vec3::Y * height;
    let line = |painter: &mut Painter, from: Vec3, to: Vec3, colour| {
        if let Some((from, to)) = camera.pixel(from).zip(camera.pixel(to)) {
            painter.line(from, to, scale, colour);
        }
    };
    let label = |painter: &mut Painter, at: Vec3, words: &str, colour| {
        if let Some(at) = camera.pixel(at) {
            painter.at(at.x, at.y).text(words, TextStyle::new(9.0 * scale, colour).edged());
        }
    };

    for (name, door) in sim.level().map.doors.iter().filter(|(_, door)| door.at.distance(camera.eye.at) < 55.0) {
        line(&mut painter, lift(*door.at, 0.0), lift(*door.at, 2.0), PINK);
        line(&mut painter, lift(*door.at, 0.0), lift(*door.at + door.yaw.facing() * *door.clear, 0.0), PINK);
        label(&mut painter, lift(*door.at, 2.3), name, PINK);
    }

    for zombie in sim.in_view().take(ANNOTATED) {
        for whisker in Whiskers::of(zombie, sim.ground()).0 {
            let hit = sim.ground().solids.feel(whisker.from, whisker.direction, LENGTH, None);
            // A whisker that runs past the eye is drawn as far as it can be.
            let length = hit.unwrap_or(LENGTH).min(zombie.gap(camera.eye));
            line(
                &mut painter,
                lift(whisker.from, 0.25),
                lift(whisker.from + whisker.direction * length, 0.25),
                hit.map_or(TEAL, |_| RED),
            );
        }
        for (part, ends, radius) in zombie.posed(sim.data()).capsules() {
            let Some((from, to)) = camera.pixel(ends[0]).zip(camera.pixel(ends[1])) else { continue };
            let colour = part.limb().map_or(PAPER, |limb| if limb == Limb::Head { YELLOW } else { TEAL });
            let depth = (ends[0].xz() - camera.eye.at).dot(camera.eye.facing);
            capsule(&mut painter, from, to, radius * camera.focal / depth, scale * 0.6, colour);
        }
        label(&mut painter, lift(zombie.at, 2.2), zombie.state.into(), YELLOW);
    }

    let printed = stats.map(|stats| stats.get()).unwrap_or_default();
    let cost = format!(
        "{:.1} ms  {} draws  {} triangles  {} zombies",
        overlay.milliseconds,
        printed.draw_calls,
        printed.triangles,
        sim.zombies().len()
    );
    hud.corner(0.0, 0.0).at(4.0, 86.0).text(&cost, TextStyle::new(14.0, PAPER).left().edged());
}

fn capsule(painter: &mut Painter, from: Vec2, to: Vec2, radius: f32, width: f32, colour: Srgba) {
    const STEPS: u8 = 6;
    let side = (to - from).normalize_or(Vec2::Y).perp() * radius;
    let cap = |centre: Vec2, start: Vec2| {
        (0..=STEPS).map(move |step| centre + Vec2::from_angle(f32::from(step) * PI / f32::from(STEPS)).rotate(start))
    };
    let outline: Vec<Vec2> = cap(from, side).chain(cap(to, -side)).chain([from + side]).collect();
    outline.windows(2).for_each(|ends| painter.line(ends[0], ends[1], width, colour));
}
