//! Carrying out what the user has told an overlay, or has pasted.

use std::path::Path;

use app::{Consent, Failure, SaveOutcome};
use native::UserFiles;
use words::{key, tr};

use super::Console;
use crate::{
    canvas::Action,
    message::Message,
    overlay::{Deed, Overlay, ToSave},
};

impl Console {
    /// If a file cannot be opened or saved, its name stays to be corrected.
    pub(super) fn answer(&mut self, overlay: Overlay, action: Option<Action>) -> Result<(), Failure> {
        let (left, deed) = overlay.act(action);
        self.overlay = left;
        if let Some(deed) = deed {
            self.overlay = self.carry_out(deed)?;
        }
        Ok(())
    }

    /// The start screen takes a paste as the list of files does. A game takes none, since its clock may be running.
    pub(super) fn paste(&mut self, text: &str) -> Result<(), Failure> {
        self.notices.clear();
        let deed = match (&mut self.overlay, self.browsing.last_mut()) {
            _ if self.targets.is_blind => None,
            (Some(overlay), _) => overlay.paste(text),
            (None, Some(screen)) => {
                let next = screen.paste(text, self.launcher.lang());
                return self.go(next);
            }
            (None, None) if self.game.is_none() => self.overlay.insert(Overlay::ask_open()).paste(text),
            (None, None) => None,
        };
        if let Some(deed) = deed {
            self.overlay = self.carry_out(deed)?;
        }
        Ok(())
    }

    pub(super) fn open_text(&mut self, text: &str) -> Result<(), Failure> {
        self.browse(self.launcher.open_pasted(text)?, None)
    }

    /// Returns the question that this raises, if any.
    fn carry_out(&mut self, deed: Deed) -> Result<Option<Overlay>, Failure> {
        match deed {
            Deed::Open(path) => self.browse(self.launcher.open_file(&path)?, None)?,
            Deed::OpenText(text) => self.open_text(&text)?,
            Deed::Save(path, to_save, consent) => return self.save(&path, to_save, consent),
            Deed::Command(command) => self.game.iter().for_each(|game| game.sitting.send(command)),
            Deed::PlayOn(wish) => self.play(self.launcher.play_on(*wish)?)?,
            Deed::LeaveGame => self.show_start_screen(),
            Deed::Quit => drop(self.sender.send(Message::Quit)),
        }
        Ok(None)
    }

    fn save(&mut self, path: &Path, to_save: ToSave, consent: Consent) -> Result<Option<Overlay>, Failure> {
        let lang = self.launcher.lang();
        let outcome = match (&to_save, self.browsing.last_mut().and_then(|screen| screen.desk())) {
            (ToSave::Game(document), _) => document.save(path, consent, &UserFiles)?,
            (ToSave::Study, Some(desk)) => desk.save(path, consent, &UserFiles)?,
            (ToSave::Study, None) => return Ok(None),
        };
        match outcome {
            SaveOutcome::Exists(lines, needed) => {
                let question = if needed.told.is_some() {
                    key!("console-ask-write")
                } else {
                    key!("console-ask-replace")
                };
                let lines = lang.each(&lines).into_iter().chain([tr!(lang, question, file = path.display())]);
                let deed = Deed::Save(path.to_owned(), to_save, needed);
                Ok(Some(Overlay::Question { text: Vec::from_iter(lines).join("\n"), deed }))
            }
            // As one notice, so that none of it is left out.
            SaveOutcome::Written(lines) => {
                let mut lines = lang.each(&lines);
                lines.insert(0, tr!(lang, "saved", file = path.display()));
                self.notices.push(lines.join("\n"));
                Ok(None)
            }
        }
    }
}
