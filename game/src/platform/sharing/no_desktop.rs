//! In place of `desktop.rs` on a phone or in a browser, where the `Device` does all this.

use std::path::{Path, PathBuf};

#[derive(Default)]
pub(super) struct Desktop;

impl Desktop {
    pub fn copy(&mut self, _: &str) -> Result<(), String> {
        Err("this is no desktop".into())
    }

    pub fn paste(&mut self) -> Option<String> {
        None
    }

    pub fn pick_file(&mut self, _: Option<&Path>) {}

    pub fn picked_file(&mut self) -> Option<Option<PathBuf>> {
        None
    }
}
