//! `cli-study review`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use app::{Draft, Failure};
use board_core::{Point, Side};
use records::Record;
use serde::Serialize;
use study::{GameReview, ReviewPlan, Study, StudyCommand};
use terminal::{ViewOptions, expecting};
use words::{Lang, key, message, parse_time};

use crate::{
    convert,
    facts::{ScoreFacts, write_json},
    numbers::Threads,
    source::{OneGame, SourceOptions},
    watch::watch,
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = key!("option-file").name())]
    file: Option<PathBuf>,
    #[command(flatten)]
    source: SourceOptions,
    #[arg(long = "time", value_name = "TIME", help = key!("option-move-time").name())]
    #[arg(value_parser = expecting(key!("expects-time"), parse_time))]
    move_time: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, help = key!("option-json-result").name())]
    json: bool,
    #[arg(long, value_name = "FILE", help = key!("option-out").name())]
    out: Option<PathBuf>,
    #[arg(long, requires = "out", help = key!("option-force").name())]
    force: bool,
    #[command(flatten)]
    view: ViewOptions,
}

#[derive(Serialize)]
struct Review<'a> {
    moves: Vec<Entry<'a>>,
    losing_move: Option<usize>,
    conclusion: String,
    provisional: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    number: usize,
    side: Side,
    r#move: Point,
    #[serde(flatten)]
    score: ScoreFacts,
    better: Option<Point>,
    missed_win: Option<&'a [Point]>,
    allowed_win: Option<&'a [Point]>,
    comment: Option<String>,
}

pub fn run(options: &Options, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let game = options.source.read_one(options.file.as_deref(), lang)?;
    let record = &game.record;
    let output =
        options.out.as_deref().map(|path| Output::prepare(&game, path, options.force)).transpose()?;
    let timed = |time| ReviewPlan::timed(time, options.threads.count());
    let plan = options.move_time.map_or(ReviewPlan::WHOLE, timed);
    let review = watch(|stop, show| {
        GameReview::of(record, plan, stop, &|progress| show(terminal::progress_text(&progress, lang)))
    })?;
    let saved = output.map_or(Ok(()), |output| output.write(review.clone(), lang));
    print(&review, record, options, lang, out).and(saved)
}

/// The file of `--out`.
struct Output<'a> {
    study: Study,
    path: &'a Path,
    force: bool,
}

impl<'a> Output<'a> {
    /// What would refuse the file does so now, and not after the review.
    fn prepare(game: &OneGame, path: &'a Path, force: bool) -> Result<Output<'a>, Failure> {
        let study = game.study()?;
        Draft::of_study(&study, path)?;
        if path.exists() && !force {
            return Err(Failure::Refused(message!("exists", file = path.to_owned())));
        }
        Ok(Output { study, path, force })
    }

    fn write(mut self, review: GameReview, lang: Lang) -> Result<(), Failure> {
        self.study.with_session(|session| {
            session.apply(StudyCommand::AfterMoves { count: review.remarks.len() })?;
            session.add_review(session.cursor().node, review, &lang)
        })?;
        convert::save(Draft::of_study(&self.study, self.path)?, self.path, self.force, lang)
    }
}

fn print(
    review: &GameReview,
    record: &Record,
    options: &Options,
    lang: Lang,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if !options.json {
        let board = options.view.draw(record, lang);
        return Ok(writeln!(
            out,
            "{board}\n{}\n\n{}",
            lang.result(record),
            terminal::review_text(review, lang)
        )?);
    }
    let moves = review.remarks.iter().enumerate().map(|(index, remark)| Entry {
        number: index + 1,
        side: remark.side,
        r#move: remark.point,
        score: ScoreFacts::of(remark.score),
        better: remark.better,
        missed_win: remark.missed_win.as_deref(),
        allowed_win: remark.allowed_win.as_deref(),
        comment: lang.comment(remark),
    });
    let losing_move = review.losing_move.map(|index| index + 1);
    let (conclusion, provisional) = (lang.conclusion(review), review.is_provisional);
    Ok(write_json(&Review { moves: moves.collect(), losing_move, conclusion, provisional }, out)?)
}
