//! Every way of asking that involves time or threads. `wasm32-unknown-unknown` has neither, and this
//! example runs there too: time is counted in nodes, and one thread does the work.

use std::{error::Error, time::Duration};

use ai::{
    Clock, Level, Limits, Minimax, Player, Request, Solver, Value,
    any_game::{self, Player as _, TreeSearch},
};
use board_core::{Game, MoveList, Opening, OpeningRule, Rules};

const TIME: Duration = Duration::from_millis(50);

fn k_in_a_row(game: &Game, limits: Limits) -> Result<(), Box<dyn Error>> {
    let request = Request::new(game).with_limits(limits);
    let position = game.position();
    position.check(Minimax::new(0).with_threads(4).choose(&request)?.point)?;
    position.check(Minimax::new(0).with_level(Level::default()).choose(&request)?.point)?;
    position.check(Minimax::new(0).analyse(&request, 2, &|_| {})?[0].point)?;
    position.check(Solver::new().solve(&request).best.ok_or("the solver has no move")?)?;
    for rule in [OpeningRule::Swap2, OpeningRule::SwapFirst] {
        let mut opening = Opening::new(rule);
        let acts = Minimax::new(0).open(&request, &opening)?;
        opening.apply(&mut game.clone(), acts[0])?;
    }
    assert_eq!(Minimax::new(0).review(&request, &|_| {}).moves.len(), game.move_count());
    Ok(())
}

fn any_game(game: &Game, limits: Limits) -> Result<(), Box<dyn Error>> {
    let position = game.position();
    let request = any_game::Request::new(position).with_limits(limits);
    position.check(any_game::Minimax::new(0).choose(&request)?.chosen)?;
    position.check(any_game::Minimax::new(0).solve(&request)?.chosen)?;
    position.check(any_game::Minimax::new(0).thinker().choose(&request)?.chosen)?;
    position.check(TreeSearch::new(0).choose(&request)?.chosen)?;
    position.check(TreeSearch::new(0).thinker().with_threads(4).choose(&request)?.chosen)?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let open = Game::from_moves(Rules::GOMOKU_9, "e5 f6".parse::<MoveList>()?)?;
    for limits in [Limits::NONE.with_time(TIME), Limits::NONE.with_clock(Clock::new(10 * TIME, TIME))] {
        k_in_a_row(&open, limits)?;
        any_game(&open, limits)?;
    }

    let won = Game::from_moves(Rules::TIC_TAC_TOE, "a1 a2 b1 b2".parse::<MoveList>()?)?;
    assert_eq!(ai::best_move(&won, Duration::MAX)?.to_string(), "c1");
    assert_eq!(any_game::best_move(won.position(), Duration::MAX)?.to_string(), "c1");
    assert_eq!(Solver::new().solve(&Request::new(&won)).value, Some(Value::Win));
    println!("Every request was answered.");
    Ok(())
}

#[test]
fn every_request_gets_a_legal_move() {
    main().unwrap();
}
