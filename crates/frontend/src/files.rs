//! Opening game files, with translated errors.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use board_core::Rules;
use records::{Cause, Format, GameTree, Note, ReadError, ReadOptions, Record, Trees};
use study::{Shelf, Study, Unreadable};

use crate::{Failure, Lang, tr};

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
    pub(crate) trees: Trees,
    /// What each game says of its own rules. It takes a second reading if the options override them.
    pub(crate) stated_rules: OnceLock<Vec<Option<Rules>>>,
    pub(crate) lang: Lang,
}

/// How the games have come, which decides what a message calls them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    File,
    Paste,
    Argument,
}

impl Channel {
    fn name(self, path: &Path, lang: Lang) -> String {
        match self {
            Channel::File => records::printable(&path.to_string_lossy()),
            Channel::Paste => tr!(lang, "pasted-text"),
            Channel::Argument => "--moves".to_owned(),
        }
    }

    fn failure(self, message: String) -> Failure {
        if self == Channel::Argument { Failure::Usage(message) } else { Failure::Failed(message) }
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

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    records::read_bytes(File::open(path)?)
}

/// Without links, so that every way to a file gives the same. The file need not be there yet.
pub(crate) fn whole_path_of(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok().or_else(|| {
        let absolute = std::path::absolute(path).ok()?;
        Some(fs::canonicalize(absolute.parent()?).ok()?.join(absolute.file_name()?))
    })
}

/// One bad move refuses a game of a single line. In a tree it spoils only its own line.
pub fn main_line(tree: &GameTree) -> Result<Record, ReadError> {
    tree.record()
        .or_else(|error| if tree.contents().variations > 0 { tree.legal_record() } else { Err(error) })
}

/// Whether the game's file names no rule for it, so that another may be tried.
pub fn lacks_rule(tree: &Result<GameTree, ReadError>) -> bool {
    tree.as_ref().map_or_else(needs_rule, GameTree::is_rule_assumed)
}

/// Whether the moves break only a rule that was assumed.
pub fn needs_rule(error: &ReadError) -> bool {
    matches!(error.cause, Cause::NeedsRule | Cause::NotRenju)
}

impl GameFile {
    /// Reads the file at `path`.
    pub fn open(path: &Path, options: ReadOptions, lang: Lang) -> Result<GameFile, Failure> {
        Ok(GameFile::new(path, read_bytes(path).map(Arc::new), options, lang)?.on_disk())
    }

    /// Reads an uploaded file called `name`.
    pub fn from_bytes(
        name: &Path,
        bytes: &[u8],
        options: ReadOptions,
        lang: Lang,
    ) -> Result<GameFile, Failure> {
        GameFile::new(name, Ok(Arc::new(bytes.to_vec())), options, lang)
    }

    /// Reads stdin.
    pub fn from_stdin(options: ReadOptions, lang: Lang) -> Result<GameFile, Failure> {
        GameFile::new(Path::new("-"), records::read_bytes(io::stdin()).map(Arc::new), options, lang)
    }

    /// The same bytes, read with other options.
    pub fn read_with(&self, options: ReadOptions) -> Result<GameFile, Failure> {
        let file = GameFile::through(self.channel, &self.path, Ok(self.bytes.clone()), options, self.lang)?;
        Ok(GameFile { whole_path: self.whole_path.clone(), ..file })
    }

    /// For a file whose path is one on this machine.
    pub(crate) fn on_disk(self) -> GameFile {
        GameFile { whole_path: whole_path_of(&self.path), ..self }
    }

    pub(crate) fn new(
        path: &Path,
        bytes: Result<Arc<Vec<u8>>, ReadError>,
        options: ReadOptions,
        lang: Lang,
    ) -> Result<GameFile, Failure> {
        GameFile::through(Channel::File, path, bytes, options, lang)
    }

    pub(crate) fn through(
        channel: Channel,
        path: &Path,
        bytes: Result<Arc<Vec<u8>>, ReadError>,
        options: ReadOptions,
        lang: Lang,
    ) -> Result<GameFile, Failure> {
        let name = channel.name(path, lang);
        let read = bytes.and_then(|bytes| Ok((read_trees(path, &bytes, options)?, bytes)));
        let (trees, bytes) = read.map_err(|error| {
            channel.failure(tr!(lang, "in-file", file = name, cause = lang.read_error(&error)))
        })?;
        let mut sizes = trees.iter().flatten().map(|tree| (tree.rules().width(), tree.rules().height()));
        if let Some((width, height)) = sizes.find(|&size| options.size.is_some_and(|asked| asked != size)) {
            let conflict = tr!(lang, "size-conflict", file = name, width = width, height = height);
            return Err(Failure::Usage(conflict));
        }
        let (path, stated_rules) = (path.to_owned(), OnceLock::new());
        Ok(GameFile { path, channel, options, whole_path: None, bytes, trees, stated_rules, lang })
    }

    /// What to call it in a message. It is fit for a terminal.
    pub fn name(&self) -> String {
        self.channel.name(&self.path, self.lang)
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
            Some(tree) => tree.as_ref().map_err(|error| self.failure(number, error)),
            None => {
                let file = self.name();
                Err(Failure::Usage(tr!(
                    self.lang,
                    "no-such-game",
                    file = file,
                    number = number,
                    count = self.count()
                )))
            }
        }
    }

    /// The main line of the game with this number.
    pub fn game(&self, number: usize) -> Result<Record, Failure> {
        main_line(self.tree(number)?).map_err(|error| self.failure(number, &error))
    }

    /// The numbers of the other games, from the nearest on: the earlier ones for a `step` of -1, and the later for 1.
    pub fn others(&self, number: usize, step: isize) -> impl Iterator<Item = usize> {
        let numbers = std::iter::successors(Some(number), move |number| number.checked_add_signed(step));
        numbers.skip(1).take_while(|number| (1..=self.count()).contains(number))
    }

    fn failure(&self, number: usize, error: &ReadError) -> Failure {
        self.channel.failure(self.about(number, &self.lang.read_error(error)))
    }

    /// The game with this number in one line of a list, or why it is broken.
    pub fn summary(&self, number: usize) -> String {
        let lang = self.lang;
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
    pub fn notes(&self, number: usize, record: &Record) -> Vec<String> {
        let mut notes = self.lang.reading_notes(record);
        // A main line that is all of its tree has been checked already.
        let has_more = record.notes.iter().any(|note| note.is_about_other_moves());
        if let Some(tree) = self.tree(number).ok().filter(|_| has_more) {
            notes.extend(self.lang.breaches(tree));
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
            Failure::Usage(tr!(self.lang, "several-games", file = self.name(), count = self.count()))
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

    /// `text`, headed by the file's name and, among several games, the game's number.
    pub fn about(&self, number: usize, text: &str) -> String {
        let cause = if self.count() > 1 {
            tr!(self.lang, "in-game", number = number, cause = text)
        } else {
            text.to_owned()
        };
        tr!(self.lang, "in-file", file = self.name(), cause = cause)
    }
}
