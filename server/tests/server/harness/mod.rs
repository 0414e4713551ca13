//! A client for tests: it speaks HTTP and WebSocket to servers that the test kit starts.

mod database;
mod http;
mod lobby;
mod people;
mod push;
mod server;
mod smtp;
mod socket;
mod table;

pub use database::Database;
pub use http::{Guest, Reply};
pub use outflank_testkit::{PATIENCE, Postgres, Redis, Signal, eventually, free_port};
pub use people::{PASSWORD, game_ids};
pub use push::PushService;
pub use server::Server;
pub use smtp::Smtp;
pub use socket::Socket;
pub use table::{SHORTEST_GAME, Table, squares};
