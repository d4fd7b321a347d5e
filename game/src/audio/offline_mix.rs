//! Carries the mixer's orders out on a kira of its own, which renders as frames go by and not as a device asks.

use std::{convert::Infallible, path::Path};

use bevy::{platform::collections::HashMap, prelude::*};
use kira::{
    AudioManager, Tween,
    backend::{Backend, Renderer},
    sound::static_sound::StaticSoundHandle,
};

use super::{
    Sound,
    mixer::{MixCommand, Mixer, VoiceId},
};

/// All that has been mixed so far.
#[derive(Resource, Default)]
pub struct OfflineMix {
    /// Left and right in turn.
    pub samples: Vec<f32>,
    /// The most that have played at once, loops included.
    pub most_voices: usize,
}

impl OfflineMix {
    pub const RATE: u32 = 48_000;

    pub(crate) fn write(&self, path: &Path) -> hound::Result<()> {
        let format = hound::WavSpec {
            channels: 2,
            sample_rate: Self::RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = hound::WavWriter::create(path, format)?;
        self.samples.iter().try_for_each(|sample| file.write_sample((sample * f32::from(i16::MAX)).round() as i16))?;
        file.finalize()
    }
}

struct Deck(Option<Renderer>);

impl Backend for Deck {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), OfflineMix::RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

pub fn plugin(app: &mut App) {
    super::add_mixer(app);
    let Ok(kira) = AudioManager::<Deck>::new(default());
    app.world_mut().resource_mut::<Mixer>().heeded = true;
    app.init_resource::<OfflineMix>()
        .insert_non_send(kira)
        .add_systems(PostUpdate, (roll.before(Sound::Mix), obey.in_set(Sound::Play)));
}

/// Renders the time since the last frame.
fn roll(time: Res<Time<Real>>, mut kira: NonSendMut<AudioManager<Deck>>, mut offline_mix: ResMut<OfflineMix>) {
    let (start, frames) = (offline_mix.samples.len(), (time.delta_secs() * OfflineMix::RATE as f32).round() as usize);
    offline_mix.samples.resize(start + 2 * frames, 0.0);
    if let Some(renderer) = &mut kira.backend_mut().0 {
        renderer.on_start_processing();
        renderer.process(&mut offline_mix.samples[start..], 2);
    }
}

fn obey(
    mut kira: NonSendMut<AudioManager<Deck>>,
    (mut mixer, mut offline_mix): (ResMut<Mixer>, ResMut<OfflineMix>),
    mut playing: Local<HashMap<VoiceId, StaticSoundHandle>>,
) {
    for order in mixer.orders.drain(..) {
        match order {
            MixCommand::Start(voice, sound) => playing.extend(kira.play(*sound).map(|handle| (voice, handle))),
            MixCommand::Level(voice, level, duration) => {
                playing
                    .get_mut(&voice)
                    .into_iter()
                    .for_each(|it| it.set_volume(level, Tween { duration, ..default() }));
            }
            MixCommand::Stop(voice, duration) => {
                playing.remove(&voice).into_iter().for_each(|mut it| it.stop(Tween { duration, ..default() }));
            }
            MixCommand::Forget(voice) => drop(playing.remove(&voice)),
        }
    }
    offline_mix.most_voices = offline_mix.most_voices.max(playing.len());
}
