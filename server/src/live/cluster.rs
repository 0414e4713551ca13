//! What nodes tell each other. Any of it may be lost, and the log has the last word.
//!
//! Nodes of different versions run together during an upgrade, so the names on the wire never
//! change. A node skips the fields, messages and topics that it does not know.

use std::fmt::Write;

use outflank_shared::protocol::ChatLine;
use serde::{Deserialize, Serialize};

use super::Topic;
use super::presence::NodePresence;
use crate::id::NodeId;

#[derive(Debug, Serialize, Deserialize)]
pub struct Envelope {
    #[serde(rename = "node")]
    pub sender: NodeId,
    /// The id of the machine that the message is about. Empty if it is about none.
    #[serde(rename = "room")]
    pub subject: String,
    #[serde(rename = "news")]
    pub message: ClusterMessage,
    /// The topics that have changed, with spaces between them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    topics: String,
}

#[derive(Debug, Serialize, Deserialize)]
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
    Chat(ChatLine),
    /// A token has ended, or a name has changed. If no topic names the player, it may be anyone.
    Identities,
    /// There is nothing to tell but the envelope's topics.
    Touched,
}

impl Envelope {
    pub fn new(sender: NodeId, subject: &str, message: ClusterMessage, changed: &[Topic]) -> Self {
        let mut topics = String::new();
        for topic in changed {
            let separator = if topics.is_empty() { "" } else { " " };
            let _ = write!(topics, "{separator}{topic}");
        }
        Self { sender, subject: subject.to_owned(), message, topics }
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
