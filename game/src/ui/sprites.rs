//! The index of the sprite atlas, as `tools/build-art` writes it.

use std::collections::HashMap;

use bevy::prelude::*;
use red_ink_sim::data::from_ron;
use serde::Deserialize;

use crate::{assets::built_in, base::Missing};

#[derive(Deserialize)]
pub(crate) struct Sprites {
    sprites: HashMap<String, Sprite>,
    #[serde(skip)]
    pub missing: Missing,
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Sprite {
    rect: [f32; 4],
    pivot: [f32; 2],
    /// Texels in a dp.
    pub(super) density: f32,
}

impl Sprites {
    pub fn built_in() -> Self {
        from_ron("sprites.ron", built_in::SPRITE_INDEX).expect("the built-in atlas has an index")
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
    /// The texel at which the painter stands.
    pub(super) fn pivot(&self) -> Vec2 {
        self.texels().min + Vec2::from(self.pivot)
    }

    pub fn texels(&self) -> Rect {
        let [x, y, width, height] = self.rect;
        Rect::new(x, y, x + width, y + height)
    }
}
