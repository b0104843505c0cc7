//! One sitting at a table: typed lines become commands.

mod commands;

use std::io::{self, IsTerminal};

use app::{Command, Event, Failure, Record, Sitting, Snapshot, Status, Update};
use board_core::Position;
use native::{Entry, Launcher};
use terminal::{Typed, warner};

use crate::{
    advice,
    dialogue::{Dialogue, Heard, tell_failure},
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

/// A game that has been left.
pub struct LeftGame {
    pub ending: Ending,
    pub record: Record,
    /// The table of a finished game stays open unless others were at it, so that the menu can go back to it.
    pub sitting: Option<Sitting>,
}

struct Game<'a> {
    launcher: &'a mut Launcher,
    dialogue: &'a mut Dialogue,
    sequel: Sequel,
    sitting: Sitting,
    /// What happened last, other than comings, goings and what changed nothing.
    event: Event,
    is_answer_due: bool,
    /// The position that the coach has spoken of last.
    coached: Option<Position>,
}

pub fn play(
    entry: Entry,
    sequel: Sequel,
    launcher: &mut Launcher,
    dialogue: &mut Dialogue,
) -> Result<LeftGame, Failure> {
    let (sitting, first) = dialogue.listen_to(|report| launcher.open(entry, report))?;
    // Only the one who can invite needs the links.
    if sitting.links().invitation.is_some() || launcher.options.join.is_none() {
        narrate::show_links(&sitting, launcher.lang())?;
    }
    narrate::show(&first, &sitting, launcher)?;
    Game { launcher, dialogue, sequel, sitting, event: first.event, is_answer_due: false, coached: None }
        .play_out()
}

/// Obeys `typed` as the finished game would have, and plays on if that has taken the game up again.
pub fn go_back(
    sitting: Sitting,
    typed: Typed,
    launcher: &mut Launcher,
    dialogue: &mut Dialogue,
) -> Result<LeftGame, Failure> {
    let coached = sitting.coach().map(|(_, coach)| *coach.position());
    let mut game = Game {
        launcher,
        dialogue,
        sequel: Sequel::Menu,
        sitting,
        event: Event::Ended,
        is_answer_due: false,
        coached,
    };
    game.obey_or_tell(typed, "")?;
    game.play_out()
}

impl Game<'_> {
    fn snapshot(&self) -> &Snapshot {
        self.sitting.snapshot()
    }

    fn play_out(mut self) -> Result<LeftGame, Failure> {
        let ending = loop {
            self.let_coach_speak()?;
            if let Some(ending) = self.ending().map_or_else(|| self.take_turn(), |ending| Ok(Some(ending)))? {
                break ending;
            }
        };
        let stays_open = self.snapshot().status == Status::Over && !self.sitting.is_shared();
        if !stays_open {
            self.dialogue.leave_table();
        }
        Ok(LeftGame {
            ending,
            record: self.snapshot().record.clone(),
            sitting: stays_open.then_some(self.sitting),
        })
    }

    /// It speaks once of each position.
    fn let_coach_speak(&mut self) -> io::Result<()> {
        self.sitting.follow(&self.launcher.preferences, false);
        let coach = self.sitting.coach().map(|(_, coach)| coach);
        let earlier = std::mem::replace(&mut self.coached, coach.map(|coach| *coach.position()));
        coach
            .filter(|_| earlier != self.coached)
            .map_or(Ok(()), |coach| advice::tell_remarks(coach, self.dialogue, self.launcher.lang()))
    }

    fn is_watching(&self) -> bool {
        !self.snapshot().is_yours.contains(&true)
    }

    fn ending(&self) -> Option<Ending> {
        // A game that was over when it was opened can still be taken back, and one played apart has a rematch.
        let has_just_ended = matches!(self.event, Event::Moved { .. } | Event::Ended)
            && !self.snapshot().needs_consent
            && !self.is_answer_due
            && !self.offers_retry();
        let is_closed = self.event == Event::Closed;
        match self.snapshot().status {
            Status::Over if has_just_ended || is_closed || self.is_watching() => Some(Ending::Finished),
            Status::Stalled if self.is_watching() => Some(Ending::Broken),
            _ => is_closed.then_some(Ending::Broken),
        }
    }

    /// A person who has lost to the computer may try again, where no menu offers that. A script expects the end.
    fn offers_retry(&self) -> bool {
        let has_lost = self.sitting.can_retry() && self.snapshot().side_against_computer().is_some();
        has_lost && self.sequel == Sequel::Exit && io::stdin().is_terminal()
    }

    /// Takes one update or one line.
    fn take_turn(&mut self) -> Result<Option<Ending>, Failure> {
        let is_thinking = matches!(self.snapshot().status, Status::Thinking | Status::Hinting);
        if self.is_answer_due || is_thinking || self.is_watching() {
            return self.wait().map(|()| None);
        }
        let line = match self.dialogue.ask_or_hear(&narrate::prompt(self.snapshot(), self.launcher))? {
            Heard::Update(update) => return self.hear(&update).map(|()| None),
            Heard::Line(line) => line,
        };
        // A script cannot see whose turn it is, so its moves wait for theirs, and its end for the reply.
        let is_script = !io::stdin().is_terminal();
        let is_early = |game: &Game| {
            game.snapshot().status == Status::Person
                && !game.snapshot().is_your_turn()
                && game.ending().is_none()
        };
        let is_reply_due = self.event.is_act() && self.snapshot().is_present == [true; 2];
        let must_reconnect =
            |game: &Game| game.event == Event::Disconnected && game.snapshot().status != Status::Over;
        match line.as_deref().map(Typed::read).zip(line) {
            None if is_script && is_early(self) && is_reply_due => self.wait()?,
            None | Some((Typed::Quit, _)) => {
                return Ok(Some(if self.snapshot().status == Status::Stalled {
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
            Some((typed, line)) => self.obey_or_tell(typed, &line)?,
        }
        Ok(None)
    }

    fn needs_turn(&self, typed: &Typed) -> bool {
        match typed {
            Typed::Table(command) => matches!(command, Command::Play { .. } | Command::Choose { .. }),
            Typed::Swap(_) | Typed::Count(_) | Typed::Points(_) => self.snapshot().record.step().is_some(),
            _ => false,
        }
    }

    fn obey_or_tell(&mut self, typed: Typed, line: &str) -> io::Result<()> {
        let (result, lang) = (self.obey(typed, line), self.launcher.lang());
        self.launcher.preferences.take_warning().into_iter().for_each(warner(lang));
        tell_failure(result, lang)
    }

    fn wait(&mut self) -> Result<(), Failure> {
        let update = self.dialogue.hear()?;
        self.hear(&update)
    }

    fn hear(&mut self, update: &Update) -> Result<(), Failure> {
        self.sitting.hear(update, &mut self.launcher.preferences);
        self.narrate(update)
    }

    fn narrate(&mut self, update: &Update) -> Result<(), Failure> {
        narrate::show(update, &self.sitting, self.launcher)?;
        self.is_answer_due &= update.asker.is_none() && update.event != Event::Disconnected;
        if !matches!(
            update.event,
            Event::Joined { .. } | Event::Left { .. } | Event::Refused { .. } | Event::Other
        ) {
            self.event = update.event.clone();
        }
        Ok(())
    }

    fn send(&mut self, command: Command) {
        self.sitting.send(command);
        self.is_answer_due = true;
    }
}
