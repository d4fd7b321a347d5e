//! Turns the mixer's orders into calls on kira, whatever it renders to.

use bevy::{platform::collections::HashMap, prelude::*};
use kira::{AudioManager, Tween, backend::Backend, sound::static_sound::StaticSoundHandle};

use super::mixer::{MixCommand, VoiceId};

/// The voices that one kira has begun. An order for any other voice does nothing.
#[derive(Default)]
pub(super) struct Playing(HashMap<VoiceId, StaticSoundHandle>);

impl Playing {
    pub fn obey<B: Backend>(&mut self, order: MixCommand, kira: &mut AudioManager<B>) {
        match order {
            MixCommand::Start(voice, sound) => self.0.extend(kira.play(*sound).map(|handle| (voice, handle))),
            MixCommand::Level(voice, level, duration) => {
                if let Some(handle) = self.0.get_mut(&voice) {
                    handle.set_volume(level, Tween { duration, ..default() });
                }
            }
            MixCommand::Stop(voice, duration) => {
                if let Some(mut handle) = self.0.remove(&voice) {
                    handle.stop(Tween { duration, ..default() });
                }
            }
            MixCommand::Forget(voice) => drop(self.0.remove(&voice)),
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
