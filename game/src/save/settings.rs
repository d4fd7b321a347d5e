//! The player's settings. A change applies at once, and is saved on the same frame.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::Document;
use crate::{app::Launch, screens::Notice};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// Frames a second.
    #[serde(deserialize_with = "frame_cap")]
    pub frame_cap: u32,
    /// The picture's width, as a percentage of the glass's. The HUD and menus always have every pixel.
    #[serde(deserialize_with = "render_scale")]
    pub render_scale: u32,
    pub haptics: bool,
}

impl Settings {
    pub const FRAME_CAPS: [u32; 3] = [30, 60, 120];
    /// The stops of the settings screen. The file may have anything between.
    pub const RENDER_SCALES: [u32; 7] = [25, 35, 50, 75, 100, 150, 200];
}

impl Default for Settings {
    fn default() -> Self {
        Self { version: Self::VERSION, frame_cap: 60, render_scale: 100, haptics: true }
    }
}

impl Document for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;
    /// Deleting the file is the way back to the defaults.
    const SECOND_COPY: bool = false;
}

fn frame_cap<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let cap = u32::deserialize(deserializer)?;
    Settings::FRAME_CAPS.contains(&cap).then_some(cap).ok_or_else(|| D::Error::custom("`frame_cap` is 30, 60 or 120"))
}

fn render_scale<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    const ALLOWED: RangeInclusive<u32> = 25..=200;
    let scale = u32::deserialize(deserializer)?;
    ALLOWED.contains(&scale).then_some(scale).ok_or_else(|| D::Error::custom("`render_scale` is from 25 to 200"))
}

/// The settings as the disk last had them, or refused them.
#[derive(Resource, Default)]
struct Kept(Settings);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>()
        .init_resource::<Kept>()
        .add_systems(Startup, open)
        .add_systems(Last, keep.run_if(|settings: Res<Settings>, kept: Res<Kept>| *settings != kept.0));
}

fn open(
    launch: Res<Launch>,
    mut settings: ResMut<Settings>,
    mut kept: ResMut<Kept>,
    mut notices: MessageWriter<Notice>,
) {
    match launch.vault.as_ref().map(|vault| vault.open::<Settings>()) {
        Some(Ok(opened)) => {
            let reset = (!opened.notes.is_empty()).then(|| "The settings are back to their defaults.".into());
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
    if let Some(Err(error)) =
        launch.vault.as_ref().map(|vault| vault.update(|saved: &mut Settings| saved.clone_from(&settings)))
    {
        notices.write(Notice(format!("That setting will last only until the game closes. {error}")));
    }
}
