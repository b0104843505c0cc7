//! Buttons, keys, slips of the finger, and the form for a new game.

use super::*;

#[test]
#[ignore = "needs a browser"]
fn undo_and_redo_have_keys_and_the_board_has_the_focus_after_start() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "human")]);
    page.has("#h8:focus").press("Enter").has("#h8.x");
    page.press("u").has("#h8.empty").press("r").has("#h8.x");
    let control = 2;
    page.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": "z", "modifiers": control}));
    page.has("#h8.empty").click("#redo").has("#h8.x");
}

#[test]
#[ignore = "needs a browser"]
fn a_double_click_neither_plays_nor_resigns_and_the_question_can_be_cancelled() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.fill_in(&[("opponent", "human")]).clicks("#setup-start", 2, 2 * HUMAN_PACE).play("a1");
    assert_eq!(page.count("#moves button"), 1);

    page.clicks("#resign", 2, HUMAN_PACE).see("Really resign?").press("Escape").lacks("#questions");
    page.play("a2").click("#resign").click("#resign-no").lacks("#questions");
    page.click("#resign").has("#resign-yes").play("a3").lacks("#questions");
}

#[test]
#[ignore = "needs a browser"]
fn new_game_remembers_what_was_started_and_offers_what_can_be() {
    let (_home, server) = serve();
    let settings = [("game", "renju"), ("opponent", "minimax:2"), ("clock", "5m+3s"), ("opening", "swap2")];
    let mut page = start(&server, &settings);
    let chosen = |page: &mut Browser| settings.map(|(name, _)| (name, page.read(&format!("#setup-{name}"))));
    let started = settings.map(|(name, value)| (name, value.to_owned()));
    assert_eq!(chosen(page.reload().fill_in(&[])), started);

    page.set("#setup-game", "tictactoe");
    assert_eq!(page.read("#setup-opening"), "free");
    assert_eq!(page.count("#setup-opening [value=swap2]:disabled"), 1);
    page.set("#setup-size", "99")
        .click("#setup-start")
        .see("must be 3 to 26")
        .set("#setup-size", "4")
        .lacks("#setup-error");
    page.set("#setup-size", "99").click("#setup-start").see("must be 3 to 26").click("#setup-cancel");
    assert_eq!(chosen(page.fill_in(&[]).lacks("#setup-error")), started);
}

#[test]
#[ignore = "needs a browser"]
fn a_move_has_a_sound_that_can_be_switched_off() {
    const COUNT_TONES: &str = "window.tones = 0; OscillatorNode.prototype.start = () => tones++; \
        OscillatorNode.prototype.stop = () => {}";
    const TONES_ONCE_PAINTED: &str =
        "new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(tones))))";
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "human")]);
    page.run(COUNT_TONES);
    assert_eq!(page.play("h8").eval(TONES_ONCE_PAINTED), 3);
    page.click("#sound").reload().has("#sound:not(:checked)").run(COUNT_TONES);
    assert_eq!(page.play("i9").eval(TONES_ONCE_PAINTED), 0);
}
