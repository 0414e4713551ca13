//! One suite, run on both stores.

use futures_util::future::join_all;
use outflank_testkit::Redis;
use tempfile::TempDir;

use super::Appended::{Committed, Conflict};
use super::*;
use crate::time::now;

const DAY: Span = Span::days(1);

/// What both stores offer.
trait Backend: Log + Deadlines + Lists {}

impl<T: Log + Deadlines + Lists> Backend for T {}

macro_rules! on_both_stores {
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
    };
}

on_both_stores![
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

async fn due_rooms_are_handed_out_and_put_off(store: &dyn Backend) {
    place(store, "soon", Index { wake_at: Some(at(100)), ..index() }).await;
    place(store, "later", Index { wake_at: Some(at(500)), ..index() }).await;
    assert_eq!(store.take_due(at(99), at(300)).await.unwrap(), [""; 0]);
    assert_eq!(store.take_due(at(100), at(300)).await.unwrap(), ["soon"]);
    assert_eq!(store.take_due(at(299), at(400)).await.unwrap(), [""; 0]);
    assert_eq!(store.take_due(at(300), at(400)).await.unwrap(), ["soon"]);
    place(store, "soon", index()).await;
    assert_eq!(store.take_due(at(900), at(999)).await.unwrap(), ["later"]);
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

    // This expiry makes SQLite file its recent records, so the log is then in both of its tables.
    place(store, "old", Index { expires_at: now() - DAY, ..index() }).await;
    store.beat(now(), None).await.unwrap();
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

async fn a_silence_between_beats_is_an_outage(store: &dyn Backend) {
    let start = now() + DAY;
    let first = store.beat(start, None).await.unwrap();
    store.beat(start + Span::millis(1500), None).await.unwrap();
    store.beat(start + Span::millis(100), None).await.unwrap();
    store.beat(start + Span::millis(9000), None).await.unwrap();
    let last =
        store.beat(start + Span::millis(20_000), Some(start + Span::millis(15_000))).await.unwrap();
    let outage =
        |from, to| Outage { from: start + Span::millis(from), to: start + Span::millis(to) };
    assert_eq!(last.outages, [outage(1500, 9000), outage(15_000, 20_000)]);
    assert_eq!(first.epoch, last.epoch);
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
    assert!(SqliteStore::open(&path).err().unwrap().0.contains("newer version"));
}
