//! The pantry: all the produce, of which one sort is packed for the next run.

use bevy::prelude::*;
use red_ink_sim::safehouse::Act;

use super::{
    super::{add_screen, menu::Menu},
    perk_words,
};
use crate::{
    assets::Translations,
    base::Screen,
    input::Presses,
    save::Safehouse,
    ui::{Area, Button, TextStyle, grown, palette::*, slab},
};

const SHELVES: Area = Area::new(48.0, 70.0, 796.0, 308.0);
const ROWS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Pantry, respond, draw);
}

fn respond(presses: Res<Presses>, mut safehouse: Safehouse, mut next: ResMut<NextState<Screen>>) {
    let household = safehouse.household();
    match presses.first() {
        Some(Button::Next | Button::Back) => next.set(Screen::Safehouse),
        Some(&Button::Produce(index)) => {
            let produce =
                household.rules().produce().nth(index.into()).filter(|&it| Some(it) != household.home.packed());
            safehouse.act(Act::Pack(produce.map(String::from)));
        }
        _ => {}
    }
}

fn draw(safehouse: Safehouse, i18n: Res<Translations>, mut menu: Menu) {
    let (household, spread) = (safehouse.household(), menu.spread());
    menu.burst(422.0, 190.0, VIOLET_SHADE, NIGHT);
    let cells = SHELVES.grid(household.rules().produce().count().div_ceil(ROWS), ROWS);
    for ((index, produce), cell) in (0..=u8::MAX).zip(household.rules().produce()).zip(cells) {
        let (stock, is_packed) = (household.home.stock(produce), household.home.packed() == Some(produce));
        let (size, pop) = (cell.size() * Vec2::new(1.0, spread), menu.pop(0.02 * f32::from(index)));
        menu.centre_of(cell).button(Button::Produce(index), size.x, size.y);
        let (outline, mut card) = (slab(size.x - 22.0, size.y - 15.0, index.into()), menu.centre_of(cell).scaled(pop));
        card.fill(&grown(outline, if is_packed { 6.5 } else { 0.0 }), RED);
        card.card(outline, if stock > 0 { PAPER } else { NIGHT }, 2.0, 0.0);
        let mut jar = card.at(44.0 - size.x / 2.0, 0.0);
        jar.at(0.0, 0.0).faded(if stock > 0 { 1.0 } else { 0.4 }).item(produce);
        jar.at(17.0, 17.0)
            .text(&stock.to_string(), TextStyle::new(21.0, if stock > 0 { YELLOW } else { UNLIT }).edged());
        is_packed.then(|| jar.at(-20.0, -22.0).tick());
        let ([title, line], room) = (perk_words(produce, household.data, &i18n), size.x - 94.0);
        let style = |size, lit| TextStyle::new(size, if stock > 0 { lit } else { PAPER_SHADE }).left().within(room);
        jar.at(34.0, -18.0).text(&title, style(18.0, VIOLET));
        for (y, line) in [-1.0, 11.0, 23.0].into_iter().zip(jar.wrap(&line, 12.5, room)) {
            jar.at(34.0, y).text(&line, style(12.5, INK));
        }
    }
    menu.heading(&i18n.say("pantry"), true);
    menu.purse(household, &i18n);
    let footer = menu.main_button_of_width(&i18n.say("done"), 130.0);
    menu.left_of(footer).moved(24.0, 0.0).item("lunchbox");
    let style = TextStyle::new(18.0, PAPER).left().edged().within(footer.width() - 60.0);
    menu.left_of(footer).moved(58.0, 0.0).text(&i18n.say("pantry-advice"), style);
}
