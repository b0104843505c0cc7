//! Solving puzzles.

use study::{Lesson, Puzzle};

use crate::{
    Act, FrontEnd, Start,
    files::empty_home,
    texts::{ANY, text},
};

fn lesson(number: usize) -> String {
    text!("puzzle-lesson", number = number, total = Lesson::ALL.len(), name = ANY)
}

/// The first lessons are won in one move.
fn answer(number: usize) -> String {
    Puzzle::all()[number - 1].solution()[0].to_string()
}

fn progress(solved: usize) -> String {
    text!("puzzle-progress", solved = solved, total = Puzzle::all().len(), grade = ANY)
}

/// The hints give more and more away.
pub fn a_puzzle_is_refuted_hinted_at_solved_and_remembered<F: FrontEnd>() {
    let home = empty_home();
    let mut person = F::launch(home.path(), Start::Menu);
    person.act(Act::Puzzles).see(&lesson(1));
    person.act(Act::Play("o15")).see(&text!("puzzle-no-five", point = "o15"));
    person.act(Act::Hint).see(&text!("puzzle-hint-idea", motive = text!("motive-wins")));
    person.act(Act::Hint).see(&text!("puzzle-hint-row", row = Puzzle::all()[0].solution()[0].row()));
    person.act(Act::Hint).see(&text!("puzzle-hint-move", point = answer(1)));
    person.act(Act::Play(&answer(1))).see(&text!("puzzle-solved-with-help")).see(&progress(1));
    drop(person);

    for number in [2, 3] {
        let mut person = F::launch(home.path(), Start::Menu);
        person.act(Act::Puzzles).see(&lesson(number)).act(Act::Play(&answer(number))).see(&progress(number));
    }
    let mut person = F::launch(home.path(), Start::Menu);
    person.act(Act::Puzzles).see(&lesson(4)).act(Act::Play("o15"));
    person.see(&text!("puzzle-loses", point = "o15", other = "X", line = ANY));
    person.act(Act::TryAgain).act(Act::Hint).see(&text!("puzzle-hint-idea", motive = ANY));
}

/// What is solved meanwhile counts for as long as the run lasts.
pub fn a_run_that_saves_nothing_reads_progress_and_adds_none<F: FrontEnd>() {
    let home = empty_home();
    for (start, number) in [(Start::Menu, 1), (Start::WithoutSaving, 2), (Start::Menu, 2)] {
        let mut person = F::launch(home.path(), start);
        person.act(Act::Puzzles).see(&lesson(number));
        person.act(Act::Play(&answer(number))).see(&text!("puzzle-solved")).see(&progress(number));
    }
}
