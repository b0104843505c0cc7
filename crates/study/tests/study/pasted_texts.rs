//! What players paste. The front-ends' tests share these.

#![allow(dead_code, reason = "each suite uses some")]

/// Five moves. The second seat takes black and wins, so X is 白桦.
pub const PLAYOK: &str = "[Site \"PlayOK\"]\r\n[Date \"2026.03.04\"]\r\n[Black \"alder\"]\r\n[White \"白桦\"]\r\n[Result \"0-1\"]\r\n\
    [GameType \"61,15\"]\r\n\r\n1. f10 h8 2. k6 black 3. i7 g9 0-1\r\n\r\n";
pub const LINK: &str = "https://www.playok.com/p/?g=gm+d4k9g7h8#3";
/// It holds no game.
pub const NUMBERED_LINK: &str = "https://www.playok.com/p/?g=gm123456";
/// O is to move.
pub const SET_UP: &str = "Black: h8 i8 j9\nWhite: h9 g7";
/// Two positions, of six stones and of five.
pub const PROBLEMS: &str =
    r#"[["H8,1","H9,2","I8,1","G7,2","J9,1","K10,2"],["F6,1","G6,2","G7,1","E5,2","H7,1"]]"#;
/// Its first line is read as a move, with a note that it may be a title.
pub const DOUBTFUL: &str = "G1\nh8 i9 j10";
/// It declares the encoding of the file that it was copied from.
pub const COPIED_SGF: &str = "(;GM[4]CA[GB2312]SZ[15]RU[renju]PB[黑方]\n;B[hh]C[浦月];W[ig])";
