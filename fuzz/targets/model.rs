//! A glTF file, as `import` reads it, and as a mod's body, gun, thing or scenery. Its length chooses which.
#![no_main]

use std::sync::Arc;

use libfuzzer_sys::fuzz_target;
use red_ink_fuzz::{DATA, play};
use red_ink_modding::{
    finish::{Studio, finish},
    import::{Import, Sort},
};
use red_ink_sim::{
    Setup,
    data::{Data, Files},
};

const SORTS: [Sort; 4] = [Sort::Gun, Sort::Thing, Sort::Body, Sort::Hero];
const PATHS: [&str; 4] =
    ["models/cast/shambler.glb", "models/guns/pistol.glb", "models/things/barrel.glb", "models/city.glb"];

macro_rules! art {
    ($($path:literal),*) => { [$(($path, include_bytes!(concat!("../../assets/", $path)) as &[u8])),*] };
}

fn built_in(path: &str) -> Option<&'static [u8]> {
    let art = art![
        "models/guns.glb",
        "models/things.glb",
        "models/city-night.glb",
        "textures/sprites.ron",
        "textures/safehouse.ron"
    ];
    // Any picture will do for an atlas, and any file for scenery that is not read.
    let stand_in: &[u8] = include_bytes!("../../web/page/icons/icon-192.png");
    Some(art.into_iter().find(|&(own, _)| own == path).map_or(stand_in, |(_, bytes)| bytes))
}

fuzz_target!(|bytes: &[u8]| {
    let (which, nothing) = (bytes.len() / 4 % 4, |_: &str| Err(String::new()));
    let import =
        Import { sort: SORTS[which], name: "x", size: None, turn: 0.0, replaces: Default::default(), data: &DATA };
    _ = import.run(bytes, &nothing);
    if red_ink_sim::data::open_model(bytes).is_ok()
        && let Ok(data) = Data::check(Files::built_in().with(PATHS[which], bytes))
        && finish(&Studio { data: &data, built_in, other: &nothing }).is_ok()
    {
        play(Arc::new(data), Setup { horde: Some(30), ..Setup::default() }, 90);
    }
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    // Most changes go to a number in the JSON, whose length is in the header.
    let Ok(mut glb) = gltf::Glb::from_slice(&bytes[..size]) else {
        return libfuzzer_sys::fuzzer_mutate(bytes, size, most);
    };
    let (length, mut json) = (glb.json.len(), [&glb.json[..], &[b' '; 32]].concat());
    let length = red_ink_fuzz::mutate(&mut json, length, length + 32, seed);
    glb.json = json[..length].to_vec().into();
    let Some(changed) = glb.to_vec().ok().filter(|changed| changed.len() <= most) else { return size };
    bytes[..changed.len()].copy_from_slice(&changed);
    changed.len()
});
