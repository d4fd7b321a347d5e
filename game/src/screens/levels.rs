//! The level select: a page of the comic, with the best score on it, and the difficulty.

use bevy::prelude::*;
use red_ink_sim::score::grade;
use strum::VariantArray;

use super::{
    Choice, Screen, add_screen,
    stage::{Face, Stage},
};
use crate::{
    input::Presses,
    page::{Button, Type, grown, palette::*, thousands},
    run::Run,
    save::{Input, Scores, Table},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Levels, respond, draw);
}

fn respond(presses: Res<Presses>, mut choice: ResMut<Choice>, mut next: ResMut<NextState<Screen>>) {
    for button in presses.iter() {
        match *button {
            Button::Difficulty(difficulty) => choice.difficulty = difficulty,
            Button::Next => next.set(Screen::Loadout),
            Button::Back => next.set(Screen::Title),
            _ => {}
        }
    }
}

fn draw(choice: Res<Choice>, run: Res<Run>, scores: Res<Scores>, mut stage: Stage) {
    let (level, whole, spread) = (run.sim.level(), stage.whole(), stage.spread());
    stage.pen().fill(&whole, PAPER);
    stage.at(380.0, 170.0).vignette(PAPER_SHADE, 200.0, 330.0);
    stage.at(822.0, 352.0).scaled(1.5).tinted("splat", RED);

    let frame = stage.outline([(56.0, 86.0), (566.0, 68.0), (542.0, 300.0), (58.0, 304.0)]);
    let drift = 1.1 * spread + 0.02 * ops::sin(stage.age() * 0.6);
    let mut pen = stage.pen();
    pen.fill(&grown(frame, 9.0), RED);
    pen.fill(&grown(frame, 4.4), INK);
    pen.within(&frame, |pen| pen.at(311.0, 184.0 * spread).scaled(drift).sprite(&format!("page_{}", choice.level)));
    stage.at(54.0, 100.0).turned(-2.0).label(&format!("Chapter 1: {}", level.title), 22.0);

    let side = stage.outline([(586.0, 66.0), (796.0, 58.0), (792.0, 298.0), (562.0, 300.0)]);
    let mut pen = stage.pen();
    pen.card(side, VIOLET, 4.4, 0.0);
    pen.within(&side, |pen| pen.at(682.0, 170.0 * spread).rays(VIOLET_SHADE, 20));
    stage.at(596.0, 84.0).label("Best so far", 16.0);
    let tables = Input::VARIANTS.iter().map(|&input| Table::of(&choice, input));
    match tables.filter_map(|table| scores.board().ranked(&table).first().copied()).max_by_key(|entry| entry.score) {
        Some(best) => {
            let mut stamp = stage.at(682.0, 166.0).turned(-8.0);
            stamp.tinted("splat", RED);
            stamp.at(0.0, 0.0).scaled(0.42).sprite(&format!("grade_{}", grade(best.score, level)));
            stage
                .at(680.0, 244.0)
                .turned(-2.0)
                .text(&thousands(best.score), Type::new(34.0, YELLOW).shouted().within(190.0));
            stage.at(680.0, 277.0).text(&best.name, Type::new(20.0, PAPER).edged().within(190.0));
        }
        None => {
            stage.at(682.0, 166.0).turned(10.0).scaled(0.78).sprite("grinning_head");
            stage.at(678.0, 272.0).turned(-2.0).text("No one yet", Type::new(24.0, PAPER).edged());
        }
    }

    stage.heading("Pick a page", true);
    stage.variants(choice.difficulty, Button::Difficulty, 52.0, 343.0, 330.0);
    stage.button(Button::Next, "Next", 706.0, 341.0, Face::MAIN);
}
