//! The audit that watches a run for unfairness, stuck zombies and lulls, and the report that sums it up.

use std::{collections::BTreeMap, hash::Hasher};

use rand::RngCore;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use crate::{Ending, Player, Sim, TICK, TICK_RATE, camera::RING, zombie::Zombie};

/// The fairness rule. It is kept apart from the tuning's `warning`, so that a bad figure there shows up here.
const FAIR_WARNING: f32 = 0.7;
const STUCK_AFTER: f32 = 10.0;
/// Metres that count as getting nearer.
const NEARER: f32 = 0.2;
const AUDIT_EVERY: u32 = 6;
/// Seconds after which one that is stuck out of sight is given up on, so that it cannot hold up a stand for good.
const GIVEN_UP_AFTER: f32 = 2.0 * STUCK_AFTER;

/// How one zombie is getting on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    nearest: f32,
    stalled: f32,
    counted: bool,
}

impl Default for Progress {
    fn default() -> Self {
        Self { nearest: f32::MAX, stalled: 0.0, counted: false }
    }
}

/// How things stood as the rail set off for a stand.
#[derive(Clone, Copy, Debug)]
struct Milestone {
    stand: usize,
    tick: u32,
    score: u64,
    hearts_lost: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Audit {
    path: Vec<Milestone>,
    hearts_lost: f32,
    unseen_hits: u32,
    stuck_zombies: u32,
    lull: u32,
    longest_lull: u32,
}

impl Audit {
    pub fn lull_seconds(&self) -> f32 {
        self.lull as f32 * TICK
    }

    pub fn reach(&mut self, stand: usize, tick: u32, score: u64) {
        self.path.push(Milestone { stand, tick, score, hearts_lost: self.hearts_lost });
    }

    pub fn note(&mut self, hearts: f32, seconds_seen: f32) {
        self.hearts_lost += hearts;
        self.unseen_hits += u32::from(seconds_seen < FAIR_WARNING);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Won,
    Lost,
    /// Stopped before its end.
    Cut,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub outcome: Verdict,
    pub seconds: f64,
    pub score: u64,
    pub kills: u32,
    pub shots: u32,
    pub hits: u32,
    pub best_streak: u32,
    pub longest_line_up: u32,
    /// The picks, in order.
    #[serde(default)]
    pub perks: Vec<String>,
    /// A kill by fire, poison or a perk is that of the gun which began it.
    #[serde(default)]
    pub kills_by_weapon: BTreeMap<String, u32>,
    /// When two play. The figures above are then theirs together, but for the first player's `perks`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Share>,
    /// Counts from 1.
    pub stand: usize,
    pub hearts_lost: f32,
    pub unseen_hits: u32,
    pub stuck_zombies: u32,
    pub longest_lull: f64,
    pub state_hash: String,
    pub path: Vec<Leg>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Share {
    pub score: u64,
    pub kills: u32,
    pub perks: Vec<String>,
}

/// One stand of a run with the ride to it, or one wave of a Last Stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    pub stand: String,
    pub seconds: f64,
    pub score: u64,
    pub hearts_lost: f32,
}

/// Ticks as seconds, to the hundredth.
pub fn seconds(ticks: u32) -> f64 {
    (f64::from(ticks) * 100.0 / f64::from(TICK_RATE)).round() / 100.0
}

impl Sim {
    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Some(Ending::Won) => Verdict::Won,
            Some(Ending::Lost) => Verdict::Lost,
            None => Verdict::Cut,
        }
    }

    pub(crate) fn tick_audit(&mut self) {
        if !self.tick.is_multiple_of(AUDIT_EVERY) {
            return;
        }
        let something_to_shoot = self.is_at_a_choice() || self.zombies.iter().any(|zombie| self.shows(zombie));
        self.audit.lull = if something_to_shoot { 0 } else { self.audit.lull + AUDIT_EVERY };
        self.audit.longest_lull = self.audit.longest_lull.max(self.audit.lull);

        let stand = *self.stand().at;
        for zombie in &mut self.zombies {
            // While the rail is held up, one who is already at the next stand has gone as far as its route leads.
            let is_early = self.rail.is_riding() && zombie.at.distance(stand) < 2.0 * RING;
            let excused = self.rail.speed() > 0.0 || self.rail.is_turning() || is_early || !zombie.means_to_advance();
            let left = zombie.way_left();
            let watch = &mut zombie.watch;
            if excused || left < watch.nearest - NEARER {
                (watch.nearest, watch.stalled) = (left, 0.0);
            }
            watch.stalled += AUDIT_EVERY as f32 * TICK;
            if watch.stalled > STUCK_AFTER && !watch.counted {
                watch.counted = true;
                self.audit.stuck_zombies += 1;
            }
        }
        let is_lost = |zombie: &Zombie| zombie.watch.stalled > GIVEN_UP_AFTER && !self.shows(zombie);
        if let Some(index) = self.zombies.iter().position(is_lost).filter(|_| self.mode.rules().can_end) {
            self.zombies.remove(index);
        }
    }

    /// Each stand or wave that it has set off for since it began or was continued, with its score at that moment.
    pub(crate) fn milestones(&self) -> impl Iterator<Item = (usize, u64)> {
        self.audit.path.iter().map(|milestone| (milestone.stand, milestone.score))
    }

    pub fn report(&self) -> Report {
        let (stats, Audit { path, hearts_lost, .. }) = (self.score().stats, &self.audit);
        let now = Milestone {
            stand: self.rail.stand,
            tick: self.tick,
            score: self.score().points,
            hearts_lost: *hearts_lost,
        };
        let path = path.iter().zip(path.iter().skip(1).chain([&now])).map(|(from, to)| Leg {
            stand: (self.mode.rules().leg_name)(self, from.stand),
            seconds: seconds(to.tick - from.tick),
            score: to.score - from.score,
            hearts_lost: to.hearts_lost - from.hearts_lost,
        });
        // Edition 1's reports were recorded without these.
        let mut kills_by_weapon = BTreeMap::new();
        for gun in self.players.iter().flat_map(|it| &it.arsenal.guns).filter(|_| self.data.builds.is_some()) {
            *kills_by_weapon.entry(self.data.weapons.name(gun.weapon).into()).or_default() += gun.kills;
        }
        let players = self.players().filter(|_| self.is_a_pair()).map(|(id, Player { score, .. })| Share {
            score: score.points,
            kills: score.stats.kills,
            perks: self.picks_of(id),
        });
        Report {
            outcome: self.verdict(),
            seconds: seconds(self.tick),
            score: self.score().points,
            kills: stats.kills,
            shots: stats.shots,
            hits: stats.hits,
            best_streak: stats.best_streak,
            longest_line_up: stats.longest_line_up,
            perks: self.picks(),
            kills_by_weapon,
            players: players.collect(),
            stand: self.rail.stand + 1,
            hearts_lost: self.audit.hearts_lost,
            unseen_hits: self.audit.unseen_hits,
            stuck_zombies: self.audit.stuck_zombies,
            longest_lull: seconds(self.audit.longest_lull),
            state_hash: self.state_hash(),
            path: path.collect(),
        }
    }

    /// Differs between two runs as soon as they have parted ways.
    pub fn state_hash(&self) -> String {
        let mut hash = Xxh3::new();
        let zombies = self.zombies.iter().flat_map(|zombie| {
            [zombie.at.x, zombie.at.y, zombie.facing.x, zombie.facing.y, zombie.health.main(), zombie.motion.now.time]
        });
        zombies
            .chain([self.player().hearts, self.eye().at.x, self.eye().at.y])
            .for_each(|figure| hash.write_u32(figure.to_bits()));
        let guns = self.player().arsenal.guns.iter().flat_map(|gun| [gun.loaded, gun.reserve().unwrap_or(0)]);
        guns.chain([self.tick, self.spawned, self.player().score.streak.multiplier])
            .for_each(|count| hash.write_u32(count));
        self.camp().barricades.iter().for_each(|barricade| hash.write_u32(barricade.health.to_bits()));
        hash.write_u64(self.player().score.points);
        for Player { hearts, score, arsenal, .. } in self.players.iter().skip(1) {
            [hearts.to_bits().into(), score.points, arsenal.held().loaded.into()]
                .into_iter()
                .for_each(|it| hash.write_u64(it));
        }
        hash.write_u64(self.rng.clone().next_u64());
        format!("{:016x}", hash.finish())
    }
}
