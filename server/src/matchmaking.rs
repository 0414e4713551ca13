//! Quick match: seating strangers who want the same kind of game together.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRef, State};
use axum::routing::post;
use axum::{Json, Router};
use futures_util::future::try_join_all;
use outflank_shared::protocol::{ErrorCode, QuickMatch, RoomCreated, RoomOptions};
use tokio::sync::Mutex;
use tokio::time::sleep;

use crate::account::Caller;
use crate::database::Database;
use crate::http::{Body, Visitor};
use crate::id::RoomId;
use crate::person::Person;
use crate::play::{self, Origin, Play, WAITS};
use crate::refusal::Refusal;
use crate::room::{Command, queue_name};
use crate::store::{Bus, Listing};
use crate::text;

/// Pairing is immediate, so anyone older than a queue's newest few has left.
const QUEUE_DEPTH: usize = 10;

/// A room that has just woken here does not know yet whether its host is on another node.
const WAIT_FOR_PRESENCE: Duration = Duration::from_millis(200);

const LOCK_TRIES: u32 = 150;
const LOCK_RETRY_AFTER: Duration = Duration::from_millis(20);

pub struct Matchmaking {
    play: Arc<Play>,
    /// Queues share these by the hash of their names, since there can be any number of queues.
    turns: [Mutex<()>; 16],
    hasher: RandomState,
}

impl Matchmaking {
    pub fn new(play: Arc<Play>) -> Arc<Self> {
        Arc::new(Self { play, turns: Default::default(), hasher: RandomState::new() })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new().route("/api/quick-match", post(quick_match)).with_state(self)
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

    /// Serves one caller of a queue at a time, on all nodes together. Otherwise two who ask at
    /// once would each open a room, and never meet.
    async fn seat(
        self: Arc<Self>,
        options: RoomOptions,
        person: Person,
    ) -> Result<RoomId, Refusal> {
        let queue = queue_name(options.variant, options.clock);
        let turn = self.hasher.hash_one(&queue) as usize % self.turns.len();
        let _turn = self.turns[turn].lock().await;
        let Some(bus) = self.play.rooms.node().bus() else {
            return self.pair_or_wait(&queue, &options, &person).await;
        };
        self.lock(bus, &queue).await?;
        let seated = self.pair_or_wait(&queue, &options, &person).await;
        bus.unlock(&queue).await;
        seated
    }

    async fn lock(&self, bus: &dyn Bus, queue: &str) -> Result<(), Refusal> {
        for _ in 0..LOCK_TRIES {
            if self.play.rooms.node().storage_is_failing() {
                break;
            }
            if bus.try_lock(queue).await? {
                return Ok(());
            }
            sleep(LOCK_RETRY_AFTER).await;
        }
        Err(Refusal::new(ErrorCode::Unavailable, text::refusal::quick_match_unreachable()))
    }

    /// Seats `person` beside someone who waits in the queue, or else in a new room.
    async fn pair_or_wait(
        &self,
        queue: &str,
        options: &RoomOptions,
        person: &Person,
    ) -> Result<RoomId, Refusal> {
        let rooms = &self.play.rooms;
        let ids = rooms.list(Listing::Queue(queue.to_owned()), 0, QUEUE_DEPTH).await?;
        let some_asleep = ids.iter().any(|&id| rooms.if_awake(id).is_none());
        let waiting = try_join_all(ids.iter().map(|&id| rooms.wake_if_readable(id))).await?;
        if some_asleep && rooms.node().bus().is_some() {
            sleep(WAIT_FOR_PRESENCE).await;
        }
        for (id, room) in ids.into_iter().zip(waiting) {
            let Some(room) = room else { continue };
            match room.command(Command::Pair(person.clone())).await {
                Ok(()) => return Ok(id),
                Err(refusal) if refusal.code() == ErrorCode::Unavailable => return Err(refusal),
                // Its host has left.
                Err(_) => {}
            }
        }
        play::open_room(rooms, options, person, Origin::QuickMatch).await
    }
}

impl FromRef<Arc<Matchmaking>> for Database {
    fn from_ref(matchmaking: &Arc<Matchmaking>) -> Self {
        matchmaking.play.database.clone()
    }
}

async fn quick_match(
    State(matchmaking): State<Arc<Matchmaking>>,
    visitor: Visitor,
    Caller { person, .. }: Caller,
    Body(wish): Body<QuickMatch>,
) -> Result<Json<RoomCreated>, Refusal> {
    matchmaking.play.new_games.take(visitor.address)?;
    let options = matchmaking.options_for(&wish);
    play::check_options(&options, &person, Origin::QuickMatch)?;
    // A task of its own, so that a caller who hangs up does not leave the queue locked.
    let seating = tokio::spawn(matchmaking.clone().seat(options, person.clone()));
    let room = seating
        .await
        .map_err(|_| Refusal::new(ErrorCode::Internal, text::refusal::quick_match_failed()))??;
    Ok(Json(matchmaking.play.seated(&visitor, person.id, room).await))
}
