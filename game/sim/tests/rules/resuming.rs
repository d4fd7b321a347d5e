//! A run goes on exactly where it stopped, and where it cannot, its stand begins again with what it began with.

use std::sync::Arc;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use red_ink_sim::{
    Command, Ending, Mode, PlayerId, Setup, Sim, TICK_RATE,
    data::Data,
    modes::siege::Order,
    record::{Playback, Played, Recorder, Replay},
    testing::bot::Bot,
};

use crate::range::*;

/// A bot's run, with a player's answers: every continue is taken, and overtime.
pub struct Sitting {
    pub sim: Sim,
    recorder: Recorder,
    bot: Bot,
}

impl Sitting {
    pub fn new(data: &Arc<Data>, setup: Setup, bot: &str) -> Self {
        let sim = Sim::new(data.clone(), setup).unwrap();
        Self { recorder: Recorder::new(&sim), bot: Bot::new(&data.bots[data.bots.find(bot).unwrap()], 1), sim }
    }

    pub fn step(&mut self) {
        if let Some(again) = self.sim.continued() {
            self.recorder.note_continue();
            return self.sim = again;
        }
        let command = match self.sim.ending() {
            Some(_) => Some(Command::Order(Order::Overtime).by(PlayerId::FIRST)),
            None => self.bot.act(&self.sim).pop(),
        };
        self.recorder.step(&mut self.sim, command.as_slice());
    }

    /// All is forgotten but the file, and the player.
    pub fn stop_and_resume(&mut self) {
        let replay = Replay::read("run.json", &self.recorder.replay(&self.sim).to_json()).unwrap();
        self.sim = replay.begin("run.json", self.sim.data()).unwrap();
        let mut playback = Playback::new(replay);
        while playback.step(&mut self.sim) != Played::Out {}
        self.recorder = playback.record_on(&self.sim).expect("it parted ways with what was recorded");
    }
}

fn setups() -> impl Strategy<Value = Setup> {
    let guns = prop::sample::subsequence(["shotgun", "smg", "railgun", "acid", "molotov"].as_slice(), 2);
    (0..3_usize, any::<u32>(), guns, any::<prop::sample::Index>()).prop_map(|(level, seed, guns, stand)| {
        let (name, level) = DATA.levels.iter().nth(level).unwrap();
        let (loadout, stand) =
            (guns.into_iter().map(String::from).collect(), Some(stand.get(&level.stands).name.clone()));
        Setup { level: name.into(), seed: seed.into(), loadout, stand, ..Setup::default() }
    })
}

proptest! {
    #![proptest_config(Config { cases: 10, rng_seed: RngSeed::Fixed(15), failure_persistence: None, max_shrink_iters: 4, ..Config::default() })]

    #[test]
    fn a_run_of_any_mode_that_is_stopped_at_any_ticks_ends_as_one_that_never_was(
        story in setups(),
        wave in prop_oneof![1..=9_u32, Just(10)],
        bot in prop::sample::select(["masher", "novice", "average", "expert"].as_slice()),
        stops in prop::collection::btree_set(0..100 * TICK_RATE, 3),
    ) {
        let siege = |mode| Setup { mode, stand: None, wave: Some(wave), ..story.clone() };
        for setup in [story.clone(), siege(Mode::LastStand), siege(Mode::Daily)] {
            let [mut whole, mut stopped] = [(); 2].map(|()| Sitting::new(&DATA, setup.clone(), bot));
            for step in 0..110 * TICK_RATE {
                // And at each death and dawn, before the answer.
                let has_ended = stopped.sim.ending().is_some() && stopped.sim.checkpoint().is_some();
                if stops.contains(&step) || has_ended {
                    stopped.stop_and_resume();
                    prop_assert_eq!(stopped.sim.checkpoint(), whole.sim.checkpoint());
                }
                whole.step();
                stopped.step();
            }
            prop_assert_eq!(stopped.recorder.replay(&stopped.sim), whole.recorder.replay(&whole.sim));
        }
    }
}

#[test]
fn so_does_one_that_is_stopped_in_a_boss_fight_at_dawn_and_in_overtime() {
    let mut duel = Sitting::new(&DATA, Setup { stand: Some("roof".into()), ..Setup::default() }, "expert");
    while duel.sim.boss().is_none_or(|(_, duel)| duel.phase == 0) {
        duel.step();
    }
    let health = |sitting: &Sitting| sitting.sim.boss().unwrap().0.health.main();
    let wounded = health(&duel);
    duel.stop_and_resume();
    assert_eq!(health(&duel), wounded);

    let mut night =
        Sitting::new(&load(hardy()), Setup { mode: Mode::LastStand, wave: Some(10), ..Setup::default() }, "expert");
    while night.sim.ending().is_none() {
        night.step();
    }
    night.stop_and_resume();
    assert_eq!(night.sim.ending(), Some(Ending::Won));
    while night.sim.zombies().len() < 200 {
        night.step();
    }
    night.stop_and_resume();
    assert!(night.sim.zombies().len() >= 200);
}

#[test]
fn a_stand_that_begins_again_has_what_it_began_with_so_nothing_is_earned_twice() {
    let mut sitting = Sitting::new(&DATA, Setup::default(), "expert");
    while sitting.sim.rail().stand == 0 {
        sitting.step();
    }
    let facts = |sim: &Sim| {
        let rounds: Vec<_> =
            sim.player().arsenal().guns.iter().filter_map(|gun| Some(gun.loaded + gun.reserve()?)).collect();
        (
            sim.stand().name.clone(),
            sim.player().score().points,
            sim.player().score().stats,
            sim.player().hearts(),
            rounds,
        )
    };
    let began = facts(&sitting.sim);
    for _ in 0..3 {
        while sitting.sim.player().score().points < began.1 + 1000 {
            sitting.step();
        }
        sitting.sim = Sim::resume(DATA.clone(), &sitting.sim.checkpoint().unwrap()).unwrap();
        assert_eq!(facts(&sitting.sim), began);
    }
}

#[test]
fn a_wave_begins_again_with_what_was_built_for_it_and_a_death_at_the_price_of_a_continue() {
    let mut night = Sitting::new(&DATA, Setup { mode: Mode::LastStand, wave: Some(6), ..Setup::default() }, "masher");
    while night.sim.camp().barricades.is_empty() {
        night.step();
    }
    let built = night.sim.checkpoint();
    while night.sim.player().score().points == 0
        || night.sim.camp().barricades.iter().all(|it| it.soundness(&DATA) == 1.0)
    {
        night.step();
    }
    assert!(built.is_some() && night.sim.checkpoint() == built);

    let mut story = Sitting::new(&DATA, Setup::default(), "masher");
    while story.sim.ending().is_none() {
        story.step();
    }
    assert_eq!(story.sim.checkpoint().unwrap().score, story.sim.player().score().points / 2);
}
