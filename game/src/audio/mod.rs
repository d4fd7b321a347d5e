//! Sound. docs/sound.md is its manual.
//!
//! ```text
//! outcomes -> Cue --.
//!                    Mixer -> Order -> the speaker, or a tape
//! the fight -> Bed -'
//! ```
//!
//! The mixer makes every decision, so a tape holds what a speaker would have played.

mod beds;
mod cues;
mod library;
mod mixer;
mod speaker;
mod tape;

pub use beds::Beds;
use bevy::prelude::*;
pub(crate) use cues::plugin as cues_plugin;
pub use cues::{Cue, cues_of};
pub use library::has_cue;
pub(crate) use speaker::plugin as speaker_plugin;
pub use tape::{Tape, plugin as tape_plugin};

use crate::screens::add_chore;

/// The order of a frame's sound, in `PostUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sound {
    Mix,
    Play,
}

/// All that the speaker and the tape share.
fn add_mixer(app: &mut App) {
    add_chore(app, "loading-sound", library::load);
    app.init_resource::<library::Library>()
        .init_resource::<Beds>()
        .init_resource::<mixer::Mixer>()
        .configure_sets(PostUpdate, (Sound::Mix, Sound::Play).chain())
        .add_systems(PostUpdate, (beds::choose, mixer::mix, library::warm).chain().in_set(Sound::Mix));
}
