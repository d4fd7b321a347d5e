//! Reads a body's skin, animations and hitbox nodes from binary glTF.

use std::cell::LazyCell;

use bevy_math::{Isometry3d, Mat4, Quat, Vec3};
use bevy_rapier3d::geometry::Collider;
use gltf::{Animation, Gltf, Node, animation::util::ReadOutputs};
use serde::{Deserialize, de::DeserializeOwned};
use strum::{EnumCount, VariantArray};

use super::{BONES, Body, Clip, Hitbox, KEY_RATE, Part, Rounding, Track};
use crate::data::{Amount, Channel, Fault, Files, Positive, open_model};

const HELP: &str = "See docs/art.md#a-body, or let `red-ink import --as body` fit an ordinary humanoid";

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
    pub(crate) fn read(files: &Files, path: String, rounding: Rounding) -> Result<Self, Fault> {
        // Blender's import drops a clip's extras, so a clip with none has those of the game's own.
        let own = files.is_built_in(&path);
        let lenders = [path.clone()].into_iter().chain(Self::TEACHERS.map(|name| format!("{}{name}.glb", Self::CAST)));
        let lenders = LazyCell::new(|| {
            lenders.filter(|_| !own).filter_map(|path| Gltf::from_slice(files.built_in_bytes(&path)?).ok()).collect()
        });
        Self::from_glb(files.bytes(&path)?, path.clone(), &lenders, rounding)
            .map_err(|cause| Fault::new(path, format!("{cause}. {HELP}")))
    }

    fn from_glb(
        bytes: &[u8],
        path: String,
        lenders: &LazyCell<Vec<Gltf>, impl FnOnce() -> Vec<Gltf>>,
        rounding: Rounding,
    ) -> Result<Self, String> {
        let file = open_model(bytes)?;
        let blob = file.blob.as_deref();
        let skin = file.skins().next().ok_or("it has no skin")?;
        let bones: [Node; BONES] = exactly(skin.joints(), "bones")?;
        let unbind = skin.reader(|_| blob).read_inverse_bind_matrices().into_iter().flatten();
        let unbind = unbind.map(|matrix| rounding.rigid(Mat4::from_cols_array_2d(&matrix)));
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
                    Some(_) => return Err(format!("the bone `{}` comes before its parent", name_of(&child))),
                    None => hitboxes.extend(
                        hitbox(&child, bone, unbind[bone].inverse(), rounding)
                            .map_err(|cause| format!("the hitbox `{}`: {cause}", name_of(&child)))?,
                    ),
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
            let read = |own: Animation| {
                let lent = || extras(lenders.iter().find_map(|lender| animation(lender, name))?.extras()).ok()?;
                track(&own, extras(own.extras())?.or_else(lent).unwrap_or_default(), &bones, blob, rounding)
            };
            animation(&file, name).map(read).transpose().map_err(|cause| format!("clip `{name}`: {cause}"))
        });
        let mut body = Self {
            path,
            tracks: tracks.collect::<Result<_, _>>()?,
            parents,
            unbind,
            hitboxes,
            largest,
            roots,
            rounding,
            digest: 0,
        };
        if !body.has(Clip::Idle) {
            return Err("it has no clip `idle`".into());
        }
        body.measure_reaches();
        Ok(Self { digest: body.take_digest(), ..body })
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

fn name_of<'a>(node: &Node<'a>) -> &'a str {
    node.name().unwrap_or_default()
}

fn placement(node: &Node) -> Isometry3d {
    let (translation, rotation, _) = node.transform().decomposed();
    Isometry3d::new(translation, Quat::from_array(rotation))
}

fn extras<T: DeserializeOwned>(extras: &gltf::json::Extras) -> Result<Option<T>, String> {
    extras.as_ref().map(|raw| serde_json::from_str(raw.get()).map_err(|error| format!("extras: {error}"))).transpose()
}

fn hitbox(node: &Node, bone: usize, bind: Isometry3d, rounding: Rounding) -> Result<Option<Hitbox>, String> {
    Ok(extras(node.extras())?.map(|HitboxExtras { part, radius, half_length }| {
        let place = rounding.place(bind, placement(node));
        let ends = [-1.0, 1.0].map(|end| place.transform_point(Vec3::Y * end * *half_length).into());
        Hitbox { part, radius: *radius, bone, ends, collider: Collider::capsule(ends[0], ends[1], *radius) }
    }))
}

fn animation<'a>(file: &'a Gltf, name: &str) -> Option<Animation<'a>> {
    file.animations().find(|animation| animation.name() == Some(name))
}

fn track(
    animation: &Animation,
    ClipExtras { stride, hit }: ClipExtras,
    bones: &[Node; BONES],
    blob: Option<&[u8]>,
    rounding: Rounding,
) -> Result<Track, String> {
    let mut channels = Vec::new();
    for channel in animation.channels() {
        let bone = index_of(bones, &channel.target().node());
        if let Some(ReadOutputs::Scales(mut scales)) = channel.reader(|_| blob).read_outputs()
            && let Some(bone) = bone
            && scales.any(|scale| !Vec3::from(scale).abs_diff_eq(Vec3::ONE, 0.01))
        {
            return Err(format!("it scales `{}`, and a bone may only move or turn", name_of(&bones[bone])));
        }
        channels.extend(Channel::read(&channel, blob)?.map(|channel| (bone, channel)));
    }
    let (start, end) = Channel::span(channels.iter().map(|(_, channel)| channel)).ok_or("it moves nothing")?;
    // Blender may cut a clip short by a frame.
    let length = (((end - start) * KEY_RATE - 0.25).ceil() as usize).max(1) + 1;
    let end = start + (length - 1) as f32 / KEY_RATE;
    let mut keys = vec![bones.each_ref().map(placement); length];
    for (bone, channel) in channels.iter().filter_map(|(bone, channel)| Some(((*bone)?, channel))) {
        channel.resampled((start, end), length).apply(keys.iter_mut().map(|key| &mut key[bone]), rounding);
    }
    Ok(Track { keys, stride: stride.map(|stride| *stride), hit: *hit, reach: 0.0 })
}
