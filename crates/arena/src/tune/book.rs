//! The network's book while it is trained.
//!
//! Most lines are too rare to learn alone. So a line's row is a sum of parts that it shares with
//! lines like it, and only a small part is its own.

use std::collections::HashMap;

use ai::tuning::{
    CHANNELS, CODES, FEATURE_ONE, Features, HALF_BASES, HALVES, Network, REACH, mirrored_codes,
};
use bytemuck::{Pod, Zeroable};
use rand::{Rng, RngExt};

use super::adam::Adam;

const SHARED_DECAY: f32 = 0.02;
const OWN_DECAY: f32 = 0.5;
/// Four rows must add up within 16 bits.
const ROW_LIMIT: f32 = 8_000.0;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [f32; CHANNELS]);

impl Row {
    #[inline(always)]
    pub fn add(&mut self, other: &Row) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own += other);
    }
}

/// The cells of half a line, outwards: 0 empty, 1 X, 2 O. It is shorter at an edge.
type Half = Vec<usize>;

fn half_of(number: usize) -> Half {
    let length = HALF_BASES.partition_point(|&base| base <= number) - 1;
    (0..length as u32).map(|place| (number - HALF_BASES[length]) / 3usize.pow(place) % 3).collect()
}

fn with_colours_swapped(number: usize) -> usize {
    let half = half_of(number);
    HALF_BASES[half.len()] + half.iter().rev().fold(0, |digits, cell| digits * 3 + (3 - cell) % 3)
}

/// Something that lines can have in common.
#[derive(PartialEq, Eq, Hash)]
enum Part {
    Bias,
    /// Five cells open to one colour, holding this many of its stones.
    Window {
        colour: usize,
        stones: usize,
    },
    /// One colour's stones, up to the first block on either side.
    Unblocked {
        colour: usize,
        halves: [Half; 2],
    },
    /// Six neighbouring cells.
    Stretch {
        lengths: [usize; 2],
        halves: [Half; 2],
    },
}

fn parts_of(halves: &[Half; 2]) -> Vec<Part> {
    let mut parts = vec![Part::Bias];
    if halves.iter().flatten().all(|&cell| cell == 0) {
        return parts;
    }
    for colour in [1, 2] {
        let unblocked = |half: &Half| half.iter().copied().take_while(|&cell| cell != 3 - colour).collect();
        let mut open: [Half; 2] = halves.each_ref().map(unblocked);
        open.sort();
        for ahead in 0..=REACH {
            if let (Some(front), Some(back)) = (open[0].get(..ahead), open[1].get(..REACH - ahead)) {
                parts.push(Part::Window {
                    colour,
                    stones: front.iter().chain(back).filter(|&&cell| cell > 0).count(),
                });
            }
        }
        parts.push(Part::Unblocked { colour, halves: open });
    }
    for lengths in [[1, 4], [2, 3]] {
        for order in [[0, 1], [1, 0]] {
            let halves = [0, 1].map(|end| halves[order[end]].iter().copied().take(lengths[end]).collect());
            parts.push(Part::Stretch { lengths, halves });
        }
    }
    parts
}

/// Weights with their optimiser.
struct Learned {
    rows: Vec<Row>,
    gradients: Vec<Row>,
    optimiser: Adam,
}

impl Learned {
    fn new(count: usize) -> Learned {
        let rows = vec![Row::zeroed(); count];
        Learned { gradients: rows.clone(), rows, optimiser: Adam::new(count * CHANNELS) }
    }

    fn step(&mut self, rate: f32, decay: f32) {
        self.optimiser.step(
            bytemuck::cast_slice_mut(&mut self.rows),
            bytemuck::cast_slice(&self.gradients),
            rate,
            decay,
        );
        self.gradients.fill(Row::zeroed());
    }
}

pub struct Book {
    /// The line of each code, plain and with the colours swapped. A line and its reverse are one.
    lines: [Vec<u16>; 2],
    /// By line. `parts[line]` indexes `shared`; the first is the bias.
    parts: Vec<Vec<usize>>,
    start: Vec<Row>,
    shared: Learned,
    own: Learned,
    /// By line: the sum of all the above.
    pub rows: Vec<Row>,
}

impl Book {
    pub fn new(start: Option<&Network>, rng: &mut impl Rng) -> Book {
        let (mut plain, mut parts, mut first_rows) = (vec![0; CODES], Vec::new(), Vec::new());
        let mut part_numbers = HashMap::new();
        for (line, codes) in mirrored_codes().enumerate() {
            codes.iter().for_each(|&code| plain[code] = line as u16);
            let number = |part: Part| {
                let next = part_numbers.len();
                *part_numbers.entry(part).or_insert(next)
            };
            parts.push(
                parts_of(&[half_of(codes[0] / HALVES), half_of(codes[0] % HALVES)])
                    .into_iter()
                    .map(number)
                    .collect(),
            );
            let row = |network: &Network| {
                Row(network.book[codes[0]].0.map(|number| f32::from(number) / FEATURE_ONE))
            };
            first_rows.push(start.map_or(Row::zeroed(), row));
        }
        let swapped = |code: usize| {
            plain[with_colours_swapped(code / HALVES) * HALVES + with_colours_swapped(code % HALVES)]
        };
        let mut shared = Learned::new(part_numbers.len());
        if start.is_none() {
            bytemuck::cast_slice_mut(&mut shared.rows[1..]).fill_with(|| rng.random_range(-0.03..0.03f32));
        }
        let swapped = (0..CODES).map(swapped).collect();
        let (own, rows) = (Learned::new(first_rows.len()), first_rows.clone());
        let mut book = Book { lines: [plain, swapped], parts, start: first_rows, shared, own, rows };
        book.compose();
        book
    }

    #[inline(always)]
    pub fn lines(&self, codes: [u16; 4], swap_colours: bool) -> [usize; 4] {
        codes.map(|code| usize::from(self.lines[usize::from(swap_colours)][usize::from(code)]))
    }

    #[inline(always)]
    pub fn add_gradient(&mut self, line: usize, gradient: &Row) {
        self.own.gradients[line].add(gradient);
    }

    pub fn step(&mut self, rate: f32) {
        for (parts, gradient) in self.parts.iter().zip(&self.own.gradients) {
            parts.iter().for_each(|&part| self.shared.gradients[part].add(gradient));
        }
        self.shared.step(rate, SHARED_DECAY);
        self.own.step(rate, OWN_DECAY);
        self.compose();
    }

    pub fn quantise(&self) -> Box<[Features; CODES]> {
        let mut book: Box<[Features; CODES]> = bytemuck::zeroed_box();
        for (features, &line) in book.iter_mut().zip(&self.lines[0]) {
            let row = self.rows[usize::from(line)].0;
            features.0 = row.map(|number| (number * FEATURE_ONE).round().clamp(-ROW_LIMIT, ROW_LIMIT) as i16);
        }
        book
    }

    fn compose(&mut self) {
        // The engine relies on lines without stones adding nothing to a feature. They hold only
        // the bias, and line 0 is one of them.
        for (bias, start) in self.shared.rows[0].0.iter_mut().zip(self.start[0].0) {
            *bias = bias.min(-start);
        }
        for (line, parts) in self.parts.iter().enumerate() {
            let mut row = self.start[line];
            parts.iter().for_each(|&part| row.add(&self.shared.rows[part]));
            if parts.len() > 1 {
                row.add(&self.own.rows[line]);
            }
            self.rows[line] = row;
        }
    }
}
