//! Writing a draft to a file, so that nothing is lost without a word and no other game changes.

use std::{io, path::Path};

use records::{Cause, Dropped, Format};
use study::{Sighting, Study};
use words::{Message, key, message};

use super::{Draft, Files, GameFile, losses::Inventory, recognition::Place};
use crate::Failure;

/// What the user has agreed to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Consent {
    /// To change a file that is there.
    pub replaces: bool,
    /// The change by someone else that the user has been told of.
    pub told: Option<OutsideChange>,
}

/// One state of a game that someone else has changed or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutsideChange(u64);

/// What to tell the user after a save.
#[derive(Debug)]
pub enum SaveOutcome {
    /// The file was written. These lines name what it does not hold.
    Written(Vec<Message>),
    /// The file exists and was left alone. These lines say what has changed in it, and what replacing it would lose.
    /// With this consent the save goes ahead.
    Exists(Vec<Message>, Consent),
}

/// What a save would do to the file that is there.
struct Plan {
    bytes: Vec<u8>,
    /// What the file does not hold.
    notes: Vec<Message>,
    /// Whether the game is added, and replaces nothing.
    is_added: bool,
    /// With its words.
    change: Option<(OutsideChange, Message)>,
    lost: Option<Message>,
    sighting: Option<Sighting>,
}

/// Saves the study with every program's edits. It is found again by what is written.
pub fn save_study(
    study: &mut Study,
    path: &Path,
    consent: Consent,
    files: &dyn Files,
) -> Result<SaveOutcome, Failure> {
    study.refresh();
    Draft::of_study(study, path)?.save_noting(consent, files, |sighting| study.note_saved(sighting))
}

impl Draft {
    /// Writes the file. Garbled text never replaces good text, whatever the user has agreed to.
    pub fn save(self, consent: Consent, files: &dyn Files) -> Result<SaveOutcome, Failure> {
        self.save_noting(consent, files, drop)
    }

    /// `note` hears what is about to be written, so that a kill leaves no file that its study does not know.
    pub(crate) fn save_noting(
        self,
        consent: Consent,
        files: &dyn Files,
        note: impl FnOnce(Sighting),
    ) -> Result<SaveOutcome, Failure> {
        // Where the folder cannot be locked, a file that changes meanwhile is still noticed.
        let _turn = files.take_turn(&self.path);
        let old = self.old_bytes(files)?;
        let plan = self.plan(old.clone(), files)?;
        let needed = Consent { replaces: true, told: plan.change.as_ref().map(|&(change, _)| change) };
        let loss =
            |key| plan.lost.clone().map(|parts| message!(key, file = self.path.clone(), parts = parts));
        let is_agreed = consent.replaces && (needed.told.is_none() || needed.told == consent.told);
        if old.is_some() && !is_agreed {
            let lines = plan.change.iter().map(|(_, words)| words.clone()).chain(loss(key!("holds-more")));
            return Ok(SaveOutcome::Exists(lines.collect(), needed));
        }

        if let Some(sighting) = &plan.sighting {
            note(sighting.clone());
        }
        files.write(&self.path, old.as_deref(), &plan.bytes).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => self.failure(message!("write-raced")),
            _ => Failure::Failed(self.about(Message::of(error))),
        })?;
        let added = plan.is_added.then(|| self.about(message!("written-beside")));
        Ok(SaveOutcome::Written(loss(key!("held-more")).into_iter().chain(added).chain(plan.notes).collect()))
    }

    fn failure(&self, cause: Message) -> Failure {
        Failure::Refused(self.about(cause))
    }

    fn is_own_file(&self, files: &dyn Files) -> bool {
        let address = files.whole_path(&self.path).map(|path| path.display().to_string());
        let mut sightings = self.card.iter().flat_map(|card| card.sightings());
        address.is_some() && sightings.any(|sighting| sighting.path() == address.as_deref())
    }

    /// What is at the path now. It is empty for what can hold no games.
    fn old_bytes(&self, files: &dyn Files) -> Result<Option<Vec<u8>>, Failure> {
        match files.read_to_replace(&self.path) {
            Err(error) if matches!(error.cause, Cause::TooLarge) && self.card.is_none() => {
                Ok(Some(Vec::new()))
            }
            read => read.map_err(|error| self.failure(Message::of(error))),
        }
    }

    fn plan(&self, old: Option<Vec<u8>>, files: &dyn Files) -> Result<Plan, Failure> {
        let old =
            old.filter(|bytes| !bytes.is_empty()).map(|bytes| self.read(bytes).map(|file| file.among(files)));
        // It may be a collection that one game has made too large or too deep to read.
        if matches!(old, Some(None)) && self.is_own_file(files) {
            return Err(self.failure(message!("write-unreadable")));
        }
        let old = old.flatten();
        let is_wanted = old.is_some() || self.card.is_some();
        let new = is_wanted.then(|| self.read(self.bytes.clone())).flatten().map(|file| file.among(files));
        let alone = Plan {
            bytes: self.bytes.clone(),
            notes: self.notes(),
            is_added: false,
            change: None,
            lost: None,
            sighting: new.as_ref().filter(|_| self.card.is_some()).and_then(|new| new.sighting(1).ok()),
        };
        let Some(old) = old else { return Ok(alone) };

        let place = self.card.as_ref().map_or(Place::Elsewhere, |card| old.place_of(card, files));
        let is_sgf = Format::of_path(&self.path) == Some(Format::Sgf) && old.format() == Format::Sgf;
        let mut plan = match place {
            Place::Same(number) | Place::Changed(number) if is_sgf => {
                self.among_others(&old, number, alone)?
            }
            Place::Lost | Place::Unsure if is_sgf => self.among_others(&old, old.count() + 1, alone)?,
            Place::Elsewhere => alone,
            _ if old.count() > 1 => return Err(self.failure(message!("write-other-games"))),
            _ => alone,
        };
        plan.change = self.outside_change(&old, place, plan.is_added);
        if !plan.is_added {
            self.check_text(&old.bytes, &plan.bytes)?;
            let new = new.as_ref().map(inventory_of).unwrap_or_default();
            let replaced = match place {
                Place::Same(number) | Place::Changed(number) if is_sgf => {
                    Inventory::of(old.tree(number), 1, false)
                }
                _ => inventory_of(&old),
            };
            plan.lost = replaced.lost_to(&new);
        }
        Ok(plan)
    }

    /// With the game under this number in the SGF file `old`.
    fn among_others(&self, old: &GameFile, number: usize, alone: Plan) -> Result<Plan, Failure> {
        let (game, encoding) =
            (String::from_utf8_lossy(&self.bytes), old.options.encoding.unwrap_or_default());
        let bytes = records::put_sgf_game(&old.bytes, number - 1, &game, encoding);
        // All that SGF lacks of an SGF file is the text outside its games, which stays here.
        let dropped = Vec::from_iter(self.dropped.iter().copied().filter(|&part| part != Dropped::Details));
        Ok(Plan {
            bytes: bytes.map_err(|error| self.failure(Message::of(error)))?,
            notes: self.notes_with(&dropped, self.note_of_others.as_ref().filter(|_| old.count() == 1)),
            is_added: number > old.count(),
            sighting: alone.sighting.map(|alone| old.sighting_at(number, alone.identity)),
            ..alone
        })
    }

    fn outside_change(
        &self,
        old: &GameFile,
        place: Place,
        is_added: bool,
    ) -> Option<(OutsideChange, Message)> {
        let (state, words) = match place {
            Place::Changed(number) if old.count() > 1 => (
                study::hash_of(&old.print(number)),
                message!("changed-among", file = self.path.clone(), number = number),
            ),
            Place::Lost if is_added => (0, message!("changed-lost", file = self.path.clone())),
            Place::Changed(_) | Place::Lost => {
                (study::hash_of(&old.print(1)), message!("changed", file = self.path.clone()))
            }
            Place::Same(_) | Place::Unsure | Place::Elsewhere => return None,
        };
        Some((OutsideChange(state), words))
    }

    /// A file that was saved with as much garbled text has nothing to lose.
    fn check_text(&self, old: &[u8], new: &[u8]) -> Result<(), Failure> {
        let mark = char::REPLACEMENT_CHARACTER.to_string();
        let marks = |bytes: &[u8]| bytes.windows(mark.len()).filter(|&part| part == mark.as_bytes()).count();
        match &self.garbled {
            Some(text) if old != new && (marks(&self.bytes) == 0 || marks(new) > marks(old)) => {
                Err(self.failure(message!("write-garbled", text = text.clone())))
            }
            _ => Ok(()),
        }
    }
}

fn inventory_of(file: &GameFile) -> Inventory {
    Inventory::of(file.readable().map(|(_, tree)| tree), file.count(), true)
}
