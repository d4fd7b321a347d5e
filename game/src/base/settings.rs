//! The player's settings. A change applies at once.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use strum::{Display, VariantArray};

use super::{Binding, Bindings, Document, Language, Version};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub version: Version<Self>,
    /// Frames a second.
    #[serde(deserialize_with = "frame_cap")]
    pub frame_cap: u32,
    /// The picture's width, as a percentage of the screen's. The HUD and menus always have every pixel.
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
    /// The camera cuts from view to view, and does not move.
    pub camera_cuts: bool,
    /// Of each run that is begun from now on.
    pub game_speed: Percent<60, 100>,
    /// Each of the story's panels waits for a tap.
    pub panels_wait: bool,
    pub reduced_flashes: bool,
    pub gore: Gore,
    /// Left out, it is the system's.
    pub language: Option<Language>,
    pub bindings: Bindings,
    /// What this keyboard has on a bound key, where a US one has something else.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub key_names: BTreeMap<Binding, char>,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Gore {
    #[default]
    Red,
    Ink,
    None,
}

impl Settings {
    pub const FRAME_CAPS: [u32; 3] = [30, 60, 120];
    /// The steps by which it drops when frames run late, and rises again.
    pub const RENDER_SCALES: [u32; 7] = [25, 35, 50, 75, 100, 150, 200];

    /// Takes each setting that has changed from `before` to `after`, and leaves the rest as they are.
    pub(crate) fn take_changes(&mut self, before: &Self, after: &Self) {
        // The pattern has no `..`, so a setting that is left out of the list does not compile.
        macro_rules! take {
            ($($setting:ident)*) => {
                let Self { version: _, $($setting),* } = after;
                $(if *$setting != before.$setting { self.$setting.clone_from($setting) })*
            };
        }
        take! {
            frame_cap render_scale haptics full_screen music effects captions direction_marks left_handed hud_size
            aim_assist hold_to_fire shake camera_cuts game_speed panels_wait reduced_flashes gore language bindings key_names
        }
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
            camera_cuts: false,
            game_speed: Percent(100),
            panels_wait: false,
            reduced_flashes: false,
            gore: Gore::Red,
            language: None,
            bindings: default(),
            key_names: default(),
        }
    }
}

impl Document for Settings {
    const NAME: &str = "settings";
    /// Format 2 is the same without `camera_cuts`, `game_speed`, `panels_wait` and `key_names`, and format 1 has
    /// only the first three settings.
    const VERSION: u32 = 3;
    /// Deleting the file is the way back to the defaults.
    const SECOND_COPY: bool = false;
}

fn frame_cap<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let cap = u32::deserialize(deserializer)?;
    Settings::FRAME_CAPS.contains(&cap).then_some(cap).ok_or_else(|| D::Error::custom("`frame_cap` is 30, 60 or 120"))
}
