//! What is drawn on the yard: the pieces, the buildings' tags, and the buttons of the chosen piece.

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    modes::siege::{Barricade, Order, Piece, Ware},
    nav::Footprint,
};

use super::{Chosen, Menu, Preparation, panels};
use crate::{
    assets::Translations,
    run::{Run, ViewCamera},
    ui::{Button, Painter, TextStyle, palette::*, slab},
};

/// In units. It is drawn thicker than it is.
const BARRICADE_DEPTH: f32 = 7.0;
const BUTTON: f32 = 48.0;

/// Turns spots into menu units, from the screen's corner.
struct Plan<'a> {
    camera: &'a ViewCamera,
    sim: &'a Sim,
    scale: f32,
}

impl Plan<'_> {
    fn at(&self, spot: Vec2) -> Vec2 {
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
    painter.at(you.x, you.y - 2.0).caption(&i18n.say("prepare-you"), 13.0);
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
    if let Some((Order::Place(_, peg, _) | Order::Move(_, peg), Some(_))) = preparation.dragged {
        let at = plan.at(peg.spot());
        let (ware, old) = match preparation.dragged {
            Some((Order::Place(ware, ..), _)) => (Some(ware), None),
            Some((Order::Move(piece, _), _)) => (camp.find(piece).map(|it| it.0), Some(piece)),
            _ => (None, None),
        };
        match (ware.and_then(|it| it.material(data)), ware) {
            (Some(material), _) => {
                let ahead = if let Some(Piece::Barricade(index)) = old {
                    camp.barricades[usize::from(index)].footprint.ahead
                } else {
                    sim.bearing_of(0)
                };
                let (painter, half) =
                    plan.along(&mut painter, Footprint { centre: peg.spot(), half: Barricade::SIZE / 2.0, ahead });
                barricade(&mut painter.faded(0.7), half, data.materials[material].burns, 1.0, RED);
            }
            (_, Some(ware)) => panels::portrait(&mut painter.at(at.x, at.y).scaled(0.7).faded(0.7), ware, data),
            _ => {}
        }
        painter.at(at.x, at.y).text("×", TextStyle::new(34.0, PAPER).edged());
    }
    if let Some((piece, (_, spot))) = chosen.and_then(|piece| Some((piece, camp.find(piece)?))) {
        buttons(&mut painter, piece, plan.at(spot), room, sim);
    }
}

/// They come out on the side of the piece that has more room.
fn buttons(painter: &mut Painter, piece: Piece, at: Vec2, room: Rect, sim: &Sim) {
    let (camp, data) = (sim.camp(), sim.data());
    let (mending, worth) = (camp.mending(piece, data), camp.worth(piece, data).unwrap_or(0));
    let buttons = [
        matches!(piece, Piece::Barricade(_)).then_some((Button::Turn, "icon_turn", String::new())),
        (mending > 0).then(|| (Button::Mend, "icon_mend", format!("-{mending}"))),
        Some((Button::Sell, "icon_sell", format!("+{worth}"))),
    ];
    let (pitch, count) = (BUTTON * 1.17, buttons.iter().flatten().count() as f32);
    let half = Vec2::new(count * pitch, pitch) / 2.0;
    let wanted = at + Vec2::Y * 56.0 * if at.y > room.min.y + 0.7 * room.height() { -1.0 } else { 1.0 };
    let centre = wanted.min(room.max - half).max(room.min + half);
    for (place, (button, icon, price)) in (0_u8..).zip(buttons.into_iter().flatten()) {
        let mut painter = painter.at(centre.x - half.x + (f32::from(place) + 0.5) * pitch, centre.y);
        painter.button(button, BUTTON, BUTTON);
        painter.card(slab(38.0, 36.0, place.into()), PAPER, 2.2, 2.0);
        painter.at(0.0, if price.is_empty() { 0.0 } else { -5.0 }).sprite(icon);
        painter.at(0.0, 12.0).text(&price, TextStyle::new(13.0, INK));
    }
}
