//! Two players in one room, who make random moves and stop at the first error.

use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use outflank_shared::protocol::{ClientMessage, OfferKind, Status};
use outflank_shared::{Color, Square};
use serde::Deserialize;
use serde_json::{Value, json};

use super::clients::Clients;
use crate::client::{Api, Socket};

pub const OPENED_AT_ONCE: usize = 20;

/// The page pings a server that is silent for so long while a clock runs.
const PING_AFTER: Duration = Duration::from_secs(4);

/// The few fields of a message that a player needs. Reading no more leaves the CPU to the server.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Essentials {
    seq: u64,
    turn_id: u64,
    status: Status,
    turn: Option<Color>,
    legal: Vec<Square>,
    /// Only an error has one.
    code: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Clock {
    /// For tables at which nobody moves, where a timed game would be aborted.
    Untimed,
    /// Ten minutes each, and five seconds a move.
    Rapid,
}

impl Clock {
    fn option(self) -> Value {
        match self {
            Self::Untimed => Value::Null,
            Self::Rapid => json!({"initial_ms": 600_000, "increment_ms": 5_000}),
        }
    }
}

pub struct Table {
    pub room: String,
    black: Socket,
    white: Socket,
    state: Essentials,
}

impl Table {
    /// Each player comes to any of the nodes, as behind a load balancer.
    pub async fn open(nodes: &[Api], clock: Clock) -> anyhow::Result<Self> {
        let any_node = || fastrand::choice(nodes).context("there is no node");
        let api = any_node()?;
        let host = api.guest().await?;
        let friend = api.guest().await?;
        let options = json!({"color": "black", "opponent": "person", "clock": clock.option()});
        let room = api.open_room(&host.token, &options).await?;
        let mut black = Socket::to_room(api, &room, Some(&host.token)).await?;
        let white = Socket::to_room(any_node()?, &room, Some(&friend.token)).await?;
        let (state, _) = state_after(&mut black, 0).await?;
        let mut table = Self { room, black, white, state };
        table.act(Color::White, &ClientMessage::Sit).await?;
        Ok(table)
    }

    /// Use each table as it comes: one that waited for the rest would answer no pings.
    pub fn open_many(
        nodes: &[Api],
        clock: Clock,
        count: usize,
    ) -> impl Stream<Item = anyhow::Result<Self>> {
        stream::iter(0..count)
            .map(move |_| Self::open(nodes, clock))
            .buffer_unordered(OPENED_AT_ONCE)
    }

    /// Tables at which nobody moves.
    pub async fn open_idle(api: &Api, count: usize) -> anyhow::Result<Clients> {
        let mut clients = Clients::new();
        let mut tables = Self::open_many(std::slice::from_ref(api), Clock::Untimed, count);
        while let Some(mut table) = tables.try_next().await? {
            clients.spawn(async move { table.think(Duration::MAX).await });
        }
        Ok(clients)
    }

    pub fn is_over(&self) -> bool {
        self.state.status == Status::Over
    }

    /// A room takes no more rematches once its log has 5,000 records.
    pub fn needs_a_new_room(&self) -> bool {
        self.is_over() && self.state.seq > 4_500
    }

    /// Plays one move, after a rematch if need be. Returns its time to reach the opponent.
    pub async fn play(&mut self) -> anyhow::Result<Duration> {
        if self.is_over() {
            self.act(Color::Black, &ClientMessage::Offer { what: OfferKind::Rematch }).await?;
            self.act(Color::White, &ClientMessage::Accept { what: OfferKind::Rematch }).await?;
            std::mem::swap(&mut self.black, &mut self.white);
        }
        let square = *fastrand::choice(&self.state.legal).context("there is no legal move")?;
        let mover = self.state.turn.context("it is nobody's turn")?;
        self.act(mover, &ClientMessage::Move { square, turn_id: self.state.turn_id }).await
    }

    /// Lets time pass before a move, with the pings that both pages send meanwhile.
    pub async fn think_on_the_clock(&mut self, mut time: Duration) -> anyhow::Result<()> {
        while time > PING_AFTER {
            self.think(PING_AFTER).await?;
            self.black.send(&ClientMessage::Ping).await?;
            self.white.send(&ClientMessage::Ping).await?;
            time -= PING_AFTER;
        }
        self.think(time).await
    }

    /// Lets time pass, while both sockets answer pings.
    pub async fn think(&mut self, time: Duration) -> anyhow::Result<()> {
        let Self { black, white, state, .. } = self;
        let listening = async {
            tokio::try_join!(state_after(black, state.seq), state_after(white, state.seq))
        };
        match tokio::time::timeout(time, listening).await {
            Ok(heard) => heard.and_then(|_| bail!("the room changed by itself")),
            Err(_) => Ok(()),
        }
    }

    /// Sends a message, and waits until both players have the state that it causes.
    async fn act(&mut self, sender: Color, message: &ClientMessage) -> anyhow::Result<Duration> {
        let (own, other) = match sender {
            Color::Black => (&mut self.black, &mut self.white),
            Color::White => (&mut self.white, &mut self.black),
        };
        let seq = self.state.seq;
        let sent_at = Instant::now();
        own.send(message).await?;
        let ((state, arrived_at), _) =
            tokio::try_join!(state_after(other, seq), state_after(own, seq))?;
        self.state = state;
        Ok(arrived_at - sent_at)
    }
}

/// The first state that is newer than `seq`, and when it arrived.
async fn state_after(socket: &mut Socket, seq: u64) -> anyhow::Result<(Essentials, Instant)> {
    loop {
        let message: Essentials = socket.receive().await?;
        if let Some(code) = message.code {
            bail!("the server refused a message: {code}");
        }
        if message.seq > seq {
            return Ok((message, Instant::now()));
        }
    }
}
