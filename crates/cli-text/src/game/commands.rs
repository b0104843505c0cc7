//! What each typed command does at a table.

use board_core::{Decision, Point, Side, Task};
use frontend::{Document, Failure, OpenStudy, OpeningChoice, Typed, tr};
use native::{GameSpec, Opened};
use play::{Command, Event, Update};
use study::Retry;

use super::Sitting;
use crate::{advice, coach, dialogue::say, files, narrate, paste, puzzles, reading};

/// How much of an unreadable line is quoted.
const QUOTED_CHARS: usize = 30;

impl Sitting<'_> {
    pub(super) fn obey(&mut self, typed: Typed, line: &str) -> Result<(), Failure> {
        let (lang, record) = (self.launcher.lang, &self.snapshot.record);
        let step = record.step();
        match typed {
            Typed::Table(Command::Retry) => match self.snapshot.side_to_retry().filter(|_| !self.is_shared) {
                Some(side) => self.retry(side)?,
                None => self.send(Command::Retry),
            },
            Typed::Table(command) => self.send(command),
            Typed::Count(count) if step.is_some() => self.send(Command::Declare { count }),
            Typed::Swap(swaps) if let Some(step) = step => {
                let side = if swaps { step.side.opponent() } else { step.side };
                Command::deciding(Decision::Take(side)).into_iter().for_each(|command| self.send(command));
            }
            Typed::Points(points) if let Some(Task::Offer { count }) = step.map(|step| step.task) => {
                self.offer_all(&points, count.into())?
            }
            Typed::Accept => match self.snapshot.offer_to_you() {
                Some(proposal) => self.send(Command::Accept { proposal }),
                None => say(tr!(lang, "refused-no-offer"))?,
            },
            Typed::Load(..) | Typed::History(Some(_)) if self.is_shared => {
                say(tr!(lang, "text-stay-at-table"))?
            }
            Typed::Load(path, number) => {
                let file = files::open(&path, self.launcher, self.dialogue)?;
                self.switch_to(files::load(file, number, lang)?)?
            }
            Typed::Paste(first_line) => self.paste(&first_line)?,
            Typed::History(number) => self.switch_to(files::history(number, lang)?)?,
            Typed::Study(_) | Typed::Puzzle(_) if !self.snapshot.allows_advice() => {
                say(tr!(lang, "refused-advice"))?
            }
            Typed::Study(Some((path, number))) => {
                self.study(files::find_study(&path, number, self.launcher, self.dialogue)?)?
            }
            Typed::Study(None) => {
                let in_hand = Document::at_table(self.origin.as_ref(), record);
                self.study(Some(files::study(in_hand.subject(), self.launcher)?))?
            }
            Typed::Save(path, overwrite) => {
                let in_hand = Document::at_table(self.origin.as_ref(), record);
                self.dialogue.saver.save(
                    |consent| in_hand.save(&path, consent, lang),
                    &path,
                    overwrite,
                    lang,
                )?
            }
            Typed::Analyse | Typed::Review if !self.snapshot.allows_advice() => {
                say(tr!(lang, "refused-advice"))?
            }
            Typed::Analyse => advice::analyse(record, self.launcher)?,
            Typed::Review => drop(advice::review(record, lang)?),
            Typed::Puzzle(number) => {
                let updates = puzzles::run_from(number, self.launcher, self.dialogue)?;
                self.come_back(updates)?
            }
            Typed::Coach(_) if self.snapshot.side_against_computer().is_none() => {
                say(tr!(lang, "coach-refused"))?
            }
            Typed::Coach(wanted) => coach::switch(wanted, self.launcher)?,
            Typed::Line => self.coach.show_line(self.launcher)?,
            Typed::Rules => narrate::show_rules(record.game.rules(), OpeningChoice::of(record), lang)?,
            Typed::Board => narrate::show_board(record, self.launcher)?,
            Typed::Help => say(tr!(lang, "text-help"))?,
            Typed::MissingFile => say(tr!(lang, "text-missing-file"))?,
            Typed::Unreadable | Typed::Count(_) | Typed::Swap(_) | Typed::Points(_) => {
                say(tr!(lang, "text-unreadable", text = line.chars().take(QUOTED_CHARS).collect::<String>()))?
            }
            Typed::Nothing | Typed::Quit => {}
        }
        Ok(())
    }

    /// The text is read even where it cannot be opened, so that none of it is played.
    fn paste(&mut self, first_line: &str) -> Result<(), Failure> {
        let lang = self.launcher.lang;
        let text = paste::read(first_line, self.dialogue, lang)?;
        let file = paste::open(&text, self.launcher, self.dialogue)?;
        if self.is_shared {
            return Ok(say(tr!(lang, "text-stay-at-table"))?);
        }
        self.switch_to(files::load(file, None, lang)?)
    }

    /// Stops at the first that is refused.
    fn offer_all(&mut self, points: &[Point], total: usize) -> Result<(), Failure> {
        let offered =
            |sitting: &Self| sitting.snapshot.record.opening().map_or(0, |opening| opening.offers().count());
        let lacking = total - offered(self);
        if points.len() > lacking {
            return Ok(say(tr!(self.launcher.lang, "text-too-many-offers", count = lacking))?);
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

    /// The game waits meanwhile, but its clock does not.
    fn study(&mut self, study: Option<OpenStudy>) -> Result<(), Failure> {
        let Some(study) = study else { return Ok(()) };
        let updates = reading::run(study, self.launcher, self.dialogue)?;
        self.come_back(updates)
    }

    /// `updates` are those that have come while the user was elsewhere.
    fn come_back(&mut self, updates: Vec<Update>) -> Result<(), Failure> {
        for update in updates {
            self.hear(update)?;
        }
        if !self.dialogue.has_input_ended() {
            narrate::show_board(&self.snapshot.record, self.launcher)?;
        }
        Ok(())
    }

    /// Goes on from `origin` with the same players. If that fails, the present game stays.
    fn switch_to(&mut self, origin: Option<Document>) -> Result<(), Failure> {
        let Some(origin) = origin else { return Ok(()) };
        let mut spec = self.launcher.play_on(origin);
        spec.occupants = spec.occupants_of(&self.snapshot.record).map(Some);
        self.open(spec)
    }

    fn retry(&mut self, side: Side) -> Result<(), Failure> {
        let (lang, record) = (self.launcher.lang, self.snapshot.record.clone());
        say(tr!(lang, "retry-seeking"))?;
        let review = advice::quiet_review(&record);
        let Some(retry) = Retry::of(&record, &review, side) else { return Ok(()) };
        self.open(self.launcher.retry(&record, retry.index))?;
        Ok(say(lang.retry_notice(&record, &retry))?)
    }

    fn open(&mut self, spec: GameSpec) -> Result<(), Failure> {
        let plan = spec.plan(self.launcher.lang)?;
        let Opened { table, first, .. } =
            self.dialogue.listen_to(|report| self.launcher.open(plan.into(), report))?;
        self.table = table;
        self.take_in(first)?;
        self.origin = spec.origin;
        Ok(())
    }
}
