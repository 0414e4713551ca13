//! Two nodes run whole events on a store that misbehaves, on tokio's paused clock. The seed decides
//! the faults and the moves.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::{join, join_all, join4};
use outflank_shared::protocol::{self, RoomState, Round, Status, TournamentStatus};
use serde_json::json;
use tokio::time::{sleep, timeout};

use super::service::{TournamentService, current};
use super::state::{Command, Debt, Errand, Event};
use super::{Results, opening, rounds};
use crate::id::TournamentId;
use crate::limits::RateLimits;
use crate::live::{Creditor, Node, Registry, wake_when_due};
use crate::machine::Record;
use crate::metrics::Metrics;
use crate::person::Person;
use crate::play::simulation::{Flaky, insist};
use crate::play::{RoomService, Rooms};
use crate::room::{self, Timing};
use crate::store::Store;
use crate::time::now;

const PLAYERS: usize = 5;
const ROUNDS: usize = 3;

/// Of simulated time. An event that takes longer is stuck.
const LIMIT: Duration = Duration::from_secs(3600);

/// Keeps the latest tournament that is filed.
#[derive(Default)]
struct Clerk(Mutex<Option<protocol::Tournament>>);

#[async_trait]
impl Creditor<Debt> for Clerk {
    async fn receive(&self, debt: &Debt) -> anyhow::Result<()> {
        if let Errand::File(Some(tournament)) = &debt.errand {
            *self.0.lock().unwrap() = Some(tournament.shown(now()));
        }
        Ok(())
    }
}

struct Site {
    rooms: Arc<Rooms>,
    tournaments: Arc<Registry<TournamentService>>,
}

fn node(flaky: &Flaky, clerk: &Arc<Clerk>, metrics: &Arc<Metrics>) -> Arc<Site> {
    let store = Store::for_many_nodes(Arc::new(flaky.clone()));
    let results = Arc::new(Results::default());
    let service =
        RoomService::start(Timing::at_pace(1.0), RateLimits::On, metrics.clone()).unwrap();
    let rooms = service.into_registry(
        Node::without_database(&store),
        store.clone(),
        vec![Arc::new(flaky.clone()), results.clone()],
    );
    let tournaments =
        TournamentService::registry(&rooms, store.clone(), &results, clerk.clone(), metrics);
    let site = Arc::new(Site { rooms, tournaments });
    let running = site.clone();
    tokio::spawn(async move {
        let Site { rooms, tournaments } = &*running;
        let hearing = rooms.node().run(|subject, sender, message| {
            rooms.deliver(subject, sender, message.clone());
            tournaments.deliver(subject, sender, message);
        });
        join4(hearing, rooms.run(), tournaments.run(), wake_when_due(&store, &[rooms, tournaments]))
            .await
    });
    site
}

fn person(number: usize) -> Person {
    Person::guest(format!("p{number}").as_str().into(), format!("P{number}"))
}

impl Site {
    /// It holds no handle, so the tournament sleeps whenever it can.
    async fn shown(&self, id: TournamentId) -> protocol::Tournament {
        let read = async || current(&self.tournaments.wake(id).await?.unwrap()).await;
        insist(read).await.unwrap().shown()
    }

    async fn command(&self, id: TournamentId, command: Command) {
        insist(async || self.tournaments.wake(id).await?.unwrap().command(command.clone()).await)
            .await
            .unwrap();
    }

    async fn start(&self, id: TournamentId, number: u32) -> Round {
        let start = async || {
            rounds::start(
                &self.tournaments.wake(id).await?.unwrap(),
                person(0).id,
                Some(number),
                None,
            )
            .await
        };
        insist(start).await.unwrap()
    }

    /// Plays both sides of a room that a round has shown.
    async fn play(&self, room: &str, seed: u64) -> RoomState {
        let mut rng = fastrand::Rng::with_seed(seed);
        let room = insist(async || self.rooms.wake(room.parse().unwrap()).await).await.unwrap();
        let room = room.expect("a round was shown before its rooms were open");
        loop {
            let state = room.look(|_, scene| scene.machine.state(&scene.context)).await.unwrap();
            if state.status == Status::Over {
                return state;
            }
            let by =
                state.seats[state.turn.unwrap()].as_ref().unwrap().id.as_deref().unwrap().into();
            let square = *rng.choice(&state.legal).unwrap();
            // Whatever became of it, the next look tells.
            let _ = room.command(room::Command::Move { by, square, turn_id: state.turn_id }).await;
        }
    }
}

async fn until(
    site: &Site,
    id: TournamentId,
    holds: impl Fn(&protocol::Tournament) -> bool,
) -> protocol::Tournament {
    loop {
        let shown = site.shown(id).await;
        if holds(&shown) {
            return shown;
        }
        sleep(Duration::from_secs(25)).await;
    }
}

/// Returns the end of every game. With a `pause_ms`, only the first round is started by hand.
async fn event(
    nodes: &[Arc<Site>; 2],
    id: TournamentId,
    pause_ms: Option<u64>,
    seed: u64,
) -> Vec<RoomState> {
    let options =
        json!({"name": "Cup", "rounds": ROUNDS, "variant": {"size": 6}, "pause_ms": pause_ms});
    let settings = opening::check(&serde_json::from_value(options).unwrap()).unwrap();
    let first =
        Record::new(now(), vec![Event::Opened { settings, organiser: person(0), on: now() }]);
    insist(async || nodes[0].tournaments.create(id, &first).await).await.unwrap();
    join_all(
        (0..PLAYERS).map(|number| nodes[number % 2].command(id, Command::Join(person(number)))),
    )
    .await;

    let mut ends = Vec::new();
    for round in 0..ROUNDS {
        if round == 0 || pause_ms.is_none() {
            let number = round as u32 + 1;
            let (one, other) = join(nodes[0].start(id, number), nodes[1].start(id, number)).await;
            assert_eq!(one, other, "two presses made two rounds");
        }
        let is_open = |shown: &protocol::Tournament| {
            shown.rounds.get(round).is_some_and(|it| it.pairings[0].room.is_some())
        };
        let shown = until(&nodes[round % 2], id, is_open).await;
        let rooms =
            shown.rounds[round].pairings.iter().filter_map(|pairing| pairing.room.as_deref());
        ends.extend(join_all(rooms.zip(nodes).map(|(room, node)| node.play(room, seed))).await);
        if pause_ms.is_none() {
            until(&nodes[1], id, |shown| shown.rounds[round].is_complete()).await;
        }
    }
    ends
}

async fn simulate(seed: u64) {
    let store = Flaky::new(seed);
    let metrics = Arc::new(Metrics::new());
    let clerk = Arc::new(Clerk::default());
    let nodes = [node(&store, &clerk, &metrics), node(&store, &clerk, &metrics)];
    let id = TournamentId::random();
    let pause_ms = [None, Some(1000), Some(90_000)][seed as usize % 3];
    let ends = timeout(LIMIT, event(&nodes, id, pause_ms, seed)).await.expect("the event is stuck");
    store.healed.store(true, Ordering::Relaxed);
    sleep(Duration::from_secs(90)).await;
    assert_eq!((metrics.tournaments.get(), metrics.rooms.get()), (0, 0), "all must leave memory");

    let shown = nodes[1].shown(id).await;
    assert_eq!(
        (shown.status, shown.rounds.len(), shown.entrants.len()),
        (TournamentStatus::Finished, ROUNDS, PLAYERS)
    );
    let pairings = || shown.rounds.iter().flat_map(|round| &round.pairings);
    for end in &ends {
        let pairing = pairings().find(|pairing| pairing.room.as_ref() == Some(&end.room)).unwrap();
        assert_eq!(pairing.result.map(|result| result.discs), end.result.unwrap().score);
        assert_eq!(pairing.game.as_ref(), Some(&end.game));
    }
    assert_eq!(
        clerk.0.lock().unwrap().as_ref().map(|filed| &filed.standings),
        Some(&shown.standings)
    );
    let contents = store.contents.lock().unwrap();
    let expected: BTreeSet<_> =
        ends.iter().map(|end| end.room.as_str()).chain([id.as_str()]).collect();
    assert_eq!(
        contents.logs.keys().map(String::as_str).collect::<BTreeSet<_>>(),
        expected,
        "a room was made for nothing"
    );
    assert_eq!(ends.len(), ROUNDS * (PLAYERS / 2));
    assert!(contents.faults.iter().all(|&count| count > 0));
}

#[test]
fn no_round_is_made_twice_or_by_half_and_no_result_is_lost() {
    for seed in 0..12 {
        println!("seed {seed}");
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_time().start_paused(true).build().unwrap().block_on(simulate(seed));
    }
}
