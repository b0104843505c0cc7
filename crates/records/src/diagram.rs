//! What a board shows.

use board_core::{Foul, Game, Line, NamedOpening, Point, Position, Rules, Side, Task, Zone};

use crate::{Action, GameTree, Label, Mark, NodeId, Record, tree::mover_by_count};

/// All that a board shows at one moment. Whoever draws it needs no rule of the game.
///
/// ```
/// use board_core::{Game, MoveList, Rules, Side};
/// use records::{Diagram, Record};
///
/// let record = Record::new(Game::from_moves(Rules::TIC_TAC_TOE, "a1 a2 b1 b2 c1".parse::<MoveList>()?)?);
/// let won = Diagram::of(&record);
/// assert_eq!(won.last_move(), Some("c1".parse()?));
/// assert!(won.is_winning("a1".parse()?));
///
/// let earlier = Diagram::of(&record.after(2));
/// let stone = earlier.stone_at("a2".parse()?).expect("the second move");
/// assert_eq!((stone.side, stone.number), (Side::O, Some(2)));
/// assert_eq!(earlier.stones().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    rules: Rules,
    is_rows_up: bool,
    to_move: Side,
    stones: Vec<Stone>,
    last_move: Option<Point>,
    foul: Option<Point>,
    winning_line: Option<Line>,
    forbidden: Vec<ForbiddenPoint>,
    zone: Zone,
    offers: Vec<Point>,
    named_opening: Option<NamedOpening>,
    labels: Vec<Label>,
    marks: Vec<Mark>,
}

/// A stone of a [`Diagram`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stone {
    /// Where it lies.
    pub point: Point,
    /// Whose it is.
    pub side: Side,
    /// Its move's number, from 1. A set-up stone has none.
    pub number: Option<usize>,
}

/// A vacant point of a [`Diagram`] that the side to move may not play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForbiddenPoint {
    /// Where it is.
    pub point: Point,
    /// What a stone there would make.
    pub foul: Foul,
    /// The lines that make it so.
    pub lines: Vec<Line>,
}

impl Diagram {
    /// The record's present position, with a final foul among its stones.
    ///
    /// ```
    /// use board_core::{Foul, Game, MoveList, Rules};
    /// use records::{Diagram, Record};
    ///
    /// let game = Game::from_moves(Rules::RENJU, "f8 a1 g8 c1 h6 e1 h7 g1".parse::<MoveList>()?)?;
    /// let mut record = Record::new(game);
    /// let h8 = "h8".parse()?;
    /// assert_eq!(Diagram::of(&record).forbidden_at(h8).map(|point| point.foul), Some(Foul::DoubleThree));
    ///
    /// record.foul = Some(h8);
    /// let lost = Diagram::of(&record);
    /// assert_eq!((lost.foul(), lost.last_move()), (Some(h8), Some(h8)));
    /// assert!(lost.forbidden().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(record: &Record) -> Diagram {
        let start = record.game.start().board();
        let set_up =
            start.points().filter_map(|point| Some(Stone { point, side: start.get(point)?, number: None }));
        let played = record.moves().enumerate().map(|(index, point)| Stone {
            point,
            side: record.mover(index),
            number: Some(index + 1),
        });
        let task = record.step().map(|step| step.task);
        let is_fifth_open = matches!(task, Some(Task::Offer { .. } | Task::Pick));
        Diagram {
            rules: record.game.rules(),
            is_rows_up: record.is_drawn_rows_up(),
            to_move: record.game.to_move(),
            stones: set_up.chain(played).collect(),
            last_move: record.moves().last(),
            foul: record.foul,
            winning_line: record.game.outcome().and_then(|outcome| outcome.line()),
            forbidden: forbidden_points(record),
            zone: if let Some(Task::Place { zone, .. }) = task { zone } else { Zone::Anywhere },
            offers: if is_fifth_open { record.offers().collect() } else { Vec::new() },
            named_opening: record.named_opening(),
            labels: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// The position at a node, with the node's labels and marks. Moves are numbered from the last set-up. A
    /// line that breaks the rules shows its stones all the same.
    ///
    /// ```
    /// use records::{Diagram, Format, ReadOptions};
    ///
    /// let sgf = b"(;GM[4];B[hh];W[];B[ig]LB[aa:good])";
    /// let tree = records::read_trees(sgf, Format::Sgf, ReadOptions::default())?.remove(0)?;
    /// let diagram = Diagram::at(&tree, tree.main_line().last().expect("a node"));
    /// assert_eq!(diagram.stone_at("i9".parse()?).and_then(|stone| stone.number), Some(3));
    /// assert_eq!(diagram.labels()[0].text, "good");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at(tree: &GameTree, at: NodeId) -> Diagram {
        let empty = Diagram::of(&Record::new(Game::new(tree.rules())));
        let mut diagram = Diagram { is_rows_up: tree.is_drawn_rows_up(), ..empty };
        let mut number = 0;
        for node in tree.path(at) {
            diagram.take(tree.action(node), &mut number);
        }
        if let Ok(record) = tree.record_at(at) {
            diagram.to_move = record.game.to_move();
            diagram.foul = record.foul;
            diagram.winning_line = record.game.outcome().and_then(|outcome| outcome.line());
            diagram.forbidden = forbidden_points(&record);
            diagram.named_opening = record.named_opening();
        }
        let board = *Position::new(tree.rules()).board();
        diagram.labels.extend(tree.labels(at).iter().filter(|label| board.contains(label.point)).cloned());
        diagram.marks.extend(tree.marks(at).iter().filter(|mark| board.contains(mark.point)));
        diagram
    }

    /// The same with the points that are forbidden to X in `position`, whoever is to move there.
    #[must_use]
    pub fn with_fouls_of(self, position: &Position) -> Diagram {
        Diagram { forbidden: fouls_in(position), ..self }
    }

    /// `number` is that of the latest move.
    fn take(&mut self, action: &Action, number: &mut usize) {
        if let Some(side) = action.mover() {
            *number += 1;
            self.to_move = side.opponent();
            self.last_move = action.point();
        }
        match *action {
            Action::Place(side, point) => self.put(point, Some(side), Some(*number)),
            Action::SetUp(ref edit) => {
                if !edit.changes().is_empty() {
                    *number = 0;
                    self.last_move = None;
                    self.stones.iter_mut().for_each(|stone| stone.number = None);
                }
                edit.changes().iter().for_each(|&(point, side)| self.put(point, side, None));
                let x_stones = self.stones.iter().filter(|stone| stone.side == Side::X).count();
                let by_count = mover_by_count(x_stones, self.stones.len() - x_stones);
                self.to_move = edit.to_move().unwrap_or(by_count);
            }
            Action::Nothing | Action::Pass(_) => {}
        }
    }

    fn put(&mut self, point: Point, side: Option<Side>, number: Option<usize>) {
        let is_on_board = (1..=self.rules.width()).contains(&point.column())
            && (1..=self.rules.height()).contains(&point.row());
        self.stones.retain(|stone| stone.point != point);
        self.stones.extend(side.filter(|_| is_on_board).map(|side| Stone { point, side, number }));
    }

    /// The texts on points.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The shapes on points.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Where the opening rule lets the next stone go.
    pub fn zone(&self) -> Zone {
        self.zone
    }

    /// The fifth moves that are on offer, until one of them is kept.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// Which of the 26 named openings the moves begin with, if any.
    pub fn named_opening(&self) -> Option<NamedOpening> {
        self.named_opening
    }

    /// The rules, which give the board's size.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether row 1 is at the bottom, unless the user prefers otherwise.
    pub fn is_rows_up(&self) -> bool {
        self.is_rows_up
    }

    /// The side of the next stone.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// The set-up stones, and then the moves in order.
    pub fn stones(&self) -> &[Stone] {
        &self.stones
    }

    /// The stone on `point`.
    pub fn stone_at(&self, point: Point) -> Option<Stone> {
        self.stones.iter().copied().find(|stone| stone.point == point)
    }

    /// Where the last move was played.
    pub fn last_move(&self) -> Option<Point> {
        self.last_move
    }

    /// The forbidden move that lost the game.
    pub fn foul(&self) -> Option<Point> {
        self.foul
    }

    /// The line that won the game.
    pub fn winning_line(&self) -> Option<Line> {
        self.winning_line
    }

    /// Whether `point` lies in the winning line.
    pub fn is_winning(&self, point: Point) -> bool {
        self.winning_line.is_some_and(|line| line.contains(point))
    }

    /// The points that the side to move may not play. A finished game has none.
    pub fn forbidden(&self) -> &[ForbiddenPoint] {
        &self.forbidden
    }

    /// Why `point` is forbidden, if it is.
    pub fn forbidden_at(&self, point: Point) -> Option<&ForbiddenPoint> {
        self.forbidden.iter().find(|forbidden| forbidden.point == point)
    }
}

fn forbidden_points(record: &Record) -> Vec<ForbiddenPoint> {
    let position = record.game.position();
    if record.verdict().is_some() || position.to_move() != Side::X {
        return Vec::new();
    }
    fouls_in(position)
}

fn fouls_in(position: &Position) -> Vec<ForbiddenPoint> {
    let forbidden = |point| {
        Some(ForbiddenPoint { point, foul: position.foul_at(point)?, lines: position.foul_lines(point) })
    };
    position.board().vacant_points().filter_map(forbidden).collect()
}
