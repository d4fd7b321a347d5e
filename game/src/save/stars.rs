//! The player's stars: what earns them, what they open, and each stand's best score.

use bevy::prelude::*;
use red_ink_sim::{
    Ending, Mode, Outcome, Setup,
    data::{Comes, Data, Id, Perk, Stand, Star},
};
use uuid::Uuid;

use super::{Journal, Scores, autosave::Saving, progress::ProgressEdit};
use crate::{
    base::{Frame, Screen},
    run::{Run, SimEvent},
};

/// What the player is next working towards.
pub(crate) enum Goal<'a> {
    /// The stars that open it, and the share of the way there from the last that was opened.
    Perk(Id<Perk>, u32, f32),
    Star(&'a str, &'a Stand, Star),
}

fn star_key(level: &str, stand: &str, place: usize) -> String {
    format!("{level}/{stand}/{}", place + 1)
}

fn best_key(setup: &Setup, stand: &str, scores: &Scores) -> String {
    [&setup.level, stand, setup.difficulty.into()].into_iter().chain(scores.mod_name()).collect::<Vec<_>>().join("/")
}

impl Journal {
    /// With the part of one that kills have earned so far.
    pub fn stars(&self, data: &Data) -> f32 {
        let by_kills = |each: u32| self.document().kills as f32 / each as f32;
        self.document().stars.len() as f32 + data.builds.as_ref().map_or(0.0, |it| by_kills(it.kills_a_star.get()))
    }

    pub fn has_star(&self, level: &str, stand: &str, place: usize) -> bool {
        self.document().stars.contains(&star_key(level, stand, place))
    }

    pub fn has_reached(&self, level: &str, stand: &str) -> bool {
        let progress = self.document();
        progress.won.contains(level)
            || progress.reached.contains(&format!("{level}/{stand}"))
            || progress.died_at.get(level).is_some_and(|its| its == stand)
    }

    pub fn best(&self, setup: &Setup, stand: &str, scores: &Scores) -> Option<u64> {
        self.document().bests.get(&best_key(setup, stand, scores)).copied()
    }

    /// The next perk to open, or with all open the first star that is still to be earned.
    pub fn goal<'a>(&self, data: &'a Data) -> Option<Goal<'a>> {
        let held = self.stars(data);
        let prices = data.perks.ids().filter_map(|perk| match data.perks[perk].comes {
            Comes::Offered { stars } => Some((perk, stars)),
            _ => None,
        });
        let (open, locked): (Vec<_>, Vec<_>) = prices.partition(|&(_, stars)| stars as f32 <= held);
        let last = open.iter().map(|&(_, stars)| stars).max().unwrap_or(0) as f32;
        let perk = locked.into_iter().min_by_key(|&(_, stars)| stars);
        perk.map(|(perk, stars)| Goal::Perk(perk, stars, (held - last) / (stars as f32 - last))).or_else(|| {
            let mut stands = data.levels.iter().flat_map(|(name, level)| level.stands.iter().map(move |it| (name, it)));
            stands.find_map(|(level, stand)| {
                let place = (0..stand.stars.len()).find(|&place| !self.has_star(level, &stand.name, place))?;
                Some(Goal::Star(level, stand, stand.stars[place]))
            })
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (note_stands, count_kills).before(Saving).in_set(Frame::React));
}

fn note_stands(mut events: MessageReader<SimEvent>, run: Res<Run>, scores: Res<Scores>, mut journal: ResMut<Journal>) {
    let (sim, setup) = (run.sim(), run.sim().setup());
    for outcome in events.read().filter(|_| run.earns() && setup.mode == Mode::Story) {
        match **outcome {
            Outcome::Rated { stand, stars } => {
                let stand = &sim.level().stands[stand].name;
                journal.edit(ProgressEdit::Reached(format!("{}/{stand}", setup.level)));
                for place in (0..stars.len()).filter(|&place| stars[place]) {
                    journal.edit(ProgressEdit::Starred(star_key(&setup.level, stand, place)));
                }
            }
            Outcome::Ended(Ending::Won) if setup.alone => {
                journal.edit(ProgressEdit::Scored(best_key(setup, &sim.stand().name, &scores), sim.score().points));
            }
            Outcome::Ended(Ending::Lost) => {
                journal.edit(ProgressEdit::Reached(format!("{}/{}", setup.level, sim.stand().name)))
            }
            _ => {}
        }
    }
}

/// They are saved in batches, whenever the fight stops.
fn count_kills(
    mut events: MessageReader<SimEvent>,
    (run, screen): (Res<Run>, Res<State<Screen>>),
    mut journal: ResMut<Journal>,
    mut batch: Local<u32>,
) {
    let mut has_stopped = *screen != Screen::Play;
    for outcome in events.read().filter(|_| run.earns()) {
        *batch += u32::from(matches!(**outcome, Outcome::Killed { .. }));
        has_stopped |= matches!(**outcome, Outcome::StandCleared | Outcome::Ended(_));
    }
    if has_stopped && *batch > 0 {
        journal.edit(ProgressEdit::Killed(Uuid::new_v4(), std::mem::take(&mut *batch)));
    }
}
