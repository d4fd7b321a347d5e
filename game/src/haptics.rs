//! What the hand feels: each gun's kick, a wound and a line-up.

use bevy::prelude::*;
use red_ink_sim::Outcome;

use crate::{
    app::Frame,
    device::{Buzz, Platform},
    run::{Happened, Run},
    save::Settings,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, knock.in_set(Frame::React));
}

/// A motor can only do one thing at a time, so a frame has its hardest knock alone.
fn knock(
    platform: If<NonSend<Platform>>,
    mut happened: MessageReader<Happened>,
    run: Res<Run>,
    settings: Res<Settings>,
) {
    let buzzes = happened.read().filter_map(|outcome| match **outcome {
        Outcome::Fired { weapon, .. } if *run.sim.data().weapons[weapon].kick < 0.5 => Some(Buzz::Light),
        Outcome::Fired { .. } => Some(Buzz::Medium),
        Outcome::Shoved { .. } | Outcome::Cancelled => Some(Buzz::Medium),
        Outcome::Wounded { .. } | Outcome::LineUp { .. } | Outcome::Blast { .. } => Some(Buzz::Heavy),
        _ => None,
    });
    if let Some(buzz) = buzzes.max().filter(|_| settings.haptics) {
        platform.buzz(buzz);
    }
}
