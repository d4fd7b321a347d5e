//! Hands things out of the game: words to the clipboard, and a picture to be shared or kept.

use std::{fs, io, path::Path};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{app::Launch, device::Platform, phrase::Phrase, screens::Bulletin};

/// On X11 the words last only as long as this does.
#[cfg(not(any(target_os = "android", target_os = "ios", target_arch = "wasm32")))]
mod desktop {
    pub type Clipboard = Option<arboard::Clipboard>;

    pub fn copy(words: &str, clipboard: &mut Clipboard) -> Result<(), arboard::Error> {
        clipboard.insert(arboard::Clipboard::new()?).set_text(words)
    }
}

#[derive(SystemParam)]
pub(crate) struct Outbox<'w, 's> {
    platform: Option<NonSend<'w, Platform>>,
    launch: Res<'w, Launch>,
    commands: Commands<'w, 's>,
    #[cfg(not(any(target_os = "android", target_os = "ios", target_arch = "wasm32")))]
    clipboard: Local<'s, desktop::Clipboard>,
}

impl Outbox<'_, '_> {
    /// Whether a picture is passed to other apps, and not put in a folder.
    pub fn shares(&self) -> bool {
        self.platform.is_some()
    }

    pub fn copy_diagnostics(&mut self, report: &str) {
        if let Some(platform) = &self.platform {
            platform.copy(report);
        }
        #[cfg(not(any(target_os = "android", target_os = "ios", target_arch = "wasm32")))]
        if let Some(Err(error)) = self.platform.is_none().then(|| desktop::copy(report, &mut self.clipboard)) {
            return self.tell(Phrase::because("diagnostics-uncopied", error));
        }
        self.tell(Phrase::new("diagnostics-copied"));
    }

    /// `stem` is the file's name, less `.png`.
    pub fn share(&mut self, stem: &str, png: &[u8]) {
        match (&self.platform, &self.launch.pictures) {
            (Some(platform), _) => platform.share(&format!("{stem}.png"), png),
            (None, Some(folder)) => self.tell(match keep(folder, stem, png) {
                Ok(place) => Phrase::new("comic-saved").with("place", place),
                Err(error) => Phrase::because("comic-unsaved", format!("{}: {error}", folder.display())),
            }),
            (None, None) => {}
        }
    }

    fn tell(&mut self, phrase: Phrase) {
        self.commands.write_message(Bulletin(phrase));
    }
}

/// It never writes over a file, and leaves none half written. Gives the path.
fn keep(folder: &Path, stem: &str, png: &[u8]) -> io::Result<String> {
    fs::create_dir_all(folder)?;
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut paths = [stem.to_owned()].into_iter().chain(numbered).map(|stem| folder.join(format!("{stem}.png")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    fs::write(&path, png).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path.display().to_string())
}
