//! Fits capsules to a body, bone by bone.

use bevy_math::{Quat, Vec2, Vec3};
use red_ink_sim::body::{BONES, Part};
use serde_json::json;

use super::rig::{LIMBS, Rigged, SKULL, part_on};
use crate::{finish::bodies::part_of, mesh::heaviest_first, model::Node};

/// Square metres of skin for each point that is measured.
const PATCH: f32 = 0.015 * 0.015;
/// The share of the points on each side that a capsule need not hold.
const STRAY: f32 = 0.02;
const THINNEST: f32 = 0.025;

/// Each bone's hitboxes, as its children.
pub(super) fn fitted(body: &Rigged) -> Result<[Vec<Node>; BONES], String> {
    let clouds = clouds(body);
    let roots = LIMBS.into_iter().chain([(SKULL, Part::Head)]);
    if let Some((_, part)) = roots.into_iter().find(|&(bone, _)| clouds[bone].is_empty()) {
        return Err(format!("no vertices follow the first bone of its {}", <&str>::from(part).replace('-', " ")));
    }
    if (0..BONES).all(|bone| part_on(bone) != Part::Torso || clouds[bone].is_empty()) {
        return Err("no vertices follow its hips or its spine".into());
    }
    Ok(std::array::from_fn(|bone| {
        // An arm lies aslant, and all else along the axes.
        let limb = LIMBS.iter().find(|(_, part)| *part == part_on(bone));
        let along =
            limb.map_or(Vec3::Y, |&(first, _)| (body.joints[first] - body.joints[first + 1]).normalize_or(Vec3::Y));
        capsules(&clouds[bone], Quat::from_rotation_arc(Vec3::Y, along), part_on(bone))
    }))
}

/// Points spread evenly over the skin, each with the bone of its own part that moves it most, and measured from that.
fn clouds(body: &Rigged) -> [Vec<Vec3>; BONES] {
    let (mut clouds, mut owed, mut count): ([Vec<Vec3>; BONES], _, _) = (Default::default(), 0.0, 0_u32);
    for triangle in &body.triangles {
        let part = part_of(triangle, part_on);
        owed += (triangle.area().length() / PATCH).min(10_000.0);
        while owed >= 1.0 {
            // Two irrational steps leave no gaps.
            (owed, count) = (owed - 1.0, (count + 1) % 100_000);
            let square = (Vec2::new(0.754_877_7, 0.569_840_3) * count as f32).fract();
            let half = if square.element_sum() > 1.0 { 1.0 - square } else { square };
            let shares = half.extend(1.0 - half.element_sum());
            let all = triangle.corners.iter().zip(shares.to_array());
            let all =
                all.flat_map(|(corner, share)| corner.influences().map(move |(bone, weight)| (bone, share * weight)));
            if let Some(&(bone, _)) = heaviest_first(all.filter(|&(bone, _)| part_on(bone) == part)).first() {
                clouds[bone].push(triangle.within(shares).position - body.joints[bone]);
            }
        }
    }
    clouds
}

/// They lie along the longest side of the box round the points, and side by side if that is flat.
fn capsules(cloud: &[Vec3], turn: Quat, part: Part) -> Vec<Node> {
    if cloud.is_empty() {
        return Vec::new();
    }
    let ends = [0, 1, 2].map(|axis| {
        let mut figures: Vec<f32> = cloud.iter().map(|&point| (turn.inverse() * point)[axis]).collect();
        figures.sort_by(f32::total_cmp);
        let stray = (STRAY * figures.len() as f32) as usize;
        (figures[stray], figures[figures.len() - 1 - stray])
    });
    let centre = Vec3::from(ends.map(|(low, high)| low.midpoint(high)));
    let half = ends.map(|(low, high)| ((high - low) / 2.0).max(THINNEST));
    let mut axes = [0, 1, 2];
    axes.sort_by(|&a, &b| half[a].total_cmp(&half[b]));
    let [thin, wide, long] = axes.map(|axis| half[axis]);
    let count = (wide / thin / 1.35).ceil().min(4.0);
    let radius = 1.04 * if count > 1.0 { thin } else { thin.midpoint(wide) };
    let capsule = |index: u8| {
        let aside = if count > 1.0 { (2.0 * f32::from(index) / (count - 1.0) - 1.0) * (wide - thin) } else { 0.0 };
        // Neighbours overlap, or their round ends would leave a gap at each joint.
        let half_length = (long - radius * if part == Part::Head { 0.9 } else { 0.6 }).max(0.001);
        Node {
            translation: turn * (centre + Vec3::AXES[axes[1]] * aside),
            rotation: turn * Quat::from_rotation_arc(Vec3::Y, Vec3::AXES[axes[2]]),
            extras: Some(json!({"part": part, "radius": radius, "half_length": half_length})),
            ..Node::named("hitbox")
        }
    };
    (0..count as u8).map(capsule).collect()
}
