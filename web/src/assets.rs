//! The game's files, which the page downloads.

use std::borrow::Cow;

use red_ink::assets::{AssetSource, Delay};
use red_ink_sim::data::Files;

use crate::host;

pub struct Downloads;

impl AssetSource for Downloads {
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        host::read_asset(path).map(Cow::Owned)
    }

    fn request(&self, path: &str) -> Option<Delay> {
        host::request_asset(path).map_or(Some(Delay::Failed), |share| share.map(Delay::Downloading))
    }

    fn retry(&self) {
        host::retry_assets();
    }
}

/// The simulation's files. They are needed for as long as the game runs, and every edition shares them.
pub fn rule_files() -> Files {
    let read = |path: String| host::read_asset(&path).map(|bytes| (path, &*bytes.leak()));
    host::rule_paths().into_iter().filter_map(read).collect()
}
