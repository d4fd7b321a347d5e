//! What loops, and how loudly: the music's layers by the fight's intensity, the level's ambience, and the horde.

use bevy::prelude::*;
use red_ink_sim::Sim;

use super::library::PIECES;
use crate::{base::Screen, run::Run};

/// Metres beyond which a zombie adds nothing to the intensity, and within which it is of the near horde.
const FELT_WITHIN: f32 = 30.0;
const NEAR: f32 = 14.0;
/// So many shamblers at arm's length bring the intensity to two thirds.
const A_PRESS: f32 = 7.0;
/// How quickly it rises and falls. Music that dropped with every kill would never settle.
const RISES: f32 = 1.5;
const FALLS: f32 = 0.2;
/// The intensities between which the second and the third layer come in.
const ENTRANCES: [(f32, f32); 2] = [(0.12, 0.3), (0.45, 0.7)];

#[derive(Resource, Default)]
pub struct Beds {
    /// From 0 to 1.
    pub intensity: f32,
    /// The piece that should be playing, with each layer's amplitude.
    pub piece: Option<(&'static str, [f32; 3])>,
    /// Each other loop that should be playing, with its amplitude.
    pub loops: Vec<(&'static str, f32)>,
}

fn intensity(sim: &Sim) -> f32 {
    let weights = sim.zombies().iter().map(|zombie| {
        let nearness = (1.0 - zombie.gap(sim.eye()) / FELT_WITHIN).clamp(0.0, 1.0);
        nearness * zombie.pace.max(1.0) + if zombie.threat().is_some() || zombie.is_boss { 3.0 } else { 0.0 }
    });
    let peril = 2.0 - sim.player().hearts() / *sim.data().tuning.hearts;
    1.0 - ops::exp(-weights.sum::<f32>() * peril / A_PRESS)
}

/// From 0 to 1 as a count grows from `few` to `many`, by equal steps for each doubling.
fn swell(count: usize, few: f32, many: f32) -> f32 {
    (ops::log2(count as f32 / few) / ops::log2(many / few)).clamp(0.0, 1.0)
}

pub(super) fn choose(run: Res<Run>, screen: Res<State<Screen>>, time: Res<Time<Real>>, mut beds: ResMut<Beds>) {
    let sim = run.sim();
    let in_run = screen.is_fight() || *screen == Screen::Dawn || *screen == Screen::Settings && run.is_live();
    let fighting = matches!(**screen, Screen::Play | Screen::Watch) && sim.ending().is_none();
    let due = if fighting { intensity(sim) } else { 0.0 };
    let rate = if due > beds.intensity { RISES } else { FALLS };
    beds.intensity.smooth_nudge(&due, rate, time.delta_secs());
    let [second, third] = ENTRANCES
        .map(|(from, to)| EaseFunction::SmoothStep.sample_clamped(f32::inverse_lerp(from, to, beds.intensity)));

    // A mod's own scenery has no sounds of its own.
    let world = PIECES.get_key_value(sim.level().world.as_str()).map_or("city", |(&world, _)| world);
    beds.loops.clear();
    beds.piece = match sim.boss().filter(|(_, duel)| duel.has_begun()) {
        _ if *screen == Screen::Loading => return,
        _ if screen.is_at_home() => Some(("title", [0.3; 3])),
        _ if !in_run => Some(("title", [0.6; 3])),
        // The last sting plays alone.
        _ if sim.ending().is_some() => None,
        Some((_, duel)) => Some(("boss", [0.85, 0.85 * if duel.phase > 0 { 1.0 } else { third }, 0.0])),
        None => Some((world, [1.0, second, third])),
    };
    beds.loops.push((if screen.is_at_home() { "barn" } else { world }, 1.0));
    if fighting {
        let near = sim.zombies().iter().filter(|zombie| zombie.gap(sim.eye()) < NEAR).count();
        beds.loops.push(("horde-far", 1.6 * swell(sim.zombies().len(), 4.0, 300.0)));
        beds.loops.push(("horde-near", 1.3 * swell(near, 3.0, 60.0)));
        beds.loops.extend(sim.stand().ride.on.as_ref().map(|_| ("engine", 1.0)));
    }
}
