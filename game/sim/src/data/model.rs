//! Opens a glTF file so that nothing in it can trip a reader. The `gltf` crate trusts much of a file, and panics on it.

use bevy_math::Quat;
use gltf::{
    Accessor, Document, Gltf, Semantic,
    accessor::{DataType, DataType::*, Dimensions, Dimensions::*},
    animation::Property,
    json::validation::Checked,
};

/// Bytes in a binary file's header, which ends with the file's length.
const HEADER: usize = 12;
/// No figure in a model, such as a place in metres, is larger.
const LARGEST: f32 = 100_000.0;
/// Extensions that a file may say it needs: the game reads the first, and has a look of its own in place of the rest.
const HARMLESS: [&str; 3] = ["KHR_texture_transform", "KHR_lights_punctual", "KHR_materials_unlit"];
/// Floats, or whole numbers that stand for shares.
const SHARES: &[DataType] = &[F32, U8, U16];

pub fn open_model(bytes: &[u8]) -> Result<Gltf, String> {
    if bytes.get(HEADER - 4..HEADER).is_some_and(|length| matches!(*length, [low, 0, 0, 0] if low < HEADER as u8)) {
        return Err("its header gives it no length".into());
    }
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(|error| error.to_string())?;
    let mut root = document.into_json();
    if let Some(name) = root.extensions_required.drain(..).find(|name| !HARMLESS.contains(&name.as_str())) {
        return Err(format!("it needs the extension {name}, which the game does not read, so export it without"));
    }
    let mut attributes = root.meshes.iter().flat_map(|it| &it.primitives).flat_map(|it| it.attributes.values());
    if let Some(index) = attributes.find(|index| index.value() >= root.accessors.len()) {
        return Err(format!("a mesh names accessor {index}, which is not there"));
    }
    let mut shootables = root.animations.iter().flat_map(|it| &it.channels).map(|channel| &channel.target);
    if shootables.any(|target| target.node.value() >= root.nodes.len() || target.path == Checked::Invalid) {
        return Err("an animation moves something that is not there".into());
    }
    let file = Gltf { document: Document::from_json(root).map_err(|error| error.to_string())?, blob };

    for (accessor, shapes, types) in uses(&file) {
        let fault = match elements(&accessor, file.blob.as_deref().unwrap_or_default()) {
            _ if !shapes.contains(&accessor.dimensions()) || !types.contains(&accessor.data_type()) => {
                "is of the wrong type for its use"
            }
            None => "is empty or sparse, or does not lie within the file",
            Some(elements) => {
                let mut floats = elements.flat_map(|it| it.as_chunks().0).map(|&bytes| f32::from_le_bytes(bytes));
                if accessor.data_type() != F32 || floats.all(is_sane) {
                    continue;
                }
                "has a number that is not finite, or is over 100,000"
            }
        };
        return Err(format!("accessor {} {fault}", accessor.index()));
    }
    let is_placed = |node: &gltf::Node| {
        let (translation, rotation, scale) = node.transform().decomposed();
        translation.into_iter().chain(scale).all(is_sane) && (Quat::from_array(rotation).length() - 1.0).abs() < 0.01
    };
    match file.nodes().find(|node| !is_placed(node)) {
        Some(node) => Err(format!("the node `{}` has no sound place, turn and scale", node.name().unwrap_or_default())),
        None => Ok(file),
    }
}

fn is_sane(figure: f32) -> bool {
    figure.abs() <= LARGEST
}

/// The bytes of each of an accessor's elements.
fn elements<'a>(accessor: &Accessor, blob: &'a [u8]) -> Option<impl Iterator<Item = &'a [u8]> + use<'a>> {
    let (view, size) = (accessor.view().filter(|_| accessor.sparse().is_none())?, accessor.size());
    let stride = Some(view.stride().unwrap_or(size)).filter(|&stride| stride >= size)?;
    let length = stride.checked_mul(accessor.count().checked_sub(1)?)?.checked_add(size)?;
    let bytes = blob.get(view.offset()..)?.get(..view.length())?.get(accessor.offset()..)?.get(..length)?;
    Some(bytes.chunks(stride).map(move |element| &element[..size]))
}

/// Each accessor that is read, with the shapes and the types that glTF allows it there.
fn uses(file: &Gltf) -> Vec<(Accessor<'_>, &'static [Dimensions], &'static [DataType])> {
    let mut uses: Vec<(Accessor, &[Dimensions], &[DataType])> = Vec::new();
    for primitive in file.meshes().flat_map(|mesh| mesh.primitives()) {
        uses.extend(primitive.indices().map(|indices| (indices, &[Scalar][..], &[U8, U16, U32][..])));
        for (semantic, accessor) in primitive.attributes() {
            match semantic {
                Semantic::Positions | Semantic::Normals => uses.push((accessor, &[Vec3], &[F32])),
                Semantic::TexCoords(_) => uses.push((accessor, &[Vec2], SHARES)),
                Semantic::Colors(_) => uses.push((accessor, &[Vec3, Vec4], SHARES)),
                Semantic::Joints(_) => uses.push((accessor, &[Vec4], &[U8, U16])),
                Semantic::Weights(_) => uses.push((accessor, &[Vec4], SHARES)),
                _ => {}
            }
        }
    }
    uses.extend(file.skins().filter_map(|skin| Some((skin.inverse_bind_matrices()?, &[Mat4][..], &[F32][..]))));
    for channel in file.animations().flat_map(|animation| animation.channels()) {
        let (times, keys) = (channel.sampler().input(), channel.sampler().output());
        uses.push((times, &[Scalar], &[F32]));
        uses.push(match channel.target().property() {
            Property::Translation | Property::Scale => (keys, &[Vec3], &[F32]),
            Property::Rotation => (keys, &[Vec4], &[F32, I8, U8, I16, U16]),
            Property::MorphTargetWeights => (keys, &[Scalar], &[F32, I8, U8, I16, U16]),
        });
    }
    uses
}
