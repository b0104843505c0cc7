//! Learning from games against the computer.

use board_core::Rules;

use crate::{
    Act, FrontEnd, Start,
    files::{FILE, empty_home, home_with_games},
    texts::{ANY, place, text},
};

/// The mistake can be taken back.
pub fn the_coach_warns_of_a_threat_and_of_the_mistake_that_ignores_it<F: FrontEnd>() {
    let home = home_with_games(Rules::GOMOKU, &["h8 h9 i8 g9 g7 i9"]);
    let threat = text!("coach-open-three", k = "five", other = "O", stones = "g9 h9 i9", points = ANY);
    let mistake = text!("review-leaves-three", k = "five", point = "a1", other = "O");
    let mut person = F::launch(home.path(), Start::Menu);
    person.act(Act::Open(FILE)).see(&place(6, 6)).act(Act::PlayOn).see_moves(6);
    person.act(Act::Coach).see(&threat);
    person.act(Act::Play("a1")).see_moves(8).see(&mistake);
    person.act(Act::TakeBack).see_moves(6).see(&threat);
}

/// The losing move is not the person's last one.
pub fn a_retry_goes_back_to_the_losing_move<F: FrontEnd>() {
    let home = home_with_games(Rules::TIC_TAC_TOE, &["b1 b2 b3 a1 c3 a3"]);
    let mut person = F::launch(home.path(), Start::Menu);
    person.act(Act::Open(FILE)).see(&place(6, 6)).act(Act::PlayOn).see_moves(6);
    person.act(Act::Play("a2")).see(&text!("person-wins", who = text!("name-computer"), count = 8));
    person.act(Act::Retry).see(&text!("retry-losing-move", number = 3)).see_moves(2);
    person.act(Act::Play("a1")).see_moves(4);
}

/// The suggestion comes with the fourth loss here, and speaks of three.
pub fn three_losses_suggest_the_level_below_and_a_retried_game_does_not_count<F: FrontEnd>() {
    let home = empty_home();
    let mut person = F::launch(home.path(), Start::Menu);
    let games =
        [(Act::PlayComputer, "a1"), (Act::Retry, "b2"), (Act::PlayAgain, "c3"), (Act::PlayAgain, "a3")];
    for (beginning, point) in games {
        person.act(beginning).see_moves(0).act(Act::Play(point)).see_moves(2);
        person.act(Act::Resign).see(&text!("person-resigned", who = text!("name-you")));
    }
    let level = text!("level-1");
    person.see(&text!("suggest-easier", count = 3, level = level));
    person.act(Act::ChangeLevel(&text!("suggest-play", level = level))).see_moves(0);
    person.see(&text!("seat-minimax", level = level));
}
