//! The board as wood, lines and round stones, for terminals that can show them.

use std::env;

use board_core::{Point, Position, Side};
use crossterm::style::Colored;
use native::Launcher;
use ratatui::style::{Color, Style};
use terminal::Mark;
use words::Lang;

use crate::{
    canvas::Canvas,
    layout::{BoardLayout, CELL_WIDTH},
};

// These are of the 256 colours that no theme changes. White must stand out on the wood as well as black does.
const WOOD: Color = Color::Indexed(137);
const LIGHT_WOOD: Color = Color::Indexed(180);
const LINES: Color = Color::Indexed(239);
const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const RED: Color = Color::Indexed(88);
const BLUE: Color = Color::Indexed(18);
const GREEN: Color = Color::Indexed(22);
const CURSOR: Color = Color::Indexed(74);
const WINNING: Color = Color::Indexed(71);
const ALARM: Color = Color::Indexed(167);

const GROUND: Style = Style::new().fg(LINES).bg(WOOD);
const STONE: &str = "●";

/// Whether the options and the terminal allow this look.
pub fn are_wanted(launcher: &Launcher) -> bool {
    let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let is_refused = launcher.options.plain || launcher.options.view.marks.is_some();
    let is_chinese_windows = cfg!(windows) && [launcher.lang(), terminal::system_lang()].contains(&Lang::ZH);
    !is_refused && !Colored::ansi_color_disabled_memoized() && can_be_shown(variable, is_chinese_windows)
}

/// The console of a Chinese Windows draws these characters two cells wide, but Windows Terminal does not.
fn can_be_shown(variable: impl Fn(&str) -> Option<String>, is_chinese_windows: bool) -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
    let is_unicode = locale.is_none_or(|locale| locale.to_lowercase().replace('-', "").contains("utf8"));
    let has_few_colours = variable("TERM").is_some_and(|name| name == "linux" || name.starts_with("vt"));
    is_unicode && !has_few_colours && (!is_chinese_windows || variable("WT_SESSION").is_some())
}

/// The wood, and the lines between the cells if there is room between them.
pub fn draw_ground(canvas: &mut Canvas, layout: BoardLayout) {
    let (area, rules) = (layout.area(), layout.view.rules());
    for y in area.top()..area.bottom() {
        canvas.text(area.x, y, &" ".repeat(area.width.into()), GROUND);
    }
    for point in Position::new(rules).board().points().filter(|_| layout.has_grid) {
        let cell = layout.cell(point);
        if point.column() < rules.width() {
            canvas.text(cell.x + CELL_WIDTH, cell.y, "─", GROUND);
        }
        if layout.view.row_at(point.row()) < rules.height() {
            canvas.text(cell.x + 1, cell.y + 1, "│", GROUND);
        }
    }
}

/// What a point is to show beside its stone.
#[derive(Clone, Copy)]
pub struct Emphasis {
    pub number: Option<usize>,
    pub is_cursor: bool,
    pub is_hint: bool,
    pub is_alarming: bool,
}

pub fn draw_point(canvas: &mut Canvas, layout: BoardLayout, point: Point, mark: Mark, emphasis: Emphasis) {
    let background = match mark {
        _ if emphasis.is_cursor => CURSOR,
        Mark::Winning(_) => WINNING,
        _ if emphasis.is_alarming => ALARM,
        Mark::InZone | Mark::Offered => LIGHT_WOOD,
        _ => WOOD,
    };
    let (cell, ground) = (layout.cell(point), GROUND.bg(background));
    let sign = |colour| ground.fg(colour).bold();
    canvas.text(cell.x, cell.y, &crossing(layout, point), ground);
    if mark == Mark::Forbidden {
        canvas.text(cell.x, cell.y, " ! ", sign(RED));
    } else if emphasis.is_hint && matches!(mark, Mark::Empty | Mark::InZone | Mark::Offered) {
        canvas.text(cell.x, cell.y, " ? ", sign(GREEN));
    } else if mark == Mark::Offered {
        canvas.text(cell.x, cell.y, " 5 ", sign(BLACK));
    }
    let (Mark::Stone(side) | Mark::Last(side) | Mark::Winning(side)) = mark else { return };
    if let Some(number) = emphasis.number {
        let is_plain = background == WOOD || background == ALARM;
        let style = Style::new().fg(colour_of(side.opponent())).bg(colour_of(side));
        canvas.text(
            cell.x,
            cell.y,
            &format!("{number:^3}"),
            if is_plain { style } else { sign(colour_of(side)) },
        );
        return;
    }
    let is_last = matches!(mark, Mark::Last(_));
    canvas.text(cell.x, cell.y, if is_last { "( )" } else { "   " }, sign(RED));
    canvas.text(cell.x + 1, cell.y, STONE, ground.fg(colour_of(side)));
}

impl Canvas<'_> {
    /// Text on the board that has been drawn.
    pub fn sign(&mut self, x: u16, y: u16, text: &str, style: Style) {
        self.text(x, y, text, if self.shows_stones { fit_signs_to_wood(style) } else { style });
    }

    /// Names a side and its player, after its stone if the board has round ones.
    pub fn player(&mut self, x: u16, y: u16, side: Side, text: &str) {
        let x = if self.shows_stones {
            self.text(x, y, &format!(" {STONE} "), GROUND.fg(colour_of(side))) + 1
        } else {
            x
        };
        self.text(x, y, text, Style::new());
    }
}

fn colour_of(side: Side) -> Color {
    [BLACK, WHITE][side.index()]
}

/// The lines through a vacant point.
fn crossing(layout: BoardLayout, point: Point) -> String {
    let rules = layout.view.rules();
    let third = |place: u8, count: u8| usize::from(place > 1) + usize::from(place == count);
    let across = third(point.column(), rules.width());
    let down = third(layout.view.row_at(point.row()), rules.height());
    let is_centre = 2 * point.column() == rules.width() + 1 && 2 * point.row() == rules.height() + 1;
    if is_centre || is_star_line(point.column(), rules.width()) && is_star_line(point.row(), rules.height()) {
        return "─╋─".to_owned();
    }
    [[" ┌─", "─┬─", "─┐ "], [" ├─", "─┼─", "─┤ "], [" └─", "─┴─", "─┘ "]][down][across].to_owned()
}

fn is_star_line(place: u8, count: u8) -> bool {
    let inset = if count < 13 { 3 } else { 4 };
    place == inset || place == count + 1 - inset
}

/// The signs that screens put on a board are in the terminal's own colours, which may not show on wood.
fn fit_signs_to_wood(style: Style) -> Style {
    let colour = match style.fg {
        Some(Color::Green) => GREEN,
        Some(Color::Magenta) => RED,
        _ => BLUE,
    };
    style.fg(colour).bg(WOOD)
}

#[cfg(test)]
mod tests {
    use super::can_be_shown;

    #[test]
    fn stones_need_unicode_many_colours_and_narrow_characters() {
        let shown = |variables: &[(&str, &str)], is_chinese_windows| {
            let variable =
                |name: &str| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
            can_be_shown(variable, is_chinese_windows)
        };
        assert!(shown(&[], false) && shown(&[("LANG", "zh_CN.utf8"), ("TERM", "xterm")], false));
        assert!(!shown(&[("LC_ALL", "zh_CN.GBK"), ("LANG", "en_US.UTF-8")], false));
        assert!(!shown(&[("TERM", "linux")], false));
        assert!(!shown(&[], true) && shown(&[("WT_SESSION", "1")], true));
    }
}
