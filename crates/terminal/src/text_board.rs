//! A board as lines of text.

use board_core::Point;
use records::{Diagram, Record};
use words::{Lang, pad};

use crate::{Mark, View, ViewOptions};

/// A larger board would not fit a terminal with lines between its cells.
const LARGEST_WITH_GRID: u8 = 9;

/// How a board is written.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextForm {
    /// Whether a small board has lines between its cells. The plain form has dots.
    pub has_grid: bool,
    /// Whether a stone that has a number shows it.
    pub has_numbers: bool,
}

impl ViewOptions {
    /// The record's present position as lines of text.
    pub fn draw(self, record: &Record, lang: Lang) -> String {
        View::new(self, record, lang).draw(&Diagram::of(record), TextForm::default())
    }
}

impl View {
    /// The board as lines of text. Brackets mark the last move or the winning line.
    pub fn draw(&self, diagram: &Diagram, form: TextForm) -> String {
        let rules = self.rules();
        let has_grid = form.has_grid && rules.width().max(rules.height()) <= LARGEST_WITH_GRID;
        let form = TextForm { has_grid, ..form };
        let width = self.symbol_width() + 2;
        let line = |margin: &str, cell: &dyn Fn(u8) -> String, joint: &str| {
            let cells = Vec::from_iter((1..=rules.width()).map(|column| pad(&cell(column), width)));
            format!("{margin:>2} {}", cells.join(if has_grid { joint } else { "" })).trim_end().to_owned()
                + "\n"
        };
        let numbers = line("", &|column| format!("{column:>2}"), " ");
        let letters =
            line("", &|column| format!(" {}", Point::new(column, 1).column_letter().unwrap_or(' ')), " ");
        let rows = (1..=rules.height()).map(|place| self.row_at(place));
        let rows = rows.map(|row| {
            line(&row.to_string(), &|column| self.cell(diagram, Point::new(column, row), form), "|")
        });
        if has_grid {
            numbers + &Vec::from_iter(rows).join(&line("", &|_| "-".repeat(width), "|")) + &letters
        } else {
            numbers + &letters + &String::from_iter(rows)
        }
    }

    fn cell(&self, diagram: &Diagram, point: Point, form: TextForm) -> String {
        let number = diagram.stone_at(point).and_then(|stone| stone.number).filter(|_| form.has_numbers);
        match (Mark::at(diagram, point), number) {
            (_, Some(number)) => format!("{number:>2}"),
            (Mark::Empty, _) if form.has_grid => String::new(),
            (mark @ (Mark::Last(_) | Mark::Winning(_)), _) if !form.has_numbers => {
                format!("[{}]", self.symbol(mark))
            }
            (mark, _) => format!(" {}", self.symbol(mark)),
        }
    }
}
