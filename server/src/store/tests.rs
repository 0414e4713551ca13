//! One suite, run on every store.

use futures_util::future::join_all;
use outflank_testkit::{Redis, RedisGroup, RedisSetup};
use tempfile::TempDir;

use super::Appended::{Committed, Conflict};
use super::*;
use crate::time::now;

const DAY: Span = Span::days(1);

/// What every store offers.
trait Backend: Log + Deadlines + Lists + Contents {}

impl<T: Log + Deadlines + Lists + Contents> Backend for T {}

fn cluster(shards: usize, replicas: usize) -> RedisGroup {
    RedisGroup::cluster(RedisSetup::default(), shards, replicas).unwrap()
}

macro_rules! on_every_store {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                let folder = super::TempDir::new().unwrap();
                super::$test(&super::SqliteStore::open(&folder.path().join("db")).unwrap()).await;
            }
        )*}

        mod redis {$(
            #[tokio::test]
            async fn $test() {
                let redis = super::Redis::start();
                super::$test(&super::RedisStore::connect(&redis.url).await.unwrap()).await;
            }
        )*}

        mod cluster {$(
            #[tokio::test]
            async fn $test() {
                let redis = super::cluster(2, 0);
                super::$test(&super::RedisStore::connect(&redis.url).await.unwrap()).await;
            }
        )*}
    };
}

on_every_store![
    a_log_is_read_back_from_any_place,
    an_append_is_safe_to_repeat,
    an_append_to_a_log_that_is_not_as_believed_writes_nothing,
    of_racing_appends_one_wins,
    many_long_logs_stay_whole,
    listings_follow_the_index,
    due_rooms_are_handed_out_and_put_off,
    a_finished_room_expires,
    a_summary_counts_only_while_its_log_is_unchanged,
    a_silence_between_beats_is_an_outage,
    a_long_outage_outlasts_many_short_ones,
    a_deadline_is_put_off_only_for_the_log_that_was_read,
    a_store_tells_its_site_and_its_logs,
];

/// Enough rooms and records that SQLite files its recent ones several times, by either limit.
async fn many_long_logs_stay_whole(store: &dyn Backend) {
    for (rooms, length) in [(700, 3), (60, 80)] {
        let records: Vec<_> = (0..length).map(|place| place.to_string()).collect();
        let records: Vec<_> = records.iter().map(String::as_str).collect();
        let rooms: Vec<_> = (0..rooms).map(|room| format!("{length}-{room}")).collect();
        for at in 0..length {
            let grow =
                |room: &String| store.append(append(room, &records[..at], &records[at..=at]));
            for part in rooms.chunks(100) {
                assert!(
                    join_all(part.iter().map(grow))
                        .await
                        .iter()
                        .all(|got| matches!(got, Ok(Committed)))
                );
            }
        }
        for room in &rooms {
            assert!(
                store
                    .read(room, 0)
                    .await
                    .unwrap()
                    .iter()
                    .map(|record| &**record)
                    .eq(records.clone())
            );
        }
        assert_eq!(
            store.append(append(&rooms[0], &records[..1], &["rival"])).await.unwrap(),
            Conflict
        );
    }
}

#[tokio::test]
async fn two_servers_on_one_sqlite_file_cannot_both_win() {
    let folder = TempDir::new().unwrap();
    let [one, other] = [(); 2].map(|()| SqliteStore::open(&folder.path().join("db")).unwrap());
    assert_eq!(one.append(append("room", &[], &["a"])).await.unwrap(), Committed);
    assert_eq!(other.append(append("room", &["a"], &["b"])).await.unwrap(), Committed);
    assert_eq!(one.append(append("room", &["a"], &["rival"])).await.unwrap(), Conflict);
    assert_eq!(one.read("room", 0).await.unwrap(), ["a", "b"].map(Arc::from));
}

fn append(room: &str, before: &[&str], records: &[&str]) -> Append {
    Append {
        id: room.to_owned(),
        at: before.len(),
        previous: before.last().map(|&record| record.into()),
        records: records.iter().map(|&record| record.into()).collect(),
        index: None,
        announcement: format!("{room} grew"),
    }
}

fn at(millis: u64) -> Moment {
    Moment::from_unix_millis(millis)
}

fn index() -> Index {
    Index { wake_at: None, expires_at: now() + DAY, live_at: None, queue: None, queued_at: None }
}

/// Adds one record that sets the room's index.
async fn place(store: &dyn Backend, room: &str, index: Index) {
    let before = store.read(room, 0).await.unwrap();
    let before: Vec<_> = before.iter().map(|record| &**record).collect();
    let append = Append { index: Some(index), ..append(room, &before, &["x"]) };
    assert_eq!(store.append(append).await.unwrap(), Committed);
}

async fn log(store: &dyn Backend, room: &str, from: usize) -> String {
    store.read(room, from).await.unwrap().join(" ")
}

async fn a_log_is_read_back_from_any_place(store: &dyn Backend) {
    assert_eq!(log(store, "r", 0).await, "");
    store.append(append("r", &[], &["a", "'é\"\0"])).await.unwrap();
    store.append(append("r", &["a", "'é\"\0"], &["c"])).await.unwrap();
    store.append(append("other", &[], &["z"])).await.unwrap();
    assert_eq!(log(store, "r", 0).await, "a 'é\"\0 c");
    assert_eq!(log(store, "r", 2).await, "c");
    assert_eq!(log(store, "r", 3).await, "");
}

async fn an_append_is_safe_to_repeat(store: &dyn Backend) {
    let first = append("r", &[], &["a"]);
    let second = append("r", &["a"], &["b", "c"]);
    for again in [&first, &first, &second, &second, &first] {
        assert_eq!(store.append(again.clone()).await.unwrap(), Committed);
    }
    assert_eq!(log(store, "r", 0).await, "a b c");
}

async fn an_append_to_a_log_that_is_not_as_believed_writes_nothing(store: &dyn Backend) {
    store.append(append("r", &[], &["a", "b"])).await.unwrap();
    let mistaken = [
        append("r", &[], &["x"]),
        append("r", &["a"], &["x"]),
        append("r", &["a"], &["b", "c"]),
        append("r", &["a", "x"], &["c"]),
        append("r", &["a", "b", "c"], &["d"]),
        append("unknown", &["a"], &["b"]),
    ];
    for mut append in mistaken {
        append.index = Some(Index { live_at: Some(at(1)), ..index() });
        assert_eq!(store.append(append.clone()).await.unwrap(), Conflict, "{append:?}");
    }
    assert_eq!(log(store, "r", 0).await, "a b");
    assert!(store.list(Listing::Live, 0, 9).await.unwrap().is_empty());
}

async fn of_racing_appends_one_wins(store: &dyn Backend) {
    let racers: Vec<_> = (0..60).map(|n| (format!("room{}", n % 3), n.to_string())).collect();
    let appends = racers.iter().map(|(room, record)| store.append(append(room, &[], &[record])));
    for ((room, record), outcome) in racers.iter().zip(join_all(appends).await) {
        let stored = store.read(room, 0).await.unwrap();
        assert_eq!(stored.len(), 1);
        assert_eq!(outcome.unwrap() == Committed, *stored[0] == **record);
    }
}

async fn listings_follow_the_index(store: &dyn Backend) {
    let queue =
        |name: &str, queued_at| Index { queue: Some(name.to_owned()), queued_at, ..index() };
    for (room, days) in [("a", 2), ("b", 3), ("c", 1)] {
        place(store, room, Index { live_at: Some(now() + DAY * days), ..index() }).await;
    }
    place(store, "q1", queue("blitz", Some(at(1)))).await;
    place(store, "q2", queue("blitz", Some(at(2)))).await;
    place(store, "q3", queue("slow", Some(at(3)))).await;
    let blitz = || store.list(Listing::Queue("blitz".to_owned()), 0, 9);
    assert_eq!(store.list(Listing::Live, 1, 2).await.unwrap(), ["a", "c"]);
    assert_eq!(blitz().await.unwrap(), ["q2", "q1"]);

    place(store, "b", index()).await;
    place(store, "q2", queue("blitz", None)).await;
    store.append(append("a", &["x"], &["leaves the index alone"])).await.unwrap();
    store.forget("c").await.unwrap();
    assert_eq!(store.list(Listing::Live, 0, 9).await.unwrap(), ["a", "c"]);
    assert_eq!(blitz().await.unwrap(), ["q1"]);
}

/// A cluster is asked a part at a time.
async fn due(store: &dyn Backend, now: u64, again_at: u64) -> Vec<String> {
    let sweeps = join_all([(); 4].map(|()| store.take_due(at(now), at(again_at)))).await;
    sweeps.into_iter().flat_map(Result::unwrap).collect()
}

async fn due_rooms_are_handed_out_and_put_off(store: &dyn Backend) {
    place(store, "soon", Index { wake_at: Some(at(100)), ..index() }).await;
    place(store, "later", Index { wake_at: Some(at(500)), ..index() }).await;
    assert_eq!(due(store, 99, 300).await, [""; 0]);
    assert_eq!(due(store, 100, 300).await, ["soon"]);
    assert_eq!(due(store, 299, 400).await, [""; 0]);
    assert_eq!(due(store, 300, 400).await, ["soon"]);
    place(store, "soon", index()).await;
    assert_eq!(due(store, 900, 999).await, ["later"]);
}

async fn a_deadline_is_put_off_only_for_the_log_that_was_read(store: &dyn Backend) {
    for room in ["still", "grown", "grown"] {
        place(store, room, Index { wake_at: Some(at(100)), ..index() }).await;
    }
    place(store, "over", index()).await;
    for room in ["still", "grown", "over"] {
        store.put_off(room, Some(1), at(700)).await.unwrap();
    }
    assert_eq!(due(store, 699, 999).await, ["grown"]);
    assert_eq!(due(store, 700, 999).await, ["still"]);
}

async fn a_store_tells_its_site_and_its_logs(store: &dyn Backend) {
    assert_eq!(store.site().await.unwrap(), None);
    assert_eq!(store.assign(None, "ours").await.unwrap(), "ours");
    assert_eq!(store.assign(None, "theirs").await.unwrap(), "ours");
    assert_eq!(store.assign(Some("ours"), "moved").await.unwrap(), "moved");
    assert_eq!(store.site().await.unwrap().unwrap(), "moved");

    place(store, "a", index()).await;
    store.try_write("a").await.unwrap();
    place(store, "b", Index { wake_at: Some(at(1)), ..index() }).await;
    let mut ids = store.ids(usize::MAX).await.unwrap();
    ids.sort();
    assert_eq!(ids, ["a", "b"]);
    assert_eq!(log(store, "a", 0).await, "x");
}

async fn a_finished_room_expires(store: &dyn Backend) {
    place(store, "old", Index { expires_at: now() - DAY, ..index() }).await;
    place(store, "recent", index()).await;
    store.beat(now(), None).await.unwrap();
    assert_eq!(
        (log(store, "old", 0).await.as_str(), log(store, "recent", 0).await.as_str()),
        ("", "x")
    );
}

fn summary(room: &str, log: &[&str]) -> NewSummary {
    let last_record = log[log.len() - 1].into();
    NewSummary { id: room.to_owned(), log_length: log.len(), last_record, text: log.join("+") }
}

async fn a_summary_counts_only_while_its_log_is_unchanged(store: &dyn Backend) {
    let found = async || store.summaries(vec!["r".to_owned(), "unknown".to_owned()]).await.unwrap();
    let whole = |log: &[&str]| Found::Log(log.iter().map(|&record| record.into()).collect());
    place(store, "r", index()).await;
    assert_eq!(found().await, [whole(&["x"]), whole(&[])]);

    store.save_summaries(vec![summary("r", &["x"]), summary("unknown", &["x"])]).await.unwrap();
    assert_eq!(found().await, [Found::Summary("x".to_owned()), whole(&[])]);

    // This makes SQLite file its recent records, so the log is then in both of its tables.
    store.try_write("r").await.unwrap();
    assert_eq!(found().await[0], Found::Summary("x".to_owned()));
    store.append(append("r", &["x"], &["y"])).await.unwrap();
    assert_eq!(found().await[0], whole(&["x", "y"]));

    store.save_summaries(vec![summary("r", &["x", "y"])]).await.unwrap();
    assert_eq!(found().await[0], Found::Summary("x+y".to_owned()));
}

#[tokio::test]
async fn redis_keeps_no_summary_of_records_that_it_has_lost() {
    let redis = Redis::start();
    let store = RedisStore::connect(&redis.url).await.unwrap();
    place(&store, "r", index()).await;
    store.save_summaries(vec![summary("r", &["x", "lost"])]).await.unwrap();
    store.append(append("r", &["x"], &["other"])).await.unwrap();
    store.save_summaries(vec![summary("r", &["x", "lost"])]).await.unwrap();
    assert!(matches!(store.summaries(vec!["r".to_owned()]).await.unwrap()[0], Found::Log(_)));
}

fn outage(from: u64, to: u64) -> Outage {
    Outage { from: at(from), to: at(to) }
}

async fn a_silence_between_beats_is_an_outage(store: &dyn Backend) {
    assert!(store.last_beat().await.unwrap().is_none());
    let first = store.beat(at(1000), None).await.unwrap();
    store.beat(at(2500), None).await.unwrap();
    assert_eq!(store.beat(at(1100), None).await.unwrap().up_at, at(2500));
    store.beat(at(9000), None).await.unwrap();
    let last = store.beat(at(9500), Some(outage(9100, 9500))).await.unwrap();
    assert_eq!(last.outages, [outage(2500, 9000), outage(9100, 9500)]);
    assert_eq!(first.epoch, last.epoch);
    assert_eq!(store.last_beat().await.unwrap().unwrap().outages, last.outages);
}

async fn a_long_outage_outlasts_many_short_ones(store: &dyn Backend) {
    let long = outage(1000, 900_000);
    let mut kept = store.beat(long.to, Some(long)).await.unwrap().outages;
    for second in 901..1000 {
        let short = outage(second * 1000, second * 1000 + 500);
        kept = store.beat(short.to, Some(short)).await.unwrap().outages;
        assert_eq!((kept[0], kept[kept.len() - 1]), (long, short));
    }
    assert_eq!(kept.len(), OUTAGES_KEPT);
}

#[test]
fn an_index_is_written_again_only_for_an_earlier_or_imminent_deadline() {
    let serves = |stored: Option<u64>, next: Option<u64>| {
        let waking =
            |wake_at: Option<u64>| Index { wake_at: wake_at.map(at), expires_at: at(0), ..index() };
        waking(stored).serves_for(&waking(next), at(10_000))
    };
    assert!(serves(Some(60_000), Some(60_000)) && serves(Some(60_000), Some(90_000)));
    assert!(serves(None, None));
    assert!(!serves(Some(60_000), Some(59_999)) && !serves(Some(11_000), Some(90_000)));
    assert!(!serves(Some(60_000), None) && !serves(None, Some(60_000)));
}

#[tokio::test]
async fn a_record_is_neither_committed_nor_read_until_the_replica_has_it() {
    let redis = cluster(1, 1);
    let store = RedisStore::connect(&redis.url).await.unwrap();
    let replica = &redis.servers[1].process;
    replica.pause();
    let refused = store.append(append("r", &[], &["a"])).await.unwrap_err();
    assert!(refused.to_string().contains("0 of 1"), "{refused}");
    assert!(store.read("r", 0).await.is_err());
    replica.resume();
    assert_eq!(store.append(append("r", &[], &["a"])).await.unwrap(), Committed);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_cluster_tells_only_what_is_followed_and_says_when_its_slot_has_moved() {
    let redis = cluster(2, 0);
    let store = Arc::new(RedisStore::connect(&redis.url).await.unwrap());
    let (sender, mut heard) = mpsc::channel(8);
    let listener = store.clone();
    tokio::spawn(async move { listener.listen(sender).await });
    assert_eq!(heard.recv().await, Some(Heard::Gap));
    for subject in ["left", "ours"] {
        let (begun, beginning) = oneshot::channel();
        store.follow(subject, begun);
        beginning.await.unwrap();
    }
    store.unfollow("left");
    let channels =
        |server: &Redis| server.query::<Vec<String>>(&["PUBSUB", "SHARDCHANNELS", "*left"]);
    outflank_testkit::eventually("it has left", || {
        redis.servers.iter().all(|it| channels(it).is_empty())
    });
    for room in ["theirs", "left", "ours"] {
        store.append(append(room, &[], &["a"])).await.unwrap();
    }
    assert_eq!(heard.recv().await, Some(Heard::Message("ours grew".to_owned())));

    let has_ours = !redis.servers[0].query::<Vec<String>>(&["KEYS", "*:ours"]).is_empty();
    redis.reshard(if has_ours { [0, 1] } else { [1, 0] }, usize::MAX, || {}).unwrap();
    while heard.recv().await != Some(Heard::Missed("ours".to_owned())) {}
    store.append(append("ours", &["a"], &["b"])).await.unwrap();
    assert_eq!(log(&*store, "ours", 0).await, "a b");
}

#[tokio::test]
async fn redis_tells_listeners_of_its_own_database_and_says_when_they_may_have_missed_something() {
    let mut redis = Redis::start();
    let store = Arc::new(RedisStore::connect(&redis.url).await.unwrap());
    let neighbour = RedisStore::connect(&format!("{}/1", redis.url)).await.unwrap();
    let (sender, mut heard) = mpsc::channel(8);
    let listener = store.clone();
    tokio::spawn(async move { listener.listen(sender).await });

    for _ in 0..2 {
        assert_eq!(heard.recv().await, Some(Heard::Gap));
        neighbour.append(append("theirs", &[], &["a"])).await.unwrap();
        store.append(append("ours", &[], &["a"])).await.unwrap();
        assert_eq!(heard.recv().await, Some(Heard::Message("ours grew".to_owned())));
        redis.restart();
    }
}

#[tokio::test]
async fn sqlite_keeps_an_unfinished_room_however_old_and_refuses_a_newer_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("db");
    let store = SqliteStore::open(&path).unwrap();
    place(&store, "r", Index { expires_at: at(1), wake_at: Some(at(1)), ..index() }).await;
    store.beat(now(), None).await.unwrap();
    assert_eq!(log(&store, "r", 0).await, "x");

    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 2).unwrap();
    assert!(SqliteStore::open(&path).err().unwrap().to_string().contains("newer version"));
}
