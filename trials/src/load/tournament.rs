//! A tournament of bots, from entry to podium, with a wall that shows every board.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use outflank_shared::protocol::{
    ClientMessage, Created, Round, ServerMessage, SignedIn, SiteMessage, Status, Tournament,
    TournamentMessage, TournamentStatus,
};
use outflank_testkit::Node;
use serde_json::json;

use super::clients::Clients;
use super::table::OPENED_AT_ONCE;
use crate::client::{Api, Socket};

pub const ROUNDS: u32 = 9;

#[derive(Default)]
pub struct EventCost {
    /// From the press until the reply, which includes storing the round and opening its rooms.
    pub slowest_start: Duration,
    /// The same on real boards, where it is little but the pairing.
    pub slowest_pairing: Duration,
    pub games: usize,
    pub time: Duration,
    pub cpu_time: Duration,
}

pub async fn measure(node: &Node, players: usize) -> anyhow::Result<EventCost> {
    let api = Api::of(node);
    let mut cost =
        EventCost { slowest_pairing: on_real_boards(&api, players).await?, ..EventCost::default() };
    let event = Event::open(&api, "online").await?;
    let entries = stream::iter(0..players).map(|_| event.enter()).buffer_unordered(OPENED_AT_ONCE);
    let entrants: Vec<_> = entries.try_collect().await?;
    let mut bots: Clients = entrants
        .into_iter()
        .map(|(player, own)| play_every_round(api.clone(), player, own))
        .collect();
    let mut wall =
        Socket::connect(&api, &format!("/ws/tournaments/{}?boards", event.id), None).await?;

    let cpu_before = node.process.cpu_time()?;
    let started_at = Instant::now();
    for number in 1..=ROUNDS {
        let (round, took) = event.start_round().await?;
        cost.slowest_start = cost.slowest_start.max(took);
        let games = round.pairings.iter().filter(|pairing| pairing.room.is_some()).count();
        cost.games += games;
        tokio::select! {
            watched = watch(&mut wall, number, games) => watched?,
            Some(ended) = bots.join_next() => ended??,
        }
    }
    cost.time = started_at.elapsed();
    cost.cpu_time = node.process.cpu_time()? - cpu_before;
    let end: Tournament = api.get(&event.path(""), None).await?;
    ensure!(
        end.status == TournamentStatus::Finished && end.changes.is_empty(),
        "it ended with {:?}",
        end.changes
    );
    Ok(cost)
}

async fn on_real_boards(api: &Api, players: usize) -> anyhow::Result<Duration> {
    let event = Event::open(api, "board").await?;
    let token = Some(event.organiser.token.as_str());
    let list: Vec<_> =
        (0..players).map(|number| json!({"name": format!("Player {number}")})).collect();
    api.post::<Created>(&event.path("/players"), token, &json!({"list": list})).await?;
    let mut slowest = Duration::ZERO;
    for number in 1..=ROUNDS {
        let (round, took) = event.start_round().await?;
        slowest = slowest.max(took);
        let games = round.pairings.iter().filter(|pairing| pairing.white.is_some());
        for some in games.collect::<Vec<_>>().chunks(OPENED_AT_ONCE) {
            let event = &event;
            try_join_all(some.iter().map(|pairing| async move {
                let black = fastrand::u32(20..=44);
                let path = event.path(&format!("/rounds/{number}/boards/{}", pairing.board));
                api.put(&path, token, &json!({"black": black, "white": 64 - black})).await
            }))
            .await?;
        }
    }
    Ok(slowest)
}

struct Event<'a> {
    api: &'a Api,
    id: String,
    organiser: SignedIn,
}

impl<'a> Event<'a> {
    async fn open(api: &'a Api, play: &str) -> anyhow::Result<Self> {
        let organiser = api.guest().await?;
        let options = json!({"name": "Open", "rounds": ROUNDS, "play": play, "clock": {"initial_ms": 600_000}});
        let Created { id } = api.post("/api/tournaments", Some(&organiser.token), &options).await?;
        Ok(Self { api, id, organiser })
    }

    fn path(&self, rest: &str) -> String {
        format!("/api/tournaments/{}{rest}", self.id)
    }

    /// A new entrant, and their own socket.
    async fn enter(&self) -> anyhow::Result<(SignedIn, Socket)> {
        let player = self.api.guest().await?;
        self.api.post::<Created>(&self.path("/players"), Some(&player.token), &json!({})).await?;
        let own = Socket::connect(self.api, "/ws/me", Some(&player.token)).await?;
        Ok((player, own))
    }

    async fn start_round(&self) -> anyhow::Result<(Round, Duration)> {
        let pressed_at = Instant::now();
        let round =
            self.api.post(&self.path("/rounds"), Some(&self.organiser.token), &json!({})).await?;
        Ok((round, pressed_at.elapsed()))
    }
}

/// Reads the wall until it has shown the end of each of a round's games, and their results.
async fn watch(wall: &mut Socket, number: u32, games: usize) -> anyhow::Result<()> {
    let mut ended = HashSet::new();
    let mut is_complete = false;
    while !is_complete || ended.len() < games {
        match wall.receive().await? {
            TournamentMessage::Tournament(shown) => {
                is_complete = shown.rounds.get(number as usize - 1).is_some_and(Round::is_complete);
            }
            TournamentMessage::State(state) if state.status == Status::Over => {
                let board = state.tournament.context("a room is not the tournament's")?;
                ended.extend((board.round == number).then_some(board.board));
            }
            TournamentMessage::Error(refusal) => bail!(refusal),
            _ => {}
        }
    }
    Ok(())
}

/// It ends only with an error.
async fn play_every_round(api: Api, player: SignedIn, mut own: Socket) -> anyhow::Result<()> {
    loop {
        match own.receive().await? {
            SiteMessage::GameStart { room, .. } => play(&api, &player, &room).await?,
            SiteMessage::Error(refusal) => bail!(refusal),
            _ => {}
        }
    }
}

async fn play(api: &Api, player: &SignedIn, room: &str) -> anyhow::Result<()> {
    let mut socket = Socket::to_room(api, room, Some(&player.token)).await?;
    let mut answered = None;
    loop {
        match socket.receive().await? {
            ServerMessage::State(state) if state.status == Status::Over => return Ok(()),
            ServerMessage::State(state)
                if state.turn == state.seat_of(&player.player.id)
                    && answered != Some(state.turn_id) =>
            {
                let square = *fastrand::choice(&state.legal).context("there is no legal move")?;
                answered = Some(state.turn_id);
                socket.send(&ClientMessage::Move { square, turn_id: state.turn_id }).await?;
            }
            ServerMessage::Error(error) => bail!(error),
            _ => {}
        }
    }
}
