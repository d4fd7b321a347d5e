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

impl Decoding {
    pub fn new(ogg: Arc<[u8]>) -> Self {
        let reader = read(&ogg);
        let codec = reader.tracks().first().and_then(|track| track.codec_params.as_ref()?.audio()).expect(IS_VORBIS);
        let decoder = VorbisDecoder::try_new(codec, &Default::default()).expect(IS_VORBIS);
        let samples = Samples { rate: codec.sample_rate.expect(IS_VORBIS), ..Samples::default() };
        Self { ogg, reader, decoder, samples }
    }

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
