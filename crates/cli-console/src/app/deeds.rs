//! Carrying out what the user has told an overlay.

use std::{path::Path, sync::Arc};

use frontend::{BoardOptions, Draft, Failure, GameFile, Overwrite, SaveOutcome, tr};

use super::App;
use crate::{
    canvas::Action,
    message::Message,
    overlay::{Deed, Overlay, ToSave},
};

impl App {
    /// If a file cannot be opened or saved, its name stays to be corrected.
    pub(super) fn answer(&mut self, overlay: Overlay, action: Option<Action>) -> Result<(), Failure> {
        let (left, deed) = overlay.act(action);
        self.overlay = left;
        if let Some(deed) = deed {
            self.overlay = self.carry_out(deed)?;
        }
        Ok(())
    }

    /// Returns the question that this raises, if any.
    fn carry_out(&mut self, deed: Deed) -> Result<Option<Overlay>, Failure> {
        match deed {
            Deed::Open(path) => {
                let options = self.launcher.options.text.read_options(&BoardOptions::default());
                self.browse(Arc::new(GameFile::open(&path, options, self.launcher.lang)?), None)?
            }
            Deed::Save(path, to_save, overwrite) => return self.save(&path, to_save, overwrite),
            Deed::Command(command) => self.game.iter().for_each(|game| game.send(command)),
            Deed::LeaveGame => self.show_start_screen(),
            Deed::Quit => drop(self.sender.send(Message::Quit)),
        }
        Ok(None)
    }

    fn save(
        &mut self,
        path: &Path,
        to_save: ToSave,
        overwrite: Overwrite,
    ) -> Result<Option<Overlay>, Failure> {
        let lang = self.launcher.lang;
        let draft = match (&to_save, self.browsing.last().and_then(|screen| screen.study())) {
            (ToSave::Game(document), _) => document.draft(path, lang)?,
            (ToSave::Study, Some(study)) => Draft::of_study_on_disk(study, path, lang)?,
            (ToSave::Study, None) => return Ok(None),
        };
        match draft.save(overwrite)? {
            SaveOutcome::Exists(loss) => {
                let lines = loss.into_iter().chain([tr!(lang, "console-ask-replace", file = path.display())]);
                let deed = Deed::Save(path.to_owned(), to_save, Overwrite::Allowed);
                Ok(Some(Overlay::Question { text: Vec::from_iter(lines).join("\n"), deed }))
            }
            // As one notice, so that none of it is left out.
            SaveOutcome::Written(mut lines) => {
                lines.insert(0, tr!(lang, "saved", file = path.display()));
                self.notices.push(lines.join("\n"));
                Ok(None)
            }
        }
    }
}
