//! What the manager hears of a search: lines for its log, and Yixin-Board's marks and winning chances.

use std::{
    collections::HashSet,
    sync::Mutex,
    time::{Duration, Instant},
};

use ai::{Choice, Score, SearchEvent};
use board_core::{Point, Rules};

use super::{lock, score};
use crate::wire;

/// Searches shorter than this report only their result, to spare the manager.
const QUIET_TIME: Duration = Duration::from_millis(250);
/// The log gets this many lines of a depth. At the end it also gets all others that do not lose.
const LOGGED_LINES: usize = 8;

/// What `INFO show_detail` has asked for.
#[derive(Clone, Copy)]
pub struct Detail {
    pub has_marks: bool,
    /// These go in bare `INFO` lines, which the old Yixin-Board would take for moves.
    pub has_chances: bool,
}

impl Detail {
    /// Points for a person to read: as Yixin-Board labels them, if it has asked for detail.
    pub fn names(self, points: &[Point], rules: Rules) -> String {
        if !self.has_marks && !self.has_chances {
            return wire::points_text(points, rules.height());
        }
        let name = |&point: &Point| {
            let (row, column) = wire::coordinates(point, rules.height());
            format!("{}{}", char::from(b'A' + column), rules.width() - row)
        };
        Vec::from_iter(points.iter().map(name)).join(" ")
    }
}

pub struct Report<'a> {
    send: &'a (dyn Fn(&str) + Sync),
    detail: Detail,
    rules: Rules,
    started: Instant,
    /// The marks that stand on the board, since it is slow to draw one again.
    marks: Mutex<HashSet<SearchEvent>>,
}

impl<'a> Report<'a> {
    pub fn new(
        send: &'a (dyn Fn(&str) + Sync),
        detail: Detail,
        rules: Rules,
        started: Instant,
    ) -> Report<'a> {
        Report { send, detail, rules, started, marks: Mutex::default() }
    }

    pub fn message(&self, text: &str) {
        (self.send)(&format!("MESSAGE {text}"));
    }

    /// Tells the best lines of a depth, best first.
    pub fn progress(&self, lines: &[Choice]) {
        if self.started.elapsed() >= QUIET_TIME {
            self.tell(lines, LOGGED_LINES);
        }
    }

    pub fn conclude(&self, lines: &[Choice]) {
        self.tell(lines, lines.len());
    }

    pub fn mark(&self, event: SearchEvent) {
        if !self.detail.has_marks {
            return;
        }
        let is_under_way = self.started.elapsed() >= QUIET_TIME;
        let (word, point) = match event {
            SearchEvent::Began(point) if is_under_way => ("POS", point),
            SearchEvent::Left(point) if is_under_way => ("DONE", point),
            SearchEvent::Refuted(point) => ("LOSE", point),
            _ => return,
        };
        if lock(&self.marks).insert(event) {
            self.message(&format!("REALTIME {word} {}", self.numbers(&[point])));
        }
    }

    fn numbers(&self, points: &[Point]) -> String {
        wire::points_text(points, self.rules.height())
    }

    fn tell(&self, lines: &[Choice], logged: usize) {
        let is_news = |&(index, line): &(usize, &Choice)| index < LOGGED_LINES || !line.loses();
        for (index, line) in lines.iter().enumerate().take(logged).filter(is_news) {
            let rank = if lines.len() > 1 { format!("({}) ", index + 1) } else { String::new() };
            self.message(&format!("{rank}{}", self.summary(line)));
        }
        if self.detail.has_marks {
            self.tell_marks(lines);
        }
        if self.detail.has_chances {
            self.tell_chances(lines);
        }
    }

    fn summary(&self, line: &Choice) -> String {
        format!(
            "depth {} score {} nodes {} time {} line {}",
            line.depth.unwrap_or(0),
            line.score.map_or("?".to_owned(), |score| score.to_string()),
            line.nodes.unwrap_or(0),
            self.started.elapsed().as_millis(),
            self.detail.names(&line.line, self.rules)
        )
    }

    fn tell_marks(&self, lines: &[Choice]) {
        let Some(best) = lines.first() else { return };
        lock(&self.marks).retain(|mark| matches!(mark, SearchEvent::Refuted(_)));
        self.message("REALTIME REFRESH");
        for line in lines.iter().filter(|line| line.loses()) {
            self.mark(SearchEvent::Refuted(line.point));
        }
        self.message(&format!("REALTIME VAL {}", best.score.map_or(0, score::number)));
        self.message(&format!("REALTIME PV {}", self.detail.names(&best.line, self.rules)));
        self.message(&format!("REALTIME BEST {}", self.numbers(&[best.point])));
    }

    fn tell_chances(&self, lines: &[Choice]) {
        let scored: Vec<(&Choice, Score)> =
            lines.iter().filter_map(|line| Some((line, line.score?))).collect();
        for (index, (line, score)) in scored.iter().enumerate() {
            let facts = [
                format!("PV {index}"),
                format!("NUMPV {}", scored.len()),
                format!("DEPTH {}", line.depth.unwrap_or(0)),
                format!("EVAL {score}"),
                format!("WINRATE {:.3}", score.winning_chance()),
                format!("BESTLINE {}", self.numbers(&line.line)),
                "PV DONE".to_owned(),
            ];
            (self.send)(&facts.map(|fact| format!("INFO {fact}")).join("\n"));
        }
    }
}
