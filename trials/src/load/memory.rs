//! The memory that sockets hold, and whether games give theirs back.

use std::time::Duration;

use futures_util::future::try_join_all;
use outflank_testkit::Node;
use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::clients::run_for;
use super::table::{Clock, OPENED_AT_ONCE, Table};
use crate::client::Api;

const GAMES_AT_ONCE: usize = 200;

/// For the allocator to hand free pages back.
const SETTLE: Duration = Duration::from_secs(3);

/// The memory of a server that has just started, once it has shown that it is ready.
pub async fn unused_kib(node: &Node) -> anyhow::Result<f64> {
    Api::of(node).wait_until_ready().await?;
    node.process.resident_kib()
}

/// The growth of the server for each socket, its half of a room included.
pub async fn kib_an_idle_socket(
    node: &Node,
    sockets: usize,
    idle: Duration,
) -> anyhow::Result<f64> {
    let empty_kib = unused_kib(node).await?;
    let mut clients = Table::open_idle(&Api::of(node), sockets / 2).await?;
    run_for(&mut clients, idle).await?;
    Ok((node.process.resident_kib()? - empty_kib) / sockets as f64)
}

pub struct MemoryUse {
    /// When the last game ended.
    pub at_the_end_mib: f64,
    /// Once every room had left memory.
    pub after_mib: f64,
}

/// Whole games, each between new guests in a new room, who then leave.
pub async fn play_and_leave(node: &Node, games: usize) -> anyhow::Result<MemoryUse> {
    let api = Api::of(node);
    let at_once = games.min(GAMES_AT_ONCE);
    let openings = Semaphore::new(OPENED_AT_ONCE);
    let one_after_another = || async {
        for _ in 0..games / at_once {
            let permit = openings.acquire().await?;
            let mut table = Table::open(std::slice::from_ref(&api), Clock::Rapid).await?;
            drop(permit);
            while !table.is_over() {
                table.play().await?;
            }
        }
        anyhow::Ok(())
    };
    try_join_all((0..at_once).map(|_| one_after_another())).await?;
    let at_the_end_mib = node.process.resident_kib()? / 1024.0;
    let is_empty = || async { api.metric("outflank_rooms").await.is_ok_and(|rooms| rooms == 0.0) };
    crate::until("every room has left memory", is_empty).await?;
    sleep(SETTLE).await;
    Ok(MemoryUse { at_the_end_mib, after_mib: node.process.resident_kib()? / 1024.0 })
}
