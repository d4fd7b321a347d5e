//! Shades the ground on which the piece in hand may not stand. With none in hand, that is a barricade.

use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    modes::siege::{Peg, Ware},
    nav::Footprint,
};

use super::Preparation;
use crate::{
    run::{Run, ViewCamera},
    screens::menu::Menu,
    ui::palette::*,
};

/// Pegs beyond the yard that are shaded too, which reach past the panels on any screen.
const BEYOND: i16 = 60;

/// The barred ground for one sort of ware, as strips along X.
#[derive(Default)]
pub(super) struct Barred {
    sort: Option<Discriminant<Ware>>,
    strips: Vec<Rect>,
}

fn strips(ware: Ware, sim: &Sim) -> Vec<Rect> {
    let corners = sim.level().holdout.iter().flat_map(|holdout| Footprint::from(&holdout.yard).corners());
    let yard = corners.fold(Rect::EMPTY, |bounds, corner| bounds.union_point(corner));
    let [Peg(left, top), Peg(right, bottom)] = [yard.min, yard.max].map(Peg::near);
    let span = |from: i16, to: i16| from.saturating_sub(BEYOND)..=to.saturating_add(BEYOND);
    let rows = span(top, bottom).flat_map(|z| {
        let row: Vec<(Peg, bool)> = span(left, right).map(|x| (Peg(x, z), sim.bars(ware, Peg(x, z)))).collect();
        let runs = row.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1);
        runs.map(|run| Rect::from_corners(run[0].0.spot(), run[run.len() - 1].0.spot()).inflate(0.25))
            .collect::<Vec<_>>()
    });
    rows.collect()
}

pub(super) fn draw(mut preparation: ResMut<Preparation>, run: Res<Run>, camera: Res<ViewCamera>, mut menu: Menu) {
    let in_hand = preparation.in_hand(run.sim());
    let (ware, barred) = (in_hand.unwrap_or(Ware::Barricade(0)), &mut preparation.barred);
    if barred.sort.replace(discriminant(&ware)) != Some(discriminant(&ware)) {
        barred.strips = strips(ware, run.sim());
    }
    let shade = INK.with_alpha(if in_hand.is_some() { 0.62 } else { 0.4 });
    let mut painter = menu.ui.painter(Vec2::ZERO, 1.0).faded(4.0 * camera.lift - 3.0);
    for Rect { min, max } in &barred.strips {
        let corners =
            [*min, min.with_x(max.x), *max, max.with_x(min.x)].map(|it| camera.pixel(Vec3::new(it.x, 0.0, it.y)));
        if let [Some(a), Some(b), Some(c), Some(d)] = corners {
            painter.patch([a, b, c, d], shade);
        }
    }
}
