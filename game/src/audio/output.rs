//! The system's default sound device, opened through kira.

use bevy::prelude::*;
use kira::{
    AudioManager, DefaultBackend, Frame,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
};

use super::{mixer::MixCommand, playing::Playing};

pub(super) struct Output {
    kira: AudioManager<DefaultBackend>,
    playing: Playing,
    /// A silent loop. Nothing says whether the device is still there, but this moves on only while it is.
    pulse: StaticSoundHandle,
    position: f64,
}

impl Output {
    /// It waits for the system, which may take any time.
    pub fn open() -> Result<Self, String> {
        let mut kira = AudioManager::<DefaultBackend>::new(default()).map_err(|error| error.to_string())?;
        let frames = vec![Frame::ZERO; 8000].into();
        let silence = StaticSoundData { sample_rate: 8000, frames, settings: default(), slice: None };
        let pulse = kira.play(silence.loop_region(..)).map_err(|error| error.to_string())?;
        Ok(Self { kira, playing: default(), pulse, position: 0.0 })
    }

    /// Whether the device has taken any sound since this was last asked.
    pub fn has_played(&mut self) -> bool {
        let position = self.pulse.position();
        std::mem::replace(&mut self.position, position) != position
    }

    pub fn obey(&mut self, order: MixCommand) {
        self.playing.obey(order, &mut self.kira);
    }
}
