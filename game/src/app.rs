//! Puts the Bevy app together: the game itself, and the presentation that needs a GPU and speakers.

use std::{num::NonZeroU32, path::PathBuf, sync::Arc, time::Duration};

use bevy::{
    asset::AssetMetaCheck,
    ecs::schedule::SingleThreadedExecutor,
    log::{DEFAULT_FILTER, Level, LogPlugin},
    prelude::*,
    time::TimeUpdateStrategy,
    window::{ExitCondition, WindowResolution},
    winit::{WinitPlugin, WinitSettings},
};
use jiff::civil::Date;
use red_ink_sim::{
    Sim,
    data::{Data, Skill},
    replay::Replay,
};

use crate::{
    atlas, audio, comic,
    device::{self, Device, Platform},
    diagnostics,
    game_data::GameData,
    glass, haptics, hud, input, lens, lifecycle, modding, outbox, pace, page, press,
    probe::{self, Probe},
    run::{self, Run},
    save::{self, Hero, Settings, Vault},
    screens::{self, Screen},
    slow_motion, tongue,
    tongue::Language,
    view,
};

/// It warns that a phone's limits rule it out.
const UNUSED_FEATURE: &str = "bevy_core_pipeline::oit";

/// How the game is started.
#[derive(Resource, Clone)]
pub struct Launch {
    /// The present edition, with any mod.
    pub data: Arc<Data>,
    /// The run to go straight into, or the one that the menus begin by offering.
    pub sim: Sim,
    /// Every run from the menus has that seed too, and not one of its own.
    pub fixed_seed: bool,
    /// The day that a daily is of, in place of today.
    pub date: Option<Date>,
    /// The screen that follows loading.
    pub screen: Screen,
    /// Left out, no score is read or saved.
    pub vault: Option<Vault>,
    /// In place of those that are saved.
    pub settings: Option<Settings>,
    /// The language that is used unless the settings name one.
    pub language: Language,
    /// Where a desktop saves comic pages.
    pub pictures: Option<PathBuf>,
    /// And backups.
    pub documents: Option<PathBuf>,
    /// To watch, in place of playing. `sim` is then its beginning.
    pub replay: Option<Replay>,
    /// The window, in pixels.
    pub size: UVec2,
    /// Pixels in a dp, in place of the window's own figure.
    pub scale: Option<f32>,
    /// Pixels to keep clear at the left, top, right and bottom.
    pub safe_area: [f32; 4],
    /// The mouse acts as a finger.
    pub touch: bool,
    pub bot: Option<Skill>,
    /// A run that testers' flags would make practice counts all the same.
    pub ranked: bool,
    /// In place of the one that the player chose.
    pub hero: Option<Hero>,
    /// A mod, which is read again whenever it changes.
    pub mod_folder: Option<PathBuf>,
    /// Each frame advances this many ticks, whatever the clock says.
    pub ticks_per_frame: Option<NonZeroU32>,
    /// Is given the probe of each frame.
    pub probe: Option<Arc<dyn Fn(&Probe) + Send + Sync>>,
}

impl Launch {
    /// A plain start, at the title screen.
    pub fn new(sim: Sim) -> Self {
        Self {
            data: sim.data().clone(),
            sim,
            fixed_seed: false,
            date: None,
            screen: Screen::Title,
            vault: None,
            settings: None,
            language: Language::of_the_system(),
            pictures: None,
            documents: None,
            replay: None,
            size: UVec2::new(1280, 720),
            scale: None,
            safe_area: [0.0; 4],
            touch: false,
            bot: None,
            ranked: false,
            hero: None,
            mod_folder: None,
            ticks_per_frame: None,
            probe: None,
        }
    }

    pub(crate) fn mod_name(&self) -> Option<String> {
        self.mod_folder.as_deref().map(modding::name)
    }
}

/// Frames take real time, and not a fixed number of ticks.
pub(crate) fn on_the_clock(launch: Res<Launch>) -> bool {
    launch.ticks_per_frame.is_none()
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
    /// Draws on the page: the HUD, then the screen over it, the wipe between screens, and notices over all.
    Hud,
    Screen,
    Wipe,
    Notice,
}

/// The whole game short of its picture and sound. It needs Bevy's time, input, window and state plugins.
pub struct GamePlugin(pub Launch);

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let launch = &self.0;
        app.insert_resource(launch.clone())
            .insert_resource(GameData(launch.data.clone()))
            .insert_resource(Run::backdrop(&launch.sim))
            .configure_sets(
                Update,
                (Frame::Look, Frame::React, Frame::Draw, Frame::Hud, Frame::Screen, Frame::Wipe, Frame::Notice).chain(),
            )
            .add_plugins((glass::plugin, lifecycle::plugin, input::plugin, run::plugin, lens::plugin, save::plugin))
            .add_plugins((
                tongue::plugin,
                device::plugin,
                pace::plugin,
                haptics::plugin,
                slow_motion::plugin,
                page::plugin,
                hud::plugin,
                screens::plugin,
                probe::plugin,
                modding::plugin,
                audio::cues_plugin,
                comic::plugin,
                outbox::plugin,
            ));
        if let Some(ticks) = launch.ticks_per_frame {
            app.insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks.get()))
                .insert_resource(Time::<Virtual>::from_max_delta(Duration::MAX));
        }
    }
}

/// The game in a desktop's window, with sound.
pub(crate) fn windowed(launch: Launch) -> App {
    live(desktop_window(&launch), launch)
}

/// The game on a phone, a tablet or a web page.
pub fn on_device(launch: Launch, device: impl Device) -> App {
    device.claim_sound();
    let mut app = live(device.window(), Launch { vault: device.vault(), ..launch });
    app.insert_non_send(Platform(Box::new(device)));
    app
}

/// The game with no window and no sound, for captures. Its `Window` only gives the size.
pub fn offscreen(launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins(engine(desktop_window(&launch)).disable::<WinitPlugin>()).add_plugins((
        GamePlugin(launch),
        press::plugin,
        atlas::plugin,
        view::plugin,
        OneThread,
    ));
    app
}

fn live(window: Window, launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins((
        engine(window),
        GamePlugin(launch),
        press::plugin,
        atlas::plugin,
        press::brake::plugin,
        view::plugin,
        audio::speaker_plugin,
        OneThread,
    ))
    // Out of focus too, since the pace of frames is the game's own to set.
    .insert_resource(WinitSettings::continuous());
    app
}

fn desktop_window(launch: &Launch) -> Window {
    Window { resolution: WindowResolution::new(launch.size.x, launch.size.y), ..default() }
}

fn engine(window: Window) -> bevy::app::PluginGroupBuilder {
    let window = Window { title: "Red Ink".into(), ..window };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), exit_condition: ExitCondition::OnPrimaryClosed, ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin {
            level: Level::WARN,
            filter: format!("{DEFAULT_FILTER},{UNUSED_FEATURE}=error"),
            custom_layer: diagnostics::listen,
            ..default()
        })
        .set(press::renderer());
    // Pipelining would put a frame between the finger and the shot. A browser has none.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    plugins
}

/// Runs every schedule on the thread that calls it. A frame's systems are so short that waking other threads for
/// them costs more than they do.
struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    fn cleanup(&self, app: &mut App) {
        for sub_app in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
