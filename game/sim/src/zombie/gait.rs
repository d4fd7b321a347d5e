//! Moves every zombie by a tick, keeps it out of solids and the ring, and picks the clip that shows it.

use bevy_math::{Vec2, ops};

use super::{
    State, Surroundings, Zombie, attack,
    attack::{RUNNING, WALKING},
};
use crate::{
    TICK,
    body::Clip,
    camera::RING,
    nav::{FOOTING, Solids, WADING},
};

/// Its whole pace is gained or lost in this many seconds.
const GET_GOING: f32 = 0.25;
/// The share of a push that is left after a tick.
const SLIDE: f32 = 0.9;
/// It has walked into a solid when it meets it more squarely than this cosine. Otherwise it slides along.
const SQUARELY: f32 = 0.75;
/// Metres round itself that it checks for solids, so that in the open it seldom has to.
const LOOK_ROUND: f32 = 1.5;
/// Metres from the eye within which a head turns to it.
const STARES_WITHIN: f32 = 16.0;

/// One who drops in falls for so many seconds, from so many metres up, which is over the top of any screen.
pub(super) const DROP_SECONDS: f32 = 0.75;
const DROP: f32 = 6.0;
/// Seconds that it then takes to find its feet.
const LANDING: f32 = 0.55;

pub(crate) fn walk(zombies: &mut [Zombie], around: Surroundings) {
    for zombie in zombies {
        zombie.was = (zombie.at, zombie.facing);
        if zombie.aloft > 0.0 {
            zombie.drop_in(around);
        } else if zombie.frozen > 0.0 || zombie.status.chilled > 0.0 {
            zombie.frozen -= TICK;
            zombie.status.chilled -= TICK;
            zombie.motion.advance(0.0, 0.0);
        } else {
            zombie.stagger -= TICK;
            if !zombie.is_rooted() {
                zombie.step(around);
            }
            zombie.animate(around);
            zombie.stare(around);
        }
        if !zombie.is_rooted() {
            zombie.keep_out(around);
            zombie.depth = around.ground.depth(zombie.at);
            zombie.floor = around.ground.floors.height(zombie.at) - zombie.depth;
        }
    }
}

impl Zombie {
    /// Metres over the ground. It is falling already when it appears.
    pub(crate) fn altitude(&self) -> f32 {
        let left = self.aloft / DROP_SECONDS;
        DROP * left * (1.5 - 0.5 * left)
    }

    fn drop_in(&mut self, around: Surroundings) {
        self.aloft = (self.aloft - TICK).max(0.0);
        self.floor = around.ground.floors.height(self.at) + self.altitude();
        if self.aloft == 0.0 {
            (self.entering, self.stagger) = (false, LANDING);
        }
        self.motion.advance(TICK, TICK);
    }

    fn step(&mut self, around: Surroundings) {
        let tuning = &around.data.tuning;
        let pace = if self.health.crawls() { self.pace.min(*tuning.wounds.crawl_speed) } else { self.pace };
        let pace = if self.is_wading() { pace * WADING } else { pace };
        let turn = tuning.steering.turn.to_radians() * self.pace.max(1.0) * TICK;
        let (aligned, side) = (self.facing.dot(self.heading), self.facing.perp_dot(self.heading));
        self.facing = if aligned > 0.0 && side.abs() <= turn {
            self.heading
        } else {
            (self.facing + self.facing.perp() * turn.copysign(side)).normalize()
        };

        // It slows to turn, so that it turns where it is and not into the nearest wall.
        let wanted =
            if self.is_staggered() { 0.0 } else { pace * self.throttle * (aligned * 1.5 - 0.4).clamp(0.0, 1.0) };
        let change = self.pace / GET_GOING * TICK;
        self.speed += (wanted.min(self.queue.speed_limit()) - self.speed).clamp(-change, change);

        self.at += (self.facing * self.speed + self.push + self.queue.jostle.clamp_length_max(self.pace)) * TICK;
        self.push = if self.push.length_squared() > 1e-4 { self.push * SLIDE } else { Vec2::ZERO };
    }

    fn keep_out(&mut self, around: Surroundings) {
        let (offset, nearest) = (self.at - around.eye.at, RING + attack::standoff(self, around));
        if offset.length_squared() < nearest * nearest {
            // One that began inside walks out, and does not jump.
            let out = around.eye.at + offset.normalize_or(-self.facing) * nearest;
            self.at = self.at.move_towards(out, self.at.distance(self.was.0) + 4.0 * TICK);
        }
        self.leeway -= self.at.distance(self.was.0);
        if self.leeway <= 0.0 {
            self.meet_solids(&around.ground.solids);
        }
    }

    fn meet_solids(&mut self, solids: &Solids) {
        // Leaving one solid may lead into the next.
        for _ in 0..3 {
            let nearest = solids.nearest(self.at, LOOK_ROUND);
            self.leeway = nearest.map_or(LOOK_ROUND, |contact| contact.distance) - FOOTING;
            let Some(contact) = nearest.filter(|_| self.leeway < -1e-3) else { return };
            self.at -= contact.away * self.leeway;
            if self.speed > WALKING && self.heading.dot(-contact.away) > SQUARELY {
                self.bump = Some(contact);
            }
        }
        // Wedged in a gap that is narrower than itself.
        if solids.nearest(self.was.0, FOOTING - 0.01).is_none() {
            self.bump = solids.nearest(self.at, LOOK_ROUND).filter(|_| self.speed > WALKING);
            self.at = self.was.0;
        }
    }

    /// Whichever way it walks, it watches the player.
    fn stare(&mut self, around: Surroundings) {
        let to_eye = around.eye.at - self.at;
        let stares = !self.is_rooted() && to_eye.length_squared() < STARES_WITHIN * STARES_WITHIN;
        self.motion
            .look(if stares { ops::atan2(to_eye.perp_dot(self.facing), to_eye.dot(self.facing)) } else { 0.0 }, TICK);
    }

    fn animate(&mut self, around: Surroundings) {
        let playing = self.motion.now.clip;
        self.entering &= self.motion.now.time < around.data.bodies[self.body].track(playing).seconds();
        if self.entering {
            return self.motion.advance(TICK, TICK);
        }
        if matches!(self.state, State::Attack(_)) && self.stride != Clip::Run {
            let (data, own) = (around.data, *around.data.kinds[self.kind].tempo);
            // However the picks have hastened it, a blow leaves time for its warning, or it could not land.
            let fairest = data.bodies[self.body].track(self.motion.now.clip).hit / (*data.tuning.warning + 4.0 * TICK);
            let is_held = data.builds.is_some() && !self.is_boss && own * around.tempo > fairest.max(own);
            return self
                .motion
                .advance(if is_held { TICK * fairest.max(own) } else { TICK * own * around.tempo }, TICK);
        }
        // It is slower to leave a clip than to take it up, so that it does not flicker between two.
        let faster_than = |limit: f32, stays: bool| self.speed.abs() > limit * if stays { 0.7 } else { 1.3 };
        let is_loop = |clip| around.data.bodies[self.body].track(clip).stride.is_some();
        let clip = match () {
            () if self.is_boss && (self.speed.abs() > WALKING || !is_loop(self.stride)) => self.stride,
            () if self.health.crawls() => Clip::Crawl,
            () if self.still && playing != Clip::Idle => Clip::Rest,
            () if self.is_staggered() => Clip::Stagger,
            () if faster_than(RUNNING * 0.8, playing == Clip::Run) => Clip::Run,
            () if faster_than(WALKING * 1.5, playing != Clip::Idle) => self.stride,
            () => Clip::Idle,
        };
        let track = around.data.bodies[self.body].track(clip);
        if clip != playing {
            // Loops begin out of step with the neighbours'.
            self.motion.play(clip, track.stride.map_or(0.0, |_| self.id as f32 * 0.37));
        }
        // A walk is played by the ground that it covers, so that feet do not slide.
        let rate = match track.stride {
            Some(stride) if stride > 0.0 => self.speed / (stride * self.size) * track.seconds(),
            _ => 1.0,
        };
        self.motion.advance(rate * TICK, TICK);
    }
}
