//! The serde forms. Each is plain data that becomes a value only through the checked
//! constructors.

use std::error::Error;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, Game, MoveList, Point, Position, Rule, Rules, Side};

type Checked<T> = Result<T, Box<dyn Error>>;

/// Implements both serde traits for `$type` through the plain data `$form`.
macro_rules! stored_as {
    ($type:ty, $form:ty, $store:expr, $restore:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let store: fn(&$type) -> $form = $store;
                store(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let restore: fn($form) -> Checked<$type> = $restore;
                restore(<$form>::deserialize(deserializer)?).map_err(de::Error::custom)
            }
        }
    };
}

stored_as!(Point, String, Point::to_string, |text| Ok(text.parse()?));
stored_as!(Rule, String, Rule::to_string, |text| Ok(text.parse()?));
stored_as!(MoveList, Vec<Point>, |moves| moves.to_vec(), |points| Ok(MoveList::from_iter(points)));

#[derive(Serialize, Deserialize)]
struct RulesForm {
    width: u8,
    height: u8,
    k: u8,
    rule: Rule,
}

stored_as!(
    Rules,
    RulesForm,
    |rules| RulesForm { width: rules.width(), height: rules.height(), k: rules.k(), rule: rules.rule() },
    |form| Ok(Rules::new(form.width, form.height, form.k, form.rule)?)
);

#[derive(Serialize, Deserialize)]
struct Stones {
    x: Vec<Point>,
    o: Vec<Point>,
}

impl Stones {
    fn of(board: &Board) -> Stones {
        Stones { x: board.stones(Side::X).collect(), o: board.stones(Side::O).collect() }
    }

    fn with_sides(self) -> impl Iterator<Item = (Point, Side)> {
        let x = self.x.into_iter().map(|point| (point, Side::X));
        x.chain(self.o.into_iter().map(|point| (point, Side::O)))
    }
}

#[derive(Serialize, Deserialize)]
struct BoardForm {
    width: u8,
    height: u8,
    stones: Stones,
}

stored_as!(
    Board,
    BoardForm,
    |board| BoardForm { width: board.width(), height: board.height(), stones: Stones::of(board) },
    |form| {
        let mut board = Board::new(form.width, form.height)?;
        form.stones.with_sides().try_for_each(|(point, side)| board.place(point, side))?;
        Ok(board)
    }
);

#[derive(Serialize, Deserialize)]
struct PositionForm {
    rules: Rules,
    stones: Stones,
    to_move: Side,
}

stored_as!(
    Position,
    PositionForm,
    |position| PositionForm {
        rules: position.rules(),
        stones: Stones::of(position.board()),
        to_move: position.to_move(),
    },
    |form| Ok(Position::set_up(form.rules, form.stones.with_sides(), form.to_move)?)
);

#[derive(Serialize, Deserialize)]
struct GameForm {
    start: Position,
    moves: Vec<Point>,
    #[serde(default)]
    undone: Vec<Point>,
}

stored_as!(
    Game,
    GameForm,
    |game| GameForm {
        start: *game.start(),
        moves: game.moves().to_vec(),
        undone: game.undone_moves().to_vec()
    },
    |form| {
        let played = form.moves.len();
        let mut game = Game::from_position(form.start).with_moves(form.moves)?.with_moves(form.undone)?;
        game.seek(played);
        Ok(game)
    }
);
