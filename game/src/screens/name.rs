//! Name entry, on the game's own keyboard. The score is saved already; this only renames it, and its comic page.

use bevy::{prelude::*, state::state::PreviousState};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    OnceSaved, Screen, add_screen,
    stage::{BLEED, Face, Stage},
};
use crate::{
    input::Presses,
    page::{Button, Type, palette::*, slab},
    run::Run,
    save::{Edit, NAME_LENGTH, Scores, check_name, end_run},
    tongue::Tongue,
};

/// Each row of keys, and where it begins.
const ROWS: [(&str, f32); 4] = [("1234567890", 52.0), ("QWERTYUIOP", 52.0), ("ASDFGHJKL-", 62.0), ("ZXCVBNM", 52.0)];

/// The entry that is to be renamed, if it is not the run's own.
#[derive(Resource)]
pub(super) struct Renaming(pub String);

#[derive(Resource, Default)]
struct Signing {
    /// Of the entry, which practice and a score of nothing do not have.
    id: String,
    score: u64,
    /// It stands until a key is pressed.
    old_name: String,
    typed: Option<String>,
    came_from: Screen,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Signing>().add_systems(OnEnter(Screen::Name), open);
    add_screen(app, Screen::Name, respond, draw);
}

fn open(
    (run, scores): (Res<Run>, Res<Scores>),
    (renaming, previous): (Option<Res<Renaming>>, Option<Res<PreviousState<Screen>>>),
    mut commands: Commands,
) {
    let id = renaming.map_or(run.id.to_string(), |renaming| renaming.0.clone());
    let entry = scores.board().entry(&id);
    commands.remove_resource::<Renaming>();
    commands.insert_resource(Signing {
        score: entry.map_or(run.sim.score().points, |entry| entry.score),
        old_name: entry.map_or(scores.name_of(&run), |entry| &entry.name).into(),
        typed: None,
        came_from: previous
            .map(|it| **it)
            .filter(|it| matches!(it, Screen::Comic | Screen::Scores))
            .unwrap_or(Screen::Results),
        id,
    });
}

impl Signing {
    fn sign(&self, run: &mut Run, scores: &mut Scores) {
        let Some(name) = self.typed.as_deref().map(str::trim).filter(|name| !name.is_empty()) else { return };
        if scores.board().entry(&self.id).is_some() {
            scores.edit(Edit::Rename { id: self.id.clone(), name: name.into() });
        }
        if self.id == run.id.to_string() {
            run.name = Some(name.into());
            run.counts().then(|| scores.edit(Edit::NameNext(name.into())));
        }
    }
}

fn respond(
    presses: Res<Presses>,
    (mut signing, mut run, mut scores): (ResMut<Signing>, ResMut<Run>, ResMut<Scores>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let signing = &mut *signing;
    for button in presses.iter() {
        match *button {
            Button::Key(key) => {
                let longer = format!("{}{key}", signing.typed.as_deref().unwrap_or(""));
                if check_name(&longer).is_ok() {
                    signing.typed = Some(longer);
                }
            }
            Button::RubOut => {
                let name = signing.typed.get_or_insert_with(|| signing.old_name.clone());
                name.truncate(name.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
            }
            Button::Next => {
                signing.sign(&mut run, &mut scores);
                if signing.came_from == Screen::Results {
                    commands.run_system_cached(end_run);
                }
                let onward = if signing.came_from == Screen::Comic { Screen::Comic } else { Screen::Scores };
                return commands.insert_resource(OnceSaved::go_to(onward));
            }
            Button::Back => next.set(signing.came_from),
            _ => {}
        }
    }
}

/// *Done* is nowhere near the results' *Next*, so that no run of taps in one place can skip the name.
fn draw(signing: Res<Signing>, scores: Res<Scores>, tongue: Res<Tongue>, mut stage: Stage) {
    let (spread, age) = (stage.spread(), stage.age());
    stage.burst(560.0, 80.0, VIOLET, VIOLET_SHADE);
    let tray = stage.outline([(-BLEED, 178.0), (BLEED, 122.0), (BLEED, 800.0), (-BLEED, 800.0)]);
    let mut pen = stage.pen();
    pen.at(0.0, -5.0).fill(&tray, RED);
    pen.fill(&tray, INK);
    pen.dots(&tray, VIOLET_SHADE, 7.0, |at| (at.y / spread - 230.0) / 190.0);

    stage.at(738.0, 372.0).turned(14.0 + 3.0 * ops::sin(age * 2.0)).scaled(0.7).sprite("grinning_head");

    let rank = scores.board().rank(&signing.id);
    stage.heading(&tongue.say(if rank == Some(1) { "name-record" } else { "name-who" }), true);
    stage.at(56.0, 104.0).turned(-2.0).label(
        &rank.map_or(tongue.say("name-unranked"), |rank| tongue.with("name-rank", [("rank", rank.into())])),
        20.0,
    );
    let score = tongue.number(signing.score);
    stage.at(262.0, 101.0).turned(-3.0).text(&score, Type::new(36.0, YELLOW).shouted().within(150.0));

    let name = signing.typed.as_deref().unwrap_or(&signing.old_name);
    let mut field = stage.at(506.0, 100.0).turned(-1.0);
    field.card(slab(310.0, 64.0, 5), PAPER, 3.4, 5.0);
    field.at(-40.0, -40.0).label(&tongue.say("name-sign"), 16.0);
    let width = field.measure(name, 44.0).min(250.0);
    field
        .at(-138.0, 0.0)
        .text(name, Type::new(44.0, if signing.typed.is_some() { RED } else { RED_SHADE }).left().within(250.0));
    if age.fract() < 0.65 {
        field.at(-120.0 + width, 15.0).stretched(0.065, 0.12).tinted("swipe", INK);
    }
    field.at(144.0, 22.0).text(
        &tongue.with("name-length", [("length", name.graphemes(true).count().into()), ("most", NAME_LENGTH.into())]),
        Type::new(14.0, INK).right(),
    );

    let height = 52.0 * spread.min(1.3);
    for (row, (keys, left)) in (0_u8..).zip(ROWS) {
        for (column, key) in (0_u8..).zip(keys.chars()) {
            let face = Face {
                colour: if row == 0 { INK } else { PAPER },
                size: Vec2::new(70.0, height),
                type_size: 30.0,
                tilt: f32::from((column * 5 + row) % 3) - 1.0,
            };
            stage.button(
                Button::Key(key),
                &key.to_string(),
                left + 36.0 + f32::from(column) * 73.0,
                179.0 + f32::from(row) * 54.0,
                face,
            );
        }
    }
    stage.button(Button::RubOut, "", 603.0, 341.0, Face { colour: INK, size: Vec2::new(76.0, height), ..Face::MAIN });
    stage.at(602.0, 341.0).sprite("rub_out");
    stage.button(Button::Next, &tongue.say("done"), 734.0, 98.0, Face { size: Vec2::new(120.0, 60.0), ..Face::MAIN });
}
