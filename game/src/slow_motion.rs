//! The moment of slow motion on a long line-up. The rules never know of it: their ticks only come less often.

use bevy::prelude::*;
use red_ink_sim::Outcome;

use crate::{
    app::{Frame, on_the_clock},
    run::Happened,
};

/// The fewest kills that earn it.
pub(crate) const LONG_LINE_UP: u32 = 4;
/// By the wall's clock.
const SECONDS: f32 = 0.7;
const SLOWEST: f32 = 0.2;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, drag.in_set(Frame::React).run_if(on_the_clock));
}

fn drag(
    mut happened: MessageReader<Happened>,
    real: Res<Time<Real>>,
    mut time: ResMut<Time<Virtual>>,
    mut left: Local<f32>,
) {
    *left = (*left - real.delta_secs() / SECONDS).max(0.0);
    for _ in happened.read().filter(|outcome| matches!(***outcome, Outcome::LineUp { kills: LONG_LINE_UP.. })) {
        *left = 1.0;
    }
    time.set_relative_speed(SLOWEST.lerp(1.0, EaseFunction::CubicIn.sample_clamped(1.0 - *left)));
}
