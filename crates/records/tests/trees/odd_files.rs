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
fn a_needless_escape_does_not_hide_what_a_value_means() {
    let tree = kept_by(Format::Sgf, r"(;B[hh](;W[aa])(;W[\b\b]TR[\cc]LB[d\d:x]PB[\ ]))");
    let at = node(&tree, "h8 b14");
    assert_eq!(tree.marks(at), [Mark::new("c13".parse().unwrap(), Shape::Triangle)]);
    assert_eq!(tree.labels(at), [Label::new("d12".parse().unwrap(), "x")]);
    assert_eq!(tree.properties(at), []);
}

#[test]
fn a_variation_with_an_unclosed_move_can_be_saved() {
    for format in [Format::Sgf, Format::Native] {
        let tree = kept_by(format, r"(;B[hh](;W[aa])(;W[\a\a\a;]))");
        assert_eq!(tree.properties(tree.nodes().last().unwrap())[0].value, "aaa?");
    }
}

#[test]
fn a_second_fact_does_not_become_the_first() {
    let tree = kept_by(Format::Sgf, "(;XA[1]PB[\u{3000}];B[hh]XA[1]PB[Ann])");
    assert_eq!(tree.info.players[0].name, None);
}

#[test]
fn an_unreadable_move_is_never_on_the_main_line_of_a_file() {
    assert_eq!(error("-", "(;B[hh]()(;W[nowhere]))"), "line 1: cannot read \"W[nowhere]\"");

    let mut tree = read("(;B[hh](;W[aa])(;W[nowhere]))");
    tree.reorder(tree.nodes().last().unwrap(), 0).unwrap();
    let (file, dropped) = write(&tree, Format::Sgf);
    assert_eq!((lines(&read(file)), dropped), (vec!["h8 a15".to_owned()], vec![Dropped::Lines]));
}

#[test]
fn a_point_that_sgf_cannot_spell_is_dropped_and_not_moved() {
    for file in ["h8 pass a16", "h8 pass a99", "(;B[hh];W[]QPR[tt])"] {
        let (sgf, dropped) = write(&read(file), Format::Sgf);
        assert_eq!((lines(&read(sgf)), dropped), (vec!["h8 pass".to_owned()], vec![Dropped::Lines]));
    }

    let (sgf, dropped) = write(&read("(;XV[down]TR[aa][az]LB[az:x])"), Format::Sgf);
    assert_eq!((read(sgf).contents().marks, dropped), (1, vec![Dropped::Marks]));

    let set_up = read("(;XV[down]AB[az])");
    let written = records::write_trees([&set_up], Format::Sgf, WriteOptions::default());
    assert_eq!(written, Err(WriteError::NoPosition));
}

#[test]
fn a_mark_without_a_point_in_a_library_is_the_mark_of_the_move_before() {
    let tree = kept_by(Format::RenLib, [LIBRARY, b"\x78\x00\x00\x52"].concat());
    let at = node(&tree, "h8");
    assert_eq!(tree.marks(at), [Mark::new(tree.action(at).point().unwrap(), Shape::Triangle)]);
}

#[test]
fn a_board_text_has_plain_line_ends() {
    let tree = kept_by(Format::Sgf, [LIBRARY, b"\x78\x41\x00\x01a\rb\x00"].concat());
    assert_eq!(tree.labels(NodeId::ROOT)[0].text, "a\nb");
}

#[test]
fn a_character_that_an_encoding_replaces_is_named_as_dropped() {
    let mut options = WriteOptions::default();
    options.encoding = Encoding::of_label("shift_jis").unwrap();
    let written = records::write_trees([&read("(;RU[renju]C[¥100])")], Format::RenLib, options).unwrap();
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
    assert_eq!(error("-", "1 1 1 1 1 h8"), "line 1: cannot read \"1\"");
}
