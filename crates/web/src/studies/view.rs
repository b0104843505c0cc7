//! A study as the page draws it.

use std::path::Path;

use frontend::{Lang, Whose, with_names};
use serde_json::{Value, json};
use study::{Entry, Flaw, Listed, Study, StudyView};

use crate::{file_name::file_name, picture::BoardPicture, review};

pub fn of(study: &Study, lang: Lang) -> Value {
    let (view, heading) = (study.session().view(), study.heading());
    let lang = lang.on(view.diagram.rules());
    // A game from a file may be anyone's.
    let whose = if heading.file.is_some() { Whose::Anyones } else { Whose::Readers };
    let has_players = heading.game.players.iter().any(|player| player.label().is_some());
    let names = with_names(&heading.game, whose, lang).players.each_ref().map(|player| lang.player(player));
    let next = view
        .next
        .iter()
        .filter_map(|next| Some(json!({ "point": next.action.point()?, "is_followed": next.is_followed })));
    json!({
        "events": study.event_count(),
        "cursor": view.cursor,
        "board": BoardPicture::of(&view.diagram, lang),
        "labels": view.diagram.labels(),
        "marks": view.diagram.marks(),
        "next": Vec::from_iter(next),
        "comment": view.comment,
        "outline": Vec::from_iter(view.outline.iter().map(|entry| entry_of(entry, lang))),
        "move_string": view.move_string,
        "title": lang.study_title(heading),
        "is_of_file": heading.file.is_some(),
        "game": lang.game(view.diagram.rules()),
        "rules": lang.rules(view.diagram.rules()),
        "names": has_players.then_some(names),
        "place": lang.study_place(&view),
        "standing": lang.study_standing(&view),
        "flaw": view.flaw.as_ref().map(|flaw| lang.flaw(flaw)),
        "is_impossible": matches!(view.flaw, Some(Flaw::Impossible(_))),
        "is_open": view.is_open,
        "is_variation": view.is_variation,
        "has_moves": view.length > 0,
        "can_step": view.can_step,
        "can_undo": view.can_undo,
        "can_redo": view.can_redo,
        "better": view.better,
        "review": review_of(&view, lang),
        "file_name": stem_of(study),
    })
}

fn entry_of(entry: &Entry, lang: Lang) -> Value {
    json!({
        "node": entry.node,
        "text": lang.entry(entry),
        "indent": entry.indent,
        "begins_row": entry.begins_row,
        "is_current": entry.is_current,
        "is_mistake": entry.is_mistake,
        "is_folded": !matches!(entry.listed, Listed::Node(..)),
    })
}

fn review_of(view: &StudyView, lang: Lang) -> Option<Value> {
    let line = view.review.as_ref()?;
    let mut review = review::in_words(&line.review, lang);
    review["nodes"] = json!(line.nodes);
    review["shown"] = view.reviewed_moves.into();
    Some(review)
}

/// A download's name, without its extension.
fn stem_of(study: &Study) -> String {
    let heading = study.heading();
    let Some(source) = &heading.file else { return file_name(&heading.game) };
    let stem = Path::new(&source.path).file_stem().unwrap_or_default().to_string_lossy();
    if source.count > 1 { format!("{stem}-{}", source.number) } else { stem.into_owned() }
}
