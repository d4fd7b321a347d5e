//! The sounds and the music, decoded before they are needed.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, LazyLock},
};

use bevy::prelude::*;
use kira::sound::static_sound::StaticSoundData;

use super::{Beds, decoding::Decoding};
use crate::assets::{AssetStore, built_in};

/// What the name of a layer or a sting begins with.
pub(super) const MUSIC: &str = "music/";
/// Seconds in a step of an envelope.
const STEP: f32 = 0.02;

/// Vorbis packets that a frame decodes ahead of need, which is a small part of its time.
const PACKETS_A_FRAME: usize = 48;
const IS_VORBIS: &str = "the game's own sounds are Ogg Vorbis";

/// The paths of each cue's takes.
static FILES: LazyLock<BTreeMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let cue = |path: &'static str| match path.strip_prefix("sounds/") {
        Some(take) => Some(take.rsplit_once('-')?.0),
        None => path.strip_suffix(".ogg"),
    };
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for (name, path) in built_in::PATHS.iter().filter_map(|&path| Some((cue(path)?, path))) {
        files.entry(name).or_default().push(path);
    }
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
    fn new(sound: StaticSoundData) -> Self {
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

/// A cue that is being decoded, take by take.
struct Job {
    name: &'static str,
    files: std::vec::IntoIter<Cow<'static, [u8]>>,
    decoding: Option<Decoding>,
    takes: Vec<Take>,
}

impl Job {
    /// `None` until its files have arrived.
    fn new(name: &str, store: &AssetStore) -> Option<Self> {
        let (name, paths) = FILES.get_key_value(name)?;
        let files = paths.iter().map(|path| store.read(path)).collect::<Option<Vec<_>>>()?;
        Some(Self { name, files: files.into_iter(), decoding: None, takes: Vec::new() })
    }

    /// Decodes so many packets of one take, and says whether there is more to do.
    fn advance(&mut self, packets: usize) -> bool {
        let next = || self.files.next().map(|ogg| Decoding::new(ogg).expect(IS_VORBIS));
        let Some(mut decoding) = self.decoding.take().or_else(next) else { return false };
        match decoding.advance(packets).expect(IS_VORBIS) {
            Some(sound) => self.takes.push(Take::new(sound)),
            None => self.decoding = Some(decoding),
        }
        true
    }
}

#[derive(Resource)]
pub(super) struct Library {
    store: AssetStore,
    decoded: BTreeMap<&'static str, Vec<Take>>,
    /// Loops that were wanted before they had arrived. The fight is on by now, so they wait their turn.
    late: BTreeSet<&'static str>,
    job: Option<Job>,
    /// The level's piece for which nothing is left to decode.
    warm_for: String,
}

impl FromWorld for Library {
    fn from_world(world: &mut World) -> Self {
        let (decoded, late, job, warm_for) = default();
        Self { store: world.resource::<AssetStore>().clone(), decoded, late, job, warm_for }
    }
}

/// Other levels' pieces are not, at 16 MB each.
fn is_kept(name: &str, theme: &str) -> bool {
    let piece = name.strip_prefix(MUSIC).and_then(|layer| layer.rsplit_once('-'));
    piece.is_none_or(|(piece, _)| ["boss", "title", "sting", theme].contains(&piece))
}

impl Library {
    /// None, for a name that is no cue, or for one that has not arrived.
    pub fn takes(&mut self, name: &str) -> &[Take] {
        if !self.decoded.contains_key(name)
            && let Some(mut job) = Job::new(name, &self.store)
        {
            while job.advance(usize::MAX) {}
            self.decoded.insert(job.name, job.takes);
        }
        self.decoded.get(name).map_or(&[], Vec::as_slice)
    }

    /// A loop's one take, if it is ready.
    pub fn bed(&mut self, name: &str) -> Option<&Take> {
        let (name, paths) = FILES.get_key_value(name)?;
        if !self.late.contains(name) && self.takes(name).is_empty() {
            self.late.insert(name);
            paths.iter().for_each(|path| _ = self.store.request(path));
        }
        self.decoded.get(name)?.first()
    }
}

/// A cue takes as long to decode as a whole frame of the fight takes, so all that are here are done behind the loading screen.
pub(super) fn load(beds: Res<Beds>, mut library: ResMut<Library>) {
    FILES.keys().filter(|name| is_kept(name, &beds.theme)).for_each(|name| _ = library.takes(name));
}

/// Decodes a little more of what has arrived since, or of another level's piece. What should be playing comes first.
pub(super) fn warm(beds: Res<Beds>, library: ResMut<Library>) {
    let Library { store, decoded, job, warm_for, .. } = library.into_inner();
    if let Some(finished) = job.take_if(|job| !job.advance(PACKETS_A_FRAME)) {
        decoded.entry(finished.name).or_insert(finished.takes);
    }
    if job.is_some() || *warm_for == beds.theme {
        return;
    }
    decoded.retain(|name, _| is_kept(name, &beds.theme));
    let all = beds.wanted.iter().map(|(name, _)| name.as_str()).chain(FILES.keys().copied());
    let mut left =
        all.filter(|&name| has_cue(name) && is_kept(name, &beds.theme) && !decoded.contains_key(name)).peekable();
    warm_for.clear();
    match left.peek() {
        Some(_) => *job = left.find_map(|name| Job::new(name, store)),
        None => warm_for.clone_from(&beds.theme),
    }
}
