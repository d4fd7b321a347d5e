//! Models as an artist hands them in, and a place to look at them.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use image::{Rgb, RgbImage};
use red_ink::{
    app,
    assets::mods,
    dev::Offscreen,
    run::{Begin, Purpose},
};
use red_ink_sim::{Setup, Sim, data::Data};
use serde_json::{Value, json};

use crate::{handset::launch, shell::Shell};

pub const HUMANOID: &[u8] = include_bytes!("fixtures/humanoid.glb");

pub fn asset(path: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets").join(path)).unwrap()
}

/// A binary glTF file, with its JSON and its buffer changed.
pub fn edited(file: &[u8], change: impl FnOnce(&mut Value, &mut [u8])) -> Vec<u8> {
    let mut glb = gltf::Glb::from_slice(file).unwrap();
    let mut json = serde_json::from_slice(&glb.json).unwrap();
    change(&mut json, glb.bin.as_mut().unwrap().to_mut());
    glb.json = json.to_string().into_bytes().into();
    glb.to_vec().unwrap()
}

pub fn list<'a>(json: &'a mut Value, name: &str) -> &'a mut Vec<Value> {
    json[name].as_array_mut().unwrap()
}

/// Writes `art/NAME.gltf`: boxes, each with its centre and size, painted from a picture beside it that repeats.
/// It has the least that glTF allows: no normals, no indices and no names.
pub fn boxes(shell: &Shell, name: &str, all: &[([f32; 3], [f32; 3])]) {
    let sides = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).flat_map(|out| {
        let (across, up) = (out.yzx().abs(), out.cross(out.yzx().abs()));
        [(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)]
            .map(|(x, y)| (out + across * x as f32 + up * y as f32) / 2.0)
    });
    let figures = sides.flat_map(|at| [at.x, at.y, at.z, 3.0 * at.x, 3.0 * at.y]);
    shell.write(&format!("art/{name}.bin"), figures.flat_map(f32::to_le_bytes).collect::<Vec<_>>());
    std::fs::create_dir_all(shell.path("art/Textures")).unwrap();
    RgbImage::from_pixel(4, 4, Rgb([255, 0, 255])).save(shell.path("art/Textures/colour map.png")).unwrap();
    let nodes: Vec<_> = all.iter().map(|(at, size)| json!({"mesh": 0, "translation": at, "scale": size})).collect();
    let accessor = json!({"bufferView": 0, "componentType": 5126, "count": 36, "type": "VEC3", "min": [-0.5, -0.5, -0.5], "max": [0.5, 0.5, 0.5]});
    let file = json!({
        "asset": {"version": "2.0"}, "nodes": nodes,
        "buffers": [{"uri": format!("{name}.bin"), "byteLength": 720}],
        "bufferViews": [{"buffer": 0, "byteLength": 720, "byteStride": 20}],
        "accessors": [accessor, {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 36, "type": "VEC2"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}], "images": [{"uri": "Textures/colour%20map.png"}],
    });
    shell.write(&format!("art/{name}.gltf"), format!("\u{feff}{file:#}").replace('\n', "\r\n"));
}

/// The pixels that have the colour of `boxes`, in any light.
pub fn magenta(picture: &RgbImage) -> Vec<UVec2> {
    let is_magenta = |&Rgb([red, green, blue]): &Rgb<u8>| red > 80 && blue > 120 && green < 12;
    picture.enumerate_pixels().filter(|(.., pixel)| is_magenta(pixel)).map(|(x, y, _)| UVec2::new(x, y)).collect()
}

pub fn loaded(shell: &Shell) -> Arc<Data> {
    Arc::new(mods::load(Some(&shell.path("mod"))).unwrap_or_else(|faults| panic!("{faults:?}")))
}

/// A fight that no one plays.
pub fn stage(data: &Arc<Data>, setup: Setup, size: [u32; 2]) -> Offscreen {
    let launch = launch(Setup::default()).with(|it| {
        (it.start.sim, it.display.size) = (Sim::new(data.clone(), setup).unwrap(), size.into());
        it.data = data.clone();
    });
    Offscreen::open(app::offscreen(launch), false).unwrap()
}

/// Begins another fight, with other art.
pub fn restage(offscreen: &mut Offscreen, data: Arc<Data>, setup: Setup) {
    let purpose = Purpose::New { is_practice: true };
    offscreen.app.world_mut().trigger(Begin { sim: Sim::new(data, setup).unwrap(), purpose });
    (0..4).for_each(|_| offscreen.frame(8, false));
}

/// The share of two pictures' pixels that are plainly not the same.
pub fn difference(one: &RgbImage, other: &RgbImage) -> f32 {
    let differs =
        |(one, other): &(&Rgb<u8>, &Rgb<u8>)| one.0.iter().zip(other.0).any(|(one, other)| one.abs_diff(other) > 40);
    one.pixels().zip(other.pixels()).filter(differs).count() as f32 / one.pixels().len() as f32
}
