//! A study as lines of text.

use std::io;

use app::{Collection, Exploration, Shape, StudyView};
use native::Launcher;
use words::{Lang, key, printable, tr};

use crate::{dialogue::say, files::LISTED_GAMES, narrate};

pub fn show(view: &StudyView, launcher: &Launcher) -> io::Result<()> {
    let lang = launcher.lang().on(view.diagram.rules());
    narrate::show_diagram(&view.diagram, false, launcher)?;
    say(format!("{}   {}", lang.study_place(view), lang.study_standing(view)))?;
    view.flaw.iter().try_for_each(|flaw| say(lang.flaw(flaw)))?;
    view.comment.trim().lines().try_for_each(|line| say(format!("  {}", printable(line))))?;
    let labels = view.diagram.labels().iter().map(|label| format!("{} \"{}\"", label.point, label.text));
    let marks =
        view.diagram.marks().iter().map(|mark| format!("{} {}", mark.point, shape_name(mark.shape, lang)));
    let next = (1..).zip(&view.next).map(|(number, next)| format!("{number}) {}", lang.action(&next.action)));
    let lists = [
        (key!("text-labels"), Vec::from_iter(labels)),
        (key!("text-marks"), Vec::from_iter(marks)),
        (key!("text-next"), Vec::from_iter(next)),
    ];
    let mut lists = lists.iter().filter(|(_, list)| !list.is_empty());
    lists.try_for_each(|(heading, list)| say(tr!(lang, *heading, list = list.join("  "))))
}

fn shape_name(shape: Shape, lang: Lang) -> String {
    match shape {
        Shape::Circle => tr!(lang, "shape-circle"),
        Shape::Cross => tr!(lang, "shape-cross"),
        Shape::Square => tr!(lang, "shape-square"),
        _ => tr!(lang, "shape-triangle"),
    }
}

/// Brackets mark the move that the board shows.
pub fn tree(view: &StudyView, lang: Lang) -> String {
    let mut text = String::new();
    for entry in &view.outline {
        text += &if entry.begins_row { format!("\n{}", "  ".repeat(entry.indent)) } else { " ".to_owned() };
        text += &if entry.is_current { format!("[{}]", lang.entry(entry)) } else { lang.entry(entry) };
    }
    text
}

pub fn show_exploration(collection: &Collection, found: &Exploration, lang: Lang) -> io::Result<()> {
    lang.each(&collection.notes).iter().chain(&lang.exploration(found)).try_for_each(say)?;
    if !found.next.is_empty() {
        say(terminal::exploration_table(found, lang).join("\n"))?;
    }
    for (number, visit) in (1..=LISTED_GAMES).zip(&found.visits) {
        say(format!("{number:>3}  {}", collection.games.brief(visit.key, lang)))?;
    }
    if found.visits.is_empty() { Ok(()) } else { say(tr!(lang, "text-pick-explored")) }
}
