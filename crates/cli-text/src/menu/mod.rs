//! The menu, shown when no game option is given.

mod list;
mod settings;

use std::{io, path::PathBuf, sync::Arc};

use frontend::{Failure, GameFile, MessageKey, Strength, Typed, key, tr, warn};
use native::{Entry, Launcher, Setting};
use play::Command;

use self::list::{Choice, List};
use crate::{
    advice, coach,
    dialogue::Dialogue,
    files::{self, LISTED_GAMES},
    game::{self, LeftTable, Sequel},
    narrate, paste, puzzles, reading,
};

struct Menu<'a> {
    launcher: &'a mut Launcher,
    dialogue: &'a mut Dialogue,
    last_game: Option<LeftTable>,
}

enum Item {
    Play,
    PlayAt(Strength),
    Change(Setting),
    Coach(Option<bool>),
    Resume,
    History,
    Review,
    Puzzles(Option<usize>),
    Rules,
    /// With the text's first line.
    Paste(String),
    Load(PathBuf, Option<usize>),
    Study(PathBuf, Option<usize>),
    /// A command for the game that has just ended.
    AtLastTable(Typed),
}

pub fn run(launcher: &mut Launcher, dialogue: &mut Dialogue) -> Result<(), Failure> {
    launcher.recall().into_iter().for_each(warn);
    let mut menu = Menu { launcher, dialogue, last_game: None };
    while let Some(item) = menu.choose()? {
        menu.obey(item).or_else(game::show_failure)?;
    }
    Ok(())
}

impl Menu<'_> {
    /// The items that are always there keep their numbers, so new ones go last.
    fn choose(&mut self) -> io::Result<Option<Item>> {
        let (lang, settings) = (self.launcher.lang, self.launcher.settings());
        let action = |item, label: MessageKey, meaning: MessageKey| {
            Choice::new(item, tr!(lang, label), tr!(lang, meaning))
        };
        let setting = |setting: Setting| {
            Choice::new(
                Item::Change(setting),
                settings::label(setting, settings, lang),
                setting.meaning(settings, lang),
            )
        };
        let mut choices = vec![
            action(Item::Play, key!("menu-play"), key!("means-play")),
            setting(Setting::Game),
            setting(Setting::Opponent),
            setting(Setting::Level),
            setting(Setting::Starter),
            action(Item::Resume, key!("menu-resume"), key!("means-resume")),
            action(Item::History, key!("menu-history"), key!("means-history")),
            setting(Setting::Clock),
            setting(Setting::Opening),
            action(Item::Review, key!("menu-review"), key!("means-review")),
            action(Item::Rules, key!("menu-rules"), key!("means-rules")),
            action(Item::Puzzles(None), key!("menu-puzzles"), key!("means-puzzles")),
            setting(Setting::Coach),
            setting(Setting::Language),
        ];
        let finished = self.last_game.as_ref().filter(|table| table.is_open()).map(|table| &table.snapshot);
        if finished.is_some_and(|snapshot| snapshot.side_to_retry().is_some()) {
            let at_table = |command| Item::AtLastTable(Typed::Table(command));
            choices.push(action(at_table(Command::Retry), key!("menu-retry"), key!("means-retry")));
            choices.push(action(at_table(Command::Undo), key!("menu-undo"), key!("means-undo")));
        }
        let suggestion = finished.and_then(|snapshot| self.launcher.suggestion(snapshot));
        choices.extend(suggestion.map(|suggestion| {
            Choice::new(
                Item::PlayAt(suggestion.strength),
                suggestion.label,
                lang.strength_meaning(suggestion.strength),
            )
        }));
        let footer = Some(tr!(lang, "text-menu-paste"));
        let list = List { title: tr!(lang, "title"), choices, zero: tr!(lang, "menu-exit"), footer };
        let has_table = finished.is_some();
        list.choose_or_read(self.dialogue, lang, |typed| item_of(typed, has_table))
    }

    fn obey(&mut self, item: Item) -> Result<(), Failure> {
        let (lang, mut settings) = (self.launcher.lang, self.launcher.settings().clone());
        match item {
            Item::Play => {
                let plan = settings.spec().plan(lang)?;
                self.launcher.change(settings).into_iter().for_each(warn);
                self.play(plan.into())?;
            }
            Item::PlayAt(strength) => {
                settings.face_computer(strength);
                self.launcher.change(settings).into_iter().for_each(warn);
                self.obey(Item::Play)?;
            }
            Item::Change(setting) => {
                let changed = settings::change(setting, &settings, self.dialogue, lang)?;
                changed.and_then(|settings| self.launcher.change(settings)).into_iter().for_each(warn);
            }
            Item::Coach(wanted) => coach::switch(wanted, self.launcher)?,
            Item::Resume => self.play(self.launcher.resume(warn)?)?,
            Item::History => self.play_stored()?,
            Item::Review => self.review()?,
            Item::Puzzles(number) => drop(puzzles::run_from(number, self.launcher, self.dialogue)?),
            Item::Rules => narrate::show_rules(settings.rules(), settings.opening, lang)?,
            Item::Paste(first_line) => {
                let text = paste::read(&first_line, self.dialogue, lang)?;
                let file = paste::open(&text, self.launcher, self.dialogue)?;
                self.play_on(file, None)?;
            }
            Item::Load(path, number) => {
                self.play_on(files::open(&path, self.launcher, self.dialogue)?, number)?
            }
            Item::Study(path, number) => {
                if let Some(study) = files::find_study(&path, number, self.launcher, self.dialogue)? {
                    reading::run(study, self.launcher, self.dialogue)?;
                }
            }
            Item::AtLastTable(typed) => {
                let table =
                    self.last_game.take().map(|table| table.go_back(typed, self.launcher, self.dialogue));
                self.last_game = table.transpose()?;
            }
        }
        Ok(())
    }

    fn play(&mut self, entry: Entry) -> Result<(), Failure> {
        self.last_game = Some(game::play(entry, Sequel::Menu, self.launcher, self.dialogue)?);
        Ok(())
    }

    fn play_on(&mut self, file: Arc<GameFile>, number: Option<usize>) -> Result<(), Failure> {
        let lang = self.launcher.lang;
        let Some(origin) = files::load(file, number, lang)? else { return Ok(()) };
        self.play(self.launcher.play_on(origin).plan(lang)?.into())
    }

    /// The game that was left last, or else the latest stored one.
    fn review(&self) -> Result<(), Failure> {
        let lang = self.launcher.lang;
        let record = match &self.last_game {
            Some(table) => Some(table.snapshot.record.clone()),
            None => frontend::stored_games(lang, warn)?.next().map(|(_, record)| record),
        };
        let record = record.ok_or_else(|| Failure::Failed(tr!(lang, "text-no-last-game")))?;
        Ok(advice::review(&record, lang).map(drop)?)
    }

    fn play_stored(&mut self) -> Result<(), Failure> {
        let lang = self.launcher.lang;
        let stored = frontend::stored_games(lang, warn)?.take(LISTED_GAMES);
        let choices =
            stored.map(|(_, record)| Choice::new(record.clone(), lang.summary(&record), String::new()));
        let list = List::new(tr!(lang, "menu-history"), choices, lang);
        if list.choices.is_empty() {
            return Err(Failure::Failed(tr!(lang, "history-empty")));
        }
        let Some(record) = list.choose(self.dialogue, lang)? else { return Ok(()) };
        self.play(self.launcher.play_on(record.into()).plan(lang)?.into())
    }
}

/// The commands that the menu takes beside its numbers. `has_table`: a finished game can still be commanded.
fn item_of(typed: Typed, has_table: bool) -> Option<Item> {
    Some(match typed {
        Typed::Table(Command::Rematch) => Item::Play,
        Typed::Review => Item::Review,
        Typed::Rules => Item::Rules,
        Typed::Puzzle(number) => Item::Puzzles(number),
        Typed::Coach(wanted) => Item::Coach(wanted),
        Typed::History(None) => Item::History,
        Typed::Paste(first_line) => Item::Paste(first_line),
        Typed::Load(path, number) => Item::Load(path, number),
        Typed::Study(Some((path, number))) => Item::Study(path, number),
        Typed::Table(Command::Undo | Command::Retry) | Typed::Line | Typed::Board | Typed::Save(..)
            if has_table =>
        {
            Item::AtLastTable(typed)
        }
        _ => return None,
    })
}
