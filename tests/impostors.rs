//! The cards that stand in for the farthest of a flood.

use std::sync::Arc;

use red_ink::{app, dev::Offscreen};
use red_ink_sim::{
    Setup, Sim,
    data::{Data, Files},
};

use crate::{desk::renderer, handset::launch};

/// Five zombies stand at the top of the hospital's steps on the right, and a crowd on the left.
/// Gives the pixels of each part on the right, and the frame's triangles.
fn five_beside(crowd: u16) -> ([usize; 6], u32) {
    let five = (0..5_u8).map(|index| (-62.0 + f32::from(index) * 1.3, -147.0));
    let rest = (0..crowd).map(|index| (-76.0 + f32::from(index % 22) * 0.35, -146.0 + f32::from(index / 22) * 0.2));
    let waiting: String = five.chain(rest).map(|spot| format!("(\"shambler\", {spot:?}),")).collect();
    let level = format!(
        r#"(title: "Steps", speed: 3, grades: (1, 2, 3, 4), loiterers: [], stands: [
            (name: "steps", at: (-66, -104), yaw: 180, pitch: 8, waves: [], waiting: [{waiting}])])"#
    );
    let data = Arc::new(Data::load(Files::built_in().with("levels/city.ron", level)).unwrap());
    let launch = launch(Setup::default()).with(|it| {
        (it.start.sim, it.display.size) = (Sim::new(data.clone(), Setup::default()).unwrap(), [1600, 740].into());
        it.data = data;
    });
    let mut offscreen = Offscreen::open(app::offscreen(launch), false).unwrap();
    offscreen.paint_parts();
    offscreen.play_to(5);
    let (picture, probe) = offscreen.shoot().unwrap();
    let count = |part: usize| {
        let colour = [0, 1, 2].map(|bit| ((part + 1) >> bit & 1) as u8 * 255);
        picture.enumerate_pixels().filter(|(x, _, pixel)| *x > 820 && pixel.0 == colour).count()
    };
    (std::array::from_fn(count), probe.triangles)
}

#[test]
fn an_impostor_shows_about_as_much_of_each_part_as_the_model_that_it_stands_in_for() {
    let _renderer = renderer();
    let ((models, _), (impostors, triangles)) = (five_beside(0), five_beside(2800));
    println!("{models:?} {impostors:?}");
    // So many specks alone would be more.
    assert!(triangles < 2800 * 108, "{triangles}");
    for (model, impostor) in models.into_iter().zip(impostors) {
        assert!(model > 30 && (model / 2..2 * model).contains(&impostor), "{models:?} {impostors:?}");
    }
}

#[test]
fn the_flood_behind_the_tunnel_fills_a_twentieth_of_the_picture_and_takes_no_draw_of_its_own() {
    let _renderer = renderer();
    let [(flooded, probe), (bare, without)] = ["count: 3000", "count: 1"].map(|count| {
        let level = include_str!("../assets/levels/highway.ron").replace("count: 3000", count);
        let data = Arc::new(Data::load(Files::built_in().with("levels/highway.ron", level)).unwrap());
        let setup = Setup { level: "highway".into(), stand: Some("overpass".into()), ..Setup::default() };
        let launch = launch(Setup::default()).with(|it| {
            (it.start.sim, it.display.size) = (Sim::new(data.clone(), setup).unwrap(), [844, 390].into());
            it.data = data;
        });
        let mut offscreen = Offscreen::open(app::offscreen(launch), false).unwrap();
        offscreen.play_to(240);
        offscreen.shoot().unwrap()
    });
    let differing = flooded.pixels().zip(bare.pixels()).filter(|(flooded, bare)| flooded != bare).count();
    println!("{differing} pixels, {} draws, {} triangles", probe.draw_calls, probe.triangles);
    assert!(differing > 844 * 390 / 20, "{differing}");
    assert!(probe.draw_calls <= without.draw_calls && probe.triangles <= 350_000);
    assert_eq!(probe.zombies_in_view, without.zombies_in_view);
}
