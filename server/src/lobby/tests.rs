//! How often lists are made and sent, on tokio's paused clock.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{join, join_all};
use outflank_shared::protocol::ErrorCode;
use tempfile::TempDir;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::edition::{Content, Edition};
use super::following::{Following, Pace};
use super::shared_list::SharedList;
use crate::live::{Node, Topic};
use crate::refusal::Refusal;
use crate::store::{SqliteStore, Store};
use crate::text;

/// A list whose value is the number of changes so far.
/// Enough for an edition to be spread over most of the time until the next.
const CROWD: u32 = 3500;

struct Site {
    node: Arc<Node>,
    list: SharedList,
    started_at: Instant,
    value: Cell<u64>,
    made: Cell<u32>,
    _folder: TempDir,
}

impl Site {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let store =
            Store::for_one_node(Arc::new(SqliteStore::open(&folder.path().join("db")).unwrap()));
        let node = Node::without_database(&store);
        let list = SharedList::new(node.subscribe(Topic::Lobby));
        Self {
            node,
            list,
            started_at: Instant::now(),
            value: Cell::new(0),
            made: Cell::new(0),
            _folder: folder,
        }
    }

    fn change(&self) {
        self.value.set(self.value.get() + 1);
        self.node.announce(Topic::Lobby);
    }

    async fn make(&self) -> Result<Content, Refusal> {
        self.made.set(self.made.get() + 1);
        let value = self.value.get();
        sleep(Duration::from_millis(3)).await;
        Ok(Content { frame: value.to_string().into(), fingerprint: value })
    }

    /// What a socket is sent, from `arrives_after` until a minute after the site's start.
    async fn socket(&self, arrives_after: Duration) -> Vec<String> {
        sleep(arrives_after).await;
        let pace = Pace::Shared { started_at: self.started_at };
        let mut following = Following::new(self.node.subscribe(Topic::Lobby), pace);
        following.expect_crowd(CROWD);
        let mut sent = Vec::new();
        let serve = async {
            loop {
                if let Some(since) = following.due_since() {
                    let update = following.take(self.list.edition(since, self.make()).await);
                    sent.extend(update.map(|frame| frame.unwrap().to_string()));
                } else if let Some(at) = following.held_back_until() {
                    sleep_until(at).await;
                } else {
                    following.awaited_changes().unwrap().changed().await;
                }
            }
        };
        let _: Result<(), _> = timeout(Duration::from_secs(60) - arrives_after, serve).await;
        sent
    }
}

#[tokio::test(start_paused = true)]
async fn a_busy_site_makes_and_sends_a_list_every_two_seconds_and_ends_up_to_date() {
    let site = Site::new();
    let sockets = join_all((0..100).map(|number| site.socket(Duration::from_millis(number * 19))));
    let forty_seconds_of_play = async {
        for _ in 0..4000 {
            site.change();
            sleep(Duration::from_millis(10)).await;
        }
    };
    let (received, ()) = join(sockets, forty_seconds_of_play).await;
    for frames in received {
        assert!((20..=23).contains(&frames.len()), "{frames:?}");
        assert_eq!(frames.last().unwrap(), "4000");
    }
    // Up to twenty for the two seconds in which the sockets arrive, and then one for each push.
    assert!(site.made.get() <= 20 + 23, "made {} times", site.made.get());
}

#[tokio::test(start_paused = true)]
async fn a_quiet_site_makes_a_list_once_for_each_change_and_sends_none_that_is_the_same() {
    let site = Site::new();
    let sockets = join_all((0..100).map(|_| site.socket(Duration::ZERO)));
    let changes = async {
        sleep(Duration::from_secs(10)).await;
        site.change();
        sleep(Duration::from_secs(10)).await;
        site.node.announce(Topic::Lobby);
    };
    let (received, ()) = join(sockets, changes).await;
    assert!(received.iter().all(|frames| *frames == ["0", "1"]), "{received:?}");
    assert_eq!(site.made.get(), 3);
}

#[tokio::test(start_paused = true)]
async fn a_list_that_fails_is_refused_once_and_sent_when_it_is_back() {
    let site = Site::new();
    let mut following = Following::new(site.node.subscribe(Topic::Lobby), Pace::Own);
    let refusal = Refusal::new(ErrorCode::Unavailable, text::refusal::storage_unreachable());
    let failed = Edition { version: following.version(), content: Err(refusal) };
    assert!(following.take(failed.clone()).unwrap().is_err());
    assert!(following.take(failed).is_none());

    assert!(following.due_since().is_none());
    sleep_until(following.held_back_until().unwrap()).await;
    let since = following.due_since().unwrap();
    assert!(following.take(site.list.edition(since, site.make()).await).unwrap().is_ok());
    assert!(following.held_back_until().is_none());
}
