//! A Last Stand's win, over its sunrise, and the offer of overtime.

use bevy::prelude::*;
use red_ink_sim::{Command, modes::siege::Order};

use super::{
    add_screen,
    buttons::{ButtonStyle, tall},
    menu::{BLEED, FOOTER, Menu},
};
use crate::{
    assets::Translations,
    base::Screen,
    input::Presses,
    run::Run,
    save::end_run,
    ui::{Area, Button, TextStyle, palette::*},
};

const TOTALS: Area = Area::new(190.0, 254.0, 750.0, 294.0);

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Dawn, respond, draw);
}

fn respond(presses: Res<Presses>, mut run: ResMut<Run>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    match presses.first() {
        _ if run.sim().is_preparing() && run.is_live() && run.sim().ticks() > 0 => next.set(Screen::Prepare),
        Some(Button::Next | Button::Back) => {
            commands.run_system_cached(end_run);
            next.set(Screen::Results);
        }
        Some(Button::Continue) => run.give(Command::Order(Order::Overtime)),
        _ => {}
    }
}

fn draw(run: Res<Run>, i18n: Res<Translations>, mut menu: Menu) {
    let (sim, spread, pop) = (run.sim(), menu.spread(), menu.pop(0.1));
    let foot = menu.outline([(-BLEED, 220.0), (BLEED, 220.0), (BLEED, 700.0), (-BLEED, 700.0)]);
    menu.painter().dots(&foot, NIGHT, 5.0, |at| (at.y / spread - 220.0) / 90.0);
    let mut title = menu.at(200.0, 62.0).turned(-5.0).scaled(pop);
    title.at(0.0, 0.0).stretched(0.8, 1.7).tinted("swipe", RED);
    title.text(&i18n.say("dawn"), TextStyle::new(68.0, YELLOW).shouted().within(270.0));
    menu.at(76.0, 62.0)
        .moved(0.0, 56.0)
        .scaled(pop)
        .label(&i18n.with("dawn-held", [("place", i18n.told(&sim.level().title).into())]), 18.0);

    let held = sim.camp().buildings.iter().filter(|it| it.is_held()).count();
    let figures = [
        ("icon_brain", 1.0, i18n.number(sim.player().score().points)),
        ("skull", 1.4, i18n.number(sim.player().score().stats.kills.into())),
        ("icon_house", 1.2, format!("{held}/{}", sim.camp().buildings.len())),
    ];
    let mut row = TOTALS;
    for (place, ((icon, size, figure), width)) in (0_u8..).zip(figures.into_iter().zip([220.0, 170.0, 170.0])) {
        let pop = menu.pop(0.3 + 0.1 * f32::from(place));
        let mut painter = menu.left_of(row.take_left(width)).scaled(pop);
        painter.at(0.0, 0.0).scaled(size).sprite(icon);
        painter.at(26.0, 0.0).text(&figure, TextStyle::new(32.0, PAPER).left().shouted().within(160.0));
    }
    let mut footer = FOOTER;
    let overtime = tall(footer.take_left(210.0));
    menu.button(Button::Continue, &i18n.say("overtime"), overtime, ButtonStyle::MAIN);
    menu.button(Button::Next, &i18n.say("dawn-leave"), footer.take_right(196.0), ButtonStyle::PLAIN);
    let dare = footer.with_width(footer.width() - 24.0);
    menu.left_of(dare).text(&i18n.say("dawn-dare"), TextStyle::new(16.0, PAPER).left().edged().within(dare.width()));
}
