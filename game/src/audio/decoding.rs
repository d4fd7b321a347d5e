//! Decodes an Ogg Vorbis file a packet at a time, so that a long one need not hold up a frame.

use std::{io::Cursor, sync::Arc};

use symphonia::{
    core::{
        audio::{Audio, GenericAudioBufferRef},
        codecs::audio::AudioDecoder,
        formats::FormatReader,
        io::MediaSourceStream,
    },
    default::{codecs::VorbisDecoder, formats::OggReader},
};

use super::Samples;

const IS_VORBIS: &str = "the game's own sounds are Ogg Vorbis";

pub(super) struct Decoding {
    ogg: Arc<[u8]>,
    reader: OggReader<'static>,
    decoder: VorbisDecoder,
    /// All that has been decoded and not taken away.
    pub samples: Samples,
}

fn read(ogg: &Arc<[u8]>) -> OggReader<'static> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(ogg.clone())), Default::default());
    OggReader::try_new(stream, Default::default()).expect(IS_VORBIS)
}

/// Decoders that are free. Making one takes twice as long as decoding a short sound, and most sounds share their codebooks.
#[derive(Default)]
pub(super) struct Decoders(Vec<VorbisDecoder>);

impl Decoders {
    pub fn open(&mut self, ogg: Arc<[u8]>) -> Decoding {
        let reader = read(&ogg);
        let codec = reader.tracks().first().and_then(|track| track.codec_params.as_ref()?.audio()).expect(IS_VORBIS);
        let decoder = match self.0.iter().position(|free| free.codec_params().extra_data == codec.extra_data) {
            Some(index) => self.0.swap_remove(index),
            None => VorbisDecoder::try_new(codec, &Default::default()).expect(IS_VORBIS),
        };
        let samples = Samples { rate: codec.sample_rate.expect(IS_VORBIS), ..Samples::default() };
        Decoding { ogg, reader, decoder, samples }
    }

    pub fn close(&mut self, Decoding { mut decoder, samples, .. }: Decoding) -> Samples {
        decoder.reset();
        self.0.push(decoder);
        samples
    }
}

impl Decoding {
    /// Decodes one more packet, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some(packet) = self.reader.next_packet().expect(IS_VORBIS) else { return false };
        let Ok(GenericAudioBufferRef::F32(decoded)) = self.decoder.decode(&packet) else { panic!("{IS_VORBIS}") };
        self.samples.left.extend_from_slice(decoded.plane(0).unwrap_or_default());
        self.samples.right.extend_from_slice(decoded.plane(1).unwrap_or_default());
        true
    }

    pub fn rewind(&mut self) {
        self.reader = read(&self.ogg);
        self.decoder.reset();
    }
}
