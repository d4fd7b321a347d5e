//! The horde's routes, as ink that flows. Those that lead to a building are drops alone.

use bevy::prelude::*;
use red_ink_sim::{Sim, modes::siege::Route};

use super::{Menu, Preparation};
use crate::{
    run::{Run, ViewCamera},
    ui::palette::*,
};

/// In menu units: from one drop to the next, and in a second.
const DROP_PITCH: f32 = 30.0;
const FLOW: f32 = 36.0;
/// Units of each corner that are rounded off.
const ROUNDED: f32 = 7.0;

/// A route on the screen, in units.
fn trace(route: &Route, camera: &ViewCamera, sim: &Sim, scale: f32) -> Vec<Vec2> {
    let spots = [route.from].into_iter().chain(route.turns.iter().map(|turn| turn.to));
    let mut points: Vec<Vec2> =
        spots.filter_map(|spot| Some(camera.pixel(sim.ground().floors.on(spot))? / scale)).collect();
    points.dedup_by(|next, last| next.distance(*last) < 3.0);
    let cut = |corner: Vec2, towards: Vec2| corner.move_towards(towards, (corner.distance(towards) / 3.0).min(ROUNDED));
    let cuts = points.windows(3).flat_map(|three| [cut(three[1], three[0]), cut(three[1], three[2])]);
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}

pub(super) fn draw(preparation: Res<Preparation>, run: Res<Run>, camera: Res<ViewCamera>, mut menu: Menu) {
    let (scale, age, sim) = (menu.scale(), menu.age(), run.sim());
    let mut painter = menu.ui.painter(Vec2::ZERO, scale).faded(4.0 * camera.lift - 3.0);
    let lines: Vec<_> = preparation.routes.iter().map(|route| (route, trace(route, &camera, sim, scale))).collect();
    let width = |route: &Route| (1.2 + 0.7 * route.zombies.sqrt()).min(4.5);
    for (edge, colour) in [(2.0, INK), (0.0, RED)] {
        for (route, line) in lines.iter().filter(|(route, _)| !route.raid) {
            line.windows(2).for_each(|ends| painter.line(ends[0], ends[1], width(route) + edge, colour));
        }
    }
    for (route, line) in &lines {
        // Counted from the far end, so that routes which have met share their drops.
        let pitch = if route.raid { DROP_PITCH / 2.5 } else { DROP_PITCH };
        let mut next = pitch - (age * FLOW) % pitch;
        for ends in line.windows(2).rev() {
            let (heading, length) = (ends[1] - ends[0]).normalize_and_length();
            while next < length {
                let at = ends[1] - heading * next;
                let mut drop =
                    painter.at(at.x, at.y).turned(heading.to_angle().to_degrees()).scaled(0.5 + 0.1 * width(route));
                drop.at(0.0, 0.0).stretched(1.3, 1.5).tinted("ink_drop", INK);
                drop.tinted("ink_drop", if route.raid { YELLOW } else { RED });
                next += pitch;
            }
            next -= length;
        }
    }
}
