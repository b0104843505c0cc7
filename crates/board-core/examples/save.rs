//! Saving a game inside your own type with serde. Loading replays it, so a doctored file is refused.

use board_core::{Game, MoveList, Rules};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Save {
    player: String,
    game: Game,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::from_moves(Rules::RENJU, "h8 i9 j10".parse::<MoveList>()?)?;
    let save = Save { player: "Lin".to_owned(), game };
    let json = serde_json::to_string(&save)?;
    println!("{json}");

    assert_eq!(serde_json::from_str::<Save>(&json)?, save);
    let doctored = serde_json::from_str::<Save>(&json.replace("j10", "h8"));
    assert!(doctored.is_err_and(|error| error.to_string().contains("h8 is occupied")));
    Ok(())
}

#[test]
fn a_save_comes_back_and_a_doctored_one_does_not() {
    main().unwrap();
}
