//! The coach beside a game.

use std::sync::mpsc::Sender;

use board_core::{Point, Position};
use frontend::{Diagram, Lang, tr, wrap};
use play::{Snapshot, Status};
use ratatui::{layout::Rect, style::Style};
use study::Advice;

use super::keys;
use crate::{canvas::Canvas, job::Job, message::Message};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Own,
    Computers,
    Over,
}

pub struct Coach {
    position: Position,
    turn: Turn,
    job: Job<Option<Advice>>,
    /// Whether the board shows the mistake's line in place of the game.
    pub shows_line: bool,
}

impl Coach {
    /// Goes on with `earlier` if that is of the same position. There is none unless a computer is the opponent.
    pub fn of(snapshot: &Snapshot, earlier: Option<Coach>, screen: &Sender<Message>) -> Option<Coach> {
        let side = snapshot.side_against_computer()?;
        let position = *snapshot.record.game.position();
        let turn = match snapshot.status {
            Status::Over => Turn::Over,
            _ if snapshot.is_your_turn() => Turn::Own,
            _ => Turn::Computers,
        };
        earlier.filter(|earlier| earlier.position == position && earlier.turn == turn).or_else(|| {
            let record = snapshot.record.clone();
            let advise =
                move |stop, publish: &(dyn Fn(_) + Sync)| publish(Some(Advice::of(&record, side, &stop)));
            Some(Coach { position, turn, job: Job::start(None, screen.clone(), advise), shows_line: false })
        })
    }

    fn advice(&self) -> Advice {
        self.job.latest().unwrap_or_default()
    }

    pub fn line(&self) -> Option<Diagram> {
        self.advice().line()
    }

    pub fn threatening_stones(&self) -> Vec<Point> {
        self.advice().threatening_stones()
    }

    /// What it says, in lines of at most `columns`.
    pub fn words(&self, columns: u16, lang: Lang) -> Vec<String> {
        let advice = self.advice();
        let mut sentences = Vec::from_iter(lang.mistake(&advice));
        sentences.extend(lang.threats(&advice, &self.position));
        if sentences.is_empty() {
            match (self.turn, self.job.latest()) {
                (Turn::Over, _) => return Vec::new(),
                (Turn::Own, Some(_)) => sentences.push(tr!(lang, "coach-quiet")),
                _ => sentences.push("...".to_owned()),
            }
        }
        let mut lines = wrap(&tr!(lang, "coach-says", text = lang.paragraph(&sentences)), columns.into());
        // The keys need a line too.
        lines.extend(advice.mistake.map(|_| String::new()));
        lines
    }

    /// Draws as much as `area` has room for.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        let lines = self.words(area.width, lang);
        let has_mistake = self.advice().mistake.is_some();
        let height = area.height.min(lines.len() as u16);
        let style = if has_mistake { Style::new().bold() } else { Style::new() };
        for (y, line) in (area.y..area.y + height - u16::from(has_mistake && height > 1)).zip(&lines) {
            canvas.text(area.x, y, line, style);
        }
        if has_mistake && height > 1 {
            canvas.keys_from(area.x, area.y + height - 1, &[keys::TAKE_BACK, keys::SHOW_LINE], &[], lang);
        }
    }
}
