use std::time::Duration;

use board_core::{Game, NamedOpening, Opening, Outcome, Point, Position, Rules, Side, Step};
use serde::{Deserialize, Serialize};

use crate::{Clocks, Note};

/// A game, with what is known about it.
///
/// ```
/// use board_core::{Game, Rules, Side};
/// use records::{Reason, Record, Verdict};
///
/// let mut record = Record::new(Game::new(Rules::GOMOKU));
/// record.declared = Some(Verdict::new(Some(Side::O), Reason::Resignation));
/// assert_eq!(record.verdict().and_then(|verdict| verdict.winner), Some(Side::O));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The rules, the set-up stones and the legal moves.
    pub game: Game,
    /// A forbidden move that X played after those, and lost by.
    pub foul: Option<Point>,
    /// A result that the moves do not show.
    pub declared: Option<Verdict>,
    /// X and O, in the order of [`Side::index`].
    pub players: [Participant; 2],
    /// When the game was played: RFC 3339 for our own games, free text from other programs.
    pub date: Option<String>,
    /// Whether the game comes from a format that draws row 1 at the bottom on every board.
    pub rows_up: bool,
    /// What a reader assumed or left out. Notes are not written to files.
    pub notes: Vec<Note>,
    /// The clocks, if the game has any.
    pub clocks: Option<Clocks>,
    pub(crate) opening: Option<Opening>,
}

impl Record {
    /// A record of `game` and nothing else.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    /// use records::Record;
    ///
    /// let record = Record::new(Game::new(Rules::GOMOKU));
    /// assert_eq!(record.date, None);
    /// assert_eq!(record.verdict(), None);
    /// ```
    pub fn new(game: Game) -> Record {
        Record {
            game,
            foul: None,
            declared: None,
            players: Default::default(),
            date: None,
            rows_up: false,
            notes: Vec::new(),
            clocks: None,
            opening: None,
        }
    }

    /// A record of `game`, dated now. On `wasm32-unknown-unknown`, which has no clock, it has no date.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    /// use records::Record;
    ///
    /// let record = Record::starting_now(Game::new(Rules::GOMOKU));
    /// // The date is in local time, such as `2025-03-14T09:30:00+01:00`.
    /// let date = record.date.expect("a system with a clock");
    /// assert_eq!(date.find('T'), Some("2025-03-14".len()));
    /// ```
    pub fn starting_now(game: Game) -> Record {
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            return Record::new(game);
        }
        let now = chrono::Local::now().to_rfc3339_opts(chrono::SecondsFormat::Secs, true);
        Record { date: Some(now), ..Record::new(game) }
    }

    /// The moves, with a final foul among them.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    /// use records::Record;
    ///
    /// let game = Game::from_moves(Rules::RENJU, "f8 a1 g8 c1 h6 e1 h7 g1".parse::<MoveList>()?)?;
    /// let mut record = Record::new(game);
    /// record.foul = Some("h8".parse()?);
    /// assert_eq!(record.game.move_count(), 8);
    /// assert_eq!(record.moves().count(), 9);
    /// assert_eq!(record.moves().last(), Some("h8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> impl Iterator<Item = Point> + Clone {
        self.game.moves().iter().copied().chain(self.foul)
    }

    /// The game as it stood after its first `moves` legal moves, ready to go on. Later moves are undone,
    /// and can be redone.
    ///
    /// A final foul and a declared result are gone. So are the opening's decisions that came after a later move,
    /// and the players then have their earlier sides. The clocks are full, because a record keeps no earlier
    /// times.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules, Side};
    /// use records::{Reason, Record, Verdict};
    ///
    /// let mut record = Record::new(Game::from_moves(Rules::GOMOKU, "h8 i9 j10".parse::<MoveList>()?)?);
    /// record.declared = Some(Verdict::new(Some(Side::X), Reason::Resignation));
    /// let earlier = record.after(1);
    /// assert_eq!(earlier.game.last_move(), Some("h8".parse()?));
    /// assert_eq!(earlier.verdict(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn after(&self, moves: usize) -> Record {
        let mut earlier = self.clone();
        earlier.game.seek(moves);
        earlier.foul = None;
        earlier.declared = None;
        let stones = earlier.game.move_count();
        earlier.clocks = self.clocks.map(|clocks| Clocks::starting_after(clocks.control, stones));
        earlier.opening = self.opening.map(|opening| opening.after(stones));
        earlier.follow_swap(self.opener());
        earlier.opening = earlier.opening.filter(|&opening| earlier.fits(opening));
        earlier
    }

    /// Who plays the move at `index`, counted from 0.
    ///
    /// ```
    /// use board_core::{Game, Position, Rules, Side};
    /// use records::Record;
    ///
    /// let start = Position::set_up(Rules::GOMOKU, [("h8".parse()?, Side::X)], Side::O)?;
    /// let record = Record::new(Game::from_position(start));
    /// assert_eq!(record.mover(0), Side::O);
    /// assert_eq!(record.mover(1), Side::X);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mover(&self, index: usize) -> Side {
        let first = self.game.start().to_move();
        if index.is_multiple_of(2) { first } else { first.opponent() }
    }

    /// The opening rule and the decisions made under it, if the game has one. The opener begins as X in
    /// `players` and `clocks`, and [`apply`](Self::apply) exchanges those at a swap.
    ///
    /// ```
    /// use board_core::{Game, Opening, OpeningRule, Rules};
    /// use records::Record;
    ///
    /// let mut record = Record::new(Game::new(Rules::RENJU));
    /// record.set_opening(Some(Opening::new(OpeningRule::Rif)));
    /// assert_eq!(record.opening().map(|opening| opening.rule()), Some(OpeningRule::Rif));
    /// ```
    pub fn opening(&self) -> Option<Opening> {
        self.opening
    }

    /// Replaces the [`opening`](Self::opening), and leaves the players and the clocks as they are.
    pub fn set_opening(&mut self, opening: Option<Opening>) {
        self.opening = opening;
    }

    /// What the opening is waiting for. A finished game waits for nothing.
    pub fn step(&self) -> Option<Step> {
        self.opening()?.step(&self.game).filter(|_| self.verdict().is_none())
    }

    /// The index of the last move that `side` has played since the opening ended.
    pub fn last_free_move(&self, side: Side) -> Option<usize> {
        let in_opening = self.opening().map_or(0, |opening| opening.stones(&self.game));
        (in_opening..self.game.move_count()).rfind(|&index| self.mover(index) == side)
    }

    /// Which of the 26 named openings the game begins with, if any.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    /// use records::Record;
    ///
    /// let record = Record::new(Game::from_moves(Rules::RENJU, "h8 i9 i7".parse::<MoveList>()?)?);
    /// assert_eq!(record.named_opening().map(|named| named.name()), Some("Hogetsu"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn named_opening(&self) -> Option<NamedOpening> {
        NamedOpening::of(self.game.start().board(), self.game.moves()).filter(|_| !self.is_set_up())
    }

    /// Which of `players` must act. During the opening that need not be the side of the next stone.
    ///
    /// ```
    /// use board_core::{Game, Opening, OpeningRule, Rules, Side};
    /// use records::Record;
    ///
    /// let mut record = Record::new(Game::new(Rules::STANDARD));
    /// record.set_opening(Some(Opening::new(OpeningRule::Swap2)));
    /// record.game.play("h8".parse()?)?;
    /// // The next stone is an O, but the opener places it.
    /// assert_eq!(record.game.to_move(), Side::O);
    /// assert_eq!(record.turn(), Side::X);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turn(&self) -> Side {
        self.opening().map_or(self.game.to_move(), |opening| opening.turn(&self.game))
    }

    /// Whether the game starts from anything but the empty board with X to move.
    ///
    /// ```
    /// use board_core::{Game, Position, Rules, Side};
    /// use records::Record;
    ///
    /// assert!(!Record::new(Game::new(Rules::GOMOKU)).is_set_up());
    ///
    /// let empty_with_o_to_move = Position::set_up(Rules::GOMOKU, [], Side::O)?;
    /// assert!(Record::new(Game::from_position(empty_with_o_to_move)).is_set_up());
    /// # Ok::<(), board_core::SetupError>(())
    /// ```
    pub fn is_set_up(&self) -> bool {
        *self.game.start() != Position::new(self.game.rules())
    }

    /// Whether a drawing has row 1 at the bottom, as clubs do: on boards larger than 9×9, and
    /// wherever [`rows_up`](Self::rows_up) says so.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    /// use records::Record;
    ///
    /// assert!(Record::new(Game::new(Rules::GOMOKU)).is_drawn_rows_up());
    ///
    /// let mut small = Record::new(Game::new(Rules::GOMOKU_9));
    /// assert!(!small.is_drawn_rows_up());
    /// small.rows_up = true;
    /// assert!(small.is_drawn_rows_up());
    /// ```
    pub fn is_drawn_rows_up(&self) -> bool {
        self.rows_up || is_club_size(self.game.rules())
    }

    /// The result: by the moves where they decide it, otherwise as declared.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules, Side};
    /// use records::{Reason, Record, Verdict};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 a2 b1 b2".parse::<MoveList>()?)?;
    /// let mut record = Record::new(game);
    /// record.declared = Some(Verdict::new(None, Reason::Agreement));
    /// assert_eq!(record.verdict(), record.declared);
    /// record.game.play("c1".parse()?)?;
    /// assert_eq!(record.verdict(), Some(Verdict::new(Some(Side::X), Reason::Line)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict_by_moves().or(self.declared)
    }

    pub(crate) fn fits(&self, opening: Opening) -> bool {
        opening.check_game(&self.game).is_ok()
    }

    pub(crate) fn verdict_by_moves(&self) -> Option<Verdict> {
        match self.game.outcome() {
            Some(Outcome::Win { side, .. }) => Some(Verdict::new(Some(side), Reason::Line)),
            Some(Outcome::Draw) => Some(Verdict::new(None, Reason::NoMoves)),
            None => self.foul.map(|_| Verdict::new(Some(Side::O), Reason::Foul)),
        }
    }
}

/// Whether the board is large enough to be drawn as clubs do, with row 1 at the bottom.
pub(crate) fn is_club_size(rules: Rules) -> bool {
    rules.width().max(rules.height()) > 9
}

/// One of a game's two players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Participant {
    /// The name, as other programs record it.
    pub name: Option<String>,
    /// What sat in the seat, in our own games: `human` or `minimax:4`, say. It is only text; a
    /// program must never start anything that it names.
    pub kind: Option<String>,
    /// A computer's time for each move.
    pub move_time: Option<Duration>,
}

impl Participant {
    /// The name, or else the kind.
    ///
    /// ```
    /// use records::Participant;
    ///
    /// let mut player = Participant::default();
    /// assert_eq!(player.label(), None);
    /// player.kind = Some("human".to_owned());
    /// assert_eq!(player.label(), Some("human"));
    /// player.name = Some("Ann".to_owned());
    /// assert_eq!(player.label(), Some("Ann"));
    /// ```
    pub fn label(&self) -> Option<&str> {
        self.name.as_deref().or(self.kind.as_deref())
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The winner, or `None` for a draw.
    pub winner: Option<Side>,
    /// Why the game ended.
    pub reason: Reason,
}

impl Verdict {
    /// A win for `winner`, or a draw if there is none.
    ///
    /// ```
    /// use board_core::Side;
    /// use records::{Reason, Verdict};
    ///
    /// let x_resigned = Verdict::new(Some(Side::O), Reason::Resignation);
    /// assert_eq!(x_resigned.winner, Some(Side::O));
    ///
    /// let draw = Verdict::new(None, Reason::Agreement);
    /// assert_eq!(draw.winner, None);
    /// ```
    pub const fn new(winner: Option<Side>, reason: Reason) -> Verdict {
        Verdict { winner, reason }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The winner made K in a row.
    Line,
    /// The side to move had no legal move.
    NoMoves,
    /// X played a point that renju forbids.
    Foul,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser broke a rule of the match, or its program failed.
    Forfeit,
    /// The players agreed to a draw.
    Agreement,
    /// The file gives a result and no reason.
    Unstated,
}
