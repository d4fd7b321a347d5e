//! Name entry, on the game's own keyboard. The score is saved already; this only renames it.

use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    OnceSaved, Screen, add_screen,
    stage::{BLEED, Face, Stage},
};
use crate::{
    input::Presses,
    page::{Button, Type, palette::*, slab},
    save::{Edit, NAME_LENGTH, Scores, check_name},
    tongue::Tongue,
};

/// Each row of keys, and where it begins.
const ROWS: [(&str, f32); 4] = [("1234567890", 52.0), ("QWERTYUIOP", 52.0), ("ASDFGHJKL-", 62.0), ("ZXCVBNM", 52.0)];

/// What has been typed. Until a key is pressed, the last name used stands.
#[derive(Resource, Default)]
struct Typed(Option<String>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>().add_systems(OnEnter(Screen::Name), |mut typed: ResMut<Typed>| typed.0 = None);
    add_screen(app, Screen::Name, respond, draw);
}

fn respond(
    presses: Res<Presses>,
    mut typed: ResMut<Typed>,
    mut scores: ResMut<Scores>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for button in presses.iter() {
        match *button {
            Button::Key(key) => {
                let longer = format!("{}{key}", typed.0.as_deref().unwrap_or(""));
                if check_name(&longer).is_ok() {
                    typed.0 = Some(longer);
                }
            }
            Button::RubOut => {
                let name = typed.0.get_or_insert_with(|| scores.board().last_name.clone());
                name.truncate(name.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
            }
            Button::Next => {
                let name = typed.0.as_deref().map(str::trim).filter(|name| !name.is_empty());
                if let Some((name, id)) = name.zip(scores.latest.as_ref().map(|entry| entry.id.clone())) {
                    scores.edit(Edit::Sign { id, name: name.into() });
                }
                return commands.insert_resource(OnceSaved::go_to(Screen::Scores));
            }
            Button::Back => next.set(Screen::Results),
            _ => {}
        }
    }
}

fn draw(typed: Res<Typed>, scores: Res<Scores>, tongue: Res<Tongue>, mut stage: Stage) {
    let (spread, age) = (stage.spread(), stage.age());
    stage.burst(560.0, 80.0, VIOLET, VIOLET_SHADE);
    stage.at(770.0, 140.0).moved(0.0, -54.0).turned(14.0 + 3.0 * ops::sin(age * 2.0)).sprite("grinning_head");
    let tray = stage.outline([(-BLEED, 178.0), (BLEED, 122.0), (BLEED, 800.0), (-BLEED, 800.0)]);
    let mut pen = stage.pen();
    pen.at(0.0, -5.0).fill(&tray, RED);
    pen.fill(&tray, INK);
    pen.dots(&tray, VIOLET_SHADE, 7.0, |at| (at.y / spread - 230.0) / 190.0);

    let rank = scores.latest_rank();
    stage.heading(&tongue.say(if rank == Some(1) { "name-record" } else { "name-who" }), false);
    stage.at(56.0, 104.0).turned(-2.0).label(
        &rank.map_or(tongue.say("name-unranked"), |rank| tongue.with("name-rank", [("rank", rank.into())])),
        20.0,
    );
    let score = scores.latest.as_ref().map_or(0, |entry| entry.score);
    stage.at(276.0, 101.0).turned(-3.0).text(&tongue.number(score), Type::new(36.0, YELLOW).shouted().within(160.0));

    let name = typed.0.as_deref().unwrap_or(&scores.board().last_name);
    let mut field = stage.at(538.0, 92.0).turned(-1.0);
    field.card(slab(330.0, 64.0, 5), PAPER, 3.4, 5.0);
    field.at(-146.0, -40.0).label(&tongue.say("name-sign"), 16.0);
    let width = field.measure(name, 44.0).min(270.0);
    field
        .at(-146.0, 0.0)
        .text(name, Type::new(44.0, if typed.0.is_some() { RED } else { RED_SHADE }).left().within(270.0));
    if age.fract() < 0.65 {
        field.at(-128.0 + width, 15.0).stretched(0.065, 0.12).tinted("swipe", INK);
    }
    field.at(154.0, 22.0).text(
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
    stage.button(
        Button::Next,
        &tongue.say("done"),
        719.0,
        342.0,
        Face { size: Vec2::new(140.0, height - 2.0), ..Face::MAIN },
    );
}
