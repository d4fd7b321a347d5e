//! Watching a replay: the fight as it was, under buttons that hold it, slow it, hurry it and skip to its comic page.

use bevy::prelude::*;
use red_ink_sim::TICK_RATE;

use super::{
    add_screen,
    buttons::{ButtonStyle, HEIGHT},
    menu::{FOOTER, Menu},
};
use crate::{
    assets::Translations,
    base::Screen,
    input::Presses,
    platform::went_away,
    run::{Run, Speed},
    ui::{Area, Button, TextStyle, palette::*, slab},
};

/// In percent.
const SPEEDS: [(u16, &str); 5] = [(0, "II"), (50, "×.5"), (100, "×1"), (200, "×2"), (400, "×4")];
/// Seconds for which the street stays up after the end.
const LINGER: f32 = 3.0;
/// Ticks in a frame while it skips, which leaves the frame short enough to answer a finger.
const SKIPPED: u32 = 20 * TICK_RATE;

#[derive(Resource, Default)]
struct Viewer {
    skipping: bool,
    lingered: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewer>()
        .add_systems(OnExit(Screen::Watch), |mut viewer: ResMut<Viewer>, mut speed: ResMut<Speed>| {
            (*viewer, *speed) = default();
        })
        .add_systems(
            Update,
            (|mut speed: ResMut<Speed>| speed.0 = 0).run_if(in_state(Screen::Watch).and_then(went_away)),
        );
    add_screen(app, Screen::Watch, respond, draw);
}

fn respond(
    (presses, time): (Res<Presses>, Res<Time>),
    (mut run, mut viewer, mut speed): (ResMut<Run>, ResMut<Viewer>, ResMut<Speed>),
    mut next: ResMut<NextState<Screen>>,
) {
    for button in presses.iter() {
        match *button {
            Button::Speed(percent) => speed.0 = percent,
            Button::Next => viewer.skipping = true,
            Button::Back => return next.set(Screen::Scores),
            _ => {}
        }
    }
    if viewer.skipping {
        run.skip(SKIPPED);
    }
    viewer.lingered += if run.is_over() { time.delta_secs() } else { 0.0 };
    if viewer.lingered > LINGER || viewer.skipping && (run.is_over() || run.watching().is_none()) {
        next.set(Screen::Comic);
    }
}

fn draw(run: Res<Run>, speed: Res<Speed>, i18n: Res<Translations>, mut menu: Menu) {
    menu.ui.forget_buttons();
    let y = ((menu.display.safe.max.y - menu.origin().y) / menu.scale() - 30.0) / menu.spread();
    let mut row = Area::around(FOOTER.centre().x, y, FOOTER.width(), HEIGHT);
    menu.back_button_in(&mut row);
    let speeds = SPEEDS.map(|(percent, words)| (Button::Speed(percent), words));
    menu.tabs(&speeds, Button::Speed(speed.0), row.take_left(314.0).with_width(290.0));
    let skip = ButtonStyle { colour: YELLOW, ..ButtonStyle::PLAIN };
    menu.button(Button::Next, &i18n.say("watch-skip"), row.take_right(108.0), skip);
    let played = run.watching().map_or(0.0, |playback| playback.progress(run.sim()));
    let mut bar = menu.centre_of(row);
    bar.at(0.0, -6.0).text(&i18n.say("watch-replay"), TextStyle::new(18.0, PAPER).edged());
    bar.at(0.0, 12.0).card(slab(244.0, 5.0, 1), NIGHT, 1.6, 0.0);
    bar.line(Vec2::new(-121.0, 12.0), Vec2::new(-121.0 + 242.0 * played, 12.0), 4.0, YELLOW);
}
