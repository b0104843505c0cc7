//! What has been stored, each piece with the model as it stood then. That tells what a restart must bring back.

use std::{collections::HashMap, path::PathBuf, sync::Arc};

use super::{
    checks, disk,
    host::{Heard, Ticket},
    model::Model,
};
use crate::{Company, Event};

pub struct Archive {
    files: HashMap<PathBuf, (Arc<str>, Model)>,
    ticket: (Ticket, Model),
    /// The ticket that the last update has replaced, if that update changed the game.
    replaced_ticket: Option<(Ticket, Model)>,
    /// Whether the last change came while it could be stored.
    is_up_to_date: bool,
    has_warned: bool,
}

/// A way to open the table again.
pub struct Return {
    pub ticket: Ticket,
    pub model: Model,
    pub is_ticket_late: bool,
}

fn is_change(event: &Event) -> bool {
    use Event::{Chose, Declared, Ended, FifthOffered, FifthWithdrawn, Moved, Redone, Undone};
    matches!(
        event,
        Moved { .. } | Chose { .. } | Declared { .. } | FifthOffered { .. } | FifthWithdrawn { .. }
    ) || matches!(event, Undone { .. } | Redone { .. } | Ended)
}

impl Archive {
    pub fn new(ticket: Ticket, model: Model) -> Archive {
        Archive {
            files: HashMap::new(),
            ticket: (ticket, model),
            replaced_ticket: None,
            is_up_to_date: true,
            has_warned: false,
        }
    }

    /// Checks what had been stored when an update was reported, and notes it.
    pub fn note(&mut self, Heard { update, stored }: &Heard, model: &Model, is_disk_broken: bool) {
        let is_change = is_change(&update.event);
        let is_new_game = update.event == Event::Started;
        let is_seating = is_new_game || matches!(update.event, Event::Joined { .. } | Event::Invited { .. });
        let is_due = model.people() > 0 && (is_change || (is_seating && model.company == Company::Apart));
        if is_change || is_new_game {
            self.is_up_to_date = !is_disk_broken && (is_new_game || model.people() > 0);
        }

        let must_warn = is_due && is_disk_broken && !self.has_warned;
        assert_eq!(update.storage_failure.is_some(), must_warn, "stored game: the warning of a failure");
        self.has_warned |= must_warn;

        let must_be_stored = is_due && !is_disk_broken;
        assert!(stored.is_some() || !must_be_stored, "stored game: it has no file");
        if let (Some(path), Some(text)) = (&update.seating.game, stored) {
            let is_rewritten = self.files.get(path).is_none_or(|(earlier, _)| earlier != text);
            if is_rewritten || must_be_stored {
                checks::stored_game(&disk::parse(text), &update.snapshot, model);
                self.files.insert(path.clone(), (text.clone(), model.clone()));
            }
        }

        let earlier_file = &self.ticket.0.seating.game;
        if model.people() == 2 && earlier_file.is_some() && !is_new_game {
            assert_eq!(&update.seating.game, earlier_file, "stored game: a withdrawn result stays behind");
        }

        let ticket = self.ticket.0.after(update);
        let replaced = ticket.map(|ticket| std::mem::replace(&mut self.ticket, (ticket, model.clone())));
        self.replaced_ticket = replaced.filter(|_| is_change && model.company != Company::Here);
    }

    /// `None` if the product would not bring this table back either.
    pub fn restart(&mut self, now: &Model, is_ticket_late: bool) -> Option<Return> {
        let late_ticket = self.replaced_ticket.as_ref().filter(|_| is_ticket_late);
        let is_ticket_late = late_ticket.is_some();
        let (ticket, at_ticket) = late_ticket.unwrap_or(&self.ticket).clone();
        let mut model = match &ticket.seating.game {
            Some(path) => self.files.get(path)?.1.clone(),
            None => at_ticket.clone(),
        };
        // A terminal resumes only an unfinished game that has a file.
        if now.company == Company::Here && (ticket.seating.game.is_none() || model.course.is_over()) {
            return None;
        }
        // With a late ticket, no one has heard of the last change.
        if self.is_up_to_date && !is_ticket_late {
            assert!(model.course.is_same_game(&now.course), "moves: a restart would lose some");
        }
        model.offer = at_ticket.offer.filter(|_| at_ticket.course.is_same_game(&model.course));
        model.new_guest = at_ticket.new_guest;
        if ticket.seating.game.is_none() {
            model.course.undone.clear();
        }
        model.are_threads_busy = now.are_threads_busy;
        self.ticket = (ticket.clone(), at_ticket);
        self.has_warned = false;
        Some(Return { ticket, model, is_ticket_late })
    }
}
