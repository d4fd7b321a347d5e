//! Carries the mixer's orders out on a kira of its own, which renders as frames go by and not as a device asks.

use std::{convert::Infallible, path::Path, vec::Drain};

use bevy::{platform::collections::HashMap, prelude::*};
use kira::{
    AudioManager,
    backend::{Backend, Renderer},
    sound::static_sound::StaticSoundHandle,
};

use super::{
    MixCommand, Samples, Speaker, VoiceId, play_through,
    speaker::Mixing,
    streams::Streams,
    takes::{Takes, decibels, over},
};

/// All that has been mixed so far.
#[derive(Resource, Default)]
pub struct OfflineMix {
    /// Left and right in turn.
    pub samples: Vec<f32>,
    /// The most that have played at once, loops included and the music aside.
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

struct Studio {
    kira: AudioManager<Deck>,
    takes: Takes,
    playing: HashMap<VoiceId, StaticSoundHandle>,
    streams: Streams,
}

impl Speaker for Studio {
    fn load(&mut self, take: Samples) {
        self.takes.load(&take);
    }

    fn is_playing(&mut self) -> bool {
        true
    }

    fn queued(&self, stream: VoiceId) -> Option<f32> {
        self.streams.queued(stream)
    }

    fn obey(&mut self, orders: Drain<MixCommand>) {
        let Self { kira, takes, playing, streams } = self;
        for order in orders {
            streams.obey(&order);
            match order {
                MixCommand::Start(voice, how) => playing.extend(kira.play(takes.sound(how)).map(|it| (voice, it))),
                MixCommand::Stream(voice) => streams.begin(voice, kira),
                MixCommand::Feed(..) => {}
                MixCommand::Level(voice, level, time) => {
                    playing.get_mut(&voice).into_iter().for_each(|it| it.set_volume(decibels(level), over(time)));
                }
                MixCommand::Stop(voice, time) => {
                    playing.remove(&voice).into_iter().for_each(|mut it| it.stop(over(time)))
                }
                MixCommand::Forget(voice) => drop(playing.remove(&voice)),
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    let Ok(kira) = AudioManager::<Deck>::new(default());
    play_through(app, Studio { kira, takes: default(), playing: default(), streams: default() });
    app.init_resource::<OfflineMix>().add_systems(PostUpdate, roll.before(Mixing));
}

/// Renders the time since the last frame.
fn roll(time: Res<Time<Real>>, mut studio: NonSendMut<Studio>, mut offline_mix: ResMut<OfflineMix>) {
    let (start, frames) = (offline_mix.samples.len(), (time.delta_secs() * OfflineMix::RATE as f32).round() as usize);
    offline_mix.samples.resize(start + 2 * frames, 0.0);
    offline_mix.most_voices = offline_mix.most_voices.max(studio.playing.len());
    if let Some(renderer) = &mut studio.kira.backend_mut().0 {
        renderer.on_start_processing();
        renderer.process(&mut offline_mix.samples[start..], 2);
    }
}
