//! The points that rise from each kill.

use std::collections::VecDeque;

use bevy::prelude::*;
use red_ink_sim::Outcome;

use super::{Hud, Since, threats, words::Words};
use crate::{
    assets::Translations,
    run::{Run, SimEvent, ViewCamera},
    ui::{TextStyle, palette::*},
};

pub(super) const SECONDS: f32 = 0.8;
const MOST_AT_ONCE: usize = 5;
/// Units that one rises, and half the room that it takes.
const RISE: f32 = 46.0;
const REACH: Vec2 = Vec2::new(34.0, 10.0);
/// Units from the top of the screen that the score and the captions take.
const UNDER_CAPTIONS: f32 = 74.0;

#[derive(Resource, Default)]
pub(super) struct Points {
    /// Each with where it began, and whether it was multiplied.
    rising: VecDeque<(u64, Vec3, bool, Since)>,
    /// As of the frame before.
    score: Option<u64>,
}

/// Kills that come together, such as a line-up's or a blast's, share one figure.
pub(super) fn notice(mut events: MessageReader<SimEvent>, run: Res<Run>, time: Res<Time>, mut points: ResMut<Points>) {
    points.rising.iter_mut().for_each(|(.., since)| since.0 += time.delta_secs());
    points.rising.retain(|(.., since)| since.0 < SECONDS);
    let (score, eye) = (run.sim().score(), run.sim().eye().position());
    let gained = score.points.saturating_sub(points.score.replace(score.points).unwrap_or(score.points));
    let heads = events.read().filter_map(|outcome| match &**outcome {
        Outcome::Killed { zombie, .. } => Some(zombie.above(1.75)),
        _ => None,
    });
    if let Some(at) = heads.min_by(|a, b| a.distance(eye).total_cmp(&b.distance(eye))).filter(|_| gained > 0) {
        points.rising.push_front((gained, at, score.streak.multiplier > 1, Since::NOW));
        points.rising.truncate(MOST_AT_ONCE);
    }
}

/// Each figure stays on the screen, under the captions and any sound word. An older one gives way to a newer.
pub(super) fn draw(
    (points, words): (Res<Points>, Res<Words>),
    (run, camera): (Res<Run>, Res<ViewCamera>),
    i18n: Res<Translations>,
    mut hud: Hud,
) {
    let (scale, reach) = (hud.scale(), REACH * hud.scale());
    let least = hud.anchor(0.0, 0.0) + reach + Vec2::Y * UNDER_CAPTIONS * scale;
    let (most, word) = (hud.anchor(1.0, 1.0) - reach, words.word_room(run.sim(), &camera, &hud));
    let mut taken = [Rect::EMPTY; MOST_AT_ONCE];
    for (place, &(gained, from, multiplied, since)) in points.rising.iter().enumerate() {
        let Some(start) = camera.pixel(from).filter(|&at| (0.0..hud.display.size.x).contains(&at.x)) else { continue };
        let risen = Vec2::Y * RISE * scale * EaseFunction::CubicOut.sample_clamped(since.0 / SECONDS);
        let mut at = (start - risen).max(least).min(most);
        if let Some(word) = word.filter(|word| !word.intersect(Rect::from_center_half_size(at, reach)).is_empty()) {
            at.y = word.max.y + reach.y;
        }
        let room = Rect::from_center_half_size(at, reach);
        let threats = threats::all(run.sim(), &camera).map(|(mark, _)| mark);
        if threats.chain(taken).all(|other| other.intersect(room).is_empty()) {
            taken[place] = room;
            let style =
                TextStyle::new(if gained >= 1000 { 21.0 } else { 17.0 }, if multiplied { YELLOW } else { PAPER });
            let size = (since.fading(SECONDS) * 6.0).min(1.0);
            hud.pixel(at).turned(-4.0).scaled(size).text(&format!("+{}", i18n.number(gained)), style.edged());
        }
    }
}
