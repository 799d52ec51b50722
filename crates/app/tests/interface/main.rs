//! The interface, used as a player uses it: by the names on its buttons, and by taps, drags and keys.

mod access;
mod address;
mod board;
mod catalogue;
mod clocks;
mod coach;
mod computer;
mod driver;
mod endings;
mod family;
mod files;
mod going_back;
mod kits;
mod ladder;
mod learning;
mod links;
mod menu;
mod own_tab;
mod payoff;
mod puzzles;
mod progress;
mod random_use;
mod refusals;
mod saves;
mod start;
mod tally;
