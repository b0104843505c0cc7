//! What the page is told of a table. It has no rules and no messages of its own.

use board_core::{Side, Swap2, Swap2Step};
use frontend::{Lang, View, ViewOptions, Whose, tr, with_names};
use play::{Command, Event, Snapshot, Status, Update};
use serde_json::{Value, json};

use crate::picture::Picture;

pub fn of_update(update: &Update, lang: &str) -> Value {
    let snapshot = &update.snapshot;
    let lang = lang.parse().unwrap_or(Lang::EN).for_page().on(snapshot.record.game.rules());
    let named = Snapshot { record: with_names(&snapshot.record, Whose::Readers, lang), ..snapshot.clone() };
    let available = snapshot.available();
    let choice = |command: &Command| match *command {
        Command::Choose { choice } => Some(choice),
        _ => None,
    };
    json!({
        "picture": Picture::of(&snapshot.record, Whose::Readers, lang),
        "status": status(&named, lang),
        "message": message(&update.event, snapshot, lang),
        "sides": sides_notice(update, lang),
        "offer": lang.offer(snapshot),
        "offer_to_you": snapshot.offer_to_you(),
        "turn": snapshot.record.turn(),
        "is_your_turn": snapshot.is_your_turn(),
        "is_choosing": snapshot.record.opening_step().is_some_and(|step| !step.choices().is_empty()),
        "can_place": available.can_place,
        "choices": available.open.iter().filter_map(choice).collect::<Vec<_>>(),
        "available": available,
        "allows_advice": snapshot.allows_advice(),
        "side_against_computer": snapshot.side_against_computer(),
        "side_to_retry": snapshot.side_to_retry(),
    })
}

/// A player who has a side of their own is spoken to.
fn status(snapshot: &Snapshot, lang: Lang) -> String {
    let record = &snapshot.record;
    if snapshot.status != Status::Person || snapshot.your_side() != Some(record.turn()) {
        return lang.status(snapshot, View::new(ViewOptions::default(), record, lang));
    }
    let side = record.game.to_move();
    match record.opening_step() {
        None => tr!(lang, "status-your-move", side = side),
        Some(step @ (Swap2Step::PlaceThree | Swap2Step::PlaceTwo)) => {
            let number = record.game.move_count() + 1;
            tr!(lang, "swap2-you-place", side = side, number = number, total = step.stones())
        }
        Some(_) => tr!(lang, "swap2-you-choose"),
    }
}

fn message(event: &Event, snapshot: &Snapshot, lang: Lang) -> Option<String> {
    match event {
        // The page has a field for the link.
        Event::Invited { link: Some(_) } => Some(tr!(lang, "invited-again")),
        _ => lang.event(event, snapshot),
    }
}

/// How sides were taken or changed, until the receiver's next move.
fn sides_notice(Update { snapshot, seating, .. }: &Update, lang: Lang) -> Option<String> {
    let record = &snapshot.record;
    let your_side = snapshot.your_side();
    let awaited = your_side.map_or(Side::ALL.to_vec(), |side| vec![side]);
    if snapshot.status == Status::Over || awaited.iter().any(|&side| snapshot.has_placed_since_choice(side)) {
        return None;
    }
    // The second player chooses first.
    let last_choice = record.swap2.into_iter().flat_map(Swap2::choices).enumerate().last();
    let chosen = last_choice
        .and_then(|(index, choice)| lang.event(&Event::Chose { by_opener: index == 1, choice }, snapshot));
    let yours = match (your_side, record.opening_step()) {
        (Some(side), None) if chosen.is_some() || seating.is_rematch => {
            Some(tr!(lang, "you-play", side = side))
        }
        (Some(Side::X), Some(_)) if chosen.is_none() && seating.is_rematch => Some(tr!(lang, "you-open")),
        (Some(Side::O), Some(_)) if chosen.is_none() && seating.is_rematch => {
            Some(tr!(lang, "opponent-opens"))
        }
        _ => None,
    };
    let sentences: Vec<String> = chosen.into_iter().chain(yours).collect();
    (!sentences.is_empty()).then(|| lang.paragraph(&sentences))
}
