//! Solving puzzles by typed lines.

use std::io;

use ai::Stop;
use board_core::Point;
use frontend::{OpeningChoice, Record, Typed, fold, tr, warn};
use native::Launcher;
use play::{Command, Update};
use study::{Attempt, Progress, Try};

use crate::{
    dialogue::{Dialogue, Heard, say},
    narrate, paste,
};

struct Solver<'a> {
    attempt: Attempt,
    progress: Progress,
    launcher: &'a Launcher,
}

/// Begins with `first`, or else the puzzle that fits, and goes on until `quit` or the end of input. Returns what a
/// table has reported meanwhile.
pub fn run(first: Option<Attempt>, launcher: &Launcher, dialogue: &mut Dialogue) -> io::Result<Vec<Update>> {
    let (lang, progress) = (launcher.lang, launcher.progress());
    let mut solver = Solver { attempt: first.unwrap_or_else(|| progress.next()), progress, launcher };
    solver.introduce()?;
    let mut updates = Vec::new();
    loop {
        let is_solved = solver.attempt.result().is_some();
        let prompt =
            if is_solved { tr!(lang, "text-prompt-solved") } else { tr!(lang, "text-prompt-puzzle") };
        match dialogue.ask_or_hear(&prompt)? {
            Heard::Update(update) => updates.push(*update),
            // The text is read, so that none of it is played.
            Heard::Line(Some(line)) if let Typed::Paste(first_line) = Typed::read(&line) => {
                paste::read(&first_line, dialogue, lang)?;
                say(tr!(lang, "text-paste-in-puzzle"))?
            }
            Heard::Line(Some(line)) if Typed::read(&line) != Typed::Quit => solver.obey(&line)?,
            Heard::Line(_) => return Ok(updates),
        }
    }
}

/// The puzzle with this number, or `None` for the one that fits.
pub fn run_from(
    number: Option<usize>,
    launcher: &Launcher,
    dialogue: &mut Dialogue,
) -> io::Result<Vec<Update>> {
    match number.map(Attempt::new) {
        Some(None) => say(launcher.lang.no_such_puzzle()).map(|()| Vec::new()),
        first => run(first.flatten(), launcher, dialogue),
    }
}

impl Solver<'_> {
    fn obey(&mut self, line: &str) -> io::Result<()> {
        let (lang, is_solved) = (self.launcher.lang, self.attempt.result().is_some());
        match (fold(line).as_str(), Typed::read(line)) {
            (_, Typed::Nothing) if !is_solved => Ok(()),
            ("next" | "n" | "skip" | "下一题", _) | (_, Typed::Nothing | Typed::Puzzle(None)) => {
                if !is_solved {
                    self.record();
                }
                self.open(self.progress.next())
            }
            ("restart" | "重来", _) | (_, Typed::Table(Command::Undo | Command::Retry)) => {
                self.attempt.restart();
                self.show_position()
            }
            (_, Typed::Puzzle(Some(number))) => match Attempt::new(number) {
                Some(attempt) => self.open(attempt),
                None => say(lang.no_such_puzzle()),
            },
            (_, Typed::Table(Command::Play { point })) => self.play(point),
            (_, Typed::Table(Command::Hint)) => {
                self.attempt.ask_hint(&Stop::new());
                self.tell_news().map(drop)
            }
            (_, Typed::Board) => self.show_position(),
            (_, Typed::Rules) => {
                narrate::show_rules(self.attempt.puzzle().rules(), OpeningChoice::FREE, lang)
            }
            _ => say(tr!(lang, "text-puzzle-help")),
        }
    }

    fn open(&mut self, attempt: Attempt) -> io::Result<()> {
        self.attempt = attempt;
        self.introduce()
    }

    fn introduce(&self) -> io::Result<()> {
        let lang = self.launcher.lang;
        say(format!("\n{}", lang.puzzle_title(&self.attempt)))?;
        say(lang.rules(self.attempt.puzzle().rules()))?;
        lang.lesson(&self.attempt).iter().try_for_each(say)?;
        self.show_position()
    }

    fn show_position(&self) -> io::Result<()> {
        narrate::show_board(&Record::new(self.attempt.game()), self.launcher)?;
        say(self.launcher.lang.puzzle_task(&self.attempt))
    }

    fn play(&mut self, point: Point) -> io::Result<()> {
        let lang = self.launcher.lang;
        if let Err(error) = self.attempt.play(point, &Stop::new()) {
            return say(tr!(lang, "sentence", text = lang.move_error(error)));
        }
        let is_solved = self.attempt.result().is_some();
        if is_solved {
            self.record();
        }
        if self.tell_news()? {
            say(tr!(lang, "text-try-again"))?;
        }
        self.show_position()?;
        if is_solved { say(lang.puzzle_progress(&self.progress)) } else { Ok(()) }
    }

    /// Returns whether that has put a line on the board.
    fn tell_news(&self) -> io::Result<bool> {
        self.launcher.lang.puzzle_news(&self.attempt).iter().try_for_each(say)?;
        let Some(diagram) = self.attempt.line_diagram() else { return Ok(false) };
        narrate::show_diagram(&diagram, true, self.launcher)?;
        Ok(true)
    }

    fn record(&mut self) {
        if let Err(error) = self.progress.add(Try::of(&self.attempt)) {
            warn(self.launcher.lang.progress_unstored(&error));
        }
    }
}
