//! A dare that has been opened: who it is from and what it asks, or why it cannot be taken.

use bevy::prelude::*;
use red_ink_sim::record::BadDare;

use super::{
    add_screen,
    menu::Menu,
    start::{IfUnfinished, start},
};
use crate::{
    assets::{GameData, Translations},
    base::{Screen, Start},
    input::Presses,
    run::Dared,
    save::check_name,
    ui::{Button, TextStyle, palette::*, slab},
};

/// Why the last code was refused.
#[derive(Resource)]
struct Refused(BadDare);

pub(super) fn plugin(app: &mut App) {
    if let Some(code) = app.world().resource::<Start>().dare.clone() {
        app.add_systems(Startup, (move || code.clone()).pipe(open));
    }
    for screen in [Screen::Title, Screen::Levels, Screen::Resuming] {
        app.add_systems(OnEnter(screen), |mut commands: Commands| commands.remove_resource::<Dared>());
    }
    add_screen(app, Screen::Dare, respond, draw);
}

/// Takes a code, or a link that has one.
pub(super) fn open(In(code): In<String>, data: Res<GameData>, mut commands: Commands) {
    let is_signed = |dared: Dared| check_name(&dared.dare.name).map(|()| dared).or(Err(BadDare::Damaged));
    match Dared::read(&code, &data).and_then(is_signed) {
        Ok(dared) => commands.insert_resource(dared),
        Err(why) => commands.insert_resource(Refused(why)),
    }
}

fn respond(
    presses: Res<Presses>,
    dared: Option<Res<Dared>>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    match presses.first() {
        Some(Button::Next) if dared.is_some() => {
            commands.run_system_cached_with(start, (Screen::Play, IfUnfinished::Ask))
        }
        Some(Button::Next | Button::Back) => next.set(Screen::Title),
        _ => {}
    }
}

fn draw(dared: Option<Res<Dared>>, refused: Option<Res<Refused>>, i18n: Res<Translations>, mut menu: Menu) {
    menu.burst(422.0, 190.0, RED, RED_SHADE);
    let Some(Dared { dare, sim }) = dared.as_deref() else {
        let why = refused.map_or(BadDare::Damaged, |refused| refused.0);
        menu.ask(&i18n.say("dare-refused"), &i18n.name("dare", why.into()));
        return menu.answers([(Button::Next, i18n.say("done"))]);
    };
    let (setup, spread, pop) = (sim.setup(), menu.spread(), menu.pop(0.1));
    let portrait = menu.outline([(58.0, 84.0), (270.0, 76.0), (256.0, 356.0), (54.0, 362.0)]);
    let mut painter = menu.painter();
    painter.card(portrait, VIOLET, 4.0, 6.0);
    painter.within(&portrait, |painter| {
        painter.at(160.0, 220.0 * spread).rays(VIOLET_SHADE, 18);
        painter.at(158.0, 364.0 * spread).scaled(1.15).sprite(&format!("{}_smile", setup.hero));
    });
    menu.sheet([(300.0, 80.0), (794.0, 70.0), (788.0, 296.0), (292.0, 302.0)]);
    let words = i18n.with("dare-from", [("name", dare.name.clone().into())]);
    menu.at(544.0, 108.0).turned(-1.0).text(&words, TextStyle::new(30.0, INK).within(450.0));
    let mut total = menu.at(544.0, 166.0).turned(-3.0).scaled(pop);
    total.at(0.0, 0.0).stretched(0.9, 1.35).tinted("swipe", INK);
    total.text(&i18n.number(dare.score), TextStyle::new(58.0, YELLOW).within(290.0));
    let choices = [setup.mode.into(), setup.difficulty.into()].into_iter().chain(sim.is_a_pair().then_some("pair"));
    let facts: Vec<_> =
        [i18n.told(&sim.level().title)].into_iter().chain(choices.map(|it| i18n.name("choice", it))).collect();
    menu.at(544.0, 220.0).text(&facts.join(", "), TextStyle::new(21.0, RED).within(450.0));
    let guns: Vec<_> = setup.guns().collect();
    for (slot, gun) in guns.iter().enumerate() {
        let mut card = menu.at(544.0 + 92.0 * (slot as f32 - (guns.len() - 1) as f32 / 2.0), 264.0).turned(-3.0);
        card.card(slab(78.0, 42.0, slot), PAPER_SHADE, 2.0, 2.0);
        card.turned(-6.0).scaled(0.8).sprite(gun);
    }
    menu.heading(&i18n.say("dare"), true);
    menu.main_button_of_width(&i18n.say("dare-take"), 240.0);
}
