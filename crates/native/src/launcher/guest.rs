//! Joining a table elsewhere, and finding the way back to one.

use std::{
    net::{TcpStream, ToSocketAddrs},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, SystemTime},
};

use app::{Failure, Home};
use net::{Client, Fault, Introduction, Invitation, InvitationError, JoinError, SeatFile, Token};
use play::{Event, Status, Storage, Update};
use records::History;
use words::{Message, fold, message};

use super::{Caller, Opened, history};
use crate::network_words;

/// How long a host has to show that it is still there.
const KNOCK: Duration = Duration::from_secs(3);

fn cannot_join(invitation: &Invitation, error: JoinError) -> Message {
    let cause = match error {
        JoinError::Io(error) => Message::of(error),
        JoinError::Refused(fault) => network_words::fault(fault),
        JoinError::Stranger => message!("join-stranger"),
    };
    message!("join-failed", address = invitation.address(), cause = cause)
}

/// The link to the guest's latest unfinished game, if that was played after `since` and its host answers.
pub(crate) fn way_back(home: &Home, since: Option<SystemTime>, warn: impl FnOnce(Message)) -> Option<String> {
    let seats = SeatFile::unfinished(&home.seats_folder().ok()?);
    let (_, invitation) = seats.first().filter(|(played, _)| Some(*played) > since)?;
    let knock = || {
        let mut answer = Err(std::io::ErrorKind::NotFound.into());
        for address in invitation.address().to_socket_addrs()? {
            answer = answer.or_else(|_| TcpStream::connect_timeout(&address, KNOCK));
        }
        answer
    };
    knock().map_err(|error| warn(cannot_join(invitation, JoinError::Io(error)))).ok()?;
    Some(invitation.to_string())
}

impl Caller {
    pub fn join(self, link: &str, report: impl Fn(Update) + Send + 'static) -> Result<Opened, Failure> {
        let invitation: Invitation = fold(link).parse().map_err(|error| {
            Failure::Usage(if error == InvitationError::Encrypted {
                message!("join-encrypted")
            } else {
                message!("join-unreadable")
            })
        })?;
        let folder = self.home.seats_folder().ok().filter(|_| self.home.saves());
        let mut seat = folder.and_then(|folder| SeatFile::open(&folder, &invitation).ok());
        let renewed = seat.as_ref().map_or(invitation.clone(), SeatFile::renewed);
        let introduction = Introduction::new(self.name, seat.as_ref().and_then(SeatFile::claim));

        let copy = Arc::new(Mutex::new(None::<GuestCopy>));
        // Held, so that no update is heard before the first is stored.
        let (theirs, mut held) = (copy.clone(), copy.lock().unwrap_or_else(PoisonError::into_inner));
        let hear = move |mut update| {
            theirs
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .iter_mut()
                .for_each(|copy| copy.store(&mut update));
            report(update);
        };
        let (client, mut first) = Client::join(renewed, introduction, hear).map_err(|error| {
            if let (JoinError::Refused(Fault::UnknownToken), Some(seat)) = (&error, &mut seat) {
                // At worst, `--resume` tries this seat once more.
                let _ = seat.give_up();
            }
            Failure::Failed(cannot_join(&invitation, error))
        })?;
        if self.home.saves() && first.snapshot.is_yours.contains(&true) {
            let date = first.snapshot.record.date.clone();
            let earlier = seat.as_ref().and_then(|seat| History::reopen(seat.game()?));
            let live = earlier.filter(|(_, old)| old.date == date).map(|(live, _)| live);
            let storage = Storage::in_history(history(&self.home), live);
            held.insert(GuestCopy { storage, seat, token: client.token.clone(), date, is_first: true })
                .store(&mut first);
        }
        Ok(Opened { links: client.links.clone(), table: Box::new(client), first })
    }
}

/// A guest stores the game too.
struct GuestCopy {
    storage: Storage,
    seat: Option<SeatFile>,
    token: Token,
    /// Tells a game that began during a lost connection from the one before it.
    date: Option<String>,
    is_first: bool,
}

impl GuestCopy {
    fn store(&mut self, update: &mut Update) {
        let (record, is_first) = (&update.snapshot.record, std::mem::take(&mut self.is_first));
        if (update.event == Event::Started && !is_first) || record.date != self.date {
            self.storage.start_new_game();
            self.date = record.date.clone();
        }
        if record.game.move_count() > 0 || self.storage.path().is_some() {
            update.storage_failure = self.storage.save(record, update.snapshot.is_person).map(Arc::new);
        }
        // Without the file, only coming back in a new program is lost.
        let is_in_play = update.snapshot.status != Status::Over;
        self.seat.take_if(|seat| seat.keep(&self.token, self.storage.path(), is_in_play).is_err());
    }
}
