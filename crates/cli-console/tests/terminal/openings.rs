//! The tournament opening rules.

use insta::assert_snapshot;
use tempfile::tempdir;

use crate::{cell, session::Session};

/// The grid of the smallest board that these rules allow fits the window.
const PEOPLE: &str = "--size 9 --rule renju --x human --o human";

#[test]
fn a_yamaguchi_opening_by_mouse_goes_on_after_a_kill() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), &format!("{PEOPLE} --opening yamaguchi"), "on e5");
    session.click(cell(1, 1)).see("a1 is not allowed: this stone must go on e5.");
    session.click(cell(5, 5)).see("within d4-f6").click(cell(5, 4)).see("within c3-g7");
    assert_snapshot!("zone", session.text());
    session.click(cell(5, 7)).see("1 to 12").press("12").see("[12]").press("2").see("[2]").press("\r");
    session.see("First player names 2 fifth moves.").press("o").see("stone 4").click(cell(5, 3));
    session.click(cell(4, 6)).see("offers d6 for the fifth move.");
    drop(session);

    let mut session = Session::start(home.path(), "--resume", "fifth move 2 of 2");
    session.click(cell(6, 6)).see("f6 is a mirror image of d6");
    session.click(cell(7, 5)).see("keeps one of the offered fifth moves");
    assert_snapshot!("offers", session.text());
    session.click(cell(1, 1)).see("a1 is not one of the offered fifth moves.");
    session.click(cell(7, 5)).see("player kept g5.");
}
