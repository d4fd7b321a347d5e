//! A defender: picks a mark that can be seen, misses, learns, tires, and runs when it is all too much.

use std::sync::Arc;

use bevy_math::{Dir3, Ray3d, Vec2, Vec3, Vec3Swizzles};
use rand::Rng;

use crate::{
    Outcome, Sim, TICK,
    body::{Clip, Motion},
    camera::lift,
    data::{Data, Id, Preference, Role},
    modes::survivor::Survivor,
    player::scatter,
    zombie::{Zombie, wounds},
};

pub const HIGHEST_RANK: u32 = 3;
/// The height of the eye over the feet.
const SIGHTS: f32 = 1.5;
/// The sine of the steepest shot downwards, which is 35 degrees.
const STEEPEST: f32 = 0.57;
/// Metres within which a zombie comes before any preference.
const UPON_THEM: f32 = 4.0;
/// How many of the likeliest marks are looked at, and the seconds that a look takes.
const GLANCE: usize = 12;
const LOOK_EVERY: f32 = 0.3;
/// Seconds after a blow in which no other counts, and no shot is fired.
const REELS_FOR: f32 = 0.9;

#[derive(Clone, Debug, PartialEq)]
pub struct Defender {
    pub name: Arc<str>,
    pub role: Id<Role>,
    /// From 0 to 1.
    pub morale: f32,
    /// Bursts that have hit.
    pub hits: u32,
    /// `None` while resting.
    pub post: Option<Post>,
    /// Has fought in this wave.
    pub(super) served: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Post {
    pub feet: Vec3,
    pub facing: Vec2,
    pub motion: Motion,
    /// Whom the burst is for, how many rounds are left of it, and whether any has hit.
    burst: Option<(u32, u32, bool)>,
    ready_in: f32,
    reeling: f32,
}

impl Post {
    pub(super) fn new(feet: Vec3, facing: Vec2) -> Self {
        Self { feet, facing, motion: Motion::new(Clip::Idle, feet.x), burst: None, ready_in: 0.0, reeling: 0.0 }
    }

    fn sights(&self) -> Vec3 {
        self.feet + Vec3::Y * SIGHTS
    }
}

impl Defender {
    pub(super) fn new(name: &str, role: Id<Role>) -> Self {
        Self { name: name.into(), role, morale: 1.0, hits: 0, post: None, served: false }
    }

    pub fn rank(&self, data: &Data) -> u32 {
        (self.hits / data.siegecraft.hits_a_rank).min(HIGHEST_RANK)
    }

    pub fn is_weary(&self, data: &Data) -> bool {
        self.morale < *data.siegecraft.morale.weary
    }

    /// The degrees by which a shot may miss: twice as many at no morale as at full.
    pub fn scatter(&self, data: &Data) -> f32 {
        let steadiness = 1.0 + self.rank(data) as f32 * *data.siegecraft.rank_steadies;
        *data.roles[self.role].scatter * (2.0 - self.morale) / steadiness
    }
}

fn chest(zombie: &Zombie) -> Vec3 {
    zombie.above(if zombie.health.crawls() { 0.3 } else { 1.2 * zombie.size })
}

impl Sim {
    /// Whether one who stands somewhere could shoot at a point: nothing is in the way, and it is not straight down.
    pub fn covers(&self, feet: Vec3, point: Vec3) -> bool {
        let sights = feet + Vec3::Y * SIGHTS;
        Dir3::new_and_length(point - sights).is_ok_and(|(direction, distance)| {
            let is_below = feet.y - point.y > 0.0 && direction.y < -STEEPEST;
            !is_below && self.ground().solids.cast(Ray3d::new(sights, direction), distance, false).is_none()
        })
    }

    pub(super) fn tick_defenders(&mut self) {
        let data = Arc::clone(&self.data);
        for index in 0..self.camp().defenders.len() {
            let Defender { post: Some(mut post), role, .. } = self.camp().defenders[index] else { continue };
            let role = &data.roles[role];
            (post.ready_in, post.reeling) = (post.ready_in - TICK, post.reeling - TICK);
            if post.ready_in <= 0.0 && post.burst.is_none() {
                post.burst = self.mark(&post, role).map(|zombie| (zombie, role.weapon.magazine.get(), false));
                post.ready_in = LOOK_EVERY;
            }
            let mark = post.burst.and_then(|(zombie, ..)| self.zombie(zombie)).copied();
            if let Some(mark) = &mark {
                let towards = (mark.at - post.feet.xz()).normalize_or(post.facing);
                post.facing = post.facing.rotate_towards(towards, 9.0 * TICK);
            }
            if post.ready_in <= 0.0 && post.reeling <= 0.0 {
                let mark = mark.filter(|mark| self.covers(post.feet, chest(mark)));
                self.loose(index, &mut post, mark.as_ref(), &data);
            }
            let body = &data.bodies[data.bodies.find(&role.body).expect("loading checks every role's body")];
            let now = post.motion.now;
            if now.clip != Clip::Idle && now.time >= body.track(now.clip).seconds() {
                post.motion.play(Clip::Idle, 0.0);
            }
            post.motion.advance(TICK, TICK);
            self.mode.camp().defenders[index].post = Some(post);
        }
    }

    /// The zombie in sight that this role would soonest shoot.
    fn mark(&self, post: &Post, role: &Role) -> Option<u32> {
        let rank = |zombie: &Zombie, distance: f32| {
            let liking = match role.prefers {
                _ if distance < UPON_THEM => 1000.0,
                Preference::Fastest => 6.0 * zombie.pace,
                Preference::Armoured if zombie.status.poisoned > 0.0 => -100.0,
                Preference::Armoured => 3.0 * zombie.health.plated().iter().count() as f32,
                Preference::Strongest => 0.1 * zombie.health.main(),
            };
            distance - liking
        };
        let mut marks: Vec<(f32, &Zombie)> = (self.zombies.iter().map(|it| (it.at.distance(post.feet.xz()), it)))
            .filter(|&(distance, zombie)| distance < *role.range && !zombie.entering)
            .map(|(distance, zombie)| (rank(zombie, distance), zombie))
            .collect();
        marks.sort_by(|a, b| a.0.total_cmp(&b.0));
        // Past the first few it looks at ever fewer, so that a crowd behind a wall does not blind it to the rest.
        let looked_at = (0..).map(|look: usize| look + look.saturating_sub(GLANCE).pow(2));
        let mut marks = looked_at.map_while(|index| marks.get(index));
        marks.find(|(_, zombie)| self.covers(post.feet, chest(zombie))).map(|(_, zombie)| zombie.id)
    }

    /// Fires the next round of a burst, or ends the burst if its mark is gone.
    fn loose(&mut self, index: usize, post: &mut Post, mark: Option<&Zombie>, data: &Data) {
        let Some((zombie, mut rounds, mut hit)) = post.burst else { return };
        let (id, degrees) = (self.camp().defenders[index].role, self.camp().defenders[index].scatter(data));
        let (role, weapon) = (&data.roles[id], &data.roles[id].weapon);
        let aim = mark.and_then(|mark| {
            let trailing = lift(mark.facing * mark.speed * *role.lag * self.rng.random::<f32>(), 0.0);
            Dir3::new(chest(mark) - trailing - post.sights()).ok()
        });
        rounds = aim.map_or(0, |_| rounds - 1);
        if let Some(aim) = aim {
            let (ray, mut hits) = (Ray3d::new(post.sights(), scatter(aim, degrees, &mut self.rng)), Vec::new());
            let (distance, _) = self.range().trace(ray, weapon, &mut hits, &mut Vec::new());
            let (right, up, ahead) = role.muzzle;
            let from = post.feet + lift(post.facing.perp() * right + post.facing * *ahead, *up);
            self.outcomes.push(Outcome::Covered { role: id, from, to: ray.get_point(distance) });
            post.motion.play(Clip::Fire, 0.0);
            hit |= !hits.is_empty();

            let first = self.outcomes.len();
            let kills = wounds::deal(&mut self.zombies, &mut hits, weapon, None, data, &mut self.outcomes).len();
            let keeper = self.keeper_at(ray.get_point(distance).xz());
            (0..kills).for_each(|_| self.players.credit_a_kill(keeper, data.tuning.points.hazard));
            self.on_deaths(first);
        }
        post.burst = (rounds > 0).then_some((zombie, rounds, hit));
        post.ready_in = if rounds > 0 { 1.0 / *weapon.rate } else { *weapon.reload };
        let hits = &mut self.mode.camp().defenders[index].hits;
        *hits = hits.saturating_add((rounds == 0 && hit).into());
    }

    /// One whose morale is gone drops the gun and runs.
    pub(super) fn hurt_defender(&mut self, index: usize) {
        let defender = &mut self.mode.camp().defenders[index];
        let Some(post) = defender.post.as_mut().filter(|post| post.reeling <= 0.0) else { return };
        post.reeling = REELS_FOR;
        post.motion.play(Clip::Stagger, 0.0);
        defender.morale = (defender.morale - *self.data.siegecraft.morale.blow).max(0.0);
        self.outcomes.push(Outcome::DefenderHurt { defender: index, at: post.feet, fled: defender.morale == 0.0 });
        if let Some(post) = defender.post.take_if(|_| defender.morale == 0.0) {
            let body = self.data.bodies.find(&self.data.roles[defender.role].body);
            self.survivors.extend(body.map(|body| Survivor::fleeing(body, post.feet, post.facing)));
        }
    }
}
