//! The title, over the street.

use bevy::{ecs::system::SystemParam, prelude::*};
use red_ink_sim::{Setup, Sim};

use super::{
    add_screen,
    buttons::{ButtonStyle, HEIGHT},
    dare,
    menu::{BLEED, Menu},
    resuming::resume,
    start::play_chosen,
};
use crate::{
    assets::{GameData, Translations},
    base::Screen,
    input::Presses,
    platform::Sharing,
    run::{Begin, Purpose, Run},
    save::{Journal, Scores, UnfinishedRuns},
    ui::{Area, Button, grown, palette::*},
};

/// These three lean with the shard that they lie on.
const PLAY: Area = Area::around(684.0, 277.0, 222.0, 68.0);
const SCORES: Area = Area::around(628.0, 344.0, 108.0, HEIGHT);
const SETTINGS: Area = Area::around(738.0, 341.0, 112.0, HEIGHT);
const UNFINISHED: Area = Area::new(46.0, 310.0, 538.0, 366.0);

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Title, respond, draw);
    app.add_systems(OnEnter(Screen::Title), stand_behind);
}

/// The last run's level stands behind the title, as the present edition has it.
fn stand_behind(run: Res<Run>, data: Res<GameData>, mut commands: Commands) {
    if !run.is_backdrop() {
        let Setup { level, mode, .. } = run.sim().setup().clone();
        let sim = Sim::new(data.clone(), Setup { level, mode, loadout: Vec::new(), ..default() });
        commands.trigger(Begin { sim: sim.unwrap_or_else(|_| run.sim().clone()), purpose: Purpose::Backdrop });
    }
}

/// Whether this is a first start, in which there is nothing to choose between yet.
#[derive(SystemParam)]
struct Newcomer<'w> {
    scores: Res<'w, Scores>,
    journal: Res<'w, Journal>,
    unfinished_runs: Res<'w, UnfinishedRuns>,
}

impl Newcomer<'_> {
    fn is_here(&self) -> bool {
        let progress = self.journal.document();
        self.scores.board().entries().is_empty()
            && progress.won.is_empty()
            && progress.died_at.is_empty()
            && self.unfinished_runs.document().unfinished.is_empty()
    }
}

fn respond(
    (presses, unfinished_runs, data): (Res<Presses>, Res<UnfinishedRuns>, Res<GameData>),
    newcomer: Newcomer,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    match presses.first() {
        Some(Button::Next) if newcomer.is_here() => commands.run_system_cached(play_chosen),
        Some(Button::Next | Button::Levels) => next.set(Screen::Levels),
        Some(Button::Scores) => next.set(Screen::Scores),
        Some(Button::Paste) => commands.run_system_cached(paste),
        Some(Button::Safehouse) => next.set(Screen::Safehouse),
        Some(Button::Settings) => next.set(Screen::Settings),
        Some(Button::Continue) if let Some(last) = unfinished_runs.offers(&data).next() => {
            commands.run_system_cached_with(resume, last.mode())
        }
        Some(&Button::ContinueIn(mode)) => commands.run_system_cached_with(resume, mode),
        _ => {}
    }
}

fn paste(mut sharing: Sharing, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    if let Some(code) = sharing.paste() {
        commands.run_system_cached_with(dare::open, code);
        next.set(Screen::Dare);
    }
}

fn draw(
    unfinished_runs: Res<UnfinishedRuns>,
    data: Res<GameData>,
    newcomer: Newcomer,
    i18n: Res<Translations>,
    mut menu: Menu,
) {
    let (age, spread) = (menu.age(), menu.spread());
    let sky = menu.outline([(-BLEED, -200.0), (BLEED, -200.0), (BLEED, 170.0), (-BLEED, 170.0)]);
    menu.painter().dots(&sky, NIGHT, 5.0, |at| 1.0 - at.y / spread / 170.0);

    // The shard's slanting edge runs on past the menu, to the top and bottom of any screen.
    let shard = menu.outline([(686.0, -300.0), (BLEED, -300.0), (BLEED, 690.0), (488.0, 690.0)]);
    let (centre, floor) = (Vec2::new(724.0, 110.0 * spread), 280.0 * spread);
    let mut painter = menu.painter();
    painter.fill(&grown(shard, 7.0), INK);
    painter.fill(&grown(shard, 3.0), PAPER);
    painter.within(&shard, |painter| {
        painter.fill(&shard, RED);
        painter.at(centre.x, centre.y).turned(age * 2.0).rays(RED_SHADE, 26);
        painter.at(centre.x, centre.y).vignette(INK, 120.0, 300.0);
    });
    let loom = spread.sqrt() * (1.0 + 0.015 * ops::sin(age * 2.2));
    painter.at(726.0, floor - 168.0 * loom).turned(ops::sin(age * 1.1)).scaled(loom).sprite("lunger");
    painter.within(&shard, |painter| {
        painter
            .fill(&[(400.0, floor + 25.0), (BLEED, floor - 100.0), (BLEED, BLEED), (400.0, BLEED)].map(Vec2::from), INK)
    });

    let landing = 1.0 + 0.5 * (1.0 - menu.pop(0.0));
    menu.at(306.0, 100.0).turned(-4.0).scaled(landing).sprite("logo");
    let plain = ButtonStyle::PLAIN.tilted(-4.0);
    menu.button(Button::Next, &i18n.say("play"), PLAY, ButtonStyle::MAIN.sized(50.0).tilted(-4.0));
    menu.button(Button::Scores, &i18n.say("scores"), SCORES, plain);
    menu.button(Button::Settings, &i18n.say("settings"), SETTINGS, plain);
    let mut row = UNFINISHED;
    if newcomer.is_here() {
        menu.button(Button::Levels, &i18n.say("results-levels"), row.take_right(130.0).with_height(HEIGHT), plain);
    } else {
        // It gives way to a third unfinished run.
        let y = if unfinished_runs.offers(&data).count() < 3 { 340.0 } else { 262.0 };
        menu.button(Button::Safehouse, &i18n.say("safehouse"), Area::around(128.0, y, 156.0, HEIGHT), plain);
    }
    for (place, run) in unfinished_runs.offers(&data).take(3).enumerate() {
        let column = row.take_right(UNFINISHED.width() / 3.0);
        let (button, area, style) = match place {
            0 => (Button::Continue, column, ButtonStyle::MAIN.sized(30.0)),
            _ => (Button::ContinueIn(run.mode()), column.with_width(150.0).with_height(HEIGHT), ButtonStyle::PLAIN),
        };
        menu.button(button, &i18n.say("fight-on"), area, style);
        let (mode, score) = (i18n.name("choice", run.mode().into()), i18n.number(run.score));
        let left = i18n.with("left-a-run", [("mode", mode.into()), ("score", score.into())]);
        let size = (150.0 / (menu.painter().measure(&left, 1.0) + 1.0)).min(16.0);
        menu.centre_of(area).moved(-3.0, -39.0).turned(-3.0).caption(&left, size);
    }
}
