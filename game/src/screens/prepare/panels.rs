//! What stands on either side of the yard: the scrap and the tray, and the coming wave with the buttons that start it.

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    data::Data,
    siege::{Defender, Order, Piece, Ware},
};

use super::{Board, Chosen, Stage};
use crate::{
    lens::Lens,
    page::{Button, Pen, Type, grown, palette::*, slab},
    run::Run,
    screens::stage::{BLEED, Face},
    tongue::Tongue,
};

/// Where the tray ends and the wave's panel begins.
const LEFT: f32 = 222.0;
const RIGHT: f32 = 636.0;
/// A card's size, and how many rows the tray has room for at that size.
const CARD: Vec2 = Vec2::new(80.0, 88.0);
const ROWS: usize = 3;

/// The room between the panels, in units from the glass's corner.
pub(super) fn between(stage: &mut Stage) -> Rect {
    let (origin, safe, scale) = (stage.origin(), stage.glass.safe, stage.scale());
    Rect::new(origin.x / scale + LEFT + 6.0, safe.min.y / scale, origin.x / scale + RIGHT - 6.0, safe.max.y / scale)
}

pub(super) fn is_over_the_tray(pixel: Vec2, stage: &Stage) -> bool {
    pixel.x < stage.origin().x + LEFT * stage.scale()
}

/// What a mod has added is drawn as the nearest thing that the game has.
pub(super) fn portrait(pen: &mut Pen, ware: Ware, data: &Data) {
    let own = format!("{}_{}", if matches!(ware, Ware::Defender(_)) { "face" } else { "piece" }, ware.name(data));
    let stand_in = ware
        .material(data)
        .map_or("icon_rescue", |it| if data.materials[it].burns { "piece_wood" } else { "piece_steel" });
    pen.sprite(if pen.knows(&own) { &own } else { stand_in });
}

pub(super) fn draw((board, run, lens, tongue): (Res<Board>, Res<Run>, Res<Lens>, Res<Tongue>), mut stage: Stage) {
    let (sim, away) = (&run.sim, 260.0 * (1.0 - stage.pop(0.0).min(1.0)));
    let sides = [
        [(-BLEED, -400.0), (LEFT + 10.0 - away, -400.0), (LEFT - 12.0 - away, 800.0), (-BLEED, 800.0)],
        [(RIGHT + 10.0 + away, -400.0), (BLEED, -400.0), (BLEED, 800.0), (RIGHT - 12.0 + away, 800.0)],
    ];
    for side in sides.map(|side| stage.outline(side)) {
        let mut pen = stage.pen();
        pen.fill(&grown(side, 5.0), INK);
        pen.fill(&grown(side, 2.0), PAPER);
        pen.fill(&side, NIGHT);
        pen.dots(&side, VIOLET_SHADE, 6.0, |at| at.y / 390.0);
    }
    tray(&mut stage, &board, sim, &tongue);
    wave(&mut stage, sim, &tongue);

    let refusal = board.dragged.and_then(|(_, why)| why).or(board.refused.map(|(why, _)| why));
    let (words, colour) = match (refusal, board.dragged, board.chosen) {
        (Some(why), ..) => (tongue.name("refusal", why.into()), PAPER),
        (_, Some((Order::Sell(_), _)), _) => (tongue.say("prepare-selling"), YELLOW),
        (_, Some((Order::Place(ware, ..), _)), _) | (_, None, Some(Chosen::Ware(ware))) => {
            (blurb(ware, sim.data(), &tongue), YELLOW)
        }
        (_, None, Some(Chosen::Piece(Piece::Defender(index)))) => {
            (record(&sim.camp().defenders[usize::from(index)], sim.data(), &tongue), YELLOW)
        }
        _ if sim.camp().pieces().next().is_none() => (tongue.say("prepare-hint"), YELLOW),
        _ => return,
    };
    let (room, scale) = (between(&mut stage), stage.scale());
    // It lies just ahead of the player, where nothing can be placed.
    let you = lens.pixel(sim.ground().floors.on(sim.eye().at)).map_or(room.max.y, |at| (at.y / scale).min(room.max.y));
    let lines = stage.pen().wrap(&words, 14.0, room.width() - 38.0).len() as f32;
    let top = Vec2::new(room.center().x, you - 26.0 - 15.7 * lines) * scale;
    stage.page.pen(top, scale).turned(-0.8).scaled(lens.lift).passage(&words, 14.0, room.width() - 24.0, colour);
}

fn blurb(ware: Ware, data: &Data, tongue: &Tongue) -> String {
    match (ware.role(data), ware.material(data)) {
        (Some(role), _) => tongue.told(&data.roles[role].weapon.blurb),
        (_, Some(material)) => tongue.say(if data.materials[material].burns { "wood-blurb" } else { "steel-blurb" }),
        _ => tongue.say("workshop-blurb"),
    }
}

fn record(defender: &Defender, data: &Data, tongue: &Tongue) -> String {
    let (name, morale) = (tongue.told(&defender.name), (100.0 * defender.morale).round());
    tongue.with(
        "prepare-record",
        [("name", name.into()), ("rank", defender.rank(data).into()), ("morale", morale.into())],
    )
}

fn tray(stage: &mut Stage, board: &Board, sim: &Sim, tongue: &Tongue) {
    let (data, camp, spread) = (sim.data(), sim.camp(), stage.spread());
    let income = sim.level().holdout.as_ref().map_or(0, |holdout| board.camp.income(holdout, data));
    let mut purse = stage.at(70.0, 32.0);
    purse.at(0.0, 0.0).scaled(1.4).sprite("icon_scrap");
    purse.at(24.0, 0.0).text(&board.camp.scrap.to_string(), Type::new(38.0, YELLOW).left().shouted().within(110.0));
    purse
        .at(-16.0, 30.0)
        .text(&tongue.with("prepare-income", [("scrap", income.into())]), Type::new(14.0, PAPER).left().within(150.0));

    let wares = Ware::all(data);
    let (rows, pitch) = (wares.len().div_ceil(2).max(ROWS), CARD.y * ROWS as f32 + 18.0);
    let squeeze = ROWS as f32 / rows as f32;
    for (index, &ware) in wares.iter().enumerate() {
        let (button, price) = (Button::Ware(index as u8), ware.price(data));
        let volunteer = ware.role(data).map(|role| camp.volunteer(role, data).map(|it| &camp.defenders[it]));
        let can_be_had = price <= camp.scrap && volunteer != Some(None);
        let lit = board.chosen == Some(Chosen::Ware(ware)) || stage.drag(button).is_some();
        let (x, y) =
            (90.0 + CARD.x * (index / rows) as f32, 80.0 + pitch * ((index % rows) as f32 + 0.5) / rows as f32);
        stage.at(x, y).button(button, CARD.x, CARD.y * squeeze * spread);
        let mut pen = stage.at(x, y).scaled(squeeze);
        pen.card(
            slab(CARD.x - 13.0, CARD.y - 8.0, index),
            if lit {
                YELLOW
            } else if can_be_had {
                PAPER
            } else {
                UNLIT
            },
            2.2,
            2.0,
        );
        portrait(&mut pen.at(0.0, -5.0).faded(if can_be_had { 1.0 } else { 0.5 }), ware, data);
        pen.at(1.0, -31.0).text(&tongue.name("piece", ware.name(data)), Type::new(13.0, INK).within(60.0));
        let mut foot = pen.at(-2.0, 28.0);
        if volunteer == Some(None) {
            let resting = camp.defenders.iter().any(|it| Some(it.role) == ware.role(data) && it.post.is_none());
            foot.text(
                &tongue.say(if resting { "prepare-resting" } else { "prepare-posted" }),
                Type::new(13.0, INK).within(58.0),
            );
            continue;
        }
        foot.at(-15.0, 0.0).scaled(0.7).sprite("icon_scrap");
        foot.at(-4.0, 0.0).text(&price.to_string(), Type::new(19.0, INK).left().within(34.0));
        if let Some(Some(defender)) = volunteer {
            pen.at(0.0, -5.0).arc(20.0, 3.0, 0.0, defender.morale, GREEN);
            (0..defender.rank(data)).for_each(|rank| pen.at(26.0, 8.0 - 7.0 * rank as f32).sprite("icon_rank"));
        }
    }
}

fn wave(stage: &mut Stage, sim: &Sim, tongue: &Tongue) {
    let Some(siege) = sim.siege() else { return };
    stage.at(772.0, 32.0).sprite("pause");
    stage.at(772.0, 32.0).button(Button::Pause, 48.0, 48.0);
    let title = if siege.is_overtime() {
        tongue.say("overtime")
    } else {
        tongue.with("wave", [("wave", (siege.wave + 1).into())])
    };
    stage.at(654.0, 32.0).turned(-3.0).text(&title, Type::new(30.0, PAPER).left().shouted().within(92.0));

    // The night, from its moon to its sun.
    let mut night = stage.at(664.0, 70.0);
    night.at(0.0, 0.0).scaled(0.7).sprite("icon_moon");
    night.at(120.0, 0.0).scaled(0.8).sprite("icon_sun");
    for wave in 0..siege.waves.min(40) {
        let (pitch, colour) = (
            96.0 / siege.waves as f32,
            if wave < siege.wave {
                YELLOW
            } else if wave == siege.wave {
                RED
            } else {
                VIOLET
            },
        );
        let height = if wave == siege.wave { 13.0 } else { 7.0 };
        night.at(12.0 + (wave as f32 + 0.5) * pitch, 0.0).fill(&slab(pitch * 0.7, height, wave), colour);
    }
    for (place, (kind, count)) in (0_u8..6).zip(sim.forecast()) {
        let mut pen = stage.at(668.0 + 70.0 * f32::from(place % 2), 104.0 + 32.0 * f32::from(place / 2));
        let icon = format!("kind_{}", sim.data().kinds.name(kind));
        pen.sprite(if pen.knows(&icon) { &icon } else { "skull" });
        let count = if siege.is_overtime() { "?".into() } else { count.to_string() };
        pen.at(16.0, 0.0).text(&count, Type::new(19.0, PAPER).left().within(36.0));
    }

    let face = |colour| Face { colour, type_size: 19.0, ..Face::plain(148.0) };
    stage.button(
        Button::Undo,
        &tongue.say("prepare-undo"),
        722.0,
        222.0,
        face(if siege.can_undo() { PAPER } else { UNLIT }),
    );
    stage.button(Button::Suggest, &tongue.say("prepare-suggest"), 722.0, 279.0, face(PAPER));
    stage.button(
        Button::Next,
        &tongue.say("prepare-start"),
        722.0,
        340.0,
        Face { size: Vec2::new(148.0, 54.0), ..Face::MAIN },
    );
}
