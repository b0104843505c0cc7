//! Files that no program means to write, which still come back as they were read.

use records::{Label, Mark, Shape, WriteError};

use super::*;

const LIBRARY: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

/// The tree of `file`, which must come back from `format` as it is.
#[track_caller]
fn kept_by(format: Format, file: impl AsRef<[u8]>) -> GameTree {
    let tree = read(file);
    assert_eq!(read(write(&tree, format).0), tree);
    tree
}

#[test]
fn a_date_keeps_its_spelling() {
    for date in ["2024年4月25日", "2021.11.04 18:40", "20240425", "2024-04-25 2024-04-25", "2024-04-25  noon"]
    {
        assert_eq!(kept_by(Format::Sgf, format!("(;DT[{date}])")).info.date.as_deref(), Some(date));
    }
}

#[test]
fn a_long_name_or_date_is_cut_only_once() {
    let name = "a".repeat(199);
    let tree = kept_by(Format::Sgf, format!("(;PB[{name} b]DT[2024-04-25]XD[{name}])"));
    assert_eq!(tree.info.players[0].name, Some(name));
    assert_eq!(tree.info.date.map(|date| date.len()), Some(200));
}

#[test]
fn a_character_that_an_encoding_replaces_is_named_as_dropped() {
    let mut options = WriteOptions::default();
    options.encoding = Encoding::of_label("shift_jis").unwrap();
    let written = records::write_trees([&read("(;C[¥100])")], Format::RenLib, options).unwrap();
    assert_eq!(written.dropped, [Dropped::Characters]);
}

#[test]
fn a_name_does_not_make_a_psq_file_another_format() {
    let mut tree = read("h8");
    tree.info.players[0].name = Some("{[clan]} Ann".to_owned());
    assert_eq!(read(write(&tree, Format::Psq).0), tree);
}

#[test]
fn a_move_is_not_looked_for_behind_a_row_of_numbers() {
    assert_eq!(moves(&read("1 黑 1. h8")), "h8");
    assert_eq!(error("-", "1 1 1 1 1 h8"), "move 1: cannot read \"1\"");
}
