//! Makes a mesh of fewer triangles.

use bevy_math::{Vec3, Vec3Swizzles};
use optimesh::simplifier::{
    Attributes, SIMPLIFY_PERMISSIVE, SIMPLIFY_PRUNE, SimplifyTarget, VertexData, simplify, simplify_sloppy,
    simplify_with_attributes,
};

use super::{Corner, Paint, Triangle, bounds, ink::smoothed, weld};

/// Ever looser ways to simplify: the error that each allows, as a share of the mesh's size, and its options.
const TRIES: [(f32, u32); 3] = [(0.01, 0), (0.02, SIMPLIFY_PERMISSIVE | SIMPLIFY_PRUNE), (0.1, SIMPLIFY_PERMISSIVE)];

/// No more than `most`, painted as they were.
pub(crate) fn simplified(triangles: Vec<Triangle>, most: usize) -> Vec<Triangle> {
    if triangles.len() <= most {
        return triangles;
    }
    let all = triangles.iter().flat_map(|triangle| triangle.corners.map(|corner| (corner, &triangle.paint)));
    let looks = |corner: &Corner| [corner.uv.x, corner.uv.y, corner.colour.x, corner.colour.y, corner.colour.z];
    let (corners, indices) = weld(all, |(corner, paint)| (corner.spot(), looks(corner).map(f32::to_bits), paint.key()));
    let positions = places(corners.iter().map(|(corner, _)| corner));
    let (_, materials) = weld(corners.iter(), |(_, paint)| paint.key());
    let data =
        corners.iter().zip(materials).flat_map(|((it, _), material)| looks(it).into_iter().chain([material as f32]));
    let attributes = Attributes { data: &data.collect::<Vec<_>>(), stride: 6 * 4, weights: &[0.5; 6], count: 6 };
    let vertices = VertexData { positions: &positions, count: corners.len(), stride: 3 * 4 };
    let mut kept = vec![0; indices.len()];
    for (target_error, options) in TRIES {
        let target = SimplifyTarget { target_index_count: 3 * most, target_error, options };
        let (count, _) = simplify_with_attributes(&mut kept, &indices, &vertices, &attributes, None, &target);
        if count <= 3 * most && keeps_its_shape(&positions, &indices, &kept[..count]) {
            let triangle = |three: &[u32; 3]| {
                let three = three.map(|index| corners[index as usize]);
                Triangle { corners: three.map(|(corner, _)| corner), paint: three[0].1.clone() }
            };
            return smoothed(&kept[..count].as_chunks().0.iter().map(triangle).collect::<Vec<_>>());
        }
    }
    blocked_out(&triangles, &triangles, most)
}

/// No more than `most` in the shape of `shape`, for a far view. Each has one colour, that of the nearest of `painted`.
pub(crate) fn blocked_out(shape: &[Triangle], painted: &[Triangle], most: usize) -> Vec<Triangle> {
    let (corners, indices) = weld(shape.iter().flat_map(|it| it.corners), Corner::spot);
    let positions = places(corners.iter());
    let vertices = VertexData { positions: &positions, count: corners.len(), stride: 3 * 4 };
    let mut kept = vec![0; indices.len()];
    let target = SimplifyTarget { target_index_count: indices.len().min(3 * most), target_error: 1.0, options: 0 };
    let mut count = if indices.is_empty() { 0 } else { simplify(&mut kept, &indices, &vertices, &target).0 };
    if count > 3 * most || !keeps_its_shape(&positions, &indices, &kept[..count]) {
        // Many separate pieces, such as bricks, can only be merged by where they are.
        count = simplify_sloppy(&mut kept, &indices, &vertices, None, target.target_index_count, 1.0).0;
    }
    let threes = if count > 0 { &kept[..count] } else { &indices[..] }.as_chunks::<3>().0;
    let triangle = |three: &[u32; 3]| Triangle { corners: three.map(|it| corners[it as usize]), paint: Paint::plain() };
    let mut blocks: Vec<Triangle> = threes.iter().map(triangle).collect();
    blocks.sort_by(|a, b| b.area().length().total_cmp(&a.area().length()));
    blocks.truncate(most);

    let centres: Vec<(Corner, &Paint)> = painted.iter().map(|it| (it.centre(), &it.paint)).collect();
    let paint = |block: Triangle| {
        let (centre, facing) = (block.centre().position, block.area());
        // What faces the other way is the far side of a thin limb, or lies under the clothes.
        let gap = |it: &Corner| it.position.distance(centre) + if it.normal.dot(facing) < 0.0 { 0.1 } else { 0.0 };
        let &(Corner { uv, colour, dye, .. }, paint) = centres.iter().min_by(|a, b| gap(&a.0).total_cmp(&gap(&b.0)))?;
        Some(Triangle { paint: paint.clone(), ..block.map(|corner| Corner { uv, colour, dye, ..corner }) })
    };
    smoothed(&blocks).into_iter().filter_map(paint).collect()
}

/// Whether what is kept covers about as much as the whole does, seen along each axis.
fn keeps_its_shape(places: &[f32], whole: &[u32], kept: &[u32]) -> bool {
    let at = |index: u32| Vec3::from_slice(&places[3 * index as usize..]);
    let (low, high) = bounds(whole.iter().copied().map(at));
    let cover = |indices: &[u32]| {
        let faces = indices.as_chunks().0.iter().map(|&[a, b, c]| (at(b) - at(a)).cross(at(c) - at(a)).abs() / 4.0);
        faces.sum::<Vec3>().min((high - low).yzx() * (high - low).zxy())
    };
    cover(kept).cmpge(0.4 * cover(whole)).all()
}

/// Corners in one place have the very same position, by which the simplifier knows that they are joined.
fn places<'a>(corners: impl Iterator<Item = &'a Corner>) -> Vec<f32> {
    corners.flat_map(|corner| corner.spot().map(|figure| figure as f32)).collect()
}
