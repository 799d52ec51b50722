//! The three-minute rush: its clock and its score.

const LENGTH_MS: f64 = 180_000.0;
/// What a wrong move or a skip costs.
pub const PENALTY_S: u32 = 10;

pub struct Rush {
    pub score: u16,
    /// The best score when this rush began.
    pub to_beat: u16,
    left_ms: f64,
    /// The clock waits for the first move.
    started: bool,
    /// When `left_ms` was last brought up to date, if the clock is running.
    read_at: Option<f64>,
}

impl Rush {
    pub fn new(to_beat: u16) -> Rush {
        Rush { score: 0, to_beat, left_ms: LENGTH_MS, started: false, read_at: None }
    }

    pub fn start(&mut self) {
        self.started = true;
    }

    pub fn has_started(&self) -> bool {
        self.started
    }

    pub fn pause(&mut self) {
        self.read_at = None;
    }

    pub fn penalise(&mut self) {
        self.start();
        self.spend(f64::from(PENALTY_S) * 1000.0);
    }

    /// Brings the clock up to `now`, and says whether it shows another second.
    pub fn advance(&mut self, now: f64, hidden: bool) -> bool {
        let shown = self.seconds_left();
        self.spend(self.read_at.map_or(0.0, |then| now - then));
        self.read_at = (self.started && !hidden && !self.is_out_of_time()).then_some(now);
        shown != self.seconds_left()
    }

    /// When the clock next shows another second.
    pub fn due_at(&self) -> Option<f64> {
        let next_ms = (f64::from(self.seconds_left()) - 1.0) * 1000.0;
        self.read_at.map(|then| then + self.left_ms - next_ms)
    }

    pub fn seconds_left(&self) -> u32 {
        (self.left_ms / 1000.0).ceil() as u32
    }

    pub fn is_out_of_time(&self) -> bool {
        self.left_ms <= 0.0
    }

    pub fn is_new_best(&self) -> bool {
        self.score > self.to_beat
    }

    fn spend(&mut self, millis: f64) {
        self.left_ms = (self.left_ms - millis).max(0.0);
    }
}
