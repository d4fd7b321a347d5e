//! The vertex and the layer of everything that has no bones: the street, the sky and the guns.

use bevy::{
    mesh::{VertexBufferLayout, VertexFormat},
    prelude::*,
    render::render_resource::VertexStepMode,
    shader::Shader,
};
use bytemuck::{Pod, Zeroable};

use crate::{
    assets::model::MeshVertex,
    render,
    render::{AlphaMode, DrawOrder, Layer},
};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Vertex {
    pub(super) position: [f32; 3],
    lamp: f32,
    /// The fourth part is 1 for the sky, which moves with the eye.
    normal: [i8; 4],
    uv: [u16; 2],
    /// The fourth part is the kind.
    colour: [u8; 4],
}

const _: () = assert!(size_of::<Vertex>() == red_ink_modding::limits::VERTEX_BYTES);

impl Vertex {
    pub fn new(corner: MeshVertex, follows_eye: bool) -> Self {
        let [red, green, blue] = corner.colour;
        Self {
            position: corner.position.into(),
            lamp: corner.tag,
            normal: corner.normal.extend(follows_eye.into()).to_array().map(|part| (part * 127.0).round() as i8),
            uv: corner.uv.to_array().map(|part| (part * 65535.0).round() as u16),
            colour: [red, green, blue, corner.kind],
        }
    }

    /// The same corner of the second player's gun.
    pub fn of_the_partner(self) -> Self {
        Self { lamp: self.lamp + render::GUN_PARTS as f32, ..self }
    }
}

#[derive(Resource)]
pub struct SceneryShader(Handle<Shader>);

impl FromWorld for SceneryShader {
    fn from_world(world: &mut World) -> Self {
        Self(render::shader(world, "scenery.wgsl", include_str!("scenery.wgsl")))
    }
}

impl SceneryShader {
    pub fn layer(
        &self,
        order: DrawOrder,
        alpha_mode: AlphaMode,
        defs: &'static [&'static str],
        atlas: Handle<Image>,
    ) -> Layer {
        let formats =
            [VertexFormat::Float32x4, VertexFormat::Snorm8x4, VertexFormat::Unorm16x2, VertexFormat::Unorm8x4];
        let layout = VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, formats);
        Layer { order, alpha_mode, shader: self.0.clone(), defs, layout, atlas, textures: Vec::new() }
    }
}
