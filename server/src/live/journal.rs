//! A machine together with its log. The machine here only ever reflects records that are stored.

use std::sync::Arc;
use std::time::Instant;

use outflank_shared::protocol::ErrorCode;

use super::cluster::NewRecord;
use super::service::{Event, Id};
use super::{Registry, Service, Topic};
use crate::machine::{self, CorruptLog, Machine, Record, advanced};
use crate::refusal::Refusal;
use crate::store::{Append, Appended, Index, StoreError};
use crate::text;
use crate::time::now;

pub struct Journal<S: Service> {
    id: Id<S>,
    machine: S::Machine,
    /// Kept whole, to be written again to a store that comes back empty or behind. Never empty.
    records: Vec<Arc<str>>,
    /// The machine's index, if the store is known to have one that serves for it.
    index: Option<Index>,
    replacements: u32,
}

impl<S: Service> Journal<S> {
    /// Starts a new log. `None` if the id is taken.
    pub async fn create(
        registry: &Registry<S>,
        id: Id<S>,
        first: &Record<Event<S>>,
    ) -> Result<Option<Self>, Refusal> {
        let mut journal = Self::replay(id, vec![first.encode().into()])?;
        Ok((journal.write_from(registry, 0).await? == Appended::Committed).then_some(journal))
    }

    /// `None` if there is no such log. One that cannot be read is an error, never a new machine.
    pub async fn load(registry: &Registry<S>, id: Id<S>) -> Result<Option<Self>, Refusal> {
        let log = &registry.store.log;
        let mut records = read(registry, id, 0).await?;
        // Acting on a log that has lost its end would fork its history.
        if !log.unsettled_for().is_zero() {
            tokio::time::sleep(log.unsettled_for()).await;
            records = read(registry, id, 0).await?;
        }
        (!records.is_empty()).then(|| Self::replay(id, records)).transpose()
    }

    pub fn replay(id: Id<S>, records: Vec<Arc<str>>) -> Result<Self, Refusal> {
        let machine =
            machine::replay(id, &records).map_err(|error| corrupt(id.as_ref(), &error))?;
        Ok(Self { id, machine, records, index: None, replacements: 0 })
    }

    pub fn id(&self) -> Id<S> {
        self.id
    }

    pub fn machine(&self) -> &S::Machine {
        &self.machine
    }

    /// How often the store's log has replaced this one.
    pub fn replacements(&self) -> u32 {
        self.replacements
    }

    pub fn length(&self) -> usize {
        self.records.len()
    }

    pub fn last_record(&self) -> &Arc<str> {
        &self.records[self.length() - 1]
    }

    /// Stores a record and, only once it is stored, applies it.
    pub async fn commit(
        &mut self,
        registry: &Registry<S>,
        record: &Record<Event<S>>,
    ) -> Result<Appended, Refusal> {
        let service = &registry.service;
        let mut next = self.machine.clone();
        next.apply(record).map_err(|error| corrupt(self.id.as_ref(), &error))?;
        // A list changes when the machine leaves it, too.
        let mut topics: Vec<_> =
            service.topics(&self.machine).chain(service.topics(&next)).collect();
        topics.sort_unstable();
        topics.dedup();
        let index = service.index(&next);
        let encoded: Arc<str> = record.encode().into();
        let mut append = self.append(registry, self.length(), vec![encoded.clone()], &topics);
        let is_stored = self.index.as_ref().is_some_and(|last| last.serves_for(&index, now()));
        append.index = (!is_stored).then(|| index.clone());

        let started = Instant::now();
        let outcome = self.write(registry, append).await?;
        registry.meters.commit_seconds.observe(started.elapsed().as_secs_f64());
        if outcome == Appended::Committed {
            self.records.push(encoded);
            self.machine = next;
            self.index = Some(index);
            service.committed(record);
            registry.node.appended(&topics);
        }
        Ok(outcome)
    }

    /// Brings this copy and the store's into agreement, whichever is behind. Returns whether the
    /// machine changed.
    pub async fn sync(&mut self, registry: &Registry<S>) -> Result<bool, Refusal> {
        let tail = read(registry, self.id, self.length() - 1).await?;
        if tail.first() == self.records.last() {
            return self.extend(registry, &tail[1..]);
        }
        let stored = read(registry, self.id, 0).await?;
        if let Some(newer) = stored.strip_prefix(&self.records[..]) {
            self.extend(registry, newer)
        } else if self.records.starts_with(&stored) {
            tracing::debug!(room = %self.id, "the store is behind; writing the log again");
            match self.write_from(registry, stored.len()).await? {
                Appended::Committed => Ok(false),
                Appended::Conflict => {
                    Err(StoreError::Failed("another node wrote first".into()).into())
                }
            }
        } else {
            tracing::warn!(room = %self.id, "the store lost records, and play went on there");
            *self = Self { replacements: self.replacements + 1, ..Self::replay(self.id, stored)? };
            Ok(true)
        }
    }

    /// Takes in a record that another node has stored, if it is the next. Returns whether it was.
    pub fn add(&mut self, registry: &Registry<S>, length: usize, record: NewRecord) -> bool {
        length == self.length() + 1
            && record.follows(self.last_record())
            && self.extend(registry, &[record.text.into()]).is_ok()
    }

    fn extend(&mut self, registry: &Registry<S>, newer: &[Arc<str>]) -> Result<bool, Refusal> {
        if newer.is_empty() {
            return Ok(false);
        }
        let machine = advanced(self.machine.clone(), newer);
        self.machine = machine.map_err(|error| corrupt(self.id.as_ref(), &error))?;
        self.records.extend_from_slice(newer);
        // Whoever stored them has seen to the index.
        self.index = self.index.is_some().then(|| registry.service.index(&self.machine));
        // They may be this node's own, from an append that seemed to fail.
        if registry.node.has_appends_in_doubt() {
            registry.node.appended(&self.topics(registry));
        }
        Ok(true)
    }

    /// Writes this copy's records from `at` on.
    async fn write_from(
        &mut self,
        registry: &Registry<S>,
        at: usize,
    ) -> Result<Appended, StoreError> {
        let index = registry.service.index(&self.machine);
        let topics = self.topics(registry);
        let mut append = self.append(registry, at, self.records[at..].to_vec(), &topics);
        append.index = Some(index.clone());
        let outcome = self.write(registry, append).await?;
        self.index = (outcome == Appended::Committed).then_some(index);
        registry.node.appended(&topics);
        Ok(outcome)
    }

    async fn write(&self, registry: &Registry<S>, append: Append) -> Result<Appended, StoreError> {
        let Registry { node, store, .. } = registry;
        let outcome = node.watching(self.id.as_ref(), store.log.append(append)).await;
        outcome.inspect_err(|_| node.append_failed())
    }

    fn topics(&self, registry: &Registry<S>) -> Vec<Topic> {
        registry.service.topics(&self.machine).collect()
    }

    fn append(
        &self,
        registry: &Registry<S>,
        at: usize,
        records: Vec<Arc<str>>,
        topics: &[Topic],
    ) -> Append {
        let id = self.id.as_ref();
        let previous = self.records[..at].last().cloned();
        let record = || match (&previous, &records[..]) {
            (Some(previous), [record]) if !registry.store.log.announces_early() => {
                Some(NewRecord::new(previous, record))
            }
            _ => None,
        };
        let announcement =
            registry.node.growth_announcement(id, at + records.len(), topics, record);
        Append { id: id.to_owned(), at, previous, records, index: None, announcement }
    }
}

async fn read<S: Service>(
    registry: &Registry<S>,
    id: Id<S>,
    from: usize,
) -> Result<Vec<Arc<str>>, StoreError> {
    registry.node.watching(id.as_ref(), registry.store.log.read(id.as_ref(), from)).await
}

fn corrupt(id: &str, error: &CorruptLog) -> Refusal {
    tracing::error!(room = id, %error, "a log cannot be loaded");
    Refusal::new(ErrorCode::Internal, text::refusal::room_unreadable(error))
}
