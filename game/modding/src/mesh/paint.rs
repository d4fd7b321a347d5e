//! What a triangle is painted with.

use std::sync::{Arc, LazyLock};

use bevy_math::{IVec2, Vec2};
use gltf::texture::WrappingMode;
use image::{Rgba, RgbaImage};

use crate::picture;

/// The alpha of an atlas's texel that neither glows nor takes a dye.
const PLAIN: u8 = 191;

#[derive(Clone)]
pub(crate) enum Paint {
    /// The atlas that its model shares with others.
    Atlas {
        is_cutout: bool,
    },
    Own(Arc<Material>),
}

/// Its colour is in the corners.
#[derive(Clone)]
pub(crate) struct Material {
    pub picture: Arc<RgbaImage>,
    pub wraps: [WrappingMode; 2],
    /// Its texels have hard edges.
    pub is_crisp: bool,
    /// The alpha below which it has a hole.
    pub cutoff: Option<f32>,
    pub is_double_sided: bool,
    /// Its picture is one of the game's atlases, whose alpha says what glows.
    pub is_an_atlas: bool,
}

impl Paint {
    /// The corners' colours and nothing more.
    pub fn plain() -> Self {
        static PLAIN: LazyLock<Arc<Material>> = LazyLock::new(|| Material::plain().into());
        Self::Own(PLAIN.clone())
    }

    pub fn is_cutout(&self) -> bool {
        match self {
            Self::Atlas { is_cutout } => *is_cutout,
            Self::Own(material) => material.cutoff.is_some(),
        }
    }

    /// The same for all that have one material.
    pub fn key(&self) -> usize {
        match self {
            Self::Atlas { is_cutout } => usize::from(*is_cutout),
            Self::Own(material) => Arc::as_ptr(material).addr(),
        }
    }
}

impl PartialEq for Paint {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Material {
    pub fn plain() -> Self {
        Self::of(RgbaImage::from_pixel(1, 1, Rgba([255; 4])))
    }

    pub fn of(picture: RgbaImage) -> Self {
        let wraps = [WrappingMode::ClampToEdge; 2];
        Self {
            picture: picture.into(),
            wraps,
            is_crisp: false,
            cutoff: None,
            is_double_sided: false,
            is_an_atlas: false,
        }
    }

    /// With the alpha that it would have in an atlas. The picture goes on beyond its edges as it wraps.
    pub fn texel(&self, at: IVec2) -> Rgba<u8> {
        let size = picture::size(&self.picture).as_ivec2();
        let [x, y] = [0, 1].map(|axis| match (self.wraps[axis], at[axis], size[axis]) {
            (WrappingMode::ClampToEdge, at, side) => at.clamp(0, side - 1),
            (WrappingMode::Repeat, at, side) => at.rem_euclid(side),
            (WrappingMode::MirroredRepeat, at, side) => at.rem_euclid(2 * side).min((!at).rem_euclid(2 * side)),
        });
        let [red, green, blue, alpha] = self.picture.get_pixel(x as u32, y as u32).0;
        let is_a_hole = self.cutoff.is_some_and(|cutoff| f32::from(alpha) < 255.0 * cutoff);
        Rgba([red, green, blue, if self.is_an_atlas { alpha } else { PLAIN * u8::from(!is_a_hole) }])
    }

    /// `None` in a hole.
    pub fn sample(&self, uv: Vec2) -> Option<[u8; 3]> {
        let Rgba([colour @ .., alpha]) = self.texel((uv * picture::size(&self.picture).as_vec2()).floor().as_ivec2());
        (alpha > 0).then_some(colour)
    }
}
