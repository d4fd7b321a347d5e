//! A layer of the picture: an entity whose components are all that one draw call needs.

use std::ops::Range;

use bevy::{mesh::VertexBufferLayout, prelude::*, shader::Shader};
use bytemuck::Pod;

/// Every layer there is, in the order of printing, so this list is the draw budget.
/// Near things come first, so that the depth test spares what they hide from being shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DrawOrder {
    Gun,
    Movers,
    NearZombies,
    FarZombies,
    Specks,
    Things,
    Boss,
    Street,
    ZombieRags,
    StreetCutouts,
    Effects,
    ComicPage,
    Ui,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AlphaMode {
    /// Never discards, which a phone's GPU needs of anything large.
    Solid,
    /// Alpha-tested.
    Cutout,
    /// Blended, and hidden by what is in front.
    Blended,
    /// Blended over everything, with every pixel of the screen whatever the render scale.
    Overlay,
    /// Blended onto the comic page's print, and not the screen.
    OntoComic,
}

#[derive(Component, Clone)]
#[component(immutable)]
#[require(Vertices, Span)]
pub(crate) struct Layer {
    pub order: DrawOrder,
    pub alpha_mode: AlphaMode,
    pub shader: Handle<Shader>,
    /// Switches in the shader, beside `CUTOUT`.
    pub defs: &'static [&'static str],
    /// What [`Vertices`] holds: vertices, or instances.
    pub layout: VertexBufferLayout,
    pub atlas: Handle<Image>,
    /// Bound after the atlas and its sampler.
    pub textures: Vec<Texture>,
}

#[derive(Clone)]
pub(crate) enum Texture {
    /// Floats for the vertex shader to load.
    Table(Handle<Image>),
    /// For the fragment shader to sample.
    Picture(Handle<Image>),
}

impl Texture {
    pub(super) fn image(&self) -> &Handle<Image> {
        let (Self::Table(image) | Self::Picture(image)) = self;
        image
    }
}

/// Sent to the GPU when it changes.
#[derive(Component, Default)]
pub(crate) struct Vertices(pub(super) Vec<u32>);

/// Its items are made of four-byte numbers.
impl Vertices {
    pub fn of<T: Pod>(items: Vec<T>) -> Self {
        Self(bytemuck::cast_vec(items))
    }

    pub fn set<T: Pod>(&mut self, items: &[T]) {
        self.0.clear();
        self.0.extend_from_slice(bytemuck::cast_slice(items));
    }
}

/// Sent to the GPU when it changes.
#[derive(Component, Default)]
pub(crate) struct Indices(pub Vec<u32>);

/// What to draw this frame. An empty span costs no draw call.
#[derive(Component, Clone, Default)]
pub(crate) struct Span {
    /// Indices, if the layer has them, and else vertices.
    pub range: Range<u32>,
    pub instances: u32,
}

impl Span {
    pub fn once(range: Range<u32>) -> Self {
        Self { range, instances: 1 }
    }

    pub(super) fn triangles(&self) -> u32 {
        self.range.len() as u32 / 3 * self.instances
    }
}

/// A layer takes the place of any other of its order.
pub(super) fn supersede(added: On<Add, Layer>, layers: Query<(Entity, &Layer)>, mut commands: Commands) {
    let order = layers.get(added.entity).map(|(_, layer)| layer.order).ok();
    for (old, _) in layers.iter().filter(|&(entity, layer)| entity != added.entity && Some(layer.order) == order) {
        commands.entity(old).despawn();
    }
}
