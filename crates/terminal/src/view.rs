//! How a board is shown in a terminal: which way up, and with which characters.

use std::str::FromStr;

use board_core::{Point, Rules, Side, Zone};
use play::Snapshot;
use records::{Diagram, Record};
use unicode_width::UnicodeWidthChar;
use words::{Lang, fold, key};

use crate::expecting;

/// The options that choose how a board is drawn.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct ViewOptions {
    /// Which way the rows are numbered.
    #[arg(long, value_name = "down|up", help = key!("option-rows").name())]
    #[arg(value_parser = expecting(key!("expects-rows"), str::parse::<Rows>))]
    pub rows: Option<Rows>,
    /// The characters for X and O.
    #[arg(long, value_name = "XO", allow_hyphen_values = true, help = key!("option-marks").name())]
    #[arg(value_parser = expecting(key!("expects-marks"), str::parse::<Marks>))]
    pub marks: Option<Marks>,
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
    /// No stone, and the opening keeps the next one to the square that this point is in.
    InZone,
    /// No stone, but it is offered as the fifth move.
    Offered,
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
            None if diagram.offers().contains(&point) => Mark::Offered,
            None => match (diagram.zone(), diagram.zone().allows(diagram.rules(), point)) {
                (Zone::Within(_), true) => Mark::InZone,
                (Zone::Outside(_), false) => Mark::Forbidden,
                _ => Mark::Empty,
            },
        }
    }
}

/// The choices for drawing one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    rules: Rules,
    rows: Rows,
    marks: Marks,
    lang: Lang,
}

impl View {
    /// The user's options come before the game's custom.
    pub fn new(options: ViewOptions, record: &Record, lang: Lang) -> View {
        View::of_board(options, record.game.rules(), record.is_drawn_rows_up(), lang)
    }

    /// The same for a diagram.
    pub fn of_diagram(options: ViewOptions, diagram: &Diagram, lang: Lang) -> View {
        View::of_board(options, diagram.rules(), diagram.is_rows_up(), lang)
    }

    fn of_board(options: ViewOptions, rules: Rules, is_rows_up: bool, lang: Lang) -> View {
        let lang = lang.on(rules);
        let names = Side::ALL.map(|side| lang.side(side).chars().next().unwrap_or_default());
        let usual = if is_rows_up { Rows::Up } else { Rows::Down };
        View {
            rules,
            rows: options.rows.unwrap_or(usual),
            marks: options.marks.unwrap_or(Marks(names)),
            lang,
        }
    }

    /// The rules of the game drawn.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The row drawn at `place` from the top, counting from 1. It is its own inverse.
    pub fn row_at(&self, place: u8) -> u8 {
        if self.rows == Rows::Up { self.rules.height() + 1 - place } else { place }
    }

    /// What a step up the drawn board adds to a row's number.
    pub fn upwards(&self) -> i8 {
        if self.rows == Rows::Up { 1 } else { -1 }
    }

    /// The character for a mark.
    pub fn symbol(&self, mark: Mark) -> char {
        match mark {
            Mark::Empty => '.',
            Mark::Forbidden => '!',
            Mark::InZone => '+',
            Mark::Offered => '5',
            Mark::Stone(side) | Mark::Last(side) | Mark::Winning(side) => self.marks.0[side.index()],
        }
    }

    /// The columns that the wider side's character takes.
    pub fn symbol_width(&self) -> usize {
        self.marks.0.iter().filter_map(|mark| mark.width()).max().unwrap_or(1)
    }

    /// As [`Lang::status`], with the sides as they are drawn.
    pub fn status(&self, snapshot: &Snapshot) -> String {
        self.lang.status(snapshot, &Side::ALL.map(|side| self.side_label(side)))
    }

    /// `X`, or `X (*)` where its stones are drawn as something else.
    pub fn side_label(&self, side: Side) -> String {
        let (name, symbol) = (self.lang.side(side), self.symbol(Mark::Stone(side)));
        if name.starts_with(symbol) { name } else { format!("{name} ({symbol})") }
    }
}
