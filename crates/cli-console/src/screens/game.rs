//! A game in play.

use std::time::{Duration, Instant};

use board_core::{Game, Point};
use crossterm::event::KeyCode::{self, Char};
use frontend::{Document, Lang, View, key, tr};
use launch::{Launcher, Links, Opened};
use play::{Command, Connection, Event, Snapshot, Status, Update};
use ratatui::style::Style;

use super::{Next, ReplayScreen, Screen, game_keys};
use crate::{
    board::Picture,
    canvas::{Action, Canvas, wrap},
    overlay::{Overlay, show_message},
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
    has_numbers: bool,
}

impl GameScreen {
    pub fn new(
        Opened { table, first: Update { snapshot, .. }, links }: Opened,
        origin: Option<Document>,
    ) -> GameScreen {
        let rules = snapshot.record.game.rules();
        let cursor = Point::new(rules.width().div_ceil(2), rules.height().div_ceil(2));
        GameScreen {
            table,
            links,
            snapshot,
            origin,
            message: None,
            is_cut_off: false,
            cursor,
            has_numbers: false,
        }
    }

    pub fn play(&self, point: Point) {
        self.table.send(Command::Play { point });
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
        self.snapshot = snapshot;
    }

    pub fn result(&self, lang: Lang) -> Option<String> {
        (self.snapshot.status == Status::Over).then(|| lang.result(&self.snapshot.record))
    }

    pub fn links(&self, lang: Lang) -> Vec<String> {
        launch::words::links(&self.links, lang)
    }

    pub fn allows_advice(&self) -> bool {
        self.snapshot.allows_advice()
    }

    /// The time until the running clock shows another second.
    pub fn next_tick(&self) -> Option<Duration> {
        let left =
            self.snapshot.time_left(self.snapshot.running?, Instant::now()).filter(|left| !left.is_zero())?;
        Some(Duration::from_millis(u64::from(left.subsec_millis()) + 1))
    }

    fn is_shared(&self) -> bool {
        self.links != Links::default()
    }

    /// What stands comes before what has just happened, but an offer shares its line.
    fn message(&self, columns: usize, lang: Lang) -> Option<String> {
        if self.is_cut_off {
            return self.message.clone();
        }
        let is_done = self.snapshot.status == Status::Over && !self.is_shared();
        let invitation = self.links.invitation.as_ref().map(|link| tr!(lang, "link-invitation", link = link));
        // A second line would cover the keys that answer the offer.
        let with_news = |offer: String| {
            let news = self.message.clone().filter(|news| *news != offer);
            let both = news.map(|news| lang.paragraph(&[news, offer.clone()]));
            both.filter(|both| wrap(both, columns).len() == 1).unwrap_or(offer)
        };
        lang.offer(&self.snapshot)
            .map(with_news)
            .or(invitation)
            .or(is_done.then(|| tr!(lang, "console-leave")))
            .or(self.message.clone())
    }

    fn move_cursor(&mut self, key: KeyCode, view: View) {
        let cursor = &mut self.cursor;
        let (across, down) = (
            i8::from(key == KeyCode::Right) - i8::from(key == KeyCode::Left),
            i8::from(key == KeyCode::Down) - i8::from(key == KeyCode::Up),
        );
        let column = cursor.column().saturating_add_signed(across).clamp(1, view.rules().width());
        let place = view.row_at(cursor.row()).saturating_add_signed(down).clamp(1, view.rules().height());
        *cursor = Point::new(column, view.row_at(place));
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let Snapshot { status, hint, .. } = &self.snapshot;
        let lang = launcher.lang;
        let record = &frontend::with_names_if_apart(&self.snapshot, lang);
        let cursor = (*status != Status::Over).then_some(self.cursor);
        let picture =
            Picture { cursor, hint: *hint, has_numbers: self.has_numbers, ..Picture::of(record, launcher) };
        let line = picture.draw(canvas)?;
        let mut end = canvas.text(1, line, &lang.status(&self.snapshot, picture.view), Style::new().bold());
        for fact in lang.clocks(&self.snapshot).into_iter().chain([tr!(
            lang,
            "console-move-count",
            count = record.moves().count()
        )]) {
            end = canvas.text(end + 3, line, &fact, Style::new());
        }
        let bar = game_keys::bar(&self.snapshot, self.is_shared());
        canvas.key_bar_dimming(line + 2, &bar.keys, &bar.resting, lang);
        let message = self.message(canvas.size().width.saturating_sub(1).into(), lang);
        show_message(canvas, line + 1, &message.unwrap_or_default(), Style::new());
        Some(line + 1)
    }

    fn game_to_analyse(&self) -> Option<&Game> {
        Some(&self.snapshot.record.game)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        let (record, is_over) = (&self.snapshot.record, self.snapshot.status == Status::Over);
        let replay = |moves| Next::Show(Box::new(ReplayScreen::of(record.clone().into(), moves)));
        let key = match action {
            Action::Key(key) => key,
            Action::Point(point) if !is_over => {
                self.cursor = point;
                KeyCode::Enter
            }
            Action::Entry(moves) => return replay(moves),
            _ => return Next::Stay,
        };
        if let Some(command) = game_keys::command(key, &self.snapshot, self.cursor) {
            self.table.send(command);
            return Next::Stay;
        }
        let is_shared = self.is_shared();
        match key {
            Char('m') => self.has_numbers ^= true,
            Char('s') => {
                return Next::Ask(Overlay::ask_save(Document::at_table(self.origin.as_ref(), record)));
            }
            Char('o') => return Next::Ask(Overlay::ask_open()),
            Char('?') | KeyCode::F(1) => return Next::Ask(Overlay::Help(key!("console-help-game"))),
            Char('v') => return replay(record.game.move_count()),
            Char('w') => return Next::Review(Box::new(record.clone())),
            Char('y') => return Next::History,
            Char('i') if is_shared => return Next::Tell(self.links(launcher.lang).join("\n")),
            // A stray key must not leave a table that others are at.
            _ if is_shared && (is_over || key == KeyCode::Esc) => {}
            KeyCode::Esc => return Next::StartScreen,
            _ if is_over => return Next::Leave,
            _ => self.move_cursor(key, launcher.view(record)),
        }
        Next::Stay
    }
}
