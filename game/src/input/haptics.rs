//! What the hand feels: a pattern of knocks for each gun, a wound and a line-up.

use bevy::prelude::*;
use red_ink_sim::{Outcome, PlayerId, Sim, data::Weapon};

use crate::{
    base::{Frame, Settings},
    platform::{
        Buzz,
        Buzz::{Heavy, Light, Medium},
        Platform,
    },
    run::{Run, SimEvent},
};

/// Knocks, each with the second at which it comes.
type Pattern = &'static [(f32, Buzz)];

/// A knock for each body, as far as a hand can count them.
const LINE_UP: Pattern = &[(0.0, Heavy), (0.09, Medium), (0.18, Medium), (0.27, Medium), (0.36, Medium)];

/// The pattern of an outcome, after how much it matters.
fn feel(outcome: &Outcome, sim: &Sim) -> Option<(u8, Pattern)> {
    Some(match *outcome {
        Outcome::Fired { weapon, .. } => match &sim.data().weapons[weapon] {
            Weapon { pierces: true, .. } => (0, &[(0.0, Heavy), (0.08, Light), (0.16, Light)]),
            Weapon { fire: Some(_), .. } => (0, &[(0.0, Light), (0.12, Medium)]),
            Weapon { poison: Some(_), .. } => (0, &[(0.0, Light), (0.07, Light)]),
            Weapon { automatic: true, .. } => (0, &[(0.0, Light)]),
            // The shot, and then the pump.
            Weapon { pellets, .. } if pellets.get() > 1 => (0, &[(0.0, Heavy), (0.35, Light)]),
            _ => (0, &[(0.0, Medium)]),
        },
        Outcome::Shoved { .. } | Outcome::Cancelled | Outcome::Charged => (1, &[(0.0, Medium), (0.08, Medium)]),
        Outcome::Blast { .. } | Outcome::Unleashed | Outcome::Evolved(_) => {
            (1, &[(0.0, Heavy), (0.1, Medium), (0.22, Light)])
        }
        Outcome::LineUp { kills } => (2, &LINE_UP[..LINE_UP.len().min(kills as usize)]),
        Outcome::Wounded { .. } => (3, &[(0.0, Heavy), (0.14, Heavy)]),
        _ => return None,
    })
}

/// What is left of the pattern that is being played.
#[derive(Default)]
struct Playing {
    weight: u8,
    knocks: Pattern,
    seconds: f32,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, knock.in_set(Frame::React));
}

/// A motor can only do one thing at a time, so a pattern gives way only to one that matters as much.
fn knock(
    platform: If<NonSend<Platform>>,
    mut events: MessageReader<SimEvent>,
    (run, settings, time): (Res<Run>, Res<Settings>, Res<Time<Real>>),
    mut playing: Local<Playing>,
) {
    playing.seconds += time.delta_secs();
    let felt = events.read().filter(|event| event.player.is_none_or(|player| player == PlayerId::FIRST));
    for (weight, knocks) in felt.filter_map(|outcome| feel(outcome, run.sim())) {
        if settings.haptics && run.is_live() && (playing.knocks.is_empty() || weight >= playing.weight) {
            *playing = Playing { weight, knocks, seconds: 0.0 };
        }
    }
    let (due, later) = playing.knocks.split_at(playing.knocks.partition_point(|&(at, _)| at <= playing.seconds));
    due.iter().map(|&(_, buzz)| buzz).max().into_iter().for_each(|buzz| platform.buzz(buzz));
    playing.knocks = later;
}
