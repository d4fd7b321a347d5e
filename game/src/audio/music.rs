//! Decodes a piece's layers in step, a little ahead of the speaker, and blends them into one stream.

use super::{STREAM_RATE, Samples, VoiceId, envelope::Envelope, library::PIECES};
use crate::assets::{
    AssetStore,
    vorbis::{Decoders, Decoding},
};

/// Seconds that the speaker is kept ahead: the longest frame that leaves no gap, and how late a layer comes in.
pub(super) const LEAD: f32 = 1.2;
/// Seconds that are fed at once. It is a whole number of an envelope's steps.
pub(super) const CHUNK: f32 = 0.24;
/// A frame decodes at most so many times its own length, so that catching up is spread over several.
const HASTE: f32 = 4.0;
/// Seconds in which a layer comes in or goes.
const BLEND: f32 = 0.7;

struct Layer {
    decoding: Decoding,
    level: f32,
}

impl Layer {
    /// Adds its next samples to the last so many of a chunk, while its level moves towards another.
    fn add_to(&mut self, chunk: &mut Samples, count: usize, due: f32) {
        while self.decoding.samples.left.len() < count {
            if !self.decoding.advance() {
                self.decoding.rewind();
            }
        }
        let most = count as f32 / STREAM_RATE as f32 / BLEND;
        let (from, change) = (self.level, (due - self.level).clamp(-most, most));
        self.level += change;
        let Samples { left, right, .. } = &mut self.decoding.samples;
        for (own, all) in [(left, &mut chunk.left), (right, &mut chunk.right)] {
            let (first, step) = (all.len() - count, change / count as f32);
            for (index, (sum, sample)) in all[first..].iter_mut().zip(own.drain(..count)).enumerate() {
                *sum += sample * (from + step * index as f32);
            }
        }
    }
}

pub(super) struct Music {
    pub piece: &'static str,
    pub voice: VoiceId,
    /// The whole stream's amplitude, which is 0 only while there is no stream.
    pub level: f32,
    /// As the speaker last said.
    pub queued: Option<f32>,
    layers: Vec<Layer>,
    chunk: Samples,
    /// Of the last that was fed.
    envelope: Envelope,
}

impl Music {
    pub fn new(piece: &'static str) -> Self {
        let (voice, level, queued, layers, chunk, envelope) = Default::default();
        Self { piece, voice, level, queued, layers, chunk, envelope }
    }

    /// Opens one more layer if it has arrived, which is a frame's work. Says whether all were open already.
    pub fn open(&mut self, levels: [f32; 3], store: &AssetStore) -> bool {
        let Some(path) = PIECES[self.piece].get(self.layers.len()) else { return true };
        let file = store.request(path).is_none().then(|| store.read(path)).flatten();
        let level = levels[self.layers.len()];
        self.layers.extend(file.map(|ogg| Layer { decoding: Decoders::default().open(ogg.into()), level }));
        false
    }

    /// Does the work of a frame of so many seconds, and hands on each chunk that is then whole.
    pub fn advance(&mut self, seconds: f32, levels: [f32; 3], mut feed: impl FnMut(Samples)) {
        let Some(queued) = &mut self.queued else { return };
        let count = |seconds: f32| (seconds * STREAM_RATE as f32).round() as usize;
        let mut wanted =
            count(LEAD + CHUNK - *queued).saturating_sub(self.chunk.left.len()).min(count(HASTE * seconds));
        while wanted > 0 {
            let more = wanted.min(count(CHUNK) - self.chunk.left.len());
            for channel in [&mut self.chunk.left, &mut self.chunk.right] {
                channel.reserve_exact(count(CHUNK) - channel.len());
                channel.resize(channel.len() + more, 0.0);
            }
            self.layers.iter_mut().zip(levels).for_each(|(layer, due)| layer.add_to(&mut self.chunk, more, due));
            wanted -= more;
            if self.chunk.left.len() == count(CHUNK) {
                let chunk = Samples { rate: STREAM_RATE, ..std::mem::take(&mut self.chunk) };
                self.envelope.keep_last(LEAD + CHUNK);
                self.envelope.extend(&chunk);
                *queued += CHUNK;
                feed(chunk);
            }
        }
    }

    /// The highest sample between two times, in seconds from now.
    pub fn peak(&self, from: f32, to: f32) -> f32 {
        let now = self.envelope.seconds() - self.queued.unwrap_or(0.0);
        self.level * self.envelope.peak(now + from, now + to)
    }
}
