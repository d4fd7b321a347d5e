//! Makes a level's model a flat list of nodes.

use std::collections::BTreeMap;

use bevy_math::{Mat4, Vec3};
use image::RgbaImage;
use red_ink_sim::data::Fault;

use super::{Studio, check_count, check_size, explained};
use crate::{
    Written, atlas,
    mesh::{Triangle, inked},
    model::{Model, Node},
    picture,
};

const SECTION: &str = "a-level";
/// The kind that has no part in a fixture's bounds.
const VEIL: u8 = 2;

pub(super) fn finish(studio: &Studio) -> Result<Written, Fault> {
    // A Last Stand's scenery is painted from its level's atlas, unless it has its own.
    let mut by_atlas: BTreeMap<String, BTreeMap<String, String>> = BTreeMap::new();
    for (path, level) in studio.data.every_level() {
        let atlases = [&level.set_in, &level.world].map(|name| format!("textures/{name}.png"));
        let atlas = atlases.iter().find(|path| studio.file(path).is_some()).unwrap_or(&atlases[0]);
        by_atlas.entry(atlas.clone()).or_default().entry(format!("models/{}.glb", level.set_in)).or_insert(path);
    }
    let mut written = Written::new();
    for (atlas, users) in by_atlas {
        if let Some((path, level)) = users.iter().find(|(path, _)| studio.file(path).is_none()) {
            return Err(Fault::new(level, format!("it needs {path}, or `set_in` another level")));
        }
        let has_an_atlas = studio.file(&atlas).is_some();
        if has_an_atlas && !users.keys().any(|path| studio.is_modded(path)) {
            continue;
        }
        let mut models = Vec::new();
        for path in users.into_keys() {
            let model = studio.model(&path, SECTION)?;
            if !has_an_atlas && model.nodes().iter().flat_map(|(node, _)| node.triangles()).any(|it| !it.is_ordinary())
            {
                return Err(explained(&path, SECTION)(format!("it is painted from an atlas, and there is no {atlas}")));
            }
            let model = if studio.is_modded(&path) { flat(model).map_err(explained(&path, SECTION))? } else { model };
            models.push((path, model));
        }
        if has_an_atlas {
            written.extend(studio.painted(&atlas, models, |path| studio.is_modded(path))?);
        } else {
            let (paths, mut models): (Vec<_>, Vec<_>) = models.into_iter().unzip();
            let own = atlas::share(&RgbaImage::new(32, 32), &mut models).map_err(explained(&atlas, SECTION))?;
            written.extend(paths.into_iter().zip(models.iter().map(Model::write)));
            written.push((atlas, picture::encode(&own)));
        }
    }
    Ok(written)
}

fn flat(model: Model) -> Result<Model, String> {
    let mut roots = Vec::new();
    model.unskinned().roots.into_iter().try_for_each(|root| hoist(root.place(), root, &mut roots))?;
    let mut model = Model { roots, ..Model::default() };
    model.change_meshes(|triangles| *triangles = inked(std::mem::take(triangles)));
    let nodes = model.nodes();
    check_count("its nodes come", nodes.iter().map(|(node, _)| node.triangles().len()).sum())?;
    let some = |&(node, place): &(&Node, Mat4)| {
        let triangles = node.triangles();
        triangles.iter().step_by(1 + triangles.len() / 100).map(|it| it.moved(place)).collect::<Vec<_>>()
    };
    check_size("it", &nodes.iter().flat_map(some).collect::<Vec<_>>(), 1.0, 50_000.0)?;
    Ok(model)
}

/// Adds a node that is at `place` to the list, and all that is below it.
fn hoist(place: Mat4, mut node: Node, list: &mut Vec<Node>) -> Result<(), String> {
    (node.channels, node.name) = (Vec::new(), node.stem().into());
    let is_a_fixture = node.extras.as_ref().is_some_and(|extras| extras.get("is").is_some());
    if is_a_fixture && node.triangles().iter().all(|triangle| triangle.corners[0].kind == VEIL) {
        return Err(format!("the node `{}` has the extra `is`, and no mesh to be shot", node.name));
    }
    let children = std::mem::take(&mut node.children);
    let mut looks = Vec::new();
    for child in children {
        if is_a_fixture || node.name == "sky" {
            let name = child.stem().to_owned();
            let is_in_place = child.place().abs_diff_eq(Mat4::IDENTITY, 1e-4) && child.children.is_empty();
            let mesh = if is_in_place { child.mesh } else { Node::of("", child.flattened(child.place())).mesh };
            looks.push(Node { mesh, ..Node::named(&name) });
        } else {
            hoist(place * child.place(), child, list)?;
        }
    }
    node.children = looks;
    node = node.placed(place);
    // A node cannot be skewed, the renderer does not turn a mirrored mesh's triangles over, and ink is in metres.
    let is_scaled = !node.scale.abs_diff_eq(Vec3::ONE, 0.3) && node.triangles().iter().any(Triangle::is_ordinary);
    if place.determinant() <= 0.0 || !node.place().abs_diff_eq(place, 1e-3) || is_scaled {
        node.visit(&mut |it| it.mesh = Node::of("", it.triangles().iter().map(|it| it.moved(place)).collect()).mesh);
        node = node.placed(Mat4::IDENTITY);
    }
    list.push(node);
    Ok(())
}
