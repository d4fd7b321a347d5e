//! Adds a mod's sprites to the game's atlas of them.

use std::collections::BTreeMap;

use bevy_math::{UVec2, Vec2};
use image::{RgbaImage, imageops};
use red_ink_sim::data::{Fault, from_ron};
use serde::{Deserialize, Serialize};

use super::{Studio, explained};
use crate::{Written, atlas, atlas::Grown, picture};

const FOLDER: &str = "sprites/";
const ATLAS: &str = "textures/sprites.png";
/// A mod's has only what the mod adds.
pub const INDEX: &str = "textures/sprites.ron";
/// The safehouse's sprites are on a sheet of their own.
pub const SHEET_INDEX: &str = "textures/safehouse.ron";

/// Texels in a dp, of a new sprite. None needs more.
const DENSITY: f32 = 3.0;

#[derive(Serialize, Deserialize)]
pub struct Index {
    pub sprites: BTreeMap<String, Entry>,
    /// Where things go on a picture: each one's centre and size.
    #[serde(default)]
    pub places: BTreeMap<String, [f32; 4]>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Entry {
    /// In texels, as is the pivot within it.
    pub rect: [f32; 4],
    pub pivot: [f32; 2],
    /// Texels in a dp.
    pub density: f32,
    /// The bare texels at its left, top, right and bottom.
    #[serde(default)]
    pub margins: [f32; 4],
    /// How many more are bare across each corner, clockwise from the top left.
    #[serde(default)]
    pub bevels: [f32; 4],
}

/// `drawn` are made from models, and give way to the mod's own files.
pub(super) fn finish(studio: &Studio, drawn: Vec<(String, RgbaImage)>) -> Result<Written, Fault> {
    let mut pictures: BTreeMap<String, RgbaImage> = drawn.into_iter().collect();
    for name in studio.data.files.names(FOLDER, ".png") {
        pictures.insert(name.into(), studio.atlas(&format!("{FOLDER}{name}.png"))?);
    }
    if pictures.is_empty() {
        return Ok(Written::new());
    }
    let mut old = BTreeMap::new();
    for path in [INDEX, SHEET_INDEX] {
        old.append(&mut from_ron::<Index>(path, (studio.built_in)(path).unwrap_or_default())?.sprites);
    }
    // Its size in dp, and its pivot as a share of that. One that replaces another takes its room.
    let fitted = pictures.iter().map(|(name, picture)| {
        let own = picture::size(picture).as_vec2();
        old.get(name).map_or(
            (own / DENSITY, Vec2::splat(0.5)),
            |&Entry { rect: [.., width, height], pivot, density, .. }| {
                let room = Vec2::new(width, height);
                (own * (room / density / own).min_element(), Vec2::from(pivot) / room)
            },
        )
    });
    let fitted: Vec<(Vec2, Vec2)> = fitted.collect();
    let sizes = |factor: f32| {
        let size = |(picture, (dp, _)): (&RgbaImage, &(Vec2, Vec2))| {
            picture::scaled(picture::size(picture), factor * (DENSITY * dp.x / picture.width() as f32).min(1.0))
        };
        pictures.values().zip(&fitted).map(size).collect::<Vec<UVec2>>()
    };
    let grown = atlas::grow(&studio.atlas(ATLAS)?, sizes).map_err(explained(FOLDER, "sprites-and-letters"))?;
    let Grown { mut atlas, factor, corners } = grown;

    let mut index = Index { sprites: BTreeMap::new(), places: BTreeMap::new() };
    for ((((name, picture), (dp, pivot)), size), at) in pictures.iter().zip(&fitted).zip(sizes(factor)).zip(corners) {
        imageops::replace(&mut atlas, &picture::resized(picture, size), at.x.into(), at.y.into());
        let (at, size) = (at.as_vec2(), size.as_vec2());
        let entry = Entry {
            rect: [at.x, at.y, size.x, size.y],
            pivot: (*pivot * size).into(),
            density: size.x / dp.x,
            ..Entry::default()
        };
        index.sprites.insert(name.clone(), entry);
    }
    let index = ron::to_string(&index).expect("an index is plain data");
    Ok(vec![(ATLAS.into(), picture::encode(&atlas)), (INDEX.into(), index.into())])
}
