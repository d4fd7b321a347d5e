//! The buttons that turn, repair and sell the chosen piece.

use bevy::prelude::*;
use red_ink_sim::modes::siege::{Barricade, Piece};

use super::yard::{BUTTON, Plan};
use crate::ui::{Button, Painter, TextStyle, palette::*, slab};

/// Units: between the places that are tried, and round a piece, where a tap is meant for that piece.
const STEP: f32 = 8.0;
const MARGIN: f32 = 12.0;

/// The nearest place to a piece at which a row of buttons covers none, or else as few as can be.
fn clear_place(at: Vec2, half: Vec2, plan: &Plan, room: Rect) -> Vec2 {
    let camp = plan.sim.camp();
    let along =
        |it: &Barricade, share: f32| it.footprint.centre + it.footprint.ahead.perp() * it.footprint.half.x * share;
    let ends = camp.barricades.iter().flat_map(|it| [-1.0, 1.0].map(|share| along(it, share)));
    let taken: Vec<Vec2> = camp.pieces().map(|(.., spot)| spot).chain(ends).map(|spot| plan.at(spot)).collect();
    let steps = ((room.size() - 2.0 * half) / STEP).as_uvec2();
    let places =
        (0..=steps.y).flat_map(|y| (0..=steps.x).map(move |x| room.min + half + UVec2::new(x, y).as_vec2() * STEP));
    let cost = |place: &Vec2| {
        let covered = taken.iter().filter(|&&it| (it - *place).abs().cmplt(half + MARGIN).all()).count();
        (covered, place.distance(at) as u32)
    };
    places.min_by_key(cost).unwrap_or(at)
}

pub(super) fn draw(painter: &mut Painter, piece: Piece, plan: &Plan, room: Rect) {
    let (camp, data) = (plan.sim.camp(), plan.sim.data());
    let Some(at) = camp.find(piece).map(|(_, spot)| plan.at(spot)) else { return };
    let (mending, worth) = (camp.mending(piece, data), camp.worth(piece, data).unwrap_or(0));
    let buttons = [
        matches!(piece, Piece::Barricade(_)).then_some((Button::Turn, "icon_turn", String::new())),
        (mending > 0).then(|| (Button::Mend, "icon_mend", format!("-{mending}"))),
        Some((Button::Sell, "icon_sell", format!("+{worth}"))),
    ];
    let (pitch, count) = (BUTTON * 1.17, buttons.iter().flatten().count() as f32);
    let half = Vec2::new(count * pitch, pitch) / 2.0;
    let centre = clear_place(at, half, plan, room);
    painter.line(at, at.clamp(centre - half + 10.0, centre + half - 10.0), 1.5, PAPER);
    for (place, (button, icon, price)) in (0_u8..).zip(buttons.into_iter().flatten()) {
        let mut painter = painter.at(centre.x - half.x + (f32::from(place) + 0.5) * pitch, centre.y);
        painter.button(button, BUTTON, BUTTON);
        painter.card(slab(38.0, 36.0, place.into()), PAPER, 2.2, 2.0);
        painter.at(0.0, if price.is_empty() { 0.0 } else { -5.0 }).sprite(icon);
        painter.at(0.0, 12.0).text(&price, TextStyle::new(13.0, INK));
    }
}
