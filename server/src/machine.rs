//! What a state machine must offer to be kept in a log, and the form of that log's records.

use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::time::Moment;

/// The version of [`Record`] that this server writes, and the newest that it reads.
const FORMAT: u32 = 1;

/// The events that a command leads to. No events means that there is nothing to do.
pub type Decision<Event> = Result<Vec<Event>, Refusal>;

/// A pure state machine: it reads no clock, no storage and no random source.
///
/// [`decide`](Self::decide) and [`due`](Self::due) give events and change nothing. The events are
/// stored first, and only then [applied](Self::apply).
pub trait Machine: Clone + Send + Sync + 'static {
    /// Names one machine, and its log.
    type Id: Copy + Eq + Hash + AsRef<str> + FromStr + Display + Send + Sync;
    /// Something that is asked of it.
    type Command: Clone + Send + Sync;
    /// Something that has happened, as the log stores it.
    type Event: Serialize + DeserializeOwned + Send + Sync;
    /// Everything outside the log that a decision may depend on, such as the time.
    type Context<'a>;
    /// Something that must be done elsewhere because of an event, such as archiving a game.
    type Debt: Clone + Send + Sync;
    /// What a list needs to show it.
    type Summary: Serialize + DeserializeOwned + Send;

    /// Raise it when `Summary` changes. A summary in any other format is made again from the log.
    const SUMMARY_FORMAT: u32;

    /// The machine that a log's first record makes.
    fn open(id: Self::Id, first: &Record<Self::Event>) -> Result<Self, CorruptLog>;

    /// Takes in a later record. It fails only if the log is damaged.
    fn apply(&mut self, record: &Record<Self::Event>) -> Result<(), CorruptLog>;

    /// Judges a command. It is called only when nothing is [due](Self::due).
    fn decide(&self, command: &Self::Command, context: &Self::Context<'_>)
    -> Decision<Self::Event>;

    /// When [`due`](Self::due) next has events to give.
    fn next_deadline(&self, context: &Self::Context<'_>) -> Option<Moment>;

    /// The events of the deadline that has passed, if one has.
    fn due(&self, context: &Self::Context<'_>) -> Vec<Self::Event>;

    /// The time of the last change. No decision is made at an earlier one.
    fn changed_at(&self) -> Moment;

    /// The oldest debt that the log does not show as paid, with the number that tells it from
    /// this machine's other debts.
    fn next_debt(&self) -> Option<(usize, Self::Debt)>;

    /// Whether people are shown a change only once this debt of it is on its way.
    fn is_awaited(_debt: &Self::Debt) -> bool {
        true
    }

    /// The command that notes a debt as paid. It must do nothing when it is repeated.
    fn receipt(debt: &Self::Debt) -> Self::Command;

    fn summary(&self) -> Self::Summary;
}

/// The machine that a whole log makes.
pub fn replay<M: Machine>(id: M::Id, records: &[Arc<str>]) -> Result<M, CorruptLog> {
    let [first, later @ ..] = records else {
        return Err(CorruptLog::Impossible("the log is empty".to_owned()));
    };
    advanced(M::open(id, &Record::decode(first)?)?, later)
}

/// A machine after further records.
pub fn advanced<M: Machine>(mut machine: M, records: &[Arc<str>]) -> Result<M, CorruptLog> {
    records.iter().try_for_each(|record| machine.apply(&Record::decode(record)?))?;
    Ok(machine)
}

/// One entry of a log: events that happen together or not at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record<Event> {
    #[serde(rename = "v")]
    format: u32,
    pub at: Moment,
    pub events: Vec<Event>,
}

/// Why a log cannot be replayed.
#[derive(Debug, thiserror::Error)]
pub enum CorruptLog {
    #[error("a record is in format {0}, which a newer version of Outflank wrote")]
    NewerFormat(u32),
    #[error("a record cannot be read: {0}")]
    Unreadable(String),
    /// The machine says which event could not have happened.
    #[error("{0}")]
    Impossible(String),
}

impl<Event: Serialize + DeserializeOwned> Record<Event> {
    pub fn new(at: Moment, events: Vec<Event>) -> Self {
        Self { format: FORMAT, at, events }
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a record has only string keys")
    }

    pub fn decode(text: &str) -> Result<Self, CorruptLog> {
        #[derive(Deserialize)]
        struct Header {
            v: u32,
        }
        match serde_json::from_str::<Self>(text) {
            Ok(record) if record.format <= FORMAT => Ok(record),
            Ok(record) => Err(CorruptLog::NewerFormat(record.format)),
            Err(error) => Err(match serde_json::from_str::<Header>(text) {
                Ok(Header { v }) if v > FORMAT => CorruptLog::NewerFormat(v),
                _ => CorruptLog::Unreadable(error.to_string()),
            }),
        }
    }
}
