//! The dead: they fall as they were hit, slide with the shot, bleed, and stay.

use std::f32::consts::TAU;

use bevy::prelude::*;
use red_ink_sim::{
    Outcome,
    body::{Clip, Limb, Part},
    eye::lift,
    ground::FOOTING,
    zombie::Zombie,
};

use super::{Remains, blood};
use crate::{
    app::Frame,
    run::{Happened, Run},
    view::{
        Whim,
        effects::{Effects, STREET, Stain},
        horde::Figure,
    },
};

/// Past this many, the oldest sink away.
const MOST: u32 = 70;
/// A little quicker than drawn, so that the dead do not hide the living for long.
const HASTE: f32 = 1.25;

/// The dead fade into the street's own colours, so that the living stand out from them.
pub(super) const PALL: Vec3 = Vec3::new(0.52, 0.44, 0.6);

#[derive(Component)]
#[require(Remains)]
struct Corpse {
    /// Counts the dead.
    number: u32,
    slide: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fall, lay_out).chain().in_set(Frame::React));
}

fn lay_out(
    mut happened: MessageReader<Happened>,
    run: Res<Run>,
    mut effects: ResMut<Effects>,
    mut whim: ResMut<Whim>,
    mut count: Local<u32>,
    mut commands: Commands,
) {
    for outcome in happened.read() {
        let Outcome::Killed { zombie, part } = &**outcome else { continue };
        let (mut figure, clip) = (Figure::from(&**zombie), death(zombie, *part, &run));
        figure.motion.play(clip, 0.0);
        *count += 1;
        let slide = zombie.push() * 1.3 + zombie.facing * zombie.speed * 0.6;
        commands.spawn((figure, Corpse { number: *count, slide }));

        let at =
            lift(zombie.at + slide / 4.0 + zombie.facing * if clip == Clip::DeathBack { -0.9 } else { 0.5 }, STREET);
        let (sprite, radius, angle) = (whim.pick(&blood::POOLS), whim.between(0.6, 0.95), whim.between(0.0, TAU));
        effects.stain(Stain { sprite, at, normal: Vec3::Y, radius, angle, spread: -0.7 });
    }
}

fn death(zombie: &Zombie, part: Part, run: &Run) -> Clip {
    // No one falls forwards into the camera.
    let thrown = zombie.push().length() > 2.0 || zombie.gap(run.sim.eye()) < 2.5;
    match part.limb() {
        _ if zombie.motion.now.clip == Clip::Crawl => Clip::DeathCrawl,
        Some(Limb::Arm) => Clip::DeathSpin,
        _ if thrown => Clip::DeathBack,
        Some(Limb::Leg) => Clip::DeathFront,
        _ => [Clip::DeathBack, Clip::DeathFront, Clip::DeathBack, Clip::DeathSpin][zombie.id as usize % 4],
    }
}

fn fall(
    time: Res<Time>,
    run: Res<Run>,
    mut corpses: Query<(Entity, &mut Corpse, &mut Figure)>,
    mut effects: ResMut<Effects>,
    mut whim: ResMut<Whim>,
    mut commands: Commands,
) {
    let (seconds, newest) = (time.delta_secs(), corpses.iter().map(|(_, corpse, _)| corpse.number).max().unwrap_or(0));
    for (entity, mut corpse, mut figure) in &mut corpses {
        if corpse.number + MOST <= newest {
            figure.place.translation.y -= 0.4 * seconds;
            if figure.place.translation.y < -0.7 {
                commands.entity(entity).despawn();
            }
        }
        if figure.settled {
            continue;
        }
        let body = &run.sim.data().bodies[figure.body];
        figure.motion.advance(seconds * HASTE, seconds);
        figure.settled = figure.motion.now.time >= body.track(figure.motion.now.clip).seconds();

        figure.tint.smooth_nudge(&PALL, 3.0, seconds);

        let next = figure.place.translation.xz() + corpse.slide * seconds;
        if run.sim.ground().solids.nearest(next, FOOTING).is_none() {
            figure.place.translation = lift(next, figure.place.translation.y).into();
        }
        corpse.slide *= ops::exp(-4.0 * seconds);

        // Stumps spurt on the way down.
        if let Some(part) = figure.hidden.iter().next().filter(|_| whim.between(0.0, 1.0) < 22.0 * seconds) {
            let stump = figure.place.transform_point(body.joint(&body.pose(&figure.motion), part) * figure.size);
            blood::spurt(stump.into(), Vec3::Y * 2.4, 0.8, 1, &mut effects, &mut whim);
        }
    }
}
