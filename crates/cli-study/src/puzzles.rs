//! `cli-study puzzles`.

use std::io::Write;

use app::Failure;
use records::Record;
use records::{Format, GameTree, NodeId, WriteOptions};
use study::Attempt;
use words::{Lang, Message};

pub fn run(lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let trees: Vec<GameTree> = (1..).map_while(Attempt::new).map(|attempt| tree_of(&attempt, lang)).collect();
    let written = records::write_trees(&trees, Format::Sgf, WriteOptions::default());
    Ok(out.write_all(&written.map_err(|error| Failure::Refused(Message::of(error)))?.bytes)?)
}

/// The position, with its task as a comment and without its solution.
fn tree_of(attempt: &Attempt, lang: Lang) -> GameTree {
    let mut tree = GameTree::from(&Record::new(attempt.game()));
    let mut lines = vec![lang.puzzle_title(attempt), lang.puzzle_task(attempt)];
    lines.extend(lang.lesson(attempt));
    // The root is always there to comment on.
    let _ = tree.set_comment(NodeId::ROOT, &lines.join("\n"));
    tree
}
