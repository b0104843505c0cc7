//! Writes a game in every format and reads it back, without a disk. So this example also runs on
//! `wasm32-unknown-unknown`, where calls that need files give errors.

use std::{error::Error, slice};

use board_core::{Game, MoveList, Rules};
use records::{Format, History, Overwrite, ReadOptions, Record};

fn main() -> Result<(), Box<dyn Error>> {
    let game = Game::from_moves(Rules::GOMOKU, "h8 i9 j10".parse::<MoveList>()?)?;
    let record = Record::starting_now(game);
    for format in [Format::Native, Format::Sgf, Format::Psq, Format::Moves] {
        let text = records::write(slice::from_ref(&record), format)?.text;
        println!("{text}");
        let read_back = records::read(text.as_bytes(), format, ReadOptions::default())?.remove(0)?;
        assert_eq!(read_back.game.moves(), record.game.moves());
    }

    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        assert!(records::write_file("game.txt".as_ref(), "h8", Overwrite::Never).is_err());
        assert!(records::read_file("game.txt".as_ref(), ReadOptions::default()).is_err());
        assert!(History::of_user().is_err());
        assert!(History::at("games").create().is_err());
        assert!(History::at("games").resume(|_, _| {}).is_err());
    }
    Ok(())
}

#[test]
fn the_moves_survive_every_format() {
    main().unwrap();
}
