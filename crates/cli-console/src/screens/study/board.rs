//! What a study adds to the board: the next moves, defences, labels and marks.

use app::{Defence, DefenceMap, Errand, Label, Shape};
use board_core::Point;
use ratatui::style::Style;
use terminal::wrap;
use unicode_width::UnicodeWidthStr;
use words::printable;

use super::StudyScreen;
use crate::{
    canvas::Canvas,
    layout::{BoardLayout, CELL_WIDTH},
};

impl StudyScreen {
    /// Later signs cover earlier ones.
    pub(super) fn draw_signs(&self, canvas: &mut Canvas, layout: BoardLayout) {
        let diagram = &self.view().diagram;
        let has_wide_stones = !canvas.shows_stones && layout.view.symbol_width() > 1;
        let mut put = |point: Point, offset: u16, text: &str, style: Style| {
            let cell = layout.cell(point);
            canvas.sign(cell.x + offset, cell.y, text, style);
        };
        let board = *board_core::Position::new(diagram.rules()).board();
        for next in &self.view().next {
            let Some(point) = next.action.point().filter(|&point| board.contains(point)) else { continue };
            let [left, right] = if next.is_followed { ["[", "]"] } else { ["(", ")"] };
            put(point, 0, left, Style::new().bold().yellow());
            put(point, 2, right, Style::new().bold().yellow());
        }
        for (point, defence) in
            self.desk.defences().errand().map(Errand::map).iter().flat_map(DefenceMap::moves)
        {
            match defence {
                Defence::Holds => put(point, 1, "+", Style::new().bold().green()),
                Defence::Unsure => put(point, 1, "?", Style::new().dim()),
                Defence::Loses => {}
            }
        }
        for mark in diagram.marks() {
            put(mark.point, 0, sign_of(mark.shape), Style::new().bold().blue());
        }
        for label in diagram.labels() {
            let (mut offset, text) = self.fitted(label);
            if has_wide_stones && diagram.stone_at(label.point).is_some() {
                offset = 0;
            }
            put(label.point, offset, &text, Style::new().bold().blue());
        }
    }

    /// As much of the label as its cell has room for, and where in the cell that starts.
    fn fitted(&self, label: &Label) -> (u16, String) {
        let text = printable(label.text.trim());
        if self.view().diagram.stone_at(label.point).is_some() {
            let first = text.chars().next().filter(char::is_ascii).unwrap_or('*');
            return (CELL_WIDTH - 1, first.to_string());
        }
        let start = wrap(&text, CELL_WIDTH.into()).swap_remove(0);
        (u16::from(start.width() < CELL_WIDTH.into()), start)
    }

    /// The labels that the board cannot show whole.
    pub(super) fn cut_labels(&self) -> impl Iterator<Item = String> {
        let is_cut = |label: &&Label| self.fitted(label).1 != printable(label.text.trim());
        self.view()
            .diagram
            .labels()
            .iter()
            .filter(is_cut)
            .map(|label| format!("{}: {}", label.point, printable(&label.text)))
    }
}

fn sign_of(shape: Shape) -> &'static str {
    match shape {
        Shape::Circle => "@",
        Shape::Cross => "%",
        Shape::Square => "#",
        _ => "^",
    }
}
