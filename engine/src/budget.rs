use std::fmt;
use std::sync::Arc;
use std::time::Duration;

/// Kept back from the clock for the move to arrive.
const CLOCK_RESERVE: Duration = Duration::from_millis(50);

/// What a search may spend, within what its level or limit allows. The default adds no bound.
///
/// ```
/// use std::time::Duration;
///
/// use outflank_engine::{Budget, Engine, Limit, Scope};
/// use outflank_shared::{Goal, Position, Size, Start};
///
/// // The first position cannot be solved in this time, so the result is the deepest estimate.
/// let position = Position::start(Size::Eight, Start::Standard);
/// let budget = Budget::default().move_time(Duration::from_millis(20));
/// let found = Engine::new().analyse(&position, Goal::Most, Scope::Best, Limit::EXACT, &budget);
/// assert!(!found.exact);
/// assert_eq!(found.moves.len(), 1);
/// ```
#[derive(Clone)]
pub struct Budget {
    effort: u32,
    clock: Option<(Duration, Duration)>,
    move_time: Option<Duration>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self { effort: 100, clock: None, move_time: None, stop: None }
    }
}

impl Budget {
    /// Shrinks a level's nodes to a percentage, from 1 to 100, for a server under load.
    #[must_use]
    pub fn effort(self, percent: u32) -> Self {
        Self { effort: percent.clamp(1, 100), ..self }
    }

    /// Keeps a move within its share of the mover's clock.
    #[must_use]
    pub fn clock(self, remaining: Duration, increment: Duration) -> Self {
        Self { clock: Some((remaining, increment)), ..self }
    }

    /// Keeps the search within this time.
    #[must_use]
    pub fn move_time(self, time: Duration) -> Self {
        Self { move_time: Some(time), ..self }
    }

    /// Ends the search with its best result so far once `stop` returns true. It is polled every
    /// few thousand nodes, so it should be cheap.
    #[must_use]
    pub fn stop_when(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    /// Whether the condition given to [`Budget::stop_when`] holds.
    pub fn is_cancelled(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
    }

    /// Starts the clock for a search of at most `nodes`.
    pub(crate) fn start(&self, nodes: u64, empties: u32) -> Allowance<'_> {
        let nodes = if nodes == u64::MAX { nodes } else { nodes / 100 * u64::from(self.effort) };
        let time = self.share_of_clock(empties).into_iter().chain(self.move_time).min();
        Allowance { budget: self, nodes, timer: time.map(|time| (Timer::start(), time)) }
    }

    /// The time for this move. The last dozen squares take almost none, so the clock is divided
    /// among the moves before them.
    fn share_of_clock(&self, empties: u32) -> Option<Duration> {
        let (remaining, increment) = self.clock?;
        let usable = remaining.saturating_sub(CLOCK_RESERVE);
        let moves_left = empties.saturating_sub(12) / 2 + 3;
        Some((usable / moves_left).saturating_add(increment / 4 * 3).min(usable / 3))
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("effort", &self.effort)
            .field("clock", &self.clock)
            .field("move_time", &self.move_time)
            .finish_non_exhaustive()
    }
}

/// A [`Budget`] being spent.
pub(crate) struct Allowance<'a> {
    budget: &'a Budget,
    pub nodes: u64,
    timer: Option<(Timer, Duration)>,
}

impl Allowance<'_> {
    /// Whether the search is cancelled or out of time.
    pub fn is_over(&self, nodes: u64) -> bool {
        self.budget.is_cancelled()
            || self.timer.as_ref().is_some_and(|(timer, time)| timer.elapsed(nodes) >= *time)
    }

    /// Whether another iteration is likely to finish. Each takes a few times as long as all those
    /// before it.
    pub fn can_start_iteration(&self, nodes: u64) -> bool {
        nodes < self.nodes / 3
            && self.timer.as_ref().is_none_or(|(timer, time)| timer.elapsed(nodes) < *time / 3)
            && !self.is_over(nodes)
    }
}

/// Plain wasm has no clock, so there each node counts as a microsecond, which is a slow phone's
/// speed.
struct Timer(Option<std::time::Instant>);

impl Timer {
    fn start() -> Self {
        Self((!cfg!(target_arch = "wasm32")).then(std::time::Instant::now))
    }

    fn elapsed(&self, nodes: u64) -> Duration {
        self.0.map_or(Duration::from_micros(nodes), |started| started.elapsed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_of_the_clock_never_use_it_up() {
        for (initial, increment) in [(1_000, 0), (1_000, 180_000), (60_000, 0), (300_000, 3_000)] {
            let mut left = Duration::from_millis(initial);
            let increment = Duration::from_millis(increment);
            // The opponent passes every time, so all 96 moves fall to one clock.
            for empties in (1..=96).rev() {
                let share = Budget::default().clock(left, increment).share_of_clock(empties);
                assert!(share.unwrap() + CLOCK_RESERVE <= left);
                left = left - share.unwrap() + increment;
            }
        }
    }

    #[test]
    fn extreme_clocks_give_a_share() {
        let share = |time| Budget::default().clock(time, time).share_of_clock(60).unwrap();
        assert_eq!(share(Duration::ZERO), Duration::ZERO);
        assert!(share(Duration::MAX) > Duration::from_secs(3600));
    }
}
