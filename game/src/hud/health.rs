//! The heart and its artery, the score beneath them, and the blood on the screen.

use std::f32::consts::PI;

use bevy::prelude::*;
use red_ink_sim::{Outcome, Player, Sim};

use super::{Blank, Each, Hud, Since, outwards, streak};
use crate::{
    assets::Translations,
    audio::seconds_per_beat,
    base::Gore,
    run::{Run, SimEvent},
    ui::{Painter, TextStyle, palette::*},
};

const ARTERY_LENGTH: f32 = 152.0;

#[derive(Default)]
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

fn share(player: &Player, sim: &Sim) -> f32 {
    player.hearts() / *sim.data().tuning.hearts
}

pub(super) fn notice(
    mut events: MessageReader<SimEvent>,
    run: Res<Run>,
    time: Res<Time>,
    mut all: ResMut<Each<Vitals>>,
) {
    all.iter_mut().for_each(|vitals| vitals.wounded.0 += time.delta_secs());
    for wound in events.read().filter(|outcome| matches!(***outcome, Outcome::Wounded { .. })) {
        let vitals = &mut all[wound.player.unwrap_or_default().index()];
        (vitals.wounded, vitals.wounds) = (Since::NOW, vitals.wounds + 1);
    }
    for ((_, player), vitals) in run.sim().players().zip(all.iter_mut()) {
        let seconds = time.delta_secs();
        vitals.pulse += seconds / seconds_per_beat(player, run.sim());
        let drained = if vitals.wounded.0 > 0.4 { seconds * 0.7 } else { 0.0 };
        vitals.lagging = (vitals.lagging - drained).max(share(player, run.sim()));
        let score = player.score().points as f64;
        let behind = vitals.shown.map_or(0.0, |shown| score - shown) * f64::from(ops::exp(-24.0 * seconds));
        vitals.shown = Some(score - behind.floor());
    }
}

/// The second player's is the first's in a mirror.
pub(super) fn draw(run: Res<Run>, all: Res<Each<Vitals>>, i18n: Res<Translations>, mut hud: Hud) {
    let sim = run.sim();
    hud.blank(Blank::Score, hud.anchor(0.0, 0.0), Rect::new(4.0, 4.0, 186.0, 63.0));
    if sim.is_a_pair() {
        hud.blank(Blank::PartnersScore, hud.anchor(1.0, 0.0), Rect::new(-186.0, 4.0, -4.0, 63.0));
    }
    for ((id, player), vitals) in sim.players().zip(all.iter()) {
        let (inwards, health) = (-outwards(id), share(player, sim));
        let mut corner = hud.corner(0.5 - inwards / 2.0, 0.0).scaled(0.92);
        organs(&mut corner.at(0.0, 0.0).stretched(inwards, 1.0), health, player.is_shielded(), vitals);
        let style = TextStyle::new(22.0, if sim.is_a_pair() { colour_of(id) } else { PAPER }).edged();
        let style = if id.is_first() { style.left() } else { style.right() };
        let score = i18n.number(vitals.shown.unwrap_or(0.0) as u64);
        corner.at(55.0 * inwards, 50.0).text(&score, style);
        if sim.is_a_pair() {
            corner.at(24.0 * inwards, 40.0).player_mark(id);
            streak::in_brief(&mut corner.at(70.0 * inwards, 73.0), player.score().streak, inwards);
        }
    }
}

fn organs(corner: &mut Painter, health: f32, is_shielded: bool, vitals: &Vitals) {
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
    if is_shielded {
        corner.at(30.0, 40.0).turned(10.0).scaled(0.5).sprite("fx_plate");
    }
}

/// Blood lands at the very edges, where it can hide no threat. Of two players, each has one edge.
pub(super) fn draw_blood(run: Res<Run>, all: Res<Each<Vitals>>, mut hud: Hud) {
    for ((id, player), vitals) in run.sim().players().zip(all.iter()) {
        let age = vitals.wounded.0;
        let opacity = if player.is_down() { 1.0 } else { vitals.wounded.fading(1.6) * 2.5 };
        let colour = match hud.settings.gore {
            Gore::Red if opacity > 0.0 => Srgba::WHITE,
            Gore::Ink if opacity > 0.0 => INK,
            _ => continue,
        };
        for (side, (across, down, size)) in
            [(0.0, 0.42, 1.25), (1.0, 0.3, 0.95), (0.0, 0.85, 0.7), (1.0, 0.66, 0.7)].into_iter().enumerate()
        {
            let across = if vitals.wounds.is_multiple_of(2) { across } else { 1.0 - across };
            let is_theirs = !run.sim().is_a_pair() || across == id.index() as f32;
            hud.pixel(hud.display.size * Vec2::new(across, down))
                .at(0.0, 10.0 * age.min(2.0))
                .scaled(size * (0.6 + age / 0.15).min(1.0))
                .faded(if is_theirs { opacity } else { 0.0 })
                .tinted(["blood_0", "blood_1", "blood_2"][(side + vitals.wounds) % 3], colour);
        }
    }
}
