//! Exact results for positions with few pieces.
