//! One sitting at a table: typed lines become commands, and updates become text.

use std::{io, iter, path::Path, sync::mpsc};

use board_core::Side;
use frontend::{
    Failure, GameFile, Lang, Launcher, Overwrite, Plan, ReadOptions, Record, Saved, Seat, Typed, tr, warn,
};
use play::{Event, Snapshot, Status, Table, Update};

use crate::{
    dialogue::{Dialogue, say},
    study,
};

/// How many games a list shows.
const LISTED_GAMES: usize = 20;
/// How much of an unreadable line is quoted.
const QUOTED_CHARS: usize = 30;

pub enum Ending {
    Finished,
    Quit,
    /// The game was left while an outside engine had failed.
    Stalled,
}

type Updates = Box<dyn Iterator<Item = Update>>;

struct Sitting<'a> {
    launcher: &'a mut Launcher,
    lang: Lang,
    seats: [Seat; 2],
    table: Table,
    updates: Updates,
}

/// Returns how the sitting ended, and the game as it then stood.
pub fn play(
    plan: Plan,
    launcher: &mut Launcher,
    dialogue: &mut Dialogue,
) -> Result<(Ending, Record), Failure> {
    let (lang, seats) = (launcher.lang, plan.seats.clone());
    let (table, updates) = open(plan, launcher)?;
    let mut sitting = Sitting { launcher, lang, seats, table, updates };
    let (mut snapshot, mut has_played) = sitting.catch_up()?;
    let ending = loop {
        let has_people = snapshot.is_person.contains(&true);
        let prompt = match snapshot.status {
            // A game that was over when it was opened can still be taken back.
            Status::Over if has_played || !has_people => break Ending::Finished,
            Status::Over => tr!(lang, "text-prompt-over"),
            Status::Stalled if !has_people => break Ending::Stalled,
            Status::Stalled => tr!(lang, "text-prompt-stalled"),
            _ => tr!(
                lang,
                "text-prompt",
                side = sitting.launcher.view(&snapshot.record).side_label(snapshot.record.game.to_move())
            ),
        };
        let line = dialogue.ask(&prompt)?;
        let Some(line) = line.filter(|line| Typed::read(line) != Typed::Quit) else {
            break if snapshot.status == Status::Stalled { Ending::Stalled } else { Ending::Quit };
        };
        match sitting.obey(&line, &snapshot) {
            Ok(true) => (snapshot, has_played) = sitting.catch_up()?,
            Ok(false) => {}
            Err(failure) => show_failure(failure)?,
        }
    };
    Ok((ending, snapshot.record))
}

/// Tells of a failed command, after which the dialogue goes on.
pub fn show_failure(failure: Failure) -> io::Result<()> {
    match failure {
        Failure::Io(error) => Err(error),
        other => say(other),
    }
}

/// The file's game with this number, after telling of its notes.
pub fn pick(file: &GameFile, number: Option<usize>, lang: Lang) -> Result<&Record, Failure> {
    let number = file.pick(number)?;
    let record = file.game(number)?;
    lang.reading_notes(record).iter().for_each(|note| warn(file.about(number, note)));
    Ok(record)
}

fn open(plan: Plan, launcher: &mut Launcher) -> Result<(Table, Updates), Failure> {
    let (sender, updates) = mpsc::channel();
    let (table, first) = launcher.open(plan, move |update| drop(sender.send(update)))?;
    Ok((table, Box::new(iter::once(first).chain(updates))))
}

impl Sitting<'_> {
    /// Shows updates until the table waits for a person. Also says whether the last was play.
    fn catch_up(&mut self) -> Result<(Snapshot, bool), Failure> {
        loop {
            let update =
                self.updates.next().ok_or_else(|| Failure::Failed(tr!(self.lang, "text-unfinished")))?;
            self.show(&update)?;
            if !matches!(update.snapshot.status, Status::Thinking | Status::Hinting) {
                return Ok((update.snapshot, matches!(update.event, Event::Moved(..) | Event::Resigned)));
            }
        }
    }

    fn show(&self, Update { event, snapshot, storage_failure }: &Update) -> io::Result<()> {
        let (lang, record) = (self.lang, &snapshot.record);
        if *event == Event::Started {
            say(format!("\n{}", lang.rules(record.game.rules())))?;
            for side in Side::ALL {
                say(tr!(
                    lang,
                    "side-player",
                    side = side,
                    player = lang.player(&record.players[side.index()])
                ))?;
            }
            if snapshot.is_person.contains(&true) {
                say(tr!(lang, "text-intro"))?;
            }
        }
        match lang.event(event, snapshot) {
            Some(message) if matches!(event, Event::Failed(..)) => warn(message),
            Some(message) => say(message)?,
            None => {}
        }
        if matches!(event, Event::Started | Event::Moved(..) | Event::Undone(_) | Event::Redone(_)) {
            self.show_board(record)?;
        }
        if let Some(failure) = storage_failure {
            warn(lang.storage_failure(failure));
        }
        if snapshot.status == Status::Over && !matches!(event, Event::Refused(_)) {
            say(lang.result(record))?;
        }
        Ok(())
    }

    fn show_board(&self, record: &Record) -> io::Result<()> {
        say(format!("\n{}", self.launcher.view(record).draw(record)))
    }

    /// Whether the table has updates to show.
    fn obey(&mut self, line: &str, snapshot: &Snapshot) -> Result<bool, Failure> {
        let lang = self.lang;
        match Typed::read(line) {
            Typed::Table(command) => {
                self.table.send(command);
                return Ok(true);
            }
            Typed::Load(path, number) => return self.load(&path, number),
            Typed::History(Some(number)) => {
                let stored = frontend::stored_games(lang, warn)?.nth(number.wrapping_sub(1));
                let (_, record) =
                    stored.ok_or_else(|| Failure::Failed(tr!(lang, "text-no-stored", number = number)))?;
                return self.switch_to(&record);
            }
            Typed::History(None) => self.list_history()?,
            Typed::Save(path, overwrite) => self.save(&snapshot.record, &path, overwrite)?,
            Typed::Board => self.show_board(&snapshot.record)?,
            Typed::Analyse => study::analyse(&snapshot.record, self.launcher)?,
            Typed::Review => study::review(&snapshot.record, lang)?,
            Typed::Help => say(tr!(lang, "text-help"))?,
            Typed::MissingFile => say(tr!(lang, "text-missing-file"))?,
            Typed::Unreadable => {
                say(tr!(lang, "text-unreadable", text = line.chars().take(QUOTED_CHARS).collect::<String>()))?
            }
            Typed::Nothing | Typed::Quit => {}
        }
        Ok(false)
    }

    fn save(&self, record: &Record, path: &Path, overwrite: Overwrite) -> Result<(), Failure> {
        match frontend::save(std::slice::from_ref(record), path, overwrite, self.lang)? {
            Saved::Exists => say(tr!(self.lang, "exists", file = path.display()))?,
            Saved::Written(dropped) => {
                dropped.iter().try_for_each(say)?;
                say(tr!(self.lang, "saved", file = path.display()))?;
            }
        }
        Ok(())
    }

    fn load(&mut self, path: &Path, number: Option<usize>) -> Result<bool, Failure> {
        let mut options = ReadOptions::default();
        options.rule = self.launcher.options.board.rule;
        let file = GameFile::open(path, options, self.lang)?;
        if number.is_some() || file.count() == 1 {
            return self.switch_to(pick(&file, number, self.lang)?);
        }
        for number in 1..=file.count().min(LISTED_GAMES) {
            say(format!("{number:>3}  {}", file.summary(number)))?;
        }
        say(tr!(self.lang, "text-pick-game", count = file.count()))?;
        Ok(false)
    }

    fn list_history(&self) -> Result<(), Failure> {
        let mut closing = tr!(self.lang, "history-empty");
        for (number, (_, record)) in (1..=LISTED_GAMES).zip(frontend::stored_games(self.lang, warn)?) {
            say(format!("{number:>3}  {}", self.lang.summary(&record)))?;
            closing = tr!(self.lang, "text-pick-stored");
        }
        Ok(say(closing)?)
    }

    /// Goes on from `record` with the same players. If that fails, the present game stays.
    fn switch_to(&mut self, record: &Record) -> Result<bool, Failure> {
        (self.table, self.updates) = open(Plan::play_on(record, self.seats.clone()), self.launcher)?;
        Ok(true)
    }
}
