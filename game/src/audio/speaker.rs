//! Carries the mixer's orders out on the sound device, and opens it again whenever it has stopped.
//!
//! kira itself tries only once, and only after an error. A call on iOS stops the device with none.

use std::{
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};

use super::{Sound, mixer::Mixer, output::Output};
use crate::platform::{Platform, Presence};

/// A device that has played nothing for so long has gone.
const GONE_AFTER: Duration = Duration::from_secs(1);
/// How long a device has to begin playing. It doubles with each attempt that fails.
const LEAST_PATIENCE: Duration = Duration::from_secs(2);
const MOST_PATIENCE: Duration = Duration::from_secs(8);

struct Speaker {
    output: Option<Output>,
    /// Tries the device on a thread of its own, so that no frame waits for one that will not open.
    trial: Option<JoinHandle<bool>>,
    played: Option<Instant>,
    /// When the device is to be opened again, unless it plays first.
    due: Instant,
    patience: Duration,
}

pub(crate) fn plugin(app: &mut App) {
    super::add_mixer(app);
    let output = Some(Output::open());
    let due = Instant::now() + LEAST_PATIENCE;
    app.insert_non_send(Speaker { output, trial: None, played: None, due, patience: LEAST_PATIENCE })
        .add_systems(PostUpdate, (take_pulse.before(Sound::Mix), obey.in_set(Sound::Play)));
    // A browser's device only waits for a touch, and the page starts it again.
    if !cfg!(target_arch = "wasm32") {
        app.add_systems(PostUpdate, reopen.after(Sound::Play));
    }
}

fn take_pulse(mut speaker: NonSendMut<Speaker>, mut mixer: ResMut<Mixer>) {
    if speaker.output.as_mut().is_some_and(Output::has_played) {
        let now = Instant::now();
        (speaker.played, speaker.due, speaker.patience) = (Some(now), now, LEAST_PATIENCE);
    }
    mixer.heeded = speaker.played.is_some_and(|played| played.elapsed() < GONE_AFTER);
}

fn obey(mut speaker: NonSendMut<Speaker>, mut mixer: ResMut<Mixer>) {
    match &mut speaker.output {
        Some(output) if !mixer.orders.is_empty() => output.obey(mixer.orders.drain(..)),
        _ => mixer.orders.clear(),
    }
}

/// A mixer that is not heeded has let go of its voices, and begins its loops again on the new device.
fn reopen(
    mut speaker: NonSendMut<Speaker>,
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
