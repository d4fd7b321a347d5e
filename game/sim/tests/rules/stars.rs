//! A stand's stars, and a stand that is played alone.

use red_ink_sim::{Ending, Outcome, Setup, body::Part, data::Files, testing::report::Verdict};

use crate::range::*;

#[test]
fn each_star_is_earned_by_what_it_asks_for_at_its_own_stand() {
    let stands = r#"(name: "first", at: (0, 0), yaw: 180, waves: [], waiting: [("shambler", (-1, -9)), ("shambler", (1, -9))],
            stars: [(heads, 2), (legs, 1), (accuracy, 100)]),
        (name: "second", at: (0, -1), yaw: 180, waves: [], waiting: [("shambler", (0, -15))], stars: [(heads, 2), (wounds, 0)])"#;
    let rated = |part: Part, misses: bool| {
        let map = "(walls: [], props: [], lamps: [], doors: {})";
        let mut range = Range::of(plain(Files::built_in()), &level(stands), map, Setup::default());
        misses.then(|| range.fire_at([0.0, 9.0, -20.0].into()));
        for (zombie, part) in [(0, Part::Head), (1, part), (2, Part::Head)] {
            range.wait_until(|sim| sim.zombie(zombie).is_some());
            while range.sim.zombie(zombie).is_some() {
                range.shoot(zombie, part);
            }
        }
        range.wait_until(|sim| sim.ending() == Some(Ending::Won));
        let rated = range
            .outcomes
            .iter()
            .filter_map(|it| if let Outcome::Rated { stand, stars } = *it { Some((stand, stars)) } else { None });
        rated.collect::<Vec<_>>()
    };
    assert_eq!(rated(Part::Head, false), [(0, [true, false, true]), (1, [false, true, false])]);
    assert_eq!(rated(Part::LeftLeg, true)[0], (0, [false, true, false]));
}

#[test]
fn every_stand_has_three_stars_that_no_other_stand_of_its_chapter_has() {
    for (name, level) in DATA.levels.iter() {
        let mut asked: Vec<Vec<usize>> =
            level.stands.iter().map(|it| it.stars.iter().map(|star| star.0 as usize).collect()).collect();
        asked.iter_mut().for_each(|deeds| (deeds.sort_unstable(), deeds.dedup()).1);
        assert!(
            asked.iter().enumerate().all(|(place, deeds)| deeds.len() == 3 && !asked[..place].contains(deeds)),
            "{name}: {asked:?}"
        );
    }
}

#[test]
fn any_stand_can_be_played_alone_and_ends_there_with_no_offer() {
    for (name, level) in DATA.levels.iter() {
        for stand in &level.stands {
            let setup = Setup { level: name.into(), stand: Some(stand.name.clone()), alone: true, ..Setup::default() };
            let report = bot_run(&DATA, "expert", setup, 180).report;
            assert_eq!(
                (report.outcome, report.path.len(), report.perks.len()),
                (Verdict::Won, 1, 0),
                "{name} {}",
                stand.name
            );
        }
    }
}
