//! The rules of the game at hand, in a few lines with small diagrams.

use board_core::{Rule, Rules};

use crate::{Lang, MessageKey, OpeningChoice, key, tr};

/// A longer line is shown only as a row.
const LONGEST_IN_SQUARE: usize = 6;

/// A few sentences, and the diagrams that go with them.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Passage {
    /// The sentences.
    pub text: String,
    /// The diagrams.
    pub sketches: Vec<Sketch>,
}

/// A corner of a board.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Sketch {
    /// What it shows.
    pub caption: String,
    /// From the top: `X` and `O` are stones, `.` is vacant, and `*` is the vacant point in question.
    pub rows: Vec<String>,
}

/// Whether a line can be longer than K, which is where the rules differ.
pub(crate) fn has_room_for_overline(rules: Rules) -> bool {
    rules.k() < rules.width().max(rules.height())
}

impl Lang {
    /// How to win, and the particulars of the rule and the opening.
    pub fn guide(self, rules: Rules, opening: OpeningChoice) -> Vec<Passage> {
        let lang = self.on(rules);
        let mut passages = vec![lang.how_to_win(rules)];
        passages.extend(lang.particulars(rules));
        let on_opening = opening.0.into_iter().flat_map(|rule| lang.opening_guide(rule));
        passages.extend(on_opening.map(|text| Passage { text, sketches: Vec::new() }));
        passages.extend(lang.first_tactic(rules));
        passages
    }

    /// `rows` has a `/` between them.
    fn sketch(self, caption: MessageKey, rows: &str) -> Sketch {
        Sketch { caption: tr!(self, caption), rows: rows.split('/').map(str::to_owned).collect() }
    }

    /// Only the directions in which the board has room for a line are drawn.
    fn how_to_win(self, rules: Rules) -> Passage {
        let k = usize::from(rules.k());
        let [is_wide, is_high] = [rules.width(), rules.height()].map(|side| side >= rules.k());
        let square = |is_stone: &dyn Fn(usize, usize) -> bool| {
            let row = |y| String::from_iter((0..k).map(|x| if is_stone(x, y) { 'X' } else { '.' }));
            Vec::from_iter((0..k).map(row)).join("/")
        };
        let mut sketches = Vec::new();
        if k > LONGEST_IN_SQUARE {
            sketches.push(self.sketch(key!("guide-wins"), &"X".repeat(k)));
        } else {
            sketches.extend(is_wide.then(|| self.sketch(key!("guide-row"), &square(&|_, y| y == k / 2))));
            sketches.extend(is_high.then(|| self.sketch(key!("guide-column"), &square(&|x, _| x == k / 2))));
        }
        if k <= LONGEST_IN_SQUARE && is_wide && is_high {
            sketches.push(self.sketch(key!("guide-diagonal"), &square(&|x, y| x == y)));
            sketches.push(self.sketch(key!("guide-diagonal"), &square(&|x, y| x + y == k - 1)));
        }
        Passage { text: tr!(self, "guide-goal", k = k), sketches }
    }

    /// Where no line can be longer than K, standard and caro have none.
    fn particulars(self, rules: Rules) -> Option<Passage> {
        let k = rules.k();
        let fills_the_board = !has_room_for_overline(rules);
        let line = "X".repeat(k.into());
        let longer = format!("{line}X");
        let (text, sketches) = match rules.rule() {
            Rule::Renju => (
                tr!(self, "guide-renju"),
                vec![
                    self.sketch(key!("guide-double-three"), "...../..X../..X../XX*../....."),
                    self.sketch(key!("guide-double-four"), "...X./...X./...X./XXX*./....."),
                    self.sketch(key!("guide-overline"), "XXX*XX"),
                ],
            ),
            Rule::Freestyle if fills_the_board => (tr!(self, "guide-nothing-forbidden"), Vec::new()),
            _ if fills_the_board => return None,
            Rule::Standard => {
                (tr!(self, "guide-standard", k = k), vec![self.sketch(key!("guide-no-win"), &longer)])
            }
            Rule::Caro => (
                tr!(self, "guide-caro", k = k),
                vec![
                    self.sketch(key!("guide-wins"), &format!("O{line}.")),
                    self.sketch(key!("guide-no-win"), &format!("O{line}O")),
                    self.sketch(key!("guide-no-win"), &longer),
                ],
            ),
            Rule::CaroOverline => (
                tr!(self, "guide-caro-overline", k = k),
                vec![
                    self.sketch(key!("guide-wins"), &format!("O{line}.")),
                    self.sketch(key!("guide-no-win"), &format!("O{line}O")),
                    self.sketch(key!("guide-wins"), &format!("O{longer}O")),
                ],
            ),
            _ => (tr!(self, "guide-freestyle"), vec![self.sketch(key!("guide-wins"), &longer)]),
        };
        Some(Passage { text, sketches })
    }

    fn first_tactic(self, rules: Rules) -> Option<Passage> {
        if rules.k() == 5 && rules.width().max(rules.height()) > 6 {
            let sketches = vec![
                self.sketch(key!("guide-four"), "OXXXX*"),
                self.sketch(key!("guide-open-three"), ".*XXX*."),
            ];
            return Some(Passage { text: tr!(self, "guide-threats"), sketches });
        }
        let fork = self.sketch(key!("guide-fork"), "X*X/.O*/O.X");
        (rules.k() == 3).then(|| Passage { text: tr!(self, "guide-two-threats"), sketches: vec![fork] })
    }
}

#[cfg(test)]
mod tests {
    use board_core::{Foul, Point, Position, Side};

    use super::*;

    /// The stones of a sketch, with room around them, and its first point in question.
    fn placed(sketch: &Sketch) -> (Vec<(Point, Side)>, Option<Point>) {
        let cells = (4..).zip(&sketch.rows).flat_map(|(row, text)| {
            (4..).zip(text.chars()).map(move |(column, sign)| (Point::new(column, row), sign))
        });
        let stones = cells.clone().filter_map(|(point, sign)| Some((point, Side::ALL["XO".find(sign)?])));
        (stones.collect(), cells.clone().find(|&(_, sign)| sign == '*').map(|(point, _)| point))
    }

    #[test]
    fn the_rules_agree_with_every_diagram() {
        let mut captions = Vec::new();
        for rules in Rule::ALL.iter().map(|&rule| Rules::GOMOKU.with_rule(rule).unwrap()) {
            for sketch in
                Lang::EN.guide(rules, OpeningChoice::FREE).into_iter().flat_map(|passage| passage.sketches)
            {
                let (mut stones, marked) = placed(&sketch);
                // Without a point in question, the third stone is played last.
                let point = marked.unwrap_or_else(|| stones.remove(2).0);
                let position = Position::set_up(rules, stones, Side::X).unwrap();
                let (wins, foul) = match sketch.caption.as_str() {
                    "two threes" => (false, Some(Foul::DoubleThree)),
                    "two fours" => (false, Some(Foul::DoubleFour)),
                    "six in a row" => (false, Some(Foul::Overline)),
                    "does not win" | "an open three: block a *" => (false, None),
                    _ => (true, None),
                };
                assert_eq!(
                    (position.would_win(point, Side::X), position.foul_at(point)),
                    (wins, foul),
                    "{sketch:?}"
                );
                captions.push(sketch.caption);
            }
        }
        assert_eq!(captions.len(), 41);
    }
}
