//! Finds the head, the arms and the legs of any humanoid skeleton, by its bones' names.

use std::collections::{BTreeMap, HashMap, btree_map::Entry};

use bevy_math::{Mat3, Mat4, Vec3};

use crate::{
    mesh::{Corner, Triangle},
    model::{Model, Node},
};

/// What a bone is, and the ends of the names that say so. The first that fits a name decides.
const NAMES: [(Role, &[&str]); 9] = [
    (Role::Forearm, &["forearm", "lowerarm", "armlower", "elbow"]),
    (Role::Arm, &["arm", "armupper", "shldr"]),
    (Role::Hand, &["hand", "wrist"]),
    (Role::Thigh, &["thigh", "upleg", "upperleg", "legupper"]),
    (Role::Shin, &["shin", "calf", "lowerleg", "leglower", "knee"]),
    (Role::Leg, &["leg"]),
    (Role::Foot, &["foot", "ankle"]),
    (Role::Neck, &["neck"]),
    (Role::Head, &["head"]),
];
/// Words that say nothing of where a bone is.
const NOISE: [&str; 7] = ["bone", "joint", "jnt", "bend", "bind", "def", "stretch"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Trunk,
    Neck,
    Head,
    Arm,
    Forearm,
    Hand,
    Thigh,
    Shin,
    Foot,
    /// A shin below a thigh, and otherwise a thigh. None is left once the skeleton is read.
    Leg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    Middle,
    Left,
    Right,
}

pub(super) type Joint = (Role, Side);
const TRUNK: Joint = (Role::Trunk, Side::Middle);
pub(super) const HEAD: Joint = (Role::Head, Side::Middle);

/// It stands on the XZ plane or above it, and faces +Z.
pub(super) struct Humanoid {
    /// A corner's bones are the ids of its nodes.
    pub triangles: Vec<Triangle>,
    /// What each node moves with, by its id.
    pub follows: HashMap<usize, Joint>,
    /// Where the joints that it has are. It has a head, two arms and two thighs.
    pub joints: BTreeMap<Joint, Vec3>,
}

struct Bone<'a> {
    node: &'a Node,
    at: Vec3,
    named: Option<Joint>,
    /// Of all the corners on it.
    weight: f32,
}

impl Humanoid {
    pub fn find(model: &Model) -> Result<Self, String> {
        let (triangles, mut weights) = (model.at_rest(), HashMap::new());
        for (id, weight) in triangles.iter().flat_map(|it| it.corners).flat_map(|corner| corner.influences()) {
            *weights.entry(Some(id)).or_insert(0.0) += weight;
        }
        // A skinned mesh's own node is no bone, whatever it is called.
        let nodes = model.nodes().into_iter().filter(|(node, _)| node.skin.is_none());
        let bone = |(node, place): (_, Mat4)| {
            let node: &Node = node;
            Bone {
                node,
                at: place.w_axis.truncate(),
                named: named(&node.name),
                weight: *weights.get(&node.id).unwrap_or(&0.0),
            }
        };
        let mut bones: Vec<Bone> = nodes.map(bone).collect();
        // Neither a control that carries nothing, nor a root with a name such as `PumpkinHead`, is a head.
        for bone in bones.iter_mut().filter(|bone| bone.named.is_some_and(|(_, side)| side == Side::Middle)) {
            let below = bone.node.descend(Mat4::IDENTITY);
            let has_limbs =
                below.iter().filter_map(|(node, _)| named(&node.name)).any(|(_, side)| side != Side::Middle);
            bone.named.take_if(|_| has_limbs || below.iter().all(|(node, _)| !weights.contains_key(&node.id)));
        }
        for side in [Side::Left, Side::Right] {
            let has_a_thigh = bones.iter().any(|bone| bone.named == Some((Role::Thigh, side)));
            let legs = bones.iter_mut().filter(|bone| bone.named == Some((Role::Leg, side)));
            legs.for_each(|bone| bone.named = Some((if has_a_thigh { Role::Shin } else { Role::Thigh }, side)));
        }
        // Of the bones with one name, the first that carries anything. The others twist or steer it.
        let mut joints = BTreeMap::new();
        for bone in bones.iter().filter(|it| it.weight > 0.0).chain(&bones) {
            bone.named.into_iter().for_each(|joint| _ = joints.entry(joint).or_insert(bone.at));
        }
        let sides = |role: Role, word: &str| {
            let [left, right] = [(Side::Left, "left"), (Side::Right, "right")].map(|(side, which)| {
                joints.get(&(role, side)).copied().ok_or_else(|| lacking(&format!("{which} {word}"), &bones))
            });
            Ok::<_, String>((left?, right?))
        };
        let (arms, thighs) = (sides(Role::Arm, "upper arm")?, sides(Role::Thigh, "thigh")?);
        let (shoulders, hips) = (arms.0.midpoint(arms.1), thighs.0.midpoint(thighs.1));
        let (left, up) = (nearest_axis(arms.0 - arms.1), nearest_axis(shoulders - hips));
        if left.dot(up) != 0.0 || arms.0 == arms.1 || shoulders == hips {
            return Err("its shoulders are not side by side above its hips, so it is not standing".into());
        }
        if let Entry::Vacant(unnamed) = joints.entry(HEAD) {
            // Rigify numbers its spine right up to the head. Failing that, a head is what weighs most up there.
            let is_above = |bone: &&mut Bone| {
                let offset = bone.at - shoulders;
                offset.dot(up) > 0.0 && offset.dot(left).abs() < 0.1 * arms.0.distance(arms.1)
            };
            let missing = lacking("head", &bones);
            let rank = |bone: &Bone| match bone.node.name.to_lowercase().contains("spine") {
                true => (1, bone.at.dot(up)),
                false => (0, bone.weight),
            };
            let head = bones
                .iter_mut()
                .filter(is_above)
                .reduce(|a, b| if rank(b) > rank(a) { b } else { a })
                .ok_or(missing)?;
            head.named = Some(HEAD);
            unnamed.insert(head.at);
        }

        // Parents come first, so the nearest named bone above each has the last word.
        let mut follows: HashMap<usize, Joint> =
            model.nodes().iter().filter_map(|it| Some((it.0.id?, TRUNK))).collect();
        for (bone, joint) in bones.iter().filter_map(|bone| Some((bone, bone.named?))) {
            follows.extend(bone.node.descend(Mat4::IDENTITY).iter().filter_map(|(node, _)| Some((node.id?, joint))));
        }
        // A face's bones may hang from anywhere.
        for id in bones.iter().filter(|bone| (bone.at - joints[&HEAD]).dot(up) > 0.0).filter_map(|bone| bone.node.id) {
            follows.entry(id).and_modify(|joint| *joint = if *joint == TRUNK { HEAD } else { *joint });
        }
        let upright = Mat4::from_mat3(Mat3::from_cols(left, up, left.cross(up)).transpose());
        joints.values_mut().for_each(|at| *at = upright.transform_point3(*at));
        Ok(Self { triangles: triangles.iter().map(|it| it.moved(upright)).collect(), follows, joints })
    }

    /// The corners that move mostly with one of some joints.
    pub fn corners_on(&self, joints: &[Joint]) -> impl Iterator<Item = Corner> {
        let share = |corner: &Corner| {
            corner.influences().filter(|(id, _)| joints.contains(&self.follows[id])).map(|(_, it)| it).sum::<f32>()
        };
        self.triangles.iter().flat_map(|triangle| triangle.corners).filter(move |corner| share(corner) >= 0.5)
    }
}

fn nearest_axis(direction: Vec3) -> Vec3 {
    let axis = direction.abs().max_position();
    Vec3::AXES[axis] * direction[axis].signum()
}

fn lacking(what: &str, bones: &[Bone]) -> String {
    let mut names: Vec<&str> = bones.iter().map(|bone| bone.node.name.as_str()).take(13).collect();
    names.splice(names.len().min(12).., (bones.len() > 12).then_some("..."));
    format!(
        "it has no bone named as a {what}, so it is no humanoid that the game knows. Its nodes are: {}. \
         docs/modding.md#humanoids lists the names",
        names.join(", ")
    )
}

/// `mixamorig:LeftUpLeg`, `thigh_l`, `DEF-thigh.L.001` and `Bip01 L Thigh` are all one joint.
fn named(name: &str) -> Option<Joint> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for (letter, next) in name.chars().zip(name.chars().skip(1).chain([' '])) {
        let begins_a_word = letter.is_uppercase() && (last.is_lowercase() || next.is_lowercase());
        spaced.extend(begins_a_word.then_some(' '));
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        last = letter;
    }
    let spaced = spaced.replace("left", " l ").replace("right", " r ");
    let side = spaced.split(' ').rev().find_map(|word| match word {
        "l" => Some(Side::Left),
        "r" => Some(Side::Right),
        _ => None,
    });
    let stem: String = spaced.split(' ').filter(|word| word.len() > 1 && !NOISE.contains(word)).collect();
    let &(role, _) = NAMES.iter().find(|(_, ends)| ends.iter().any(|end| stem.ends_with(end)))?;
    match role {
        Role::Neck | Role::Head => (side.is_none() && !stem.ends_with("forehead")).then_some((role, Side::Middle)),
        _ => Some((role, side?)),
    }
}
