//! The offer: three comic panels in the view, which turn face up once the thumbs have rested.

use std::f32::consts::PI;

use bevy::prelude::*;
use red_ink_sim::{
    Outcome, Sim,
    data::{Id, Perk},
};

use super::{Hud, Since};
use crate::{
    assets::Translations,
    run::{Run, SimEvent, ViewCamera},
    ui::{Painter, TextStyle, grown, palette::*, slab},
};

/// A panel is laid out on a card of this size, with its picture at the top.
const CARD: Vec2 = Vec2::new(190.0, 222.0);
const PICTURE: f32 = 108.0;
/// Seconds that one takes to turn over, and to fly off once it is shot.
const FLIP: f32 = 0.16;
const FLIGHT: f32 = 0.45;

#[derive(Resource, Default)]
pub(super) struct Taken {
    /// Where the last offer's panels hung.
    panels: Vec<Rect>,
    perk: Option<(Id<Perk>, usize)>,
    since: Since,
}

pub(super) fn notice(mut events: MessageReader<SimEvent>, run: Res<Run>, time: Res<Time>, mut taken: ResMut<Taken>) {
    taken.since.0 += time.delta_secs();
    if let Some(offer) = run.sim().offer() {
        taken.panels = (0..offer.perks.len()).map(|place| offer.panel(place)).collect();
    }
    for outcome in events.read() {
        if let Outcome::Picked { perk, place } = **outcome {
            (taken.perk, taken.since) = (Some((perk, place)), Since::NOW);
        }
    }
}

/// A painter at the middle of a panel, in the card's units.
fn hang<'a>(panel: Rect, camera: &ViewCamera, hud: &'a mut Hud) -> Painter<'a> {
    let pixels = camera.focal / camera.eye.zoom;
    let centre = hud.display.size / 2.0 + panel.center() * Vec2::new(1.0, -1.0) * pixels;
    hud.ui.painter(centre, 0.96 * panel.width() * pixels / CARD.x)
}

pub(super) fn draw(run: Res<Run>, taken: Res<Taken>, camera: Res<ViewCamera>, i18n: Res<Translations>, mut hud: Hud) {
    let sim = run.sim();
    if let Some((perk, place)) = taken.perk.filter(|_| taken.since.0 < FLIGHT)
        && let Some(&panel) = taken.panels.get(place)
    {
        let flown = EaseFunction::BackIn.sample_clamped(taken.since.0 / FLIGHT);
        let mut card =
            hang(panel, &camera, &mut hud).moved(0.0, 170.0 * flown).turned(-24.0 * flown).scaled(1.0 - flown);
        face(&mut card, perk, sim, &i18n, 0.0);
        card.at(0.0, -50.0).scaled(0.6).sprite("fx_hole");
    }
    let Some(offer) = sim.offer() else { return };
    for (place, &perk) in offer.perks.iter().enumerate() {
        let turned = offer.shown.map_or(0.0, |shown| ((shown - 0.04 * place as f32) / FLIP).clamp(0.0, 1.0));
        let dealt = EaseFunction::BackOut.sample_clamped((offer.age - 0.06 * place as f32) / 0.25);
        let sway = 1.6 * (place as f32 - 1.0) + 0.6 * ops::sin(2.0 * offer.age + 2.0 * place as f32);
        let card = hang(offer.panel(place), &camera, &mut hud).turned(sway).scaled(dealt);
        let mut card = card.stretched(ops::cos(turned * PI).abs(), 1.0);
        if turned < 0.5 {
            back(&mut card, place)
        } else {
            face(&mut card, perk, sim, &i18n, offer.age)
        }
        sim.is_a_pair().then(|| card.at(8.0 - CARD.x / 2.0, 8.0 - CARD.y / 2.0).scaled(1.9).player_mark(offer.player));
    }
    let mut foot = hud.corner(0.5, 1.0).moved(0.0, -20.0).turned(-2.0);
    let words = match (offer.shown, sim.is_a_pair()) {
        (None, _) => i18n.say("offer-wait"),
        (_, false) => i18n.say("offer-shoot"),
        (_, true) => i18n.with("pair-offer", [("player", (offer.player.index() + 1).into())]),
    };
    foot.caption(&words, 18.0);
    foot.line(Vec2::new(-60.0, 17.0), Vec2::new(120.0 * offer.patience() - 60.0, 17.0), 3.0, PAPER);
}

fn back(card: &mut Painter, place: usize) {
    let outline = slab(CARD.x - 26.0, CARD.y - 6.0, place);
    card.card(grown(outline, 3.0), NIGHT, 3.0, 4.0);
    card.fill_around(grown(outline, 3.0), outline, PAPER);
    card.dots(&outline, VIOLET, 6.0, |at| 0.5 + at.y / CARD.y);
    card.tinted("splat", RED);
    card.text("?", TextStyle::new(84.0, PAPER).shouted());
}

fn face(card: &mut Painter, id: Id<Perk>, sim: &Sim, i18n: &Translations, seconds: f32) {
    let (data, half) = (sim.data(), CARD / 2.0);
    let (perk, hint) = (
        &data.perks[id],
        sim.hints(sim.offer().map(|it| it.player).unwrap_or_default(), id).max_by_key(|hint| hint.completes),
    );
    let corners = |half: Vec2| [-half, half.with_y(-half.y), half, half.with_x(-half.x)];
    card.card(corners(half), if hint.is_some_and(|it| it.completes) { YELLOW } else { PAPER }, 3.0, 4.0);
    let frame = corners(Vec2::new(half.x - 6.0, PICTURE / 2.0));
    let mut picture = card.at(0.0, PICTURE / 2.0 + 6.0 - half.y);
    picture.fill_around(grown(frame, 2.0), grown(frame, -1.0), INK);
    picture.perk_picture(perk, &frame, 1.0 + 0.02 * ops::sin(seconds * 4.0), seconds * 8.0);

    card.at(0.0, 19.0).text(&i18n.told(&perk.title), TextStyle::new(24.0, RED).within(CARD.x - 14.0));
    let lines = card.wrap(&i18n.told(&perk.line), 16.0, CARD.x - 12.0);
    for (row, line) in (0_u8..3).zip(&lines) {
        card.at(0.0, 42.0 + 16.5 * f32::from(row)).text(line, TextStyle::new(16.0, INK).within(CARD.x - 12.0));
    }
    let Some(hint) = hint else { return };
    let title = |perk: Id<Perk>| i18n.told(&data.perks[perk].title).into();
    let words = match hint.completes {
        true => i18n.with("offer-evolves", [("evolution", title(hint.evolution))]),
        false => i18n.with("offer-pairs", [("perk", title(hint.other_half))]),
    };
    let mut strip = card.at(0.0, half.y - 13.0);
    strip.fill(&corners(Vec2::new(half.x, 13.0)), if hint.completes { RED } else { INK });
    strip.at(24.0 - half.x, -1.0).scaled(0.46).turned(-10.0).sprite(data.weapons.name(hint.gun));
    strip.at(21.0, 0.0).text(&words, TextStyle::new(14.0, if hint.completes { PAPER } else { YELLOW }).within(140.0));
}
