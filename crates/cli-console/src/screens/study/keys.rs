//! What each key and click does.

use app::{Arrangement, Desk, Failure, Preview, Seats, StudyCommand};
use board_core::{Point, Side};
use crossterm::event::KeyCode::{self, Char};
use native::Launcher;
use terminal::View;
use words::{Lang, key, message, tr};

use super::{StudyScreen, Tool};
use crate::{
    board::step_pointer,
    canvas::Action,
    overlay::{Overlay, ToSave},
    screens::Next,
    tty,
};

impl StudyScreen {
    pub(super) fn obey(&mut self, action: Action, launcher: &Launcher) -> Result<Next, Failure> {
        let shown = self.preview.take();
        match action {
            Action::Point(point) => {
                self.pointer = point;
                self.choose(point)?;
            }
            Action::Move(point) => self.desk.apply(StudyCommand::Play { point })?,
            Action::Node(node) => self.desk.apply(StudyCommand::GoTo { node })?,
            Action::Wheel(..0) => self.desk.apply(StudyCommand::Back)?,
            Action::Wheel(_) => self.desk.apply(StudyCommand::Forward)?,
            Action::Entry(place) => return Ok(self.desk.explored_game(place).map_or(Next::Stay, Next::from)),
            Action::Line(place) if shown.as_ref().is_some_and(|line| line.place == place) => {}
            Action::Line(place) => self.preview = self.line(place),
            Action::Choice { .. } | Action::Count(_) | Action::Control(_) => {}
            Action::Key(KeyCode::Esc) if shown.is_some() => {}
            Action::Key(Char('f')) if !self.is_arranging() => {
                self.preview = self.line(shown.map_or(0, |line| line.place + 1))
            }
            Action::Key(Char('+')) => {
                let line = shown.or_else(|| self.line(0));
                self.desk.add_line(line.ok_or_else(|| Failure::Refused(message!("console-no-line")))?)?
            }
            Action::Key(key) => return self.press(key, launcher),
        }
        Ok(Next::Stay)
    }

    fn line(&self, place: usize) -> Option<Preview> {
        self.desk.preview(self.desk.analysis().errand(), place)
    }

    pub(super) fn is_arranging(&self) -> bool {
        matches!(self.tool, Tool::Stone(_))
    }

    /// A tool needs the pointer.
    pub(super) fn shows_pointer(&self) -> bool {
        self.is_pointing || self.tool != Tool::Move
    }

    fn choose(&mut self, point: Point) -> Result<(), Failure> {
        match self.tool {
            Tool::Move => self.desk.apply(StudyCommand::Play { point })?,
            Tool::Label => self.ask_for_label(point),
            Tool::Mark => self.desk.apply(StudyCommand::NextMark { point })?,
            Tool::Stone(side) => {
                self.desk.apply(StudyCommand::Arrange { how: Arrangement::Toggle(point, side) })?
            }
        }
        Ok(())
    }

    fn turn(
        &mut self,
        turn: impl FnOnce(&mut Desk) -> Result<(), Failure>,
        lang: Lang,
    ) -> Result<(), Failure> {
        turn(&mut self.desk)?;
        self.begin(lang);
        Ok(())
    }

    fn play_on(&self, seats: Seats) -> Result<Next, Failure> {
        Ok(Next::PlayOn(Box::new(self.desk.play_on(seats)?)))
    }

    fn take_up(&mut self, tool: Tool) {
        self.tool = if self.tool == tool { Tool::Move } else { tool };
        self.key_row = 0;
    }

    fn press(&mut self, key: KeyCode, launcher: &Launcher) -> Result<Next, Failure> {
        let lang = self.lang(launcher.lang());
        let view = launcher.view(&self.view().diagram);
        if let Some(how) = self.arrangement_of(key, view) {
            self.desk.apply(StudyCommand::Arrange { how })?;
            return Ok(Next::Stay);
        }
        match key {
            KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down if self.shows_pointer() => {
                self.pointer = step_pointer(self.pointer, key, view)
            }
            KeyCode::Enter if self.shows_pointer() => self.choose(self.pointer)?,
            Char('x') if self.is_arranging() => self.tool = Tool::Stone(Side::X),
            Char('o') if self.is_arranging() => self.tool = Tool::Stone(Side::O),
            KeyCode::Esc | KeyCode::Tab if self.tool != Tool::Move => self.take_up(Tool::Move),
            Char('e') if self.is_arranging() => self.take_up(Tool::Move),
            KeyCode::Esc if self.desk.cancel_task() => {}
            KeyCode::Esc if self.is_pointing => self.is_pointing = false,
            KeyCode::Esc => return Ok(Next::Leave),
            KeyCode::Tab => self.is_pointing ^= true,
            Char('e') => self.take_up(Tool::Stone(Side::X)),
            Char('b') => self.take_up(Tool::Label),
            Char('t') => self.take_up(Tool::Mark),
            Char('c') => self.ask_for_comment(),
            Char('#') => self.ask_for_title(),
            Char('/') => self.ask_for_moves(),
            Char('=') => {
                tty::copy(&self.view().move_string);
                return Ok(Next::Tell(tr!(lang, "console-copied", moves = self.view().move_string)));
            }
            Char('a') => self.desk.switch_analysis()?,
            Char('d') => self.desk.switch_defences()?,
            Char('v' | 'w') if self.desk.cancel_task() => {}
            Char('v') => self.desk.prove()?,
            Char('w') => self.desk.review()?,
            Char('y') => self.desk.switch_explorer()?,
            Char('*') => return Ok(self.list_explored(lang)),
            Char('x') => return self.play_on(Seats::PersonAs(Side::X)),
            Char('o') => return self.play_on(Seats::PersonAs(Side::O)),
            Char('2') => return self.play_on(Seats::TwoPeople),
            KeyCode::Enter => return self.play_on(Seats::Kept),
            Char('[') | KeyCode::PageUp => self.turn(|desk| desk.turn_to_game(-1), lang)?,
            Char(']') | KeyCode::PageDown => self.turn(|desk| desk.turn_to_game(1), lang)?,
            Char('r') if self.desk.can_change_rule() => self.turn(Desk::change_rule, lang)?,
            Char('0') => self.turn(Desk::start_afresh, lang)?,
            Char('1') => self.turn(Desk::open_earlier, lang)?,
            Char('m') => self.has_numbers ^= true,
            Char('.') => self.key_row += 1,
            Char('s') => return Ok(Next::Ask(Overlay::ask_save(ToSave::Study))),
            Char('?') | KeyCode::F(1) => return Ok(Next::Ask(Overlay::help(key!("console-help-study")))),
            _ => command_of(key).into_iter().try_for_each(|command| self.desk.apply(command))?,
        }
        Ok(Next::Stay)
    }

    /// The editor's keys come before the usual ones.
    fn arrangement_of(&self, key: KeyCode, view: View) -> Option<Arrangement> {
        let upwards = view.upwards();
        let how = match key {
            Char('-') | KeyCode::Delete | KeyCode::Backspace => Arrangement::Remove(self.pointer),
            Char('t') => Arrangement::Turn(self.view().diagram.to_move().opponent()),
            Char('c') => Arrangement::Clear,
            Char('r') => Arrangement::Rotate,
            Char('f') => Arrangement::MirrorColumns,
            Char('v') => Arrangement::MirrorRows,
            Char('w') => Arrangement::Shift(0, upwards),
            Char('s') => Arrangement::Shift(0, -upwards),
            Char('a') => Arrangement::Shift(-1, 0),
            Char('d') => Arrangement::Shift(1, 0),
            _ => return None,
        };
        self.is_arranging().then_some(how)
    }
}

fn command_of(key: KeyCode) -> Option<StudyCommand> {
    Some(match key {
        KeyCode::Left => StudyCommand::Back,
        KeyCode::Right => StudyCommand::Forward,
        KeyCode::Up => StudyCommand::Up,
        KeyCode::Down => StudyCommand::Down,
        KeyCode::Home => StudyCommand::First,
        KeyCode::End => StudyCommand::Last,
        Char('n') => StudyCommand::NextMistake,
        Char('p') => StudyCommand::PreviousMistake,
        Char('i') => StudyCommand::PlayBetter,
        Char('z') => StudyCommand::Pass,
        Char('g') => StudyCommand::Promote,
        Char('-') | KeyCode::Delete => StudyCommand::Delete,
        Char('u') => StudyCommand::Undo,
        Char('r') => StudyCommand::Redo,
        _ => return None,
    })
}
