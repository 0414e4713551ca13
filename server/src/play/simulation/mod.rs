//! Two nodes play whole games on a store that misbehaves, on tokio's paused clock. The seed
//! decides the faults and the moves.

mod flaky;

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

pub use flaky::Flaky;
use futures_util::future::{join, join_all, join3};
use outflank_shared::protocol::{
    ColorChoice, ErrorCode, Opponent, RoomOptions, RoomState, ServerMessage, Status,
};
use outflank_shared::{Color, Ply, Size};
use tokio::time::{sleep, timeout};

use super::feed::Visit;
use super::{Origin, RoomService, Rooms, open_room};
use crate::id::RoomId;
use crate::limits::RateLimits;
use crate::live::{Node, wake_when_due};
use crate::machine::Record;
use crate::metrics::Metrics;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::room::{Command, Context, Event, Timing};
use crate::store::Store;
use crate::time::now;

const ROOMS: u64 = 3;

/// Of simulated time. A game that takes longer is stuck.
const LIMIT: Duration = Duration::from_secs(600);

fn node(flaky: &Flaky, metrics: &Arc<Metrics>) -> Arc<Rooms> {
    let store = Store::for_many_nodes(Arc::new(flaky.clone()));
    let service =
        RoomService::start(Timing::at_pace(1.0), RateLimits::On, metrics.clone()).unwrap();
    let registry = service.into_registry(
        Node::without_database(&store),
        store.clone(),
        vec![Arc::new(flaky.clone())],
    );
    let rooms = registry.clone();
    tokio::spawn(async move {
        let deliver = |subject: &str, sender, message| rooms.deliver(subject, sender, message);
        join3(rooms.node().run(deliver), rooms.run(), wake_when_due(&store, &[&rooms])).await
    });
    registry
}

fn person(color: Color) -> Person {
    Person::guest(color.as_str().into(), color.to_string())
}

/// Sends again after `unavailable`, as a client does.
pub async fn insist<T>(attempt: impl AsyncFn() -> Result<T, Refusal>) -> Result<T, Refusal> {
    loop {
        match attempt().await {
            Err(error) if error.code() == ErrorCode::Unavailable => {
                sleep(Duration::from_millis(200)).await
            }
            outcome => return outcome,
        }
    }
}

fn stored_moves(store: &Flaky, room: RoomId) -> Vec<Ply> {
    let log = store.contents.lock().unwrap().logs[room.as_str()].clone();
    let events = log.into_iter().flat_map(|record| Record::decode(&record).unwrap().events);
    let placed = |event| {
        if let Event::Moved { square, .. } = event { Some(Ply::Place(square)) } else { None }
    };
    events.filter_map(placed).collect()
}

/// Plays one side to the end, checking each state that it is shown.
async fn play(rooms: &Arc<Rooms>, store: &Flaky, id: RoomId, color: Color, seed: u64) -> RoomState {
    let mut rng = fastrand::Rng::with_seed(seed);
    let room = insist(async || rooms.wake(id).await).await.unwrap().unwrap();
    let (mut visit, mut state) = Visit::begin(room.clone(), Some(person(color).id)).await.unwrap();
    insist(async || room.command(Command::Sit(person(color))).await).await.unwrap();
    let mut chosen = Vec::new();
    while state.status != Status::Over {
        if let Some(&square) = rng.choice(&state.legal).filter(|_| state.turn == Some(color)) {
            let command = Command::Move { by: person(color).id, square, turn_id: state.turn_id };
            match insist(async || room.command(command.clone()).await).await {
                Ok(()) => assert!(stored_moves(store, id).contains(&Ply::Place(square))),
                Err(refusal) => assert_eq!(refusal.code(), ErrorCode::Stale),
            }
            chosen.push((state.moves.len(), Ply::Place(square)));
        }
        let next = next_state(&mut visit).await;
        assert!(next.seq > state.seq && next.moves.starts_with(&state.moves), "it went back");
        let shown: Vec<_> = next.moves.iter().copied().filter(|ply| *ply != Ply::Pass).collect();
        assert!(
            stored_moves(store, id).starts_with(&shown),
            "a move was shown before it was stored"
        );
        state = next;
    }
    assert!(chosen.iter().all(|&(place, ply)| state.moves[place] == ply), "a move was lost");
    state
}

async fn next_state(visit: &mut Visit) -> RoomState {
    loop {
        match visit.next_frame().map(|frame| serde_json::from_str(&frame).unwrap()) {
            Some(ServerMessage::State(state)) => return *state,
            Some(_) => {}
            None => visit.changed().await.unwrap(),
        }
    }
}

async fn game(nodes: &[Arc<Rooms>; 2], store: &Flaky, seed: u64) -> RoomState {
    let mut options = RoomOptions::default();
    options.color = ColorChoice::Black;
    options.opponent = Opponent::Person;
    options.variant.size = Size::Six;
    let host = person(Color::Black);
    let id = insist(async || open_room(&nodes[0], &options, &host, Origin::Invitation).await)
        .await
        .unwrap();
    let black = play(&nodes[0], store, id, Color::Black, seed);
    let (black, white) = join(black, play(&nodes[1], store, id, Color::White, !seed)).await;
    assert_eq!(black, white);
    black
}

async fn simulate(seed: u64) {
    let store = Flaky::new(seed);
    let metrics = Arc::new(Metrics::new());
    let nodes = [node(&store, &metrics), node(&store, &metrics)];
    let games = join_all((0..ROOMS).map(|room| game(&nodes, &store, seed * ROOMS + room)));
    let ends = timeout(LIMIT, games).await.expect("a game is stuck");

    store.healed.store(true, Ordering::Relaxed);
    sleep(Duration::from_secs(60)).await;
    assert_eq!(metrics.rooms.get(), 0, "idle rooms must leave memory");
    for end in &ends {
        let summarised = store.contents.lock().unwrap().summaries.contains_key(&end.room);
        assert!(summarised, "a room must leave a summary when it falls asleep");
        let summary = nodes[0].summaries(&[end.room.parse().unwrap()]).await.unwrap().remove(0);
        let context = Context::unattended(now(), &[], &nodes[0].service().timing);
        assert_eq!(summary.into_state(&context).unwrap(), *end);
    }
    assert_eq!(metrics.rooms.get(), 0, "a list must wake no room");
    for end in &ends {
        let room = nodes[1].wake(end.room.parse().unwrap()).await.unwrap().unwrap();
        assert_eq!(room.look(|_, scene| scene.machine.state(&scene.context)).await.unwrap(), *end);
        let contents = store.contents.lock().unwrap();
        assert_eq!(contents.archive[&end.game].game.plies(), end.moves);
        assert_eq!(contents.logs[&end.room].concat().matches("archived").count(), 1);
    }
    assert!(store.contents.lock().unwrap().faults.iter().all(|&count| count > 0));
}

#[test]
fn no_shown_move_is_lost_doubled_or_reordered() {
    for seed in 0..8 {
        println!("seed {seed}");
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_time().start_paused(true).build().unwrap().block_on(simulate(seed));
    }
}
