//! Stands a thing on the origin, and measures it for the rules.

use bevy_math::{Mat4, Vec3};

use super::{Import, Imported, note_of_animations, note_of_simplifying};
use crate::{
    finish::things::{FOLDER, TRIANGLES, looks},
    mesh::{Triangle, bounds, positions, simplified},
    model::{Model, Node},
};

/// Metres along one.
const BARRICADE: f32 = 4.0;
/// Metres across, outside which a file is surely in other units.
const LIKELY: std::ops::RangeInclusive<f32> = 0.05..=40.0;

pub(super) fn import(import: &Import, model: Model) -> Result<Imported, String> {
    let (name, mut imported) = (import.name, Imported::default());
    imported.notes.extend(note_of_animations(&model));
    let (whole, others) = looks(model.unskinned().into_root(name));
    imported.notes.extend(note_of_simplifying(whole.len(), TRIANGLES));

    let turn = Mat4::from_rotation_y(import.turn);
    let (low, high) = bounds(positions(&whole).map(|at| turn.transform_point3(at)));
    let is_a_barricade = import.data.materials.find(name).is_ok();
    let own = if is_a_barricade { BARRICADE / (high.x - low.x) } else { 1.0 };
    let scale = import.size.map_or(own, |height| height / (high.y - low.y));
    let size = (high - low) * scale;
    if !LIKELY.contains(&size.max_element()) {
        return Err(format!(
            "it would be {:.3} m across, so give its height in metres with `--size`",
            size.max_element()
        ));
    }
    let place = Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(-low.midpoint(high).with_y(low.y)) * turn;
    let node = |name: &str, triangles: &[Triangle]| {
        Node::of(name, simplified(triangles.iter().map(|it| it.moved(place)).collect(), TRIANGLES))
    };
    let root = Node { children: others.iter().map(|(name, it)| node(name, it)).collect(), ..node(name, &whole) };
    imported.art.push((format!("{FOLDER}{name}.glb"), Model { roots: vec![root], ..Model::default() }.write()));

    if is_a_barricade {
        imported.flags = "--level city --mode last-stand".into();
        return Ok(imported);
    }
    if import.data.things.find(name).is_err() {
        let Vec3 { x, y, z } = size.max(Vec3::splat(0.05));
        let row = format!(
            "// `open` stops shots until one breaks it. docs/data.md explains each field.\n\
             (size: ({x:.2}, {z:.2}), height: {y:.2}, does: open)\n"
        );
        imported.drafts.push((format!("rules/things/{name}.ron"), row.into()));
    }
    let spot = (2.0 + size.x / 2.0, -7.0 - size.z / 2.0);
    let (level, flags) = import.tryout(&format!("(is: \"{name}\", at: ({:.1}, {:.1}))", spot.0, spot.1), "shambler");
    imported.drafts.push(level);
    Ok(Imported { flags, ..imported })
}
