//! The takes, as kira plays them.

use std::time::Duration;

use bevy::prelude::*;
use kira::{Decibels, Frame, Tween, sound::static_sound::StaticSoundData};

use super::{Playback, Samples};

pub(super) fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * ops::log10(amplitude)).max(Decibels::SILENCE.0))
}

pub(super) fn over(duration: Duration) -> Tween {
    Tween { duration, ..default() }
}

pub(super) fn frames(samples: &Samples) -> impl Iterator<Item = Frame> {
    samples.left.iter().zip(samples.right_or_mono()).map(|(&left, &right)| Frame::new(left, right))
}

#[derive(Default)]
pub(super) struct Takes(Vec<StaticSoundData>);

impl Takes {
    pub fn load(&mut self, take: &Samples) {
        let (sample_rate, frames) = (take.rate, frames(take).collect());
        self.0.push(StaticSoundData { sample_rate, frames, settings: default(), slice: None });
    }

    pub fn sound(&self, Playback { take, level, pan, rate, looped }: Playback) -> StaticSoundData {
        let sound = self.0[take].volume(decibels(level)).panning(pan).playback_rate(f64::from(rate));
        match looped {
            Some(fade) => sound.loop_region(..).fade_in_tween(over(fade)),
            None => sound,
        }
    }
}
