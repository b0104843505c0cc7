//! Sharing out a game's screen among the board, the panel, the coach and the lines below them.

use app::{Coach, Diagram, Errand, Status};
use native::{Launcher, SystemClock, Time};
use ratatui::{layout::Rect, style::Style};
use terminal::{View, wrap};
use unicode_width::UnicodeWidthStr;
use words::{Lang, Worded, tr};

use super::{GameScreen, coach, keys, panel};
use crate::{analysis, board::BoardPicture, canvas::Canvas, overlay::show_message};

/// The status, the message and the keys.
const FOOTER_LINES: u16 = 3;

impl GameScreen {
    /// Returns the line for messages.
    pub(super) fn draw_all(&self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let lang = launcher.lang().on(self.snapshot().record.game.rules());
        let record = &words::with_names_if_apart(self.snapshot(), lang);
        let view = launcher.view_of_game(record);
        let lines = self.sitting.analysis().errand().map(Errand::lines);
        canvas.kept_lines = if lines.is_some() { analysis::PANEL_LINES } else { 0 };
        let line = self.draw_board(canvas, launcher)?;
        let coachs_place = self.coachs_place(canvas, line + FOOTER_LINES, launcher);
        if let Some(mut panel) = canvas.panel() {
            let beside = coachs_place.filter(|place| place.x == panel.x);
            panel.height = beside.map_or(panel.height, |place| place.y.saturating_sub(1));
            panel::draw(canvas, panel, record, view, self.snapshot().side_against_computer().is_some(), lang);
        }
        self.draw_status(canvas, line, view, lang);
        let bar = keys::bar(&self.sitting, self.sitting.suggestion(&launcher.preferences).is_some());
        match self.chooser.filter(|_| self.snapshot().offer.is_none()) {
            Some(chooser) => chooser.draw(canvas, line + 2, lang),
            None => canvas.key_bar_dimming(line + 2, &bar.keys, &bar.resting, lang),
        }
        let columns = canvas.size().width.saturating_sub(1);
        let message = match (self.sitting.coach(), coachs_place) {
            (Some(coach), None) if self.snapshot().status != Status::Over => {
                Some(coach::words(coach, columns, lang).join("\n").trim_end().to_owned())
            }
            _ => self.message(columns.into(), launcher),
        };
        if let Some((coach, place)) = self.sitting.coach().zip(coachs_place) {
            coach::draw(coach, canvas, place, lang);
        }
        show_message(canvas, line + 1, &message.unwrap_or_default(), Style::new());
        if let Some(lines) = lines {
            analysis::draw_chances(&lines, canvas);
            analysis::draw_lines(&lines, canvas, line + 1, None, launcher.lang());
        }
        Some(line + 1)
    }

    /// A step of the opening names its stone, and takes the room of the count of moves.
    fn draw_status(&self, canvas: &mut Canvas, line: u16, view: View, lang: Lang) {
        let record = &self.snapshot().record;
        let mut end = canvas.text(1, line, &view.status(self.snapshot()), Style::new().bold());
        if let Some(clocks) = lang.clocks(self.snapshot(), SystemClock.now()) {
            let clocks = format!("   {clocks}");
            let last_place = canvas.size().width.saturating_sub(clocks.width() as u16);
            let is_low = lang.low_time(self.snapshot(), SystemClock.now()).is_some();
            let style = if is_low { Style::new().bold().red() } else { Style::new() };
            end = canvas.text(end.min(last_place), line, &clocks, style);
        }
        if record.step().is_none() {
            let count = tr!(lang, "console-move-count", count = record.moves().count());
            canvas.text(end + 3, line, &count, Style::new());
        }
    }

    /// Returns the first line below it.
    fn draw_board(&self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let record = &self.snapshot().record;
        let coach = self.sitting.coach().map(|(_, coach)| coach);
        let line = coach.filter(|_| self.shows_line).and_then(Coach::line);
        let shows_game = line.is_none();
        let coach = coach.filter(|_| shows_game);
        let threatening = coach.map(|coach| [coach.threatening_stones(), coach.threatened_points()].concat());
        let picture = BoardPicture {
            diagram: &line.unwrap_or_else(|| Diagram::of(record)),
            view: launcher.view_of_game(record),
            cursor: (shows_game && self.snapshot().status != Status::Over).then_some(self.cursor),
            hint: self.snapshot().hint.filter(|_| shows_game).or(coach.and_then(Coach::better_move)),
            has_numbers: self.has_numbers || !shows_game,
            threatening: &threatening.unwrap_or_default(),
        };
        Some(picture.draw(canvas, launcher.lang())?.footer_line())
    }

    /// From line `top` down if all that it says fits there, and otherwise at the foot of the panel. With neither,
    /// it takes the message's place.
    fn coachs_place(&self, canvas: &Canvas, top: u16, launcher: &Launcher) -> Option<Rect> {
        let (coach, size) = (self.sitting.coach()?, canvas.size());
        let height_in = |area: Rect| coach::words(coach, area.width, launcher.lang()).len() as u16;
        let below = Rect::new(1, top, size.width - 1, size.height - top);
        if height_in(below) <= below.height {
            return Some(below);
        }
        let panel = canvas.panel().filter(|panel| panel.height > panel::HEADER_LINES + 2)?;
        let height = height_in(panel).min(panel.height - panel::HEADER_LINES - 1);
        Some(Rect::new(panel.x, panel.bottom() - height, panel.width, height))
    }

    /// What stands comes before what has just happened, but an offer shares its line.
    fn message(&self, columns: usize, launcher: &Launcher) -> Option<String> {
        let lang = launcher.lang();
        if self.sitting.is_cut_off() {
            return self.message.clone();
        }
        if self.shows_line {
            return Some(tr!(lang, "console-line-shown"));
        }
        if self.sitting.seeking().is_some() {
            return Some(tr!(lang, "retry-seeking"));
        }
        let is_done = self.snapshot().status == Status::Over && !self.sitting.is_shared();
        let invitation =
            self.sitting.links().invitation.as_ref().map(|link| tr!(lang, "link-invitation", link = link));
        // A second line would cover the keys that answer the offer.
        let with_news = |offer: String| {
            let news = self.message.clone().filter(|news| *news != offer);
            let both = news.map(|news| lang.paragraph(&[news, offer.clone()]));
            both.filter(|both| wrap(both, columns).len() == 1).unwrap_or(offer)
        };
        lang.offer(self.snapshot())
            .map(with_news)
            .or(lang.low_time(self.snapshot(), SystemClock.now()).map(with_news))
            .or(invitation)
            .or(self.sitting.suggestion(&launcher.preferences).map(|suggestion| suggestion.text.words(lang)))
            .or(is_done.then(|| tr!(lang, "console-game-over")))
            .or(self.message.clone())
            .or(Some(lang.paragraph(&lang.notices(self.snapshot()))))
    }
}
