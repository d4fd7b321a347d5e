//! Carries the mixer's orders out on the sound device, through bevy_kira_audio.

use std::time::Duration;

use bevy::{
    platform::{collections::HashMap, time::Instant},
    prelude::*,
};
use bevy_kira_audio::prelude::{Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween};
use kira::{Frame, sound::static_sound::StaticSoundData};

use super::{
    Sound,
    mixer::{MixCommand, Mixer, VoiceId},
};

/// A device that has played nothing for so long has gone.
const GONE_AFTER: Duration = Duration::from_secs(1);

/// A silent loop. Nothing says whether there is a device, but this moves on only while there is one.
#[derive(Resource)]
struct Pulse {
    instance: Handle<AudioInstance>,
    position: f64,
    moved: Option<Instant>,
}

pub(crate) fn plugin(app: &mut App) {
    super::add_mixer(app);
    app.add_plugins(AudioPlugin)
        .add_systems(Startup, start_pulse)
        .add_systems(PostUpdate, (take_pulse.before(Sound::Mix), obey.in_set(Sound::Play)))
        .configure_sets(PostUpdate, Sound::Play.before(bevy_kira_audio::AudioSystemSet::PlayTypedChannels));
}

fn start_pulse(audio: Res<Audio>, mut sources: ResMut<Assets<AudioSource>>, mut commands: Commands) {
    let sound =
        StaticSoundData { sample_rate: 8000, frames: vec![Frame::ZERO; 8000].into(), settings: default(), slice: None };
    let instance = audio.play(sources.add(AudioSource { sound })).looped().handle();
    commands.insert_resource(Pulse { instance, position: 0.0, moved: None });
}

fn take_pulse(mut pulse: ResMut<Pulse>, instances: Res<Assets<AudioInstance>>, mut mixer: ResMut<Mixer>) {
    let position = instances.get(&pulse.instance).and_then(|instance| instance.state().position());
    if let Some(position) = position.filter(|&position| position != pulse.position) {
        (pulse.position, pulse.moved) = (position, Some(Instant::now()));
    }
    mixer.heeded = pulse.moved.is_some_and(|moved| moved.elapsed() < GONE_AFTER);
}

fn obey(
    audio: Res<Audio>,
    mut mixer: ResMut<Mixer>,
    (mut sources, mut instances): (ResMut<Assets<AudioSource>>, ResMut<Assets<AudioInstance>>),
    mut playing: Local<HashMap<VoiceId, Handle<AudioInstance>>>,
) {
    for order in mixer.orders.drain(..) {
        match order {
            MixCommand::Start(voice, sound) => {
                playing.insert(voice, audio.play(sources.add(AudioSource { sound: *sound })).handle());
            }
            MixCommand::Level(voice, level, over) => {
                if let Some(mut instance) = playing.get(&voice).and_then(|handle| instances.get_mut(handle)) {
                    instance.set_decibels(level, AudioTween::linear(over));
                }
            }
            // bevy_kira_audio keeps every instance for good, unless it is taken out like this.
            MixCommand::Stop(voice, _) | MixCommand::Forget(voice) => {
                let instance = playing.remove(&voice).and_then(|handle| instances.remove(&handle));
                if let (Some(mut instance), MixCommand::Stop(_, over)) = (instance, order) {
                    instance.stop(AudioTween::linear(over));
                }
            }
        }
    }
}
