//! Draws a game: the board, and the panel beside it.

use board_core::{Point, Position, Side};
use frontend::{Diagram, Lang, Mark, Record, View, pad, tr};
use launch::Launcher;
use ratatui::{
    layout::Rect,
    style::{Color, Style},
};

use crate::{
    canvas::{Action, Canvas},
    layout::{BoardLayout, CELL_WIDTH},
};

/// The panel's lines above the moves: the rules, both players and a gap.
const PANEL_HEADER_LINES: u16 = 4;

/// A game as a screen wants it shown.
pub struct Picture<'a> {
    /// The whole game, for the panel.
    pub record: &'a Record,
    /// The same as far as the board shows it.
    pub shown: &'a Record,
    pub view: View,
    pub cursor: Option<Point>,
    pub hint: Option<Point>,
    pub has_numbers: bool,
    /// Whether the panel shows the players and the moves.
    pub has_panel: bool,
    pub lang: Lang,
}

impl<'a> Picture<'a> {
    pub fn of(record: &'a Record, launcher: &Launcher) -> Picture<'a> {
        let (view, lang) = (launcher.view(record), launcher.lang);
        Picture {
            record,
            shown: record,
            view,
            cursor: None,
            hint: None,
            has_numbers: false,
            has_panel: true,
            lang,
        }
    }

    /// Returns the first line below the board, or `None` if the window is too small.
    pub fn draw(&self, canvas: &mut Canvas) -> Option<u16> {
        let layout = BoardLayout::fit(self.view, canvas.size())
            .map_err(|needed| canvas.too_small(needed, self.lang))
            .ok()?;
        draw_frame(canvas, layout);
        let diagram = Diagram::of(self.shown);
        let pointed_at = self.cursor.and_then(|cursor| diagram.forbidden_at(cursor));
        for point in Position::new(diagram.rules()).board().points() {
            let (place, (text, mut style)) = (layout.cell(point), self.cell(&diagram, point));
            if pointed_at.is_some_and(|forbidden| forbidden.lines.iter().any(|line| line.contains(point))) {
                style = style.magenta().bg(Color::Reset).reversed();
            }
            canvas.text(place.x, place.y, &pad(&text, CELL_WIDTH.into()), style);
        }
        canvas.targets.board = Some(layout);
        if let Some(panel) = canvas.panel().filter(|_| self.has_panel) {
            self.draw_panel(canvas, panel);
        }
        Some(layout.footer_line())
    }

    /// Stones differ by shape and marks by more than colour, and only the terminal's basic
    /// colours are used, so all of it reads on light, dark and colourless terminals.
    fn cell(&self, diagram: &Diagram, point: Point) -> (String, Style) {
        let mark = Mark::at(diagram, point);
        let stone = |side: Side| Style::new().bold().fg([Color::Red, Color::Cyan][side.index()]);
        let (symbol, style) = match mark {
            Mark::Empty if self.hint == Some(point) => ('?', Style::new().bold().green()),
            Mark::Empty => (self.view.symbol(mark), Style::new()),
            Mark::Forbidden => (self.view.symbol(mark), Style::new().bold().magenta()),
            Mark::Stone(side) => (self.view.symbol(mark), stone(side)),
            Mark::Last(_) => (self.view.symbol(mark), Style::new().underlined().black().on_yellow()),
            Mark::Winning(_) => (self.view.symbol(mark), Style::new().bold().green().reversed()),
        };
        let number = diagram.stone_at(point).and_then(|stone| stone.number).filter(|_| self.has_numbers);
        let text = number.map_or_else(|| format!(" {symbol}"), |number| format!("{number:>2}"));
        (text, if self.cursor == Some(point) { style.reversed() } else { style })
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: Rect) {
        let (record, lang) = (self.record, self.lang);
        canvas.text(panel.x, 0, &lang.rules(record.game.rules()), Style::new().bold());
        for (y, side) in (1..).zip(Side::ALL) {
            let player = tr!(
                lang,
                "side-player",
                side = self.view.side_label(side),
                player = lang.player(&record.players[side.index()])
            );
            canvas.text(panel.x, y, &player, Style::new());
        }

        // Two moves a line, with the present one in the middle where the list must scroll.
        let (played, lines) =
            (self.shown.moves().count(), usize::from(panel.height.saturating_sub(PANEL_HEADER_LINES)));
        let moves: Vec<Point> = record
            .game
            .moves()
            .iter()
            .chain(record.game.undone_moves())
            .copied()
            .chain(record.foul)
            .collect();
        let first_line =
            (played / 2).saturating_sub(lines / 2).min(moves.len().div_ceil(2).saturating_sub(lines));
        for (index, point) in moves.iter().enumerate().skip(2 * first_line).take(2 * lines) {
            let style = match (index + 1).cmp(&played) {
                std::cmp::Ordering::Less => Style::new(),
                std::cmp::Ordering::Equal => Style::new().bold().underlined(),
                std::cmp::Ordering::Greater => Style::new().dim(),
            };
            let (x, y) =
                (panel.x + 9 * (index % 2) as u16, PANEL_HEADER_LINES + (index / 2 - first_line) as u16);
            canvas.button(x, y, &format!("{:>3}. {point:<3}", index + 1), style, Action::Entry(index + 1));
        }
    }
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
