//! Puts the Bevy app together: the game itself, and the presentation that needs a GPU and speakers.

use std::sync::Arc;

use bevy::{
    asset::AssetMetaCheck,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    window::{ExitCondition, WindowResolution},
    winit::{WinitPlugin, WinitSettings},
};
use red_ink_sim::{Sim, data::Data};

use crate::{
    assets::{AssetStore, GameData, i18n, upload},
    audio, base,
    base::{DisplayOptions, Folders, Preferences, RunOptions, Screen, Start},
    comic, dev,
    dev::ProbeReader,
    hud, input, platform,
    platform::{Device, Platform},
    render, run, save,
    save::SaveStore,
    screens, ui, world,
};

/// How the game is started. Each part becomes a resource of its own, so that a system asks only for what it needs.
#[derive(Clone)]
pub struct Launch {
    /// The present edition, with any mod.
    pub data: Arc<Data>,
    pub assets: AssetStore,
    pub start: Start,
    pub run: RunOptions,
    pub display: DisplayOptions,
    pub folders: Folders,
    pub preferences: Preferences,
    pub store: Option<SaveStore>,
    pub probe: Option<ProbeReader>,
}

impl Launch {
    /// A plain start, at the title screen.
    pub fn new(sim: Sim) -> Self {
        let (assets, run, display, folders, preferences, store, probe) = default();
        let (data, start) = (sim.data().clone(), Start { sim, screen: Screen::Title, replay: None, dare: None });
        Self { data, assets, start, run, display, folders, preferences, store, probe }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }
}

/// The whole game short of its picture and sound. It needs Bevy's time, input, window and state plugins.
pub struct GamePlugin(pub Launch);

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let Launch { data, assets, start, run, display, folders, preferences, store, probe } = self.0.clone();
        if let Some(store) = store {
            app.insert_resource(store);
        }
        if let Some(probe) = probe {
            app.insert_resource(probe);
        }
        app.insert_resource(GameData(data))
            .insert_resource(assets)
            .insert_resource(start)
            .insert_resource(run)
            .insert_resource(display)
            .insert_resource(folders)
            .insert_resource(preferences)
            .add_plugins((
                base::plugin,
                platform::plugin,
                i18n::plugin,
                ui::plugin,
                run::plugin,
                save::plugin,
                input::plugin,
                audio::cues_plugin,
                hud::plugin,
                comic::plugin,
                screens::plugin,
                dev::plugin,
            ));
    }
}

/// All that needs a GPU.
fn picture_plugin(app: &mut App) {
    app.add_plugins((upload::plugin, render::plugin, ui::render_plugin, world::plugin, comic::render_plugin));
}

/// The game in a desktop's window, with sound.
pub(crate) fn windowed(launch: Launch) -> App {
    live(desktop_window(&launch), launch)
}

/// The game on a phone, a tablet or a web page.
pub fn on_device(launch: Launch, device: impl Device) -> App {
    device.claim_sound();
    let mut app = live(device.window(), Launch { store: device.storage().map(SaveStore), ..launch });
    app.insert_non_send(Platform(Box::new(device)));
    app
}

/// The game with no window and no sound, for captures. Its `Window` only gives the size.
pub fn offscreen(launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins(engine(desktop_window(&launch)).disable::<WinitPlugin>()).add_plugins((
        GamePlugin(launch),
        picture_plugin,
        OneThread,
    ));
    app
}

fn live(window: Window, launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins((
        engine(window),
        GamePlugin(launch),
        picture_plugin,
        render::frame_limiter::plugin,
        // A browser brings a speaker of its own.
        #[cfg(not(target_arch = "wasm32"))]
        audio::device_plugin,
        #[cfg(not(any(target_os = "android", target_os = "ios")))]
        bevy_gilrs::GilrsPlugin,
        OneThread,
    ))
    // Out of focus too, since the pace of frames is the game's own to set.
    .insert_resource(WinitSettings::continuous());
    app
}

fn desktop_window(launch: &Launch) -> Window {
    Window { resolution: WindowResolution::new(launch.display.size.x, launch.display.size.y), ..default() }
}

fn engine(window: Window) -> bevy::app::PluginGroupBuilder {
    let window = Window { title: "Red Ink".into(), ..window };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), exit_condition: ExitCondition::OnPrimaryClosed, ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { level: Level::WARN, custom_layer: base::log_layer, ..default() })
        .set(render::renderer());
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
