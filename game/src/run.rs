//! The run in progress: feeds the simulation its commands each fixed tick, and tells what happened.

use bevy::prelude::*;
use red_ink_sim::{Checkpoint, Command, Outcome, Sim, TICK_RATE, bot::Bot, data::Skill};
use uuid::Uuid;

use crate::{app::Launch, save::Input, screens::Screen};

#[derive(Resource)]
pub struct Run {
    pub sim: Sim,
    /// Names its entry in the table, so that saving it twice makes one.
    pub id: Uuid,
    /// The table that its score belongs in: `Touch` from the first shot with aim assist.
    pub input: Input,
    /// The share of a tick by which this frame is drawn behind the simulation.
    pub lag: f32,
    bot: Option<Bot>,
    /// Given since the last tick.
    commands: Vec<Command>,
    /// Given on every tick until the finger lifts.
    holding: Option<Command>,
    /// Only a run that is being played answers to commands.
    live: bool,
    given_up: bool,
}

/// One outcome of a tick.
#[derive(Message, Deref)]
pub(crate) struct Happened(Outcome);

/// Puts another run in place of this one. Whatever was left of the old one is cleared away on it too.
#[derive(Event)]
pub(crate) struct Begin {
    pub sim: Sim,
    pub purpose: Purpose,
}

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Its first stand is only a backdrop for the menus.
    Backdrop,
    New,
    /// It goes on from where an earlier start left it.
    Resumed {
        id: Uuid,
        input: Input,
    },
}

impl Run {
    pub(crate) fn backdrop(sim: &Sim) -> Self {
        Self { live: false, ..Self::live(sim.backdrop(), None, Input::Mouse) }
    }

    fn live(sim: Sim, bot: Option<&Skill>, input: Input) -> Self {
        let bot = bot.map(|skill| Bot::new(skill, sim.setup().seed));
        Self {
            sim,
            id: Uuid::new_v4(),
            input,
            lag: 0.0,
            bot,
            commands: Vec::new(),
            holding: None,
            live: true,
            given_up: false,
        }
    }

    pub(crate) fn is_live(&self) -> bool {
        self.live
    }

    pub(crate) fn is_over(&self) -> bool {
        self.given_up || self.sim.ending().is_some()
    }

    /// Where it has got to, if it is a real run that is still going.
    pub(crate) fn checkpoint(&self) -> Option<Checkpoint> {
        self.sim.checkpoint().filter(|_| !self.given_up)
    }

    pub(crate) fn give_up(&mut self) {
        self.given_up = true;
    }

    pub(crate) fn give(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub(crate) fn has_orders_waiting(&self) -> bool {
        !self.commands.is_empty()
    }

    pub(crate) fn hold(&mut self, command: Option<Command>) {
        self.holding = command;
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICK_RATE.into()))
        .add_message::<Happened>()
        .add_observer(begin)
        .add_systems(OnExit(Screen::Play), |mut run: ResMut<Run>| run.commands.clear())
        .add_systems(
            FixedUpdate,
            tick.run_if(|run: Res<Run>, screen: Res<State<Screen>>| {
                !run.live || matches!(**screen, Screen::Play | Screen::Prepare | Screen::Dawn)
            }),
        )
        .add_systems(RunFixedMainLoop, measure_lag.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
}

fn begin(begin: On<Begin>, launch: Res<Launch>, mut run: ResMut<Run>) {
    let input = if launch.touch || launch.bot.is_some() { Input::Touch } else { Input::Mouse };
    let live = |input| Run::live(begin.sim.clone(), launch.bot.as_ref(), input);
    *run = match begin.purpose {
        Purpose::Backdrop => Run::backdrop(&begin.sim),
        Purpose::New => live(input),
        Purpose::Resumed { id, input } => Run { id, ..live(input) },
    };
}

fn tick(run: ResMut<Run>, mut happened: MessageWriter<Happened>) {
    let Run { sim, bot, commands, holding, .. } = run.into_inner();
    commands.extend(*holding);
    commands.extend(bot.as_mut().and_then(|bot| bot.act(sim)));
    happened.write_batch(sim.step(commands).iter().cloned().map(Happened));
    commands.clear();
}

fn measure_lag(time: Res<Time<Fixed>>, launch: Res<Launch>, screen: Res<State<Screen>>, mut run: ResMut<Run>) {
    let ticking = run.sim.ending().is_none() && !run.sim.is_preparing() && (!run.live || screen.is_fight());
    // When frames are whole ticks there is nothing between them to draw.
    run.lag = if ticking && launch.ticks_per_frame.is_none() { 1.0 - time.overstep_fraction() } else { 0.0 };
}
