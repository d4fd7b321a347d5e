//! One table, on its sheet of paper.

use bevy::prelude::*;
use jiff::{Timestamp, Zoned, tz::TimeZone};

use super::Looking;
use crate::{
    assets::Translations,
    save::{Entry, ReplayStore},
    screens::{
        buttons::{ButtonStyle, HEIGHT},
        menu::Menu,
    },
    ui::{Area, Button, Painter, TextStyle, palette::*},
};

pub(super) const ROWS: usize = 7;
const FIRST_ROW: f32 = 70.0;
const ROW_PITCH: f32 = 35.0;
/// Where each column stands.
const RANK: f32 = 392.0;
const NAME: f32 = 430.0;
const SCORE: f32 = 696.0;
const DATE: f32 = 784.0;
const DAYS: Area = Area::around(578.0, 29.0, 332.0, HEIGHT);

/// The row at a pixel, counting from the one at the top of the sheet.
pub(super) fn row_at(pixel: Vec2, menu: &Menu) -> f32 {
    ((pixel.y - menu.origin().y) / menu.scale() / menu.spread() - FIRST_ROW) / ROW_PITCH
}

pub(super) fn draw(
    menu: &mut Menu,
    looking: &mut Looking,
    ranked: &[&Entry],
    replay_store: &ReplayStore,
    seconds: f32,
    i18n: &Translations,
) {
    let spread = menu.spread();
    let sheet = menu.sheet([(362.0, 16.0), (800.0, 20.0), (796.0, 302.0), (352.0, 304.0)]);
    menu.painter().within(&sheet, |painter| {
        painter.fill(&[(0.0, 0.0), (900.0, 0.0), (900.0, 50.0 * spread), (0.0, 50.0 * spread)].map(Vec2::from), INK)
    });
    let dragged = menu.drag(Button::List).map(|drag| -drag.y / ROW_PITCH / spread);
    let top = looking.scroll.follow(dragged, ranked.len().saturating_sub(ROWS) as f32, seconds);
    menu.at(576.0, 179.0).button(Button::List, 436.0, 242.0 * spread);
    let window = menu.outline([(300.0, 51.0), (900.0, 51.0), (900.0, 299.0), (300.0, 299.0)]);
    menu.painter().within(&window, |painter| {
        for (index, entry) in ranked.iter().enumerate().take(top.ceil() as usize + ROWS).skip(top as usize) {
            let mut painter = painter.at(0.0, (FIRST_ROW + (index as f32 - top) * ROW_PITCH) * spread);
            row(
                &mut painter,
                index + 1,
                entry,
                looking.marked.as_ref() == Some(&entry.id),
                replay_store.has(entry),
                i18n,
            );
        }
    });
    if ranked.is_empty() {
        menu.at(576.0, 150.0).scaled(2.6).sprite("skull");
        menu.at(576.0, 216.0).text(&i18n.say("scores-empty"), TextStyle::new(22.0, INK));
    }
}

pub(super) fn name_the_columns(menu: &mut Menu, i18n: &Translations) {
    let head = TextStyle::new(16.0, YELLOW);
    for (words, x, style) in [
        ("scores-rank", RANK, head),
        ("scores-name", NAME, head.left()),
        ("scores-score", SCORE, head.right()),
        ("scores-date", DATE, head.right()),
    ] {
        menu.at(x, 35.0).text(&i18n.say(words), style);
    }
}

/// A daily's date, between the ways to the days round it that have tables.
pub(super) fn name_the_day(
    menu: &mut Menu,
    day: Option<&str>,
    has_neighbour: impl Fn(bool) -> bool,
    i18n: &Translations,
) {
    let words = day.map_or("?".into(), |day| day.parse().map_or_else(|_| day.into(), |date| i18n.date(date)));
    let mut row = DAYS;
    for (later, words, area) in [(false, "<", row.take_left(56.0)), (true, ">", row.take_right(56.0))] {
        if has_neighbour(later) {
            menu.button(Button::Day { later }, words, area, ButtonStyle::PLAIN.sized(26.0));
        }
    }
    menu.centre_of(row).moved(0.0, 5.0).text(&words, TextStyle::new(21.0, YELLOW).within(row.width() - 20.0));
}

fn row(painter: &mut Painter, rank: usize, entry: &Entry, is_marked: bool, has_replay: bool, i18n: &Translations) {
    if is_marked {
        painter.at(582.0, 0.0).stretched(1.14, 0.68).tinted("swipe", RED);
    } else if rank.is_multiple_of(2) {
        painter.at(578.0, 0.0).stretched(0.96, 0.52).faded(0.5).tinted("swipe", PAPER_SHADE);
    }
    let style = |size, colour, on_red| {
        if is_marked { TextStyle::new(size, on_red).edged() } else { TextStyle::new(size, colour) }
    };
    painter.at(RANK, 0.0).text(&rank.to_string(), style(26.0, RED, YELLOW));
    match &entry.partner {
        None => painter.at(NAME, 0.0).text(&entry.name, style(22.0, INK, PAPER).left().within(136.0)),
        Some(partner) => [(-8.0, &entry.name), (8.0, partner)]
            .into_iter()
            .for_each(|(y, name)| painter.at(NAME, y).text(name, style(16.0, INK, PAPER).left().within(136.0))),
    }
    if let Some(percent) = entry.speed {
        let words = i18n.with("scores-speed", [("percent", percent.into())]);
        painter.at(SCORE, 14.5).text(&words, style(11.0, RED, YELLOW).right().within(106.0));
    }
    if has_replay {
        painter
            .at(578.0, 0.0)
            .fill(&[(-5.0, -7.0), (7.0, 0.0), (-5.0, 7.0)].map(Vec2::from), if is_marked { PAPER } else { TEAL_SHADE });
    }
    painter.at(SCORE, 0.0).text(&i18n.number(entry.score), style(22.0, INK, PAPER).right().within(106.0));
    painter.at(DATE, 0.0).text(&day(&entry.date, i18n), style(17.0, VIOLET, YELLOW).right().within(78.0));
}

/// Where the player is. A date that was edited by hand is shown as it was written.
fn day(date: &str, i18n: &Translations) -> String {
    let local = |time: Timestamp| i18n.day(Zoned::new(time, TimeZone::system()).date());
    date.parse().map_or_else(|_| date.to_owned(), local)
}
