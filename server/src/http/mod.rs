//! What all routes have in common: connections, who is calling from where, bodies and errors.

mod accept;
mod body;
mod error;
mod gate;
mod listener;
mod visitor;
mod websocket;

pub use accept::{accepted, accepted_language};
pub use body::Body;
pub use gate::Gate;
pub use listener::Listener;
pub use visitor::Visitor;
pub use websocket::{Gone, Upgrade, WebSocket};
