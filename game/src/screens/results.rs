//! The results: the run's comic page, and its figures.

use bevy::prelude::*;
use red_ink_sim::{Ending, Sim, score::grade};

use super::{
    Screen, add_screen, comic, play_chosen,
    stage::{Face, Stage},
};
use crate::{
    input::Presses,
    page::{Button, Type, palette::*},
    run::{Begin, Purpose, Run},
    save::{Journal, end_run},
    tongue::{Tongue, clock},
};

const PAGE_WIDTH: f32 = 430.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Results, respond, draw);
}

fn respond(presses: Res<Presses>, run: Res<Run>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    // The continue is on offer until the player has signed, or has turned to something else.
    if matches!(presses.first(), Some(Button::Back | Button::Retry)) {
        commands.run_system_cached(end_run);
    }
    match presses.first() {
        Some(Button::Next) => next.set(Screen::Name),
        Some(Button::Back) => next.set(Screen::Levels),
        Some(Button::Comic) => next.set(Screen::Comic),
        Some(Button::Continue) if let Some(sim) = run.sim.continued() => {
            commands.trigger(Begin { sim, purpose: Purpose::Continued });
            next.set(Screen::Play);
        }
        Some(Button::Retry) => commands.run_system_cached(play_chosen),
        _ => {}
    }
}

fn headline(sim: &Sim, tongue: &Tongue) -> String {
    match (sim.ending(), sim.siege()) {
        (Some(Ending::Won), Some(_)) => tongue.say("dawn"),
        (_, Some(siege)) if siege.overtime_ticks > 0 => {
            tongue.with("results-overtime", [("time", clock(siege.overtime_ticks).into())])
        }
        (Some(Ending::Lost), Some(siege)) => tongue.with("results-wave", [("wave", (siege.wave + 1).into())]),
        (Some(Ending::Won), _) => tongue.with("results-cleared", [("level", tongue.told(&sim.level().title).into())]),
        (Some(Ending::Lost), _) => tongue.say("results-eaten"),
        (None, _) => tongue.say("results-left"),
    }
}

fn draw(run: Res<Run>, tongue: Res<Tongue>, journal: Res<Journal>, mut stage: Stage) {
    let (sim, score) = (&run.sim, run.sim.score());
    let grade = grade(score.points, sim.level());
    stage.burst(270.0, 190.0, RED, RED_SHADE);
    stage.heading(&headline(sim, &tongue), false);
    let landing = 1.0 + 0.25 * (1.0 - stage.pop(0.0));
    let height = comic::show(&mut stage.at(270.0, 188.0).turned(-1.5).scaled(landing), PAGE_WIDTH);
    stage.at(270.0, 188.0).button(Button::Comic, PAGE_WIDTH, height);
    let hint = 1.0 + 0.03 * ops::sin(stage.age() * 4.0);
    stage
        .at(428.0, 188.0)
        .moved(0.0, height / 2.0 - 6.0)
        .turned(-4.0)
        .scaled(hint)
        .caption(&tongue.say("results-enlarge"), 13.0);
    figures(&mut stage, sim, grade, &tongue);
    if run.is_practice() {
        stage.at(614.0, 20.0).turned(-2.0).passage(&tongue.say("practice-note"), 15.0, 180.0, YELLOW);
    }

    match sim.ending() {
        Some(Ending::Lost) if run.checkpoint().is_some() => {
            stage.button(Button::Continue, &tongue.say("results-continue"), 128.0, 343.0, Face::plain(150.0));
            let price = tongue.with("results-price", [("score", tongue.number(score.points / 2).into())]);
            let mut pen = stage.at(212.0, 341.0);
            for (row, line) in (0_u8..).zip(pen.wrap(&price, 15.0, 146.0)) {
                pen.at(0.0, 17.0 * f32::from(row) - 12.0).text(&line, Type::new(15.0, PAPER).left().edged());
            }
        }
        Some(Ending::Won) if run.counts() && !journal.unlocked.is_empty() => {
            let prize = |name: &String| match sim.data().levels.find(name) {
                Ok(level) => tongue.told(&sim.data().levels[level].title),
                Err(_) => tongue.name("weapon", name),
            };
            let prizes = journal.unlocked.iter().map(prize).collect::<Vec<_>>().join(", ");
            let words = tongue.with("results-unlocked", [("prizes", prizes.into())]);
            stage.at(206.0, 341.0).moved(0.0, -16.0).turned(-2.0).passage(&words, 18.0, 296.0, YELLOW);
        }
        _ => stage.at(206.0, 341.0).turned(-3.0).caption(&tongue.say(&format!("grade-{grade}")), 24.0),
    }
    stage.button(Button::Retry, &tongue.say("results-retry"), 424.0, 343.0, Face::plain(116.0));
    stage.button(Button::Back, &tongue.say("results-levels"), 546.0, 343.0, Face::plain(116.0));
    stage.button(Button::Next, &tongue.say("next"), 706.0, 341.0, Face::MAIN);
}

fn figures(stage: &mut Stage, sim: &Sim, grade: char, tongue: &Tongue) {
    let (score, figures) = (sim.score().points, sim.score().figures);
    stage.sheet([(512.0, 72.0), (796.0, 66.0), (790.0, 300.0), (506.0, 304.0)]);
    let rows = [
        ("skull", 1.2, "results-kills", figures.kills.to_string()),
        ("icon_head", 0.8, "results-heads", figures.head_kills.to_string()),
        ("pistol", 0.46, "results-accuracy", format!("{}%", figures.accuracy())),
        ("icon_brain", 0.8, "results-streak", figures.best_streak.to_string()),
        ("railgun", 0.38, "results-line-up", figures.longest_line_up.to_string()),
    ];
    for (row, (icon, size, label, value)) in (0_u8..).zip(rows) {
        let (row, pop) = (f32::from(row), stage.pop(0.1 + 0.08 * f32::from(row)));
        let mut line = stage.at(540.0 - row, 146.0 + row * 33.5);
        line.at(0.0, 0.0).scaled(size).sprite(icon);
        line.at(26.0, 0.0).text(&tongue.say(label), Type::new(19.0, INK).left().within(144.0));
        line.at(238.0, 0.0).scaled(pop).text(&value, Type::new(26.0, RED).right().within(62.0));
    }
    let rolled = (score as f64 * f64::from(EaseFunction::CubicOut.sample_clamped(stage.age() / 0.9))) as u64;
    let mut total = stage.at(620.0, 101.0).turned(-2.0);
    total.at(0.0, 0.0).stretched(0.56, 0.9).tinted("swipe", INK);
    total.text(&tongue.number(rolled), Type::new(40.0, YELLOW).within(170.0));
    let (burst, letter) = (stage.pop(0.0), stage.pop(0.25));
    let mut stamp = stage.at(758.0, 68.0).scaled(0.33);
    stamp.at(0.0, 0.0).scaled(burst).sprite("grade_burst");
    stamp.at(-6.0, -12.0).turned(-5.0).scaled(2.0 - letter).faded(letter * 2.0).sprite(&format!("grade_{grade}"));
}
