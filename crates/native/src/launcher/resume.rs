//! Going back to the latest unfinished game.

use std::path::Path;

use app::{Failure, Plan, across_swap, seat_of};
use board_core::Side;
use net::StoredHost;
use records::{ReadError, Record};
use words::{Message, Occupant, message};

use super::{Entry, Launcher, Way, guest, history, hosting};

/// By seat.
const SEAT_OPTIONS: [&str; 2] = ["--x", "--o"];

impl Launcher {
    /// The latest unfinished game that no other program is playing. One that was hosted is hosted again, and one that
    /// was joined is joined again if its host answers. Warnings go to `warn`.
    pub fn resume(&self, mut warn: impl FnMut(Message)) -> Result<Entry, Failure> {
        let hosts = self.home().hosts_folder().map(|folder| StoredHost::all(&folder)).unwrap_or_default();
        let is_ours = |path: &Path, record: &Record| {
            !record.players.iter().any(|player| Occupant::hosted(player) == Some(Occupant::Remote))
                || hosting::find_host(&hosts, path).is_some()
        };
        // The history only lends its errors, so each is worded at once.
        let note_damage = |path: &Path, error: &ReadError| {
            warn(message!("file-skipped", file = path.to_owned(), cause = self.lang().read_error(error)))
        };
        let found = history(self.home()).and_then(|history| history.resume_where(is_ours, note_damage));
        let own = found.map_err(|error| Failure::Failed(message!("history-unreadable", cause = error)))?;
        let last_played = own.as_ref().and_then(|(live, _)| live.path().metadata().ok()?.modified().ok());
        // Options that seat a player or host a table cannot apply to a table elsewhere.
        if !self.says_how_to_play()
            && let Some(link) = guest::way_back(self.home(), last_played, warn)
        {
            return Ok(Entry(Way::Join(link)));
        }
        let (live, record) = own.ok_or_else(|| Failure::Refused(message!("nothing-to-resume")))?;
        let hosting = hosting::find_host(&hosts, live.path());
        let occupants = self.returning_occupants(&record, hosting.is_some())?;
        Ok(self.with_host(Plan { record, occupants, origin: None }, Some(live), hosting))
    }

    /// By side.
    fn returning_occupants(&self, record: &Record, is_hosted: bool) -> Result<[Occupant; 2], Failure> {
        let mut by_seat = self.spec().occupants_of(record);
        for side in Side::ALL {
            let (player, seat) = (&record.players[side.index()], seat_of(side, record));
            let is_named = self.named_occupants()[seat].is_some();
            match (Occupant::hosted(player), &player.kind) {
                // A hosted table's people keep their seats, whatever the options say.
                (Some(occupant), _) if is_hosted && (occupant.is_person() || !is_named) => {
                    by_seat[seat] = occupant
                }
                (None, Some(engine)) if !is_named => {
                    let option = SEAT_OPTIONS[seat];
                    let advice = message!(
                        "resume-needs-engine",
                        side = side,
                        engine = engine.clone(),
                        option = option
                    );
                    return Err(Failure::Usage(advice));
                }
                _ => {}
            }
        }
        Ok(across_swap(by_seat, record))
    }
}
