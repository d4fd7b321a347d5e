//! Gathers a mod's things and the game's own into `models/things.glb`.

use bevy_math::{Mat4, Vec3};
use red_ink_sim::data::{Fault, Level};

use super::{Studio, check_above_ground, check_count, check_size, explained, rigid_mesh};
use crate::{
    Written,
    mesh::Triangle,
    model::{Model, Node},
};

const KIT: &str = "models/things.glb";
const ATLAS: &str = "textures/things.png";
pub(crate) const FOLDER: &str = "models/things/";
const SECTION: &str = "a-thing";

/// The names of the nodes that are drawn in place of a thing, or apart from it.
const LOOKS: [&str; 4] = ["broken", "chains", "worn", "failing"];
/// Of an ordinary look, before its ink.
pub(crate) const TRIANGLES: usize = 3000;

pub(super) fn finish(studio: &Studio) -> Result<Written, Fault> {
    let mut singles = studio.data.files.names(FOLDER, ".glb").peekable();
    if singles.peek().is_none() && !studio.is_modded(KIT) {
        return Ok(Written::new());
    }
    let mut things = Vec::new();
    // A lamp or a camera may have been exported with them.
    for root in studio
        .model(KIT, SECTION)?
        .unskinned()
        .roots
        .into_iter()
        .filter(|root| !root.flattened(Mat4::IDENTITY).is_empty())
    {
        things.push(thing(apart(root)).map_err(explained(KIT, SECTION))?);
    }
    for name in singles {
        let path = format!("{FOLDER}{name}.glb");
        let own =
            thing(studio.model(&path, SECTION)?.unskinned().into_root(name)).map_err(explained(&path, SECTION))?;
        things.retain(|thing| thing.name != name);
        things.push(own);
    }
    let lacking: Vec<Node> =
        studio.stock(KIT, ATLAS).roots.into_iter().filter(|own| things.iter().all(|it| it.name != own.name)).collect();
    things.extend(lacking);
    // A barricade must show for as long as it stands.
    for barricade in things.iter_mut().filter(|thing| studio.data.materials.find(&thing.name).is_ok()) {
        for stage in ["worn", "failing"] {
            let whole = Node { mesh: barricade.mesh.clone(), ..Node::named(stage) };
            barricade.children.extend(barricade.child(stage).is_none().then_some(whole));
        }
    }
    for (path, level) in studio.data.every_level() {
        check_count("its things come", triangles_in(level, &things)).map_err(explained(&path, SECTION))?;
    }
    studio.painted(ATLAS, vec![(KIT.into(), Model { roots: things, ..Model::default() })], |_| true)
}

/// Things may lie side by side in their file, and so may the looks of one that is in the game's own layout.
fn apart(mut root: Node) -> Node {
    if root.triangles().iter().any(|triangle| !triangle.is_ordinary()) {
        root.children = root.children.into_iter().map(|look| look.placed(Mat4::IDENTITY)).collect();
        root = root.placed(Mat4::IDENTITY);
    }
    Node { translation: Vec3::ZERO, ..root }
}

/// Its meshes as they are drawn: that of the whole, and then each look's.
pub(crate) fn looks(mut root: Node) -> (Vec<Triangle>, Vec<(String, Vec<Triangle>)>) {
    let looks = root.extract(&|node| LOOKS.contains(&node.stem()));
    let looks = looks.into_iter().map(|(look, place)| (look.stem().to_owned(), look.flattened(root.place() * place)));
    (root.flattened(root.place()), looks.collect())
}

fn thing(root: Node) -> Result<Node, String> {
    let name = root.name.clone();
    let (whole, looks) = looks(root);
    check_size(&format!("the thing `{name}`"), &whole, 0.02, 100.0)?;
    check_above_ground(&format!("the thing `{name}`"), &whole)?;
    let finished = |name: &str, triangles: Vec<Triangle>| rigid_mesh(name, triangles, TRIANGLES);
    let children = looks.into_iter().map(|(name, triangles)| finished(&name, triangles)).collect();
    Ok(Node { children, ..finished(&name, whole) })
}

/// If all that it places were in view at once.
fn triangles_in(level: &Level, things: &[Node]) -> usize {
    let placed = level.stands.iter().flat_map(|stand| &stand.things).map(|thing| &thing.is);
    let built = level.holdout.iter().flat_map(|holdout| &holdout.layout).map(|piece| &piece.is);
    let all = placed.chain(built).filter_map(|name| things.iter().find(|thing| thing.name == *name));
    all.flat_map(|thing| thing.descend(Mat4::IDENTITY)).map(|(look, _)| look.triangles().len()).sum()
}
