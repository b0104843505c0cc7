//! Where a command's games come from: a file, stdin or `--moves`.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use app::{Failure, GameFile, GivenMoves, Subject};
use board_core::MoveList;
use native::UserFiles;
use records::{GameTree, Record};
use study::{Card, Study};
use terminal::{BoardOptions, EncodingOption, expecting, warn};
use words::{Lang, Message, Worded, key, message};

use crate::moment::{self, Moment};

#[derive(clap::Args)]
pub struct SourceOptions {
    #[arg(long, help = key!("option-moves").name())]
    moves: Option<GivenMoves>,
    #[arg(long, value_name = "N", help = key!("option-index").name())]
    #[arg(value_parser = expecting(key!("expects-index"), str::parse::<usize>))]
    index: Option<usize>,
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    pub text: EncodingOption,
}

/// What the games are read for, which decides the notes that are told.
#[derive(Clone, Copy)]
pub enum Purpose {
    Looking,
    Converting,
}

/// The games that could be read.
pub struct Source {
    origin: Origin,
    games: Vec<MainLine>,
    /// How many games the file holds.
    pub total: usize,
    broken: usize,
}

enum Origin {
    File(Arc<GameFile>),
    Moves(Box<GameTree>),
}

impl Origin {
    fn tree(&self, number: usize) -> Option<&GameTree> {
        match self {
            Origin::File(file) => file.tree(number).ok(),
            Origin::Moves(tree) => Some(tree),
        }
    }
}

pub struct OneGame {
    /// Its main line.
    pub record: Record,
    origin: Origin,
    number: usize,
}

impl OneGame {
    /// A study of the whole game, which is not stored.
    pub fn study(&self) -> Result<Study, Failure> {
        match &self.origin {
            Origin::File(file) => Subject::File(file.clone(), self.number).study(None),
            Origin::Moves(_) => Subject::from(self.record.clone()).study(None),
        }
    }
}

pub struct MainLine {
    /// The game's number in its file.
    pub number: usize,
    pub record: Record,
    pub notes: Vec<String>,
    /// What is left of the whole game, if that has been cut short.
    cut: Option<Box<GameTree>>,
}

impl SourceOptions {
    /// Reads the only game, or the one that `--index` picks.
    pub fn read_one(&self, path: Option<&Path>, lang: Lang) -> Result<OneGame, Failure> {
        let mut source = self.read(path, Purpose::Looking, lang)?;
        let only = source.games.pop().filter(|_| source.total == 1 || self.index.is_some());
        let file = path.unwrap_or(Path::new("--moves")).to_owned();
        let several = || Failure::Usage(message!("several-games", file = file, count = source.total));
        let MainLine { number, record, .. } = only.ok_or_else(several)?;
        Ok(OneGame { record, origin: source.origin, number })
    }

    /// Reads the games. Broken ones, and the notes, are told of on stderr.
    pub fn read(&self, path: Option<&Path>, purpose: Purpose, lang: Lang) -> Result<Source, Failure> {
        let options = self.text.read_options(self.board.wish());
        let file = match (path, &self.moves) {
            (None, Some(GivenMoves::Plain(_))) if self.index.is_some() => {
                return Err(Failure::Usage(message!("conflict", option = "--moves", second = "--index <N>")));
            }
            (None, Some(GivenMoves::Plain(moves))) => {
                return Ok(Source::of_record(Record::new(self.board.wish().game(moves)?)));
            }
            (None, Some(GivenMoves::Text(text))) => GameFile::from_argument(text, options)?,
            (Some(path), None) if path == Path::new("-") => {
                GameFile::new(path, records::read_bytes(io::stdin()).map(Arc::new), options)?
            }
            (Some(path), None) => GameFile::open(path, options, &UserFiles)?,
            _ => return Err(Failure::Usage(message!("study-needs-input"))),
        };
        let numbers = self.index.map_or(1..=file.count(), |number| number..=number);
        let is_single = numbers.start() == numbers.end();
        let (mut games, mut broken) = (Vec::with_capacity(numbers.clone().count()), 0);
        for number in numbers {
            match file.game(number) {
                Ok(record) => {
                    let notes = match purpose {
                        Purpose::Looking => file.notes(number, &record),
                        Purpose::Converting => words::converting_notes(&record),
                    };
                    games.push(MainLine { number, record, notes: lang.each(&notes), cut: None });
                }
                Err(failure) if is_single => return Err(failure),
                Err(failure) => {
                    warn(failure.words(lang));
                    broken += 1;
                }
            }
        }
        tell_notes(&games, &file, lang);
        Ok(Source { total: file.count(), origin: Origin::File(Arc::new(file)), games, broken })
    }
}

/// A collection's games mostly share their notes, so each is told once.
fn tell_notes(games: &[MainLine], file: &GameFile, lang: Lang) {
    let notes = games.iter().flat_map(|game| game.notes.iter().map(|note| (game.number, note)));
    let mut counts: HashMap<&String, usize> = HashMap::new();
    notes.clone().for_each(|(_, note)| *counts.entry(note).or_default() += 1);
    for (number, note) in notes {
        match counts.remove(note) {
            Some(1) => warn(file.about(number, Message::of(note.clone())).words(lang)),
            Some(count) => {
                let repeated = message!("study-note-repeats", note = note.clone(), count = count - 1);
                warn(file.about(number, repeated).words(lang))
            }
            None => {}
        }
    }
}

/// The options of a command that works on one position.
#[derive(clap::Args)]
pub struct PositionOptions {
    #[arg(help = key!("option-file").name())]
    file: Option<PathBuf>,
    #[command(flatten)]
    moment: Moment,
    #[command(flatten)]
    source: SourceOptions,
}

impl PositionOptions {
    /// The game up to the position. With neither a file nor moves, that is the empty board.
    pub fn read(&self, lang: Lang) -> Result<Record, Failure> {
        let record = match (&self.file, &self.source.moves) {
            (None, None) if !self.source.board.wish().is_empty() => {
                Record::new(self.source.board.wish().game(&MoveList::default())?)
            }
            (file, _) => self.source.read_one(file.as_deref(), lang)?.record,
        };
        let count = record.game.move_count();
        let number = self.moment.after.unwrap_or(count);
        moment::check_reached(number, count)?;
        Ok(record.after(number))
    }
}

impl Source {
    fn of_record(record: Record) -> Source {
        let origin = Origin::Moves(Box::new(GameTree::from(&record)));
        Source {
            origin,
            games: vec![MainLine { number: 1, record, notes: Vec::new(), cut: None }],
            total: 1,
            broken: 0,
        }
    }

    /// Each game's main line, and the whole of it.
    pub fn games(&self) -> impl Iterator<Item = (&MainLine, &GameTree)> {
        self.games
            .iter()
            .filter_map(|game| Some((game, game.cut.as_deref().or(self.origin.tree(game.number))?)))
    }

    /// What finds the game in `path`, if it is the only one that was picked from that file.
    pub fn card_in(&self, path: &Path) -> Option<Card> {
        match (&self.origin, self.games.as_slice()) {
            (Origin::File(file), [game]) if file.is_at(path, &UserFiles) => file.card(game.number).ok(),
            _ => None,
        }
    }

    /// Cuts each game short. One of several may be shorter already, and then stays whole.
    pub fn go_back_to(&mut self, moment: Moment) -> Result<(), Failure> {
        let Some(moves) = moment.after else { return Ok(()) };
        let longest = self.games.iter().map(|game| game.record.moves().count()).max();
        moment::check_reached(moves, longest.unwrap_or(moves))?;
        for game in self.games.iter_mut().filter(|game| game.record.moves().count() > moves) {
            let Some(tree) = self.origin.tree(game.number) else { continue };
            let (record, tree) = moment::cut(&game.record, tree, moves);
            game.record = record;
            game.cut = Some(Box::new(tree));
        }
        Ok(())
    }

    /// A command that has done what it could still fails if games were broken.
    pub fn check_whole(&self) -> Result<(), Failure> {
        match self.broken {
            0 => Ok(()),
            count => Err(Failure::Refused(message!("study-broken-games", count = count, total = self.total))),
        }
    }
}
