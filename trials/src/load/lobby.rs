//! A busy lobby and many slow games, and what they cost the live games beside them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use outflank_shared::protocol::{List, SignedIn, SiteRequest};
use outflank_testkit::Node;
use serde_json::json;

use super::clients::{Clients, run_for};
use super::home::IDLE_THREAD;
use super::memory::unused_kib;
use super::play::{self, Cost, Crowd};
use super::slow_games;
use super::table::OPENED_AT_ONCE;
use crate::client::{Api, Socket};

/// The lists that the home page follows.
const LISTS: [List; 5] = [List::LiveRooms, List::MyRooms, List::Activity, List::Seeks, List::Inbox];

/// The usual clocks, as minutes and seconds.
const CLOCKS: [(u64, u64); 5] = [(1, 0), (3, 2), (5, 0), (10, 5), (15, 0)];

#[derive(Clone, Copy)]
pub struct Size {
    pub sockets: usize,
    pub seeks_a_second: usize,
    pub slow_games: usize,
}

pub struct LobbyCost {
    /// The whole server's, while nobody plays.
    pub cpu_ms_a_second: f64,
    pub mib: f64,
    /// How many players were told of a game, each second.
    pub paired_a_second: f64,
    pub play: Cost,
}

pub async fn measure(
    node: &mut Node,
    size: Size,
    players: Crowd,
    window: Duration,
) -> anyhow::Result<LobbyCost> {
    slow_games::fill(node, size.slow_games).await?;
    let empty_kib = unused_kib(node).await?;

    let paired = Arc::new(AtomicU64::new(0));
    let mut clients = IDLE_THREAD.spawn(fill_lobby(Api::of(node), size, paired.clone())).await??;
    run_for(&mut clients, window / 3).await?;
    let cpu_before = node.process.cpu_time()?;
    let started_at = Instant::now();
    paired.store(0, Ordering::Relaxed);
    run_for(&mut clients, window).await?;
    let cpu_ms_a_second =
        1e3 * (node.process.cpu_time()? - cpu_before).div_duration_f64(started_at.elapsed());
    let mib = (node.process.resident_kib()? - empty_kib) / 1024.0;

    let play = play::measure(std::slice::from_ref(node), &[], players, window).await?;
    run_for(&mut clients, Duration::ZERO).await?;
    let paired_a_second =
        paired.load(Ordering::Relaxed) as f64 / started_at.elapsed().as_secs_f64();
    Ok(LobbyCost { cpu_ms_a_second, mib, paired_a_second, play })
}

async fn fill_lobby(api: Api, size: Size, paired: Arc<AtomicU64>) -> anyhow::Result<Clients> {
    let mut clients = Clients::new();
    let mut people = Vec::new();
    let pages = stream::iter(0..size.sockets).map(|_| open_page(api.clone()));
    let mut pages = pages.buffer_unordered(OPENED_AT_ONCE);
    while let Some((person, socket)) = pages.try_next().await? {
        people.push(person);
        clients.spawn(read_page(socket, paired.clone()));
    }
    clients.spawn(seek(api.clone(), people, size.seeks_a_second));
    Ok(clients)
}

async fn open_page(api: Api) -> anyhow::Result<(SignedIn, Socket)> {
    let person = api.guest().await?;
    let mut socket = Socket::connect(&api, "/ws/me", Some(&person.token)).await?;
    for list in LISTS {
        socket.send(&SiteRequest::Follow { list }).await?;
    }
    Ok((person, socket))
}

async fn read_page(mut socket: Socket, paired: Arc<AtomicU64>) -> anyhow::Result<()> {
    loop {
        let message = socket.receive_text().await?;
        ensure!(!message.starts_with(r#"{"type":"error""#), "the server refused a list: {message}");
        paired.fetch_add(message.starts_with(r#"{"type":"game_start""#).into(), Ordering::Relaxed);
    }
}

/// People seek in turn, at a steady rate however long each request takes. They are paired, and
/// leave their games unplayed. In a small lobby a turn can come round while the last game starts.
async fn seek(api: Api, people: Vec<SignedIn>, each_second: usize) -> anyhow::Result<()> {
    let mut ticks = tokio::time::interval(Duration::from_secs(1).div_f64(each_second as f64));
    let mut requests = Clients::new();
    for person in people.into_iter().cycle() {
        ticks.tick().await;
        let (minutes, seconds) = CLOCKS[fastrand::usize(..CLOCKS.len())];
        let options =
            json!({"clock": {"initial_ms": minutes * 60_000, "increment_ms": seconds * 1000}});
        let api = api.clone();
        requests.spawn(async move {
            api.post_unless("game_is_starting", "/api/seeks", Some(&person.token), &options).await
        });
        while let Some(answered) = requests.try_join_next() {
            answered??;
        }
    }
    bail!("there is nobody to seek")
}
