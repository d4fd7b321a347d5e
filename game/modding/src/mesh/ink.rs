//! Gives an ordinary mesh its ink: an inverted hull for its silhouette, and a line along each crease.

use std::collections::HashMap;

use bevy_math::{Vec2, Vec3};

use super::{Corner, HULL, Paint, Triangle, bounds, positions, weld};

/// Linear.
const INK: Vec3 = Vec3::new(0.001, 0.0005, 0.003);
/// A line's width, as a share of its mesh's size and at most in metres. The renderer widens a hull with distance.
const WIDTH: (f32, f32) = (0.005, 0.03);
/// The cosine of the least angle between two faces that makes a crease.
const CREASE: f32 = 0.8;
/// A piece is a sheet if this share of its area faces one way. None of a closed one's does.
const SHEET: f32 = 0.3;

/// The ordinary triangles gain a hull, and the game's own have theirs already.
/// A sheet's hull would black out its back, so one that has two sides gains a back instead.
pub(crate) fn inked(triangles: Vec<Triangle>) -> Vec<Triangle> {
    let (ordinary, mut all): (Vec<_>, Vec<_>) = triangles.into_iter().partition(Triangle::is_ordinary);
    let mut solid = Vec::new();
    for (triangle, is_a_sheet) in ordinary.iter().zip(sheets(&ordinary)) {
        if !is_a_sheet && !triangle.paint.is_cutout() {
            solid.push(triangle.clone());
        } else if matches!(&triangle.paint, Paint::Own(material) if material.is_double_sided) {
            all.push(triangle.map(|corner| Corner { normal: -corner.normal, ..corner }).flipped());
        }
    }
    all.extend(ordinary);
    all.extend(outline(&solid));
    // A body's would be drawn a thousand times over.
    if solid.iter().all(|triangle| !triangle.corners[0].is_weighted()) {
        all.extend(creases(&solid));
    }
    all
}

fn width_for(triangles: &[Triangle]) -> f32 {
    let (low, high) = bounds(positions(triangles));
    (WIDTH.0 * (high - low).max_element()).min(WIDTH.1)
}

fn in_ink(corners: [Corner; 3]) -> Triangle {
    Triangle { corners: corners.map(|corner| Corner { colour: INK, uv: Vec2::ZERO, ..corner }), paint: Paint::plain() }
}

pub(crate) fn outline(triangles: &[Triangle]) -> Vec<Triangle> {
    let width = width_for(triangles);
    let pushed = |corner: Corner| Corner { kind: HULL, position: corner.position + corner.normal * width, ..corner };
    smoothed(triangles).into_iter().map(|triangle| in_ink(triangle.corners.map(pushed)).flipped()).collect()
}

/// A strip across each sharp edge. There are no more triangles in them than in the mesh, so the shortest are left out.
fn creases(triangles: &[Triangle]) -> Vec<Triangle> {
    let faces = triangles.iter().filter_map(|it| Some((it, it.area().try_normalize()?)));
    let edges = faces.flat_map(|(it, normal)| [0, 1, 2].map(|at| (it.corners[at], it.corners[(at + 1) % 3], normal)));
    let normals: HashMap<_, Vec3> =
        edges.clone().map(|(from, to, normal)| ((from.spot(), to.spot()), normal)).collect();
    // It is seen aslant, and from one side.
    let width = 2.0 * width_for(triangles);
    let sharp = edges.filter(|(from, to, _)| from.spot() < to.spot()).filter_map(|(from, to, own)| {
        let other = *normals.get(&(to.spot(), from.spot())).filter(|other| other.dot(own) < CREASE)?;
        Some((from, to, (own + other).try_normalize()?)).filter(|_| from.position.distance(to.position) > 2.0 * width)
    });
    let mut sharp: Vec<(Corner, Corner, Vec3)> = sharp.collect();
    let length = |(from, to, _): &(Corner, Corner, Vec3)| from.position.distance(to.position);
    sharp.sort_by(|a, b| length(b).total_cmp(&length(a)));
    let strip = |(from, to, normal): (Corner, Corner, Vec3)| {
        let aside = normal.cross(to.position - from.position).normalize() * width / 2.0;
        let [a, b, c, d] = [(from, -aside), (to, -aside), (to, aside), (from, aside)].map(|(end, step)| Corner {
            position: end.position + step + normal * width / 3.0,
            normal,
            ..end
        });
        [in_ink([a, b, c]), in_ink([a, c, d])]
    };
    sharp.into_iter().take(triangles.len().max(24) / 2).flat_map(strip).collect()
}

/// With one normal at each place. Faces count by their angles: by area, a long part would have no ink at its ends.
pub(super) fn smoothed(triangles: &[Triangle]) -> Vec<Triangle> {
    let (spots, indices) = weld(triangles.iter().flat_map(|it| it.corners), Corner::spot);
    let mut normals = vec![Vec3::ZERO; spots.len()];
    for (triangle, three) in triangles.iter().zip(indices.as_chunks::<3>().0) {
        let Some(normal) = triangle.area().try_normalize() else { continue };
        for corner in 0..3 {
            let [own, next, last] = [0, 1, 2].map(|step| triangle.corners[(corner + step) % 3].position);
            normals[three[corner] as usize] += normal * (next - own).angle_between(last - own);
        }
    }
    let mut each = indices.iter().map(|&index| normals[index as usize].normalize_or(Vec3::Y));
    triangles.iter().map(|it| it.map(|corner| Corner { normal: each.next().unwrap_or(Vec3::Y), ..corner })).collect()
}

/// For each triangle, whether all that is joined to it is a sheet. So is a room, whose faces look inwards.
fn sheets(triangles: &[Triangle]) -> Vec<bool> {
    let (spots, indices) = weld(triangles.iter().flat_map(|it| it.corners), Corner::spot);
    let mut leaders: Vec<usize> = (0..spots.len()).collect();
    let leader = |leaders: &mut [usize], spot: u32| {
        let mut spot = spot as usize;
        while leaders[spot] != spot {
            leaders[spot] = leaders[leaders[spot]];
            spot = leaders[spot];
        }
        spot
    };
    for three in indices.as_chunks::<3>().0 {
        let [first, second, third] = three.map(|spot| leader(&mut leaders, spot));
        (leaders[second], leaders[third]) = (first, first);
    }
    let pieces: Vec<usize> = indices.iter().step_by(3).map(|&spot| leader(&mut leaders, spot)).collect();
    // For each piece: the sum of its faces as vectors, its area, and three times its volume.
    let mut sums = vec![(Vec3::ZERO, 0.0, 0.0); spots.len()];
    for (triangle, &piece) in triangles.iter().zip(&pieces) {
        let (face, (facing, area, volume)) = (triangle.area(), sums[piece]);
        let height = face.dot(triangle.corners[0].position - spots[piece].position);
        sums[piece] = (facing + face, area + face.length(), volume + height);
    }
    pieces
        .into_iter()
        .map(|piece| sums[piece])
        .map(|(facing, area, volume)| facing.length() > SHEET * area || volume < 0.0)
        .collect()
}
