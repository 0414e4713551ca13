//! Starts Redis, PostgreSQL and Outflank servers for tests and trials.
//!
//! Each program gets a loopback port and a folder of its own, and ends when its value is dropped.
//! Every call blocks, so clients that must go on meanwhile need a thread of their own. Where a
//! method has a `try_` form, the plain form panics on an error, which suits a test.
#![cfg(unix)]

mod clock;
mod node;
mod pgbouncer;
mod port;
mod postgres;
mod process;
mod proxy;
mod redis;
mod redis_group;
mod wait;

pub use rustix::process::Signal;

pub use self::clock::{Clock, SteppingClock};
pub use self::node::{Node, NodeSetup, server_command};
pub use self::pgbouncer::PgBouncer;
pub use self::port::free_port;
pub use self::postgres::Postgres;
pub use self::process::{Process, output};
pub use self::proxy::Proxy;
pub use self::redis::{Redis, RedisSetup};
pub use self::redis_group::{RedisGroup, Sentinel};
pub use self::wait::{PATIENCE, eventually, try_eventually};
