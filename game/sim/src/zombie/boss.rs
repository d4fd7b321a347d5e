//! A boss's fight. It prowls with its weak points shut, and opens some for each move. Enough damage to those fills
//! the gauge and cancels the move, which leaves it dazed and wide open.

use bevy_math::{Vec2, Vec3, ops};
use rand::Rng;

use super::{State, Surroundings, Swing, Zombie, attack, attack::Victim};
use crate::{
    Outcome, SimRng, TICK,
    body::{Clip, Part, Parts},
    camera::{Eye, sight},
    data::{Boss, Data, Feat, Missile, Move, Phase},
};

/// Radians either side of straight ahead within which it prowls.
const ARENA: f32 = 0.3;
/// Metres a second at which it backs away.
const WITHDRAWAL: f32 = 4.5;
/// Seconds after which it makes its move from wherever it has got to.
const PATIENCE: f32 = 9.0;
/// Metres short of where it stops at which a charge becomes a blow, and beyond which that blow falls short.
const WINDS_UP_FROM: f32 = 1.6;
/// Radians of weaving in a second.
const WEAVE_RATE: f32 = 2.6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    /// Comes out of its door, and into view.
    Enter,
    Roar,
    Withdraw,
    Prowl {
        to: Vec2,
    },
    Charge,
    Strike,
    Reel,
}

/// What a move comes to.
pub(crate) enum BossAction {
    Blow(attack::Blow),
    Throw { from: Vec3, missile: Missile, count: u32 },
    Call,
    Cancelled,
}

#[derive(Clone, Copy, Debug)]
pub struct Duel {
    pub zombie: u32,
    pub phase: usize,
    /// From 0 to 1, while a move can be cancelled.
    pub gauge: Option<f32>,
    /// Counts its moves.
    turn: usize,
    step: Step,
    /// Since that step began.
    seconds: f32,
    /// Damage to the open weak points since the move began.
    pub(crate) hurt: f32,
}

impl Duel {
    pub(crate) fn new(zombie: u32) -> Self {
        Self { zombie, phase: 0, gauge: None, turn: 0, step: Step::Enter, seconds: 0.0, hurt: 0.0 }
    }

    /// Whether the boss has come into view and been announced.
    pub fn has_begun(&self) -> bool {
        self.step != Step::Enter
    }

    /// One tick. `hardness` multiplies the gauge.
    pub(crate) fn fight(
        &mut self,
        zombie: &mut Zombie,
        around: Surroundings,
        hardness: f32,
        rng: &mut SimRng,
        outcomes: &mut Vec<Outcome>,
    ) -> Option<BossAction> {
        let Surroundings { data, eye, .. } = around;
        let boss = data.kinds[zombie.kind].boss.as_ref()?;
        let phase = &boss.phases[self.phase];
        let planned = &phase.moves[self.turn % phase.moves.len()];
        let (distance, to_eye) = (zombie.at.distance(eye.at), (eye.at - zombie.at).normalize_or(zombie.facing));
        let played = zombie.motion.now.time >= data.bodies[zombie.body].track(zombie.motion.now.clip).seconds();
        self.seconds += TICK;
        self.gauge = zombie.threat().map(|_| (self.hurt / (*planned.gauge * hardness)).min(1.0));

        let due = phase_of(zombie, boss, data);
        let arrived = self.step == Step::Enter && (has_entered(zombie, around) || self.seconds > 2.0 * PATIENCE);
        if arrived || due > self.phase && self.has_begun() {
            (self.phase, self.turn) = (due, rng.random_range(0..boss.phases[due].moves.len() as u32) as usize);
            outcomes.push(Outcome::Roared { zombie: zombie.id, phase: due });
            self.begin(Step::Roar, zombie, Clip::Roar, &[]);
            return None;
        }
        if self.gauge == Some(1.0) {
            self.turn += 1;
            self.begin(Step::Reel, zombie, Clip::Stagger, &boss.dazed);
            return Some(BossAction::Cancelled);
        }
        match self.step {
            Step::Enter => {
                zombie.stride = phase.gait;
                if !matches!(zombie.state, State::Spawn { .. }) {
                    zombie.head_for(eye.spot(0.0, *planned.from), *phase.speed, around);
                }
            }
            Step::Roar | Step::Reel if played => self.begin(Step::Withdraw, zombie, phase.gait, &[]),
            Step::Roar | Step::Reel => (zombie.heading, zombie.throttle) = (to_eye, 0.0),
            Step::Withdraw if distance < *planned.from - 1.5 && self.seconds < PATIENCE / 2.0 => {
                (zombie.heading, zombie.throttle, zombie.pace) = (to_eye, -1.0, WITHDRAWAL);
            }
            Step::Withdraw => self.prowl(zombie, phase, planned, eye, rng),
            Step::Prowl { to } if zombie.at.distance(to) > 0.5 && self.seconds < *phase.rest => {
                zombie.head_for(to, *phase.speed, around);
            }
            Step::Prowl { .. } if eye.bearing(zombie.at).abs() > eye.across(ARENA + 0.1) && self.seconds < PATIENCE => {
                zombie.head_for(eye.spot(0.0, *planned.from), *phase.speed, around);
            }
            Step::Prowl { .. } if zombie.facing.dot(to_eye) < 0.95 => (zombie.heading, zombie.throttle) = (to_eye, 0.0),
            Step::Prowl { .. } => {
                let charges = matches!(planned.does, Feat::Lunge { .. });
                let (step, clip) =
                    if charges { (Step::Charge, Clip::Run) } else { (Step::Strike, planned.does.clip()) };
                self.begin(step, zombie, clip, &planned.weak);
                (zombie.state, self.hurt) = (State::Attack(Swing::on(Victim::Someone)), 0.0);
                outcomes.push(Outcome::WoundUp { at: zombie.at, kind: zombie.kind });
            }
            Step::Strike if played && zombie.threat().is_none() => {
                self.turn += 1;
                self.begin(Step::Withdraw, zombie, phase.gait, &[]);
            }
            Step::Charge | Step::Strike => return self.press(zombie, planned, around),
        }
        None
    }

    fn begin(&mut self, step: Step, zombie: &mut Zombie, clip: Clip, open: &[Part]) {
        (self.step, self.seconds, self.gauge) = (step, 0.0, None);
        (zombie.state, zombie.stride) = (State::Walk, clip);
        zombie.motion.play(clip, 0.0);
        zombie.health.bare(open.iter().copied().collect::<Parts>());
    }

    /// It crosses to the other side of the view.
    fn prowl(&mut self, zombie: &Zombie, phase: &Phase, planned: &Move, eye: Eye, rng: &mut SimRng) {
        let arena = eye.across(ARENA);
        let sweep = (*phase.speed * *phase.rest / *planned.from).min(2.0 * arena) * rng.random_range(0.6..1.0);
        let bearing = eye.bearing(zombie.at);
        let to = eye.spot((bearing - sweep.copysign(bearing)).clamp(-arena, arena), *planned.from);
        (self.step, self.seconds) = (Step::Prowl { to }, 0.0);
    }

    /// Carries a move on, from its charge to its blow.
    fn press(&mut self, zombie: &mut Zombie, planned: &Move, around: Surroundings) -> Option<BossAction> {
        let Surroundings { data, eye, ground, .. } = around;
        let (to_eye, standoff) = ((eye.at - zombie.at).normalize_or(zombie.facing), attack::standoff(zombie, around));
        let to_go = zombie.gap(eye) - standoff;
        (zombie.heading, zombie.throttle) = (to_eye, 0.0);
        let mut swing = *zombie.threat()?;
        let posed = zombie.posed(data);
        let (chest, head) = (posed.centre(Part::Torso), posed.centre(Part::Head));
        let in_view = !around.target(zombie).fair || [chest, head].iter().any(|&at| sight::is_in_view(eye, ground, at));
        swing.seen = if in_view && !around.turning { swing.seen + TICK } else { 0.0 };

        let wound_up = (zombie.motion.now.time / data.bodies[zombie.body].track(planned.does.clip()).hit).min(1.0);
        swing.closing = wound_up;
        if let Feat::Lunge { clip, speed, weave, .. } = planned.does {
            zombie.pace = *speed * around.tempo;
            zombie.throttle = attack::lunge(zombie, around);
            swing.closing = 0.7 + 0.3 * wound_up;
            if self.step == Step::Charge {
                // The weave dies away as it nears, and leans back towards the middle of the view.
                let aside = ops::cos(self.seconds * WEAVE_RATE) * *weave * (to_go / 5.0).min(1.0);
                let inward = 3.0 * eye.bearing(zombie.at);
                zombie.heading = (to_eye * zombie.pace + to_eye.perp() * (aside + inward)).normalize();
                swing.closing = 0.7 * (1.0 - to_go / (*planned.from - standoff)).clamp(0.0, 1.0);
                if to_go < WINDS_UP_FROM || self.seconds > PATIENCE {
                    (self.step, zombie.stride) = (Step::Strike, clip);
                    zombie.motion.play(clip, 0.0);
                }
            }
        }
        swing.spent = swing.closing >= 1.0;
        zombie.state = State::Attack(swing);
        if !swing.spent {
            return None;
        }
        zombie.health.bare(Parts::default());
        match planned.does {
            Feat::Lunge { hearts, .. } => (to_go < WINDS_UP_FROM && swing.seen >= *data.tuning.warning)
                .then_some(BossAction::Blow(attack::Blow { hearts: *hearts, seen: swing.seen })),
            Feat::Throw { missile, count } => Some(BossAction::Throw { from: chest, missile, count: count.get() }),
            Feat::Call => Some(BossAction::Call),
        }
    }
}

fn phase_of(zombie: &Zombie, boss: &Boss, data: &Data) -> usize {
    let lost = 1.0 - zombie.health.main() / *data.kinds[zombie.kind].pools.main;
    ((lost * boss.phases.len() as f32) as usize).min(boss.phases.len() - 1)
}

fn has_entered(zombie: &Zombie, around: Surroundings) -> bool {
    let Surroundings { eye, ground, .. } = around;
    let shows = eye.bearing(zombie.at).abs() < eye.across(ARENA) && sight::is_in_view(eye, ground, zombie.above(1.0));
    !matches!(zombie.state, State::Spawn { .. }) && (shows || !around.target(zombie).fair)
}

impl Zombie {
    /// Straight there if it can, and else down the player's flow field.
    fn head_for(&mut self, spot: Vec2, pace: f32, around: Surroundings) {
        let grid = &around.ground.grid;
        let detour = (!grid.is_clear(self.at, spot)).then(|| around.target(self).flow.next_stretch(grid, self.at));
        self.heading = (detour.flatten().map_or(spot, |it| it.to) - self.at).normalize_or(self.facing);
        (self.throttle, self.pace) = (1.0, pace);
    }
}
