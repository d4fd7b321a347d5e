//! The short tally that closes each stand: its kills, headshots, accuracy, points and stars. It stands where a caption would.

use bevy::prelude::*;
use red_ink_sim::{Outcome, player::RunStats};

use super::{Hud, Since};
use crate::{
    assets::Translations,
    run::{Run, SimEvent},
    ui::{TextStyle, palette::*, slab},
};

const SECONDS: f32 = 2.6;
const CARD: Vec2 = Vec2::new(396.0, 28.0);
/// The room that the stars add.
const STARS: f32 = 66.0;

#[derive(Clone, Copy)]
struct Figures {
    points: u64,
    stats: RunStats,
}

#[derive(Resource, Default)]
pub(super) struct Tally {
    /// The run's, as this stand began.
    before: Option<Figures>,
    is_wounded: bool,
    /// The last stand's own, and whether it was cleared with no wound.
    shown: Option<(Figures, bool)>,
    stars: Vec<bool>,
    since: Since,
}

impl Tally {
    pub fn shows(&self) -> bool {
        self.since.0 < SECONDS
    }
}

pub(super) fn notice(mut events: MessageReader<SimEvent>, run: Res<Run>, time: Res<Time>, mut tally: ResMut<Tally>) {
    let (sim, score) = (run.sim(), run.sim().score());
    let now = Figures { points: score.points, stats: score.stats };
    tally.since.0 += time.delta_secs();
    // A run that is resumed is part of the way through its stand.
    if tally.before.is_none() {
        let checkpoint = sim.checkpoint();
        tally.is_wounded = checkpoint.as_ref().is_some_and(|it| *it.hearts > sim.player().hearts());
        tally.before =
            Some(checkpoint.map(|it| it.total()).map_or(now, |it| Figures { points: it.points, stats: it.stats }));
    }
    for outcome in events.read() {
        tally.is_wounded |= matches!(**outcome, Outcome::Wounded { .. });
        if let (Outcome::StandCleared, Some(before)) = (&**outcome, tally.before) {
            let stand =
                Figures { points: now.points.saturating_sub(before.points), stats: now.stats.since(before.stats) };
            *tally = Tally {
                before: Some(now),
                is_wounded: false,
                shown: Some((stand, !tally.is_wounded)),
                stars: Vec::new(),
                since: Since::NOW,
            };
        } else if let Outcome::Rated { stand, stars } = **outcome {
            tally.stars = stars[..sim.level().stands[stand].stars.len()].into();
        }
    }
}

pub(super) fn draw(tally: Res<Tally>, i18n: Res<Translations>, mut hud: Hud) {
    let Some((Figures { points, stats }, untouched)) = tally.shown.filter(|_| tally.shows()) else { return };
    let pop = |delay: f32| EaseFunction::BackOut.sample_clamped((tally.since.0 - delay) / 0.16);
    let size = CARD + Vec2::X * if tally.stars.is_empty() { 0.0 } else { STARS };
    let mut card = hud.caption_spot(size, pop(0.0) * (tally.since.fading(SECONDS) * 30.0).min(1.0));
    card.card(slab(size.x, size.y, 1), PAPER, 2.2, 2.5);
    let mut card = card.moved((CARD.x - size.x) / 2.0, 0.0);
    for (place, &is_earned) in (0_u8..).map(f32::from).zip(&tally.stars) {
        card.at(205.0 + 21.0 * place, 0.0).scaled(pop(0.7 + 0.12 * place)).star(10.0, is_earned);
    }
    let verdict = i18n.say(if untouched { "tally-untouched" } else { "tally-clear" });
    card.at(-188.0, 0.0).text(&verdict, TextStyle::new(19.0, RED).left().within(96.0));
    let columns = [
        ("skull", 1.0, -76.0, stats.kills.to_string()),
        ("icon_head", 0.62, -14.0, stats.head_kills.to_string()),
        ("pistol", 0.36, 50.0, format!("{}%", stats.accuracy())),
    ];
    for (place, (icon, icon_size, x, figure)) in (1_u8..).zip(columns) {
        let mut column = card.at(x, 0.0).scaled(pop(0.15 * f32::from(place)));
        column.at(0.0, 0.0).scaled(icon_size).sprite(icon);
        column.at(15.0, 0.0).text(&figure, TextStyle::new(17.0, INK).left().within(36.0));
    }
    let total = format!("+{}", i18n.number(points));
    card.at(188.0, 0.0).scaled(pop(0.6)).text(&total, TextStyle::new(19.0, RED).right().within(80.0));
}
