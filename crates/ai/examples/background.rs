//! Thinking on another thread, as a GUI would: it hears the progress, and stops when it likes.

use std::{sync::mpsc, thread};

use ai::{Choice, Limits, Minimax, Player, PlayerError, Request, Stop};
use board_core::{Game, Rules};

fn think_until_depth(game: &Game, depth: u32) -> Result<Choice, PlayerError> {
    let (stop, (sender, progress)) = (Stop::new(), mpsc::channel());
    let (their_game, their_stop) = (game.clone(), stop.clone());
    let thinker = thread::spawn(move || {
        let report = move |best: &Choice| drop(sender.send(best.clone()));
        let request = Request::new(&their_game).with_limits(Limits::NONE).with_stop(their_stop);
        Minimax::new(0).choose(&request.with_progress(&report))
    });
    // A GUI would call `try_recv` on each frame, and raise the signal from a button.
    for best in progress {
        println!("depth {:?}: {} {:?}", best.depth, best.point, best.score);
        if best.depth >= Some(depth) {
            stop.raise();
        }
    }
    thinker.join().expect("the search does not panic")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::from_moves(Rules::GOMOKU, ["h8".parse()?, "i9".parse()?])?;
    println!("plays {}", think_until_depth(&game, 14)?.point);
    Ok(())
}

#[test]
fn a_search_without_limits_ends_when_it_is_stopped() {
    let mut game = Game::new(Rules::GOMOKU);
    let choice = think_until_depth(&game, 5).unwrap();
    assert!(choice.depth >= Some(5) && game.play(choice.point).is_ok());
}
