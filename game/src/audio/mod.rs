//! Sound. docs/sound.md is its manual.
//!
//! ```text
//! outcomes -> Cue ---.
//!                     Mixer -> MixCommand -> a Speaker: the device, a browser or an offline mix
//! the fight -> Beds -'
//! ```
//!
//! The mixer makes every decision, so an offline mix holds what a device would have played.

mod beds;
mod cues;
#[cfg(not(target_arch = "wasm32"))]
mod device;
mod envelope;
mod library;
mod mixer;
mod music;
mod offline_mix;
#[cfg(not(target_arch = "wasm32"))]
mod output;
mod speaker;
mod streams;
mod takes;

pub use beds::Beds;
pub use cues::{Cue, cues_of};
pub(crate) use cues::{plugin as cues_plugin, seconds_per_beat};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use device::plugin as device_plugin;
pub use library::has_cue;
pub use offline_mix::{OfflineMix, plugin as offline_plugin};
pub use speaker::{MixCommand, Playback, STREAM_RATE, Speaker, VoiceId, play_through};

pub use crate::assets::vorbis::Samples;
