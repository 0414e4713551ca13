//! One turn of one queue: its seekers meet those who wait already, and then each other.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{join_all, try_join_all};
use outflank_shared::protocol::{ErrorCode, RoomOptions};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};

use crate::blocks::Feuds;
use crate::id::{PlayerId, RoomId};
use crate::person::Person;
use crate::play::{self, Origin, Play, RoomHandle, Rooms};
use crate::refusal::Refusal;
use crate::room::{Command, Queued};
use crate::store::{Bus, Listing};
use crate::time::Span;
use crate::{secret, text};

/// Pairing is immediate, so anyone older than a queue's newest few has left.
const QUEUE_DEPTH: usize = 10;

const LOCK_LIFE: Span = Span::seconds(3);
const LOCK_RETRY_AFTER: Duration = Duration::from_millis(20);

pub struct Seeker {
    pub person: Person,
    pub wish: Wish,
    pub give_up_at: Instant,
    pub reply: oneshot::Sender<Result<RoomId, Refusal>>,
}

pub enum Wish {
    /// A game, or else a room to wait in.
    Game(RoomOptions),
    /// A game in place of the room in which they wait.
    InsteadOf(RoomId, RoomHandle),
}

/// A room in the queue.
struct Waiting {
    id: RoomId,
    room: RoomHandle,
    host: PlayerId,
}

/// One node serves a queue at a time. Otherwise two who ask at once would each open a room, and
/// never meet.
pub async fn serve(play: Arc<Play>, queue: String, mut seekers: Vec<Seeker>) {
    let rooms = &play.rooms;
    let Some(bus) = rooms.node().bus() else { return seat_all(&play, &queue, seekers).await };
    let holder = secret::token();
    loop {
        match take_lock(rooms, bus, &queue, &holder).await {
            Ok(true) => break,
            Ok(false) => sleep(LOCK_RETRY_AFTER).await,
            Err(refusal) => return refuse_all(seekers, &refusal),
        }
        refuse_overdue(&mut seekers);
        if seekers.is_empty() {
            return;
        }
    }
    seat_all(&play, &queue, seekers).await;
    bus.unlock(&queue, &holder).await;
}

async fn take_lock(
    rooms: &Rooms,
    bus: &dyn Bus,
    queue: &str,
    holder: &str,
) -> Result<bool, Refusal> {
    if rooms.node().storage_is_failing() {
        return Err(unreachable());
    }
    Ok(bus.try_lock(queue, holder, LOCK_LIFE).await?)
}

fn unreachable() -> Refusal {
    Refusal::new(ErrorCode::Unavailable, text::refusal::quick_match_unreachable())
}

fn refuse_all(seekers: impl IntoIterator<Item = Seeker>, refusal: &Refusal) {
    seekers.into_iter().for_each(|seeker| drop(seeker.reply.send(Err(refusal.clone()))));
}

/// Also drops those who have hung up.
fn refuse_overdue(seekers: &mut Vec<Seeker>) {
    let is_gone = |it: &mut Seeker| it.reply.is_closed() || it.give_up_at <= Instant::now();
    refuse_all(seekers.extract_if(.., is_gone), &unreachable());
}

async fn seat_all(play: &Play, queue: &str, mut seekers: Vec<Seeker>) {
    refuse_overdue(&mut seekers);
    let (mut waiting, feuds) = match survey(play, queue, &seekers).await {
        Ok(found) => found,
        Err(refusal) => return refuse_all(seekers, &refusal),
    };
    // Those who ask twice at once get one seat.
    let mut parties: Vec<Vec<Seeker>> = Vec::new();
    for seeker in seekers {
        match parties.iter_mut().find(|party| party[0].person.id == seeker.person.id) {
            Some(party) => party.push(seeker),
            None => parties.push(vec![seeker]),
        }
    }
    let mut newcomers = Vec::new();
    for party in parties.into_iter().filter(|party| is_listening(party)) {
        match join_waiting(&mut waiting, &party[0], &feuds).await.transpose() {
            Some(outcome) => answer(party, &outcome),
            None => newcomers.push(party),
        }
    }
    newcomers.retain(|party| is_listening(party));
    let mut seatings = Vec::new();
    while !newcomers.is_empty() {
        let host = newcomers.remove(0);
        let guest =
            newcomers.iter().position(|guest| !feuds.part(host[0].person.id, guest[0].person.id));
        seatings.push(seat_together(&play.rooms, host, guest.map(|place| newcomers.remove(place))));
    }
    join_all(seatings).await;
}

/// Who waits already, and who among them and the seekers must be kept apart.
async fn survey(
    play: &Play,
    queue: &str,
    seekers: &[Seeker],
) -> Result<(Vec<Waiting>, Feuds), Refusal> {
    let waiting = wake_queue(play, queue).await?;
    let hosts = waiting.iter().map(|room| room.host);
    let players: Vec<_> = hosts.chain(seekers.iter().map(|seeker| seeker.person.id)).collect();
    Ok((waiting, Feuds::among(&play.database, &players).await?))
}

fn is_listening(party: &[Seeker]) -> bool {
    party.iter().any(|seeker| !seeker.reply.is_closed())
}

fn answer(party: Vec<Seeker>, outcome: &Result<RoomId, Refusal>) {
    party.into_iter().for_each(|seeker| drop(seeker.reply.send(outcome.clone())));
}

/// Seats a seeker beside someone who waits, and closes any room in which they waited themselves.
/// Returns the room in which they now play or still wait, if there is one.
async fn join_waiting(
    waiting: &mut Vec<Waiting>,
    seeker: &Seeker,
    feuds: &Feuds,
) -> Result<Option<RoomId>, Refusal> {
    let player = seeker.person.id;
    let own = match &seeker.wish {
        // They may have been paired while they waited for this turn.
        Wish::InsteadOf(id, room) if queued(room).await?.is_none() => return Ok(Some(*id)),
        Wish::InsteadOf(id, room) => Some((*id, room.clone())),
        Wish::Game(_) => {
            waiting.iter().find(|it| it.host == player).map(|it| (it.id, it.room.clone()))
        }
    };
    while let Some(place) =
        waiting.iter().position(|it| it.host != player && !feuds.part(it.host, player))
    {
        let other = waiting.remove(place);
        match other.room.command(Command::Pair(seeker.person.clone())).await {
            Ok(()) => {
                waiting.retain(|it| it.host != player);
                if let Some((_, own)) = own {
                    own.command(Command::PairedElsewhere(other.id)).await?;
                }
                return Ok(Some(other.id));
            }
            Err(refusal) if refusal.code() == ErrorCode::Unavailable => return Err(refusal),
            // Its host has left.
            Err(_) => {}
        }
    }
    Ok(own.map(|(id, _)| id))
}

/// Opens a room for a newcomer, and gives its other seat to the next, if there is one.
async fn seat_together(rooms: &Arc<Rooms>, host: Vec<Seeker>, guest: Option<Vec<Seeker>>) {
    let Wish::Game(options) = &host[0].wish else { return };
    let opened = play::open_room(rooms, options, &host[0].person, Origin::QuickMatch).await;
    if let Some(guest) = guest {
        let seated = async {
            let id = opened.clone()?;
            let room = rooms.wake(id).await?.ok_or_else(unreachable)?;
            room.command(Command::Pair(guest[0].person.clone())).await.map(|()| id)
        };
        let seated = seated.await;
        answer(guest, &seated);
    }
    answer(host, &opened);
}

/// The newest rooms of a queue, each knowing whether its host is there.
async fn wake_queue(play: &Play, queue: &str) -> Result<Vec<Waiting>, Refusal> {
    let rooms = &play.rooms;
    let ids = rooms.list(Listing::Queue(queue.to_owned()), 0, QUEUE_DEPTH).await?;
    let some_asleep = ids.iter().any(|&id| rooms.if_awake(id).is_none());
    let woken = try_join_all(ids.iter().map(|&id| rooms.wake_if_readable(id))).await?;
    if some_asleep {
        play.hear_from_other_nodes().await;
    }
    let hosts = ids.into_iter().zip(woken).map(|(id, room)| async move {
        let Some(room) = room else { return Ok::<_, Refusal>(None) };
        Ok(queued(&room).await?.map(|queued| Waiting { id, room, host: queued.host.id }))
    });
    Ok(try_join_all(hosts).await?.into_iter().flatten().collect())
}

pub async fn queued(room: &RoomHandle) -> Result<Option<Queued>, Refusal> {
    room.look(|_, scene| scene.machine.queued()).await
}
