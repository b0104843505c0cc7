//! What a terminal remembers between runs: its menu's settings and the puzzles' progress. A program that is
//! started with game options neither reads nor changes the settings, so that a script repeats.

use std::mem;

use frontend::tr;
use play::{Event, Snapshot, Status, Update};
use study::Progress;

use crate::{Launcher, Run, Settings, Suggestion, settings_file};

/// How the settings are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Keeping {
    /// No menu has been shown.
    #[default]
    Bypassed,
    Stored,
    /// The options forbid storing, or it has failed.
    Unstored,
}

/// What the game at the table means for the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counting {
    /// Nothing, since it is played on from another.
    Never,
    WhenOver,
    Counted {
        run_before: Option<Run>,
    },
}

impl Launcher {
    /// Takes up the remembered settings and language, where the options do not say otherwise. Returns a warning
    /// if they are lost.
    pub fn recall(&mut self) -> Option<String> {
        if self.keeping != Keeping::Bypassed {
            return None;
        }
        self.keeping = if self.options.no_save { Keeping::Unstored } else { Keeping::Stored };
        let path = settings_file::path().ok();
        let damaged = path.filter(|path| settings_file::read(path, &mut self.settings).is_err());
        let mut settings = self.settings.clone();
        settings.lang = frontend::requested_lang().or(settings.lang);
        settings.has_coach |= self.options.coach;
        self.lang = settings.lang.unwrap_or(self.lang);
        let lost = damaged.map(|path| tr!(self.lang, "settings-damaged", file = path.display()));
        let unstored = (settings != self.settings || lost.is_some()).then(|| self.change(settings));
        lost.or(unstored.flatten())
    }

    /// The menu's settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Replaces the settings, and stores those that differ. Returns a warning the first time that this fails.
    pub fn change(&mut self, settings: Settings) -> Option<String> {
        self.lang = settings.lang.unwrap_or(self.lang);
        let old = mem::replace(&mut self.settings, settings);
        if self.keeping != Keeping::Stored {
            return None;
        }
        let error = settings_file::path()
            .and_then(|path| settings_file::store_changes(&path, &old, &self.settings))
            .err()?;
        self.keeping = Keeping::Unstored;
        Some(tr!(self.lang, "settings-unstored", cause = self.lang.io_error(&error)))
    }

    /// Counts the game at the table towards the run. A result that is undone stops counting.
    pub fn note(&mut self, Update { event, snapshot, .. }: &Update) {
        if self.keeping == Keeping::Bypassed {
            return;
        }
        if *event == Event::Started {
            self.counting = Counting::WhenOver;
        }
        let run = match (self.counting, snapshot.status == Status::Over) {
            (Counting::WhenOver, true) => {
                self.catch_up_with_run();
                self.counting = Counting::Counted { run_before: self.settings.run };
                Run::after(self.settings.run, &snapshot.record)
            }
            (Counting::Counted { run_before }, false) => {
                self.counting = Counting::WhenOver;
                run_before
            }
            _ => return,
        };
        let mut settings = self.settings.clone();
        settings.run = run;
        if settings != self.settings {
            // The game itself cannot be stored either then, and that is reported.
            self.change(settings);
        }
    }

    /// Another program may have finished games meanwhile.
    fn catch_up_with_run(&mut self) {
        let mut stored = self.settings.clone();
        let is_read = self.keeping == Keeping::Stored
            && settings_file::path().and_then(|path| settings_file::read(&path, &mut stored)).is_ok();
        if is_read {
            self.settings.run = stored.run;
        }
    }

    /// Another level, if the game that has just ended makes a long run.
    pub fn suggestion(&self, snapshot: &Snapshot) -> Option<Suggestion> {
        let has_counted =
            snapshot.status == Status::Over && matches!(self.counting, Counting::Counted { .. });
        self.settings.run.filter(|_| has_counted)?.suggestion(self.lang)
    }

    /// The user's progress with the puzzles. More of it is stored, unless the options say not to.
    pub fn progress(&self) -> Progress {
        let progress = Progress::of_user().unwrap_or_default();
        if self.options.no_save { progress.unstored() } else { progress }
    }
}
