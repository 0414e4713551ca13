//! Stopping without cutting work short.

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

#[derive(Clone, Default)]
pub struct Shutdown {
    /// Cancelled when the server begins to stop.
    pub begun: CancellationToken,
    /// Connections, sockets and requests, which a shutdown waits for.
    pub tasks: TaskTracker,
}

impl Shutdown {
    /// Asks every task to end, and waits until they have.
    pub async fn drain(&self) {
        self.begun.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }
}
