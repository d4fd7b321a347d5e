//! The level select: a page of the comic with a panel for each chapter, of which the chosen one is wide.

use bevy::prelude::*;
use jiff::civil::Date;
use red_ink_sim::{
    Mode, Setup,
    data::{Data, Level},
    player::grade,
};

use super::{Choice, add_screen, buttons::ButtonStyle, menu::Menu};
use crate::{
    assets::{GameData, Translations},
    base::{Input, RunOptions, Screen, Start, daily},
    input::Presses,
    save::{Journal, Scores},
    ui::{Area, Button, DESIGN_SIZE, Painter, TextStyle, grown, palette::*, slab},
};

/// How many panels there is room for, their left edge, and the width of them all and of each that is not chosen.
const PANELS: usize = 3;
const LEFT: f32 = 56.0;
const WIDTH: f32 = 752.0;
const NARROW: f32 = 168.0;
const GUTTER: f32 = 16.0;
const MODES: Area = Area::new(432.0, 10.0, 796.0, 58.0);

/// Each panel's width, as it eases towards what it should be.
#[derive(Resource, Default)]
struct Widths([f32; PANELS]);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Widths>().add_systems(OnEnter(Screen::Levels), open);
    add_screen(app, Screen::Levels, respond, draw);
}

/// After a win it opens at the chapter that was unlocked.
fn open(data: Res<GameData>, mut journal: ResMut<Journal>, mut choice: ResMut<Choice>, mut widths: ResMut<Widths>) {
    *widths = default();
    if let Some(level) = journal.unlocked.drain(..).find(|name| data.levels.find(name).is_ok()) {
        choice.turn_to(&level);
    }
}

/// What the command line asked for is never locked.
fn is_locked(name: &str, data: &Data, journal: &Journal, start: &Start) -> bool {
    journal.locks(name, data) && start.sim.setup().level != name
}

fn respond(
    presses: Res<Presses>,
    (data, journal, start): (Res<GameData>, Res<Journal>, Res<Start>),
    mut choice: ResMut<Choice>,
    mut next: ResMut<NextState<Screen>>,
) {
    let data = &**data;
    for button in presses.iter() {
        match *button {
            Button::Level(index) if let Some((name, _)) = data.levels.iter().nth(index.into()) => choice.turn_to(name),
            Button::Difficulty(difficulty) => choice.difficulty = difficulty,
            Button::Mode(mode) => (choice.mode, choice.stand, choice.wave) = (mode, None, None),
            Button::Stands => next.set(Screen::Stands),
            Button::Papers => next.set(Screen::Papers),
            // From a locked chapter, the way forward is the one that unlocks it.
            Button::Next => {
                match data.unlocked_by(&choice.level).filter(|_| is_locked(&choice.level, data, &journal, &start)) {
                    Some(key) => choice.turn_to(data.levels.name(key)),
                    None if choice.mode.is_siege() && choice.level(data).holdout.is_none() => choice.mode = Mode::Story,
                    None => next.set(Screen::Loadout),
                }
            }
            Button::Back => next.set(Screen::Title),
            _ => {}
        }
    }
}

fn draw(
    (choice, data, time): (Res<Choice>, Res<GameData>, Res<Time<Real>>),
    (start, options): (Res<Start>, Res<RunOptions>),
    (scores, journal, i18n): (Res<Scores>, Res<Journal>, Res<Translations>),
    mut widths: ResMut<Widths>,
    mut menu: Menu,
) {
    let (data, whole, spread) = (&**data, menu.whole(), menu.spread());
    menu.painter().fill(&whole, PAPER);
    menu.at(380.0, 170.0).vignette(PAPER_SHADE, 200.0, 330.0);
    menu.at(822.0, 352.0).scaled(1.5).tinted("splat", RED);

    // A mod may add more than there is room for, so the page is of those round the chosen one.
    let (count, chosen) = (data.levels.iter().count(), data.levels.find(&choice.level).map_or(0, |id| id.index()));
    let levels = data.levels.ids().map(|id| (data.levels.name(id), data.level(id, choice.mode)));
    let shown = levels.enumerate().skip(chosen.saturating_sub(1).min(count.saturating_sub(PANELS)));
    let (wide, mut left) = (WIDTH - NARROW * (count.min(PANELS) - 1) as f32, LEFT);
    for ((index, (name, level)), width) in shown.zip(&mut widths.0) {
        let due = if index == chosen { wide } else { NARROW };
        *width = if *width == 0.0 { due } else { due.lerp(*width, ops::exp(-18.0 * time.delta_secs())) };
        let (right, lean) = (left + *width - GUTTER, if index % 2 == 0 { 6.0 } else { -6.0 });
        let frame = menu.outline([
            (left - lean, 84.0 - left / 50.0),
            (right + lean, 84.0 - right / 50.0),
            (right - lean, 302.0),
            (left + lean, 302.0),
        ]);
        let (centre, locked) = (left.midpoint(right), is_locked(name, data, &journal, &start));
        let backdrop = Some(format!("page_{}", level.world)).filter(|name| menu.ui.sprites().has(name));
        let drift = 1.04 * spread + 0.02 * ops::sin(menu.age() * 0.6);
        let mut painter = menu.painter();
        painter.fill(&grown(frame, if index == chosen { 8.0 } else { 0.0 }), RED);
        painter.fill(&grown(frame, 4.0), INK);
        painter.within(&frame, |painter| {
            painter.fill(&frame, VIOLET);
            let tint = if locked {
                VIOLET
            } else if level.holdout.is_some() {
                STEEL
            } else {
                Srgba::WHITE
            };
            backdrop.iter().for_each(|name| painter.at(centre, 186.0 * spread).scaled(drift).tinted(name, tint));
            let foot = [(0.0, 205.0), (DESIGN_SIZE.x, 205.0), (DESIGN_SIZE.x, 310.0), (0.0, 310.0)]
                .map(|(x, y)| Vec2::new(x, y * spread));
            painter.dots(&foot, INK, 4.0, |at| (at.y / spread - 205.0) / 45.0);
        });
        let title = level.chapter.map_or(String::new(), |chapter| format!("{chapter}: ")) + &i18n.told(&level.title);
        let size = (right - left - 12.0) / (menu.painter().measure(&title, 1.0) + 1.0);
        menu.at(left + 6.0, 98.0 - left / 50.0).label(&title, size.min(if index == chosen { 22.0 } else { 17.0 }));
        menu.at(centre, 190.0).button(Button::Level(index as u8), right - left, 216.0 * spread);
        if let Some(key) = data.unlocked_by(name).filter(|_| locked) {
            menu.at(centre, 180.0).turned(-8.0).scaled(1.5).sprite("padlock");
            menu.at(centre, 240.0).text(
                &i18n.with("levels-locked", [("level", i18n.told(&data.levels[key].title).into())]),
                TextStyle::new(19.0, PAPER).edged().within(right - left - 24.0),
            );
        } else if choice.mode.is_siege() && level.holdout.is_none() {
            menu.at(centre, 240.0).text(
                &i18n.say("levels-no-last-stand"),
                TextStyle::new(19.0, PAPER).edged().within(right - left - 24.0),
            );
        } else {
            let setup = Setup { level: name.into(), ..choice.settled(&options, data) };
            record(&mut menu.at(right, 302.0), &setup, level, (&scores, &journal, &i18n), index == chosen);
            if let Some(date) = daily::date(&setup).filter(|_| index == chosen) {
                todays(&mut menu.at(left + 8.0, 136.0), date, &setup, data, &i18n);
            }
        }
        left += *width;
    }

    menu.heading(&i18n.say("levels"), true);
    menu.variants(choice.mode, Button::Mode, &i18n, MODES);
    let mut footer = menu.main_button(&i18n.say("next"));
    menu.variants(choice.difficulty, Button::Difficulty, &i18n, footer.take_left(330.0));
    if !choice.mode.is_siege() {
        menu.button(Button::Papers, &i18n.say("papers"), footer.take_right(108.0), ButtonStyle::PLAIN);
        if !is_locked(&choice.level, data, &journal, &start) {
            menu.button(Button::Stands, &i18n.say("stands"), footer.take_right(108.0), ButtonStyle::PLAIN);
        }
    }
}

/// A daily's date, and beneath it the day's guns and its twist.
fn todays(painter: &mut Painter, date: Date, setup: &Setup, data: &Data, i18n: &Translations) {
    painter.label(&i18n.date(date), 17.0);
    for (slot, gun) in (0_u8..).zip(&setup.loadout) {
        let mut card = painter.at(44.0 + 94.0 * f32::from(slot), 52.0).turned(-3.0);
        card.card(slab(80.0, 60.0, slot.into()), PAPER, 2.2, 2.0);
        card.at(0.0, -8.0).turned(-8.0).scaled(0.8).sprite(gun);
        card.at(0.0, 19.0).text(&i18n.name("weapon", gun), TextStyle::new(15.0, INK).within(72.0));
    }
    if let Some(twist) = setup.twist(data).map(|twist| &data.perks[twist]) {
        let mut slip = painter.at(286.0, -18.0).turned(2.0);
        slip.caption(&i18n.told(&twist.title), 17.0);
        slip.at(0.0, 14.0).passage(&i18n.told(&twist.line), 13.0, 184.0, PAPER);
    }
}

/// The best score's grade, from a panel's bottom right corner, and on a wide panel what else has been done there.
fn record(
    painter: &mut Painter,
    setup: &Setup,
    level: &Level,
    (scores, journal, i18n): (&Scores, &Journal, &Translations),
    wide: bool,
) {
    let tables = [Input::Touch, Input::Mouse].iter().map(|&input| scores.table(setup, input));
    let best = tables.filter_map(|it| scores.board().ranked(&it).first().copied()).max_by_key(|it| it.score);
    if wide && setup.mode == Mode::Daily {
        let (words, at) =
            if best.is_some() { ("daily-best", (-104.0, -76.0)) } else { ("daily-unplayed", (-24.0, -24.0)) };
        painter.at(at.0, at.1).text(&i18n.say(words), TextStyle::new(17.0, PAPER).right().edged().within(260.0));
    }
    if let Some(best) = best {
        let mut stamp = painter.at(-54.0, -48.0).turned(-8.0);
        stamp.at(0.0, 0.0).scaled(0.7).tinted("splat", RED);
        stamp.scaled(0.3).sprite(&format!("grade_{}", grade(best.score, level)));
        if wide {
            painter
                .at(-104.0, -48.0)
                .text(&i18n.number(best.score), TextStyle::new(30.0, YELLOW).right().shouted().within(170.0));
            painter.at(-104.0, -20.0).text(&best.name, TextStyle::new(17.0, PAPER).right().edged().within(170.0));
        }
    }
    let (progress, own) = (journal.document(), |name: &str| format!("{}/{name}", setup.level));
    let stranded = || level.stands.iter().filter(|stand| stand.survivor.is_some());
    let stars = level
        .stands
        .iter()
        .flat_map(|it| (0..it.stars.len()).map(|place| journal.has_star(&setup.level, &it.name, place)));
    if let (true, all @ 1..) = (wide, stars.clone().count()) {
        let mut line = painter.at(-368.0, -92.0);
        line.star(12.0, true);
        line.at(22.0, 0.0)
            .text(&format!("{}/{all}", stars.filter(|&it| it).count()), TextStyle::new(19.0, PAPER).left().edged());
    }
    let tallies = [
        ("icon_paper", level.papers.keys().filter(|it| progress.papers.contains(&own(it))).count(), level.papers.len()),
        ("icon_rescue", stranded().filter(|it| progress.rescued.contains(&own(&it.name))).count(), stranded().count()),
    ];
    for (row, (icon, found, all)) in (0_u8..).zip(tallies).filter(|&(_, (.., all))| wide && all > 0) {
        let mut line = painter.at(-368.0, -58.0 + 34.0 * f32::from(row));
        line.sprite(icon);
        line.at(22.0, 0.0).text(&format!("{found}/{all}"), TextStyle::new(19.0, PAPER).left().edged());
    }
}
