//! The game after some of its moves.

use board_core::{Game, MoveList, Opening, OpeningRule, Rules, Side, Task, Zone};
use records::{ReadOptions, Record};

fn sample(name: &str) -> Record {
    records::read_file(&released::path("files").join(name), ReadOptions::default())
        .unwrap()
        .remove(0)
        .unwrap()
}

#[test]
fn every_earlier_game_is_unfinished_and_can_be_stored() {
    for name in ["line.json", "foul.json", "time.json", "set-up.json", "swap2-swapped.json"] {
        let record = sample(name);
        for moves in 0..record.moves().count() {
            let earlier = record.after(moves);
            assert!(earlier.moves().eq(record.moves().take(moves)));
            assert_eq!(earlier.verdict(), None);
            let stored: Record = serde_json::from_value(serde_json::to_value(&earlier).unwrap()).unwrap();
            assert_eq!((stored.opening(), stored.clocks), (earlier.opening(), earlier.clocks));
        }
        assert_eq!(record.after(usize::MAX).game, record.game);
    }
}

#[test]
fn a_choice_stays_with_the_stones_before_it_and_the_players_follow() {
    let mut record = sample("swap2-swapped.json");
    record.players[1].name = Some("opener".to_owned());
    let after = |moves| {
        let earlier = record.after(moves);
        let step = earlier.step().map(|step| (step.side, step.task));
        (step, earlier.players.iter().position(|player| player.name.is_some()).unwrap())
    };
    let places = |side, first, last| Some((side, Task::Place { zone: Zone::Anywhere, first, last }));
    assert_eq!(after(2), (places(Side::X, 1, 3), 0));
    assert_eq!([after(3), after(4)], [(places(Side::O, 4, 5), 0); 2]);
    assert_eq!(after(5), (None, 1));
}

#[test]
fn redoing_moves_past_a_choice_that_was_never_made_ends_the_opening() {
    let mut record =
        Record::new(Game::from_moves(Rules::STANDARD, "a1b2c3d4".parse::<MoveList>().unwrap()).unwrap());
    record.game.seek(2);
    record.set_opening(Some(Opening::new(OpeningRule::Swap2)));
    assert_eq!([3, 4].map(|moves| record.after(moves).opening()), [record.opening(), None]);
}

#[test]
fn a_fallen_flag_is_raised_again() {
    let clocks = sample("time.json").after(1).clocks.unwrap();
    assert_eq!((clocks.left, clocks.untimed_moves), ([clocks.control.base; 2], 1));
}
