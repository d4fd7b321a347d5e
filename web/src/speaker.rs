//! Plays the game's sound through Web Audio, which mixes on a thread of its own. So a slow frame cannot break it up.

use std::vec::Drain;

use red_ink::audio::{MixCommand, Playback, Samples, Speaker, VoiceId};

use crate::host;

pub struct WebAudio;

impl Speaker for WebAudio {
    fn load(&mut self, take: Samples) {
        host::load_take(take.rate, &take.left, &take.right);
    }

    fn is_playing(&mut self) -> bool {
        host::is_sounding()
    }

    fn queued(&self, stream: VoiceId) -> Option<f32> {
        host::queued(stream)
    }

    fn obey(&mut self, orders: Drain<MixCommand>) {
        for order in orders {
            match order {
                MixCommand::Start(voice, Playback { take, level, pan, rate, looped }) => {
                    host::start_voice(voice, take, level, pan, rate, looped.map(|fade| fade.as_secs_f32()));
                }
                MixCommand::Stream(voice) => host::start_stream(voice),
                MixCommand::Feed(voice, chunk) => host::feed_stream(voice, chunk.rate, &chunk.left, &chunk.right),
                MixCommand::Level(voice, level, time) => host::set_level(voice, level, time.as_secs_f32()),
                MixCommand::Stop(voice, time) => host::stop_voice(voice, time.as_secs_f32()),
                // The page sees for itself when a voice has ended.
                MixCommand::Forget(_) => {}
            }
        }
    }
}
