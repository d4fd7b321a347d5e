//! A bot that plays run after run from an empty save, and keeps house between them by a plain rule.

use std::{collections::BTreeSet, sync::Arc};

use super::{bot::Bot, report::Verdict};
use crate::{
    Outcome, Setup, Sim, TICK, TICK_RATE,
    data::{Boon, Data, Fault, Skill},
    safehouse::{Act, Home, Household, Pond, Story, Want},
};

const LONGEST: u32 = 1800 * TICK_RATE;

pub struct Career {
    data: Arc<Data>,
    pub home: Home,
    won: BTreeSet<String>,
    papers: BTreeSet<String>,
    rescued: BTreeSet<String>,
}

/// One run, and the visit home after it.
#[derive(Debug)]
pub struct Day {
    pub level: String,
    pub outcome: Verdict,
    pub salvage: u32,
    /// The goal that it set out with, and the share of its price that was in hand before and after.
    pub goal: Option<(String, f32, f32)>,
    pub bought: Vec<String>,
}

impl Career {
    pub fn new(data: Arc<Data>) -> Self {
        let (home, won, papers, rescued) = Default::default();
        Self { data, home, won, papers, rescued }
    }

    pub fn household(&self) -> Household<'_> {
        let story = Story { won: &self.won, papers: &self.papers, rescued: &self.rescued };
        Household { home: &self.home, story, data: &self.data }
    }

    pub fn act(&mut self, act: Act) -> bool {
        let story = Story { won: &self.won, papers: &self.papers, rescued: &self.rescued };
        self.home.act(&act, story, &self.data)
    }

    /// Plays the first chapter that it has not won, and once it has won them all each in turn.
    pub fn live_a_day(&mut self, skill: &Skill, seed: u64) -> Result<Day, Fault> {
        let data = self.data.clone();
        let levels = || data.levels.iter().map(|(name, _)| name);
        let in_turn = || levels().nth(self.home.day() as usize % levels().count());
        let level = levels().find(|&name| !self.won.contains(name)).or_else(in_turn).unwrap_or_default().to_owned();
        let setup = self.household().equipping(Setup { level: level.clone(), seed, ..Setup::default() });
        let goal = self.household().goal().map(|want| (want.name().to_owned(), self.household().price(want) as f32));
        let before = self.household().salvage() as f32;
        self.home.packed().map(String::from).map(|provision| self.act(Act::Eat(provision)));

        let sim = self.play(Sim::new(data, setup)?, skill);
        self.act(Act::Pay(self.home.day().to_string(), sim.salvage(), sim.as_last_run()));
        let goal = goal.map(|(name, price)| (name, before / price, self.household().salvage() as f32 / price));
        self.do_the_chores();
        let bought = std::iter::from_fn(|| {
            let name = self.household().goal()?.name().to_owned();
            self.act(Act::Buy(name.clone())).then_some(name)
        });
        Ok(Day { bought: bought.collect(), level, outcome: sim.verdict(), salvage: sim.salvage(), goal })
    }

    fn play(&mut self, mut sim: Sim, skill: &Skill) -> Sim {
        let (mut bot, level) = (Bot::new(skill, sim.setup().seed), sim.setup().level.clone());
        while sim.ending().is_none() && sim.ticks() < LONGEST {
            let command = bot.act(&sim);
            sim.step(command.as_slice());
            for outcome in &sim.outcomes {
                match outcome {
                    &Outcome::Rescued { stand } => {
                        self.rescued.insert(format!("{level}/{}", sim.level().stands[stand].name));
                    }
                    Outcome::Collected(thing) => {
                        self.papers.extend(sim.placing(thing).paper.iter().map(|paper| format!("{level}/{paper}")));
                    }
                    _ => {}
                }
            }
        }
        self.won.extend((sim.verdict() == Verdict::Won).then_some(level));
        sim
    }

    /// It sows what is in season and what its recipes lack most, and shoots at the first big splash.
    fn do_the_chores(&mut self) {
        for bed in 0..self.household().count(Boon::Beds) {
            self.act(Act::Harvest(bed));
            let household = self.household();
            let unmade = || household.recipes().filter(|&recipe| household.is_in_reach(Want::Recipe(recipe)));
            let wanted =
                |name: &String| unmade().filter_map(|it| it.produce.get(name)).map(|&it| i32::from(it)).sum::<i32>();
            let crops = household.rules().garden.crops.iter().filter(|it| it.seasons.contains(&household.season()));
            let crop = crops.max_by_key(|crop| wanted(&crop.name) - i32::from(self.home.stock(&crop.name)));
            crop.map(|crop| Act::Sow(bed, crop.name.clone())).map(|sow| self.act(sow));
        }
        let mut pond = Pond::new(self.data.clone(), self.home.day(), self.household().count(Boon::Shots));
        while !pond.is_over() {
            pond.advance(TICK);
            let is_worth_it = |fish: usize| fish > 2 || pond.catch() > 0;
            let splash = pond.splashes().iter().find(|splash| splash.age > 0.3 && is_worth_it(splash.fish)).copied();
            splash.map(|splash| pond.shoot(splash.at));
        }
        for act in [Act::Land(self.home.day(), pond.catch()), Act::TakeTheEggs, Act::Feed, Act::FollowTheTracks] {
            self.act(act);
        }
    }
}
