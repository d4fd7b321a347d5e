//! Gathers a mod's guns and the game's own into `models/guns.glb`. What one lacks, it borrows from one of the game's.

use std::{collections::BTreeMap, f32::consts::FRAC_PI_2};

use bevy_math::{Mat4, Quat, UVec2, Vec3};
use image::RgbaImage;
use red_ink_sim::{
    Hero,
    data::{Channel, Fault, Keys},
};
use serde_json::Value;

use super::{Studio, check_count, check_size, explained, rigid_mesh};
use crate::{
    Written,
    limits::GUN_PARTS,
    mesh::{Material, Triangle, bounds, positions},
    model::{ACTIONS, Model, Node},
    portrait::Portrait,
};

const KIT: &str = "models/guns.glb";
const ATLAS: &str = "textures/guns.png";
pub(crate) const FOLDER: &str = "models/guns/";
const SECTION: &str = "a-gun";

const MARKS: [&str; 2] = ["muzzle", "port"];
const KEY_RATE: f32 = 60.0;
/// Of an ordinary part, before its ink.
pub(crate) const TRIANGLES: usize = 6000;
/// Metres ahead of the grip, beyond which a gun is held by both ends.
const LONG: f32 = 0.3;
/// The prefix of each of a gun's sprites, with its size in pixels and the width of its ink.
const SPRITES: [(&str, UVec2, f32); 2] = [("", UVec2::new(250, 160), 4.0), ("big_", UVec2::new(572, 348), 6.0)];

/// Its channels are named after its actions, and so are its clips.
#[derive(Clone)]
struct Gun {
    root: Node,
    clips: BTreeMap<String, Option<Value>>,
}

/// Adds the sprites of the guns that have a new model, or none.
pub(super) fn finish(studio: &Studio, sprites: &mut Vec<(String, RgbaImage)>) -> Result<Written, Fault> {
    let singles: Vec<&str> = studio.data.files.names(FOLDER, ".glb").collect();
    let lender = Lender(Gun::all(studio.stock(KIT, ATLAS)));
    let stock = &lender.0;
    let weapons = || studio.data.weapons.iter().map(|(name, _)| name);
    if singles.is_empty() && !studio.is_modded(KIT) && weapons().all(|name| stock.contains_key(name)) {
        return Ok(Written::new());
    }

    let mut guns = if studio.is_modded(KIT) { BTreeMap::new() } else { lender.0.clone() };
    if studio.is_modded(KIT) {
        for (name, mut gun) in Gun::all(studio.model(KIT, SECTION)?.unskinned()) {
            if studio.data.weapons.find(&name).is_ok() {
                // Guns may lie side by side in their file, unless a clip says where one is.
                gun.root.translation *= f32::from(!gun.root.channels.is_empty());
                guns.insert(name, gun.finished(&lender).map_err(explained(KIT, SECTION))?);
            }
        }
    }
    for name in &singles {
        let path = format!("{FOLDER}{name}.glb");
        studio.data.weapons.find(name).map_err(|cause| Fault::new(&path, format!("it is the model of an {cause}")))?;
        let model = studio.model(&path, SECTION)?.unskinned();
        let gun = Gun::of(&model.clips.clone(), model.into_root(name));
        guns.insert(name.to_string(), gun.finished(&lender).map_err(explained(&path, SECTION))?);
    }
    for name in weapons() {
        guns.entry(name.into()).or_insert_with(|| lender.0.get(name).unwrap_or(&lender.0["smg"]).clone());
    }

    let atlas = Material::of(studio.atlas(ATLAS)?);
    for (name, gun) in guns.iter().filter(|(name, _)| singles.contains(&name.as_str()) || !stock.contains_key(*name)) {
        let turn = Quat::from_rotation_x(0.12) * Quat::from_rotation_y(0.15 - FRAC_PI_2);
        for (prefix, size, ink) in SPRITES {
            let portrait = Portrait { turn, frame: None, size, ink, atlas: &atlas };
            sprites.push((format!("{prefix}{name}"), portrait.of(&gun.bare())));
        }
    }
    let mut kit = Model::default();
    for (name, Gun { mut root, clips }) in guns {
        root.visit(&mut |node| node.channels.iter_mut().for_each(|(action, _)| *action = format!("{name}.{action}")));
        kit.clips.extend(clips.into_iter().map(|(action, extras)| (format!("{name}.{action}"), extras)));
        kit.roots.push(Node { name, ..root });
    }
    // Each player has a copy.
    let triangles: usize = kit.nodes().iter().map(|(node, _)| 2 * node.triangles().len()).sum();
    check_count("two players' guns come", triangles).map_err(explained(KIT, SECTION))?;
    studio.painted(ATLAS, vec![(KIT.into(), kit)], |_| true)
}

/// The game's own guns.
struct Lender(BTreeMap<String, Gun>);

pub(crate) fn is_a_mark(node: &Node) -> bool {
    MARKS.contains(&node.stem()) && node.mesh.is_none() && node.children.is_empty()
}

/// Whether a node is drawn only for one hero, or with a fitting or an outfit.
fn is_optional(node: &Node) -> bool {
    node.name.starts_with("with-") || node.name.parse::<Hero>().is_ok()
}

impl Gun {
    fn all(kit: Model) -> BTreeMap<String, Self> {
        kit.roots.into_iter().map(|root| (root.name.clone(), Self::of(&kit.clips, root))).collect()
    }

    fn of(all_clips: &BTreeMap<String, Option<Value>>, mut root: Node) -> Self {
        let mut clips = BTreeMap::new();
        root.visit(&mut |node| {
            node.name = node.stem().into();
            node.channels.retain_mut(|(clip, _)| {
                let Some(&action) = ACTIONS.iter().find(|&&it| clip.rsplit('.').next() == Some(it)) else {
                    return false;
                };
                clips.insert(action.into(), all_clips[clip].clone());
                *clip = action.into();
                true
            });
            // A clip starts at rest, and Blender exports a node as it was posed at the time.
            for (_, channel) in &node.channels {
                match &channel.keys {
                    Keys::Moves(moves) => node.translation = moves[0],
                    Keys::Turns(turns) => node.rotation = turns[0].normalize(),
                }
            }
        });
        Self { root, clips }
    }

    /// Without hands or fittings.
    fn bare(&self) -> Vec<Triangle> {
        let mut root = self.root.clone();
        root.extract(&is_optional);
        root.flattened(root.place())
    }

    fn finished(mut self, lender: &Lender) -> Result<Self, String> {
        let (name, bare) = (self.root.name.clone(), self.bare());
        let drawn = if bare.is_empty() { self.root.flattened(self.root.place()) } else { bare };
        check_size(&format!("the gun `{name}`"), &drawn, 0.03, 2.5)
            .map_err(|cause| format!("{cause}, so let `red-ink import --as gun --size METRES` fit it to the hand"))?;
        let is_moved = |node: &Node| !node.channels.is_empty() && !is_a_mark(node);
        for (part, _) in self.root.descend(Mat4::IDENTITY).into_iter().skip(1).filter(|(it, _)| is_moved(it)) {
            if let Some((inner, _)) = part.descend(Mat4::IDENTITY).iter().skip(1).find(|(it, _)| is_moved(it)) {
                return Err(format!("the part `{}` moves within `{}`, which moves too", inner.name, part.name));
            }
        }
        self.arrange();
        let nodes = self.root.descend(Mat4::IDENTITY);
        self.clips.retain(|action, _| nodes.iter().flat_map(|(it, _)| &it.channels).any(|(its, _)| its == action));
        let (low, high) = bounds(positions(&drawn));
        let like = &lender.0[if -low.z > LONG { "smg" } else { "pistol" }];

        let muzzle = muzzle_of(&drawn);
        let port = Vec3::new(high.x / 2.0, muzzle.y, low.z / 4.0);
        let within = self.root.place().inverse();
        for (name, at) in MARKS.into_iter().zip([muzzle, port]) {
            if self.root.child(name).is_none() {
                self.root.children.push(Node { translation: within.transform_point3(at), ..Node::named(name) });
            }
        }
        // One in the game's own layout shows what its maker meant it to.
        let has_hands = self.root.descend(Mat4::IDENTITY).iter().any(|(node, _)| node.name.parse::<Hero>().is_ok());
        let hands = like.hands().filter(|_| !has_hands && drawn.iter().all(Triangle::is_ordinary));
        let mut hands: Vec<Node> = hands.collect();
        for action in ACTIONS {
            if let Some(extras) = self.clips.get_mut(action) {
                // Blender's import drops them.
                *extras = extras.take().or_else(|| lender.0.get(&name).unwrap_or(like).clips[action].clone());
                hands.iter_mut().for_each(|hand| hand.channels.retain(|(its, _)| its != action));
            } else {
                self.borrow(action, like);
            }
        }
        let parts = self.root.children.len() - MARKS.len();
        if parts + hands.len() > GUN_PARTS {
            let (most, why) = (GUN_PARTS - hands.len(), if hands.is_empty() { "" } else { " beside the game's hands" });
            return Err(format!("the gun `{name}` has {parts} parts that move apart, and the limit is {most}{why}"));
        }
        self.root.children.extend(hands);
        self.keep_time();
        Ok(self)
    }

    /// Makes the root's children its marks and its parts, with all that never moves in one part.
    fn arrange(&mut self) {
        let root = &mut self.root;
        // Only its place and its turn are the root's own, and those only if a clip moves it.
        let is_moved = !root.channels.is_empty();
        let inner = if is_moved { Mat4::from_scale(root.scale) } else { root.place() };
        let marks = root.extract(&is_a_mark);
        let mut children: Vec<Node> = Vec::new();
        for (mark, place) in marks {
            if children.iter().all(|known| known.name != mark.name) {
                children.push(Node { translation: (inner * place).w_axis.truncate(), ..Node::named(&mark.name) });
            }
        }
        let is_a_part = |node: &Node| !node.channels.is_empty() || node.children.iter().any(is_optional);
        for (mut part, place) in root.extract(&is_a_part) {
            let (within, (_, rotation, translation)) =
                (inner * place * part.place().inverse(), (inner * place).to_scale_rotation_translation());
            let (_, turn, _) = within.to_scale_rotation_translation();
            for (_, channel) in &mut part.channels {
                rebase(channel, |at| within.transform_point3(at), |key| turn * key);
            }
            let stretch = Mat4::from_rotation_translation(rotation, translation).inverse() * inner * place;
            let channels = std::mem::take(&mut part.channels);
            // The renderer would take a part with a mark's name for that mark.
            let name = if MARKS.contains(&&*part.name) { format!("{}-part", part.name) } else { part.name.clone() };
            children.push(Node { name, translation, rotation, channels, ..rigid(part, stretch) });
        }
        let channels = std::mem::take(&mut root.channels);
        let frame = Node { name: "frame".into(), ..rigid(root.clone(), inner) };
        children.extend(Some(frame).filter(|frame| frame.mesh.is_some() || !frame.children.is_empty()));
        let (translation, rotation) = if is_moved { (root.translation, root.rotation) } else { Default::default() };
        *root = Node { translation, rotation, channels, children, ..Node::named(&root.name) };
    }

    /// The parts that hold it, less its own fittings.
    fn hands(&self) -> impl Iterator<Item = Node> {
        let outfits = self.root.child("right_arm").map_or(&[][..], |arm| &arm.children);
        self.root.children.iter().filter_map(|part| {
            let is_worn = |node: &&Node| outfits.iter().any(|outfit| outfit.name == node.name);
            let children: Vec<Node> = part.children.iter().filter(is_worn).cloned().collect();
            (!children.is_empty()).then(|| Node { mesh: None, children, ..part.clone() })
        })
    }

    /// Moves as a whole as another gun does.
    fn borrow(&mut self, action: &str, like: &Self) {
        let (at, turn) = (self.root.translation, self.root.rotation);
        for (_, channel) in like.root.channels.iter().filter(|(its, _)| its == action) {
            let mut channel = channel.clone();
            rebase(&mut channel, |key| key + at, |key| key * turn);
            self.root.channels.push((action.into(), channel));
        }
        self.clips.insert(action.into(), like.clips[action].clone());
    }

    /// Gives all of a clip's channels the same, evenly spaced keys.
    fn keep_time(&mut self) {
        for action in ACTIONS {
            let nodes = self.root.descend(Mat4::IDENTITY);
            let own = nodes.iter().flat_map(|(node, _)| &node.channels).filter(|(its, _)| its == action);
            let Some((start, end)) = Channel::span(own.map(|(_, channel)| channel)) else { continue };
            let end = end.max(start + 1.0 / KEY_RATE);
            let count = ((end - start) * KEY_RATE).round() as usize + 1;
            self.root.visit(&mut |node| {
                let own = node.channels.iter_mut().filter(|(its, _)| its == action);
                own.for_each(|(_, channel)| *channel = channel.resampled((start, end), count));
            });
        }
    }
}

/// A node as one mesh at the origin, with one child for each that is optional.
fn rigid(mut node: Node, place: Mat4) -> Node {
    let finished = |name: &str, triangles: Vec<Triangle>| rigid_mesh(name, triangles, TRIANGLES);
    let optional = node.extract(&is_optional);
    let children = optional.iter().map(|(child, within)| finished(&child.name, child.flattened(place * *within)));
    Node { children: children.collect(), ..finished(&node.name, node.flattened(place)) }
}

fn rebase(channel: &mut Channel, at: impl Fn(Vec3) -> Vec3, turn: impl Fn(Quat) -> Quat) {
    match &mut channel.keys {
        Keys::Moves(moves) => moves.iter_mut().for_each(|key| *key = at(*key)),
        Keys::Turns(turns) => turns.iter_mut().for_each(|key| *key = turn(key.normalize())),
    }
}

/// The middle of its front end.
pub(crate) fn muzzle_of(triangles: &[Triangle]) -> Vec3 {
    let (low, high) = bounds(positions(triangles));
    let (from, to) = bounds(positions(triangles).filter(|at| at.z <= low.z + 0.04 * (high.z - low.z)));
    from.midpoint(to).with_z(low.z)
}
