//! What a table's updates look like as text, and what the user is asked next.

use std::io;

use app::{Diagram, Event, Record, Sitting, Snapshot, Status, Update};
use board_core::{Decision, Rules, Side, Task, Zone};
use native::{Launcher, SystemClock, Time};
use terminal::{TextForm, warn};
use words::{Lang, OpeningChoice, Worded, spaced, tr};

use crate::dialogue::say;

/// The width that the rules are fitted to.
const COLUMNS: usize = 79;

pub fn show(
    Update { event, snapshot, storage_failure, .. }: &Update,
    sitting: &Sitting,
    launcher: &Launcher,
) -> io::Result<()> {
    let record = &snapshot.record;
    let lang = launcher.lang().on(record.game.rules());
    if *event == Event::Started {
        let players = words::with_names_if_apart(snapshot, lang).players;
        say(format!("\n{}", lang.heading_of(record.game.rules())))?;
        for side in Side::ALL {
            say(tr!(lang, "side-player", side = side, player = lang.player(&players[side.index()])))?;
        }
        if snapshot.is_yours.contains(&true) {
            say(tr!(lang, "text-intro"))?;
        }
    }
    for message in sitting.news(event, lang) {
        match event {
            Event::Failed { .. } | Event::Disconnected => warn(message),
            _ => say(message)?,
        }
    }
    let starts_with_sides = *event == Event::Started && snapshot.needs_consent && record.step().is_none();
    let has_taken_sides = starts_with_sides || snapshot.leaves_you_a_side(event);
    if let Some(side) = snapshot.your_side().filter(|_| has_taken_sides) {
        say(tr!(lang, "you-play", side = side))?;
    }
    let shows_board = shows_board(event, snapshot);
    if shows_board {
        show_board(record, launcher)?;
    }
    if *event == Event::Started && snapshot.is_your_turn() && !snapshot.choices().is_empty() {
        // The question alone would not say how the opening stands.
        say(tr!(lang, "sentence", text = launcher.view_of_game(record).status(snapshot)))?;
    }
    if let Some(failure) = storage_failure {
        warn(lang.storage_failure(failure));
    }
    if snapshot.status == Status::Over && (shows_board || *event == Event::Ended) {
        say(lang.outcome(snapshot))?;
        sitting
            .suggestion(&launcher.preferences)
            .iter()
            .try_for_each(|suggestion| say(suggestion.text.words(lang)))?;
    }
    Ok(())
}

fn shows_board(event: &Event, snapshot: &Snapshot) -> bool {
    match event {
        Event::Started
        | Event::Reconnected
        | Event::Moved { .. }
        | Event::Undone { .. }
        | Event::Redone { .. } => true,
        Event::FifthWithdrawn { .. } => true,
        // The opponent's offers are shown together.
        Event::FifthOffered { .. } => {
            snapshot.is_your_turn() || snapshot.record.step().is_some_and(|step| step.task == Task::Pick)
        }
        Event::Chose { .. } => {
            snapshot.is_your_turn() && Diagram::of(&snapshot.record).zone() != Zone::Anywhere
        }
        _ => false,
    }
}

pub fn show_board(record: &Record, launcher: &Launcher) -> io::Result<()> {
    show_diagram(&Diagram::of(record), false, launcher)
}

pub fn show_diagram(diagram: &Diagram, has_numbers: bool, launcher: &Launcher) -> io::Result<()> {
    let view = launcher.view(diagram);
    let form = TextForm { has_grid: !launcher.options.plain, has_numbers };
    say(format!("\n{}", view.draw(diagram, form)))?;
    diagram.named_opening().iter().try_for_each(|&opening| say(launcher.lang().named_opening(opening)))?;
    if !diagram.offers().is_empty() {
        say(tr!(launcher.lang(), "text-fifth-moves", points = spaced(diagram.offers())))?;
    }
    Ok(())
}

pub fn show_links(sitting: &Sitting, lang: Lang) -> io::Result<()> {
    native::network_words::links(sitting.links(), lang).iter().try_for_each(say)
}

pub fn show_rules(rules: Rules, opening: OpeningChoice, lang: Lang) -> io::Result<()> {
    say(format!("\n{}", lang.heading_of(rules)))?;
    terminal::guide_lines(rules, opening, COLUMNS, lang).iter().try_for_each(say)?;
    say("")
}

pub fn prompt(snapshot: &Snapshot, launcher: &Launcher) -> String {
    let record = &snapshot.record;
    let lang = launcher.lang().on(record.game.rules());
    let view = launcher.view_of_game(record);
    let question = match (snapshot.status, record.step().map(|step| step.task)) {
        _ if snapshot.offer_to_you().is_some() => tr!(lang, "text-prompt-offer"),
        (Status::Over, _) if snapshot.needs_consent => return tr!(lang, "text-prompt-rematch"),
        (Status::Over, _) if snapshot.side_to_retry().is_some() => return tr!(lang, "text-prompt-lost"),
        (Status::Over, _) => return tr!(lang, "text-prompt-over"),
        (Status::Stalled, _) => tr!(lang, "text-prompt-stalled"),
        (_, Some(_)) if !snapshot.is_your_turn() => view.status(snapshot) + "...",
        _ if !snapshot.is_your_turn() => {
            tr!(lang, "text-prompt-waiting", side = view.side_label(record.turn()))
        }
        (_, Some(Task::Choose { or: Some(Decision::AddTwo) })) => tr!(lang, "text-prompt-side-or-add"),
        (_, Some(Task::Choose { or: Some(_) })) => tr!(lang, "text-prompt-side-or-ten"),
        (_, Some(Task::Choose { or: None })) => tr!(lang, "text-prompt-side", side = record.game.to_move()),
        (_, Some(_)) => tr!(lang, "text-prompt-step", step = view.status(snapshot)),
        (_, None) => tr!(lang, "text-prompt", side = view.side_label(record.turn())),
    };
    let now = SystemClock.now();
    let question =
        lang.paragraph(&Vec::from_iter(lang.low_time(snapshot, now).into_iter().chain([question])));
    lang.clocks(snapshot, now).map_or(question.clone(), |clocks| format!("[{clocks}] {question}"))
}
