//! The study board.

use board_core::Rules;

use crate::{
    Act, Advice, FrontEnd, Start,
    files::{FILE, home_with_games, home_with_text},
    texts::{place, text},
};

/// Runs `scenario` at the last move of a game of tic-tac-toe.
fn study<F: FrontEnd>(moves: &str, scenario: impl FnOnce(&mut F)) {
    let (home, count) = (home_with_games(Rules::TIC_TAC_TOE, &[moves]), moves.split(' ').count());
    scenario(F::launch(home.path(), Start::Menu).act(Act::Open(FILE)).see(&place(count, count)));
}

fn x_wins_after(moves: usize) -> String {
    text!("result-win", side = "X", count = moves)
}

/// The line runs to the end of the game.
pub fn a_proof_adds_the_winning_line<F: FrontEnd>() {
    study("a1 c3", |person: &mut F| {
        person.act(Act::Ask(Advice::Proof)).see(&text!("board-proven-win", side = "X")).see(&place(2, 7));
        person.act(Act::Last).see(&x_wins_after(7));
    });
}

/// Only the centre answers a corner.
pub fn the_defence_map_counts_the_moves_that_lose<F: FrontEnd>() {
    study("a1", |person: &mut F| {
        person.act(Act::Ask(Advice::Defences)).see(&text!("board-defences", count = 1, losing = 7));
    });
}

/// A game counts in whichever corner it begins.
pub fn the_explorer_follows_the_position_through_a_collection<F: FrontEnd>() {
    let games = ["a1 c3", "a1 c3 a3 a2 c1 b1 b2", "c1 b2 c2 c3 b3 a1", "b2 a1"];
    let home = home_with_games(Rules::TIC_TAC_TOE, &games);
    let mut person = F::launch(home.path(), Start::Menu);
    person.act(Act::OpenFirstOf(FILE)).see(&place(2, 2));
    person.act(Act::Ask(Advice::Explorer)).see(&text!("explore-games", count = 2, x = 1, o = 0, draws = 0));
    person.act(Act::Back).see(&place(1, 2));
    person.act(Act::Ask(Advice::Explorer)).see(&text!("explore-games", count = 3, x = 1, o = 1, draws = 0));
}

/// It names the better move too.
pub fn a_review_opens_on_the_losing_move<F: FrontEnd>() {
    study("a1 c3 a3 a2 c1 b1 b2", |person: &mut F| {
        person.act(Act::Ask(Advice::Review)).see(&text!(
            "review-lost-at",
            side = "O",
            number = 2,
            point = "c3"
        ));
        person.see(&place(2, 7)).see(&text!("review-better", point = "b2"));
    });
}

/// The first run is killed as soon as it has shown the edit.
pub fn the_next_run_finds_an_edit<F: FrontEnd>() {
    let home = home_with_games(Rules::TIC_TAC_TOE, &["a1 c3"]);
    let mut person = F::launch(home.path(), Start::Menu);
    person.act(Act::Open(FILE)).see(&place(2, 2)).act(Act::Play("a3")).see(&place(3, 3));
    drop(person);

    let mut person = F::launch(home.path(), Start::Menu);
    person.act(Act::Open(FILE)).see(&text!("board-earlier-edits")).see(&place(3, 3));
}

/// The game begins where the person stands, and not at the end of the line.
pub fn a_studied_position_is_played_on<F: FrontEnd>() {
    study("a1 c3 a3 a2 b2", |person: &mut F| {
        person.act(Act::Back).see(&place(4, 5)).act(Act::PlayOn).see_moves(4);
        person.act(Act::Play("c1")).see_moves(6);
    });
}

/// X's last move makes six in a row, which wins under the rule that is assumed and not under the standard one.
pub fn a_file_that_names_no_rule_is_read_under_the_users<F: FrontEnd>() {
    let overline = "(;SZ[9];B[aa];W[ai];B[ba];W[ci];B[ca];W[ei];B[ea];W[gi];B[fa];W[ii];B[da])";
    let goes_on = text!("board-to-move", side = "O");
    for (start, standing) in [(Start::Menu, x_wins_after(11)), (Start::WithRule("standard"), goes_on)] {
        let home = home_with_text(overline);
        F::launch(home.path(), start).act(Act::Open(FILE)).see(&place(11, 11)).see(&standing);
    }
}
