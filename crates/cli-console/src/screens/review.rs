//! A replay with the computer's review: the chart, and a jump to each mistake.

use std::sync::{Arc, mpsc::Sender};

use board_core::Game;
use crossterm::event::KeyCode::{self, Char};
use frontend::{Chart, Lang, MessageKey, Record, key, tr};
use launch::Launcher;
use ratatui::{layout::Rect, style::Style};
use study::{GameReview, REVIEW_TIME, Remark, analyst};

use super::{Next, ReplayScreen, Screen};
use crate::{
    board::Picture,
    canvas::{Action, Canvas, wrap},
    job::Job,
    message::Message,
    overlay::show_message,
};

const KEYS: [(KeyCode, MessageKey); 7] = [
    (Char('n'), key!("key-next-mistake")),
    (Char('p'), key!("key-last-mistake")),
    (KeyCode::Left, key!("key-earlier")),
    (KeyCode::Right, key!("key-later")),
    (Char('a'), key!("key-analyse")),
    (Char('?'), key!("key-help")),
    (KeyCode::Esc, key!("key-back")),
];
/// The chart's lines and a gap.
const CHART_LINES: u16 = 10;

#[derive(Clone)]
enum Progress {
    Reviewed(usize),
    Done(Arc<GameReview>),
}

pub struct ReviewScreen {
    replay: ReplayScreen,
    job: Job<Progress>,
    /// Whether the screen has yet to go to the losing move. It does not once a key has been pressed.
    is_fresh: bool,
}

impl ReviewScreen {
    pub fn start(record: Record, screen: Sender<Message>) -> ReviewScreen {
        let replay = ReplayScreen::of(record.clone().into(), usize::MAX);
        let job = Job::start(Progress::Reviewed(0), screen, move |stop, publish| {
            let report = |done| publish(Progress::Reviewed(done));
            publish(Progress::Done(Arc::new(GameReview::of(
                &record,
                &mut analyst(0),
                REVIEW_TIME,
                &stop,
                &report,
            ))));
        });
        ReviewScreen { replay, job, is_fresh: true }
    }

    /// Returns the part of the panel below the chart.
    fn draw_chart(&self, canvas: &mut Canvas, review: &GameReview, panel: Rect) -> Rect {
        if panel.height < CHART_LINES + 3 {
            return panel;
        }
        let (chart, shown) =
            (Chart::of(&review.remarks, usize::from(panel.width) - Chart::MARGIN - 1), self.replay.number());
        let lines = chart.lines();
        for (y, line) in (panel.y..).zip(&lines) {
            canvas.text(panel.x, y, line, Style::new());
        }
        let present = chart.numbers().take_while(|&number| number <= shown).last();
        for (x, number) in (panel.x + Chart::MARGIN as u16..).zip(chart.numbers()) {
            let style = if Some(number) == present { Style::new().reversed() } else { Style::new() };
            canvas.mark(Rect::new(x, panel.y, 1, lines.len() as u16 - 1), style, Action::Entry(number));
        }
        Rect { y: panel.y + CHART_LINES, height: panel.height - CHART_LINES, ..panel }
    }

    fn remark(&self, review: &GameReview, lang: Lang) -> String {
        let index = self.replay.number().wrapping_sub(1);
        let plain =
            |remark: &Remark| format!("{} {}: {}", remark.side, remark.point, lang.score(remark.score));
        let remark = review.remarks.get(index);
        remark.map(|remark| lang.comment(remark).unwrap_or_else(|| plain(remark))).unwrap_or_default()
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let lang = launcher.lang;
        let review = match self.job.latest() {
            Progress::Done(review) => review,
            Progress::Reviewed(done) => {
                let line = self.replay.draw_position(canvas, &self.replay.picture(launcher), &KEYS)?;
                let progress = tr!(lang, "review-progress", done = done, total = self.replay.length());
                return Some(show_message(canvas, line, &progress, Style::new()));
            }
        };
        if let Some(index) = review.losing_move.filter(|_| std::mem::take(&mut self.is_fresh)) {
            self.replay.seek(index + 1);
        }
        let hint = review.remarks.get(self.replay.number().wrapping_sub(1)).and_then(|remark| remark.better);
        let picture = Picture { hint, has_panel: false, ..self.replay.picture(launcher) };
        let line = self.replay.draw_position(canvas, &picture, &KEYS)?;
        let (remark, conclusion) = (self.remark(&review, lang), lang.conclusion(&review));
        let Some(panel) = canvas.panel() else {
            show_message(canvas, line, &remark, Style::new());
            return Some(line);
        };
        let rest = self.draw_chart(canvas, &review, panel);
        for (y, text) in (rest.y..rest.bottom()).zip(wrap(&remark, rest.width.into())) {
            canvas.text(rest.x, y, &text, Style::new());
        }
        show_message(canvas, line, &conclusion, Style::new());
        Some(line)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        self.is_fresh = false;
        let (Action::Key(Char(key @ ('n' | 'p'))), Progress::Done(review)) = (action, self.job.latest())
        else {
            return if action == Action::Key(Char('w')) {
                Next::Stay
            } else {
                self.replay.act(action, launcher)
            };
        };
        let shown = self.replay.number();
        let mut mistakes =
            (1..=review.remarks.len()).filter(|number| review.remarks[number - 1].is_mistake());
        match if key == 'n' {
            mistakes.find(|&number| number > shown)
        } else {
            mistakes.rfind(|&number| number < shown)
        } {
            Some(number) => self.replay.seek(number),
            None => return Next::Tell(tr!(launcher.lang, "console-no-mistake")),
        }
        Next::Stay
    }

    fn game_to_analyse(&self) -> Option<&Game> {
        self.replay.game_to_analyse()
    }
}
