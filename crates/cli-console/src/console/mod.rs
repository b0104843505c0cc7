//! Which screen is up, and moving between screens.

mod deeds;

use std::{
    sync::{Arc, mpsc::Sender},
    time::Duration,
};

use app::{Document, Event, Failure, GameFile, Opening, Subject, Update};
use crossterm::event::KeyCode;
use native::{Entry, Launcher, Start};
use ratatui::style::Style;
use words::{Worded, tr};

use crate::{
    canvas::{Action, Canvas, Targets},
    input::{Input, command_key},
    message::Message,
    overlay::{Deed, Overlay, show_message},
    screens::{GameScreen, ListScreen, Next, PuzzleScreen, Screen, StartScreen, StudyScreen},
    stones,
};

pub struct Console {
    launcher: Launcher,
    sender: Sender<Message>,
    /// The start screen, unless game options were given.
    start: Option<StartScreen>,
    game: Option<GameScreen>,
    /// Lists and studies, which lie over the game or the start screen. The last is on top.
    browsing: Vec<Box<dyn Screen>>,
    overlay: Option<Overlay>,
    /// Counts the tables opened, so that an earlier table's late update is dropped.
    table_number: u64,
    /// Shown until the next key or click.
    notices: Vec<String>,
    /// Repeated on the ordinary screen at the end, so that it is not missed.
    storage_warning: Option<String>,
    targets: Targets,
}

impl Console {
    pub fn new(
        launcher: Launcher,
        start: Start,
        notices: Vec<String>,
        sender: Sender<Message>,
    ) -> Result<Console, Failure> {
        let mut console = Console {
            launcher,
            sender,
            start: None,
            game: None,
            browsing: Vec::new(),
            overlay: None,
            table_number: 0,
            notices,
            storage_warning: None,
            targets: Targets::default(),
        };
        match start {
            Start::Menu => console.show_start_screen(),
            Start::Puzzles(solving) => console.browsing.push(Box::new(PuzzleScreen::new(*solving))),
            Start::Enter(entry) => console.play(entry)?,
            Start::File(file) => console.open_loaded(file)?,
            Start::Study(subject) => console.study(&Opening::of(subject))?,
        }
        console.note_settings();
        Ok(console)
    }

    /// A file is played on at once if the options say who plays or what; otherwise it is studied.
    fn open_loaded(&mut self, file: Arc<GameFile>) -> Result<(), Failure> {
        let options = &self.launcher.options;
        if options.study || !self.launcher.says_how_to_play() {
            return self.browse(file, options.index);
        }
        let number = file.pick(options.index)?;
        let document = Document::of_file(file, number)?;
        self.notices.extend(self.launcher.lang().each(&document.notes()));
        self.play(self.launcher.play_loaded(document)?)
    }

    /// Returns whether the program goes on.
    pub fn handle(&mut self, message: Message) -> bool {
        let result = match message {
            Message::Quit | Message::Input(Input::Interrupt) => {
                self.browsing.iter_mut().for_each(|screen| screen.finish());
                return false;
            }
            Message::Redraw => Ok(true),
            Message::Paste(text) => self.paste(&text).map(|()| true),
            Message::Table(number, update) => {
                self.hear(number, &update);
                Ok(true)
            }
            Message::Input(input) => self.react(input),
        };
        let result = result.and_then(|goes_on| self.catch_up().map(|()| goes_on));
        self.note_settings();
        result.unwrap_or_else(|failure| {
            self.notices.push(failure.words(self.launcher.lang()));
            true
        })
    }

    fn catch_up(&mut self) -> Result<(), Failure> {
        let screen =
            top(&mut self.browsing, &mut self.game, &mut self.start).filter(|_| self.overlay.is_none());
        let next = screen.map_or(Ok(Next::Stay), |screen| screen.catch_up(&self.launcher))?;
        self.go(next)
    }

    fn note_settings(&mut self) {
        let warning = self.launcher.preferences.take_warning();
        self.notices.extend(warning.map(|warning| warning.words(self.launcher.lang())));
    }

    fn hear(&mut self, number: u64, update: &Update) {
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
        self.note_storage(update);
        if let Some(game) = self.game.as_mut().filter(|_| number == self.table_number) {
            game.hear(update, &mut self.launcher);
        }
    }

    fn note_storage(&mut self, update: &Update) {
        if let Some(failure) = update.storage_failure.as_ref().filter(|_| self.storage_warning.is_none()) {
            self.notices
                .push(self.storage_warning.insert(self.launcher.lang().storage_failure(failure)).clone());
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
            .flat_map(|game| game.links(self.launcher.lang()))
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
            Some(action) => top(&mut self.browsing, &mut self.game, &mut self.start)
                .map(|screen| screen.act(action, &mut self.launcher))
                .transpose()?,
            None => None,
        };
        self.go(next.unwrap_or(Next::Stay))?;
        Ok(self.start.is_some() || self.game.is_some() || !self.browsing.is_empty())
    }

    /// A stored game can be resumed, so only one that is not stored would be lost.
    fn question_before_quitting(&self) -> Option<Overlay> {
        let is_unstored = self.launcher.options.no_save || self.storage_warning.is_some();
        let is_at_stake = is_unstored && self.game.as_ref().is_some_and(|game| game.sitting.is_under_way());
        is_at_stake.then(|| Overlay::Question {
            text: tr!(self.launcher.lang(), "console-ask-quit"),
            deed: Deed::Quit,
        })
    }

    fn show_start_screen(&mut self) {
        self.launcher.recall();
        self.start.get_or_insert_default();
        self.game = None;
    }

    fn go(&mut self, next: Next) -> Result<(), Failure> {
        let lang = self.launcher.lang();
        match next {
            Next::Stay => {}
            Next::Tell(notice) => self.notices.push(notice),
            Next::Ask(overlay) => self.overlay = Some(overlay),
            Next::Show(screen) => self.browsing.push(screen),
            Next::Leave if self.browsing.pop().is_some() => {}
            Next::Leave if self.start.is_none() => drop(self.sender.send(Message::Quit)),
            Next::Leave => self.game = None,
            Next::StartScreen => self.show_start_screen(),
            Next::Puzzles => {
                self.browsing.push(Box::new(PuzzleScreen::new(self.launcher.open_puzzles(None)?)))
            }
            Next::Play(entry, notice) => {
                self.play(entry)?;
                self.notices.extend(notice);
            }
            Next::PlayOn(wish) if self.game.as_ref().is_some_and(|game| game.sitting.is_shared()) => {
                self.overlay = Some(Overlay::Question {
                    text: tr!(lang, "console-ask-leave-table"),
                    deed: Deed::PlayOn(wish),
                })
            }
            Next::PlayOn(wish) => self.play(self.launcher.play_on(*wish)?)?,
            Next::Study(opening) => self.study(&opening)?,
            Next::OpenText(text) => self.open_text(&text)?,
            Next::Resume => {
                let entry = self.launcher.resume(|warning| self.notices.push(warning.words(lang)))?;
                self.play(entry)?;
            }
            Next::History => {
                let list = ListScreen::of_history(self.launcher.home(), lang, |warning| {
                    self.notices.push(warning.words(lang))
                })?;
                self.browsing.push(Box::new(list));
            }
        }
        Ok(())
    }

    fn browse(&mut self, file: Arc<GameFile>, number: Option<usize>) -> Result<(), Failure> {
        match file.pick(number) {
            Ok(number) => self.study(&Opening::of(Subject::File(file, number)))?,
            Err(_) => self.browsing.push(Box::new(ListScreen::of_file(file, self.launcher.lang()))),
        }
        Ok(())
    }

    fn study(&mut self, opening: &Opening) -> Result<(), Failure> {
        self.browsing
            .push(Box::new(StudyScreen::new(self.launcher.open_desk(opening)?, self.launcher.lang())));
        Ok(())
    }

    fn play(&mut self, entry: Entry) -> Result<(), Failure> {
        let (number, sender) = (self.table_number + 1, self.sender.clone());
        let report = move |update| drop(sender.send(Message::Table(number, Box::new(update))));
        let (mut sitting, first) = self.launcher.open(entry, report)?;
        if self.game.as_ref().is_some_and(|game| game.sitting.analysis().is_on()) {
            // Where advice is banned, it is off from now on.
            let _ = sitting.switch_analysis();
        }
        self.note_storage(&first);
        self.table_number = number;
        self.game = Some(GameScreen::new(sitting));
        self.browsing.clear();
        Ok(())
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        canvas.shows_stones = stones::are_wanted(&self.launcher);
        if let Some(game) = &mut self.game {
            game.sitting.follow(&self.launcher.preferences, self.browsing.is_empty());
        }
        let screen = top(&mut self.browsing, &mut self.game, &mut self.start);
        if let Some(line) = screen.and_then(|screen| screen.draw(canvas, &self.launcher)) {
            let line = self
                .overlay
                .as_mut()
                .map_or(Some(line), |overlay| overlay.draw(canvas, line, self.launcher.lang()));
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
        let result = self.game.as_ref().and_then(|game| game.result(self.launcher.lang()));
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
