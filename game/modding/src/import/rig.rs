//! Moves a humanoid onto the game's skeleton, with its own proportions, and gives it the game's clips.

use std::collections::BTreeMap;

use bevy_math::{Mat4, Quat, Vec3};
use red_ink_sim::{
    body::{BONES, Body, Part},
    data::{Data, Keys},
};

use super::{
    Import, Imported, hitboxes,
    humanoid::{HEAD, Humanoid, Joint, Role, Side},
    note_of_animations, note_of_simplifying,
};
use crate::{
    finish::bodies::NEAR,
    mesh::{Corner, Triangle, bounds, positions, simplified},
    model::{Model, Node},
};

/// In metres, as the game's zombies are.
const HEIGHT: f32 = 1.95;

// The game's bones, by their numbers in its skins.
const HIPS: usize = 1;
const TRUNK: [usize; 3] = [HIPS, 2, 3];
const NECK: usize = 4;
pub(super) const SKULL: usize = 5;
const JAW: usize = 6;
/// The first of each limb's three bones.
pub(super) const LIMBS: [(usize, Part); 4] =
    [(7, Part::LeftArm), (10, Part::LeftLeg), (13, Part::RightArm), (16, Part::RightLeg)];

const KIND: &str = r#"// docs/data.md explains each field.
(
    bodies: ["NAME"],
    pools: (main: 100, head: 25, arm: 50, leg: 50),
    speed: 1.0, tough: true,
    radius: 0.33, depth: 0.9, weight: 1.0, tempo: 1.0, poise: 0.3,
    voice: "groan",
)
"#;

/// A humanoid in the game's bind pose, on the game's bones.
pub(super) struct Rigged {
    pub triangles: Vec<Triangle>,
    pub joints: [Vec3; BONES],
}

pub(super) fn import(import: &Import, model: &Model) -> Result<Imported, String> {
    let (name, rigged) = (import.name, Rigged::new(model, import)?);
    let mut imported = rigged.as_a_body(name, model, import.data)?;
    let kinds = &import.data.kinds;
    let own = kinds.iter().find(|(_, kind)| kind.bodies.iter().any(|body| body == name)).map(|(kind, _)| kind);
    if import.data.bodies.find(name).is_ok_and(|body| import.data.bodies[body].is_a_boss()) {
        return Err(format!("`{name}` is the name of a boss, so it needs another"));
    }
    if own.is_none() && import.data.files.built_in_bytes(&imported.art[0].0).is_some() {
        // A survivor or a defender.
        return Ok(imported);
    }
    if own.is_none() && kinds.find(name).is_ok() {
        return Err(format!("`{name}` is the name of a kind that has other bodies, so it needs another"));
    }
    if own.is_none() {
        imported.drafts.push((format!("rules/kinds/{name}.ron"), KIND.replace("NAME", name).into()));
    }
    let (level, flags) = import.tryout("", own.unwrap_or(name));
    imported.drafts.push(level);
    Ok(Imported { flags, ..imported })
}

pub(super) fn part_on(bone: usize) -> Part {
    let limb = LIMBS.iter().find(|(first, _)| (*first..first + 3).contains(&bone));
    limb.map_or(if matches!(bone, SKULL | JAW) { Part::Head } else { Part::Torso }, |&(_, part)| part)
}

/// The three joints of a limb.
fn joints_of(part: Part) -> [Joint; 3] {
    let side = if matches!(part, Part::LeftArm | Part::LeftLeg) { Side::Left } else { Side::Right };
    let is_an_arm = matches!(part, Part::LeftArm | Part::RightArm);
    let roles = if is_an_arm { [Role::Arm, Role::Forearm, Role::Hand] } else { [Role::Thigh, Role::Shin, Role::Foot] };
    roles.map(|role| (role, side))
}

fn teacher(name: &str, data: &Data) -> Model {
    let bytes = data.files.built_in_bytes(&format!("{}{name}.glb", Body::CAST)).expect("the game has its cast");
    Model::read(bytes, &|_| Err(String::new())).expect("the game's own bodies read")
}

/// Each bone's node, and where it is.
fn bones(body: &Model) -> [(&Node, Vec3); BONES] {
    let nodes = body.nodes();
    std::array::from_fn(|bone| {
        let (node, place) = nodes.iter().find(|(it, _)| it.id == Some(body.skins[0][bone].0)).expect("it was read");
        (*node, place.w_axis.truncate())
    })
}

impl Rigged {
    pub fn new(model: &Model, import: &Import) -> Result<Self, String> {
        let (humanoid, teacher) = (Humanoid::find(model)?, teacher(Body::TEACHERS[0], import.data));
        let game = bones(&teacher).map(|(_, at)| at);
        let (mut joints, mut moves) = ([Vec3::ZERO; BONES], [Mat4::IDENTITY; BONES]);
        let mut bone_of = BTreeMap::from([(HEAD, SKULL), ((Role::Neck, Side::Middle), NECK)]);
        for (first, part) in LIMBS {
            let own = joints_of(part);
            bone_of.extend(own.into_iter().zip(first..));
            let start = humanoid.joints[&own[0]];
            let tips = humanoid.corners_on(&own).map(|corner| corner.position);
            let tip = tips.max_by(|a, b| a.distance(start).total_cmp(&b.distance(start)));
            let tip = tip.ok_or(format!("no vertices follow its {}", <&str>::from(part).replace('-', " ")))?;
            // A limb of one bone stays stiff, and points to the middle of its far end.
            let far = humanoid
                .corners_on(&own)
                .map(|it| it.position)
                .filter(|it| it.distance(start) > 0.8 * tip.distance(start));
            let (low, high) = bounds(far);
            let end = humanoid.joints.get(&own[2]).copied().unwrap_or(start.lerp(low.midpoint(high), 0.9));
            let was = [start, humanoid.joints.get(&own[1]).copied().unwrap_or(start.midpoint(end)), end];

            joints[first] = start;
            let mut turn = Quat::IDENTITY;
            for (index, bone) in (first..first + 3).enumerate() {
                if let Some(next) = was.get(index + 1) {
                    let (along, wanted) = (*next - was[index], (game[bone + 1] - game[bone]).normalize());
                    turn = Quat::from_rotation_arc(along.normalize_or(wanted), wanted);
                    joints[bone + 1] = joints[bone] + wanted * along.length();
                }
                // A hand goes with its forearm, and a foot stays flat.
                let turn = if own[index].0 == Role::Foot { Quat::IDENTITY } else { turn };
                moves[bone] = Mat4::from_rotation_translation(turn, joints[bone]) * Mat4::from_translation(-was[index]);
            }
        }
        let between = |left: usize, right: usize| joints[LIMBS[left].0].midpoint(joints[LIMBS[right].0]);
        let (shoulders, hips, head) = (between(0, 2), between(1, 3), humanoid.joints[&HEAD]);
        let neck = humanoid.joints.get(&(Role::Neck, Side::Middle)).copied().unwrap_or(shoulders.midpoint(head));
        let along = |share: f32| hips.lerp(neck, share);
        joints[HIPS..=JAW].copy_from_slice(&[hips, along(0.25), along(0.62), neck, head, head]);

        // The trunk bends by height, however many bones it had.
        let trunk = |at: Vec3| {
            let step = ((at.y - along(0.1).y) / (along(0.75).y - along(0.1).y) * 2.0).clamp(0.0, 2.0);
            (0_u8..).zip(TRUNK).map(move |(index, bone)| (bone, (1.0 - (step - f32::from(index)).abs()).max(0.0)))
        };
        let on_the_games_bones = |corner: Corner| {
            let influences = corner.influences().flat_map(|(id, weight)| match bone_of.get(&humanoid.follows[&id]) {
                Some(&bone) => vec![(bone, weight)],
                None => trunk(corner.position).map(|(bone, share)| (bone, share * weight)).collect(),
            });
            let corner = corner.weighted(influences, 4);
            corner.skinned(|index| moves[corner.bones[index]])
        };
        let triangles: Vec<Triangle> = humanoid.triangles.iter().map(|it| it.map(on_the_games_bones)).collect();

        let (low, high) = bounds(positions(&triangles));
        let scale = import.size.unwrap_or(HEIGHT) / (high.y - low.y);
        if !scale.is_finite() || positions(&triangles).any(|at| !at.is_finite()) {
            return Err("its skin is flat, or has no height".into());
        }
        let place = Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(-hips.with_y(low.y));
        joints[HIPS..].iter_mut().for_each(|at| *at = place.transform_point3(*at));
        Ok(Self { triangles: triangles.iter().map(|it| it.moved(place)).collect(), joints })
    }

    /// `original` is the file that it came from.
    pub fn as_a_body(&self, name: &str, original: &Model, data: &Data) -> Result<Imported, String> {
        let teachers = Body::TEACHERS.map(|name| teacher(name, data));
        let (game, mut hitboxes) = (bones(&teachers[0]), hitboxes::fitted(self)?);
        let mut nodes: Vec<Node> = (game.iter().enumerate())
            .map(|(bone, (node, _))| Node {
                id: Some(bone),
                children: std::mem::take(&mut hitboxes[bone]),
                ..Node::named(&node.name)
            })
            .collect();
        let parent =
            |bone: usize| game.iter().position(|(it, _)| it.children.iter().any(|it| it.id == game[bone].0.id));
        for (bone, node) in nodes.iter_mut().enumerate() {
            node.translation = self.joints[bone] - parent(bone).map_or(Vec3::ZERO, |parent| self.joints[parent]);
        }

        // It takes each clip from the first body that has it, so that it can play any part.
        let mut body = Model::default();
        for teacher in &teachers {
            let its = bones(teacher);
            // Its steps are as much longer as its legs are.
            let ratio = self.joints[HIPS].y / its[HIPS].1.y;
            for (node, (own, _)) in nodes.iter_mut().zip(its) {
                for (clip, channel) in own.channels.iter().filter(|(clip, _)| !body.clips.contains_key(clip)) {
                    let mut channel = channel.clone();
                    if let Keys::Moves(moves) = &mut channel.keys {
                        moves.iter_mut().for_each(|at| *at = node.translation + (*at - own.translation) * ratio);
                    }
                    node.channels.push((clip.clone(), channel));
                }
            }
            for (clip, mut extras) in teacher.clips.clone() {
                if let Some(stride) = extras.as_mut().and_then(|extras| extras.get_mut("stride")) {
                    *stride = (stride.as_f64().unwrap_or(0.0) as f32 * ratio).into();
                }
                body.clips.entry(clip).or_insert(extras);
            }
        }
        // Children come after their parents, so each is whole by the time that it is hung on.
        while let Some(node) = nodes.pop() {
            match parent(nodes.len()) {
                Some(parent) => nodes[parent].children.insert(0, node),
                None => body.roots.push(node),
            }
        }
        body.roots.push(Node { skin: Some(0), ..Node::of(NEAR.0, simplified(self.triangles.clone(), NEAR.1)) });
        body.skins.push((0..).zip(self.joints.map(|at| Mat4::from_translation(-at))).collect());

        let notes = note_of_animations(original).into_iter().chain(note_of_simplifying(self.triangles.len(), NEAR.1));
        let art = vec![(format!("{}{name}.glb", Body::CAST), body.write())];
        Ok(Imported { art, notes: notes.collect(), ..Imported::default() })
    }
}
