//! The screens, one file each: a system that answers its buttons, and one that draws it.

mod build;
mod buttons;
mod comic;
mod countdown;
mod credits;
mod dare;
mod dawn;
mod download;
mod goal;
mod levels;
mod loading;
mod loadout;
mod menu;
mod name;
mod notices;
mod panels;
mod papers;
mod play;
mod prepare;
mod replace;
mod results;
mod resuming;
mod safehouse;
mod scores;
mod scroll;
mod settings;
mod stands;
mod start;
mod title;
mod watch;
mod wipe;

use bevy::{ecs::system::ScheduleSystem, platform::time::Instant, prelude::*};
pub(crate) use notices::Notices;
pub(crate) use prepare::Preparation;
use red_ink_sim::{
    Mode, Setup,
    data::{Data, Level},
};
pub(crate) use safehouse::Angling;
use start::play_chosen;

use crate::{
    base::{Frame, Respond, RunOptions, Screen, Start, daily},
    save::SaveStatus,
};

/// The run that the menus are putting together.
#[derive(Resource, Deref, DerefMut)]
struct Choice(Setup);

impl Choice {
    /// A mod that is reloaded may have lost it, and then it is the first.
    fn level<'a>(&self, data: &'a Data) -> &'a Level {
        data.level(
            data.levels.find(&self.level).ok().or(data.levels.ids().next()).expect("the City is built in"),
            self.mode,
        )
    }

    /// The run as it would begin, but for a new seed. A daily has the day's seed and guns.
    fn settled(&self, options: &RunOptions, data: &Data) -> Setup {
        let seed = if self.mode == Mode::Daily { daily::seed(options.date) } else { self.seed };
        Setup { seed, partner: self.partner.clone().filter(|_| !self.alone), ..self.0.clone() }.settled(data)
    }

    fn turn_to(&mut self, level: &str) {
        (self.level, self.stand, self.wave) = (level.into(), None, None);
    }
}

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
    let setup = app.world().resource::<Start>().sim.setup().clone();
    app.insert_resource(Choice(setup))
        .configure_sets(PreUpdate, Respond.run_if(not(resource_exists::<OnceSaved>)))
        .add_systems(PreUpdate, go_once_saved.after(Respond))
        .add_plugins((
            menu::plugin,
            loading::plugin,
            download::plugin,
            wipe::plugin,
            title::plugin,
            levels::plugin,
            stands::plugin,
            loadout::plugin,
            play::plugin,
            safehouse::plugin,
            dare::plugin,
        ))
        .add_plugins((
            countdown::plugin,
            replace::plugin,
            resuming::plugin,
            prepare::plugin,
            dawn::plugin,
            panels::plugin,
            papers::plugin,
            credits::plugin,
            results::plugin,
            comic::plugin,
            watch::plugin,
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
    saves: SaveStatus,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if !saves.is_undecided() || wait.asked.elapsed().as_secs_f32() > SAVE_PATIENCE {
        next.set(wait.screen);
        commands.remove_resource::<OnceSaved>();
    }
}
