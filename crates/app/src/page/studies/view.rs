//! A study as the page draws it.

use std::path::Path;

use board_core::Point;
use records::{Label, Mark, NodeId};
use serde::Serialize;
use study::{Cursor, Entry, Flaw, Listed, NextMove, Study};
use words::{Lang, Whose, with_names};

use crate::page::{file_name::file_name, picture::BoardPicture, review::ReviewView};

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct StudyPicture {
    events: usize,
    cursor: Cursor,
    board: BoardPicture,
    #[cfg_attr(feature = "ts", ts(type = "Label[]"))]
    labels: Vec<Label>,
    #[cfg_attr(feature = "ts", ts(type = "Mark[]"))]
    marks: Vec<Mark>,
    next: Vec<NextPoint>,
    comment: String,
    outline: Vec<OutlineEntry>,
    move_string: String,
    title: String,
    /// The same, if the user has given it.
    own_title: Option<String>,
    is_of_file: bool,
    game: String,
    rules: String,
    names: Option<[String; 2]>,
    place: String,
    standing: String,
    flaw: Option<String>,
    is_impossible: bool,
    is_open: bool,
    is_variation: bool,
    has_moves: bool,
    can_step: [bool; 2],
    can_undo: bool,
    can_redo: bool,
    #[cfg_attr(feature = "ts", ts(type = "Point | null"))]
    better: Option<Point>,
    review: Option<StudyReview>,
    file_name: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct NextPoint {
    #[cfg_attr(feature = "ts", ts(type = "Point"))]
    point: Point,
    is_followed: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct OutlineEntry {
    #[cfg_attr(feature = "ts", ts(type = "NodeId"))]
    node: NodeId,
    text: String,
    indent: usize,
    begins_row: bool,
    is_current: bool,
    is_mistake: bool,
    is_folded: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
pub struct StudyReview {
    #[serde(flatten)]
    pub review: ReviewView,
    /// One for each move.
    #[cfg_attr(feature = "ts", ts(type = "NodeId[]"))]
    pub nodes: Vec<NodeId>,
    /// How many of them lie on the way to the cursor, once the review is in the tree.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<usize>,
}

impl StudyPicture {
    pub fn of(study: &Study, lang: Lang) -> StudyPicture {
        let (view, heading) = (study.session().view(), study.heading());
        let lang = lang.on(view.diagram.rules());
        // A game from a file may be anyone's.
        let whose = if heading.file.is_some() { Whose::Anyones } else { Whose::Readers };
        let has_players = heading.game.players.iter().any(|player| player.label().is_some());
        let names =
            with_names(&heading.game, whose, lang).players.each_ref().map(|player| lang.player(player));
        let next =
            |next: &NextMove| Some(NextPoint { point: next.action.point()?, is_followed: next.is_followed });
        let review = view.review.as_ref().map(|line| StudyReview {
            review: ReviewView::of(&line.review, lang),
            nodes: line.nodes.clone(),
            shown: Some(view.reviewed_moves),
        });
        StudyPicture {
            events: study.event_count(),
            cursor: view.cursor,
            board: BoardPicture::of(&view.diagram, lang),
            labels: view.diagram.labels().to_vec(),
            marks: view.diagram.marks().to_vec(),
            next: view.next.iter().filter_map(next).collect(),
            outline: view.outline.iter().map(|entry| entry_of(entry, lang)).collect(),
            title: lang.study_title(&study.cover()),
            own_title: heading.title.clone(),
            is_of_file: heading.file.is_some(),
            game: lang.game(view.diagram.rules()),
            rules: lang.heading_of(view.diagram.rules()),
            names: has_players.then_some(names),
            place: lang.study_place(&view),
            standing: lang.study_standing(&view),
            flaw: view.flaw.as_ref().map(|flaw| lang.flaw(flaw)),
            is_impossible: matches!(view.flaw, Some(Flaw::Impossible(_))),
            is_open: view.is_open,
            is_variation: view.is_variation,
            has_moves: view.length > 0,
            can_step: view.can_step,
            can_undo: view.can_undo,
            can_redo: view.can_redo,
            better: view.better,
            review,
            file_name: stem_of(study),
            comment: view.comment,
            move_string: view.move_string,
        }
    }
}

fn entry_of(entry: &Entry, lang: Lang) -> OutlineEntry {
    OutlineEntry {
        node: entry.node,
        text: lang.entry(entry),
        indent: entry.indent,
        begins_row: entry.begins_row,
        is_current: entry.is_current,
        is_mistake: entry.is_mistake,
        is_folded: !matches!(entry.listed, Listed::Node(..)),
    }
}

/// A download's name, without its extension.
fn stem_of(study: &Study) -> String {
    let heading = study.heading();
    let Some(source) = &heading.file else { return file_name(&heading.game) };
    let stem = Path::new(&source.path).file_stem().unwrap_or_default().to_string_lossy();
    if source.count > 1 { format!("{stem}-{}", source.number) } else { stem.into_owned() }
}
