//! The run in progress: feeds the simulation its commands each fixed tick, and tells what happened.

mod camera;
mod dare;
mod download;
mod finisher;
mod highlights;
#[cfg(not(target_arch = "wasm32"))]
mod hot_reload;
mod time_scale;

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
pub use camera::ViewCamera;
pub(crate) use dare::Dared;
pub(crate) use download::Download;
pub(crate) use finisher::Finisher;
pub(crate) use highlights::Moment;
pub use highlights::{Highlights, Subject};
use red_ink_sim::{
    Aim, Checkpoint, Command, Outcome, PlayerCommand, PlayerId, Sim, TICK_RATE,
    body::{Body, Motion},
    data::Id,
    record::{Playback, Played, Recorder, Replay},
    testing::bot::Bot,
};
pub(crate) use time_scale::{LONG_LINE_UP, Speed};
use uuid::Uuid;

use crate::{
    base::{Hero, Input, RunOptions, Screen, Seat, Settings, Start},
    platform::DynamicResolution,
};

/// Ticks between the orders of a replay, and for which a finger must rest before a gun that is not automatic fires on.
const ORDER_EVERY: u32 = 24;
const HELD_AFTER: u32 = 15;

#[derive(Resource)]
pub struct Run {
    /// Private, so that only commands can change it.
    sim: Sim,
    /// Names its entry in the table, so that saving it twice makes one.
    pub id: Uuid,
    /// The table that its score belongs in. One shot by a finger, which has aim assist, makes it `Touch` for good.
    pub input: Input,
    pub hero: Hero,
    /// Whose it is, if it has no entry to say so.
    pub name: Option<String>,
    /// The share of a tick by which this frame is drawn behind the simulation.
    lag: f32,
    pub(crate) highlights: Highlights,
    driver: Driver,
}

/// Where the commands come from.
enum Driver {
    /// It only stands behind the menus.
    Nobody,
    Live(Box<LiveDriver>),
    Replay(Watching),
}

struct LiveDriver {
    /// It changes no score, progress or unfinished run.
    is_practice: bool,
    bot: Option<Bot>,
    is_the_bots_alone: bool,
    /// Given since the last tick.
    commands: Vec<PlayerCommand>,
    /// For each player, where a finger is still down, and for how many ticks it has been.
    holding: [(Option<Aim>, u32); PlayerId::COUNT],
    recorder: Recorder,
    given_up: bool,
}

struct Watching {
    playback: Playback,
    waited: u32,
    is_out: bool,
}

/// One outcome of a tick.
#[derive(Message, Deref)]
pub(crate) struct SimEvent {
    #[deref]
    outcome: Outcome,
    /// Whose shot, order or wound it came of, if anyone's.
    pub player: Option<PlayerId>,
}

impl SimEvent {
    /// Whether it is that player's, or no one's.
    pub fn is_for(&self, id: PlayerId) -> bool {
        self.player.is_none_or(|player| player == id)
    }
}

/// Puts another run in place of this one. Whatever was left of the old one is cleared away on it too.
#[derive(Event)]
pub struct Begin {
    pub sim: Sim,
    pub purpose: Purpose,
}

pub enum Purpose {
    /// Its first stand is only a backdrop for the menus.
    Backdrop,
    New {
        is_practice: bool,
    },
    /// Practice that this bot plays, in which no one else has a say.
    SelfTest(Option<Bot>),
    /// The same run was lost, and begins its stand again.
    Continued,
    Resumed(Box<Resumed>),
    /// With the id of its entry, if it has one.
    Watched(Box<Replay>, Option<Uuid>),
}

/// What an earlier run hands on to the one that goes on with it.
pub struct Resumed {
    pub id: Uuid,
    pub input: Input,
    pub is_practice: bool,
    pub recorder: Recorder,
    pub highlights: Highlights,
}

impl Run {
    pub(crate) fn backdrop(sim: &Sim) -> Self {
        let (sim, id, input) = (sim.backdrop(), Uuid::new_v4(), Input::Mouse);
        Self { sim, id, input, hero: default(), name: None, lag: 0.0, highlights: default(), driver: Driver::Nobody }
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub(crate) fn lag(&self) -> f32 {
        self.lag
    }

    fn live(&mut self) -> Option<&mut LiveDriver> {
        if let Driver::Live(live) = &mut self.driver { Some(live) } else { None }
    }

    /// Whether it is being played.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.driver, Driver::Live(_))
    }

    pub(crate) fn is_practice(&self) -> bool {
        matches!(&self.driver, Driver::Live(live) if live.is_practice)
    }

    /// Whether what is done in it goes into the player's progress.
    pub(crate) fn earns(&self) -> bool {
        self.is_live() && !self.is_practice()
    }

    /// Whether it has an entry in a table, and is kept if it is left. A stand that is played alone only earns.
    pub(crate) fn counts(&self) -> bool {
        self.earns() && !self.sim.setup().alone
    }

    pub(crate) fn is_backdrop(&self) -> bool {
        matches!(self.driver, Driver::Nobody)
    }

    pub(crate) fn watching(&self) -> Option<&Playback> {
        if let Driver::Replay(watching) = &self.driver { Some(&watching.playback) } else { None }
    }

    pub(crate) fn is_over(&self) -> bool {
        match &self.driver {
            Driver::Nobody => false,
            Driver::Live(live) => live.given_up || self.sim.ending().is_some(),
            Driver::Replay(watching) => watching.is_out,
        }
    }

    /// Where it would begin again, if it is being played and can still go on: by a continue or overtime, if need be.
    pub(crate) fn checkpoint(&self) -> Option<Checkpoint> {
        matches!(&self.driver, Driver::Live(live) if !live.given_up).then(|| self.sim.checkpoint())?
    }

    /// Until the first shot, a run belongs to whichever device was used last.
    pub(crate) fn note_device(&mut self, input: Input, fires: bool) {
        if !self.is_over() && (self.sim.score().stats.shots == 0 || fires && input == Input::Touch) {
            self.input = input;
        }
    }

    /// The run so far, if it is being played.
    pub(crate) fn replay(&self) -> Option<Replay> {
        let Driver::Live(live) = &self.driver else { return None };
        let mut replay = live.recorder.replay(&self.sim);
        replay.hero = Some(self.hero.to_string());
        Some(replay)
    }

    pub(crate) fn give_up(&mut self) {
        self.live().into_iter().for_each(|live| live.given_up = true);
    }

    pub(crate) fn hero_of(&self, player: PlayerId) -> Hero {
        if player.is_first() { self.hero } else { self.sim.setup().hero_of(player) }
    }

    pub fn give(&mut self, command: Command) {
        self.give_as(PlayerId::FIRST, command);
    }

    pub(crate) fn give_as(&mut self, player: PlayerId, command: Command) {
        self.live().into_iter().for_each(|live| live.commands.push(command.by(player)));
    }

    fn forget_commands(&mut self) {
        self.live().into_iter().for_each(|live| live.commands.clear());
    }

    pub(crate) fn has_orders_waiting(&self) -> bool {
        matches!(&self.driver, Driver::Live(live) if !live.commands.is_empty())
    }

    pub(crate) fn hold(&mut self, player: PlayerId, aim: Option<Aim>) {
        self.live().into_iter().for_each(|live| live.holding[player.index()].0 = aim);
    }

    /// Empties the stand but for these bodies, for a picture. Its replay will not follow that.
    pub(crate) fn pose(&mut self, models: &[(Id<Body>, Vec2, Vec2, Motion)]) {
        self.sim = self.sim.posing(models);
    }

    /// Plays so many ticks of a replay with no one looking.
    pub(crate) fn skip(&mut self, ticks: u32) {
        let Driver::Replay(watching) = &mut self.driver else { return };
        for _ in 0..ticks {
            match watching.playback.step(&mut self.sim) {
                Played::Step => self.highlights.note(&self.sim),
                Played::Continue => {}
                Played::Out => return watching.is_out = true,
            }
        }
    }
}

impl LiveDriver {
    fn step(&mut self, sim: &mut Sim, &Settings { hold_to_fire, camera_cuts, .. }: &Settings) {
        if camera_cuts != sim.is_shown_by_cuts() && !sim.is_preparing() {
            self.commands.push(Command::Cuts(camera_cuts).by(PlayerId::FIRST));
        }
        for ((id, player), (holding, held)) in sim.players().zip(&mut self.holding) {
            *held = holding.map_or(0, |_| *held + 1);
            let is_ready = player.arsenal().ready_in() == 0.0 && player.arsenal().held().loaded > 0;
            let command =
                holding.map(if hold_to_fire && *held > HELD_AFTER && is_ready { Command::Fire } else { Command::Hold });
            self.commands.extend(command.map(|command| command.by(id)));
        }
        if self.is_the_bots_alone {
            self.commands.clear();
        }
        self.commands.extend(self.bot.iter_mut().flat_map(|bot| bot.act(sim)));
        // A stress scene has no end, and no score to keep a replay for.
        match sim.setup().horde {
            Some(_) => sim.step(&self.commands),
            None => self.recorder.step(sim, &self.commands),
        };
        self.commands.clear();
    }
}

pub(crate) fn plugin(app: &mut App) {
    if let Some(ticks) = app.world().resource::<RunOptions>().ticks_per_frame {
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(ticks.get()))
            .insert_resource(Time::<Virtual>::from_max_delta(Duration::MAX));
    }
    let backdrop = Run::backdrop(&app.world().resource::<Start>().sim);
    app.insert_resource(backdrop)
        .add_plugins((camera::plugin, finisher::plugin, time_scale::plugin, download::plugin))
        .insert_resource(Time::<Fixed>::from_hz(TICK_RATE.into()))
        .add_message::<SimEvent>()
        .add_observer(begin)
        .add_systems(OnExit(Screen::Play), |mut run: ResMut<Run>| run.forget_commands())
        .add_systems(FixedUpdate, tick.run_if(is_under_way.and_then(not(resource_exists::<Download>))))
        .add_systems(RunFixedMainLoop, measure_lag.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(hot_reload::plugin);
}

fn is_under_way(run: Res<Run>, screen: Res<State<Screen>>) -> bool {
    run.is_backdrop() || matches!(**screen, Screen::Play | Screen::Prepare | Screen::Dawn | Screen::Watch)
}

fn begin(
    begin: On<Begin>,
    (options, seat): (Res<RunOptions>, Res<Seat>),
    (mut run, mut resolution): (ResMut<Run>, ResMut<DynamicResolution>),
    mut events: MessageWriter<SimEvent>,
) {
    *resolution = default();
    let sim = &begin.sim;
    // In edition 1 the heroes played alike, so its set-ups name none.
    let hero = if sim.data().builds.is_some() { sim.setup().hero } else { seat.hero };
    let bot = options.bot.as_ref().map(|skill| Bot::new(skill, sim.setup().seed));
    let input = if options.touch || bot.is_some() { Input::Touch } else { seat.device };
    let live = |is_practice, recorder| {
        let (commands, holding, given_up) = default();
        let (bot, is_the_bots_alone) =
            if let Purpose::SelfTest(own) = &begin.purpose { (own.clone(), true) } else { (bot.clone(), false) };
        let live = LiveDriver { is_practice, bot, is_the_bots_alone, commands, holding, recorder, given_up };
        Driver::Live(Box::new(live))
    };
    let fresh = |driver| Run {
        sim: sim.clone(),
        id: Uuid::new_v4(),
        input,
        hero,
        name: None,
        lag: 0.0,
        highlights: default(),
        driver,
    };
    *run = match &begin.purpose {
        Purpose::Backdrop => Run::backdrop(sim),
        &Purpose::New { is_practice } => fresh(live(is_practice, Recorder::new(sim))),
        Purpose::SelfTest(_) => fresh(live(true, Recorder::new(sim))),
        Purpose::Resumed(resumed) => {
            // One that stopped at a death or at dawn comes to that again.
            events.write_batch(sim.ending().map(|ending| SimEvent { outcome: Outcome::Ended(ending), player: None }));
            let Resumed { id, input, is_practice, ref recorder, ref highlights } = **resumed;
            Run { id, input, highlights: highlights.clone(), ..fresh(live(is_practice, recorder.clone())) }
        }
        Purpose::Watched(replay, id) => Run {
            id: id.unwrap_or_else(Uuid::new_v4),
            hero: replay.hero.as_ref().and_then(|hero| hero.parse().ok()).unwrap_or(hero),
            name: replay.name.clone(),
            ..fresh(Driver::Replay(Watching { playback: Playback::new(*replay.clone()), waited: 0, is_out: false }))
        },
        Purpose::Continued => {
            if let Some(live) = run.live() {
                live.recorder.note_continue();
                live.bot = bot;
            }
            return run.sim = sim.clone();
        }
    };
}

fn tick(run: ResMut<Run>, settings: Res<Settings>, mut events: MessageWriter<SimEvent>, mut commands: Commands) {
    // A run that is being resumed plays on behind a backdrop, and needs routes of its own.
    if !run.is_backdrop() {
        run.sim.look_ahead();
    }
    let Run { sim, driver, highlights, .. } = run.into_inner();
    match driver {
        Driver::Nobody => _ = sim.step(&[]),
        Driver::Live(live) => live.step(sim, &settings),
        Driver::Replay(watching) => {
            watching.waited += 1;
            if (sim.is_preparing() || sim.ending().is_some()) && watching.waited < ORDER_EVERY {
                return;
            }
            watching.waited = 0;
            match watching.playback.step(sim) {
                Played::Step => {}
                Played::Continue => return commands.trigger(Begin { sim: sim.clone(), purpose: Purpose::Continued }),
                Played::Out => return watching.is_out = true,
            }
        }
    }
    if sim.setup().horde.is_none() && !matches!(driver, Driver::Nobody) {
        highlights.note(sim);
    }
    events
        .write_batch(sim.outcomes_with_owners().map(|(player, outcome)| SimEvent { outcome: outcome.clone(), player }));
}

fn measure_lag(time: Res<Time<Fixed>>, options: Res<RunOptions>, screen: Res<State<Screen>>, mut run: ResMut<Run>) {
    let is_running = run.is_backdrop() || screen.is_fight() && !run.is_over();
    let ticking = is_running && run.sim.ending().is_none() && !run.sim.is_preparing();
    // When frames are whole ticks there is nothing between them to draw.
    run.lag = if ticking && options.ticks_per_frame.is_none() { 1.0 - time.overstep_fraction() } else { 0.0 };
}
