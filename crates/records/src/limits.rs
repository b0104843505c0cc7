//! The most that a file may hold. Past a limit the whole file is refused.

/// Bytes in a file.
pub const FILE_BYTES: usize = 64 << 20;
/// Games in an SGF file.
pub const GAMES: usize = 100_000;
/// Depth of brackets in an SGF game.
pub const NESTING: usize = 10_000;
/// Nodes in an SGF game, variations included, and values on its main line.
pub const NODES: usize = 500_000;
