//! Reads a body's skin, animations and hitbox nodes from binary glTF.

use bevy_math::{Isometry3d, Mat4, Quat, Vec3};
use bevy_rapier3d::geometry::Collider;
use gltf::{Animation, Node, animation::util::ReadOutputs};
use serde::{Deserialize, de::DeserializeOwned};
use strum::{EnumCount, VariantArray};

use super::{BONES, Body, Clip, Hitbox, Part, Track};
use crate::data::{Amount, Fault, Files, Positive, open_model};

#[derive(Default, Deserialize)]
#[serde(default)]
struct ClipExtras {
    stride: Option<Amount>,
    hit: Amount,
}

#[derive(Deserialize)]
struct HitboxExtras {
    part: Part,
    radius: Positive,
    half_length: Amount,
}

impl Body {
    pub(crate) fn read(files: &Files, path: String) -> Result<Self, Fault> {
        Self::from_glb(files.bytes(&path)?, path.clone()).map_err(|cause| Fault::new(path, cause))
    }

    fn from_glb(bytes: &[u8], path: String) -> Result<Self, String> {
        let file = open_model(bytes)?;
        let blob = file.blob.as_deref();
        let skin = file.skins().next().ok_or("it has no skin")?;
        let bones: [Node; BONES] = exactly(skin.joints(), "bones")?;
        let unbind = skin.reader(|_| blob).read_inverse_bind_matrices().into_iter().flatten().map(|matrix| {
            let (_, rotation, translation) = Mat4::from_cols_array_2d(&matrix).to_scale_rotation_translation();
            Isometry3d::new(translation, rotation)
        });
        let unbind: [Isometry3d; BONES] = exactly(unbind, "inverse bind matrices")?;
        if !unbind.iter().all(is_rigid) {
            return Err("an inverse bind matrix is skewed or flat".into());
        }

        let mut parents = [None; BONES];
        let mut hitboxes = Vec::new();
        for (bone, node) in bones.iter().enumerate() {
            for child in node.children() {
                match index_of(&bones, &child) {
                    Some(index) if index > bone => parents[index] = Some(bone),
                    Some(_) => return Err("a bone comes before its parent".into()),
                    None => hitboxes.extend(hitbox(&child, bone, unbind[bone].inverse())?),
                }
            }
        }

        let (mut largest, mut roots) = ([0; Part::COUNT], [0; Part::COUNT]);
        for &part in Part::ALL {
            let own = || hitboxes.iter().enumerate().filter(|(_, hitbox)| hitbox.part == part);
            let biggest = own().max_by(|a, b| a.1.volume().total_cmp(&b.1.volume()));
            let (index, hitbox) = biggest.ok_or_else(|| format!("it has no hitbox for `{}`", <&str>::from(part)))?;
            largest[part as usize] = index;
            // The torso flinches from its largest bone, since its first would take the legs along.
            roots[part as usize] = match part {
                Part::Torso => hitbox.bone,
                _ => own().map(|(_, hitbox)| hitbox.bone).fold(hitbox.bone, usize::min),
            };
        }

        let tracks = Clip::VARIANTS.iter().map(|&clip| {
            let name: &str = clip.into();
            let animation = file.animations().find(|animation| animation.name() == Some(name));
            animation.map(|it| track(&it, &bones, blob)).transpose().map_err(|cause| format!("clip `{name}`: {cause}"))
        });
        let mut body =
            Self { path, tracks: tracks.collect::<Result<_, _>>()?, parents, unbind, hitboxes, largest, roots };
        if !body.has(Clip::Idle) {
            return Err("it has no clip `idle`".into());
        }
        body.measure_reaches();
        Ok(body)
    }
}

fn exactly<T>(items: impl Iterator<Item = T>, what: &str) -> Result<[T; BONES], String> {
    items.collect::<Vec<_>>().try_into().map_err(|found: Vec<T>| format!("it has {} {what}, not {BONES}", found.len()))
}

fn is_rigid(place: &Isometry3d) -> bool {
    place.rotation.is_normalized()
}

fn index_of(bones: &[Node], node: &Node) -> Option<usize> {
    bones.iter().position(|bone| bone.index() == node.index())
}

fn placement(node: &Node) -> Isometry3d {
    let (translation, rotation, _) = node.transform().decomposed();
    Isometry3d::new(translation, Quat::from_array(rotation))
}

fn extras<T: DeserializeOwned>(extras: &gltf::json::Extras) -> Result<Option<T>, String> {
    extras.as_ref().map(|raw| serde_json::from_str(raw.get()).map_err(|error| format!("extras: {error}"))).transpose()
}

fn hitbox(node: &Node, bone: usize, bind: Isometry3d) -> Result<Option<Hitbox>, String> {
    Ok(extras(node.extras())?.map(|HitboxExtras { part, radius, half_length }| {
        let place = bind * placement(node);
        let ends = [-1.0, 1.0].map(|end| place.transform_point(Vec3::Y * end * *half_length).into());
        Hitbox { part, radius: *radius, bone, ends, collider: Collider::capsule(ends[0], ends[1], *radius) }
    }))
}

fn track(animation: &Animation, bones: &[Node; BONES], blob: Option<&[u8]>) -> Result<Track, String> {
    let length = animation.samplers().map(|sampler| sampler.input().count()).max().unwrap_or(0);
    if length < 2 || animation.samplers().any(|sampler| sampler.output().count() != length) {
        return Err("every track needs the same number of keys, and at least two".into());
    }
    let mut keys = vec![bones.each_ref().map(placement); length];
    for channel in animation.channels() {
        let Some(bone) = index_of(bones, &channel.target().node()) else { continue };
        match channel.reader(|_| blob).read_outputs() {
            Some(ReadOutputs::Translations(values)) => {
                keys.iter_mut().zip(values).for_each(|(key, value)| key[bone].translation = value.into());
            }
            Some(ReadOutputs::Rotations(values)) => {
                keys.iter_mut()
                    .zip(values.into_f32())
                    .for_each(|(key, value)| key[bone].rotation = Quat::from_array(value).normalize());
            }
            _ => return Err("a track may only move or turn a bone".into()),
        }
    }
    if !keys.iter().flatten().all(is_rigid) {
        return Err("a key's rotation is all zeros".into());
    }
    let ClipExtras { stride, hit } = extras(animation.extras())?.unwrap_or_default();
    Ok(Track { keys, stride: stride.map(|stride| *stride), hit: *hit, reach: 0.0 })
}
