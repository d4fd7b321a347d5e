//! A survivor: waves for help, draws zombies, and runs for it once the danger is past.

use bevy_math::{Vec2, Vec3, Vec3Swizzles};

use crate::{
    Outcome, Sim, TICK,
    body::{Body, Clip, Motion},
    camera::lift,
    data::{Data, Id, Stand, Stranded},
    nav::Ground,
};

/// Metres within which a zombie makes one cower, and within which one cannot get away.
const TERROR: f32 = 3.0;
const CUT_OFF: f32 = 6.0;
const RUNNING: f32 = 4.2;
/// One who runs makes for a spot this far round from the player's gaze, in radians, and this far off.
const BOLT_HOLE: (f32, f32) = (2.0, 2.2);
/// Radians from straight ahead past which no screen shows.
const OUT_OF_SIGHT: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plight {
    Stranded,
    Fleeing,
    Dead,
}

#[derive(Clone, Copy, Debug)]
pub struct Survivor {
    /// The stand whose survivor this is.
    pub stand: usize,
    pub body: Id<Body>,
    pub at: Vec2,
    pub floor: f32,
    pub facing: Vec2,
    pub motion: Motion,
    pub plight: Plight,
    /// That it can still take.
    pub blows: u32,
    /// Seconds for which no blow counts.
    mercy: f32,
}

impl Survivor {
    pub(crate) fn at(index: usize, stand: &Stand, ground: &Ground, data: &Data) -> Option<Self> {
        let Stranded { body, at, .. } = stand.survivor.as_ref()?;
        Some(Self {
            stand: index,
            body: data.bodies.find(body).ok()?,
            at: **at,
            floor: ground.floors.height(**at),
            facing: (*stand.at - **at).normalize_or(Vec2::Y),
            motion: Motion::new(Clip::Idle, 0.0),
            plight: Plight::Stranded,
            blows: data.tuning.rescue.blows.get(),
            mercy: 0.0,
        })
    }

    /// A defender who has had enough.
    pub(crate) fn fleeing(body: Id<Body>, feet: Vec3, facing: Vec2) -> Self {
        let (at, floor, motion) = (feet.xz(), feet.y, Motion::new(Clip::Stagger, 0.0));
        Self { stand: 0, body, at, floor, facing, motion, plight: Plight::Fleeing, blows: 0, mercy: 0.0 }
    }

    pub fn feet(&self) -> Vec3 {
        lift(self.at, self.floor)
    }

    fn act(&mut self, clip: Clip, step: f32) {
        if self.motion.now.clip != clip {
            self.motion.play(clip, 0.0);
        }
        self.motion.advance(step, TICK);
    }
}

impl Sim {
    /// The one who is still to be rescued. A stand is not left until that is settled, so there is never another.
    pub fn stranded(&self) -> Option<&Survivor> {
        self.survivors.iter().find(|survivor| survivor.plight == Plight::Stranded)
    }

    pub(crate) fn tick_survivors(&mut self) {
        let wave_is_over = |survivor: &Survivor| {
            let wave = self.level().stands[survivor.stand].survivor.as_ref().map_or(0, |it| it.wave.get());
            self.waves.begun > wave as usize && self.zombies.iter().all(|it| it.at.distance(survivor.at) > CUT_OFF)
        };
        if self.stranded().is_some_and(wave_is_over) {
            self.rescue();
        }
        // The living vault a barricade.
        let navigation = self.bare_navigation().clone();
        let Self { survivors, zombies, data, rail, .. } = self;
        survivors.retain_mut(|survivor| {
            survivor.mercy -= TICK;
            let reeling = survivor.motion.now.clip == Clip::Stagger
                && survivor.motion.now.time < data.bodies[survivor.body].track(Clip::Stagger).seconds();
            match survivor.plight {
                Plight::Dead => survivor.act(Clip::DeathBack, TICK),
                Plight::Stranded if reeling => survivor.act(Clip::Stagger, TICK),
                Plight::Stranded => {
                    let cornered = zombies.iter().any(|zombie| zombie.at.distance(survivor.at) < TERROR);
                    survivor.act(if cornered { Clip::Cower } else { Clip::Idle }, TICK);
                }
                Plight::Fleeing => {
                    let (bearing, grid) = (rail.eye.bearing(survivor.at), &navigation.ground.grid);
                    let hole = rail.eye.spot(BOLT_HOLE.0.copysign(bearing), BOLT_HOLE.1);
                    let rescue = navigation.rescues.get(survivor.stand).and_then(Option::as_ref);
                    let flow = rescue.map_or(&navigation.home, |it| &it.to_stand);
                    let turn = flow.next_stretch(grid, survivor.at).map(|it| it.to);
                    let near = survivor.at.distance(rail.eye.at) < 2.0 * BOLT_HOLE.1;
                    let aim = turn.filter(|_| !near && !grid.is_clear(survivor.at, hole)).unwrap_or(hole);
                    let heading = (aim - survivor.at).normalize_or(survivor.facing);
                    survivor.facing = survivor.facing.lerp(heading, 0.2).normalize_or(heading);
                    survivor.at += heading * RUNNING * TICK;
                    survivor.floor = navigation.ground.floors.height(survivor.at);
                    let run = data.bodies[survivor.body].track(Clip::Run);
                    survivor.act(Clip::Run, RUNNING * TICK * run.seconds() / run.stride.unwrap_or(RUNNING).max(0.1));
                    return bearing.abs() < OUT_OF_SIGHT;
                }
            }
            true
        });
    }

    pub(crate) fn rescue(&mut self) {
        let Some(survivor) = self.survivors.iter_mut().find(|it| it.plight == Plight::Stranded) else { return };
        survivor.plight = Plight::Fleeing;
        self.outcomes.push(Outcome::Rescued { stand: survivor.stand });
        self.players.award(self.data.tuning.points.rescue);
        self.players.heal(*self.data.tuning.rescue.hearts, &self.data);
    }

    /// A blow, or the player's own bullet.
    pub(crate) fn hurt_survivor(&mut self) {
        let exposed = |it: &&mut Survivor| it.plight == Plight::Stranded && it.mercy <= 0.0;
        let Some(survivor) = self.survivors.iter_mut().find(exposed) else { return };
        (survivor.blows, survivor.mercy) = (survivor.blows - 1, *self.data.tuning.rescue.mercy);
        survivor.motion.play(Clip::Stagger, 0.0);
        if survivor.blows == 0 {
            survivor.plight = Plight::Dead;
        }
        self.outcomes.push(Outcome::SurvivorHurt(*survivor));
    }
}
