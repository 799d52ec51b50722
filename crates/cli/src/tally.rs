//! A match's score, its uncertainty and the sequential test.

use std::fmt;

/// The log-likelihood ratio at which the test decides, with 5% of error each way: ln 19.
const DECISIVE_RATIO: f64 = 2.944;

/// Two games from one opening, from the first engine's side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pair {
    /// Half points.
    pub results: [usize; 2],
    /// For each engine, the moves it had to think about and the microseconds they took.
    pub thinking: [[u64; 2]; 2],
}

impl Pair {
    pub fn to_line(self) -> String {
        let ([first, second], [[a, b], [c, d]]) = (self.results, self.thinking);
        format!("{first} {second} {a} {b} {c} {d}")
    }

    pub fn from_line(line: &str) -> Option<Pair> {
        let numbers: Vec<u64> = line.split(' ').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let [first @ 0..=2, second @ 0..=2, a, b, c, d] = numbers[..] else { return None };
        Some(Pair { results: [first as usize, second as usize], thinking: [[a, b], [c, d]] })
    }
}

#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// Pairs by their half points. A pair's games are not independent, so pairs are the samples.
    pairs: [u32; 5],
    thinking: [[f64; 2]; 2],
}

impl Tally {
    pub fn add(&mut self, pair: Pair) {
        pair.results.iter().for_each(|&result| self.games[result] += 1);
        self.pairs[pair.results[0] + pair.results[1]] += 1;
        for (total, more) in self.thinking.iter_mut().zip(pair.thinking) {
            *total = [total[0] + more[0] as f64, total[1] + more[1] as f64];
        }
    }

    pub fn pair_count(&self) -> u32 {
        self.pairs.iter().sum()
    }

    pub fn percent(&self) -> f64 {
        100.0 * self.estimate().0
    }

    /// The mean score and its variance.
    fn estimate(&self) -> (f64, f64) {
        let count = f64::from(self.pair_count().max(1));
        let samples =
            || (0..5u8).map(|it| (f64::from(it) / 4.0, f64::from(self.pairs[it as usize])));
        let mean = samples().map(|(score, pairs)| score * pairs).sum::<f64>() / count;
        // One imagined pair a game away keeps a run of equal results from looking certain.
        let spread: f64 = samples().map(|(score, pairs)| pairs * (score - mean).powi(2)).sum();
        (mean, (spread + 0.25) / count / count)
    }

    /// How much likelier the results are if the first engine leads by `high` Elo than by `low`.
    pub fn log_likelihood_ratio(&self, [low, high]: [f64; 2]) -> f64 {
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let (mean, variance) = self.estimate();
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether the higher bound is accepted, once either is.
    pub fn verdict(&self, bounds: [f64; 2]) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(bounds);
        (self.pair_count() > 0 && ratio.abs() >= DECISIVE_RATIO).then_some(ratio > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], (mean, variance)) = (self.games, self.estimate());
        let [low, high] =
            [-1.96, 1.96].map(|z| (mean + z * variance.sqrt()).clamp(0.0, 1.0) * 100.0);
        write!(formatter, "+{wins} ={draws} -{losses}, ")?;
        write!(formatter, "score {:.1}% (95%: {low:.1} to {high:.1})", self.percent())?;
        let elo = 400.0 * (mean / (1.0 - mean)).log10();
        if elo.is_finite() {
            write!(formatter, ", Elo {elo:+.0}")?;
        }
        if self.thinking.iter().any(|&[moves, _]| moves > 0.0) {
            let [first, second] =
                self.thinking.map(|[moves, micros]| micros / moves.max(1.0) / 1000.0);
            write!(formatter, ", {first:.1} and {second:.1} ms a move")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], u32)]) -> Tally {
        let mut tally = Tally::default();
        for &(results, count) in pairs {
            (0..count).for_each(|_| tally.add(Pair { results, thinking: [[2, 5000], [1, 4000]] }));
        }
        tally
    }

    #[test]
    fn the_summary_matches_a_calculation_by_hand() {
        assert_eq!(
            tally(&[([2, 1], 50), ([1, 1], 30), ([0, 2], 10), ([0, 1], 10)]).to_string(),
            "+60 =120 -20, score 60.0% (95%: 56.6 to 63.4), Elo +70, 2.5 and 4.0 ms a move"
        );
    }

    #[test]
    fn a_clean_sweep_has_no_elo_figure() {
        for results in [[2, 2], [0, 0]] {
            assert!(!tally(&[(results, 3)]).to_string().contains("Elo"));
        }
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        assert_eq!(tally(&[([2, 1], 3)]).verdict([0.0, 10.0]), None);
        assert_eq!(tally(&[([2, 1], 80), ([0, 1], 20)]).verdict([0.0, 10.0]), Some(true));
        assert_eq!(tally(&[([2, 1], 20), ([0, 1], 80)]).verdict([0.0, 10.0]), Some(false));
    }
}
