//! A game against the computer. Type moves such as `b2`.

use std::{error::Error, io, time::Duration};

use board_core::{Game, Rules};

fn play(typed: impl Iterator<Item = String>) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::new(Rules::TIC_TAC_TOE);
    for line in typed {
        match line.parse().map(|point| game.play(point)) {
            Err(unreadable) => println!("{unreadable}"),
            Ok(Err(refused)) => println!("{refused}"),
            Ok(Ok(None)) => _ = game.play(ai::best_move(&game, Duration::from_secs(1))?)?,
            Ok(Ok(Some(_))) => {}
        }
        println!("{}\n", game.position().board());
        if let Some(outcome) = game.outcome() {
            println!("{outcome}");
            break;
        }
    }
    Ok(game)
}

fn main() -> Result<(), Box<dyn Error>> {
    play(io::stdin().lines().map_while(Result::ok)).map(drop)
}

#[test]
fn the_computer_punishes_a_missed_block() {
    let game = play(["a1", "?", "a1", "b1", "c3"].map(String::from).into_iter()).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "O wins");
}
