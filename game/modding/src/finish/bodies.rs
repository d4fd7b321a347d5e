//! Gives a mod's bodies their parts, stumps, ink and levels of detail. The simulation has read their skeletons already.

use std::collections::{BTreeMap, HashMap};

use bevy_math::{Mat4, Vec2, Vec3};
use red_ink_sim::{
    body::{BONES, Body, Clip, Part},
    data::Fault,
};
use strum::VariantArray;

use super::{Studio, check_above_ground, check_size, explained};
use crate::{
    Written,
    limits::{IMPOSTOR_TRIANGLES, MOST_BODY_TRIANGLES, MOST_POSES},
    mesh::{Corner, Paint, SURFACE, Triangle, blocked_out, heaviest_first, inked, outline, simplified},
    model::{Model, Node},
};

const SECTION: &str = "a-body";

/// Each level of detail's name, and the triangles that an ordinary mesh has there before its ink.
pub(crate) const NEAR: (&str, usize) = ("near", 2000);
const FAR: (&str, usize) = ("far", 186);
const SPECK: (&str, usize) = ("speck", 124);
const BOSS_TRIANGLES: usize = 3500;
/// Each part's share of those, far off.
const SHARES: [f32; 6] = [0.3, 0.22, 0.12, 0.12, 0.12, 0.12];
/// Added to a part's number for its armour.
const PLATE: f32 = 8.0;
/// Linear.
const BLOOD: Vec3 = Vec3::new(0.5, 0.002, 0.01);

pub(super) fn finish(studio: &Studio, of_bosses: bool) -> Result<Written, Fault> {
    let bodies = || studio.data.bodies.iter().map(|(_, body)| body).filter(|body| body.is_a_boss() == of_bosses);
    if !bodies().any(|body| studio.is_modded(&body.path)) {
        return Ok(Written::new());
    }
    let mut models = Vec::new();
    for body in bodies() {
        let mut model = studio.model(&body.path, SECTION)?;
        if studio.is_modded(&body.path) {
            flesh_out(&mut model, body).map_err(explained(&body.path, SECTION))?;
        }
        models.push((body.path.clone(), model));
    }
    let atlas = if of_bosses { "textures/bosses.png" } else { "textures/cast.png" };
    studio.painted(atlas, models, |path| studio.is_modded(path))
}

fn flesh_out(model: &mut Model, body: &Body) -> Result<(), String> {
    let mut meshes = take_meshes(model)?;
    let part_on = |bone: usize| body.part_on(bone);
    let mut finished = |(name, most): (&str, usize)| {
        let all = meshes.remove(name).unwrap_or_default();
        let (ordinary, own): (Vec<_>, Vec<_>) = all.into_iter().partition(Triangle::is_ordinary);
        let parted: Vec<_> = simplified(ordinary, most).iter().map(|it| in_its_part(it, part_on)).collect();
        let whole = [own, inked(parted.clone())].concat();
        (whole, stumps(&parted))
    };
    let (near, stumps) = finished(if body.is_a_boss() { (NEAR.0, BOSS_TRIANGLES) } else { NEAR });
    check_mesh(NEAR.0, &near)?;
    let mut details = vec![(NEAR.0, [&near[..], &stumps].concat())];
    for detail in [FAR, SPECK].into_iter().filter(|_| !body.is_a_boss()) {
        let (own, stumps_of_its_own) = finished(detail);
        let own = if own.iter().any(|triangle| !triangle.paint.is_cutout()) {
            check_mesh(detail.0, &own)?;
            [own, stumps_of_its_own].concat()
        } else {
            let blocks = from_afar(&near, &stumps, detail.1);
            if detail == FAR { [outline(&blocks), blocks].concat() } else { blocks }
        };
        details.push((detail.0, own));
    }
    for (name, triangles) in details {
        let on_two_bones = |corner: Corner| {
            let tag = corner.tag.round();
            Corner {
                tag,
                dye: corner.dye.min(2),
                sway: corner.sway.clamp(0.0, 1.0),
                ..corner.weighted(corner.influences(), 2)
            }
        };
        let triangles: Vec<Triangle> = triangles.iter().map(|triangle| triangle.map(on_two_bones)).collect();
        let is_a_part = |tag: f32| [tag, tag - PLATE].iter().any(|part| (0.0..Part::ALL.len() as f32).contains(part));
        if let Some(corner) = triangles.iter().flat_map(|it| it.corners).find(|corner| !is_a_part(corner.tag)) {
            return Err(format!("its mesh `{name}` has {} in TEXCOORD_1, which is no part's number", corner.tag));
        }
        model.roots.push(Node { skin: Some(0), ..Node::of(name, triangles) });
    }
    Ok(())
}

fn check_mesh(name: &str, triangles: &[Triangle]) -> Result<(), String> {
    let what = format!("its mesh `{name}`");
    check_size(&what, triangles, 0.3, 12.0).and_then(|()| check_above_ground(&what, triangles))
}

/// The triangles of each level of detail, in the bind pose and on the first skin's bones.
fn take_meshes(model: &mut Model) -> Result<BTreeMap<&'static str, Vec<Triangle>>, String> {
    let (nodes, skin) = (model.nodes(), &model.skins[0]);
    let bone_of = |id: Option<usize>| skin.iter().position(|&(joint, _)| Some(joint) == id);
    // Whatever hangs from a bone, such as a hat, with the move that takes it to the bind pose.
    let mut riders: HashMap<Option<usize>, (usize, Mat4)> = HashMap::new();
    for (node, bone) in nodes.iter().filter_map(|(node, _)| Some((node, bone_of(node.id)?))) {
        riders.extend(node.descend(skin[bone].1.inverse()).into_iter().map(|(it, place)| (it.id, (bone, place))));
    }
    let has_a_near = nodes.iter().any(|(node, _)| node.mesh.as_ref().is_some_and(|mesh| mesh.name == NEAR.0));
    let mut meshes: BTreeMap<&str, Vec<Triangle>> = BTreeMap::new();
    for (node, mesh) in nodes.iter().filter_map(|(node, _)| Some((node, node.mesh.as_ref()?))) {
        let named = [NEAR.0, FAR.0, SPECK.0].into_iter().find(|&name| name == mesh.name);
        let own = meshes.entry(named.unwrap_or(NEAR.0)).or_default();
        for triangle in mesh.triangles.iter().filter(|it| named.is_some() || it.is_ordinary() || !has_a_near) {
            let is_skinned = node.skin.is_none_or(|skin| skin == 0) && triangle.corners.iter().all(Corner::is_weighted);
            own.push(match riders.get(&node.id) {
                _ if triangle.corners.iter().flat_map(Corner::influences).any(|(bone, _)| bone >= BONES) => {
                    return Err(format!("the node `{}` is weighted to a bone that the body lacks", node.name));
                }
                _ if is_skinned => triangle.clone(),
                Some(&(bone, place)) => triangle.moved(place).map(|corner| corner.on_bone(bone)),
                None => return Err(format!("the node `{}` has vertices that no bone carries", node.name)),
            });
        }
    }
    model.roots.iter_mut().for_each(|root| root.visit(&mut |node| node.mesh = None));
    Ok(meshes)
}

/// The part that has most of a triangle's weight.
pub(crate) fn part_of(triangle: &Triangle, part_on: impl Fn(usize) -> Part) -> Part {
    let weights = triangle.corners.iter().flat_map(Corner::influences);
    let parts = heaviest_first(weights.map(|(bone, weight)| (part_on(bone) as usize, weight)));
    parts.first().map_or(Part::Torso, |&(part, _)| Part::ALL[part])
}

fn in_its_part(triangle: &Triangle, part_on: impl Fn(usize) -> Part) -> Triangle {
    let tag = f32::from(part_of(triangle, part_on) as u8);
    triangle.map(|corner| Corner { tag, ..corner })
}

/// Closes each part where it meets another, with raw flesh that shows once either is gone.
fn stumps(triangles: &[Triangle]) -> Vec<Triangle> {
    let edges = || triangles.iter().flat_map(|it| [0, 1, 2].map(|edge| (it.corners[edge], it.corners[(edge + 1) % 3])));
    let parts: HashMap<_, u8> = edges().map(|(from, to)| ((from.spot(), to.spot()), from.tag as u8)).collect();
    let mut seams: BTreeMap<(u8, u8), Vec<(Corner, Corner)>> = BTreeMap::new();
    for (from, to) in edges() {
        if let Some(&other) = parts.get(&(to.spot(), from.spot())).filter(|&&other| other != from.tag as u8) {
            seams.entry((from.tag as u8, other)).or_default().push((from, to));
        }
    }
    let mut stumps = Vec::new();
    for seam in seams.values() {
        let position = seam.iter().map(|(from, _)| from.position).sum::<Vec3>() / seam.len() as f32;
        let middle = Corner { position, ..seam[0].0 }.weighted(seam.iter().flat_map(|(it, _)| it.influences()), 4);
        for &(from, to) in seam {
            let corners = [to, from, middle].map(|corner| Corner { colour: BLOOD, uv: Vec2::ZERO, ..corner });
            stumps.push(Triangle { corners, paint: Paint::plain() }.flat());
        }
    }
    stumps
}

/// A body in about so many triangles, part by part, so that it still loses limbs.
fn from_afar(near: &[Triangle], stumps: &[Triangle], triangles: usize) -> Vec<Triangle> {
    let mut blocks = Vec::new();
    for (part, share) in (0_u8..).zip(SHARES) {
        let is_its = |it: &&Triangle| it.corners[0].kind == SURFACE && it.corners[0].tag.round() == f32::from(part);
        let (rags, solid): (Vec<_>, Vec<_>) = near.iter().filter(is_its).cloned().partition(|it| it.paint.is_cutout());
        // Rags are left out, unless they are most of it.
        let area = |triangles: &[Triangle]| triangles.iter().map(|it| it.area().length()).sum::<f32>();
        let is_ragged = area(&rags) > area(&solid);
        let painted: Vec<_> = solid.into_iter().chain(rags.into_iter().filter(|_| is_ragged).map(solidified)).collect();
        let shape: Vec<Triangle> = painted.iter().chain(stumps.iter().filter(is_its)).cloned().collect();
        blocks.extend(blocked_out(&shape, &painted, (share * triangles as f32) as usize));
    }
    blocks
}

fn solidified(triangle: Triangle) -> Triangle {
    let paint = match &triangle.paint {
        Paint::Atlas { .. } => Paint::Atlas { is_cutout: false },
        Paint::Own(_) => Paint::plain(),
    };
    let centre = if let Paint::Own(own) = &triangle.paint { own.sample(triangle.centre().uv) } else { None };
    let tint = centre.map_or(Vec3::ONE, |texel| (Vec3::from(texel.map(f32::from)) / 255.0).powf(2.2));
    Triangle { paint, ..triangle.map(|corner| Corner { colour: corner.colour * tint, ..corner }) }
}

/// All bodies are drawn from one table of vertices, in which each is as long as the longest, and one of poses.
pub(super) fn fit_their_tables(studio: &Studio, written: &Written) -> Result<(), Fault> {
    let bodies = || studio.data.bodies.iter().map(|(_, body)| body);
    let poses = |body: &Body| Clip::VARIANTS.iter().map(|&clip| body.key_count(clip)).sum::<usize>();
    let Some(longest) = bodies().filter(|body| studio.is_modded(&body.path)).max_by_key(|&it| poses(it)) else {
        return Ok(());
    };
    let all: usize = bodies().map(poses).sum();
    if all > MOST_POSES {
        let cause =
            format!("its clips have {} keys, and all bodies' come to {all}: the limit is {MOST_POSES}", poses(longest));
        return Err(explained(&longest.path, SECTION)(cause));
    }

    // For each draw, its longest mesh. A boss's one draw takes the cut-outs too.
    let mut draws: BTreeMap<(bool, String, bool), (usize, &Body)> = BTreeMap::new();
    for body in bodies() {
        let model = match written.iter().find(|(path, _)| *path == body.path) {
            Some((path, bytes)) => Model::read(bytes, studio.other).map_err(explained(path, SECTION))?,
            None => studio.model(&body.path, SECTION)?,
        };
        for mesh in model.nodes().iter().filter_map(|(node, _)| node.mesh.as_ref()) {
            let cut = mesh.triangles.iter().filter(|it| it.paint.is_cutout() && !body.is_a_boss()).count();
            for (is_cut, count) in [(false, mesh.triangles.len() - cut), (true, cut * usize::from(mesh.name == NEAR.0))]
            {
                let longest = draws.entry((body.is_a_boss(), mesh.name.clone(), is_cut)).or_insert((count, body));
                *longest = if count > longest.0 { (count, body) } else { *longest };
            }
        }
    }
    let sharing = |of_bosses: bool| bodies().filter(|body| body.is_a_boss() == of_bosses).count();
    let taken = |(&(of_bosses, ..), &(count, _)): (&(bool, String, bool), &(usize, &Body))| count * sharing(of_bosses);
    let all = draws.iter().map(taken).sum::<usize>() + IMPOSTOR_TRIANGLES * sharing(false);
    match draws.iter().max_by_key(|&draw| taken(draw)) {
        Some(((of_bosses, mesh, _), (count, body))) if all > MOST_BODY_TRIANGLES => {
            let sharing = sharing(*of_bosses);
            let most = count.saturating_sub((all - MOST_BODY_TRIANGLES).div_ceil(sharing));
            let cause =
                format!("its mesh `{mesh}` has {count} triangles, and among {sharing} bodies the limit is {most}");
            Err(explained(&body.path, SECTION)(cause))
        }
        _ => Ok(()),
    }
}
