//! A game in play.

use board_core::{Game, Point};
use crossterm::event::KeyCode::{self, Char};
use frontend::{Lang, Launcher, View, tr};
use play::{Command, Event, Snapshot, Status, Table, Update};
use ratatui::style::Style;

use super::{Next, ReplayScreen, Screen};
use crate::{
    board::Picture,
    canvas::{Action, Canvas},
    overlay::{Overlay, show_message},
};

const PLAYING_KEYS: [(KeyCode, &str); 9] = [
    (Char('u'), "key-undo"),
    (Char('r'), "key-redo"),
    (Char('t'), "key-hint"),
    (Char('g'), "key-resign"),
    (Char('n'), "key-new"),
    (Char('s'), "key-save"),
    (KeyCode::Enter, "key-place"),
    (Char('?'), "key-help"),
    (Char('q'), "key-quit"),
];
const STALLED_KEYS: [(KeyCode, &str); 6] = [
    (KeyCode::Enter, "key-retry"),
    (Char('u'), "key-undo"),
    (Char('n'), "key-new"),
    (Char('s'), "key-save"),
    (Char('?'), "key-help"),
    (Char('q'), "key-quit"),
];
const FINISHED_KEYS: [(KeyCode, &str); 7] = [
    (Char('n'), "key-new"),
    (Char('w'), "key-review"),
    (Char('u'), "key-undo"),
    (Char('v'), "key-replay"),
    (Char('s'), "key-save"),
    (Char('?'), "key-help"),
    (Char('q'), "key-quit"),
];

pub struct GameScreen {
    table: Table,
    snapshot: Snapshot,
    /// What the table said last.
    message: Option<String>,
    cursor: Point,
    has_numbers: bool,
}

impl GameScreen {
    pub fn new(table: Table, snapshot: Snapshot) -> GameScreen {
        let rules = snapshot.record.game.rules();
        let cursor = Point::new(rules.width().div_ceil(2), rules.height().div_ceil(2));
        GameScreen { table, snapshot, message: None, cursor, has_numbers: false }
    }

    pub fn play(&self, point: Point) {
        self.table.send(Command::Play(point));
    }

    pub fn hear(&mut self, Update { event, snapshot, .. }: Update, lang: Lang) {
        if let Event::Hint(point) = event {
            self.cursor = point;
        }
        self.message = lang.event(&event, &snapshot);
        self.snapshot = snapshot;
    }

    pub fn result(&self, lang: Lang) -> Option<String> {
        (self.snapshot.status == Status::Over).then(|| lang.result(&self.snapshot.record))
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
        let (Snapshot { record, status, hint, .. }, lang) = (&self.snapshot, launcher.lang);
        let (view, is_over) = (launcher.view(record), *status == Status::Over);
        let cursor = (!is_over).then_some(self.cursor);
        let line =
            Picture { cursor, hint: *hint, has_numbers: self.has_numbers, ..Picture::of(record, launcher) }
                .draw(canvas)?;

        let (side, player) =
            (view.side_label(record.game.to_move()), &record.players[record.game.to_move().index()]);
        let (state, keys): (String, &[_]) = match status {
            Status::Person => {
                (tr!(lang, "console-turn", side = side, player = lang.player(player)), &PLAYING_KEYS)
            }
            Status::Hinting => (tr!(lang, "console-hinting"), &PLAYING_KEYS),
            Status::Thinking => (tr!(lang, "console-thinking", side = side), &PLAYING_KEYS),
            Status::Stalled => (tr!(lang, "console-stalled", side = side), &STALLED_KEYS),
            Status::Over => (lang.result(record), &FINISHED_KEYS),
        };
        let end = canvas.text(1, line, &state, Style::new().bold());
        canvas.text(
            end + 3,
            line,
            &tr!(lang, "console-move-count", count = record.moves().count()),
            Style::new(),
        );
        canvas.key_bar(line + 2, keys, lang);
        let message = if is_over { Some(tr!(lang, "console-leave")) } else { self.message.clone() };
        show_message(canvas, line + 1, &message.unwrap_or_default(), Style::new());
        Some(line + 1)
    }

    fn game_to_analyse(&self) -> Option<&Game> {
        Some(&self.snapshot.record.game)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        let Snapshot { record, status, .. } = &self.snapshot;
        let key = match action {
            Action::Key(key) => key,
            Action::Point(point) if *status != Status::Over => {
                self.cursor = point;
                KeyCode::Enter
            }
            Action::Entry(moves) => {
                return Next::Show(Box::new(ReplayScreen::of_record(record.clone(), moves)));
            }
            _ => return Next::Stay,
        };
        match key {
            Char('u') => self.table.send(Command::Undo),
            Char('n') => self.table.send(Command::NewGame),
            Char('m') => self.has_numbers ^= true,
            Char('s') => return Next::Ask(Overlay::ask_save(record.clone())),
            Char('o') => return Next::Ask(Overlay::ask_open()),
            Char('?') | KeyCode::F(1) => return Next::Ask(Overlay::Help("console-help-game")),
            Char('v') => {
                return Next::Show(Box::new(ReplayScreen::of_record(
                    record.clone(),
                    record.game.move_count(),
                )));
            }
            Char('w') => return Next::Review(Box::new(record.clone())),
            Char('y') => return Next::History,
            KeyCode::Esc => return Next::StartScreen,
            _ if *status == Status::Over => return Next::Leave,
            Char('r') => self.table.send(Command::Redo),
            Char('t') => self.table.send(Command::Hint),
            Char('g') => self.table.send(Command::Resign),
            KeyCode::Enter if *status == Status::Stalled => self.table.send(Command::Retry),
            KeyCode::Enter => self.play(self.cursor),
            _ => self.move_cursor(key, launcher.view(record)),
        }
        Next::Stay
    }
}
