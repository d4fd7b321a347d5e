//! Writes a model as binary glTF.

use std::{collections::HashMap, sync::Arc};

use bevy_math::Vec3;
use bytemuck::Pod;
use gltf::{accessor::DataType, texture::MagFilter};
use image::RgbaImage;
use red_ink_sim::data::{Channel, Keys};
use serde_json::{Map, Value, json};

use super::{Mesh, Model, Node, pack};
use crate::{
    mesh::{Corner, Paint, Triangle, weld},
    picture,
};

/// These two are matched corner by corner, so neither may share any.
const PAIRED: [&str; 2] = ["sky", "dawn"];

#[derive(Default)]
struct Writer<'a> {
    /// The file's lists, by their names.
    lists: HashMap<&'static str, Vec<Value>>,
    blob: Vec<u8>,
    /// The numbers of what has been written.
    nodes: HashMap<usize, usize>,
    meshes: HashMap<*const Mesh, usize>,
    paints: Vec<&'a Paint>,
    pictures: HashMap<*const RgbaImage, usize>,
    channels: HashMap<&'a str, Vec<(usize, &'a Channel)>>,
}

impl Model {
    pub fn write(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        let roots: Vec<usize> = self.roots.iter().map(|root| writer.node(root)).collect();
        writer.add("scenes", json!({"nodes": roots}));
        for skin in &self.skins {
            let matrices = writer.floats(skin.iter().map(|(_, matrix)| matrix.to_cols_array()));
            let joints: Vec<usize> = skin.iter().map(|(id, _)| writer.nodes[id]).collect();
            writer.add("skins", json!({"joints": joints, "inverseBindMatrices": matrices}));
        }
        self.clips.iter().for_each(|(name, extras)| writer.animation(name, extras));
        let mut json = json!({"asset": {"version": "2.0", "generator": "Red Ink"}, "scene": 0});
        if !writer.blob.is_empty() {
            json["buffers"] = json!([{"byteLength": writer.blob.len()}]);
        }
        writer.lists.into_iter().for_each(|(name, list)| json[name] = list.into());
        json.sort_all_objects();
        pack::binary(&json, writer.blob)
    }
}

impl<'a> Writer<'a> {
    /// Gives its number. Fields that are null or empty are left out.
    fn add(&mut self, list: &'static str, mut item: Value) -> usize {
        if let Some(fields) = item.as_object_mut() {
            fields.retain(|name, field| !field.is_null() && (name == "nodes" || *field != json!([])));
        }
        let list = self.lists.entry(list).or_default();
        list.push(item);
        list.len() - 1
    }

    fn view(&mut self, bytes: &[u8]) -> usize {
        let start = self.blob.len();
        self.blob.extend(bytes);
        self.blob.resize(self.blob.len().next_multiple_of(4), 0);
        self.add("bufferViews", json!({"buffer": 0, "byteOffset": start, "byteLength": bytes.len()}))
    }

    fn accessor<T: Pod, const N: usize>(&mut self, items: &[[T; N]], of: DataType, ends: [Value; 2]) -> usize {
        let shape = match N {
            1 => "SCALAR".into(),
            16 => "MAT4".into(),
            _ => format!("VEC{N}"),
        };
        let (view, [min, max]) = (self.view(bytemuck::cast_slice(items.as_flattened())), ends);
        let (of, count) = (of.as_gl_enum(), items.len());
        let fields =
            json!({"bufferView": view, "componentType": of, "type": shape, "count": count, "min": min, "max": max});
        self.add("accessors", fields)
    }

    /// With their bounds, which glTF asks of positions and of times.
    fn floats<const N: usize>(&mut self, items: impl Iterator<Item = [f32; N]>) -> usize {
        let items: Vec<_> = items.collect();
        let end = |pick: fn(f32, f32) -> f32| (0..N).map(|axis| items.iter().map(|it| it[axis]).reduce(pick)).collect();
        self.accessor(&items, DataType::F32, [end(f32::min), end(f32::max)])
    }

    fn node(&mut self, node: &'a Node) -> usize {
        let children: Vec<usize> = node.children.iter().map(|child| self.node(child)).collect();
        let mesh = node.mesh.as_ref().filter(|mesh| !mesh.triangles.is_empty());
        let mesh = mesh.map(|mesh| self.mesh(mesh, !PAIRED.contains(&&*node.name)));
        let fields = json!({
            "name": node.name, "translation": node.translation, "rotation": node.rotation, "scale": node.scale,
            "extras": node.extras, "mesh": mesh, "skin": mesh.and(node.skin), "children": children,
        });
        let number = self.add("nodes", fields);
        self.nodes.extend(node.id.map(|id| (id, number)));
        for (clip, channel) in &node.channels {
            self.channels.entry(clip).or_default().push((number, channel));
        }
        number
    }

    fn mesh(&mut self, mesh: &'a Arc<Mesh>, shares_corners: bool) -> usize {
        if let Some(&known) = self.meshes.get(&Arc::as_ptr(mesh)) {
            return known;
        }
        let mut by_material: Vec<Vec<&Triangle>> = Vec::new();
        for triangle in &mesh.triangles {
            let material = self.material(&triangle.paint);
            by_material.resize(by_material.len().max(material + 1), Vec::new());
            by_material[material].push(triangle);
        }
        let used = by_material.into_iter().enumerate().filter(|(_, triangles)| !triangles.is_empty());
        let primitives: Vec<Value> =
            used.map(|(material, own)| self.primitive(material, &own, shares_corners)).collect();
        let number = self.add("meshes", json!({"name": mesh.name, "primitives": primitives}));
        *self.meshes.entry(Arc::as_ptr(mesh)).or_insert(number)
    }

    fn primitive(&mut self, material: usize, triangles: &[&Triangle], shares_corners: bool) -> Value {
        let all = triangles.iter().flat_map(|triangle| triangle.corners).zip(0..);
        let (corners, indices) = weld(all, |(corner, number)| (corner.bits(), (!shares_corners).then_some(*number)));
        let corners = || corners.iter().map(|(corner, _): &(Corner, u32)| corner);
        let mut attributes = Map::new();
        let mut set = |name: &str, accessor: usize| attributes.insert(name.into(), accessor.into());
        set("POSITION", self.floats(corners().map(|it| it.position.to_array())));
        set("NORMAL", self.floats(corners().map(|it| it.normal.normalize_or(Vec3::Y).to_array())));
        set("TEXCOORD_0", self.floats(corners().map(|it| it.uv.to_array())));
        set("COLOR_0", self.floats(corners().map(|it| it.colour.to_array())));
        if !triangles[0].is_ordinary() {
            set("TEXCOORD_1", self.floats(corners().map(|it| [it.tag, it.kind.into()])));
            set("TEXCOORD_2", self.floats(corners().map(|it| [it.dye.into(), it.sway])));
        }
        if corners().any(Corner::is_weighted) {
            let bones: Vec<_> = corners().map(|it| it.bones.map(|bone| bone as u16)).collect();
            set("JOINTS_0", self.accessor(&bones, DataType::U16, Default::default()));
            set("WEIGHTS_0", self.floats(corners().map(|it| it.weights)));
        }
        let indices = self.accessor(indices.as_chunks::<1>().0, DataType::U32, Default::default());
        json!({"attributes": attributes, "indices": indices, "material": material})
    }

    fn material(&mut self, paint: &'a Paint) -> usize {
        if let Some(known) = self.paints.iter().position(|&known| known == paint) {
            return known;
        }
        self.paints.push(paint);
        let mode = if paint.is_cutout() { "MASK" } else { "OPAQUE" };
        let mut fields = json!({"alphaMode": mode, "pbrMetallicRoughness": {"metallicFactor": 0}});
        match paint {
            Paint::Atlas { is_cutout } => fields["name"] = if *is_cutout { "cutout" } else { "solid" }.into(),
            Paint::Own(own) => {
                let filter = if own.is_crisp { MagFilter::Nearest } else { MagFilter::Linear }.as_gl_enum();
                let [across, down] = own.wraps.map(|wrap| wrap.as_gl_enum());
                let sampler = self.add("samplers", json!({"magFilter": filter, "wrapS": across, "wrapT": down}));
                let source = self.picture(&own.picture);
                let texture = self.add("textures", json!({"sampler": sampler, "source": source}));
                fields["pbrMetallicRoughness"]["baseColorTexture"] = json!({"index": texture});
                (fields["alphaCutoff"], fields["doubleSided"]) = (own.cutoff.into(), own.is_double_sided.into());
            }
        }
        self.add("materials", fields)
    }

    fn picture(&mut self, picture: &Arc<RgbaImage>) -> usize {
        if let Some(&known) = self.pictures.get(&Arc::as_ptr(picture)) {
            return known;
        }
        let view = self.view(&picture::encode(picture));
        let number = self.add("images", json!({"bufferView": view, "mimeType": "image/png"}));
        *self.pictures.entry(Arc::as_ptr(picture)).or_insert(number)
    }

    fn animation(&mut self, name: &str, extras: &Option<Value>) {
        let Some(own) = self.channels.remove(name) else { return };
        let (mut channels, mut samplers) = (Vec::new(), Vec::new());
        for (node, channel) in own {
            let (path, keys) = match &channel.keys {
                Keys::Moves(moves) => ("translation", self.floats(moves.iter().map(|it| it.to_array()))),
                Keys::Turns(turns) => ("rotation", self.floats(turns.iter().map(|it| it.to_array()))),
            };
            let times = self.floats(channel.times.iter().map(|&time| [time]));
            let interpolation = if channel.is_stepped { "STEP" } else { "LINEAR" };
            channels.push(json!({"sampler": samplers.len(), "target": {"node": node, "path": path}}));
            samplers.push(json!({"input": times, "output": keys, "interpolation": interpolation}));
        }
        self.add("animations", json!({"name": name, "extras": extras, "channels": channels, "samplers": samplers}));
    }
}
