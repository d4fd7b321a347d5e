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

pub(super) struct Wardrobe(Vec<Choices>);

impl Wardrobe {
    pub fn read(files: &[gltf::Gltf]) -> Self {
        let choices =
            |file: &gltf::Gltf| file.nodes().find_map(|node| model::extras(node.extras())).unwrap_or_default();
        Self(files.iter().map(choices).collect())
    }

    /// One zombie's three dyes, packed. A slot with no choices is left as it was painted.
    pub fn dyes(&self, body: Id<Body>, who: u32) -> [u32; 3] {
        let picks = xxh3_64(&who.to_le_bytes()).to_le_bytes();
        std::array::from_fn(|slot| {
            let choices = &self.0[body.index()].dyes[slot];
            let pick = usize::from(picks[slot]).checked_rem(choices.len());
            let dye = pick.map_or(Srgba::WHITE, |pick| Srgba::from_f32_array_no_alpha(choices[pick]));
            u32::from_le_bytes(dye.to_u8_array())
        })
    }
}
