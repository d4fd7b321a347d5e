//! A run goes the same way on every processor. `tools/test-arm` runs these on a second.

use bevy_math::{Isometry3d, Mat4, Quat, Vec3};
use rand::{Rng, SeedableRng};
use red_ink_sim::{
    Setup,
    body::Rounding,
    data::EDITION,
    record::{Dare, Replay},
};

use crate::range::*;

fn named(processor: &str) -> Rounding {
    serde_json::from_value(processor.into()).unwrap()
}

/// The released game left these sums to glam, and named the processor in each replay.
#[test]
fn this_processors_rounding_is_glams_to_the_last_bit() {
    let (rounding, mut rng) = (named(std::env::consts::ARCH), rand_pcg::Pcg32::seed_from_u64(1));
    let mut any = || Vec3::from_array([(); 3].map(|()| rng.random_range(-2.0..2.0)));
    for _ in 0..1000 {
        let [first, second] = [(); 2].map(|()| Isometry3d::new(any(), Quat::from_scaled_axis(any())));
        let (from, to, share) = (first.rotation, second.rotation, any().x.abs() / 2.0);
        assert_eq!(rounding.place(first, second), first * second);
        assert_eq!(rounding.lerp(from, to, share), from.lerp(to, share));
        assert_eq!(rounding.normalize(from * 3.0), (from * 3.0).normalize());
        let matrix = Mat4::from_scale_rotation_translation(any(), from, any());
        let (_, rotation, translation) = matrix.to_scale_rotation_translation();
        assert_eq!(rounding.rigid(matrix), Isometry3d::new(translation, rotation));
    }
}

#[test]
fn a_replay_from_any_processor_ends_as_recorded() {
    let ends = ["x86_64", "aarch64", "wasm32", "riscv64"].map(|processor| {
        let data = DATA.as_recorded(EDITION, named(processor)).unwrap();
        let replay = Replay::read("run.json", &bot_run(&data, "average", Setup::default(), 600).to_json()).unwrap();
        assert_eq!(replayed(&replay, &DATA).report(), replay.report, "{processor}");
        replay.report.state_hash
    });
    assert!(ends[0] != ends[1] && ends[0] != ends[2] && ends[2] == ends[3], "{ends:?}");
}

/// It was made on x86-64, under the edition that never changes. The browser's tests open it too.
#[test]
#[expect(clippy::disallowed_methods, reason = "the fixture is a file")]
fn a_dare_from_another_processor_is_taken() {
    let code =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/dare-v1.txt")).unwrap();
    assert_eq!(Dare::read(&code).unwrap().begin(&DATA).unwrap().setup().seed, 41);
}
