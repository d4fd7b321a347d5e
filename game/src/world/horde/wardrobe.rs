//! The colours in which each body's clothes and hair may be dyed.

use bevy::prelude::*;
use red_ink_sim::{body::Body, data::Id};
use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::assets::model;

/// For the top, the bottom and the hair.
#[derive(Default, Deserialize)]
struct Choices {
    dyes: [Vec<[f32; 3]>; 3],
}

pub(super) struct Wardrobe(Vec<[Vec<u32>; 3]>);

impl Wardrobe {
    pub fn read(files: &[gltf::Gltf]) -> Self {
        let pack = |&dye: &[f32; 3]| u32::from_le_bytes(Srgba::from_f32_array_no_alpha(dye).to_u8_array());
        let packed = |file: &gltf::Gltf| {
            let choices: Choices = file.nodes().find_map(|node| model::extras(node.extras())).unwrap_or_default();
            choices.dyes.map(|slot| slot.iter().map(pack).collect())
        };
        Self(files.iter().map(packed).collect())
    }

    /// One zombie's three dyes, packed. A slot with no choices is left as it was painted.
    pub fn dyes(&self, body: Id<Body>, who: u32) -> [u32; 3] {
        let picks = xxh3_64(&who.to_le_bytes()).to_le_bytes();
        std::array::from_fn(|slot| {
            let choices = &self.0[body.index()][slot];
            usize::from(picks[slot]).checked_rem(choices.len()).map_or(u32::MAX, |pick| choices[pick])
        })
    }
}
