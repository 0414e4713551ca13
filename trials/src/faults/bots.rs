//! Clients that keep playing whatever happens, and tell the ledger all that they see.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{anyhow, bail};
use outflank_shared::protocol::{
    ClientMessage, ErrorCode, RoomState, ServerMessage, SignedIn, Status,
};
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::club;
use super::ledger::Ledger;
use crate::client::{Api, Socket};

const THINK_MS: std::ops::Range<u64> = 10..100;
const RETRY_AFTER: Duration = Duration::from_millis(100);

/// A client pings after this much silence, and reconnects after as much again. It keeps a socket
/// that answers, so if the server fails to send a state, the run stalls and fails.
const SILENCE: Duration = Duration::from_millis(1_200);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Untimed,
    Timed,
    Computer,
    /// Both players stop after a few moves, so that a flag falls.
    FlagFall,
}

const KINDS: [Kind; 4] = [Kind::Untimed, Kind::Timed, Kind::Computer, Kind::FlagFall];

/// Tables of two players and a spectator, who each pick a node afresh whenever they connect.
pub struct Bots {
    shared: Arc<Shared>,
    tables: JoinSet<()>,
}

/// What all the bots of a run have in common.
pub(super) struct Shared {
    nodes: Vec<Api>,
    ledger: Mutex<Ledger>,
    /// For each table and for the club, the moves that have been answered and the games that have ended.
    progress: Vec<AtomicU64>,
    sockets: AtomicU64,
    closing: AtomicBool,
}

impl Bots {
    /// Starts `count` tables and a club that holds tournaments, which play until [`Bots::finish`] or
    /// until this is dropped.
    pub fn start(nodes: Vec<Api>, count: usize) -> Self {
        let shared = Arc::new(Shared {
            nodes,
            ledger: Mutex::default(),
            progress: (0..=count).map(|_| AtomicU64::new(0)).collect(),
            sockets: AtomicU64::new(0),
            closing: AtomicBool::new(false),
        });
        let mut tables: JoinSet<_> =
            (0..count).map(|table| shared.clone().run_table(table)).collect();
        tables.spawn(club::run(shared.clone(), count));
        Self { shared, tables }
    }

    /// All that the bots have sent and seen so far.
    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.shared.ledger()
    }

    /// How often a bot has connected.
    pub fn sockets_opened(&self) -> u64 {
        self.shared.sockets.load(Ordering::Relaxed)
    }

    /// Waits until play has gone on at every table, or the ledger has found something wrong.
    pub async fn progress(&self) -> anyhow::Result<()> {
        let counts = || self.shared.progress.iter().map(|count| count.load(Ordering::Relaxed));
        let before: Vec<_> = counts().collect();
        // One step may have been on its way already.
        let moved_on = || counts().zip(&before).all(|(now, before)| now > before + 1);
        let done = || std::future::ready(moved_on() || !self.ledger().violations.is_empty());
        crate::until("play goes on at every table", done).await
    }

    /// Waits until every client has seen the end of its game.
    pub async fn finish(&mut self) -> anyhow::Result<()> {
        self.shared.closing.store(true, Ordering::Relaxed);
        let done = || {
            while self.tables.try_join_next().is_some() {}
            std::future::ready(
                self.tables.is_empty() || !self.shared.ledger().violations.is_empty(),
            )
        };
        crate::until("every client has seen its game end", done).await
    }
}

impl Shared {
    pub(super) fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_closing(&self) -> bool {
        self.closing.load(Ordering::Relaxed)
    }

    pub(super) fn note_progress(&self, table: usize) {
        self.progress[table].fetch_add(1, Ordering::Relaxed);
    }

    /// Plays one seat of a room until its game ends. Without a player, it watches.
    pub(super) async fn play(
        &self,
        table: usize,
        kind: Kind,
        room: &str,
        player: Option<&SignedIn>,
    ) {
        Bot { shared: self, table, kind, room, player, last_move: None }.run().await;
    }

    pub(super) fn any_node(&self) -> &Api {
        &self.nodes[fastrand::usize(..self.nodes.len())]
    }

    /// Tries on one node or another until it succeeds.
    pub(super) async fn retry<'a, T, Try: Future<Output = anyhow::Result<T>>>(
        &'a self,
        attempt: impl Fn(&'a Api) -> Try,
    ) -> T {
        loop {
            match attempt(self.any_node()).await {
                Ok(value) => return value,
                Err(_) => sleep(RETRY_AFTER).await,
            }
        }
    }

    async fn run_table(self: Arc<Self>, table: usize) {
        let kind = KINDS[table % KINDS.len()];
        let options = match kind {
            Kind::Untimed => json!({"opponent": "person"}),
            Kind::Timed => {
                json!({"opponent": "person", "clock": {"initial_ms": 300_000, "increment_ms": 1_000}})
            }
            Kind::Computer => json!({"opponent": "computer", "level": "easy"}),
            Kind::FlagFall => {
                json!({"opponent": "person", "clock": {"initial_ms": 1_000, "increment_ms": 0}})
            }
        };
        let host = self.retry(Api::guest).await;
        let friend = self.retry(Api::guest).await;
        while !self.is_closing() {
            let room = self.retry(|api| api.open_room(&host.token, &options)).await;
            let bot = |player| self.play(table, kind, &room, player);
            let friend = Some(&friend).filter(|_| kind != Kind::Computer);
            tokio::join!(bot(Some(&host)), bot(friend), bot(None));
            self.note_progress(table);
        }
    }
}

struct Bot<'a> {
    shared: &'a Shared,
    table: usize,
    kind: Kind,
    room: &'a str,
    /// `None` for a spectator.
    player: Option<&'a SignedIn>,
    last_move: Option<ClientMessage>,
}

impl Bot<'_> {
    async fn run(mut self) {
        loop {
            let token = self.player.map(|player| player.token.as_str());
            let connect = |api| async move {
                timeout(SILENCE, Socket::to_room(api, self.room, token)).await?
            };
            let socket = self.shared.retry(connect).await;
            self.shared.sockets.fetch_add(1, Ordering::Relaxed);
            match self.play_on(socket).await {
                Ok(()) => return,
                Err(_) => sleep(RETRY_AFTER).await,
            }
        }
    }

    /// Plays until the game ends, which is `Ok`, or until the socket fails.
    async fn play_on(&mut self, mut socket: Socket) -> anyhow::Result<()> {
        // As a browser does, since it cannot know whether the move arrived.
        if let Some(last_move) = &self.last_move {
            socket.send(last_move).await?;
        }
        let mut seq = None;
        let mut unanswered = None;
        loop {
            match listen(&mut socket).await? {
                ServerMessage::State(state) => {
                    let before = seq.replace(state.seq);
                    self.shared.ledger().shown(&state, before);
                    if state.status == Status::Over {
                        return Ok(());
                    }
                    if before.is_some_and(|before| before < state.seq) && self.player.is_some() {
                        self.shared.note_progress(self.table);
                    }
                    unanswered = self.answer(&state).await;
                }
                ServerMessage::Error(error) if error.code == ErrorCode::Unavailable => {
                    sleep(RETRY_AFTER).await
                }
                ServerMessage::Error(error) if error.code == ErrorCode::Internal => bail!(error),
                _ => continue,
            }
            if let Some(message) = &unanswered {
                socket.send(message).await?;
            }
        }
    }

    async fn answer(&mut self, state: &RoomState) -> Option<ClientMessage> {
        let Some(seat) = state.seat_of(&self.player?.player.id) else {
            return Some(ClientMessage::Sit);
        };
        if state.turn != Some(seat) || (self.kind == Kind::FlagFall && state.turn_id >= 8) {
            return None;
        }
        // A new choice each time, so that two nodes may be sent rival moves for one turn.
        let square = *fastrand::choice(&state.legal)?;
        let turn_id = state.turn_id;
        sleep(Duration::from_millis(fastrand::u64(THINK_MS))).await;
        self.shared.ledger().sent(self.room, turn_id, square);
        Some(self.last_move.insert(ClientMessage::Move { square, turn_id }).clone())
    }
}

async fn listen(socket: &mut Socket) -> anyhow::Result<ServerMessage> {
    if let Ok(message) = timeout(SILENCE, socket.receive()).await {
        return message;
    }
    socket.send(&ClientMessage::Ping).await?;
    timeout(SILENCE, socket.receive()).await.map_err(|_| anyhow!("the node is silent"))?
}
