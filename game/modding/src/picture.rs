//! Reads and writes pictures.

use std::io::Cursor;

use bevy_math::UVec2;
use image::{
    ImageFormat, RgbaImage,
    imageops::{FilterType, resize},
};
use zune_jpeg::{
    JpegDecoder,
    zune_core::{colorspace::ColorSpace, options::DecoderOptions},
};

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => image::load_from_memory(bytes).map(Into::into).map_err(|error| error.to_string()),
        Ok(ImageFormat::Jpeg) => {
            let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
            let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
            let texels = decoder.decode().map_err(|error| error.to_string())?;
            let (width, height) = decoder.dimensions().unwrap_or_default();
            RgbaImage::from_raw(width as u32, height as u32, texels).ok_or("its colours cannot be read".into())
        }
        _ => Err("it is neither PNG nor JPEG".into()),
    }
}

pub(crate) fn encode(picture: &RgbaImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).expect("memory takes any picture");
    file.into_inner()
}

pub(crate) fn size(picture: &RgbaImage) -> UVec2 {
    picture.dimensions().into()
}

/// A size times a factor, and never nothing.
pub(crate) fn scaled(size: UVec2, factor: f32) -> UVec2 {
    (size.as_vec2() * factor).round().as_uvec2().max(UVec2::ONE)
}

/// One that grows keeps its hard edges.
pub(crate) fn resized(picture: &RgbaImage, to: UVec2) -> RgbaImage {
    resize(picture, to.x, to.y, if to.x > picture.width() { FilterType::Nearest } else { FilterType::Triangle })
}
