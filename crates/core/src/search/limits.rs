//! When a search stops.

/// A search ends at the first limit it reaches, but always gives a move.
/// With no limit it runs until [`Clock::stop_requested`] or until the result is certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Limits {
    /// Moves by either side to look ahead, not counting forced ones.
    pub depth: Option<u8>,
    /// Positions to visit. Unlike a time, this gives the same move on any device.
    pub nodes: Option<u64>,
    /// Time on the [`Clock`] since the search began, pauses between slices included.
    pub millis: Option<u32>,
}

impl Limits {
    /// A limit on depth alone.
    pub const fn depth(depth: u8) -> Limits {
        Limits { depth: Some(depth), nodes: None, millis: None }
    }

    /// A limit on nodes alone.
    pub const fn nodes(nodes: u64) -> Limits {
        Limits { depth: None, nodes: Some(nodes), millis: None }
    }

    /// A limit on time alone.
    pub const fn millis(millis: u32) -> Limits {
        Limits { depth: None, nodes: None, millis: Some(millis) }
    }
}

/// The engine's view of the outside world, consulted about every thousand nodes.
pub trait Clock {
    /// Milliseconds since any fixed moment.
    fn now_ms(&self) -> f64;

    /// Whether to finish now with the best move so far.
    fn stop_requested(&self) -> bool {
        false
    }
}

/// A clock that stands still, for searches limited by depth or nodes.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoClock;

impl Clock for NoClock {
    fn now_ms(&self) -> f64 {
        0.0
    }
}

/// Why a search is unwinding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    SliceOver,
    Finished,
}

/// The limits of one slice, as absolute times and node counts.
pub(super) struct Budget<'a> {
    pub clock: &'a dyn Clock,
    pub deadline: f64,
    pub last_node: u64,
    pub slice_end: f64,
    /// The slice runs at least to this node, however slow the device.
    pub slice_nodes: u64,
}

impl Budget<'_> {
    #[cold] // Once in a thousand nodes, so it is kept off the search's straight path.
    pub fn check(&self, nodes: u64) -> Option<Halt> {
        let now = self.clock.now_ms();
        if nodes >= self.last_node || now >= self.deadline || self.clock.stop_requested() {
            Some(Halt::Finished)
        } else {
            (now >= self.slice_end && nodes >= self.slice_nodes).then_some(Halt::SliceOver)
        }
    }

    pub fn next_check(&self, nodes: u64) -> u64 {
        self.last_node.min(nodes + 1024)
    }
}
