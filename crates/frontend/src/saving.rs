//! Writing game files, so that nothing is lost without a word.

use std::{
    io,
    path::{Path, PathBuf},
};

use records::{Contents, Dropped, Encoding, Format, GameTree, Overwrite, ReadOptions, WriteOptions};

use crate::{Failure, Lang, files, key, tr};

/// A file that is ready to be written or downloaded.
#[derive(Debug)]
pub struct Draft {
    /// Its content.
    pub bytes: Vec<u8>,
    /// Lines that name what it does not hold.
    pub notes: Vec<String>,
    path: PathBuf,
    encoding: Encoding,
    is_garbled: bool,
    lang: Lang,
}

/// What to tell the user after a save.
#[derive(Debug)]
pub enum SaveOutcome {
    /// The file was written. These lines name what it does not hold.
    Written(Vec<String>),
    /// The file exists and was left alone. A line says what replacing it would lose, if anything.
    Exists(Option<String>),
}

impl Draft {
    /// `trees` in the format of the path's extension. `encoding` is for formats that cannot declare one.
    pub fn of(
        trees: &[&GameTree],
        path: &Path,
        encoding: Option<Encoding>,
        lang: Lang,
    ) -> Result<Draft, Failure> {
        let about = |cause: String| tr!(lang, "in-file", file = path.display(), cause = cause);
        let is_written = |format: &Format| !matches!(format, Format::Pos | Format::Sav | Format::Rec);
        let format = Format::of_path(path).filter(is_written);
        let format = format.ok_or_else(|| Failure::Usage(about(tr!(lang, "unknown-extension"))))?;
        let mut options = WriteOptions::default();
        options.encoding = encoding.unwrap_or_default();
        let written = records::write_trees(trees.iter().copied(), format, options)
            .map_err(|error| Failure::Failed(about(lang.write_error(error))))?;

        let is_garbled = written.dropped.contains(&Dropped::Garbled);
        let mut notes: Vec<String> = written.dropped.iter().map(|&part| about(lang.dropped(part))).collect();
        if format == Format::RenLib
            && encoding.is_none()
            && !is_garbled
            && !trees.iter().copied().all(is_ascii)
        {
            notes.push(about(tr!(lang, "written-as-utf-8")));
        }
        Ok(Draft {
            bytes: written.bytes,
            notes,
            path: path.to_owned(),
            encoding: options.encoding,
            is_garbled,
            lang,
        })
    }

    pub(crate) fn add_note(&mut self, note: String) {
        self.notes.push(self.about(note));
    }

    fn about(&self, cause: String) -> String {
        tr!(self.lang, "in-file", file = self.path.display(), cause = cause)
    }

    /// Writes the file. Garbled text never replaces good text, whatever `overwrite` says.
    pub fn save(self, overwrite: Overwrite) -> Result<SaveOutcome, Failure> {
        let old =
            self.path.is_file().then(|| files::read_bytes(&self.path).ok()).flatten().unwrap_or_default();
        let old_contents = self.contents_of(&old);
        if old_contents.is_some() && self.would_garble(&old) {
            return Err(Failure::Failed(self.about(tr!(self.lang, "write-garbled"))));
        }
        let lost = old_contents.and_then(|old| self.parts_lost_of(old));
        let loss = |key| lost.map(|parts| tr!(self.lang, key, file = self.path.display(), parts = parts));
        match records::write_bytes(&self.path, &self.bytes, overwrite) {
            Ok(()) => {
                Ok(SaveOutcome::Written(loss(key!("held-more")).into_iter().chain(self.notes).collect()))
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && overwrite == Overwrite::Never => {
                Ok(SaveOutcome::Exists(loss(key!("holds-more"))))
            }
            Err(error) => Err(Failure::Failed(self.about(self.lang.io_error(&error)))),
        }
    }

    /// A file that was saved with as much garbled text has nothing to lose.
    fn would_garble(&self, old: &[u8]) -> bool {
        let mark = char::REPLACEMENT_CHARACTER.to_string();
        let marks = |bytes: &[u8]| bytes.windows(mark.len()).filter(|&part| part == mark.as_bytes()).count();
        self.is_garbled && old != self.bytes && !(1..=marks(old)).contains(&marks(&self.bytes))
    }

    /// A list of what the `old` file has more of than this one.
    fn parts_lost_of(&self, old: Contents) -> Option<String> {
        let new = self.contents_of(&self.bytes).unwrap_or_default();
        let parts = [
            (old.games > new.games, key!("part-games")),
            (old.variations > new.variations, key!("part-variations")),
            (old.comments > new.comments, key!("part-comments")),
            (old.marks > new.marks, key!("part-marks")),
            (old.details > new.details, key!("part-details")),
        ];
        let lost = parts.into_iter().filter(|&(is_lost, _)| is_lost).map(|(_, part)| tr!(self.lang, part));
        lost.reduce(|list, part| tr!(self.lang, "list", list = list, next = part))
    }

    /// A game that cannot be read still counts as one.
    fn contents_of(&self, bytes: &[u8]) -> Option<Contents> {
        let mut options = ReadOptions::default();
        options.encoding = Some(self.encoding);
        let trees = files::read_trees(&self.path, bytes, options).ok()?;
        let mut contents: Contents = trees.iter().flatten().map(GameTree::contents).sum();
        contents.games = trees.len();
        Some(contents)
    }
}

fn is_ascii(tree: &GameTree) -> bool {
    tree.nodes()
        .all(|at| tree.comment(at).is_ascii() && tree.labels(at).iter().all(|label| label.text.is_ascii()))
}
