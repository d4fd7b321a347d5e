//! The minimap. Ahead is always up, so it turns with the eye, and its N, E, S and W keep their true bearings.

use std::f32::consts::TAU;

use bevy::prelude::*;
use red_ink_sim::{modes::siege::Phase, nav::Footprint};

use super::Hud;
use crate::{
    assets::Translations,
    run::{Run, ViewCamera},
    ui::{TextStyle, palette::*},
};

/// In units, and in the metres that it shows.
const RADIUS: f32 = 24.5;
const RANGE: f32 = 22.0;
/// Metres ahead of the player that its middle is.
const AHEAD: f32 = 16.0;
const SIDES: usize = 14;
/// Zombies are marked on a grid of this many squares across, so that a thousand cost no more than fill it.
const SQUARES: usize = 24;

pub(super) fn draw(run: Res<Run>, camera: Res<ViewCamera>, i18n: Res<Translations>, mut hud: Hud) {
    // When two play there is room for it only where it counts the waves.
    if run.sim().is_a_pair() && run.sim().siege().is_none() {
        return;
    }
    let (sim, eye) = (run.sim(), run.sim().eye().towards(run.sim().rail().was, run.lag()));
    let (middle, map, camp) = (eye.spot(0.0, AHEAD), &sim.level().map, sim.camp());
    let turned = |offset: Vec2| Vec2::new(eye.facing.perp_dot(offset), -eye.facing.dot(offset));
    let place = |spot: Vec2| turned(spot - middle) * RADIUS / RANGE;
    let disc = |radius: f32| -> [Vec2; SIDES] {
        std::array::from_fn(|side| Vec2::from_angle(side as f32 * TAU / SIDES as f32) * radius)
    };

    let mut corner = hud.corner(0.0, 0.0);
    let mut painter = corner.at(32.0, 110.0).faded(1.0 - camera.lift);
    painter.fill(&disc(RADIUS + 2.2), INK);
    painter.fill(&disc(RADIUS), PAPER_SHADE);
    painter.within(&disc(RADIUS), |painter| {
        let water = sim.ground().water.iter().map(|&it| (it, TEAL));
        let walls = map.walls.iter().chain(&map.rails).map(|it| (Footprint::from(it), VIOLET_SHADE));
        let standing = camp.barricades.iter().filter(|it| it.stands());
        let barricades =
            standing.map(|it| (Footprint { half: it.footprint.half.max(Vec2::splat(0.7)), ..it.footprint }, INK));
        for (footprint, colour) in water.chain(walls).chain(barricades).filter(|(it, _)| it.distance(middle).0 < RANGE)
        {
            painter.patch(footprint.corners().map(place), colour);
        }
    });
    if let Some(siege) = sim.siege() {
        let rim = |waves: f32| Vec2::from_angle(TAU * (waves / siege.waves as f32 - 0.25)) * (RADIUS - 1.0);
        for held in (0..siege.wave.min(siege.waves)).map(|wave| wave as f32) {
            painter.line(rim(held + 0.1), rim(held + 0.9), 3.0, YELLOW);
        }
    }
    let (mut marked, side) = ([0_u32; SQUARES], 2.0 * RADIUS / SQUARES as f32);
    for at in sim.zombies().iter().map(|zombie| place(zombie.at)).filter(|at| at.length() < RADIUS - side / 2.0) {
        let square = ((at + RADIUS) / side).as_uvec2();
        if marked[square.y as usize] >> square.x & 1 == 0 {
            marked[square.y as usize] |= 1 << square.x;
            painter.patch([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|tip| at + tip * 1.7), RED);
        }
    }
    for at in camp.defenders.iter().filter_map(|it| Some(place(it.post?.feet.xz()))).filter(|at| at.length() < RADIUS) {
        painter.at(at.x, at.y).fill(&disc(3.2), INK);
        painter.at(at.x, at.y).fill(&disc(1.9), GREEN);
    }
    let you = place(eye.at);
    painter.at(you.x, you.y).fill(&[(0.0, -5.5), (4.5, 4.0), (-4.5, 4.0)].map(Vec2::from), INK);
    painter.at(you.x, you.y).fill(&[(0.0, -3.0), (2.5, 2.7), (-2.5, 2.7)].map(Vec2::from), YELLOW);

    let north = turned(sim.level().north.facing());
    for (point, towards) in [("north", north), ("east", north.perp()), ("south", -north), ("west", -north.perp())] {
        let at = towards * (RADIUS + 1.0);
        painter
            .at(at.x, at.y)
            .text(&i18n.say(point), TextStyle::new(12.0, if point == "north" { YELLOW } else { PAPER }).edged());
    }
    if let Some(siege) = sim.siege() {
        let wave = if siege.phase == Phase::Fighting { siege.wave + 1 } else { siege.wave };
        // Overtime has no end, so it counts those who stand.
        let (words, left) = match wave > siege.waves {
            true => (i18n.say("overtime"), sim.zombies().len() as u32),
            false => (i18n.with("wave-of", [("wave", wave.into()), ("waves", siege.waves.into())]), sim.left_in_wave()),
        };
        let mut plate = painter.at(0.0, RADIUS + 14.0);
        plate.text(&words, TextStyle::new(12.0, PAPER).edged().within(2.1 * RADIUS));
        let left = i18n.with("wave-left", [("count", left.into())]);
        plate.at(0.0, 12.0).text(&left, TextStyle::new(13.0, YELLOW).edged().within(2.1 * RADIUS));
    }
}
