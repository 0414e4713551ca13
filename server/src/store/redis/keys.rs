//! The name of everything that is kept in Redis, and which part of a cluster it is in.

use std::sync::LazyLock;

use crc16::{State, XMODEM};

/// A cluster's data is in this many parts, each in one slot. It can never change.
const PARTITIONS: u16 = 64;

const SLOTS: u16 = 16_384;

/// For each partition, the first of the tags `p0`, `p1`, … that is in its own 64th of the slots.
/// So shards with equal ranges of slots have equal shares of the rooms.
static TAGS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let tag_for = |partition| {
        let mut tags = (0_u32..).map(|number| format!("p{number}"));
        tags.find(|tag| slot_of(tag) / (SLOTS / PARTITIONS) == partition).unwrap_or_default()
    };
    (0..PARTITIONS).map(tag_for).collect()
});

fn slot_of(tag: &str) -> u16 {
    State::<XMODEM>::calculate(tag.as_bytes()) % SLOTS
}

/// How the keys are laid out. The number in their prefix is the layout's version.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// `outflank:1:…`, on one primary, with one channel for the whole database.
    Whole { database: i64 },
    /// `outflank:2:{TAG}:…`, on a cluster, with a channel for each subject.
    Partitioned,
}

/// Keys that are always on one server, so that a script can change them together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Partition {
    layout: Layout,
    number: u16,
}

impl Layout {
    /// Where a log is, or a subject's channel.
    pub fn partition_of(self, name: &str) -> Partition {
        Partition { layout: self, number: slot_of(name) % self.count() }
    }

    /// Where whatever belongs to the whole site is.
    pub fn first(self) -> Partition {
        Partition { layout: self, number: 0 }
    }

    pub fn partitions(self) -> impl Iterator<Item = Partition> + Clone {
        (0..self.count()).map(move |number| Partition { layout: self, number })
    }

    fn count(self) -> u16 {
        if self == Self::Partitioned { PARTITIONS } else { 1 }
    }

    pub fn publish_command(self) -> &'static str {
        if self == Self::Partitioned { "SPUBLISH" } else { "PUBLISH" }
    }

    /// A pattern for every log.
    pub fn logs(self) -> &'static str {
        if self == Self::Partitioned { "outflank:2:{*}:room:*" } else { "outflank:1:room:*" }
    }
}

/// The id in a log's key.
pub fn id_in(log: &str) -> Option<&str> {
    log.split_once(":room:").map(|(_, id)| id)
}

impl Partition {
    pub fn index(self) -> usize {
        self.number.into()
    }

    pub fn slot(self) -> u16 {
        slot_of(&TAGS[self.index()])
    }

    fn key(self, kind: &str, name: &str) -> String {
        match self.layout {
            Layout::Whole { .. } => ["outflank:1:", kind, name].concat(),
            Layout::Partitioned => ["outflank:2:{", &TAGS[self.index()], "}:", kind, name].concat(),
        }
    }

    /// A list of records.
    pub fn log(self, id: &str) -> String {
        self.key("room:", id)
    }

    /// A hash with a summary's `text`, and the `length` of the log from which it was made.
    pub fn summary(self, id: &str) -> String {
        self.key("summary:", id)
    }

    /// A sorted set of ids, by their next deadline.
    pub fn due(self) -> String {
        self.key("due", "")
    }

    /// A sorted set of the public games in play.
    pub fn live(self) -> String {
        self.key("live", "")
    }

    /// A sorted set of the rooms that wait in one quick-match queue.
    pub fn queue(self, name: &str) -> String {
        self.key("queue:", name)
    }

    /// A hash with the shard's `epoch`. The first partition's has the last beat too, as `up_at`.
    pub fn uptime(self) -> String {
        self.key("uptime", "")
    }

    /// A list of moments: the start and the end of each outage.
    pub fn outages(self) -> String {
        self.key("outages", "")
    }

    /// The site's id.
    pub fn site(self) -> String {
        self.key("site", "")
    }

    pub fn lock(self, name: &str) -> String {
        self.key("lock:", name)
    }

    /// Written only for the sake of writing, and gone within seconds.
    pub fn scratch(self, name: &str) -> String {
        self.key("scratch:", name)
    }

    /// One primary's channel names its database, because all databases share their channels.
    pub fn channel(self, subject: &str) -> String {
        match self.layout {
            Layout::Whole { database } => self.key("news:", &database.to_string()),
            Layout::Partitioned => self.key("news:", subject),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_never_move() {
        let whole = Layout::Whole { database: 3 }.partition_of("abcdefghij");
        assert_eq!(whole.log("abcdefghij"), "outflank:1:room:abcdefghij");
        assert_eq!(whole.channel("abcdefghij"), "outflank:1:news:3");
        let part = Layout::Partitioned.partition_of("abcdefghij");
        assert_eq!(part.log("abcdefghij"), "outflank:2:{p173}:room:abcdefghij");
        assert_eq!(Layout::Partitioned.first().site(), "outflank:2:{p68}:site");
    }

    #[test]
    fn equal_ranges_of_slots_get_equal_shares() {
        for shards in [2, 3, 4, 8, 16] {
            let mut shares = vec![0; shards];
            for partition in Layout::Partitioned.partitions() {
                shares[usize::from(partition.slot()) * shards / usize::from(SLOTS)] += 1;
            }
            assert!(shares.iter().all(|share| (64 / shards).abs_diff(*share) <= 1), "{shares:?}");
        }
    }
}
