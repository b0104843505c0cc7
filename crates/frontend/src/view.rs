//! How a board is shown in a terminal: which way up, with which characters, and as plain text.

use std::str::FromStr;

use board_core::{Point, Rules, Side};
use records::{Diagram, Record};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::{expecting, fold, key};

/// The options that choose how a board is drawn.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct ViewOptions {
    /// Which way the rows are numbered.
    #[arg(long, value_name = "down|up", help = key!("option-rows"))]
    #[arg(value_parser = expecting(key!("expects-rows"), str::parse::<Rows>))]
    pub rows: Option<Rows>,
    /// The characters for X and O.
    #[arg(long, value_name = "XO", allow_hyphen_values = true, help = key!("option-marks"))]
    #[arg(value_parser = expecting(key!("expects-marks"), str::parse::<Marks>))]
    pub marks: Option<Marks>,
}

impl ViewOptions {
    /// The record's present position as lines of text.
    pub fn draw(self, record: &Record) -> String {
        View::new(self, record).draw(&Diagram::of(record))
    }
}

/// Which way the rows are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// Row 1 is at the top.
    Down,
    /// Row 1 is at the bottom.
    Up,
}

impl FromStr for Rows {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Rows, Self::Err> {
        match fold(text).as_str() {
            "down" => Ok(Rows::Down),
            "up" => Ok(Rows::Up),
            _ => Err("use down or up"),
        }
    }
}

/// The characters for X and O: visible, different, and each one or two columns wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks([char; 2]);

impl FromStr for Marks {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Marks, Self::Err> {
        let is_visible = |c: char| !c.is_whitespace() && c != '.' && matches!(c.width(), Some(1 | 2));
        match text.chars().collect::<Vec<_>>()[..] {
            [x, o] if x != o && is_visible(x) && is_visible(o) => Ok(Marks([x, o])),
            _ => Err("use two different visible characters"),
        }
    }
}

/// What a point shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// No stone.
    Empty,
    /// No stone, and X, whose turn it is, may not play here.
    Forbidden,
    /// A stone.
    Stone(Side),
    /// The stone played last.
    Last(Side),
    /// A stone of the winning line.
    Winning(Side),
}

impl Mark {
    /// What `point` shows in `diagram`.
    pub fn at(diagram: &Diagram, point: Point) -> Mark {
        match diagram.stone_at(point).map(|stone| stone.side) {
            Some(side) if diagram.is_winning(point) => Mark::Winning(side),
            Some(side) if diagram.last_move() == Some(point) => Mark::Last(side),
            Some(side) => Mark::Stone(side),
            None if diagram.forbidden_at(point).is_some() => Mark::Forbidden,
            None => Mark::Empty,
        }
    }
}

/// The choices for drawing one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    rules: Rules,
    rows: Rows,
    marks: Marks,
}

impl View {
    /// The user's options come before the game's custom.
    pub fn new(options: ViewOptions, record: &Record) -> View {
        View::of_board(options, record.game.rules(), record.is_drawn_rows_up())
    }

    /// The same for a diagram.
    pub fn of_diagram(options: ViewOptions, diagram: &Diagram) -> View {
        View::of_board(options, diagram.rules(), diagram.is_rows_up())
    }

    fn of_board(options: ViewOptions, rules: Rules, is_rows_up: bool) -> View {
        let usual = if is_rows_up { Rows::Up } else { Rows::Down };
        View { rules, rows: options.rows.unwrap_or(usual), marks: options.marks.unwrap_or(Marks(['X', 'O'])) }
    }

    /// The rules of the game drawn.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The row drawn at `place` from the top, counting from 1. It is its own inverse.
    pub fn row_at(&self, place: u8) -> u8 {
        if self.rows == Rows::Up { self.rules.height() + 1 - place } else { place }
    }

    /// The character for a mark.
    pub fn symbol(&self, mark: Mark) -> char {
        match mark {
            Mark::Empty => '.',
            Mark::Forbidden => '!',
            Mark::Stone(side) | Mark::Last(side) | Mark::Winning(side) => self.marks.0[side.index()],
        }
    }

    /// `X`, or `X (*)` where its stones are drawn as something else.
    pub fn side_label(&self, side: Side) -> String {
        let (name, symbol) = (side.to_string(), self.symbol(Mark::Stone(side)));
        if name.starts_with(symbol) { name } else { format!("{name} ({symbol})") }
    }

    /// The board as lines of text. Brackets mark the last move or the winning line.
    pub fn draw(&self, diagram: &Diagram) -> String {
        let width = self.marks.0.iter().filter_map(|mark| mark.width()).max().unwrap_or(1);
        let columns = 1..=self.rules.width();
        let heading = |cell: &dyn Fn(u8) -> String| {
            let cells: String = columns.clone().map(|column| pad(&cell(column), width + 2)).collect();
            format!("   {}\n", cells.trim_end())
        };
        let mut text = heading(&|column| format!("{column:>2}"));
        text += &heading(&|column| format!(" {}", Point::new(column, 1).column_letter().unwrap_or(' ')));
        for row in (1..=self.rules.height()).map(|place| self.row_at(place)) {
            text += &format!("{row:>2} ");
            for mark in columns.clone().map(|column| Mark::at(diagram, Point::new(column, row))) {
                let symbol = self.symbol(mark);
                let is_bracketed = matches!(mark, Mark::Last(_) | Mark::Winning(_));
                text.extend(if is_bracketed { ['[', symbol, ']'] } else { [' ', symbol, ' '] });
                text.extend((symbol.width() < Some(width)).then_some(' '));
            }
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
        text
    }
}

/// `text` with spaces added to fill `columns` of a terminal.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}
