//! Two people who play each other over the network, each at a program of their own.

use board_core::Rules;

use crate::{
    Act, Advice, FrontEnd, Start,
    files::{FILE, home_with_games},
    texts::{place, text},
};

/// Runs `scenario` with the host and the guest after `a1 c3`. Each has a collection whose first game stands there too.
fn at_shared_table<F: FrontEnd>(scenario: impl FnOnce(&mut F, &mut F)) {
    let homes = [(); 2].map(|()| home_with_games(Rules::TIC_TAC_TOE, &["a1 c3", "a1 c3 a3 a2 c1 b1 b2"]));
    let mut host = F::launch(homes[0].path(), Start::Host);
    let mut guest = F::launch(homes[1].path(), Start::Guest(&host.invitation()));
    guest.see_moves(0);
    host.act(Act::Play("a1")).see_moves(1);
    guest.see_moves(1).act(Act::Play("c3")).see_moves(2);
    host.see_moves(2);
    scenario(&mut host, &mut guest);
}

fn study_the_position<F: FrontEnd>(person: &mut F) -> &mut F {
    person.act(Act::OpenFirstOf(FILE)).see(&place(2, 2))
}

/// Both players are refused `advice`, and get its `answer` once the guest has resigned.
fn waits_for_the_end<F: FrontEnd>(advice: Advice, answer: &str) {
    at_shared_table(|host: &mut F, guest| {
        for person in [&mut *host, &mut *guest] {
            study_the_position(person).act(Act::Ask(advice)).see(&text!("refused-advice"));
            person.act(Act::BackToTable).see_moves(2);
        }
        guest.act(Act::Resign);
        for (person, winner) in [(host, text!("name-you")), (guest, text!("name-opponent"))] {
            person.see(&text!("person-wins", who = winner, count = 2));
            study_the_position(person).act(Act::Ask(advice)).see(answer);
        }
    });
}

/// Afterwards it finds the win.
pub fn analysis_waits_for_the_end_of_a_network_game<F: FrontEnd>() {
    waits_for_the_end::<F>(Advice::Analysis, &text!("score-win", count = 3));
}

/// Afterwards it finds the losing move.
pub fn a_review_waits_for_the_end_of_a_network_game<F: FrontEnd>() {
    waits_for_the_end::<F>(Advice::Review, &text!("review-lost-at", side = "O", number = 2, point = "c3"));
}

/// Afterwards it proves the win.
pub fn a_proof_waits_for_the_end_of_a_network_game<F: FrontEnd>() {
    waits_for_the_end::<F>(Advice::Proof, &text!("board-proven-win", side = "X"));
}

/// Afterwards it finds the moves that throw the game away.
pub fn the_defence_map_waits_for_the_end_of_a_network_game<F: FrontEnd>() {
    waits_for_the_end::<F>(Advice::Defences, &text!("board-defences", count = 5, losing = 2));
}

/// Afterwards it finds both games.
pub fn the_explorer_waits_for_the_end_of_a_network_game<F: FrontEnd>() {
    waits_for_the_end::<F>(Advice::Explorer, &text!("explore-games", count = 2, x = 1, o = 0, draws = 0));
}

/// The game goes on afterwards, for both.
pub fn playing_on_from_a_study_does_not_end_a_shared_table<F: FrontEnd>() {
    at_shared_table(|host: &mut F, guest| {
        // To play the computer at the table's own position would be to take advice.
        study_the_position(host)
            .act(Act::Play("b1"))
            .see(&place(3, 3))
            .act(Act::Play("c1"))
            .see(&place(4, 4));
        host.act(Act::PlayOn).keep_shared_table().see_moves(2);
        host.act(Act::Play("a3")).see_moves(3);
        guest.see_moves(3).act(Act::Play("a2"));
        host.see_moves(4);
    });
}
