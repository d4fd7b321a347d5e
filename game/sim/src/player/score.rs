//! Points, and the stats that the results screen gives.

use serde::{Deserialize, Serialize};

use crate::{
    body::{Limb, Part},
    data::{Level, Tuning},
    player::{Hit, streak::Streak},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunStats {
    pub kills: u32,
    pub head_kills: u32,
    pub shots: u32,
    /// Shots that hit a zombie, or anything else worth shooting.
    pub hits: u32,
    pub best_streak: u32,
    pub longest_line_up: u32,
}

impl RunStats {
    /// What has been added to the counts since they were `before`. The records are the whole run's.
    pub fn since(self, before: Self) -> Self {
        Self {
            kills: self.kills.saturating_sub(before.kills),
            head_kills: self.head_kills.saturating_sub(before.head_kills),
            shots: self.shots.saturating_sub(before.shots),
            hits: self.hits.saturating_sub(before.hits),
            ..self
        }
    }

    /// In whole percent.
    pub fn accuracy(&self) -> u64 {
        (u64::from(self.hits) * 100).checked_div(self.shots.into()).unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub points: u64,
    pub streak: Streak,
    pub stats: RunStats,
}

impl Score {
    /// Two players' as one.
    pub fn with(self, other: Self) -> Self {
        let (own, its) = (self.stats, other.stats);
        let stats = RunStats {
            kills: own.kills.saturating_add(its.kills),
            head_kills: own.head_kills.saturating_add(its.head_kills),
            shots: own.shots.saturating_add(its.shots),
            hits: own.hits.saturating_add(its.hits),
            best_streak: own.best_streak.max(its.best_streak),
            longest_line_up: own.longest_line_up.max(its.longest_line_up),
        };
        let streak = if other.streak.length > self.streak.length { other.streak } else { self.streak };
        Self { points: self.points.saturating_add(other.points), streak, stats }
    }

    /// Adds points, times the multiplier.
    pub(crate) fn award(&mut self, points: u32) {
        self.points = self.points.saturating_add(u64::from(points) * u64::from(self.streak.multiplier));
    }

    pub(crate) fn count_shot(&mut self, hit: bool) {
        self.stats.shots = self.stats.shots.saturating_add(1);
        self.stats.hits = self.stats.hits.saturating_add(hit.into());
    }

    /// Scores one shot, once the streak has counted it. `fatal` has the part that each victim died of.
    pub(crate) fn tally(&mut self, hits: &[Hit], fatal: &[Part], pierces: bool, tuning: &Tuning) {
        let kills = fatal.len() as u32;
        let heads = fatal.iter().filter(|&&part| part == Part::Head).count() as u32;
        let cut = |limb| fatal.iter().filter(|part| [part.limb(), self.streak.limb] == [Some(limb); 2]).count() as u32;
        let mut struck: Vec<u32> = hits.iter().map(|hit| hit.zombie).collect();
        struck.sort_unstable();
        struck.dedup();

        let worth = &tuning.points;
        let line_up = if pierces { kills } else { 0 };
        let counts = [
            (struck.len() as u32, worth.hit),
            (kills - heads, worth.kill),
            (heads, worth.head_kill),
            (cut(Limb::Arm), worth.arm_cut),
            (cut(Limb::Leg), worth.leg_cut),
            (line_up.min(worth.longest_line_up).pow(2), worth.line_up),
        ];
        let points: u64 = counts.iter().map(|&(count, each)| u64::from(count) * u64::from(each)).sum();
        self.points = self.points.saturating_add(points * u64::from(self.streak.multiplier));

        let stats = &mut self.stats;
        // A run may go on from a file, with any figures at all.
        stats.kills = stats.kills.saturating_add(kills);
        stats.head_kills = stats.head_kills.saturating_add(heads);
        stats.best_streak = stats.best_streak.max(self.streak.length);
        stats.longest_line_up = stats.longest_line_up.max(line_up);
    }
}

/// From D to S.
pub fn grade(points: u64, level: &Level) -> char {
    ['D', 'C', 'B', 'A', 'S'][level.grades.iter().filter(|&&needed| points >= needed).count()]
}
