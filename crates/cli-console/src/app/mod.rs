//! Which screen is up, and moving between screens.

mod deeds;

use std::{
    sync::{Arc, mpsc::Sender},
    time::Duration,
};

use crossterm::event::KeyCode;
use frontend::{Document, Failure, GameFile, Subject, tr};
use native::{Entry, Launcher, Start};
use play::{Event, Update};
use ratatui::style::Style;
use study::Attempt;

use crate::{
    analysis::{self, Analysis},
    canvas::{Action, Canvas, Targets},
    input::{Input, command_key},
    message::Message,
    overlay::{Deed, Overlay, show_message},
    screens::{GameScreen, ListScreen, Next, Opening, PuzzleScreen, Screen, StartScreen, StudyScreen},
    stones,
};

pub struct App {
    launcher: Launcher,
    sender: Sender<Message>,
    /// The start screen, unless game options were given.
    start: Option<StartScreen>,
    game: Option<GameScreen>,
    /// Lists and studies, which lie over the game or the start screen. The last is on top.
    browsing: Vec<Box<dyn Screen>>,
    overlay: Option<Overlay>,
    is_analysing: bool,
    analysis: Option<Analysis>,
    /// Counts the tables opened, so that an earlier table's late update is dropped.
    table_number: u64,
    /// Shown until the next key or click.
    notices: Vec<String>,
    /// Repeated on the ordinary screen at the end, so that it is not missed.
    storage_warning: Option<String>,
    targets: Targets,
}

impl App {
    pub fn new(
        launcher: Launcher,
        start: Start,
        notices: Vec<String>,
        sender: Sender<Message>,
    ) -> Result<App, Failure> {
        let mut app = App {
            launcher,
            sender,
            start: None,
            game: None,
            browsing: Vec::new(),
            overlay: None,
            is_analysing: false,
            analysis: None,
            table_number: 0,
            notices,
            storage_warning: None,
            targets: Targets::default(),
        };
        match start {
            Start::Menu => app.show_start_screen(),
            Start::Puzzle(first) => {
                app.notices.extend(app.launcher.recall());
                app.show_puzzles(first);
            }
            Start::Enter(entry) => app.play(entry)?,
            Start::File(file) => app.open_loaded(file)?,
            Start::Study(subject) => app.study(subject.into())?,
        }
        Ok(app)
    }

    /// A file is played on at once if the options say who plays or what; otherwise it is studied.
    fn open_loaded(&mut self, file: Arc<GameFile>) -> Result<(), Failure> {
        let options = &self.launcher.options;
        if options.study || !self.launcher.says_how_to_play() {
            return self.browse(file, options.index);
        }
        let number = file.pick(options.index)?;
        let document = Document::of_file(file, number)?;
        self.notices.extend(document.notes());
        self.play(self.launcher.play_loaded(document)?.into())
    }

    /// Returns whether the program goes on.
    pub fn handle(&mut self, message: Message) -> bool {
        let result = match message {
            Message::Quit | Message::Input(Input::Interrupt) => {
                self.browsing.iter_mut().for_each(|screen| screen.finish(self.launcher.lang));
                return false;
            }
            Message::Redraw => Ok(true),
            Message::Paste(text) => self.paste(&text).map(|()| true),
            Message::Table(number, update) => {
                self.hear(number, *update);
                Ok(true)
            }
            Message::Input(input) => self.react(input),
        };
        result.and_then(|goes_on| self.take_finished_work().map(|()| goes_on)).unwrap_or_else(|failure| {
            self.notices.push(failure.to_string());
            true
        })
    }

    fn take_finished_work(&mut self) -> Result<(), Failure> {
        let screen =
            top(&mut self.browsing, &mut self.game, &mut self.start).filter(|_| self.overlay.is_none());
        let next = screen.map_or(Next::Stay, |screen| screen.take_finished_work(&self.launcher));
        self.go(next)
    }

    fn hear(&mut self, number: u64, update: Update) {
        if matches!(
            update.event,
            Event::Offered
                | Event::Withdrawn
                | Event::Joined { .. }
                | Event::Left { .. }
                | Event::Disconnected
        ) {
            // News from the other end must not wait behind a notice.
            self.notices.retain(|notice| Some(notice) == self.storage_warning.as_ref());
        }
        self.note_storage(&update);
        if let Some(game) = self.game.as_mut().filter(|_| number == self.table_number) {
            self.launcher.note(&update);
            game.hear(update, self.launcher.lang);
        }
    }

    fn note_storage(&mut self, update: &Update) {
        if let Some(failure) = update.storage_failure.as_ref().filter(|_| self.storage_warning.is_none()) {
            self.notices
                .push(self.storage_warning.insert(self.launcher.lang.storage_failure(failure)).clone());
        }
    }

    /// It is off on every screen while the game behind them forbids it.
    fn allows_advice(&self) -> bool {
        self.game.as_ref().is_none_or(GameScreen::allows_advice)
    }

    fn check_advice(&self) -> Result<(), Failure> {
        if self.allows_advice() {
            Ok(())
        } else {
            Err(Failure::Failed(tr!(self.launcher.lang, "refused-advice")))
        }
    }

    /// When a clock on the screen next changes, or the screen on top has work to do.
    pub fn next_tick(&self) -> Option<Duration> {
        let on_top = self.browsing.last().and_then(|screen| screen.next_tick());
        self.game.as_ref().and_then(GameScreen::next_tick).into_iter().chain(on_top).min()
    }

    /// A host's links, for the ordinary screen, where they can be copied.
    pub fn opening_words(&self) -> Vec<String> {
        self.game
            .iter()
            .filter(|_| self.launcher.options.join.is_none())
            .flat_map(|game| game.links(self.launcher.lang))
            .collect()
    }

    fn react(&mut self, input: Input) -> Result<bool, Failure> {
        if self.targets.is_blind {
            return Ok(!matches!(input, Input::Key(key) if command_key(key) == KeyCode::Char('q')));
        }
        self.notices.clear();
        let is_typing = self.browsing.last().is_some_and(|screen| screen.is_typing());
        let is_text = is_typing || self.overlay.is_some();
        let action = match input {
            Input::Key(key) => Some(Action::Key(if is_text { key } else { command_key(key) })),
            Input::Control(letter) => Some(Action::Control(letter)),
            Input::Click(position) => self.targets.at(position),
            Input::Wheel(steps) => Some(Action::Wheel(steps)),
            Input::Interrupt => None,
        };
        if let Some(overlay) = self.overlay.take() {
            return self.answer(overlay, action).map(|()| true);
        }
        let next = match action {
            Some(Action::Key(KeyCode::Char('q'))) if !is_typing => match self.question_before_quitting() {
                Some(question) => Some(Next::Ask(question)),
                None => return Ok(false),
            },
            Some(Action::Key(KeyCode::Char('a'))) if self.browsing.is_empty() && self.game.is_some() => {
                self.check_advice()?;
                self.is_analysing ^= true;
                None
            }
            Some(action) => top(&mut self.browsing, &mut self.game, &mut self.start)
                .map(|screen| screen.act(action, &self.launcher)),
            None => None,
        };
        self.go(next.unwrap_or(Next::Stay))?;
        Ok(self.start.is_some() || self.game.is_some() || !self.browsing.is_empty())
    }

    /// A stored game can be resumed, so only one that is not stored would be lost.
    fn question_before_quitting(&self) -> Option<Overlay> {
        let is_unstored = self.launcher.options.no_save || self.storage_warning.is_some();
        let is_at_stake = is_unstored && self.game.as_ref().is_some_and(GameScreen::is_under_way);
        is_at_stake.then(|| Overlay::Question {
            text: tr!(self.launcher.lang, "console-ask-quit"),
            deed: Deed::Quit,
        })
    }

    fn show_start_screen(&mut self) {
        self.notices.extend(self.launcher.recall());
        self.start.get_or_insert_default();
        self.game = None;
    }

    fn go(&mut self, next: Next) -> Result<(), Failure> {
        let lang = self.launcher.lang;
        match next {
            Next::Stay => {}
            Next::Tell(notice) => self.notices.push(notice),
            Next::Ask(overlay) => self.overlay = Some(overlay),
            Next::Show(screen) => self.browsing.push(screen),
            Next::Leave if self.browsing.pop().is_some() => {}
            Next::Leave if self.start.is_none() => drop(self.sender.send(Message::Quit)),
            Next::Leave => self.game = None,
            Next::StartScreen => self.show_start_screen(),
            Next::Change(settings) => self.notices.extend(self.launcher.change(*settings)),
            Next::Several(steps) => steps.into_iter().try_for_each(|next| self.go(next))?,
            Next::Puzzles => {
                self.check_advice()?;
                self.show_puzzles(None);
            }
            Next::Play(spec) => self.play(spec.plan(lang)?.into())?,
            Next::Study(opening) => self.study(*opening)?,
            Next::OpenText(text) => self.open_text(&text)?,
            Next::Resume => {
                let entry = self.launcher.resume(|warning| self.notices.push(warning))?;
                self.play(entry)?;
            }
            Next::History => {
                let list = ListScreen::of_history(lang, |warning| self.notices.push(warning))?;
                self.browsing.push(Box::new(list));
            }
        }
        Ok(())
    }

    fn browse(&mut self, file: Arc<GameFile>, number: Option<usize>) -> Result<(), Failure> {
        match file.pick(number) {
            Ok(number) => self.study(Subject::File(file, number).into())?,
            Err(_) => self.browsing.push(Box::new(ListScreen::of_file(file))),
        }
        Ok(())
    }

    fn show_puzzles(&mut self, first: Option<Attempt>) {
        self.browsing.push(Box::new(PuzzleScreen::new(first, self.launcher.progress(), self.sender.clone())));
    }

    fn study(&mut self, opening: Opening) -> Result<(), Failure> {
        if opening.starts_review() {
            self.check_advice()?;
        }
        self.browsing.push(Box::new(StudyScreen::new(&opening, &self.launcher, self.sender.clone())?));
        Ok(())
    }

    fn play(&mut self, entry: Entry) -> Result<(), Failure> {
        let (number, sender) = (self.table_number + 1, self.sender.clone());
        let origin = entry.origin();
        let opened = self
            .launcher
            .open(entry, move |update| drop(sender.send(Message::Table(number, Box::new(update)))))?;
        self.note_storage(&opened.first);
        self.table_number = number;
        self.game = Some(GameScreen::new(opened, origin, self.sender.clone()));
        self.browsing.clear();
        Ok(())
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        canvas.shows_stones = stones::are_wanted(&self.launcher);
        let allows_advice = self.allows_advice();
        self.is_analysing &= allows_advice;
        self.browsing.iter_mut().for_each(|screen| screen.allow_advice(allows_advice));
        let screen = top(&mut self.browsing, &mut self.game, &mut self.start);
        let studied =
            screen.as_ref().and_then(|screen| screen.game_to_analyse()).filter(|_| self.is_analysing);
        let earlier = self.analysis.take();
        self.analysis = studied.map(|game| Analysis::of(game, earlier, &self.sender));
        canvas.kept_lines = if self.analysis.is_some() { analysis::PANEL_LINES } else { 0 };
        if let Some(line) = screen.and_then(|screen| screen.draw(canvas, &self.launcher)) {
            if let Some(analysis) = &self.analysis {
                analysis.draw_chances(canvas);
                analysis.draw_lines(canvas, line, None, self.launcher.lang);
            }
            let line = self
                .overlay
                .as_mut()
                .map_or(Some(line), |overlay| overlay.draw(canvas, line, self.launcher.lang));
            if let Some(line) = line.filter(|_| !self.notices.is_empty()) {
                show_message(
                    canvas,
                    line,
                    &self.notices[..self.notices.len().min(MAX_NOTICES)].join("\n"),
                    Style::new().bold(),
                );
            }
        }
        self.targets = std::mem::take(&mut canvas.targets);
    }

    /// What should outlast the full screen: a result, and a failure to store.
    pub fn parting_words(&self) -> Vec<String> {
        let result = self.game.as_ref().and_then(|game| game.result(self.launcher.lang));
        self.storage_warning.iter().cloned().chain(result).collect()
    }
}

/// More than this would hide the screen.
const MAX_NOTICES: usize = 4;

fn top<'a>(
    browsing: &'a mut [Box<dyn Screen>],
    game: &'a mut Option<GameScreen>,
    start: &'a mut Option<StartScreen>,
) -> Option<&'a mut dyn Screen> {
    match (browsing, game) {
        ([.., last], _) => Some(last.as_mut()),
        (_, Some(game)) => Some(game),
        _ => start.as_mut().map(|start| start as &mut dyn Screen),
    }
}
