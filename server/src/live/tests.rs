//! The journal, the actor and the outbox, run on a machine that is not a room: a ballot that counts
//! votes until its deadline, and then owes its total.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use outflank_shared::protocol::ErrorCode;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use tokio::time::timeout;

use super::journal::Journal;
use super::waking::Kind;
use super::{Creditor, Meters, Node, Registry, Scene, Service, Topic, wake_when_due};
use crate::id::RoomId;
use crate::machine::{CorruptLog, Decision, Machine, Record};
use crate::metrics::Metrics;
use crate::refusal::Refusal;
use crate::store::{Found, Index, NewSummary, SqliteStore, Store};
use crate::text;
use crate::time::{Moment, Outage, Span, now};

#[derive(Clone)]
struct Ballot {
    closes_at: Moment,
    changed_at: Moment,
    votes: u32,
    is_closed: bool,
    is_reported: bool,
}

#[derive(Clone)]
enum Command {
    Vote,
    MarkReported,
}

#[derive(Serialize, Deserialize)]
enum Event {
    Opened { closes_at: Moment },
    Voted,
    Closed,
    Reported,
}

impl Machine for Ballot {
    type Id = RoomId;
    type Command = Command;
    type Event = Event;
    type Context<'a> = Moment;
    type Debt = u32;
    type Summary = u32;

    const SUMMARY_FORMAT: u32 = 2;

    fn open(_: RoomId, first: &Record<Event>) -> Result<Self, CorruptLog> {
        let mut ballot = Self {
            closes_at: first.at,
            changed_at: first.at,
            votes: 0,
            is_closed: false,
            is_reported: false,
        };
        ballot.apply(first)?;
        Ok(ballot)
    }

    fn apply(&mut self, record: &Record<Event>) -> Result<(), CorruptLog> {
        self.changed_at = record.at;
        for event in &record.events {
            match *event {
                Event::Opened { closes_at } => self.closes_at = closes_at,
                Event::Voted => self.votes += 1,
                Event::Closed => self.is_closed = true,
                Event::Reported => self.is_reported = true,
            }
        }
        Ok(())
    }

    fn decide(&self, command: &Command, _: &Moment) -> Decision<Event> {
        match command {
            Command::Vote if self.is_closed => {
                Err(Refusal::new(ErrorCode::NotPlaying, text::refusal::game_over()))
            }
            Command::Vote => Ok(vec![Event::Voted]),
            Command::MarkReported if self.is_reported => Ok(Vec::new()),
            Command::MarkReported => Ok(vec![Event::Reported]),
        }
    }

    fn next_deadline(&self, _: &Moment) -> Option<Moment> {
        (!self.is_closed).then_some(self.closes_at)
    }

    fn due(&self, now: &Moment) -> Vec<Event> {
        self.next_deadline(now).filter(|at| at <= now).map(|_| Event::Closed).into_iter().collect()
    }

    fn changed_at(&self) -> Moment {
        self.changed_at
    }

    fn next_debt(&self) -> Option<(usize, u32)> {
        (self.is_closed && !self.is_reported).then_some((0, self.votes))
    }

    fn receipt(_: &u32) -> Command {
        Command::MarkReported
    }

    fn summary(&self) -> u32 {
        self.votes
    }
}

struct Ballots;

impl Service for Ballots {
    type Machine = Ballot;
    /// The votes that were last shown.
    type View = u32;

    fn context(&self, _: &mut u32, _: &Ballot, now: Moment, _: &[Outage]) -> Moment {
        now
    }

    fn index(&self, ballot: &Ballot) -> Index {
        Index {
            wake_at: (!ballot.is_reported).then_some(ballot.closes_at),
            expires_at: ballot.closes_at + Span::days(1),
            live_at: None,
            queue: None,
            queued_at: None,
        }
    }

    fn topics(&self, ballot: &Ballot) -> impl Iterator<Item = Topic> {
        ballot.is_reported.then_some(Topic::Lobby).into_iter()
    }

    fn show(&self, shown: &mut u32, scene: &Scene<'_, Self>) -> Option<Moment> {
        *shown = scene.machine.votes;
        None
    }
}

/// Keeps every total that it accepts.
#[derive(Default)]
struct Clerk {
    fails_next: AtomicBool,
    totals: Mutex<Vec<u32>>,
}

#[async_trait]
impl Creditor<u32> for Clerk {
    async fn receive(&self, total: &u32) -> anyhow::Result<()> {
        anyhow::ensure!(!self.fails_next.swap(false, Ordering::Relaxed), "not now");
        self.totals.lock().unwrap().push(*total);
        Ok(())
    }
}

fn registry(folder: &TempDir, creditors: Vec<Arc<dyn Creditor<u32>>>) -> Arc<Registry<Ballots>> {
    let store =
        Store::for_one_node(Arc::new(SqliteStore::open(&folder.path().join("db")).unwrap()));
    let Metrics { rooms, commit_seconds, .. } = Metrics::new();
    Registry::new(
        Ballots,
        Node::without_database(&store),
        store,
        creditors,
        Meters { awake: rooms, commit_seconds },
    )
}

/// Stores a ballot with two votes, and leaves it asleep.
async fn stored_ballot(registry: &Registry<Ballots>, closes_at: Moment) -> RoomId {
    let id = RoomId::random();
    let first = Record::new(now(), vec![Event::Opened { closes_at }, Event::Voted, Event::Voted]);
    Journal::create(registry, id, &first).await.unwrap().unwrap();
    id
}

#[tokio::test]
async fn a_command_is_stored_and_shown_before_it_is_answered() {
    let folder = TempDir::new().unwrap();
    let ballots = registry(&folder, Vec::new());
    let id = stored_ballot(&ballots, now() + Span::days(1)).await;
    let ballot = ballots.wake(id).await.unwrap().unwrap();
    ballot.command(Command::Vote).await.unwrap();
    assert_eq!(ballot.ask(|shown, _| *shown).await.unwrap(), 3);

    let after_restart = registry(&folder, Vec::new()).wake(id).await.unwrap().unwrap();
    assert_eq!(after_restart.look(|_, scene| scene.machine.votes).await.unwrap(), 3);
}

#[tokio::test]
async fn a_deadline_wakes_its_machine_and_each_creditor_is_paid_once() {
    let folder = TempDir::new().unwrap();
    let sound = Arc::new(Clerk::default());
    let flaky = Arc::new(Clerk { fails_next: true.into(), ..Clerk::default() });
    let ballots = registry(&folder, vec![sound.clone(), flaky.clone()]);
    let id = stored_ballot(&ballots, now()).await;

    let reported = ballots.node.subscribe(Topic::Lobby);
    let kinds: &[&dyn Kind] = &[&ballots];
    tokio::select! {
        () = wake_when_due(&ballots.store, kinds) => unreachable!("it runs for good"),
        waited = timeout(Duration::from_secs(60), reported.changed()) => waited.unwrap(),
    }
    assert_eq!(*sound.totals.lock().unwrap(), [2]);
    assert_eq!(*flaky.totals.lock().unwrap(), [2]);
    let late = ballots.wake(id).await.unwrap().unwrap().command(Command::Vote).await;
    assert_eq!(late.unwrap_err().code(), ErrorCode::NotPlaying);

    let after_restart = registry(&folder, vec![sound.clone()]).wake(id).await.unwrap().unwrap();
    assert!(after_restart.look(|_, scene| scene.machine.next_debt().is_none()).await.unwrap());
    assert_eq!(*sound.totals.lock().unwrap(), [2]);
}

#[tokio::test]
async fn a_list_wakes_nothing_and_trusts_only_a_summary_in_its_own_format() {
    let folder = TempDir::new().unwrap();
    let ballots = registry(&folder, Vec::new());
    let asleep = stored_ballot(&ballots, now() + Span::days(1)).await;
    let awake = stored_ballot(&ballots, now() + Span::days(1)).await;
    ballots.wake(awake).await.unwrap().unwrap().command(Command::Vote).await.unwrap();
    let ids = [RoomId::random(), asleep, awake, asleep];
    assert_eq!(ballots.summaries(&ids).await.unwrap(), [2, 3, 2]);

    let lists = &ballots.store.lists;
    let saved = lists.summaries(vec![asleep.into()]).await.unwrap();
    assert_eq!(saved, [Found::Summary(r#"{"v":2,"summary":2}"#.to_owned())]);
    let last_record = ballots.store.log.read(asleep.as_str(), 0).await.unwrap().remove(0);
    for (planted, listed) in
        [(r#"{"v":2,"summary":7}"#, 7), (r#"{"v":1,"summary":7}"#, 2), ("{", 2)]
    {
        let summary = NewSummary {
            id: asleep.into(),
            log_length: 1,
            last_record: last_record.clone(),
            text: planted.to_owned(),
        };
        lists.save_summaries(vec![summary]).await.unwrap();
        assert_eq!(ballots.summaries(&[asleep]).await.unwrap(), [listed], "{planted}");
    }
    assert_eq!(ballots.meters.awake.get(), 1);
}
