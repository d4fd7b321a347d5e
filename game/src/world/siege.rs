//! What flies in a Last Stand: the defenders' fire, splinters, and the flames of what burns or has been lost.

use bevy::prelude::*;
use red_ink_sim::{Outcome, camera::lift};

use super::{
    VfxRng,
    effects::{Effects, Particle},
    hazards::flame,
    impacts::sparks,
};
use crate::{
    base::Frame,
    run::{Run, SimEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (answer, burn).in_set(Frame::React));
}

fn answer(mut events: MessageReader<SimEvent>, run: Res<Run>, mut effects: ResMut<Effects>, mut rng: ResMut<VfxRng>) {
    let (data, effects, rng) = (run.sim().data(), &mut *effects, &mut *rng);
    for outcome in events.read() {
        match **outcome {
            Outcome::Covered { role, from, to } => {
                let weapon = &data.roles[role].weapon;
                let (sprite, width, seconds): (&[&str], _, _) = match () {
                    () if weapon.pierces => (&["fx_spark"], 0.09, 0.25),
                    () if weapon.poison.is_some() => (&["fx_acid_drop"], 0.05, 0.07),
                    () => (&["fx_spark"], 0.05, 0.06),
                };
                effects
                    .emit(Particle { reaches: Some(to), ..Particle::new(sprite, from, (width, width / 3.0), seconds) });
                effects.emit(Particle::new(&["fx_flash_0"], from, (0.25, 0.36), 0.06).turned(rng.angle()));
            }
            Outcome::Torn { material, at } => chips(at, data.materials[material].burns, 2, effects, rng),
            Outcome::Breached(barricade) => {
                for share in [-0.7, 0.0, 0.7] {
                    let footprint = barricade.footprint;
                    let at = lift(footprint.centre + footprint.ahead.perp() * footprint.half.x * share, 0.6);
                    chips(at, data.materials[barricade.material].burns, 5, effects, rng);
                    effects.emit(Particle::new(&["fx_puff"], at, (0.4, 0.7), 0.45).turned(rng.angle()));
                }
            }
            Outcome::Raided { building, .. } => {
                chips(lift(run.sim().camp().buildings[building].door, 1.3), true, 2, effects, rng)
            }
            _ => {}
        }
    }
}

fn chips(at: Vec3, wooden: bool, count: u32, effects: &mut Effects, rng: &mut VfxRng) {
    if !wooden {
        return sparks(at, Vec3::Y * 3.0, 2 * count, effects, rng);
    }
    for _ in 0..count {
        let size = rng.between(0.14, 0.3);
        let plank = Particle::new(&["fx_plank"], at, (size, size), rng.between(1.0, 1.8));
        effects.emit(plank.thrown(Vec3::Y * 4.0 + rng.wobble(2.0)).tumbling(rng.between(-12.0, 12.0)));
    }
}

fn burn(run: Res<Run>, time: Res<Time>, mut effects: ResMut<Effects>) {
    let (sim, camp) = (run.sim(), run.sim().camp());
    for barricade in camp.barricades.iter().filter(|it| it.burning > 0.0) {
        for share in [-0.75, -0.25, 0.25, 0.75] {
            let spot =
                barricade.footprint.centre + barricade.footprint.ahead.perp() * barricade.footprint.half.x * share;
            effects.show(flame(
                lift(spot, 0.3),
                0.5 * barricade.burning.min(1.0),
                spot.x.abs(),
                time.elapsed_secs_wrapped(),
            ));
        }
    }
    for building in camp.buildings.iter().filter(|it| !it.is_held()) {
        let along = sim.ground().solids.nearest(building.door, 2.0).map_or(Vec2::X, |wall| wall.away.perp());
        for (aside, up, size) in [(-1.3, 1.6, 0.8), (0.0, 2.2, 1.1), (1.4, 1.4, 0.7)] {
            effects.show(flame(lift(building.door + along * aside, up), size, up * 3.0, time.elapsed_secs_wrapped()));
        }
    }
}
