//! The title, over the street.

use bevy::prelude::*;
use red_ink_sim::{Mode, Setup, Sim};

use super::{
    Choice, Notice, Screen, add_screen,
    stage::{BLEED, Face, Stage},
};
use crate::{
    input::Presses,
    page::{Button, grown, palette::*},
    phrase::Phrase,
    run::{Begin, Purpose, Run},
    save::{Runs, Unfinished},
    tongue::Tongue,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Title, respond, draw);
    app.add_systems(OnEnter(Screen::Title), |run: Res<Run>, mut commands: Commands| {
        if !run.is_backdrop() {
            commands.trigger(Begin { sim: run.sim.clone(), purpose: Purpose::Backdrop });
        }
    });
}

fn respond(presses: Res<Presses>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    match presses.first() {
        Some(Button::Next) => next.set(Screen::Levels),
        Some(Button::Scores) => next.set(Screen::Scores),
        Some(Button::Settings) => next.set(Screen::Settings),
        Some(Button::Continue) => commands.run_system_cached(go_on),
        _ => {}
    }
}

fn go_on(
    runs: Res<Runs>,
    run: Res<Run>,
    mut choice: ResMut<Choice>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Some(&Unfinished { id, input, ref checkpoint }) = runs.unfinished.as_ref() else { return };
    match Sim::resume(run.sim.data().clone(), checkpoint) {
        Ok(sim) => {
            // A daily's guns are the day's, and may still be locked.
            let loadout = if sim.setup().mode == Mode::Daily { &choice.loadout } else { &sim.setup().loadout }.clone();
            choice.0 = Setup { loadout, ..sim.setup().clone() };
            next.set(Screen::Countdown.or_preparing(&sim));
            commands.trigger(Begin { sim, purpose: Purpose::Resumed { id, input, from: checkpoint.clone().into() } });
        }
        Err(fault) => {
            commands.write_message(Notice(Phrase::because("run-lost", fault)));
        }
    }
}

fn draw(runs: Res<Runs>, tongue: Res<Tongue>, mut stage: Stage) {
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
        &tongue.say("play"),
        684.0,
        277.0,
        Face { size: Vec2::new(222.0, 68.0), type_size: 50.0, tilt: -4.0, ..Face::MAIN },
    );
    stage.button(Button::Scores, &tongue.say("scores"), 628.0, 344.0, Face { tilt: -4.0, ..Face::plain(108.0) });
    stage.button(Button::Settings, &tongue.say("settings"), 738.0, 341.0, Face { tilt: -4.0, ..Face::plain(112.0) });
    if let Some(Unfinished { checkpoint, .. }) = &runs.unfinished {
        stage.button(
            Button::Continue,
            &tongue.say("fight-on"),
            410.0,
            338.0,
            Face { size: Vec2::new(210.0, 58.0), ..Face::MAIN },
        );
        stage
            .at(404.0, 338.0)
            .moved(0.0, -41.0)
            .turned(-3.0)
            .caption(&tongue.with("left-a-run", [("score", tongue.number(checkpoint.score).into())]), 16.0);
    }
}
