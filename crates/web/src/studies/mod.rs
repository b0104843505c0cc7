//! The study board's requests.
//!
//! The server holds a study only while it is in use. The owner's are on disk, and the browser keeps a copy of
//! any other. So a study that is not held is answered with 404, and the page opens or restores it again. Each
//! request brings its tab's cursor, so tabs share a study without moving each other.

pub mod commands;
mod desk;
pub mod explorer;
pub mod opening;
pub mod thinking;
mod view;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::StatusCode;
use frontend::{Failure, tr};
use serde::Deserialize;
use study::{Cursor, Hand, Session, Study, StudyError};

pub use self::desk::Desks;
use self::desk::{Claim, VISITOR_NODES, VISITOR_TEXT_BYTES, weight_of};
use crate::call::{ApiError, Call};

/// A visitor's copy may pass the limit by its last edit.
pub const VISITOR_COPY_BYTES: usize = VISITOR_TEXT_BYTES + (2 << 20);

/// Where a tab is, which every request about a study begins with.
#[derive(Deserialize)]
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
    fn stores_studies(&self) -> bool {
        self.is_owner && self.server.saves
    }

    fn claim(&self, name: &str) -> Result<Claim, ApiError> {
        let holder = if self.is_owner { Some(&self.server.owner) } else { self.parameters.person.as_ref() };
        let holder =
            holder.ok_or_else(|| Failure::Usage(tr!(self.lang, "missing-argument", argument = "person")))?;
        Ok(Claim {
            holder: holder.clone(),
            name: name.to_owned(),
            sharer: (!self.is_owner).then(|| self.person()),
        })
    }

    fn not_held(&self) -> ApiError {
        ApiError(StatusCode::NOT_FOUND, tr!(self.lang, "server-study-not-held"))
    }

    fn refusal(&self, error: &StudyError) -> ApiError {
        Failure::Failed(self.lang.study_error(error)).into()
    }

    /// Holds `study`, unless one of its name with as many events is held already.
    fn hold(&self, mut study: Study) -> Result<Arc<Mutex<Study>>, ApiError> {
        let (claim, desk) = (self.claim(study.name())?, &self.server.desks.studies);
        if let Some(held) = desk.find(&claim).filter(|held| lock(held).event_count() >= study.event_count()) {
            return Ok(held);
        }
        if self.stores_studies() {
            frontend::shelf(self.lang)?.keep(&mut study);
        } else if !self.is_owner {
            let is_opened_too_large = study.event_count() == 0 && study.text().len() > VISITOR_TEXT_BYTES;
            if is_opened_too_large
                || study.event_count() == 0 && study.session().tree().node_count() > VISITOR_NODES
            {
                return Err(self.too_large());
            }
            study.limit_to(VISITOR_TEXT_BYTES);
        }
        let weight = weight_of(&study);
        Ok(desk.put(claim, Mutex::new(study), weight))
    }

    fn too_large(&self) -> ApiError {
        let message = tr!(
            self.lang,
            "server-study-too-large",
            nodes = VISITOR_NODES,
            limit = (VISITOR_TEXT_BYTES >> 20)
        );
        ApiError(StatusCode::PAYLOAD_TOO_LARGE, message)
    }

    fn find_study(&self, name: &str) -> Result<Arc<Mutex<Study>>, ApiError> {
        if let Some(held) = self.server.desks.studies.find(&self.claim(name)?) {
            return Ok(held);
        }
        if !(self.stores_studies() && frontend::shelf(self.lang)?.has(name)) {
            return Err(self.not_held());
        }
        self.hold(frontend::stored_study(name, self.lang)?)
    }

    /// Lets `work` use the study that the request is about.
    fn with_study<T>(
        &self,
        place: &Place,
        work: impl FnOnce(&mut Study) -> Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let held = self.find_study(&place.study)?;
        let mut study = lock(&held);
        if study.event_count() < place.copied {
            return Err(self.not_held());
        }
        let result = work(&mut study);
        self.server.desks.studies.reweigh(&self.claim(&place.study)?, weight_of(&study));
        result
    }

    /// The same for its session, at the tab's cursor.
    fn with_session<T>(
        &self,
        place: &Place,
        work: impl FnOnce(&mut Session) -> Result<T, StudyError>,
    ) -> Result<T, ApiError> {
        self.with_study(place, |study| at(place, study, work).map_err(|error| self.refusal(&error)))
    }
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
