//! How the game was started, as resources that never change. Flags set them, and a phone uses the defaults.

use std::{
    num::NonZeroU32,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use jiff::civil::Date;
use red_ink_sim::{Sim, data::Skill, record::Replay};

use super::{Hero, Language, Screen, Settings};

/// What follows loading.
#[derive(Resource, Clone)]
pub struct Start {
    /// The run to go straight into, or the one that the menus begin by offering.
    pub sim: Sim,
    pub screen: Screen,
    /// To watch, in place of playing. `sim` is then its beginning.
    pub replay: Option<Replay>,
    /// The code of a dare to open.
    pub dare: Option<String>,
}

/// Testers' changes to how runs are played.
#[derive(Resource, Clone, Default)]
pub struct RunOptions {
    /// Every run from the menus has the first one's seed, and not one of its own.
    pub fixed_seed: bool,
    /// The day that a daily is of, in place of today.
    pub date: Option<Date>,
    pub bot: Option<Skill>,
    /// A run that testers' flags would make practice counts all the same.
    pub ranked: bool,
    /// The mouse acts as a finger.
    pub touch: bool,
    /// Each frame advances this many ticks, whatever the clock says.
    pub ticks_per_frame: Option<NonZeroU32>,
}

/// Frames take real time, and not a fixed number of ticks.
pub(crate) fn on_the_clock(options: Res<RunOptions>) -> bool {
    options.ticks_per_frame.is_none()
}

/// How a desktop's window imitates a phone.
#[derive(Resource, Clone, Copy)]
pub struct DisplayOptions {
    /// In pixels.
    pub size: UVec2,
    /// Pixels in a dp, in place of the window's own figure.
    pub scale: Option<f32>,
    /// Pixels to keep clear at the left, top, right and bottom.
    pub safe_area: [f32; 4],
}

impl Default for DisplayOptions {
    fn default() -> Self {
        Self { size: UVec2::new(1280, 720), scale: None, safe_area: [0.0; 4] }
    }
}

/// A desktop's folders, other than that of the saves.
#[derive(Resource, Clone, Default)]
pub struct Folders {
    /// A mod, which is read again whenever it changes.
    pub mod_folder: Option<PathBuf>,
    /// For comic pages.
    pub pictures: Option<PathBuf>,
    /// For backups.
    pub documents: Option<PathBuf>,
}

impl Folders {
    pub(crate) fn mod_name(&self) -> Option<String> {
        self.mod_folder.as_deref().map(mod_name)
    }
}

/// What a mod's score tables go by: the name of its folder.
pub(crate) fn mod_name(root: &Path) -> String {
    let root = root.canonicalize().unwrap_or_else(|_| root.into());
    root.file_name().unwrap_or(root.as_os_str()).to_string_lossy().into()
}

/// What stands in for the player's saved choices.
#[derive(Resource, Clone)]
pub struct Preferences {
    /// In place of those that are saved.
    pub settings: Option<Settings>,
    /// Used unless the settings name one.
    pub language: Language,
    /// Used until the player chooses one.
    pub hero: Option<Hero>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { settings: None, language: Language::of_the_system(), hero: None }
    }
}
