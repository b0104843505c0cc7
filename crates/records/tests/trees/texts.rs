//! Moves as people type them.

use board_core::Side;
use records::Note;

use super::*;

/// Each game's moves, or its fault.
fn games(text: &str) -> Vec<String> {
    let trees = read_named("a.txt", text, ReadOptions::default());
    let checked = |tree: GameTree| tree.record().map(|_| moves(&tree)).map_err(|error| error.to_string());
    trees.into_iter().map(|tree| tree.and_then(checked).unwrap_or_else(|fault| fault)).collect()
}

#[test]
fn separators_and_numbering_change_nothing() {
    for text in [
        "h8|i9/j10",
        "H8 → I9 -> J10.",
        "（１）Ｈ８；（２）Ｉ９；（３）Ｊ１０。",
        "1、h8 2、i9 3、j10",
        "①h8②i9③j10",
        "1. h8 i9\n2. j10",
        "1: h8\n\n2: i9\n\n3: j10\n",
        "1.1. h8 1.2. i9 2.1. j10",
        "1. h8 2 i9 3 j10",
        "#1 h8\n#2 i9\n#3 j10",
        "move,point\n1,h8\n2,i9\n3,j10",
        "[\"h8\", \"i9\", \"j10\"]",
        "黑h8 白i9 黑j10",
        "黑1 H8，白2 I9，黑3 J10",
        "1. Black h8\n2. White i9\n3. Black j10 *",
        "Club night 2026-01-01\n----------\nh8 i9 j10",
        "```\n❶h8 ⑵i9 ⒊j10\n```",
        "gomocalc.com/#/H8I9J10",
    ] {
        assert_eq!((games(text), doubts(text)), (vec!["h8i9j10".to_owned()], vec![]), "{text}");
    }
}

#[test]
fn a_slip_is_never_skipped() {
    for first in ["8h", "hh", "h", "88", "h 8", "8,8", "hh8", "1. 8h", "н8"] {
        assert_eq!(
            games(&format!("Club night\n{first}\ni9\nj10")),
            [format!("line 2: cannot read \"{first}\"")]
        );
    }
    assert_eq!(games("h8 2 j10"), ["line 1: cannot read \"2\""]);
    assert_eq!(games("1 h8\n9\n3 j10"), ["line 2: cannot read \"9\""]);
    assert_eq!(games("黑h8 黑i9"), ["line 1: cannot read \"黑i9\""]);
    assert!(
        matches!(doubts("8h 9i 10j\nk11")[..], [Note::LineSkipped(1, text)] if text.as_str() == "8h 9i 10j")
    );
    for title in ["No. 1", "A - B", "#7"] {
        assert!(matches!(doubts(&format!("{title}\nh8"))[..], [Note::LineSkipped(1, _)]), "{title}");
    }
    assert!(matches!(doubts("R2\nh8\ni9")[..], [Note::LineTakenAsMove(1, _)]));
}

#[test]
fn several_games_are_told_apart() {
    for text in [
        "h8 i9 j10\nh8 h9 h10",
        "h8\ni9\nj10\n\nh8\nh9\nh10",
        "h8 i9 j10 1-0\nh8 h9 h10 0-1",
        "1. h8 2. i9 3. j10\n1. h8 2. h9 3. h10",
        "1. h8i9j10\n2. h8h9h10",
        "1 h8i9j10\n2 h8h9h10",
        "Game 1\nh8 i9 j10\nGame 2: Black wins\nh8 h9 h10",
        "第一局\nh8 i9 j10\n黑胜\n第二局\nh8 h9 h10",
        "https://gomocalc.com/#/h8i9j10\nhttps://gomocalc.com/#/h8h9h10",
        "{[C5][A][B][和棋];B(H,8);W(I,9);B(J,10)}\n｛[C5];B（H，8）MARK[1];W(H,9);B(H,10)｝",
    ] {
        assert_eq!(games(text), ["h8i9j10", "h8h9h10"], "{text}");
    }
    assert_eq!(games("a1 b2 c3\n---\nd4 e5 f6"), ["a1b2c3", "d4e5f6"]);
    assert_eq!(doubts("a1 b2 c3\nd4 b2 f6"), [Note::LinesSplit]);
    assert_eq!(games("h8 i9 j10\nh8 h9 h9\nh8 g7 f6"), ["h8i9j10", "move 3: h9 is occupied", "h8g7f6"]);
    for result in ["(0-1)", "W+", "w+r", "白胜。", "Result: 0:1", "White wins!"] {
        assert_eq!(read(format!("h8 i9 {result}")).verdict().unwrap().winner, Some(Side::O), "{result}");
    }
}

#[test]
fn one_game_on_several_lines_stays_one() {
    assert_eq!(doubts("a1 b2 c3\n\nd4 e5 f6"), [Note::LinesJoined(2)]);
    assert_eq!(doubts("1. a1 2. b2 3. c3\n4. d4 5. e5 6. f6"), []);
    assert_eq!(games("h8 i9\nj10 i9"), ["move 4: i9 is occupied"]);
    assert_eq!(games("1. a1 2. b2 3. c3\n4. d4 5. b2 6. f6"), ["move 5: b2 is occupied"]);
}

#[test]
fn reading_can_stop_after_the_first_games() {
    let mut options = ReadOptions::default();
    options.most_games = std::num::NonZeroUsize::new(2);
    let files = [
        ("a.sgf", "(;B[hh];W[ig])(;B[hh];W[gg])(;B[hh];W[aa])"),
        ("a.txt", "h8 i9\n---\nh8 g9\n---\nh8 a15"),
        ("a.txt", "h8 i9\nh8 g9\nh8 a15"),
    ];
    for (name, file) in files {
        let read: Vec<String> = read_named(name, file, options).iter().flatten().map(moves).collect();
        assert_eq!(read, ["h8i9", "h8g9"], "{file}");
    }
}
