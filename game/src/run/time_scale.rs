//! The moment of slow motion on a long line-up, the game's speed and a replay's. The rules know of none: their ticks
//! only come at another rate.

use bevy::prelude::*;
use red_ink_sim::Outcome;

use crate::{
    base::{Frame, RunOptions, Screen},
    run::{Run, SimEvent},
};

/// The fewest kills that earn it.
pub(crate) const LONG_LINE_UP: u32 = 4;
/// By the wall's clock.
const SECONDS: f32 = 0.7;
const SLOWEST: f32 = 0.2;

/// The percent at which a replay is being watched.
#[derive(Resource)]
pub(crate) struct Speed(pub u16);

impl Default for Speed {
    fn default() -> Self {
        Self(100)
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Speed>().add_systems(Update, drag.in_set(Frame::React));
}

fn drag(
    mut events: MessageReader<SimEvent>,
    (real, options, speed): (Res<Time<Real>>, Res<RunOptions>, Res<Speed>),
    (run, screen): (Res<Run>, Res<State<Screen>>),
    mut time: ResMut<Time<Virtual>>,
    mut left: Local<f32>,
) {
    *left = (*left - real.delta_secs() / SECONDS).max(0.0);
    for _ in events.read().filter(|outcome| matches!(***outcome, Outcome::LineUp { kills: LONG_LINE_UP.. })) {
        *left = options.ticks_per_frame.map_or(1.0, |_| 0.0);
    }
    let slowed = 1.0.lerp(SLOWEST, 1.0 - EaseFunction::CubicIn.sample_clamped(1.0 - *left));
    let own = run.sim().setup().speed.filter(|_| *screen == Screen::Play).map(|percent| percent.clamp(60, 100).into());
    time.set_relative_speed(slowed * f32::from(own.unwrap_or(speed.0)) / 100.0);
}
