//! Solving puzzles. This screen turns keys into commands, and draws how the puzzle stands.

use app::{Failure, PuzzleCommand, Solving};
use board_core::Point;
use crossterm::event::KeyCode::{self, Char};
use native::Launcher;
use ratatui::{layout::Rect, style::Style};
use terminal::wrap;
use words::{Lang, MessageKey, OpeningChoice, Worded, key, tr};

use super::{Next, Screen};
use crate::{
    board::{BoardPicture, centre, step_pointer},
    canvas::{Action, Canvas},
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
    solving: Solving,
    cursor: Point,
}

impl PuzzleScreen {
    pub fn new(solving: Solving) -> PuzzleScreen {
        PuzzleScreen { cursor: centre(solving.diagram().rules()), solving }
    }

    fn message(&self, lang: Lang) -> String {
        if self.solving.errand().is_some() {
            return tr!(lang, "puzzle-checking");
        }
        let attempt = self.solving.attempt();
        let mut sentences = Vec::from_iter(lang.puzzle_news(attempt));
        sentences.extend(attempt.shown_line().map(|_| tr!(lang, "console-line-shown")));
        sentences.extend(attempt.result().map(|_| tr!(lang, "console-puzzle-solved")));
        lang.paragraph(&sentences)
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: Rect, lang: Lang) {
        let attempt = self.solving.attempt();
        let title = wrap(&lang.puzzle_title(attempt), panel.width.into());
        let mut paragraphs = vec![lang.game(attempt.puzzle().rules())];
        paragraphs.extend(lang.lesson(attempt));
        paragraphs.push(lang.puzzle_progress(self.solving.progress()));
        let rest = wrap(&paragraphs.join("\n\n"), panel.width.into());
        for (y, line) in (panel.y..panel.bottom()).zip(title.iter().chain(&rest)) {
            let is_title = usize::from(y - panel.y) < title.len();
            canvas.text(panel.x, y, line, if is_title { Style::new().bold() } else { Style::new() });
        }
    }
}

impl Screen for PuzzleScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let (lang, attempt, diagram) = (launcher.lang(), self.solving.attempt(), self.solving.diagram());
        let line = attempt.line_diagram();
        let is_open = line.is_none() && attempt.result().is_none();
        let picture = BoardPicture {
            has_numbers: line.is_some(),
            diagram: line.as_ref().unwrap_or(&diagram),
            view: launcher.view(&diagram),
            cursor: is_open.then_some(self.cursor),
            hint: attempt.hinted_move(),
            threatening: &[],
        };
        let status = picture.draw(canvas, lang)?.footer_line();
        let mut message = self.message(lang);
        match canvas.panel() {
            Some(panel) => self.draw_panel(canvas, panel, lang),
            None if message.is_empty() => {
                message = lang.lesson(attempt).unwrap_or(lang.puzzle_title(attempt))
            }
            None => {}
        }
        canvas.player(1, status, attempt.puzzle().side(), &lang.puzzle_task(attempt));
        // A refutation may take a second line, so the keys stand below that where there is room.
        canvas.key_bar((status + 3).min(canvas.size().height - 1), &KEYS, lang);
        show_message(canvas, status + 1, &message, Style::new());
        Some(status + 1)
    }

    fn act(&mut self, action: Action, launcher: &mut Launcher) -> Result<Next, Failure> {
        let (number, diagram) = (self.solving.attempt().number(), self.solving.diagram());
        let was_hidden = self.solving.attempt().shown_line().is_some();
        self.solving.obey(PuzzleCommand::HideLine)?;
        let command = match action {
            Action::Key(Char('n')) => PuzzleCommand::Next,
            Action::Key(KeyCode::Enter) if self.solving.is_solved() => PuzzleCommand::Next,
            Action::Key(Char('t')) => PuzzleCommand::Hint,
            Action::Key(Char('u')) => PuzzleCommand::Restart,
            Action::Key(Char('[')) => PuzzleCommand::Open { number: number - 1 },
            Action::Key(Char(']')) => PuzzleCommand::Open { number: number + 1 },
            Action::Key(Char('b' | '?') | KeyCode::F(1)) => {
                return Ok(Next::Ask(Overlay::rules(diagram.rules(), OpeningChoice::FREE)));
            }
            // A line has hidden the position, so this has only brought that back.
            _ if was_hidden => return Ok(Next::Stay),
            Action::Key(KeyCode::Esc) => return Ok(Next::Leave),
            _ if self.solving.is_solved() => return Ok(Next::Stay),
            Action::Point(point) => {
                self.cursor = point;
                PuzzleCommand::Play { point }
            }
            Action::Key(KeyCode::Enter) => PuzzleCommand::Play { point: self.cursor },
            Action::Key(key) => {
                self.cursor = step_pointer(self.cursor, key, launcher.view(&diagram));
                return Ok(Next::Stay);
            }
            _ => return Ok(Next::Stay),
        };
        self.solving.obey(command).map(|()| Next::Stay)
    }

    fn catch_up(&mut self, launcher: &Launcher) -> Result<Next, Failure> {
        if self.solving.catch_up()? {
            self.cursor = self.solving.attempt().hinted_move().unwrap_or(self.cursor);
        }
        Ok(self
            .solving
            .take_warning()
            .map_or(Next::Stay, |warning| Next::Tell(warning.words(launcher.lang()))))
    }
}
