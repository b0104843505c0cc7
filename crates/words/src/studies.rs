//! The study board, in a player's words.

use std::time::SystemTime;

use board_core::SetupError;
use chrono::{DateTime, Local};
use records::{Action, Cause, ReadError};
use study::{
    Entry, Exploration, Filed, Flaw, Heading, Listed, Mishap, StoredStudy, StudyError, StudyView, Tally,
    Unreadable,
};

use crate::{Lang, Whose, key, pad, spaced, tr, with_names};

/// A game without players is known by this many of its moves.
const TITLE_MOVES: usize = 6;

impl Lang {
    /// Why a session refused a command.
    pub fn study_error(self, error: &StudyError) -> String {
        let key = match error {
            StudyError::Move(error) => return tr!(self, "sentence", text = self.move_error(*error)),
            StudyError::NoPosition(error) => return self.impossible(error),
            StudyError::Unreadable(ReadError {
                cause: Cause::NoGame | Cause::Empty | Cause::NotText,
                ..
            }) => {
                key!("board-no-moves")
            }
            StudyError::Unreadable(error) => return tr!(self, "sentence", text = self.read_error(error)),
            StudyError::SeveralGames | StudyError::WholeGame => key!("board-more-than-position"),
            StudyError::Finished => key!("board-finished"),
            StudyError::ShiftedOff => key!("board-shifted-off"),
            StudyError::AlreadyMain => key!("board-already-main"),
            StudyError::AtStart => key!("board-at-start"),
            StudyError::NothingToUndo => key!("board-nothing-to-undo"),
            StudyError::NothingToRedo => key!("refused-redo"),
            StudyError::NoMistake => key!("board-no-mistake"),
            StudyError::NothingToReview => key!("board-nothing-to-review"),
            StudyError::Gone => key!("board-gone"),
            StudyError::BuiltOn => key!("board-built-on"),
            StudyError::SharedLine => key!("board-shared-line"),
            StudyError::Full => key!("board-full"),
        };
        tr!(self, key)
    }

    fn impossible(self, error: &ReadError) -> String {
        match error.cause {
            Cause::SetUp(SetupError::WinnerToMove(side)) => tr!(self, "board-winner-to-move", side = side),
            Cause::SetUp(SetupError::WonEarlier(side)) => tr!(self, "board-won-earlier", side = side),
            _ => tr!(self, "board-breach", cause = self.read_error(error)),
        }
    }

    /// What is wrong with a position.
    pub fn flaw(self, flaw: &Flaw) -> String {
        match flaw {
            Flaw::Impossible(error) => self.impossible(error),
            Flaw::Uneven([x, o]) => tr!(self, "board-uneven", x = x, o = o),
        }
    }

    /// Where in its line the position is.
    pub fn study_place(self, view: &StudyView) -> String {
        let key = if view.is_variation { key!("board-variation") } else { key!("board-position") };
        tr!(self, key, number = view.number, count = view.length)
    }

    /// The result where the game has one here, and otherwise whose move it is.
    pub fn study_standing(self, view: &StudyView) -> String {
        match view.record.as_ref().filter(|record| record.verdict().is_some()) {
            Some(record) => self.result(record),
            None => tr!(self.on(view.diagram.rules()), "board-to-move", side = view.diagram.to_move()),
        }
    }

    /// A node in a word or two.
    pub fn action(self, action: &Action) -> String {
        match action {
            Action::Place(_, point) => point.to_string(),
            Action::Pass(_) => tr!(self, "line-pass"),
            Action::SetUp(_) => tr!(self, "line-set-up"),
            _ => tr!(self, "board-note"),
        }
    }

    /// An entry of the move list. `?` follows a mistake, and `*` any other move that has a comment.
    pub fn entry(self, entry: &Entry) -> String {
        let sign = match (entry.is_mistake, entry.has_comment) {
            (true, _) => "?",
            (false, true) => "*",
            (false, false) => "",
        };
        match &entry.listed {
            Listed::Node(number, action) if action.mover().is_some() => {
                format!("{number}.{}{sign}", self.action(action))
            }
            Listed::Node(_, action) => format!("{}{sign}", self.action(action)),
            Listed::Rest => "...".to_owned(),
            Listed::Alternatives(count) => tr!(self, "study-more", count = count),
        }
    }

    /// How many games reach the position, and how many were left out.
    pub fn exploration(self, found: &Exploration) -> Vec<String> {
        let Tally { games, x, o, draws } = found.tally;
        let mut sentences = vec![match games {
            0 => tr!(self, "explore-none"),
            _ => tr!(self, "explore-games", count = games, x = x, o = o, draws = draws),
        }];
        sentences.extend((found.left_out > 0).then(|| tr!(self, "explore-left-out", count = found.left_out)));
        sentences
    }

    /// What a study is of: its file, or else its players or its first moves.
    pub fn study_title(self, heading: &Heading) -> String {
        if let Some(title) = &heading.title {
            return records::printable(title);
        }
        let game = &heading.game;
        let is_anonymous = game.players.iter().all(|player| player.label().is_none());
        match &heading.file {
            Some(source) => {
                // The path may be another system's.
                let name = source.path.rsplit(['/', '\\']).next().unwrap_or_default();
                let key = if source.count > 1 { key!("board-title-game") } else { key!("board-title-file") };
                tr!(self, key, file = name, number = source.number, count = source.count)
            }
            None if game.is_set_up() && is_anonymous => {
                tr!(self, "board-title-set-up", count = game.game.start().board().stone_count())
            }
            None if game.moves().next().is_none() && is_anonymous => tr!(self, "board-title-blank"),
            None if is_anonymous => {
                let first = spaced(&Vec::from_iter(game.moves().take(TITLE_MOVES)));
                if game.moves().count() > TITLE_MOVES { first + " ..." } else { first }
            }
            None => with_names(game, Whose::Readers, self)
                .players
                .each_ref()
                .map(|player| self.player(player))
                .join(" - "),
        }
    }

    /// A study in one line of the list of stored games.
    pub fn study_summary(self, study: &StoredStudy) -> String {
        let date = date_of(study.edited);
        let game = pad(&self.game(study.heading.rules()), 11);
        format!("{date} {game} {} {}", pad(&tr!(self, "board-study"), 10), self.study_title(&study.heading))
    }

    /// What has gone wrong with a study's file.
    pub fn mishap(self, mishap: &Mishap) -> String {
        match mishap {
            Mishap::Unstored(error) => tr!(self, "board-unstored", cause = self.io_error(error)),
            Mishap::SetAside(path) => tr!(self, "board-set-aside", file = path.display()),
            Mishap::Parted(path) => tr!(self, "board-parted", file = path.display()),
        }
    }

    /// That there is another study of the game.
    pub fn earlier_study(self, earlier: &Filed) -> String {
        tr!(self, "board-earlier-study", date = date_of(earlier.edited))
    }

    /// Why a text is no study.
    pub fn unreadable_study(self, error: &Unreadable) -> String {
        match error {
            Unreadable::Io(error) => self.io_error(error),
            Unreadable::Damaged => tr!(self, "file-damaged"),
            Unreadable::Newer(version) => tr!(self, "file-newer", version = version),
        }
    }
}

fn date_of(time: SystemTime) -> String {
    DateTime::<Local>::from(time).format("%Y-%m-%d %H:%M").to_string()
}
