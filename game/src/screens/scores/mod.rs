//! The high-score tables.

mod backup;
mod sheet;

use bevy::prelude::*;
use red_ink_sim::{Mode, Setup, record::Unplayable};
use sheet::ROWS;

use super::{Choice, add_screen, buttons::ButtonStyle, menu::Menu, name::Renaming, scroll::Scroll};
use crate::{
    assets::{GameData, Translations},
    base::{Bulletin, Input, Phrase, Screen, Seat, daily},
    input::{Pointers, Presses},
    platform::Sharing,
    run::{Begin, Purpose, Run},
    save::{Edit, Entry, ReplayStore, SaveStore, Scores, Table},
    ui::{Area, Button, palette::*},
};

/// The rows of tabs that choose a table.
const FILTERS: Area = Area::new(50.0, 82.0, 332.0, 306.0);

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
    fn to_watch<'a>(&self, ranked: &[&'a Entry], replay_store: &ReplayStore) -> Option<&'a Entry> {
        self.marked(ranked)
            .or(ranked.iter().copied().find(|entry| replay_store.has(entry)))
            .filter(|entry| replay_store.has(entry))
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
    seat: Res<Seat>,
    mut commands: Commands,
) {
    let is_here = |entry: &&Entry| entry.table.mod_name.as_deref() == scores.mod_name();
    let table = match scores.board().entries().iter().rfind(is_here) {
        _ if run.is_live() => scores.table(run.sim().setup(), run.input),
        Some(newest) => newest.table.clone(),
        None => scores.table(&choice, seat.device),
    };
    let id = run.id.to_string();
    commands.insert_resource(Looking {
        setup: Setup {
            level: if data.levels.find(&table.level).is_ok() { table.level } else { choice.level.clone() },
            mode: table.mode.parse().unwrap_or(choice.mode),
            difficulty: table.difficulty.parse().unwrap_or(choice.difficulty),
            ..default()
        },
        input: table.input.parse().unwrap_or(seat.device),
        day: table.day.or_else(|| Some(daily::today().to_string())),
        scroll: Scroll::at(scores.board().rank(&id).map_or(0, |rank| (rank - 1) / ROWS * ROWS) as f32),
        marked: Some(id),
        asking: None,
    });
}

fn respond(
    (presses, data, replay_store): (Res<Presses>, Res<GameData>, Res<ReplayStore>),
    (pointers, menu): (Res<Pointers>, Menu),
    (mut looking, mut scores): (ResMut<Looking>, ResMut<Scores>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (table, looking) = (looking.table(&scores), &mut *looking);
    for tap in pointers.ended().iter().filter(|drag| drag.button == Button::List && !drag.moved) {
        let row = (looking.scroll.top + sheet::row_at(tap.at, &menu)).round() as usize;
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
            Button::Watch if let Some(entry) = looking.to_watch(&ranked, &replay_store) => {
                commands.run_system_cached_with(watch, entry.clone())
            }
            Button::Rename if let Some(entry) = looking.marked(&ranked) => {
                commands.insert_resource(Renaming(entry.id.clone()));
                next.set(Screen::Name);
            }
            Button::Clear => looking.asking = Some(Question::Clear),
            Button::Backup => looking.asking = Some(Question::Backup),
            Button::Export => commands.run_system_cached(backup::export),
            Button::Import => commands.run_system_cached(|mut sharing: Sharing| sharing.pick_file()),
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
    (store, data): (If<Res<SaveStore>>, Res<GameData>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let refusal = match store.replay(&entry).and_then(|replay| Ok((replay.begin("the replay", &data)?, replay))) {
        Ok((sim, replay)) => {
            next.set(Screen::Watch);
            return commands.trigger(Begin { sim, purpose: Purpose::Watched(replay.into(), entry.id.parse().ok()) });
        }
        Err(Unplayable::OtherFormat { .. } | Unplayable::OtherEdition { .. }) => Phrase::new("replay-other-rules"),
        Err(Unplayable::OtherData { .. }) => Phrase::new("replay-other-data"),
        Err(Unplayable::Damaged(fault)) => Phrase::because("replay-damaged", fault),
    };
    commands.write_message(Bulletin(refusal));
}

fn draw(
    mut looking: ResMut<Looking>,
    (scores, replay_store, run, data): (Res<Scores>, Res<ReplayStore>, Res<Run>, Res<GameData>),
    (time, i18n): (Res<Time<Real>>, Res<Translations>),
    mut menu: Menu,
) {
    let ranked = scores.board().ranked(&looking.table(&scores));
    menu.burst(560.0, 200.0, TEAL_SHADE, NIGHT);
    menu.heading(&i18n.say(if scores.mod_name().is_some() { "scores-modded" } else { "scores-heading" }), true);
    // A mod may add more levels than there is room for, so the tabs are of those round the chosen one.
    let tabs = (0..).zip(data.levels.iter()).map(|(index, (_, level))| (Button::Level(index), i18n.told(&level.title)));
    let (tabs, chosen) = (tabs.collect::<Vec<_>>(), data.levels.find(&looking.setup.level).map_or(0, |id| id.index()));
    let first = chosen.saturating_sub(1).min(tabs.len().saturating_sub(3));
    let mut filters = FILTERS;
    let mut row = || filters.take_top(FILTERS.height() / 4.0);
    menu.tabs(&tabs[first..tabs.len().min(first + 3)], Button::Level(chosen as u8), row());
    menu.variants(looking.setup.mode, Button::Mode, &i18n, row());
    menu.variants(looking.setup.difficulty, Button::Difficulty, &i18n, row());
    menu.variants(looking.input, Button::Input, &i18n, row());

    sheet::draw(&mut menu, &mut looking, &ranked, &replay_store, time.delta_secs(), &i18n);
    if looking.setup.mode == Mode::Daily {
        let has_neighbour = |later| looking.next_day(later, &scores).is_some();
        sheet::name_the_day(&mut menu, looking.day.as_deref(), has_neighbour, &i18n);
    } else {
        sheet::name_the_columns(&mut menu, &i18n);
    }

    // Each has a place of its own, so that none moves under a thumb when another comes or goes.
    let tools = [
        (Button::Backup, "backup", true),
        (Button::Clear, "scores-clear", !ranked.is_empty()),
        (Button::Rename, "rename", looking.marked(&ranked).is_some()),
        (Button::Watch, "scores-watch", looking.to_watch(&ranked, &replay_store).is_some()),
        (Button::Comic, "comic", run.is_over()),
    ];
    let mut footer = menu.main_button_of_width(&i18n.say("done"), 136.0);
    let arrows = footer.take_right(112.0).columns(2);
    for ((button, words, _), area) in tools.into_iter().zip(footer.columns(tools.len())).filter(|(tool, _)| tool.2) {
        menu.button(button, &i18n.say(words), area, ButtonStyle::PLAIN.sized(19.0));
    }
    let (top, last) = (looking.scroll.top, ranked.len().saturating_sub(ROWS) as f32);
    for ((down, _), area) in [(false, top > 0.0), (true, top < last)].into_iter().zip(arrows).filter(|it| it.0.1) {
        menu.button(Button::Scroll { down }, "", area, ButtonStyle::PLAIN);
        let arrow = [(-10.0, -6.0), (10.0, -6.0), (0.0, 8.0)].map(Vec2::from);
        menu.centre_of(area).turned(if down { 0.0 } else { 180.0 }).fill(&arrow, INK);
    }
    match looking.asking {
        Some(Question::Clear) => ask_to_clear(&mut menu, ranked.len(), &i18n),
        Some(Question::Backup) => backup::draw(&mut menu, &i18n),
        None => {}
    }
}

/// The way forward is to keep them, so that no habit of pressing on can clear a table.
fn ask_to_clear(menu: &mut Menu, entries: usize, i18n: &Translations) {
    menu.question();
    menu.ask(&i18n.say("scores-clear-question"), &i18n.with("scores-clear-count", [("count", entries.into())]));
    menu.answers([(Button::Erase, i18n.say("scores-erase")), (Button::Next, i18n.say("scores-keep"))]);
}
