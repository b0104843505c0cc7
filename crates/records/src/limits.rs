//! The most that a file may hold. Past a limit the whole file is refused.

/// Bytes in a file.
pub const FILE_BYTES: usize = 256 << 20;
/// Games in a file.
pub const GAMES: usize = 500_000;
/// Depth of variations within variations, which in SGF is the depth of brackets.
pub const NESTING: usize = 10_000;
/// Nodes in an SGF game, variations included, for [`read`](crate::read), which gives only the main line.
pub const NODES: usize = 500_000;
/// Nodes in one tree, besides its root.
pub const TREE_NODES: usize = 5_000_000;
/// Nodes in all the trees of a file, besides their roots.
pub const FILE_NODES: usize = 25_000_000;
/// Values of properties in an SGF file. A rectangle of points counts as each of them.
pub const VALUES: usize = 30_000_000;
