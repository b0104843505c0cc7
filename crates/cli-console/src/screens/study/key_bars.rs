//! The keys below the board. Those of the moment come first, and `.` brings the rows that do not fit.

use crossterm::event::KeyCode::{self, Char};
use unicode_width::UnicodeWidthStr;
use words::{Lang, MessageKey, key};

use super::StudyScreen;
use crate::canvas::{Canvas, key_label};

type Key = (KeyCode, MessageKey);

const MORE: Key = (Char('.'), key!("key-more"));
const HELP: Key = (Char('?'), key!("key-help"));
const UNDO: Key = (Char('u'), key!("key-undo-edit"));
const COPYING: [Key; 2] = [(Char('='), key!("key-copy")), (Char('/'), key!("key-paste"))];

const EDITOR: [Key; 12] = [
    (KeyCode::Esc, key!("key-done")),
    (Char('x'), key!("key-stone-x")),
    (Char('o'), key!("key-stone-o")),
    (Char('t'), key!("key-turn")),
    (Char('c'), key!("key-clear")),
    (Char('r'), key!("key-rotate")),
    (Char('f'), key!("key-mirror-columns")),
    (Char('v'), key!("key-mirror-rows")),
    (Char('w'), key!("key-shift-up")),
    (Char('s'), key!("key-shift-down")),
    (Char('a'), key!("key-shift-left")),
    (Char('d'), key!("key-shift-right")),
];

const USUAL: [Key; 24] = [
    (KeyCode::Left, key!("key-earlier")),
    (KeyCode::Right, key!("key-later")),
    HELP,
    (KeyCode::Esc, key!("key-back")),
    (Char('a'), key!("key-analyse")),
    (Char('w'), key!("key-review")),
    (Char('c'), key!("key-comment")),
    (Char('e'), key!("key-editor")),
    UNDO,
    (Char('g'), key!("key-promote")),
    (Char('-'), key!("key-delete")),
    (Char('v'), key!("key-prove")),
    (Char('d'), key!("key-defences")),
    (Char('y'), key!("key-explorer")),
    (Char('s'), key!("key-save")),
    (Char('b'), key!("key-label")),
    (Char('t'), key!("key-mark")),
    (Char('x'), key!("key-as-x")),
    (Char('o'), key!("key-as-o")),
    (Char('2'), key!("key-as-both")),
    (KeyCode::Tab, key!("key-pointer")),
    (Char('m'), key!("key-numbers")),
    (Char('z'), key!("key-pass")),
    (Char('#'), key!("key-title")),
];

impl StudyScreen {
    fn keys(&self) -> Vec<Key> {
        if self.is_arranging() {
            return [&EDITOR[..], &[UNDO], &COPYING, &[HELP]].concat();
        }
        let (view, is_analysing) = (self.view(), self.desk.analysis().is_on());
        let is_collection = self.desk.is_in_collection();
        let of_the_moment = [
            (view.better.is_some(), (Char('i'), key!("key-better"))),
            (view.erring_side.is_some() && !self.shows_pointer(), (KeyCode::Enter, key!("key-play-on"))),
            (view.review.is_some(), (Char('n'), key!("key-next-mistake"))),
            (view.review.is_some(), (Char('p'), key!("key-last-mistake"))),
            (is_analysing, (Char('f'), key!("key-preview"))),
            (is_analysing, (Char('+'), key!("key-add-line"))),
            (self.desk.explorer().is_some(), (Char('*'), key!("key-games"))),
            (is_collection, (Char('['), key!("key-last-game"))),
            (is_collection, (Char(']'), key!("key-next-game"))),
            (self.desk.study().has_earlier(), (Char('1'), key!("key-earlier-study"))),
            (self.desk.can_change_rule(), (Char('r'), key!("key-rule"))),
            (view.can_redo, (Char('r'), key!("key-redo"))),
        ];
        let mut keys =
            Vec::from_iter(of_the_moment.into_iter().filter(|(is_shown, _)| *is_shown).map(|(_, key)| key));
        // Stepping and help come first, so that their keys stay under the mouse.
        keys.splice(..0, USUAL[..3].iter().copied());
        keys.extend(USUAL[3..].iter().chain(&COPYING));
        keys.extend(self.desk.study().can_start_afresh().then_some((Char('0'), key!("key-afresh"))));
        keys
    }

    /// Draws at most `room` rows from line `top` down, and returns how many.
    pub(super) fn draw_keys(&mut self, canvas: &mut Canvas, top: u16, room: u16, lang: Lang) -> u16 {
        let width_of = |key: Key| key_label(key, lang).width() + 2;
        let columns = usize::from(canvas.size().width).saturating_sub(width_of(MORE));
        let (mut rows, mut filled): (Vec<Vec<Key>>, usize) = (Vec::new(), columns);
        for key in self.keys() {
            filled += width_of(key);
            match rows.last_mut().filter(|_| filled <= columns) {
                Some(row) => row.push(key),
                None => {
                    rows.push(vec![key]);
                    filled = width_of(key);
                }
            }
        }
        let pages = Vec::from_iter(rows.chunks(room.max(1).into()));
        self.key_row %= pages.len();
        for (y, row) in (top..).zip(pages[self.key_row]) {
            canvas.key_bar(y, row, lang);
        }
        if pages.len() > 1 {
            canvas.keys_from(columns as u16 + 1, top, &[MORE], &[], lang);
        }
        pages[0].len() as u16
    }
}
