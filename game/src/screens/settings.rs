//! The settings, from the title or from a pause.

use bevy::prelude::*;

use super::{
    Screen, add_screen,
    stage::{Face, Stage},
};
use crate::{
    input::Presses,
    pace::Pace,
    page::{Button, Type, palette::*},
    run::Run,
    save::Settings,
};

/// Where each row's buttons begin.
const CHOICES: f32 = 322.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Settings, respond, draw);
}

fn respond(presses: Res<Presses>, run: Res<Run>, mut settings: ResMut<Settings>, mut next: ResMut<NextState<Screen>>) {
    for button in presses.iter() {
        match *button {
            Button::FrameCap(cap) => settings.frame_cap = cap,
            Button::RenderScale(scale) => settings.render_scale = scale,
            Button::Haptics(on) => settings.haptics = on,
            Button::Next | Button::Back => next.set(if run.is_live() { Screen::Pause } else { Screen::Title }),
            _ => {}
        }
    }
}

fn draw(settings: Res<Settings>, pace: Res<Pace>, mut stage: Stage) {
    stage.burst(422.0, 190.0, TEAL_SHADE, TEAL);
    stage.sheet([(56.0, 82.0), (790.0, 74.0), (786.0, 300.0), (60.0, 304.0)]);

    let caps = Settings::FRAME_CAPS.map(|cap| (Button::FrameCap(cap), cap.to_string()));
    row(&mut stage, 118.0, "Frames a second", "Fewer spares the battery");
    stage.tabs(&caps, Button::FrameCap(settings.frame_cap), CHOICES, 118.0, 256.0);

    let scales = Settings::RENDER_SCALES.map(|scale| (Button::RenderScale(scale), format!("{scale}%")));
    let note = if pace.render_scale < settings.render_scale {
        format!("Down to {}% for this run, to keep up", pace.render_scale)
    } else {
        "It drops by itself if frames run late".into()
    };
    row(&mut stage, 188.0, "Render scale", &note);
    stage.tabs(&scales, Button::RenderScale(settings.render_scale), CHOICES, 188.0, 448.0);

    row(&mut stage, 258.0, "Haptics", "Feel each shot, on a phone");
    let switch = [(Button::Haptics(true), "On"), (Button::Haptics(false), "Off")];
    stage.tabs(&switch, Button::Haptics(settings.haptics), CHOICES, 258.0, 170.0);

    stage.heading("Settings", true);
    stage.button(Button::Next, "Done", 706.0, 341.0, Face::MAIN);
}

fn row(stage: &mut Stage, y: f32, name: &str, note: &str) {
    let mut pen = stage.at(78.0, y);
    pen.at(0.0, -9.0).text(name, Type::new(24.0, INK).left().within(230.0));
    pen.at(0.0, 14.0).text(note, Type::new(13.0, RED_SHADE).left().within(230.0));
}
