//! The computer's thinking, on threads of its own so that it never delays a move between people.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use outflank_engine::{Budget, Engine};
use outflank_shared::protocol::ErrorCode;
use outflank_shared::{Level, Square};
use tokio::sync::oneshot;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::metrics::Metrics;
use crate::refusal::Refusal;
use crate::room::ComputerTurn;
use crate::text;

/// With more searches than this waiting for each thread, no new game against the computer starts.
const MAX_WAITING_PER_THREAD: usize = 500;

/// What the computer keeps on its clock for each later move to be stored, on a busy machine.
const KEPT_FOR_A_MOVE: Duration = Duration::from_millis(200);

pub struct Computer {
    searches: mpsc::Sender<Search>,
    waiting: Arc<AtomicUsize>,
    threads: usize,
    /// For a move that cannot wait for the threads.
    hasty_engine: Mutex<Option<Engine>>,
}

struct Search {
    turn: ComputerTurn,
    /// When the computer will move without it.
    due_at: Option<Instant>,
    unwanted: CancellationToken,
    reply: oneshot::Sender<Square>,
}

impl Computer {
    pub fn start(metrics: &Arc<Metrics>) -> std::io::Result<Self> {
        // One core is left to the sockets.
        let threads =
            std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let (searches, queue) = mpsc::channel();
        let queue = Arc::new(Mutex::new(queue));
        let waiting = Arc::new(AtomicUsize::new(0));
        for _ in 0..threads {
            let queue = queue.clone();
            let waiting = waiting.clone();
            let metrics = metrics.clone();
            std::thread::Builder::new().name("search".to_owned()).spawn(move || {
                lower_priority();
                let mut engine = None;
                let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
                while let Ok(search) = next() {
                    let behind =
                        waiting.fetch_sub(1, Ordering::Relaxed).saturating_sub(1) / threads;
                    think(&mut engine, search, behind, &metrics);
                }
            })?;
        }
        Ok(Self { searches, waiting, threads, hasty_engine: Mutex::default() })
    }

    pub fn check_capacity(&self) -> Result<(), Refusal> {
        if self.waiting.load(Ordering::Relaxed) < MAX_WAITING_PER_THREAD * self.threads {
            return Ok(());
        }
        Err(Refusal::new(ErrorCode::Unavailable, text::refusal::computer_busy()))
    }

    /// Dropping the future cancels the search.
    pub async fn choose(&self, turn: ComputerTurn) -> Option<Square> {
        let time = time_for(&turn);
        let (reply, answer) = oneshot::channel();
        let unwanted = CancellationToken::new();
        let _cancel_on_drop = unwanted.clone().drop_guard();
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let due_at = time.map(|time| Instant::now() + time);
        let _ = self.searches.send(Search { turn, due_at, unwanted, reply });
        // A game must go on, even if the search has failed or its thread gets no core.
        match timeout(time.unwrap_or(Duration::MAX), answer).await {
            Ok(Ok(square)) => Some(square),
            _ => self.choose_hastily(&turn),
        }
    }

    /// It looks at a few dozen positions, which takes microseconds, and so runs on the caller's thread.
    fn choose_hastily(&self, turn: &ComputerTurn) -> Option<Square> {
        let level = if turn.level == Level::Easy { Level::Easy } else { Level::Normal };
        let budget = Budget::default().effort(1);
        let mut engine = self.hasty_engine.lock().unwrap_or_else(PoisonError::into_inner);
        let engine = engine.get_or_insert_with(|| Engine::with_resources(1, 1));
        engine.choose(&turn.position, turn.goal, level, fastrand::u64(..), &budget)
    }
}

/// The longest that the computer waits for a search, with its time in the queue. `None` if no clock
/// runs.
fn time_for(turn: &ComputerTurn) -> Option<Duration> {
    let (left, increment) = turn.clock?;
    let empties = turn.position.empties().len();
    let moves_left = empties / 2 + 2;
    let spare = left.to_duration().saturating_sub(KEPT_FOR_A_MOVE * moves_left);
    let share = spare / moves_left + increment.to_duration() / 2;
    Some(share.max(left.to_duration() / (4 * moves_left)).min(left.to_duration() / 4))
}

/// `behind` is how many searches wait for this thread. They share the effort of one, so the whole
/// queue takes about as long as a single search.
fn think(engine: &mut Option<Engine>, search: Search, behind: usize, metrics: &Metrics) {
    let Search { turn, due_at, unwanted, reply } = search;
    if unwanted.is_cancelled() {
        return;
    }
    let effort = (100 / (behind + 1)).max(1) as u32;
    let mut budget = Budget::default().effort(effort).stop_when(move || unwanted.is_cancelled());
    if let Some(due_at) = due_at {
        // A quarter is left for the answer to get back.
        budget = budget.move_time(due_at.saturating_duration_since(Instant::now()) * 3 / 4);
    }
    let started = Instant::now();
    let chosen = catch_unwind(AssertUnwindSafe(|| {
        let engine = engine.get_or_insert_with(Engine::new);
        engine.choose(&turn.position, turn.goal, turn.level, fastrand::u64(..), &budget)
    }));
    metrics.search_seconds.observe(started.elapsed().as_secs_f64());
    match chosen {
        Ok(Some(square)) => drop(reply.send(square)),
        Ok(None) | Err(_) => {
            tracing::error!(board = turn.position.board(), "the search failed");
            *engine = None;
        }
    }
}

/// Only on Linux does a priority belong to one thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 5);
}

#[cfg(test)]
mod tests {
    use outflank_shared::{Color, Game, Goal, Variant};

    use super::*;
    use crate::time::{Moment, Span};

    #[tokio::test(start_paused = true)]
    async fn with_no_thread_to_search_on_it_still_finishes_a_game_in_time() {
        let (searches, _never_read) = mpsc::channel();
        let computer = Computer {
            searches,
            waiting: Arc::default(),
            threads: 1,
            hasty_engine: Mutex::default(),
        };
        let storing_a_move = Span::millis(150);
        let mut left = Span::seconds(15);
        let mut game = Game::new(Variant::default());
        while let Some(mover) = game.turn() {
            let turn = ComputerTurn {
                turn_id: 0,
                position: *game.position(),
                goal: Goal::Most,
                level: Level::Expert,
                clock: Some((left, Span::ZERO)),
                not_before: Moment::EPOCH,
            };
            let began = tokio::time::Instant::now();
            game.play(computer.choose(turn).await.unwrap()).unwrap();
            if mover == Color::Black {
                left = left - Span::from(began.elapsed()) - storing_a_move;
            }
        }
        assert!(left > Span::ZERO);
    }
}
