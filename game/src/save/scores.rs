//! The scores while the game runs: a run is entered as it ends, and whenever the player leaves it.

use bevy::prelude::*;
use red_ink_sim::{Outcome, Setup, record::Replay};

use super::{
    Edit, Entry, Leaving, Reading, ScoreBoard, Table, Unfinished, autosave,
    autosave::{Autosave, Edited, Saving},
};
use crate::{
    assets::GameData,
    base::{Folders, Frame, Input},
    run::{Run, SimEvent},
};

impl Edited for ScoreBoard {
    type Edit = Edit;

    fn edit(&mut self, edit: &Edit) {
        self.apply(edit);
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Scores {
    #[deref]
    autosave: Autosave<ScoreBoard>,
    mod_name: Option<String>,
    /// By the ids of their entries, each run as far as it had gone when it made its score, until the replay store takes it.
    pub(super) replays: Vec<(String, Replay)>,
}

impl Scores {
    pub fn board(&self) -> &ScoreBoard {
        self.autosave.document()
    }

    pub fn mod_name(&self) -> Option<&str> {
        self.mod_name.as_deref()
    }

    pub fn table(&self, setup: &Setup, input: Input) -> Table {
        Table::of(setup, input, self.mod_name())
    }

    /// Whose a run is: the name on its entry, or the one that it was signed with, or else the last one used.
    pub fn name_of<'a>(&'a self, run: &'a Run) -> &'a str {
        let entry = self.board().entry(&run.id.to_string());
        entry.map(|entry| &entry.name).or(run.name.as_ref()).unwrap_or(&self.board().last_name)
    }

    /// With the second player's, if its entry has one.
    pub fn names_of(&self, run: &Run) -> String {
        self.board().entry(&run.id.to_string()).map_or_else(|| self.name_of(run).into(), Entry::names)
    }

    /// Saves a run's one entry, unless it is practice. It keeps the best score that the run has ended on.
    pub fn enter(&mut self, run: &Run) {
        if run.counts() {
            let (table, score) = (self.table(run.sim().setup(), run.input), run.sim().score());
            let entry = Entry::new(run.id, table, self.name_of(run), score.points, score.stats);
            self.add(entry.of_run(run.sim().setup(), self.board()), run.replay());
        }
    }

    /// The same, for a run that will not be gone on with.
    pub fn enter_unfinished(&mut self, unfinished: &Unfinished, replay: Option<Replay>) {
        self.add(unfinished.entry(self.board()), replay.filter(|replay| replay.report.score == unfinished.score));
    }

    /// There is no entry for nothing.
    fn add(&mut self, entry: Entry, replay: Option<Replay>) {
        if entry.score >= self.board().entry(&entry.id).map_or(1, |kept| kept.score) {
            self.replays.retain(|(id, _)| *id != entry.id);
            self.replays.extend(replay.map(|replay| (entry.id.clone(), replay)));
            self.edit(Edit::Merge(vec![entry]));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Scores { mod_name: app.world().resource::<Folders>().mod_name(), ..default() })
        .add_plugins(autosave::plugin::<ScoreBoard, Scores>)
        .add_systems(Startup, adopt_own_levels.after(Reading))
        .add_systems(Update, enter_ended_run.before(Saving).in_set(Frame::React))
        .add_systems(Last, enter_left_run.before(Saving).in_set(Leaving));
}

fn adopt_own_levels(data: Res<GameData>, mut scores: ResMut<Scores>) {
    let Some(mod_name) = scores.mod_name.clone() else { return };
    for (level, _) in data.levels.iter().filter(|(level, _)| data.files.is_new_level(level)) {
        if scores.board().tables().iter().any(|table| table.level == level && table.mod_name.is_none()) {
            scores.edit(Edit::Adopt { level: level.into(), mod_name: mod_name.clone() });
        }
    }
}

fn enter_ended_run(mut events: MessageReader<SimEvent>, run: Res<Run>, mut scores: ResMut<Scores>) {
    for _ in events.read().filter(|outcome| matches!(***outcome, Outcome::Ended(_))) {
        scores.enter(&run);
    }
}

fn enter_left_run(run: Res<Run>, mut scores: ResMut<Scores>) {
    if !run.is_over() {
        scores.enter(&run);
    }
}
