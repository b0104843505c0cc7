//! Opening files and pasted texts as a terminal's options say.

use std::{path::Path, sync::Arc};

use app::{BoardWish, Failure, GameFile, GivenMoves, is_link};
use board_core::MoveList;
use records::ReadOptions;
use terminal::GameOptions;
use words::{OpeningChoice, message};

use super::Launcher;
use crate::UserFiles;

impl Launcher {
    /// The file of `--load`, or the text of `--moves` if that is more than plain moves.
    pub(super) fn file_of_options(&self) -> Result<Option<GameFile>, Failure> {
        let GameOptions { load, moves, board, text, index, study, .. } = &self.options;
        let options = text.read_options(board.wish());
        let file = match (load, moves) {
            (Some(_), Some(_)) if *study => {
                return Err(Failure::Usage(message!(
                    "conflict",
                    option = "--moves",
                    second = "--study --load"
                )));
            }
            (Some(_), Some(GivenMoves::Text(text))) => {
                // A mistyped move is named first.
                GameFile::from_argument(text, options)?.tree(1)?;
                return Err(Failure::Usage(message!("moves-after-load")));
            }
            (Some(path), _) => self.read_path(path, options)?,
            (None, Some(GivenMoves::Text(text))) => GameFile::from_argument(text, options)?,
            (None, _) if index.is_some() => {
                return Err(Failure::Usage(message!("missing-argument", argument = "--load <FILE>")));
            }
            (None, _) => return Ok(None),
        };
        self.under_rule_of_opening(file).map(Some)
    }

    /// Those of `--moves`, unless that is a text.
    pub(super) fn plain_moves(&self) -> Option<MoveList> {
        match &self.options.moves {
            Some(GivenMoves::Plain(moves)) => Some(moves.clone()),
            _ => None,
        }
    }

    /// A game that names no rule gets the one that plain moves would get.
    fn under_rule_of_opening(&self, file: GameFile) -> Result<GameFile, Failure> {
        let GameOptions { board, opening, index, .. } = &self.options;
        match opening.and_then(OpeningChoice::usual_rules) {
            Some(usual) if board.wish().is_empty() && file.lacks_rule(index.unwrap_or(1)) => {
                let mut options = file.options;
                options.rule = Some(usual.rule());
                file.read_with(options)
            }
            _ => Ok(file),
        }
    }

    /// A file, or a link in its place, that the user has named since the start.
    pub fn open_file(&self, path: &Path) -> Result<Arc<GameFile>, Failure> {
        self.read_path(path, self.later_read_options()).map(Arc::new)
    }

    /// A text that the user has pasted.
    pub fn open_pasted(&self, text: &str) -> Result<Arc<GameFile>, Failure> {
        GameFile::from_paste(text, self.later_read_options()).map(Arc::new)
    }

    /// What is opened after the start may be of any board, so only the rule and the encoding apply.
    fn later_read_options(&self) -> ReadOptions {
        let board = BoardWish { rule: self.options.board.rule, ..BoardWish::default() };
        self.options.text.read_options(board)
    }

    /// A link holds its game, so nothing is fetched.
    fn read_path(&self, path: &Path, options: ReadOptions) -> Result<GameFile, Failure> {
        match path.to_str().filter(|text| is_link(text) && !path.exists()) {
            Some(link) => GameFile::from_paste(link, options),
            None => GameFile::open(path, options, &UserFiles),
        }
    }
}
