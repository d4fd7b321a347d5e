//! A zombie's skeleton, clips and hitboxes. The view draws the same poses that shots are tested against.

mod digest;
mod glb;
mod motion;
mod part;
mod rounding;

use bevy_math::{Isometry3d, Quat, Ray3d, Vec3};
use bevy_rapier3d::geometry::Collider;
pub use motion::{Motion, Playhead};
pub use part::{Limb, Part, Parts};
pub use rounding::Rounding;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

pub const BONES: usize = 19;
/// Keys in a second of any clip.
pub const KEY_RATE: f32 = 30.0;

/// The height of the point from which a body's reach is measured.
pub const WAIST: f32 = 1.0;
/// Metres that a stare, a fade or a moment between two keys may add to that, and that a flinch may.
const LEEWAY: f32 = 0.25;
const FLINCH_LEEWAY: f32 = 1.0;

/// For each bone, the move from the bind pose to where it is now, in the body's own space.
pub type Pose = [Isometry3d; BONES];

/// The clips that a body may have.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Clip {
    Rest,
    Idle,
    WalkA,
    WalkB,
    WalkC,
    Run,
    Crawl,
    SwingLeft,
    SwingRight,
    Bite,
    Rear,
    Stagger,
    /// An entrance carries the body from where it hid to where it stands.
    EnterGround,
    EnterWindow,
    EnterCar,
    DeathBack,
    DeathFront,
    DeathHead,
    DeathLeftArm,
    DeathRightArm,
    DeathThrown,
    DeathCrawl,
    Burst,
    Spit,
    Roar,
    Cower,
    Fire,
}

impl Clip {
    /// Those that every zombie has.
    pub const COMMON: &[Self] = Self::VARIANTS.split_at(Self::Burst as usize).0;

    pub fn is_death(self) -> bool {
        <&str>::from(self).starts_with("death")
    }
}

/// One clip's keys, each bone relative to its parent.
pub struct Track {
    keys: Vec<[Isometry3d; BONES]>,
    /// Metres walked in one cycle, for a clip that loops.
    pub stride: Option<f32>,
    /// The second at which an attack's blow lands.
    pub hit: f32,
    /// Metres from the waist that any hitbox gets.
    reach: f32,
}

impl Track {
    pub fn seconds(&self) -> f32 {
        (self.keys.len() - 1) as f32 / KEY_RATE
    }

    /// A time brought within the clip: a loop wraps, and any other holds its ends.
    pub fn fold(&self, time: f32) -> f32 {
        match self.stride {
            Some(_) => time.rem_euclid(self.seconds()),
            None => time.clamp(0.0, self.seconds()),
        }
    }

    fn sample(&self, time: f32, rounding: Rounding) -> [Isometry3d; BONES] {
        let key = self.fold(time) * KEY_RATE;
        let first = (key as usize).min(self.keys.len() - 2);
        mix(&self.keys[first], &self.keys[first + 1], key - first as f32, rounding)
    }
}

fn mix(from: &[Isometry3d; BONES], to: &[Isometry3d; BONES], share: f32, rounding: Rounding) -> [Isometry3d; BONES] {
    std::array::from_fn(|bone| {
        let (from, to) = (from[bone], to[bone]);
        Isometry3d::new(from.translation.lerp(to.translation, share), rounding.lerp(from.rotation, to.rotation, share))
    })
}

/// A capsule that rides on a bone. Its ends are given in the bind pose.
pub struct Hitbox {
    pub part: Part,
    pub radius: f32,
    bone: usize,
    ends: [Vec3; 2],
    collider: Collider,
}

impl Hitbox {
    fn volume(&self) -> f32 {
        self.radius * self.radius * (self.ends[0].distance(self.ends[1]) + self.radius * 4.0 / 3.0)
    }

    pub fn ends(&self, pose: &Pose) -> [Vec3; 2] {
        self.ends.map(|end| pose[self.bone].transform_point(end).into())
    }

    pub fn centre(&self, pose: &Pose) -> Vec3 {
        pose[self.bone].transform_point(self.ends[0].midpoint(self.ends[1])).into()
    }

    /// A ray on the posed body, as it lies on the body in its bind pose.
    pub fn unposed(&self, pose: &Pose, ray: Ray3d) -> Ray3d {
        let back = pose[self.bone].inverse();
        Ray3d::new(back.transform_point(ray.origin).into(), back.rotation * ray.direction)
    }

    /// How far along a ray in the body's space it is met, and its normal there.
    pub fn cast(&self, pose: &Pose, ray: Ray3d, range: f32) -> Option<(f32, Vec3)> {
        let bound = self.ends[0].distance(self.ends[1]) / 2.0 + self.radius;
        let to_centre = self.centre(pose) - ray.origin;
        if to_centre.cross(*ray.direction).length_squared() > bound * bound {
            return None;
        }
        // Rapier finds a capsule by iteration, which is dear, so it is asked only of those that the ray all but touches.
        let axis = nearest_to_ray(self.ends(pose), ray);
        if (axis - ray.origin).cross(*ray.direction).length() > self.radius + 0.01 {
            return None;
        }
        // It is surest from close by.
        let skipped = (to_centre.dot(*ray.direction) - 2.0 * bound).max(0.0);
        let Isometry3d { rotation, translation } = pose[self.bone];
        let (from, range) = (ray.get_point(skipped), range - skipped);
        let hit =
            self.collider.cast_ray_and_get_normal(translation.into(), rotation, from, *ray.direction, range, true)?;
        Some((skipped + hit.time_of_impact, hit.normal))
    }
}

/// The point of a segment that a ray passes closest to.
pub(crate) fn nearest_to_ray([from, to]: [Vec3; 2], ray: Ray3d) -> Vec3 {
    let flat = |vector: Vec3| vector.reject_from_normalized(*ray.direction);
    let (start, span) = (flat(from - ray.origin), flat(to - from));
    from.lerp(to, (-start.dot(span) / span.length_squared().max(1e-9)).clamp(0.0, 1.0))
}

pub struct Body {
    /// The file, under `assets/`, that holds its skeleton and meshes.
    pub path: String,
    /// Each bone's parent, which always comes before it.
    parents: [Option<usize>; BONES],
    unbind: [Isometry3d; BONES],
    tracks: Vec<Option<Track>>,
    pub hitboxes: Vec<Hitbox>,
    /// For each part, its largest hitbox.
    largest: [usize; Part::COUNT],
    /// For each part, the bone by which it hangs on.
    roots: [usize; Part::COUNT],
    rounding: Rounding,
    pub(crate) digest: u64,
}

impl Body {
    /// The folders that bodies are in. Each has an atlas of its own.
    pub const CAST: &str = "models/cast/";
    pub const BOSSES: &str = "models/bosses/";
    /// Between them they have every clip but a boss's roar.
    pub const TEACHERS: [&str; 5] = ["shambler", "spitter", "bloater", "nurse", "rifleman"];

    pub fn is_a_boss(&self) -> bool {
        self.path.starts_with(Self::BOSSES)
    }

    pub fn has(&self, clip: Clip) -> bool {
        self.tracks[clip as usize].is_some()
    }

    /// It idles through any clip that it lacks.
    pub fn track(&self, clip: Clip) -> &Track {
        let [own, idle] = [clip, Clip::Idle].map(|clip| self.tracks[clip as usize].as_ref());
        own.or(idle).expect("a body with no `idle` is refused")
    }

    pub fn largest_hitbox(&self, part: Part) -> &Hitbox {
        &self.hitboxes[self.largest[part as usize]]
    }

    /// The part that a bone is in: that of its largest hitbox, or else its parent's.
    pub fn part_on(&self, bone: usize) -> Part {
        let own = self.hitboxes.iter().filter(|it| it.bone == bone).max_by(|a, b| a.volume().total_cmp(&b.volume()));
        own.map(|hitbox| hitbox.part).or_else(|| Some(self.part_on(self.parents[bone]?))).unwrap_or(Part::Torso)
    }

    /// How many keys it has for a clip.
    pub fn key_count(&self, clip: Clip) -> usize {
        self.track(clip).keys.len()
    }

    /// The radius of a sphere about the waist that holds every hitbox.
    pub fn reach(&self, motion: &Motion) -> f32 {
        let fading = if motion.fade > 0.0 { self.track(motion.before.clip).reach } else { 0.0 };
        self.track(motion.now.clip).reach.max(fading) + motion.flinch().map_or(LEEWAY, |_| FLINCH_LEEWAY)
    }

    fn measure_reaches(&mut self) {
        for &clip in Clip::VARIANTS {
            if !self.has(clip) {
                continue;
            }
            let keys = (0..self.track(clip).keys.len()).step_by(2);
            let poses = keys.map(|key| self.pose(&Motion::new(clip, key as f32 / KEY_RATE)));
            let farthest = |pose: Pose| {
                let reach =
                    |hitbox: &Hitbox| hitbox.ends(&pose).map(|end| end.distance(Vec3::Y * WAIST) + hitbox.radius);
                self.hitboxes.iter().flat_map(reach).fold(0.0, f32::max)
            };
            let reach = poses.map(farthest).fold(0.0, f32::max);
            self.tracks[clip as usize].iter_mut().for_each(|track| track.reach = reach);
        }
    }

    /// Where a part joins the rest.
    pub fn joint(&self, pose: &Pose, part: Part) -> Vec3 {
        let bone = self.roots[part as usize];
        pose[bone].transform_point(self.unbind[bone].inverse().translation).into()
    }

    pub fn pose(&self, motion: &Motion) -> Pose {
        let rounding = self.rounding;
        let sample = |playhead: Playhead| self.track(playhead.clip).sample(playhead.time, rounding);
        let mut bones = sample(motion.now);
        if motion.fade > 0.0 {
            bones =
                mix(&bones, &sample(motion.before), motion.fade * motion.fade * (3.0 - 2.0 * motion.fade), rounding);
        }
        let flinch = motion.flinch().map(|(part, turn)| (self.roots[part as usize], Quat::from_scaled_axis(turn)));
        for bone in 0..BONES {
            if let Some(parent) = self.parents[bone] {
                bones[bone] = rounding.place(bones[parent], bones[bone]);
            }
            if bone == self.roots[Part::Head as usize] && motion.gaze != 0.0 {
                bones[bone].rotation = rounding.turn(Quat::from_rotation_y(motion.gaze), bones[bone].rotation);
            }
            if let Some((_, turn)) = flinch.filter(|&(struck, _)| struck == bone) {
                bones[bone].rotation = rounding.turn(turn, bones[bone].rotation);
            }
        }
        std::array::from_fn(|bone| rounding.place(bones[bone], self.unbind[bone]))
    }
}
