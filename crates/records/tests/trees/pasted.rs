//! What players paste, in each of its usual shapes.

use board_core::Rule;
use records::Reason;

use super::*;

const SAMPLES: [(&str, Format, &[&str]); 15] = [
    ("playok-swap.txt", Format::PlayOk, &["f10 h8 k6 i7 g9 i9 e11 d12 j10 i8 i6, X won"]),
    ("playok-tags.txt", Format::PlayOk, &["h8 h9 i8 i9 j8 g8 k8 g9 l8, X won"]),
    (
        "playok-renju.txt",
        Format::PlayOk,
        &["h8 i9 j8 i8 i7 h6 j6 g9 k7 j9 h9 g10 k9 k8 l7 j7 l6 m5 e7 f8 d6 c5 f11 e12 n3 m4 b2 c2, O won"],
    ),
    ("link-playok.txt", Format::Moves, &["d4 k9 g7 h8 h7 i7"]),
    ("link-renjutool.txt", Format::Moves, &["h8 h9 j10 i9 g9"]),
    ("stones-in-braces.txt", Format::Moves, &["X g8h8i7 O g9h9j6, X: f8 i8"]),
    ("stones-by-colour.txt", Format::Moves, &["X h8i8j9 O g7h9k10, X:"]),
    ("dashes-for-a-pass.txt", Format::Moves, &["h8 i9 g7 i8 pass j9 k10"]),
    ("resign-as-move.txt", Format::Moves, &["h8 i9 g9 i7 i8 j8 h7, X won"]),
    (
        "renjunet.rif",
        Format::RenjuNet,
        &["h8 h9 i9 g7 j10 k11 i10 i8 h10, X won", "h8 h9 i9 j10 i7 i8, drawn", ", O won"],
    ),
    ("diagram-box.txt", Format::TextDiagram, &["X f8g8h8i9i10 O e8g9h10j7k11, X:"]),
    ("diagram-ascii.txt", Format::TextDiagram, &["X g10h8i8j6 O g8h9i7, O:"]),
    (
        "problems-renjutool.json",
        Format::ProblemSet,
        &["X f8g8h8i9i10 O e8g9h10j7k11, X:", "X c3d12h8j9 O g7h7i6, O:"],
    ),
    ("problems-kaibao.json", Format::Kaibao, &["X h8i8j9 O g7h9k10, X:", "X f6g7h7 O e5g6, O:"]),
    ("katagomo-renju.sgf", Format::Sgf, &["f8 a1 g8 c1 h6 e1 h7 a3 h8, O won"]),
];

fn trees(name: &str) -> Vec<GameTree> {
    read_named(name, sample_bytes(name), ReadOptions::default()).into_iter().map(Result::unwrap).collect()
}

#[test]
fn each_sample_gives_its_games_without_a_doubt() {
    for (name, format, expected) in SAMPLES {
        assert_eq!(Format::of_file(name.as_ref(), &sample_bytes(name), Encoding::UTF_8), format, "{name}");
        assert_eq!(Vec::from_iter(trees(name).iter().map(|tree| summary(tree).unwrap())), expected, "{name}");
        assert!(trees(name).iter().all(|tree| doubts_of(tree).is_empty()), "{name}");
    }
}

#[test]
fn each_sample_has_its_names_date_rule_and_reason() {
    let (renju, assumed) = (Some(Rule::Renju), None);
    for (name, index, players, date, rule) in [
        ("playok-swap.txt", 0, ["birch", "alder"], Some("2026-03-04"), assumed),
        ("playok-tags.txt", 0, ["alder", "birch"], Some("2026-03-04"), assumed),
        ("playok-renju.txt", 0, ["alder", "birch"], Some("2004-05-06"), renju),
        ("renjunet.rif", 0, ["Ada Alder", "Bo Birch"], Some("2025-03-08"), renju),
        ("renjunet.rif", 1, ["Bo Birch", "Ada Alder"], Some("2025-03-08"), renju),
        ("katagomo-renju.sgf", 0, ["net-a", "net-b"], None, renju),
    ] {
        let tree = &trees(name)[index];
        let stated = (!tree.is_rule_assumed()).then_some(tree.rules().rule());
        assert_eq!(
            (names(tree), tree.info.date.as_deref(), stated),
            (players.map(Some), date, rule),
            "{name}"
        );
    }
    assert_eq!(trees("resign-as-move.txt")[0].verdict().unwrap().reason, Reason::Resignation);
    assert_eq!(trees("katagomo-renju.sgf")[0].verdict().unwrap().reason, Reason::Foul);
    assert!(trees("dashes-for-a-pass.txt")[0].record().unwrap().notes.contains(&Note::EndsAtPass(5)));
}

#[test]
fn line_ends_empty_lines_letter_case_and_encodings_change_nothing() {
    for (name, _, expected) in SAMPLES {
        let text = sample_text(name).replace("\r\n", "\n");
        let utf16 = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(summaries(utf16), expected, "{name} in UTF-16");
        for variant in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n\n"),
            text.replace('\n', "\n\t"),
            text.replace(' ', "  "),
            format!("\u{feff}\n\n{}", text.trim_end()),
            text.to_uppercase(),
            text.to_lowercase(),
        ] {
            assert_eq!(summaries(&variant), expected, "{variant}");
        }
    }
}

#[test]
fn a_text_that_is_named_a_move_string_is_still_read_by_its_content() {
    for (name, ..) in SAMPLES.iter().filter(|sample| sample.0.ends_with(".txt")) {
        let far_down = format!("A preface{}{}", "\n".repeat(5000), sample_text(name));
        let read = records::read_trees(far_down.as_bytes(), Format::Moves, ReadOptions::default()).unwrap();
        assert_eq!(summary(read[0].as_ref().unwrap()), summary(&trees(name)[0]), "{name}");
    }
}

#[test]
fn each_sample_survives_sgf_and_the_native_format() {
    for tree in SAMPLES.iter().flat_map(|(name, ..)| trees(name)) {
        assert_eq!(read(write(&tree, Format::Sgf).0), tree);
        let native = read(write(&tree, Format::Native).0);
        assert_eq!((summary(&native), native.goal()), (summary(&tree), tree.goal()));
    }
}

#[test]
fn games_that_are_read_one_at_a_time_are_those_of_the_whole_sample() {
    for (name, format, _) in SAMPLES {
        let bytes = sample_bytes(name);
        let streamed = records::each_tree(&bytes, format, ReadOptions::default()).unwrap();
        assert_eq!(Vec::from_iter(streamed.map(Result::unwrap)), trees(name), "{name}");
    }
}
