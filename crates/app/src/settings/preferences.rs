//! What a terminal remembers between runs. A program that is started with game options neither reads nor changes the
//! settings, so that a script repeats.

use std::mem;

use words::{Lang, Message, Strength, message};

use super::{Run, Settings, file};
use crate::{GameSpec, Home};

/// How the settings are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Keeping {
    /// No menu has been shown.
    Bypassed,
    Stored,
    /// The home saves nothing, or that has failed.
    Unstored,
}

/// A person's settings and language.
pub struct Preferences {
    home: Home,
    settings: Settings,
    lang: Lang,
    keeping: Keeping,
    warning: Option<Message>,
}

impl Preferences {
    /// With the settings and the language that the program starts with.
    pub fn new(settings: Settings, lang: Lang, home: Home) -> Preferences {
        Preferences { home, settings, lang, keeping: Keeping::Bypassed, warning: None }
    }

    /// Takes up the stored settings. A language that is `requested`, and a coach that is on already, come first.
    pub fn recall(&mut self, requested: Option<Lang>) {
        if self.keeping != Keeping::Bypassed {
            return;
        }
        self.keeping = if self.home.saves() { Keeping::Stored } else { Keeping::Unstored };
        let has_coach = self.settings.has_coach;
        let is_damaged = file::read(self.home.store(), &mut self.settings).is_err();
        let mut settings = self.settings.clone();
        settings.lang = requested.or(settings.lang);
        settings.has_coach |= has_coach;
        self.lang = settings.lang.unwrap_or(self.lang);
        if settings != self.settings || is_damaged {
            self.change(settings);
        }
        if is_damaged {
            let path = self.home.store().path_of(file::NAME.as_ref()).unwrap_or_default();
            self.warning = Some(message!("settings-damaged", file = path));
        }
    }

    /// The language to speak.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// The menu's settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The level of the menu, or the usual one if no menu has been shown.
    pub fn strength(&self) -> Strength {
        if self.keeping == Keeping::Bypassed { Strength::default() } else { self.settings.strength() }
    }

    /// Replaces the settings, and stores those that differ.
    pub fn change(&mut self, settings: Settings) {
        self.lang = settings.lang.unwrap_or(self.lang);
        let old = mem::replace(&mut self.settings, settings);
        if self.keeping == Keeping::Stored
            && let Err(error) = file::store_changes(self.home.store(), &old, &self.settings)
        {
            self.keeping = Keeping::Unstored;
            self.warning = Some(message!("settings-unstored", cause = error));
        }
    }

    /// That the stored settings were damaged, or that they cannot be stored. It is told once.
    pub fn take_warning(&mut self) -> Option<Message> {
        self.warning.take()
    }

    /// The menu's game, against the computer at this `strength` if there is one. The settings are remembered.
    pub fn choose_game(&mut self, strength: Option<Strength>) -> GameSpec {
        let mut settings = self.settings.clone();
        strength.into_iter().for_each(|strength| settings.face_computer(strength));
        self.change(settings);
        self.settings.spec()
    }

    /// `wanted` is on or off, or else the other way than it is. Returns the news of it.
    pub fn switch_coach(&mut self, wanted: Option<bool>) -> Message {
        let mut settings = self.settings.clone();
        settings.has_coach = wanted.unwrap_or(!settings.has_coach);
        self.change(settings);
        if self.settings.has_coach { message!("coach-on") } else { message!("coach-off") }
    }

    pub(crate) fn keeps_run(&self) -> bool {
        self.keeping != Keeping::Bypassed
    }

    /// With the games that other programs have finished meanwhile.
    pub(crate) fn latest_run(&mut self) -> Option<Run> {
        let mut stored = self.settings.clone();
        if self.keeping == Keeping::Stored && file::read(self.home.store(), &mut stored).is_ok() {
            self.settings.run = stored.run;
        }
        self.settings.run
    }

    pub(crate) fn set_run(&mut self, run: Option<Run>) {
        if run != self.settings.run {
            let mut settings = self.settings.clone();
            settings.run = run;
            self.change(settings);
            // The game itself cannot be stored either then, and that is reported.
            self.warning = None;
        }
    }
}
