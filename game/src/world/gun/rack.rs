//! Reads the guns' file: each gun's moving parts, and its clips for firing and reloading.

use std::collections::HashMap;

use bevy::prelude::*;
use gltf::{Gltf, Node, animation::util::ReadOutputs};
use red_ink_sim::Setup;
use serde::Deserialize;

use crate::{
    assets::{model, model::MeshVertex},
    base::Hero,
    render::GUN_PARTS,
    world::street::Vertex,
};

/// Where the whole gun is, and then each of its parts within it.
pub(super) type Pose = [Isometry3d; 1 + GUN_PARTS];

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Casing {
    Brass,
    Shell,
    Steam,
}

/// What leaves the gun after a shot, and at which second.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Ejection {
    pub casing: Casing,
    pub eject: f32,
}

pub(super) struct Clip {
    /// Evenly spaced, and each a move from the rest pose, so that two clips can play at once.
    keys: Vec<Pose>,
    pub seconds: f32,
}

/// For one hero, or with a fitting or an outfit from the safehouse.
enum Wanted {
    For(Hero),
    With(String),
}

impl Wanted {
    fn named(node: &str) -> Option<Self> {
        node.strip_prefix("with-").map(|name| Self::With(name.into())).or(node.parse().ok().map(Self::For))
    }
}

pub(super) struct Gun {
    /// The indices of each, with when it is drawn if that is not always.
    pieces: Vec<(Option<Wanted>, Vec<u32>)>,
    pub rest: Pose,
    pub fire: Clip,
    pub reload: Clip,
    pub ejection: Option<Ejection>,
    pub muzzle: Vec3,
    pub port: Vec3,
}

impl Gun {
    pub fn indices(&self, hero: Hero, setup: &Setup) -> Vec<u32> {
        let is_drawn = |wanted: &Wanted| match wanted {
            Wanted::For(its) => *its == hero,
            Wanted::With(name) => setup.takes(name),
        };
        self.pieces
            .iter()
            .filter(|(wanted, _)| wanted.as_ref().is_none_or(is_drawn))
            .flat_map(|it| &it.1)
            .copied()
            .collect()
    }
}

#[derive(Component)]
pub(super) struct Rack(pub HashMap<String, Gun>);

impl Rack {
    pub fn read(file: &Gltf, vertices: &mut Vec<Vertex>) -> Self {
        let guns = file.scenes().flat_map(|scene| scene.nodes());
        Self(guns.filter_map(|node| Some((node.name()?.to_owned(), gun(file, &node, vertices)?))).collect())
    }
}

fn gun(file: &Gltf, root: &Node, vertices: &mut Vec<Vertex>) -> Option<Gun> {
    let parts = root.children().filter(|child| !matches!(child.name(), Some("muzzle" | "port"))).take(GUN_PARTS);
    let nodes: Vec<Node> = [root.clone()].into_iter().chain(parts).collect();
    let mut pieces = Vec::new();
    for (part, node) in (0_u8..).zip(&nodes[1..]) {
        let extras = node.children().filter_map(|child| Some((Some(Wanted::named(child.name()?)?), child)));
        for (wanted, node) in [(None, node.clone())].into_iter().chain(extras) {
            let mut indices = Vec::new();
            for piece in node.mesh().into_iter().flat_map(|it| model::pieces(file, &it)) {
                indices.extend(piece.indices.iter().map(|index| index + vertices.len() as u32));
                vertices.extend(
                    piece.corners.into_iter().map(|it| Vertex::new(MeshVertex { tag: part.into(), ..it }, false)),
                );
            }
            pieces.push((wanted, indices));
        }
    }
    let rest = std::array::from_fn(|index| nodes.get(index).map_or(Isometry3d::IDENTITY, placement));
    let mark = |name| Some(placement(&root.children().find(|child| child.name() == Some(name))?).translation.into());
    let animation =
        |name| file.animations().find(|it| it.name().and_then(|it| it.rsplit_once('.')) == root.name().zip(Some(name)));
    let fire = animation("fire")?;
    Some(Gun {
        pieces,
        fire: Clip::read(file, &fire, &nodes, rest)?,
        reload: Clip::read(file, &animation("reload")?, &nodes, rest)?,
        ejection: model::extras(fire.extras()),
        muzzle: mark("muzzle")?,
        port: mark("port")?,
        rest,
    })
}

fn placement(node: &Node) -> Isometry3d {
    Transform::from_matrix(model::placement(node)).to_isometry()
}

impl Clip {
    fn read(file: &Gltf, animation: &gltf::Animation, nodes: &[Node], rest: Pose) -> Option<Self> {
        let blob = |_| file.blob.as_deref();
        let times: Vec<f32> = animation.channels().next()?.reader(blob).read_inputs()?.collect();
        let mut keys = vec![rest; times.len()];
        for channel in animation.channels() {
            let Some(node) = nodes.iter().position(|node| node.index() == channel.target().node().index()) else {
                continue;
            };
            match channel.reader(blob).read_outputs()? {
                ReadOutputs::Translations(moves) => {
                    keys.iter_mut().zip(moves).for_each(|(key, at)| key[node].translation = at.into());
                }
                ReadOutputs::Rotations(turns) => {
                    keys.iter_mut()
                        .zip(turns.into_f32())
                        .for_each(|(key, turn)| key[node].rotation = Quat::from_array(turn));
                }
                _ => {}
            }
        }
        let keys = keys.into_iter().map(|key| std::array::from_fn(|node| key[node] * rest[node].inverse())).collect();
        Some(Self { keys, seconds: *times.last()? })
    }

    /// Its move, a share of the way through. Beyond either end it is at rest.
    pub fn sample(&self, share: f32) -> Pose {
        let key = share.clamp(0.0, 1.0) * (self.keys.len() - 1) as f32;
        let (from, to) = (&self.keys[key.floor() as usize], &self.keys[key.ceil() as usize]);
        std::array::from_fn(|node| {
            let (from, to) = (from[node], to[node]);
            Isometry3d::new(
                from.translation.lerp(to.translation, key.fract()),
                from.rotation.slerp(to.rotation, key.fract()),
            )
        })
    }
}
