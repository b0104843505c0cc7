//! A game as the page draws it: its diagram, and the words around that.

use board_core::{Line, Point, Position, Rule, Rules, Side};
use records::{Diagram, ForbiddenPoint, Record};
use serde::Serialize;
use words::{Lang, OpeningChoice, Whose, with_names};

use super::file_name::file_name;

/// Up to this side, X and O are drawn in cells. Larger boards have stones on lines.
const LARGEST_IN_CELLS: u8 = 6;

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct BoardPicture {
    width: u8,
    height: u8,
    k: u8,
    #[cfg_attr(feature = "ts", ts(type = "Rule"))]
    rule: Rule,
    has_cells: bool,
    /// What X and O are called on this board.
    side_names: [String; 2],
    rows_up: bool,
    stones: Vec<Stone>,
    #[cfg_attr(feature = "ts", ts(type = "Point | null"))]
    last_move: Option<Point>,
    #[cfg_attr(feature = "ts", ts(type = "Point[]"))]
    winning_line: Vec<Point>,
    forbidden: Vec<Forbidden>,
    /// Where the opening does not let the next stone go.
    #[cfg_attr(feature = "ts", ts(type = "Point[]"))]
    barred: Vec<Point>,
    /// The fifth moves on offer.
    #[cfg_attr(feature = "ts", ts(type = "Point[]"))]
    offers: Vec<Point>,
    named_opening: Option<String>,
    #[cfg_attr(feature = "ts", ts(type = "Side"))]
    next_stone: Side,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Picture {
    #[serde(flatten)]
    board: BoardPicture,
    /// Whose player acts next. In an opening that need not be the next stone's side.
    #[cfg_attr(feature = "ts", ts(type = "Side"))]
    turn: Side,
    #[cfg_attr(feature = "ts", ts(type = "Point[]"))]
    moves: Vec<Point>,
    rules: String,
    opening: &'static str,
    /// The game's name if it has one, or else its rules.
    game: String,
    /// As the terminals call them.
    players: [String; 2],
    /// As the page does.
    names: [String; 2],
    result: String,
    /// Whether the board lets play go on, whatever the result.
    can_go_on: bool,
    file_name: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct Stone {
    #[cfg_attr(feature = "ts", ts(type = "Point"))]
    point: Point,
    #[cfg_attr(feature = "ts", ts(type = "Side"))]
    side: Side,
    /// 0 for a set-up stone.
    number: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct Forbidden {
    #[cfg_attr(feature = "ts", ts(type = "Point"))]
    point: Point,
    reason: String,
    #[cfg_attr(feature = "ts", ts(type = "Point[]"))]
    lines: Vec<Point>,
}

impl BoardPicture {
    pub fn has_cells(rules: Rules) -> bool {
        rules.width().max(rules.height()) <= LARGEST_IN_CELLS
    }

    pub fn of(diagram: &Diagram, lang: Lang) -> BoardPicture {
        let rules = diagram.rules();
        let lang = lang.on(rules);
        let stone = |stone: &records::Stone| Stone {
            point: stone.point,
            side: stone.side,
            number: stone.number.unwrap_or(0),
        };
        let forbidden = |forbidden: &ForbiddenPoint| Forbidden {
            point: forbidden.point,
            reason: lang.forbidden(forbidden),
            lines: forbidden.lines.iter().flat_map(|line| line.points()).collect(),
        };
        BoardPicture {
            width: rules.width(),
            height: rules.height(),
            k: rules.k(),
            rule: rules.rule(),
            has_cells: BoardPicture::has_cells(rules),
            side_names: Side::ALL.map(|side| lang.side(side)),
            rows_up: diagram.is_rows_up(),
            stones: diagram.stones().iter().map(stone).collect(),
            last_move: diagram.last_move(),
            winning_line: diagram.winning_line().into_iter().flat_map(Line::points).collect(),
            forbidden: diagram.forbidden().iter().map(forbidden).collect(),
            barred: Position::new(rules)
                .board()
                .points()
                .filter(|&point| !diagram.zone().allows(rules, point))
                .collect(),
            offers: diagram.offers().to_vec(),
            named_opening: diagram.named_opening().map(|opening| lang.named_opening(opening)),
            next_stone: diagram.to_move(),
        }
    }
}

impl Picture {
    pub fn of(record: &Record, whose: Whose, lang: Lang) -> Picture {
        let rules = record.game.rules();
        Picture {
            board: BoardPicture::of(&Diagram::of(record), lang),
            turn: record.turn(),
            moves: record.moves().collect(),
            rules: lang.heading_of(rules),
            opening: OpeningChoice::of(record).name(),
            game: lang.game(rules),
            players: record.players.each_ref().map(|player| lang.player(player)),
            names: with_names(record, whose, lang).players.each_ref().map(|player| lang.player(player)),
            result: lang.result_for(record, whose),
            can_go_on: record.game.outcome().is_none(),
            file_name: file_name(record),
        }
    }
}
