//! When a zombie may attack, and whether its blow lands.

use super::{State, Surroundings, Zombie};
use crate::{
    TICK,
    body::{Clip, Limb, Part},
    sight,
};

/// A blow lands only within this many metres of the ring, and a standing zombie starts from here.
pub(crate) const REACH: f32 = 1.2;
const WALKING_START: f32 = 1.3;
const RUNNING_START: f32 = 1.5;
/// The speeds that part standing from walking, and walking from running.
pub(super) const WALKING: f32 = 0.1;
pub(super) const RUNNING: f32 = 2.0;
/// Radians either side of straight ahead. A head that sways from here still stays in the safe view.
const OPENING: f32 = 0.44;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    /// From 0 as it winds up to 1 at the blow.
    pub closing: f32,
    /// The blow has landed or missed, and it is recovering.
    pub(super) spent: bool,
    /// How long it has been in the safe view without a break.
    seen: f32,
}

/// A blow that landed.
pub(crate) struct Blow {
    pub hearts: f32,
    pub seen: f32,
}

/// Whether it stands where it could attack from, were it near enough.
pub(super) fn has_opening(zombie: &Zombie, around: Surroundings) -> bool {
    (!around.fair || around.eye.bearing(zombie.at).abs() < OPENING)
        && !around.ground.solids.wall_between(zombie.at, around.eye.at)
}

pub(super) fn can_begin(zombie: &Zombie, around: Surroundings) -> bool {
    let start = match zombie.speed {
        ..WALKING => REACH,
        ..RUNNING => WALKING_START,
        _ => RUNNING_START,
    };
    zombie.gap(around.eye) <= start && !zombie.is_staggered() && has_opening(zombie, around)
}

pub(super) fn begin(zombie: &mut Zombie, around: Surroundings) -> Swing {
    let has = |arm| !zombie.health.severed.has(arm);
    // It swings with the arm that is nearer the middle of the view.
    let leads_left = around.eye.bearing(zombie.at) < 0.0;
    let clip = match (has(Part::LeftArm), has(Part::RightArm)) {
        _ if zombie.health.crawls() => Clip::Rear,
        (false, false) => Clip::Bite,
        (true, right) if leads_left || !right => Clip::SwingLeft,
        _ => Clip::SwingRight,
    };
    zombie.motion.play(clip, 0.0);
    Swing { closing: 0.0, spent: false, seen: 0.0 }
}

/// How near the ring its feet may come. A crawler stays back, or it could not rear up into view.
pub(super) fn standoff(zombie: &Zombie, around: Surroundings) -> f32 {
    if zombie.health.crawls() { REACH - 0.05 } else { around.data.kinds[zombie.kind].depth.min(REACH - 0.05) }
}

/// The throttle that brakes a lunge to stop with its claws on the ring.
pub(super) fn lunge(zombie: &Zombie, around: Surroundings) -> f32 {
    ((zombie.gap(around.eye) - standoff(zombie, around)) * 5.0 / zombie.pace).clamp(0.0, 1.0)
}

impl Swing {
    pub(super) fn is_over(&self, zombie: &Zombie, around: Surroundings) -> bool {
        let now = zombie.motion.now;
        self.spent && now.time >= around.data.bodies[zombie.body].track(now.clip).seconds()
    }
}

/// Carries an attack on by a tick, and gives its blow at the moment that it lands.
pub(crate) fn strike(zombie: &mut Zombie, around: Surroundings) -> Option<Blow> {
    let mut swing = *zombie.threat()?;
    let Surroundings { data, eye, ground, fair, .. } = around;
    let in_view = !fair || sight::is_in_view(eye, ground, zombie.posed(data).centre(Part::Head));
    swing.seen = if in_view { swing.seen + TICK } else { 0.0 };
    let now = zombie.motion.now;
    swing.closing = (now.time / data.bodies[zombie.body].track(now.clip).hit).min(1.0);
    swing.spent = swing.closing == 1.0;
    zombie.state = State::Attack(swing);

    let lands = swing.spent
        && zombie.gap(eye) <= REACH
        && !ground.solids.wall_between(zombie.at, eye.at)
        && swing.seen >= *data.tuning.warning;
    let blows = &data.tuning.blows;
    let hearts = *[blows.swing, blows.one_armed, blows.bite][zombie.health.lost(Limb::Arm)];
    lands.then_some(Blow { hearts, seen: swing.seen })
}
