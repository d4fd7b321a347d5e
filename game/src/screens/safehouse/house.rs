//! The rooms, the light that spreads through them, and what goes up on their walls.

use std::f32::consts::TAU;

use bevy::prelude::*;
use red_ink_sim::{
    Mode,
    data::Room,
    player::grade,
    safehouse::{Household, Want},
};

use super::page::Visit;
use crate::{
    save::Scores,
    ui::{Painter, circle},
};

/// Seconds in which light fills a room.
pub(super) const LIGHTS_IN: f32 = 1.1;
const DARK: Srgba = Srgba::rgb(0.17, 0.17, 0.34);
const LAMPLIGHT: Srgba = Srgba::rgb(1.0, 0.8, 0.4);
/// Where the pages and the trophies hang.
const PARLOUR: &str = "parlour";

pub(super) fn draw(page: &mut Painter, household: Household, visit: &Visit, scores: &Scores, age: f32) {
    for (index, room) in household.rules().rooms.iter().enumerate() {
        let opening = visit.opened.filter(|&(its, _)| its == index).map(|(_, when)| (age - when) / LIGHTS_IN);
        draw_room(page, room, household, opening.unwrap_or(1.0), age);
    }
    if household.rules().room(PARLOUR).is_some_and(|room| household.is_open(room)) {
        hang_the_walls(page, household, scores);
    }
    stock_the_shelf(page, household);
    if let Some(hook) = page.spot("lamp") {
        let mut lamp = page.at(hook.x, hook.y).turned(3.0 * ops::sin(age * 1.3));
        lamp.at(0.0, 26.0).glow(LAMPLIGHT.with_alpha(0.4), 40.0 + 2.0 * ops::sin(age * 9.0) * ops::sin(age * 2.3));
        lamp.sprite("page_lamp");
    }
    page.sprite("page_house");
    page.sprite(&format!("page_{}", <&str>::from(household.season())));
    for (chimney, puff) in page.spot("chimney").into_iter().flat_map(|at| (0..5_u8).map(move |puff| (at, puff))) {
        let risen = (age * 0.14 + f32::from(puff) / 5.0).fract();
        let at = chimney + Vec2::new(70.0 * risen * risen + 3.0 * ops::sin(9.0 * risen), -60.0 * risen);
        page.at(at.x, at.y).scaled(0.5 + 1.3 * risen).faded(0.8 * (1.0 - risen)).sprite("page_smoke");
    }
}

/// A shut room that is next to an open one has a little light under its door.
fn draw_room(page: &mut Painter, room: &Room, household: Household, lit: f32, age: f32) {
    let (sprite, is_open) = (format!("room_{}", room.name), household.is_open(room));
    let Some(door) = page.spot(&format!("{}_door", room.name)).filter(|_| page.knows(&sprite)) else { return };
    if is_open && lit >= 1.0 {
        return page.sprite(&sprite);
    }
    let circle = |radius: f32| circle(radius).map(|corner| door + corner);
    page.tinted(&sprite, DARK);
    if household.is_in_reach(Want::Room(room)) {
        for (radius, share) in [(46.0, 0.22), (32.0, 0.45), (19.0, 0.75)] {
            let flicker = 1.0 + 0.04 * ops::sin(age * 6.0 + door.x);
            page.within(&circle(radius * flicker), |page| page.tinted(&sprite, DARK.mix(&LAMPLIGHT, share)));
        }
    }
    let shut = format!("{sprite}_shut");
    page.knows(&shut).then(|| page.sprite(&shut));
    if is_open {
        let radius = 20.0 + 200.0 * EaseFunction::QuadraticIn.sample_clamped(lit);
        page.within(&circle(radius + 10.0), |page| page.tinted(&sprite, LAMPLIGHT));
        page.within(&circle(radius), |page| page.sprite(&sprite));
    }
}

/// A chapter's page goes up once it has a score, with the best grade, and its boss once it is won.
fn hang_the_walls(page: &mut Painter, household: Household, scores: &Scores) {
    for (index, (name, level)) in household.data.levels.iter().enumerate() {
        let (trophy, picture) = (format!("trophy_{name}"), format!("page_{}", level.world));
        if let Some(nail) = page.spot(&format!("trophy_{index}"))
            && household.story.won.contains(name)
            && page.knows(&trophy)
        {
            page.at(nail.x, nail.y).sprite(&trophy);
        }
        let Some(frame) = page.place(&format!("frame_{index}")) else { continue };
        let entries =
            scores.board().entries().iter().filter(|it| {
                it.partner.is_none() && it.table.level == name && it.table.mode == <&str>::from(Mode::Story)
            });
        let (half, mut wall) = (frame.half_size() - 1.0, page.at(frame.center().x, frame.center().y));
        let best = entries.map(|entry| entry.score).max().filter(|_| wall.knows(&picture));
        let outline = [-half, half.with_y(-half.y), half, half.with_x(-half.x)];
        best.inspect(|_| wall.within(&outline, |wall| wall.at(0.0, 0.0).scaled(0.095).sprite(&picture)));
        wall.sprite("page_frame");
        best.inspect(|&best| wall.at(half.x - 2.0, 6.0).scaled(0.07).sprite(&format!("grade_{}", grade(best, level))));
    }
}

fn stock_the_shelf(page: &mut Painter, household: Household) {
    let Some(shelf) = page.place("pantry") else { return };
    let stocked = household.rules().produce().filter(|&produce| household.home.stock(produce) > 0);
    for (place, produce) in (0..4_u8).zip(stocked) {
        let x = shelf.min.x + shelf.width() * (f32::from(place) + 0.5) / 4.0;
        page.at(x, shelf.max.y - 7.0).scaled(0.3).item(produce);
    }
}

impl Painter<'_> {
    /// Halftone that is solid at the painter, and gone at a radius.
    pub(super) fn glow(&mut self, colour: Srgba, radius: f32) {
        for side in 0..12_u8 {
            let [from, to] = [side, side + 1].map(|side| Vec2::from_angle(f32::from(side) * TAU / 12.0) * radius);
            self.dots(&[Vec2::ZERO, from, to], colour, 3.0, |at| 1.2 - 1.2 * at.length() / radius);
        }
    }
}
