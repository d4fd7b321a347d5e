//! Two players in one simulation.

use bevy_math::Dir3;
use red_ink_sim::{
    Aim, Command, Ending, Hero, Mode, Outcome, PlayerId, Setup, Sim, TICK_RATE,
    body::Part,
    player::{Feat, Partner},
    record::{Playback, Played},
    testing::{bot::Bot, report::Verdict},
};

use crate::range::*;

const BOTH: [PlayerId; 2] = [PlayerId::FIRST, PlayerId::SECOND];

fn paired(setup: Setup) -> Setup {
    Setup { partner: Some(Partner { hero: Hero::Cole, loadout: vec!["acid".into(), "railgun".into()] }), ..setup }
}

fn open(plan: Plan) -> Range {
    let solo = plan.open().sim;
    let mut range =
        Range { sim: Sim::new(solo.data().clone(), paired(solo.setup().clone())).unwrap(), outcomes: Vec::new() };
    range.step(&[]);
    range
}

impl Range {
    fn give(&mut self, player: PlayerId, command: Command) {
        self.outcomes.extend_from_slice(self.sim.step(&[command.by(player)]));
    }

    fn shoot_as(&mut self, player: PlayerId, zombie: u32, part: Part) {
        let at = self.sim.zombie(zombie).unwrap().posed(self.sim.data()).centre(part);
        self.give(player, Command::Fire(Aim::new(Dir3::new(at - self.sim.eye().position()).unwrap(), 0.0)));
    }

    fn feats(&self) -> Vec<Feat> {
        self.outcomes
            .iter()
            .filter_map(|it| if let Outcome::Teamwork { feat, .. } = *it { Some(feat) } else { None })
            .collect()
    }
}

#[test]
fn each_has_their_own_guns_score_and_streak_and_the_run_has_their_sum() {
    let mut range =
        open(Plan { zombies: &[("shambler", -1.0, -5.0), ("shambler", 1.0, -5.0)], ..Plan::default() }.dummies());
    range.shoot_as(PlayerId::FIRST, 0, Part::Torso);
    range.shoot_as(PlayerId::SECOND, 1, Part::Head);
    let sim = &range.sim;
    assert_eq!(BOTH.map(|id| (sim[id].score().points, sim[id].score().stats.kills)), [(10, 0), (130, 1)]);
    assert_eq!(BOTH.map(|id| DATA.weapons.name(sim[id].arsenal().guns[1].weapon)), ["smg", "acid"]);
    assert_eq!((sim.report().score, sim.report().players[1].kills), (140, 1));
}

#[test]
fn a_blow_falls_on_its_own_side_and_one_who_is_down_is_brought_back_by_the_others_hits() {
    let mut range = open(Plan { zombies: &[("brute", 1.6, -3.0)], ..Plan::default() });
    range.wait_until(|sim| sim[PlayerId::SECOND].is_down());
    assert!(range.sim.player().hearts() == 5.0 && range.sim.ending().is_none());
    assert_eq!(range.sim.keeper_of(1.0), PlayerId::FIRST);
    range.shoot_as(PlayerId::SECOND, 0, Part::Torso);
    assert_eq!(range.sim.score().stats.shots, 0);

    let mut alone = range.sim.clone();
    while alone.ending().is_none() {
        alone.step(&[]);
    }
    assert_eq!(alone.ending(), Some(Ending::Lost));
    assert_eq!(BOTH.map(|id| alone.continued().unwrap()[id].hearts()), [5.0; 2]);

    range.give(PlayerId::FIRST, Command::Select(1));
    while range.sim[PlayerId::SECOND].is_down() {
        range.shoot_as(PlayerId::FIRST, 0, Part::Torso);
    }
    assert_eq!(range.sim.player().score().stats.hits, u32::from(DATA.pair.rally.hits.get()));
    assert_eq!(range.sim[PlayerId::SECOND].hearts(), *DATA.pair.rally.hearts);
}

#[test]
fn a_brute_comes_apart_only_when_two_shoot_an_arm_each_at_once() {
    for (second, part, wait, is_torn) in [
        (PlayerId::SECOND, Part::RightArm, 0.2, true),
        (PlayerId::SECOND, Part::RightArm, 1.0, false),
        (PlayerId::SECOND, Part::LeftArm, 0.2, false),
        (PlayerId::FIRST, Part::RightArm, 0.2, false),
    ] {
        let mut range = open(Plan { zombies: &[("brute", 0.0, -6.0)], ..Plan::default() }.dummies());
        range.shoot_as(PlayerId::FIRST, 0, Part::LeftArm);
        range.wait(wait);
        range.shoot_as(second, 0, part);
        assert_eq!(
            (range.feats() == [Feat::TugOfWar], range.sim.zombie(0).is_none()),
            (is_torn, is_torn),
            "{part:?}, {wait}"
        );
    }
}

#[test]
fn a_line_that_one_trips_and_the_other_skewers_pays_both_and_costs_no_round() {
    let line = [("shambler", 0.0, -5.0), ("shambler", 0.0, -6.2), ("shambler", 0.0, -7.4)];
    for (tripper, feats) in [(PlayerId::FIRST, &[Feat::Bowled][..]), (PlayerId::SECOND, &[])] {
        let mut range = open(Plan { zombies: &line, ..Plan::default() }.dummies());
        range.shoot_as(tripper, 0, Part::LeftLeg);
        range.give(PlayerId::SECOND, Command::Select(2));
        range.wait(0.3);
        range.shoot_as(PlayerId::SECOND, 1, Part::Torso);
        assert_eq!(range.feats(), feats);
        assert_eq!(range.sim[PlayerId::SECOND].arsenal().held().loaded, 2 + feats.len() as u32);
        assert_eq!(range.sim.player().score().points > 300, !feats.is_empty());
    }
}

#[test]
fn a_pairs_run_is_fair_replays_and_resumes_exactly_and_each_picks_their_own_perks() {
    for mode in [Mode::Story, Mode::LastStand] {
        let replay = bot_run(&DATA, "average", paired(Setup { mode, seed: 77, ..Setup::default() }), 240);
        let (report, sim) = (&replay.report, replayed(&replay, &DATA));
        assert_eq!((&sim.report(), report.unseen_hits), (report, 0));
        let [first, second] = [0, 1].map(|index| &report.players[index]);
        assert!(first.perks.len() > 1 && second.perks.len() > 1 && first.perks != second.perks, "{report:?}");
        assert!(3 * first.kills.min(second.kills) > first.kills.max(second.kills), "{report:?}");

        let (mut playback, mut again) = (Playback::new(replay.clone()), replay.begin("", &DATA).unwrap());
        while playback.step(&mut again) != Played::Out {}
        let (mut recorder, mut bot) =
            (playback.record_on(&again).unwrap(), Bot::new(&DATA.bots[DATA.bots.find("average").unwrap()], 5));
        for _ in 0..20 * TICK_RATE {
            let commands = bot.act(&again);
            recorder.step(&mut again, &commands);
        }
        assert_eq!(replayed(&recorder.replay(&again), &DATA).report(), again.report());

        let checkpoint = sim.checkpoint().unwrap();
        let resumed = Sim::resume(DATA.clone(), &checkpoint).unwrap();
        assert_eq!(
            (resumed.checkpoint().unwrap(), resumed.score().points),
            (checkpoint.clone(), checkpoint.total().points)
        );
    }
}

#[test]
fn two_who_do_nothing_lose_and_a_daily_has_one_player() {
    assert_eq!(bot_run(&DATA, "idle", paired(Setup::default()), 600).report.outcome, Verdict::Lost);
    assert!(!Sim::new(DATA.clone(), paired(Setup { mode: Mode::Daily, ..Setup::default() })).unwrap().is_a_pair());
}
