//! Quick match: a seat at once, beside a stranger or in a room that waits for one.
//!
//! Those who ask for it meet in the store's queues. A room that waits is also a seek, so its host
//! is shown in the lobby and paired with the others there.

mod pairing;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use outflank_shared::protocol::{ErrorCode, QuickMatch, RoomCreated, RoomOptions};
use pairing::{Seeker, Wish};
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::seeks::{self, StoredSeek};
use super::terms::Terms;
use super::{Matchmaking, MatchmakingState, seek_routes};
use crate::account::{Caller, Member};
use crate::http::{Body, Visitor};
use crate::id::{PlayerId, RoomId};
use crate::person::Person;
use crate::play::{self, WAITS};
use crate::refusal::Refusal;
use crate::room::queue_name;
use crate::text;

/// Whoever has not had their turn by then is refused.
const TURN_WITHIN: Duration = Duration::from_secs(4);

/// The most seekers of one queue who are served together.
const SERVED_AT_ONCE: usize = 100;

/// Who waits for a turn, by queue. A queue is here for as long as a task serves it.
#[derive(Default)]
pub struct Lines(Mutex<HashMap<String, Vec<Seeker>>>);

impl Matchmaking {
    /// Pairs each host who comes back with anyone who has begun to wait while they were away, for
    /// as long as the server runs.
    pub(super) async fn pair_returning_hosts(self: &Arc<Self>) {
        let mut arrivals = self.play.queue_arrivals.subscribe();
        loop {
            let room = match arrivals.recv().await {
                Ok(room) => room,
                Err(RecvError::Lagged(_)) => continue,
                Err(RecvError::Closed) => return,
            };
            let matchmaking = self.clone();
            tokio::spawn(async move {
                if let Err(error) = matchmaking.look_again(room).await {
                    tracing::warn!(%room, %error, "a host who came back was not paired");
                }
            });
        }
    }

    fn options_for(&self, wish: &QuickMatch) -> RoomOptions {
        let wait = self.play.rooms.service().timing.quick_match;
        let mut options = RoomOptions::default();
        options.variant = wish.variant;
        options.clock = wish.clock;
        options.level = wish.level;
        options.wait_ms = wait.clamp(*WAITS.start(), *WAITS.end()).as_millis();
        options
    }

    /// Moves the host of a waiting room to someone else's, if someone else waits too.
    async fn look_again(self: &Arc<Self>, id: RoomId) -> Result<(), Refusal> {
        let Some(room) = self.play.rooms.wake(id).await? else { return Ok(()) };
        let Some(queued) = pairing::queued(&room).await? else { return Ok(()) };
        let queue = queue_name(queued.variant, queued.clock);
        match self.find_seat(queue, queued.host, Wish::InsteadOf(id, room)).await {
            // The matcher has found them someone already.
            Err(refusal) if refusal.code() == ErrorCode::Conflict => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    /// The player is out of the pool during their turn in the queue, so that only one of the two
    /// can pair them.
    async fn find_seat(
        self: &Arc<Self>,
        queue: String,
        person: Person,
        wish: Wish,
    ) -> Result<RoomId, Refusal> {
        let player = person.id;
        let waited_in = self.database.refusing_if_lost(self.leave_pool(player)).await?;
        let room = self.take_turn(queue, person, wish).await?;
        let is_slow = false;
        self.play.note_seating(player, room, is_slow).await;
        self.leave_waiting_room(player, waited_in.filter(|&earlier| earlier != room)).await;
        // They have their seat, and the queue finds it without the pool.
        self.database.round_of("listing a quick match", self.join_pool(room)).await;
        self.announce_seeks([player]);
        Ok(room)
    }

    /// Returns the room in which they waited, if they did.
    async fn leave_pool(&self, player: PlayerId) -> Result<Option<RoomId>, Refusal> {
        let live =
            sqlx::query("SELECT id FROM seeks WHERE player_id = $1 AND slow = 0").bind(player);
        if live.fetch_optional(self.database.reader()).await?.is_none() {
            return Ok(None);
        }
        let mut transaction = self.database.begin().await?;
        Member::lock(&mut transaction, player).await?;
        let waited_in = seeks::withdraw_live(&mut transaction, player).await?;
        transaction.commit().await?;
        Ok(waited_in)
    }

    async fn join_pool(&self, id: RoomId) -> Result<(), Refusal> {
        let Some(room) = self.play.rooms.wake(id).await? else { return Ok(()) };
        let Some(queued) = pairing::queued(&room).await? else { return Ok(()) };
        let mut seek = StoredSeek::new(queued.host, Terms::casual(queued.variant, queued.clock));
        seek.waits_in = Some(id);
        let mut transaction = self.database.begin().await?;
        if Member::lock(&mut transaction, seek.person.id).await?.is_some()
            && seeks::withdraw_live(&mut transaction, seek.person.id).await.is_ok()
        {
            seek_routes::check_pool_has_room(&mut transaction, seek.terms).await?;
            seek.insert(&mut transaction).await?;
            transaction.commit().await?;
        }
        Ok(())
    }

    /// The room in which `person` now plays or waits. If this is dropped before their turn, they
    /// get no seat.
    async fn take_turn(
        self: &Arc<Self>,
        queue: String,
        person: Person,
        wish: Wish,
    ) -> Result<RoomId, Refusal> {
        let (reply, answer) = oneshot::channel();
        let seeker = Seeker { person, wish, give_up_at: Instant::now() + TURN_WITHIN, reply };
        self.lines
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(queue.clone())
            .or_insert_with(|| {
                tokio::spawn(self.clone().serve(queue));
                Vec::new()
            })
            .push(seeker);
        let failed = |_| Refusal::new(ErrorCode::Internal, text::refusal::quick_match_failed());
        answer.await.map_err(failed)?
    }

    /// Serves a queue's seekers until there are none. Those who came meanwhile share the next turn,
    /// so a crowd costs a few trips to the store, and not a few each.
    async fn serve(self: Arc<Self>, queue: String) {
        while let Some(seekers) = self.next_in_line(&queue) {
            // A task of its own, so that a panic does not leave the queue without a server.
            let turn = pairing::serve(self.play.clone(), queue.clone(), seekers);
            let _ = tokio::spawn(turn).await;
        }
    }

    fn next_in_line(&self, queue: &str) -> Option<Vec<Seeker>> {
        let mut lines = self.lines.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(line) = lines.get_mut(queue).filter(|line| !line.is_empty()) else {
            lines.remove(queue);
            return None;
        };
        Some(line.drain(..line.len().min(SERVED_AT_ONCE)).collect())
    }
}

pub async fn quick_match(
    State(matchmaking): MatchmakingState,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Body(wish): Body<QuickMatch>,
) -> Result<Json<RoomCreated>, Refusal> {
    matchmaking.play.new_games.take(visitor.address)?;
    seek_routes::check_seeker(&person, Terms::casual(wish.variant, wish.clock))?;
    let queue = queue_name(wish.variant, wish.clock);
    let wish = Wish::Game(matchmaking.options_for(&wish));
    Ok(play::room_created(&visitor, matchmaking.find_seat(queue, person, wish).await?))
}
