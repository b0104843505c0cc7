//! The menu, shown when no game option is given.

mod list;
mod settings;

use std::io;

use app::{Command, Failure, Setting, Sitting};
use native::{Entry, Launcher};
use terminal::{Detour, Typed, warner};
use words::{MessageKey, Strength, Worded, key, message, tr};

use self::list::{Choice, List};
use crate::{
    advice,
    detours::{self, Ending},
    dialogue::{Dialogue, say, tell_failure},
    files::LISTED_GAMES,
    game::{self, LeftGame, Sequel},
    narrate,
};

struct Menu<'a> {
    launcher: &'a mut Launcher,
    dialogue: &'a mut Dialogue,
    last_game: Option<LeftGame>,
}

enum Item {
    /// At this strength, or else as the settings say.
    Play(Option<Strength>),
    Change(Setting),
    Coach(Option<bool>),
    Resume,
    History,
    Review,
    Rules,
    Detour(Detour),
    /// A command for the game that has just ended.
    AtLastTable(Typed),
}

pub fn run(launcher: &mut Launcher, dialogue: &mut Dialogue) -> Result<(), Failure> {
    launcher.recall();
    let mut menu = Menu { launcher, dialogue, last_game: None };
    loop {
        let lang = menu.launcher.lang();
        menu.launcher.preferences.take_warning().into_iter().for_each(warner(lang));
        let Some(item) = menu.choose()? else { return Ok(()) };
        tell_failure(menu.obey(item), lang)?;
    }
}

impl Menu<'_> {
    /// The items that are always there keep their numbers, so new ones go last.
    fn choose(&mut self) -> io::Result<Option<Item>> {
        let (lang, settings) = (self.launcher.lang(), self.launcher.settings());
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
            action(Item::Play(None), key!("menu-play"), key!("means-play")),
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
            action(Item::Detour(Detour::Puzzle(None)), key!("menu-puzzles"), key!("means-puzzles")),
            setting(Setting::Coach),
            setting(Setting::Language),
        ];
        let finished = self.last_game.as_ref().and_then(|game| game.sitting.as_ref());
        if finished.is_some_and(Sitting::can_retry) {
            let at_table = |command| Item::AtLastTable(Typed::Table(command));
            choices.push(action(at_table(Command::Retry), key!("menu-retry"), key!("means-retry")));
            choices.push(action(at_table(Command::Undo), key!("menu-undo"), key!("means-undo")));
        }
        let suggestion = finished.and_then(|sitting| sitting.suggestion(&self.launcher.preferences));
        choices.extend(suggestion.map(|suggestion| {
            Choice::new(
                Item::Play(Some(suggestion.strength)),
                suggestion.label.words(lang),
                lang.strength_meaning(suggestion.strength),
            )
        }));
        let footer = Some(tr!(lang, "text-menu-paste"));
        let list = List { title: tr!(lang, "title"), choices, zero: tr!(lang, "menu-exit"), footer };
        let has_table = finished.is_some();
        list.choose_or_read(self.dialogue, lang, |typed| item_of(typed, has_table))
    }

    fn obey(&mut self, item: Item) -> Result<(), Failure> {
        let (lang, settings) = (self.launcher.lang(), self.launcher.settings());
        match item {
            Item::Play(strength) => {
                let spec = self.launcher.preferences.choose_game(strength);
                self.play(self.launcher.play(&spec)?)?;
            }
            Item::Change(setting) => {
                let changed = settings::change(setting, settings, self.dialogue, lang)?;
                changed.into_iter().for_each(|settings| self.launcher.preferences.change(settings));
            }
            Item::Coach(wanted) => say(self.launcher.preferences.switch_coach(wanted).words(lang))?,
            Item::Resume => self.play(self.launcher.resume(warner(lang))?)?,
            Item::History => self.play_stored()?,
            Item::Review => self.review()?,
            Item::Rules => narrate::show_rules(settings.rules(), settings.opening, lang)?,
            Item::Detour(detour) => {
                if let Ending::PlayOn(wish) = detours::take(detour, None, self.launcher, self.dialogue)? {
                    self.play(self.launcher.play_on(*wish)?)?;
                }
            }
            Item::AtLastTable(typed) => {
                let sitting = self.last_game.take().and_then(|game| game.sitting);
                self.last_game = sitting
                    .map(|sitting| game::go_back(sitting, typed, self.launcher, self.dialogue))
                    .transpose()?;
            }
        }
        Ok(())
    }

    fn play(&mut self, entry: Entry) -> Result<(), Failure> {
        self.last_game = Some(game::play(entry, Sequel::Menu, self.launcher, self.dialogue)?);
        Ok(())
    }

    /// The game that was left last, or else the latest stored one.
    fn review(&self) -> Result<(), Failure> {
        let lang = self.launcher.lang();
        let record = match &self.last_game {
            Some(game) => Some(game.record.clone()),
            None => self.launcher.home().games(warner(lang))?.next().map(|game| game.record),
        };
        let record = record.ok_or_else(|| Failure::Refused(message!("text-no-last-game")))?;
        advice::tell_review(&app::review(record, self.launcher.host())?, self.dialogue, lang)
    }

    fn play_stored(&mut self) -> Result<(), Failure> {
        let lang = self.launcher.lang();
        let stored = self.launcher.home().games(warner(lang))?.take(LISTED_GAMES);
        let choices =
            stored.map(|game| Choice::new(game.record.clone(), lang.summary(&game.record), String::new()));
        let list = List::new(tr!(lang, "menu-history"), choices, lang);
        if list.choices.is_empty() {
            return Err(Failure::Refused(message!("history-empty")));
        }
        let Some(record) = list.choose(self.dialogue, lang)? else { return Ok(()) };
        self.play(self.launcher.play_on(record)?)
    }
}

/// The commands that the menu takes beside its numbers. `has_table`: a finished game can still be commanded.
fn item_of(typed: Typed, has_table: bool) -> Option<Item> {
    Some(match typed {
        Typed::Table(Command::Rematch) => Item::Play(None),
        Typed::Review => Item::Review,
        Typed::Rules => Item::Rules,
        Typed::Coach(wanted) => Item::Coach(wanted),
        Typed::Detour(Detour::History(None)) => Item::History,
        Typed::Detour(detour) => Item::Detour(detour),
        Typed::Table(Command::Undo | Command::Retry)
        | Typed::Line
        | Typed::Board
        | Typed::Numbers
        | Typed::Save(..)
            if has_table =>
        {
            Item::AtLastTable(typed)
        }
        _ => return None,
    })
}
