//! Opening, reviewing and downloading files.

use std::{fs, path::PathBuf};

use super::*;

pub const MOVES: &str = "h7e7k5g9k7g8k6k8i8j7i5g10g7f8h10d6c5g11g12d8k3k4h6j4h8h9h5h4j5l5g5";

pub fn write(home: &TempDir, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = home.path().join(name);
    fs::write(&path, content).unwrap();
    path
}

/// An SGF game of these moves on 15×15.
pub fn sgf(rule: &str, moves: &str) -> String {
    let points: board_core::MoveList = moves.parse().unwrap();
    let letter = |number: u8| char::from(b'a' + number - 1);
    let node = |(point, side): (&board_core::Point, char)| {
        format!(";{side}[{}{}]", letter(point.column()), letter(16 - point.row()))
    };
    let nodes: String = points.iter().zip(['B', 'W'].into_iter().cycle()).map(node).collect();
    format!("(;GM[4]SZ[15]RU[{rule}]{nodes})")
}

#[test]
#[ignore = "needs a browser"]
fn a_library_is_opened_in_its_encoding_and_downloaded_whole() {
    // After h8, the comment is "<b>寒星" in GBK. Two variations follow.
    let nodes = b"\x78\x08<b>\xba\xae\xd0\xc7\0\x68\xc0\x69\x40";
    let library = [b"\xffRenLib\xff\x03\0".as_slice(), &[0xff; 10], nodes].concat();
    let (home, server) = serve();
    let file = write(&home, "club.lib", &library);
    let mut page = visit(&server);
    page.click("#open").upload("#file", &file).see("Choose its encoding").screenshot("encoding");
    page.set("#file-encoding", "gbk")
        .lacks("#library-notes")
        .click("#library-open")
        .has("#tree .indent-1")
        .click("#node-2")
        .see("Move 1 of 2")
        .screenshot("comment");
    assert_eq!(page.read("#comment"), "<b>寒星");

    fs::remove_file(&file).unwrap();
    page.set("#format", "lib").click("#download");
    assert_eq!(page.downloaded("club.lib"), library);
    page.set("#format", "psq")
        .lacks("#download-encoding")
        .click("#download")
        .see("the variations are not kept");

    page.click("#losses-cancel").open_file(&home, "(;GM[4]CA[UTF-8]RU[renju];B[hh]C[寒星])").see("club.sgf");
    fs::remove_file(page.folder.path().join("club.lib")).unwrap();
    page.set("#format", "lib").set("#download-encoding", "gbk").click("#download");
    assert!(page.downloaded("club.lib").ends_with(b"\xba\xae\xd0\xc7\0\0"));
}

#[test]
#[ignore = "needs a browser"]
fn the_dialog_numbers_a_files_games_and_names_what_is_wrong_with_it() {
    let (home, server) = serve();
    let mut page = visit(&server);
    let cut_library = [b"\xffRenLib\xff\x03\0".as_slice(), &[0xff; 10], b"\x78\x80\x68\x00"].concat();
    page.click("#open").upload("#file", &write(&home, "cut.lib", cut_library)).see("seems to be cut off");
    page.upload("#file", &write(&home, "cut.sgf", "(;GM[4];B[hh])(;GM[4];B[hh];W[i"))
        .has("#listed-2:disabled");
    assert_eq!(page.see("seems to be cut off").read("#listed-2 b"), "2");
    let chess = "[White \"Lin\"]\n[Black \"Alder\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O 1-0";
    page.upload("#file", &write(&home, "game.pgn", chess)).see("this is a game of chess");

    let damaged = ["(;GM[4]RU[renju];B[hh]C[黑棋必胜的开局".as_bytes(), b"\xe5])"].concat();
    page.upload("#file", &write(&home, "damaged.sgf", damaged)).lacks("#library");
    assert!(!page.see("one character of the text is damaged").read("#message").contains("encoding"));
}

#[test]
#[ignore = "needs a browser"]
fn a_file_is_opened_reviewed_downloaded_and_played_on() {
    let (home, server) = serve();
    let mut page = visit(&server);
    page.click("#open").upload("#file", &write(&home, "game.TXT", MOVES)).click("#library-open");
    page.see("X wins after 31 moves.").see("freestyle is assumed").click("#numbers");
    page.click("#ask-review").see("O lost the game at move").click("#last").screenshot("review");

    page.set("#format", "txt").click("#download").click("#losses-download");
    assert_eq!(page.downloaded("game.txt").trim_ascii(), MOVES.as_bytes());

    page.click("#node-4")
        .see("Move 3 of 31")
        .has("#g9.empty")
        .click("#play-on")
        .see("O, to move")
        .screenshot("setup")
        .click("#setup-start");
    page.see("Your move (O)").play("g9").has("#move-5");
}

#[test]
#[ignore = "needs a browser"]
fn a_chosen_rule_is_said_to_override_and_applies_to_one_file() {
    // X's last move makes six in a row.
    let game = sgf("standard", "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1");
    let (home, server) = serve();
    let mut page = visit(&server);
    page.click("#open").set("#file-rule", "freestyle").upload("#file", &write(&home, "first.sgf", &game));
    page.see("X wins after 11 moves.")
        .see("overrides the file's own rules, which are 15x15, 5 in a row, standard");
    page.click("#open").upload("#file", &write(&home, "second.sgf", &game)).see("O to move");
    assert_eq!(page.count("#message p"), 0);

    page.click("#open").upload("#file", &write(&home, "two.sgf", game.repeat(2))).has("#listed-2");
    page.set("#file-rule", "freestyle").see("X won");
    page.upload("#file", &write(&home, "third.sgf", &game)).lacks("#library").see("O to move");
}

#[test]
#[ignore = "needs a browser"]
fn losses_are_told_before_a_download_and_open_asks_for_what_was_lost() {
    let (home, server) = serve();
    let mut page = start(&server, &[("game", "tictactoe"), ("opponent", "human")]);
    for point in ["a1", "b1", "a2", "b2", "a3"] {
        page.play(point);
    }
    page.set("#format", "txt")
        .click("#download")
        .see("(3x3, 3 in a row, freestyle) are not kept")
        .screenshot("losses");
    assert!(!page.read("#losses").contains("option"));
    let text = page.click("#losses-download").downloaded("_tictactoe.txt");

    page.click("#open").upload("#file", &write(&home, "small.txt", text));
    page.see("does not store “Size”, “In a row”, and “Rule”").screenshot("lacks");
    page.type_in("#file-size", "3").clicks("#library-open", 1, HUMAN_PACE);
    page.lacks("#library").see("3x3, 3 in a row").has("#a3.winning");

    let overline = write(&home, "six.txt", "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1 k3");
    page.click("#open").upload("#file", &overline).see("choose one");
    assert!(!page.read("body").contains("--"));
    page.set("#file-rule", "standard").click("#library-open").see("Move 12 of 12");
}

#[test]
#[ignore = "needs a browser"]
fn the_file_the_position_and_the_review_outlast_a_reload_and_a_change_of_language() {
    let (home, server) = serve();
    let mut page = visit(&server);
    let games = sgf("renju", "h8") + &sgf("freestyle", "h8 i9 i8 g8 j8 h9 k8 a1 l8");
    page.click("#open").upload("#file", &write(&home, "club.sgf", games)).click("#listed-2");
    page.click("#ask-review").see("O lost the game at move").click("#node-4").see("Move 3 of 9");
    let chart = page.eval("document.getElementById('chart').innerHTML");
    page.click("#language").see("第 3 手，共 9 手");
    assert!(!page.read("#conclusion").is_ascii());
    page.reload().see("第 3 手，共 9 手").has("#i8.last").click("#language").see("O lost the game at move");
    assert_eq!(page.eval("document.getElementById('chart').innerHTML"), chart);
}
