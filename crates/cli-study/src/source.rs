//! Where a command's games come from: a file, stdin or `--moves`.

use std::path::{Path, PathBuf};

use board_core::MoveList;
use frontend::{BoardOptions, Failure, GameFile, Lang, expecting, key, parse_moves, tr, warn};
use records::{Note, Record};

#[derive(clap::Args)]
pub struct SourceOptions {
    #[arg(long, help = key!("option-moves"))]
    #[arg(value_parser = expecting(key!("expects-moves"), parse_moves))]
    moves: Option<MoveList>,
    #[arg(long, value_name = "N", conflicts_with = "moves", help = key!("option-index"))]
    #[arg(value_parser = expecting(key!("expects-index"), str::parse::<usize>))]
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
    /// Reads the only game, or the one that `--index` picks.
    pub fn read_one(&self, path: Option<&Path>, lang: Lang) -> Result<Record, Failure> {
        let mut source = self.read(path, |note| !note.is_about_annotation(), lang)?;
        let only = source.games.pop().filter(|_| source.total == 1 || self.index.is_some());
        let file = path.unwrap_or(Path::new("")).display();
        only.map(|(_, record)| record)
            .ok_or_else(|| Failure::Usage(tr!(lang, "several-games", file = file, count = source.total)))
    }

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

/// The options of a command that works on one position.
#[derive(clap::Args)]
pub struct PositionOptions {
    #[arg(help = key!("option-file"))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", help = key!("option-after"))]
    #[arg(value_parser = expecting(key!("expects-after"), str::parse::<usize>))]
    after: Option<usize>,
    #[command(flatten)]
    source: SourceOptions,
}

impl PositionOptions {
    /// The game up to the position. With neither a file nor moves, that is the empty board.
    pub fn read(&self, lang: Lang) -> Result<Record, Failure> {
        let record = match (&self.file, &self.source.moves) {
            (None, None) if self.source.board != BoardOptions::default() => {
                Record::new(self.source.board.game(&MoveList::default(), lang)?)
            }
            (file, _) => self.source.read_one(file.as_deref(), lang)?,
        };
        let count = record.game.move_count();
        let number = self.after.unwrap_or(count);
        if number > count {
            return Err(Failure::Usage(tr!(lang, "study-too-few-moves", number = number, count = count)));
        }
        Ok(record.after(number))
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
