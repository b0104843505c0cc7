//! Every screen on a small phone and a usual one, upright and on its side. With `INAROW_SCREENSHOTS` set, each is also
//! pictured in both themes.

use std::fs;

use super::*;
use crate::pages::files::write;

const PHONES: [(u32, u32); 4] = [(568, 320), (844, 390), (390, 844), (320, 568)];
const FAULTS: &str = "[...cutLabels(), ...smallControls(), ...zoomingFields(), ...stretchedDialogs()]";
const AXE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../.ci/node_modules/axe-core/axe.min.js");
const SERIOUS_FAULTS: &str = "const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));";

struct Tour {
    page: Browser,
    language: &'static str,
    faults: Vec<String>,
}

impl Tour {
    fn check(&mut self, screen: &str) -> &mut Browser {
        let mut note = |found: Value, when: String| {
            self.faults
                .extend(found.as_array().unwrap().iter().map(|fault| format!("{screen}, {when}: {fault}")));
        };
        for (width, height) in PHONES {
            note(self.page.resize(width, height, true).measure(FAULTS), format!("{width}x{height}"));
            if std::env::var_os("INAROW_SCREENSHOTS").is_some() {
                for _theme in 0..2 {
                    let theme = self.page.run("theme.click(); return document.documentElement.dataset.theme");
                    self.page.screenshot(&format!(
                        "screen-{screen}-{}-{}-{width}",
                        self.language,
                        theme.as_str().unwrap()
                    ));
                }
            }
        }
        note(self.page.run(SERIOUS_FAULTS), "axe".to_owned());
        &mut self.page
    }
}

fn tour(language: &'static str, theme: &str) {
    let (home, server) = serve();
    let mut page = visit(&server);
    page.has("#quick-games")
        .run(&format!("localStorage.language = '{language}'; localStorage.theme = '{theme}'"));
    let axe = fs::read_to_string(AXE).expect("`.ci/page` has installed the checkers");
    page.reload().resize(320, 568, true).has("#home-puzzle-board svg").run(&axe);
    let mut tour = Tour { page, language, faults: Vec::new() };

    tour.check("welcome").fill_in(&[("opponent", "remote"), ("clock", "5m+3s")]);
    tour.check("setup").click("#setup-rules").has("#guide");
    tour.check("rules").click("#guide-close").click("#setup-start").has("#invitation");
    let mut guest = tour.check("invitation").guest(&server);
    guest.say(&json!({"type": "rename", "name": "林小明"}));
    guest.say(&json!({"type": "draw"}));
    tour.page.has("#accept").until("document.getAnimations().length === 0");
    tour.check("offer").click("#carry-on").has("#linking");
    tour.check("pass").click("#linking-close").click("#invite").has("#asking");
    tour.check("question").click("#asking-no").click("#to-home").click("#quick-study");

    tour.page
        .set_position("h8i9h9h10i7j8")
        .has("#j8.o")
        .click("#play-on")
        .set("#setup-opponent", "minimax:6");
    tour.page.click("#setup-start").click("#coaching").play("a1").has("#show-line");
    tour.check("coach").start(&[("game", "tictactoe"), ("opponent", "minimax"), ("clock", "")]);
    tour.page.play("a1").has("#b2.o").play("b1").has("#c1.o").play("c3").has("#rematch");
    tour.check("result").click("#ask-review").has("#play-better").lacks("#task");
    tour.check("review")
        .click("#tool-editor")
        .click("#analysing")
        .set("#explorer-source", "stored")
        .has("#line-1");
    tour.check("tools").set("#format", "txt").click("#download").has("#losses");
    tour.check("losses").click("#losses-download").click("#not-saved").click("#save-by-link").has("#parcel");
    tour.check("saving")
        .click("#saving-close")
        .click("#to-home")
        .has("#finished .card")
        .has("#studies .card");

    let games = write(&home, "games.sgf", "(;GM[4]PB[Lin]PW[Alder];B[hh];W[ii])(;GM[4];B[hh])(;GM[4];B[h");
    tour.check("home").click("#open").upload("#file", &games).has("#listed-3");
    tour.check("open").click("#listed-1").click("#tool-label").click("#a1").has("#labelling");
    tour.check("label")
        .click("#label-cancel")
        .click("#to-home")
        .click("#quick-puzzles")
        .click("#a1.open")
        .has("#message");
    tour.check("puzzle");
    assert!(tour.faults.is_empty(), "{}", tour.faults.join("\n"));
}

#[test]
#[ignore = "needs a browser"]
fn every_screen_suits_a_phone_in_english_and_light() {
    tour("en", "light");
}

#[test]
#[ignore = "needs a browser"]
fn every_screen_suits_a_phone_in_chinese_and_dark() {
    tour("zh", "dark");
}
