//! Decodes an Ogg Vorbis file a packet at a time, so that a long one need not hold up a frame.

use std::{io::Cursor, sync::Arc};

use symphonia::{
    core::{
        audio::{Audio, GenericAudioBufferRef},
        codecs::audio::AudioDecoder,
        errors::Error,
        formats::FormatReader,
        io::MediaSourceStream,
    },
    default::{codecs::VorbisDecoder, formats::OggReader},
};

const IS_VORBIS: &str = "the game's own sounds are Ogg Vorbis, and a mod's were checked";
/// Seconds of a mod's sound, which is held decoded.
const LONGEST: usize = 120;

#[derive(Default)]
pub struct Samples {
    pub rate: u32,
    pub left: Vec<f32>,
    /// Empty in a mono sound.
    pub right: Vec<f32>,
}

impl Samples {
    pub fn right_or_mono(&self) -> &[f32] {
        if self.right.is_empty() { &self.left } else { &self.right }
    }
}

/// Says why a mod's sound could not be played, if it could not.
pub(super) fn check(ogg: &[u8]) -> Result<(), String> {
    let not_vorbis = |cause: Error| format!("it is not Ogg Vorbis: {cause}");
    let mut decoding = Decoders::default().try_open(ogg.into()).map_err(not_vorbis)?;
    let most = LONGEST * decoding.samples.rate as usize;
    while decoding.samples.left.len() <= most && decoding.try_advance().map_err(not_vorbis)? {}
    match decoding.samples.left.len() {
        0 => Err("it has no sound in it".into()),
        length if length > most => Err(format!("it lasts over the limit of {LONGEST} seconds")),
        _ => Ok(()),
    }
}

pub(crate) struct Decoding {
    ogg: Arc<[u8]>,
    reader: OggReader<'static>,
    decoder: VorbisDecoder,
    /// All that has been decoded and not taken away.
    pub samples: Samples,
}

fn read(ogg: &Arc<[u8]>) -> Result<OggReader<'static>, Error> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(ogg.clone())), Default::default());
    OggReader::try_new(stream, Default::default())
}

/// Decoders that are free. Making one takes twice as long as decoding a short sound, and most sounds share their codebooks.
#[derive(Default)]
pub(crate) struct Decoders(Vec<VorbisDecoder>);

impl Decoders {
    pub fn open(&mut self, ogg: Arc<[u8]>) -> Decoding {
        self.try_open(ogg).expect(IS_VORBIS)
    }

    fn try_open(&mut self, ogg: Arc<[u8]>) -> Result<Decoding, Error> {
        let reader = read(&ogg)?;
        let codec = reader.tracks().first().and_then(|track| track.codec_params.as_ref()?.audio());
        let (codec, rate) = codec.and_then(|it| Some((it, it.sample_rate?))).ok_or(Error::Unsupported("no sound"))?;
        let decoder = match self.0.iter().position(|free| free.codec_params().extra_data == codec.extra_data) {
            Some(index) => self.0.swap_remove(index),
            None => VorbisDecoder::try_new(codec, &Default::default())?,
        };
        Ok(Decoding { ogg, reader, decoder, samples: Samples { rate, ..Samples::default() } })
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
        self.try_advance().expect(IS_VORBIS)
    }

    fn try_advance(&mut self) -> Result<bool, Error> {
        let Some(packet) = self.reader.next_packet()? else { return Ok(false) };
        let GenericAudioBufferRef::F32(decoded) = self.decoder.decode(&packet)? else { panic!("Vorbis is floats") };
        self.samples.left.extend_from_slice(decoded.plane(0).unwrap_or_default());
        self.samples.right.extend_from_slice(decoded.plane(1).unwrap_or_default());
        Ok(true)
    }

    pub fn rewind(&mut self) {
        self.reader = read(&self.ogg).expect(IS_VORBIS);
        self.decoder.reset();
    }
}
