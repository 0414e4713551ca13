//! Work that many callers want at once, and that one run can do for all of them.

use std::time::Instant;

use tokio::sync::Mutex;

/// Runs one at a time, and keeps the last outcome with the time at which its run began.
pub struct SharedRun<T>(Mutex<Option<(Instant, T)>>);

impl<T> Default for SharedRun<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> SharedRun<T> {
    /// The outcome of a run that began after this call: another caller's, or else of `work`.
    pub async fn run(&self, work: impl Future<Output = T>) -> T {
        let asked_at = Instant::now();
        let mut last = self.0.lock().await;
        if let Some((_, outcome)) = last.as_ref().filter(|(began_at, _)| *began_at > asked_at) {
            return outcome.clone();
        }
        let began_at = Instant::now();
        last.insert((began_at, work.await)).1.clone()
    }
}
