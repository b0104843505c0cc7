//! Studies and saves on the second day: with files that have moved or changed, and with several programs.

mod finding;
mod release;
mod saving;
mod sharing;
mod simulation;

use std::{fs, path::PathBuf, sync::Arc};

use app::{Consent, GameFile, Home, OpenStudy, SaveOutcome, Subject};
use native::{Disk, UserFiles};
use records::{Encoding, GameTree, ReadOptions};
use study::{Shelf, Study, StudyCommand, StudyError};
use tempfile::TempDir;
use words::{Lang, Worded, key};

const G: &str = "(;GM[4]SZ[15]RU[renju];B[hh];W[ih];B[jf])";
const FORCE: Consent = Consent { replaces: true, told: None };

/// A user's files, and the shelf of their studies.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, content: impl AsRef<[u8]>) -> Desk {
        let desk = Desk::new();
        desk.write(name, content);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn shelf(&self) -> Shelf {
        Shelf::new(Arc::new(Disk::at(self.0.path())))
    }

    fn home(&self) -> Home {
        Home::new(Disk::at(self.0.path()), true)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    /// `options` holds a rule, an encoding, both or neither.
    fn file(&self, name: &str, options: &str) -> Arc<GameFile> {
        let mut read_as = ReadOptions::default();
        read_as.rule = options.split(' ').find_map(|word| word.parse().ok());
        read_as.encoding = options.split(' ').find_map(Encoding::of_label);
        Arc::new(GameFile::open(&self.path(name), read_as, &UserFiles).unwrap())
    }

    fn open_with(&self, name: &str, number: usize, options: &str) -> OpenStudy {
        OpenStudy::of(Subject::File(self.file(name, options), number), &self.home()).unwrap()
    }

    fn open(&self, name: &str, number: usize) -> OpenStudy {
        self.open_with(name, number, "")
    }

    fn try_to_save(&self, study: &mut Study, name: &str, consent: Consent) -> Result<SaveOutcome, String> {
        app::save_study(study, &self.path(name), consent, &UserFiles)
            .map_err(|failure| failure.words(Lang::EN))
    }

    /// Returns what the user is told.
    fn save(&self, study: &mut Study, name: &str) -> String {
        match self.try_to_save(study, name, FORCE) {
            Ok(SaveOutcome::Written(lines)) => Lang::EN.each(&lines).join("\n"),
            other => panic!("{other:?}"),
        }
    }

    /// For a save that is held up. Returns why, and the consent that it waits for.
    fn question(&self, study: &mut Study, name: &str, consent: Consent) -> (String, Consent) {
        let before = fs::read(self.path(name)).unwrap();
        let outcome = self.try_to_save(study, name, consent);
        assert_eq!(fs::read(self.path(name)).unwrap(), before);
        match outcome {
            Ok(SaveOutcome::Exists(lines, needed)) => (Lang::EN.each(&lines).join("\n"), needed),
            other => panic!("{other:?}"),
        }
    }
}

/// Each word is a point to play, a command without arguments, or `=` and a comment.
fn try_to(study: &mut Study, words: &str) -> Result<(), StudyError> {
    words.split_whitespace().try_for_each(|word| {
        let command = match (word.parse(), word.strip_prefix('=')) {
            (Ok(point), _) => StudyCommand::Play { point },
            (_, Some(text)) => {
                let replaces = Some(study.session().view().comment);
                StudyCommand::Comment { text: text.to_owned(), replaces, is_continued: false }
            }
            _ => serde_json::from_value(serde_json::json!({ "type": word })).unwrap(),
        };
        study.with_session(|session| session.apply(command))
    })
}

fn run(study: &mut Study, words: &str) {
    try_to(study, words).unwrap();
}

/// Each comment, after the move that it is on.
fn notes(study: &Study) -> String {
    let tree: &GameTree = study.session().tree();
    let commented = tree.nodes().filter(|&node| !tree.comment(node).is_empty());
    let note = |node| format!("{}:{}", Lang::EN.action(tree.action(node)), tree.comment(node));
    Vec::from_iter(commented.map(note)).join(" ")
}

fn tidings(study: &OpenStudy) -> String {
    Lang::EN.each(&study.tidings(key!("text-to-start-afresh"), key!("text-to-open-earlier"))).join("\n")
}

fn rule(study: &Study) -> String {
    study.session().tree().rules().rule().to_string()
}
