//! The results: the run's comic page, and its figures.

use std::cmp::Ordering;

use bevy::prelude::*;
use red_ink_sim::{
    Ending, Sim,
    player::{Score, grade},
    record::Recorder,
};
use uuid::Uuid;

use super::{Choice, add_screen, buttons::ButtonStyle, comic, goal, menu::Menu, play_chosen, safehouse::payout};
use crate::{
    assets::{Translations, i18n::clock},
    base::Screen,
    input::Presses,
    run::{Begin, Dared, Purpose, Resumed, Run},
    save::{Safehouse, end_run},
    ui::{Area, Button, TextStyle, palette::*},
};

const PAGE_WIDTH: f32 = 430.0;
const PAYOUT: Area = Area::new(48.0, 66.0, 236.0, 114.0);
const ACCURACY: &str = "results-accuracy";
const STATS: Area = Area::new(540.0, 129.25, 778.0, 296.75);

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Results, respond, draw);
}

fn respond(presses: Res<Presses>, run: Res<Run>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    // The continue is on offer until the player has signed, or has turned to something else.
    if matches!(presses.first(), Some(Button::Back | Button::Retry | Button::Safehouse)) {
        commands.run_system_cached(end_run);
    }
    match presses.first() {
        Some(Button::Next) => next.set(Screen::Name),
        Some(Button::Back) => next.set(Screen::Levels),
        Some(Button::Safehouse) => next.set(Screen::Safehouse),
        Some(Button::Comic) => next.set(Screen::Comic),
        Some(Button::Continue) if let Some(sim) = run.sim().continued() => {
            commands.trigger(Begin { sim, purpose: Purpose::Continued });
            next.set(Screen::Play);
        }
        Some(Button::Easier) => commands.run_system_cached(continue_easier),
        Some(Button::Retry) => commands.run_system_cached(play_chosen),
        _ => {}
    }
}

/// The lost run keeps its entry, and the easier one will have its own.
fn continue_easier(
    run: Res<Run>,
    mut choice: ResMut<Choice>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> Result {
    let Some(checkpoint) = run.sim().easier_continue() else { return Ok(()) };
    let sim = Sim::resume(run.sim().data().clone(), &checkpoint)?;
    choice.difficulty = checkpoint.setup.difficulty;
    let (recorder, is_practice) = (Recorder::resuming(&sim, checkpoint), run.is_practice());
    let resumed = Resumed { id: Uuid::new_v4(), input: run.input, is_practice, recorder, highlights: default() };
    commands.run_system_cached(end_run);
    commands.trigger(Begin { sim, purpose: Purpose::Resumed(resumed.into()) });
    next.set(Screen::Play);
    Ok(())
}

fn headline(sim: &Sim, i18n: &Translations) -> String {
    match (sim.ending(), sim.siege()) {
        (Some(Ending::Won), Some(_)) => i18n.say("dawn"),
        (_, Some(siege)) if siege.overtime_ticks > 0 => {
            i18n.with("results-overtime", [("time", clock(siege.overtime_ticks).into())])
        }
        (Some(Ending::Lost), Some(siege)) => i18n.with("results-wave", [("wave", (siege.wave + 1).into())]),
        (Some(Ending::Won), _) => i18n.with("results-cleared", [("level", i18n.told(&sim.level().title).into())]),
        (Some(Ending::Lost), _) => i18n.say("results-eaten"),
        (None, _) => i18n.say("results-left"),
    }
}

fn draw(run: Res<Run>, i18n: Res<Translations>, safehouse: Safehouse, dared: Option<Res<Dared>>, mut menu: Menu) {
    let (sim, score, journal) = (run.sim(), run.sim().score(), &safehouse.journal);
    let grade = grade(score.points, sim.level());
    menu.burst(270.0, 190.0, RED, RED_SHADE);
    let verdict = dared.filter(|dared| dared.is_answered_by(&run)).map(|dared| {
        let (name, theirs) = (dared.dare.name.clone(), dared.dare.score);
        let id = match score.points.cmp(&theirs) {
            Ordering::Greater => "dare-won",
            Ordering::Equal => "dare-tied",
            Ordering::Less => "dare-lost",
        };
        i18n.with(id, [("name", name.into()), ("points", i18n.number(score.points.abs_diff(theirs)).into())])
    });
    menu.heading(&headline(sim, &i18n), false);
    let landing = 1.0 + 0.25 * (1.0 - menu.pop(0.0));
    let height = comic::show(&mut menu.at(270.0, 188.0).turned(-1.5).scaled(landing), PAGE_WIDTH);
    let enlarges = Area { top: PAYOUT.bottom + 2.0, ..Area::around(270.0, 188.0, PAGE_WIDTH, height / menu.spread()) };
    let size = enlarges.size() * Vec2::new(1.0, menu.spread());
    menu.centre_of(enlarges).button(Button::Comic, size.x, size.y);
    let hint = 1.0 + 0.03 * ops::sin(menu.age() * 4.0);
    menu.at(428.0, 188.0)
        .moved(0.0, height / 2.0 - 6.0)
        .turned(-4.0)
        .scaled(hint)
        .caption(&i18n.say("results-enlarge"), 13.0);
    verdict.inspect(|words| _ = menu.at(270.0, 196.0).turned(-4.0).scaled(landing).passage(words, 24.0, 380.0, YELLOW));
    stats(&mut menu, sim, grade, &i18n);
    if run.is_practice() {
        menu.at(614.0, 20.0).turned(-2.0).passage(&i18n.say("practice-note"), 15.0, 180.0, YELLOW);
    } else {
        goal::draw(&mut menu, 576.0, journal, sim.data(), &i18n);
        payout::draw(&mut menu, PAYOUT, &run, &safehouse, &i18n);
    }

    let mut footer = menu.main_button(&i18n.say("next"));
    for (button, words) in [(Button::Back, "results-levels"), (Button::Retry, "results-retry")] {
        menu.button(button, &i18n.say(words), footer.take_right(116.0), ButtonStyle::PLAIN);
        footer.take_right(5.0);
    }
    match sim.ending() {
        Some(Ending::Lost) if run.checkpoint().is_some() => {
            let price = i18n.with("results-price", [("score", i18n.number(score.points / 2).into())]);
            menu.left_of(footer).moved(2.0, -38.0).turned(-1.5).label(&price, 13.0);
            menu.button(Button::Continue, &i18n.say("results-continue"), footer.take_left(140.0), ButtonStyle::PLAIN);
            if let Some(easier) = sim.setup().difficulty.easier() {
                let words = i18n.with("results-easier", [("difficulty", i18n.name("choice", easier.into()).into())]);
                footer.take_left(5.0);
                menu.button(Button::Easier, &words, footer.take_left(160.0), ButtonStyle::PLAIN);
            }
        }
        Some(Ending::Won) if run.counts() && !journal.unlocked.is_empty() => {
            let prize = |name: &String| match sim.data().levels.find(name) {
                Ok(level) => i18n.told(&sim.data().levels[level].title),
                Err(_) => i18n.name("weapon", name),
            };
            let prizes = journal.unlocked.iter().map(prize).collect::<Vec<_>>().join(", ");
            let words = i18n.with("results-unlocked", [("prizes", prizes.into())]);
            menu.centre_of(footer).moved(0.0, -18.0).turned(-2.0).passage(&words, 18.0, 296.0, YELLOW);
        }
        _ => menu.centre_of(footer).moved(0.0, -2.0).turned(-3.0).caption(&i18n.say(&format!("grade-{grade}")), 24.0),
    }
}

fn stats(menu: &mut Menu, sim: &Sim, grade: char, i18n: &Translations) {
    let score = sim.score().points;
    menu.sheet([(512.0, 72.0), (796.0, 66.0), (790.0, 300.0), (506.0, 304.0)]);
    let rows: [(&str, f32, &str, fn(&Score) -> u64); 6] = [
        ("heart", 0.42, "scores-score", |score| score.points),
        ("skull", 1.2, "results-kills", |score| score.stats.kills.into()),
        ("icon_head", 0.8, "results-heads", |score| score.stats.head_kills.into()),
        ("pistol", 0.46, ACCURACY, |score| score.stats.accuracy()),
        ("icon_brain", 0.8, "results-streak", |score| score.stats.best_streak.into()),
        ("railgun", 0.38, "results-line-up", |score| score.stats.longest_line_up.into()),
    ];
    let rows = &rows[usize::from(!sim.is_a_pair())..];
    for (row, (&(icon, size, label, figure), area)) in (0_u8..).zip(rows.iter().zip(STATS.rows(rows.len()))) {
        let (row, pop) = (f32::from(row), menu.pop(0.1 + 0.08 * f32::from(row)));
        let (mut line, unit) = (menu.left_of(area).moved(-row, 0.0), if label == ACCURACY { "%" } else { "" });
        if !sim.is_a_pair() {
            line.at(0.0, 0.0).scaled(size).sprite(icon);
            line.at(26.0, 0.0).text(&i18n.say(label), TextStyle::new(19.0, INK).left().within(144.0));
            let words = format!("{}{unit}", figure(&sim.score()));
            line.at(area.width(), 0.0).scaled(pop).text(&words, TextStyle::new(26.0, RED).right().within(62.0));
            continue;
        }
        // Two are on either side of each label, and the better has a star.
        let mut middle = line.at(area.width() / 2.0 - 8.0, 0.0);
        middle.text(&i18n.say(label), TextStyle::new(14.0, INK).within(84.0));
        for ((id, player), side) in sim.players().zip([-1.0, 1.0]) {
            let (own, style) = (figure(player.score()), TextStyle::new(20.0, colour_of(id)).edged().within(66.0));
            middle.at(94.0 * side, 0.0).scaled(pop).text(&format!("{}{unit}", i18n.number(own)), style);
            (own > figure(sim[id.other()].score())).then(|| middle.at(52.0 * side, 0.0).scaled(pop).star(5.0, true));
        }
    }
    let rolled = (score as f64 * f64::from(EaseFunction::CubicOut.sample_clamped(menu.age() / 0.9))) as u64;
    let mut total = menu.at(620.0, 101.0).turned(-2.0);
    total.at(0.0, 0.0).stretched(0.56, 0.9).tinted("swipe", INK);
    total.text(&i18n.number(rolled), TextStyle::new(40.0, YELLOW).within(170.0));
    let (burst, letter) = (menu.pop(0.0), menu.pop(0.25));
    let mut stamp = menu.at(758.0, 68.0).scaled(0.33);
    stamp.at(0.0, 0.0).scaled(burst).sprite("grade_burst");
    stamp.at(-6.0, -12.0).turned(-5.0).scaled(2.0 - letter).faded(letter * 2.0).sprite(&format!("grade_{grade}"));
}
