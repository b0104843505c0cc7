//! The clocks.

use board_core::{Act, Game, MoveList, Opening, OpeningRule, Rules, Side, Swap2Choice};
use records::{Clocks, Reason, Record, Verdict};

use super::{COMPUTER, CONTROL, PERSON, SECOND, StillTable, setup, timed_game};
use crate::{Command, Company, Proposal, Role};

fn resumed(record: &Record) -> StillTable {
    let stored = records::write(std::slice::from_ref(record), records::Format::Native).unwrap().text;
    let mut games = records::read(stored.as_bytes(), records::Format::Native, Default::default()).unwrap();
    StillTable::new(games.remove(0).unwrap(), PERSON)
}

#[test]
fn only_the_mover_spends_time_and_loses_when_it_is_gone() {
    let mut table = StillTable::new(timed_game(), PERSON);
    assert_eq!(table.wait(10).play("h8").wait(59).seconds(), [80, 1]);
    assert_eq!(table.flow.time_to_flag(), Some(SECOND));
    assert_eq!(table.flow.state.record.verdict(), None);
    table.wait(1);
    assert_eq!(table.flow.state.record.verdict(), Some(Verdict::new(Some(Side::X), Reason::Time)));
    assert_eq!(table.obey(Command::Rematch).seconds(), [60, 60]);
}

#[test]
fn the_clocks_start_once_both_players_are_present_together_and_then_wait_for_no_one() {
    let mut table = StillTable::open(setup(timed_game(), [PERSON; 2], Company::Apart), Default::default());
    table.flow.arrive(Role::Seat(0), None);
    table.flow.depart(Role::Seat(0));
    table.flow.arrive(Role::Seat(1), None);
    assert_eq!(table.wait(100).seconds(), [60, 60]);
    table.flow.arrive(Role::Seat(0), None);
    table.flow.depart(Role::Seat(0));
    assert_eq!(table.wait(10).seconds(), [50, 60]);
}

#[test]
fn the_clocks_wait_for_a_player_who_offered_to_go_on_and_left() {
    for (command, proposal) in [(Command::Rematch, Proposal::Rematch), (Command::Undo, Proposal::Undo)] {
        let mut table =
            StillTable::open(setup(timed_game(), [PERSON; 2], Company::Apart), Default::default());
        table.flow.arrive(Role::Everyone, None);
        table.flow.obey(Role::Seat(0), Command::Resign);
        table.flow.obey(Role::Seat(1), command);
        table.flow.depart(Role::Seat(1));
        table.flow.obey(Role::Seat(0), Command::Accept { proposal });
        assert_eq!(table.wait(100).seconds(), [60, 60]);
        table.flow.arrive(Role::Seat(1), None);
        assert_eq!(table.wait(10).seconds(), [50, 60]);
    }
}

#[test]
fn an_undone_move_loses_its_increment_and_a_redone_one_has_it_again() {
    let mut table = StillTable::new(timed_game(), PERSON);
    for _ in 0..3 {
        assert_eq!(table.play("h8").seconds(), [90, 60]);
        assert_eq!(table.obey(Command::Undo).seconds(), [60, 60]);
    }
    assert_eq!(table.wait(10).obey(Command::Redo).seconds(), [80, 60]);
    assert_eq!(table.obey(Command::Resign).obey(Command::Undo).seconds(), [80, 60]);
}

#[test]
fn the_computers_increment_goes_and_returns_with_the_persons() {
    let mut table = StillTable::new(timed_game(), COMPUTER);
    table.play("h8").flow.begin_thinking();
    table.wait(1).flow.hear(Ok(vec![Act::Place("a1".parse().unwrap())]), &drop);
    assert_eq!(table.obey(Command::Undo).seconds(), [60, 59]);
    assert_eq!(table.obey(Command::Redo).seconds(), [90, 89]);
}

#[test]
fn in_the_opening_the_increment_is_the_placers_whatever_the_stone() {
    let mut record = timed_game();
    record.set_opening(Some(Opening::new(OpeningRule::Swap2)));
    let mut table = StillTable::new(record, PERSON);
    assert_eq!(table.play("h8").play("h9").seconds(), [120, 60]);
    assert_eq!(table.obey(Command::Undo).seconds(), [90, 60]);
    assert_eq!(table.obey(Command::Redo).seconds(), [120, 60]);
}

#[test]
fn the_fifth_moves_are_one_move_on_the_clock() {
    let mut record = timed_game();
    record.set_opening(Some(Opening::new(OpeningRule::Rif)));
    let mut table = StillTable::new(record, PERSON);
    table.play("h8").play("h9").play("h6").obey(Command::Choose { choice: Swap2Choice::TakeO });
    assert_eq!(table.play("h10").seconds(), [150, 120]);
    assert_eq!(table.wait(5).play("g7").wait(5).seconds(), [140, 120]);
    assert_eq!(table.play("g8").wait(5).seconds(), [170, 115]);
    assert_eq!(table.obey(Command::Undo).seconds(), [140, 115]);
    assert_eq!(table.obey(Command::Undo).seconds(), [140, 115]);
}

#[test]
fn a_move_from_before_the_clocks_has_no_increment_to_lose_even_after_a_resume() {
    let mut record =
        Record::new(Game::from_moves(Rules::GOMOKU, "h8h9".parse::<MoveList>().unwrap()).unwrap());
    record.clocks = Some(Clocks::starting_after(CONTROL, 2));
    let mut table = resumed(&record);
    assert_eq!(table.obey(Command::Undo).obey(Command::Undo).obey(Command::Redo).seconds(), [60, 60]);
    assert_eq!(table.play("a1").seconds(), [60, 90]);
    assert_eq!(table.obey(Command::Undo).seconds(), [60, 60]);
}

#[test]
fn an_undo_never_makes_a_flag_fall() {
    let mut table = StillTable::new(timed_game(), PERSON);
    assert_eq!(table.play("h8").play("h9").wait(80).seconds(), [10, 90]);
    assert_eq!(table.obey(Command::Undo).obey(Command::Undo).seconds(), [5, 60]);
}

#[test]
fn waiting_for_a_thread_costs_the_computer_no_time() {
    let mut table = StillTable::new(timed_game(), COMPUTER);
    assert_eq!(table.play("h8").wait(100).seconds(), [90, 60]);
    assert_eq!(table.flow.begin_thinking().unwrap().snapshot.running, Some(Side::O));
    assert_eq!(table.wait(10).seconds(), [90, 50]);
}

#[test]
fn time_that_an_undo_leaves_is_repaid_from_the_next_increment_even_after_a_resume() {
    let mut table = StillTable::new(timed_game(), PERSON);
    assert_eq!(table.play("h8").play("h9").wait(80).seconds(), [10, 90]);
    assert_eq!(table.obey(Command::Undo).obey(Command::Undo).seconds(), [5, 60]);
    assert_eq!(resumed(&table.flow.state.record).play("a1").seconds(), [10, 60]);
    assert_eq!(table.obey(Command::Redo).seconds(), [10, 60]);
    assert_eq!(table.play("h9").play("h10").seconds(), [40, 90]);
}

#[test]
fn fifth_moves_from_before_the_clocks_have_no_increment_to_lose() {
    let mut untimed = Record::new(Game::new(Rules::RENJU));
    untimed.set_opening(Some(Opening::new(OpeningRule::Rif)));
    let mut table = StillTable::new(untimed, PERSON);
    table.play("h8").play("h9").play("h6").obey(Command::Choose { choice: Swap2Choice::TakeO });
    let mut record = table.play("h10").play("g7").play("g8").flow.state.record.clone();
    record.clocks = Some(Clocks::starting_after(CONTROL, 4));
    let mut table = resumed(&record);
    assert_eq!(table.obey(Command::Undo).seconds(), [60, 60]);
    assert_eq!(table.play("g8").seconds(), [90, 60]);
    assert_eq!(resumed(&table.flow.state.record).obey(Command::Undo).seconds(), [60, 60]);
}

#[test]
fn lent_time_follows_its_player_through_a_swap() {
    let mut record = timed_game();
    record.set_opening(Some(Opening::new(OpeningRule::Swap)));
    let mut table = StillTable::new(record, PERSON);
    let mut record = table.play("h8").play("h9").play("h6").flow.state.record.clone();
    record.clocks.as_mut().unwrap().lent[0] = 20 * SECOND;
    let mut table = resumed(&record);
    assert_eq!(table.obey(Command::Choose { choice: Swap2Choice::TakeX }).seconds(), [90, 150]);
    assert_eq!(table.play("a1").seconds(), [90, 160]);
}
