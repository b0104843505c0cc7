//! Whether a section's lines are one game or several. Only the moves can tell.

use board_core::MoveError;

use super::sections::{Line, Section};
use crate::{Cause, GameTree, Note, Place, Quote, Trees, replay::Replay};

/// A line with fewer moves is more likely a part of a game than a whole one.
const SHORTEST_GAME: usize = 3;

/// At least the `wanted` first ones, if there are so many.
pub fn games(section: Section, replay: Replay, wanted: usize) -> Trees {
    if let Some(fault) = section.fault {
        return vec![Err(fault)];
    }
    // The joined tree is as large as all the games, so it is not kept while they are read apart.
    let are_several = section.lines.len() > 1 && is_refuted(&tree_of(&section.lines, replay), &section.lines);
    let apart = are_several.then(|| read_apart(&section.lines, replay, wanted));
    let mut trees = apart.flatten().unwrap_or_else(|| vec![tree_of(&section.lines, replay)]);
    if let [first, ..] = trees.as_mut_slice() {
        first.info.notes.extend(section.notes);
    }
    if let [.., last] = trees.as_mut_slice() {
        last.info.declared = section.result;
    }
    trees.into_iter().map(Ok).collect()
}

fn paragraphs<'a, 'b>(lines: &'a [Line<'b>]) -> Vec<&'a [Line<'b>]> {
    lines.chunk_by(|_, next| !next.follows_empty_line).collect()
}

fn length(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.turns.len()).sum()
}

fn tree_of(lines: &[Line], replay: Replay) -> GameTree {
    let mut tree = replay.tree();
    tree.reserve(length(lines));
    tree.push_turns(lines.iter().flat_map(|line| line.turns.iter().copied()));
    tree.info.notes.extend(doubt_about_first_line(lines));
    tree.info.notes.extend(doubt_about_joining(lines));
    tree
}

/// A lone point may be a title, such as G1, where it is set off from the moves below.
fn doubt_about_first_line(lines: &[Line]) -> Option<Note> {
    let [first, second, later @ ..] = lines else { return None };
    let has_capitals = |line: &Line| line.text.contains(char::is_uppercase);
    let is_set_off = second.turns.len() > 1
        || has_capitals(first) && !has_capitals(second)
        || second.follows_empty_line && later.first().is_some_and(|third| !third.follows_empty_line);
    let is_doubtful = first.turns.len() == 1 && !first.is_numbered && is_set_off;
    is_doubtful.then(|| Note::LineTakenAsMove(first.number, Quote::of(first.text)))
}

fn doubt_about_joining(lines: &[Line]) -> Option<Note> {
    let could_be_games = |parts: Vec<&[Line]>| {
        let mut long_parts = parts.into_iter().filter(|part| length(part) >= SHORTEST_GAME);
        long_parts.next().is_some() && long_parts.any(|part| !part[0].is_numbered)
    };
    let is_doubtful = could_be_games(lines.chunks(1).collect()) || could_be_games(paragraphs(lines));
    is_doubtful.then_some(Note::LinesJoined(lines.len()))
}

/// Whether the lines cannot be one game: a point comes twice, or a line starts after the end.
fn is_refuted(joined: &GameTree, lines: &[Line]) -> bool {
    let Some(error) = joined.record().err() else { return false };
    let mut starts =
        lines.iter().scan(1, |next, line| Some(std::mem::replace(next, *next + line.turns.len())));
    matches!(error.cause, Cause::Move(MoveError::Occupied(_)))
        || starts.any(|start| error.place == Some(Place::Move(start)))
        || repeats_a_line_start(lines)
}

fn repeats_a_line_start(lines: &[Line]) -> bool {
    lines[1..].iter().any(|line| line.turns[0] == lines[0].turns[0])
}

/// Paragraphs are tried before single lines. Parts are games if most are legal, and they either all open
/// alike or are all long enough.
fn read_apart(lines: &[Line], replay: Replay, wanted: usize) -> Option<Vec<GameTree>> {
    let as_games = |parts: Vec<&[Line]>, doubt: Option<Note>| {
        let open_alike = parts.iter().all(|part| part[0].turns[0] == lines[0].turns[0]);
        let shortest = parts.iter().map(|part| length(part)).min()?;
        let is_numbered_on = parts[1..].iter().any(|part| part[0].is_numbered);
        if parts.len() == 1 || is_numbered_on || shortest < if open_alike { 2 } else { SHORTEST_GAME } {
            return None;
        }
        // One more than is wanted, since the last game gets the section's result.
        let judged = parts.iter().take(wanted.saturating_add(1));
        let mut trees: Vec<GameTree> = judged.map(|part| tree_of(part, replay)).collect();
        trees[0].info.notes.extend(doubt.filter(|_| !open_alike));
        let legal = trees.iter().filter(|tree| tree.record().is_ok()).count();
        (2 * legal > trees.len() || open_alike && 2 * legal == trees.len()).then_some(trees)
    };
    as_games(paragraphs(lines), None).or_else(|| as_games(lines.chunks(1).collect(), Some(Note::LinesSplit)))
}
