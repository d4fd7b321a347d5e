//! The high-score tables.

use bevy::prelude::*;
use jiff::{Timestamp, Zoned, tz::TimeZone};
use red_ink_sim::{Difficulty, Mode, Setup, replay::Unplayable};

use super::{
    Choice, Notice, Screen, add_screen,
    scroll::Scroll,
    stage::{Face, Stage},
};
use crate::{
    app::Launch,
    input::{Pointers, Presses},
    page::{Button, Pen, Type, palette::*},
    phrase::Phrase,
    run::{Begin, Purpose, Run},
    save::{Edit, Entry, Input, Scores, Shelf, Table},
    tongue::Tongue,
};

const ROWS: usize = 7;
const FIRST_ROW: f32 = 70.0;
const ROW_PITCH: f32 = 35.0;
/// Where each column stands.
const RANK: f32 = 392.0;
const NAME: f32 = 430.0;
const SCORE: f32 = 696.0;
const DATE: f32 = 784.0;

#[derive(Resource)]
struct Looking {
    level: String,
    mode: Mode,
    difficulty: Difficulty,
    input: Input,
    scroll: Scroll,
    /// The id of the entry that is marked.
    marked: Option<String>,
    asking_to_clear: bool,
}

impl Looking {
    fn table(&self, choice: &Setup) -> Table {
        Table::of(
            &Setup { level: self.level.clone(), mode: self.mode, difficulty: self.difficulty, ..choice.clone() },
            self.input,
        )
    }

    /// The entry that `Watch` is for: the marked one, or with none marked here the best that has a replay.
    fn to_watch<'a>(&self, ranked: &[&'a Entry], shelf: &Shelf) -> Option<&'a Entry> {
        let marked = ranked.iter().find(|entry| Some(&entry.id) == self.marked.as_ref());
        marked.or(ranked.iter().find(|entry| shelf.has(entry))).copied().filter(|entry| shelf.has(entry))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Scores), turn_to_latest);
    add_screen(app, Screen::Scores, respond, draw);
}

/// Opens at the newest entry, which after a restart is the file's last.
fn turn_to_latest(
    choice: Res<Choice>,
    run: Res<Run>,
    scores: Res<Scores>,
    looking: Option<Res<Looking>>,
    mut commands: Commands,
) {
    // A replay leads back to the very table that it was chosen from.
    if run.watching().is_some() && looking.is_some() {
        return;
    }
    let table = scores.latest.as_ref().or(scores.board().entries().last()).map(|entry| &entry.table);
    let level = table.map(|table| &table.level).filter(|level| run.sim.data().levels.find(level).is_ok());
    commands.insert_resource(Looking {
        level: level.unwrap_or(&choice.level).clone(),
        mode: table.and_then(|table| table.mode.parse().ok()).unwrap_or(choice.mode),
        difficulty: table.and_then(|table| table.difficulty.parse().ok()).unwrap_or(choice.difficulty),
        input: table.and_then(|table| table.input.parse().ok()).unwrap_or(run.input),
        scroll: Scroll::at(scores.latest_rank().map_or(0, |rank| (rank - 1) / ROWS * ROWS) as f32),
        marked: scores.latest.as_ref().map(|entry| entry.id.clone()),
        asking_to_clear: false,
    });
}

fn respond(
    presses: Res<Presses>,
    (choice, run, shelf): (Res<Choice>, Res<Run>, Res<Shelf>),
    (pointers, stage): (Res<Pointers>, Stage),
    mut looking: ResMut<Looking>,
    mut scores: ResMut<Scores>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for tap in pointers.ended().iter().filter(|drag| drag.button == Button::List && !drag.moved) {
        let row = looking.scroll.top
            + ((tap.at.y - stage.origin().y) / stage.scale() / stage.spread() - FIRST_ROW) / ROW_PITCH;
        looking.marked =
            scores.board().ranked(&looking.table(&choice)).get(row.round() as usize).map(|it| it.id.clone());
    }
    for button in presses.iter() {
        let ranked = scores.board().ranked(&looking.table(&choice));
        match *button {
            Button::Erase if looking.asking_to_clear => {
                let ids = ranked.iter().map(|entry| entry.id.clone()).collect();
                scores.edit(Edit::Erase(ids));
                (looking.asking_to_clear, looking.scroll) = (false, default());
            }
            Button::Next | Button::Back if looking.asking_to_clear => looking.asking_to_clear = false,
            Button::Next | Button::Back => next.set(Screen::Title),
            Button::Comic => next.set(Screen::Comic),
            Button::Watch if let Some(entry) = looking.to_watch(&ranked, &shelf) => {
                commands.run_system_cached_with(watch, entry.clone())
            }
            Button::Clear => looking.asking_to_clear = true,
            Button::Level(index) if let Some((level, _)) = run.sim.data().levels.iter().nth(index.into()) => {
                (looking.level, looking.scroll) = (level.into(), default());
            }
            Button::Difficulty(difficulty) => (looking.difficulty, looking.scroll) = (difficulty, default()),
            Button::Mode(mode) => (looking.mode, looking.scroll) = (mode, default()),
            Button::Input(input) => (looking.input, looking.scroll) = (input, default()),
            Button::Scroll { down } => {
                looking.scroll = Scroll::at(looking.scroll.top.round() + ROWS as f32 * if down { 1.0 } else { -1.0 })
            }
            _ => {}
        }
    }
}

fn watch(
    In(entry): In<Entry>,
    (launch, run): (Res<Launch>, Res<Run>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (Some(vault), data) = (&launch.vault, run.sim.data()) else { return };
    let refusal = match vault.replay(&entry, data).and_then(|replay| Ok((replay.begin(data.clone())?, replay))) {
        Ok((sim, replay)) => {
            next.set(Screen::Watch);
            return commands.trigger(Begin { sim, purpose: Purpose::Watched(replay.into()) });
        }
        Err(Unplayable::OtherRules { .. }) => Phrase::new("replay-other-rules"),
        Err(Unplayable::OtherData { .. }) => Phrase::new("replay-other-data"),
        Err(Unplayable::OtherProcessor { .. }) => Phrase::new("replay-other-processor"),
        Err(Unplayable::Damaged(fault)) => Phrase::because("replay-damaged", fault),
    };
    commands.write_message(Notice(refusal));
}

fn draw(
    choice: Res<Choice>,
    mut looking: ResMut<Looking>,
    (scores, shelf, run): (Res<Scores>, Res<Shelf>, Res<Run>),
    (time, tongue): (Res<Time<Real>>, Res<Tongue>),
    mut stage: Stage,
) {
    let (ranked, spread) = (scores.board().ranked(&looking.table(&choice)), stage.spread());
    stage.burst(560.0, 200.0, TEAL_SHADE, NIGHT);
    stage.heading(&tongue.say("scores-heading"), true);
    // A mod may add more levels than there is room for, so the tabs are of those round the chosen one.
    let levels = &run.sim.data().levels;
    let tabs: Vec<_> =
        (0..).zip(levels.iter()).map(|(index, (_, level))| (Button::Level(index), tongue.told(&level.title))).collect();
    let chosen = levels.find(&looking.level).map_or(0, |id| id.index());
    let first = chosen.saturating_sub(1).min(tabs.len().saturating_sub(3));
    stage.tabs(&tabs[first..tabs.len().min(first + 3)], Button::Level(chosen as u8), 50.0, 102.0, 282.0);
    stage.variants(looking.mode, Button::Mode, &tongue, 50.0, 160.0, 282.0);
    stage.variants(looking.difficulty, Button::Difficulty, &tongue, 50.0, 218.0, 282.0);
    stage.variants(looking.input, Button::Input, &tongue, 50.0, 276.0, 282.0);

    let sheet = stage.sheet([(362.0, 16.0), (800.0, 20.0), (796.0, 302.0), (352.0, 304.0)]);
    stage.pen().within(&sheet, |pen| {
        pen.fill(&[(0.0, 0.0), (900.0, 0.0), (900.0, 50.0 * spread), (0.0, 50.0 * spread)].map(Vec2::from), INK)
    });
    let head = Type::new(16.0, YELLOW);
    for (words, x, style) in [
        ("scores-rank", RANK, head),
        ("scores-name", NAME, head.left()),
        ("scores-score", SCORE, head.right()),
        ("scores-date", DATE, head.right()),
    ] {
        stage.at(x, 35.0).text(&tongue.say(words), style);
    }
    let last = ranked.len().saturating_sub(ROWS) as f32;
    let dragged = stage.drag(Button::List).map(|drag| -drag.y / ROW_PITCH / spread);
    let top = looking.scroll.follow(dragged, last, time.delta_secs());
    stage.at(576.0, 176.0).button(Button::List, 436.0, 248.0 * spread);
    let window = stage.outline([(300.0, 51.0), (900.0, 51.0), (900.0, 299.0), (300.0, 299.0)]);
    stage.pen().within(&window, |pen| {
        for (index, entry) in ranked.iter().enumerate().take(top.ceil() as usize + ROWS).skip(top as usize) {
            let mut pen = pen.at(0.0, (FIRST_ROW + (index as f32 - top) * ROW_PITCH) * spread);
            row(&mut pen, index + 1, entry, looking.marked.as_ref() == Some(&entry.id), shelf.has(entry), &tongue);
        }
    });
    if ranked.is_empty() {
        stage.at(576.0, 150.0).scaled(2.6).sprite("skull");
        stage.at(576.0, 216.0).text(&tongue.say("scores-empty"), Type::new(22.0, INK));
    } else {
        stage.button(
            Button::Clear,
            &tongue.say("scores-clear"),
            104.0,
            343.0,
            Face { colour: INK, type_size: 17.0, ..Face::plain(108.0) },
        );
    }
    if looking.to_watch(&ranked, &shelf).is_some() {
        stage.button(Button::Watch, &tongue.say("scores-watch"), 218.0, 343.0, Face::plain(100.0));
    }
    if run.is_over() {
        stage.button(Button::Comic, &tongue.say("comic"), 328.0, 343.0, Face::plain(100.0));
    }
    if top > 0.0 {
        stage.button(Button::Scroll { down: false }, &tongue.say("scores-higher"), 438.0, 343.0, Face::plain(100.0));
    }
    if top < last {
        stage.button(Button::Scroll { down: true }, &tongue.say("scores-lower"), 548.0, 343.0, Face::plain(100.0));
    }
    stage.button(Button::Next, &tongue.say("done"), 706.0, 341.0, Face::MAIN);
    if looking.asking_to_clear {
        ask_to_clear(&mut stage, ranked.len(), &tongue);
    }
}

fn row(pen: &mut Pen, rank: usize, entry: &Entry, is_marked: bool, has_replay: bool, tongue: &Tongue) {
    if is_marked {
        pen.at(582.0, 0.0).stretched(1.14, 0.68).tinted("swipe", RED);
    } else if rank.is_multiple_of(2) {
        pen.at(578.0, 0.0).stretched(0.96, 0.52).faded(0.5).tinted("swipe", PAPER_SHADE);
    }
    let style =
        |size, colour, on_red| if is_marked { Type::new(size, on_red).edged() } else { Type::new(size, colour) };
    pen.at(RANK, 0.0).text(&rank.to_string(), style(26.0, RED, YELLOW));
    pen.at(NAME, 0.0).text(&entry.name, style(22.0, INK, PAPER).left().within(136.0));
    if has_replay {
        pen.at(578.0, 0.0)
            .fill(&[(-5.0, -7.0), (7.0, 0.0), (-5.0, 7.0)].map(Vec2::from), if is_marked { PAPER } else { TEAL_SHADE });
    }
    pen.at(SCORE, 0.0).text(&tongue.number(entry.score), style(22.0, INK, PAPER).right().within(106.0));
    pen.at(DATE, 0.0).text(&day(&entry.date, tongue), style(17.0, VIOLET, YELLOW).right().within(78.0));
}

/// `14 Oct`, where the player is. A date that was edited by hand is shown as it was written.
fn day(date: &str, tongue: &Tongue) -> String {
    let local = |time: Timestamp| {
        let (date, months) = (Zoned::new(time, TimeZone::system()), tongue.say("months"));
        let month = months.split(' ').nth(date.month() as usize - 1).unwrap_or_default();
        tongue.with("day", [("day", format!("{:02}", date.day()).into()), ("month", month.into())])
    };
    date.parse().map_or_else(|_| date.to_owned(), local)
}

/// The way forward is to keep them, so that no habit of pressing on can clear a table.
fn ask_to_clear(stage: &mut Stage, entries: usize, tongue: &Tongue) {
    stage.question();
    stage.sheet([(190.0, 92.0), (660.0, 82.0), (650.0, 292.0), (184.0, 296.0)]);
    stage.at(422.0, 130.0).text(&tongue.say("scores-clear-question"), Type::new(38.0, RED));
    stage.at(422.0, 174.0).text(&tongue.with("scores-clear-count", [("count", entries.into())]), Type::new(20.0, INK));
    stage.button(Button::Erase, &tongue.say("scores-erase"), 300.0, 242.0, Face { colour: INK, ..Face::plain(140.0) });
    stage.button(Button::Next, &tongue.say("scores-keep"), 530.0, 242.0, Face::MAIN);
}
