//! The title, over the street.

use bevy::prelude::*;

use super::{
    Screen, add_screen,
    stage::{BLEED, Face, Stage},
};
use crate::{
    input::Presses,
    page::{Button, grown, palette::*},
    run::{Begin, Run},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Title, respond, draw);
    app.add_systems(OnEnter(Screen::Title), |run: Res<Run>, mut commands: Commands| {
        if run.is_live() {
            commands.trigger(Begin { sim: run.sim.clone(), live: false });
        }
    });
}

fn respond(presses: Res<Presses>, mut next: ResMut<NextState<Screen>>) {
    match presses.first() {
        Some(Button::Next) => next.set(Screen::Levels),
        Some(Button::Scores) => next.set(Screen::Scores),
        _ => {}
    }
}

fn draw(mut stage: Stage) {
    let (age, spread) = (stage.age(), stage.spread());
    let sky = stage.outline([(-BLEED, -200.0), (BLEED, -200.0), (BLEED, 170.0), (-BLEED, 170.0)]);
    stage.pen().dots(&sky, NIGHT, 5.0, |at| 1.0 - at.y / spread / 170.0);

    // The shard's slanting edge runs on past the stage, to the top and bottom of any glass.
    let shard = stage.outline([(686.0, -300.0), (BLEED, -300.0), (BLEED, 690.0), (488.0, 690.0)]);
    let (centre, floor) = (Vec2::new(724.0, 110.0 * spread), 280.0 * spread);
    let mut pen = stage.pen();
    pen.fill(&grown(shard, 7.0), INK);
    pen.fill(&grown(shard, 3.0), PAPER);
    pen.within(&shard, |pen| {
        pen.fill(&shard, RED);
        pen.at(centre.x, centre.y).turned(age * 2.0).rays(RED_SHADE, 26);
        pen.at(centre.x, centre.y).vignette(INK, 120.0, 300.0);
    });
    let loom = spread.sqrt() * (1.0 + 0.015 * ops::sin(age * 2.2));
    pen.at(726.0, floor - 168.0 * loom).turned(ops::sin(age * 1.1)).scaled(loom).sprite("lunger");
    pen.within(&shard, |pen| {
        pen.fill(&[(400.0, floor + 25.0), (BLEED, floor - 100.0), (BLEED, BLEED), (400.0, BLEED)].map(Vec2::from), INK)
    });

    let landing = 1.0 + 0.5 * (1.0 - stage.pop(0.0));
    stage.at(306.0, 100.0).turned(-4.0).scaled(landing).sprite("logo");
    stage.button(
        Button::Next,
        "Play",
        684.0,
        280.0,
        Face { size: Vec2::new(222.0, 68.0), type_size: 50.0, tilt: -4.0, ..Face::MAIN },
    );
    stage.button(Button::Scores, "High scores", 680.0, 342.0, Face { tilt: -4.0, ..Face::plain(190.0) });
}
