//! Words for what happens at a table.

use ai::PlayerError;
use board_core::{MoveError, Point, Side, Swap2Choice, Task};
use play::{Event, Moment, Offer, Proposal, Refusal, Snapshot, Status};
use records::{Diagram, ForbiddenPoint, Record};

use crate::{Lang, Whose, clock_face, key, tr, with_names_if_apart};

/// Whether the last move is one of the opening's offers.
fn is_kept_fifth(record: &Record) -> bool {
    let is_offer = |point| record.offers().any(|offer| offer == point);
    record.game.move_count() == 5 && record.game.last_move().is_some_and(is_offer)
}

impl Lang {
    /// What to tell the player about an event, if anything.
    pub fn event(self, event: &Event, snapshot: &Snapshot) -> Option<String> {
        let lang = self.on(snapshot.record.game.rules());
        let (record, position) = (&snapshot.record, snapshot.record.game.position());
        let opener_or_second = |is_opener| {
            lang.who(record, if is_opener { record.opener() } else { record.opener().opponent() })
        };
        Some(match *event {
            Event::Started | Event::Ended | Event::Asked | Event::Renamed { .. } | Event::Other => {
                return None;
            }
            Event::Joined { side } | Event::Left { side } if snapshot.is_yours[side.index()] => return None,
            Event::Moved { .. } if is_kept_fifth(record) => lang.fifth_moves(record)?,
            Event::Moved { side, point } => {
                tr!(lang, "moved", side = side, point = point, row = point.row(), column = point.column())
            }
            Event::Chose { by_opener, choice } => {
                let who = opener_or_second(by_opener);
                match choice {
                    Swap2Choice::TakeX => tr!(lang, "opening-took", who = who, side = Side::X),
                    Swap2Choice::TakeO => tr!(lang, "opening-took", who = who, side = Side::O),
                    Swap2Choice::AddTwo => tr!(lang, "opening-adds", who = who),
                }
            }
            Event::Declared { by_opener, count } => {
                let who = opener_or_second(by_opener);
                tr!(lang, "opening-declared", who = who, count = count)
            }
            Event::FifthOffered { point } => {
                let who = lang.who(record, Side::X);
                tr!(lang, "fifth-offered", who = who, point = point)
            }
            Event::FifthWithdrawn { point } => tr!(lang, "fifth-withdrawn", point = point),
            Event::Hint { point } => {
                let (row, column) = (point.row(), point.column());
                // A stone of the opening is chosen for the opening's sake.
                match lang.motive(position, point).filter(|_| snapshot.record.step().is_none()) {
                    Some(motive) => {
                        tr!(lang, "hint-because", point = point, row = row, column = column, motive = motive)
                    }
                    None => tr!(lang, "hint", point = point, row = row, column = column),
                }
            }
            Event::Undone { count: 0 } => tr!(lang, "result-withdrawn"),
            Event::Undone { count } => tr!(lang, "undone", count = count),
            Event::Redone { count } => tr!(lang, "redone", count = count),
            Event::Offered => lang.offer(snapshot)?,
            Event::Declined => lang.settled_offer(snapshot).unwrap_or_else(|| tr!(lang, "offer-declined")),
            Event::Withdrawn => lang.settled_offer(snapshot).unwrap_or_else(|| tr!(lang, "offer-withdrawn")),
            Event::Invited { ref link } => tr!(lang, "link-invitation", link = link.as_ref()?),
            Event::Joined { side } => tr!(lang, "joined", who = lang.who(record, side)),
            Event::Left { side } => tr!(lang, "left", who = lang.who(record, side)),
            Event::Refused { reason } => lang.refusal(reason, snapshot),
            Event::Failed { side, ref cause } => {
                lang.player_error(side, cause.as_ref().unwrap_or(&PlayerError::Exited))
            }
            Event::Disconnected => tr!(lang, "disconnected"),
            Event::Reconnected => tr!(lang, "reconnected"),
            Event::Closed => tr!(lang, "table-closed"),
        })
    }

    /// The offer that stands, if there is one, and what accepting it would do.
    pub fn offer(self, snapshot: &Snapshot) -> Option<String> {
        let Offer { by, proposal } = snapshot.offer?;
        let undone: Vec<String> = snapshot.moves_undone_by(by).iter().map(Point::to_string).collect();
        let key = match proposal {
            Proposal::Undo if undone.is_empty() => key!("offer-play-on"),
            Proposal::Undo => key!("offer-undo"),
            Proposal::Draw => key!("offer-draw"),
            Proposal::Rematch => key!("offer-rematch"),
        };
        let who = self.who(&snapshot.record, by);
        Some(tr!(self, key, who = who, count = undone.len(), points = undone.join(", ")))
    }

    /// Whose turn it is and what for, or the result. In the opening, a player who has a side is spoken to.
    /// `sides` are what X and O are called.
    pub fn status(self, snapshot: &Snapshot, sides: &[String; 2]) -> String {
        let lang = self.on(snapshot.record.game.rules());
        let record = &with_names_if_apart(snapshot, lang);
        let (side, player) =
            (&sides[record.turn().index()], lang.player(&record.players[record.turn().index()]));
        let is_spoken_to = snapshot.your_side() == Some(record.turn());
        match (snapshot.status, lang.opening_step(record, (!is_spoken_to).then_some(&player), sides)) {
            (Status::Over, _) => lang.outcome(snapshot),
            (Status::Hinting, _) => tr!(lang, "status-hinting"),
            (Status::Stalled, _) => tr!(lang, "status-stalled", side = side),
            (_, Some(step)) => step,
            (Status::Thinking, None) => tr!(lang, "status-thinking", side = side),
            (Status::Person, None) => tr!(lang, "status-turn", side = side, player = player),
        }
    }

    /// The result, as it concerns the receiver.
    pub fn outcome(self, snapshot: &Snapshot) -> String {
        self.result_for(&snapshot.record, Whose::Readers)
    }

    /// Both clocks, such as `X 4:59  O 5:00`, if the game has any.
    pub fn clocks(self, snapshot: &Snapshot, now: Moment) -> Option<String> {
        let [x, o] = Side::ALL.map(|side| snapshot.time_left(side, now).map(clock_face));
        let [x_name, o_name] = Side::ALL.map(|side| self.on(snapshot.record.game.rules()).side(side));
        Some(format!("{x_name} {}  {o_name} {}", x?, o?))
    }

    /// Why X may not play a point, with the lines that make it so.
    pub fn forbidden(self, forbidden: &ForbiddenPoint) -> String {
        let error = MoveError::Forbidden(forbidden.point, forbidden.foul);
        let lines: Vec<String> = forbidden.lines.iter().map(ToString::to_string).collect();
        tr!(self, "refused-forbidden", text = self.move_error(error), lines = lines.join(", "))
    }

    fn refusal(self, refusal: Refusal, snapshot: &Snapshot) -> String {
        let rules = snapshot.record.game.rules();
        let task = snapshot.record.step().map(|step| step.task);
        match refusal {
            Refusal::Move(MoveError::OutOfBounds(_)) => {
                let letter = Point::new(rules.width(), 1).column_letter().unwrap_or('z');
                tr!(
                    self,
                    "refused-off-board",
                    height = rules.height(),
                    width = rules.width(),
                    letter = letter
                )
            }
            Refusal::Move(error) => match Diagram::of(&snapshot.record).forbidden_at(error.point()) {
                Some(forbidden) => self.forbidden(forbidden),
                None => tr!(self, "sentence", text = self.move_error(error)),
            },
            Refusal::NotYourTurn if snapshot.status == Status::Person => tr!(self, "refused-opponents-turn"),
            Refusal::NotYourTurn => tr!(self, "refused-not-your-turn"),
            Refusal::GameOver => tr!(self, "refused-game-over"),
            Refusal::NothingToUndo => tr!(self, "refused-undo"),
            Refusal::NothingToRedo => tr!(self, "refused-redo"),
            Refusal::NothingToRetry => tr!(self, "refused-retry"),
            Refusal::NoOffer => tr!(self, "refused-no-offer"),
            Refusal::OfferPending => tr!(self, "refused-offer-pending"),
            Refusal::NoDraw => tr!(self, "refused-draw"),
            Refusal::NoAdvice => tr!(self, "refused-advice"),
            Refusal::MustChoose | Refusal::NoSuchChoice if let Some(Task::Declare { most }) = task => {
                tr!(self, "refused-must-declare", most = most)
            }
            Refusal::Opening(error) => tr!(self, "sentence", text = self.opening_error(error, rules)),
            Refusal::MustChoose => tr!(self, "refused-must-choose"),
            Refusal::NoSuchChoice => tr!(self, "refused-choice"),
            Refusal::NoFreeSeat => tr!(self, "refused-invite"),
            Refusal::NoOpponent => tr!(self, "refused-no-opponent"),
            Refusal::Spectating => tr!(self, "refused-spectating"),
            Refusal::Other => tr!(self, "refused-other"),
            Refusal::Disconnected => tr!(self, "disconnected"),
        }
    }

    fn player_error(self, side: Side, error: &PlayerError) -> String {
        let cause = match error {
            PlayerError::Timeout => tr!(self, "engine-timeout"),
            PlayerError::Exited => tr!(self, "engine-exited"),
            PlayerError::Died { status, last_words: None } => tr!(self, "engine-died", status = status),
            PlayerError::Died { status, last_words: Some(line) } => {
                tr!(self, "engine-died-saying", status = status, line = line)
            }
            PlayerError::SlowStart(time) => tr!(self, "engine-slow-start", seconds = time.as_secs()),
            PlayerError::Panicked(message) => tr!(self, "engine-crashed", message = message),
            PlayerError::Illegal(error) => tr!(self, "engine-illegal", cause = self.move_error(*error)),
            other => other.to_string(),
        };
        tr!(self, "engine-failed", side = side, cause = cause)
    }
}
