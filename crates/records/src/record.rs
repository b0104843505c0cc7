use std::time::Duration;

use board_core::{Game, Outcome, Point, Position, Side, Swap2, Swap2Step};
use serde::{Deserialize, Serialize};

use crate::Clocks;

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
    /// The opening's choices, if the game opens by Swap2. Until sides are taken, `players` and `clocks`
    /// have the opener as X.
    pub swap2: Option<Swap2>,
}

impl Record {
    /// A record of `game` and nothing else.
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
            swap2: None,
        }
    }

    /// A record of `game`, dated now. On `wasm32-unknown-unknown`, which has no clock, it has no date.
    pub fn starting_now(game: Game) -> Record {
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            return Record::new(game);
        }
        let now = chrono::Local::now().to_rfc3339_opts(chrono::SecondsFormat::Secs, true);
        Record { date: Some(now), ..Record::new(game) }
    }

    /// The moves, with a final foul among them.
    pub fn moves(&self) -> impl Iterator<Item = Point> + Clone {
        self.game.moves().iter().copied().chain(self.foul)
    }

    /// Who plays the move at `index`, counted from 0.
    pub fn mover(&self, index: usize) -> Side {
        let first = self.game.start().to_move();
        if index.is_multiple_of(2) { first } else { first.opponent() }
    }

    /// What the Swap2 opening is waiting for, if anything.
    pub fn opening_step(&self) -> Option<Swap2Step> {
        self.swap2?.step(self.game.move_count())
    }

    /// Which of `players` must act. During the opening that need not be the side of the next stone.
    pub fn turn(&self) -> Side {
        self.opening_step().map_or(self.game.to_move(), Swap2Step::side)
    }

    /// Whether the game starts from anything but the empty board with X to move.
    pub fn is_set_up(&self) -> bool {
        *self.game.start() != Position::new(self.game.rules())
    }

    /// Whether a drawing has row 1 at the bottom, as clubs do: on boards larger than 9×9, and
    /// wherever [`rows_up`](Self::rows_up) says so.
    pub fn is_drawn_rows_up(&self) -> bool {
        let rules = self.game.rules();
        self.rows_up || rules.width().max(rules.height()) > 9
    }

    /// The result: by the moves where they decide it, otherwise as declared.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict_by_moves().or(self.declared)
    }

    pub(crate) fn verdict_by_moves(&self) -> Option<Verdict> {
        match self.game.outcome() {
            Some(Outcome::Win { side, .. }) => Some(Verdict::new(Some(side), Reason::Line)),
            Some(Outcome::Draw) => Some(Verdict::new(None, Reason::NoMoves)),
            None => self.foul.map(|_| Verdict::new(Some(Side::O), Reason::Foul)),
        }
    }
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

/// Something that a reader assumed or left out, which the user should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The file names no rule that we know, so it was read as freestyle.
    RuleAssumed,
    /// The file has variations.
    VariationsDropped,
    /// The file has comments or marks on the board.
    CommentsDropped,
    /// The file has other details of the game, such as the event or thinking times.
    DetailsDropped,
    /// The main line ends before the move with this number, which is a pass.
    EndsAtPass(usize),
    /// The main line ends before the move with this number, which is out of turn.
    EndsOutOfTurn(usize),
    /// The main line ends before the move with this number, where stones are added or removed.
    EndsAtSetUp(usize),
    /// The file records a result other than the one that the moves give.
    ResultOverruled,
    /// The file records a win, but not for which side.
    WinnerUnknown,
}

impl Note {
    /// Whether the note matters only when the game is written to another file.
    pub const fn is_about_annotation(self) -> bool {
        matches!(self, Note::CommentsDropped | Note::DetailsDropped)
    }
}
