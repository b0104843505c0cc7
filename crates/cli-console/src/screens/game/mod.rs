//! A game in play.

mod coach;
mod count;
mod drawing;
mod keys;
mod panel;

use std::{mem, time::Duration};

use app::{Command, Event, Failure, Opening, SecondGo, Sitting, Snapshot, Status, Update};
use board_core::Point;
use crossterm::event::KeyCode::{self, Char};
use native::{Launcher, SystemClock, Time, network_words};
use words::{Lang, MessageKey, OpeningChoice, Worded, key, tr};

use self::count::CountChooser;
use super::{Next, Screen};
use crate::{
    board::{centre, step_pointer},
    canvas::{Action, Canvas},
    overlay::{Deed, Overlay, ToSave},
};

pub struct GameScreen {
    pub sitting: Sitting,
    /// What the table said last.
    message: Option<String>,
    cursor: Point,
    chooser: Option<CountChooser>,
    has_numbers: bool,
    /// Whether the board shows the coach's line in place of the game.
    shows_line: bool,
}

impl GameScreen {
    pub fn new(sitting: Sitting) -> GameScreen {
        GameScreen {
            cursor: centre(sitting.snapshot().record.game.rules()),
            chooser: CountChooser::of(sitting.snapshot()),
            sitting,
            message: None,
            has_numbers: false,
            shows_line: false,
        }
    }

    fn snapshot(&self) -> &Snapshot {
        self.sitting.snapshot()
    }

    pub fn hear(&mut self, update: &Update, launcher: &mut Launcher) {
        if let Event::Hint { point } = update.event {
            self.cursor = point;
        }
        self.chooser = CountChooser::of(&update.snapshot).map(|new| self.chooser.unwrap_or(new));
        self.sitting.hear(update, &mut launcher.preferences);
        self.message = self.news(&update.event, launcher.lang());
    }

    /// Each fifth move would push the one before off the screen, so all are named together.
    fn news(&self, event: &Event, lang: Lang) -> Option<String> {
        let is_stone = matches!(event, Event::Moved { .. } | Event::FifthOffered { .. });
        let fifth_moves = lang.fifth_moves(&self.snapshot().record).filter(|_| is_stone);
        let news = self.sitting.news(event, lang);
        fifth_moves.or((!news.is_empty()).then(|| lang.paragraph(&news)))
    }

    pub fn result(&self, lang: Lang) -> Option<String> {
        (self.snapshot().status == Status::Over).then(|| lang.outcome(self.snapshot()))
    }

    pub fn links(&self, lang: Lang) -> Vec<String> {
        network_words::links(self.sitting.links(), lang)
    }

    /// The time until the running clock shows another second.
    pub fn next_tick(&self) -> Option<Duration> {
        let left = self
            .snapshot()
            .time_left(self.snapshot().running?, SystemClock.now())
            .filter(|left| !left.is_zero())?;
        Some(Duration::from_millis(u64::from(left.subsec_millis()) + 1))
    }

    fn opening(&self) -> Opening {
        Opening::of(self.sitting.document())
    }

    /// What would give the game up asks first.
    fn give(&self, command: Command, lang: Lang) -> Next {
        let is_open = self.snapshot().available().open.contains(&command);
        match command {
            Command::Resign if is_open => ask(key!("console-ask-resign"), Deed::Command(command), lang),
            Command::Invite if is_open => ask(key!("console-ask-invite"), Deed::Command(command), lang),
            Command::Rematch if self.sitting.is_under_way() && !self.snapshot().needs_consent => {
                ask(key!("console-ask-new"), Deed::Command(command), lang)
            }
            _ => {
                self.sitting.send(command);
                Next::Stay
            }
        }
    }

    /// A key that is no command of the table's.
    fn press(&mut self, key: KeyCode, launcher: &mut Launcher) -> Result<Next, Failure> {
        let (lang, record) = (launcher.lang(), &self.sitting.snapshot().record);
        match key {
            Char('m') => self.has_numbers ^= true,
            Char('a') => self.sitting.switch_analysis()?,
            Char('f') => self.shows_line = true,
            Char('t') => self.sitting.seek_losing_move()?,
            Char('s') => {
                return Ok(Next::Ask(Overlay::ask_save(ToSave::Game(Box::new(self.sitting.document())))));
            }
            Char('o') => return Ok(Next::Ask(Overlay::ask_open())),
            Char('?') | KeyCode::F(1) => return Ok(Next::Ask(Overlay::help(key!("console-help-game")))),
            Char('b') => {
                return Ok(Next::Ask(Overlay::rules(record.game.rules(), OpeningChoice::of(record))));
            }
            Char('c') => {
                return Ok(Next::Tell(
                    self.sitting.switch_coach(None, &mut launcher.preferences)?.words(lang),
                ));
            }
            Char('+' | '-' | '=')
                if let Some(suggestion) = self.sitting.suggestion(&launcher.preferences) =>
            {
                let spec = launcher.preferences.choose_game(Some(suggestion.strength));
                return Ok(Next::Play(launcher.play(&spec)?, None));
            }
            Char('p') => return Ok(Next::Puzzles),
            Char('v') => return Ok(self.opening().after(record.moves().count()).into()),
            Char('w') => return Ok(self.opening().with_review().into()),
            Char('y') => return Ok(Next::History),
            Char('i') if self.sitting.is_shared() => return Ok(Next::Tell(self.links(lang).join("\n"))),
            // A stray key must not leave a table that others are at.
            KeyCode::Esc if self.sitting.is_shared() => {}
            KeyCode::Esc if self.sitting.seeking().is_some() => self.sitting.stop_seeking(),
            KeyCode::Esc if self.sitting.is_under_way() => {
                return Ok(ask(key!("console-ask-leave"), Deed::LeaveGame, lang));
            }
            KeyCode::Esc => return Ok(Next::StartScreen),
            _ => self.cursor = step_pointer(self.cursor, key, launcher.view_of_game(record)),
        }
        Ok(Next::Stay)
    }
}

fn ask(question: MessageKey, deed: Deed, lang: Lang) -> Next {
    Next::Ask(Overlay::Question { text: tr!(lang, question), deed })
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        self.shows_line &= self.sitting.coach().is_some_and(|(_, coach)| coach.line().is_some());
        self.draw_all(canvas, launcher)
    }

    fn act(&mut self, action: Action, launcher: &mut Launcher) -> Result<Next, Failure> {
        let lang = launcher.lang();
        // The line hides the game, so whatever would play on it only brings the game back.
        let was_hidden = mem::take(&mut self.shows_line);
        let key = match action {
            _ if was_hidden && action != Action::Key(keys::TAKE_BACK.0) => return Ok(Next::Stay),
            Action::Count(count) => return Ok(self.give(Command::Declare { count }, lang)),
            Action::Key(KeyCode::Enter) if let Some(CountChooser { count, .. }) = self.chooser => {
                return Ok(self.give(Command::Declare { count }, lang));
            }
            Action::Key(key) if self.chooser.as_mut().is_some_and(|chooser| chooser.press(key)) => {
                return Ok(Next::Stay);
            }
            Action::Key(key) => key,
            Action::Point(point) if self.snapshot().status != Status::Over => {
                self.cursor = point;
                KeyCode::Enter
            }
            Action::Entry(moves) => return Ok(self.opening().after(moves).into()),
            _ => return Ok(Next::Stay),
        };
        match keys::command(key, self.snapshot(), self.cursor) {
            Some(command) => Ok(self.give(command, lang)),
            None => self.press(key, launcher),
        }
    }

    fn catch_up(&mut self, launcher: &Launcher) -> Result<Next, Failure> {
        let Some(SecondGo { record, notice }) = self.sitting.take_second_go()? else { return Ok(Next::Stay) };
        Ok(Next::Play(launcher.play_on(record)?, Some(notice.words(launcher.lang()))))
    }
}
