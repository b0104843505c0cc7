//! A place where a text was divided, though one game might go on across it.

use std::collections::BTreeSet;

use board_core::Point;

use super::{
    line::Line,
    section::{Section, Title},
};
use crate::{Action, GameTree, Note, Quote};

pub struct Seam {
    note: Note,
}

impl Seam {
    /// Between the section `above` and a game that has these `titles` and begins with `line`. There is none where
    /// the titles show that the games are several.
    pub fn between(above: &Section, titles: &[Title], line: &Line) -> Option<Seam> {
        let initial = |titles: &[Title]| titles.first().and_then(|title| title.text.chars().next());
        let (number, text) =
            titles.first().map_or((line.number, line.text), |title| (title.number, title.text));
        let is_titled =
            !titles.is_empty() && (above.ending.is_some() || initial(titles) == initial(&above.titles));
        (!is_titled).then(|| Seam { note: Note::LineStartsGame(number, Quote::of(text)) })
    }

    /// Gives both games a note, if they could be one.
    pub fn mark(self, above: &mut GameTree, below: &mut GameTree) {
        let have_results = above.info.declared.is_some() && below.info.declared.is_some();
        if !have_results && could_be_one(above, below) {
            above.info.notes.push(self.note);
            below.info.notes.push(self.note);
        }
    }
}

/// Whether the games have no point in common, and the first is not won.
fn could_be_one(above: &GameTree, below: &GameTree) -> bool {
    let points = |tree: &GameTree| {
        let of_node = |node| match tree.action(node) {
            Action::SetUp(edit) => Vec::from_iter(edit.changes().iter().map(|change| change.0)),
            other => Vec::from_iter(other.point()),
        };
        BTreeSet::<Point>::from_iter(tree.main_line().flat_map(of_node))
    };
    let first_move = |tree: &GameTree| tree.main_line().find_map(|node| tree.action(node).point());
    let open_alike = first_move(above).is_some() && first_move(above) == first_move(below);
    !open_alike
        && points(above).is_disjoint(&points(below))
        && above.record().is_ok_and(|record| record.game.outcome().is_none())
}
