//! The results: the grade, the run's figures and its score.

use bevy::prelude::*;
use red_ink_sim::{Ending, TICK_RATE, score::grade};

use super::{
    Screen, add_screen, play_chosen,
    stage::{Face, Stage},
};
use crate::{
    input::Presses,
    page::{Button, Type, palette::*, thousands},
    run::{Begin, Purpose, Run},
    save::Journal,
    tongue::Tongue,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Results, respond, draw);
}

fn respond(presses: Res<Presses>, run: Res<Run>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    match presses.first() {
        Some(Button::Next) => next.set(Screen::Name),
        Some(Button::Back) => next.set(Screen::Levels),
        Some(Button::Continue) if let Some(sim) = run.sim.continued() => {
            commands.trigger(Begin { sim, purpose: Purpose::Resumed { id: run.id, input: run.input } });
            next.set(Screen::Play);
        }
        Some(Button::Retry) => commands.run_system_cached(play_chosen),
        _ => {}
    }
}

fn draw(run: Res<Run>, tongue: Res<Tongue>, journal: Res<Journal>, mut stage: Stage) {
    let (score, level) = (run.sim.score(), run.sim.level());
    let (grade, figures) = (grade(score.points, level), score.figures);
    stage.burst(190.0, 200.0, RED, RED_SHADE);

    let (burst, letter) = (stage.pop(0.0), stage.pop(0.25));
    stage.at(190.0, 204.0).scaled(burst).sprite("grade_burst");
    stage.at(184.0, 192.0).turned(-5.0).scaled(2.0 - letter).faded(letter * 2.0).sprite(&format!("grade_{grade}"));
    // Its sleeve ends in a flat cut, so it hangs from the glass's own corner.
    let (scale, reach) = (stage.scale(), 40.0 * (1.0 - burst) + 2.0 * ops::sin(stage.age() * 2.5));
    let corner = Vec2::Y * stage.glass.size.y;
    stage.page.pen(corner, scale).at(62.0, reach - 70.0).turned(24.0).sprite("reaching_arm");
    let verdict = match grade {
        'S' => "A masterpiece!",
        'A' => "Bloody good!",
        'B' => "Nicely inked!",
        'C' => "A rough sketch",
        _ => "Just a smear",
    };
    match run.sim.ending() {
        Some(Ending::Lost) if run.sim.siege().is_none() => {
            stage.button(
                Button::Continue,
                "Continue",
                250.0,
                341.0,
                Face { size: Vec2::new(204.0, 54.0), ..Face::MAIN },
            );
            let price = format!("From this stand, with {}", thousands(score.points / 2));
            stage.at(236.0, 341.0).moved(0.0, -40.0).turned(-3.0).caption(&price, 15.0);
        }
        Some(Ending::Won) if !journal.unlocked.is_empty() => {
            stage.at(206.0, 326.0).turned(-6.0).caption(&format!("Unlocked: {}", journal.unlocked.join(", ")), 20.0);
        }
        _ => stage.at(206.0, 326.0).turned(-6.0).caption(verdict, 24.0),
    }
    stage.heading(
        &match (run.sim.ending(), run.sim.siege()) {
            (Some(Ending::Won), Some(_)) => tongue.say("dawn"),
            (_, Some(siege)) if siege.overtime_ticks > 0 => {
                let seconds = siege.overtime_ticks / TICK_RATE;
                tongue.with("results-overtime", [("time", format!("{}:{:02}", seconds / 60, seconds % 60).into())])
            }
            (Some(Ending::Lost), Some(siege)) => tongue.with("results-wave", [("wave", (siege.wave + 1).into())]),
            (Some(Ending::Won), _) => format!("{} cleared", level.title),
            (Some(Ending::Lost), _) => "Eaten alive".into(),
            (None, _) => "Got away".into(),
        },
        false,
    );

    stage.sheet([(372.0, 20.0), (800.0, 12.0), (786.0, 300.0), (352.0, 304.0)]);
    let rows = [
        ("skull", 1.5, "Kills", figures.kills.to_string()),
        ("icon_head", 1.0, "Headshots", figures.head_kills.to_string()),
        ("pistol", 0.58, "Accuracy", format!("{}%", figures.accuracy())),
        ("icon_brain", 1.0, "Best streak", figures.best_streak.to_string()),
        ("railgun", 0.48, "Longest line-up", figures.longest_line_up.to_string()),
    ];
    let spread = stage.spread();
    for (row, (icon, size, label, value)) in (0_u8..).zip(rows) {
        let (row, pop) = (f32::from(row), stage.pop(0.1 + 0.08 * f32::from(row)));
        let mut line = stage.at(410.0 - row * 2.6, 46.0 + row * 40.0);
        line.at(0.0, 0.0).scaled(size).sprite(icon);
        line.at(34.0, 0.0).text(label, Type::new(21.0, INK).left());
        line.at(358.0, 0.0).scaled(pop).text(&value, Type::new(29.0, RED).right());
        if row < 4.0 {
            line.at(0.0, 20.0 * spread)
                .fill(&[(30.0, 0.0), (190.0, -1.4), (366.0, 0.0), (190.0, 0.4)].map(Vec2::from), INK);
        }
    }
    let rolled = (score.points as f64 * f64::from(EaseFunction::CubicOut.sample_clamped(stage.age() / 0.9))) as u64;
    let mut total = stage.at(574.0, 262.0).turned(-2.0);
    total.tinted("swipe", INK);
    total.at(-176.0, 0.0).text("Score", Type::new(24.0, PAPER).left());
    total.at(146.0, -1.0).text(&thousands(rolled), Type::new(42.0, YELLOW).right().within(240.0));

    stage.button(Button::Retry, "Retry", 424.0, 343.0, Face::plain(116.0));
    stage.button(Button::Back, "Levels", 546.0, 343.0, Face::plain(116.0));
    stage.button(Button::Next, "Next", 706.0, 341.0, Face::MAIN);
}
