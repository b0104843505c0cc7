//! Draws the board.

use app::Diagram;
use board_core::{Point, Position, Rules, Side};
use crossterm::event::KeyCode;
use ratatui::style::{Color, Style};
use terminal::{Mark, View};
use words::{Lang, pad};

use crate::{
    canvas::Canvas,
    layout::{BoardLayout, CELL_WIDTH},
    stones::{self, Emphasis},
};

/// A board as a screen wants it shown.
pub struct BoardPicture<'a> {
    pub diagram: &'a Diagram,
    pub view: View,
    pub cursor: Option<Point>,
    pub hint: Option<Point>,
    pub has_numbers: bool,
    /// The stones and the vacant points that the coach warns of.
    pub threatening: &'a [Point],
}

impl BoardPicture<'_> {
    /// Returns `None` if the window is too small.
    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) -> Option<BoardLayout> {
        let layout = BoardLayout::fit(self.view, canvas.size())
            .map_err(|needed| canvas.too_small(needed, lang))
            .ok()?;
        canvas.shows_stones &= words::has_stones(self.diagram.rules());
        draw_labels(canvas, layout);
        if canvas.shows_stones {
            stones::draw_ground(canvas, layout);
        } else {
            draw_grid(canvas, layout);
        }
        let pointed_at = self.cursor.and_then(|cursor| self.diagram.forbidden_at(cursor));
        for point in Position::new(self.diagram.rules()).board().points() {
            let is_culprit =
                pointed_at.is_some_and(|forbidden| forbidden.lines.iter().any(|line| line.contains(point)));
            let mark = Mark::at(self.diagram, point);
            let emphasis = Emphasis {
                number: self
                    .diagram
                    .stone_at(point)
                    .and_then(|stone| stone.number)
                    .filter(|_| self.has_numbers),
                is_cursor: self.cursor == Some(point),
                is_hint: self.hint == Some(point),
                is_alarming: is_culprit || self.threatening.contains(&point),
            };
            if canvas.shows_stones {
                stones::draw_point(canvas, layout, point, mark, emphasis);
            } else {
                let (place, (text, style)) = (layout.cell(point), self.plain_cell(mark, emphasis));
                canvas.text(place.x, place.y, &pad(&text, CELL_WIDTH.into()), style);
            }
        }
        canvas.targets.board = Some(layout);
        Some(layout)
    }

    /// Stones differ by shape and marks by more than colour, and only the terminal's basic
    /// colours are used, so all of it reads on light, dark and colourless terminals.
    fn plain_cell(&self, mark: Mark, emphasis: Emphasis) -> (String, Style) {
        let stone = |side: Side| Style::new().bold().fg([Color::Red, Color::Cyan][side.index()]);
        let (symbol, style) = match mark {
            Mark::Empty | Mark::InZone | Mark::Offered if emphasis.is_hint => {
                ('?', Style::new().bold().green())
            }
            Mark::Empty => (self.view.symbol(mark), Style::new()),
            Mark::Forbidden => (self.view.symbol(mark), Style::new().bold().magenta()),
            Mark::InZone => (self.view.symbol(mark), Style::new().green()),
            Mark::Offered => (self.view.symbol(mark), stone(Side::X)),
            Mark::Stone(side) => (self.view.symbol(mark), stone(side)),
            Mark::Last(_) => (self.view.symbol(mark), Style::new().underlined().black().on_yellow()),
            Mark::Winning(_) => (self.view.symbol(mark), Style::new().bold().green().reversed()),
        };
        let text = emphasis.number.map_or_else(|| format!(" {symbol}"), |number| format!("{number:>2}"));
        let style = if emphasis.is_alarming { style.magenta().bg(Color::Reset).reversed() } else { style };
        (text, if emphasis.is_cursor { style.reversed() } else { style })
    }
}

/// Where the pointer starts.
pub fn centre(rules: Rules) -> Point {
    Point::new(rules.width().div_ceil(2), rules.height().div_ceil(2))
}

/// Where an arrow takes the pointer. It stops at the edges.
pub fn step_pointer(pointer: Point, key: KeyCode, view: View) -> Point {
    let across = i8::from(key == KeyCode::Right) - i8::from(key == KeyCode::Left);
    let down = i8::from(key == KeyCode::Down) - i8::from(key == KeyCode::Up);
    let column = pointer.column().saturating_add_signed(across).clamp(1, view.rules().width());
    let place = view.row_at(pointer.row()).saturating_add_signed(down).clamp(1, view.rules().height());
    Point::new(column, view.row_at(place))
}

/// In ASCII, which every terminal can show.
fn draw_grid(canvas: &mut Canvas, layout: BoardLayout) {
    let (area, rules) = (layout.area(), layout.view.rules());
    if layout.has_grid {
        for (y, (piece, end)) in
            (area.y..area.bottom()).zip([("+---", '+'), ("|   ", '|')].into_iter().cycle())
        {
            canvas.text(area.x, y, &format!("{}{end}", piece.repeat(rules.width().into())), Style::new());
        }
    }
}

fn draw_labels(canvas: &mut Canvas, layout: BoardLayout) {
    let (area, rules) = (layout.area(), layout.view.rules());
    for point in (1..=rules.width()).map(|column| Point::new(column, 1)) {
        let x = layout.cell(point).x;
        canvas.text(x, area.y - 1, &format!("{:>2}", point.column()), Style::new());
        canvas.text(x + 1, area.bottom(), &String::from_iter(point.column_letter()), Style::new());
    }
    for row in 1..=rules.height() {
        canvas.text(0, layout.cell(Point::new(1, row)).y, &format!("{row:>2}"), Style::new());
    }
}
