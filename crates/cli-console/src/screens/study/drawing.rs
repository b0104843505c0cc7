//! Sharing out the screen among the board, the panel and the lines below them.

use app::{Choice, Errand, ReviewProgress, ReviewedLine};
use board_core::Side;
use native::Launcher;
use ratatui::{layout::Rect, style::Style};
use terminal::{Chart, View, wrap};
use words::{Lang, Worded, printable, tr};

use super::{StudyScreen, Tool, move_list};
use crate::{
    analysis,
    board::BoardPicture,
    canvas::{Action, Canvas},
    overlay::show_message,
};

/// As beside 15×15.
const PANEL_LINES: u16 = 17;
/// Each has a gap below it.
const CHART_LINES: u16 = 10;
const HEADER_LINES: u16 = 5;
/// The move list keeps this many lines from the chart or the header, and this many from a comment.
const LIST_LINES: u16 = 5;
const LEAST_LIST_LINES: u16 = 2;
/// No screen holds more of a comment.
const SHOWN_COMMENT_CHARS: usize = 10_000;

impl StudyScreen {
    /// Returns the line for messages.
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let lang = self.lang(launcher.lang());
        let view = launcher.view(&self.view().diagram);
        let lines = self.desk.analysis().errand().map(Errand::lines);
        let status = self.draw_board(canvas, view, lines.as_deref(), lang)?;
        let end = canvas.text(1, status, &lang.study_place(self.view()), Style::new().bold());
        let end = canvas.text(end + 3, status, &lang.study_standing(self.view()), Style::new());
        if let Some(opening) = self.view().diagram.named_opening() {
            canvas.text(end + 3, status, &lang.named_opening(opening), Style::new());
        }
        let line = status + 1;
        if let Some(typing) = &mut self.typing {
            typing.draw(canvas, line, lang);
            if !self.notes.is_empty() {
                canvas.paragraph(status, &self.notes.join(" "), Style::new().bold());
            }
            return Some(line);
        }

        let room = canvas.size().height - line - 1;
        let comment_top = line + 1 + self.draw_keys(canvas, line + 1, room.div_ceil(3).min(4), lang);
        let below = Rect::new(1, comment_top, canvas.size().width - 1, canvas.size().height - comment_top);
        let comment = self.comment();
        let fits_below =
            comment.is_empty() || wrap(&comment, below.width.into()).len() <= below.height.into();
        let mut message = self.message(canvas.panel().is_some(), lang);
        canvas.kept_lines = if lines.is_some() { analysis::PANEL_LINES } else { 0 };
        let is_comment_drawn = match canvas.panel() {
            Some(panel) => self.draw_panel(canvas, panel, Some(&comment).filter(|_| !fits_below), view, lang),
            None => false,
        };
        if !is_comment_drawn && below.height > 0 {
            draw_text(canvas, below, &comment);
        } else if !is_comment_drawn && !comment.is_empty() {
            message
                .get_or_insert_with(|| wrap(&comment.replace('\n', " "), below.width.into()).swap_remove(0));
        }
        let conclusion = || self.view().review.as_ref().map(|line| lang.conclusion(&line.review));
        show_message(canvas, line, &message.or_else(conclusion).unwrap_or_default(), Style::new());
        if let Some(lines) = &lines {
            analysis::draw_lines(lines, canvas, line, self.preview.as_ref().map(|line| line.place), lang);
        }
        Some(line)
    }

    /// Returns the first line below it.
    fn draw_board(
        &self,
        canvas: &mut Canvas,
        view: View,
        lines: Option<&[Choice]>,
        lang: Lang,
    ) -> Option<u16> {
        let preview = self.preview.as_ref().map(|preview| &preview.diagram);
        let picture = BoardPicture {
            diagram: preview.unwrap_or(&self.view().diagram),
            view,
            cursor: self.shows_pointer().then_some(self.pointer),
            hint: self.view().better.filter(|_| preview.is_none()),
            has_numbers: self.has_numbers || preview.is_some(),
            threatening: &[],
        };
        let layout = picture.draw(canvas, lang)?.with_panel_lines(PANEL_LINES);
        canvas.targets.board = Some(layout);
        if preview.is_none() {
            self.draw_signs(canvas, layout);
            analysis::draw_chances(lines.unwrap_or_default(), canvas);
        }
        Some(layout.footer_line())
    }

    fn comment(&self) -> String {
        let start: String = self.view().comment.trim().chars().take(SHOWN_COMMENT_CHARS).collect();
        Vec::from_iter(start.lines().map(printable).chain(self.cut_labels())).join("\n")
    }

    /// The most pressing thing that there is to say.
    fn message(&self, has_panel: bool, lang: Lang) -> Option<String> {
        let flaw = self.view().flaw.as_ref().map(|flaw| lang.flaw(flaw));
        let tool = match self.tool {
            Tool::Move => None,
            Tool::Label => Some(tr!(lang, "console-tool-label")),
            Tool::Mark => Some(tr!(lang, "console-tool-mark")),
            Tool::Stone(side) => Some(tr!(lang, "console-tool-stone", side = side)),
        };
        let forbidden = self.view().diagram.forbidden_at(self.pointer).filter(|_| self.is_pointing);
        (!self.notes.is_empty())
            .then(|| self.notes.join(" "))
            .or_else(|| self.progress(lang))
            .or_else(|| self.preview.as_ref().map(|_| tr!(lang, "console-previewing")))
            .or_else(|| self.desk.defences().errand().map(|mapping| lang.defences(&mapping.map())))
            .or_else(|| {
                (self.desk.explorer().is_some() && !has_panel).then(|| tr!(lang, "console-too-narrow"))
            })
            .or(flaw)
            .or(tool)
            .or_else(|| forbidden.map(|forbidden| lang.forbidden(forbidden)))
    }

    /// What a review or a proof is doing.
    fn progress(&self, lang: Lang) -> Option<String> {
        let task = self.desk.task()?;
        Some(match task.errand.review_progress() {
            Some(ReviewProgress::Checking(review)) => {
                lang.paragraph(&[lang.conclusion(&review), tr!(lang, "review-checking", key = "Esc")])
            }
            Some(looking) => terminal::progress_text(&looking, lang),
            None => task.is_proof().then(|| tr!(lang, "console-proving"))?,
        })
    }

    /// Returns whether it has drawn the comment.
    fn draw_panel(
        &self,
        canvas: &mut Canvas,
        mut panel: Rect,
        comment: Option<&String>,
        view: View,
        lang: Lang,
    ) -> bool {
        let mut take_top = |lines: u16| {
            let top = Rect { height: lines, ..panel };
            panel.y += lines;
            panel.height -= lines;
            top
        };
        let height = canvas.panel().map_or(0, |panel| panel.height);
        match &self.view().review {
            _ if self.desk.explorer().is_some() => {}
            Some(line) if height >= CHART_LINES + LIST_LINES => {
                self.draw_chart(canvas, take_top(CHART_LINES), line)
            }
            _ if height >= HEADER_LINES + LIST_LINES => {
                self.draw_header(canvas, take_top(HEADER_LINES), view, lang)
            }
            _ => {}
        }
        let wanted = comment.map_or(0, |comment| wrap(comment, panel.width.into()).len());
        let lines = wanted.min(panel.height.saturating_sub(LEAST_LIST_LINES + 1).into()) as u16;
        if let Some(comment) = comment.filter(|_| lines > 0) {
            draw_text(canvas, Rect { y: panel.bottom() - lines, height: lines, ..panel }, comment);
            panel.height -= lines + 1;
        }
        if self.desk.explorer().is_some() {
            self.draw_explorer(canvas, panel, lang);
        } else {
            move_list::draw(canvas, panel, &self.view().outline, lang);
        }
        lines > 0
    }

    fn draw_header(&self, canvas: &mut Canvas, area: Rect, view: View, lang: Lang) {
        let (heading, players) =
            (self.desk.study().heading(), &self.desk.study().session().tree().info.players);
        let is_of_a_game = heading.file.is_none() && heading.game.moves().next().is_some();
        let title = match self.desk.source_title() {
            _ if heading.title.is_some() => lang.study_title(heading),
            Some(title) if heading.file.is_none() => title.words(lang),
            _ if is_of_a_game => tr!(lang, "console-study"),
            _ => lang.study_title(heading),
        };
        canvas.text(area.x, area.y, &title, Style::new().bold());
        canvas.text(area.x, area.y + 1, &lang.heading_of(view.rules()), Style::new());
        let named = Side::ALL.into_iter().filter(|side| players[side.index()].label().is_some());
        for (y, side) in (area.y + 2..).zip(named) {
            let player = tr!(
                lang,
                "side-player",
                side = view.side_label(side),
                player = lang.player(&players[side.index()])
            );
            canvas.player(area.x, y, side, &player);
        }
    }

    fn draw_chart(&self, canvas: &mut Canvas, area: Rect, line: &ReviewedLine) {
        let chart = Chart::of(&line.review.remarks, usize::from(area.width) - Chart::MARGIN - 1);
        let rows = chart.lines();
        for (y, row) in (area.y..).zip(&rows) {
            canvas.text(area.x, y, row, Style::new());
        }
        let present = chart.numbers().take_while(|&number| number <= self.view().reviewed_moves).last();
        for (x, number) in (area.x + Chart::MARGIN as u16..).zip(chart.numbers()) {
            let style = if Some(number) == present { Style::new().reversed() } else { Style::new() };
            canvas.mark(
                Rect::new(x, area.y, 1, rows.len() as u16 - 1),
                style,
                Action::Node(line.nodes[number - 1]),
            );
        }
    }
}

/// A text that is cut off ends in dots. A click on it opens all of the comment.
fn draw_text(canvas: &mut Canvas, area: Rect, text: &str) {
    let lines = wrap(text, area.width.into());
    let open = Action::Key(crossterm::event::KeyCode::Char('c'));
    for (y, line) in (area.y..area.bottom()).zip(&lines) {
        canvas.button(area.x, y, line, Style::new(), open);
    }
    if lines.len() > area.height.into() {
        canvas.button(area.right() - 6, area.bottom() - 1, "...(c)", Style::new().bold(), open);
    }
}
