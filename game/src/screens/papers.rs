//! The chosen chapter's papers, to read once they have been found.

use bevy::prelude::*;

use super::{Choice, add_screen, buttons::ButtonStyle, menu::Menu};
use crate::{
    assets::{GameData, Translations},
    base::Screen,
    input::Presses,
    save::Journal,
    ui::{Area, Button, TextStyle, palette::*},
};

const SIDE_BY_SIDE: usize = 2;
const DESK: Area = Area::new(47.0, 74.0, 795.0, 304.0);

/// The first paper that shows.
#[derive(Resource, Default)]
struct FirstPaper(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FirstPaper>().add_systems(OnEnter(Screen::Papers), |mut first: ResMut<FirstPaper>| first.0 = 0);
    add_screen(app, Screen::Papers, respond, draw);
}

fn respond(
    presses: Res<Presses>,
    choice: Res<Choice>,
    data: Res<GameData>,
    mut first: ResMut<FirstPaper>,
    mut next: ResMut<NextState<Screen>>,
) {
    let count = choice.level(&data).papers.len();
    match presses.first() {
        Some(Button::Next | Button::Back) => next.set(Screen::Levels),
        Some(Button::Scroll { down: true }) if first.0 + SIDE_BY_SIDE < count => first.0 += SIDE_BY_SIDE,
        Some(Button::Scroll { down: false }) => first.0 = first.0.saturating_sub(SIDE_BY_SIDE),
        _ => {}
    }
}

fn draw(
    (choice, data, journal): (Res<Choice>, Res<GameData>, Res<Journal>),
    first: Res<FirstPaper>,
    i18n: Res<Translations>,
    mut menu: Menu,
) {
    let level = choice.level(&data);
    menu.burst(422.0, 190.0, VIOLET, VIOLET_SHADE);
    let shown = level.papers.iter().skip(first.0).zip(DESK.columns(SIDE_BY_SIDE));
    for (place, ((name, paper), column)) in (0_u8..).zip(shown) {
        let (sheet, lean) = (column.with_width(column.width() - 22.0), 6.0 * f32::from(place));
        let Area { left, top, right, bottom } = sheet;
        menu.sheet([(left, top + 6.0 - lean), (right, top), (right - 4.0, bottom - 4.0), (left + 2.0, bottom - lean)]);
        let mut painter = menu.at(sheet.centre().x, top + 30.0).turned(-0.8);
        if !journal.document().papers.contains(&format!("{}/{name}", choice.level)) {
            painter.at(0.0, 60.0).scaled(2.4).tinted("icon_paper", UNLIT);
            painter.at(0.0, 128.0).text(&i18n.say("papers-missing"), TextStyle::new(24.0, UNLIT));
            continue;
        }
        let mut top = 0.0;
        for (words, size, colour) in [(&paper.headline, 23.0, RED), (&paper.text, 15.0, INK)] {
            for line in painter.wrap(&i18n.told(words), size, 316.0) {
                painter.at(0.0, top).text(&line, TextStyle::new(size, colour).within(316.0));
                top += size * 1.16;
            }
            top += 4.0;
        }
    }
    menu.heading(&i18n.with("papers-of", [("level", i18n.told(&level.title).into())]), true);
    let mut footer = menu.main_button(&i18n.say("done"));
    let turns =
        [(false, "papers-earlier", first.0 > 0), (true, "papers-more", first.0 + SIDE_BY_SIDE < level.papers.len())];
    for (down, words, has_more) in turns {
        let area = footer.take_left(138.0).with_width(130.0);
        if has_more {
            menu.button(Button::Scroll { down }, &i18n.say(words), area, ButtonStyle::PLAIN);
        }
    }
}
