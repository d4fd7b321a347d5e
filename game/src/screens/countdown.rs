//! Three seconds to find the thumbs' places again, before an interrupted fight goes on.

use bevy::prelude::*;

use super::{add_screen, menu::Menu};
use crate::{
    base::Screen,
    input::Presses,
    ui::{Button, TextStyle, palette::*},
};

const SECONDS: f32 = 3.0;

#[derive(Resource)]
struct Left(f32);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Countdown), |mut commands: Commands| commands.insert_resource(Left(SECONDS)));
    add_screen(app, Screen::Countdown, respond, draw);
}

fn respond(presses: Res<Presses>, time: Res<Time<Real>>, mut left: ResMut<Left>, mut next: ResMut<NextState<Screen>>) {
    // The frames just after waking can be very long, and must not eat the count.
    left.0 -= time.delta_secs().min(0.5);
    if presses.iter().any(|button| matches!(button, Button::Pause | Button::Back)) {
        next.set(Screen::Pause);
    } else if left.0 <= 0.0 {
        next.set(Screen::Play);
    }
}

/// The number stands high, clear of the zombies that the player is getting ready for.
fn draw(left: Res<Left>, mut menu: Menu) {
    let number = left.0.ceil().max(1.0);
    let mut painter =
        menu.at(422.0, 112.0).turned(-6.0).scaled(EaseFunction::BackOut.sample_clamped(0.4 + (number - left.0) / 0.25));
    painter.at(0.0, 0.0).turned(number * 70.0).tinted("splat", RED);
    painter.text(&number.to_string(), TextStyle::new(84.0, YELLOW).shouted());
}
