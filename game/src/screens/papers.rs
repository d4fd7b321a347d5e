//! The chosen chapter's papers, to read once they have been found.

use bevy::prelude::*;

use super::{
    Choice, Screen, add_screen,
    stage::{Face, Stage},
};
use crate::{
    game_data::GameData,
    input::Presses,
    page::{Button, Type, palette::*},
    save::Journal,
    tongue::Tongue,
};

const SIDE_BY_SIDE: usize = 2;

/// The first paper that shows.
#[derive(Resource, Default)]
struct Leaf(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Leaf>().add_systems(OnEnter(Screen::Papers), |mut leaf: ResMut<Leaf>| leaf.0 = 0);
    add_screen(app, Screen::Papers, respond, draw);
}

fn respond(
    presses: Res<Presses>,
    choice: Res<Choice>,
    data: Res<GameData>,
    mut leaf: ResMut<Leaf>,
    mut next: ResMut<NextState<Screen>>,
) {
    let count = choice.level(&data).papers.len();
    match presses.first() {
        Some(Button::Next | Button::Back) => next.set(Screen::Levels),
        Some(Button::Scroll { down: true }) if leaf.0 + SIDE_BY_SIDE < count => leaf.0 += SIDE_BY_SIDE,
        Some(Button::Scroll { down: false }) => leaf.0 = leaf.0.saturating_sub(SIDE_BY_SIDE),
        _ => {}
    }
}

fn draw(
    (choice, data, journal): (Res<Choice>, Res<GameData>, Res<Journal>),
    leaf: Res<Leaf>,
    tongue: Res<Tongue>,
    mut stage: Stage,
) {
    let level = choice.level(&data);
    stage.burst(422.0, 190.0, VIOLET, VIOLET_SHADE);
    for (column, (name, paper)) in (0_u8..).zip(level.papers.iter().skip(leaf.0).take(SIDE_BY_SIDE)) {
        let (left, lean) = (58.0 + 374.0 * f32::from(column), 6.0 * f32::from(column));
        stage.sheet([(left, 80.0 - lean), (left + 352.0, 74.0), (left + 348.0, 300.0), (left + 2.0, 304.0 - lean)]);
        let mut pen = stage.at(left + 176.0, 104.0).turned(-0.8);
        if !journal.document().papers.contains(&format!("{}/{name}", choice.level)) {
            pen.at(0.0, 60.0).scaled(2.4).tinted("icon_paper", UNLIT);
            pen.at(0.0, 128.0).text(&tongue.say("papers-missing"), Type::new(24.0, UNLIT));
            continue;
        }
        let mut top = 0.0;
        for (words, size, colour) in [(&paper.headline, 23.0, RED), (&paper.text, 15.0, INK)] {
            for line in pen.wrap(&tongue.told(words), size, 316.0) {
                pen.at(0.0, top).text(&line, Type::new(size, colour).within(316.0));
                top += size * 1.16;
            }
            top += 4.0;
        }
    }
    stage.heading(&tongue.with("papers-of", [("level", tongue.told(&level.title).into())]), true);
    if leaf.0 > 0 {
        stage.button(Button::Scroll { down: false }, &tongue.say("papers-earlier"), 122.0, 343.0, Face::plain(130.0));
    }
    if leaf.0 + SIDE_BY_SIDE < level.papers.len() {
        stage.button(Button::Scroll { down: true }, &tongue.say("papers-more"), 260.0, 343.0, Face::plain(130.0));
    }
    stage.button(Button::Next, &tongue.say("done"), 706.0, 341.0, Face::MAIN);
}
