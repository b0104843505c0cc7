//! A game in play.

use std::time::{Duration, Instant};

use board_core::{Game, Point};
use crossterm::event::KeyCode::{self, Char};
use frontend::{Diagram, Document, Lang, key, tr};
use launch::{Launcher, Links, Opened};
use play::{Connection, Event, Snapshot, Status, Update};
use ratatui::style::Style;

use super::{Next, Opening, Screen, game_keys, game_panel};
use crate::{
    board::{BoardPicture, step_pointer},
    canvas::{Action, Canvas, wrap},
    overlay::{Overlay, ToSave, show_message},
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

    /// The game is whole for as long as it is the one that was opened.
    fn study(&self, prepare: impl FnOnce(Opening) -> Opening) -> Next {
        match Opening::of_document(&Document::at_table(self.origin.as_ref(), &self.snapshot.record)) {
            Ok(opening) => Next::Study(Box::new(prepare(opening))),
            Err(failure) => Next::Tell(failure.to_string()),
        }
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let Snapshot { status, hint, .. } = &self.snapshot;
        let lang = launcher.lang;
        let record = &frontend::with_names_if_apart(&self.snapshot, lang);
        let cursor = (*status != Status::Over).then_some(self.cursor);
        let (diagram, view) = (&Diagram::of(record), launcher.view(record));
        let picture = BoardPicture { diagram, view, cursor, hint: *hint, has_numbers: self.has_numbers };
        let line = picture.draw(canvas, lang)?.footer_line();
        if let Some(panel) = canvas.panel() {
            game_panel::draw(canvas, panel, record, view, lang);
        }
        let mut end = canvas.text(1, line, &lang.status(&self.snapshot, view), Style::new().bold());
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
        let key = match action {
            Action::Key(key) => key,
            Action::Point(point) if !is_over => {
                self.cursor = point;
                KeyCode::Enter
            }
            Action::Entry(moves) => return self.study(|opening| opening.after(Some(moves))),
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
                let document = Document::at_table(self.origin.as_ref(), record);
                return Next::Ask(Overlay::ask_save(ToSave::Game(Box::new(document))));
            }
            Char('o') => return Next::Ask(Overlay::ask_open()),
            Char('?') | KeyCode::F(1) => return Next::Ask(Overlay::Help(key!("console-help-game"))),
            Char('v') => return self.study(|opening| opening.after(Some(record.moves().count()))),
            Char('w') => return self.study(|opening| opening.after(Some(usize::MAX)).with_review()),
            Char('y') => return Next::History,
            Char('i') if is_shared => return Next::Tell(self.links(launcher.lang).join("\n")),
            // A stray key must not leave a table that others are at.
            _ if is_shared && (is_over || key == KeyCode::Esc) => {}
            KeyCode::Esc => return Next::StartScreen,
            _ if is_over => return Next::Leave,
            _ => self.cursor = step_pointer(self.cursor, key, launcher.view(record)),
        }
        Next::Stay
    }
}
