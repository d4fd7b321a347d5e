//! The sounds, decoded before they are needed, and the files of the music.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use bevy::prelude::*;

use super::{
    Beds, Samples,
    decoding::{Decoders, Decoding},
    envelope::Envelope,
};
use crate::assets::{AssetStore, built_in};

/// What the name of a sting begins with.
pub(super) const STING: &str = "music/sting-";

/// Vorbis packets that a frame decodes ahead of need, which is a small part of its time.
const PACKETS_A_FRAME: usize = 48;

type Index = BTreeMap<&'static str, Vec<&'static str>>;

fn index(name_of: fn(&'static str) -> Option<&'static str>) -> Index {
    let mut index = Index::new();
    for (name, path) in built_in::PATHS.iter().filter_map(|&path| Some((name_of(path)?, path))) {
        index.entry(name).or_default().push(path);
    }
    index
}

/// The paths of each cue's takes.
static CUES: LazyLock<Index> = LazyLock::new(|| {
    index(|path| match path.strip_prefix("sounds/") {
        Some(take) => Some(take.rsplit_once('-')?.0),
        None => path.strip_suffix(".ogg").filter(|name| name.starts_with(STING)),
    })
});

/// The paths of each piece's layers.
pub(super) static PIECES: LazyLock<Index> = LazyLock::new(|| {
    index(|path| Some(path.strip_prefix("music/").filter(|_| !path.starts_with(STING))?.rsplit_once('-')?.0))
});

pub fn has_cue(name: &str) -> bool {
    CUES.contains_key(name)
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
    name: &'static str,
    files: std::vec::IntoIter<Cow<'static, [u8]>>,
    decoding: Option<Decoding>,
    takes: Vec<Samples>,
}

impl Job {
    /// `None` until its files have arrived.
    fn new(name: &str, store: &AssetStore) -> Option<Self> {
        let (name, paths) = CUES.get_key_value(name)?;
        let files = paths.iter().map(|path| store.read(path)).collect::<Option<Vec<_>>>()?;
        Some(Self { name, files: files.into_iter(), decoding: None, takes: Vec::new() })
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
    decoded: BTreeMap<&'static str, Vec<Take>>,
    /// How many takes those are.
    count: usize,
    /// The last of them, which the speaker has not been given yet.
    pub unloaded: Vec<Samples>,
    job: Option<Job>,
    decoders: Decoders,
}

impl FromWorld for Library {
    fn from_world(world: &mut World) -> Self {
        let (decoded, count, unloaded, job, decoders) = default();
        Self { store: world.resource::<AssetStore>().clone(), decoded, count, unloaded, job, decoders }
    }
}

impl Library {
    /// None, for a name that is no cue, or for one that has not arrived.
    pub fn takes(&mut self, name: &str) -> &[Take] {
        if !self.decoded.contains_key(name)
            && let Some(mut job) = self.job.take_if(|job| job.name == name).or_else(|| Job::new(name, &self.store))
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
        self.decoded.insert(job.name, takes.collect());
        self.count += job.takes.len();
        self.unloaded.extend(job.takes);
    }
}

/// A cue takes as long to decode as a whole frame of the fight takes, so all that are here are done behind the loading screen.
pub(super) fn load(mut library: ResMut<Library>) {
    CUES.keys().for_each(|name| _ = library.takes(name));
}

/// Decodes a little more of what has arrived since. What should be playing comes first.
pub(super) fn warm(beds: Res<Beds>, library: ResMut<Library>, mut turn: Local<usize>) {
    let library = library.into_inner();
    if let Some(finished) = library.job.take_if(|job| !job.advance(PACKETS_A_FRAME, &mut library.decoders)) {
        library.shelve(finished);
    }
    let left = CUES.len() - library.decoded.len();
    if library.job.is_none() && left > 0 {
        // Each of the rest has its turn, since any may be the only one that has not arrived.
        *turn += 1;
        let is_left = |name: &&str| !library.decoded.contains_key(name);
        let loops = beds.loops.iter().map(|&(name, _)| name).filter(is_left);
        let mut names = loops.chain(CUES.keys().copied().filter(is_left).nth(*turn % left));
        let job = names.find_map(|name| Job::new(name, &library.store));
        drop(names);
        library.job = job;
    }
}
