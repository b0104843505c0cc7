//! The tournament opening rules at a table.

use std::time::Duration;

use ai::{Level, Minimax};
use board_core::{Act, Game, Opening, OpeningError, OpeningRule, Rules, Side, Swap2Choice::*};
use play::{Command, Company, Event, Proposal, Refusal, Status, Storage};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use records::{History, Record};

use crate::{Computer, Driver, moves, play, point};

fn new_game(rule: OpeningRule) -> Record {
    let mut record = Record::new(Game::new(Rules::RENJU));
    record.set_opening(Some(Opening::new(rule)));
    record.players[0].name = Some("opener".to_owned());
    record
}

fn offers(record: &Record) -> usize {
    record.opening().unwrap().offers().count()
}

/// The opener has kept X under RIF, and must now offer two fifth moves.
fn at_the_offers(company: Company) -> Driver {
    let table = Driver::open_with(new_game(OpeningRule::Rif), [None, None], Storage::off(), company);
    for stone in ["h8", "h9", "h6"] {
        table.by(0, play(stone));
    }
    table.by(1, Command::Choose { choice: TakeO });
    table.by(1, play("h10"));
    table
}

#[test]
fn every_step_of_every_rule_is_stored_and_can_be_resumed() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for &rule in OpeningRule::ALL.repeat(3).iter() {
        let mut record = new_game(rule);
        while record.step().is_some() {
            let folder = tempfile::tempdir().unwrap();
            let history = History::at(folder.path());
            let command = match *record.opening().unwrap().acts(&record.game).choose(&mut rng).unwrap() {
                Act::Place(point) => Command::Play { point },
                Act::Decide(decision) => Command::deciding(decision).unwrap(),
            };
            let storage = Storage::in_history(Ok(history.clone()), None);
            let table = Driver::open_with(record, [None, None], storage, Company::Here);
            let update = table.send(command);
            assert!(update.event.is_act(), "{rule}: {command:?} gave {:?}", update.event);
            record = history.list().unwrap().next().unwrap().record.unwrap();
            assert_eq!(record, update.snapshot.record);
            let opener = &record.players[record.opening().unwrap().opener().index()];
            assert_eq!(opener.name.as_deref(), Some("opener"));
        }
    }
}

#[test]
fn two_computers_play_every_rule() {
    let computer = |seed| -> Computer { Some(Box::new(Minimax::new(seed).with_level(Level::ALL[0]))) };
    for &rule in OpeningRule::ALL {
        let mut record = new_game(rule);
        for player in &mut record.players {
            player.move_time = Some(Duration::from_millis(10));
        }
        let table = Driver::open_with(record, [computer(1), computer(2)], Storage::off(), Company::Here);
        let mut updates = std::iter::repeat_with(|| table.next());
        let last = updates.find(|update| update.snapshot.status != Status::Thinking).unwrap().snapshot;
        assert_eq!(last.status, Status::Over, "{rule}");
        assert_eq!(last.record.opening().unwrap().check_game(&last.record.game), Ok(()));
    }
}

#[test]
fn black_offers_and_white_keeps_one_and_then_moves() {
    let table = at_the_offers(Company::Apart);
    assert_eq!(table.refusal(1, play("g7")), Refusal::NotYourTurn);
    table.by(0, play("g7"));
    let mirrored = OpeningError::SameShape(point("i7"), point("g7"));
    assert_eq!(table.refusal(0, play("i7")), Refusal::Opening(mirrored));
    table.by(0, play("g8"));
    assert_eq!(table.refusal(0, play("g8")), Refusal::NotYourTurn);
    assert_eq!(table.by(1, play("g8")).event, Event::Moved { side: Side::X, point: point("g8") });
    assert_eq!(moves(&table.by(1, play("g7")).snapshot.record), "h8h9h6h10g8g7");
}

#[test]
fn an_offer_is_taken_back_freely_until_all_are_made_and_then_only_by_consent() {
    let table = at_the_offers(Company::Apart);
    table.by(0, play("a1"));
    assert_eq!(table.by(0, Command::Undo).event, Event::FifthWithdrawn { point: point("a1") });
    assert_eq!(table.refusal(0, Command::Undo), Refusal::NothingToUndo);
    table.by(0, play("g7"));
    table.by(0, play("g8"));
    let asked = table.by(0, Command::Undo);
    assert_eq!((asked.event, asked.snapshot.moves_undone_by(Side::X)), (Event::Offered, vec![point("g8")]));
    assert_eq!(offers(&table.by(1, Command::Accept { proposal: Proposal::Undo }).snapshot.record), 1);
}

#[test]
fn a_fifth_move_is_not_redone_once_it_is_no_longer_offered() {
    let table = at_the_offers(Company::Here);
    table.play("g7 g8 g8");
    assert!(table.send(Command::Undo).snapshot.has_undone_moves);
    assert_eq!(offers(&table.send(Command::Undo).snapshot.record), 1);
    table.play("f8");
    assert_eq!(table.send(Command::Redo).event, Event::Refused { reason: Refusal::NothingToRedo });
}

#[test]
fn a_hint_fits_the_step() {
    let table = at_the_offers(Company::Here);
    for expected_moves in [4, 4, 5] {
        table.send(Command::Hint);
        let Event::Hint { point } = table.next().event else { panic!("no hint") };
        let update = table.send(Command::Play { point });
        assert!(update.event.is_act(), "{:?}", update.event);
        assert_eq!(update.snapshot.record.game.move_count(), expected_moves);
    }
}
