//! The study board's requests.
//!
//! A study is held only while it is in use. The owner's are stored, and the browser keeps a copy of
//! any other. So a study that is not held is answered as such, and the page opens or restores it again. Each
//! request brings its tab's cursor, so tabs share a study without moving each other.

pub mod commands;
pub mod explorer;
mod holdings;
pub mod opening;
pub mod thinking;
mod view;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;
use study::{Cursor, Hand, Session, Study, StudyError};
use words::message;

use self::holdings::{Claim, VISITOR_NODES, VISITOR_TEXT_BYTES, weight_of};
use super::Call;
use crate::Failure;

pub use self::holdings::Holdings;

/// A visitor's copy may pass the limit by its last edit.
pub const VISITOR_COPY_BYTES: usize = VISITOR_TEXT_BYTES + (2 << 20);

/// Where a tab is, which every request about a study begins with.
#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, optional_fields = nullable))]
struct Place {
    study: String,
    cursor: Option<Cursor>,
    /// How many events the browser's copy has.
    #[serde(default)]
    copied: usize,
    /// The tab, which undoes only its own edits.
    #[serde(default)]
    hand: Hand,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Call {
    fn claim(&self, name: &str) -> Result<Claim, Failure> {
        let unnamed = || Failure::Usage(message!("missing-argument", argument = "person"));
        Ok(Claim {
            holder: self.caller.secret.clone().ok_or_else(unnamed)?,
            name: name.to_owned(),
            sharer: (!self.caller.is_owner).then(|| self.caller.share.clone()),
        })
    }

    /// Holds `study`, unless one of its name with as many events is held already.
    fn hold(&self, mut study: Study) -> Result<Arc<Mutex<Study>>, Failure> {
        let (claim, rack) = (self.claim(study.name())?, &self.holdings.studies);
        if let Some(held) = rack.find(&claim).filter(|held| lock(held).event_count() >= study.event_count()) {
            return Ok(held);
        }
        if let Some(shelf) = self.home().shelf_to_keep() {
            shelf.keep(&mut study);
        } else if !self.caller.is_owner {
            let is_large = study.text().len() > VISITOR_TEXT_BYTES
                || study.session().tree().node_count() > VISITOR_NODES;
            if is_large && study.event_count() == 0 {
                return Err(too_large());
            }
            study.limit_to(VISITOR_TEXT_BYTES);
        }
        let weight = weight_of(&study);
        Ok(rack.put(claim, Mutex::new(study), weight))
    }

    fn find_study(&self, name: &str) -> Result<Arc<Mutex<Study>>, Failure> {
        if let Some(held) = self.holdings.studies.find(&self.claim(name)?) {
            return Ok(held);
        }
        if !self.home().shelf_to_keep().is_some_and(|shelf| shelf.has(name)) {
            return Err(Failure::NotHeld);
        }
        self.hold(self.home().study(name)?)
    }

    /// Lets `work` use the study that the request is about.
    fn with_study<T>(
        &self,
        place: &Place,
        work: impl FnOnce(&mut Study) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let held = self.find_study(&place.study)?;
        let mut study = lock(&held);
        if study.event_count() < place.copied {
            return Err(Failure::NotHeld);
        }
        let result = work(&mut study);
        self.holdings.studies.reweigh(&self.claim(&place.study)?, weight_of(&study));
        result
    }

    /// The same for its session, at the tab's cursor.
    fn with_session<T>(
        &self,
        place: &Place,
        work: impl FnOnce(&mut Session) -> Result<T, StudyError>,
    ) -> Result<T, Failure> {
        self.with_study(place, |study| Ok(at(place, study, work)?))
    }
}

fn too_large() -> Failure {
    Failure::TooLarge(message!(
        "server-study-too-large",
        nodes = VISITOR_NODES,
        limit = VISITOR_TEXT_BYTES >> 20
    ))
}

fn at<T>(
    place: &Place,
    study: &mut Study,
    work: impl FnOnce(&mut Session) -> Result<T, StudyError>,
) -> Result<T, StudyError> {
    study.with_session(|session| {
        session.set_hand(place.hand.clone());
        session.resume_at(place.cursor.unwrap_or(session.cursor()))?;
        work(session)
    })
}
