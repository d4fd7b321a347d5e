//! The chosen chapter's stands, with their stars. One that has been reached can be played alone.

use bevy::prelude::*;
use red_ink_sim::{
    Ending,
    data::{Level, Stand},
};

use super::{Choice, add_screen, buttons::ButtonStyle, goal, menu::Menu, play_chosen};
use crate::{
    assets::{GameData, Translations},
    base::Screen,
    input::Presses,
    run::Run,
    save::{Journal, Scores},
    ui::{Area, Button, TextStyle, palette::*, slab},
};

const LIST: Area = Area::new(50.0, 76.0, 452.0, 308.0);
const COLUMNS: usize = 3;
const ROWS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Stands, respond, draw);
    app.add_systems(OnEnter(Screen::Levels), close).add_systems(OnEnter(Screen::Title), close);
}

/// From any other menu, a run is a whole chapter.
fn close(mut choice: ResMut<Choice>) {
    if std::mem::take(&mut choice.alone) {
        choice.stand = None;
    }
}

fn chosen(choice: &Choice, level: &Level) -> usize {
    choice.stand.as_ref().and_then(|name| level.stand_named(name).ok()).unwrap_or(0)
}

fn is_open(place: usize, choice: &Choice, level: &Level, journal: &Journal) -> bool {
    place == 0 || journal.has_reached(&choice.level, &level.stands[place].name)
}

fn respond(
    (presses, data, journal): (Res<Presses>, Res<GameData>, Res<Journal>),
    mut choice: ResMut<Choice>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let level = choice.level(&data);
    let place = chosen(&choice, level);
    choice.alone = true;
    let turn_to = |place: usize| level.stands.get(place).or(level.stands.first()).map(|stand| stand.name.clone());
    match presses.first() {
        Some(&Button::Stand(place)) => choice.stand = turn_to(place.into()),
        Some(Button::Scroll { down: true }) => choice.stand = turn_to((place + 1).next_multiple_of(COLUMNS * ROWS)),
        Some(&Button::Difficulty(difficulty)) => choice.difficulty = difficulty,
        Some(Button::Next) if is_open(place, &choice, level, &journal) => commands.run_system_cached(play_chosen),
        Some(Button::Next) => choice.stand = None,
        Some(Button::Back) => next.set(Screen::Levels),
        _ => {}
    }
}

fn draw(
    (choice, data, run): (Res<Choice>, Res<GameData>, Res<Run>),
    (journal, scores, i18n): (Res<Journal>, Res<Scores>, Res<Translations>),
    mut menu: Menu,
) {
    let level = choice.level(&data);
    let (chosen, page) = (chosen(&choice, level), COLUMNS * ROWS);
    menu.burst(620.0, 190.0, VIOLET, VIOLET_SHADE);
    let cells = LIST.rows(ROWS).flat_map(|row| row.columns(COLUMNS));
    for ((place, stand), cell) in level.stands.iter().enumerate().skip(chosen / page * page).zip(cells) {
        let (is_chosen, mut tile) = (place == chosen, menu.centre_of(cell));
        tile.button(Button::Stand(place as u8), cell.width(), cell.height());
        let mut tile = tile.turned(if is_chosen { -3.0 } else { 0.0 });
        tile.card(slab(cell.width() - 14.0, 46.0, place), if is_chosen { RED } else { NIGHT }, 2.0, 2.0);
        if !is_open(place, &choice, level, &journal) {
            tile.scaled(0.6).sprite("padlock");
            continue;
        }
        let title = TextStyle::new(16.0, PAPER).edged().within(cell.width() - 24.0);
        tile.at(0.0, -11.0).text(&i18n.stand(&choice.level, &stand.name), title);
        for star in 0..stand.stars.len() {
            tile.at(22.0 * (star as f32 - 1.0), 11.0).star(8.0, journal.has_star(&choice.level, &stand.name, star));
        }
    }

    menu.sheet([(474.0, 82.0), (794.0, 76.0), (790.0, 300.0), (468.0, 304.0)]);
    let stand = &level.stands[chosen];
    if is_open(chosen, &choice, level, &journal) {
        describe(&mut menu, stand, &choice, &journal, &i18n);
        let (sim, best) = (run.sim(), journal.best(&choice, &stand.name, &scores));
        let was_cleared = sim.setup().alone && sim.ending() == Some(Ending::Won) && sim.setup().level == choice.level;
        let last = (was_cleared && sim.stand().name == stand.name).then(|| sim.score().points);
        for ((label, score), x) in [("stands-best", best), ("stands-last", last)].into_iter().zip([492.0, 646.0]) {
            let Some(score) = score else { continue };
            menu.at(x, 252.0).text(&i18n.say(label), TextStyle::new(15.0, VIOLET).left().within(136.0));
            menu.at(x, 277.0).text(&i18n.number(score), TextStyle::new(28.0, RED).left().within(136.0));
        }
    } else {
        menu.at(632.0, 160.0).turned(-8.0).scaled(1.5).sprite("padlock");
        menu.at(632.0, 240.0).text(&i18n.say("stands-locked"), TextStyle::new(20.0, INK).within(290.0));
    }

    menu.heading(&i18n.told(&level.title), true);
    goal::draw(&mut menu, 668.0, &journal, &data, &i18n);
    let mut footer = menu.main_button(&i18n.say("loadout-go"));
    menu.variants(choice.difficulty, Button::Difficulty, &i18n, footer.take_left(330.0));
    if level.stands.len() > page {
        menu.button(
            Button::Scroll { down: true },
            &i18n.say("papers-more"),
            footer.with_width(130.0),
            ButtonStyle::PLAIN,
        );
    }
}

fn describe(menu: &mut Menu, stand: &Stand, choice: &Choice, journal: &Journal, i18n: &Translations) {
    menu.at(632.0, 106.0).text(&i18n.stand(&choice.level, &stand.name), TextStyle::new(30.0, RED).within(290.0));
    for (place, (&star, row)) in stand.stars.iter().zip(Area::new(504.0, 128.0, 780.0, 234.0).rows(3)).enumerate() {
        let mut line = menu.left_of(row);
        line.star(13.0, journal.has_star(&choice.level, &stand.name, place));
        line.at(22.0, 0.0).text(&i18n.star(star), TextStyle::new(19.0, INK).left().within(row.width() - 22.0));
    }
}
