//! One sitting at a table: typed lines become commands.

mod commands;

use std::io::{self, IsTerminal};

use frontend::{Document, Failure, Typed};
use native::{Entry, Launcher, Links, Opened};
use play::{Command, Connection, Event, Snapshot, Status, Update};

use crate::{
    coach::Coach,
    dialogue::{Dialogue, Heard, say},
    narrate,
};

pub enum Ending {
    Finished,
    Quit,
    /// The game was left while an outside engine had failed, or its table was gone.
    Broken,
}

/// What follows a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    Menu,
    Exit,
}

/// A table whose game has been left. It stays open, so that the menu can go back to it.
pub struct LeftTable {
    pub ending: Ending,
    pub snapshot: Snapshot,
    /// `None` if others were at it.
    table: Option<Box<dyn Connection>>,
    origin: Option<Document>,
    coach: Coach,
}

struct Sitting<'a> {
    launcher: &'a mut Launcher,
    dialogue: &'a mut Dialogue,
    sequel: Sequel,
    table: Box<dyn Connection>,
    is_shared: bool,
    /// The game that the table plays on from, as it was opened.
    origin: Option<Document>,
    snapshot: Snapshot,
    /// What happened last, other than comings, goings and what changed nothing.
    event: Event,
    is_answer_due: bool,
    coach: Coach,
}

pub fn play(
    entry: Entry,
    sequel: Sequel,
    launcher: &mut Launcher,
    dialogue: &mut Dialogue,
) -> Result<LeftTable, Failure> {
    let origin = entry.origin();
    let Opened { table, first, links } = dialogue.listen_to(|report| launcher.open(entry, report))?;
    // Only the one who can invite needs the links.
    if links.invitation.is_some() || launcher.options.join.is_none() {
        native::words::links(&links, launcher.lang).iter().try_for_each(say)?;
    }
    narrate::show(&first, launcher)?;
    let Update { event, snapshot, .. } = first;
    let sitting = Sitting {
        launcher,
        dialogue,
        sequel,
        table,
        is_shared: links != Links::default(),
        origin,
        snapshot,
        event,
        is_answer_due: false,
        coach: Coach::default(),
    };
    sitting.play_out()
}

impl LeftTable {
    /// Whether its game is over, and it still takes commands.
    pub fn is_open(&self) -> bool {
        self.table.is_some()
    }

    /// Obeys `typed` as the game would have, and plays on if that has taken the game up again.
    pub fn go_back(
        self,
        typed: Typed,
        launcher: &mut Launcher,
        dialogue: &mut Dialogue,
    ) -> Result<LeftTable, Failure> {
        let Some(table) = self.table else { return Ok(self) };
        let mut sitting = Sitting {
            launcher,
            dialogue,
            sequel: Sequel::Menu,
            table,
            is_shared: false,
            origin: self.origin,
            snapshot: self.snapshot,
            event: Event::Ended,
            is_answer_due: false,
            coach: self.coach,
        };
        sitting.obey(typed, "").or_else(show_failure)?;
        sitting.play_out()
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
    fn play_out(mut self) -> Result<LeftTable, Failure> {
        let ending = loop {
            self.coach.speak(&self.snapshot, self.launcher)?;
            if let Some(ending) = self.ending().map_or_else(|| self.take_turn(), |ending| Ok(Some(ending)))? {
                break ending;
            }
        };
        let stays_open = self.snapshot.status == Status::Over && !self.is_shared;
        if !stays_open {
            self.dialogue.leave_table();
        }
        let Sitting { table, snapshot, origin, coach, .. } = self;
        Ok(LeftTable { ending, snapshot, table: stays_open.then_some(table), origin, coach })
    }

    fn is_watching(&self) -> bool {
        !self.snapshot.is_yours.contains(&true)
    }

    fn ending(&self) -> Option<Ending> {
        // A game that was over when it was opened can still be taken back, and one played apart has a rematch.
        let has_just_ended = matches!(self.event, Event::Moved { .. } | Event::Ended)
            && !self.snapshot.needs_consent
            && !self.is_answer_due
            && !self.offers_retry();
        let is_closed = self.event == Event::Closed;
        match self.snapshot.status {
            Status::Over if has_just_ended || is_closed || self.is_watching() => Some(Ending::Finished),
            Status::Stalled if self.is_watching() => Some(Ending::Broken),
            _ => is_closed.then_some(Ending::Broken),
        }
    }

    /// A person who has lost to the computer may try again, where no menu offers that. A script expects the end.
    fn offers_retry(&self) -> bool {
        let has_lost = self.snapshot.side_to_retry().and(self.snapshot.side_against_computer()).is_some();
        has_lost && self.sequel == Sequel::Exit && !self.is_shared && io::stdin().is_terminal()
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
        let is_reply_due = self.event.is_act() && self.snapshot.is_present == [true; 2];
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
            Some((typed, line))
                if is_script && self.needs_turn(&typed) && (is_early(self) || must_reconnect(self)) =>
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

    fn needs_turn(&self, typed: &Typed) -> bool {
        match typed {
            Typed::Table(command) => matches!(command, Command::Play { .. } | Command::Choose { .. }),
            Typed::Swap(_) | Typed::Count(_) | Typed::Points(_) => self.snapshot.record.step().is_some(),
            _ => false,
        }
    }

    fn wait(&mut self) -> Result<(), Failure> {
        let update = self.dialogue.hear()?;
        self.hear(*update)
    }

    fn hear(&mut self, update: Update) -> Result<(), Failure> {
        self.launcher.note(&update);
        self.take_in(update)
    }

    fn take_in(&mut self, update: Update) -> Result<(), Failure> {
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
}
