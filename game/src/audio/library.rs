//! The sounds, decoded before they are needed, and the files of the music.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use bevy::prelude::*;
use red_ink_sim::data::Data;

use super::{Beds, Samples, envelope::Envelope};
use crate::assets::{
    AssetStore, GameData, built_in,
    vorbis::{Decoders, Decoding},
};

/// What the name of a sting begins with.
pub(super) const STING: &str = "music/sting-";

/// Vorbis packets that a frame decodes ahead of need, which is a small part of its time.
const PACKETS_A_FRAME: usize = 48;

type Index<'a> = BTreeMap<&'a str, Vec<&'a str>>;

fn index<'a>(paths: impl Iterator<Item = &'a str>, name_of: fn(&str) -> Option<&str>) -> Index<'a> {
    let mut index = Index::new();
    for (name, path) in paths.filter_map(|path| Some((name_of(path)?, path))) {
        index.entry(name).or_default().push(path);
    }
    index
}

/// `sounds/NAME-2.ogg` is a take of the cue `NAME`, and so is `sounds/NAME.ogg`.
fn cue_of(path: &str) -> Option<&str> {
    let stem = path.strip_suffix(".ogg")?;
    let Some(take) = stem.strip_prefix("sounds/") else { return stem.starts_with(STING).then_some(stem) };
    Some(take.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(take, |(name, _)| name))
}

/// The paths of the takes of each of the game's own cues.
static CUES: LazyLock<Index> = LazyLock::new(|| index(built_in::PATHS.iter().copied(), cue_of));

/// The paths of each piece's layers.
pub(super) static PIECES: LazyLock<Index> = LazyLock::new(|| {
    index(built_in::PATHS.iter().copied(), |path| {
        Some(path.strip_prefix("music/").filter(|_| !path.starts_with(STING))?.rsplit_once('-')?.0)
    })
});

pub fn has_cue(name: &str, data: &Data) -> bool {
    CUES.contains_key(name) || data.files.of_the_mod().any(|path| cue_of(path) == Some(name))
}

#[derive(Clone)]
pub(super) struct Take {
    /// By which the speaker knows it.
    pub number: usize,
    pub seconds: f32,
    pub envelope: Arc<Envelope>,
}

/// A cue that is being decoded, take by take.
struct Job {
    name: String,
    files: std::vec::IntoIter<Cow<'static, [u8]>>,
    decoding: Option<Decoding>,
    takes: Vec<Samples>,
}

impl Job {
    /// `None` until its files have arrived. A mod's takes replace all of the game's own.
    fn new(name: &str, library: &Library) -> Option<Self> {
        let modded = index(library.data.files.of_the_mod(), cue_of);
        let paths = modded.get(name).or(CUES.get(name))?;
        let files = paths.iter().map(|path| library.store.file(&library.data, path)).collect::<Option<Vec<_>>>()?;
        Some(Self { name: name.into(), files: files.into_iter(), decoding: None, takes: Vec::new() })
    }

    /// Decodes so many packets of one take, and says whether there is more to do.
    fn advance(&mut self, packets: usize, decoders: &mut Decoders) -> bool {
        let next = || self.files.next().map(|ogg| decoders.open(ogg.into()));
        let Some(mut decoding) = self.decoding.take().or_else(next) else { return false };
        if (0..packets).all(|_| decoding.advance()) {
            self.decoding = Some(decoding);
        } else {
            self.takes.push(decoders.close(decoding));
        }
        true
    }
}

#[derive(Resource)]
pub(super) struct Library {
    pub store: AssetStore,
    data: Arc<Data>,
    decoded: BTreeMap<String, Vec<Take>>,
    /// How many of those are cues that the game has too.
    own: usize,
    /// How many takes those are.
    count: usize,
    /// The last of them, which the speaker has not been given yet.
    pub unloaded: Vec<Samples>,
    job: Option<Job>,
    decoders: Decoders,
}

impl FromWorld for Library {
    fn from_world(world: &mut World) -> Self {
        let (decoded, own, count, unloaded, job, decoders) = default();
        let (store, data) = (world.resource::<AssetStore>().clone(), world.resource::<GameData>().0.clone());
        Self { store, data, decoded, own, count, unloaded, job, decoders }
    }
}

impl Library {
    /// None, for a name that is no cue, or for one that has not arrived.
    pub fn takes(&mut self, name: &str) -> &[Take] {
        if !self.decoded.contains_key(name)
            && let Some(mut job) = self.job.take_if(|job| job.name == name).or_else(|| Job::new(name, self))
        {
            while job.advance(usize::MAX, &mut self.decoders) {}
            self.shelve(job);
        }
        self.decoded.get(name).map_or(&[], Vec::as_slice)
    }

    /// A loop's one take, if it is ready. It is too long to decode on demand.
    pub fn bed(&self, name: &str) -> Option<&Take> {
        self.decoded.get(name)?.first()
    }

    fn shelve(&mut self, job: Job) {
        let takes = (self.count..).zip(&job.takes).map(|(number, samples)| {
            let mut envelope = Envelope::default();
            envelope.extend(samples);
            Take { number, seconds: samples.left.len() as f32 / samples.rate as f32, envelope: envelope.into() }
        });
        self.own += usize::from(CUES.contains_key(&*job.name));
        self.decoded.insert(job.name, takes.collect());
        self.count += job.takes.len();
        self.unloaded.extend(job.takes);
    }
}

/// A cue takes as long to decode as a whole frame of the fight takes, so all that are here are done behind the loading screen.
pub(super) fn load(mut library: ResMut<Library>) {
    let data = library.data.clone();
    CUES.keys().copied().chain(data.files.of_the_mod().filter_map(cue_of)).for_each(|name| _ = library.takes(name));
}

/// A mod that has been read again may have other sounds.
pub(super) fn follow(data: Res<GameData>, mut library: ResMut<Library>) {
    let old = std::mem::replace(&mut library.data, data.0.clone());
    for path in old.files.of_the_mod().chain(data.files.of_the_mod()) {
        if let Some(name) = cue_of(path).filter(|_| old.files.bytes(path).ok() != data.files.bytes(path).ok()) {
            library.job = None;
            library.own -= usize::from(library.decoded.remove(name).is_some() && CUES.contains_key(name));
        }
    }
}

/// Decodes a little more of what has arrived since. What should be playing comes first.
pub(super) fn warm(beds: Res<Beds>, library: ResMut<Library>, mut turn: Local<usize>) {
    let library = library.into_inner();
    if let Some(finished) = library.job.take_if(|job| !job.advance(PACKETS_A_FRAME, &mut library.decoders)) {
        library.shelve(finished);
    }
    let left = CUES.len() - library.own;
    if library.job.is_none() && left > 0 {
        // Each of the rest has its turn, since any may be the only one that has not arrived.
        *turn += 1;
        let is_left = |name: &&str| !library.decoded.contains_key(*name);
        let loops = beds.loops.iter().map(|&(name, _)| name).filter(is_left);
        let mut names = loops.chain(CUES.keys().copied().filter(is_left).nth(*turn % left));
        let job = names.find_map(|name| Job::new(name, library));
        drop(names);
        library.job = job;
    }
}
