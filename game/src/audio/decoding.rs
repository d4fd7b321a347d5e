//! Decodes an Ogg Vorbis file a few packets at a time, so that a long one need not hold up a frame.

use std::{borrow::Cow, io::Cursor};

use kira::{Frame, sound::static_sound::StaticSoundData};
use symphonia::{
    core::{
        audio::{Audio, GenericAudioBufferRef},
        codecs::audio::AudioDecoder,
        errors::{Result, decode_error},
        formats::FormatReader,
        io::MediaSourceStream,
    },
    default::{codecs::VorbisDecoder, formats::OggReader},
};

pub(super) struct Decoding {
    reader: OggReader<'static>,
    decoder: VorbisDecoder,
    sample_rate: u32,
    frames: Vec<Frame>,
}

impl Decoding {
    pub fn new(ogg: Cow<'static, [u8]>) -> Result<Self> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(ogg)), Default::default());
        let reader = OggReader::try_new(stream, Default::default())?;
        let track = reader.tracks().first();
        let codec = track.and_then(|track| track.codec_params.as_ref()?.audio());
        let Some((codec, sample_rate)) = codec.and_then(|codec| Some((codec, codec.sample_rate?))) else {
            return decode_error("it has no sound");
        };
        let decoder = VorbisDecoder::try_new(codec, &Default::default())?;
        let frames = Vec::with_capacity(track.and_then(|track| track.num_frames).unwrap_or(0) as usize);
        Ok(Self { reader, decoder, sample_rate, frames })
    }

    /// Decodes so many packets at most, and gives the sound once it is whole.
    pub fn advance(&mut self, packets: usize) -> Result<Option<StaticSoundData>> {
        for _ in 0..packets {
            let Some(packet) = self.reader.next_packet()? else {
                let (sample_rate, frames) = (self.sample_rate, std::mem::take(&mut self.frames).into());
                return Ok(Some(StaticSoundData { sample_rate, frames, settings: Default::default(), slice: None }));
            };
            let GenericAudioBufferRef::F32(samples) = self.decoder.decode(&packet)? else {
                return decode_error("Vorbis decodes to floats");
            };
            let left = samples.plane(0).unwrap_or_default();
            let pairs = left.iter().zip(samples.plane(1).unwrap_or(left));
            self.frames.extend(pairs.map(|(&left, &right)| Frame::new(left, right)));
        }
        Ok(None)
    }
}
