//! Solving puzzles by typed lines.

use std::io;

use app::{Command, Failure, PuzzleCommand, Solving};
use native::Launcher;
use terminal::{Detour, Typed, warner};
use words::{OpeningChoice, fold, tr};

use crate::{
    dialogue::{Dialogue, say, tell_failure},
    narrate, paste,
};

struct Solver<'a> {
    solving: Solving,
    launcher: &'a Launcher,
    dialogue: &'a mut Dialogue,
}

/// Goes on until `quit` or the end of input.
pub fn run(solving: Solving, launcher: &Launcher, dialogue: &mut Dialogue) -> Result<(), Failure> {
    let (lang, mut solver) = (launcher.lang(), Solver { solving, launcher, dialogue });
    solver.introduce()?;
    loop {
        let prompt = if solver.solving.is_solved() {
            tr!(lang, "text-prompt-solved")
        } else {
            tr!(lang, "text-prompt-puzzle")
        };
        let Some(line) = solver.dialogue.ask(&prompt)?.filter(|line| Typed::read(line) != Typed::Quit) else {
            return Ok(());
        };
        tell_failure(solver.obey(&line), lang)?;
        solver.solving.take_warning().into_iter().for_each(warner(lang));
    }
}

impl Solver<'_> {
    fn obey(&mut self, line: &str) -> Result<(), Failure> {
        let lang = self.launcher.lang();
        match (fold(line).as_str(), Typed::read(line)) {
            (_, Typed::Nothing) if !self.solving.is_solved() => {}
            ("next" | "n" | "skip" | "下一题", _)
            | (_, Typed::Nothing | Typed::Detour(Detour::Puzzle(None))) => {
                self.give(PuzzleCommand::Next)?;
                self.introduce()?;
            }
            (_, Typed::Detour(Detour::Puzzle(Some(number)))) => {
                self.give(PuzzleCommand::Open { number })?;
                self.introduce()?;
            }
            ("restart" | "重来", _) | (_, Typed::Table(Command::Undo | Command::Retry)) => {
                self.give(PuzzleCommand::Restart)?;
                self.show_position()?;
            }
            (_, Typed::Table(Command::Play { point })) => {
                self.give(PuzzleCommand::Play { point })?;
                self.tell_verdict()?;
            }
            (_, Typed::Table(Command::Hint)) => {
                self.give(PuzzleCommand::Hint)?;
                self.tell_news()?;
            }
            // The text is read, so that none of it is played.
            (_, Typed::Detour(Detour::Paste(first_line))) => {
                paste::read(&first_line, self.dialogue, lang)?;
                say(tr!(lang, "text-paste-in-puzzle"))?;
            }
            (_, Typed::Board) => self.show_position()?,
            (_, Typed::Rules) => {
                narrate::show_rules(self.solving.diagram().rules(), OpeningChoice::FREE, lang)?
            }
            _ => say(tr!(lang, "text-puzzle-help"))?,
        }
        Ok(())
    }

    fn give(&mut self, command: PuzzleCommand) -> Result<(), Failure> {
        self.solving.obey(command)?;
        self.solving.errand().inspect(|errand| self.dialogue.waiter.wait_for(errand));
        self.solving.catch_up().map(drop)
    }

    fn introduce(&self) -> io::Result<()> {
        let (lang, attempt) = (self.launcher.lang(), self.solving.attempt());
        say(format!("\n{}", lang.puzzle_title(attempt)))?;
        say(lang.rules(attempt.puzzle().rules()))?;
        lang.lesson(attempt).iter().try_for_each(say)?;
        self.show_position()
    }

    fn show_position(&self) -> io::Result<()> {
        narrate::show_diagram(&self.solving.diagram(), false, self.launcher)?;
        say(self.launcher.lang().puzzle_task(self.solving.attempt()))
    }

    fn tell_verdict(&self) -> io::Result<()> {
        let lang = self.launcher.lang();
        self.tell_news()?;
        if self.solving.attempt().shown_line().is_some() {
            say(tr!(lang, "text-try-again"))?;
        }
        self.show_position()?;
        if self.solving.is_solved() { say(lang.puzzle_progress(self.solving.progress())) } else { Ok(()) }
    }

    fn tell_news(&self) -> io::Result<()> {
        let attempt = self.solving.attempt();
        self.launcher.lang().puzzle_news(attempt).iter().try_for_each(say)?;
        attempt.line_diagram().iter().try_for_each(|line| narrate::show_diagram(line, true, self.launcher))
    }
}
