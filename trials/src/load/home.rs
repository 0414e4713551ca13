//! What it costs to leave the home page open, beside what it costs to leave a room open.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use futures_util::{StreamExt, TryStreamExt, stream};
use outflank_shared::protocol::{
    ClientMessage, List, ServerMessage, SignedIn, SiteMessage, SiteRequest, Status,
};
use outflank_testkit::Node;
use serde_json::json;
use tokio::runtime::{Builder, Runtime};

use super::clients::{Clients, run_for};
use super::memory::unused_kib;
use super::play::{self, Cost, Crowd};
use super::table::{OPENED_AT_ONCE, Table};
use crate::client::{Api, Socket};

/// The rooms of each regular. All but [`IN_PLAY_EACH`] have ended.
pub const ROOMS_EACH: usize = 20;
const IN_PLAY_EACH: usize = 2;

/// The home page's lists of games. The lobby's measure adds its seeks and its inbox.
const LISTS: [List; 3] = [List::LiveRooms, List::MyRooms, List::Activity];

/// Idle clients read on a thread of their own, so that the players' latency is the server's alone.
pub static IDLE_THREAD: LazyLock<Runtime> = LazyLock::new(|| {
    let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build();
    runtime.expect("the system has a thread to spare")
});

pub struct IdleCost {
    pub kib_a_socket: f64,
    /// The whole server's, while nobody plays.
    pub cpu_ms_a_second: f64,
    /// Once all the sockets are open.
    pub rooms_awake: f64,
    /// Public games that others then play, which change the lists.
    pub others_play: Cost,
}

/// Players who have many rooms each.
pub struct Regulars(Arc<[SignedIn]>);

/// Whether this server has `/ws/me`. The first release has not.
pub async fn is_served_by(node: &Node) -> anyhow::Result<bool> {
    Api::of(node).has_route("/ws/me").await
}

impl Regulars {
    pub async fn make(node: &Node, count: usize) -> anyhow::Result<Self> {
        let api = Api::of(node);
        let regulars = stream::iter(0..count).map(|_| make_regular(&api));
        let regulars: Vec<_> = regulars.buffer_unordered(OPENED_AT_ONCE).try_collect().await?;
        Ok(Self(regulars.into()))
    }

    /// Each regular has the home page open.
    pub async fn cost_at_home(
        &self,
        node: &mut Node,
        others: Crowd,
        window: Duration,
    ) -> anyhow::Result<IdleCost> {
        let opening = open_home_pages(Api::of(node), self.0.clone());
        self.measure(node, opening, others, window).await
    }

    /// As many sockets are open in rooms, two in each.
    pub async fn cost_of_room_sockets(
        &self,
        node: &mut Node,
        others: Crowd,
        window: Duration,
    ) -> anyhow::Result<IdleCost> {
        let api = Api::of(node);
        let rooms = self.0.len() / 2;
        let opening = async move { Table::open_idle(&api, rooms).await };
        self.measure(node, opening, others, window).await
    }

    async fn measure(
        &self,
        node: &mut Node,
        opening: impl Future<Output = anyhow::Result<Clients>> + Send + 'static,
        others: Crowd,
        window: Duration,
    ) -> anyhow::Result<IdleCost> {
        // After a restart no room is awake, and no memory is left over from earlier work.
        node.process.stop()?;
        node.revive()?;
        let empty_kib = unused_kib(node).await?;
        let mut clients = IDLE_THREAD.spawn(opening).await??;
        let rooms_awake = Api::of(node).metric("outflank_rooms").await?;
        run_for(&mut clients, window / 3).await?;

        let cpu_before = node.process.cpu_time()?;
        let started_at = Instant::now();
        run_for(&mut clients, window).await?;
        let cpu = node.process.cpu_time()? - cpu_before;
        let cpu_ms_a_second = 1e3 * cpu.div_duration_f64(started_at.elapsed());
        let kib_a_socket = (node.process.resident_kib()? - empty_kib) / self.0.len() as f64;

        let others_play = play::measure(std::slice::from_ref(node), &[], others, window).await?;
        // A socket that was closed during the play has ended its client.
        run_for(&mut clients, Duration::ZERO).await?;
        Ok(IdleCost { kib_a_socket, cpu_ms_a_second, rooms_awake, others_play })
    }
}

async fn make_regular(api: &Api) -> anyhow::Result<SignedIn> {
    let regular = api.guest().await?;
    let options = json!({"opponent": "computer", "color": "black"});
    for number in 0..ROOMS_EACH {
        let room = api.open_room(&regular.token, &options).await?;
        if number < ROOMS_EACH - IN_PLAY_EACH {
            resign(Socket::to_room(api, &room, Some(&regular.token)).await?).await?;
        }
    }
    Ok(regular)
}

async fn resign(mut socket: Socket) -> anyhow::Result<()> {
    socket.send(&ClientMessage::Resign).await?;
    loop {
        match socket.receive().await? {
            ServerMessage::State(state) if state.status == Status::Over => return Ok(()),
            ServerMessage::Error(error) => bail!("the server refused a resignation: {error}"),
            _ => {}
        }
    }
}

async fn open_home_pages(api: Api, regulars: Arc<[SignedIn]>) -> anyhow::Result<Clients> {
    let mut clients = Clients::new();
    let pages =
        stream::iter(0..regulars.len()).map(|number| open_home_page(&api, &regulars[number]));
    let mut pages = pages.buffer_unordered(OPENED_AT_ONCE);
    while let Some(mut socket) = pages.try_next().await? {
        clients.spawn(async move {
            loop {
                socket.receive_text().await?;
            }
        });
    }
    Ok(clients)
}

/// Follows every list, and waits until each has come with something in it.
async fn open_home_page(api: &Api, regular: &SignedIn) -> anyhow::Result<Socket> {
    let mut socket = Socket::connect(api, "/ws/me", Some(&regular.token)).await?;
    for list in LISTS {
        socket.send(&SiteRequest::Follow { list }).await?;
    }
    let mut awaited = HashSet::from(LISTS);
    while !awaited.is_empty() {
        let message = tokio::time::timeout(outflank_testkit::PATIENCE, socket.receive()).await;
        match message.with_context(|| format!("these lists never came: {awaited:?}"))?? {
            SiteMessage::LiveRooms(list) if !list.rooms.is_empty() => {
                awaited.remove(&List::LiveRooms)
            }
            SiteMessage::MyRooms(list) if !list.rooms.is_empty() => awaited.remove(&List::MyRooms),
            SiteMessage::Activity(list) if !list.games.is_empty() => {
                awaited.remove(&List::Activity)
            }
            SiteMessage::Error(refusal) => bail!("the server refused a list: {refusal:?}"),
            _ => continue,
        };
    }
    Ok(socket)
}
