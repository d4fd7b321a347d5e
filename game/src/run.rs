//! The run in progress: feeds the simulation its commands each fixed tick, and tells what happened.

use bevy::prelude::*;
use red_ink_sim::{
    Aim, Checkpoint, Command, Mode, Outcome, Sim, TICK_RATE,
    bot::Bot,
    replay::{Playback, Played, Recorder, Replay},
};
use uuid::Uuid;

use crate::{
    app::Launch,
    comic::Album,
    daily,
    input::Pointers,
    save::{Hero, Input, Journal, Settings},
    screens::Screen,
};

/// Ticks between the orders of a replay, and for which a finger must rest before a gun that is not automatic fires on.
const ORDER_EVERY: u32 = 24;
const HELD_AFTER: u32 = 15;

#[derive(Resource)]
pub struct Run {
    pub sim: Sim,
    /// Names its entry in the table, so that saving it twice makes one.
    pub id: Uuid,
    /// The table that its score belongs in. One shot by a finger, which has aim assist, makes it `Touch` for good.
    pub input: Input,
    pub hero: Hero,
    /// Whose it is, if it has no entry to say so.
    pub name: Option<String>,
    /// The share of a tick by which this frame is drawn behind the simulation.
    pub lag: f32,
    pub(crate) album: Album,
    driver: Driver,
}

/// Where the commands come from.
enum Driver {
    /// It only stands behind the menus.
    Nobody,
    Hands(Box<Hands>),
    Replay(Watching),
}

struct Hands {
    /// It changes no score, progress or unfinished run.
    is_practice: bool,
    bot: Option<Bot>,
    /// Given since the last tick.
    commands: Vec<Command>,
    /// Where a finger is still down, and for how many ticks it has been.
    holding: Option<Aim>,
    held: u32,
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
pub(crate) struct Happened(Outcome);

/// Puts another run in place of this one. Whatever was left of the old one is cleared away on it too.
#[derive(Event)]
pub(crate) struct Begin {
    pub sim: Sim,
    pub purpose: Purpose,
}

pub(crate) enum Purpose {
    /// Its first stand is only a backdrop for the menus.
    Backdrop,
    New,
    /// The same run was lost, and begins its stand again.
    Continued,
    Resumed(Box<Resumed>),
    /// With the id of its entry, if it has one.
    Watched(Box<Replay>, Option<Uuid>),
}

/// What an earlier run hands on to the one that goes on with it.
pub(crate) struct Resumed {
    pub id: Uuid,
    pub input: Input,
    pub is_practice: bool,
    pub recorder: Recorder,
    pub album: Album,
}

impl Run {
    pub(crate) fn backdrop(sim: &Sim) -> Self {
        let (sim, id, input) = (sim.backdrop(), Uuid::new_v4(), Input::Mouse);
        Self { sim, id, input, hero: default(), name: None, lag: 0.0, album: default(), driver: Driver::Nobody }
    }

    fn hands(&mut self) -> Option<&mut Hands> {
        if let Driver::Hands(hands) = &mut self.driver { Some(hands) } else { None }
    }

    /// Whether it is being played.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.driver, Driver::Hands(_))
    }

    pub(crate) fn is_practice(&self) -> bool {
        matches!(&self.driver, Driver::Hands(hands) if hands.is_practice)
    }

    /// Whether what happens in it is saved.
    pub(crate) fn counts(&self) -> bool {
        self.is_live() && !self.is_practice()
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
            Driver::Hands(hands) => hands.given_up || self.sim.ending().is_some(),
            Driver::Replay(watching) => watching.is_out,
        }
    }

    /// Where it would begin again, if it is being played and can still go on: by a continue or overtime, if need be.
    pub(crate) fn checkpoint(&self) -> Option<Checkpoint> {
        matches!(&self.driver, Driver::Hands(hands) if !hands.given_up).then(|| self.sim.checkpoint())?
    }

    /// Until the first shot, a run belongs to whichever device was used last.
    pub(crate) fn note_device(&mut self, input: Input, fires: bool) {
        if !self.is_over() && (self.sim.score().figures.shots == 0 || fires && input == Input::Touch) {
            self.input = input;
        }
    }

    /// The run so far, if it is being played.
    pub(crate) fn replay(&self) -> Option<Replay> {
        let Driver::Hands(hands) = &self.driver else { return None };
        let mut replay = hands.recorder.replay(&self.sim);
        replay.hero = Some(self.hero.to_string());
        Some(replay)
    }

    pub(crate) fn give_up(&mut self) {
        self.hands().into_iter().for_each(|hands| hands.given_up = true);
    }

    pub(crate) fn give(&mut self, command: Command) {
        self.hands().into_iter().for_each(|hands| hands.commands.push(command));
    }

    pub(crate) fn has_orders_waiting(&self) -> bool {
        matches!(&self.driver, Driver::Hands(hands) if !hands.commands.is_empty())
    }

    pub(crate) fn hold(&mut self, aim: Option<Aim>) {
        self.hands().into_iter().for_each(|hands| hands.holding = aim);
    }

    /// Plays so many ticks of a replay with no one looking.
    pub(crate) fn skip(&mut self, ticks: u32) {
        let Driver::Replay(watching) = &mut self.driver else { return };
        for _ in 0..ticks {
            match watching.playback.step(&mut self.sim) {
                Played::Step => self.album.note(&self.sim),
                Played::Continue => {}
                Played::Out => return watching.is_out = true,
            }
        }
    }
}

impl Hands {
    fn step(&mut self, sim: &mut Sim, hold_to_fire: bool) {
        let arsenal = sim.arsenal();
        self.held = self.holding.map_or(0, |_| self.held + 1);
        let fires_on = hold_to_fire && self.held > HELD_AFTER && arsenal.ready_in() == 0.0 && arsenal.held().loaded > 0;
        self.commands.extend(self.holding.map(if fires_on { Command::Fire } else { Command::Hold }));
        self.commands.extend(self.bot.as_mut().and_then(|bot| bot.act(sim)));
        // A stress scene has no end, and no score to keep a replay for.
        match sim.setup().horde {
            Some(_) => sim.step(&self.commands),
            None => self.recorder.step(sim, &self.commands),
        };
        self.commands.clear();
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICK_RATE.into()))
        .add_message::<Happened>()
        .add_observer(begin)
        .add_systems(OnExit(Screen::Play), |mut run: ResMut<Run>| {
            run.hands().into_iter().for_each(|it| it.commands.clear())
        })
        .add_systems(
            FixedUpdate,
            tick.run_if(|run: Res<Run>, screen: Res<State<Screen>>| {
                run.is_backdrop() || matches!(**screen, Screen::Play | Screen::Prepare | Screen::Dawn | Screen::Watch)
            }),
        )
        .add_systems(RunFixedMainLoop, measure_lag.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
}

/// Whether the run could not have been begun from the menus by this player, today, with their own hands.
pub(crate) fn is_practice(sim: &Sim, launch: &Launch, journal: &Journal) -> bool {
    let (setup, locks) = (sim.setup(), |name: &String| journal.locks(name, sim.data()));
    let is_unearned = match setup.mode {
        Mode::Daily => daily::date(setup) != Some(daily::today()),
        _ => setup.loadout.iter().any(locks),
    };
    let skips = sim.rail().stand > 0 || setup.wave.is_some_and(|wave| wave > 1);
    setup.horde.is_some() || !launch.ranked && (launch.bot.is_some() || skips || is_unearned || locks(&setup.level))
}

fn begin(
    begin: On<Begin>,
    (launch, journal, pointers): (Res<Launch>, Res<Journal>, Res<Pointers>),
    mut run: ResMut<Run>,
    mut happened: MessageWriter<Happened>,
) {
    let (sim, hero) = (&begin.sim, journal.hero());
    let bot = launch.bot.as_ref().map(|skill| Bot::new(skill, sim.setup().seed));
    let input = if launch.touch || bot.is_some() { Input::Touch } else { pointers.device };
    let hands = |is_practice, recorder| {
        let (commands, holding, held, given_up) = default();
        Driver::Hands(Box::new(Hands { is_practice, bot: bot.clone(), commands, holding, held, recorder, given_up }))
    };
    let fresh = |driver| Run {
        sim: sim.clone(),
        id: Uuid::new_v4(),
        input,
        hero,
        name: None,
        lag: 0.0,
        album: default(),
        driver,
    };
    *run = match &begin.purpose {
        Purpose::Backdrop => Run::backdrop(sim),
        Purpose::New => fresh(hands(is_practice(sim, &launch, &journal), Recorder::new(sim))),
        Purpose::Resumed(resumed) => {
            // One that stopped at a death or at dawn comes to that again.
            happened.write_batch(sim.ending().map(|ending| Happened(Outcome::Ended(ending))));
            let Resumed { id, input, is_practice, ref recorder, ref album } = **resumed;
            Run { id, input, album: album.clone(), ..fresh(hands(is_practice, recorder.clone())) }
        }
        Purpose::Watched(replay, id) => Run {
            id: id.unwrap_or_else(Uuid::new_v4),
            hero: replay.hero.as_ref().and_then(|hero| hero.parse().ok()).unwrap_or(hero),
            name: replay.name.clone(),
            ..fresh(Driver::Replay(Watching { playback: Playback::new(*replay.clone()), waited: 0, is_out: false }))
        },
        Purpose::Continued => {
            if let Some(hands) = run.hands() {
                hands.recorder.note_continue();
                hands.bot = bot;
            }
            return run.sim = sim.clone();
        }
    };
}

fn tick(run: ResMut<Run>, settings: Res<Settings>, mut happened: MessageWriter<Happened>, mut commands: Commands) {
    let Run { sim, driver, album, .. } = run.into_inner();
    match driver {
        Driver::Nobody => _ = sim.step(&[]),
        Driver::Hands(hands) => hands.step(sim, settings.hold_to_fire),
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
        album.note(sim);
    }
    happened.write_batch(sim.outcomes().iter().cloned().map(Happened));
}

fn measure_lag(time: Res<Time<Fixed>>, launch: Res<Launch>, screen: Res<State<Screen>>, mut run: ResMut<Run>) {
    let is_running = run.is_backdrop() || screen.is_fight() && !run.is_over();
    let ticking = is_running && run.sim.ending().is_none() && !run.sim.is_preparing();
    // When frames are whole ticks there is nothing between them to draw.
    run.lag = if ticking && launch.ticks_per_frame.is_none() { 1.0 - time.overstep_fraction() } else { 0.0 };
}
