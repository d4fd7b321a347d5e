//! For those who cannot hear it: the sounds that tell of something as words, and as marks that point to where they are.

use bevy::prelude::*;

use super::{Hud, Since};
use crate::{
    assets::Translations,
    audio::Cue,
    run::ViewCamera,
    ui::{TextStyle, palette::*, slab},
};

const SECONDS: f32 = 2.2;
const MOST_LINES: usize = 2;
const MOST_MARKS: usize = 6;
/// Radians from straight ahead beyond which a caption says which side.
const ASIDE: f32 = 0.25;

struct Heard {
    words: String,
    at: Option<Vec2>,
    since: Since,
}

/// Oldest first.
#[derive(Resource, Default)]
pub(super) struct Hearing(Vec<Heard>);

/// Only a cue that has words in the language's file tells of anything.
pub(super) fn notice(
    mut cues: MessageReader<Cue>,
    i18n: Res<Translations>,
    time: Res<Time>,
    hud: Hud,
    mut hearing: ResMut<Hearing>,
) {
    hearing.0.iter_mut().for_each(|heard| heard.since.0 += time.delta_secs());
    hearing.0.retain(|heard| heard.since.0 < SECONDS);
    for cue in cues.read().filter(|_| hud.settings.captions || hud.settings.direction_marks) {
        let sort = match cue.name.as_str() {
            name if name.ends_with("-attack") => "snarl",
            name if name.starts_with("dry") => "dry",
            name => name,
        };
        let Some(words) = i18n.find(&format!("heard-{sort}")) else { continue };
        match hearing.0.iter_mut().find(|heard| heard.words == words) {
            Some(heard) => (heard.at, heard.since) = (cue.at, Since::NOW),
            None => hearing.0.push(Heard { words, at: cue.at, since: Since::NOW }),
        }
    }
}

pub(super) fn draw(hearing: Res<Hearing>, camera: Res<ViewCamera>, mut hud: Hud) {
    let (size, marks, lines) = (hud.display.size, hud.settings.direction_marks, hud.settings.captions);
    // They ring the lower half of the screen as a compass would, under every head.
    for (heard, at) in hearing.0.iter().rev().filter_map(|it| Some((it, it.at?))).take(MOST_MARKS).filter(|_| marks) {
        let bearing = camera.eye.bearing(at);
        let (sin, cos) = ops::sin_cos(bearing);
        let mark = hud.pixel(size * Vec2::new(0.5 + 0.3 * sin, 0.76 - 0.1 * cos)).turned(bearing.to_degrees());
        let mut mark = mark.faded(3.0 * heard.since.fading(SECONDS / 2.0));
        mark.at(0.0, 0.0).turned(-90.0).stretched(1.5, 1.9).tinted("ink_drop", INK);
        mark.at(0.0, 0.0).turned(-90.0).stretched(1.15, 1.3).tinted("ink_drop", PAPER);
        for (radius, width, colour) in [(15.0, 5.5, INK), (15.0, 2.5, PAPER), (22.0, 5.5, INK), (22.0, 2.5, PAPER)] {
            mark.arc(radius, width, -0.11, 0.11, colour);
        }
    }
    for (row, heard) in (0_u8..).zip(hearing.0.iter().rev().take(MOST_LINES)).filter(|_| lines) {
        let words = match heard.at.map_or(0.0, |at| camera.eye.bearing(at)) {
            bearing if bearing < -ASIDE => format!("< {}", heard.words),
            bearing if bearing > ASIDE => format!("{} >", heard.words),
            _ => heard.words.clone(),
        };
        let mut corner = hud.corner(0.5, 1.0);
        let mut line = corner.at(0.0, -50.0 - 20.0 * f32::from(row)).faded(8.0 * heard.since.fading(SECONDS));
        line.fill(&slab(line.measure(&words, 14.0) + 14.0, 18.0, row.into()), INK.with_alpha(0.85));
        line.text(&words, TextStyle::new(14.0, PAPER));
    }
}
