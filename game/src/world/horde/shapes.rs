//! Reads every body's meshes into the vertex table, and says which draw takes which.

use bevy::prelude::*;
use red_ink_sim::{body::Body, data::Data};

use super::{
    detail::Detail,
    impostor, tables,
    tables::{Shape, Texel},
    wardrobe::Wardrobe,
};
use crate::{
    assets::{model, model::MeshVertex},
    render::{AlphaMode, DrawOrder},
};

/// The bodies that share a draw.
#[derive(Component)]
pub(super) struct Troupe {
    pub detail: Detail,
    pub shape: Shape,
}

pub(super) struct Shapes {
    pub troupes: [(DrawOrder, AlphaMode, Troupe); 5],
    pub impostors: Shape,
    pub wardrobe: Wardrobe,
}

impl Shapes {
    pub fn read(data: &Data) -> (Self, Vec<Texel>) {
        let open =
            |(_, body): (&str, &Body)| model::open(data.files.bytes(&body.path).expect("a body was read from it"));
        let files: Vec<_> = data.bodies.iter().map(open).collect();
        let mut vertices = Vec::new();
        // Bosses are apart, or every zombie would be padded to their size.
        let mut add_shape = |of_bosses: bool, corners: &dyn Fn(&gltf::Gltf) -> Vec<MeshVertex>| {
            let bodies = files.iter().zip(data.bodies.iter());
            let own = bodies.map(|(file, (_, body))| (body.is_a_boss() == of_bosses).then(|| corners(file)));
            tables::add_shape(&mut vertices, own.collect())
        };
        let impostors = add_shape(false, &|file| impostor::cut_from(&tables::corners(file, "speck", |cutout| !cutout)));
        let troupes = [
            (DrawOrder::NearZombies, AlphaMode::Solid, Detail::Near, "near"),
            (DrawOrder::ZombieRags, AlphaMode::Cutout, Detail::Near, "near"),
            (DrawOrder::FarZombies, AlphaMode::Solid, Detail::Far, "far"),
            (DrawOrder::Specks, AlphaMode::Solid, Detail::Speck, "speck"),
            // There is only one, so all of it can afford the alpha test that its rags need.
            (DrawOrder::Boss, AlphaMode::Cutout, Detail::Boss, "near"),
        ]
        .map(|(order, alpha_mode, detail, mesh)| {
            let takes = |cutout: bool| detail == Detail::Boss || cutout == (alpha_mode == AlphaMode::Cutout);
            let shape = add_shape(detail == Detail::Boss, &|file| tables::corners(file, mesh, takes));
            (order, alpha_mode, Troupe { detail, shape })
        });
        (Self { troupes, impostors, wardrobe: Wardrobe::read(&files) }, vertices)
    }
}
