//! How much the reader takes. Past one of these, it refuses.

/// The largest file, in bytes.
pub const MAX_FILE_BYTES: usize = 32 << 20;
/// The most games in one file.
pub const MAX_GAMES: usize = 250_000;
/// The longest text of one game, in bytes of UTF-8.
pub const MAX_GAME_BYTES: usize = 1 << 20;
/// The most moves, by both sides together, in one game's main line.
pub const MAX_MOVES: usize = 10_000;
/// The most tags in one game.
pub const MAX_TAGS: usize = 500;
/// The deepest nesting of variations.
pub const MAX_DEPTH: u32 = 100;
