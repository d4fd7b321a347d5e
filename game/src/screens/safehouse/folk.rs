//! Who lives at the safehouse: where each stands, and what they say.

use bevy::prelude::*;
use red_ink_sim::{
    Hero,
    data::{Room, Stranded},
    safehouse::{Household, Want},
    testing::report::Verdict,
};

use super::{boon_words, page::Visit, want_words};
use crate::{
    assets::Translations,
    ui::{Painter, palette::*},
};

/// Seconds before someone speaks up, and for which anything that is said stays.
const GREETING: f32 = 0.5;
const SAID_FOR: f32 = 5.0;
/// Between those who wait in the first room, and from the feet to over the head.
const ELBOW: f32 = 17.0;
const HEIGHT: f32 = 58.0;
const BALLOON: f32 = 210.0;
const LETTERS: f32 = 15.0;

struct Resident<'a> {
    /// Of the room that they work, in the rules.
    index: usize,
    room: &'a Room,
    who: &'a Stranded,
    feet: Vec2,
    is_at_work: bool,
}

/// The hero has the first room's own spot, and whoever else is there stands to the left.
fn residents<'a>(page: &Painter, household: Household<'a>) -> Vec<Resident<'a>> {
    let (rooms, feet) = (&household.rules().rooms, |room: &Room| page.spot(&format!("{}_feet", room.name)));
    let mut queue = rooms.first().and_then(feet).unwrap_or_default() - Vec2::X * ELBOW;
    let rescued = rooms.iter().enumerate().filter(|(_, room)| household.has_worker(room));
    let settle = |(index, room): (usize, &'a Room)| {
        let (who, is_at_work) = (household.data.survivor(&room.worker.as_ref()?.0)?, household.is_open(room));
        let own = feet(room).filter(|_| is_at_work && index > 0);
        queue.x -= if own.is_none() { ELBOW } else { 0.0 };
        Some(Resident { index, room, who, feet: own.unwrap_or(queue), is_at_work })
    };
    rescued.filter_map(settle).collect()
}

pub(super) fn draw(page: &mut Painter, household: Household, hero: Hero, age: f32) {
    let breath = |at: Vec2| 1.0 + 0.012 * ops::sin(age * 2.4 + at.x);
    for Resident { who, room, feet, is_at_work, .. } in residents(page, household).into_iter().rev() {
        let facing = page.spot(&room.name).filter(|_| is_at_work).map_or(1.0, |middle| (middle.x - feet.x).signum());
        let frame = u8::from(is_at_work && (age * 0.9 + feet.x * 0.37).rem_euclid(1.0) < 0.5);
        let mut figure = page.at(feet.x, feet.y).stretched(facing, breath(feet));
        figure.sprite_or(&format!("folk_{}_{frame}", who.body), "folk_farmer_0");
    }
    if let Some(feet) = household.rules().rooms.first().and_then(|room| page.spot(&format!("{}_feet", room.name))) {
        let (plain, mut figure) = (format!("folk_{hero}"), page.at(feet.x, feet.y).stretched(-1.0, breath(feet)));
        figure.sprite_or(&format!("{plain}_{}", household.outfit().unwrap_or_default()), &plain);
    }
}

/// The survivors take turns to greet the player. A room that is tapped says what it is for, or its worker speaks.
pub(super) fn draw_talk(page: &mut Painter, household: Household, visit: &Visit, i18n: &Translations, age: f32) {
    let residents = residents(page, household);
    let turn = (household.home.day() as usize).checked_rem(residents.len());
    let (speaker, when) = match visit.heard {
        Some((index, when)) => (residents.iter().find(|it| it.index == index && it.is_at_work), when),
        None => (turn.map(|turn| &residents[turn]), GREETING),
    };
    let shown = EaseFunction::BackOut.sample_clamped((age - when).min(when + SAID_FOR - age) / 0.25);
    let caption = visit.heard.and_then(|(index, _)| {
        let room = household.rules().rooms.get(index)?;
        let [title, line] = want_words(Want::Room(room), household.data, i18n);
        let work = speaker.and_then(|it| Some((it.who, &it.room.worker.as_ref()?.1)));
        let work =
            work.map(|(who, boon)| format!("{}: {}", i18n.told(&who.name), boon_words(boon, household.data, i18n)));
        let line = if line.is_empty() { i18n.say("home-kitchen") } else { line };
        Some(format!("{title}: {line} {}", work.unwrap_or_default()))
    });
    caption
        .inspect(|words| _ = page.at(200.0, -122.0).turned(-1.0).scaled(shown).passage(words, LETTERS, 300.0, YELLOW));
    if let Some(Resident { who, feet, .. }) = speaker {
        let (words, side) = (remark(who, household, i18n), if feet.x > 250.0 { 1.0 } else { -1.0 });
        let height = (page.wrap(&words, LETTERS, BALLOON - LETTERS).len() as f32 * 1.12 + 0.55) * LETTERS;
        let mut tip = page.at(feet.x, feet.y - HEIGHT).scaled(shown);
        tip.at(-8.0 * side, -height - 20.0).balloon(&words, LETTERS, BALLOON, side);
    }
}

/// About the last run. One whom a mod has added only says thanks.
fn remark(who: &Stranded, household: Household, i18n: &Translations) -> String {
    let about = household.home.last_run().and_then(|run| {
        let outcome = match run.outcome {
            Verdict::Won => "won",
            Verdict::Lost => "lost",
            Verdict::Cut => "left",
        };
        let (id, levels) = (format!("folk-{}-{outcome}", who.body), &household.data.levels);
        let level = levels.find(&run.level).map_or(run.level.clone(), |level| i18n.told(&levels[level].title));
        i18n.find(&id).map(|_| i18n.with(&id, [("level", level.into()), ("kills", run.kills.into())]))
    });
    about.unwrap_or_else(|| i18n.told(&who.thanks))
}
