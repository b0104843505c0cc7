//! Every word and bracket of a text is accounted for.

use records::Reason;

use super::*;

#[track_caller]
fn assert_read(texts: &[&str], expected: &[&str]) {
    for text in texts {
        assert_eq!(summaries(text), expected, "{text}");
        assert_eq!(doubts(text), [], "{text}");
    }
}

#[test]
fn stones_that_are_listed_by_colour_are_a_set_up() {
    let lists = [
        "Black: h8 h9 h10 White: g7 i9",
        "black h8 h9 h10 white g7 i9",
        "White: g7, i9\nBlack: h8, h9, h10",
        "Black stones:\nh8 h9 h10\n\nWhite stones:\ng7 i9",
        "黑子：H8、H9、H10；白子：G7、I9",
        "X: h8\nh9 h10\nO: g7 i9",
        "B=[h8 h9 h10] W=[g7 i9]",
        "{H8H9H10}{G7I9}",
        "\n{h8 h9 h10}\n{g7 i9}",
    ];
    assert_read(&lists, &["X h8h9h10 O g7i9, O:"]);
    assert_read(&["Black: h8 h9"], &["X h8h9 O , O:"]);
    assert_read(&["H8H9\n{}{}", "Black: h8 White: h9"], &["h8 h9"]);
    let two = ["X h8h9 O g7, O:", "X h8i8 O a1, O:"];
    assert_read(&["Black: h8 h9\nWhite: g7\nBlack: h8 i8\nWhite: a1", "{H8H9}{G7}\n{H8I8}{A1}"], &two);
    assert_eq!(summaries("Black: h8 h9\nWhite: h8"), ["line 1: h8 is occupied"]);
    assert!(matches!(doubts("Black: h8 h9\nWhite: g7\na1 b2")[..], [Note::LineTakenAsStones(3, _)]));
}

#[test]
fn a_set_up_may_name_the_side_to_move_and_go_on_with_moves() {
    let named = [
        "Black: h8 h9 White: g7 Black to move",
        "黑先胜\n黑：h8 h9\n白：g7",
        "Black: h8 h9\nWhite: g7\nBlack to play and win",
        "Black: h8 h9\nWhite: g7\n\n轮到黑方",
    ];
    assert_read(&named, &["X h8h9 O g7, X:"]);
    let played = ["Black: h8 h9\nWhite: g7\n1. a1 2. b2", "X: h8 h9 O: g7 Moves: a1 b2"];
    assert_read(&played, &["X h8h9 O g7, O: a1 b2"]);
    assert_read(&["A1B2{H8H9}{G7}"], &["X h8h9 O g7, X: a1 b2"]);
    assert_read(&["A0B2\n{H8H9}{G7}"], &["X h8h9 O g7, X: pass b2"]);
}

#[test]
fn two_dashes_are_a_pass_only_where_they_stand_alone() {
    let passes = [
        "h8 -- i9 j10",
        "h8,--,i9,j10",
        "1. h8 -- 2. i9 j10",
        "1.h8 2.-- 3.i9 4.j10",
        "h8\n--\ni9\nj10",
        "1 h8 2 -- 3 i9 4 j10",
    ];
    assert_read(&passes, &["h8 pass i9 j10"]);
    assert_read(
        &["h8--i9--j10", "h8 --> i9 --> j10", "H8 —— I9 —— J10", "1 — h8\n2 — i9\n3 — j10"],
        &["h8 i9 j10"],
    );
    for (text, word) in [("h8 i9 — j10", "—"), ("h8 i9 ... j10", "..."), ("h8 i9 --j10", "--j10")] {
        assert!(
            matches!(doubts(text)[..], [Note::WordSkipped(1, quote)] if quote.as_str() == word),
            "{text}"
        );
    }
}

#[test]
fn a_word_in_place_of_a_move_ends_the_game() {
    let table = [
        "1. h8 i9\n2. j10 Resign",
        "手数 黑方 白方\n1 H8 I9\n2 J10 认输",
        "1\th8\ti9\n2\tj10\t認輸",
        "h8 i9 j10\nresigns\n1-0",
        "h8 i9 j10 resign 1-0",
    ];
    assert_read(&table, &["h8 i9 j10, X won"]);
    assert!(table.iter().all(|text| read(text).verdict().unwrap().reason == Reason::Resignation));
    assert_read(&["1. h8 i9\n2. resign", "1 h8 i9\n2 投了", "h8 i9 timeout"], &["h8 i9, O won"]);
    assert_read(&["1. h8 resign\n1. h8 i9\n2. resign"], &["h8, X won", "h8 i9, O won"]);
}

#[test]
fn what_has_no_place_is_refused_with_its_line_and_word() {
    for (text, line, word) in [
        ("h8 i9\nj10 Swap k11", 2, "Swap"),
        ("b2\nh8 oops i9\nsave\nquit", 2, "oops"),
        ("h8 i9 (j10 k11) g7", 1, "j10"),
        ("[h8 i8 j9] [h9 g7 k10]", 1, "h9"),
        ("h8 {i9} j10", 1, "{i9}"),
        ("a1\n{h8}{i9}{j10}", 2, "{j10}"),
        ("1. h8 2. i9\n4. j10", 2, "4."),
        ("1. h8 i9 j10\n2. k11 l12", 2, "2."),
        ("B h8\nB i9\nW j10", 2, "B"),
        ("h8 i9 j 10 1-0", 1, "j"),
        ("h8 i9 j1 0 1-0", 1, "0"),
        ("h8 i9 time", 1, "time"),
        ("h8 i9 resign j10", 1, "resign"),
        ("a1 b2 https://gomocalc.com/#/h8i9 and j10", 1, "and"),
        ("https://www.playok.com/p/?g=gm+h8i9 j10", 1, "j10"),
    ] {
        assert_eq!(summaries(text).pop().unwrap(), format!("line {line}: cannot read \"{word}\""), "{text}");
    }
}

#[test]
fn a_guess_gets_a_note() {
    assert!(
        matches!(doubts("Black h8 i9 j10")[..], [Note::WordSkipped(1, word)] if word.as_str() == "Black")
    );
    assert!(
        matches!(doubts("h8 i9 Ann wins 1-0")[..], [Note::WordSkipped(1, word)] if word.as_str() == "Ann")
    );
    assert!(matches!(doubts("Final\nh8 i9\nLunch\nj10")[..], [Note::LineStartsGame(3, _)]));
    assert!(matches!(doubts("Final\nh8 i9\nadjourned")[..], [Note::LineSkipped(3, _)]));
    assert_eq!(summaries("B h8 W i9 j10 k11"), ["h8 i9 j10 k11"]);
    assert!(matches!(doubts("B h8 W i9 j10 k11")[..], [Note::WordSkipped(1, _)]));
    assert_eq!(doubts("2. i9 3. j10"), [Note::NumberingStartsLate(2)]);
}

#[test]
fn one_broken_line_of_a_list_costs_only_its_game() {
    let expected = ["h8 i9 j10", "line 2: cannot read \"oops\"", "h8 g7 f6"];
    assert_eq!(summaries("h8 i9 j10\nh8 h9 oops h10\nh8 g7 f6"), expected);
}

#[test]
fn the_pages_own_link_is_read_at_any_address_and_only_whole() {
    // (;GM[4]SZ[9]AB[aa][bb]PL[W];W[ee];B[dd])
    let code = "KDtHTVs0XVNaWzldQUJbYWFdW2JiXVBMW1ddO1dbZWVdO0JbZGRdKQ";
    let links = [
        format!("https://example.org/club/#sgf/{code}"),
        format!("看看 file:///C:/inarow.html#sgf/{code}。"),
        format!("<http://127.0.0.1:7777/#sgf/{code}>."),
        format!("example.org/#sgf/{}\n{}", &code[..20], &code[20..]),
    ];
    for link in links {
        assert_eq!(summaries(&link), ["X a9b8 O , O: e5 d6"], "{link}");
    }
    for length in 0..code.len() {
        let fault = error("-", format!("example.org/#sgf/{}", &code[..length]));
        assert!(fault.contains("cut off"), "{length}: {fault}");
    }
}

#[test]
fn links_are_found_among_words_and_over_wrapped_lines() {
    let links = [
        "Look: <https://www.playok.com/p/?g=gm+h8i9j10#2>.",
        "看看这局https://www.playok.com/p/?g=gm%2Bh8i9j10。",
        "https://www.playok.com/p/?g=gm+h8i\n9j10#3",
        "renjumap.com/renjutool/index.html#H8I9J10%%%15%0",
        "https://renju.pages.dev/#H8I9J10&amp;&amp;&amp;15&amp;0",
        "https://lfz084.github.io/renju/renju.html#H8I9\nJ10&&&1\n5&4",
        "https://lfz084.github.io/renju/#H8I9J10",
    ];
    assert_read(&links, &["h8 i9 j10"]);
    let small = "https://www.renjutool.asia/#C12&A15F10&B14&6&0";
    assert_read(&[small], &["X a6f1 O b5, X: c3"]);
    assert!(read(small).rules().width() == 6 && read(small).is_drawn_rows_up());
    assert_eq!(summaries("https://www.renjutool.asia/#H8&&&6&0"), ["line 1: h8 is off the board"]);
    assert_read(&["1. https://www.playok.com/p/?g=gm+a1b2 gomocalc.com/#/c3d4"], &["a1 b2", "c3 d4"]);
}

#[test]
fn copied_code_for_a_small_board_lies_in_the_corner() {
    let mut options = ReadOptions::default();
    options.size = Some((6, 6));
    for code in ["C12\n{A15}{B14}", "C3\n{A6}{B5}"] {
        let tree = read_named("-", code, options).remove(0).unwrap();
        assert_eq!(summary(&tree).unwrap(), "X a6 O b5, X: c3");
    }
}
