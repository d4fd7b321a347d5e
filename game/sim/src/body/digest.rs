//! A hash of a body's skeleton, clips and hitboxes. Its meshes and paint are no part of the rules.

use bevy_math::Isometry3d;
use strum::VariantArray;
use xxhash_rust::xxh3::xxh3_64;

use super::{Body, Clip};

impl Body {
    /// It is taken as the body is read, so that the first frame of a run need not wait for it.
    pub(super) fn take_digest(&self) -> u64 {
        let mut bytes = Vec::from(*b"parents");
        add(&mut bytes, self.parents.map(|parent| parent.map_or(-1.0, |bone| bone as f32)));
        bytes.extend(b"bind pose");
        add_bones(&mut bytes, &self.unbind);
        for hitbox in &self.hitboxes {
            bytes.extend(<&str>::from(hitbox.part).bytes());
            add(&mut bytes, hitbox.ends.iter().flat_map(|end| end.to_array()));
            add(&mut bytes, [hitbox.radius, hitbox.bone as f32]);
        }
        for (&clip, track) in Clip::VARIANTS.iter().zip(&self.tracks).filter_map(|(it, own)| Some((it, own.as_ref()?)))
        {
            bytes.extend(<&str>::from(clip).bytes());
            add_bones(&mut bytes, track.keys.as_flattened());
            add(&mut bytes, track.stride.into_iter().chain([track.hit]));
        }
        xxh3_64(&bytes)
    }
}

fn add(bytes: &mut Vec<u8>, figures: impl IntoIterator<Item = f32>) {
    figures.into_iter().for_each(|figure| bytes.extend_from_slice(&figure.to_le_bytes()));
}

fn add_bones(bytes: &mut Vec<u8>, bones: &[Isometry3d]) {
    for bone in bones {
        add(bytes, bone.translation.to_array());
        add(bytes, bone.rotation.to_array());
    }
}
