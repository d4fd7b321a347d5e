//! What leaves the gun: the flash and its light, the bullet's trail or the beam and its rings, and the casing.

use bevy::prelude::*;
use red_ink_sim::{Outcome, PlayerId, TICK, camera::lift, data::Weapon};

use super::{Hand, Hands, SHRINK, rack::Casing};
use crate::{
    base::Settings,
    render::FrameUniform,
    run::{Run, SimEvent, ViewCamera},
    world::{
        VfxRng,
        effects::{Effects, Particle},
        hazards::flame,
    },
};

const FIRE_LIGHT: Vec3 = Vec3::new(1.15, 0.95, 0.55);
const RAIL_LIGHT: Vec3 = Vec3::new(0.55, 1.1, 1.2);
/// The street is lit up no more often than this, which keeps it to three flashes a second.
const SOONEST_FLASH: f32 = 0.34;
/// Metres that an automatic gun's light reaches. It holds steady for as long as the gun fires.
const STEADY: f32 = 3.6;
const LANTERN: f32 = 2.5;

/// How far through its reload a bottle is lit.
const RAG_LIT: f32 = 0.7;

#[derive(Default)]
pub(super) struct Glare {
    colour: Vec3,
    /// In metres.
    reach: f32,
    since_flash: f32,
    /// Seconds for which it will hold.
    held: f32,
}

impl Glare {
    /// With flashes reduced, a shot lights nothing but a dark stand, and that as steadily as a lantern.
    fn strike(&mut self, weapon: &Weapon, reduced: bool, dark: f32) {
        self.colour = if weapon.pierces && !reduced { RAIL_LIGHT } else { FIRE_LIGHT };
        if reduced {
            (self.reach, self.held) = (STEADY * dark, LANTERN);
        } else if weapon.automatic {
            (self.reach, self.held) = (STEADY, 1.5 / *weapon.rate);
        } else if self.since_flash >= SOONEST_FLASH {
            (self.reach, self.since_flash, self.held) = (3.5 + 7.5 * *weapon.kick, 0.0, 0.03);
        }
    }

    fn fade(&mut self, seconds: f32) {
        (self.since_flash, self.held) = (self.since_flash + seconds, self.held - seconds);
        if self.held < 0.0 {
            self.reach = (self.reach - 70.0 * seconds).max(0.0);
        }
    }
}

pub(super) fn blaze(
    mut events: MessageReader<SimEvent>,
    (run, camera, time, hands): (Res<Run>, Res<ViewCamera>, Res<Time>, Res<Hands>),
    settings: Res<Settings>,
    mut frame: ResMut<FrameUniform>,
    mut effects: ResMut<Effects>,
    mut rng: ResMut<VfxRng>,
    mut glare: Local<Glare>,
    mut burning: Local<[Option<Particle>; PlayerId::COUNT]>,
) {
    *burning = burning.map(|flash| {
        flash.map(|it| Particle { age: it.age + time.delta_secs() / it.seconds, ..it }).filter(|it| it.age < 1.0)
    });
    glare.fade(time.delta_secs());
    let (eye, mut pierced) = (camera.transform(), None);
    for outcome in events.read() {
        let player = outcome.player.unwrap_or_default().index();
        let hand = &hands[player];
        match **outcome {
            Outcome::Fired { weapon, to } => {
                let weapon = &run.sim().data().weapons[weapon];
                if weapon.fire.is_some() {
                    continue;
                } else if weapon.poison.is_some() {
                    squirt(hand.muzzle, eye.translation, to, &mut effects, &mut rng);
                    continue;
                }
                glare.strike(weapon, settings.reduced_flashes, frame.dark);
                burning[player] = Some(flash(weapon, &mut rng)).filter(|_| !settings.reduced_flashes);
                effects.emit(trail(weapon, hand.muzzle, eye.translation, to));
                pierced = weapon.pierces.then_some((0, u32::MAX));
            }
            Outcome::Covered { .. } | Outcome::Perked { .. } => pierced = None,
            // Each body on the line has a ring, and they open one after another down it.
            Outcome::Hit(hit) => {
                if let Some((count, last)) = pierced.as_mut().filter(|(_, last)| *last != hit.zombie) {
                    let ring =
                        Particle::new(&["fx_ring"], hit.at - *hit.along * 0.3, (0.1, 0.3 + 0.035 * hit.distance), 0.28);
                    effects.emit(Particle { age: -0.12 * *count as f32, ..ring.turned(rng.angle()) });
                    (*count, *last) = (*count + 1, hit.zombie);
                }
            }
            _ => {}
        }
    }
    // In the dark it is all the light there is, and seems to carry farther.
    frame.flash = glare.colour.extend(glare.reach * (1.0 + 1.2 * frame.dark));
    let ride = lift(run.sim().eye().at - run.sim().rail().was.at, 0.0) / TICK;
    for (((_, player), hand), flash) in run.sim().players().zip(hands.iter()).zip(*burning) {
        let held = player.arsenal().held();
        let lit = (held.loaded > 0 || player.arsenal().reload_progress() > Some(RAG_LIT)) && !player.is_down();
        if !run.is_backdrop() && camera.lift == 0.0 && lit && run.sim().data().weapons[held.weapon].fire.is_some() {
            effects.show(flame(hand.muzzle - Vec3::Y * 0.01 * SHRINK, 0.05 * SHRINK, 0.0, time.elapsed_secs_wrapped()));
        }
        // The gun is so near that the rail would leave behind at once whatever did not move with it.
        flash.into_iter().for_each(|flash| effects.show(Particle { at: hand.muzzle, ..flash }));
        eject(hand, ride, eye, &mut effects, &mut rng);
    }
}

fn eject(hand: &Hand, ride: Vec3, eye: Transform, effects: &mut Effects, rng: &mut VfxRng) {
    let Some(casing) = hand.ejecting else { return };
    let (sprite, size): (&[&str], _) = match casing {
        Casing::Brass => (&["fx_brass"], 0.024),
        Casing::Shell => (&["fx_shell"], 0.04),
        Casing::Steam => {
            let steam = Particle::new(&["fx_smoke"], hand.port, (0.02 * SHRINK, 0.07 * SHRINK), 0.6).turned(0.0);
            return effects.emit(Particle { velocity: ride + Vec3::Y * 0.16 * SHRINK, ..steam });
        }
    };
    let velocity = ride + eye.rotation * (Vec3::new(0.9 * hand.side, 1.15, 0.1) + rng.wobble(0.2)) * SHRINK;
    let casing =
        Particle::new(sprite, hand.port, (size * SHRINK, size * SHRINK), 0.6).tumbling(rng.between(-26.0, -14.0));
    effects.emit(Particle { velocity, gravity: 7.0 * SHRINK, ..casing });
}

/// The flash, which has yet to be put on the muzzle.
fn flash(weapon: &Weapon, rng: &mut VfxRng) -> Particle {
    let sprite: &[&str] = match weapon {
        Weapon { pierces: true, .. } => &["fx_flash_rail"],
        Weapon { pellets, .. } if pellets.get() > 1 => &["fx_flash_wide"],
        _ => rng.one_of(&["fx_flash_0", "fx_flash_1"]),
    };
    let size = SHRINK * (0.04 + 0.1 * *weapon.kick);
    Particle::new(sprite, Vec3::ZERO, (size, size * 1.25), 0.06).turned(rng.angle())
}

/// It starts out in the world, where the muzzle seems to be.
fn trail(weapon: &Weapon, muzzle: Vec3, eye: Vec3, to: Vec3) -> Particle {
    let from = eye + (muzzle - eye).normalize() * 1.5;
    let trail = match weapon.pierces {
        true => Particle::new(&["fx_beam"], from, (0.055, 0.0), 0.45),
        false => Particle::new(&["fx_spark"], from, (0.04, 0.02), 0.05),
    };
    Particle { reaches: Some(to), ..trail }
}

/// A jet of acid: drops all along the way, and a splash at the end of it.
fn squirt(muzzle: Vec3, eye: Vec3, to: Vec3, effects: &mut Effects, rng: &mut VfxRng) {
    const DROPS: u8 = 9;
    let from = eye + (muzzle - eye).normalize() * 1.2;
    for share in (0..DROPS).map(|drop| (f32::from(drop) / f32::from(DROPS)).powi(2)) {
        let drop = Particle::new(&["fx_acid_drop"], from.lerp(to, share), (0.14, 0.08), 0.16);
        effects.emit(Particle { velocity: (to - from) * (1.0 - share) * 2.0 + rng.wobble(0.3), ..drop });
    }
    let splash = Particle::new(&["fx_goo_0", "fx_goo_1", "fx_goo_2"], to.move_towards(eye, 0.3), (0.15, 0.3), 0.25);
    effects.emit(splash.turned(rng.angle()));
}
