//! Bots. They give the same commands as a finger, see only what is on the screen, act a reaction
//! late, and miss by millimetres of a 6-inch phone.

mod chances;
mod guns;
mod picks;
mod tactics;

use std::{collections::VecDeque, f32::consts::TAU};

use bevy_math::{Vec2, ops};
use rand::{Rng, SeedableRng};

use crate::{
    Aim, Command, PlayerCommand, PlayerId, Sim, SimRng, TICK,
    body::Part,
    camera::SAFE_VIEW,
    data::{Skill, Style},
    modes::siege::Order,
    player::What,
    record::{LONGEST_RUN, Recorder, Replay},
};

/// A 6-inch, 19.5:9 phone held sideways, in millimetres.
const GLASS: Vec2 = Vec2::new(138.4, 63.9);
/// How much of the screen one metre away a millimetre of that glass covers.
const MILLIMETRE: f32 = 2.0 * SAFE_VIEW.y / GLASS.y;

/// Ticks before each order.
const PONDERS: u32 = 90;

/// What one tap is for.
#[derive(Clone, Copy, Debug)]
enum Intent {
    /// `screen` is where the part was when the bot chose it, and `kills` whether it expects that to be the end of it.
    Shoot {
        zombie: u32,
        part: Part,
        screen: Vec2,
        kills: bool,
    },
    /// At something that is no zombie.
    Shootable {
        what: What,
        screen: Vec2,
    },
    Anywhere,
    Press(Command),
}

#[derive(Clone, Debug)]
pub struct Bot {
    skill: Skill,
    player: PlayerId,
    /// Another like it, which plays the second side if there is one.
    partner: Option<Box<Bot>>,
    rng: SimRng,
    /// Seconds until it chooses its next tap.
    choose_in: f32,
    /// Taps that are chosen and still on their way to the glass, each with its tick.
    coming: VecDeque<(u32, Intent)>,
    /// Where its finger is still down, and until which tick.
    holding: Option<(Aim, u32)>,
    /// How many times it has been asked to act while preparing.
    pondered: u32,
}

impl Bot {
    pub fn new(skill: &Skill, seed: u64) -> Self {
        let partner = Self::playing(PlayerId::SECOND, skill, seed.rotate_left(32) ^ 1);
        Self { partner: Some(partner.into()), ..Self::playing(PlayerId::FIRST, skill, seed) }
    }

    fn playing(player: PlayerId, skill: &Skill, seed: u64) -> Self {
        // Its generator must not run in step with the simulation's.
        Self {
            skill: skill.clone(),
            player,
            partner: None,
            rng: SimRng::seed_from_u64(!seed),
            choose_in: 0.0,
            coming: VecDeque::new(),
            holding: None,
            pondered: 0,
        }
    }

    /// What it does in the coming tick, for each player.
    pub fn act(&mut self, sim: &Sim) -> Vec<PlayerCommand> {
        let own = self.next_command(sim).map(|command| command.by(self.player));
        let partner = self.partner.as_mut().filter(|_| sim.is_a_pair());
        own.into_iter().chain(partner.into_iter().flat_map(|partner| partner.act(sim))).collect()
    }

    /// Like a finger, it taps only on its own side of the glass.
    fn can_reach(&self, screen: Vec2, sim: &Sim) -> bool {
        sim.keeper_of(screen.x) == self.player
    }

    fn next_command(&mut self, sim: &Sim) -> Option<Command> {
        if sim.is_preparing() {
            return self.prepare().filter(|_| self.player.is_first());
        } else if let Some(offer) = sim.offer().filter(|_| self.skill.style != Style::Random) {
            return self.consider(offer, sim);
        }
        self.choose_in -= TICK;
        if self.choose_in <= 0.0 && *self.skill.taps > 0.0 {
            self.choose_in += 1.0 / *self.skill.taps;
            let intent = match self.skill.style {
                Style::Random => Some(Intent::Anywhere),
                _ => self.choose(sim),
            };
            self.coming.extend(intent.map(|intent| (sim.ticks() + (*self.skill.reaction / TICK) as u32, intent)));
        }

        let millimetre = MILLIMETRE / sim.eye().zoom;
        let screen = match self.coming.pop_front_if(|(due, _)| *due <= sim.ticks()) {
            None => {
                let automatic = sim.data().weapons[sim[self.player].arsenal().held().weapon].automatic;
                return self
                    .holding
                    .filter(|&(_, until)| automatic && sim.ticks() < until)
                    .map(|(aim, _)| Command::Hold(aim));
            }
            Some((_, Intent::Press(command))) => return Some(command),
            Some((_, Intent::Anywhere)) => {
                let screen = (Vec2::new(self.rng.random(), self.rng.random()) - 0.5) * GLASS * millimetre;
                if self.can_reach(screen, sim) { screen } else { screen.with_x(-screen.x) }
            }
            Some((_, Intent::Shootable { what, screen })) => {
                let now =
                    sim.shootables().find(|target| target.what == what).and_then(|target| sim.clear_shot_at(&target));
                now.and_then(|at| sim.eye().project(at)).unwrap_or(screen) + self.slip() * millimetre
            }
            // The eye follows what it chose, but the finger cannot be called back from one that has since died.
            Some((_, Intent::Shoot { zombie, part, screen, .. })) => {
                let now =
                    sim.zombie(zombie).and_then(|zombie| sim.eye().project(zombie.posed(sim.data()).centre(part)));
                now.unwrap_or(screen) + self.slip() * millimetre
            }
        };
        let aim = Aim::new(sim.eye().through(screen), *sim.data().tuning.assist * millimetre);
        self.holding = Some((aim, sim.ticks() + (1.0 / *self.skill.taps / TICK) as u32));
        Some(Command::Fire(aim))
    }

    /// It takes the sensible layout, slowly enough to be watched.
    fn prepare(&mut self) -> Option<Command> {
        (self.pondered, self.holding) = ((self.pondered + 1) % (2 * PONDERS), None);
        self.coming.clear();
        match self.pondered {
            PONDERS => Some(Command::Order(Order::Suggest)),
            0 => Some(Command::Order(Order::Start)),
            _ => None,
        }
    }

    /// Plays a run until it ends or has lasted `ticks`.
    pub fn play(mut self, sim: &mut Sim, ticks: u32) -> Replay {
        let mut recorder = Recorder::new(sim);
        while sim.ending().is_none() && sim.ticks() < ticks.min(LONGEST_RUN) {
            let command = self.act(sim);
            recorder.step(sim, command.as_slice());
        }
        recorder.replay(sim)
    }

    /// A normal scatter on both axes, in millimetres, by Box and Muller's method.
    fn slip(&mut self) -> Vec2 {
        let radius = (-2.0 * ops::ln(1.0 - self.rng.random::<f32>())).sqrt();
        Vec2::from(ops::sin_cos(self.rng.random_range(0.0..TAU))) * radius * *self.skill.scatter
    }
}
