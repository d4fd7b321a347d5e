//! Carries the mixer's orders out on the sound device, and opens it again whenever it has stopped.
//!
//! kira itself tries only once, and only after an error. A call on iOS stops the device with none.

use std::{
    thread::{self, JoinHandle},
    time::Duration,
    vec::Drain,
};

use bevy::{platform::time::Instant, prelude::*};

use super::{
    MixCommand, Samples, Speaker, VoiceId, mixer::Mixer, output::Output, play_through, speaker::Mixing, takes::Takes,
};
use crate::platform::{Platform, Presence};

/// A device that has played nothing for so long has gone.
const GONE_AFTER: Duration = Duration::from_secs(1);
/// How long a device has to begin playing. It doubles with each attempt that fails.
const LEAST_PATIENCE: Duration = Duration::from_secs(2);
const MOST_PATIENCE: Duration = Duration::from_secs(8);

struct SoundDevice {
    takes: Takes,
    output: Option<Output>,
    /// Tries the device on a thread of its own, so that no frame waits for one that will not open.
    trial: Option<JoinHandle<bool>>,
    played: Option<Instant>,
    /// When the device is to be opened again, unless it plays first.
    due: Instant,
    patience: Duration,
}

impl Speaker for SoundDevice {
    fn load(&mut self, take: Samples) {
        self.takes.load(&take);
    }

    fn is_playing(&mut self) -> bool {
        if self.output.as_mut().is_some_and(Output::has_played) {
            let now = Instant::now();
            (self.played, self.due, self.patience) = (Some(now), now, LEAST_PATIENCE);
        }
        self.played.is_some_and(|played| played.elapsed() < GONE_AFTER)
    }

    fn queued(&self, stream: VoiceId) -> Option<f32> {
        self.output.as_ref()?.streams.queued(stream)
    }

    fn obey(&mut self, orders: Drain<MixCommand>) {
        if let Some(output) = &mut self.output {
            output.obey(orders, &self.takes);
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let (output, due) = (Some(Output::open()), Instant::now() + LEAST_PATIENCE);
    play_through(
        app,
        SoundDevice { takes: default(), output, trial: None, played: None, due, patience: LEAST_PATIENCE },
    );
    app.add_systems(PostUpdate, reopen.after(Mixing));
}

/// A mixer that is not heeded has let go of its voices, and begins its loops again on the new device.
fn reopen(
    mut speaker: NonSendMut<SoundDevice>,
    mixer: Res<Mixer>,
    presence: Res<Presence>,
    platform: Option<NonSend<Platform>>,
) {
    let speaker = &mut *speaker;
    if let Some(trial) = speaker.trial.take_if(|trial| trial.is_finished()) {
        speaker.output = trial.join().unwrap_or(false).then(Output::open);
        speaker.due = Instant::now() + speaker.patience;
        speaker.patience = MOST_PATIENCE.min(2 * speaker.patience);
    }
    if mixer.heeded || presence.is_away() || speaker.trial.is_some() || Instant::now() < speaker.due {
        return;
    }
    if let Some(platform) = platform {
        platform.claim_sound();
    }
    speaker.output = None;
    speaker.trial = Some(thread::spawn(Output::can_open));
}
