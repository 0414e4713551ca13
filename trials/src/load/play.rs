//! Rooms in steady play, and what that costs the server.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::ensure;
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use outflank_testkit::{Node, Process, Redis};

use super::clients::{Clients, run_for};
use super::memory::unused_kib;
use super::table::{Clock, OPENED_AT_ONCE, Table};
use crate::client::{Api, Socket};

#[derive(Clone, Copy)]
pub struct Crowd {
    pub rooms: usize,
    /// Before each move a player waits from a half to one and a half times this.
    pub think: Duration,
    /// They all watch the first room.
    pub spectators: usize,
}

impl Crowd {
    pub fn next_pause(self) -> Option<Duration> {
        (!self.think.is_zero()).then(|| self.think.mul_f64(0.5 + fastrand::f64()))
    }
}

#[derive(Default)]
pub struct Cost {
    pub moves_a_second: f64,
    pub node_us: f64,
    pub redis_us: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub kib_a_socket: f64,
    /// The states that reached a spectator, for each move.
    pub shown_a_move: f64,
}

impl Cost {
    pub fn summary(&self) -> String {
        let Self { moves_a_second, p50_ms, p99_ms, .. } = self;
        let us = self.node_us + self.redis_us;
        format!(
            "{us:.0} µs a move at {moves_a_second:.0}/s; p50 {p50_ms:.1} ms, p99 {p99_ms:.1} ms"
        )
    }
}

#[derive(Default)]
pub struct Tally {
    latencies: Mutex<Vec<Duration>>,
    shown: AtomicU64,
}

impl Tally {
    pub fn count_move(&self, latency: Duration) {
        self.latencies.lock().unwrap_or_else(PoisonError::into_inner).push(latency);
    }

    /// Lets the clients warm up, and then divides the processes' CPU time by the moves.
    pub async fn measure(
        &self,
        clients: &mut Clients,
        servers: &[&Process],
        shards: &[&Process],
        window: Duration,
    ) -> anyhow::Result<Cost> {
        let cpu_time = |processes: &[&Process]| {
            processes.iter().map(|process| process.cpu_time()).sum::<anyhow::Result<Duration>>()
        };
        run_for(clients, window / 3).await?;
        self.take();
        let node_before = cpu_time(servers)?;
        let redis_before = cpu_time(shards)?;
        let started_at = Instant::now();
        run_for(clients, window).await?;
        let node_time = cpu_time(servers)? - node_before;
        let redis_time = cpu_time(shards)? - redis_before;
        let elapsed = started_at.elapsed();
        let (mut latencies, shown) = self.take();

        ensure!(!latencies.is_empty(), "no move was played");
        latencies.sort_unstable();
        let moves = latencies.len() as f64;
        let percentile = |share: f64| latencies[(moves * share) as usize].as_secs_f64() * 1e3;
        Ok(Cost {
            moves_a_second: moves / elapsed.as_secs_f64(),
            node_us: node_time.as_secs_f64() * 1e6 / moves,
            redis_us: redis_time.as_secs_f64() * 1e6 / moves,
            p50_ms: percentile(0.5),
            p99_ms: percentile(0.99),
            shown_a_move: shown as f64 / moves,
            ..Cost::default()
        })
    }

    /// The latency of each move and the number of states shown, since the last call.
    fn take(&self) -> (Vec<Duration>, u64) {
        let mut latencies = self.latencies.lock().unwrap_or_else(PoisonError::into_inner);
        (std::mem::take(&mut latencies), self.shown.swap(0, Ordering::Relaxed))
    }
}

/// Plays for a third of `window` to warm up, and then measures for `window`.
pub async fn measure(
    nodes: &[Node],
    redis: &[Redis],
    crowd: Crowd,
    window: Duration,
) -> anyhow::Result<Cost> {
    let empty_kib: f64 = try_join_all(nodes.iter().map(unused_kib)).await?.iter().sum();
    let tally = Arc::new(Tally::default());
    let apis: Vec<_> = nodes.iter().map(Api::of).collect();
    let mut clients = start_clients(&apis, crowd, &tally).await?;
    let servers: Vec<_> = nodes.iter().map(|node| &node.process).collect();
    let shards: Vec<_> = redis.iter().map(|redis| &redis.process).collect();
    let cost = tally.measure(&mut clients, &servers, &shards, window).await?;
    let kib = servers.iter().map(|server| server.resident_kib()).sum::<anyhow::Result<f64>>()?;
    let sockets = 2 * crowd.rooms + crowd.spectators;
    Ok(Cost { kib_a_socket: (kib - empty_kib) / sockets as f64, ..cost })
}

async fn start_clients(nodes: &[Api], crowd: Crowd, tally: &Arc<Tally>) -> anyhow::Result<Clients> {
    let mut clients = Clients::new();
    let mut first_room = None;
    let mut tables = Table::open_many(nodes, Clock::Rapid, crowd.rooms);
    while let Some(table) = tables.try_next().await? {
        first_room.get_or_insert_with(|| table.room.clone());
        clients.spawn(play(nodes.to_vec(), table, crowd, tally.clone()));
    }
    let room = first_room.unwrap_or_default();
    let sockets =
        stream::iter(0..crowd.spectators).map(|_| Socket::to_room(&nodes[0], &room, None));
    let mut sockets = sockets.buffer_unordered(OPENED_AT_ONCE);
    while let Some(socket) = sockets.try_next().await? {
        clients.spawn(watch(socket, tally.clone()));
    }
    Ok(clients)
}

async fn play(
    nodes: Vec<Api>,
    mut table: Table,
    crowd: Crowd,
    tally: Arc<Tally>,
) -> anyhow::Result<()> {
    loop {
        if table.needs_a_new_room() {
            table = Table::open(&nodes, Clock::Rapid).await?;
        }
        if let Some(pause) = crowd.next_pause() {
            table.think_on_the_clock(pause).await?;
        }
        tally.count_move(table.play().await?);
    }
}

async fn watch(mut socket: Socket, tally: Arc<Tally>) -> anyhow::Result<()> {
    loop {
        if socket.receive_text().await?.starts_with(r#"{"type":"state""#) {
            tally.shown.fetch_add(1, Ordering::Relaxed);
        }
    }
}
