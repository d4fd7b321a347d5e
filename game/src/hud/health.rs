//! The heart and its artery, the score beneath them, and the blood on the screen.

use std::f32::consts::PI;

use bevy::prelude::*;
use red_ink_sim::{Outcome, Sim};

use super::{Blank, Hud, Since};
use crate::{
    assets::Translations,
    audio::seconds_per_beat,
    base::Gore,
    run::{Run, SimEvent},
    ui::{
        TextStyle,
        palette::{INK, PAPER},
    },
};

const ARTERY_LENGTH: f32 = 152.0;

#[derive(Resource, Default)]
pub(super) struct Vitals {
    /// Beats so far.
    pulse: f32,
    wounded: Since,
    wounds: usize,
    /// The share of health that the pale part of the artery still shows.
    lagging: f32,
    /// The score as it rolls up.
    shown: Option<f64>,
}

fn share(sim: &Sim) -> f32 {
    sim.player().hearts() / *sim.data().tuning.hearts
}

pub(super) fn notice(mut events: MessageReader<SimEvent>, run: Res<Run>, time: Res<Time>, mut vitals: ResMut<Vitals>) {
    let (seconds, health) = (time.delta_secs(), share(run.sim()));
    vitals.pulse += seconds / seconds_per_beat(run.sim());
    vitals.wounded.0 += seconds;
    for _ in events.read().filter(|outcome| matches!(***outcome, Outcome::Wounded { .. })) {
        (vitals.wounded, vitals.wounds) = (Since::NOW, vitals.wounds + 1);
    }
    let drained = if vitals.wounded.0 > 0.4 { seconds * 0.7 } else { 0.0 };
    vitals.lagging = (vitals.lagging - drained).max(health);
    let score = run.sim().player().score().points as f64;
    let behind = vitals.shown.map_or(0.0, |shown| score - shown) * f64::from(ops::exp(-24.0 * seconds));
    vitals.shown = Some(score - behind.floor());
}

pub(super) fn draw(run: Res<Run>, vitals: Res<Vitals>, i18n: Res<Translations>, mut hud: Hud) {
    hud.blank(Blank::Score, hud.anchor(0.0, 0.0), Rect::new(4.0, 4.0, 186.0, 63.0));
    let (health, mut corner) = (share(run.sim()), hud.corner(0.0, 0.0).scaled(0.92));
    let mut artery = corner.at(38.0, 22.0);
    artery.sprite("artery_empty");
    artery.cropped("artery_lost", vitals.lagging);
    artery.cropped("artery_full", health);
    if health < 1.0 {
        let fall = vitals.pulse.fract();
        artery.at(ARTERY_LENGTH * health - 2.0, 12.0 + 16.0 * fall * fall).faded(3.0 - 3.0 * fall).sprite("blood_drop");
    }
    let thump = |from: f32| ops::sin(((vitals.pulse.fract() - from) / 0.18).clamp(0.0, 1.0) * PI);
    let beat = if health > 0.0 { 0.12 * thump(0.0) + 0.06 * thump(0.24) } else { 0.0 };
    corner.at(26.0, 35.0).scaled(1.0 + beat).sprite("heart");
    if run.sim().player().is_shielded() {
        corner.at(30.0, 40.0).turned(10.0).scaled(0.5).sprite("fx_plate");
    }
    corner
        .at(55.0, 50.0)
        .text(&i18n.number(vitals.shown.unwrap_or(0.0) as u64), TextStyle::new(22.0, PAPER).left().edged());
}

/// Blood lands at the very edges, where it can hide no threat.
pub(super) fn draw_blood(run: Res<Run>, vitals: Res<Vitals>, mut hud: Hud) {
    let age = vitals.wounded.0;
    let opacity = if run.sim().player().hearts() == 0.0 { 1.0 } else { vitals.wounded.fading(1.6) * 2.5 };
    let colour = match hud.settings.gore {
        Gore::Red if opacity > 0.0 => Srgba::WHITE,
        Gore::Ink if opacity > 0.0 => INK,
        _ => return,
    };
    for (side, (across, down, size)) in
        [(0.0, 0.42, 1.25), (1.0, 0.3, 0.95), (0.0, 0.85, 0.7), (1.0, 0.66, 0.7)].into_iter().enumerate()
    {
        let at =
            hud.display.size * Vec2::new(if vitals.wounds.is_multiple_of(2) { across } else { 1.0 - across }, down);
        let landed = (0.6 + age / 0.15).min(1.0);
        hud.pixel(at)
            .at(0.0, 10.0 * age.min(2.0))
            .scaled(size * landed)
            .faded(opacity)
            .tinted(["blood_0", "blood_1", "blood_2"][(side + vitals.wounds) % 3], colour);
    }
}
