//! A search limited by nodes needs no clock, thread or system randomness. So it repeats exactly, and
//! this example also runs on `wasm32-unknown-unknown`.

use ai::{Limits, Minimax, Player, Request, WinBlock};
use board_core::{Game, MoveList, Rules, Side};

fn play(rules: Rules) -> Result<Game, Box<dyn std::error::Error>> {
    let (mut game, limits) = (Game::new(rules), Limits::NONE.with_nodes(20_000));
    let players: [&mut dyn Player; 2] = [&mut Minimax::new(7), &mut WinBlock::new(7)];
    while game.outcome().is_none() {
        let choice = players[game.to_move().index()].choose(&Request::new(&game).with_limits(limits))?;
        game.play(choice.point)?;
    }
    Ok(game)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for rules in [Rules::GOMOKU, Rules::RENJU, Rules::new(6, 6, 4, Default::default())?] {
        let game = play(rules)?;
        println!("{rules}: {}", MoveList::from(game.moves()));
        assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Side::X));
        assert_eq!(play(rules)?, game);
    }
    Ok(())
}

#[test]
fn minimax_wins_the_same_way_twice() {
    main().unwrap();
}
