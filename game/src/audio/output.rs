//! The system's default sound device, played through bevy_kira_audio.
//!
//! `AudioPlugin` opens the device once, as it is built. So it has an `App` of its own, which can be made anew.

use std::{thread, time::Duration};

use bevy::{
    asset::AssetPlugin,
    ecs::schedule::{Schedules, SingleThreadedExecutor},
    platform::collections::HashMap,
    prelude::*,
};
use bevy_kira_audio::prelude::{Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween};
use kira::{AudioManager, DefaultBackend, Frame, sound::static_sound::StaticSoundData};

use super::{
    MixCommand, VoiceId,
    streams::Streams,
    takes::{Takes, decibels},
};

/// kira lets go of a device up to half a second after it is dropped.
const LETTING_GO: Duration = Duration::from_millis(600);

pub(super) struct Output {
    app: App,
    playing: HashMap<VoiceId, Handle<AudioInstance>>,
    /// A silent loop. Nothing says whether there is a device, but this moves on only while there is one.
    pulse: Handle<AudioInstance>,
    position: f64,
    /// bevy_kira_audio plays only what is decoded whole, and keeps its kira to itself. So the first stream opens another.
    for_streams: Option<AudioManager>,
    pub streams: Streams,
}

impl Output {
    /// Whether a device opens. It waits for the system, which may take any time, and unlike `open` it logs nothing.
    pub fn can_open() -> bool {
        let opens = AudioManager::<DefaultBackend>::new(default()).is_ok();
        if opens {
            thread::sleep(LETTING_GO);
        }
        opens
    }

    /// With no device, it gives an output that never plays.
    pub fn open() -> Self {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin));
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let frames = vec![Frame::ZERO; 8000].into();
        let silence = StaticSoundData { sample_rate: 8000, frames, settings: default(), slice: None };
        let pulse = play(app.world_mut(), silence.loop_region(..));
        app.update();
        Self { app, playing: default(), pulse, position: 0.0, for_streams: None, streams: default() }
    }

    /// Whether the device has taken any sound since this was last asked.
    pub fn has_played(&mut self) -> bool {
        let pulse = self.app.world().resource::<Assets<AudioInstance>>().get(&self.pulse);
        let position = pulse.and_then(|pulse| pulse.state().position()).unwrap_or(self.position);
        std::mem::replace(&mut self.position, position) != position
    }

    pub fn obey(&mut self, orders: impl Iterator<Item = MixCommand>, takes: &Takes) {
        let world = self.app.world_mut();
        for order in orders {
            self.streams.obey(&order);
            match order {
                MixCommand::Start(voice, how) => {
                    self.playing.insert(voice, play(world, takes.sound(how)));
                }
                MixCommand::Stream(voice) => {
                    self.for_streams = self.for_streams.take().or_else(|| AudioManager::new(default()).ok());
                    self.for_streams.iter_mut().for_each(|kira| self.streams.begin(voice, kira));
                }
                MixCommand::Feed(..) => {}
                MixCommand::Level(voice, level, over) => {
                    let instances = world.resource_mut::<Assets<AudioInstance>>().into_inner();
                    if let Some(mut instance) = self.playing.get(&voice).and_then(|handle| instances.get_mut(handle)) {
                        instance.set_decibels(decibels(level), AudioTween::linear(over));
                    }
                }
                // bevy_kira_audio keeps every instance for good, unless it is taken out like this.
                MixCommand::Stop(voice, _) | MixCommand::Forget(voice) => {
                    let mut instances = world.resource_mut::<Assets<AudioInstance>>();
                    let instance = self.playing.remove(&voice).and_then(|handle| instances.remove(&handle));
                    if let (Some(mut instance), MixCommand::Stop(_, over)) = (instance, order) {
                        instance.stop(AudioTween::linear(over));
                    }
                }
            }
        }
        self.app.update();
    }
}

/// The sound begins at the app's next update.
fn play(world: &mut World, sound: StaticSoundData) -> Handle<AudioInstance> {
    let source = world.resource_mut::<Assets<AudioSource>>().add(AudioSource { sound });
    world.resource::<Audio>().play(source).handle()
}
