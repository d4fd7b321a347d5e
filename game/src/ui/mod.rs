//! The flat layer over the picture, on which the HUD and the menus are drawn afresh each frame.
//!
//! Everything on it, lettering included, is one list of triangles, so it costs one draw call.
//! Bevy's UI would break its batch at every font size.

mod badges;
mod button;
pub(crate) mod font;
mod layer;
mod layout;
mod lettering;
mod painter;
pub(crate) mod palette;
mod sprites;
mod widgets;

use bevy::prelude::*;
pub(crate) use button::Button;
use bytemuck::{Pod, Zeroable};
pub(crate) use layer::{ComicLayer, SpriteAtlas, plugin as render_plugin};
pub(crate) use layout::Area;
pub(crate) use lettering::TextStyle;
pub(crate) use painter::Painter;
pub(crate) use sprites::Sprites;
pub(crate) use widgets::{circle, grown, slab};

use crate::{assets::GameData, base::Frame, platform::DisplayMetrics};

/// The phone that menus and the HUD are designed for, in dp.
pub(crate) const DESIGN_SIZE: Vec2 = Vec2::new(844.0, 390.0);
/// In dp, on each side.
const LEAST_TARGET: f32 = 48.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Vertex {
    pixel: [f32; 2],
    texel: [f32; 2],
    /// As `ui.wgsl` explains it.
    fill: [f32; 2],
    colour: [u8; 4],
}

/// Words that have been set.
pub(crate) struct Lettering {
    pub words: String,
    /// In pixels, as they would lie if they were level.
    pub bounds: Rect,
    /// The share of their size that they had to shrink to.
    pub squeeze: f32,
}

#[derive(Resource)]
pub(crate) struct Ui {
    sprites: Sprites,
    list: DrawList,
}

/// What has been drawn.
#[derive(Default)]
struct DrawList {
    fonts: font::Fonts,
    /// Pixels on a side of the smallest button that a thumb can be sure of.
    least_target: f32,
    vertices: Vec<Vertex>,
    /// In pixels. A later one lies over an earlier.
    buttons: Vec<(Button, Rect)>,
    words: Vec<Lettering>,
    /// A convex outline, clockwise and in pixels, outside which nothing is drawn. Empty for none.
    clip: Vec<Vec2>,
    /// Room for a shape while it is clipped.
    offcuts: [Vec<painter::ShapeVertex>; 2],
}

impl Ui {
    /// A painter whose unit is `scale` pixels, at a pixel.
    pub fn painter(&mut self, origin: Vec2, scale: f32) -> Painter<'_> {
        Painter::new(&self.sprites, &mut self.list, origin, scale)
    }

    pub fn sprites(&self) -> &Sprites {
        &self.sprites
    }

    pub fn fonts(&mut self) -> &mut font::Fonts {
        &mut self.list.fonts
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.list.vertices
    }

    /// All the lettering, in the order in which it was set.
    pub fn words(&self) -> &[Lettering] {
        &self.list.words
    }

    /// The names of the sprites that have been drawn, in alphabetical order.
    pub fn pictures(&self) -> Vec<String> {
        let drawn = |corner: Vec2, fill: Vec2| {
            self.list.vertices.iter().any(|vertex| vertex.fill[0] == fill.x && Vec2::from(vertex.texel) == corner)
        };
        let mut names: Vec<String> = self
            .sprites
            .iter()
            .filter(|(_, sprite)| drawn(sprite.texels().min, sprite.fill()))
            .map(|(name, _)| name.clone())
            .collect();
        names.sort();
        names
    }

    pub fn buttons(&self) -> &[(Button, Rect)] {
        &self.list.buttons
    }

    pub fn button_at(&self, pixel: Vec2) -> Option<Button> {
        self.list.buttons.iter().rfind(|(_, rect)| rect.contains(pixel)).map(|&(button, _)| button)
    }

    pub fn forget_buttons(&mut self) {
        self.list.buttons.clear();
    }

    /// All that has been drawn is about to be covered up, so it can be neither pressed nor read.
    pub fn cover(&mut self) {
        self.list.words.clear();
        self.forget_buttons();
    }

    /// Takes what has been drawn so far, to render it to another target.
    pub fn take_vertices(&mut self) -> Vec<Vertex> {
        self.cover();
        std::mem::take(&mut self.list.vertices)
    }
}

pub(crate) fn plugin(app: &mut App) {
    let sprites = Sprites::of(app.world().resource::<GameData>());
    app.insert_resource(Ui { sprites, list: DrawList::default() }).add_systems(Update, clear.in_set(Frame::Look));
}

fn clear(display: Res<DisplayMetrics>, data: Res<GameData>, mut ui: ResMut<Ui>) {
    if data.is_changed() && !data.is_added() {
        ui.sprites = Sprites::of(&data);
    }
    ui.list.least_target = LEAST_TARGET * display.pixels_per_dp;
    ui.list.vertices.clear();
    ui.cover();
}
