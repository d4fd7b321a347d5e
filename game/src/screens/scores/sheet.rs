//! One table, on its sheet of paper.

use bevy::prelude::*;
use jiff::{Timestamp, Zoned, tz::TimeZone};

use super::Looking;
use crate::{
    page::{Button, Pen, Type, palette::*},
    save::{Entry, Shelf},
    screens::stage::{Face, Stage},
    tongue::Tongue,
};

pub(super) const ROWS: usize = 7;
const FIRST_ROW: f32 = 70.0;
const ROW_PITCH: f32 = 35.0;
/// Where each column stands.
const RANK: f32 = 392.0;
const NAME: f32 = 430.0;
const SCORE: f32 = 696.0;
const DATE: f32 = 784.0;

/// The row at a pixel, counting from the one at the top of the sheet.
pub(super) fn row_at(pixel: Vec2, stage: &Stage) -> f32 {
    ((pixel.y - stage.origin().y) / stage.scale() / stage.spread() - FIRST_ROW) / ROW_PITCH
}

pub(super) fn draw(
    stage: &mut Stage,
    looking: &mut Looking,
    ranked: &[&Entry],
    shelf: &Shelf,
    seconds: f32,
    tongue: &Tongue,
) {
    let spread = stage.spread();
    let sheet = stage.sheet([(362.0, 16.0), (800.0, 20.0), (796.0, 302.0), (352.0, 304.0)]);
    stage.pen().within(&sheet, |pen| {
        pen.fill(&[(0.0, 0.0), (900.0, 0.0), (900.0, 50.0 * spread), (0.0, 50.0 * spread)].map(Vec2::from), INK)
    });
    let dragged = stage.drag(Button::List).map(|drag| -drag.y / ROW_PITCH / spread);
    let top = looking.scroll.follow(dragged, ranked.len().saturating_sub(ROWS) as f32, seconds);
    stage.at(576.0, 179.0).button(Button::List, 436.0, 242.0 * spread);
    let window = stage.outline([(300.0, 51.0), (900.0, 51.0), (900.0, 299.0), (300.0, 299.0)]);
    stage.pen().within(&window, |pen| {
        for (index, entry) in ranked.iter().enumerate().take(top.ceil() as usize + ROWS).skip(top as usize) {
            let mut pen = pen.at(0.0, (FIRST_ROW + (index as f32 - top) * ROW_PITCH) * spread);
            row(&mut pen, index + 1, entry, looking.marked.as_ref() == Some(&entry.id), shelf.has(entry), tongue);
        }
    });
    if ranked.is_empty() {
        stage.at(576.0, 150.0).scaled(2.6).sprite("skull");
        stage.at(576.0, 216.0).text(&tongue.say("scores-empty"), Type::new(22.0, INK));
    }
}

pub(super) fn name_the_columns(stage: &mut Stage, tongue: &Tongue) {
    let head = Type::new(16.0, YELLOW);
    for (words, x, style) in [
        ("scores-rank", RANK, head),
        ("scores-name", NAME, head.left()),
        ("scores-score", SCORE, head.right()),
        ("scores-date", DATE, head.right()),
    ] {
        stage.at(x, 35.0).text(&tongue.say(words), style);
    }
}

/// A daily's date, between the ways to the days round it that have tables.
pub(super) fn name_the_day(
    stage: &mut Stage,
    day: Option<&str>,
    has_neighbour: impl Fn(bool) -> bool,
    tongue: &Tongue,
) {
    let words = day.map_or("?".into(), |day| day.parse().map_or_else(|_| day.into(), |date| tongue.date(date)));
    stage.at(578.0, 34.0).text(&words, Type::new(21.0, YELLOW).within(200.0));
    for (later, words, x) in [(false, "<", 440.0), (true, ">", 716.0)].into_iter().filter(|it| has_neighbour(it.0)) {
        stage.button(Button::Day { later }, words, x, 29.0, Face { type_size: 26.0, ..Face::plain(56.0) });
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

/// Where the player is. A date that was edited by hand is shown as it was written.
fn day(date: &str, tongue: &Tongue) -> String {
    let local = |time: Timestamp| tongue.day(Zoned::new(time, TimeZone::system()).date());
    date.parse().map_or_else(|_| date.to_owned(), local)
}
