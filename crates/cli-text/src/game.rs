//! One sitting at a table: typed lines become commands.

use std::io::{self, IsTerminal};

use frontend::{Document, Failure, Record, Typed, tr};
use launch::{Entry, Launcher, Links, Opened};
use play::{Command, Connection, Event, Snapshot, Status, Update};
use study::Study;

use crate::{
    advice,
    dialogue::{Dialogue, Heard, say},
    files, narrate, reading,
};

/// How much of an unreadable line is quoted.
const QUOTED_CHARS: usize = 30;

pub enum Ending {
    Finished,
    Quit,
    /// The game was left while an outside engine had failed, or its table was gone.
    Broken,
}

struct Sitting<'a> {
    launcher: &'a mut Launcher,
    dialogue: &'a mut Dialogue,
    table: Box<dyn Connection>,
    is_shared: bool,
    /// The game that the table plays on from, as it was opened.
    origin: Option<Document>,
    snapshot: Snapshot,
    /// What happened last, other than comings, goings and what changed nothing.
    event: Event,
    is_answer_due: bool,
}

/// Returns how the sitting ended, and the game as it then stood.
pub fn play(
    entry: Entry,
    launcher: &mut Launcher,
    dialogue: &mut Dialogue,
) -> Result<(Ending, Record), Failure> {
    let origin = entry.origin();
    let Opened { table, first, links } = dialogue.listen_to(|report| launcher.open(entry, report))?;
    // Only the one who can invite needs the links.
    if links.invitation.is_some() || launcher.options.join.is_none() {
        launch::words::links(&links, launcher.lang).iter().try_for_each(say)?;
    }
    narrate::show(&first, launcher)?;
    let Update { event, snapshot, .. } = first;
    let mut sitting = Sitting {
        launcher,
        dialogue,
        table,
        is_shared: links != Links::default(),
        origin,
        snapshot,
        event,
        is_answer_due: false,
    };
    loop {
        if let Some(ending) =
            sitting.ending().map_or_else(|| sitting.take_turn(), |ending| Ok(Some(ending)))?
        {
            return Ok((ending, sitting.snapshot.record));
        }
    }
}

/// Tells of a failed command, after which the dialogue goes on.
pub fn show_failure(failure: Failure) -> io::Result<()> {
    match failure {
        Failure::Io(error) => Err(error),
        other => say(other),
    }
}

impl Sitting<'_> {
    fn is_watching(&self) -> bool {
        !self.snapshot.is_yours.contains(&true)
    }

    fn ending(&self) -> Option<Ending> {
        // A game that was over when it was opened can still be taken back, and one played apart has a rematch.
        let has_just_ended =
            matches!(self.event, Event::Moved { .. } | Event::Ended) && !self.snapshot.needs_consent;
        let is_closed = self.event == Event::Closed;
        match self.snapshot.status {
            Status::Over if has_just_ended || is_closed || self.is_watching() => Some(Ending::Finished),
            Status::Stalled if self.is_watching() => Some(Ending::Broken),
            _ => is_closed.then_some(Ending::Broken),
        }
    }

    /// Takes one update or one line.
    fn take_turn(&mut self) -> Result<Option<Ending>, Failure> {
        let is_thinking = matches!(self.snapshot.status, Status::Thinking | Status::Hinting);
        if self.is_answer_due || is_thinking || self.is_watching() {
            return self.wait().map(|()| None);
        }
        let line = match self.dialogue.ask_or_hear(&narrate::prompt(&self.snapshot, self.launcher))? {
            Heard::Update(update) => return self.hear(*update).map(|()| None),
            Heard::Line(line) => line,
        };
        // A script cannot see whose turn it is, so its moves wait for theirs, and its end for the reply.
        let is_script = !io::stdin().is_terminal();
        let is_early = |sitting: &Sitting| {
            sitting.snapshot.status == Status::Person
                && !sitting.snapshot.is_your_turn()
                && sitting.ending().is_none()
        };
        let is_reply_due = matches!(self.event, Event::Moved { .. }) && self.snapshot.is_present == [true; 2];
        let must_reconnect = |sitting: &Sitting| {
            sitting.event == Event::Disconnected && sitting.snapshot.status != Status::Over
        };
        match line.as_deref().map(Typed::read).zip(line) {
            None if is_script && is_early(self) && is_reply_due => self.wait()?,
            None | Some((Typed::Quit, _)) => {
                return Ok(Some(if self.snapshot.status == Status::Stalled {
                    Ending::Broken
                } else {
                    Ending::Quit
                }));
            }
            Some((Typed::Table(Command::Play { .. } | Command::Choose { .. }), line))
                if is_script && (is_early(self) || must_reconnect(self)) =>
            {
                while is_early(self) || must_reconnect(self) {
                    self.wait()?;
                }
                self.dialogue.keep_for_later(line);
            }
            Some((typed, line)) => self.obey(typed, &line).or_else(show_failure)?,
        }
        Ok(None)
    }

    fn wait(&mut self) -> Result<(), Failure> {
        let update = self.dialogue.hear()?;
        self.hear(*update)
    }

    fn hear(&mut self, update: Update) -> Result<(), Failure> {
        narrate::show(&update, self.launcher)?;
        self.is_answer_due &= update.asker.is_none() && update.event != Event::Disconnected;
        self.snapshot = update.snapshot;
        self.origin.take_if(|_| update.event == Event::Started);
        if !matches!(
            update.event,
            Event::Joined { .. } | Event::Left { .. } | Event::Refused { .. } | Event::Other
        ) {
            self.event = update.event;
        }
        Ok(())
    }

    fn send(&mut self, command: Command) {
        self.table.send(command);
        self.is_answer_due = true;
    }

    fn obey(&mut self, typed: Typed, line: &str) -> Result<(), Failure> {
        let (lang, record) = (self.launcher.lang, &self.snapshot.record);
        match typed {
            Typed::Table(command) => self.send(command),
            Typed::Accept => match self.snapshot.offer_to_you() {
                Some(proposal) => self.send(Command::Accept { proposal }),
                None => say(tr!(lang, "refused-no-offer"))?,
            },
            Typed::Load(..) | Typed::History(Some(_)) if self.is_shared => {
                say(tr!(lang, "text-stay-at-table"))?
            }
            Typed::Load(path, number) => self.switch_to(files::load(&path, number, self.launcher)?)?,
            Typed::History(number) => self.switch_to(files::history(number, lang)?)?,
            Typed::Study(_) if !self.snapshot.allows_advice() => say(tr!(lang, "refused-advice"))?,
            Typed::Study(Some((path, number))) => {
                self.study(files::find_study(&path, number, self.launcher)?)?
            }
            Typed::Study(None) => {
                let opened = self.origin.clone().filter(|origin| origin.place().is_some());
                self.study(Some(opened.unwrap_or_else(|| record.clone().into()).study()?))?
            }
            Typed::Save(path, overwrite) => files::save(
                Document::at_table(self.origin.as_ref(), record).draft(&path, lang)?,
                &path,
                overwrite,
                lang,
            )?,
            Typed::Analyse | Typed::Review if !self.snapshot.allows_advice() => {
                say(tr!(lang, "refused-advice"))?
            }
            Typed::Analyse => advice::analyse(record, self.launcher)?,
            Typed::Review => drop(advice::review(record, lang)?),
            Typed::Board => narrate::show_board(record, self.launcher)?,
            Typed::Help => say(tr!(lang, "text-help"))?,
            Typed::MissingFile => say(tr!(lang, "text-missing-file"))?,
            Typed::Unreadable => {
                say(tr!(lang, "text-unreadable", text = line.chars().take(QUOTED_CHARS).collect::<String>()))?
            }
            Typed::Nothing | Typed::Quit => {}
        }
        Ok(())
    }

    /// The game waits meanwhile, but its clock does not.
    fn study(&mut self, study: Option<Study>) -> Result<(), Failure> {
        let Some(study) = study else { return Ok(()) };
        for update in reading::run(study, self.launcher, self.dialogue)? {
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
        let plan = spec.plan(self.launcher.lang)?;
        let Opened { table, first, .. } =
            self.dialogue.listen_to(|report| self.launcher.open(plan.into(), report))?;
        self.table = table;
        self.hear(first)?;
        self.origin = spec.origin;
        Ok(())
    }
}
