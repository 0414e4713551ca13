//! Slow work that a machine wants done, in a task of its own so that its actor stays responsive.

use std::time::Duration;

use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

/// At most one task, with what it is for. Dropping it stops the task.
pub struct Job<Purpose>(Option<(Purpose, AbortOnDropHandle<()>)>);

impl<Purpose> Default for Job<Purpose> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Purpose: PartialEq> Job<Purpose> {
    /// Whether the last task was started for this, be it still running or done.
    pub fn is_for(&self, purpose: &Purpose) -> bool {
        self.0.as_ref().is_some_and(|(current, _)| current == purpose)
    }

    /// Starts `work` after `delay`, in place of any earlier task.
    pub fn start(
        &mut self,
        purpose: Purpose,
        delay: Duration,
        work: impl Future<Output = ()> + Send + 'static,
    ) {
        let task = tokio::spawn(async move {
            if !delay.is_zero() {
                sleep(delay).await;
            }
            work.await;
        });
        self.0 = Some((purpose, AbortOnDropHandle::new(task)));
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }
}
