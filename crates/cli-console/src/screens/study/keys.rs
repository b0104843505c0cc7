//! What each key and click does.

use board_core::{Point, Side};
use crossterm::event::KeyCode::{self, Char};
use frontend::{Failure, Lang, View, key, tr};
use native::Launcher;
use study::{Arrangement, StudyCommand};

use super::{StudyScreen, Tool};
use crate::{
    board::step_pointer,
    canvas::Action,
    overlay::{Overlay, ToSave},
    screens::Next,
    terminal,
};

impl StudyScreen {
    pub(super) fn obey(&mut self, action: Action, launcher: &Launcher) -> Result<Next, Failure> {
        let lang = self.lang(launcher);
        let previewed = self.thinking.previewed.take();
        match action {
            Action::Point(point) => {
                self.pointer = point;
                self.choose(point, lang);
            }
            Action::Move(point) => self.apply(StudyCommand::Play { point }, lang),
            Action::Node(node) => self.apply(StudyCommand::GoTo { node }, lang),
            Action::Wheel(..0) => self.apply(StudyCommand::Back, lang),
            Action::Wheel(_) => self.apply(StudyCommand::Forward, lang),
            Action::Entry(place) => return Ok(self.open_explored(place)),
            Action::Line(place) if previewed.as_ref().is_some_and(|line| line.place == place) => {}
            Action::Line(place) => self.thinking.preview(place),
            Action::Choice { .. } | Action::Count(_) | Action::Control(_) => {}
            Action::Key(KeyCode::Esc) if previewed.is_some() => {}
            Action::Key(Char('f')) if !self.is_arranging() => {
                self.thinking.preview(previewed.map_or(0, |line| line.place + 1))
            }
            Action::Key(Char('+')) => {
                match previewed.map(|line| line.moves).or_else(|| self.thinking.line(0)) {
                    Some(moves) => self.apply(StudyCommand::AddLine { moves }, lang),
                    None => self.notes.push(tr!(lang, "console-no-line")),
                }
            }
            Action::Key(key) => return self.press(key, launcher),
        }
        Ok(Next::Stay)
    }

    pub(super) fn is_arranging(&self) -> bool {
        matches!(self.tool, Tool::Stone(_))
    }

    /// A tool needs the pointer.
    pub(super) fn shows_pointer(&self) -> bool {
        self.is_pointing || self.tool != Tool::Move
    }

    fn choose(&mut self, point: Point, lang: Lang) {
        match self.tool {
            Tool::Move => self.apply(StudyCommand::Play { point }, lang),
            Tool::Label => self.ask_for_label(point),
            Tool::Mark => self.apply(StudyCommand::NextMark { point }, lang),
            Tool::Stone(side) => {
                self.apply(StudyCommand::Arrange { how: Arrangement::Toggle(point, side) }, lang)
            }
        }
    }

    fn take_up(&mut self, tool: Tool) {
        self.tool = if self.tool == tool { Tool::Move } else { tool };
        self.key_row = 0;
    }

    fn press(&mut self, key: KeyCode, launcher: &Launcher) -> Result<Next, Failure> {
        let lang = self.lang(launcher);
        let view = View::of_diagram(launcher.options.view, &self.view.diagram, lang);
        if let Some(how) = self.arrangement_of(key, view) {
            self.apply(StudyCommand::Arrange { how }, lang);
            return Ok(Next::Stay);
        }
        match key {
            KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down if self.shows_pointer() => {
                self.pointer = step_pointer(self.pointer, key, view)
            }
            KeyCode::Enter if self.shows_pointer() => self.choose(self.pointer, lang),
            Char('x') if self.is_arranging() => self.tool = Tool::Stone(Side::X),
            Char('o') if self.is_arranging() => self.tool = Tool::Stone(Side::O),
            KeyCode::Esc | KeyCode::Tab if self.tool != Tool::Move => self.take_up(Tool::Move),
            Char('e') if self.is_arranging() => self.take_up(Tool::Move),
            KeyCode::Esc if self.thinking.cancel_task() => {}
            KeyCode::Esc if self.is_pointing => self.is_pointing = false,
            KeyCode::Esc => return Ok(Next::Leave),
            KeyCode::Tab => self.is_pointing ^= true,
            Char('e') => self.take_up(Tool::Stone(Side::X)),
            Char('b') => self.take_up(Tool::Label),
            Char('t') => self.take_up(Tool::Mark),
            Char('c') => self.ask_for_comment(),
            Char('/') => self.ask_for_moves(),
            Char('=') => {
                terminal::copy(&self.view.move_string);
                return Ok(Next::Tell(tr!(lang, "console-copied", moves = self.view.move_string)));
            }
            Char('a' | 'd' | 'v' | 'w' | 'y') if !self.thinking.is_allowed() => {
                return Ok(Next::Tell(tr!(lang, "refused-advice")));
            }
            Char('a') => self.thinking.is_analysing ^= true,
            Char('d') => self.thinking.is_mapping ^= true,
            Char('v') => self.toggle_proof(lang),
            Char('w') => self.toggle_review(lang),
            Char('y') => self.switch_explorer(lang),
            Char('*') => return Ok(self.list_explored(lang)),
            Char('x') => return self.play_on_as(Some(Side::X), launcher),
            Char('o') => return self.play_on_as(Some(Side::O), launcher),
            Char('2') => return self.play_on_as_both(launcher),
            KeyCode::Enter => return self.play_on_as(self.view.erring_side, launcher),
            Char('[') | KeyCode::PageUp => self.turn_to_game(-1, launcher)?,
            Char(']') | KeyCode::PageDown => self.turn_to_game(1, launcher)?,
            Char('r') if self.can_change_rule() => self.change_rule(launcher)?,
            Char('0') => self.turn_to(self.study.afresh(lang)?, None, lang),
            Char('1') => self.turn_to(self.study.earlier(lang)?, None, lang),
            Char('m') => self.has_numbers ^= true,
            Char('.') => self.key_row += 1,
            Char('s') => return Ok(Next::Ask(Overlay::ask_save(ToSave::Study))),
            Char('?') | KeyCode::F(1) => return Ok(Next::Ask(Overlay::help(key!("console-help-study")))),
            _ => command_of(key).into_iter().for_each(|command| self.apply(command, lang)),
        }
        Ok(Next::Stay)
    }

    /// The editor's keys come before the usual ones.
    fn arrangement_of(&self, key: KeyCode, view: View) -> Option<Arrangement> {
        let upwards = if view.row_at(1) == 1 { -1 } else { 1 };
        let how = match key {
            Char('-') | KeyCode::Delete | KeyCode::Backspace => Arrangement::Remove(self.pointer),
            Char('t') => Arrangement::Turn(self.view.diagram.to_move().opponent()),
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
