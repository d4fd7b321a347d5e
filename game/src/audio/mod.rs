//! Sound. docs/sound.md is its manual.
//!
//! ```text
//! outcomes -> Cue --.
//!                    Mixer -> MixCommand -> the speaker, or an offline mix
//! the fight -> Bed -'
//! ```
//!
//! The mixer makes every decision, so an offline mix holds what a speaker would have played.

mod beds;
mod cues;
mod decoding;
mod library;
mod mixer;
mod offline_mix;
mod output;
mod speaker;

pub use beds::Beds;
use bevy::prelude::*;
pub use cues::{Cue, cues_of};
pub(crate) use cues::{plugin as cues_plugin, seconds_per_beat};
pub use library::has_cue;
pub use offline_mix::{OfflineMix, plugin as offline_plugin};
pub(crate) use speaker::plugin as speaker_plugin;

use crate::base::add_load_step;

/// The order of a frame's sound, in `PostUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sound {
    Mix,
    Play,
}

/// All that the speaker and the offline mix share.
fn add_mixer(app: &mut App) {
    add_load_step(app, "loading-sound", library::load);
    app.init_resource::<library::Library>()
        .init_resource::<Beds>()
        .init_resource::<mixer::Mixer>()
        .configure_sets(PostUpdate, (Sound::Mix, Sound::Play).chain())
        .add_systems(PostUpdate, (beds::choose, mixer::mix, library::warm).chain().in_set(Sound::Mix));
}
