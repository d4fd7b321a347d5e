//! Reads a glTF file's nodes, skins and animations.

use std::{collections::HashSet, sync::Arc};

use bevy_math::{Mat4, Quat};
use gltf::Gltf;
use red_ink_sim::data::{Channel, open_model};
use serde_json::Value;

use super::{Mesh, Model, Node, Skin, pack, primitive::Primitives};
use crate::{Read, limits::MOST_TRIANGLES};

/// The animations that a gun has.
pub(crate) const ACTIONS: [&str; 2] = ["fire", "reload"];
/// Nodes within one another.
const DEEPEST: usize = 128;

/// What the nodes are made from, by their numbers in the file.
struct Stock {
    meshes: Vec<Arc<Mesh>>,
    channels: Vec<Vec<(String, Channel)>>,
}

impl Model {
    /// `beside` reads the buffers and the pictures that it names.
    pub fn read(bytes: &[u8], beside: Read) -> Result<Self, String> {
        let file =
            if bytes.starts_with(b"glTF") { open_model(bytes) } else { open_model(&pack::packed(bytes, beside)?) }?;
        // Counted before any is read, since a small file can place one mesh any number of times.
        let corners =
            |it: gltf::Primitive| it.indices().or(it.get(&gltf::Semantic::Positions)).map_or(0, |it| it.count());
        let in_mesh: Vec<usize> = file.meshes().map(|mesh| mesh.primitives().map(corners).sum::<usize>() / 3).collect();
        let placed: usize = file.nodes().filter_map(|node| Some(in_mesh[node.mesh()?.index()])).sum();
        let triangles = placed.max(in_mesh.iter().sum());
        if triangles > MOST_TRIANGLES {
            return Err(format!("it has {triangles} triangles, and the limit is {MOST_TRIANGLES}"));
        }

        let (mut model, mut primitives) = (Self::default(), Primitives::new(&file, beside));
        let meshes = file.meshes().map(|mesh| primitives.of(&mesh).map(Arc::new)).collect::<Result<_, _>>()?;
        let mut stock = Stock { meshes, channels: vec![Vec::new(); file.nodes().len()] };
        for animation in file.animations() {
            let Some(name) = animation.name().filter(|&name| !model.clips.contains_key(name)) else { continue };
            model.clips.insert(name.into(), extras(animation.extras()));
            for channel in animation.channels() {
                // Only a gun's are played as they are here. The simulation has checked those of a body that it plays.
                let read = match Channel::read(&channel, file.blob.as_deref()) {
                    Err(cause) if ACTIONS.iter().any(|action| name.ends_with(action)) => {
                        return Err(format!("the animation `{name}`: {cause}"));
                    }
                    read => read.unwrap_or(None),
                };
                stock.channels[channel.target().node().index()].extend(read.map(|it| (name.to_owned(), it)));
            }
        }

        let mut children = HashSet::new();
        if let Some(node) = file.nodes().flat_map(|node| node.children()).find(|it| !children.insert(it.index())) {
            return Err(format!("the node `{}` has two parents", node.name().unwrap_or_default()));
        }
        let roots = file.nodes().filter(|node| !children.contains(&node.index()));
        model.roots = roots.map(|node| stock.node(&node, 0)).collect::<Result<_, _>>()?;
        model.skins = file.skins().map(|it| skin(&file, &it)).collect();
        if model.nodes().len() < file.nodes().len() {
            return Err("a node is within itself".into());
        }
        for (node, _) in model.nodes() {
            let mut bones = node.triangles().iter().flat_map(|it| it.corners).flat_map(|corner| corner.bones);
            if node.skin.is_some_and(|skin| bones.any(|bone| bone >= model.skins[skin].len())) {
                return Err(format!("the node `{}` is weighted to a bone that its skin lacks", node.name));
            }
        }
        Ok(model)
    }
}

impl Stock {
    fn node(&mut self, node: &gltf::Node, depth: usize) -> Result<Node, String> {
        let name = node.name().unwrap_or_default();
        if depth > DEEPEST {
            return Err(format!("the node `{name}` is over {DEEPEST} deep"));
        }
        let (translation, rotation, scale) = node.transform().decomposed();
        Ok(Node {
            id: Some(node.index()),
            name: name.into(),
            translation: translation.into(),
            rotation: Quat::from_array(rotation),
            scale: scale.into(),
            extras: extras(node.extras()),
            mesh: node.mesh().map(|mesh| self.meshes[mesh.index()].clone()).filter(|it| !it.triangles.is_empty()),
            skin: node.skin().map(|skin| skin.index()),
            channels: std::mem::take(&mut self.channels[node.index()]),
            children: node.children().map(|child| self.node(&child, depth + 1)).collect::<Result<_, _>>()?,
        })
    }
}

fn skin(file: &Gltf, skin: &gltf::Skin) -> Skin {
    let matrices = skin.reader(|_| file.blob.as_deref()).read_inverse_bind_matrices().into_iter().flatten();
    let matrices = matrices.map(|matrix| Mat4::from_cols_array_2d(&matrix)).chain(std::iter::repeat(Mat4::IDENTITY));
    skin.joints().map(|joint| joint.index()).zip(matrices).collect()
}

fn extras(extras: &gltf::json::Extras) -> Option<Value> {
    serde_json::from_str(extras.as_ref()?.get()).ok()
}
