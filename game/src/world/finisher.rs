//! A boss's body through its finisher, and what bursts out of it: whatever it had been throwing.

use bevy::prelude::*;
use red_ink_sim::{
    Sim,
    body::Part,
    data::{Feat, Shape},
    zombie::Zombie,
};

use super::{
    VfxRng,
    effects::{Effects, Particle},
    gore::Remains,
    hazards::{BILE, FIREBALL},
    horde::BodyInstance,
};
use crate::{
    audio::Cue,
    base::{Frame, Settings},
    render::FrameUniform,
    run::{Finisher, Run},
};

/// Seconds into the fall at which the rays begin to give way to the street, and how long that takes.
const RAYS_END: (f32, f32) = (0.9, 0.5);
/// Bursts in a second, through the roar.
const CHAIN: f32 = 7.0;

#[derive(Component)]
#[require(Remains)]
struct Finished {
    /// The last panel that has had its burst.
    panel: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (act.in_set(Frame::React), radiate.in_set(Frame::Draw)));
}

/// Its clouds, its pieces and its sound.
fn stuffing(boss: &Zombie, sim: &Sim) -> (&'static [&'static str], &'static [&'static str], &'static str) {
    let moves = sim.data().kinds[boss.kind].boss.iter().flat_map(|it| &it.phases).flat_map(|phase| &phase.moves);
    match moves.filter_map(|it| if let Feat::Throw { missile, .. } = it.does { Some(missile.is) } else { None }).next()
    {
        Some(Shape::Tyre) => (FIREBALL, &["fx_tyre", "fx_plate", "fx_lid", "fx_shard_0"], "blast"),
        Some(Shape::Raven) => (&["fx_smoke"], &["fx_raven_0", "fx_raven_1", "fx_feather", "fx_leaf"], "crash"),
        Some(Shape::Syringe) => (BILE, &["fx_syringe", "fx_syringe", "fx_shard_1", "fx_eye"], "burst"),
        Some(Shape::Gob) | None => (BILE, &["fx_chunk_0", "fx_chunk_1"], "burst"),
    }
}

fn act(
    (finisher, run, time): (If<Res<Finisher>>, Res<Run>, Res<Time>),
    body: Option<Single<(&mut Finished, &mut BodyInstance)>>,
    (mut effects, mut rng): (ResMut<Effects>, ResMut<VfxRng>),
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    let (sim, boss, panel) = (run.sim(), finisher.boss(), finisher.panel());
    let Some((mut finished, mut figure)) = body.map(Single::into_inner) else {
        commands.spawn((Finished { panel: None }, BodyInstance::from(&boss)));
        return;
    };
    figure.motion = boss.motion;
    let (cloud, pieces, sound) = stuffing(&boss, sim);
    let is_new = finished.panel.replace(panel) != Some(panel);
    let falls = finisher.seconds >= Finisher::FALLS_AT;
    let (at, size) = match () {
        () if is_new => (finisher.focus(sim), if falls { 1.5 } else { 0.55 }),
        () if panel == 2 && rng.now_and_then(CHAIN, &time) => (boss.posed(sim.data()).centre(rng.pick(Part::ALL)), 0.5),
        () => return,
    };
    cues.write(Cue::nearby(if falls { "inferno" } else { sound }, at));
    // The clouds are behind it, so that it is never lost in them.
    for index in 0..if falls { 7 } else { 2 } {
        let out = rng.wobble(size) - boss.facing.extend(0.0).xzy() * size;
        let puff = Particle::new(cloud, at + out, (0.4 * size, size), 0.5 + 0.4 * size).turned(rng.angle());
        effects.emit(Particle { velocity: out, age: -0.05 * index as f32, ..puff });
    }
    for _ in 0..(24.0 * size) as u32 {
        let across = rng.between(0.12, 0.24) * size.max(0.8);
        let piece = Particle::new(rng.one_of(pieces), at + rng.wobble(0.3), (across, across), rng.between(1.2, 2.4));
        effects.emit(piece.thrown(Vec3::Y * 3.5 + rng.wobble(3.0 + 2.0 * size)).tumbling(rng.between(-9.0, 9.0)));
    }
}

fn radiate(finisher: Option<Res<Finisher>>, settings: Res<Settings>, mut frame: ResMut<FrameUniform>) {
    let left = |it: Res<Finisher>| 1.0 - ((it.seconds - Finisher::FALLS_AT - RAYS_END.0) / RAYS_END.1).clamp(0.0, 1.0);
    frame.rays = finisher.filter(|_| !settings.reduced_flashes).map_or(0.0, left);
}
