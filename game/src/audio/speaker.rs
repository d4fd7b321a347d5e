//! What carries the mixer's orders out: a sound device, a browser, or an offline mix.

use std::{time::Duration, vec::Drain};

use bevy::prelude::*;

use super::{Beds, Samples, beds, library, library::Library, mixer, mixer::Mixer};
use crate::{assets::GameData, base::add_load_step};

pub type VoiceId = u32;

/// Of every stream, in samples a second.
pub const STREAM_RATE: u32 = 48_000;

/// How a take is to be played.
pub struct Playback {
    /// How many were loaded before it.
    pub take: usize,
    /// Its amplitude, before it is panned.
    pub level: f32,
    /// From -1 on the left to 1 on the right, at equal power. At 0 each ear has the whole level.
    pub pan: f32,
    pub rate: f32,
    /// A loop fades in over this time, and then plays until it is stopped.
    pub looped: Option<Duration>,
}

pub enum MixCommand {
    Start(VoiceId, Playback),
    /// Begins a voice that plays what it is fed, with no gaps. Its level is 0.
    Stream(VoiceId),
    Feed(VoiceId, Samples),
    Level(VoiceId, f32, Duration),
    Stop(VoiceId, Duration),
    /// It has played out.
    Forget(VoiceId),
}

pub trait Speaker: 'static {
    /// Keeps a take for good, whether or not anything is playing.
    fn load(&mut self, take: Samples);

    /// Asked once a frame. While it is not, it is given nothing to play.
    fn is_playing(&mut self) -> bool;

    /// Seconds that a stream has been fed and has not played yet. `None` if it could not begin the stream.
    fn queued(&self, stream: VoiceId) -> Option<f32>;

    /// An order for a voice that it does not have does nothing.
    fn obey(&mut self, orders: Drain<MixCommand>);
}

/// A frame's sound, in `PostUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Mixing;

/// Gives the game its sound.
pub fn play_through<S: Speaker>(app: &mut App, speaker: S) {
    add_load_step(app, "loading-sound", library::load);
    let systems = (
        listen::<S>,
        library::follow.run_if(resource_changed::<GameData>),
        beds::choose,
        mixer::mix,
        library::warm,
        obey::<S>,
    );
    app.insert_non_send(speaker)
        .init_resource::<Library>()
        .init_resource::<Beds>()
        .init_resource::<Mixer>()
        .add_systems(PostUpdate, systems.chain().in_set(Mixing));
}

fn listen<S: Speaker>(mut speaker: NonSendMut<S>, mut mixer: ResMut<Mixer>) {
    mixer.heeded = speaker.is_playing();
    if let Some(music) = &mut mixer.music {
        music.queued = speaker.queued(music.voice);
    }
}

fn obey<S: Speaker>(mut speaker: NonSendMut<S>, mut library: ResMut<Library>, mut mixer: ResMut<Mixer>) {
    library.unloaded.drain(..).for_each(|take| speaker.load(take));
    if !mixer.orders.is_empty() {
        speaker.obey(mixer.orders.drain(..));
    }
}
