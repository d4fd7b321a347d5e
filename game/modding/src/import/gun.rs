//! Turns a gun to point ahead, and puts its grip in the hand.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy_math::{Mat4, Vec3};

use super::{Import, Imported, note_of_animations, note_of_simplifying};
use crate::{
    finish::guns::{FOLDER, TRIANGLES, is_a_mark, muzzle_of},
    mesh::{Corner, Triangle, bounds, positions, simplified},
    model::{Model, Node},
};

/// In metres. A gun is as long as its shape allows within all three.
const LENGTH: f32 = 0.6;
const HEIGHT: f32 = 0.17;
const WIDTH: f32 = 0.13;
/// Metres from the middle of the hand up to the barrel, and back to the end of a gun that has no stock.
const BARREL: f32 = 0.085;
const HEEL: f32 = 0.04;

const ROW: &str = r#"// docs/data.md explains each field.
(
    blurb: "Something new from the workshop.",
    damage: 25, pellets: 1, rate: 7, automatic: true, bloom: 1.2,
    magazine: 20, reload: 1.3, ammo: (start: 100, most: 200, per_kill: 1.5),
    push: 0.5, kick: 0.3,
)
"#;

pub(super) fn import(import: &Import, model: Model) -> Result<Imported, String> {
    let (name, mut imported) = (import.name, Imported::default());
    let is_marked = model.nodes().iter().any(|(node, _)| is_a_mark(node));
    let model = if is_marked && import.size.is_none() && import.turn == 0.0 {
        imported.notes.push("It has a `muzzle` or a `port`, so it keeps its own size, place, parts and clips.".into());
        model.unskinned()
    } else {
        let triangles = held(model.at_rest(), import)?;
        imported
            .notes
            .extend(note_of_animations(&model).into_iter().chain(note_of_simplifying(triangles.len(), TRIANGLES)));
        imported.notes.push("If it points backwards, import it again with `--turn 180`.".into());
        Model { roots: vec![Node::of(name, simplified(triangles, TRIANGLES))], ..Model::default() }
    };
    imported.art.push((format!("{FOLDER}{name}.glb"), model.write()));
    if import.data.weapons.find(name).is_err() {
        imported.drafts.push((format!("rules/weapons/{name}.ron"), ROW.into()));
    }
    let other = if name == "shotgun" { "smg" } else { "shotgun" };
    let loadout =
        if name == red_ink_sim::Setup::SIDEARM { String::new() } else { format!(" --loadout {name},{other}") };
    imported.flags = format!("--level city{loadout}");
    Ok(imported)
}

fn moved(triangles: &[Triangle], place: Mat4) -> Vec<Triangle> {
    triangles.iter().map(|triangle| triangle.moved(place)).collect()
}

/// How far along Z its lowest parts are. A grip hangs below all else, and behind the middle.
fn grip_of(triangles: &[Triangle]) -> f32 {
    let (low, high) = bounds(positions(triangles));
    let (from, to) = bounds(positions(triangles).filter(|at| at.y <= low.y + 0.15 * (high.y - low.y)));
    from.z.midpoint(to.z)
}

fn held(triangles: Vec<Triangle>, import: &Import) -> Result<Vec<Triangle>, String> {
    let triangles: Vec<Triangle> = triangles.iter().map(|triangle| triangle.map(Corner::unweighted)).collect();
    let (low, high) = bounds(positions(&triangles));
    let along = moved(&triangles, Mat4::from_rotation_y(if high.x - low.x > high.z - low.z { FRAC_PI_2 } else { 0.0 }));
    let (low, high) = bounds(positions(&along));
    let is_backwards = grip_of(&along) < low.z.midpoint(high.z);
    let ahead = moved(&along, Mat4::from_rotation_y(import.turn + if is_backwards { PI } else { 0.0 }));

    let (low, high) = bounds(positions(&ahead));
    let size = high - low;
    if size.z <= 0.0 {
        return Err("it has no length".into());
    }
    let scale = import.size.map_or((Vec3::new(WIDTH, HEIGHT, LENGTH) / size).min_element(), |length| length / size.z);
    // A magazine may hang lower than the grip, and ahead of it.
    let back = grip_of(&ahead).max(high.z - 0.3 * size.z).min(high.z - HEEL / scale);
    let hand = Vec3::new(low.x.midpoint(high.x), muzzle_of(&ahead).y - BARREL / scale, back);
    Ok(moved(&ahead, Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(-hand)))
}
