//! Whole runs of each chapter. The win rates themselves are measured by `tools/balance`.

use std::collections::{BTreeMap, BTreeSet};

use bevy_math::Dir3;
use red_ink_sim::{
    Command, Difficulty, Outcome, PlayerId, Setup, Sim,
    data::{Does, Level},
    player::What,
    testing::{
        bot::Bot,
        continuity::Continuity,
        report::{Report, Verdict},
    },
};

use crate::range::*;

const CHAPTERS: [&str; 3] = ["city", "highway", "barn"];

fn chapter(name: &str) -> &'static Level {
    &DATA.levels[DATA.levels.find(name).unwrap()]
}

fn report(level: &str, bot: &str, difficulty: Difficulty, seed: u64) -> Report {
    let report = bot_run(&DATA, bot, Setup { level: level.into(), seed, difficulty, ..Setup::default() }, 1200).report;
    let fair = report.unseen_hits == 0 && report.stuck_zombies == 0 && report.longest_lull <= 8.0;
    assert!(fair, "{bot} in {level} on {difficulty}, seed {seed}: {report:?}");
    report
}

/// Shows `watch` each tick of experts' runs of every chapter, until they have been down both sides of its fork.
fn watch_experts(mut watch: impl FnMut(&Sim, &[Outcome])) {
    for level in CHAPTERS {
        let mut visited = BTreeSet::new();
        for seed in 1.. {
            let mut sim = Sim::new(DATA.clone(), Setup { level: level.into(), seed, ..Setup::default() }).unwrap();
            let mut bot = Bot::new(&DATA.bots[DATA.bots.find("expert").unwrap()], seed);
            while sim.ending().is_none() {
                let command = bot.act(&sim);
                let outcomes = sim.step(command.as_slice()).to_vec();
                watch(&sim, &outcomes);
            }
            visited.extend(sim.report().path.into_iter().map(|leg| leg.stand));
            if visited.len() == chapter(level).stands.len() {
                break;
            }
            assert!(seed < 8, "{level}: only {visited:?}");
        }
    }
}

#[test]
fn idle_and_masher_lose() {
    for (level, bot) in CHAPTERS.into_iter().flat_map(|level| [(level, "idle"), (level, "masher")]) {
        assert_eq!(report(level, bot, Difficulty::Normal, 1).outcome, Verdict::Lost, "{bot} in {level}");
    }
}

#[test]
fn an_expert_wins_each_chapter_of_eight_stands_or_more_in_8_to_12_minutes() {
    for level in CHAPTERS {
        let report = report(level, "expert", Difficulty::Normal, 1);
        assert!(report.outcome == Verdict::Won && report.path.len() >= 8, "{level}: {report:?}");
        assert!((480.0..=720.0).contains(&report.seconds) && report.longest_line_up >= 5, "{level}: {report:?}");
    }
}

#[test]
fn a_novice_can_win_on_easy_and_not_on_hard() {
    for level in CHAPTERS {
        assert!((1..=3).any(|seed| report(level, "novice", Difficulty::Easy, seed).outcome == Verdict::Won), "{level}");
        assert_eq!(report(level, "novice", Difficulty::Hard, 1).outcome, Verdict::Lost, "{level}");
    }
}

#[test]
fn a_newcomer_meets_the_first_boss_on_the_preselected_difficulty() {
    let boss = &chapter("city").stands.last().unwrap().name;
    let reaches =
        |seed: &u64| report("city", "novice", Difficulty::default(), *seed).path.iter().any(|leg| leg.stand == *boss);
    assert!((701..=710).filter(reaches).count() >= 8);
}

#[test]
fn seeds_spread_a_chapters_kills_by_a_tenth_or_more() {
    for level in CHAPTERS {
        let kills: BTreeSet<u32> =
            (701..=708).map(|seed| report(level, "expert", Difficulty::Normal, seed).kills).collect();
        assert!(10 * kills.last().unwrap() >= 11 * kills.first().unwrap(), "{level}: {kills:?}");
    }
}

#[test]
fn every_survivor_has_a_body_of_their_own() {
    let survivors = CHAPTERS.iter().flat_map(|name| &chapter(name).stands).flat_map(|stand| &stand.survivor);
    let bodies: Vec<&String> = survivors.map(|survivor| &survivor.body).collect();
    assert_eq!(bodies.iter().collect::<BTreeSet<_>>().len(), bodies.len(), "{bodies:?}");
}

#[test]
fn better_bots_score_more() {
    let totals = ["idle", "masher", "novice", "average", "expert"]
        .map(|bot| (1..4).map(|seed| report("city", bot, Difficulty::Normal, seed).score).sum::<u64>());
    assert!(totals.is_sorted_by(|a, b| a < b), "{totals:?}");
}

#[test]
fn each_chapter_has_a_fork_survivors_papers_panels_and_every_sort_of_thing() {
    for name in CHAPTERS {
        let (level, stands) = (chapter(name), &chapter(name).stands);
        let things = stands.iter().flat_map(|stand| &stand.things);
        let does: Vec<Does> = things.map(|thing| DATA.things[DATA.things.find(&thing.is).unwrap()].does).collect();
        let sorts: [fn(&Does) -> bool; 5] = [
            |does| matches!(does, Does::Explode { .. }),
            |does| matches!(does, Does::Fall { .. }),
            |does| matches!(does, Does::Burn { .. }),
            |does| matches!(does, Does::Heal { .. }),
            |does| matches!(does, Does::Load { .. }),
        ];
        assert!(sorts.iter().all(|sort| does.iter().any(sort)), "{name}");
        assert!(stands.iter().any(|it| it.fork.len() == 2) && stands.iter().any(|it| it.survivor.is_some()), "{name}");
        assert!(level.papers.len() >= 3 && !level.opening.is_empty() && !level.closing.is_empty(), "{name}");
    }
}

#[test]
fn hundreds_are_seen_at_once_every_paper_can_be_shot_and_nothing_breaks_the_spell() {
    let (mut continuity, mut faults) = (Continuity::default(), BTreeSet::new());
    let (mut most, mut papers) = (BTreeMap::<String, usize>::new(), BTreeSet::new());
    watch_experts(|sim, outcomes| {
        let (level, now) = (&sim.setup().level, sim.eye());
        if sim.ticks() == 1 {
            continuity = Continuity::default();
        }
        continuity.note(sim);
        faults.append(&mut continuity.faults);
        if sim.ticks().is_multiple_of(30) {
            let count = most.entry(level.clone()).or_default();
            *count = sim.in_view().count().max(*count);
            for target in sim.shootables().filter(|it| it.centre.distance(now.position()) < 12.0) {
                if let (What::Thing(index), Some(_)) = (target.what, sim.clear_shot_at(&target)) {
                    papers.extend(sim.placing(&sim.things()[index]).paper.clone().map(|paper| (level.clone(), paper)));
                }
            }
        }
        for outcome in outcomes {
            if let Outcome::Collected(thing) = outcome {
                papers.extend(sim.placing(thing).paper.clone().map(|paper| (level.clone(), paper)));
            }
        }
    });
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(most.values().all(|&count| count >= 200), "{most:?}");
    assert_eq!(papers.len(), CHAPTERS.iter().map(|name| chapter(name).papers.len()).sum::<usize>(), "{papers:?}");
}

#[test]
fn one_seed_gives_one_run_and_each_seed_its_own() {
    let hash = |seed| bot_run(&DATA, "average", Setup { seed, ..Setup::default() }, 90).report.state_hash;
    assert_eq!(hash(5), hash(5));
    assert_eq!((1..5).map(hash).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn a_replay_ends_as_its_run_did_with_any_loadout() {
    for loadout in [["shotgun", "railgun"], ["smg", "molotov"], ["acid", "smg"]] {
        let recorded =
            bot_run(&DATA, "average", Setup { loadout: loadout.map(String::from).into(), ..Setup::default() }, 900);
        assert_eq!(replayed(&recorded, &DATA).report(), recorded.report);
    }
}

#[test]
fn a_horde_is_kept_topped_up_in_view_and_cannot_kill() {
    let mut sim = Sim::new(DATA.clone(), Setup { horde: Some(200), ..Setup::default() }).unwrap();
    let ahead = Command::Fire(red_ink_sim::Aim::new(Dir3::NEG_Z, 0.1)).by(PlayerId::FIRST);
    for tick in 0..3600 {
        sim.step((tick % 60 == 0).then_some(ahead).as_slice());
        assert_eq!(sim.zombies().len(), 200);
    }
    let report = sim.report();
    assert!(report.outcome == Verdict::Cut && report.kills > 10 && report.hearts_lost > 5.0, "{report:?}");
    assert!(sim.in_view().count() > 180, "{} in view", sim.in_view().count());
}
