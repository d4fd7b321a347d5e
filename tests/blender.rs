//! Models that have been through Blender are the same in the game. `tools/test-blender` makes them, and runs these.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::{Dir3, Vec3};
use red_ink::{assets::mods, dev::Offscreen, run::Run};
use red_ink_sim::{
    Aim, Command, Mode, Setup,
    body::{Clip, Motion},
    data::Data,
    modes::siege::Order,
};

use crate::{artist::*, desk::renderer};

fn before_and_after() -> [Arc<Data>; 2] {
    let blended = PathBuf::from(std::env::var_os("BLENDED").expect("tools/test-blender sets it"));
    [None, Some(&*blended)].map(|folder| mods::load(folder).unwrap_or_else(|faults| panic!("{faults:?}")).into())
}

#[test]
#[ignore = "needs Blender"]
fn a_body_has_the_same_clips_and_hitboxes() {
    let both = before_and_after();
    let [before, after] = both.each_ref().map(|data| &data.bodies[data.bodies.find("shambler").unwrap()]);
    assert_eq!(before.hitboxes.len(), after.hitboxes.len());
    let mut worst = 0.0_f32;
    for &clip in Clip::COMMON {
        let [old, new] =
            [before, after].map(|body| (body.track(clip).stride, body.track(clip).hit, body.key_count(clip)));
        assert_eq!(old, new, "{clip:?}");
        for motion in (0..old.2).map(|key| Motion::new(clip, key as f32 / 30.0)) {
            let [old, new] = [before, after].map(|body| body.pose(&motion));
            for hitbox in &before.hitboxes {
                let twins = after.hitboxes.iter().filter(|it| it.part == hitbox.part && it.radius == hitbox.radius);
                let gap = |ends: [Vec3; 2]| (0..2).map(|end| ends[end].distance(hitbox.ends(&old)[end])).sum();
                worst = worst.max(twins.map(|twin| gap(twin.ends(&new))).fold(f32::MAX, f32::min));
            }
        }
    }
    println!("a hitbox moves by {worst} m at most");
    assert!(worst < 0.001);
}

/// The greatest difference between the two, over some moments.
fn compare(setup: Setup, moments: &[fn(&mut Offscreen)]) -> f32 {
    let _renderer = renderer();
    let [before, after] = before_and_after().map(|data| {
        let mut offscreen = stage(&data, setup.clone(), [844, 390]);
        let picture = |moment: &fn(&mut Offscreen)| {
            moment(&mut offscreen);
            offscreen.shoot().unwrap().0
        };
        moments.iter().map(picture).collect::<Vec<_>>()
    });
    let each: Vec<f32> = before.iter().zip(&after).map(|(before, after)| difference(before, after)).collect();
    println!("shares of the pixels that differ: {each:?}");
    each.into_iter().fold(0.0, f32::max)
}

fn after(offscreen: &mut Offscreen, command: Command, ticks: u32) {
    offscreen.app.world_mut().resource_mut::<Run>().give(command);
    (0..ticks).for_each(|_| offscreen.frame(1, false));
}

#[test]
#[ignore = "needs Blender"]
fn the_street_the_shambler_and_the_guns_look_the_same() {
    let moments: [fn(&mut Offscreen); 5] = [
        |it| _ = it.play_to(30),
        // The flash, which is drawn at random, is over.
        |it| after(it, Command::Fire(Aim::new(Dir3::NEG_Z, 0.0)), 6),
        |it| after(it, Command::Reload, 30),
        |it| after(it, Command::Select(1), 40),
        |it| after(it, Command::Fire(Aim::new(Dir3::NEG_Z, 0.0)), 20),
    ];
    assert!(compare(Setup::default(), &moments) < 0.003);
}

#[test]
#[ignore = "needs Blender"]
fn the_sky_dawns_in_the_same_colours() {
    let setup = Setup { mode: Mode::LastStand, wave: Some(10), ..Setup::default() };
    assert!(compare(setup, &[|it| after(it, Command::Order(Order::Start), 120)]) < 0.003);
}

#[test]
#[ignore = "needs Blender"]
fn each_thing_has_the_same_looks() {
    let [before, after] =
        [asset("models/things.glb"), before_and_after()[1].files.bytes("models/things.glb").unwrap().into()].map(
            |file| {
                let kit = gltf::Gltf::from_slice(&file).unwrap();
                let things = kit.scenes().flat_map(|scene| scene.nodes());
                let looks = things.flat_map(|thing| {
                    thing.children().map(move |look| format!("{:?} {:?}", thing.name(), look.name()))
                });
                looks.collect::<std::collections::BTreeSet<_>>()
            },
        );
    assert!(before.len() > 20 && before == after, "{after:?}");
}
