//! The weapon select: how many play, and for each in turn a hero and two cards that are swiped from gun to gun.

use bevy::prelude::*;
use red_ink_sim::{
    Mode, PlayerId, Setup,
    data::{Comes, Data, Weapon},
    player::Partner,
};

use super::{Choice, add_screen, menu::Menu, play_chosen};
use crate::{
    assets::{GameData, Translations},
    base::{RunOptions, Screen, Start},
    input::Presses,
    save::Journal,
    ui::{Area, Button, Painter, TextStyle, palette::*, slab},
};

const CARD_WIDTH: f32 = 272.0;
const PLAYERS: Area = Area::new(556.0, 10.0, 796.0, 58.0);

/// For each card, how far its guns are from rest, in cards.
#[derive(Resource, Default)]
struct Slides([f32; Setup::PICKS]);

/// Whose turn it is.
#[derive(Resource, Default)]
struct Packing(PlayerId);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slides>()
        .init_resource::<Packing>()
        .add_systems(OnEnter(Screen::Loadout), |mut packing: ResMut<Packing>| *packing = default());
    add_screen(app, Screen::Loadout, respond, draw);
}

/// The weapons to choose from: those that have been earned, and any that the command line asked for.
fn picks<'a>(data: &'a Data, journal: &Journal, start: &Start) -> Vec<&'a str> {
    let is_open = |name: &str| !journal.locks(name, data) || start.sim.setup().loadout.iter().any(|it| it == name);
    data.weapons.iter().map(|(name, _)| name).filter(|&name| name != Setup::SIDEARM && is_open(name)).collect()
}

/// The weapon that a card turns to.
fn neighbour<'a>(picks: &[&'a str], name: &str, forwards: bool) -> &'a str {
    let index = picks.iter().position(|&pick| pick == name).unwrap_or(0);
    picks[(index + if forwards { 1 } else { picks.len() - 1 }) % picks.len()]
}

fn respond(
    presses: Res<Presses>,
    (data, start): (Res<GameData>, Res<Start>),
    mut journal: ResMut<Journal>,
    mut choice: ResMut<Choice>,
    (mut slides, mut packing): (ResMut<Slides>, ResMut<Packing>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for button in presses.iter() {
        let (card, forwards) = match *button {
            Button::Flip { card, forwards } => (usize::from(card), forwards),
            Button::Card(card) => (usize::from(card), true),
            Button::Players(count) => {
                let partner = Partner { hero: journal.hero().other(), loadout: choice.loadout.clone() };
                return (choice.partner, packing.0) =
                    ((count > 1).then(|| choice.partner.take().unwrap_or(partner)), default());
            }
            Button::Hero(hero) if let Some(partner) = choice.partner.as_mut().filter(|_| !packing.0.is_first()) => {
                return partner.hero = hero;
            }
            Button::Hero(hero) => return journal.choose(hero),
            Button::Next if packing.0.is_first() && choice.partner.is_some() && choice.mode != Mode::Daily => {
                return packing.0 = PlayerId::SECOND;
            }
            Button::Back if !packing.0.is_first() => return packing.0 = PlayerId::FIRST,
            Button::Next if choice.level(&data).opening.is_empty() => {
                return commands.run_system_cached(play_chosen);
            }
            Button::Next => return next.set(Screen::Opening),
            Button::Back => return next.set(Screen::Levels),
            _ => continue,
        };
        // Turning to the other card's gun trades the two.
        let Setup { mode, loadout, partner, .. } = &mut choice.0;
        let loadout =
            partner.as_mut().filter(|_| !packing.0.is_first()).map_or(loadout, |partner| &mut partner.loadout);
        let Some(held) = loadout.get(card).filter(|_| *mode != Mode::Daily) else { continue };
        let wanted = neighbour(&picks(&data, &journal, &start), held, forwards);
        match loadout.iter().position(|name| name == wanted) {
            Some(other) => loadout.swap(card, other),
            None => loadout[card] = wanted.into(),
        }
        slides.0[card] += if forwards { 1.0 } else { -1.0 };
    }
}

fn draw(
    (choice, data, journal, start): (Res<Choice>, Res<GameData>, Res<Journal>, Res<Start>),
    (options, time, i18n): (Res<RunOptions>, Res<Time<Real>>, Res<Translations>),
    (mut slides, packing): (ResMut<Slides>, Res<Packing>),
    mut menu: Menu,
) {
    let (data, spread) = (&**data, menu.spread());
    menu.burst(480.0, 190.0, TEAL_SHADE, NIGHT);

    let (picks, setup) = (picks(data, &journal, &start), choice.settled(&options, data));
    let partner = setup.partner.as_ref().filter(|_| !packing.0.is_first());
    let (hero, loadout) = partner.map_or((journal.hero(), &setup.loadout), |partner| (partner.hero, &partner.loadout));
    let portrait = menu.outline([(54.0, 92.0), (226.0, 86.0), (214.0, 298.0), (56.0, 302.0)]);
    let mut painter = menu.painter();
    painter.card(portrait, VIOLET, 4.0, 6.0);
    painter.within(&portrait, |painter| {
        painter.at(137.0, 190.0 * spread).rays(VIOLET_SHADE, 18);
        painter.at(134.0, 303.0 * spread).scaled(0.9).sprite(&format!("{hero}_grim"));
    });

    setup.partner.iter().for_each(|_| menu.at(68.0, 102.0).scaled(2.0).player_mark(packing.0));
    for (_, gifts) in data.perks.iter().filter(|(_, perk)| perk.comes == Comes::With(hero)).take(1) {
        menu.at(136.0, 244.0).turned(-2.0).passage(&i18n.told(&gifts.line), 13.0, 160.0, YELLOW);
    }

    let is_given = choice.mode == Mode::Daily;
    for (card, name) in (0..).zip(loadout) {
        let (x, lift) = (374.0 + f32::from(card) * (CARD_WIDTH + 14.0), f32::from(card) * 10.0);
        let (left, right) = (x - CARD_WIDTH / 2.0, x + CARD_WIDTH / 2.0);
        let outline = menu.sheet([
            (left + 6.0, 84.0 - lift),
            (right + 4.0, 75.0 - lift),
            (right - 6.0, 298.0),
            (left - 6.0, 300.0),
        ]);
        if is_given {
            gun(&mut menu.at(x, 0.0), name, data, &i18n, spread);
            continue;
        }
        menu.at(x, 186.0).button(Button::Card(card), CARD_WIDTH, 222.0 * spread);

        let slide = &mut slides.0[usize::from(card)];
        match menu.drag(Button::Card(card)) {
            Some(drag) => *slide = (drag.x / CARD_WIDTH).clamp(-1.0, 1.0),
            None => slide.smooth_nudge(&0.0, 16.0, time.delta_secs()),
        }
        menu.painter().within(&outline, |painter| {
            for (place, name) in
                [(-1.0, neighbour(&picks, name, false)), (0.0, name), (1.0, neighbour(&picks, name, true))]
            {
                gun(&mut painter.at(x + (place + *slide) * (CARD_WIDTH + 20.0), 0.0), name, data, &i18n, spread);
            }
        });
        for (forwards, side) in [(false, -1.0), (true, 1.0)] {
            let mut arrow = menu.at(x + side * (CARD_WIDTH / 2.0 - 24.0), 160.0);
            arrow.button(Button::Flip { card, forwards }, 48.0, 64.0);
            arrow.at(side * 6.0, 0.0).text(if forwards { ">" } else { "<" }, TextStyle::new(34.0, YELLOW).edged());
        }
    }

    menu.heading(&i18n.say(if is_given { "loadout-daily" } else { "loadout" }), true);
    if !is_given {
        let tabs = [1, 2].map(|count| (Button::Players(count), i18n.say(&format!("players-{count}"))));
        menu.tabs(&tabs, Button::Players(1 + u8::from(setup.partner.is_some())), PLAYERS);
    }
    let locked = data
        .weapons
        .iter()
        .find_map(|(name, _)| Some((name, data.unlocked_by(name)?)).filter(|_| !picks.contains(&name)));
    let note = locked.map_or(i18n.say("loadout-sidearm"), |(name, key)| {
        let (level, weapon) = (i18n.told(&data.levels[key].title), i18n.name("weapon", name));
        i18n.with("loadout-locked", [("level", level.into()), ("weapon", weapon.into())])
    });
    let (how, note) = if is_given {
        (i18n.say("loadout-daily-note"), i18n.say("loadout-daily-date"))
    } else if setup.partner.is_some() {
        let side = if !menu.pads.is_empty() {
            "pair-pads"
        } else if partner.is_some() {
            "pair-right"
        } else {
            "pair-left"
        };
        (i18n.say(side), i18n.say(if partner.is_some() { "pair-trip" } else { "pair-arms" }))
    } else {
        (i18n.say("loadout-how"), note)
    };
    let is_last = setup.partner.is_none() || partner.is_some();
    let mut footer = menu.main_button(&i18n.say(if is_last { "loadout-go" } else { "next" }));
    menu.variants(hero, Button::Hero, &i18n, footer.take_left(176.0));
    let notes = footer.take_right(footer.width() - 18.0);
    let style = |size, colour| TextStyle::new(size, colour).left().edged().within(notes.width());
    menu.left_of(notes).moved(0.0, -10.0).text(&how, style(19.0, PAPER));
    menu.left_of(notes).moved(0.0, 12.0).text(&note, style(15.0, YELLOW));
}

/// One gun's face of a card, round a painter at the top of the menu.
fn gun(painter: &mut Painter, name: &str, data: &Data, i18n: &Translations, spread: f32) {
    let Ok(weapon) = data.weapons.find(name).map(|id| &data.weapons[id]) else { return };
    painter.at(0.0, 156.0 * spread).scaled(1.15 * spread.sqrt()).tinted("splat", RED);
    painter.at(0.0, 156.0 * spread).turned(-8.0).sprite(&format!("big_{name}"));
    painter.at(-118.0, 100.0 * spread).label(&i18n.name("weapon", name), 20.0);
    painter.at(-2.0, 222.0 * spread).text(&i18n.told(&weapon.blurb), TextStyle::new(17.0, INK).within(240.0));
    let figures: [(&str, fn(&Weapon) -> f32); 3] = [
        ("loadout-damage", |weapon| weapon.load() + weapon.poison.map_or(0.0, |it| *it.per_second * *it.seconds)),
        ("loadout-rate", |weapon| *weapon.rate),
        ("loadout-magazine", |weapon| weapon.magazine.get() as f32),
    ];
    for (row, (label, figure)) in (0_u8..).zip(figures) {
        let best = data.weapons.ids().map(|id| figure(&data.weapons[id])).fold(0.0, f32::max);
        let mut line = painter.at(-120.0, (246.0 + 18.0 * f32::from(row)) * spread);
        line.text(&i18n.say(label), TextStyle::new(14.0, VIOLET).left().within(72.0));
        for pip in 0..10_u8 {
            let lit = f32::from(pip) < 10.0 * (figure(weapon) / best).sqrt();
            line.at(84.0 + 16.0 * f32::from(pip), 0.0).card(
                slab(11.0, 9.0, pip.into()),
                if lit { RED } else { PAPER_SHADE },
                1.2,
                0.0,
            );
        }
    }
}
