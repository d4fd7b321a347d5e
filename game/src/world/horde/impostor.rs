//! A body as 20 triangles at most, for a horde too large for its cheapest model: a card for each part, cut from that model.
//!
//! A card hangs between the two ends of its part, each on its own bone, and the shader turns it to face the eye.
//! So an impostor plays every clip, and loses limbs, as any other body does.

use bevy::prelude::*;
use red_ink_modding::limits::IMPOSTOR_TRIANGLES;
use red_ink_sim::body::Part;

use crate::assets::model::{CARD, MeshVertex, SURFACE};

/// A part is painted all the way round in one cell of the atlas. This share of the cell's width is its front.
const FRONT: f32 = 0.75;
/// A cell that is a smaller share of the atlas than this is one texel.
const FLAT: f32 = 1e-4;
/// The share of a part's length within which a corner is at one of its ends.
const END: f32 = 0.2;
/// Metres from the top of a head, and from its face.
const BROW: f32 = 0.08;
const EYES_AHEAD: f32 = 0.15;

type Triangle = [MeshVertex; 3];
/// How far down a card each row of its corners is, and its width there, as shares.
type Rows = [(f32, f32)];

const HEAD: &Rows = &[(0.0, 0.75), (0.45, 1.0), (1.0, 0.55)];
const HAT: &Rows = &[(0.0, 0.6), (1.0, 0.8)];
const TORSO: &Rows = &[(0.0, 0.9), (1.0, 0.7)];
const LIMB: &Rows = &[(0.0, 0.6), (1.0, 0.45)];

/// One end of a card: its place in the bind pose, and a corner of the model that is there.
type End = (Vec3, MeshVertex);

/// The triangles' corners, from those of the model.
pub(super) fn cut_from(model: &[MeshVertex]) -> Vec<MeshVertex> {
    let mut cards = Vec::new();
    for &part in Part::ALL {
        let is_its = |[corner, ..]: &&Triangle| corner.kind == SURFACE && corner.tag == f32::from(part as u8);
        let triangles: Vec<&Triangle> = model.as_chunks().0.iter().filter(is_its).collect();
        let Some(cell) = main_cell(&triangles) else { continue };
        let rows = match part {
            Part::Head => HEAD,
            Part::Torso => TORSO,
            _ => LIMB,
        };
        if cell.size().max_element() < FLAT {
            cards.extend(plain_card(&triangles, rows).into_iter().flatten());
            continue;
        }
        let (flesh, others): (Vec<_>, Vec<_>) = triangles.into_iter().partition(|[it, ..]| cell.contains(it.uv));
        let flesh: Vec<&MeshVertex> = flesh.into_iter().flatten().collect();
        let painted = |at: Vec2| cell.center() + cell.size() * at * Vec2::new(FRONT / 2.0, 0.5);
        cards.extend(card(&flesh, |it| it.uv.y, rows, painted).into_iter().flatten());
        if part == Part::Head {
            cards.extend(hat_and_eyes(&flesh, others));
        }
    }
    debug_assert!(cards.len() <= 3 * IMPOSTOR_TRIANGLES);
    cards
}

/// For a part whose triangles each have one colour. It takes that of the largest.
fn plain_card(triangles: &[&Triangle], rows: &Rows) -> Option<Vec<MeshVertex>> {
    let area = |[a, b, c]: &Triangle| (b.position - a.position).cross(c.position - a.position).length();
    let [MeshVertex { uv, colour, dye, .. }, ..] = **triangles.iter().max_by(|a, b| area(a).total_cmp(&area(b)))?;
    let corners: Vec<&MeshVertex> = triangles.iter().copied().flatten().collect();
    let card = card(&corners, |it| -it.position.y, rows, |_| uv)?;
    Some(card.into_iter().map(|corner| MeshVertex { colour, dye, ..corner }).collect())
}

/// Of a head's other triangles, those that reach its brow are a hat or hair, and the first four below are its eyes.
fn hat_and_eyes(head: &[&MeshVertex], others: Vec<&Triangle>) -> Vec<MeshVertex> {
    let crown = head.iter().map(|it| it.position.y).fold(f32::MIN, f32::max);
    let (hat, face): (Vec<&Triangle>, Vec<_>) =
        others.into_iter().partition(|triangle| triangle.iter().any(|it| it.position.y > crown - BROW));
    let hat: Vec<&MeshVertex> = hat.into_iter().flatten().collect();
    // A card stands its own width towards the eye. So hair is moved behind the face, and the eyes in front of it.
    let behind = |it: MeshVertex| {
        let back = Vec3::Z * it.blend.abs();
        MeshVertex { position: it.position - back, normal: it.normal - back, ..it }
    };
    let in_front = |it: &MeshVertex| MeshVertex { position: it.position + Vec3::Z * EYES_AHEAD, ..*it };
    let hat = card(&hat, |it| -it.position.y, HAT, |_| hat[0].uv).into_iter().flatten().map(behind);
    hat.chain(face.into_iter().take(4).flatten().map(in_front)).collect()
}

fn painted_from(triangle: &Triangle) -> Rect {
    triangle.iter().fold(Rect::EMPTY, |rect, corner| rect.union_point(corner.uv))
}

/// The cell that has most of the paint. A hat or a skirt is in another.
fn main_cell(triangles: &[&Triangle]) -> Option<Rect> {
    let rects = || triangles.iter().map(|triangle| painted_from(triangle));
    let mut cell = rects().max_by(|a, b| a.size().element_product().total_cmp(&b.size().element_product()))?;
    let widens = |cell: Rect, rect: Rect| {
        let touches = rect.min.cmple(cell.max).all() && cell.min.cmple(rect.max).all();
        Some(cell.union(rect)).filter(|&wider| touches && wider != cell)
    };
    while let Some(wider) = rects().find_map(|rect| widens(cell, rect)) {
        cell = wider;
    }
    Some(cell)
}

/// `depth` says how far down the part a corner is, and `uv` what paints a place on the card, from -1 to 1 each way.
fn card(
    corners: &[&MeshVertex],
    depth: fn(&MeshVertex) -> f32,
    rows: &Rows,
    uv: impl Fn(Vec2) -> Vec2,
) -> Option<Vec<MeshVertex>> {
    let [first, last] = [f32::min, f32::max].map(|pick| corners.iter().map(|it| depth(it)).reduce(pick));
    let (first, last) = (first?, last?);
    let ring = |edge: f32| corners.iter().filter(move |it| (depth(it) - edge).abs() <= END * (last - first));
    let end = |edge: f32| -> Option<End> {
        let [low, high] = [Vec3::min, Vec3::max].map(|pick| ring(edge).map(|it| it.position).reduce(pick));
        Some((low?.midpoint(high?), **ring(edge).next()?))
    };
    let ((top, upper), (bottom, lower)) = (end(first)?, end(last)?);
    let down = (bottom - top).normalize_or(Vec3::NEG_Y);
    let reach = |pick| corners.iter().map(|it| (it.position - top).dot(down)).fold(0.0, pick);
    let [top, bottom] = [f32::min, f32::max].map(|pick| top + down * reach(pick));
    // At its ends alone, since a bent elbow is no wider for being off the line between them.
    let offsets = ring(first).chain(ring(last)).map(|it| (it.position - top).reject_from_normalized(down));
    let radius = offsets.map(Vec3::length).fold(0.0, f32::max);
    let bone = |corner: MeshVertex| corner.bones[usize::from(corner.blend > 0.5)];
    let corner = |(along, width): (f32, f32), side: f32| MeshVertex {
        kind: CARD,
        position: top,
        normal: bottom,
        bones: [bone(upper), bone(lower)],
        blend: side * width * radius,
        sway: along,
        uv: uv(Vec2::new(side * width, 2.0 * along - 1.0)),
        ..upper
    };
    let quad = |pair: &Rows| {
        [(0, -1.0), (1, -1.0), (1, 1.0), (0, -1.0), (1, 1.0), (0, 1.0)].map(|(row, side)| corner(pair[row], side))
    };
    Some(rows.windows(2).flat_map(quad).collect())
}
