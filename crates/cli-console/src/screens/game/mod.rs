//! A game in play.

mod coach;
mod count;
mod drawing;
mod keys;
mod panel;

use std::{sync::mpsc::Sender, time::Duration};

use board_core::{Game, Point};
use crossterm::event::KeyCode::{self, Char};
use frontend::{Document, Lang, MessageKey, OpeningChoice, key, tr};
use native::{Launcher, Links, Opened};
use play::{Command, Connection, Event, Snapshot, Status, SystemClock, Time, Update};
use study::{GameReview, Retry, ReviewPlan};

use self::{coach::Coach, count::CountChooser};
use super::{Next, Opening, Screen};
use crate::{
    board::{centre, step_pointer},
    canvas::{Action, Canvas},
    job::Job,
    message::Message,
    overlay::{Deed, Overlay, ToSave},
};

pub struct GameScreen {
    table: Box<dyn Connection>,
    links: Links,
    snapshot: Snapshot,
    /// The game that the table plays on from, as it was opened.
    origin: Option<Document>,
    /// What the table said last.
    message: Option<String>,
    is_cut_off: bool,
    cursor: Point,
    chooser: Option<CountChooser>,
    has_numbers: bool,
    coach: Option<Coach>,
    /// The review that looks for the losing move.
    seeking: Option<Job<Option<GameReview>>>,
    screen: Sender<Message>,
}

impl GameScreen {
    pub fn new(
        Opened { table, first: Update { snapshot, .. }, links }: Opened,
        origin: Option<Document>,
        screen: Sender<Message>,
    ) -> GameScreen {
        let cursor = centre(snapshot.record.game.rules());
        GameScreen {
            table,
            links,
            chooser: CountChooser::of(&snapshot),
            snapshot,
            origin,
            message: None,
            is_cut_off: false,
            cursor,
            has_numbers: false,
            coach: None,
            seeking: None,
            screen,
        }
    }

    pub fn hear(&mut self, Update { event, snapshot, .. }: Update, lang: Lang) {
        match event {
            Event::Started => self.origin = None,
            Event::Hint { point } => self.cursor = point,
            Event::Invited { ref link } => self.links.invitation = link.clone(),
            Event::Joined { side }
                if !snapshot.is_yours[side.index()] && snapshot.is_present == [true; 2] =>
            {
                self.links.invitation = None
            }
            Event::Disconnected | Event::Closed | Event::Reconnected => {
                self.is_cut_off = event != Event::Reconnected
            }
            _ => {}
        }
        self.message = lang.event(&event, &snapshot);
        self.chooser = CountChooser::of(&snapshot).map(|new| self.chooser.unwrap_or(new));
        self.snapshot = snapshot;
        self.seeking = None;
    }

    pub fn send(&self, command: Command) {
        self.table.send(command);
    }

    /// Whether the user plays in a game that has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        let has_moves = self.snapshot.record.game.move_count() > 0;
        self.snapshot.status != Status::Over && has_moves && self.snapshot.is_yours.contains(&true)
    }

    pub fn result(&self, lang: Lang) -> Option<String> {
        (self.snapshot.status == Status::Over).then(|| lang.outcome(&self.snapshot))
    }

    pub fn links(&self, lang: Lang) -> Vec<String> {
        native::words::links(&self.links, lang)
    }

    pub fn allows_advice(&self) -> bool {
        self.snapshot.allows_advice()
    }

    /// The time until the running clock shows another second.
    pub fn next_tick(&self) -> Option<Duration> {
        let left = self
            .snapshot
            .time_left(self.snapshot.running?, SystemClock.now())
            .filter(|left| !left.is_zero())?;
        Some(Duration::from_millis(u64::from(left.subsec_millis()) + 1))
    }

    fn is_shared(&self) -> bool {
        self.links != Links::default()
    }

    /// The game is whole for as long as it is the one that was opened.
    fn study(&self, prepare: impl FnOnce(Opening) -> Opening) -> Next {
        let in_hand = Document::at_table(self.origin.as_ref(), &self.snapshot.record);
        Next::Study(Box::new(prepare(in_hand.subject().into())))
    }

    /// What would give the game up asks first.
    fn give(&self, command: Command, lang: Lang) -> Next {
        let is_open = self.snapshot.available().open.contains(&command);
        match command {
            Command::Resign if is_open => ask(key!("console-ask-resign"), Deed::Command(command), lang),
            Command::Rematch if self.is_under_way() && !self.snapshot.needs_consent => {
                ask(key!("console-ask-new"), Deed::Command(command), lang)
            }
            _ => {
                self.send(command);
                Next::Stay
            }
        }
    }

    fn switch_coach(&self, launcher: &Launcher) -> Next {
        if self.snapshot.side_against_computer().is_none() {
            return Next::Tell(tr!(launcher.lang, "coach-refused"));
        }
        let mut settings = launcher.settings().clone();
        settings.has_coach ^= true;
        let news = if settings.has_coach { key!("coach-on") } else { key!("coach-off") };
        Next::Several(vec![Next::Change(Box::new(settings)), Next::Tell(tr!(launcher.lang, news))])
    }

    fn seek_losing_move(&mut self) {
        let record = self.snapshot.record.clone();
        let review = move |stop, publish: &(dyn Fn(_) + Sync)| {
            publish(Some(GameReview::of(&record, ReviewPlan::LOSING_MOVE, &stop, &|_| {})))
        };
        self.seeking.get_or_insert_with(|| Job::start(None, self.screen.clone(), review));
    }

    fn play_suggested_level(&self, launcher: &Launcher) -> Next {
        let Some(suggestion) = launcher.suggestion(&self.snapshot) else { return Next::Stay };
        let mut settings = launcher.settings().clone();
        settings.face_computer(suggestion.strength);
        let play = Next::Play(Box::new(settings.spec()));
        Next::Several(vec![Next::Change(Box::new(settings)), play])
    }

    /// A key that is no command of the table's.
    fn press(&mut self, key: KeyCode, launcher: &Launcher) -> Next {
        let (lang, record, is_shared) = (launcher.lang, &self.snapshot.record, self.is_shared());
        match key {
            Char('m') => self.has_numbers ^= true,
            Char('s') => {
                let document = Document::at_table(self.origin.as_ref(), record);
                return Next::Ask(Overlay::ask_save(ToSave::Game(Box::new(document))));
            }
            Char('o') => return Next::Ask(Overlay::ask_open()),
            Char('?') | KeyCode::F(1) => return Next::Ask(Overlay::help(key!("console-help-game"))),
            Char('b') => return Next::Ask(Overlay::rules(record.game.rules(), OpeningChoice::of(record))),
            Char('c') => return self.switch_coach(launcher),
            Char('f') => self.coach.iter_mut().for_each(|coach| coach.shows_line = coach.line().is_some()),
            Char('t') if !is_shared && self.snapshot.side_to_retry().is_some() => self.seek_losing_move(),
            Char('+' | '-' | '=') => return self.play_suggested_level(launcher),
            Char('p') => return Next::Puzzles,
            Char('v') => return self.study(|opening| opening.after(Some(record.moves().count()))),
            Char('w') => return self.study(|opening| opening.after(Some(usize::MAX)).with_review()),
            Char('y') => return Next::History,
            Char('i') if is_shared => return Next::Tell(self.links(lang).join("\n")),
            // A stray key must not leave a table that others are at.
            KeyCode::Esc if is_shared => {}
            KeyCode::Esc if self.seeking.is_some() => self.seeking = None,
            KeyCode::Esc if self.is_under_way() => {
                return ask(key!("console-ask-leave"), Deed::LeaveGame, lang);
            }
            KeyCode::Esc => return Next::StartScreen,
            _ => self.cursor = step_pointer(self.cursor, key, launcher.view(record)),
        }
        Next::Stay
    }
}

fn ask(question: MessageKey, deed: Deed, lang: Lang) -> Next {
    Next::Ask(Overlay::Question { text: tr!(lang, question), deed })
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let earlier = self.coach.take();
        if launcher.settings().has_coach {
            self.coach = Coach::of(&self.snapshot, earlier, &self.screen);
        }
        self.draw_all(canvas, launcher)
    }

    fn game_to_analyse(&self) -> Option<&Game> {
        Some(&self.snapshot.record.game)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        // The line hides the game, so whatever would play on it only brings the game back.
        let was_hidden = self.coach.as_mut().is_some_and(|coach| std::mem::take(&mut coach.shows_line));
        let key = match action {
            _ if was_hidden && action != Action::Key(keys::TAKE_BACK.0) => return Next::Stay,
            Action::Count(count) => return self.give(Command::Declare { count }, launcher.lang),
            Action::Key(KeyCode::Enter) if let Some(CountChooser { count, .. }) = self.chooser => {
                return self.give(Command::Declare { count }, launcher.lang);
            }
            Action::Key(key) if self.chooser.as_mut().is_some_and(|chooser| chooser.press(key)) => {
                return Next::Stay;
            }
            Action::Key(key) => key,
            Action::Point(point) if self.snapshot.status != Status::Over => {
                self.cursor = point;
                KeyCode::Enter
            }
            Action::Entry(moves) => return self.study(|opening| opening.after(Some(moves))),
            _ => return Next::Stay,
        };
        match keys::command(key, &self.snapshot, self.cursor) {
            Some(command) => self.give(command, launcher.lang),
            None => self.press(key, launcher),
        }
    }

    fn take_finished_work(&mut self, launcher: &Launcher) -> Next {
        let Some(review) = self.seeking.as_ref().and_then(Job::latest) else { return Next::Stay };
        self.seeking = None;
        let record = &self.snapshot.record;
        let Some(side) = self.snapshot.side_to_retry() else { return Next::Stay };
        let Some(retry) = Retry::of(record, &review, side) else { return Next::Stay };
        let notice = launcher.lang.retry_notice(record, &retry);
        Next::Several(vec![Next::Play(Box::new(launcher.retry(record, retry.index))), Next::Tell(notice)])
    }
}
