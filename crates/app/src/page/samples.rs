//! A picture of each named game, for the home page.

use board_core::{Game, MoveList};
use records::{Diagram, Record};
use words::{Lang, Preset};

use super::picture::BoardPicture;

/// Each shows what is special about its game, if anything is: six that do not win, a forbidden point, a blocked five.
fn moves_of(preset: Preset) -> &'static str {
    match preset.name {
        "tictactoe" => "b2 a2 a1 c3 c1",
        "gomoku9" => "e5 f4 d4 f6 f5 d5 e3 g5 e4",
        "standard" => "e8 g9 f8 h9 g8 i10 i8 f7 j8 i7 h8 j6",
        "renju" => "h8 h9 g8 j10 i7 g10 i6 f6",
        "caro" => "f10 e11 g9 k5 h8 g8 i7 h9 j6 i9",
        _ => "h8 i9 g9 i7 i8 g8 h10 h7 h9 j7 k7 f7 g7 h11 f8",
    }
}

pub fn sample_of(preset: Preset, lang: Lang) -> BoardPicture {
    let moves: MoveList = moves_of(preset).parse().expect("a sample's moves are well formed");
    let game = Game::new(preset.rules).with_moves(moves.iter().copied()).expect("a sample's moves are legal");
    BoardPicture::of(&Diagram::of(&Record::new(game)), lang)
}
