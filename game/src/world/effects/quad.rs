//! One sprite in the world, as `effects.wgsl` takes it: trimmed to its ink, so that few clear pixels are shaded.

use bevy::{
    mesh::{VertexBufferLayout, VertexFormat},
    prelude::*,
    render::render_resource::VertexStepMode,
};
use bytemuck::{Pod, Zeroable};
use red_ink_modding::finish::sprites::Entry;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Quad {
    /// The fourth part is its opacity, which is negative for gore that is not to be red.
    centre: [f32; 4],
    across: [f32; 3],
    up: [f32; 3],
    texels: [f32; 4],
    bevels: [f32; 4],
}

impl Quad {
    /// With its corners bevelled, it is six triangles.
    pub const VERTICES: u32 = 18;

    pub fn layout() -> VertexBufferLayout {
        use VertexFormat::{Float32x3, Float32x4};
        let formats = [Float32x4, Float32x3, Float32x3, Float32x4, Float32x4];
        VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats)
    }
}

/// The inked part of a sprite.
#[derive(Clone, Copy)]
pub(super) struct Cutout {
    texels: Rect,
    bevels: [f32; 4],
    /// Its middle and its half size, where the whole sprite runs from -1 to 1.
    middle: Vec2,
    half: Vec2,
}

impl Cutout {
    pub fn of(&Entry { rect: [x, y, width, height], margins: [left, top, right, bottom], bevels, .. }: &Entry) -> Self {
        let whole = Rect::new(x, y, x + width, y + height).inflate(-(width.min(height) / 4.0).min(1.0));
        let texels = Rect::new(x + left, y + top, x + width - right, y + height - bottom).intersect(whole);
        let middle = (texels.center() - whole.center()) / whole.half_size();
        Self { texels, bevels, middle, half: texels.size() / whole.size() }
    }

    /// Where it is when the whole sprite has that centre, and reaches that far across and up from it.
    pub fn placed(self, [centre, across, up]: [Vec3; 3], opacity: f32) -> Quad {
        let Self { texels: Rect { min, max }, bevels, middle, half } = self;
        Quad {
            centre: (centre + across * middle.x - up * middle.y).extend(opacity).into(),
            across: (across * half.x).into(),
            up: (up * half.y).into(),
            texels: [min.x, min.y, max.x, max.y],
            bevels,
        }
    }
}
