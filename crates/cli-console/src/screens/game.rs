//! A game in play.

use std::time::{Duration, Instant};

use board_core::{Game, Point, Swap2Choice};
use crossterm::event::KeyCode::{self, Char};
use frontend::{Lang, View, tr};
use launch::{Launcher, Links, Opened};
use play::{Command, Connection, Event, Snapshot, Status, Update};
use ratatui::style::Style;

use super::{Next, ReplayScreen, Screen};
use crate::{
    board::Picture,
    canvas::{Action, Canvas},
    overlay::{Overlay, show_message},
};

type Key = (KeyCode, &'static str);

const UNDO: Key = (Char('u'), "key-undo");
const NEW: Key = (Char('n'), "key-new");
const REMATCH: Key = (Char('n'), "key-rematch");
const REVIEW: Key = (Char('w'), "key-review");
const REPLAY: Key = (Char('v'), "key-replay");
const RESIGN: Key = (Char('g'), "key-resign");
const SAVE: Key = (Char('s'), "key-save");
const PLACE: Key = (KeyCode::Enter, "key-place");
const LINKS: Key = (Char('i'), "key-links");
const ALWAYS: [Key; 2] = [(Char('?'), "key-help"), (Char('q'), "key-quit")];
const CHOICES: [(Key, Swap2Choice); 3] = [
    ((Char('x'), "key-take-x"), Swap2Choice::TakeX),
    ((Char('o'), "key-take-o"), Swap2Choice::TakeO),
    ((Char('2'), "key-add-two"), Swap2Choice::AddTwo),
];

pub struct GameScreen {
    table: Box<dyn Connection>,
    links: Links,
    snapshot: Snapshot,
    /// What the table said last.
    message: Option<String>,
    is_cut_off: bool,
    cursor: Point,
    has_numbers: bool,
}

impl GameScreen {
    pub fn new(Opened { table, first: Update { snapshot, .. }, links }: Opened) -> GameScreen {
        let rules = snapshot.record.game.rules();
        let cursor = Point::new(rules.width().div_ceil(2), rules.height().div_ceil(2));
        GameScreen { table, links, snapshot, message: None, is_cut_off: false, cursor, has_numbers: false }
    }

    pub fn play(&self, point: Point) {
        self.table.send(Command::Play { point });
    }

    pub fn hear(&mut self, Update { event, snapshot, .. }: Update, lang: Lang) {
        match event {
            Event::Hint { point } => self.cursor = point,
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

    /// The opening's choices that are the user's to make.
    fn choices(&self) -> impl Iterator<Item = (Key, Swap2Choice)> {
        let step = self.snapshot.record.opening_step().filter(|_| self.snapshot.is_your_turn());
        CHOICES
            .into_iter()
            .filter(move |(_, choice)| step.is_some_and(|step| step.choices().contains(choice)))
    }

    fn keys(&self) -> Vec<Key> {
        let Snapshot { status, needs_consent, is_yours, .. } = self.snapshot;
        let keys = match status {
            _ if self.snapshot.offer_to_you().is_some() => {
                vec![(Char('y'), "key-accept"), (Char('n'), "key-decline")]
            }
            _ if self.choices().next().is_some() => self.choices().map(|(key, _)| key).collect(),
            _ if self.links != Links::default() && is_yours == [false; 2] => vec![REPLAY, SAVE, LINKS],
            Status::Over if needs_consent => vec![REMATCH, REVIEW, REPLAY, SAVE],
            Status::Over => vec![NEW, REVIEW, UNDO, REPLAY, SAVE],
            Status::Stalled => vec![(KeyCode::Enter, "key-retry"), UNDO, NEW, SAVE],
            _ if needs_consent => vec![UNDO, (Char('d'), "key-draw"), RESIGN, LINKS, SAVE, PLACE],
            _ => vec![UNDO, (Char('r'), "key-redo"), (Char('t'), "key-hint"), RESIGN, NEW, SAVE, PLACE],
        };
        keys.into_iter().chain(ALWAYS).collect()
    }

    /// What stands comes before what has just happened.
    fn message(&self, lang: Lang) -> Option<String> {
        if self.is_cut_off {
            return self.message.clone();
        }
        let is_done = self.snapshot.status == Status::Over && self.links == Links::default();
        let invitation = self.links.invitation.as_ref().map(|link| tr!(lang, "link-invitation", link = link));
        lang.offer(&self.snapshot)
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

    /// An answer to an offer or a choice in the opening takes its key from the usual command.
    fn command(&self, key: KeyCode) -> Option<Command> {
        let status = self.snapshot.status;
        let choice =
            self.choices().find(|&((own, _), _)| own == key).map(|(_, choice)| Command::Choose { choice });
        choice.or(match (key, self.snapshot.offer_to_you()) {
            (Char('y'), Some(proposal)) => Some(Command::Accept { proposal }),
            (Char('n'), Some(_)) => Some(Command::Decline),
            (Char('u'), _) => Some(Command::Undo),
            (Char('n'), _) => Some(Command::Rematch),
            _ if status == Status::Over => None,
            (Char('r'), _) => Some(Command::Redo),
            (Char('t'), _) => Some(Command::Hint),
            (Char('g'), _) => Some(Command::Resign),
            (Char('d'), _) => Some(Command::Draw),
            (KeyCode::Enter, _) if status == Status::Stalled => Some(Command::Retry),
            (KeyCode::Enter, _) => Some(Command::Play { point: self.cursor }),
            _ => None,
        })
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let (Snapshot { record, status, hint, .. }, lang) = (&self.snapshot, launcher.lang);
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
        canvas.key_bar(line + 2, &self.keys(), lang);
        show_message(canvas, line + 1, &self.message(lang).unwrap_or_default(), Style::new());
        Some(line + 1)
    }

    fn game_to_analyse(&self) -> Option<&Game> {
        Some(&self.snapshot.record.game)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        let (record, is_over) = (&self.snapshot.record, self.snapshot.status == Status::Over);
        let replay = |moves| Next::Show(Box::new(ReplayScreen::of_record(record.clone(), moves)));
        let key = match action {
            Action::Key(key) => key,
            Action::Point(point) if !is_over => {
                self.cursor = point;
                KeyCode::Enter
            }
            Action::Entry(moves) => return replay(moves),
            _ => return Next::Stay,
        };
        if let Some(command) = self.command(key) {
            self.table.send(command);
            return Next::Stay;
        }
        let is_shared = self.links != Links::default();
        match key {
            Char('m') => self.has_numbers ^= true,
            Char('s') => return Next::Ask(Overlay::ask_save(record.clone())),
            Char('o') => return Next::Ask(Overlay::ask_open()),
            Char('?') | KeyCode::F(1) => return Next::Ask(Overlay::Help("console-help-game")),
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
