//! Contrast, and what fits on a small screen.

use serde_json::Value;

use super::*;

const MEASUREMENTS: &str = include_str!("looks.js");
pub const TOGETHER: &str = "header, #board, .clock, #status, #questions";
const SCREENS: [(u32, u32); 7] =
    [(320, 480), (320, 568), (568, 320), (667, 375), (390, 844), (844, 390), (768, 1024)];

impl Browser {
    pub fn measure(&mut self, measurement: &str) -> Value {
        self.run(&format!("{MEASUREMENTS}; return {measurement}"))
    }

    /// Without any scrolling by the test.
    #[track_caller]
    pub fn shows(&mut self, selectors: &[&str]) -> &mut Browser {
        assert_none(self, &format!("unseen(...{selectors:?})"), "after a tap");
        self
    }
}

#[track_caller]
pub fn assert_none(page: &mut Browser, measurement: &str, when: &str) {
    assert_eq!(page.measure(measurement), json!([]), "{measurement}, {when}");
}

/// On every screen, in both languages. The last text to change its language is in `told`.
pub fn assert_fits(page: &mut Browser, selector: &str, told: &str) {
    for language in ["en", "zh"] {
        for (width, height) in SCREENS {
            let when = format!("{width}x{height} in {language}");
            page.resize(width, height, true).eval("scrollTo(0, 0)");
            assert_none(page, &format!("outOfView({selector:?})"), &when);
            assert_none(page, "cutLabels()", &when);
            assert_none(page, "smallCoordinates()", &when);
        }
        page.click("#language");
        page.until(&format!(
            "/[一-龥]/.test(document.querySelector({told:?}).innerText) === {}",
            language == "en"
        ));
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_board_and_the_longest_questions_of_an_opening_are_in_view_together() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "human"), ("opening", "yamaguchi")]);
    page.play("h8").play("h9").play("h6").has("#declare-12").resize(320, 568, true).screenshot("twelve");
    assert_fits(&mut page, TOGETHER, "#status");
    page.resize(1280, 800, false).start(&[("opponent", "human"), ("opening", "taraguchi-10")]);
    for point in ["h8", "h9", "h6"] {
        page.play(point).click("#take-x");
    }
    assert_fits(page.play("h10").has("#declare-10"), TOGETHER, "#status");
}

#[test]
#[ignore = "needs a browser"]
fn nothing_moves_when_the_confirm_button_appears() {
    const PLACES: &str = "JSON.stringify([...document.querySelectorAll('#board, .player, #actions, #steps')]\
        .map((it) => it.getBoundingClientRect()))";
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "human"), ("size", "26")]);
    for ((width, height), point) in [((320, 568), "#c3"), ((667, 375), "#t20")] {
        let places = page.resize(width, height, true).eval(PLACES);
        page.tap(point).has("#confirm");
        assert_none(&mut page, "outOfView('#board, #confirm')", "with the button");
        assert_eq!(page.eval(PLACES), places);
        page.screenshot(&format!("largest-{width}")).tap("#confirm").has(&format!("{point}.last"));
    }
}

#[test]
#[ignore = "needs a browser"]
fn marks_and_text_stand_out_in_both_themes() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    let assert_clear = |page: &mut Browser, marks: &[(&str, &str, &str)]| {
        for _theme in 0..2 {
            page.eval("document.getElementById('theme').click()");
            assert_none(page, "faintTexts()", "in a theme");
            for mark in marks {
                let contrast = page.has(mark.0).eval(&format!("markContrast{mark:?}"));
                assert!(contrast.as_f64().unwrap() >= 3.0, "{mark:?}: {contrast}");
            }
        }
    };
    for (game, k) in [("gomoku", 5), ("tictactoe", 3)] {
        page.start(&[("game", game), ("opponent", "human"), ("clock", "5m+3s")]);
        page.click("#hint").has(".hint").click("#board #a1").has("#a1.x").click("#hint").has(".hint");
        page.eval("document.getElementById('a1').focus()");
        page.press("ArrowRight").screenshot(&format!("marks-{game}"));
        let cursor = (".point:focus-visible", "", "outlineColor");
        assert_clear(
            &mut page,
            &[cursor, (".hint", "::after", "borderColor"), ("#lines line", "", "stroke")],
        );
        for row in 1..k {
            page.play(&format!("c{row}")).play(&format!("a{}", row + 1));
        }
        assert_clear(&mut page, &[(".winning", "::after", "borderColor")]);
    }
    page.start(&[("opponent", "minimax:1")]).click("#to-home").has("#finished .card").has("#attention");
    assert_clear(&mut page, &[]);
}
