//! Keeps a staged fight close and readable: an extra when too few are near, and a wait when too many are.

use bevy_math::FloatPow;
use rand::{Rng, seq::IndexedRandom};

use crate::{
    Outcome, Sim, TICK,
    data::{Ambush, Door, Staging, Stand, Way},
    modes::{
        ambush::FARTHEST,
        spawner::{ActiveSpawner, Opening, Source},
    },
    zombie::{Entrance, Zombie},
};

/// Metres within which a zombie is near, with no zoom, and within which it is upon the player.
const NEAR: f32 = 8.0;
const UPON: f32 = 3.4;
/// Radians from straight ahead within which one counts.
const ABOUT: f32 = 1.2;
/// Seconds after which one whose way in is barred, or watched, takes any other, and after which it gives up.
const PATIENCE: f32 = 1.5;
const GIVES_UP: f32 = 12.0;
/// Seconds for which an extra gives way to one of the wave's own who is looking for a way in.
const GIVES_WAY: f32 = 0.25;
/// How many may be standing, for each that may be near, before a far door waits too.
const ON_THEIR_WAY: usize = 3;
/// What a kill adds to the number that may be near, and what an attacker takes from it in a second.
const ROOM_PER_KILL: f32 = 0.15;
const ROOM_PER_ATTACK: f32 = 0.6;
/// Metres that are added for one who is given longer.
const GRACE: f32 = 1.6;
/// The share of full health at which it is down to the least.
const FRAIL: f32 = 0.4;
/// The share of the wait for an extra that an empty picture takes off.
const SOONER: f32 = 0.75;
/// Metres of a ride to each extra, so that a rail which they hold up is not held up for good.
const RIDE_PER_EXTRA: f32 = 1.6;
/// The share of empty pictures that adds one to the back rank, the most that it holds, and the seconds between two.
const IDLE_PER_BACK_RANKER: f32 = 0.033;
const BACK_RANK: (usize, f32) = (4, 0.4);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extras {
    /// Seconds, and metres of a ride, until the next may come.
    seconds: f32,
    metres: f32,
    /// Seconds until the next may join the back rank.
    back_rank: f32,
}

impl Sim {
    fn near(&self) -> impl Iterator<Item = &Zombie> {
        let eye = self.rail.view();
        self.zombies.iter().filter(move |it| match it.at.distance(eye.at) / (NEAR * eye.zoom) {
            // One who is dashing in soon will be.
            ..1.5 if it.is_coming_in() && it.speed > 1.5 * it.pace => true,
            share => share < 1.0 && eye.bearing(it.at).abs() < ABOUT,
        })
    }

    /// Each kill at a safe distance lets the crowd grow a little. One at arm's length shrinks it, as does an attack.
    pub(super) fn judge_the_player(&mut self, staging: &Staging) {
        let verdict = |it: &Outcome| match it {
            Outcome::Killed { zombie, .. } => (zombie.at.distance(self.eye().at) - UPON).clamp(-1.0, 1.0),
            _ => 0.0,
        };
        let kills = self.outcomes.iter().map(verdict).sum::<f32>().min(3.0);
        let attackers = self.zombies.iter().filter(|it| it.is_on_the_player() && !it.is_boss).count() as f32;
        let room = self.waves.director.room + kills * ROOM_PER_KILL - attackers * ROOM_PER_ATTACK * TICK;
        let most = f32::from(staging.most.1) * self.grown(|it| it.near);
        self.waves.director.room = room.clamp(0.0, (most - f32::from(staging.most.0)).max(0.0));
    }

    /// The most that may be near. It is never far over the least for a player who is low on hearts.
    fn most_near(&self, staging: &Staging) -> usize {
        let (least, most) = (f32::from(staging.most.0), f32::from(staging.most.1) * self.grown(|it| it.near));
        let vigour = ((self.players.fewest_hearts() / *self.data.tuning.hearts - FRAIL) / (1.0 - FRAIL)).max(0.0);
        let crowd = *self.pressure().crowd;
        // A harder game raises the least, and an easier one lowers only the most.
        let least = least * crowd.max(1.0).cubed();
        let room = self.waves.director.room.min((most * crowd.sqrt() - least).max(0.0) * vigour);
        (least + room).round().max(1.0) as usize
    }

    /// What multiplies the mercy of one who is left with so many hearts.
    pub(crate) fn reprieve(&self, hearts: f32) -> f32 {
        let is_due = hearts <= FRAIL * *self.data.tuning.hearts && self.duel.is_none() && self.siege().is_none();
        self.level().staging.and_then(|it| it.reprieve).filter(|_| is_due).map_or(1.0, |it| *it)
    }

    /// A player who can only cope with one at a time is given longer over it, too.
    fn ambush_at_their_pace(&mut self, side: f32, by: &[Ambush], staging: &Staging) -> Option<Opening> {
        let farther = (self.most_near(staging) == 1).then(|| self.ambush(side, by, GRACE)).flatten();
        farther.or_else(|| self.ambush(side, by, 0.0))
    }

    /// Whoever a spawner lets in this tick.
    pub(super) fn pace(&mut self, spawner: &mut ActiveSpawner, stand: &Stand, staging: &Staging) -> Option<Entrance> {
        let eye = self.rail.view();
        let is_near = |door: Door| door.width.is_none() && door.at.distance(eye.at) < NEAR * eye.zoom + *door.clear;
        let crowds = || match (spawner.door().filter(|&door| !is_near(door)), self.most_near(staging)) {
            (None, most) => self.near().count() >= most,
            (Some(door), most) => {
                door.width.is_none() && self.duel.is_none() && self.zombies.len() + 1 >= ON_THEIR_WAY * most
            }
        };
        if spawner.is_due() && crowds() {
            spawner.hold_back();
            return None;
        } else if !spawner.count_down() {
            return None;
        }
        let is_late = spawner.overdue() > PATIENCE;
        let opening = match &spawner.source {
            Source::Door(door) if !self.watches(self.eye(), door) && !self.watches(eye, door) => {
                // A gap in what hides the door may be narrower than the steps in which it was tried.
                let opening = door.opening(&self.zombies, &mut self.rng);
                opening.filter(|it| !matches!(it.way, Way::Walk | Way::Dash) || !self.sees_a_first_step(it))
            }
            // A ride will pass the door, and a horde is too many to come in any other way.
            Source::Door(door) if !is_late || self.rail.is_riding() || door.width.is_some() => None,
            Source::Flank(flank) if !is_late => self.ambush_at_their_pace(
                flank.side,
                if flank.by.is_empty() { stand.ambushes() } else { &flank.by },
                staging,
            ),
            _ => self.any_ambush(stand),
        };
        let is_a_boss =
            || self.data.kinds.ids().any(|it| self.data.kinds[it].boss.is_some() && spawner.count_of(it) > 0);
        if opening.is_none() && spawner.overdue() > GIVES_UP && !self.rail.is_riding() {
            match spawner.door().filter(|door| door.width.is_some() || is_a_boss()) {
                Some(_) => return spawner.release(&self.zombies, &mut self.waves.director, &self.data, &mut self.rng),
                None => spawner.left = 0,
            }
        }
        Some(spawner.send(opening?, &mut self.waves.director, &self.data, &mut self.rng))
    }

    fn any_ambush(&mut self, stand: &Stand) -> Option<Opening> {
        let side = if self.rng.random() { 1.0 } else { -1.0 };
        self.ambush(side, stand.ambushes(), 0.0).or_else(|| self.ambush(side, &[Ambush::Ground], 0.0))
    }

    /// Extras come only while a wave is still on its way into the picture, or a ride goes on, so there is always an end to them.
    pub(super) fn send_an_extra(&mut self, stand: &Stand, staging: &Staging) {
        let (ridden, riding) = (self.rail.speed() * TICK, self.rail.is_riding());
        // With nothing at all to shoot, and no one on the way in, one comes sooner.
        let is_bare = self.audit.lull_seconds() > 0.0 && !self.near().any(Zombie::is_coming_in);
        let extras = &mut self.story().extras;
        (extras.seconds, extras.metres) = (extras.seconds - TICK, extras.metres - ridden);
        let early = if is_bare { SOONER } else { 0.0 };
        let is_due = extras.seconds <= early * *staging.every && (!riding || extras.metres <= early * RIDE_PER_EXTRA);
        let eye = self.rail.view();
        let is_upon = |zombie: &Zombie| zombie.at.distance(eye.at) < UPON;
        // There must be room left for the wave's own, or they would wait for ever.
        // An easier game's waves are thinner, and leave more for the extras to fill.
        let fewest = f32::from(staging.fewest) * self.grown(|it| it.near) / self.pressure().crowd.min(1.0).sqrt();
        let wanted = (fewest as usize).min(self.most_near(staging));
        let waits = if self.most_near(staging) == 1 { PATIENCE + GIVES_WAY } else { GIVES_WAY };
        let is_awaited = || self.waves.active.iter().any(|it| it.is_due() && it.overdue() < waits);
        let is_over = self.waves.active.is_empty() && (!is_bare || self.zombies.is_empty());
        let is_busy = || self.near().count() >= wanted || self.near().any(is_upon);
        if !is_due || self.is_calm(stand) || !riding && (is_over || is_awaited()) || is_busy() {
            return;
        }
        // It takes the emptier side.
        let lean: f32 = self.near().map(|it| eye.bearing(it.at).signum()).sum();
        let side = -(lean + self.rng.random_range(-0.5..0.5)).signum();
        // The ground is the slowest way into an empty picture.
        let quick = (is_bare && stand.ambushes().contains(&Ambush::Side))
            .then(|| self.ambush_at_their_pace(side, &[Ambush::Side], staging));
        let Some(opening) = quick.flatten().or_else(|| self.ambush_at_their_pace(side, stand.ambushes(), staging))
        else {
            return;
        };
        let listed = stand.extras.choose(&mut self.rng).and_then(|kind| self.data.kinds.find(kind).ok());
        let Some(kind) = listed.or(self.data.common_kind()) else { return };
        let kind = self.waves.director.cast(kind, &self.data, &mut self.rng);
        let sooner = self.grown(|it| it.near);
        let extras = &mut self.story().extras;
        (extras.seconds, extras.metres) = (*staging.every / sooner, RIDE_PER_EXTRA / sooner);
        self.let_in(opening.taken_by(kind, &self.data));
    }

    /// A player who keeps emptying the picture is sent a few from farther off, out of reach of whatever fells the rest.
    pub(super) fn fill_the_back_rank(&mut self, stand: &Stand, staging: &Staging) {
        self.waves.director.note_the_picture(self.audit.lull_seconds() > 0.0);
        self.story().extras.back_rank -= TICK;
        let wanted = self.back_rank();
        let is_over = self.waves.active.is_empty() && !self.rail.is_riding();
        if wanted == 0 || self.story().extras.back_rank > 0.0 || is_over || self.is_calm(stand) {
            return;
        }
        let eye = self.rail.view();
        let is_far = |it: &&Zombie| it.at.distance(eye.at) > FARTHEST && (it.is_coming_in() || self.shows(it));
        let far = self.zombies.iter().filter(is_far).count();
        if far >= wanted || self.near().count() >= self.most_near(staging) {
            return;
        }
        let side = if self.rng.random() { 1.0 } else { -1.0 };
        if let Some((opening, kind)) = self.way_into_the_back_rank(side, stand.ambushes()).zip(self.data.common_kind())
        {
            self.story().extras.back_rank = BACK_RANK.1;
            self.let_in(opening.taken_by(kind, &self.data));
        }
    }

    /// How many it should hold. A player who can only cope with a couple at a time needs the rest.
    pub(super) fn back_rank(&self) -> usize {
        let copes = self.level().staging.is_some_and(|staging| self.most_near(&staging) > 2);
        if copes { ((self.waves.director.idle / IDLE_PER_BACK_RANKER) as usize).min(BACK_RANK.0) } else { 0 }
    }

    fn is_calm(&self, stand: &Stand) -> bool {
        self.listed_wave().is_some_and(|wave| stand.waves[wave].calm) || self.duel.is_some()
    }
}
