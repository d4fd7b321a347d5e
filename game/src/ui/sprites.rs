//! The index of the sprite atlas and of the safehouse's sheet, as `tools/build-art` writes it.

use std::collections::HashMap;

use bevy::prelude::*;
use red_ink_sim::data::from_ron;
use serde::Deserialize;

use crate::{assets::built_in, base::Missing};

#[derive(Deserialize)]
pub(crate) struct Sprites {
    sprites: HashMap<String, Sprite>,
    /// Where things go on a picture: each one's centre and size.
    #[serde(default)]
    places: HashMap<String, [f32; 4]>,
    #[serde(skip)]
    pub missing: Missing,
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Sprite {
    rect: [f32; 4],
    pivot: [f32; 2],
    /// Texels in a dp.
    pub(super) density: f32,
    #[serde(skip)]
    is_on_the_sheet: bool,
}

impl Sprites {
    pub fn built_in() -> Self {
        let [mut atlas, sheet]: [Self; 2] = [built_in::SPRITE_INDEX, built_in::SHEET_INDEX]
            .map(|index| from_ron("sprites.ron", index).expect("each built-in atlas has an index"));
        atlas
            .sprites
            .extend(sheet.sprites.into_iter().map(|(name, it)| (name, Sprite { is_on_the_sheet: true, ..it })));
        Self { places: sheet.places, ..atlas }
    }

    /// In dp.
    pub fn size(&self, name: &str) -> Vec2 {
        self.get(name).map_or(Vec2::ONE, |sprite| sprite.texels().size() / sprite.density)
    }

    pub(super) fn place(&self, name: &str) -> Option<Rect> {
        self.places.get(name).map(|&[x, y, width, height]| Rect::from_center_size(vec2(x, y), vec2(width, height)))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&String, &Sprite)> {
        self.sprites.iter()
    }

    pub fn has(&self, name: &str) -> bool {
        self.sprites.contains_key(name)
    }

    pub fn get(&self, name: &str) -> Option<Sprite> {
        let sprite = self.sprites.get(name).copied();
        if sprite.is_none() && self.missing.note(name) {
            error!("there is no sprite `{name}`");
        }
        sprite
    }
}

impl Sprite {
    /// As `ui.wgsl` explains it.
    pub(super) fn fill(&self) -> Vec2 {
        Vec2::X * if self.is_on_the_sheet { -3.0 } else { 0.0 }
    }

    /// The texel at which the painter stands.
    pub(super) fn pivot(&self) -> Vec2 {
        self.texels().min + Vec2::from(self.pivot)
    }

    pub fn texels(&self) -> Rect {
        let [x, y, width, height] = self.rect;
        Rect::new(x, y, x + width, y + height)
    }
}
