//! What the page is told of a table.

use board_core::{Act, Decision, Side, Swap2Choice};
use play::{Available, Command, Event, Proposal, Snapshot, Status, Update};
use records::Record;
use serde::Serialize;
use words::{Lang, Whose, tr, with_names};

use super::picture::Picture;

/// What goes with each of a table's updates.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TableView {
    picture: Picture,
    status: String,
    message: Option<String>,
    sides: Option<String>,
    /// What else is to be said for as long as it is true.
    notices: Vec<String>,
    /// The time left at which a clock is low.
    low_time_ms: Option<u64>,
    offer: Option<String>,
    offer_to_you: Option<Proposal>,
    #[cfg_attr(feature = "ts", ts(type = "Side"))]
    turn: Side,
    is_your_turn: bool,
    is_choosing: bool,
    can_place: bool,
    #[cfg_attr(feature = "ts", ts(type = "Swap2Choice[]"))]
    choices: Vec<Swap2Choice>,
    available: Available,
    allows_advice: bool,
    #[cfg_attr(feature = "ts", ts(type = "Side | null"))]
    side_against_computer: Option<Side>,
    #[cfg_attr(feature = "ts", ts(type = "Side | null"))]
    side_to_retry: Option<Side>,
}

impl TableView {
    /// For the receiver of `update`.
    pub fn of(update: &Update, lang: Lang) -> TableView {
        let snapshot = &update.snapshot;
        let lang = lang.for_page().on(snapshot.record.game.rules());
        let available = snapshot.available();
        let choice = |command: &Command| match *command {
            Command::Choose { choice } => Some(choice),
            _ => None,
        };
        TableView {
            picture: Picture::of(&snapshot.record, Whose::Readers, lang),
            status: status(snapshot, lang),
            message: message(&update.event, snapshot, lang),
            sides: sides_notice(update, lang),
            notices: notices(snapshot, lang),
            low_time_ms: snapshot.low_time().map(|time| time.as_millis() as u64),
            offer: lang.offer(snapshot),
            offer_to_you: snapshot.offer_to_you(),
            turn: snapshot.record.turn(),
            is_your_turn: snapshot.is_your_turn(),
            is_choosing: !snapshot.choices().is_empty(),
            can_place: available.can_place,
            choices: available.open.iter().filter_map(choice).collect(),
            available,
            allows_advice: snapshot.allows_advice(),
            side_against_computer: snapshot.side_against_computer(),
            side_to_retry: snapshot.side_to_retry(),
        }
    }
}

fn notices(snapshot: &Snapshot, lang: Lang) -> Vec<String> {
    let fifth_moves = lang.fifth_moves(&snapshot.record).filter(|_| snapshot.status != Status::Over);
    let hint = snapshot.hint.and_then(|point| lang.event(&Event::Hint { point }, snapshot));
    fifth_moves.into_iter().chain(hint).chain(lang.notices(snapshot)).collect()
}

/// A player who has a side of their own is spoken to.
fn status(snapshot: &Snapshot, lang: Lang) -> String {
    let record = &snapshot.record;
    let is_your_move = snapshot.status == Status::Person && snapshot.your_side() == Some(record.turn());
    if is_your_move && record.step().is_none() {
        return tr!(lang, "status-your-move", side = record.turn());
    }
    if snapshot.status == Status::Over {
        return lang.outcome(snapshot);
    }
    let named = Snapshot { record: with_names(record, Whose::Readers, lang), ..snapshot.clone() };
    lang.status(&named, &Side::ALL.map(|side| lang.side(side)))
}

fn message(event: &Event, snapshot: &Snapshot, lang: Lang) -> Option<String> {
    match event {
        // The page has a field for the link.
        Event::Invited { link: Some(_) } => Some(tr!(lang, "invited-again")),
        // A notice names them all.
        Event::FifthOffered { .. } => None,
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
    let choice = last_choice(record);
    let has_sides = choice.as_ref().is_some_and(|choice| snapshot.leaves_you_a_side(choice));
    let chosen = choice.and_then(|choice| lang.event(&choice, snapshot));
    let yours = your_side.and_then(|side| match side {
        _ if has_sides => Some(tr!(lang, "you-play", side = side)),
        _ if chosen.is_some() || !seating.is_rematch => None,
        _ if record.step().is_none() => Some(tr!(lang, "you-play", side = side)),
        Side::X => Some(tr!(lang, "you-open")),
        Side::O => Some(tr!(lang, "opponent-opens")),
    });
    let sentences: Vec<String> = chosen.into_iter().chain(yours).collect();
    (!sentences.is_empty()).then(|| lang.paragraph(&sentences))
}

/// The latest side or number that was chosen, as the event that told of it.
fn last_choice(record: &Record) -> Option<Event> {
    let mut earlier = record.clone();
    loop {
        match earlier.undo()? {
            Act::Place(_) | Act::Decide(Decision::Offer(_)) => {}
            Act::Decide(choice) => {
                return Some(Event::of_decision(choice, earlier.turn() == earlier.opener()));
            }
        }
    }
}
