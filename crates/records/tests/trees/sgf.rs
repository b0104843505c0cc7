//! SGF and the native format, whole.

use board_core::{MoveError, Rules, Side};
use records::{Action, Cause, Label, Mark, Offence, Shape, TreeError, WriteError, limits};

use super::*;

const ANNOTATED: &str = include_str!("../data/inputs/annotated.sgf");

#[test]
fn every_game_variation_comment_and_mark_is_kept() {
    let trees: Vec<_> =
        read_named("a.sgf", ANNOTATED, ReadOptions::default()).into_iter().flatten().collect();
    let (tree, point) = (&trees[0], |text: &str| text.parse().unwrap());
    assert_eq!(lines(tree), ["h8 h9", "h8 i9"]);
    assert_eq!(tree.comment(node(tree, "h8")), "my note");
    assert_eq!(tree.labels(node(tree, "h8 h9")), [Label::new(point("i9"), "a")]);
    assert_eq!(tree.marks(node(tree, "h8 i9")), [Mark::new(point("h8"), Shape::Triangle)]);

    let written = records::write_trees(&trees, Format::Sgf, WriteOptions::default()).unwrap();
    let head = concat!("(;GM[4]FF[4]CA[UTF-8]AP[inarow:", env!("CARGO_PKG_VERSION"), "]SZ[15]KR[5]");
    let first = "RU[renju]PB[Li]EV[Club night]\n;B[hh]C[my note]\n(;W[hg]C[best]LB[ig:a])\n(;W[ig]TR[hh]))";
    assert_eq!(String::from_utf8(written.bytes).unwrap(), format!("{head}{first}\n{head}\n;B[aa])\n"));
    assert_eq!(written.dropped, []);
}

#[test]
fn what_we_do_not_know_is_written_back() {
    let kept =
        [r"5A[dd][ee]", r"AR[aa:bb]", r"LONGNAME[a\:b\]c\\]", "DO[]", "RE[Void]", "RU[Yamaguchi]", "B[h8]"];
    let tree = read(format!("(;{};B[hh](;W[aa])(;{}))", kept[..6].concat(), kept[6]));
    let via_native = read(text(&tree, Format::Native));
    for tree in [&tree, &via_native] {
        let sgf = text(tree, Format::Sgf);
        assert!(kept.iter().all(|property| sgf.contains(property)), "{sgf}");
        assert_eq!(&read(sgf), tree);
    }
}

#[test]
fn words_outside_a_game_are_named_as_dropped() {
    for text in ["Club night\n(;B[hh])", "(;B[hh])\nThe end", "Club night\nh8"] {
        assert_eq!(write(&read(text), Format::Sgf).1, [Dropped::Details], "{text}");
    }
}

#[test]
fn what_we_write_is_valid_ff4() {
    for (found, written) in [
        ("DT[2021-11-04 18:40:20]", "DT[2021-11-04]XD[18:40:20]"),
        ("DT[2021.11.04 18:40:20]", "DT[2021-11-04]XD[2021.11.04 18:40:20]"),
        ("DT[2024年4月25日]", "DT[2024-04-25]"),
        ("DT[20240425]", "DT[2024-04-25]"),
        ("DT[1996-05-06,07]", "DT[1996-05-06,07]"),
        ("DT[01/02/2024]", "]XD[01/02/2024]"),
        ("RE[黑中盘胜]", "RE[B+R]"),
        ("RE[W+1]", "RE[W+1]"),
        ("RE[adjourned]", "KR[5]XR[adjourned]"),
        ("LB[aa:x]C[a]LB[bb:y]C[b]", "C[a\nb]LB[aa:x][bb:y]"),
        (";B[aa]PL[W];W[bb]AB[cc]", "\n;B[aa];W[bb];AB[cc]"),
        ("AB[aa]B[bb]W[cc]", "AB[aa]\n;B[bb];W[cc]"),
    ] {
        let sgf = text(&read(format!("(;{found})")), Format::Sgf);
        assert!(sgf.contains(written), "{sgf}");
        assert_eq!(text(&read(&sgf), Format::Sgf), sgf);
    }
}

#[test]
fn a_line_that_breaks_the_rules_is_kept_and_flagged() {
    let foul = ";B[fh];W[ao];B[gh];W[co];B[hj];W[eo];B[hi];W[go];B[hh]";
    let tree = read(format!(
        "(;RU[renju](;B[aa];W[];B[bb];AE[aa];W[aa])(;B[cc];B[dd])(;B[zz])(;B[h8])({foul})({foul};W[aa]))"
    ));
    let offences: Vec<_> = tree.breaches().iter().map(|breach| breach.offence).collect();
    assert!(matches!(
        offences[..],
        [
            Offence::OutOfTurn(Side::X),
            Offence::Move(MoveError::OutOfBounds(_)),
            Offence::Unreadable,
            Offence::Move(MoveError::Forbidden(..))
        ]
    ));
    for format in [Format::Sgf, Format::Native] {
        assert_eq!(read(write(&tree, format).0), tree);
    }
}

#[test]
fn a_record_starts_at_the_last_pass_or_set_up() {
    let tree = read("(;RU[0]RE[W+R];B[aa];W[bb](;B[cc])(;B[];W[dd];B[ee];AE[aa];W[aa]))");
    let facts = |at| {
        let record = tree.record_at(at).unwrap();
        (
            record.game.start().board().stone_count(),
            record.game.move_count(),
            record.mover(0),
            record.verdict().is_some(),
        )
    };
    assert_eq!(facts(node(&tree, "a15 b14 c13")), (0, 3, Side::X, true));
    assert_eq!(facts(node(&tree, "a15 b14")), (0, 2, Side::X, false));
    assert_eq!(facts(node(&tree, "a15 b14 pass d12 e11")), (2, 2, Side::O, false));
    assert_eq!(facts(tree.nodes().last().unwrap()), (3, 1, Side::O, false));
}

#[test]
fn a_tree_refuses_what_no_file_could_hold() {
    let (mut tree, outside) = (GameTree::new(Rules::TIC_TAC_TOE), "d1".parse().unwrap());
    assert_eq!(tree.add(NodeId::ROOT, Action::Place(Side::X, outside)), Err(TreeError::OffBoard(outside)));
    let stranger = node(&read("h8"), "h8");
    assert_eq!(tree.set_comment(stranger, "lost"), Err(TreeError::NoSuchNode));
    assert_eq!((tree.node_count(), tree.comment(stranger)), (0, ""));
}

#[test]
fn the_native_format_is_a_list_of_moves_whenever_the_game_fits() {
    let has_moves_and_nodes = |sgf: &str| {
        let json = text(&read(format!("(;{sgf})")), Format::Native);
        let file: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(file["version"], 2);
        ["moves", "nodes"].map(|key| file[key].is_array())
    };
    for fits in ["PB[Li]DT[2026-01-01]RE[B+1.0]RU[4]ST[2]KM[];B[hh];", "AB[hh]PL[W];W[aa]"] {
        assert_eq!(has_moves_and_nodes(fits), [true, false], "{fits}");
    }
    for more in ["C[x]", "EV[x]", "RE[Void]", "TR[aa]", ";B[]", ";B[aa];B[bb]", "(;B[aa])(;B[bb])"] {
        assert_eq!(has_moves_and_nodes(more), [false, true], "{more}");
    }
}

#[test]
fn version_2_opens_whole() {
    let json = include_str!("../data/version-2.json");
    let tree = read(json);
    assert_eq!(lines(&tree), ["h8 h9", "h8 pass i9"]);
    assert_eq!(text(&tree, Format::Native), json);
    assert!(error("a.json", json.replace("\"parent\":1", "\"parent\":9")).contains("no parent"));
    assert_eq!(error("a.json", json.replace("\"EV\"", "\"EV[]\"")), "cannot read \"EV[]\"");
}

#[test]
fn nothing_recurses_and_limits_are_stated() {
    let long = read(format!("(;RU[renju]{})", ";B[];W[]".repeat(100_000)));
    for format in [Format::Sgf, Format::Native, Format::RenLib] {
        assert!(read(write(&long, format).0) == long && long.breaches().is_empty());
    }
    let mut comb = GameTree::new(Rules::GOMOKU);
    let mut at = NodeId::ROOT;
    for _ in 0..limits::NESTING {
        comb.add(at, Action::Nothing).unwrap();
        at = comb.add(at, Action::Nothing).unwrap();
    }
    assert_eq!(
        records::write_trees([&comb], Format::Sgf, WriteOptions::default()),
        Err(WriteError::TooLarge)
    );
    let too_many = format!("(;{})", ";".repeat(limits::TREE_NODES + 1));
    let refused = records::read_trees(too_many.as_bytes(), Format::Sgf, ReadOptions::default());
    assert!(matches!(refused.unwrap_err().cause, Cause::TreesTooLarge));
}

#[test]
fn games_that_are_read_one_at_a_time_are_those_of_the_whole_file() {
    let files = [
        "(;B[hh])(;SZ[99];B[aa])(;B[hh];W[ig])",
        "(;SZ[99])(;B[hh])",
        "\u{feff}(;B[hh])(;B[aa])",
        "no game",
        "",
    ];
    for file in files {
        let options = ReadOptions::default();
        let streamed = records::each_tree(file.as_bytes(), Format::Sgf, options).map(Vec::from_iter);
        let whole = records::read_trees(file.as_bytes(), Format::Sgf, options);
        assert_eq!(format!("{streamed:?}"), format!("{whole:?}"));
    }
}

#[test]
fn multigos_escapes_may_split_a_character() {
    let escaped = |text: &str| {
        let bytes = encoding_rs::BIG5.encode(text).0.into_owned().into_iter();
        Vec::from_iter(
            bytes.flat_map(|byte| b"]\\".contains(&byte).then_some(b'\\').into_iter().chain([byte])),
        )
    };
    assert_eq!(escaped("本因坊"), b"\xa5\xbb\xa6\x5c\x5d\xa7\x7b");
    let cases =
        [("", "本因坊"), ("", "原因"), ("", "許\n功[1]"), ("", "成功"), ("AP[MultiGo:4.4.4]", "因(a);許")];
    for (writer, text) in cases {
        let sgf = [b"(;CA[Big5]", writer.as_bytes(), b"C[", &escaped(text), b"];B[hh])"].concat();
        let tree = read(sgf);
        assert_eq!(
            (tree.comment(NodeId::ROOT), moves(&tree).as_str(), doubts_of(&tree)),
            (text, "h8", vec![])
        );
    }
    // Other programs escape whole characters.
    let by_character = [b"(;CA[Big5]C[", &*encoding_rs::BIG5.encode("因許\\]功").0, b"])"].concat();
    assert_eq!(read(by_character).comment(NodeId::ROOT), "因許]功");
}

#[test]
fn a_pass_is_written_as_renlib_knows_it_where_that_is_no_point() {
    for (size, pass) in [(15, "W[tt]"), (19, "W[tt]"), (20, "W[]")] {
        let tree = read(format!("(;SZ[{size}];B[hh];W[];B[aa])"));
        assert!(text(&tree, Format::Sgf).contains(pass));
        assert_eq!(read(text(&tree, Format::Sgf)), tree);
    }
}

#[test]
fn katagomo_names_a_rule_or_a_variant_of_one() {
    use board_core::Rule::{Freestyle, Renju, Standard};
    for (name, rule) in [("FREESTYLE", Freestyle), ("STANDARD", Standard), ("RENJU", Renju)] {
        let tree = read(format!("(;GM[1]RU[basicrule{name}vcnruleNOVCfirstpasswin0maxmoves0])"));
        assert_eq!((tree.rules().rule(), tree.info.notes), (rule, vec![]));
    }
    let variant = read("(;GM[1]RU[basicruleRENJUvcnruleNOVCfirstpasswin0maxmoves60])");
    assert_eq!(variant.rules().rule(), Renju);
    assert!(
        matches!(variant.info.notes[..], [Note::RuleAssumed, Note::RuleUnknown(text)] if text.as_str() == "maxmoves60")
    );
}
