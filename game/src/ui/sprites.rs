//! The index of the sprite atlas and of the safehouse's sheet, as `tools/build-art` writes it.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;
use red_ink_modding::finish::sprites::{Entry, INDEX, Index};
use red_ink_sim::data::{Data, from_ron};
use strum::VariantArray;

use crate::{
    assets::built_in,
    base::{Hero, Missing},
};

pub(crate) struct Sprites {
    sprites: HashMap<String, Sprite>,
    places: BTreeMap<String, [f32; 4]>,
    pub missing: Missing,
}

#[derive(Clone, Copy, Deref)]
pub(crate) struct Sprite {
    #[deref]
    entry: Entry,
    is_on_the_sheet: bool,
}

impl Sprites {
    /// The game's own, with any mod's over them.
    pub fn of(data: &Data) -> Self {
        let read = |index: &[u8]| from_ron::<Index>(INDEX, index).expect("an index is made by the game's own tools");
        let [atlas, mut sheet] = [built_in::SPRITE_INDEX, built_in::SHEET_INDEX].map(read);
        let modded = data.files.bytes(INDEX).map(|index| read(index).sprites).unwrap_or_default();
        // A hero's outfits are pictures of the game's own hero.
        for plain in Hero::VARIANTS.iter().map(|hero| format!("folk_{hero}")).filter(|it| modded.contains_key(it)) {
            sheet.sprites.retain(|name, _| !name.starts_with(&plain));
        }
        let all = [(atlas.sprites, false), (sheet.sprites, true), (modded, false)].into_iter();
        let sprites = all.flat_map(|(entries, is_on_the_sheet)| {
            entries.into_iter().map(move |(name, entry)| (name, Sprite { entry, is_on_the_sheet }))
        });
        Self { sprites: sprites.collect(), places: sheet.places, missing: default() }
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
        self.texels().min + Vec2::from(self.entry.pivot)
    }

    pub fn texels(&self) -> Rect {
        let [x, y, width, height] = self.rect;
        Rect::new(x, y, x + width, y + height)
    }
}
