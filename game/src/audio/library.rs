//! The built-in sounds and music, decoded before they are needed.

use std::{
    collections::BTreeMap,
    io::Cursor,
    sync::{Arc, LazyLock},
};

use bevy::prelude::*;
use kira::sound::static_sound::StaticSoundData;

use super::Beds;
use crate::assets::built_in;

/// What the name of a layer or a sting begins with.
pub(super) const MUSIC: &str = "music/";
/// Seconds in a step of an envelope.
const STEP: f32 = 0.02;

/// Each cue's takes, as Ogg files.
static FILES: LazyLock<BTreeMap<String, Vec<&[u8]>>> = LazyLock::new(|| {
    let stem = |file: &include_dir::File| file.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let sounds = built_in::SOUNDS.files().filter_map(|file| Some((stem(file).rsplit_once('-')?.0.to_owned(), file)));
    let music = built_in::MUSIC.files().map(|file| (format!("{MUSIC}{}", stem(file)), file));
    let mut files = BTreeMap::<_, Vec<_>>::new();
    sounds.chain(music).for_each(|(name, file)| files.entry(name).or_default().push(file.contents()));
    files
});

pub fn has_cue(name: &str) -> bool {
    FILES.contains_key(name)
}

#[derive(Clone)]
pub(super) struct Take {
    pub sound: StaticSoundData,
    /// The peak of each step.
    envelope: Arc<[f32]>,
}

impl Take {
    fn decode(ogg: &'static [u8]) -> Self {
        let sound = StaticSoundData::from_cursor(Cursor::new(ogg)).expect("a built-in sound is Ogg Vorbis");
        let steps = sound.frames.chunks((STEP * sound.sample_rate as f32) as usize);
        let envelope = steps.map(|frames| frames.iter().fold(0.0, |peak, frame| frame.left.abs().max(peak))).collect();
        Self { sound, envelope }
    }

    pub fn seconds(&self) -> f32 {
        self.sound.duration().as_secs_f32()
    }

    /// The highest sample from one second to another.
    pub fn peak(&self, from: f32, to: f32) -> f32 {
        let steps = self.envelope.iter().take((to / STEP) as usize + 1).skip((from / STEP) as usize);
        steps.copied().fold(0.0, f32::max)
    }
}

#[derive(Resource, Default)]
pub(super) struct Library {
    decoded: BTreeMap<&'static str, Vec<Take>>,
    /// The level's piece for which nothing is left to decode.
    warm_for: String,
}

impl Library {
    /// None, for a name that is no cue.
    pub fn takes(&mut self, name: &str) -> &[Take] {
        let Some((name, files)) = FILES.get_key_value(name) else { return &[] };
        self.decoded.entry(name).or_insert_with(|| files.iter().map(|ogg| Take::decode(ogg)).collect())
    }

    /// Decodes one more cue that a level can need, if any is left. Other levels' pieces are let go, at 16 MB each.
    fn ready_one_for(&mut self, theme: &str) -> bool {
        let piece = |name: &'static str| Some(name.strip_prefix(MUSIC)?.rsplit_once('-')?.0);
        let is_wanted = |name| piece(name).is_none_or(|it| ["boss", "title", "sting", theme].contains(&it));
        self.decoded.retain(|&name, _| is_wanted(name));
        let next = FILES.keys().find(|name| is_wanted(name) && !self.decoded.contains_key(name.as_str()));
        next.inspect(|name| _ = self.takes(name)).is_some()
    }
}

/// A cue takes as long to decode as a whole frame of the fight takes, so all are done behind the loading screen.
pub(super) fn load(beds: Res<Beds>, mut library: ResMut<Library>) {
    while library.ready_one_for(&beds.theme) {}
}

/// Decodes another level's piece once that level is up, at a layer a frame.
pub(super) fn warm(beds: Res<Beds>, mut library: ResMut<Library>) {
    if library.warm_for != beds.theme && !library.ready_one_for(&beds.theme) {
        library.warm_for.clone_from(&beds.theme);
    }
}
