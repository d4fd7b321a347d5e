use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use red_ink::{
    base::{Document, Input, decode, encode},
    save::{Edit, Entry, ScoreBoard, Table},
};
use red_ink_sim::Setup;

fn table(touch: bool) -> Table {
    Table::of(&Setup::default(), if touch { Input::Touch } else { Input::Mouse }, None)
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_table_keeps_its_best_hundred_highest_first_and_the_earlier_first_on_a_tie(
        runs in vec((prop::bool::weighted(0.7), prop_oneof![0_u64..20, any::<u64>()], "\\PC{1,12}", "[0-9]{4}"), 0..260),
    ) {
        let entries: Vec<Entry> = runs.iter().map(|(touch, score, name, year)| Entry { date: year.clone(), ..Entry::new(uuid::Uuid::new_v4(), table(*touch), name, *score, Default::default()) }).collect();
        let mut board = ScoreBoard::default();
        entries.iter().for_each(|entry| board.apply(&Edit::Merge(vec![entry.clone()])));

        for table in [table(true), table(false)] {
            let mut expected: Vec<(usize, &Entry)> = entries.iter().enumerate().filter(|(_, entry)| entry.table == table).collect();
            expected.sort_unstable_by(|a, b| b.1.score.cmp(&a.1.score).then(a.0.cmp(&b.0)));
            prop_assert_eq!(board.ranked(&table), expected.iter().take(100).map(|(_, entry)| *entry).collect::<Vec<_>>());
        }

        // Writing and reading it, merging everything in again, and restoring it from itself all change nothing.
        let mut again: ScoreBoard = decode("board", &encode(&board)).unwrap();
        again.apply(&Edit::Merge(entries));
        prop_assert_eq!((again.restore(&board), again), (Default::default(), board));
    }
}
