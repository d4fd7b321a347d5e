//! The screens, one file each: a system that answers its buttons, and one that draws it.

mod countdown;
mod levels;
mod loading;
mod loadout;
mod name;
mod notices;
mod play;
mod results;
mod scores;
mod scroll;
mod settings;
mod stage;
mod title;
mod wipe;

use bevy::{ecs::system::ScheduleSystem, platform::time::Instant, prelude::*};
pub(crate) use loading::{Chores, add_chore};
pub(crate) use notices::{Notice, Notices};
use red_ink_sim::Setup;
pub(crate) use stage::STAGE;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{
    app::{Frame, Launch},
    input::Respond,
    run::{Begin, Purpose, Run},
    save::Scores,
};

#[derive(
    States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Screen {
    /// Until every pipeline is compiled and every texture is on the GPU.
    #[default]
    Loading,
    Title,
    Levels,
    Loadout,
    Play,
    Pause,
    Countdown,
    Results,
    Name,
    Scores,
    Settings,
}

impl Screen {
    /// Whether a run is on the glass, moving or not.
    pub fn is_fight(self) -> bool {
        matches!(self, Self::Play | Self::Pause | Self::Countdown)
    }
}

/// The run that the menus are putting together.
#[derive(Resource, Deref, DerefMut)]
struct Choice(Setup);

/// A change of screen that tells the player their score is safe, so it waits for the disk's answer.
#[derive(Resource)]
struct OnceSaved {
    screen: Screen,
    asked: Instant,
}

/// Seconds after which it goes ahead all the same, and a notice says that the save is still going.
const SAVE_PATIENCE: f32 = 2.0;

impl OnceSaved {
    fn go_to(screen: Screen) -> Self {
        Self { screen, asked: Instant::now() }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let setup = app.world().resource::<Launch>().sim.setup().clone();
    app.init_state::<Screen>()
        .insert_resource(Choice(setup))
        .configure_sets(PreUpdate, Respond.run_if(not(resource_exists::<OnceSaved>)))
        .add_systems(PreUpdate, go_once_saved.after(Respond))
        .add_plugins((
            stage::plugin,
            loading::plugin,
            wipe::plugin,
            title::plugin,
            levels::plugin,
            loadout::plugin,
            play::plugin,
        ))
        .add_plugins((
            countdown::plugin,
            results::plugin,
            name::plugin,
            scores::plugin,
            settings::plugin,
            notices::plugin,
        ));
}

/// Adds one screen's two systems.
fn add_screen<A, B>(
    app: &mut App,
    screen: Screen,
    respond: impl IntoScheduleConfigs<ScheduleSystem, A>,
    draw: impl IntoScheduleConfigs<ScheduleSystem, B>,
) {
    app.add_systems(PreUpdate, respond.in_set(Respond).run_if(in_state(screen)))
        .add_systems(Update, draw.in_set(Frame::Screen).run_if(in_state(screen)));
}

fn go_once_saved(
    wait: If<Res<OnceSaved>>,
    scores: Res<Scores>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if !scores.is_undecided() || wait.asked.elapsed().as_secs_f32() > SAVE_PATIENCE {
        next.set(wait.screen);
        commands.remove_resource::<OnceSaved>();
    }
}

/// Begins the chosen run. Each has a seed of its own, unless the command line fixed one.
fn play_chosen(
    mut choice: ResMut<Choice>,
    launch: Res<Launch>,
    run: Res<Run>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> Result {
    if !launch.fixed_seed {
        choice.seed = uuid::Uuid::new_v4().as_u64_pair().1;
    }
    commands
        .trigger(Begin { sim: red_ink_sim::Sim::new(run.sim.data().clone(), choice.clone())?, purpose: Purpose::New });
    next.set(Screen::Play);
    Ok(())
}
