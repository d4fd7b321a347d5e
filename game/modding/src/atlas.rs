//! Paints models' own textures into a strip below the atlas that they share, so that they cost no draw call.

use std::{collections::HashMap, sync::Arc};

use bevy_math::{IVec2, Rect, UVec2, Vec2};
use etagere::{AtlasAllocator, size2};
use image::{RgbaImage, imageops};

use crate::{
    limits::LARGEST_TEXTURE,
    mesh::{Corner, Material, Paint},
    model::Model,
    picture,
};

/// Texels on a side of what one material takes.
pub(crate) const LARGEST_CELL: u32 = 1024;
/// And of a texture with hard edges, at the least, since the renderer blends between texels.
const LEAST_CRISP: u32 = 512;
/// Texels round each cell, which keep its neighbours out of its mipmaps.
pub(crate) const MARGIN: u32 = 8;

/// An atlas with room made below it.
pub(crate) struct Grown {
    pub atlas: RgbaImage,
    /// By which every cell had to shrink.
    pub factor: f32,
    /// Of each cell, within its margin.
    pub corners: Vec<UVec2>,
}

/// `sizes` gives each cell's, when it is shrunk by a factor.
pub(crate) fn grow(base: &RgbaImage, sizes: impl Fn(f32) -> Vec<UVec2>) -> Result<Grown, String> {
    let room = UVec2::new(base.width().max(2 * LARGEST_CELL + 4 * MARGIN), LARGEST_TEXTURE - base.height());
    let pack = |factor: f32| {
        let (sizes, mut shelves) = (sizes(factor), AtlasAllocator::new(size2(room.x as i32, room.y as i32)));
        let mut order: Vec<usize> = (0..sizes.len()).collect();
        order.sort_by_key(|&cell| std::cmp::Reverse(sizes[cell].y));
        let (mut corners, mut end) = (vec![UVec2::ZERO; sizes.len()], picture::size(base));
        for cell in order {
            let size = sizes[cell] + 2 * MARGIN;
            let at = shelves.allocate(size2(size.x as i32, size.y as i32))?.rectangle.min;
            let at = UVec2::new(at.x as u32, at.y as u32 + base.height());
            (corners[cell], end) = (at + MARGIN, end.max(at + size));
        }
        // Each of its mipmaps is then a whole number of texels across.
        let mut atlas = RgbaImage::new(end.x.next_multiple_of(16), end.y.next_multiple_of(16));
        imageops::replace(&mut atlas, base, 0, 0);
        Some(Grown { atlas, factor, corners })
    };
    let mut factors = (0..12).map(|step| 0.75_f32.powi(step)).filter(|_| room.y > 0);
    factors
        .find_map(pack)
        .ok_or(format!("there is no room below it, within {LARGEST_TEXTURE} pixels, for what the mod adds"))
}

/// The part of a material's picture that is used. A picture that repeats is there as often as it is used.
struct Cell {
    material: Arc<Material>,
    used: Rect,
}

impl Cell {
    /// The size of the whole picture as it is copied, and the first texel and the size of what is used of that.
    fn texels(&self, factor: f32) -> (UVec2, IVec2, UVec2) {
        let size = picture::size(&self.material.picture);
        let crisp = if self.material.is_crisp { LEAST_CRISP.div_ceil(size.max_element()) } else { 1 };
        let fits = LARGEST_CELL as f32 / (self.used.size() * size.as_vec2()).max_element().max(1.0);
        let size = picture::scaled(size, factor * fits.min(crisp as f32));
        let (first, last) = ((self.used.min * size.as_vec2()).floor(), (self.used.max * size.as_vec2()).ceil());
        (size, first.as_ivec2(), (last - first).as_uvec2().clamp(UVec2::ONE, UVec2::splat(2 * LARGEST_CELL)))
    }
}

pub(crate) fn is_needed(model: &Model) -> bool {
    model.nodes().iter().flat_map(|(node, _)| node.triangles()).any(|triangle| triangle.is_ordinary())
}

/// Gives the new atlas. Every model that is painted from the old one must be here, since its coordinates change.
pub(crate) fn share(base: &RgbaImage, models: &mut [Model]) -> Result<RgbaImage, String> {
    let (mut cells, mut numbers) = (Vec::new(), HashMap::new());
    for triangle in models.iter().flat_map(Model::nodes).flat_map(|(node, _)| node.triangles()) {
        let Paint::Own(material) = &triangle.paint else { continue };
        let number = *numbers.entry(triangle.paint.key()).or_insert_with(|| {
            cells.push(Cell { material: material.clone(), used: Rect::EMPTY });
            cells.len() - 1
        });
        let used = &mut cells[number].used;
        triangle.corners.iter().for_each(|corner| *used = used.union_point(uv_on(material, corner)));
    }
    let Grown { mut atlas, factor, corners } =
        grow(base, |factor| cells.iter().map(|it| it.texels(factor).2).collect())?;
    for (cell, corner) in cells.iter().zip(&corners) {
        let (size, first, used) = cell.texels(factor);
        let material = Material { picture: picture::resized(&cell.material.picture, size).into(), ..*cell.material };
        let (from, to) = (corner - MARGIN, corner + used + MARGIN);
        for at in (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| UVec2::new(x, y))) {
            let texel = first.saturating_add(at.as_ivec2() - corner.as_ivec2());
            atlas.put_pixel(at.x, at.y, material.texel(texel));
        }
    }

    let (old, new) = (picture::size(base).as_vec2(), picture::size(&atlas).as_vec2());
    for model in models {
        model.change_meshes(|triangles| {
            for triangle in triangles {
                let cell = numbers.get(&triangle.paint.key()).map(|&number| (&cells[number], corners[number]));
                for corner in &mut triangle.corners {
                    let texel = cell.map_or(corner.uv.clamp(Vec2::ZERO, Vec2::ONE) * old, |(cell, at)| {
                        let (size, first, used) = cell.texels(factor);
                        let within = uv_on(&cell.material, corner) * size.as_vec2() - first.as_vec2();
                        at.as_vec2() + within.min(used.as_vec2())
                    });
                    corner.uv = texel / new;
                }
                triangle.paint = Paint::Atlas { is_cutout: triangle.paint.is_cutout() };
            }
        });
    }
    Ok(atlas)
}

/// A picture of one texel is the same everywhere.
fn uv_on(material: &Material, corner: &Corner) -> Vec2 {
    if picture::size(&material.picture) == UVec2::ONE { Vec2::ZERO } else { corner.uv }
}
