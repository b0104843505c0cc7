//! The 26 openings that renju players know by name.

use std::fmt;

use crate::{Board, Point};

const SIDE: u8 = 15;
const CENTRE: Point = Point::new(8, 8);

/// One of the 26 ways to place three stones on 15×15: in the centre, next to it, and within the central 5×5.
/// The second stone is beside the first in the 13 direct openings, and diagonal to it in the 13 indirect ones.
///
/// ```
/// use board_core::{Game, MoveList, NamedOpening, Rules};
///
/// let game = Game::from_moves(Rules::RENJU, "h8 g7 i7 j9".parse::<MoveList>()?)?;
/// let opening = NamedOpening::of(game.position().board(), game.moves()).expect("a named opening");
/// assert_eq!(opening.to_string(), "I7 Hogetsu");
/// assert_eq!(opening.chinese_name(), "浦月");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening {
    code: &'static str,
    third: Point,
    name: &'static str,
    chinese_name: &'static str,
}

const fn named(
    code: &'static str,
    third: (char, u8),
    name: &'static str,
    chinese_name: &'static str,
) -> NamedOpening {
    NamedOpening { code, third: Point::new(third.0 as u8 - b'a' + 1, third.1), name, chinese_name }
}

impl NamedOpening {
    /// D1 to D13, and then I1 to I13.
    pub const ALL: &'static [NamedOpening] = &[
        named("D1", ('h', 10), "Kansei", "寒星"),
        named("D2", ('i', 10), "Keigetsu", "溪月"),
        named("D3", ('j', 10), "Sosei", "疏星"),
        named("D4", ('i', 9), "Kagetsu", "花月"),
        named("D5", ('j', 9), "Zangetsu", "残月"),
        named("D6", ('i', 8), "Ugetsu", "雨月"),
        named("D7", ('j', 8), "Kinsei", "金星"),
        named("D8", ('h', 7), "Shogetsu", "松月"),
        named("D9", ('i', 7), "Kyugetsu", "丘月"),
        named("D10", ('j', 7), "Shingetsu", "新月"),
        named("D11", ('h', 6), "Zuisei", "瑞星"),
        named("D12", ('i', 6), "Sangetsu", "山月"),
        named("D13", ('j', 6), "Yusei", "游星"),
        named("I1", ('j', 10), "Chosei", "长星"),
        named("I2", ('j', 9), "Kyogetsu", "峡月"),
        named("I3", ('j', 8), "Kosei", "恒星"),
        named("I4", ('j', 7), "Suigetsu", "水月"),
        named("I5", ('j', 6), "Ryusei", "流星"),
        named("I6", ('i', 8), "Ungetsu", "云月"),
        named("I7", ('i', 7), "Hogetsu", "浦月"),
        named("I8", ('i', 6), "Rangetsu", "岚月"),
        named("I9", ('h', 7), "Gingetsu", "银月"),
        named("I10", ('h', 6), "Myojo", "明星"),
        named("I11", ('g', 7), "Shagetsu", "斜月"),
        named("I12", ('g', 6), "Meigetsu", "名月"),
        named("I13", ('f', 6), "Suisei", "彗星"),
    ];

    /// The opening that `moves` begin with, in any orientation. They are played on a board of the size of
    /// `board`, from empty and with X first.
    pub fn of(board: &Board, moves: &[Point]) -> Option<NamedOpening> {
        let first_three =
            moves.first_chunk::<3>().filter(|_| [board.width(), board.height()] == [SIDE; 2])?;
        board.symmetries().iter().find_map(|&symmetry| {
            let turned = first_three.map(|point| board.map_point(symmetry, point));
            NamedOpening::ALL.iter().copied().find(|opening| opening.moves().map(Some) == turned)
        })
    }

    /// The letter and the number, such as `I7`.
    pub const fn code(self) -> &'static str {
        self.code
    }

    /// The Japanese name in Latin letters, which English speakers use.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The name in simplified Chinese.
    pub const fn chinese_name(self) -> &'static str {
        self.chinese_name
    }

    /// The three stones, as books show them.
    pub fn moves(self) -> [Point; 3] {
        let second = if self.code.starts_with('D') { Point::new(8, 9) } else { Point::new(9, 9) };
        [CENTRE, second, self.third]
    }
}

/// The code and the name: `I7 Hogetsu`.
impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.code, self.name)
    }
}
