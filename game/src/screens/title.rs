//! The title, over the street.

use bevy::prelude::*;
use red_ink_sim::{Setup, Sim};

use super::{
    Screen, add_screen,
    resuming::resume,
    stage::{BLEED, Face, Stage},
};
use crate::{
    game_data::GameData,
    input::Presses,
    page::{Button, grown, palette::*},
    run::{Begin, Purpose, Run},
    save::Autosave,
    tongue::Tongue,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Title, respond, draw);
    app.add_systems(OnEnter(Screen::Title), stand_behind);
}

/// The last run's level stands behind the title, as the present edition has it.
fn stand_behind(run: Res<Run>, data: Res<GameData>, mut commands: Commands) {
    if !run.is_backdrop() {
        let Setup { level, mode, .. } = run.sim.setup().clone();
        let sim = Sim::new(data.clone(), Setup { level, mode, loadout: Vec::new(), ..default() });
        commands.trigger(Begin { sim: sim.unwrap_or_else(|_| run.sim.clone()), purpose: Purpose::Backdrop });
    }
}

fn respond(
    (presses, autosave, data): (Res<Presses>, Res<Autosave>, Res<GameData>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    match presses.first() {
        Some(Button::Next) => next.set(Screen::Levels),
        Some(Button::Scores) => next.set(Screen::Scores),
        Some(Button::Settings) => next.set(Screen::Settings),
        Some(Button::Continue) if let Some(last) = autosave.offers(&data).next() => {
            commands.run_system_cached_with(resume, last.mode())
        }
        Some(&Button::ContinueIn(mode)) => commands.run_system_cached_with(resume, mode),
        _ => {}
    }
}

fn draw(autosave: Res<Autosave>, data: Res<GameData>, tongue: Res<Tongue>, mut stage: Stage) {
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
    for (place, run) in (0_u8..3).zip(autosave.offers(&data)) {
        let (button, face) = match place {
            0 => (Button::Continue, Face { size: Vec2::new(164.0, 56.0), type_size: 30.0, ..Face::MAIN }),
            _ => (Button::ContinueIn(run.mode()), Face::plain(150.0)),
        };
        let x = 456.0 - 164.0 * f32::from(place);
        stage.button(button, &tongue.say("fight-on"), x, 338.0, face);
        let (mode, score) = (tongue.name("choice", run.mode().into()), tongue.number(run.score));
        let left = tongue.with("left-a-run", [("mode", mode.into()), ("score", score.into())]);
        let size = (150.0 / (stage.pen().measure(&left, 1.0) + 1.0)).min(16.0);
        stage.at(x - 3.0, 338.0).moved(0.0, -39.0).turned(-3.0).caption(&left, size);
    }
}
