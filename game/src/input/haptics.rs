//! What the hand feels: a pattern of knocks for each gun, a wound and a line-up.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};
use red_ink_sim::{Outcome, PlayerId, Sim, data::Weapon};

use super::Pads;
use crate::{
    base::{Frame, Settings},
    platform::{
        Buzz,
        Buzz::{Heavy, Light, Medium},
        DisplayMetrics, Platform,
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
        Outcome::Blast { .. } | Outcome::Unleashed | Outcome::Teamwork { .. } | Outcome::Evolved(_) => {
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
    mut events: MessageReader<SimEvent>,
    (run, settings, time): (Res<Run>, Res<Settings>, Res<Time<Real>>),
    (platform, pads, display): (Option<NonSend<Platform>>, Res<Pads>, Res<DisplayMetrics>),
    mut rumbles: MessageWriter<GamepadRumbleRequest>,
    mut hands: Local<[Playing; PlayerId::COUNT]>,
) {
    hands.iter_mut().for_each(|playing| playing.seconds += time.delta_secs());
    for event in events.read().filter(|_| settings.haptics && run.is_live()) {
        let Some((weight, knocks)) = feel(event, run.sim()) else { continue };
        for ((id, _), playing) in run.sim().players().zip(hands.iter_mut()) {
            if event.is_for(id) && (playing.knocks.is_empty() || weight >= playing.weight) {
                *playing = Playing { weight, knocks, seconds: 0.0 };
            }
        }
    }
    let buzzes = hands.each_mut().map(|playing| {
        let (due, later) = playing.knocks.split_at(playing.knocks.partition_point(|&(at, _)| at <= playing.seconds));
        playing.knocks = later;
        due.iter().map(|&(_, buzz)| buzz).max()
    });
    platform.zip(buzzes.into_iter().flatten().max()).into_iter().for_each(|(platform, buzz)| platform.buzz(buzz));
    let in_hand = pads.in_use(run.sim(), &display);
    rumbles.write_batch(in_hand.filter_map(|(pad, player, _)| Some(rumble(pad, buzzes[player.index()]?))));
}

fn rumble(gamepad: Entity, buzz: Buzz) -> GamepadRumbleRequest {
    let (strong_motor, weak_motor, milliseconds) = match buzz {
        Light => (0.0, 0.5, 50),
        Medium => (0.35, 0.6, 70),
        Heavy => (0.9, 0.7, 120),
    };
    let (intensity, duration) =
        (GamepadRumbleIntensity { strong_motor, weak_motor }, Duration::from_millis(milliseconds));
    GamepadRumbleRequest::Add { gamepad, intensity, duration }
}
