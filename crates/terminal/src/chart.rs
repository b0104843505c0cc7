//! The course of the winning chance, in ASCII.

use study::Remark;

/// The rows above the level line, and those below it.
const HALF_HEIGHT: i32 = 3;
/// A move number is written once in this many columns.
const LABEL_EVERY: usize = 10;

/// Bars of `X` rise where X stands better, and bars of `O` fall where O does.
#[derive(Clone, Debug)]
pub struct Chart {
    columns: Vec<Column>,
}

#[derive(Clone, Copy, Debug)]
struct Column {
    /// The number of the move shown.
    number: usize,
    height: Option<i32>,
    is_mistake: bool,
}

impl Chart {
    /// The characters before the first column.
    pub const MARGIN: usize = 5;

    /// At most `columns` wide. Where moves must share a column, it shows their last mistake, or else
    /// their last move.
    pub fn of(remarks: &[Remark], columns: usize) -> Chart {
        let numbered: Vec<_> = (1..).zip(remarks).collect();
        let groups = numbered.chunks(remarks.len().div_ceil(columns.max(1)).max(1));
        let column = |&(number, remark): &(usize, &Remark)| Column {
            number,
            height: remark
                .chance_of_x()
                .map(|chance| ((2.0 * chance - 1.0) * HALF_HEIGHT as f32).round() as i32),
            is_mistake: remark.is_mistake(),
        };
        let shown = groups.filter_map(|group| group.iter().max_by_key(|(_, remark)| remark.is_mistake()));
        Chart { columns: shown.map(column).collect() }
    }

    /// The number of the move that each column shows.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.columns.iter().map(|column| column.number)
    }

    /// The bars, then a line that marks mistakes with `?`, and one of move numbers.
    pub fn lines(&self) -> Vec<String> {
        let line = |label: &str, symbol: &dyn Fn(&Column) -> char| {
            format!("{label:>4} {}", self.columns.iter().map(symbol).collect::<String>())
                .trim_end()
                .to_owned()
        };
        let bars = (-HALF_HEIGHT..=HALF_HEIGHT).rev().map(|row| {
            let percent = (row % HALF_HEIGHT == 0).then(|| format!("{}%", 50 + 50 * row / HALF_HEIGHT));
            line(&percent.unwrap_or_default(), &|column| match column.height {
                Some(_) if row == 0 => '-',
                Some(height) if (1..=height).contains(&row) => 'X',
                Some(height) if (height..0).contains(&row) => 'O',
                _ => ' ',
            })
        });
        let numbers: String =
            self.numbers().step_by(LABEL_EVERY).map(|number| format!("{number:<LABEL_EVERY$}")).collect();
        let marks = line("", &|column| if column.is_mistake { '?' } else { ' ' });
        bars.chain([marks, format!("{:>4} {}", "", numbers.trim_end())]).collect()
    }
}
