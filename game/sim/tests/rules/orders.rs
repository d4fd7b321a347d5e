//! Preparing a Last Stand: each order, and the sensible layout.

use bevy_math::Vec2;
use red_ink_sim::{
    Command, Mode, Outcome, PlayerId, Setup, Sim,
    data::Files,
    modes::siege::{Order, Peg, Piece, Refusal, Ware},
};

use crate::{range::*, siege::*};

#[test]
fn no_time_passes_and_no_gun_fires_while_preparing() {
    let mut range = yard(&one("far", "shambler"), "", Files::built_in());
    range.step(&[Command::Fire(range.at_the_sky())]);
    range.wait(5.0);
    assert_eq!((range.sim.ticks(), range.sim.zombies().len(), range.sim.player().score().stats.shots), (0, 0, 0));
    range.order(&[Order::Start]);
    assert_eq!((range.sim.ticks(), range.sim.zombies().len()), (1, 1));
}

#[test]
fn a_piece_is_bought_moved_turned_and_sold_and_each_step_is_undone() {
    let mut range = yard(&one("far", "shambler"), "", Files::built_in());
    let (piece, mut camps) = (Piece::Barricade(0), Vec::new());
    for order in [place("steel", 0.0, -12.0), Order::Move(piece, Peg(4, -20)), Order::Turn(piece), Order::Sell(piece)] {
        camps.push(range.sim.camp().clone());
        range.order(&[order]);
    }
    assert_eq!(camps.iter().map(|camp| camp.scrap).collect::<Vec<_>>(), [300, 275, 275, 275]);
    assert_eq!(camps[2].barricades[0].footprint.centre, Vec2::new(2.0, -10.0));
    assert!(
        (camps[2].barricades[0].footprint.ahead.angle_to(camps[3].barricades[0].footprint.ahead).to_degrees() - 45.0)
            .abs()
            < 0.01
    );
    assert_eq!(*range.sim.camp(), camps[0]);
    while let Some(camp) = camps.pop() {
        range.order(&[Order::Undo]);
        assert_eq!(*range.sim.camp(), camp);
    }
}

#[test]
fn an_order_that_cannot_be_carried_out_says_why_and_changes_nothing() {
    let mut range = yard(&one("far", "shambler"), "(at: (-6, -12), size: (4, 1), height: 3)", Files::built_in());
    range.order(&[place("wood", 0.0, -12.0), place("sniper", 2.0, -8.0)]);
    let refusals = [
        (place("wood", 0.0, -4.0), Refusal::TooNear),
        (place("wood", 0.0, -40.0), Refusal::OutsideTheYard),
        (place("wood", 0.5, -12.0), Refusal::OnAPiece),
        (place("wood", 7.0, -14.0), Refusal::OffTheGround),
        (Order::Suggest, Refusal::AllBuilt),
        (place("wood", -6.0, -12.0), Refusal::InTheWay),
        (place("wood", 0.0, -26.0), Refusal::OnADoorstep),
        (place("gunner", -8.0, -16.0), Refusal::OutOfSight),
        (place("sniper", -2.0, -8.0), Refusal::AllPosted),
        (place("workshop", 0.0, -10.0), Refusal::NoBuilding),
        (Order::Sell(Piece::Barricade(9)), Refusal::Pointless),
        (Order::Place(Ware::Barricade(200), Peg(0, -30), 255), Refusal::Pointless),
        (Order::Retake(0), Refusal::Pointless),
    ];
    let before = range.sim.camp().clone();
    for (order, why) in refusals {
        range.order(&[order]);
        assert!(matches!(range.outcomes.last(), Some(&Outcome::Ordered(_, its)) if its == Some(why)), "{order:?}");
        assert_eq!(*range.sim.camp(), before);
    }
    range.order(&(0..12).map(|row| place("steel", 11.0, -6.0 - row as f32)).collect::<Vec<_>>());
    assert!(
        range.sim.camp().scrap < 25
            && matches!(range.outcomes.last(), Some(Outcome::Ordered(_, Some(Refusal::NoScrap))))
    );
}

#[test]
fn every_piece_of_each_sensible_layout_fits() {
    for (level, _) in DATA.levels.iter() {
        let rich = load(edited(Files::built_in(), &format!("last-stands/{level}.ron"), "    scrap: ", "    scrap: 9"));
        let roster = ["city/back-doors", "city/gate", "barn/graves"].map(String::from).into();
        let sim = Sim::new(rich, Setup { roster, ..last_stand(level) }).unwrap();
        let (camp, layout) = (sim.trying(Order::Suggest).unwrap(), &sim.level().holdout.as_ref().unwrap().layout);
        for entry in layout {
            assert!(camp.pieces().any(|(.., at)| at.distance(*entry.at) < 0.3), "{level}: {entry:?}");
        }
    }
}

#[test]
fn however_much_of_the_sensible_layout_is_built_every_route_goes_down_its_lane() {
    for (level, _) in DATA.levels.iter() {
        let (path, holdout) = (
            format!("last-stands/{level}.ron"),
            DATA.level(DATA.levels.find(level).unwrap(), Mode::LastStand).holdout.as_ref(),
        );
        let (scrap, mut layouts) = (holdout.unwrap().scrap, Vec::new());
        let rich = load(edited(Files::built_in(), &path, &format!("    scrap: {scrap},"), "    scrap: 9000,"));
        // Overtime's routes come from every side.
        let mut sim = Sim::new(rich.clone(), Setup { wave: Some(11), ..last_stand(level) }).unwrap();
        let first = Sim::new(DATA.clone(), last_stand(level)).unwrap().trying(Order::Suggest).unwrap();
        for entry in &holdout.unwrap().layout {
            let (ware, peg) = (Ware::named(&entry.is, &DATA).unwrap(), Peg::near(*entry.at));
            let old = sim
                .camp()
                .pieces()
                .find(|&(piece, _, at)| matches!(piece, Piece::Barricade(_)) && Peg::near(at) == peg);
            let orders =
                old.map(|(piece, ..)| Order::Sell(piece)).into_iter().chain([Order::Place(ware, peg, entry.turn)]);
            sim.step(&orders.map(|order| Command::Order(order).by(PlayerId::FIRST)).collect::<Vec<_>>());
            layouts.push(sim.camp().clone());
        }
        for (index, camp) in layouts.iter().enumerate().skip(first.pieces().count() - 1) {
            assert_eq!(sim.share_down_the_lane(camp), 1.0, "{level}, with {} pieces", index + 1);
        }
        for wave in 1..=10 {
            let sim = Sim::new(DATA.clone(), Setup { wave: Some(wave), ..last_stand(level) }).unwrap();
            assert_eq!(sim.share_down_the_lane(&sim.trying(Order::Suggest).unwrap()), 1.0, "{level}, wave {wave}");
        }
    }
    let released = Sim::new(DATA.in_edition(1).unwrap(), Setup { wave: Some(6), ..last_stand("city") }).unwrap();
    assert!(released.share_down_the_lane(&released.trying(Order::Suggest).unwrap()) < 1.0);
}

#[test]
fn one_order_builds_a_sealed_wall_at_any_angle_and_one_undo_takes_it_down() {
    let wood = Ware::named("wood", &DATA).unwrap();
    for (across, along, turn, count) in [(11.0, 1.0, 0, 3), (-0.5, -4.5, 2, 1), (7.0, 6.0, 1, 3), (-6.0, 6.5, 3, 3)] {
        let (mut range, from) = (yard(&one("far", "shambler"), "", Files::built_in()), Vec2::new(-7.0, -16.0));
        range.order(&[Order::Wall(wood, Peg::near(from), Peg::near(from + Vec2::new(across, along)))]);
        let wall: Vec<_> = range.sim.camp().barricades.iter().map(|it| it.footprint).collect();
        assert_eq!((wall.len(), range.sim.camp().scrap), (count, 300 - 10 * count as u32), "{across}, {along}");
        assert!(wall.iter().all(|it| range.sim.turn_of(it.ahead) == turn), "{wall:?}");
        assert!(
            wall[0].distance(from).0 < 0.4 && wall.windows(2).all(|two| two[0].centre.distance(two[1].centre) <= 4.3)
        );
        range.order(&[Order::Undo]);
        assert_eq!((range.sim.camp().barricades.len(), range.sim.camp().scrap), (0, 300));
    }
}

#[test]
fn the_ground_that_is_marked_as_barred_is_where_an_empty_yard_refuses_a_piece() {
    let sim = Sim::new(DATA.clone(), Setup { wave: Some(5), ..last_stand("city") }).unwrap();
    for ware in ["wood", "sniper", "workshop"].map(|name| Ware::named(name, &DATA).unwrap()) {
        let pegs = (-40..40).step_by(3).flat_map(|x| (-70..10).step_by(3).map(move |z| Peg(x, z)));
        let verdicts = pegs
            .map(|peg| (sim.bars(ware, peg), (0..4).all(|turn| sim.trying(Order::Place(ware, peg, turn)).is_err())));
        assert_eq!(verdicts.collect::<std::collections::BTreeSet<_>>(), [(false, false), (true, true)].into());
    }
}
