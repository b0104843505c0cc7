//! Reading files and folders into an explorer, one game at a time.
//!
//! Elsewhere the options override a file's rules. Here they choose among the games, and apply only to a game
//! that does not give its own.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use app::Failure;
use board_core::{Rule, Rules};
use records::{Format, GameTree, ReadError, ReadOptions};
use study::Explorer;
use terminal::warn;
use walkdir::WalkDir;
use words::{Lang, Worded, message, tr};

/// How many of one file's broken games are named.
const NAMED_BROKEN_GAMES: usize = 5;

/// A link that begins so holds PlayOK's whole text, which may state its rule.
const WHOLE_TEXT_LINK: &[u8] = b"g=gm.";

fn may_state_rule(moves: &[u8]) -> bool {
    moves.windows(WHOLE_TEXT_LINK.len()).any(|part| part.eq_ignore_ascii_case(WHOLE_TEXT_LINK))
}

pub struct Collector {
    explorer: Explorer,
    /// As the user gave them.
    options: ReadOptions,
    /// How many of the games that count name no rule.
    unruled: usize,
    lang: Lang,
}

impl Collector {
    pub fn new(rules: Rules, options: ReadOptions, lang: Lang) -> Collector {
        Collector { explorer: Explorer::new(rules), options, unruled: 0, lang }
    }

    /// A path that does not exist is a failure. A file that cannot be read is named and skipped.
    pub fn collect(mut self, paths: &[PathBuf]) -> Result<Explorer, Failure> {
        let lang = self.lang;
        for path in paths.iter().filter(|&path| path != Path::new("-")) {
            let missing = |error| message!("in-file", file = path.clone(), cause = error);
            fs::metadata(path).map_err(|error| Failure::Failed(missing(error)))?;
        }
        for path in paths {
            if path.is_dir() { self.read_folder(path) } else { self.read_file(path) }
        }
        if self.unruled > 0 {
            warn(tr!(
                lang,
                "explore-unruled",
                count = self.unruled,
                rule = lang.rule(self.explorer.rules().rule())
            ));
        }
        Ok(self.explorer)
    }

    /// Only files that are named as games are read.
    fn read_folder(&mut self, folder: &Path) {
        let is_game = |path: &Path| Format::of_path(path).is_some_and(|format| format != Format::Svg);
        for entry in WalkDir::new(folder).sort_by_file_name() {
            match entry {
                Ok(entry) if is_game(entry.path()) && entry.path().is_file() => self.read_file(entry.path()),
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(folder).to_owned();
                    warn(
                        message!("file-skipped", file = path, cause = io::Error::from(error))
                            .words(self.lang),
                    );
                }
            }
        }
    }

    fn read_file(&mut self, path: &Path) {
        let bytes = if path == Path::new("-") {
            records::read_bytes(io::stdin())
        } else {
            File::open(path).map_err(ReadError::from).and_then(records::read_bytes)
        };
        if let Err(error) = bytes.and_then(|bytes| self.read_games(path, &bytes)) {
            warn(message!("file-skipped", file = path.to_owned(), cause = error).words(self.lang));
        }
    }

    fn read_games(&mut self, path: &Path, bytes: &[u8]) -> Result<(), ReadError> {
        let format = Format::of_file(path, bytes, self.options.encoding.unwrap_or_default());
        let as_stated = self.options_for(format, bytes);
        let mut under_our_rule = as_stated;
        under_our_rule.rule = Some(self.explorer.rules().rule());
        // The second reading keeps pace with the first, but starts only if a game needs it.
        let (mut rereading, mut broken) = (None, 0);
        for (index, mut tree) in records::each_tree(bytes, format, as_stated)?.enumerate() {
            let is_unruled =
                app::lacks_rule(&tree) && tree.as_ref().map_or(true, |tree| self.can_take_our_rule(tree));
            let assumed = tree.as_ref().map_or(Rule::Freestyle, |tree| tree.rules().rule());
            if is_unruled && under_our_rule.rule != Some(assumed) {
                let trees = match &mut rereading {
                    Some(trees) => trees,
                    None => rereading.insert(records::each_tree(bytes, format, under_our_rule)?.enumerate()),
                };
                tree = trees.find(|&(other, _)| other == index).map_or(tree, |(_, again)| again);
            }
            if let Err(error) = self.add(tree, is_unruled) {
                broken += 1;
                if broken <= NAMED_BROKEN_GAMES {
                    self.warn_of_game(path, format, index + 1, &error);
                }
            }
        }
        if broken > NAMED_BROKEN_GAMES {
            let more = tr!(self.lang, "study-more", count = broken - NAMED_BROKEN_GAMES);
            warn(tr!(self.lang, "file-skipped", file = path.display(), cause = more));
        }
        Ok(())
    }

    fn warn_of_game(&self, path: &Path, format: Format, number: usize, error: &ReadError) {
        let mut cause = self.lang.read_error(error);
        if format.holds_several_games() {
            cause = tr!(self.lang, "in-game", number = number, cause = cause);
        }
        warn(tr!(self.lang, "file-skipped", file = path.display(), cause = cause));
    }

    /// What the format cannot say for itself.
    fn options_for(&self, format: Format, bytes: &[u8]) -> ReadOptions {
        let (rules, mut options) = (self.explorer.rules(), ReadOptions::default());
        options.encoding = self.options.encoding;
        match format {
            Format::Moves => {
                options.size = Some((rules.width(), rules.height()));
                options.k = Some(rules.k());
                options.rule = Some(rules.rule()).filter(|_| !may_state_rule(bytes));
            }
            Format::Rec => options.size = self.options.size,
            _ => {}
        }
        options
    }

    /// Unless the user names a rule, a game has the one that is assumed for it everywhere.
    fn can_take_our_rule(&self, tree: &GameTree) -> bool {
        let rules = self.explorer.rules();
        let rule = self.options.rule.unwrap_or(tree.rules().rule());
        tree.rules().with_rule(rule) == Ok(rules)
    }

    fn add(&mut self, tree: Result<GameTree, ReadError>, is_unruled: bool) -> Result<(), ReadError> {
        let is_ours = |tree: &GameTree| tree.rules() == self.explorer.rules();
        match tree.and_then(|tree| is_ours(&tree).then(|| app::main_line(&tree)).transpose()) {
            Ok(Some(record)) => {
                self.explorer.add(0, &record);
                self.unruled += usize::from(is_unruled);
            }
            Ok(None) => self.explorer.leave_out(),
            Err(error) if app::needs_rule(&error) => self.explorer.leave_out(),
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
