//! A dare's code: what it carries, and what a stranger can make of one.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use red_ink_sim::{
    Hero, Mode, Setup, Sim,
    data::Files,
    player::Partner,
    record::{BadDare, Dare},
};

use crate::range::*;

fn played(bot: &str, setup: &Setup, seconds: u32) -> Sim {
    replayed(&bot_run(&DATA, bot, setup.clone(), seconds), &DATA)
}

#[test]
fn a_code_begins_the_very_same_run_and_is_short() {
    let fullest = Setup {
        level: "highway".into(),
        mode: Mode::LastStand,
        seed: u64::MAX,
        hero: Hero::Cole,
        partner: Some(Partner { hero: Hero::Vera, loadout: vec!["molotov".into(), "smg".into()] }),
        stars: 99,
        roster: vec!["city/gate".into(), "barn/graves".into()],
        home: DATA.safehouse.goods().map(String::from).collect(),
        ..Setup::default()
    };
    for (setup, most) in [(Setup { revenant: Some("alley".into()), ..Setup::default() }, 120), (fullest, 260)] {
        let sim = played("expert", &setup, 100);
        let code = Dare::of(&sim, "{ $x } <b>É").unwrap().code();
        assert!(code.len() <= most, "{}", code.len());
        let wrapped = format!(" {}\r\n{}\n", &code[..40], &code[40..]);
        for text in [code.clone(), wrapped, format!("https://example.org/play/?utm=1&dare={code}&x=2#top")] {
            let dare = Dare::read(&text).unwrap();
            assert_eq!((&*dare.name, dare.score), ("{ $x } <b>É", sim.score().points));
            assert_eq!(dare.begin(&DATA).unwrap().setup(), &setup);
        }
    }
}

#[test]
fn the_lead_is_told_at_the_last_stand_that_both_reached() {
    let dare = Dare::of(&played("average", &Setup::default(), 200), "A").unwrap();
    let lead = |bot, seconds| dare.lead_of(&played(bot, &Setup::default(), seconds));
    assert_eq!((lead("expert", 5), lead("average", 150)), (None, Some(0)));
    assert!(lead("expert", 100) > Some(0) && lead("idle", 600) == Some(-i128::from(dare.score)));
}

#[test]
fn a_code_that_is_cut_changed_or_huge_is_damaged_and_no_code_makes_it_panic() {
    let code = Dare::of(&played("expert", &Setup::default(), 30), "ACE").unwrap().code();
    let mut dice = Pcg32::seed_from_u64(1);
    for place in 0..code.len() {
        let mut changed = code.clone().into_bytes();
        changed[place] = if changed[place] == b'A' { b'B' } else { b'A' };
        let noise: String = (0..place).map(|_| dice.random::<char>()).collect();
        for text in [&code[..place], &String::from_utf8(changed).unwrap(), &noise] {
            assert_eq!(Dare::read(text), Err(BadDare::Damaged), "{text}");
        }
    }
    assert_eq!(Dare::read(&"A".repeat(10_000_000)), Err(BadDare::Damaged));
}

#[test]
fn one_from_a_newer_game_or_other_rules_says_so_and_a_testers_run_is_no_dare() {
    let dare = Dare::of(&played("expert", &Setup::default(), 5), "ACE").unwrap();
    let with = |field: &str, value: serde_json::Value| {
        let mut fields = serde_json::to_value(&dare).unwrap();
        fields[field] = value;
        Dare::read(&serde_json::from_value::<Dare>(fields).unwrap().code()).unwrap().begin(&DATA).err()
    };
    assert_eq!(with("edition", 99.into()), Some(BadDare::Newer));
    assert_eq!(with("level", "moon".into()), Some(BadDare::OtherData));
    assert_eq!(with("players", serde_json::json!([])), Some(BadDare::Damaged));
    let modded = load(edited(Files::built_in(), "rules/tuning.ron", "hearts: 5,", "hearts: 6,"));
    assert_eq!(dare.begin(&modded).err(), Some(BadDare::OtherData));
    assert!(Dare::of(&played("expert", &Setup { stand: Some("alley".into()), ..Setup::default() }, 5), "A").is_none());
}
