//! Judging a position without searching it.
