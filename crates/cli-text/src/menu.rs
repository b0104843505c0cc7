//! The menu, shown when no game option is given.

use std::io;

use board_core::{Rule, Rules};
use frontend::{
    Failure, Lang, Occupant, OpeningRule, Preset, Record, Strength, Timing, parse_number, parse_size, tr,
    warn,
};
use launch::{Launcher, Plan, Settings};

use crate::{
    advice,
    dialogue::{Dialogue, say},
    files::LISTED_GAMES,
    game,
};

struct Menu<'a> {
    dialogue: &'a mut Dialogue,
    lang: Lang,
    settings: Settings,
    last_game: Option<Record>,
}

pub fn run(launcher: &mut Launcher, dialogue: &mut Dialogue) -> Result<(), Failure> {
    let lang = launcher.lang;
    let mut menu = Menu { dialogue, lang, settings: Settings::new(launcher.defaults), last_game: None };
    loop {
        let entry = match menu.main()? {
            None => return Ok(()),
            Some(Item::Play) => menu.settings.spec().plan(lang).map(|plan| Some(plan.into())),
            Some(Item::Resume) => launcher.resume(warn).map(Some),
            Some(Item::History) => menu.choose_stored(launcher).map(|plan| plan.map(Into::into)),
            Some(Item::Review) => {
                menu.last_game.iter().try_for_each(|record| advice::review(record, lang).map(drop))?;
                continue;
            }
            Some(setting) => {
                menu.change(setting)?;
                continue;
            }
        };
        let played =
            entry.and_then(|entry| entry.map(|entry| game::play(entry, launcher, menu.dialogue)).transpose());
        match played {
            Ok(Some((_, record))) => menu.last_game = Some(record),
            Ok(None) => {}
            Err(failure) => game::show_failure(failure)?,
        }
    }
}

#[derive(Clone, Copy)]
enum Item {
    Play,
    Game,
    Opponent,
    Level,
    Starter,
    Resume,
    History,
    Clock,
    Opening,
    Review,
}

impl Menu<'_> {
    fn main(&mut self) -> io::Result<Option<Item>> {
        let lang = self.lang;
        let setting = |name: String, value: String| tr!(lang, "menu-setting", name = name, value = value);
        let settings = &self.settings;
        let items = [
            (Item::Play, tr!(lang, "menu-play")),
            (Item::Game, setting(tr!(lang, "menu-game"), lang.game(settings.rules()))),
            (Item::Opponent, setting(tr!(lang, "menu-opponent"), self.opponent_name(&settings.opponent))),
            (Item::Level, setting(tr!(lang, "menu-level"), lang.strength(settings.strength()))),
            (Item::Starter, setting(tr!(lang, "menu-starter"), self.starter_name(settings.opponent_starts))),
            (Item::Resume, tr!(lang, "menu-resume")),
            (Item::History, tr!(lang, "menu-history")),
            (Item::Clock, setting(tr!(lang, "menu-clock"), lang.clock(settings.clock))),
            (Item::Opening, setting(tr!(lang, "menu-opening"), lang.opening_rule(settings.opening))),
        ];
        let review = self.last_game.as_ref().map(|_| (Item::Review, tr!(lang, "menu-review")));
        self.choose(&tr!(lang, "title"), items.into_iter().chain(review), &tr!(lang, "menu-exit"))
    }

    fn change(&mut self, setting: Item) -> io::Result<()> {
        let (lang, back) = (self.lang, tr!(self.lang, "text-back"));
        match setting {
            Item::Game => self.settings.chosen_rules = self.choose_rules()?.or(self.settings.chosen_rules),
            Item::Opponent => {
                let computer = Occupant::Minimax(self.settings.strength());
                let opponents = [computer, Occupant::Human, Occupant::WinBlock, Occupant::Random];
                let items = opponents.map(|occupant| (occupant.clone(), self.opponent_name(&occupant)));
                if let Some(opponent) = self.choose(&tr!(lang, "menu-opponent"), items, &back)? {
                    self.settings.opponent = opponent;
                }
            }
            Item::Clock => {
                let items = Timing::usual().map(|clock| (clock, lang.clock(clock)));
                if let Some(clock) = self.choose(&tr!(lang, "menu-clock"), items, &back)? {
                    self.settings.clock = clock;
                }
            }
            Item::Opening => {
                let items = OpeningRule::ALL.map(|opening| (opening, lang.opening_rule(opening)));
                if let Some(opening) = self.choose(&tr!(lang, "menu-opening"), items, &back)? {
                    self.settings.opening = opening;
                }
            }
            Item::Level => {
                let items = Strength::all().into_iter().map(|strength| (strength, lang.strength(strength)));
                if let Some(strength) = self.choose(&tr!(lang, "menu-level"), items, &back)? {
                    self.settings.face_computer(strength);
                }
            }
            _ => {
                let items = [false, true].map(|computer| (computer, self.starter_name(computer)));
                if let Some(opponent_starts) = self.choose(&tr!(lang, "menu-starter"), items, &back)? {
                    self.settings.opponent_starts = opponent_starts;
                }
            }
        }
        Ok(())
    }

    fn opponent_name(&self, occupant: &Occupant) -> String {
        match occupant {
            Occupant::Human => tr!(self.lang, "opponent-human"),
            Occupant::Minimax(_) => tr!(self.lang, "opponent-computer"),
            other => self.lang.occupant(other),
        }
    }

    fn starter_name(&self, is_computer: bool) -> String {
        if is_computer { tr!(self.lang, "starter-computer") } else { tr!(self.lang, "starter-person") }
    }

    fn choose_rules(&mut self) -> io::Result<Option<Rules>> {
        let lang = self.lang;
        let name = |preset: Preset| {
            tr!(lang, "menu-setting", name = lang.preset(preset), value = lang.rules(preset.rules))
        };
        let presets = Preset::ALL.map(|preset| (Some(preset.rules), name(preset)));
        let items = presets.into_iter().chain([(None, tr!(lang, "text-other-game"))]);
        match self.choose(&tr!(lang, "menu-game"), items, &tr!(lang, "text-back"))? {
            Some(None) => self.ask_rules(),
            chosen => Ok(chosen.flatten()),
        }
    }

    fn ask_rules(&mut self) -> io::Result<Option<Rules>> {
        let lang = self.lang;
        // An unreadable number counts as 0, which gets the message that names the limit.
        let rules = |(width, height), k| {
            Rules::new(width, height, k, Rule::Freestyle).map_err(|error| lang.rules_error(error))
        };
        let board = self.ask_until_valid(&tr!(lang, "text-ask-size"), |text| {
            rules(parse_size(text).unwrap_or_default(), Rules::MIN_K)
        })?;
        let Some(size) = board.map(|board| (board.width(), board.height())) else { return Ok(None) };
        let Some(freestyle) = self
            .ask_until_valid(&tr!(lang, "text-ask-k"), |text| rules(size, parse_number(text).unwrap_or(0)))?
        else {
            return Ok(None);
        };
        let items =
            Rule::ALL.iter().filter_map(|&rule| Some((freestyle.with_rule(rule).ok()?, lang.rule(rule))));
        self.choose(&tr!(lang, "menu-rule"), items, &tr!(lang, "text-back"))
    }

    fn choose_stored(&mut self, launcher: &Launcher) -> Result<Option<Plan>, Failure> {
        let lang = self.lang;
        let stored = frontend::stored_games(lang, warn)?.take(LISTED_GAMES);
        let items: Vec<_> = stored.map(|(_, record)| (record.clone(), lang.summary(&record))).collect();
        if items.is_empty() {
            return Err(Failure::Failed(tr!(lang, "history-empty")));
        }
        let record = self.choose(&tr!(lang, "menu-history"), items, &tr!(lang, "text-back"))?;
        record.map(|record| launcher.play_on(record.into()).plan(lang)).transpose()
    }

    /// Lists `items` from 1, with `zero` last. `None` is 0, `quit` or the end of input.
    fn choose<T>(
        &mut self,
        title: &str,
        items: impl IntoIterator<Item = (T, String)>,
        zero: &str,
    ) -> io::Result<Option<T>> {
        if self.dialogue.has_input_ended() {
            return Ok(None);
        }
        let (values, labels): (Vec<T>, Vec<String>) = items.into_iter().unzip();
        say(format!("\n{title}"))?;
        for (number, label) in (1..).zip(labels.iter().map(String::as_str)).chain([(0, zero)]) {
            say(format!("{number:>3}  {label}"))?;
        }
        let wrong = tr!(self.lang, "text-wrong-choice", min = 0, max = values.len());
        let number = self.ask_until_valid(&tr!(self.lang, "text-choose"), |text| {
            let quit = (frontend::Typed::read(text) == frontend::Typed::Quit).then_some(0);
            parse_number(text)
                .ok()
                .map(usize::from)
                .or(quit)
                .filter(|&number| number <= values.len())
                .ok_or(wrong.clone())
        })?;
        Ok(number.and_then(|number| values.into_iter().nth(number.checked_sub(1)?)))
    }

    fn ask_until_valid<T>(
        &mut self,
        prompt: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> io::Result<Option<T>> {
        while let Some(line) = self.dialogue.ask(prompt)? {
            match read(&line) {
                Ok(value) => return Ok(Some(value)),
                Err(_) if line.is_empty() => {}
                Err(message) => say(message)?,
            }
        }
        Ok(None)
    }
}
