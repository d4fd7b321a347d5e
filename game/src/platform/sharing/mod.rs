//! Hands things out of the game and in: words to the clipboard, a picture to be shared or kept, and a backup.

#[cfg_attr(any(target_os = "android", target_os = "ios", target_arch = "wasm32"), path = "no_desktop.rs")]
mod desktop;

use std::{fs, io, path::Path};

use bevy::{ecs::system::SystemParam, prelude::*};
use desktop::Desktop;

use crate::{
    base::{Bulletin, Folders, Phrase},
    platform::{Delivery, LARGEST_BACKUP, Platform, read_at_most},
};

#[derive(SystemParam)]
pub(crate) struct Sharing<'w, 's> {
    platform: Option<NonSend<'w, Platform>>,
    desktop: NonSendMut<'w, Desktop>,
    folders: Res<'w, Folders>,
    drops: MessageReader<'w, 's, FileDragAndDrop>,
    commands: Commands<'w, 's>,
}

/// The message for when the last words are on the clipboard.
#[derive(Resource, Default)]
struct OnceCopied(&'static str);

pub(crate) fn plugin(app: &mut App) {
    app.init_non_send::<Desktop>().init_resource::<OnceCopied>().add_systems(Update, tell_of_delivery);
}

fn tell_of_delivery(platform: If<NonSend<Platform>>, copied: Res<OnceCopied>, mut bulletins: MessageWriter<Bulletin>) {
    bulletins.write_batch(platform.delivery().map(|delivery| Bulletin(told(delivery, copied.0))));
}

fn told(delivery: Delivery, once_copied: &str) -> Phrase {
    if delivery == Delivery::Copied { Phrase::new(once_copied) } else { Phrase::new(format!("delivery-{delivery}")) }
}

impl Sharing<'_, '_> {
    /// Whether a picture is passed to other apps, and not put in a folder.
    pub fn shares(&self) -> bool {
        self.platform.is_some()
    }

    /// A dare's code as a link to the web version, where that has an address. A build is told it by `RED_INK_SITE`.
    pub fn link_to(&self, dare: &str) -> String {
        let site = self
            .platform
            .as_ref()
            .and_then(|platform| platform.site())
            .or(option_env!("RED_INK_SITE").map(String::from));
        site.map_or(dare.into(), |site| format!("{site}?dare={dare}"))
    }

    /// On a desktop alone.
    pub fn paste(&mut self) -> Option<String> {
        self.desktop.paste()
    }

    pub fn copy_diagnostics(&mut self, report: &str) {
        self.copy(report, "delivery-copied");
    }

    pub fn copy(&mut self, words: &str, once_copied: &'static str) {
        self.commands.insert_resource(OnceCopied(once_copied));
        let phrase = match &self.platform {
            Some(platform) => platform.copy(words).map(|delivery| told(delivery, once_copied)),
            None => Some(match self.desktop.copy(words) {
                Ok(()) => told(Delivery::Copied, once_copied),
                Err(error) => told(Delivery::Uncopied, once_copied).with("cause", error),
            }),
        };
        phrase.into_iter().for_each(|phrase| self.tell(phrase));
    }

    /// `stem` is the file's name, less `.png`.
    pub fn share(&mut self, stem: &str, png: &[u8]) {
        match (&self.platform, &self.folders.pictures) {
            (Some(platform), _) => platform.share(&format!("{stem}.png"), png),
            (None, Some(folder)) => self.tell(kept(folder, stem, "png", png)),
            (None, None) => {}
        }
    }

    /// `stem` is the file's name, less `.json`.
    pub fn export(&mut self, stem: &str, json: &[u8]) {
        match (&self.platform, &self.folders.documents) {
            (Some(platform), _) => platform.export(&format!("{stem}.json"), json),
            (None, Some(folder)) => self.tell(kept(folder, stem, "json", json)),
            (None, None) => {}
        }
    }

    pub fn pick_file(&mut self) {
        match &self.platform {
            Some(platform) => platform.pick_file(),
            None => self.desktop.pick_file(self.folders.documents.as_deref()),
        }
    }

    /// The contents of a file that has just been picked, or dropped on the window.
    pub fn picked_file(&mut self) -> Option<Result<Vec<u8>, String>> {
        let picked = self.desktop.picked_file();
        // A desktop with no file chooser answers as a player who cancels does.
        if picked == Some(None) {
            self.tell(Phrase::new("backup-drop"));
        }
        let dropped = self.drops.read().find_map(|it| match it {
            FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
            _ => None,
        });
        let read = |path: &Path| read_at_most(path, LARGEST_BACKUP).map_err(|it| format!("{}: {it}", path.display()));
        picked.flatten().or(dropped).map(|path| read(&path)).or_else(|| self.platform.as_ref()?.picked_file())
    }

    pub fn tell(&mut self, phrase: Phrase) {
        self.commands.write_message(Bulletin(phrase));
    }
}

/// Writes a file, never over another, and leaves none half written. Says how that went.
fn kept(folder: &Path, stem: &str, extension: &str, contents: &[u8]) -> Phrase {
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut paths = [stem.to_owned()].into_iter().chain(numbered).map(|it| folder.join(format!("{it}.{extension}")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        fs::write(&path, contents).inspect_err(|_| drop(fs::remove_file(&path)))
    };
    match write() {
        Ok(()) => Phrase::new("file-saved").with("place", path.display()),
        Err(error) => Phrase::because("file-unsaved", error).with("place", folder.display()),
    }
}
