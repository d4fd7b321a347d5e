//! What stands on either side of the yard: the scrap and the tray, and the coming wave with the buttons that start it.

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    data::Data,
    modes::siege::{Defender, Order, Piece, Ware},
};

use super::{Chosen, Menu, Preparation};
use crate::{
    assets::Translations,
    run::{Run, ViewCamera},
    screens::{
        buttons::{ButtonStyle, HEIGHT, MAIN_HEIGHT},
        menu::BLEED,
    },
    ui::{Area, Button, Painter, TextStyle, grown, palette::*, slab},
};

/// Where the tray ends and the wave's panel begins.
const LEFT: f32 = 222.0;
const RIGHT: f32 = 636.0;
/// A card's size, and how many rows the tray has room for at that size.
const CARD: Vec2 = Vec2::new(80.0, 88.0);
const ROWS: usize = 3;
const TRAY: Area = Area::new(50.0, 80.0, 50.0 + 2.0 * CARD.x, 98.0 + ROWS as f32 * CARD.y);
/// The kinds in the coming wave, and the buttons beneath them.
const FORECAST: Area = Area::new(668.0, 88.0, 808.0, 184.0);
const ORDERS: Area = Area::new(648.0, 193.5, 796.0, 372.5);

/// The room between the panels, in units from the screen's corner.
pub(super) fn between(menu: &mut Menu) -> Rect {
    let (origin, safe, scale) = (menu.origin(), menu.display.safe, menu.scale());
    Rect::new(origin.x / scale + LEFT + 6.0, safe.min.y / scale, origin.x / scale + RIGHT - 6.0, safe.max.y / scale)
}

pub(super) fn is_over_the_tray(pixel: Vec2, menu: &Menu) -> bool {
    pixel.x < menu.origin().x + LEFT * menu.scale()
}

/// What a mod has added is drawn as the nearest thing that the game has.
pub(crate) fn portrait(painter: &mut Painter, ware: Ware, data: &Data) {
    let own = format!("{}_{}", if matches!(ware, Ware::Defender(_)) { "face" } else { "piece" }, ware.name(data));
    let stand_in = ware
        .material(data)
        .map_or("icon_rescue", |it| if data.materials[it].burns { "piece_wood" } else { "piece_steel" });
    painter.sprite(if painter.knows(&own) { &own } else { stand_in });
}

pub(super) fn draw(
    (preparation, run, camera, i18n): (Res<Preparation>, Res<Run>, Res<ViewCamera>, Res<Translations>),
    mut menu: Menu,
) {
    let (sim, away) = (run.sim(), 260.0 * (1.0 - menu.pop(0.0).min(1.0)));
    let sides = [
        [(-BLEED, -400.0), (LEFT + 10.0 - away, -400.0), (LEFT - 12.0 - away, 800.0), (-BLEED, 800.0)],
        [(RIGHT + 10.0 + away, -400.0), (BLEED, -400.0), (BLEED, 800.0), (RIGHT - 12.0 + away, 800.0)],
    ];
    for side in sides.map(|side| menu.outline(side)) {
        let mut painter = menu.painter();
        painter.fill(&grown(side, 5.0), INK);
        painter.fill(&grown(side, 2.0), PAPER);
        painter.fill(&side, NIGHT);
        painter.dots(&side, VIOLET_SHADE, 6.0, |at| at.y / 390.0);
    }
    tray(&mut menu, &preparation, sim, &i18n);
    wave(&mut menu, sim, &i18n);

    let Some((words, colour)) = advice(&preparation, sim, &i18n) else { return };
    let (room, scale) = (between(&mut menu), menu.scale());
    // It lies over the player, where nothing can be placed.
    let you = camera.pixel(sim.ground().floors.on(sim.eye().at)).map_or(room.max.y, |at| at.y / scale);
    let lines = menu.painter().wrap(&words, 14.0, room.width() - 38.0).len() as f32;
    let top = Vec2::new(room.center().x, (you + 36.0).min(room.max.y) - 14.0 - 15.7 * lines) * scale;
    menu.ui.painter(top, scale).turned(-0.8).scaled(camera.lift).passage(&words, 14.0, room.width() - 24.0, colour);
}

/// What there is to say about the piece in hand, with its box's colour.
pub(super) fn advice(preparation: &Preparation, sim: &Sim, i18n: &Translations) -> Option<(String, Srgba)> {
    let refusal = preparation.dragged.and_then(|(_, why)| why).or(preparation.refused.map(|(why, _)| why));
    let words = match (refusal, preparation.dragged, preparation.chosen) {
        (Some(why), ..) => return Some((i18n.name("refusal", why.into()), PAPER)),
        (_, Some((Order::Sell(_), _)), _) => i18n.say("prepare-selling"),
        (_, None, Some(Chosen::Ware(Ware::Barricade(_)))) => i18n.say("prepare-drawing"),
        (_, Some((Order::Place(ware, ..), _)), _) | (_, None, Some(Chosen::Ware(ware))) => {
            blurb(ware, sim.data(), i18n)
        }
        (_, None, Some(Chosen::Piece(Piece::Defender(index)))) => {
            record(&sim.camp().defenders[usize::from(index)], sim.data(), i18n)
        }
        _ if sim.camp().pieces().next().is_none() => i18n.say("prepare-hint"),
        _ => return None,
    };
    Some((words, YELLOW))
}

fn blurb(ware: Ware, data: &Data, i18n: &Translations) -> String {
    match (ware.role(data), ware.material(data)) {
        (Some(role), _) => i18n.told(&data.roles[role].weapon.blurb),
        (_, Some(material)) if *data.materials[material].cuts > 0.0 => i18n.say("stakes-blurb"),
        (_, Some(material)) => i18n.say(if data.materials[material].burns { "wood-blurb" } else { "steel-blurb" }),
        _ => i18n.say("workshop-blurb"),
    }
}

fn record(defender: &Defender, data: &Data, i18n: &Translations) -> String {
    let (name, morale) = (i18n.told(&defender.name), (100.0 * defender.morale).round());
    i18n.with(
        "prepare-record",
        [("name", name.into()), ("rank", defender.rank(data).into()), ("morale", morale.into())],
    )
}

fn tray(menu: &mut Menu, preparation: &Preparation, sim: &Sim, i18n: &Translations) {
    let (data, camp, spread) = (sim.data(), sim.camp(), menu.spread());
    let income = sim.level().holdout.as_ref().map_or(0, |holdout| preparation.camp.income(holdout, data));
    let mut purse = menu.at(70.0, 32.0);
    purse.at(0.0, 0.0).scaled(1.4).sprite("icon_scrap");
    purse
        .at(24.0, 0.0)
        .text(&preparation.camp.scrap.to_string(), TextStyle::new(38.0, YELLOW).left().shouted().within(110.0));
    purse.at(-16.0, 30.0).text(
        &i18n.with("prepare-income", [("scrap", income.into())]),
        TextStyle::new(14.0, PAPER).left().within(150.0),
    );

    let wares = sim.wares();
    let rows = wares.len().div_ceil(2).max(ROWS);
    let squeeze = ROWS as f32 / rows as f32;
    for (index, (&ware, cell)) in wares.iter().zip(TRAY.grid(2, rows)).enumerate() {
        let (button, price) = (Button::Ware(index as u8), ware.price(data));
        let volunteer = ware.role(data).map(|role| camp.volunteer(role, data).map(|it| &camp.defenders[it]));
        let can_be_had = price <= camp.scrap && volunteer != Some(None);
        let lit = preparation.chosen == Some(Chosen::Ware(ware)) || menu.drag(button).is_some();
        menu.centre_of(cell).button(button, CARD.x, CARD.y * squeeze * spread);
        let mut painter = menu.centre_of(cell).scaled(squeeze);
        painter.card(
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
        portrait(&mut painter.at(0.0, -5.0).faded(if can_be_had { 1.0 } else { 0.5 }), ware, data);
        painter.at(1.0, -31.0).text(&i18n.name("piece", ware.name(data)), TextStyle::new(13.0, INK).within(60.0));
        let mut foot = painter.at(-2.0, 28.0);
        if volunteer == Some(None) {
            let resting = camp.defenders.iter().any(|it| Some(it.role) == ware.role(data) && it.post.is_none());
            foot.text(
                &i18n.say(if resting { "prepare-resting" } else { "prepare-posted" }),
                TextStyle::new(13.0, INK).within(58.0),
            );
            continue;
        }
        foot.at(-15.0, 0.0).scaled(0.7).sprite("icon_scrap");
        foot.at(-4.0, 0.0).text(&price.to_string(), TextStyle::new(19.0, INK).left().within(34.0));
        if let Some(Some(defender)) = volunteer {
            painter.at(0.0, -5.0).arc(20.0, 3.0, 0.0, defender.morale, GREEN);
            (0..defender.rank(data)).for_each(|rank| painter.at(26.0, 8.0 - 7.0 * rank as f32).sprite("icon_rank"));
        }
    }
}

fn wave(menu: &mut Menu, sim: &Sim, i18n: &Translations) {
    let Some(siege) = sim.siege() else { return };
    menu.at(772.0, 32.0).sprite("pause");
    menu.at(772.0, 32.0).button(Button::Pause, 48.0, 48.0);
    let title =
        if siege.is_overtime() { i18n.say("overtime") } else { i18n.with("wave", [("wave", (siege.wave + 1).into())]) };
    menu.at(654.0, 32.0).turned(-3.0).text(&title, TextStyle::new(30.0, PAPER).left().shouted().within(92.0));

    // The night, from its moon to its sun.
    let mut night = menu.at(664.0, 70.0);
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
    for (cell, (kind, count)) in FORECAST.rows(3).flat_map(|row| row.columns(2)).zip(sim.forecast()) {
        let mut painter = menu.left_of(cell);
        let icon = format!("kind_{}", sim.data().kinds.name(kind));
        painter.sprite(if painter.knows(&icon) { &icon } else { "skull" });
        let count = if siege.is_overtime() { "?".into() } else { count.to_string() };
        painter.at(16.0, 0.0).text(&count, TextStyle::new(19.0, PAPER).left().within(36.0));
    }

    let (mut orders, plain) = (ORDERS, ButtonStyle::PLAIN.sized(19.0));
    let undo = ButtonStyle { colour: if siege.can_undo() { PAPER } else { UNLIT }, ..plain };
    for (button, words, style) in [(Button::Undo, "prepare-undo", undo), (Button::Suggest, "prepare-suggest", plain)] {
        menu.button(button, &i18n.say(words), orders.take_top(57.0).with_height(HEIGHT), style);
    }
    menu.button(Button::Next, &i18n.say("prepare-start"), orders.with_height(MAIN_HEIGHT), ButtonStyle::MAIN);
}
