//! Pasted texts and links.

use super::{pasted_texts::*, *};

const ESC: &str = "\x1b";
const F2: &str = "\x1bOQ";
const CTRL_D: &str = "\x04";

impl Session {
    /// As a terminal that marks pastes does it.
    fn paste(&mut self, text: &str) -> &mut Session {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }
}

#[test]
fn a_paste_opens_from_the_start_screen_the_list_of_files_and_the_box() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--encoding big5", "[ Start ]");
    for way in ["", "o", "/"] {
        session.press(way).paste(PLAYOK).see("Move 5 of 5").see("Pasted text").see("X: 白桦").see("O: alder");
        session.press(ESC).see("[ Start ]");
    }
    session.paste(PROBLEMS).see("Pasted text  1/2").press("j\r").see("Pasted text, game 2 of 2");
    session.press("[").see("game 1 of 2").press("2").see("X to move (human)");
}

#[test]
fn a_paste_that_comes_as_keys_is_text_until_it_is_ended() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--game gomoku9", "Moves: 0");
    session.press("o").click_text("F2 paste a text").see("Ctrl-D");
    session
        .press("Black: h8\ti8 j9\r\rWhite: h9 g7 quit")
        .see("g7 quit")
        .press(CTRL_D)
        .see("cannot read \"quit\"");
    session.press("\x17").press(F2).see("Pasted text").see("O to move").press(ESC).see("Moves: 0");
}

#[test]
fn a_pasted_path_is_a_path_and_a_refused_link_stays_in_the_box() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("h8i9"), "a1 b2 c3").unwrap();
    for name in ["club.rif", "club.XML", "club.pdf"] {
        fs::write(home.path().join(name), "").unwrap();
    }
    let mut session = Session::start(home.path(), "", "[ Start ]");
    session.paste("club").see("Open file:").see("club.rif").see("club.XML");
    assert!(!session.text().contains("club.pdf"));
    session
        .press("\x15")
        .paste("h8i9\n")
        .see("> h8i9")
        .press("\r")
        .see("Move 3 of 3")
        .press(ESC)
        .see("[ Start ]");
    session.press(&format!("o{LINK}\r")).see("Move 4 of 4").press(ESC).see("[ Start ]");
    session.paste(NUMBERED_LINK).see("number").see("gm123456").press(ESC).see("[ Start ]");
}

#[test]
fn the_study_board_adds_a_position_and_opens_a_game_whose_study_is_found_again() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--study --game renju", "New study");
    session.paste(DOUBTFUL).see("Pasted text: line 1").see("4.j10").paste(SET_UP).see("4.j10 set-up");
    session
        .paste(COPIED_SGF)
        .see("X: 黑方")
        .press("cmine\t")
        .see("2.i9*")
        .press("sa.sgf\r")
        .see("Saved a.sgf.");
    session
        .press(ESC)
        .see("4.j10 set-up")
        .press("/")
        .paste(COPIED_SGF)
        .press("\r")
        .see("with your edits")
        .see("2.i9*");
}

#[test]
fn moves_may_be_a_link() {
    let home = tempdir().unwrap();
    Session::start(home.path(), &format!("--moves {LINK}"), "Moves: 4").see("freestyle is assumed");
    Session::start(home.path(), &format!("--study --rule renju --moves {LINK}"), "Move 4 of 4").see("renju");
}
