//! The home page, for a newcomer and for someone who returns.

use ::study::Puzzle;

use super::*;

const ORDER: &str = "[...document.querySelectorAll('#home h2')].filter((it) => it.checkVisibility())\
    .sort((one, other) => one.offsetTop - other.offsetTop).map((it) => it.innerText)";

#[test]
#[ignore = "needs a browser"]
fn a_newcomer_sees_boards_and_a_puzzle_and_is_one_tap_from_a_game() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.resize(320, 568, true)
        .has("#home-puzzle-board svg")
        .shows(&["#quick-games button", "#quick-computer"]);
    assert_eq!(page.count("#quick-games .thumbnail:has(.x):has(.o)"), 6);
    assert_eq!(page.lacks("#at-stake").eval(ORDER), json!(["Play", "Puzzles", "Keeping your work"]));

    page.tap("#game-renju").tap("#quick-computer").see("15x15, 5 in a row, renju");
    assert_eq!(page.eval("document.title"), "● Your move · renju: You – computer (easy) – inarow");

    // A dot on the picture gives the finger something to aim at.
    let answer = Puzzle::all()[0].solution()[0];
    let (x, y) = (f64::from(answer.column()) - 0.5, 15.5 - f64::from(answer.row()));
    page.tap("#to-home").has("#in-play .card").run(&format!(
        "document.querySelector('#home-puzzle-board svg').insertAdjacentHTML('beforeend', '<circle id=aim cx={x} cy={y} r=0.1 />')"
    ));
    page.tap("#aim").see(&format!("Play {answer}")).tap("#confirm").see("Solved!");
    assert!(page.eval("document.title").as_str().unwrap().starts_with("● Lesson 1 of 12"));
}

#[test]
#[ignore = "needs a browser"]
fn someone_who_returns_finds_games_and_named_studies_first_and_is_offered_a_backup() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    let storage = "{ persist: async () => (window.hasAskedToKeep = true) }";
    page.has("#quick-study")
        .run(&format!("Object.defineProperty(navigator, 'storage', {{ value: {storage} }})"));
    page.click("#quick-study").play("h8").play("i9").has("#back-up-study").click("#to-home");
    assert_eq!(page.read("#studies a"), "h8 i9");
    assert_eq!(page.count("#studies .thumbnail > :is(.x, .o)"), 2);
    assert_eq!(page.eval("window.hasAskedToKeep"), true);

    page.click("#studies a").set("#study-name", "<b>花月</b>").see("<b>花月</b> · 15x15");
    assert_eq!(page.eval("document.title"), "<b>花月</b> – inarow");
    page.start(&[("opponent", "human")])
        .play("h8")
        .click("#to-home")
        .reload()
        .see("<b>花月</b>")
        .has("#in-play .card");
    assert_eq!(page.eval(ORDER), json!(["In play", "Studies", "Puzzles", "Play", "Keeping your work"]));
    page.resize(320, 568, true).shows(&["#play-now", "#in-play .card"]);
    page.click("#back-up-later").reload().has("#studies a").lacks("#at-stake");

    page.click("#in-play .close").click("#asking-no").has("#in-play .card");
    page.click("#in-play .close")
        .click("#asking-yes")
        .lacks("#playing")
        .click("#language")
        .see("黑 先手方 – 白 后手方");
}
