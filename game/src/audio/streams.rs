//! The streams, as kira plays them.
//!
//! Its own streaming sound decodes on a thread, which an offline mix would outrun.

use std::convert::Infallible;

use bevy::platform::collections::HashMap;
use kira::{
    AudioManager, Decibels, Frame,
    backend::Backend,
    info::Info,
    interpolate_frame,
    sound::{Sound, SoundData},
    track::{TrackBuilder, TrackHandle},
};
use rtrb::{Consumer, Producer, RingBuffer};

use super::{
    MixCommand, STREAM_RATE, VoiceId,
    music::{CHUNK, LEAD},
    takes::{decibels, frames, over},
};

/// The frames that can be queued.
const CAPACITY: usize = ((LEAD + 2.0 * CHUNK) * STREAM_RATE as f32) as usize;

/// The end that the device's thread reads.
struct Stream {
    queue: Consumer<Frame>,
    /// The frames round the one that is playing, and how far it is from the second to the third.
    window: [Frame; 4],
    fraction: f64,
}

impl Sound for Stream {
    fn process(&mut self, out: &mut [Frame], seconds_a_frame: f64, _: &Info) {
        for frame in out {
            let [before, from, to, after] = self.window;
            *frame = interpolate_frame(before, from, to, after, self.fraction as f32);
            self.fraction += seconds_a_frame * f64::from(STREAM_RATE);
            while self.fraction >= 1.0 {
                let [_, before, from, to] = self.window;
                self.window = [before, from, to, self.queue.pop().unwrap_or(Frame::ZERO)];
                self.fraction -= 1.0;
            }
        }
    }

    fn finished(&self) -> bool {
        self.queue.is_abandoned() && self.queue.is_empty()
    }
}

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

/// Each has a track, for its level.
#[derive(Default)]
pub(super) struct Streams(HashMap<VoiceId, (Producer<Frame>, TrackHandle)>);

impl Streams {
    pub fn begin(&mut self, voice: VoiceId, kira: &mut AudioManager<impl Backend>) {
        let (feed, queue) = RingBuffer::new(CAPACITY);
        let track = TrackBuilder::new().volume(Decibels::SILENCE).persist_until_sounds_finish(true);
        if let Ok(mut track) = kira.add_sub_track(track)
            && track.play(Stream { queue, window: [Frame::ZERO; 4], fraction: 0.0 }).is_ok()
        {
            self.0.insert(voice, (feed, track));
        }
    }

    pub fn queued(&self, voice: VoiceId) -> Option<f32> {
        self.0.get(&voice).map(|(feed, _)| (CAPACITY - feed.slots()) as f32 / STREAM_RATE as f32)
    }

    /// If the order is for a stream that has begun.
    pub fn obey(&mut self, order: &MixCommand) {
        match *order {
            MixCommand::Feed(voice, ref samples) => {
                if let Some(room) =
                    self.0.get_mut(&voice).and_then(|it| it.0.write_chunk_uninit(samples.left.len()).ok())
                {
                    room.fill_from_iter(frames(samples));
                }
            }
            MixCommand::Level(voice, level, time) => {
                if let Some((_, track)) = self.0.get_mut(&voice) {
                    track.set_volume(decibels(level), over(time));
                }
            }
            MixCommand::Stop(voice, time) => {
                if let Some((_, mut track)) = self.0.remove(&voice) {
                    track.set_volume(Decibels::SILENCE, over(time));
                }
            }
            MixCommand::Start(..) | MixCommand::Stream(_) | MixCommand::Forget(_) => {}
        }
    }
}
