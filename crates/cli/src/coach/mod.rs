//! The commands that make and measure what the coach ships.

mod bench;
mod ladder;
mod mining;
mod puzzles;
mod ranks;
mod self_play;
mod solutions;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Mine puzzles from self-play, or check a file of them
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    /// Play each rung of "Match me" against the one below
    Ladder(ladder::Args),
    /// Play each of the twelve opponents against the one below, and measure their styles
    Ranks(ranks::Args),
    /// Time the coach's hints, warnings and reviews
    CoachBench(bench::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Puzzles(command) => command.run(),
            Command::Ladder(args) => args.run(),
            Command::Ranks(args) => args.run(),
            Command::CoachBench(args) => args.run(),
        }
    }
}
