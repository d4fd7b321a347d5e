//! The one way to the game's art and sound. They are in the binary, except in a browser, where they arrive during play.

use std::{borrow::Cow, sync::Arc};

use bevy::prelude::*;
use red_ink_sim::data::Data;

use super::built_in;

/// Why a file cannot be read yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delay {
    /// With the share of it that has come.
    Downloading(f32),
    Failed,
}

/// Where a platform keeps the files, by their paths under `assets/`.
pub trait AssetSource: Send + Sync {
    /// `None` until it has arrived.
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>>;

    /// Puts a file ahead of those that no one has asked for. Once there is no delay, it can always be read.
    fn request(&self, _path: &str) -> Option<Delay> {
        None
    }

    /// Forgets every failure, so that the next request tries again.
    fn retry(&self) {}
}

struct Embedded;

impl AssetSource for Embedded {
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        built_in::embedded(path).map(Cow::Borrowed)
    }
}

#[derive(Resource, Clone, Deref)]
pub struct AssetStore(pub Arc<dyn AssetSource>);

impl Default for AssetStore {
    fn default() -> Self {
        Self(Arc::new(Embedded))
    }
}

impl AssetStore {
    /// A mod's, or else the game's own.
    pub(crate) fn file(&self, data: &Data, path: &str) -> Option<Cow<'static, [u8]>> {
        data.files.bytes(path).ok().map(|bytes| bytes.to_vec().into()).or_else(|| self.read(path))
    }

    pub(crate) fn model(&self, data: &Data, name: &str) -> Option<gltf::Gltf> {
        self.file(data, &built_in::model_path(name)).map(|bytes| super::model::open(&bytes))
    }

    /// Requests them all, and gives their delay as a whole.
    pub(crate) fn request_all(&self, paths: &[String]) -> Option<Delay> {
        let delays: Vec<Delay> = paths.iter().filter_map(|path| self.request(path)).collect();
        let left = delays.iter().map(|delay| match delay {
            Delay::Downloading(share) => Some(1.0 - share),
            Delay::Failed => None,
        });
        let whole = left.sum::<Option<f32>>().map(|left| Delay::Downloading(1.0 - left / paths.len() as f32));
        (!delays.is_empty()).then(|| whole.unwrap_or(Delay::Failed))
    }
}
