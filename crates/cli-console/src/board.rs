//! Draws the board.

use board_core::{Point, Position, Side};
use crossterm::event::KeyCode;
use frontend::{Diagram, Lang, Mark, View, pad};
use ratatui::style::{Color, Style};

use crate::{
    canvas::Canvas,
    layout::{BoardLayout, CELL_WIDTH},
};

/// A board as a screen wants it shown.
pub struct BoardPicture<'a> {
    pub diagram: &'a Diagram,
    pub view: View,
    pub cursor: Option<Point>,
    pub hint: Option<Point>,
    pub has_numbers: bool,
}

impl BoardPicture<'_> {
    /// Returns `None` if the window is too small.
    pub fn draw(&self, canvas: &mut Canvas, lang: Lang) -> Option<BoardLayout> {
        let layout = BoardLayout::fit(self.view, canvas.size())
            .map_err(|needed| canvas.too_small(needed, lang))
            .ok()?;
        draw_frame(canvas, layout);
        let pointed_at = self.cursor.and_then(|cursor| self.diagram.forbidden_at(cursor));
        for point in Position::new(self.diagram.rules()).board().points() {
            let (place, (text, mut style)) = (layout.cell(point), self.cell(point));
            if pointed_at.is_some_and(|forbidden| forbidden.lines.iter().any(|line| line.contains(point))) {
                style = style.magenta().bg(Color::Reset).reversed();
            }
            canvas.text(place.x, place.y, &pad(&text, CELL_WIDTH.into()), style);
        }
        canvas.targets.board = Some(layout);
        Some(layout)
    }

    /// Stones differ by shape and marks by more than colour, and only the terminal's basic
    /// colours are used, so all of it reads on light, dark and colourless terminals.
    fn cell(&self, point: Point) -> (String, Style) {
        let mark = Mark::at(self.diagram, point);
        let stone = |side: Side| Style::new().bold().fg([Color::Red, Color::Cyan][side.index()]);
        let (symbol, style) = match mark {
            Mark::Empty if self.hint == Some(point) => ('?', Style::new().bold().green()),
            Mark::Empty => (self.view.symbol(mark), Style::new()),
            Mark::Forbidden => (self.view.symbol(mark), Style::new().bold().magenta()),
            Mark::Stone(side) => (self.view.symbol(mark), stone(side)),
            Mark::Last(_) => (self.view.symbol(mark), Style::new().underlined().black().on_yellow()),
            Mark::Winning(_) => (self.view.symbol(mark), Style::new().bold().green().reversed()),
        };
        let number = self.diagram.stone_at(point).and_then(|stone| stone.number).filter(|_| self.has_numbers);
        let text = number.map_or_else(|| format!(" {symbol}"), |number| format!("{number:>2}"));
        (text, if self.cursor == Some(point) { style.reversed() } else { style })
    }
}

/// Where an arrow takes the pointer. It stops at the edges.
pub fn step_pointer(pointer: Point, key: KeyCode, view: View) -> Point {
    let across = i8::from(key == KeyCode::Right) - i8::from(key == KeyCode::Left);
    let down = i8::from(key == KeyCode::Down) - i8::from(key == KeyCode::Up);
    let column = pointer.column().saturating_add_signed(across).clamp(1, view.rules().width());
    let place = view.row_at(pointer.row()).saturating_add_signed(down).clamp(1, view.rules().height());
    Point::new(column, view.row_at(place))
}

/// The grid and the labels, in ASCII: Chinese Windows consoles draw box characters double width.
fn draw_frame(canvas: &mut Canvas, layout: BoardLayout) {
    let (area, rules) = (layout.area(), layout.view.rules());
    if layout.has_grid {
        for (y, (piece, end)) in
            (area.y..area.bottom()).zip([("+---", '+'), ("|   ", '|')].into_iter().cycle())
        {
            canvas.text(area.x, y, &format!("{}{end}", piece.repeat(rules.width().into())), Style::new());
        }
    }
    for point in (1..=rules.width()).map(|column| Point::new(column, 1)) {
        let x = layout.cell(point).x;
        canvas.text(x, area.y - 1, &format!("{:>2}", point.column()), Style::new());
        canvas.text(x + 1, area.bottom(), &String::from_iter(point.column_letter()), Style::new());
    }
    for row in 1..=rules.height() {
        canvas.text(0, layout.cell(Point::new(1, row)).y, &format!("{row:>2}"), Style::new());
    }
}
