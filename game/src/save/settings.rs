//! The player's settings. A change applies at once, and is saved on the same frame.

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{Document, Reading, Vault, Version, news};
use crate::{app::Launch, input::Bindings, phrase::Phrase, screens::Notice, tongue::Language};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub version: Version<Self>,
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

    /// Takes each setting that has changed from `before` to `after`, and leaves the rest as they are.
    pub(super) fn take_changes(&mut self, before: &Self, after: &Self) {
        let [mut own, before, after] =
            [&*self, before, after].map(|it| serde_json::to_value(it).expect("the settings are plain data"));
        for (key, value) in after.as_object().into_iter().flatten().filter(|&(key, value)| before[key] != *value) {
            own[key] = value.clone();
        }
        *self = serde_json::from_value(own).expect("each setting stands alone");
    }

    /// 1 if the gun is on the right, and -1 if it is on the left.
    pub(crate) fn side(&self) -> f32 {
        if self.left_handed { -1.0 } else { 1.0 }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: default(),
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

/// The settings as they were last read, and as they were last offered to the disk.
#[derive(Resource)]
struct OnDisk {
    read: Settings,
    offered: Settings,
}

pub(super) fn plugin(app: &mut App) {
    let given = app.world().resource::<Launch>().settings.clone().unwrap_or_default();
    app.insert_resource(OnDisk { read: given.clone(), offered: given.clone() })
        .insert_resource(given)
        .add_systems(Startup, open.in_set(Reading))
        .add_systems(Update, open.in_set(Reading))
        .add_systems(Last, keep.run_if(|settings: Res<Settings>, disk: Res<OnDisk>| *settings != disk.offered));
}

/// Takes up what another copy of the game has changed, and keeps whatever this one could not save.
fn adopt(saved: Settings, settings: &mut ResMut<Settings>, disk: &mut OnDisk) {
    let mut merged = saved.clone();
    merged.take_changes(&disk.read, settings);
    *disk = OnDisk { read: saved, offered: merged.clone() };
    settings.set_if_neq(merged);
}

fn open(
    launch: Res<Launch>,
    mut settings: ResMut<Settings>,
    mut disk: ResMut<OnDisk>,
    mut notices: MessageWriter<Notice>,
) {
    match launch.vault.as_ref().filter(|_| launch.settings.is_none()).map(|vault| vault.open::<Settings>()) {
        Some(Ok(opened)) => {
            let reset = || Notice(Phrase::because("settings-reset", news::in_full(&opened.repairs)));
            notices.write_batch((!opened.repairs.is_empty()).then(reset));
            adopt(opened.document, &mut settings, &mut disk);
        }
        // Whatever is wrong with the folder, the scores' own notice tells the player.
        Some(Err(error)) => warn!("the settings could not be read: {error}"),
        None => {}
    }
}

/// They only change on a menu, where a frame can wait for the disk.
fn keep(
    launch: Res<Launch>,
    mut settings: ResMut<Settings>,
    mut disk: ResMut<OnDisk>,
    mut notices: MessageWriter<Notice>,
) {
    disk.offered.clone_from(&settings);
    let save = |vault: &Vault| vault.update(|saved: &mut Settings| saved.take_changes(&disk.read, &settings));
    match launch.vault.as_ref().map(save) {
        Some(Ok(opened)) => {
            disk.read.clone_from(&settings);
            if launch.settings.is_none() {
                adopt(opened.document, &mut settings, &mut disk);
            }
        }
        Some(Err(error)) => _ = notices.write(Notice(Phrase::because("settings-unsaved", error))),
        None => {}
    }
}
