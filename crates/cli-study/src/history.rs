//! `cli-study history`.

use std::{collections::BTreeMap, io::Write};

use app::{Failure, StoredGame};
use board_core::Side;
use records::{GameTree, Record};
use terminal::warner;
use words::{Lang, Occupant, key, tr};

use crate::facts::{Facts, write_json};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, help = key!("option-json").name())]
    json: bool,
}

/// Games from the person's side, or from X's where both sides are people.
#[derive(Default)]
struct Score {
    wins: usize,
    draws: usize,
    losses: usize,
    unfinished: usize,
}

pub fn run(options: &Options, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let home = native::user_home(false);
    let mut games = Vec::from_iter(home.games(warner(lang))?);
    // The latest game and the scores come last, where a terminal leaves them in view.
    games.reverse();
    if options.json {
        return Ok(games.iter().try_for_each(|StoredGame { path, record, .. }| {
            let notes = lang.each(&words::reading_notes(record));
            let mut facts = Facts::of(record, &GameTree::from(record), 1, &notes);
            facts.file = Some(path.display().to_string());
            write_json(&facts, out)
        })?);
    }
    let studies = home.studies(warner(lang))?;
    for study in studies.iter().rev() {
        let path = records::printable(&study.path.to_string_lossy());
        writeln!(out, "{}  {path}", words::pad(&lang.study_summary(study), 82))?;
    }
    let Some(folder) = games.first().and_then(|game| game.path.parent()) else {
        if studies.is_empty() {
            writeln!(out, "{}", tr!(lang, "history-empty"))?;
        }
        return Ok(());
    };
    let mut scores: BTreeMap<Option<String>, Score> = BTreeMap::new();
    for StoredGame { path, record, .. } in &games {
        let name = records::printable(&path.file_name().unwrap_or_default().to_string_lossy());
        writeln!(out, "{}  {name}", words::pad(&lang.summary(record), 82))?;
        tally(record, &mut scores, lang);
    }
    writeln!(out, "\n{}", tr!(lang, "study-folder", folder = folder.display()))?;
    for (opponent, Score { wins, draws, losses, unfinished }) in scores {
        let key = if opponent.is_some() { key!("study-against") } else { key!("study-two-humans") };
        let opponent = opponent.unwrap_or_default();
        writeln!(
            out,
            "{}",
            tr!(
                lang,
                key,
                opponent = opponent,
                wins = wins,
                draws = draws,
                losses = losses,
                open = unfinished
            )
        )?;
    }
    Ok(())
}

/// Scores are kept by opponent; `None` is another person.
fn tally(record: &Record, scores: &mut BTreeMap<Option<String>, Score>, lang: Lang) {
    let is_person = |side: &Side| Occupant::recorded(&record.players[side.index()]) == Some(Occupant::Human);
    let Some(own) = Side::ALL.into_iter().find(is_person) else { return };
    let opponent = Some(own.opponent()).filter(|side| !is_person(side));
    let score = scores.entry(opponent.map(|side| lang.player(&record.players[side.index()]))).or_default();
    *match record.verdict().map(|verdict| verdict.winner) {
        None => &mut score.unfinished,
        Some(None) => &mut score.draws,
        Some(Some(winner)) if winner == own => &mut score.wins,
        Some(Some(_)) => &mut score.losses,
    } += 1;
}
