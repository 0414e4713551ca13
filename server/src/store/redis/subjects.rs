//! Listening on a cluster, where each subject has a channel and a node hears only those it follows.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use super::keys::{Layout, Partition};
use super::relay::Relay;
use super::shards::{Primaries, Shards};
use crate::store::{EVERY_NODE, Heard};

pub enum Change {
    /// With whoever waits for the subscription to be in place.
    Follow(String, Option<oneshot::Sender<()>>),
    Unfollow(String),
}

/// Keeps a relay on each shard, and gives each the subjects of its partitions.
pub async fn listen(
    shards: &Shards,
    changes: &mut mpsc::UnboundedReceiver<Change>,
    sender: &mpsc::Sender<Heard>,
) {
    let followers = HashMap::from([(EVERY_NODE.to_owned(), 1)]);
    let mut subjects = Subjects { followers, relays: Vec::new() };
    let mut primaries = shards.primaries.clone();
    primaries.mark_changed();
    loop {
        tokio::select! {
            biased;
            Ok(()) = primaries.changed() => subjects.move_to(&primaries.borrow_and_update(), sender),
            Some(change) = changes.recv() => subjects.change(change),
            () = sender.closed() => return,
        }
    }
}

struct Subjects {
    /// How many of this node's parts follow each subject.
    followers: HashMap<String, usize>,
    relays: Vec<Relay>,
}

impl Subjects {
    /// A shard that has kept its primary and its partitions keeps its relay.
    fn move_to(&mut self, primaries: &Primaries, sender: &mpsc::Sender<Heard>) {
        let mut earlier = std::mem::take(&mut self.relays);
        for (partition, primary) in Layout::Partitioned.partitions().zip(primaries) {
            if self.relay_for(partition).is_some() {
                continue;
            }
            let is_there = |other: &Partition| Arc::ptr_eq(&primaries[other.index()], primary);
            let partitions: Vec<_> = Layout::Partitioned.partitions().filter(is_there).collect();
            let relay = match earlier.iter().position(|relay| relay.is_for(primary, &partitions)) {
                Some(unchanged) => earlier.swap_remove(unchanged),
                None => Relay::start(primary, partitions, self.followers.keys(), sender.clone()),
            };
            self.relays.push(relay);
        }
    }

    fn change(&mut self, change: Change) {
        let subject = match &change {
            Change::Follow(subject, _) => {
                *self.followers.entry(subject.clone()).or_default() += 1;
                subject
            }
            Change::Unfollow(subject) => {
                if let Some(count @ 2..) = self.followers.get_mut(subject) {
                    *count -= 1;
                    return;
                }
                self.followers.remove(subject);
                subject
            }
        };
        if let Some(relay) = self.relay_for(Layout::Partitioned.partition_of(subject)) {
            relay.change(change);
        }
    }

    fn relay_for(&self, partition: Partition) -> Option<&Relay> {
        self.relays.iter().find(|relay| relay.covers(partition))
    }
}
