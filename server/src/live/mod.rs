//! Things that change while people watch: a journal and an actor for any state machine, the
//! topics that say what has changed, and the one loop that serves every socket.
//!
//! A feature brings a [`Machine`] and a [`Service`], and gets a [`Registry`] of them. Nothing here
//! knows what the machine is about.

mod actor;
mod cluster;
mod handle;
mod job;
mod journal;
mod node;
mod outbox;
mod presence;
mod pulse;
mod registry;
mod service;
mod socket;
mod summaries;
#[cfg(test)]
mod tests;
mod topics;
mod uptime;
mod waking;

pub use cluster::{ClusterMessage, Spoken};
pub use handle::Handle;
pub use job::Job;
pub use node::Node;
pub use outbox::Creditor;
pub use presence::Presence;
pub use registry::{Meters, Registry};
pub use service::{Scene, Service};
pub use socket::{End, Greeting, Session, Sockets, encode};
pub use topics::{Subscription, Topic};
pub use waking::wake_when_due;
