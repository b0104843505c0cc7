//! Stepping through a game, and playing on from any of its moves.

use std::{collections::BTreeMap, sync::Arc};

use board_core::{Game, Point, Rule, Side};
use crossterm::event::KeyCode::{self, Char};
use frontend::{Document, Failure, GameFile, Lang, MessageKey, Occupant, Record, key, tr};
use launch::{Defaults, GameSpec, Launcher};
use ratatui::style::Style;

use super::{Next, Screen};
use crate::{
    board::Picture,
    canvas::{Action, Canvas},
    overlay::{Overlay, show_message},
};

const KEYS: [(KeyCode, MessageKey); 10] = [
    (KeyCode::Left, key!("key-earlier")),
    (KeyCode::Right, key!("key-later")),
    (Char('x'), key!("key-as-x")),
    (Char('o'), key!("key-as-o")),
    (Char('r'), key!("key-rule")),
    (Char('w'), key!("key-review")),
    (Char('m'), key!("key-numbers")),
    (Char('2'), key!("key-as-both")),
    (Char('?'), key!("key-help")),
    (KeyCode::Esc, key!("key-back")),
];

/// More of a comment would hide the board.
const SHOWN_COMMENT_CHARS: usize = 150;

pub struct ReplayScreen {
    /// The whole game.
    document: Document,
    /// Its main line as it stood after the move shown.
    shown: Record,
    /// Where to read the game again from, if its file names no rule.
    unruled: Option<Source>,
    notes: Vec<String>,
    /// By the number of moves before each.
    comments: BTreeMap<usize, Vec<String>>,
    has_numbers: bool,
}

struct Source {
    file: Arc<GameFile>,
    number: usize,
}

impl Source {
    /// The game under the first rule after `current` that it can be read with.
    fn under_next_rule(&self, current: Rule, lang: Lang) -> Option<Document> {
        let later = Rule::ALL.iter().cycle().skip_while(|&&rule| rule != current).skip(1);
        later
            .take(Rule::ALL.len())
            .find_map(|&rule| Document::under_rule(self.file.clone(), self.number, rule, lang).ok())
    }
}

impl ReplayScreen {
    /// Shows the position after `moves` moves.
    pub fn of(document: Document, moves: usize) -> ReplayScreen {
        ReplayScreen {
            shown: shown_after(&document.record, moves),
            unruled: None,
            notes: document.notes(),
            comments: document.comments(),
            has_numbers: false,
            document,
        }
    }

    /// A game that freestyle cannot explain is shown under the first rule that can.
    pub fn of_file(file: Arc<GameFile>, number: usize, lang: Lang) -> Result<ReplayScreen, Failure> {
        let unruled = file.lacks_rule(number).then(|| Source { file: file.clone(), number });
        let screen = match Document::of_file(file, number) {
            Ok(document) => ReplayScreen::of(document, usize::MAX),
            Err(failure) => {
                let document =
                    unruled.as_ref().and_then(|source| source.under_next_rule(Rule::Freestyle, lang));
                ReplayScreen::under_chosen_rule(document.ok_or(failure)?, usize::MAX, lang)
            }
        };
        Ok(ReplayScreen { unruled, ..screen })
    }

    fn under_chosen_rule(document: Document, moves: usize, lang: Lang) -> ReplayScreen {
        let chosen = tr!(lang, "console-read-as", rule = lang.rule(document.record.game.rules().rule()));
        let mut screen = ReplayScreen::of(document, moves);
        screen.notes.insert(0, chosen);
        screen
    }

    /// The notes until a key is pressed, and then the start of the move's comment.
    fn message(&self) -> String {
        let Some(lines) = self.comments.get(&self.number()).filter(|_| self.notes.is_empty()) else {
            return self.notes.join("; ");
        };
        let comment = lines.join(" ");
        match comment.char_indices().nth(SHOWN_COMMENT_CHARS) {
            Some((end, _)) => format!("{}...", &comment[..end]),
            None => comment,
        }
    }

    /// How many moves the game has, a final foul included.
    pub fn length(&self) -> usize {
        self.document.record.moves().count() + self.document.record.game.undone_moves().len()
    }

    /// How many of them are shown.
    pub fn number(&self) -> usize {
        self.shown.moves().count()
    }

    pub fn seek(&mut self, moves: usize) {
        self.shown = shown_after(&self.document.record, moves);
    }

    pub fn picture(&self, launcher: &Launcher) -> Picture<'_> {
        Picture {
            shown: &self.shown,
            has_numbers: self.has_numbers,
            ..Picture::of(&self.document.record, launcher)
        }
    }

    /// Draws the picture, where it is in the game, and the keys. Returns the line for messages.
    pub fn draw_position(
        &self,
        canvas: &mut Canvas,
        picture: &Picture,
        keys: &[(KeyCode, MessageKey)],
    ) -> Option<u16> {
        let (line, lang) = (picture.draw(canvas)?, picture.lang);
        let place = tr!(lang, "console-position", number = self.number(), count = self.length());
        let end = canvas.text(1, line, &place, Style::new().bold());
        canvas.text(end + 3, line, &lang.result(&self.document.record), Style::new());
        canvas.key_bar(line + 2, keys, lang);
        Some(line + 1)
    }

    fn change_rule(&mut self, lang: Lang) -> Next {
        let source = self.unruled.as_ref();
        let current = self.document.record.game.rules().rule();
        let Some(document) = source.and_then(|source| source.under_next_rule(current, lang)) else {
            return Next::Tell(tr!(lang, "console-rule-fixed"));
        };
        let screen = ReplayScreen::under_chosen_rule(document, self.number(), lang);
        *self = ReplayScreen { unruled: self.unruled.take(), has_numbers: self.has_numbers, ..screen };
        Next::Stay
    }

    /// The person takes `side` against the game's own computer, or else the usual one. With no `side` the
    /// game keeps its players.
    fn spec(&self, side: Option<Side>, launcher: &Launcher) -> GameSpec {
        let record = self.document.record.after(self.number());
        let mut spec = launcher.play_on(record.clone().into());
        if let Some(side) = side {
            let own_computer = spec.occupants_of(&record).into_iter().find(|occupant| !occupant.is_person());
            let mut occupants = [Occupant::Human, own_computer.unwrap_or(Defaults::computer())];
            occupants.rotate_left(side.index());
            spec.seat_by_side(occupants);
        }
        spec
    }

    fn play_on(&self, spec: GameSpec, first_move: Option<Point>, lang: Lang) -> Next {
        if self.shown.game.outcome().is_some() {
            return Next::Tell(tr!(lang, "console-finished-here"));
        }
        Next::Play(Box::new(spec), first_move)
    }

    /// The person who clicks takes the computer's place, if it is the computer's turn.
    fn play_on_at(&self, point: Point, launcher: &Launcher) -> Next {
        let (spec, turn) = (self.spec(None, launcher), self.shown.turn());
        let is_persons_turn =
            spec.plan(launcher.lang).is_ok_and(|plan| plan.occupants[turn.index()].is_person());
        let spec = if is_persons_turn { spec } else { self.spec(Some(turn), launcher) };
        self.play_on(spec, Some(point), launcher.lang)
    }
}

/// The last position has the game's end too: a foul or a declared result.
fn shown_after(record: &Record, moves: usize) -> Record {
    let is_last = moves >= record.moves().count() && record.game.undone_moves().is_empty();
    if is_last { record.clone() } else { record.after(moves) }
}

impl Screen for ReplayScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let keys: Vec<_> =
            KEYS.into_iter().filter(|&(key, _)| key != Char('r') || self.unruled.is_some()).collect();
        let line = self.draw_position(canvas, &self.picture(launcher), &keys)?;
        show_message(canvas, line, &self.message(), Style::new());
        Some(line)
    }

    fn game_to_analyse(&self) -> Option<&Game> {
        Some(&self.shown.game)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        let (lang, played) = (launcher.lang, self.number());
        // Notes that have been seen give their room back to the keys.
        self.notes.clear();
        let moves = match action {
            Action::Entry(moves) => moves,
            Action::Wheel(steps) => played.saturating_add_signed(steps),
            Action::Key(KeyCode::Left | KeyCode::Up) => played.saturating_sub(1),
            Action::Key(KeyCode::Right | KeyCode::Down) => played + 1,
            Action::Key(KeyCode::Home) => 0,
            Action::Key(KeyCode::End) => usize::MAX,
            Action::Key(Char('m')) => {
                self.has_numbers ^= true;
                played
            }
            Action::Key(Char('w')) => return Next::Review(Box::new(self.document.record.clone())),
            Action::Key(Char('r')) => return self.change_rule(lang),
            Action::Key(Char('x')) => return self.play_on(self.spec(Some(Side::X), launcher), None, lang),
            Action::Key(Char('o')) => return self.play_on(self.spec(Some(Side::O), launcher), None, lang),
            Action::Key(Char('2')) => {
                let mut spec = self.spec(None, launcher);
                spec.seat_by_side([Occupant::Human, Occupant::Human]);
                return self.play_on(spec, None, lang);
            }
            Action::Key(KeyCode::Enter) => return self.play_on(self.spec(None, launcher), None, lang),
            Action::Point(point) if self.shown.game.position().board().is_vacant(point) => {
                return self.play_on_at(point, launcher);
            }
            Action::Key(Char('s')) => return Next::Ask(Overlay::ask_save(self.document.clone())),
            Action::Key(Char('?') | KeyCode::F(1)) => {
                return Next::Ask(Overlay::Help(key!("console-help-replay")));
            }
            Action::Key(KeyCode::Esc) => return Next::Leave,
            _ => played,
        };
        self.seek(moves);
        Next::Stay
    }
}
