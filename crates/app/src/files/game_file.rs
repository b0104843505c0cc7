//! Opening game files.

use std::{
    borrow::Borrow,
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use board_core::Rules;
use records::{Cause, Format, GameTree, Note, ReadError, ReadOptions, Record, Trees};
use study::{Shelf, Sighting, Study, Unreadable};
use words::{Lang, Message, message};

use super::Files;
use crate::Failure;

/// The games of one file, whole.
#[derive(Debug)]
pub struct GameFile {
    /// Where they were read from; `-` is stdin, or a text that is in no file.
    pub path: PathBuf,
    channel: Channel,
    /// The options that they were read with.
    pub options: ReadOptions,
    /// Where it lies on this machine, if it does.
    pub(crate) whole_path: Option<PathBuf>,
    /// As they were when the file was opened.
    pub(crate) bytes: Arc<Vec<u8>>,
    pub(crate) trees: Vec<Result<GameTree, Arc<ReadError>>>,
    /// What each game says of its own rules. It takes a second reading if the options override them.
    pub(crate) stated_rules: OnceLock<Vec<Option<Rules>>>,
    /// The first game that has been sighted, by its number. A sighting goes through that whole game and all the others.
    pub(crate) first_sighting: OnceLock<(usize, Sighting)>,
}

/// How the games have come, which decides what a message calls them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    File,
    Paste,
    Argument,
}

impl Channel {
    fn name(self, path: &Path) -> Message {
        match self {
            Channel::File => Message::of(path.to_owned()),
            Channel::Paste => message!("pasted-text"),
            Channel::Argument => Message::of("--moves"),
        }
    }

    fn failure(self, message: Message) -> Failure {
        if self == Channel::Argument { Failure::Usage(message) } else { Failure::Refused(message) }
    }
}

/// The trees of a file with this name and content.
pub(crate) fn read_trees(name: &Path, bytes: &[u8], options: ReadOptions) -> Result<Trees, ReadError> {
    if Shelf::holds_study(name) {
        return match Study::read("", bytes) {
            Ok(study) => Ok(vec![Ok(study.session().tree().compacted())]),
            Err(Unreadable::Newer(version)) => Err(Cause::NewerVersion(version).into()),
            Err(_) => Err(Cause::NoGame.into()),
        };
    }
    records::read_trees(bytes, Format::of_file(name, bytes, options.encoding.unwrap_or_default()), options)
}

/// One bad move refuses a game of a single line. In a tree it spoils only its own line.
pub fn main_line(tree: &GameTree) -> Result<Record, ReadError> {
    tree.record()
        .or_else(|error| if tree.contents().variations > 0 { tree.legal_record() } else { Err(error) })
}

/// Whether the game's file names no rule for it, so that another may be tried.
pub fn lacks_rule(tree: &Result<GameTree, impl Borrow<ReadError>>) -> bool {
    tree.as_ref().map_or_else(|error| needs_rule(error.borrow()), GameTree::is_rule_assumed)
}

/// Whether the moves break only a rule that was assumed.
pub fn needs_rule(error: &ReadError) -> bool {
    matches!(error.cause, Cause::NeedsRule | Cause::NotRenju)
}

impl GameFile {
    /// Reads the file at `path`.
    pub fn open(path: &Path, options: ReadOptions, files: &dyn Files) -> Result<GameFile, Failure> {
        Ok(GameFile::new(path, files.read(path).map(Arc::new), options)?.among(files))
    }

    /// Reads what has come by another way, under this `name`. That of stdin is `-`.
    pub fn new(
        name: &Path,
        bytes: Result<Arc<Vec<u8>>, ReadError>,
        options: ReadOptions,
    ) -> Result<GameFile, Failure> {
        GameFile::through(Channel::File, name, bytes, options)
    }

    /// The same bytes, read with other options.
    pub fn read_with(&self, options: ReadOptions) -> Result<GameFile, Failure> {
        let file = GameFile::through(self.channel, &self.path, Ok(self.bytes.clone()), options)?;
        Ok(GameFile { whole_path: self.whole_path.clone(), ..file })
    }

    /// For a file whose path is one of the user's.
    pub(crate) fn among(self, files: &dyn Files) -> GameFile {
        GameFile { whole_path: files.whole_path(&self.path), ..self }
    }

    pub(crate) fn through(
        channel: Channel,
        path: &Path,
        bytes: Result<Arc<Vec<u8>>, ReadError>,
        options: ReadOptions,
    ) -> Result<GameFile, Failure> {
        let read = bytes.and_then(|bytes| Ok((read_trees(path, &bytes, options)?, bytes)));
        let (trees, bytes) = read.map_err(|error| {
            channel.failure(message!("in-file", file = channel.name(path), cause = error))
        })?;
        let mut sizes = trees.iter().flatten().map(|tree| (tree.rules().width(), tree.rules().height()));
        if let Some((width, height)) = sizes.find(|&size| options.size.is_some_and(|asked| asked != size)) {
            return Err(Failure::Usage(message!(
                "size-conflict",
                file = channel.name(path),
                width = width,
                height = height
            )));
        }
        let trees = trees.into_iter().map(|tree| tree.map_err(Arc::new)).collect();
        Ok(GameFile {
            path: path.to_owned(),
            channel,
            options,
            whole_path: None,
            bytes,
            trees,
            stated_rules: OnceLock::new(),
            first_sighting: OnceLock::new(),
        })
    }

    /// What to call it in a message.
    pub fn name(&self) -> Message {
        self.channel.name(&self.path)
    }

    /// Whether it is a text that is in no file.
    pub fn is_text(&self) -> bool {
        self.path == Path::new("-")
    }

    /// The format that it is read in.
    pub fn format(&self) -> Format {
        Format::of_file(&self.path, &self.bytes, self.options.encoding.unwrap_or_default())
    }

    /// Each game that can be read, with its number.
    pub(crate) fn readable(&self) -> impl Iterator<Item = (usize, &GameTree)> {
        (1..).zip(&self.trees).filter_map(|(number, tree)| Some((number, tree.as_ref().ok()?)))
    }

    /// How many games the file holds, broken ones included. It is at least one.
    pub fn count(&self) -> usize {
        self.trees.len()
    }

    /// The whole of the game with this number, from 1. Its moves have not been checked.
    pub fn tree(&self, number: usize) -> Result<&GameTree, Failure> {
        match self.trees.get(number.wrapping_sub(1)) {
            Some(tree) => tree.as_ref().map_err(|error| self.failure(number, error.clone())),
            None => Err(Failure::Usage(message!(
                "no-such-game",
                file = self.name(),
                number = number,
                count = self.count()
            ))),
        }
    }

    /// The main line of the game with this number.
    pub fn game(&self, number: usize) -> Result<Record, Failure> {
        main_line(self.tree(number)?).map_err(|error| self.failure(number, error.into()))
    }

    /// A game that breaks only an assumed rule can be studied, so that the user sees where.
    pub fn tree_to_study(&self, number: usize) -> Result<&GameTree, Failure> {
        let tree = self.tree(number)?;
        match main_line(tree) {
            Err(error) if !needs_rule(&error) => Err(self.failure(number, error.into())),
            _ => Ok(tree),
        }
    }

    /// The nearest game that can be studied: an earlier one for a `step` of -1, and a later one for 1.
    pub(crate) fn neighbour(&self, number: usize, step: isize) -> Option<usize> {
        let numbers = std::iter::successors(Some(number), move |number| number.checked_add_signed(step));
        let mut others = numbers.skip(1).take_while(|number| (1..=self.count()).contains(number));
        others.find(|&other| self.tree_to_study(other).is_ok())
    }

    fn failure(&self, number: usize, error: Arc<ReadError>) -> Failure {
        self.channel.failure(self.about(number, Message::of(error)))
    }

    /// The game with this number in one line of a list, or why it is broken.
    pub fn summary(&self, number: usize, lang: Lang) -> String {
        match self.trees.get(number.wrapping_sub(1)) {
            Some(Ok(tree)) => match main_line(tree) {
                Ok(record) => lang.problem_summary(tree, &record).unwrap_or_else(|| lang.summary(&record)),
                Err(error) => lang.read_error(&error),
            },
            Some(Err(error)) => lang.read_error(error),
            None => String::new(),
        }
    }

    /// What someone who looks at the game with this number should be told. `record` is its main line.
    pub fn notes(&self, number: usize, record: &Record) -> Vec<Message> {
        let mut notes = words::reading_notes(record);
        // A main line that is all of its tree has been checked already.
        let has_more = record.notes.iter().any(|note| note.is_about_other_moves());
        if let Some(tree) = self.tree(number).ok().filter(|_| has_more) {
            notes.extend(words::breaches(tree));
        }
        notes
    }

    /// The comments on `record`, the main line of the game with this number, by how many moves come before
    /// each. Their lines are fit for a terminal.
    pub fn comments(&self, number: usize, record: &Record) -> BTreeMap<usize, Vec<String>> {
        let Ok(tree) = self.tree(number) else { return BTreeMap::new() };
        let (mut comments, mut moves, last) = (BTreeMap::<_, Vec<_>>::new(), 0, record.moves().count());
        for at in tree.main_line() {
            moves += usize::from(tree.action(at).mover().is_some());
            if moves <= last && !tree.comment(at).trim().is_empty() {
                comments
                    .entry(moves)
                    .or_default()
                    .extend(tree.comment(at).trim().lines().map(records::printable));
            }
        }
        comments
    }

    /// The number that the user gave, or 1 if there is no choice to make.
    pub fn pick(&self, number: Option<usize>) -> Result<usize, Failure> {
        let only = (self.count() == 1).then_some(1);
        number.or(only).ok_or_else(|| {
            Failure::Usage(message!("several-games", file = self.name(), count = self.count()))
        })
    }

    /// As [`lacks_rule`], for the game with this number.
    pub fn lacks_rule(&self, number: usize) -> bool {
        self.trees.get(number.wrapping_sub(1)).is_some_and(lacks_rule)
    }

    /// Whether some game's text did not decode, and the user has named no encoding.
    pub fn needs_encoding(&self) -> bool {
        let mut notes = self.trees.iter().flatten().flat_map(|tree| &tree.info.notes);
        self.options.encoding.is_none() && notes.any(|note| matches!(note, Note::Undecoded(_)))
    }

    /// Whether it ends in the middle of its last game, or may do so.
    pub fn is_cut_off(&self) -> bool {
        match self.trees.last() {
            Some(Ok(tree)) => tree.info.notes.contains(&Note::MayBeCutOff),
            Some(Err(error)) => matches!(error.cause, Cause::CutOff | Cause::Unclosed),
            None => false,
        }
    }

    /// `text`, headed by the file's name and, among several games, the game's number.
    pub fn about(&self, number: usize, text: Message) -> Message {
        let cause = if self.count() > 1 { message!("in-game", number = number, cause = text) } else { text };
        message!("in-file", file = self.name(), cause = cause)
    }
}
