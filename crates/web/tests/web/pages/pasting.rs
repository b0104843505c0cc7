//! Pasted texts and links.

use super::{files::write, looks::assert_none, pasted_texts::*, *};

impl Browser {
    fn paste_on(&mut self, selector: &str, text: &str) -> &mut Browser {
        self.has(selector).eval(&format!(
            "{{ const clipboardData = new DataTransfer(); clipboardData.setData('text', {});
                const event = new ClipboardEvent('paste', {{ clipboardData, bubbles: true, cancelable: true }});
                document.querySelector({selector:?}).dispatchEvent(event) }}",
            json!(text)
        ));
        self
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_text_opens_as_a_file_does_and_its_study_is_found_again() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.click("#open")
        .set("#file-encoding", "big5")
        .type_in("#pasted", PLAYOK)
        .see("白桦 - alder")
        .screenshot("paste");
    page.click("#library-open").lacks("#library").see("Move 5 of 5").see("白桦");
    page.click("#a1").has("#a1.o").reload().has("#a1.o");
    page.click("#open")
        .holds("#pasted", "")
        .paste_on("#file", PLAYOK)
        .click("#library-open")
        .see("with your edits");

    page.click("#open").type_in("#pasted", COPIED_SGF).click("#library-open").lacks("#library").see("黑方");
    page.set("#format", "sgf").click("#download");
    assert!(String::from_utf8(page.downloaded("renju_黑方.sgf")).unwrap().contains("C[浦月]"));
}

#[test]
#[ignore = "needs a browser"]
fn several_games_are_listed_on_a_phone_and_a_refusal_stays_text() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.resize(320, 568, true).click("#open").type_in("#pasted", "h8 <b>x</b> i9");
    page.see("Pasted text: line 1: cannot read").lacks("#library-open").lacks("#library b");
    page.click("#library-close")
        .click("#open")
        .type_in("#pasted", PROBLEMS)
        .has("#listed-2")
        .screenshot("paste-phone");
    assert_none(page.lacks("#file-encoding"), "cutLabels()", "with a list");
    assert_none(&mut page, "outOfView('#pasted, #listed-1, #library-close')", "with a list");
    page.click("#listed-2")
        .has("#f6.x")
        .has("#e5.o")
        .click("#all-games")
        .see("Pasted text")
        .click("#listed-1")
        .has("#k10.o");
}

#[test]
#[ignore = "needs a browser"]
fn a_link_is_not_asked_for_its_size_and_a_stated_rule_is_said_to_be_overridden() {
    let (home, server) = serve();
    let mut page = visit(&server);
    page.click("#open").type_in("#pasted", "h8 i9").see("does not store “Size”");
    page.upload("#file", &write(&home, "link.txt", LINK)).see("does not store “Rule”.").holds("#pasted", "");

    let problem = r#"{"puzzles": [{"rule": 2, "stones": "H8H9"}]}"#;
    page.type_in("#pasted", problem)
        .lacks("#library-question")
        .set("#file-rule", "freestyle")
        .click("#library-open");
    page.see("overrides the file's own rules, which are 15x15, 5 in a row, renju");
}

#[test]
#[ignore = "needs a browser"]
fn the_study_board_adds_a_position_and_opens_anything_more() {
    let (_home, server) = serve();
    let mut page = Browser::open(&format!("http://{}/#new/renju/seed", server.address));
    page.has("#board")
        .set_position("Black: h8 h9 h10 White: g7 i9")
        .has("#h9.x")
        .has("#i9.o")
        .see("O to move");
    page.paste_on("#position", DOUBTFUL).has("#g1.x").see("Pasted text: line 1");
    page.paste_on("#board", "F8I8\n{G8H8I7}{G9H9J6}").has("#i8.o.last").has("#i7.x");

    page.paste_on("#board", COPIED_SGF).see("黑方").see("Move 2 of 2").lacks("#library");
    page.set_position(PROBLEMS)
        .has("#listed-2")
        .click("#library-close")
        .see("Move 2 of 2")
        .lacks("#study-message");
}
