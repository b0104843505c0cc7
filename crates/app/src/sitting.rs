//! A person at a table, here or elsewhere, with the coach, the analysis and the way to a second go.

use std::{mem, sync::Arc, time::Duration};

use play::{Command, Connection, Event, Links, Snapshot, Status, Update};
use words::{Lang, Message, message};

use crate::{
    Coach, Document, Errand, Failure, Follower, Host, Job, Preferences, SecondGo, Suggestion, Turn, advice,
    retry::Seeking, settings::Run,
};

/// What the game at the table means for the run of wins or losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Counting {
    /// Nothing, since it is played on from another.
    Never,
    WhenOver,
    Counted {
        run_before: Option<Run>,
    },
}

/// One sitting at a table. Dropping it leaves the table.
pub struct Sitting {
    host: Arc<dyn Host>,
    table: Box<dyn Connection>,
    snapshot: Snapshot,
    /// How the table stood before the latest update, unless that began a game.
    earlier: Option<Snapshot>,
    links: Links,
    is_shared: bool,
    is_cut_off: bool,
    /// The game that the table plays on from, as it was opened.
    origin: Option<Document>,
    counting: Counting,
    coach: Option<(Turn, Coach)>,
    seeking: Option<Seeking>,
    analysis: Follower,
}

impl Sitting {
    /// `snapshot` is that of the table's first update. A table that others can come to has `links`.
    pub fn new(
        table: Box<dyn Connection>,
        snapshot: Snapshot,
        links: Links,
        origin: Option<Document>,
        host: Arc<dyn Host>,
    ) -> Sitting {
        Sitting {
            host,
            table,
            snapshot,
            earlier: None,
            is_shared: links != Links::default(),
            links,
            is_cut_off: false,
            counting: if origin.is_some() { Counting::Never } else { Counting::WhenOver },
            origin,
            coach: None,
            seeking: None,
            analysis: Follower::of_analysis(),
        }
    }

    /// How the table stands.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// The links that can still be handed on.
    pub fn links(&self) -> &Links {
        &self.links
    }

    /// Whether others can be at the table. It is then not to be left for another game without a word.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// Whether the connection to a table elsewhere is down.
    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off
    }

    /// Whether the person plays in a game that has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        let has_moves = self.snapshot.record.game.move_count() > 0;
        self.snapshot.status != Status::Over && has_moves && self.snapshot.is_yours.contains(&true)
    }

    /// The game to save or to study. It is whole for as long as it is the one that was opened.
    pub fn document(&self) -> Document {
        Document::at_table(self.origin.as_ref(), &self.snapshot.record)
    }

    /// The table answers with an update.
    pub fn send(&self, command: Command) {
        self.table.send(command);
    }

    /// Takes in each update after the first.
    pub fn hear(&mut self, Update { event, snapshot, .. }: &Update, preferences: &mut Preferences) {
        match event {
            Event::Started => {
                self.origin = None;
                self.counting = Counting::WhenOver;
            }
            Event::Invited { link } => self.links.invitation.clone_from(link),
            Event::Joined { side }
                if !snapshot.is_yours[side.index()] && snapshot.is_present == [true; 2] =>
            {
                self.links.invitation = None
            }
            Event::Disconnected | Event::Closed => self.is_cut_off = true,
            Event::Reconnected => self.is_cut_off = false,
            _ => {}
        }
        let earlier = mem::replace(&mut self.snapshot, snapshot.clone());
        self.earlier = Some(earlier).filter(|_| *event != Event::Started);
        self.seeking = None;
        self.count(preferences);
    }

    /// What to say of the latest update: its event, and then each notice that has become true.
    pub fn news(&self, event: &Event, lang: Lang) -> Vec<String> {
        let mut known = self.earlier.as_ref().map(|earlier| lang.notices(earlier)).unwrap_or_default();
        let message = lang.event(event, &self.snapshot);
        known.extend(message.clone());
        let fresh = lang.notices(&self.snapshot).into_iter().filter(|notice| !known.contains(notice));
        message.into_iter().chain(fresh).collect()
    }

    /// A result that is undone stops counting.
    fn count(&mut self, preferences: &mut Preferences) {
        match (self.counting, self.snapshot.status == Status::Over) {
            (Counting::WhenOver, true) if preferences.keeps_run() => {
                let run_before = preferences.latest_run();
                preferences.set_run(Run::after(run_before, &self.snapshot.record));
                self.counting = Counting::Counted { run_before };
            }
            (Counting::Counted { run_before }, false) => {
                preferences.set_run(run_before);
                self.counting = Counting::WhenOver;
            }
            _ => {}
        }
    }

    /// Another level, if the game that has just ended makes a long run.
    pub fn suggestion(&self, preferences: &Preferences) -> Option<Suggestion> {
        preferences.settings().run.filter(|_| matches!(self.counting, Counting::Counted { .. }))?.suggestion()
    }

    /// Sets the coach to work on the position, and the analysis too if the game `is_shown`.
    pub fn follow(&mut self, preferences: &Preferences, is_shown: bool) {
        let (record, turn) = (&self.snapshot.record, Turn::of(&self.snapshot));
        self.analysis.follow(is_shown.then_some(&record.game), &*self.host);
        let side = self.snapshot.side_against_computer().filter(|_| preferences.settings().has_coach);
        self.coach.take_if(|(then, coach)| {
            side.is_none() || *then != turn || coach.position() != record.game.position()
        });
        if let (None, Some(side)) = (&self.coach, side) {
            self.coach = Coach::start(record.clone(), side, &*self.host).ok().map(|coach| (turn, coach));
        }
    }

    /// The coach, if it is on, with whose turn it speaks at.
    pub fn coach(&self) -> Option<(Turn, &Coach)> {
        self.coach.as_ref().map(|(turn, coach)| (*turn, coach))
    }

    /// As [`Preferences::switch_coach`], which is refused unless the opponent is a computer.
    pub fn switch_coach(
        &self,
        wanted: Option<bool>,
        preferences: &mut Preferences,
    ) -> Result<Message, Failure> {
        self.snapshot.side_against_computer().ok_or_else(|| Failure::Refused(message!("coach-refused")))?;
        Ok(preferences.switch_coach(wanted))
    }

    /// The analysis that follows the game.
    pub fn analysis(&self) -> &Follower {
        &self.analysis
    }

    /// Switches that on or off.
    pub fn switch_analysis(&mut self) -> Result<(), Failure> {
        self.analysis.switch(self.snapshot.record.game.position(), &*self.host)
    }

    /// Analyses the position once.
    pub fn analyse(&self, time: Duration) -> Result<Errand, Failure> {
        Errand::start(Job::Analyse { game: self.snapshot.record.game.clone(), time }, &*self.host)
    }

    /// Reviews the game so far.
    pub fn review(&self) -> Result<Errand, Failure> {
        advice::review(self.snapshot.record.clone(), &*self.host)
    }

    /// Whether the person has lost, and can try again.
    pub fn can_retry(&self) -> bool {
        !self.is_shared && self.snapshot.side_to_retry().is_some()
    }

    /// Begins to look for the losing move, if the person [can retry](Self::can_retry). Any update ends that.
    pub fn seek_losing_move(&mut self) -> Result<(), Failure> {
        if let Some(side) =
            self.snapshot.side_to_retry().filter(|_| self.can_retry() && self.seeking.is_none())
        {
            self.seeking = Some(Seeking::start(self.snapshot.record.clone(), side, &*self.host)?);
        }
        Ok(())
    }

    /// The search for the losing move.
    pub fn seeking(&self) -> Option<&Errand> {
        self.seeking.as_ref().map(|seeking| &seeking.errand)
    }

    /// Gives that up.
    pub fn stop_seeking(&mut self) {
        self.seeking = None;
    }

    /// What that has found, once it has ended.
    pub fn take_second_go(&mut self) -> Result<Option<SecondGo>, Failure> {
        self.seeking
            .take_if(|seeking| seeking.errand.has_ended())
            .map(|seeking| seeking.second_go())
            .transpose()
    }
}
