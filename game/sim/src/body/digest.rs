//! A hash of a body's skeleton, clips and hitboxes. Its meshes and paint are no part of the rules.

use bevy_math::Isometry3d;
use strum::VariantArray;
use xxhash_rust::xxh3::Xxh3;

use super::{Body, Clip};

impl Body {
    pub(crate) fn digest(&self) -> u64 {
        let mut hash = Xxh3::new();
        let mut add = |name: &str, figures: &mut dyn Iterator<Item = f32>| {
            hash.update(name.as_bytes());
            hash.update(&figures.flat_map(f32::to_le_bytes).collect::<Vec<_>>());
        };
        add("parents", &mut self.parents.iter().map(|parent| parent.map_or(-1.0, |bone| bone as f32)));
        add("bind pose", &mut self.unbind.iter().flat_map(figures_of));
        for hitbox in &self.hitboxes {
            let ends = hitbox.ends.iter().flat_map(|end| end.to_array());
            add(hitbox.part.into(), &mut ends.chain([hitbox.radius, hitbox.bone as f32]));
        }
        for (&clip, track) in Clip::VARIANTS.iter().zip(&self.tracks).filter_map(|(it, own)| Some((it, own.as_ref()?)))
        {
            let keys = track.keys.iter().flatten().flat_map(figures_of);
            add(clip.into(), &mut keys.chain(track.stride).chain([track.hit]));
        }
        hash.digest()
    }
}

fn figures_of(bone: &Isometry3d) -> impl Iterator<Item = f32> + use<> {
    bone.translation.to_array().into_iter().chain(bone.rotation.to_array())
}
