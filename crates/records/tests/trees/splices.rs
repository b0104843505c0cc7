//! Writing one game of a collection.

use records::{WriteError, put_sgf_game};

use super::*;

const NEW: &str = "(;GM[4];B[hh]C[新])";

#[test]
fn every_byte_outside_the_game_stays() {
    let parts: [&[u8]; 5] = [
        b"Club night\r\n",
        b"(;GM[4];B[aa])",
        b"\r\n(;GM[1]SZ[19]KM[6.5];B[pd]) (;GM[4]C[\xba\xae];B[hh];W[hh] ",
        b"(;GM[4];B[bb])",
        b"\r\nThe end",
    ];
    for (index, place) in [(0, 1), (3, 3)] {
        let mut expected = parts;
        expected[place] = NEW.as_bytes();
        assert_eq!(put_sgf_game(&parts.concat(), index, NEW, Encoding::UTF_8), Ok(expected.concat()));
    }
    let longer = [&parts.concat(), "\n".as_bytes(), NEW.as_bytes(), b"\n"].concat();
    assert_eq!(put_sgf_game(&parts.concat(), 4, NEW, Encoding::UTF_8), Ok(longer));
}

#[test]
fn a_file_keeps_its_byte_order_mark_and_its_encoding() {
    let encoders: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encoders {
        let changed = put_sgf_game(&encode("\u{feff}(;PB[林])(;B[aa])"), 1, NEW, Encoding::UTF_8);
        assert_eq!(changed, Ok(encode(&format!("\u{feff}(;PB[林]){NEW}"))));
    }
}

#[test]
fn a_game_is_not_added_where_a_broken_one_would_swallow_it() {
    assert_eq!(put_sgf_game(b"(;GM[4]C[cut off", 1, NEW, Encoding::UTF_8), Err(WriteError::OtherGames));
}
