//! The workbench: every recipe as a card, and the chosen one under the lamp.

use bevy::prelude::*;
use red_ink_sim::{
    data::{Craft, Data, Recipe},
    safehouse::{Act, Household, Want},
};

use super::{
    super::{add_screen, buttons::ButtonStyle, menu::Menu},
    want_words,
};
use crate::{
    assets::Translations,
    audio::Cue,
    base::Screen,
    input::Presses,
    save::Safehouse,
    ui::{Area, Button, Painter, TextStyle, grown, palette::*, slab},
};

const BENCH: Area = Area::new(52.0, 76.0, 346.0, 366.0);
const CARDS: Area = Area::new(360.0, 70.0, 796.0, 308.0);
const COLUMNS: usize = 5;
const ROWS: usize = 3;

#[derive(Resource, Default)]
struct Bench {
    /// By its place among the recipes.
    chosen: usize,
    /// The screen's age when something was last made.
    made: Option<f32>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bench>().add_systems(OnEnter(Screen::Workbench), open);
    add_screen(app, Screen::Workbench, respond, draw);
}

fn open(safehouse: Safehouse, mut bench: ResMut<Bench>) {
    let household = safehouse.household();
    let chosen = household.recipes().position(|recipe| household.can_buy(Want::Recipe(recipe)));
    *bench = Bench { chosen: chosen.unwrap_or(0), made: None };
}

fn respond(
    (presses, menu): (Res<Presses>, Menu),
    mut safehouse: Safehouse,
    mut bench: ResMut<Bench>,
    mut next: ResMut<NextState<Screen>>,
    mut cues: MessageWriter<Cue>,
) {
    let (household, count) = (safehouse.household(), safehouse.household().recipes().count());
    let chosen = household.recipes().nth(bench.chosen).map(|it| (it.name.clone(), household.is_in_use(it)));
    match presses.first() {
        Some(Button::Next | Button::Back) => next.set(Screen::Safehouse),
        Some(&Button::Recipe(index)) => *bench = Bench { chosen: index.into(), made: None },
        Some(Button::Scroll { .. }) => {
            let first = (bench.chosen / (COLUMNS * ROWS) + 1) * COLUMNS * ROWS;
            *bench = Bench { chosen: if first < count { first } else { 0 }, made: None };
        }
        Some(Button::Make) if chosen.as_ref().is_some_and(|(name, _)| safehouse.act(Act::Buy(name.clone()))) => {
            bench.made = Some(menu.age());
            cues.write(Cue::of_a_menu("home-craft"));
        }
        Some(Button::Use) if let Some((name, is_in_use)) = chosen => _ = safehouse.act(Act::Use(name, !is_in_use)),
        _ => {}
    }
}

fn draw(safehouse: Safehouse, bench: Res<Bench>, i18n: Res<Translations>, mut menu: Menu) {
    let (household, spread) = (safehouse.household(), menu.spread());
    menu.burst(200.0, 150.0, VIOLET_SHADE, NIGHT);
    let first = bench.chosen / (COLUMNS * ROWS) * COLUMNS * ROWS;
    let cells = CARDS.rows(ROWS).flat_map(|row| row.columns(COLUMNS));
    for ((index, recipe), cell) in household.recipes().enumerate().skip(first).zip(cells) {
        let (size, pop) = (cell.size() * Vec2::new(1.0, spread), menu.pop(0.015 * (index - first) as f32));
        menu.centre_of(cell).button(Button::Recipe(index as u8), size.x, size.y);
        card(&mut menu.centre_of(cell).scaled(pop), size - 14.0, recipe, index == bench.chosen, household);
    }
    menu.scene("scene_bench", BENCH);
    menu.heading(&i18n.say("workbench"), true);
    menu.purse(household, &i18n);
    let mut footer = Area { left: CARDS.left, ..menu.main_button_of_width(&i18n.say("done"), 130.0) };
    if household.recipes().count() > COLUMNS * ROWS {
        menu.button(
            Button::Scroll { down: true },
            &i18n.say("papers-more"),
            footer.take_right(90.0),
            ButtonStyle::PLAIN,
        );
    }
    let Some(recipe) = household.recipes().nth(bench.chosen) else { return };
    show(&mut menu, recipe, bench.made, household, &i18n);
    if household.home.has(&recipe.name) {
        let words = i18n.say(if household.is_in_use(recipe) { "workbench-leave" } else { "workbench-take" });
        menu.button(Button::Use, &words, footer.take_left(190.0), ButtonStyle::PLAIN);
    } else if household.can_buy(Want::Recipe(recipe)) {
        menu.button(Button::Make, &i18n.say("workbench-make"), footer.take_left(190.0), ButtonStyle::MAIN.sized(28.0));
    }
}

/// About 110 by 70.
fn picture(painter: &mut Painter, recipe: &Recipe, data: &Data, age: f32) {
    match data.perks.find(&recipe.name) {
        Ok(perk) if recipe.makes == Craft::Perk => {
            let outline = slab(96.0, 62.0, recipe.name.len());
            painter.fill(&grown(outline, 4.5), PAPER);
            painter.fill(&grown(outline, 2.5), INK);
            painter.perk_picture(&data.perks[perk], &outline, 0.58, 6.0 * age);
        }
        _ => painter.sprite_or(&format!("made_{}", recipe.name), "item_hammer"),
    }
}

/// It has a price, a tick once it is in use, or a paper if it has yet to be learnt.
fn card(painter: &mut Painter, size: Vec2, recipe: &Recipe, is_chosen: bool, household: Household) {
    let (want, outline) = (Want::Recipe(recipe), slab(size.x, size.y, recipe.name.len()));
    let (is_made, foot) = (household.home.has(&recipe.name), size.y / 2.0 - 10.0);
    painter.fill(&grown(outline, if is_chosen { 6.5 } else { 0.0 }), RED);
    if !household.knows(recipe) && !is_made {
        painter.card(outline, NIGHT, 2.0, 0.0);
        return painter.at(0.0, 0.0).scaled(1.3).faded(0.45).sprite("icon_paper");
    }
    painter.card(outline, if is_made { TEAL_SHADE } else { PAPER_SHADE }, 2.0, 0.0);
    picture(&mut painter.at(0.0, if is_made { 0.0 } else { -8.0 }).scaled(0.6), recipe, household.data, 0.0);
    if !is_made {
        let face = if household.can_buy(want) { YELLOW } else { NIGHT };
        painter.at(0.0, foot).scaled(0.8).tag("salvage", &household.price(want).to_string(), face);
    } else if household.is_in_use(recipe) {
        painter.at(size.x / 2.0 - 10.0, foot).tick();
    }
}

fn show(menu: &mut Menu, recipe: &Recipe, made: Option<f32>, household: Household, i18n: &Translations) {
    let (want, x, age, spread) = (Want::Recipe(recipe), BENCH.centre().x, menu.age(), menu.spread());
    let is_made = household.home.has(&recipe.name);
    let passage = |menu: &mut Menu, words: &str| {
        let mut painter = menu.at(x, 292.0);
        for (y, line) in [0.0, 17.0, 34.0].into_iter().zip(painter.wrap(words, 15.0, 266.0)) {
            painter.at(0.0, y).text(&line, TextStyle::new(15.0, PAPER).edged().within(266.0));
        }
    };
    if !household.knows(recipe) && !is_made {
        let level = recipe.paper.as_ref().and_then(|paper| household.data.levels.find(paper.split('/').next()?).ok());
        let level = level.map(|level| i18n.told(&household.data.levels[level].title)).unwrap_or_default();
        menu.at(x, 170.0).scaled(3.0).turned(-8.0).faded(0.7).sprite("icon_paper");
        return passage(menu, &i18n.with("workbench-unknown", [("level", level.into())]));
    }
    let since = made.map_or(1.0, |when| (age - when) / 0.5).min(1.0);
    let mut lit = menu.at(x, 170.0).scaled(1.5 * spread.sqrt());
    lit.at(0.0, 0.0).scaled(0.4 + 1.2 * since).faded(1.0 - since).sprite("fx_flash_1");
    let landing = 1.0 + 0.4 * (1.0 - EaseFunction::BackOut.sample_clamped(since));
    picture(&mut lit.turned(2.0 * ops::sin(age * 1.4)).scaled(landing), recipe, household.data, age);
    let [title, line] = want_words(want, household.data, i18n);
    menu.at(BENCH.left + 12.0, 94.0).label(&i18n.name("craft", recipe.makes.into()), 15.0);
    menu.at(x, 268.0).text(&title, TextStyle::new(25.0, YELLOW).edged().within(266.0));
    passage(menu, &line);
    let salvage = ("salvage", household.salvage(), u64::from(household.price(want)));
    let produce =
        recipe.produce.iter().map(|(name, &count)| (&**name, household.home.stock(name).into(), count.into()));
    let costs: Vec<_> = [salvage].into_iter().chain(produce).filter(|_| !is_made).collect();
    for (&(item, held, cost), column) in costs.iter().zip(BENCH.with_width(284.0).columns(costs.len())) {
        let (figure, face) = if held >= cost { (cost.to_string(), PAPER) } else { (format!("{held}/{cost}"), NIGHT) };
        menu.at(column.centre().x, 346.0).scaled(0.95).tag(item, &figure, face);
    }
}

impl Painter<'_> {
    pub(super) fn tick(&mut self) {
        self.disc(12.5, INK);
        self.disc(10.5, YELLOW);
        self.line(Vec2::new(-6.0, 0.0), Vec2::new(-1.0, 6.0), 3.4, INK);
        self.line(Vec2::new(-2.5, 6.0), Vec2::new(6.0, -6.0), 3.4, INK);
    }
}
