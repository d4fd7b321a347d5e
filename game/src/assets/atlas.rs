//! The pictures that models and sprites are painted from. Each is kept as its file, and unpacked only for the GPU.

use std::{borrow::Cow, io::Cursor};

use bevy::{
    ecs::system::SystemParam,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{TextureFormat, TextureUsages},
};
use image::{ColorType, DynamicImage, ImageDecoder, ImageReader, ImageResult};
pub(crate) use red_ink_modding::limits::LARGEST_TEXTURE;
use red_ink_sim::data::Data;

use super::{
    AssetStore, built_in, upload,
    upload::{Upload, Uploads},
};

/// Beyond this the cells of an atlas would run into one another.
pub(crate) const MIP_LEVELS: u32 = 5;

const IS_A_PICTURE: &str = "a texture is a picture";

type Texel = [u8; 4];

#[derive(SystemParam)]
pub(crate) struct Atlases<'w> {
    store: Res<'w, AssetStore>,
    pub uploads: ResMut<'w, Uploads>,
    pub images: ResMut<'w, Assets<Image>>,
}

impl Atlases<'_> {
    /// The atlas of the model of that name.
    pub fn of_model(&mut self, data: &Data, name: &str) -> Handle<Image> {
        let file = self.store.file(data, &built_in::texture_path(name)).expect("each model has its atlas");
        self.add(file, |_| {})
    }

    /// Premultiplied, so that its mipmaps have no fringes. `None` until it has arrived.
    pub fn of_sprites(&mut self, data: &Data, name: &str) -> Option<Handle<Image>> {
        self.store.file(data, &built_in::texture_path(name)).map(|file| self.add(file, premultiply))
    }

    /// The file is PNG, or in a browser the same pixels as WebP.
    fn add(&mut self, file: Cow<'static, [u8]>, prepare: fn(&mut [Texel])) -> Handle<Image> {
        let (width, height) = decoder(&file).expect(IS_A_PICTURE).dimensions();
        // It is not marked as sRGB, because the inks are mixed as they look.
        let mut blank = upload::blank(width, height, TextureFormat::Rgba8Unorm);
        blank.texture_descriptor.mip_level_count = MIP_LEVELS;
        if cfg!(target_arch = "wasm32") {
            // A browser's own copy needs it.
            blank.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
        }
        blank.sampler = ImageSampler::linear();
        self.uploads.add(&mut self.images, blank, move |upload, scratch| {
            unpack(&file, scratch).expect(IS_A_PICTURE);
            let texels = scratch.as_chunks_mut().0;
            prepare(texels);
            send_with_mipmaps(upload, texels, width as usize);
        })
    }
}

fn decoder(file: &[u8]) -> ImageResult<impl ImageDecoder> {
    ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()
}

fn unpack(file: &[u8], bytes: &mut Vec<u8>) -> ImageResult<()> {
    let decoder = decoder(file)?;
    if decoder.color_type() == ColorType::Rgba8 {
        bytes.reserve_exact(decoder.total_bytes() as usize);
        bytes.resize(decoder.total_bytes() as usize, 0);
        decoder.read_image(bytes)
    } else {
        DynamicImage::from_decoder(decoder).map(|picture| *bytes = picture.into_rgba8().into_raw())
    }
}

fn premultiply(texels: &mut [Texel]) {
    for texel in texels {
        let [red, green, blue, alpha] = *texel;
        let dimmed = |channel: u8| (u16::from(channel) * u16::from(alpha) / 255) as u8;
        *texel = [dimmed(red), dimmed(green), dimmed(blue), alpha];
    }
}

fn send_with_mipmaps(upload: &Upload, mut texels: &mut [Texel], width: usize) {
    upload.send_picture(0, texels.as_flattened());
    for level in 1..MIP_LEVELS {
        texels = halve(texels, width >> (level - 1));
        upload.send_picture(level, texels.as_flattened());
    }
}

/// Writes the smaller picture over the start of the larger.
fn halve(texels: &mut [Texel], width: usize) -> &mut [Texel] {
    let (columns, rows) = (width / 2, texels.len() / (2 * width));
    for row in 0..rows {
        for column in 0..columns {
            let corner = 2 * (row * width + column);
            texels[row * columns + column] =
                mean([texels[corner], texels[corner + 1], texels[corner + width], texels[corner + width + 1]]);
        }
    }
    &mut texels[..rows * columns]
}

/// Two channels are summed at once, each in half of a word.
fn mean([a, b, c, d]: [Texel; 4]) -> Texel {
    const EVERY_OTHER: u32 = 0x00ff_00ff;
    let of_pair = |shift: u32| {
        let pair = |texel: Texel| (u32::from_le_bytes(texel) >> shift) & EVERY_OTHER;
        (((pair(a) + pair(b) + pair(c) + pair(d) + 0x0002_0002) / 4) & EVERY_OTHER) << shift
    };
    (of_pair(0) | of_pair(8)).to_le_bytes()
}
