//! A Last Stand's win, over its sunrise, and the offer of overtime.

use bevy::prelude::*;
use red_ink_sim::{Command, siege::Order};

use super::{
    Screen, add_screen,
    stage::{BLEED, Face, Stage},
};
use crate::{
    input::Presses,
    page::{Button, Type, palette::*},
    run::Run,
    save::end_run,
    tongue::Tongue,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Dawn, respond, draw);
}

fn respond(presses: Res<Presses>, mut run: ResMut<Run>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    match presses.first() {
        _ if run.sim.is_preparing() && run.is_live() && run.sim.ticks() > 0 => next.set(Screen::Prepare),
        Some(Button::Next | Button::Back) => {
            commands.run_system_cached(end_run);
            next.set(Screen::Results);
        }
        Some(Button::Continue) => run.give(Command::Order(Order::Overtime)),
        _ => {}
    }
}

fn draw(run: Res<Run>, tongue: Res<Tongue>, mut stage: Stage) {
    let (sim, spread, pop) = (&run.sim, stage.spread(), stage.pop(0.1));
    let foot = stage.outline([(-BLEED, 220.0), (BLEED, 220.0), (BLEED, 700.0), (-BLEED, 700.0)]);
    stage.pen().dots(&foot, NIGHT, 5.0, |at| (at.y / spread - 220.0) / 90.0);
    let mut title = stage.at(200.0, 62.0).turned(-5.0).scaled(pop);
    title.at(0.0, 0.0).stretched(0.8, 1.7).tinted("swipe", RED);
    title.text(&tongue.say("dawn"), Type::new(68.0, YELLOW).shouted().within(270.0));
    stage
        .at(76.0, 62.0)
        .moved(0.0, 56.0)
        .scaled(pop)
        .label(&tongue.with("dawn-held", [("place", tongue.told(&sim.level().title).into())]), 18.0);

    let held = sim.camp().buildings.iter().filter(|it| it.is_held()).count();
    let figures = [
        ("icon_brain", 1.0, tongue.number(sim.score().points)),
        ("skull", 1.4, tongue.number(sim.score().figures.kills.into())),
        ("icon_house", 1.2, format!("{held}/{}", sim.camp().buildings.len())),
    ];
    for (column, (icon, size, figure)) in (0_u8..).zip(figures) {
        let pop = stage.pop(0.3 + 0.1 * f32::from(column));
        let mut pen = stage.at([190.0, 410.0, 580.0][usize::from(column)], 274.0).scaled(pop);
        pen.at(0.0, 0.0).scaled(size).sprite(icon);
        pen.at(26.0, 0.0).text(&figure, Type::new(32.0, PAPER).left().shouted().within(160.0));
    }
    stage.button(
        Button::Continue,
        &tongue.say("overtime"),
        160.0,
        341.0,
        Face { size: Vec2::new(210.0, 54.0), ..Face::MAIN },
    );
    stage.at(276.0, 341.0).text(&tongue.say("dawn-dare"), Type::new(16.0, PAPER).left().edged().within(300.0));
    stage.button(Button::Next, &tongue.say("dawn-leave"), 696.0, 341.0, Face::plain(196.0));
}
