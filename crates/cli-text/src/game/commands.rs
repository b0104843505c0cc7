//! What each typed command does at a table.

use std::mem;

use app::{Command, Diagram, Event, Failure, PlayOn, SecondGo};
use board_core::{Decision, Point, Task};
use native::UserFiles;
use terminal::{Detour, Typed};
use words::{OpeningChoice, Worded, tr};

use super::Game;
use crate::{
    advice,
    detours::{self, Ending},
    dialogue::say,
    files, narrate,
};

/// How much of an unreadable line is quoted.
const QUOTED_CHARS: usize = 30;

impl Game<'_> {
    pub(super) fn obey(&mut self, typed: Typed, line: &str) -> Result<(), Failure> {
        let (lang, record) = (self.launcher.lang(), &self.sitting.snapshot().record);
        let step = record.step();
        match typed {
            Typed::Table(Command::Retry) if self.sitting.can_retry() => self.retry()?,
            Typed::Table(command) => self.send(command),
            Typed::Count(count) if step.is_some() => self.send(Command::Declare { count }),
            Typed::Swap(swaps) if let Some(step) = step => {
                let side = if swaps { step.side.opponent() } else { step.side };
                Command::deciding(Decision::Take(side)).into_iter().for_each(|command| self.send(command));
            }
            Typed::Points(points) if let Some(Task::Offer { count }) = step.map(|step| step.task) => {
                self.offer_all(&points, count.into())?
            }
            Typed::Accept => match self.snapshot().offer_to_you() {
                Some(proposal) => self.send(Command::Accept { proposal }),
                None => say(tr!(lang, "refused-no-offer"))?,
            },
            Typed::Detour(detour) => self.take_detour(detour)?,
            Typed::Save(path, overwrite) => {
                let write = |consent| self.sitting.document().save(&path, consent, &UserFiles);
                files::save(write, &path, overwrite, self.dialogue, lang)?
            }
            Typed::Analyse => {
                let analysis = self.sitting.analyse(advice::analysis_time(self.launcher))?;
                advice::tell_analysis(&analysis, record.game.position(), self.dialogue, lang)?
            }
            Typed::Review => advice::tell_review(&self.sitting.review()?, self.dialogue, lang)?,
            Typed::Coach(wanted) => {
                say(self.sitting.switch_coach(wanted, &mut self.launcher.preferences)?.words(lang))?
            }
            Typed::Line => match self.sitting.coach().and_then(|(_, coach)| coach.line()) {
                Some(line) => narrate::show_diagram(&line, true, self.launcher)?,
                None => say(tr!(lang, "coach-no-line"))?,
            },
            Typed::Rules => narrate::show_rules(record.game.rules(), OpeningChoice::of(record), lang)?,
            Typed::Board => narrate::show_board(record, self.launcher)?,
            Typed::Numbers => narrate::show_diagram(&Diagram::of(record), true, self.launcher)?,
            Typed::Links if self.sitting.is_shared() => narrate::show_links(&self.sitting, lang)?,
            Typed::Links => say(tr!(lang, "text-no-links"))?,
            Typed::Help => say(tr!(lang, "text-help"))?,
            Typed::MissingFile => say(tr!(lang, "text-missing-file"))?,
            Typed::Unreadable | Typed::Count(_) | Typed::Swap(_) | Typed::Points(_) => {
                say(tr!(lang, "text-unreadable", text = line.chars().take(QUOTED_CHARS).collect::<String>()))?
            }
            Typed::Nothing | Typed::Quit => {}
        }
        Ok(())
    }

    /// Stops at the first that is refused.
    fn offer_all(&mut self, points: &[Point], total: usize) -> Result<(), Failure> {
        let offered = self.snapshot().record.offers().count();
        let lacking = total - offered;
        if points.len() > lacking {
            return Ok(say(tr!(self.launcher.lang(), "text-too-many-offers", count = lacking))?);
        }
        for &point in points {
            self.send(Command::Play { point });
            while self.is_answer_due {
                self.wait()?;
            }
            if self.event != (Event::FifthOffered { point }) {
                break;
            }
        }
        Ok(())
    }

    fn take_detour(&mut self, detour: Detour) -> Result<(), Failure> {
        let ending = detours::take(detour, Some(&self.sitting), self.launcher, self.dialogue);
        mem::take(&mut self.dialogue.missed).iter().try_for_each(|update| self.hear(update))?;
        match ending? {
            Ending::PlayOn(wish) => self.play_on(*wish),
            Ending::Back if !self.dialogue.has_input_ended() => {
                Ok(narrate::show_board(&self.snapshot().record, self.launcher)?)
            }
            Ending::Back | Ending::Told => Ok(()),
        }
    }

    fn retry(&mut self) -> Result<(), Failure> {
        say(tr!(self.launcher.lang(), "retry-seeking"))?;
        self.sitting.seek_losing_move()?;
        self.sitting.seeking().inspect(|errand| self.dialogue.waiter.wait_for(errand));
        let Some(SecondGo { record, notice }) = self.sitting.take_second_go()? else { return Ok(()) };
        self.play_on(record.into())?;
        Ok(say(notice.words(self.launcher.lang()))?)
    }

    /// If that fails, the present game stays.
    fn play_on(&mut self, wish: PlayOn) -> Result<(), Failure> {
        let entry = self.launcher.play_on(wish)?;
        let (sitting, first) = self.dialogue.listen_to(|report| self.launcher.open(entry, report))?;
        self.sitting = sitting;
        self.narrate(&first)
    }
}
