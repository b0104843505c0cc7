//! Files that are easy to misread, and others of their kinds.

use board_core::{Rule, Side};
use records::{Note, Reason, Verdict};

use super::*;

fn sample(name: &str, options: ReadOptions) -> Vec<Result<GameTree, String>> {
    read_named(name, sample_bytes(name), options)
}

fn only(name: &str) -> Result<GameTree, String> {
    let [tree] = sample(name, ReadOptions::default()).try_into().unwrap();
    tree
}

#[test]
fn each_sample_gives_its_game() {
    for (name, expected, result) in [
        ("chinese-commas.txt", "h8i9j10", None),
        ("link.txt", "h8i9j10", None),
        ("numbered.txt", "h8i9j10", Some((Side::X, Reason::Unstated))),
        ("underscores.txt", "h8h9i8i9j8j9k8k9l8", Some((Side::X, Reason::Line))),
        ("contest.txt", "h8h9i8i9j8j9k8k9l8", Some((Side::X, Reason::Line))),
        ("quest-opening.sgf", "h8h9i8a15j8a13k8a11l8", Some((Side::X, Reason::Line))),
        ("rule-in-chinese.sgf", "h9a15h10a13i8a11j8a9h8", Some((Side::O, Reason::Foul))),
        ("result-in-words.sgf", "h8i9", Some((Side::X, Reason::Unstated))),
        ("psq-named-sgf.sgf", "h8i9", None),
    ] {
        let tree = only(name).unwrap();
        let verdict = result.map(|(side, reason)| Verdict::new(Some(side), reason));
        assert_eq!((moves(&tree).as_str(), tree.verdict()), (expected, verdict), "{name}");
    }
    assert_eq!(names(&only("contest.txt").unwrap()), [Some("Team A"), Some("Team B")]);
    assert_eq!(only("rule-by-opening.sgf").unwrap().rules().rule(), Rule::Renju);
    let two = sample("two-games.txt", ReadOptions::default());
    assert_eq!(two.iter().flatten().map(moves).collect::<Vec<_>>(), ["h8i9j10", "h8h9h10"]);
    assert!(only("one-game-a-line.txt").unwrap().info.notes.contains(&Note::LinesJoined(3)));
    assert!(matches!(
        only("title-like-a-point.txt").unwrap().info.notes[..],
        [_, Note::LineTakenAsMove(1, _)]
    ));
}

#[test]
fn each_sample_that_is_no_game_is_refused() {
    for (name, message) in [
        ("typo-first-move.txt", "line 1: cannot read \"8h\""),
        ("go.sgf", "this is a game of Go"),
        ("othello.sgf", "this is another game than K-in-a-row (GM[2])"),
        ("empty.json", "the file is empty"),
        ("foreign.json", "no game found"),
    ] {
        assert_eq!(only(name).unwrap_err(), message);
    }
}

#[test]
fn an_encoding_is_named_and_never_guessed() {
    for (name, label, expected) in
        [("gbk-names.sgf", "gbk", ["林伟", "张三"]), ("latin1-names.sgf", "latin1", ["Müller", "José"])]
    {
        let garbled = only(name).unwrap();
        assert!(garbled.info.notes.contains(&Note::Undecoded(Encoding::UTF_8)));
        let (bytes, dropped) = write(&garbled, Format::Sgf);
        assert_eq!((names(&read(bytes)), dropped), ([None, None], vec![Dropped::Garbled]));

        let tree = sample(name, with_encoding(label)).remove(0).unwrap();
        assert_eq!((names(&tree), &tree.info.notes[..]), (expected.map(Some), &[Note::RuleAssumed][..]));
        for format in [Format::Sgf, Format::Native] {
            let again = read_named("-", write(&tree, format).0, with_encoding(label)).remove(0).unwrap();
            assert_eq!(again, tree, "what we wrote is UTF-8, whatever the option says");
        }
    }
    let utf16: Vec<u8> = "(;PB[林];B[hh])".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(names(&read_named("-", utf16, with_encoding("utf-16le")).remove(0).unwrap())[0], Some("林"));
    assert_eq!(moves(&read(encoding_rs::GBK.encode("第一局\nh8，i9、j10 黑胜").0)), "h8i9j10");
}

#[test]
fn rules_are_read_from_words() {
    let rule = |name: &str| read(format!("(;RU[{name}])"));
    for name in [
        "连珠",
        "連珠",
        "有禁手",
        "RIF",
        "Soosyrv-8",
        "Taraguchi-10",
        "山口规则",
        "Ｒｅｎｊｕ",
        "free opening renju",
    ] {
        assert_eq!((rule(name).rules().rule(), rule(name).info.notes), (Rule::Renju, vec![]), "{name}");
    }
    for name in ["无禁手", "無禁手", "Free-style", "no forbidden moves"] {
        assert_eq!((rule(name).rules().rule(), rule(name).info.notes), (Rule::Freestyle, vec![]), "{name}");
    }
    assert_eq!(rule("標準五子棋").rules().rule(), Rule::Standard);
    assert!(
        matches!(rule("Terrific").info.notes[..], [_, Note::RuleUnknown(name)] if name.as_str() == "Terrific")
    );
}

#[test]
fn results_are_read_from_words() {
    let verdict = |text: &str| read(format!("(;RE[{text}];B[hh])")).verdict();
    for (texts, winner, reason) in [
        (
            &["黑胜", "黑勝", "先手胜", "白负", "1-0", "１：０", "Black wins", "B+1.0"][..],
            Some(Side::X),
            Reason::Unstated,
        ),
        (&["白胜", "後手勝", "黑先白胜", "0-1", "White won"], Some(Side::O), Reason::Unstated),
        (
            &["黑中盘胜", "白认输", "White resigned", "Black wins by resignation"],
            Some(Side::X),
            Reason::Resignation,
        ),
        (&["黑超时负", "白超時勝", "黑棋超时，白胜"], Some(Side::O), Reason::Time),
        (&["W+禁手", "黑禁手负"], Some(Side::O), Reason::Forfeit),
        (&["和棋", "和", "平局", "½-½", "1/2-1/2", "Draw"], None, Reason::Unstated),
    ] {
        for text in texts {
            assert_eq!(verdict(text), Some(Verdict::new(winner, reason)), "{text}");
        }
    }
    let unknown = read("(;RU[0]RE[adjourned];B[hh])");
    assert!(matches!(unknown.info.notes[..], [Note::ResultUnknown(text)] if text.as_str() == "adjourned"));
}

#[test]
fn go_is_told_from_gomoku_that_was_kept_in_a_go_editor() {
    for go in ["GM[1]SZ[19]KM[7.5]", "SZ[9]RU[Chinese]", "GM[1]SZ[19]HA[2]", "GM[1]SZ[13]RE[B+12.5]"] {
        assert_eq!(error("a.sgf", format!("(;{go};B[cc])")), "this is a game of Go");
    }
    let five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";
    for ours in [
        "SZ[19];B[cc]",
        "SZ[15]KM[6.5];B[cc]",
        "SZ[19]KM[6.5]RU[renju];B[cc]",
        &format!("SZ[19]KM[6.5]{five}"),
    ] {
        assert!(!moves(&read(format!("(;GM[1]{ours})"))).is_empty());
    }
    let mut options = ReadOptions::default();
    options.rule = Some(Rule::Freestyle);
    assert_eq!(sample("go.sgf", options).remove(0).unwrap().node_count(), 4);
}

#[test]
fn empty_cut_off_foreign_and_binary_files_get_a_plain_cause() {
    let png = [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR(;\xff\xfe".as_slice(), &[0xf7; 200]].concat();
    for name in
        ["json", "sgf", "psq", "txt", "lib", "pos", "sav", "rec"].map(|extension| format!("a.{extension}"))
    {
        assert_eq!(error(&name, ""), "the file is empty", "{name}");
        assert_eq!(error(&name, "\u{feff} \r\n"), "the file is empty", "{name}");
        assert_eq!(error(&name, &png), "the file is not a game file", "{name}");
        assert_eq!(error(&name, b"\xc4\xe3\xba\xc3\n"), "the file is not a game file", "{name}");
        assert_eq!(error(&name, "Dear Ann,\nsee you at the club.\n"), "no game found", "{name}");
    }
    for foreign in ["[1, 2]", "{}", r#"{"version": "1.0", "rules": {}}"#, r#"{"version": 1, "name": "app"}"#]
    {
        assert_eq!(error("a.json", foreign), "no game found", "{foreign}");
    }
    assert_eq!(error("a.json", r#"{"version": 1, "rules": {"wi"#), "line 1: the file is cut off");
    let ours = include_str!("../data/version-2.json");
    assert_eq!(error("a.json", ours.replacen("2,", "2.0,", 1)), "cannot read \"version: 2.0\"");
    assert!(error("a.json", format!("// mine\n{ours}")).starts_with("line 1: "));
    assert_eq!(error("a.json", ours.replace("15", "99")), "each side of the board must be 3 to 26");
    assert_eq!(error("a.txt", "{[C5][A][B][先手胜];B(H,8);W(H"), "the file is cut off");
}
