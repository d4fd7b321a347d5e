//! The player's settings. A change applies at once, and is saved on the same frame.

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::Document;
use crate::{app::Launch, input::Bindings, phrase::Phrase, screens::Notice, tongue::Language};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub version: u32,
    /// Frames a second.
    #[serde(deserialize_with = "frame_cap")]
    pub frame_cap: u32,
    /// The picture's width, as a percentage of the glass's. The HUD and menus always have every pixel.
    pub render_scale: Percent<25, 200>,
    pub haptics: bool,
    /// On a desktop.
    pub full_screen: bool,
    pub music: Percent<0, 100>,
    pub effects: Percent<0, 100>,
    /// Sounds are shown as words, and as marks that point to them.
    pub captions: bool,
    pub direction_marks: bool,
    pub left_handed: bool,
    pub hud_size: Percent<90, 115>,
    pub aim_assist: Percent<0, 100>,
    pub hold_to_fire: bool,
    pub shake: Percent<0, 100>,
    pub reduced_flashes: bool,
    pub gore: Gore,
    /// Left out, it is the system's.
    pub language: Option<Language>,
    pub bindings: Bindings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Percent<const LEAST: u32, const MOST: u32>(pub u32);

impl<const LEAST: u32, const MOST: u32> Percent<LEAST, MOST> {
    pub fn share(self) -> f32 {
        self.0 as f32 / 100.0
    }
}

impl<const LEAST: u32, const MOST: u32> TryFrom<u32> for Percent<LEAST, MOST> {
    type Error = String;

    fn try_from(percent: u32) -> Result<Self, String> {
        let allowed = (LEAST..=MOST).contains(&percent);
        allowed
            .then_some(Self(percent))
            .ok_or_else(|| format!("{percent} is out of range: it must be from {LEAST} to {MOST}"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gore {
    #[default]
    Red,
    Ink,
    None,
}

impl Settings {
    const FRAME_CAPS: [u32; 3] = [30, 60, 120];
    /// The steps by which it drops when frames run late.
    pub const RENDER_SCALES: [u32; 7] = [25, 35, 50, 75, 100, 150, 200];

    /// 1 if the gun is on the right, and -1 if it is on the left.
    pub(crate) fn side(&self) -> f32 {
        if self.left_handed { -1.0 } else { 1.0 }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            frame_cap: 60,
            render_scale: Percent(100),
            haptics: true,
            full_screen: false,
            music: Percent(100),
            effects: Percent(100),
            captions: false,
            direction_marks: false,
            left_handed: false,
            hud_size: Percent(100),
            aim_assist: Percent(100),
            hold_to_fire: false,
            shake: Percent(100),
            reduced_flashes: false,
            gore: Gore::Red,
            language: None,
            bindings: default(),
        }
    }
}

impl Document for Settings {
    const NAME: &str = "settings";
    /// Format 1 is the same, with only the first three settings.
    const VERSION: u32 = 2;
    /// Deleting the file is the way back to the defaults.
    const SECOND_COPY: bool = false;
}

fn frame_cap<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let cap = u32::deserialize(deserializer)?;
    Settings::FRAME_CAPS.contains(&cap).then_some(cap).ok_or_else(|| D::Error::custom("`frame_cap` is 30, 60 or 120"))
}

/// The settings as the disk last had them, or refused them.
#[derive(Resource)]
struct Kept(Settings);

pub(super) fn plugin(app: &mut App) {
    let given = app.world().resource::<Launch>().settings.clone();
    app.insert_resource(given.clone().unwrap_or_default())
        .insert_resource(Kept(given.unwrap_or_default()))
        .add_systems(Startup, open)
        .add_systems(Last, keep.run_if(|settings: Res<Settings>, kept: Res<Kept>| *settings != kept.0));
}

fn open(
    launch: Res<Launch>,
    mut settings: ResMut<Settings>,
    mut kept: ResMut<Kept>,
    mut notices: MessageWriter<Notice>,
) {
    match launch.vault.as_ref().filter(|_| launch.settings.is_none()).map(|vault| vault.open::<Settings>()) {
        Some(Ok(opened)) => {
            let reset = (!opened.notes.is_empty()).then(|| Phrase::new("settings-reset"));
            notices.write_batch(opened.notes.into_iter().chain(reset).map(Notice));
            (kept.0, *settings) = (opened.document.clone(), opened.document);
        }
        // Whatever is wrong with the folder, the scores' own notice tells the player.
        Some(Err(error)) => warn!("the settings could not be read: {error}"),
        None => {}
    }
}

/// They only change on a menu, where a frame can wait for the disk.
fn keep(launch: Res<Launch>, settings: Res<Settings>, mut kept: ResMut<Kept>, mut notices: MessageWriter<Notice>) {
    kept.0.clone_from(&settings);
    if let Some(Err(error)) = launch.vault.as_ref().map(|vault| {
        vault.update(|saved: &mut Settings| *saved = Settings { version: Settings::VERSION, ..settings.clone() })
    }) {
        notices.write(Notice(Phrase::because("settings-unsaved", error)));
    }
}
