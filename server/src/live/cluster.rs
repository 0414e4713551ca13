//! What nodes tell each other. Any of it may be lost, and the log has the last word.
//!
//! Nodes of different versions run together during an upgrade, so the names on the wire never
//! change. A node skips the fields, messages and topics that it does not know.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};

use outflank_shared::protocol::ChatLine;
use serde::{Deserialize, Serialize};

use super::Topic;
use super::presence::NodePresence;
use crate::id::{NodeId, PlayerId};

#[derive(Debug, Serialize, Deserialize)]
pub struct Envelope {
    #[serde(rename = "node")]
    pub sender: NodeId,
    /// The id of the machine that the message is about. Empty if it is about none, and `*`
    /// if it is for all that are awake.
    #[serde(rename = "room")]
    pub subject: String,
    #[serde(rename = "news")]
    pub message: ClusterMessage,
    /// The topics that have changed, with spaces between them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    topics: String,
    /// With `Grew`, the one record that was added.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<NewRecord>,
}

/// Saves the other nodes a read of the log.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewRecord {
    /// A hash of the record before it. A build that hashes differently reads the log instead.
    after: u64,
    pub text: String,
}

impl NewRecord {
    pub fn new(previous: &str, text: &str) -> Self {
        Self { after: hash(previous), text: text.to_owned() }
    }

    pub fn follows(&self, previous: &str) -> bool {
        self.after == hash(previous)
    }
}

fn hash(record: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(record.as_bytes());
    hasher.finish()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClusterMessage {
    /// The log is now this long.
    Grew(usize),
    /// Who is connected on the sending node.
    #[serde(rename = "census")]
    Presence {
        #[serde(rename = "census")]
        present: NodePresence,
        /// The sender wants to know the same of the others.
        #[serde(rename = "ask")]
        wants_reply: bool,
    },
    /// Somebody said something.
    Chat(Spoken),
    /// What was said before a node woke the machine, in answer to its `Presence`.
    EarlierChat(Vec<Spoken>),
    /// A token has ended, or a name has changed. If no topic names the player, it may be anyone.
    Identities,
    /// A player has deleted their account.
    Deleted(PlayerId),
    /// There is nothing to tell but the envelope's topics.
    Touched,
    /// `Grew` with its envelope's record, as an actor gets them.
    #[serde(skip)]
    GrewBy(usize, NewRecord),
    /// From this node itself: messages about the machine may have been lost.
    #[serde(skip)]
    Missed,
}

/// A chat line, and who must not get it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spoken {
    #[serde(flatten)]
    pub line: ChatLine,
    /// Those who have blocked the speaker, or whom the speaker has blocked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hidden_from: Vec<PlayerId>,
}

impl Envelope {
    pub fn new(sender: NodeId, subject: &str, message: ClusterMessage, changed: &[Topic]) -> Self {
        let mut topics = String::new();
        for topic in changed {
            let separator = if topics.is_empty() { "" } else { " " };
            let _ = write!(topics, "{separator}{topic}");
        }
        Self { sender, subject: subject.to_owned(), message, topics, record: None }
    }

    pub fn with(self, record: Option<NewRecord>) -> Self {
        Self { record, ..self }
    }

    pub fn topics(&self) -> impl Iterator<Item = Topic> {
        self.topics.split(' ').filter_map(|topic| topic.parse().ok())
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("an envelope has only string keys")
    }

    /// `None` for a message that only a later version understands.
    pub fn decode(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_releases_messages_are_read_and_written_unchanged() {
        for text in [
            r#"{"node":"n","room":"r","news":{"grew":3}}"#,
            r#"{"node":"n","room":"","news":"identities"}"#,
            r#"{"node":"n","room":"r","news":{"census":{"census":{"players":[["p",12]],"left":["q"],"spectators":2},"ask":true}}}"#,
            r#"{"node":"n","room":"r","news":{"chat":{"from":"Ada","text":"hi","player":"p","seat":null}}}"#,
        ] {
            assert_eq!(Envelope::decode(text).unwrap().encode(), text);
        }
    }

    #[test]
    fn a_topic_from_a_later_version_spoils_no_other() {
        let topics = [Topic::Lobby, Topic::RoomsOf("p".into()), Topic::Identity("q".into())];
        let text = Envelope::new("n".into(), "r", ClusterMessage::Grew(3), &topics).encode();
        let heard = Envelope::decode(&text.replace("lobby", "tournament:t lobby")).unwrap();
        assert_eq!(heard.topics().collect::<Vec<_>>(), topics);
    }
}
