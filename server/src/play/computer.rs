//! The computer's thinking, on threads of its own so that it never delays a move between people.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Instant;

use outflank_engine::{Budget, Engine};
use outflank_shared::Square;
use outflank_shared::protocol::ErrorCode;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use crate::metrics::Metrics;
use crate::refusal::Refusal;
use crate::room::ComputerTurn;
use crate::text;

/// With more searches than this waiting for each thread, no new game against the computer starts.
const MAX_WAITING_PER_THREAD: usize = 500;

pub struct Computer {
    searches: mpsc::Sender<Search>,
    waiting: Arc<AtomicUsize>,
    threads: usize,
}

struct Search {
    turn: ComputerTurn,
    asked_at: Instant,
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
        Ok(Self { searches, waiting, threads })
    }

    pub fn check_capacity(&self) -> Result<(), Refusal> {
        if self.waiting.load(Ordering::Relaxed) < MAX_WAITING_PER_THREAD * self.threads {
            return Ok(());
        }
        Err(Refusal::new(ErrorCode::Unavailable, text::refusal::computer_busy()))
    }

    /// Dropping the future cancels the search.
    pub async fn choose(&self, turn: ComputerTurn) -> Option<Square> {
        let (reply, answer) = oneshot::channel();
        let unwanted = CancellationToken::new();
        let _cancel_on_drop = unwanted.clone().drop_guard();
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let _ = self.searches.send(Search { turn, asked_at: Instant::now(), unwanted, reply });
        // A game must go on, even if the search has failed.
        answer.await.ok().or_else(|| turn.position.legal_moves().iter().next())
    }
}

/// `behind` is how many searches wait for this thread. They share the effort of one, so the whole
/// queue takes about as long as a single search.
fn think(engine: &mut Option<Engine>, search: Search, behind: usize, metrics: &Metrics) {
    let Search { turn, asked_at, unwanted, reply } = search;
    if unwanted.is_cancelled() {
        return;
    }
    let effort = (100 / (behind + 1)).max(1) as u32;
    let mut budget = Budget::default().effort(effort).stop_when(move || unwanted.is_cancelled());
    if let Some((left, increment)) = turn.clock {
        let left = left.to_duration().saturating_sub(asked_at.elapsed());
        budget = budget.clock(left, increment.to_duration());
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
