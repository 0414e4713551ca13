//! The allocator, and returning memory to the system once it is no longer used.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// Quicker than the system's for small objects that cross threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const RELEASE_EVERY: Duration = Duration::from_secs(2);

/// Called by a thread that is about to go idle. By itself, mimalloc returns pages only while it is
/// allocating.
pub fn release() {
    thread_local!(static RELEASED_AT: Cell<Instant> = Cell::new(Instant::now()));
    if RELEASED_AT.get().elapsed() >= RELEASE_EVERY {
        mimalloc::collect(true);
        RELEASED_AT.set(Instant::now());
    }
}
