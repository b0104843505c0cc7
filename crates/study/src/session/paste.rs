//! Pasting a position on the board, in any format that a text can have.

use std::{mem, num::NonZeroUsize};

use board_core::{MoveError, Position, Rules, Side};
use records::{Action, Cause, Format, GameTree, NodeId, Note, ReadOptions};

use super::{Session, StudyError, editor::Layout, main_end};

/// `text` behind a byte-order mark, which overrules any encoding that the text declares for its file.
pub fn marked_as_decoded(text: &str) -> Vec<u8> {
    ["\u{feff}", text.trim_start_matches('\u{feff}')].concat().into_bytes()
}

impl Session {
    /// What the reader was unsure of in the text that was pasted last. It is told once.
    pub fn take_doubts(&mut self) -> Vec<Note> {
        mem::take(&mut self.doubts)
    }

    /// Legal moves become a line from the start, or from their own set-up. Any others give their stones to a set-up.
    pub(super) fn paste(&mut self, text: &str) -> Result<(), StudyError> {
        let pasted = read_position(&marked_as_decoded(text), self.tree().rules())?;
        let is_set_up = |node| matches!(pasted.action(node), Action::SetUp(_));
        let is_playable = pasted.breaches().is_empty();
        let starts_empty = *self.tree().action(NodeId::ROOT) == Action::Nothing;
        match pasted.main_line().filter(|&node| is_set_up(node)).last() {
            Some(start) if is_playable => {
                self.set_up(layout_at(&pasted, start)?)?;
                self.follow_pasted(self.cursor.node, &pasted, start)?
            }
            None if is_playable && starts_empty => self.follow_pasted(NodeId::ROOT, &pasted, NodeId::ROOT)?,
            _ => self.set_up(layout_at(&pasted, main_end(&pasted))?)?,
        }
        self.doubts = pasted.info.notes;
        Ok(())
    }

    /// Goes on from `at` with the moves that follow `start` in `pasted`.
    fn follow_pasted(&mut self, mut at: NodeId, pasted: &GameTree, start: NodeId) -> Result<(), StudyError> {
        for node in pasted.main_line().skip_while(|&node| node != start).skip(1) {
            at = self.follow(at, pasted.action(node).clone(), self.usual_at_the_end())?;
        }
        self.visit(at)
    }
}

/// The text's only game under `rules`, if the board can take all that the text says.
fn read_position(text: &[u8], rules: Rules) -> Result<GameTree, StudyError> {
    let mut options = ReadOptions::default();
    options.size = Some((rules.width(), rules.height()));
    options.most_games = NonZeroUsize::new(2);
    if read_only_game(text, options).is_ok_and(|as_stated| has_other_rules(&as_stated, rules)) {
        return Err(StudyError::WholeGame);
    }
    options.k = Some(rules.k());
    options.rule = Some(rules.rule());
    let tree = read_only_game(text, options)?;
    if is_more_than_a_line(&tree) {
        return Err(StudyError::WholeGame);
    }
    // No position needs more, and a flood of passes must not become a line.
    if tree.node_count() > 2 * rules.area() {
        return Err(StudyError::Full);
    }
    Ok(tree)
}

fn read_only_game(text: &[u8], options: ReadOptions) -> Result<GameTree, StudyError> {
    let mut trees =
        records::read_trees(text, Format::of_content(text), options).map_err(StudyError::Unreadable)?;
    if trees.len() > 1 {
        return Err(StudyError::SeveralGames);
    }
    trees.pop().unwrap_or(Err(Cause::NoGame.into())).map_err(StudyError::Unreadable)
}

/// What was only assumed for the game does not count.
fn has_other_rules(tree: &GameTree, rules: Rules) -> bool {
    let own = tree.rules();
    if !tree.is_rule_assumed() {
        return own != rules;
    }
    let assumed_k = own.width().min(own.height()).min(Rules::GOMOKU.k());
    (own.width(), own.height()) != (rules.width(), rules.height())
        || ![assumed_k, rules.k()].contains(&own.k())
}

fn is_more_than_a_line(tree: &GameTree) -> bool {
    let (info, contents) = (&tree.info, tree.contents());
    let has_names = info.players.iter().any(|player| player.label().is_some());
    let has_facts = info.date.is_some() || info.declared.is_some() || info.opening.is_some();
    has_names || has_facts || contents.variations + contents.comments + contents.marks + contents.details > 0
}

fn layout_at(line: &GameTree, end: NodeId) -> Result<Layout, MoveError> {
    let mut layout = Layout { board: *Position::new(line.rules()).board(), to_move: None };
    for node in line.path(end) {
        let action = line.action(node);
        layout.to_move = action.mover().map(Side::opponent).or(layout.to_move);
        match action {
            Action::Place(side, point) => layout.board.place(*point, *side)?,
            Action::SetUp(edit) => {
                for &(point, stone) in edit.changes() {
                    layout.board.remove(point);
                    stone.map_or(Ok(()), |side| layout.board.place(point, side))?;
                }
                layout.to_move = edit.to_move();
            }
            _ => {}
        }
    }
    Ok(layout)
}
