//! Telling a chess game, whose text looks like PlayOK's, once it has failed to be read.

/// Fewer may be slips of the pen.
const LEAST_SIGNS: usize = 2;

pub fn is_game(text: &str) -> bool {
    let words = text.split(|c: char| c.is_whitespace() || c == '.');
    words.filter(|word| is_chess_move(word.trim_end_matches(['+', '#', '!', '?']))).count() >= LEAST_SIGNS
}

/// Castling, a capture, or a move of a piece. `Be5` is left out, since that is also how some write a black stone.
fn is_chess_move(word: &str) -> bool {
    match word.as_bytes() {
        b"O-O" | b"O-O-O" => true,
        [b'K' | b'Q' | b'R' | b'N', start @ .., b'a'..=b'h', b'1'..=b'8'] => start.len() <= 2,
        [b'B' | b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8'] => true,
        _ => false,
    }
}
