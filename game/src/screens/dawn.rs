//! A Last Stand's win, over its sunrise, and the offer of overtime.

use bevy::prelude::*;
use red_ink_sim::{
    Command,
    modes::siege::{Order, Ware},
};

use super::{
    add_screen,
    buttons::{ButtonStyle, tall},
    menu::{BLEED, FOOTER, Menu},
    prepare::portrait,
};
use crate::{
    assets::Translations,
    base::Screen,
    input::Presses,
    run::Run,
    save::end_run,
    ui::{Area, Button, TextStyle, grown, palette::*},
};

const TOTALS: Area = Area::new(76.0, 262.0, 590.0, 302.0);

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
    // The yard and its dead are inked over, so that the sky and the living are the picture.
    let edge = |left: f32, right: f32| [(-BLEED, left), (BLEED, right), (BLEED, 900.0), (-BLEED, 900.0)];
    let (shade, foot) = (menu.outline(edge(205.0, 205.0)), menu.outline(edge(252.0, 252.0)));
    menu.painter().dots(&shade, NIGHT, 5.0, |at| (at.y / spread - 205.0) / 40.0);
    let risen = 60.0 * (1.0 - EaseFunction::CubicOut.sample_clamped(menu.age() / 0.5));
    menu.at(700.0, 254.0).moved(0.0, risen).scaled(0.98).sprite(&format!("{}_smile", run.hero));
    menu.painter().fill(&grown(foot, 3.0), PAPER);
    menu.painter().fill(&foot, NIGHT);
    let defenders = sim.camp().defenders.iter().filter(|it| it.post.is_some());
    for (place, defender) in (0_u8..).zip(defenders) {
        let (pop, bob) = (menu.pop(0.6 + 0.1 * f32::from(place)), ops::sin(menu.age() * 5.0 + f32::from(place) * 2.0));
        let mut face = menu.at(634.0 + 46.0 * f32::from(place), 280.0).turned(6.0 * bob).scaled(pop);
        portrait(&mut face, Ware::Defender(defender.role.index() as u8), sim.data());
    }
    let mut title = menu.at(200.0, 62.0).turned(-5.0).scaled(pop);
    title.at(0.0, 0.0).stretched(0.8, 1.7).tinted("swipe", RED);
    title.text(&i18n.say("dawn"), TextStyle::new(68.0, YELLOW).shouted().within(270.0));
    menu.at(76.0, 62.0)
        .moved(0.0, 56.0)
        .scaled(pop)
        .label(&i18n.with("dawn-held", [("place", i18n.told(&sim.level().title).into())]), 18.0);

    let held = sim.camp().buildings.iter().filter(|it| it.is_held()).count();
    let figures = [
        ("icon_brain", 1.0, i18n.number(sim.score().points)),
        ("skull", 1.4, i18n.number(sim.score().stats.kills.into())),
        ("icon_house", 1.2, format!("{held}/{}", sim.camp().buildings.len())),
    ];
    let mut row = TOTALS;
    for (place, ((icon, size, figure), width)) in (0_u8..).zip(figures.into_iter().zip([220.0, 160.0, 130.0])) {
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
