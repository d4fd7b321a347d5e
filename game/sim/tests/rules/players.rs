use red_ink_sim::{Command, Outcome, PlayerCommand, PlayerId, Setup, Sim, TICK_RATE, testing::bot::Bot};

use crate::range::*;

#[test]
fn a_shot_and_a_wound_are_a_players_and_what_the_level_does_is_no_ones() {
    let mut sim = Sim::new(DATA.clone(), Setup::default()).unwrap();
    let mut bot = Bot::new(&DATA.bots[DATA.bots.find("masher").unwrap()], 1);
    let mut seen = [0; 3];
    while sim.ending().is_none() && sim.ticks() < 300 * TICK_RATE {
        let command = bot.act(&sim);
        sim.step(command.as_slice());
        for (owner, outcome) in sim.outcomes_with_owners() {
            let (sort, expected) = match outcome {
                Outcome::Fired { .. } => (0, Some(PlayerId::FIRST)),
                Outcome::Wounded { .. } => (1, Some(PlayerId::FIRST)),
                Outcome::BrokeIn { .. } => (2, None),
                _ => continue,
            };
            assert_eq!(owner, expected, "{outcome:?}");
            seen[sort] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn a_command_works_only_the_guns_of_the_player_who_gave_it() {
    let held = |player| {
        let mut sim = Sim::new(DATA.clone(), Setup::default()).unwrap();
        sim.step(&[PlayerCommand { player, command: Command::Select(1) }]);
        DATA.weapons.name(sim.player().arsenal().held().weapon).to_owned()
    };
    assert_ne!(held(PlayerId::FIRST), Setup::SIDEARM);
    assert_eq!(held(serde_json::from_str("1").unwrap()), Setup::SIDEARM);
}
