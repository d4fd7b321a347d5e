//! Puts the Bevy app together: the game itself, and the presentation that needs a GPU and speakers.

use std::{num::NonZeroU32, path::PathBuf, time::Duration};

use bevy::{
    asset::AssetMetaCheck,
    log::{DEFAULT_FILTER, Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    time::TimeUpdateStrategy,
    window::{ExitCondition, WindowResolution},
    winit::WinitPlugin,
};
use red_ink_sim::{Sim, data::Skill};

use crate::{
    audio, glass, hud, input, lens, lifecycle, page, press, probe,
    run::{self, Run},
    save::{self, Vault},
    screens::{self, Screen},
    view,
};

/// It warns that a phone's limits rule it out.
const UNUSED_FEATURE: &str = "bevy_core_pipeline::oit";

/// How the game is started.
#[derive(Resource, Clone)]
pub struct Launch {
    /// The run to go straight into, or the one that the menus begin by offering.
    pub sim: Sim,
    /// Every run from the menus has that seed too, and not one of its own.
    pub fixed_seed: bool,
    /// The screen that follows loading.
    pub screen: Screen,
    /// Left out, no score is read or saved.
    pub vault: Option<Vault>,
    /// The window, in pixels.
    pub size: UVec2,
    /// Pixels in a dp, in place of the window's own figure.
    pub scale: Option<f32>,
    /// Pixels to keep clear at the left, top, right and bottom.
    pub safe_area: [f32; 4],
    /// The mouse acts as a finger.
    pub touch: bool,
    pub bot: Option<Skill>,
    /// Each frame advances this many ticks, whatever the clock says.
    pub ticks_per_frame: Option<NonZeroU32>,
    /// The file that the probe is written to.
    pub probe: Option<PathBuf>,
}

impl Launch {
    /// A plain start, at the title screen.
    pub fn new(sim: Sim) -> Self {
        Self {
            sim,
            fixed_seed: false,
            screen: Screen::Title,
            vault: None,
            size: UVec2::new(1280, 720),
            scale: None,
            safe_area: [0.0; 4],
            touch: false,
            bot: None,
            ticks_per_frame: None,
            probe: None,
        }
    }
}

/// The order of a frame's `Update`, which follows its input and its ticks.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    /// Sets the lens where the eye is.
    Look,
    /// Answers what happened: gore, sounds, words.
    React,
    /// Fills the layers of the picture.
    Draw,
    /// Draws on the page: the HUD, then the screen over it, then notices over all.
    Hud,
    Screen,
    Notice,
}

/// The whole game short of its picture and sound. It needs Bevy's time, input, window and state plugins.
pub struct GamePlugin(pub Launch);

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let launch = &self.0;
        app.insert_resource(launch.clone())
            .insert_resource(Run::backdrop(&launch.sim))
            .configure_sets(
                Update,
                (Frame::Look, Frame::React, Frame::Draw, Frame::Hud, Frame::Screen, Frame::Notice).chain(),
            )
            .add_plugins((glass::plugin, lifecycle::plugin, input::plugin, run::plugin, lens::plugin, save::plugin))
            .add_plugins((page::plugin, hud::plugin, screens::plugin, probe::plugin));
        if let Some(ticks) = launch.ticks_per_frame {
            app.insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks.get()))
                .insert_resource(Time::<Virtual>::from_max_delta(Duration::MAX));
        }
    }
}

/// The game in a window, with sound.
pub fn windowed(launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins((engine(&launch), GamePlugin(launch), press::plugin, view::plugin, audio::plugin));
    app
}

/// The game with no window and no sound, for captures. Its `Window` only gives the size.
pub(crate) fn offscreen(launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins((engine(&launch).disable::<WinitPlugin>(), GamePlugin(launch), press::plugin, view::plugin));
    app
}

fn engine(launch: &Launch) -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: "Red Ink".into(),
        resolution: WindowResolution::new(launch.size.x, launch.size.y),
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), exit_condition: ExitCondition::OnPrimaryClosed, ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { level: Level::WARN, filter: format!("{DEFAULT_FILTER},{UNUSED_FEATURE}=error"), ..default() })
        .set(press::renderer())
        // Pipelining would put a frame between the finger and the shot.
        .disable::<PipelinedRenderingPlugin>()
}
