//! The coach’s findings as sentences.
