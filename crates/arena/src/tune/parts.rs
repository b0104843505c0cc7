//! What lines have in common.
//!
//! Most lines are too rare to learn alone. So a line's row is a sum of parts that it shares with
//! lines like it, and only a small part is its own.

use std::collections::HashMap;

use ai::tuning::{HALVES, Half, REACH, ROWS, row_of};

/// The cells of half a line, outwards: 0 vacant, 1 X, 2 O.
type Cells = Vec<usize>;

#[derive(PartialEq, Eq, Hash)]
enum Part {
    Bias,
    /// Five cells that one colour could win in, holding this many of its stones.
    Window {
        colour: usize,
        stones: usize,
    },
    /// One colour's stones, up to the first block on either side: on any line, or on one kind.
    Unblocked {
        colour: usize,
        halves: [Cells; 2],
        is_diagonal: Option<bool>,
    },
    /// The nearest cells on either side.
    Stretch {
        lengths: [usize; 2],
        halves: [Cells; 2],
        is_diagonal: Option<bool>,
    },
}

pub struct Parts {
    pub count: usize,
    /// The numbers of each row's parts, with repeats. Part 0 is the bias.
    pub of_row: Vec<Vec<u16>>,
}

impl Parts {
    pub fn new() -> Parts {
        let (mut numbers, mut of_row) = (HashMap::new(), vec![Vec::new(); ROWS]);
        let cells = |number: usize| {
            let half = Half::from_number(number);
            half.cells[..half.length].to_vec()
        };
        for (first, second) in (0..HALVES).flat_map(|first| (0..=first).map(move |second| (first, second))) {
            for is_diagonal in [false, true] {
                let row = usize::from(row_of([first as u8, second as u8], is_diagonal));
                for part in parts_of(&[cells(first), cells(second)], is_diagonal) {
                    let next = numbers.len() as u16;
                    of_row[row].push(*numbers.entry(part).or_insert(next));
                }
            }
        }
        Parts { count: numbers.len(), of_row }
    }
}

fn parts_of(halves: &[Cells; 2], is_diagonal: bool) -> Vec<Part> {
    let mut parts = vec![Part::Bias];
    for colour in [1, 2] {
        let unblocked = |half: &Cells| half.iter().copied().take_while(|&cell| cell != 3 - colour).collect();
        let mut open: [Cells; 2] = halves.each_ref().map(unblocked);
        open.sort();
        for ahead in 0..=REACH {
            let behind = REACH - ahead;
            let makes_overline = open[0].get(ahead) == Some(&colour) && ahead == REACH
                || open[1].get(behind) == Some(&colour) && behind == REACH;
            if let (Some(front), Some(back), false) =
                (open[0].get(..ahead), open[1].get(..behind), makes_overline)
            {
                let stones = front.iter().chain(back).filter(|&&cell| cell > 0).count();
                parts.push(Part::Window { colour, stones });
            }
        }
        parts.push(Part::Unblocked { colour, halves: open.clone(), is_diagonal: None });
        parts.push(Part::Unblocked { colour, halves: open, is_diagonal: Some(is_diagonal) });
    }
    let nearest = |end: usize, length: usize| Cells::from_iter(halves[end].iter().copied().take(length));
    for lengths in [[1, 4], [2, 3]] {
        for ends in [[0, 1], [1, 0]] {
            let halves = [nearest(ends[0], lengths[0]), nearest(ends[1], lengths[1])];
            parts.push(Part::Stretch { lengths, halves, is_diagonal: None });
        }
    }
    let mut halves = [nearest(0, 2), nearest(1, 2)];
    halves.sort();
    parts.push(Part::Stretch { lengths: [2, 2], halves, is_diagonal: Some(is_diagonal) });
    parts
}
