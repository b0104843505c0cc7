//! The results of a match or a tournament, and their file: one JSON object a line, the conditions and then the games.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use board_core::{Game, Opening, Side};
use records::{Format, ReadOptions, Reason, Record, Verdict};
use serde::{Deserialize, Serialize};

use super::{conditions::Conditions, thinking::Thinking};

/// One game. In a tournament, A is the player that was listed earlier.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    /// From 0. Games 2n and 2n + 1 have the same opening, and A begins the first of them as X.
    pub number: usize,
    /// A's: 2 for a win, 1 for a draw and 0 for a loss.
    pub points: u8,
    pub moves: String,
    /// The opening rule, with the decisions made under it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
    /// The side that the opening rule left A with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// What the loser's program did wrong, if that is how the game ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Reason>,
    /// A's and B's.
    pub thinking: [Thinking; 2],
}

impl Played {
    /// Who began as X: 0 for A or 1 for B.
    pub fn opener(&self) -> usize {
        self.number % 2
    }

    /// Who ended with `side`: 0 for A or 1 for B.
    pub fn seat_of(&self, side: Side) -> usize {
        usize::from(side != self.side.unwrap_or(Side::ALL[self.opener()]))
    }

    /// Of a game that was not drawn.
    pub fn loser(&self) -> usize {
        usize::from(self.points > 0)
    }

    pub fn points_of(&self, seat: usize) -> u8 {
        if seat == 0 { self.points } else { 2 - self.points }
    }

    pub fn record(&self, conditions: &Conditions) -> Result<Record> {
        let (rules, mut options) = (conditions.rules, ReadOptions::default());
        (options.size, options.k, options.rule) =
            (Some((rules.width(), rules.height())), Some(rules.k()), Some(rules.rule()));
        let mut record = if self.moves.is_empty() {
            Record::new(Game::new(rules))
        } else {
            records::read(self.moves.as_bytes(), Format::Moves, options)?.remove(0)?
        };
        if let Some(opening) = self.opening {
            opening.check_game(&record.game)?;
        }
        record.set_opening(self.opening);
        let has_won = |side: &Side| self.points_of(self.seat_of(*side)) == 2;
        record.declared =
            Some(Verdict::new(Side::ALL.into_iter().find(has_won), self.ending.unwrap_or(Reason::Unstated)));
        let pairing = conditions.pairing(self.number);
        for side in Side::ALL {
            record.players[side.index()].name = Some(conditions.players[pairing[self.seat_of(side)]].clone());
        }
        Ok(record)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Line {
    Match(Conditions),
    Game(Played),
}

pub struct Results {
    pub conditions: Conditions,
    pub games: BTreeMap<usize, Played>,
}

impl Results {
    /// A game that is in several files counts once.
    pub fn merge(paths: &[PathBuf]) -> Result<Results> {
        let mut results = None;
        for path in paths {
            let read = fs::read(path).map_err(Into::into).and_then(|bytes| add_lines(&mut results, &bytes));
            read.with_context(|| path.display().to_string())?;
        }
        results.context("no results found")
    }
}

/// Returns whether the last line was cut short, as a killed match leaves it, and so ignored.
fn add_lines(results: &mut Option<Results>, bytes: &[u8]) -> Result<bool> {
    let text = records::text::decode(bytes, records::Encoding::UTF_8);
    let mut lines = records::text::lines(&text).peekable();
    while let Some((number, line)) = lines.next() {
        match serde_json::from_str(line) {
            Err(error) if error.is_eof() && lines.peek().is_none() && !bytes.ends_with(b"\n") => {
                return Ok(true);
            }
            line => line
                .map_err(Into::into)
                .and_then(|line| add_line(results, line))
                .with_context(|| format!("line {number}"))?,
        }
    }
    Ok(false)
}

fn add_line(results: &mut Option<Results>, line: Line) -> Result<()> {
    match line {
        Line::Match(conditions) => {
            conditions.check()?;
            let results = results
                .get_or_insert_with(|| Results { conditions: conditions.clone(), games: BTreeMap::new() });
            results.conditions.check_same(&conditions)
        }
        Line::Game(game) => {
            ensure!(game.points <= 2, "a game's points are 0, 1 or 2");
            results
                .as_mut()
                .context("a game comes before its match's conditions")?
                .games
                .entry(game.number)
                .or_insert(game);
            Ok(())
        }
    }
}

/// The file that results stream to, if there is one.
pub struct Journal(Option<File>);

impl Journal {
    /// Also returns the results that the file has already.
    pub fn open(path: Option<&Path>, conditions: Conditions) -> Result<(Journal, Results)> {
        let mut results = Some(Results { conditions: conditions.clone(), games: BTreeMap::new() });
        let mut resume = |path: &Path| -> Result<Journal> {
            let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
            file.try_lock().context("another match is writing to it")?;
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            if add_lines(&mut results, &bytes)? {
                bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
                file.set_len(bytes.len() as u64)?;
                file.seek(SeekFrom::End(0))?;
            } else if bytes.last().is_some_and(|&last| last != b'\n') {
                writeln!(file)?;
            }
            let mut journal = Journal(Some(file));
            if bytes.trim_ascii().is_empty() {
                journal.write(&Line::Match(conditions.clone()))?;
            }
            Ok(journal)
        };
        let journal =
            path.map_or(Ok(Journal(None)), |path| resume(path).with_context(|| path.display().to_string()))?;
        Ok((journal, results.context("no results found")?))
    }

    pub fn add(&mut self, game: &Played) -> Result<()> {
        self.write(&Line::Game(game.clone()))
    }

    fn write(&mut self, line: &Line) -> Result<()> {
        let text = serde_json::to_string(line)? + "\n";
        Ok(self.0.as_mut().map_or(Ok(()), |file| file.write_all(text.as_bytes()))?)
    }
}
