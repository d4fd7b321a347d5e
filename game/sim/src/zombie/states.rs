//! The five states, one function each. A state decides where to face and how fast to go; `gait` moves.

use strum::IntoStaticStr;

use super::{
    Lanes, Surroundings, Swing, Zombie, attack,
    attack::Victim,
    tearing,
    whiskers::{Feel, Whiskers},
};
use crate::{Outcome, TICK, TICK_RATE, body::Clip, nav::Contact};

/// Metres from the eye within which a zombie is near the fight, and beyond which it is far from it.
const NEAR: f32 = 12.0;
const FAR: f32 = 35.0;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    Spawn { seconds: f32 },
    Walk,
    Proximity,
    Collide { seconds: f32, with: Contact },
    Attack(Swing),
}

/// Ticks between decisions: 60 Hz near the fight, 15 Hz for the rest, and 7.5 Hz far off.
pub fn decision_period(distance: f32) -> u32 {
    match distance {
        ..=NEAR => 1,
        ..=FAR => TICK_RATE / 15,
        _ => TICK_RATE * 2 / 15,
    }
}

/// One zombie's turn to think.
pub(super) struct Turn<'a> {
    pub around: Surroundings<'a>,
    /// Since its last turn.
    pub seconds: f32,
    /// Attack permits not yet taken.
    pub permits: usize,
    pub lanes: Lanes,
}

impl Turn<'_> {
    /// Only an attack on the player needs a permit.
    pub fn permits_attack(&self, zombie: &Zombie) -> bool {
        self.permits > 0 || !zombie.hunts_player()
    }
}

/// Lets each zombie whose turn it is decide. No more than `permits` attack the player at once.
pub(crate) fn decide(
    zombies: &mut [Zombie],
    around: Surroundings,
    tick: u32,
    permits: usize,
    outcomes: &mut Vec<Outcome>,
) {
    let attackers = zombies.iter().filter(|zombie| zombie.is_on_the_player()).count();
    let mut turn =
        Turn { around, seconds: 0.0, permits: permits.saturating_sub(attackers), lanes: Lanes::count(zombies) };
    for zombie in zombies {
        let period = decision_period(zombie.at.distance(around.eye.at));
        if !(tick + zombie.id).is_multiple_of(period) {
            continue;
        }
        turn.seconds = period as f32 * TICK;
        zombie.resting -= turn.seconds;
        if !zombie.is_boss {
            zombie.choose(around.targets, &around.ground.grid, turn.seconds);
        }
        zombie.plot(&mut turn);
        zombie.state = match zombie.state {
            State::Spawn { seconds } => spawn(zombie, seconds, &turn),
            state if zombie.is_boss => state,
            State::Attack(swing) => attack(zombie, swing, &turn),
            _ if turn.permits_attack(zombie)
                && let Some(clip) = attack::chance(zombie, around) =>
            {
                turn.permits -= usize::from(zombie.hunts_player());
                let lives = around.target(zombie).lives;
                outcomes.extend(lives.then_some(Outcome::WoundUp { at: zombie.at, kind: zombie.kind }));
                zombie.motion.play(clip, 0.0);
                State::Attack(Swing::on(if lives { Victim::Someone } else { Victim::Building }))
            }
            _ if let Some(number) = tearing::chance(zombie, around) => {
                zombie.motion.play(attack::clip(zombie, around), 0.0);
                attack(zombie, Swing::on(Victim::Barricade(number)), &turn)
            }
            State::Walk => walk(zombie, &turn),
            State::Proximity => proximity(zombie, &turn),
            State::Collide { seconds, with } => collide(zombie, seconds, with, &turn),
        };
        zombie.bump = None;
    }
}

/// Walks dead straight, out of a door or from behind a bus, or makes its entrance.
fn spawn(zombie: &mut Zombie, seconds: f32, turn: &Turn) -> State {
    // In a Last Stand its target may be anywhere, and it does not walk on past.
    let strays = turn.around.besieged && zombie.course.strays();
    // Its way was clear, but the crowd may have jostled it into line with a prop.
    let is_blocked = turn.around.staged && zombie.bump.is_some();
    if seconds > 0.0 && !strays && !is_blocked || zombie.entering {
        State::Spawn { seconds: seconds - turn.seconds }
    } else {
        walk_on(zombie, turn)
    }
}

/// Heads for its target, and lets any bend straighten out.
fn walk(zombie: &mut Zombie, turn: &Turn) -> State {
    if let Some(with) = zombie.bump {
        return back_off(zombie, with, turn);
    }
    zombie.course.straighten(turn);
    zombie.follow_course(turn);
    if feel(zombie, turn).is_some() { State::Proximity } else { State::Walk }
}

/// Bends its route towards the side with more room.
fn proximity(zombie: &mut Zombie, turn: &Turn) -> State {
    if let Some(with) = zombie.bump {
        return back_off(zombie, with, turn);
    }
    let Some(feel) = feel(zombie, turn) else { return walk_on(zombie, turn) };
    zombie.course.bend_by(feel, zombie.facing.dot(zombie.heading), turn);
    zombie.follow_course(turn);
    State::Proximity
}

/// Backs off, then works its way round what it walked into.
fn collide(zombie: &mut Zombie, seconds: f32, with: Contact, turn: &Turn) -> State {
    if seconds > turn.seconds {
        return State::Collide { seconds: seconds - turn.seconds, with };
    }
    zombie.begin_detour(with, turn);
    walk_on(zombie, turn)
}

/// Swings on the move, stumbles and recovers. The blow itself is `attack::strike`.
fn attack(zombie: &mut Zombie, swing: Swing, turn: &Turn) -> State {
    if swing.is_over(zombie, turn.around) {
        return walk_on(zombie, turn);
    } else if let Victim::Barricade(number) = swing.on {
        zombie.heading = tearing::towards(number, zombie, attack::REACH, turn.around).unwrap_or(zombie.facing);
        zombie.throttle = 0.0;
        return State::Attack(swing);
    }
    zombie.heading = (turn.around.target(zombie).at - zombie.at).normalize_or(zombie.facing);
    zombie.throttle =
        if swing.spent || zombie.motion.now.clip == Clip::Spit { 0.0 } else { attack::lunge(zombie, turn.around) };
    State::Attack(swing)
}

fn walk_on(zombie: &mut Zombie, turn: &Turn) -> State {
    zombie.follow_course(turn);
    State::Walk
}

fn back_off(zombie: &mut Zombie, with: Contact, turn: &Turn) -> State {
    (zombie.heading, zombie.throttle, zombie.speed) = (zombie.facing, -0.6, 0.0);
    State::Collide { seconds: *turn.around.data.tuning.steering.back_off, with }
}

/// What its whiskers meet that counts. One that stands, or is carried by the crowd, has no use for them.
fn feel(zombie: &Zombie, turn: &Turn) -> Option<Feel> {
    let ground = turn.around.ground;
    (zombie.throttle > 0.0 && !zombie.still && !zombie.queue.carries(zombie.pace)).then(|| {
        let within = zombie.course.counts_within(zombie.at, turn.around.target(zombie));
        Whiskers::of(zombie, ground).feel(ground, within, zombie.course.tears)
    })?
}
