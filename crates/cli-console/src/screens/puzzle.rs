//! Solving puzzles. The attempt holds the rules; this screen gives it moves, and draws how it stands.

use std::sync::mpsc::Sender;

use ai::Stop;
use board_core::{MoveError, Point};
use crossterm::event::KeyCode::{self, Char};
use frontend::{Diagram, Lang, MessageKey, OpeningChoice, Record, key, tr, wrap};
use native::Launcher;
use ratatui::{layout::Rect, style::Style};
use study::{Attempt, Progress, Try};

use super::{Next, Screen};
use crate::{
    board::{BoardPicture, centre, step_pointer},
    canvas::{Action, Canvas},
    job::Job,
    message::Message,
    overlay::{Overlay, show_message},
};

const KEYS: [(KeyCode, MessageKey); 8] = [
    (Char('t'), key!("key-hint")),
    (Char('n'), key!("key-next-puzzle")),
    (Char('u'), key!("key-restart")),
    (Char('b'), key!("key-rules")),
    (Char('['), key!("key-earlier")),
    (Char(']'), key!("key-later")),
    (KeyCode::Esc, key!("key-back")),
    (Char('q'), key!("key-quit")),
];

pub struct PuzzleScreen {
    attempt: Attempt,
    progress: Progress,
    cursor: Point,
    /// The attempt as a move or a hint will leave it.
    work: Option<Job<Option<Result<Attempt, MoveError>>>>,
    screen: Sender<Message>,
}

impl PuzzleScreen {
    /// Begins with `first`, or else the puzzle that fits.
    pub fn new(first: Option<Attempt>, progress: Progress, screen: Sender<Message>) -> PuzzleScreen {
        let attempt = first.unwrap_or_else(|| progress.next());
        PuzzleScreen { cursor: centre(attempt.puzzle().rules()), attempt, progress, work: None, screen }
    }

    fn start(&mut self, work: impl FnOnce(&mut Attempt, &Stop) -> Result<(), MoveError> + Send + 'static) {
        let mut attempt = self.attempt.clone();
        let publish_result = move |stop, publish: &(dyn Fn(_) + Sync)| {
            publish(Some(work(&mut attempt, &stop).map(|()| attempt)))
        };
        self.work.get_or_insert_with(|| Job::start(None, self.screen.clone(), publish_result));
    }

    fn open(&mut self, attempt: Option<Attempt>) {
        if let Some(attempt) = attempt {
            self.attempt = attempt;
            self.work = None;
        }
    }

    fn record(&mut self, lang: Lang) -> Next {
        let stored = self.progress.add(Try::of(&self.attempt));
        stored.map_or_else(|error| Next::Tell(lang.progress_unstored(&error)), |()| Next::Stay)
    }

    fn go_on(&mut self, lang: Lang) -> Next {
        let next = if self.attempt.result().is_none() { self.record(lang) } else { Next::Stay };
        self.open(Some(self.progress.next()));
        next
    }

    fn message(&self, lang: Lang) -> String {
        if self.work.is_some() {
            return tr!(lang, "puzzle-checking");
        }
        let mut sentences = Vec::from_iter(lang.puzzle_news(&self.attempt));
        sentences.extend(self.attempt.shown_line().map(|_| tr!(lang, "console-line-shown")));
        sentences.extend(self.attempt.result().map(|_| tr!(lang, "console-puzzle-solved")));
        lang.paragraph(&sentences)
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: Rect, lang: Lang) {
        let attempt = &self.attempt;
        let title = wrap(&lang.puzzle_title(attempt), panel.width.into());
        let mut paragraphs = vec![lang.game(attempt.puzzle().rules())];
        paragraphs.extend(lang.lesson(attempt));
        paragraphs.push(lang.puzzle_progress(&self.progress));
        let rest = wrap(&paragraphs.join("\n\n"), panel.width.into());
        for (y, line) in (panel.y..panel.bottom()).zip(title.iter().chain(&rest)) {
            let is_title = usize::from(y - panel.y) < title.len();
            canvas.text(panel.x, y, line, if is_title { Style::new().bold() } else { Style::new() });
        }
    }
}

impl Screen for PuzzleScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let (lang, record) = (launcher.lang, Record::new(self.attempt.game()));
        let line = self.attempt.line_diagram();
        let is_open = line.is_none() && self.attempt.result().is_none();
        let picture = BoardPicture {
            has_numbers: line.is_some(),
            diagram: &line.unwrap_or_else(|| Diagram::of(&record)),
            view: launcher.view(&record),
            cursor: is_open.then_some(self.cursor),
            hint: self.attempt.hinted_move(),
            threatening: &[],
        };
        let status = picture.draw(canvas, lang)?.footer_line();
        let mut message = self.message(lang);
        match canvas.panel() {
            Some(panel) => self.draw_panel(canvas, panel, lang),
            None if message.is_empty() => {
                message = lang.lesson(&self.attempt).unwrap_or(lang.puzzle_title(&self.attempt))
            }
            None => {}
        }
        canvas.player(1, status, self.attempt.puzzle().side(), &lang.puzzle_task(&self.attempt));
        // A refutation may take a second line, so the keys stand below that where there is room.
        canvas.key_bar((status + 3).min(canvas.size().height - 1), &KEYS, lang);
        show_message(canvas, status + 1, &message, Style::new());
        Some(status + 1)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        let (lang, number) = (launcher.lang, self.attempt.number());
        let was_hidden = self.attempt.shown_line().is_some();
        let is_solved = self.attempt.result().is_some();
        self.attempt.hide_line();
        match action {
            Action::Key(Char('n')) => return self.go_on(lang),
            Action::Key(KeyCode::Enter) if is_solved => return self.go_on(lang),
            Action::Key(Char('t')) => self.start(|attempt, stop| {
                attempt.ask_hint(stop);
                Ok(())
            }),
            Action::Key(Char('u')) => {
                self.work = None;
                self.attempt.restart();
            }
            Action::Key(Char('[')) => self.open(Attempt::new(number - 1)),
            Action::Key(Char(']')) => self.open(Attempt::new(number + 1)),
            Action::Key(Char('b' | '?') | KeyCode::F(1)) => {
                return Next::Ask(Overlay::rules(self.attempt.puzzle().rules(), OpeningChoice::FREE));
            }
            // A line has hidden the position, so this has only brought that back.
            _ if was_hidden => {}
            Action::Key(KeyCode::Esc) => return Next::Leave,
            _ if is_solved => {}
            Action::Point(point) => {
                self.cursor = point;
                self.start(move |attempt, stop| attempt.play(point, stop));
            }
            Action::Key(KeyCode::Enter) => return self.act(Action::Point(self.cursor), launcher),
            Action::Key(key) => {
                self.cursor = step_pointer(self.cursor, key, launcher.view(&Record::new(self.attempt.game())))
            }
            _ => {}
        }
        Next::Stay
    }

    fn take_finished_work(&mut self, launcher: &Launcher) -> Next {
        let (lang, was_solved) = (launcher.lang, self.attempt.result().is_some());
        let Some(outcome) = self.work.as_ref().and_then(Job::latest) else { return Next::Stay };
        self.work = None;
        match outcome {
            Ok(attempt) => self.attempt = attempt,
            Err(error) => return Next::Tell(tr!(lang, "sentence", text = lang.move_error(error))),
        }
        if let Some(point) = self.attempt.hinted_move() {
            self.cursor = point;
        }
        if self.attempt.result().is_some() && !was_solved { self.record(lang) } else { Next::Stay }
    }
}
