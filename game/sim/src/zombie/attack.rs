//! When a zombie may attack, and whether its blow lands.

use super::{State, Surroundings, Zombie, target::SAME_FLOOR, tearing};
use crate::{
    TICK,
    body::{Clip, Limb, Part},
    camera::sight,
    data::{Missile, Trick},
};

/// A blow lands only within this many metres of the ring, and a standing zombie starts from here.
pub(crate) const REACH: f32 = 1.2;
const WALKING_START: f32 = 1.3;
const RUNNING_START: f32 = 1.5;
/// One that bursts does so within this many.
const BURSTS_WITHIN: f32 = 1.5;
/// The speeds that part standing from walking, and walking from running.
pub(super) const WALKING: f32 = 0.1;
pub(super) const RUNNING: f32 = 2.0;
/// Radians either side of straight ahead. A head that sways from here still stays in the safe view.
const OPENING: f32 = 0.44;

/// What an attack is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Victim {
    Someone,
    Building,
    Barricade(u16),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub(super) on: Victim,
    /// From 0 as it winds up to 1 at the blow.
    pub closing: f32,
    /// The blow has landed or missed, and it is recovering.
    pub(super) spent: bool,
    /// How long it has been in the safe view without a break.
    pub(super) seen: f32,
}

/// A blow that landed.
pub(crate) struct Blow {
    pub hearts: f32,
    pub seen: f32,
}

/// What an attack comes to.
pub(crate) enum Upshot {
    Blow(Blow),
    /// It bursts, whether its target is hurt or not.
    Burst(Option<Blow>),
    Throw(Missile),
    Tear(u16),
}

/// Whether it stands where it could attack from, were it near enough.
pub(super) fn has_opening(zombie: &Zombie, around: Surroundings) -> bool {
    is_ahead(zombie, around) && is_unbarred(zombie, around)
}

fn is_ahead(zombie: &Zombie, around: Surroundings) -> bool {
    !around.target(zombie).fair || around.eye.bearing(zombie.at).abs() < around.eye.across(OPENING)
}

fn is_unbarred(zombie: &Zombie, around: Surroundings) -> bool {
    let target = around.target(zombie);
    (target.floor - zombie.floor).abs() < SAME_FLOOR && !around.ground.solids.barred(zombie.at, target.at)
}

/// Whether it is one who throws, and stands where it would throw from: in range, and in plain view.
pub(super) fn has_range(zombie: &Zombie, around: Surroundings) -> bool {
    let Some(Trick::Throws { from, .. }) = around.data.kinds[zombie.kind].trick else { return false };
    let target = around.target(zombie);
    let is_seen = |height| sight::is_uncovered(around.eye, around.ground, zombie.above(height));
    zombie.hunts_player()
        && !target.riding
        && (RUNNING_START..*from).contains(&target.gap(zombie.at))
        && is_ahead(zombie, around)
        && (!target.fair || around.eye.in_safe_view(zombie.above(1.5)))
        && is_seen(1.2)
}

/// The clip of the attack that it could begin now, if any.
pub(super) fn chance(zombie: &Zombie, around: Surroundings) -> Option<Clip> {
    let bursts = matches!(around.data.kinds[zombie.kind].trick, Some(Trick::Bursts { .. }));
    let start = match zombie.speed {
        _ if bursts => BURSTS_WITHIN,
        ..WALKING => REACH,
        ..RUNNING => WALKING_START,
        _ => RUNNING_START,
    };
    if zombie.is_staggered() {
        return None;
    } else if around.target(zombie).gap(zombie.at) > start {
        return (zombie.resting <= 0.0 && has_range(zombie, around)).then_some(Clip::Spit);
    }
    has_opening(zombie, around).then(|| clip(zombie, around))
}

/// How it strikes at what is in reach.
pub(super) fn clip(zombie: &Zombie, around: Surroundings) -> Clip {
    let bursts = matches!(around.data.kinds[zombie.kind].trick, Some(Trick::Bursts { .. }));
    let has = |arm| !zombie.health.severed.has(arm);
    // It swings with the arm that is nearer the middle of the view.
    let leads_left = around.eye.bearing(zombie.at) < 0.0;
    match (has(Part::LeftArm), has(Part::RightArm)) {
        _ if bursts => Clip::Burst,
        _ if zombie.health.crawls() => Clip::Rear,
        (false, false) => Clip::Bite,
        (true, right) if leads_left || !right => Clip::SwingLeft,
        _ => Clip::SwingRight,
    }
}

/// How near the ring its feet may come. A crawler stays back, or it could not rear up into view.
pub(super) fn standoff(zombie: &Zombie, around: Surroundings) -> f32 {
    let depth = *around.data.kinds[zombie.kind].depth;
    match () {
        () if zombie.is_boss => depth,
        () if zombie.health.crawls() => REACH - 0.05,
        () => depth.min(REACH - 0.05),
    }
}

/// The throttle that brakes a lunge to stop with its claws on the ring.
pub(super) fn lunge(zombie: &Zombie, around: Surroundings) -> f32 {
    let target = around.target(zombie);
    (((target.gap(zombie.at) - standoff(zombie, around)) * 5.0 + target.retreat) / zombie.pace).clamp(0.0, 1.0)
}

impl Swing {
    pub(super) fn on(victim: Victim) -> Self {
        Self { on: victim, closing: 0.0, spent: false, seen: 0.0 }
    }

    pub(super) fn is_over(&self, zombie: &Zombie, around: Surroundings) -> bool {
        let now = zombie.motion.now;
        self.spent && now.time >= around.data.bodies[zombie.body].track(now.clip).seconds()
    }
}

/// Carries an attack on by a tick, and gives what it comes to at the moment of its blow.
pub(crate) fn strike(zombie: &mut Zombie, around: Surroundings) -> Option<Upshot> {
    let mut swing = *zombie.swing().filter(|_| !zombie.is_boss)?;
    let (Surroundings { data, eye, ground, .. }, target) = (around, around.target(zombie));
    let in_view = !target.fair
        || swing.on != Victim::Someone
        || !around.turning && sight::is_in_view(eye, ground, zombie.posed(data).centre(Part::Head));
    swing.seen = if in_view { swing.seen + TICK } else { 0.0 };
    let now = zombie.motion.now;
    swing.closing = (now.time / data.bodies[zombie.body].track(now.clip).hit).min(1.0);
    swing.spent = swing.closing == 1.0;
    zombie.state = State::Attack(swing);
    if !swing.spent {
        return None;
    }

    let clear = zombie.tearing().is_none() && is_unbarred(zombie, around) && swing.seen >= *data.tuning.warning;
    let blow = |reach, hearts| (clear && target.gap(zombie.at) <= reach).then_some(Blow { hearts, seen: swing.seen });
    match data.kinds[zombie.kind].trick {
        Some(Trick::Bursts { hearts, .. }) => Some(Upshot::Burst(blow(BURSTS_WITHIN, *hearts))),
        _ if let Some(number) = zombie.tearing() => {
            tearing::towards(number, zombie, REACH, around).map(|_| Upshot::Tear(number))
        }
        Some(Trick::Throws { rest, missile, .. }) if now.clip == Clip::Spit => {
            zombie.resting = *rest;
            Some(Upshot::Throw(missile))
        }
        _ => {
            let blows = &data.tuning.blows;
            blow(REACH, *[blows.swing, blows.one_armed, blows.bite][zombie.health.lost(Limb::Arm)]).map(Upshot::Blow)
        }
    }
}
