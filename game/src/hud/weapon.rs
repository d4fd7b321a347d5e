//! The weapon's button with its magazine and ammo, and the strip of guns beside it.

use bevy::prelude::*;
use red_ink_sim::{
    Outcome, PlayerId, Sim,
    data::{Data, Weapon},
    player::Gun,
};

use super::{Each, Hud, Since, outwards};
use crate::{
    assets::Translations,
    run::{Run, SimEvent},
    ui::{Button, Painter, TextStyle, palette::*, slab},
};

const SLOT_WIDTH: f32 = 52.0;
/// In a longer magazine, each mark stands for several rounds.
const MOST_MARKS: u32 = 12;

#[derive(Default)]
pub(super) struct Grip {
    fired: Since,
    looted: Since,
    changed: Since,
    /// The slot that the red card is sliding over.
    card: f32,
}

pub(super) fn notice(
    mut events: MessageReader<SimEvent>,
    run: Res<Run>,
    time: Res<Time>,
    mut grips: ResMut<Each<Grip>>,
) {
    for ((_, player), grip) in run.sim().players().zip(grips.iter_mut()) {
        [&mut grip.fired, &mut grip.looted, &mut grip.changed].into_iter().for_each(|it| it.0 += time.delta_secs());
        grip.card.smooth_nudge(&(player.arsenal().slot as f32), 25.0, time.delta_secs());
    }
    for outcome in events.read() {
        let grip = &mut grips[outcome.player.unwrap_or_default().index()];
        match **outcome {
            Outcome::Fired { .. } => grip.fired = Since::NOW,
            Outcome::AmmoGained => grip.looted = Since::NOW,
            Outcome::QuickChange => grip.changed = Since::NOW,
            _ => {}
        }
    }
}

pub(super) fn draw(run: Res<Run>, grips: Res<Each<Grip>>, i18n: Res<Translations>, mut hud: Hud) {
    for ((id, _), grip) in
        run.sim().players().zip(grips.iter()).filter(|((_, player), _)| !player.is_down() || !run.sim().is_a_pair())
    {
        draw_strip(id, run.sim(), grip, &i18n, &mut hud);
        draw_dial(id, run.sim(), grip, &mut hud);
    }
}

fn draw_strip(id: PlayerId, sim: &Sim, grip: &Grip, i18n: &Translations, hud: &mut Hud) {
    let (data, arsenal) = (sim.data(), sim[id].arsenal());
    let (mut corner, side) = hud.strip_corner(id, sim);
    let mut strip = corner.at(90.0 * side, -19.0);
    let place = |slot: f32| (slot - (arsenal.guns.len() - 1) as f32 / 2.0) * SLOT_WIDTH;
    sim.is_a_pair().then(|| strip.fill(&slab(3.0 * SLOT_WIDTH + 8.0, 33.0, 0), colour_of(id)));
    strip.sprite("strip");
    strip.at(place(grip.card), 0.0).sprite("strip_choice");
    for (slot, gun) in (0..).zip(&arsenal.guns) {
        let x = place(slot.into());
        strip
            .at(x, -1.0)
            .scaled(0.5)
            .turned(-8.0)
            .tinted(data.weapons.name(gun.weapon), if gun.loaded == 0 { UNLIT } else { paint(gun, data) });
        strip.at(x, -5.0).button(Button::Slot(slot).of_player(id), SLOT_WIDTH, 48.0);
    }
    let praise = TextStyle::new(15.0, YELLOW).edged().within(110.0);
    let mut tag =
        strip.at(26.0 * side, -32.0 - 10.0 * grip.changed.0.min(1.0)).scaled((grip.changed.fading(0.8) * 8.0).min(1.0));
    (grip.changed.0 < 0.8).then(|| tag.text(&i18n.say("quick-change"), praise));
}

fn draw_dial(id: PlayerId, sim: &Sim, grip: &Grip, hud: &mut Hud) {
    let (data, arsenal) = (sim.data(), sim[id].arsenal());
    let (gun, reloading) = (arsenal.held(), arsenal.reload_progress());
    let side = if sim.is_a_pair() { outwards(id) } else { hud.settings.side() };
    let mut corner = hud.corner(0.5 + side / 2.0, 1.0);
    corner.at(-49.0 * side, -35.0).button(Button::Reload.of_player(id), 98.0, 70.0);
    let mut dial = corner.at(-40.0 * side, -34.0);
    let (weapon, coming) = (&gun.figures, gun.room());
    magazine(
        &mut dial.at(-47.0 * side, 26.0).stretched(side, 1.0),
        weapon,
        gun.loaded + (coming as f32 * reloading.unwrap_or(0.0)) as u32,
    );
    if let Some(reserve) = gun.reserve() {
        let mut splash = dial.at(2.0, -44.0).scaled(1.0 + 0.3 * grip.looted.fading(0.2));
        splash.sprite("ammo_splash");
        splash.at(-1.0, -1.0).text(&reserve.to_string(), TextStyle::new(24.0, PAPER).edged());
    }
    sim.is_a_pair().then(|| dial.disc(33.0, colour_of(id)));
    dial.sprite("reload");
    dial.at(0.0, 0.0).turned(360.0 * reloading.unwrap_or(0.0) - 10.0).sprite("reload_arrows");
    if let Some(progress) = reloading.filter(|_| !arsenal.fumbled) {
        let (opens, closes) = arsenal.window;
        dial.arc(32.0, 10.0, 0.0, 1.0, INK);
        dial.arc(32.0, 7.0, opens, closes, GREEN);
        dial.arc(32.0, 16.0, progress - 0.012, progress + 0.012, PAPER);
    }
    let kick = grip.fired.fading(0.14);
    dial.at(3.0 - 4.0 * kick, 0.0)
        .turned(-20.0 - 8.0 * kick)
        .scaled(0.76)
        .faded(reloading.map_or(1.0, |_| 0.45))
        .tinted(data.weapons.name(gun.weapon), paint(gun, data));
}

/// An evolved gun has a colour of its own.
fn paint(gun: &Gun, data: &Data) -> Srgba {
    gun.paint(data).map_or(Srgba::WHITE, Srgba::from_vec3)
}

fn magazine(painter: &mut Painter, weapon: &Weapon, loaded: u32) {
    let ([full, spent], pitch) = match weapon {
        Weapon { fire: Some(_), .. } => (["bottle_loaded", "bottle_spent"], 12.0),
        Weapon { poison: Some(_), .. } => (["vial_loaded", "vial_spent"], 7.0),
        Weapon { pierces: true, .. } => (["cell_loaded", "cell_spent"], 12.0),
        Weapon { pellets, .. } if pellets.get() > 1 => (["shell_loaded", "shell_spent"], 10.6),
        _ => (["bullet_loaded", "bullet_spent"], 6.0),
    };
    let marks = weapon.magazine.get().min(MOST_MARKS);
    for mark in 0..marks {
        let rise = mark as f32 * pitch;
        painter.at(rise * 0.1, -rise).turned(96.0).sprite(if mark * weapon.magazine.get() < loaded * marks {
            full
        } else {
            spent
        });
    }
}
