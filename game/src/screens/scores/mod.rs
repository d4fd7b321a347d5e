//! The high-score tables.

mod backup;
mod sheet;

use bevy::prelude::*;
use red_ink_sim::{Mode, Setup, replay::Unplayable};
use sheet::ROWS;

use super::{
    Bulletin, Choice, Screen, add_screen,
    name::Renaming,
    scroll::Scroll,
    stage::{Face, Stage},
};
use crate::{
    app::Launch,
    daily,
    game_data::GameData,
    input::{Pointers, Presses},
    outbox::Outbox,
    page::{Button, palette::*},
    phrase::Phrase,
    run::{Begin, Purpose, Run},
    save::{Edit, Entry, Input, Scores, Shelf, Table},
    tongue::Tongue,
};

#[derive(Resource)]
struct Looking {
    /// Its level, mode and difficulty.
    setup: Setup,
    input: Input,
    /// Of a daily's table.
    day: Option<String>,
    scroll: Scroll,
    /// The id of the entry that is marked.
    marked: Option<String>,
    asking: Option<Question>,
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Clear,
    Backup,
}

impl Looking {
    fn table(&self, scores: &Scores) -> Table {
        Table {
            day: self.day.clone().filter(|_| self.setup.mode == Mode::Daily),
            ..scores.table(&self.setup, self.input)
        }
    }

    fn marked<'a>(&self, ranked: &[&'a Entry]) -> Option<&'a Entry> {
        ranked.iter().find(|entry| Some(&entry.id) == self.marked.as_ref()).copied()
    }

    /// The entry that `Watch` is for: the marked one, or with none marked here the best that has a replay.
    fn to_watch<'a>(&self, ranked: &[&'a Entry], shelf: &Shelf) -> Option<&'a Entry> {
        self.marked(ranked).or(ranked.iter().copied().find(|entry| shelf.has(entry))).filter(|entry| shelf.has(entry))
    }

    /// The nearest day on one side that has a daily's table like this one, or is today.
    fn next_day(&self, later: bool, scores: &Scores) -> Option<Option<String>> {
        let shown = self.table(scores);
        let is_alike = |table: &&Table| Table { day: shown.day.clone(), ..(*table).clone() } == shown;
        let days = scores.board().tables().into_iter().filter(is_alike).map(|table| table.day.clone());
        let days = days.chain([Some(daily::today().to_string())]);
        if later { days.filter(|day| *day > shown.day).min() } else { days.filter(|day| *day < shown.day).max() }
    }
}

pub(super) fn plugin(app: &mut App) {
    // A replay, a comic page or a renaming leads back to the very table that it was chosen from, and the title does not.
    app.add_systems(OnEnter(Screen::Scores), turn_to_latest.run_if(not(resource_exists::<Looking>)))
        .add_systems(OnEnter(Screen::Title), |mut commands: Commands| commands.remove_resource::<Looking>());
    add_screen(app, Screen::Scores, (respond, backup::import), draw);
}

/// Opens at the run that has just ended, or else at the newest entry.
fn turn_to_latest(
    (choice, run, scores, data): (Res<Choice>, Res<Run>, Res<Scores>, Res<GameData>),
    pointers: Res<Pointers>,
    mut commands: Commands,
) {
    let is_here = |entry: &&Entry| entry.table.mod_name.as_deref() == scores.mod_name();
    let table = match scores.board().entries().iter().rfind(is_here) {
        _ if run.is_live() => scores.table(run.sim.setup(), run.input),
        Some(newest) => newest.table.clone(),
        None => scores.table(&choice, pointers.device),
    };
    let id = run.id.to_string();
    commands.insert_resource(Looking {
        setup: Setup {
            level: if data.levels.find(&table.level).is_ok() { table.level } else { choice.level.clone() },
            mode: table.mode.parse().unwrap_or(choice.mode),
            difficulty: table.difficulty.parse().unwrap_or(choice.difficulty),
            ..default()
        },
        input: table.input.parse().unwrap_or(pointers.device),
        day: table.day.or_else(|| Some(daily::today().to_string())),
        scroll: Scroll::at(scores.board().rank(&id).map_or(0, |rank| (rank - 1) / ROWS * ROWS) as f32),
        marked: Some(id),
        asking: None,
    });
}

fn respond(
    (presses, data, shelf): (Res<Presses>, Res<GameData>, Res<Shelf>),
    (pointers, stage): (Res<Pointers>, Stage),
    (mut looking, mut scores): (ResMut<Looking>, ResMut<Scores>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (table, looking) = (looking.table(&scores), &mut *looking);
    for tap in pointers.ended().iter().filter(|drag| drag.button == Button::List && !drag.moved) {
        let row = (looking.scroll.top + sheet::row_at(tap.at, &stage)).round() as usize;
        looking.marked = scores.board().ranked(&table).get(row).map(|entry| entry.id.clone());
    }
    for button in presses.iter() {
        let ranked = scores.board().ranked(&looking.table(&scores));
        match *button {
            Button::Erase if looking.asking == Some(Question::Clear) => {
                let ids = ranked.iter().map(|entry| entry.id.clone()).collect();
                scores.edit(Edit::Erase(ids));
                (looking.asking, looking.scroll) = default();
            }
            Button::Next | Button::Back if looking.asking.is_some() => looking.asking = None,
            Button::Next | Button::Back => next.set(Screen::Title),
            Button::Comic => next.set(Screen::Comic),
            Button::Watch if let Some(entry) = looking.to_watch(&ranked, &shelf) => {
                commands.run_system_cached_with(watch, entry.clone())
            }
            Button::Rename if let Some(entry) = looking.marked(&ranked) => {
                commands.insert_resource(Renaming(entry.id.clone()));
                next.set(Screen::Name);
            }
            Button::Clear => looking.asking = Some(Question::Clear),
            Button::Backup => looking.asking = Some(Question::Backup),
            Button::Export => commands.run_system_cached(backup::export),
            Button::Import => commands.run_system_cached(|mut outbox: Outbox| outbox.pick_file()),
            Button::Level(index) if let Some((level, _)) = data.levels.iter().nth(index.into()) => {
                looking.setup.level = level.into();
            }
            Button::Difficulty(difficulty) => looking.setup.difficulty = difficulty,
            Button::Mode(mode) => looking.setup.mode = mode,
            Button::Input(input) => looking.input = input,
            Button::Day { later } if let Some(day) = looking.next_day(later, &scores) => looking.day = day,
            Button::Scroll { down } => {
                looking.scroll = Scroll::at(looking.scroll.top.round() + ROWS as f32 * if down { 1.0 } else { -1.0 })
            }
            _ => {}
        }
    }
    if looking.table(&scores) != table {
        looking.scroll = default();
    }
}

fn watch(
    In(entry): In<Entry>,
    (launch, data): (Res<Launch>, Res<GameData>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Some(vault) = &launch.vault else { return };
    let refusal = match vault.replay(&entry).and_then(|replay| Ok((replay.begin("the replay", &data)?, replay))) {
        Ok((sim, replay)) => {
            next.set(Screen::Watch);
            return commands.trigger(Begin { sim, purpose: Purpose::Watched(replay.into(), entry.id.parse().ok()) });
        }
        Err(Unplayable::OtherFormat { .. } | Unplayable::OtherEdition { .. }) => Phrase::new("replay-other-rules"),
        Err(Unplayable::OtherData { .. }) => Phrase::new("replay-other-data"),
        Err(Unplayable::OtherProcessor { .. }) => Phrase::new("replay-other-processor"),
        Err(Unplayable::Damaged(fault)) => Phrase::because("replay-damaged", fault),
    };
    commands.write_message(Bulletin(refusal));
}

fn draw(
    mut looking: ResMut<Looking>,
    (scores, shelf, run, data): (Res<Scores>, Res<Shelf>, Res<Run>, Res<GameData>),
    (time, tongue): (Res<Time<Real>>, Res<Tongue>),
    mut stage: Stage,
) {
    let ranked = scores.board().ranked(&looking.table(&scores));
    stage.burst(560.0, 200.0, TEAL_SHADE, NIGHT);
    stage.heading(&tongue.say(if scores.mod_name().is_some() { "scores-modded" } else { "scores-heading" }), true);
    // A mod may add more levels than there is room for, so the tabs are of those round the chosen one.
    let tabs =
        (0..).zip(data.levels.iter()).map(|(index, (_, level))| (Button::Level(index), tongue.told(&level.title)));
    let (tabs, chosen) = (tabs.collect::<Vec<_>>(), data.levels.find(&looking.setup.level).map_or(0, |id| id.index()));
    let first = chosen.saturating_sub(1).min(tabs.len().saturating_sub(3));
    stage.tabs(&tabs[first..tabs.len().min(first + 3)], Button::Level(chosen as u8), 50.0, 110.0, 282.0);
    stage.variants(looking.setup.mode, Button::Mode, &tongue, 50.0, 166.0, 282.0);
    stage.variants(looking.setup.difficulty, Button::Difficulty, &tongue, 50.0, 222.0, 282.0);
    stage.variants(looking.input, Button::Input, &tongue, 50.0, 278.0, 282.0);

    sheet::draw(&mut stage, &mut looking, &ranked, &shelf, time.delta_secs(), &tongue);
    if looking.setup.mode == Mode::Daily {
        let has_neighbour = |later| looking.next_day(later, &scores).is_some();
        sheet::name_the_day(&mut stage, looking.day.as_deref(), has_neighbour, &tongue);
    } else {
        sheet::name_the_columns(&mut stage, &tongue);
    }

    // Each has a place of its own, so that none moves under a thumb when another comes or goes.
    let tools = [
        (Button::Backup, "backup", true),
        (Button::Clear, "scores-clear", !ranked.is_empty()),
        (Button::Rename, "rename", looking.marked(&ranked).is_some()),
        (Button::Watch, "scores-watch", looking.to_watch(&ranked, &shelf).is_some()),
        (Button::Comic, "comic", run.is_over()),
    ];
    for (place, (button, words, _)) in (0_u8..).zip(tools).filter(|(_, tool)| tool.2) {
        let face = Face { type_size: 19.0, ..Face::plain(94.0) };
        stage.button(button, &tongue.say(words), 97.0 + 94.0 * f32::from(place), 343.0, face);
    }
    let (top, last) = (looking.scroll.top, ranked.len().saturating_sub(ROWS) as f32);
    for (down, x, _) in [(false, 556.0, top > 0.0), (true, 614.0, top < last)].into_iter().filter(|it| it.2) {
        stage.button(Button::Scroll { down }, "", x, 343.0, Face::plain(56.0));
        let arrow = [(-10.0, -6.0), (10.0, -6.0), (0.0, 8.0)].map(Vec2::from);
        stage.at(x, 343.0).turned(if down { 0.0 } else { 180.0 }).fill(&arrow, INK);
    }
    stage.button(Button::Next, &tongue.say("done"), 722.0, 341.0, Face { size: Vec2::new(140.0, 54.0), ..Face::MAIN });
    match looking.asking {
        Some(Question::Clear) => ask_to_clear(&mut stage, ranked.len(), &tongue),
        Some(Question::Backup) => backup::draw(&mut stage, &tongue),
        None => {}
    }
}

/// The way forward is to keep them, so that no habit of pressing on can clear a table.
fn ask_to_clear(stage: &mut Stage, entries: usize, tongue: &Tongue) {
    stage.question();
    stage.ask(&tongue.say("scores-clear-question"), &tongue.with("scores-clear-count", [("count", entries.into())]));
    stage.answers([(Button::Erase, tongue.say("scores-erase")), (Button::Next, tongue.say("scores-keep"))]);
}
