//! Where a command's games come from: a file, stdin or `--moves`.

use std::path::Path;

use board_core::MoveList;
use frontend::{BoardOptions, Failure, GameFile, Lang, parse_moves, tr, warn};
use records::{Note, Record};

#[derive(clap::Args)]
pub struct SourceOptions {
    #[arg(long, value_parser = parse_moves)]
    moves: Option<MoveList>,
    #[arg(long, value_name = "N", conflicts_with = "moves")]
    index: Option<usize>,
    #[command(flatten)]
    board: BoardOptions,
}

/// The games that could be read.
pub struct Source {
    /// Each with its number in the file.
    pub games: Vec<(usize, Record)>,
    /// How many games the file holds.
    pub total: usize,
    broken: usize,
}

impl SourceOptions {
    /// Reads the games. Broken ones, and the notes that `is_wanted`, are told of on stderr.
    pub fn read(
        &self,
        path: Option<&Path>,
        is_wanted: impl Fn(&Note) -> bool,
        lang: Lang,
    ) -> Result<Source, Failure> {
        let file = match (path, &self.moves) {
            (None, Some(moves)) => {
                return Ok(Source {
                    games: vec![(1, Record::new(self.board.game(moves, lang)?))],
                    total: 1,
                    broken: 0,
                });
            }
            (Some(path), None) if path == Path::new("-") => {
                GameFile::from_stdin(self.board.read_options(), lang)?
            }
            (Some(path), None) => GameFile::open(path, self.board.read_options(), lang)?,
            _ => return Err(Failure::Usage(tr!(lang, "study-needs-input"))),
        };
        let mut source = Source { games: Vec::new(), total: file.count(), broken: 0 };
        let numbers = self.index.map_or(1..=file.count(), |number| number..=number);
        let is_single = numbers.start() == numbers.end();
        // A collection's games mostly share their notes, so each is told once.
        let mut notes: Vec<(Note, usize, usize)> = Vec::new();
        for number in numbers {
            match file.game(number) {
                Ok(record) => source.games.push((number, record.clone())),
                Err(failure) if is_single => return Err(failure),
                Err(failure) => {
                    warn(failure);
                    source.broken += 1;
                }
            }
            for &note in
                file.game(number).iter().flat_map(|record| &record.notes).filter(|note| is_wanted(note))
            {
                match notes.iter_mut().find(|(told, ..)| *told == note) {
                    Some((.., others)) => *others += 1,
                    None => notes.push((note, number, 0)),
                }
            }
        }
        for (note, first, others) in notes {
            let text = if others == 0 {
                lang.note(note)
            } else {
                tr!(lang, "study-note-repeats", note = lang.note(note), count = others)
            };
            warn(file.about(first, &text));
        }
        Ok(source)
    }
}

impl Source {
    /// A command that has done what it could still fails if games were broken.
    pub fn check_whole(&self, lang: Lang) -> Result<(), Failure> {
        match self.broken {
            0 => Ok(()),
            count => Err(Failure::Failed(tr!(lang, "study-broken-games", count = count, total = self.total))),
        }
    }
}
