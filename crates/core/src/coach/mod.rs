//! Explaining moves.
