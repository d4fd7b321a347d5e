//! What is drawn on the yard: the pieces and the buildings' tags.

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    modes::siege::{Order, Peg, Piece, Ware},
    nav::Footprint,
};

use super::{Chosen, Menu, Preparation, panels, piece_buttons};
use crate::{
    assets::Translations,
    run::{Run, ViewCamera},
    ui::{Button, Painter, TextStyle, palette::*, slab},
};

/// In units. It is drawn thicker than it is.
const BARRICADE_DEPTH: f32 = 7.0;
pub(super) const BUTTON: f32 = 48.0;

/// Turns spots into menu units, from the screen's corner.
pub(super) struct Plan<'a> {
    pub camera: &'a ViewCamera,
    pub sim: &'a Sim,
    pub scale: f32,
}

impl Plan<'_> {
    pub fn at(&self, spot: Vec2) -> Vec2 {
        self.camera.pixel(self.sim.ground().floors.on(spot)).unwrap_or(Vec2::splat(-1e4)) / self.scale
    }

    /// A painter along a barricade, and half its length.
    fn along<'p>(&self, painter: &'p mut Painter, footprint: Footprint) -> (Painter<'p>, f32) {
        let reach = footprint.ahead.perp() * footprint.half.x;
        let flat = |spot: Vec2| self.camera.pixel(Vec3::new(spot.x, 0.5, spot.y)).unwrap_or_default() / self.scale;
        let (from, to) = (flat(footprint.centre - reach), flat(footprint.centre + reach));
        let centre = from.midpoint(to);
        (painter.at(centre.x, centre.y).turned((to - from).to_angle().to_degrees()), from.distance(to) / 2.0)
    }
}

fn bar(from: f32, to: f32, depth: f32) -> [Vec2; 4] {
    [(from, -depth), (to, -depth), (to, depth), (from, depth)].map(|(x, y)| Vec2::new(x, y / 2.0))
}

/// Wood has planks across it and steel has stripes. What has been torn off is left dark.
fn barricade(painter: &mut Painter, half: f32, burns: bool, soundness: f32, rim: Srgba) {
    painter.fill(&bar(-half - 3.5, half + 3.5, BARRICADE_DEPTH + 7.0), rim);
    painter.card(bar(-half, half, BARRICADE_DEPTH), NIGHT, 1.6, 0.0);
    let end = (-half).lerp(half, soundness);
    painter.fill(&bar(-half, end, BARRICADE_DEPTH), if burns { TIMBER } else { STEEL });
    for x in [-0.7, -0.23, 0.23, 0.7].map(|share| share * half).into_iter().filter(|&x| x < end) {
        match burns {
            true => painter.fill(&bar(x - 0.7, x + 0.7, BARRICADE_DEPTH + 6.0), INK),
            false => painter.line(Vec2::new(x - 2.0, 3.0), Vec2::new(x + 2.0, -3.0), 2.6, YELLOW),
        }
    }
}

pub(super) fn draw(
    (preparation, run, camera, i18n): (Res<Preparation>, Res<Run>, Res<ViewCamera>, Res<Translations>),
    mut menu: Menu,
) {
    let (sim, data, camp, age) = (run.sim(), run.sim().data(), &preparation.camp, menu.age());
    let Some(holdout) = &sim.level().holdout else { return };
    let (plan, room) = (Plan { camera: &camera, sim, scale: menu.scale() }, panels::between(&mut menu));
    let mut painter = menu.ui.painter(Vec2::ZERO, plan.scale).faded(4.0 * camera.lift - 3.0);
    painter.at(room.center().x, room.center().y).button(Button::Yard, room.width(), room.height());
    let chosen = if let (Some(Chosen::Piece(piece)), None) = (preparation.chosen, preparation.dragged) {
        Some(piece)
    } else {
        None
    };

    let you = plan.at(sim.eye().at);
    if panels::advice(&preparation, sim, &i18n).is_none() {
        painter.at(you.x, you.y - 2.0).caption(&i18n.say("prepare-you"), 13.0);
    }
    for (index, it) in (0..).zip(&camp.barricades) {
        let ((mut painter, half), is_chosen) =
            (plan.along(&mut painter, it.footprint), chosen == Some(Piece::Barricade(index)));
        barricade(
            &mut painter,
            half,
            data.materials[it.material].burns,
            it.soundness(data),
            if is_chosen { PAPER } else { Srgba::NONE },
        );
    }
    for torn in preparation.routes.iter().flat_map(|route| &route.turns).filter(|turn| turn.tears.is_some()) {
        let at = plan.at(torn.to);
        painter.at(at.x, at.y).turned(10.0 * ops::sin(age * 9.0)).scaled(0.5).sprite("threat_badge");
    }
    for (index, (building, premises)) in camp.buildings.iter().zip(&holdout.buildings).enumerate() {
        // The tag stands on the building, and leaves its doorstep clear, and a roof that can be manned.
        let inwards = sim.ground().solids.nearest(building.door, 2.0).map_or(Vec2::ZERO, |wall| -wall.away);
        let is_roof = sim.ground().floors.height(building.door + 2.0 * inwards) > 0.0;
        let (door, inwards) =
            (plan.at(building.door), Vec2::new(sim.eye().facing.perp_dot(inwards), -sim.eye().facing.dot(inwards)));
        let at = door + inwards * (Vec2::new(38.0, 28.0) + if is_roof { 54.0 } else { 0.0 });
        let at = at.with_x(at.x.max(room.min.x + 30.0).min(room.max.x - 30.0));
        let mut tag = painter.at(at.x, at.y);
        let (icon, words) = match building.is_held() {
            true => ("icon_house", format!("+{}", camp.yield_of(index, holdout, data))),
            false => ("icon_house_lost", format!("-{}", data.siegecraft.retaking)),
        };
        tag.card(slab(50.0, 22.0, index), if building.is_held() { PAPER } else { RED }, 1.8, 1.5);
        tag.at(-14.0, -1.0).scaled(0.8).sprite(icon);
        let colour = if !building.is_held() {
            PAPER
        } else if camp.is_served(index) {
            TEAL_SHADE
        } else {
            INK
        };
        tag.at(10.0, 0.0).text(&words, TextStyle::new(15.0, colour).within(28.0));
        let name = if building.is_held() { i18n.told(&premises.name) } else { i18n.say("prepare-retake") };
        tag.at(0.0, -18.0).text(&name, TextStyle::new(12.0, PAPER).edged().within(80.0));
        if !building.is_held() {
            tag.button(Button::Retake(index as u8), BUTTON, BUTTON);
        }
        if building.workshop {
            painter.at(door.x, door.y).scaled(0.6).sprite("piece_workshop");
        }
    }
    for (index, defender, post) in (0..).zip(&camp.defenders).filter_map(|(index, it)| Some((index, it, it.post?))) {
        let at = plan.at(post.feet.xz());
        let mut badge = painter.at(at.x, at.y).scaled(if chosen == Some(Piece::Defender(index)) { 0.75 } else { 0.55 });
        badge.arc(23.0, 8.0, 0.0, 1.0, INK);
        badge.arc(23.0, 5.0, 0.0, defender.morale, GREEN);
        panels::portrait(&mut badge, Ware::Defender(defender.role.index() as u8), data);
    }

    // What cannot go where it is held is shown there all the same, and crossed out.
    if let (Some((order, Some(_))), Some(ware)) = (preparation.dragged, preparation.in_hand(sim)) {
        let ghosts: Vec<(Peg, u8)> = match order {
            Order::Place(_, peg, turn) => vec![(peg, turn)],
            Order::Wall(_, from, to) => sim.wall(from, to).collect(),
            Order::Move(Piece::Barricade(index), peg) => {
                vec![(peg, sim.turn_of(camp.barricades[usize::from(index)].footprint.ahead))]
            }
            Order::Move(_, peg) => vec![(peg, 0)],
            _ => Vec::new(),
        };
        for (peg, turn) in ghosts {
            let at = plan.at(peg.spot());
            if let Some(material) = ware.material(data) {
                let (painter, half) = plan.along(&mut painter, sim.footprint(peg, turn));
                barricade(&mut painter.faded(0.7), half, data.materials[material].burns, 1.0, RED);
            } else {
                panels::portrait(&mut painter.at(at.x, at.y).scaled(0.7).faded(0.7), ware, data);
            }
            painter.at(at.x, at.y).text("×", TextStyle::new(34.0, PAPER).edged());
        }
    }
    if let Some(piece) = chosen {
        piece_buttons::draw(&mut painter, piece, &plan, room);
    }
}
