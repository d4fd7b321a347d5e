//! The brain on its spine, the streak's limb and multiplier, and why it last fell.

use bevy::prelude::*;
use red_ink_sim::{
    Outcome,
    body::Limb,
    player::streak::{PER_LEVEL, Setback, Streak},
};

use super::{Hud, Since};
use crate::{
    assets::Translations,
    run::{Run, SimEvent},
    ui::{Painter, TextStyle, palette::*, slab},
};

const VERTEBRAE: u32 = 6;
const VERTEBRA_PITCH: f32 = 16.0;
/// The least multiplier whose loss to another limb is remarked on.
const WORTH_LOSING: u32 = 4;

#[derive(Resource, Default)]
pub(super) struct Nerves {
    rose: Since,
    grew: Since,
    /// As of the frame before.
    length: u32,
    multiplier: u32,
    setback: Option<(Setback, Since)>,
}

pub(super) fn notice(mut events: MessageReader<SimEvent>, run: Res<Run>, time: Res<Time>, nerves: ResMut<Nerves>) {
    let nerves = nerves.into_inner();
    for since in [&mut nerves.rose, &mut nerves.grew].into_iter().chain(nerves.setback.as_mut().map(|(_, since)| since))
    {
        since.0 += time.delta_secs();
    }
    for outcome in events.read() {
        match **outcome {
            Outcome::MultiplierRose(_) => (nerves.rose, nerves.setback) = (Since::NOW, None),
            // Someone who has yet to find the streak is not scolded for straying from it.
            Outcome::StreakSetBack(Setback::OtherLimb) if nerves.multiplier < WORTH_LOSING => {}
            Outcome::StreakSetBack(why) => nerves.setback = Some((why, Since::NOW)),
            _ => {}
        }
    }
    let streak = run.sim().player().score().streak;
    let length = streak.length;
    nerves.multiplier = streak.multiplier;
    if std::mem::replace(&mut nerves.length, length) < length {
        nerves.grew = Since::NOW;
    }
}

fn icon(limb: Limb) -> &'static str {
    match limb {
        Limb::Head => "limb_head",
        Limb::Arm => "limb_arm",
        Limb::Leg => "limb_leg",
    }
}

/// All that there is room for when two play.
pub(super) fn in_brief(painter: &mut Painter, streak: Streak, inwards: f32) {
    let Some(limb) = streak.limb else { return };
    painter.at(0.0, 0.0).scaled(0.6).sprite(icon(limb));
    painter.at(32.0 * inwards, 0.0).text(&format!("×{}", streak.multiplier), TextStyle::new(23.0, YELLOW).edged());
}

pub(super) fn draw(run: Res<Run>, nerves: Res<Nerves>, i18n: Res<Translations>, mut hud: Hud) {
    if run.sim().is_a_pair() {
        return;
    }
    let (streak, mut corner) = (run.sim().player().score().streak, hud.corner(1.0, 0.0));
    if let Some(limb) = streak.limb {
        let mut brain = corner.at(-80.0, 24.0).scaled(0.9);
        brain.at(-36.0, 0.0).sprite("spine");
        // They light from the tail, and the first two stand for the streak itself.
        let lit = VERTEBRAE - PER_LEVEL + streak.progress;
        for bone in 0..VERTEBRAE {
            let sprite = if VERTEBRAE - bone <= lit { "vertebra_lit" } else { "vertebra_unlit" };
            brain.at(-36.0 - bone as f32 * VERTEBRA_PITCH, 2.6 * ops::sin(bone as f32 * 0.85 + 1.6)).sprite(sprite);
        }
        let pop = nerves.rose.fading(0.3);
        brain.at(0.0, 0.0).scaled(1.0 + 0.25 * pop).sprite("brain");
        brain
            .at(-27.0, 28.0)
            .scaled(1.0 + 0.6 * pop)
            .text(&format!("×{}", streak.multiplier), TextStyle::new(28.0, YELLOW).right().edged());
        corner.at(-24.0, 72.0).turned(16.0 - 22.0 * nerves.grew.fading(0.18)).sprite(icon(limb));
    }
    if let Some((why, since)) = nerves.setback {
        let words = &i18n.say(match why {
            Setback::Miss => "setback-miss",
            Setback::OtherLimb => "setback-limb",
            Setback::Wound => "setback-wound",
        });
        let width = corner.measure(words, 16.0) + 14.0;
        let mut tag = corner
            .at(-52.0 - width / 2.0, 80.0 + 8.0 * since.0)
            .turned(-5.0)
            .scaled((since.fading(1.1) * 12.0).min(1.0));
        tag.card(slab(width, 20.0, 2), RED, 2.0, 0.0);
        tag.text(words, TextStyle::new(16.0, PAPER));
    }
}
