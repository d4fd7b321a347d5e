//! A desktop's clipboard and file chooser.

use std::path::{Path, PathBuf};

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};

#[derive(Default)]
pub(super) struct Desktop {
    /// On X11 the words last only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    choosing: Option<Task<Option<rfd::FileHandle>>>,
}

impl Desktop {
    pub fn copy(&mut self, words: &str) -> Result<(), String> {
        let copied = arboard::Clipboard::new().and_then(|clipboard| self.clipboard.insert(clipboard).set_text(words));
        copied.map_err(|error| error.to_string())
    }

    pub fn paste(&mut self) -> Option<String> {
        arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).ok()
    }

    pub fn pick_file(&mut self, folder: Option<&Path>) {
        // It would not open at all in a folder that is not there.
        let folder = folder.filter(|folder| folder.is_dir());
        let chooser = folder.iter().fold(rfd::AsyncFileDialog::new(), rfd::AsyncFileDialog::set_directory);
        self.choosing.get_or_insert_with(|| IoTaskPool::get().spawn(chooser.add_filter("JSON", &["json"]).pick_file()));
    }

    /// The chooser's answer, once.
    pub fn picked_file(&mut self) -> Option<Option<PathBuf>> {
        let answer = check_ready(self.choosing.as_mut()?)?;
        self.choosing = None;
        Some(answer.map(PathBuf::from))
    }
}
