//! The flat layer over the picture, on which the HUD and the menus are drawn afresh each frame.
//!
//! Everything on it, lettering included, is one list of triangles, so it costs one draw call.
//! Bevy's UI would break its batch at every font size.

mod button;
pub(crate) mod font;
mod furniture;
mod lettering;
pub(crate) mod palette;
mod pen;
mod sprites;

use bevy::prelude::*;
pub(crate) use button::Button;
use bytemuck::{Pod, Zeroable};
pub(crate) use furniture::{grown, slab};
pub(crate) use lettering::Type;
pub(crate) use pen::Pen;
pub(crate) use sprites::Sprites;

use crate::{app::Frame, glass::Glass};

/// In dp, on each side.
const LEAST_TARGET: f32 = 48.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Vertex {
    pixel: [f32; 2],
    texel: [f32; 2],
    /// As `sheet.wgsl` explains it.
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
pub(crate) struct Page {
    sprites: Sprites,
    sheet: Sheet,
}

/// What has been drawn.
#[derive(Default)]
struct Sheet {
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
    offcuts: [Vec<pen::Corner>; 2],
}

impl Page {
    /// A pen whose unit is `scale` pixels, at a pixel.
    pub fn pen(&mut self, origin: Vec2, scale: f32) -> Pen<'_> {
        Pen::new(&self.sprites, &mut self.sheet, origin, scale)
    }

    pub fn sprites(&self) -> &Sprites {
        &self.sprites
    }

    pub fn fonts(&mut self) -> &mut font::Fonts {
        &mut self.sheet.fonts
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.sheet.vertices
    }

    /// All the lettering, in the order in which it was set.
    pub fn words(&self) -> &[Lettering] {
        &self.sheet.words
    }

    /// The names of the sprites that have been drawn, in alphabetical order.
    pub fn pictures(&self) -> Vec<String> {
        let drawn = |corner: Vec2| {
            self.sheet.vertices.iter().any(|vertex| vertex.fill[0] == 0.0 && Vec2::from(vertex.texel) == corner)
        };
        let mut names: Vec<String> = self
            .sprites
            .iter()
            .filter(|(_, sprite)| drawn(sprite.texels().min))
            .map(|(name, _)| name.clone())
            .collect();
        names.sort();
        names
    }

    pub fn buttons(&self) -> &[(Button, Rect)] {
        &self.sheet.buttons
    }

    pub fn button_at(&self, pixel: Vec2) -> Option<Button> {
        self.sheet.buttons.iter().rfind(|(_, rect)| rect.contains(pixel)).map(|&(button, _)| button)
    }

    pub fn forget_buttons(&mut self) {
        self.sheet.buttons.clear();
    }

    /// All that has been drawn is about to be covered up, so it can be neither pressed nor read.
    pub fn cover(&mut self) {
        self.sheet.words.clear();
        self.forget_buttons();
    }

    /// Takes off the page what has been drawn on it, to be printed elsewhere.
    pub fn tear_off(&mut self) -> Vec<Vertex> {
        self.cover();
        std::mem::take(&mut self.sheet.vertices)
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Page { sprites: Sprites::built_in(), sheet: Sheet::default() })
        .add_systems(Update, turn_over.in_set(Frame::Look));
}

fn turn_over(glass: Res<Glass>, mut page: ResMut<Page>) {
    page.sheet.least_target = LEAST_TARGET * glass.pixels_per_dp;
    page.sheet.vertices.clear();
    page.cover();
}
