//! Draws a humanoid as the hero's pictures, and makes a revenant of it.

use bevy_math::{Mat4, Quat, Rect, UVec2, Vec2, Vec3, Vec3Swizzles};
use red_ink_sim::{Setup, body::Part};

use super::{
    Import, Imported,
    rig::{LIMBS, Rigged, SKULL, part_on},
};
use crate::{
    finish::bodies::part_of,
    mesh::{Corner, Material, Triangle, bounds, positions},
    model::Model,
    picture,
    portrait::Portrait,
};

/// Each mood, with the radians by which the body turns, and by which the head nods and tilts.
const MOODS: [(&str, f32, f32, f32); 3] =
    [("grim", 0.4, 0.14, 0.0), ("smile", 0.25, -0.06, 0.16), ("shock", 0.55, -0.26, -0.12)];
const BUST: UVec2 = UVec2::new(440, 468);
const FIGURE: UVec2 = UVec2::new(126, 184);
/// Radians by which the arms drop from the bind pose.
const AT_EASE: f32 = 0.62;
/// Linear.
const PALLOR: Vec3 = Vec3::new(0.42, 0.8, 0.5);

pub(super) fn import(import: &Import, model: &Model) -> Result<Imported, String> {
    let (hero, living, atlas) = (import.replaces, Rigged::new(model, import)?, Material::plain());
    let dead = living.triangles.iter().map(|it| it.map(|corner| Corner { colour: corner.colour * PALLOR, ..corner }));
    let revenant = Rigged { triangles: dead.collect(), ..living };
    let mut imported = revenant.as_a_body(Setup::REVENANT, model, import.data)?;

    let mut draw = |name: String, portrait: Portrait, triangles: &[Triangle]| {
        imported.art.push((format!("sprites/{name}.png"), picture::encode(&portrait.of(triangles))));
    };
    for (mood, turn, nod, tilt) in MOODS {
        let (turn, triangles) =
            (Quat::from_rotation_y(turn), posed(&living, Quat::from_rotation_z(tilt) * Quat::from_rotation_x(nod)));
        let head = triangles.iter().filter(|triangle| part_of(triangle, part_on) == Part::Head);
        let (low, high) = bounds(positions(head).map(|at| turn * at));
        // The head and the shoulders, with room for the ink above.
        let height = 1.55 * (high - low).xy().max_element();
        let centre = Vec2::new(low.x.midpoint(high.x), high.y - 0.46 * height);
        let frame = Some(Rect::from_center_size(centre, BUST.as_vec2() * height / BUST.y as f32));
        draw(format!("{hero}_{mood}"), Portrait { turn, frame, size: BUST, ink: 6.0, atlas: &atlas }, &triangles);
    }
    let figure = Portrait { turn: Quat::from_rotation_y(0.5), frame: None, size: FIGURE, ink: 2.4, atlas: &atlas };
    draw(format!("folk_{hero}"), figure, &posed(&living, Quat::IDENTITY));

    imported.messages.push((format!("choice-{hero}"), import.name.into()));
    Ok(Imported { flags: format!("--hero {hero}"), ..imported })
}

/// With its arms at its sides, and its head turned.
fn posed(body: &Rigged, head: Quat) -> Vec<Triangle> {
    let about = |bone: usize, turn: Quat| {
        Mat4::from_rotation_translation(turn, body.joints[bone]) * Mat4::from_translation(-body.joints[bone])
    };
    let place = |bone: usize| match part_on(bone) {
        Part::Head => about(SKULL, head),
        Part::LeftArm => about(LIMBS[0].0, Quat::from_rotation_z(-AT_EASE)),
        Part::RightArm => about(LIMBS[2].0, Quat::from_rotation_z(AT_EASE)),
        _ => Mat4::IDENTITY,
    };
    body.triangles.iter().map(|it| it.map(|corner| corner.skinned(|index| place(corner.bones[index])))).collect()
}
