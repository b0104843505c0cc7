//! The session, its storage, the explorer and the computer's help.

mod coaching;
mod editing;
mod explorer;
mod findings;
mod pasted_texts;
mod pasting;
mod properties;
mod puzzles;
mod storage;

use board_core::{Game, MoveList, Point, Rules};
use records::{Format, GameTree, ReadOptions, Record};
use study::{Listed, Session, StudyCommand, StudyError};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn game(rules: Rules, moves: &str) -> Game {
    Game::from_moves(rules, moves.parse::<MoveList>().unwrap()).unwrap()
}

fn tree_of(moves: &str) -> GameTree {
    GameTree::from(&Record::new(game(Rules::GOMOKU, moves)))
}

fn read(sgf: &str) -> GameTree {
    records::read_trees(sgf.as_bytes(), Format::Sgf, ReadOptions::default()).unwrap().remove(0).unwrap()
}

/// Each word is a point to play, or a command without arguments.
fn try_to(session: &mut Session, words: &str) -> Result<(), StudyError> {
    words.split_whitespace().try_for_each(|word| match word.parse() {
        Ok(point) => session.apply(StudyCommand::Play { point }),
        Err(_) => session.apply(serde_json::from_value(serde_json::json!({ "type": word })).unwrap()),
    })
}

fn run<'a>(session: &'a mut Session, words: &str) -> &'a mut Session {
    try_to(session, words).unwrap();
    session
}

/// The move list, with `|` before each row, a `>` for each indent, and the cursor in brackets.
fn outline(session: &Session) -> String {
    let words = session.view().outline.into_iter().map(|entry| {
        let word = match entry.listed {
            Listed::Node(_, action) => action.point().map_or("-".to_owned(), |point| point.to_string()),
            Listed::Rest => "...".to_owned(),
            Listed::Alternatives(count) => format!("+{count}"),
        };
        let word = if entry.is_current { format!("[{word}]") } else { word };
        if entry.begins_row { format!("|{}{word}", ">".repeat(entry.indent)) } else { word }
    });
    words.collect::<Vec<_>>().join(" ")
}
