//! Where the board's parts are on the screen. One value serves drawing and hit-testing.

use board_core::Point;
use ratatui::layout::{Position, Rect, Size};
use terminal::View;

/// The columns inside a cell.
pub const CELL_WIDTH: u16 = 3;
/// The columns for the row numbers.
const MARGIN: u16 = 3;
/// The lines below the board: status, message and keys.
const FOOTER_LINES: u16 = 3;
/// Narrower than this, the footer cannot be read.
const MIN_WIDTH: u16 = 40;
const PANEL_GAP: u16 = 3;
const MIN_PANEL_WIDTH: u16 = 18;

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub view: View,
    /// Whether lines are drawn between the cells. Without them the form is compact.
    pub has_grid: bool,
    window: Size,
    /// The footer starts no higher than this.
    least_panel_lines: u16,
}

impl BoardLayout {
    /// The grid if it fits the window, else the compact form, else the size that that needs.
    pub fn fit(view: View, window: Size) -> Result<BoardLayout, Size> {
        let [grid, compact] =
            [true, false].map(|has_grid| BoardLayout { view, has_grid, window, least_panel_lines: 0 });
        let fits = |layout: &BoardLayout| {
            layout.needed().width <= window.width && layout.needed().height <= window.height
        };
        [grid, compact].into_iter().find(fits).ok_or(compact.needed())
    }

    /// Lets the panel be this high beside a small board, as far as the window allows.
    pub fn with_panel_lines(self, lines: u16) -> BoardLayout {
        let least_panel_lines = self.panel().map_or(0, |_| lines.min(self.window.height - FOOTER_LINES));
        BoardLayout { least_panel_lines, ..self }
    }

    fn needed(self) -> Size {
        Size::new(self.area().right().max(MIN_WIDTH), self.footer_line() + FOOTER_LINES)
    }

    /// The thickness of a grid line.
    fn rule(self) -> u16 {
        self.has_grid.into()
    }

    /// The cells and their grid lines. The columns' numbers are above it and their letters below.
    pub fn area(self) -> Rect {
        let (rules, rule) = (self.view.rules(), self.rule());
        Rect::new(
            MARGIN,
            1,
            u16::from(rules.width()) * (CELL_WIDTH + rule) + rule,
            u16::from(rules.height()) * (1 + rule) + rule,
        )
    }

    pub fn footer_line(self) -> u16 {
        self.least_panel_lines.max(self.area().bottom() + 1)
    }

    /// The room beside the board, if there is enough.
    pub fn panel(self) -> Option<Rect> {
        let left = self.area().right() + PANEL_GAP;
        let width = self.window.width.checked_sub(left).filter(|&width| width >= MIN_PANEL_WIDTH)?;
        Some(Rect::new(left, 0, width, self.footer_line()))
    }

    /// The left end of the inside of a point's cell.
    pub fn cell(self, point: Point) -> Position {
        let (area, rule) = (self.area(), self.rule());
        let (across, down) = (u16::from(point.column() - 1), u16::from(self.view.row_at(point.row()) - 1));
        Position::new(area.x + rule + across * (CELL_WIDTH + rule), area.y + rule + down * (1 + rule))
    }

    /// The point whose cell holds `position`. Grid lines belong to no cell.
    pub fn point_at(self, position: Position) -> Option<Point> {
        let (area, rule, rules) = (self.area(), self.rule(), self.view.rules());
        let place = |offset: Option<u16>, inside: u16, count: u8| {
            let offset = offset.filter(|offset| offset % (inside + rule) < inside)?;
            u8::try_from(offset / (inside + rule)).ok().filter(|&place| place < count).map(|place| place + 1)
        };
        let column = place(position.x.checked_sub(area.x + rule), CELL_WIDTH, rules.width())?;
        let down = place(position.y.checked_sub(area.y + rule), 1, rules.height())?;
        Some(Point::new(column, self.view.row_at(down)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use app::Record;
    use board_core::{Game, Position as GamePosition, Rule, Rules};
    use proptest::{prelude::*, test_runner::RngSeed};
    use terminal::{Rows, ViewOptions};
    use words::Lang;

    use super::*;

    fn view(rules: Rules, rows: Option<Rows>) -> View {
        View::new(ViewOptions { rows, marks: None }, &Record::new(Game::new(rules)), Lang::EN)
    }

    #[test]
    fn the_usual_boards_fit_the_usual_window() {
        let has_grid =
            |rules| BoardLayout::fit(view(rules, None), Size::new(80, 24)).map(|layout| layout.has_grid);
        assert_eq!([has_grid(Rules::GOMOKU_9), has_grid(Rules::GOMOKU)], [Ok(true), Ok(false)]);
        assert_eq!(has_grid(Rules::new(26, 26, 5, Rule::Freestyle).unwrap()), Err(Size::new(81, 31)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_click_lands_exactly_where_a_cell_is_drawn(
            (width, height, is_up) in (3..=26u8, 3..=26u8, any::<bool>()),
            (columns, lines, far) in (0..130u16, 0..70u16, any::<(u16, u16)>()),
        ) {
            let rules = Rules::new(width, height, 3, Rule::Freestyle).unwrap();
            let view = view(rules, Some(if is_up { Rows::Up } else { Rows::Down }));
            let window = BoardLayout::fit(view, Size::new(columns, lines)).map_or_else(|needed| needed, |_| Size::new(columns, lines));
            let layout = BoardLayout::fit(view, window).unwrap();
            let mut drawn = HashMap::new();
            for point in GamePosition::new(rules).board().points() {
                for position in (0..CELL_WIDTH).map(|offset| Position::new(layout.cell(point).x + offset, layout.cell(point).y)) {
                    prop_assert!(position.x < window.width && position.y + FOOTER_LINES < window.height);
                    prop_assert_eq!(drawn.insert(position, point), None);
                }
            }
            for position in Rect::new(0, 0, window.width + 2, window.height + 2).positions().chain([far.into()]) {
                prop_assert_eq!(layout.point_at(position), drawn.get(&position).copied());
            }
        }
    }
}
