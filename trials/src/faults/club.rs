//! A club that holds one tournament after another, whatever happens, and tells the ledger all that
//! it is shown.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{join, join_all};
use outflank_shared::protocol::{Created, Round, SignedIn, Tournament, TournamentStatus};
use serde_json::json;
use tokio::time::sleep;

use super::bots::{Kind, Shared};
use crate::client::Api;

const PLAYERS: usize = 5;
const ROUNDS: usize = 3;
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// `table` is the club's place in the count of progress.
pub(super) async fn run(shared: Arc<Shared>, table: usize) {
    let players = join_all((0..PLAYERS).map(|_| shared.retry(Api::guest))).await;
    // Every other event's rounds follow by themselves.
    for pause_ms in [None, Some(1000)].into_iter().cycle() {
        if shared.is_closing() {
            return;
        }
        let options = json!({"name": "Club night", "rounds": ROUNDS, "variant": {"size": 6}, "pause_ms": pause_ms});
        let created: Created = shared
            .retry(|api| api.post("/api/tournaments", Some(&players[0].token), &options))
            .await;
        let path = format!("/api/tournaments/{}", created.id);
        Event { shared: &shared, table, players: &players, path }.hold().await;
    }
}

struct Event<'a> {
    shared: &'a Shared,
    table: usize,
    /// The first is the organiser.
    players: &'a [SignedIn],
    path: String,
}

impl Event<'_> {
    async fn hold(&self) {
        join_all(self.players.iter().map(|player| self.enter(player))).await;
        let mut played = 0;
        loop {
            let shown: Tournament = self.shared.retry(|api| api.get(&self.path, None)).await;
            self.shared.ledger().tournament_shown(&shown);
            let is_between_rounds = shown.rounds.iter().all(Round::is_complete);
            match shown.rounds.get(played) {
                Some(round) if round.pairings[0].room.is_some() => {
                    self.play(&shown, round).await;
                    played += 1;
                }
                None if shown.status == TournamentStatus::Finished => return,
                None if is_between_rounds && shown.next_round_in_ms.is_none() => {
                    // Two presses at once, which may reach two nodes.
                    join(self.start(&shown.id, played + 1), self.start(&shown.id, played + 1))
                        .await;
                }
                _ => sleep(LOOK_EVERY).await,
            }
        }
    }

    async fn enter(&self, player: &SignedIn) {
        let path = format!("{}/players", self.path);
        let nothing = json!({});
        let _: Created =
            self.shared.retry(|api| api.post(&path, Some(&player.token), &nothing)).await;
    }

    /// It is tried once: the next look tells whether it must be tried again.
    async fn start(&self, id: &str, number: usize) {
        let path = format!("{}/rounds", self.path);
        let body = json!({"number": number});
        match self.shared.any_node().post(&path, Some(&self.players[0].token), &body).await {
            Ok(round) => self.shared.ledger().round_shown(id, &round),
            Err(_) => sleep(LOOK_EVERY).await,
        }
    }

    async fn play(&self, shown: &Tournament, round: &Round) {
        let seats = self.players.iter().filter_map(|player| {
            let room =
                round.pairing_of(&shown.entrant_of(&player.player.id)?.id)?.room.as_deref()?;
            Some(self.shared.play(self.table, Kind::Untimed, room, Some(player)))
        });
        join_all(seats).await;
        // Whoever was kept from a first move has been left out.
        if (round.number as usize) < ROUNDS {
            self.until_complete(round.number).await;
            join_all(self.players.iter().map(|player| self.enter(player))).await;
        }
    }

    async fn until_complete(&self, number: u32) {
        loop {
            let shown: Tournament = self.shared.retry(|api| api.get(&self.path, None)).await;
            if shown.rounds.get(number as usize - 1).is_some_and(Round::is_complete) {
                return;
            }
            sleep(LOOK_EVERY).await;
        }
    }
}
