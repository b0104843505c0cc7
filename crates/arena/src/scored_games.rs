//! Files of self-play games: JSON lines, or a compact form. `docs/training.md` gives both layouts.

use std::{
    collections::HashSet,
    fs::File,
    io::{BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use board_core::{MoveList, Point, Rule, Rules, Side};
use serde::{Deserialize, Serialize};

/// Stands for a forced result among the scores.
pub const DECISIVE: i16 = 3_000;

const MAGIC: &[u8] = b"inarow self-play 1\n";
const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];
const WINNERS: [Option<Side>; 3] = [None, Some(Side::X), Some(Side::O)];
const NO_SCORE: i16 = i16::MIN;

pub fn is_decisive(score: Option<i16>) -> bool {
    score == Some(DECISIVE) || score == Some(-DECISIVE)
}

#[derive(Hash)]
pub struct ScoredGame {
    pub rules: Rules,
    pub moves: Vec<Point>,
    /// For each move, the search's score for the mover; none for a random or careless move.
    pub scores: Vec<Option<i16>>,
    pub winner: Option<Side>,
}

#[derive(Serialize, Deserialize)]
struct JsonLine {
    rules: Rules,
    moves: String,
    scores: Vec<Option<i16>>,
    winner: Option<Side>,
}

/// Reads the games of a file one by one, and hands each to `visit`.
pub fn for_each(path: &Path, visit: impl FnMut(ScoredGame) -> Result<()>) -> Result<()> {
    let read = || {
        let mut reader = BufReader::new(File::open(path)?);
        if skip_magic(&mut reader)? { read_compact(reader, visit) } else { read_lines(reader, visit) }
    };
    read().with_context(|| path.display().to_string())
}

fn skip_magic(reader: &mut impl BufRead) -> Result<bool> {
    let is_compact = reader.fill_buf()?.starts_with(MAGIC);
    if is_compact {
        reader.consume(MAGIC.len());
    }
    Ok(is_compact)
}

fn read_lines(reader: impl BufRead, mut visit: impl FnMut(ScoredGame) -> Result<()>) -> Result<()> {
    for (index, line) in reader.lines().enumerate() {
        let line = line?;
        if !line.trim().is_empty() {
            parse_line(&line).and_then(&mut visit).with_context(|| format!("line {}", index + 1))?;
        }
    }
    Ok(())
}

fn parse_line(line: &str) -> Result<ScoredGame> {
    let JsonLine { rules, moves, scores, winner } = serde_json::from_str(line)?;
    let moves: Vec<Point> = moves.parse::<MoveList>()?.into_iter().collect();
    Ok(ScoredGame { rules, moves, scores, winner })
}

fn read_compact(mut reader: impl Read, mut visit: impl FnMut(ScoredGame) -> Result<()>) -> Result<()> {
    for number in 1.. {
        let place = || format!("game {number}");
        let Some((game, _)) = decode(&mut reader).with_context(place)? else { break };
        visit(game).with_context(place)?;
    }
    Ok(())
}

/// The next game and its seed. There is none at the end, nor where a kill has cut the last one short.
fn decode(reader: &mut impl Read) -> Result<Option<(ScoredGame, u64)>> {
    let mut fill = |bytes: &mut [u8]| match reader.read_exact(bytes) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(false),
        result => result.map(|()| true),
    };
    let mut header = [0; 15];
    if !fill(&mut header)? {
        return Ok(None);
    }
    let [width, height, k, rule, winner, count_low, count_high, seed @ ..] = header;
    let rules = Rules::new(width, height, k, *RULES.get(usize::from(rule)).context("an unknown rule")?)?;
    let winner = *WINNERS.get(usize::from(winner)).context("an unknown winner")?;
    let count = usize::from(u16::from_le_bytes([count_low, count_high]));
    ensure!(count <= rules.area(), "more moves than the board has points");
    let mut entries = vec![[0; 4]; count];
    if !fill(entries.as_flattened_mut())? {
        return Ok(None);
    }
    let moves = entries.iter().map(|&[column, row, ..]| Point::new(column, row)).collect();
    let scores = entries.iter().map(|&[.., low, high]| i16::from_le_bytes([low, high]));
    let scores = scores.map(|score| (score != NO_SCORE).then_some(score)).collect();
    Ok(Some((ScoredGame { rules, moves, scores, winner }, u64::from_le_bytes(seed))))
}

fn encode(game: &ScoredGame, seed: u64) -> Result<Vec<u8>> {
    let rules = game.rules;
    let rule = RULES.iter().position(|&rule| rule == rules.rule()).context("a rule with no number")?;
    let winner = game.winner.map_or(0, |side| side.index() + 1);
    let mut bytes = vec![rules.width(), rules.height(), rules.k(), rule as u8, winner as u8];
    bytes.extend((game.moves.len() as u16).to_le_bytes());
    bytes.extend(seed.to_le_bytes());
    for (point, score) in game.moves.iter().zip(&game.scores) {
        bytes.extend([point.column(), point.row()]);
        bytes.extend(score.unwrap_or(NO_SCORE).to_le_bytes());
    }
    Ok(bytes)
}

/// The rules and the seed of each game that a compact file has.
pub type Finished = HashSet<(Rules, u64)>;

/// Adds games to the end of a file.
pub struct Writer {
    file: File,
    is_compact: bool,
}

impl Writer {
    pub fn open(path: &Path, is_compact: bool) -> Result<(Writer, Finished)> {
        let open = || {
            let file = File::options().read(true).write(true).append(!is_compact).create(true).open(path)?;
            let mut writer = Writer { file, is_compact };
            let finished = writer.take_up()?;
            anyhow::Ok((writer, finished))
        };
        open().with_context(|| path.display().to_string())
    }

    /// Checks the form of what the file has, and drops a compact game that a kill has cut short.
    fn take_up(&mut self) -> Result<Finished> {
        let mut finished = Finished::new();
        if self.file.metadata()?.len() == 0 {
            self.file.write_all(if self.is_compact { MAGIC } else { &[] })?;
            return Ok(finished);
        }
        let mut reader = BufReader::new(&self.file);
        if !skip_magic(&mut reader)? {
            ensure!(!self.is_compact, "not a compact file; name a new one, or leave out --compact");
            return Ok(finished);
        }
        ensure!(self.is_compact, "a compact file; add --compact");
        let mut end = reader.stream_position()?;
        while let Some((game, seed)) = decode(&mut reader)? {
            finished.insert((game.rules, seed));
            end = reader.stream_position()?;
        }
        self.file.set_len(end)?;
        self.file.seek(SeekFrom::End(0))?;
        Ok(finished)
    }

    pub fn add(&mut self, game: &ScoredGame, seed: u64) -> Result<()> {
        let bytes = if self.is_compact {
            encode(game, seed)?
        } else {
            let moves = MoveList::from(game.moves.as_slice()).to_string();
            let line =
                JsonLine { rules: game.rules, moves, scores: game.scores.clone(), winner: game.winner };
            (serde_json::to_string(&line)? + "\n").into_bytes()
        };
        Ok(self.file.write_all(&bytes)?)
    }
}
