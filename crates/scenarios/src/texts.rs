//! The texts that scenarios expect.

/// Stands for an argument that a scenario does not pin. The expected text ends before it.
pub const ANY: char = '…';

/// A message in English, as [`words::tr!`] takes it.
macro_rules! text {
    ($($message:tt)*) => {
        words::tr!(words::Lang::EN, $($message)*).split($crate::texts::ANY).next().unwrap().trim_end().to_owned()
    };
}

pub(crate) use text;

/// Where a study stands in its main line.
pub fn place(number: usize, count: usize) -> String {
    text!("board-position", number = number, count = count)
}
