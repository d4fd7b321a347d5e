//! The daily is the same for everyone.

use std::{collections::BTreeMap, sync::Arc};

use red_ink_sim::{Mode, Setup, Sim, data::Data};

use crate::{range::*, resuming::Sitting};

/// For each wave, how many of each kind really came out of each door.
type Night = Vec<BTreeMap<(String, String), u32>>;

#[derive(Clone, Copy)]
enum Break {
    None,
    Resumed,
    /// Its commands could not be followed.
    BegunAgain,
}

/// With hearts enough that anyone sees every wave. Each run has its break in the third.
fn night(data: &Arc<Data>, seed: u64, bot: &str, mut due: Break) -> Night {
    let mut sitting = Sitting::new(data, Setup { mode: Mode::Daily, seed, ..Setup::default() }, bot);
    let (mut night, mut seen) = (vec![BTreeMap::new(); 10], None);
    while sitting.sim.ending().is_none() {
        sitting.step();
        let (sim, wave) = (&sitting.sim, sitting.sim.siege().unwrap().wave);
        for zombie in sim.zombies().iter().filter(|zombie| Some(zombie.id) > seen) {
            let doors = sim.level().map.doors.iter();
            let door =
                doors.min_by(|a, b| a.1.at.distance(zombie.at).total_cmp(&b.1.at.distance(zombie.at))).unwrap().0;
            *night[wave].entry((door.clone(), data.kinds.name(zombie.kind).into())).or_default() += 1;
        }
        seen = seen.max(sim.zombies().last().map(|zombie| zombie.id));
        if wave == 2 && sim.zombies().len() > 8 {
            match std::mem::replace(&mut due, Break::None) {
                Break::None => {}
                Break::Resumed => sitting.stop_and_resume(),
                Break::BegunAgain => {
                    (sitting.sim, seen) = (Sim::resume(data.clone(), &sim.checkpoint().unwrap()).unwrap(), None);
                    night[wave].clear();
                }
            }
        }
    }
    night
}

#[test]
fn every_wave_has_the_same_counts_kinds_and_doors_however_it_is_played() {
    let data = load(hardy());
    let experts = night(&data, 20270309, "expert", Break::None);
    assert!(experts.iter().all(|wave| wave.values().sum::<u32>() > 20));
    assert_eq!(night(&data, 20270309, "average", Break::Resumed), experts);
    assert_eq!(night(&data, 20270309, "novice", Break::BegunAgain), experts);
    assert_ne!(night(&data, 20270310, "expert", Break::None), experts);
}

#[test]
fn which_was_not_so_in_the_first_edition() {
    let data = load(hardy()).in_edition(1).unwrap();
    assert_ne!(night(&data, 20270309, "expert", Break::None), night(&data, 20270309, "average", Break::None));
}
