//! What is seen is what is hit: the real renderer's pixels against the simulation's own rays.

use bevy::prelude::*;
use image::RgbImage;
use red_ink::{app, dev::Offscreen, run::Run};
use red_ink_sim::{
    Setup, Sim,
    body::{Body, Clip, Motion, Part},
    camera::{SAFE_VIEW, turned},
};
use strum::VariantArray;

use crate::{desk::renderer, handset::launch};

/// Metres by which a hitbox may pass the outline.
const SLACK: f32 = 0.05;

fn part_at(picture: &RgbImage, pixel: IVec2) -> Option<Part> {
    let colour = picture.get_pixel_checked(pixel.x.try_into().ok()?, pixel.y.try_into().ok()?)?;
    let bits = (0..).zip(colour.0).map(|(bit, channel)| usize::from(channel > 127) << bit).sum::<usize>();
    Part::ALL.get(bits.checked_sub(1)?).copied()
}

fn square(radius: i32) -> impl Iterator<Item = IVec2> {
    (-radius..=radius).flat_map(move |y| (-radius..=radius).map(move |x| IVec2::new(x, y)))
}

/// For each part its pixels, those that hit it or its neighbour, and those that hit that very part.
/// Then how far any hitbox passes the outline.
pub fn measure(picture: &RgbImage, sim: &Sim) -> ([UVec3; 6], f32) {
    let size = UVec2::from(picture.dimensions());
    let focal = size.x as f32 / 2.0 / SAFE_VIEW.x;
    let drawn = picture.enumerate_pixels().map(|(x, y, _)| UVec2::new(x, y).as_ivec2());
    let drawn = drawn.filter(|&pixel| part_at(picture, pixel).is_some());
    // Whatever reaches farther than this margin has to cross it.
    let bounds = drawn.fold(IRect::EMPTY, |bounds, pixel| bounds.union_point(pixel)).inflate(10);
    let (mut parts, mut farthest) = ([UVec3::ZERO; 6], 0.0_f32);
    for pixel in
        (bounds.min.y..=bounds.max.y).flat_map(|y| (bounds.min.x..=bounds.max.x).map(move |x| IVec2::new(x, y)))
    {
        let screen = (pixel.as_vec2() + 0.5 - size.as_vec2() / 2.0) * Vec2::new(1.0, -1.0) / focal;
        match (part_at(picture, pixel), sim.seen(sim.eye().through(screen))) {
            (Some(part), hit) => {
                let agrees = hit.is_some_and(|hit| hit.part == part || [hit.part, part].contains(&Part::Torso));
                parts[part as usize] += UVec3::new(1, agrees.into(), hit.is_some_and(|hit| hit.part == part).into());
            }
            (None, Some(hit)) if pixel.cmpge(IVec2::ZERO).all() && pixel.cmplt(size.as_ivec2()).all() => {
                let near = square(10).filter(|&step| part_at(picture, pixel + step).is_some());
                // The outline is half a pixel short of the first centre that is drawn.
                let pixels = near.map(|step| step.as_vec2().length() - 0.5).fold(10.0, f32::min);
                farthest = farthest.max(pixels * (hit.at.xz() - sim.eye().at).dot(sim.eye().facing) / focal);
            }
            (None, _) => {}
        }
    }
    (parts, farthest)
}

#[test]
fn every_part_is_hit_where_it_is_drawn_and_no_hitbox_reaches_5_cm_past_the_outline() {
    // A defender cannot be shot.
    match_their_hitboxes(|body| !body.is_a_boss() && !body.has(Clip::Fire), UVec2::new(680, 400), 4.6);
}

#[test]
fn and_so_is_every_part_of_a_boss() {
    match_their_hitboxes(|body| body.is_a_boss(), UVec2::new(1160, 800), 8.5);
}

/// Poses each body so many metres off, in a picture of that size.
fn match_their_hitboxes(is_a_target: fn(&Body) -> bool, size: UVec2, distance: f32) {
    let _renderer = renderer();
    let launch = launch(Setup::default()).with(|it| it.display.size = size);
    let (data, eye) = (launch.start.sim.data().clone(), launch.start.sim.eye());
    let mut offscreen = Offscreen::open(app::offscreen(launch), false).unwrap();
    offscreen.paint_parts();

    let (mut faults, mut worst, mut count) = (Vec::new(), (1.0_f32, 0.0_f32), 0_u16);
    for body in data.bodies.ids().filter(|&body| is_a_target(&data.bodies[body])) {
        let (name, mut totals) = (data.bodies.name(body), [UVec3::ZERO; 6]);
        // With the street left out, one who comes up through it would be drawn where no shot can go.
        for &clip in Clip::VARIANTS
            .iter()
            .filter(|&&clip| data.bodies[body].has(clip) && !clip.is_death() && clip != Clip::EnterGround)
            .flat_map(|clip| [clip; 2])
        {
            // Each picture has a moment and a side of its own, spread evenly by two irrational steps.
            count += 1;
            let time = (f32::from(count) * 0.618).fract() * data.bodies[body].track(clip).seconds();
            let facing = turned(-eye.facing, ((f32::from(count) * 0.414).fract() - 0.5) * 3.4);
            offscreen.pose(&[(body, eye.spot(0.0, distance), facing, Motion::new(clip, time))]);
            let picture = offscreen.shoot().unwrap().0;
            let (parts, farthest) = measure(&picture, offscreen.app.world().resource::<Run>().sim());
            totals = std::array::from_fn(|part| totals[part] + parts[part]);
            faults
                .extend((farthest > SLACK).then(|| format!("{name} in {clip:?} at {time:.2} s: {farthest:.3} m past")));
            worst.1 = worst.1.max(farthest);
        }
        for (part, UVec3 { x: pixels, y: agreeing, z: own }) in Part::ALL.iter().zip(totals) {
            let (share, own) = (agreeing as f32 / pixels as f32, own as f32 / pixels as f32);
            // Neighbours may take the pixels at its joints, but most must be its own, or a mislabelled part would pass.
            faults.extend((own <= 0.5).then(|| format!("{name}: {own:.3} of the {part:?} is its own")));
            faults.extend(
                (pixels < 2000 || share < 0.95)
                    .then(|| format!("{name}: {share:.3} of {pixels} pixels of the {part:?}")),
            );
            worst.0 = worst.0.min(share);
        }
    }
    println!(
        "{count} poses: at worst {:.1}% of a part, and {:.1} cm past the outline",
        100.0 * worst.0,
        100.0 * worst.1
    );
    assert!(faults.is_empty(), "{faults:#?}");
}
