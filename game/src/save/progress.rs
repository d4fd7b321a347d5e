//! What the player has done in the story, which is what unlocks the rest of it. It is kept as the scores are.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use red_ink_sim::{Ending, Mode, Outcome, Setup, Sim, data::Data, safehouse::Story};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{
    autosave,
    autosave::{Autosave, Edited, Saving},
};
use crate::{
    base::{Document, Frame, Hero, Preferences, Restored, RunOptions, Seat, Version, daily},
    run::{Run, SimEvent},
};

/// More than a run has stands, since all of its batches may be waiting on a failing disk.
const BATCHES_KEPT: usize = 16;

/// All is held by name, so whatever a mod or a later game added is kept by a game that does not know it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: Version<Self>,
    pub hero: Hero,
    /// Levels.
    pub won: BTreeSet<String>,
    /// As `level/paper`.
    pub papers: BTreeSet<String>,
    /// As `level/stand`.
    pub rescued: BTreeSet<String>,
    /// For each level, the stand at which the player last died.
    pub died_at: BTreeMap<String, String>,
    /// As `level/stand`.
    #[serde(default)]
    pub reached: BTreeSet<String>,
    /// As `level/stand/1`.
    #[serde(default)]
    pub stars: BTreeSet<String>,
    /// Of each stand that was played alone, by `level/stand/difficulty`, with `/mod` after it under one.
    #[serde(default)]
    pub bests: BTreeMap<String, u64>,
    /// In all runs, with the latest batches that are in that, so that none is added twice.
    #[serde(default)]
    pub kills: u64,
    #[serde(default)]
    counted: Vec<Uuid>,
}

impl Progress {
    pub fn story(&self) -> Story<'_> {
        Story { won: &self.won, papers: &self.papers, rescued: &self.rescued }
    }
}

impl Document for Progress {
    const NAME: &str = "progress";
    const VERSION: u32 = 2;

    /// Nothing that was earned is ever given up.
    fn restore(&mut self, copy: &Self) -> Restored {
        let count = |it: &Self| it.won.len() + it.papers.len() + it.rescued.len() + it.stars.len();
        let before = count(self);
        if *self == Self::default() {
            self.clone_from(copy);
        }
        self.won.extend(copy.won.iter().cloned());
        self.papers.extend(copy.papers.iter().cloned());
        self.rescued.extend(copy.rescued.iter().cloned());
        self.reached.extend(copy.reached.iter().cloned());
        self.stars.extend(copy.stars.iter().cloned());
        copy.bests.iter().for_each(|(stand, &score)| self.edit(&ProgressEdit::Scored(stand.clone(), score)));
        self.kills = self.kills.max(copy.kills);
        Restored { count: count(self) - before, overruled: false }
    }
}

#[derive(Clone, Debug)]
pub enum ProgressEdit {
    Chose(Hero),
    Won(String),
    Read(String),
    Rescued(String),
    /// In a level, at a stand. `None` lays the revenant to rest.
    Died(String, Option<String>),
    Reached(String),
    Starred(String),
    Scored(String, u64),
    Killed(Uuid, u32),
}

impl Edited for Progress {
    type Edit = ProgressEdit;

    fn edit(&mut self, edit: &ProgressEdit) {
        match edit.clone() {
            ProgressEdit::Chose(hero) => self.hero = hero,
            ProgressEdit::Won(level) => drop(self.won.insert(level)),
            ProgressEdit::Read(paper) => drop(self.papers.insert(paper)),
            ProgressEdit::Rescued(stand) => drop(self.rescued.insert(stand)),
            ProgressEdit::Died(level, Some(stand)) => drop(self.died_at.insert(level, stand)),
            ProgressEdit::Died(level, None) => drop(self.died_at.remove(&level)),
            ProgressEdit::Reached(stand) => drop(self.reached.insert(stand)),
            ProgressEdit::Starred(star) => drop(self.stars.insert(star)),
            ProgressEdit::Scored(stand, score) => {
                self.bests.entry(stand).and_modify(|best| *best = score.max(*best)).or_insert(score);
            }
            ProgressEdit::Killed(batch, _) if self.counted.contains(&batch) => {}
            ProgressEdit::Killed(batch, kills) => {
                self.kills = self.kills.saturating_add(kills.into());
                self.counted.insert(0, batch);
                self.counted.truncate(BATCHES_KEPT);
            }
        }
    }
}

/// The progress while the game runs.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Journal {
    #[deref]
    autosave: Autosave<Progress>,
    /// The command line's choice, which stands until the player makes one.
    guest: Option<Hero>,
    /// What the run that ended last has unlocked.
    pub unlocked: Vec<String>,
}

impl Journal {
    pub fn hero(&self) -> Hero {
        self.guest.unwrap_or(self.document().hero)
    }

    /// Whether a level or a weapon has yet to be earned.
    pub fn locks(&self, name: &str, data: &Data) -> bool {
        data.unlocked_by(name).is_some_and(|level| !self.document().won.contains(data.levels.name(level)))
    }

    /// A run with what the story has added to it: the hero and the stars, and the revenant or a Last Stand's defenders.
    pub fn adding_to(&self, setup: Setup, data: &Data) -> Setup {
        let setup = Setup { hero: self.hero(), stars: self.stars(data) as u32, ..setup };
        match setup.mode {
            Mode::Story if setup.alone => Setup { revenant: None, ..setup },
            Mode::Story => Setup { revenant: self.document().died_at.get(&setup.level).cloned(), ..setup },
            Mode::LastStand => Setup { roster: self.document().rescued.iter().cloned().collect(), ..setup },
            _ => setup,
        }
    }

    /// Whether the run could not have been begun from the menus by this player, today, with their own hands.
    pub fn is_practice(&self, sim: &Sim, options: &RunOptions) -> bool {
        let (setup, locks) = (sim.setup(), |name: &String| self.locks(name, sim.data()));
        let is_unearned = match setup.mode {
            Mode::Daily => daily::date(setup) != Some(daily::today()),
            _ => setup.guns().any(locks),
        };
        let may_begin_here = sim.rail().stand == 0 || setup.alone && self.has_reached(&setup.level, &sim.stand().name);
        let skips = !may_begin_here || !setup.perks.is_empty() || setup.wave.is_some_and(|wave| wave > 1);
        setup.horde.is_some()
            || !options.ranked && (options.bot.is_some() || skips || is_unearned || locks(&setup.level))
    }

    pub fn choose(&mut self, hero: Hero) {
        self.guest = None;
        self.edit(ProgressEdit::Chose(hero));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Journal { guest: app.world().resource::<Preferences>().hero, ..default() })
        .add_plugins(autosave::plugin::<Progress, Journal>)
        .add_systems(First, |journal: Res<Journal>, mut seat: ResMut<Seat>| seat.hero = journal.hero())
        .add_systems(Update, watch.before(Saving).in_set(Frame::React));
}

fn watch(mut events: MessageReader<SimEvent>, run: Res<Run>, mut journal: ResMut<Journal>) {
    let (sim, level, name) = (run.sim(), run.sim().level(), &run.sim().setup().level);
    // A dare brings its maker's.
    let is_their_own = sim.setup().revenant.as_ref() == journal.document().died_at.get(name);
    for outcome in events.read().filter(|_| run.earns() && sim.setup().mode == Mode::Story) {
        let edit = match &**outcome {
            Outcome::Ended(_) if sim.setup().alone => continue,
            Outcome::Ended(Ending::Won) => {
                journal.unlocked = level.unlocks.iter().filter(|it| journal.locks(it, sim.data())).cloned().collect();
                ProgressEdit::Won(name.clone())
            }
            Outcome::Ended(Ending::Lost) => ProgressEdit::Died(name.clone(), Some(sim.stand().name.clone())),
            Outcome::Killed { zombie, .. } if sim.is_revenant(zombie) && is_their_own => {
                ProgressEdit::Died(name.clone(), None)
            }
            &Outcome::Rescued { stand } => ProgressEdit::Rescued(format!("{name}/{}", level.stands[stand].name)),
            Outcome::Collected(thing) if let Some(paper) = &sim.placing(thing).paper => {
                ProgressEdit::Read(format!("{name}/{paper}"))
            }
            _ => continue,
        };
        journal.edit(edit);
    }
}
