//! Writing a draft to disk, so that nothing is lost without a word and no other game changes.

use std::{io, path::Path};

use records::{Cause, Dropped, Format, Overwrite, disk};
use study::{Sighting, Study};

use crate::{Draft, Failure, GameFile, Lang, files, key, losses::Inventory, recognition::Place, tr};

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
    Written(Vec<String>),
    /// The file exists and was left alone. These lines say what has changed in it, and what replacing it would lose.
    /// With this consent the save goes ahead.
    Exists(Vec<String>, Consent),
}

/// What a save would do to the file that is there.
struct Plan {
    bytes: Vec<u8>,
    /// What the file does not hold.
    notes: Vec<String>,
    /// Whether the game is added, and replaces nothing.
    is_added: bool,
    /// With its words.
    change: Option<(OutsideChange, String)>,
    lost: Option<String>,
    sighting: Option<Sighting>,
}

/// Saves the study with every program's edits. It is found again by what is written.
pub fn save_study(
    study: &mut Study,
    path: &Path,
    consent: Consent,
    lang: Lang,
) -> Result<SaveOutcome, Failure> {
    study.refresh();
    Draft::of_study(study, path, lang)?.save_noting(consent, |sighting| study.note_saved(sighting))
}

impl Draft {
    /// Writes the file. Garbled text never replaces good text, whatever the user has agreed to.
    pub fn save(self, consent: Consent) -> Result<SaveOutcome, Failure> {
        self.save_noting(consent, drop)
    }

    /// `note` hears what is about to be written, so that a kill leaves no file that its study does not know.
    pub(crate) fn save_noting(
        self,
        consent: Consent,
        note: impl FnOnce(Sighting),
    ) -> Result<SaveOutcome, Failure> {
        let (lang, file) = (self.lang, self.path.display());
        // Where the folder cannot be locked, a file that changes meanwhile is still noticed.
        let _turn = disk::take_turn(&self.path);
        let old = self.old_bytes()?;
        let plan = self.plan(old.clone())?;
        let needed = Consent { replaces: true, told: plan.change.as_ref().map(|&(change, _)| change) };
        let loss = |key| plan.lost.as_ref().map(|parts| tr!(lang, key, file = file, parts = parts));
        let is_agreed = consent.replaces && (needed.told.is_none() || needed.told == consent.told);
        if old.is_some() && !is_agreed {
            let lines = plan.change.iter().map(|(_, words)| words.clone()).chain(loss(key!("holds-more")));
            return Ok(SaveOutcome::Exists(lines.collect(), needed));
        }

        if let Some(sighting) = &plan.sighting {
            note(sighting.clone());
        }
        let written = match &old {
            Some(old) if !old.is_empty() => disk::replace(&self.path, old, &plan.bytes),
            Some(_) => records::write_bytes(&self.path, &plan.bytes, Overwrite::Allowed),
            None => records::write_bytes(&self.path, &plan.bytes, Overwrite::Never),
        };
        written.map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => self.failure(tr!(lang, "write-raced")),
            _ => self.failure(lang.io_error(&error)),
        })?;
        let added = plan.is_added.then(|| self.about(tr!(lang, "written-beside")));
        Ok(SaveOutcome::Written(loss(key!("held-more")).into_iter().chain(added).chain(plan.notes).collect()))
    }

    fn failure(&self, cause: String) -> Failure {
        Failure::Failed(self.about(cause))
    }

    fn is_own_file(&self) -> bool {
        let address = files::whole_path_of(&self.path).map(|path| path.display().to_string());
        let mut sightings = self.card.iter().flat_map(|card| card.sightings());
        address.is_some() && sightings.any(|sighting| sighting.path() == address.as_deref())
    }

    /// What is at the path now. It is empty for what can hold no games.
    fn old_bytes(&self) -> Result<Option<Vec<u8>>, Failure> {
        let Ok(old) = self.path.metadata() else { return Ok(None) };
        if !old.is_file() {
            return Ok(Some(Vec::new()));
        }
        if old.permissions().readonly() {
            return Err(self.failure(tr!(self.lang, "io-denied")));
        }
        match files::read_bytes(&self.path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if matches!(error.cause, Cause::TooLarge) && self.card.is_none() => {
                Ok(Some(Vec::new()))
            }
            Err(error) => Err(self.failure(self.lang.read_error(&error))),
        }
    }

    fn plan(&self, old: Option<Vec<u8>>) -> Result<Plan, Failure> {
        let old = old.filter(|bytes| !bytes.is_empty()).map(|bytes| self.read(bytes).map(GameFile::on_disk));
        // It may be a collection that one game has made too large or too deep to read.
        if matches!(old, Some(None)) && self.is_own_file() {
            return Err(self.failure(tr!(self.lang, "write-unreadable")));
        }
        let old = old.flatten();
        let is_wanted = old.is_some() || self.card.is_some();
        let new = is_wanted.then(|| self.read(self.bytes.clone())).flatten().map(GameFile::on_disk);
        let alone = Plan {
            bytes: self.bytes.clone(),
            notes: self.notes.clone(),
            is_added: false,
            change: None,
            lost: None,
            sighting: new.as_ref().filter(|_| self.card.is_some()).and_then(|new| new.sighting(1).ok()),
        };
        let Some(old) = old else { return Ok(alone) };

        let place = self.card.as_ref().map_or(Place::Elsewhere, |card| old.place_of(card));
        let is_sgf = Format::of_path(&self.path) == Some(Format::Sgf) && old.format() == Format::Sgf;
        let mut plan = match place {
            Place::Same(number) | Place::Changed(number) if is_sgf => {
                self.among_others(&old, number, alone)?
            }
            Place::Lost | Place::Unsure if is_sgf => self.among_others(&old, old.count() + 1, alone)?,
            Place::Elsewhere => alone,
            _ if old.count() > 1 => return Err(self.failure(tr!(self.lang, "write-other-games"))),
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
            plan.lost = replaced.lost_to(&new, self.lang);
        }
        Ok(plan)
    }

    /// With the game under this number in the SGF file `old`.
    fn among_others(&self, old: &GameFile, number: usize, alone: Plan) -> Result<Plan, Failure> {
        let (game, encoding) =
            (String::from_utf8_lossy(&self.bytes), old.options.encoding.unwrap_or_default());
        let bytes = records::put_sgf_game(&old.bytes, number - 1, &game, encoding);
        // All that SGF lacks of an SGF file is the text outside its games, which stays here.
        let of_details = self.about(self.lang.dropped(Dropped::Details));
        let untrue = [Some(&of_details), self.note_of_others.as_ref().filter(|_| old.count() > 1)];
        Ok(Plan {
            bytes: bytes.map_err(|error| self.failure(self.lang.write_error(error)))?,
            notes: self.notes.iter().filter(|&note| !untrue.contains(&Some(note))).cloned().collect(),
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
    ) -> Option<(OutsideChange, String)> {
        let (lang, file) = (self.lang, self.path.display());
        let (state, words) = match place {
            Place::Changed(number) if old.count() > 1 => {
                (study::hash_of(&old.print(number)), tr!(lang, "changed-among", file = file, number = number))
            }
            Place::Lost if is_added => (0, tr!(lang, "changed-lost", file = file)),
            Place::Changed(_) | Place::Lost => {
                (study::hash_of(&old.print(1)), tr!(lang, "changed", file = file))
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
                Err(self.failure(tr!(self.lang, "write-garbled", text = text)))
            }
            _ => Ok(()),
        }
    }
}

fn inventory_of(file: &GameFile) -> Inventory {
    Inventory::of(file.readable().map(|(_, tree)| tree), file.count(), true)
}
