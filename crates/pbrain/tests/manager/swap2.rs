//! Who makes an engine's opening decisions.

use std::{path::Path, time::Duration};

use ai::{Clock, Limits, Player, PlayerError, Request};
use board_core::{Act, Decision, Game, MoveList, Opening, OpeningRule, Side};
use pbrain::OutsideEngine;

use crate::mock::{ENDLESS, Mock, game};

const QUICK: Limits = Limits::NONE.with_nodes(300);

/// A game in its opening.
struct Table {
    game: Game,
    opening: Opening,
}

impl Table {
    fn new(rule: OpeningRule, moves: &str) -> Table {
        Table { game: game(moves), opening: Opening::new(rule) }
    }

    fn step(&mut self, engine: &mut OutsideEngine, limits: Limits) -> Result<(), PlayerError> {
        let acts = engine.open(&Request::new(&self.game).with_limits(limits), &self.opening)?;
        acts.into_iter().for_each(|act| self.apply(act));
        Ok(())
    }

    fn apply(&mut self, act: Act) {
        self.opening.apply(&mut self.game, act).unwrap();
    }

    /// Has one engine take every step that is left.
    fn finish(&mut self, engine: &mut OutsideEngine, limits: Limits) {
        while self.opening.step(&self.game).is_some() {
            self.step(engine, limits).unwrap();
        }
    }

    fn moves(&self) -> String {
        MoveList::from(self.game.moves()).to_string()
    }
}

#[test]
fn an_engine_opens_and_chooses_for_itself() {
    let mut mock = Mock::new("on_swap2() { echo 7,7 8,7 9,9; on_swap2() { echo SWAP; }; }");
    let mut table = Table::new(OpeningRule::Swap2, "");
    table.step(&mut mock.engine, QUICK).unwrap();
    table.apply(Act::Decide(Decision::AddTwo));
    for stone in ["a1", "a2"] {
        table.apply(Act::Place(stone.parse().unwrap()));
    }
    table.step(&mut mock.engine, QUICK).unwrap();
    assert_eq!(table.moves(), "h8i8j6a1a2");
    assert_eq!(table.opening.decisions(), [Decision::AddTwo, Decision::Take(Side::X)]);
    assert_eq!(mock.commands(), "START 15|SWAP2BOARD|DONE|SWAP2BOARD|7,7|8,7|9,9|0,14|0,13|DONE");
}

#[test]
fn an_engine_that_takes_white_with_a_move_has_made_that_move() {
    let mut mock = Mock::new("on_swap2() { echo 5,5; }");
    let mut table = Table::new(OpeningRule::Swap2, "h8 i8 j6");
    table.step(&mut mock.engine, QUICK).unwrap();
    assert_eq!(table.opening.decisions(), [Decision::Take(Side::O)]);
    assert_eq!(mock.answer("h8 i8 j6", QUICK).unwrap(), "f10");
    assert_eq!(mock.answer("h8 i8 j6 f10 a1", QUICK).unwrap(), "b15");
    assert_eq!(
        mock.commands(),
        "START 15|SWAP2BOARD|7,7|8,7|9,9|DONE|BOARD|7,7,2|8,7,1|9,9,2|5,5,1|0,14,2|DONE"
    );
}

#[test]
fn two_stones_in_an_answer_are_the_two_that_are_added() {
    let mut mock = Mock::new("on_swap2() { echo 5,5 6,6; }");
    let mut table = Table::new(OpeningRule::Swap2, "h8 i8 j6");
    table.step(&mut mock.engine, QUICK).unwrap();
    table.step(&mut mock.engine, QUICK).unwrap();
    assert_eq!(table.moves(), "h8i8j6f10g9");
    assert_eq!(mock.commands().matches("SWAP2BOARD").count(), 1);

    // Having answered once, the engine is held to the protocol.
    assert!(matches!(table.step(&mut mock.engine, QUICK), Err(PlayerError::Failed(_))));
}

#[test]
fn our_engine_decides_for_one_that_lacks_the_command() {
    let on_a_clock = QUICK.with_time(ENDLESS).with_clock(Clock::new(Duration::from_secs(2), Duration::ZERO));
    for (reaction, limits) in [
        ("echo UNKNOWN", QUICK),
        ("echo ERROR what", QUICK),
        ("exit", QUICK),
        ("echo 0,0", QUICK),
        (":", on_a_clock),
    ] {
        let mut mock = Mock::new(&format!("on_swap2() {{ {reaction}; }}"));
        let mut table = Table::new(OpeningRule::Swap2, "");
        table.finish(&mut mock.engine, limits);
        assert_eq!(mock.answer("h8", QUICK).unwrap(), "b15", "{reaction}");
        assert_eq!(mock.commands().matches("SWAP2BOARD").count(), 1, "{reaction}");
    }
}

#[test]
fn our_engine_decides_under_the_other_rules_and_varies_by_seed() {
    let opening = |rule, seed| {
        let mut mock = Mock::new("");
        mock.engine = mock.engine.with_seed(seed);
        mock.engine.new_game(game("").rules()).unwrap();
        let mut table = Table::new(rule, "");
        table.finish(&mut mock.engine, QUICK);
        assert_eq!(mock.commands(), "START 15");
        table.moves()
    };
    for rule in [OpeningRule::Swap, OpeningRule::Taraguchi10] {
        assert_eq!(opening(rule, 1), opening(rule, 1));
        assert!((2..6).any(|seed| opening(rule, seed) != opening(rule, 1)), "{rule}");
    }
}

#[test]
fn a_real_engine_takes_every_step() {
    let mut engine = OutsideEngine::start(Path::new(env!("CARGO_BIN_EXE_pbrain-inarow"))).unwrap();
    let mut table = Table::new(OpeningRule::Swap2, "");
    table.finish(&mut engine, QUICK);
    // A process that failed its trial would have been ended.
    assert!(engine.is_running());
    let stones = table.game.move_count();
    table.step(&mut engine, QUICK).unwrap();
    assert_eq!(table.game.move_count(), stones + 1);
}
