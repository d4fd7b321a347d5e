//! The dead: they fall as they were hit, slide with the shot, bleed, and stay.

use bevy::prelude::*;
use red_ink_sim::{
    Outcome, Sim,
    body::{Clip, Motion, Part},
    camera::{lift, yaw_of},
    data::Trick,
    nav::FOOTING,
    zombie::Zombie,
};

use super::{Remains, blood};
use crate::{
    base::Frame,
    run::{Finisher, Run, SimEvent},
    world::{
        VfxRng,
        effects::{Effects, Stain},
        horde::BodyInstance,
    },
};

/// More than fall at the largest stand. Past this many, the oldest sink away.
const MOST: u32 = 180;
/// Within so many metres of one that falls, only so many others stay.
const HEAP: (f32, usize) = (1.3, 1);
/// The push, in metres a second, that takes a body off its feet.
const THROWN: f32 = 2.0;
/// How quickly a slide dies away.
const DRAG: f32 = 4.0;
/// A little quicker than drawn, so that the dead do not hide the living for long.
const HASTE: f32 = 1.25;

/// The dead fade into the street's own colours, so that the living stand out from them.
pub(super) const PALL: Vec3 = Vec3::new(0.52, 0.44, 0.6);
const CHAR: Vec3 = Vec3::new(0.22, 0.17, 0.2);

#[derive(Component)]
#[require(Remains)]
struct Corpse {
    /// Counts the dead.
    number: u32,
    slide: Vec2,
    /// The way that it will lie.
    turn: Quat,
    pall: Vec3,
    /// Others have fallen on it, and it sinks away so that no heap grows.
    buried: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fall, limp, lay_out).chain().in_set(Frame::React));
}

fn lay_out(
    mut events: MessageReader<SimEvent>,
    run: Res<Run>,
    mut effects: ResMut<Effects>,
    mut rng: ResMut<VfxRng>,
    (mut count, mut corpses): (Local<u32>, Query<(&mut Corpse, &BodyInstance)>),
    mut commands: Commands,
) {
    for outcome in events.read() {
        let Outcome::Killed { zombie, part, along } = &**outcome else { continue };
        if Finisher::is_of(zombie, run.sim()) {
            continue;
        }
        let Some(Fall { clip, shot, facing, backwards }) = Fall::of(zombie, *part, *along, run.sim()) else { continue };
        let mut figure = BodyInstance::from(&**zombie);
        // One that is killed half way through its entrance tumbles the rest of the way.
        figure.motion.play_over(clip, 0.0, if zombie.entering { 0.5 } else { 0.12 });

        let slide = match clip {
            Clip::DeathThrown => shot * zombie.push().length().min(5.0) * 2.2,
            _ => zombie.push() * 1.3 + zombie.facing * zombie.speed * 0.6,
        };
        *count += 1;
        let slope = Quat::from_rotation_arc(Vec3::Y, run.sim().ground().floors.normal(zombie.at));
        let (turn, pall) =
            (slope * Quat::from_rotation_y(yaw_of(facing)), if zombie.status.burning > 0.0 { CHAR } else { PALL });
        commands.spawn((figure, Corpse { number: *count, slide, turn, pall, buried: false }));

        let at = zombie.at + slide / DRAG + facing * if backwards { -0.9 } else { 0.5 };
        let is_under = |figure: &BodyInstance| figure.place.translation.xz().distance(zombie.at) < HEAP.0;
        let mut under: Vec<_> = corpses.iter_mut().filter(|(it, figure)| !it.buried && is_under(figure)).collect();
        under.sort_by_key(|(corpse, _)| std::cmp::Reverse(corpse.number));
        under.iter_mut().skip(HEAP.1).for_each(|(corpse, _)| corpse.buried = true);
        effects.stain(Stain::lying(rng.pick(&blood::POOLS), at, rng.between(0.6, 0.95), -0.9, run.sim(), &mut rng));
    }
}

/// How one that has been killed goes down.
struct Fall {
    clip: Clip,
    shot: Vec2,
    facing: Vec2,
    backwards: bool,
}

impl Fall {
    /// Nothing is left of one that bursts.
    fn of(zombie: &Zombie, part: Part, along: Dir3, sim: &Sim) -> Option<Self> {
        let shot = along.xz().normalize_or(-zombie.facing);
        let clip = death(zombie, part, shot, sim);
        // Whichever way it was walking, it is knocked over along the shot.
        let backwards = matches!(clip, Clip::DeathBack | Clip::DeathThrown);
        let bursts = matches!(sim.data().kinds[zombie.kind].trick, Some(Trick::Bursts { .. }));
        (!bursts).then_some(Self { clip, shot, facing: if backwards { -shot } else { zombie.facing }, backwards })
    }
}

/// One that has been killed, so many seconds into its fall.
pub(crate) fn falling(zombie: &Zombie, part: Part, along: Dir3, seconds: f32, sim: &Sim) -> Option<BodyInstance> {
    let Fall { clip, facing, .. } = Fall::of(zombie, part, along, sim)?;
    let place = Isometry3d::new(zombie.above(0.0), Quat::from_rotation_y(yaw_of(facing)));
    Some(BodyInstance { motion: Motion::new(clip, seconds), place, ..BodyInstance::from(zombie) })
}

fn death(zombie: &Zombie, part: Part, shot: Vec2, sim: &Sim) -> Clip {
    match part {
        _ if zombie.is_boss => Clip::DeathBack,
        // No one who is down gets up to die.
        _ if zombie.posed(sim.data()).centre(Part::Torso).y < zombie.floor + 0.55 => Clip::DeathCrawl,
        _ if zombie.push().length() > THROWN => Clip::DeathThrown,
        Part::LeftArm => Clip::DeathLeftArm,
        Part::RightArm => Clip::DeathRightArm,
        // No one falls forwards into the camera.
        _ if zombie.gap(sim.eye()) < 2.5 => Clip::DeathBack,
        Part::LeftLeg | Part::RightLeg => Clip::DeathFront,
        _ if shot.dot(zombie.facing) > 0.0 => Clip::DeathFront,
        Part::Head if zombie.id.is_multiple_of(2) => Clip::DeathHead,
        Part::Head | Part::Torso => Clip::DeathBack,
    }
}

fn fall(
    time: Res<Time>,
    run: Res<Run>,
    mut corpses: Query<(Entity, &mut Corpse, &mut BodyInstance)>,
    mut effects: ResMut<Effects>,
    mut rng: ResMut<VfxRng>,
    mut commands: Commands,
) {
    let (seconds, newest) = (time.delta_secs(), corpses.iter().map(|(_, corpse, _)| corpse.number).max().unwrap_or(0));
    let floors = &run.sim().ground().floors;
    for (entity, mut corpse, mut figure) in &mut corpses {
        if corpse.buried || corpse.number + MOST <= newest {
            figure.place.translation.y -= 0.4 * seconds;
            if figure.place.translation.y < floors.height(figure.place.translation.xz()) - 0.7 {
                commands.entity(entity).despawn();
            }
        }
        if figure.settled {
            continue;
        }
        let body = &run.sim().data().bodies[figure.body];
        figure.motion.advance(seconds * HASTE, seconds);
        figure.settled = figure.motion.now.time >= body.track(figure.motion.now.clip).seconds();

        figure.motion.look(0.0, seconds);
        figure.place.rotation.smooth_nudge(&corpse.turn, 9.0, seconds);
        figure.tint.smooth_nudge(&corpse.pall, 3.0, seconds);

        let next = figure.place.translation.xz() + corpse.slide * seconds;
        if run.sim().ground().solids.nearest(next, FOOTING).is_none() {
            let rise = floors.height(next) - floors.height(figure.place.translation.xz());
            figure.place.translation = lift(next, figure.place.translation.y + rise).into();
        }
        corpse.slide *= ops::exp(-DRAG * seconds);

        if rng.now_and_then(36.0, &time) {
            bleed(&figure, &run, &mut effects, &mut rng);
        }
    }
}

/// Those who go on without a limb bleed too.
fn limp(run: Res<Run>, time: Res<Time>, mut effects: ResMut<Effects>, mut rng: ResMut<VfxRng>) {
    for zombie in run.sim().zombies().iter().filter(|zombie| zombie.health.severed.bits() != 0) {
        if rng.now_and_then(10.0, &time) {
            bleed(&zombie.into(), &run, &mut effects, &mut rng);
        }
    }
}

/// A drop from each stump, away from the chest.
fn bleed(figure: &BodyInstance, run: &Run, effects: &mut Effects, rng: &mut VfxRng) {
    let body = &run.sim().data().bodies[figure.body];
    for part in figure.hidden.iter() {
        let pose = body.pose(&figure.motion);
        let [stump, chest] = [part, Part::Torso]
            .map(|part| Vec3::from(figure.place.transform_point(body.joint(&pose, part) * figure.size)));
        blood::spurt(stump, (stump - chest).normalize_or_zero() * 2.2 + Vec3::Y, 0.6, 1, effects, rng);
    }
}
