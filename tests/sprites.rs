//! The atlas of sprites against its index.

use bevy::math::{Rect, uvec2};
use red_ink_modding::finish::sprites::{Entry, INDEX, Index};
use red_ink_sim::data::from_ron;

#[test]
fn the_octagon_that_is_drawn_of_an_effect_holds_all_its_ink() {
    let atlas = image::load_from_memory(include_bytes!("../assets/textures/sprites.png")).unwrap().into_rgba8();
    let index: Index = from_ron(INDEX, include_bytes!("../assets/textures/sprites.ron")).unwrap();
    let trimmed: Vec<_> = index.sprites.iter().filter(|(_, entry)| entry.bevels != [0.0; 4]).collect();
    assert!(trimmed.len() > 50);
    for (name, &Entry { rect, margins: [left, top, right, bottom], bevels, .. }) in trimmed {
        let drawn = Rect::new(left, top, rect[2] - right, rect[3] - bottom);
        let [x, y, width, height] = rect.map(|it| it as u32);
        let texels = (0..width).flat_map(|across| (0..height).map(move |down| uvec2(across, down)));
        for at in texels.filter(|at| atlas[(x + at.x, y + at.y)][3] > 0).map(|at| at.as_vec2() + 0.5) {
            let (near, far) = (at - drawn.min, drawn.max - at);
            let depths = [near.x + near.y, far.x + near.y, far.x + far.y, near.x + far.y];
            assert!(drawn.contains(at) && depths.iter().zip(bevels).all(|(&it, bevel)| it >= bevel), "{name} at {at}");
        }
    }
}
