//! `draughts replay`: the final position of each game in a PDN file.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use draughts_core::Variant;
use draughts_core::notation::pdn::{self, Note, Record};

#[derive(clap::Args)]
pub struct Args {
    /// The game to assume where a file has no GameType and both games fit
    #[arg(long, default_value = "english")]
    variant: Variant,
    /// A file of PDN games or one FEN; - reads standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let cannot_read = || format!("cannot read {}", self.file.display());
        let text = read_text(&self.file).with_context(cannot_read)?;
        let mut report = Report::new(BufWriter::new(io::stdout().lock()));
        if let Some(position) = pdn::read_position(&text, self.variant) {
            report.add(position.map_err(|cause| cause.to_string()))?;
        } else {
            for listed in pdn::list(&text).with_context(cannot_read)? {
                let read = pdn::read_game(&text, &listed, self.variant);
                let whole = read.and_then(|mut record| record.error.take().map_or(Ok(record), Err));
                report.add(whole.map_err(|error| error.to_string()))?;
            }
        }
        report.finish(self.variant)
    }
}

/// Reads no further than the limit, so that an endless input is refused too.
fn read_text(path: &Path) -> anyhow::Result<String> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(pdn::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(pdn::decode(&bytes)?)
}

/// Prints a line per game, and keeps what is to be said about them all.
struct Report<W> {
    out: W,
    games: usize,
    failures: usize,
    first_failure: String,
    guessed: usize,
    uncrowned: usize,
}

impl<W: Write> Report<W> {
    fn new(out: W) -> Report<W> {
        Report {
            out,
            games: 0,
            failures: 0,
            first_failure: String::new(),
            guessed: 0,
            uncrowned: 0,
        }
    }

    fn add(&mut self, read: Result<Record, String>) -> io::Result<()> {
        self.games += 1;
        match read {
            Ok(Record { game, notes, .. }) => {
                let uncrowned = |note: &Note| matches!(note, Note::ManOnCrowningRow(_));
                self.guessed += usize::from(notes.contains(&Note::VariantGuessed));
                self.uncrowned += usize::from(notes.iter().any(uncrowned));
                writeln!(self.out, "{}\tok\t{}", self.games, game.position().to_fen())
            }
            Err(cause) => {
                writeln!(self.out, "{}\terror\t{cause}", self.games)?;
                self.failures += 1;
                if self.failures == 1 {
                    self.first_failure = cause;
                }
                Ok(())
            }
        }
    }

    fn finish(mut self, preferred: Variant) -> anyhow::Result<()> {
        self.out.flush()?;
        let Report { games, failures, first_failure, guessed, uncrowned, .. } = self;
        ensure!(failures == 0, "{failures} of {games} games failed, first: {first_failure}");
        if guessed > 0 {
            eprintln!(
                "note: {guessed} of {games} games fit both boards and were read as {preferred}"
            );
        }
        if uncrowned > 0 {
            eprintln!("note: {uncrowned} of {games} games start with a man on its crowning row");
        }
        Ok(())
    }
}
