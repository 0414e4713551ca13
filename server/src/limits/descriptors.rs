//! Sharing out the limit on open files, so that clients can never take those that storage needs.

use anyhow::ensure;

pub const USUAL_SOCKETS: u32 = 50_000;

/// A connection that becomes a WebSocket counts among those instead.
const MAX_CONNECTIONS: u32 = 20_000;

/// Where files are short, connections get a quarter of them, but no more than this.
const SCARCE_CONNECTIONS: u32 = 500;

/// Connections that are being told that there is no place for them. Any more are just closed.
pub const REFUSALS_AT_ONCE: u32 = 16;

/// For the SQLite files, the servers of a large Redis Cluster, name look-ups and mail.
const RESERVED: u32 = 100;

const FEWEST_CLIENTS: u32 = 16;

/// The most that may be open at once.
#[derive(Debug, PartialEq, Eq)]
pub struct Descriptors {
    pub sockets: u32,
    pub connections: u32,
}

impl Descriptors {
    /// Raises the process's limit as far as it goes, and fits the sockets that are wanted into it.
    pub fn share_out(wanted: u32, database_connections: u32) -> anyhow::Result<Self> {
        let limit = raise_open_file_limit();
        let reserved = RESERVED + REFUSALS_AT_ONCE + database_connections;
        ensure!(
            limit >= reserved + FEWEST_CLIENTS,
            "the limit of {limit} open files leaves none for players; raise it with `ulimit -n`"
        );
        let shares = Self::within(limit - reserved, wanted);
        let sockets = shares.sockets;
        if sockets < wanted && wanted != USUAL_SOCKETS {
            tracing::warn!(
                "--max-sockets is lowered to {sockets}, to fit the limit of {limit} open files"
            );
        } else if sockets < wanted {
            tracing::info!("the limit of {limit} open files allows {sockets} sockets");
        }
        Ok(shares)
    }

    fn within(available: u32, wanted_sockets: u32) -> Self {
        let sockets = wanted_sockets.min(available - SCARCE_CONNECTIONS.min(available / 4));
        Self { sockets, connections: MAX_CONNECTIONS.min(available - sockets) }
    }
}

/// The usual soft limit of 1024 would cap the sockets long before `--max-sockets` does.
#[cfg(unix)]
fn raise_open_file_limit() -> u32 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let maximum = getrlimit(Resource::Nofile).maximum;
    // macOS reports no maximum, yet refuses more than this.
    let current = maximum.or(Some(10_240));
    // If this fails, the lower limit is shared out.
    let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    getrlimit(Resource::Nofile).current.and_then(|limit| limit.try_into().ok()).unwrap_or(u32::MAX)
}

#[cfg(not(unix))]
fn raise_open_file_limit() -> u32 {
    u32::MAX
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sockets_come_first_and_some_connections_are_always_left() {
        let shares = |sockets, connections| Descriptors { sockets, connections };
        assert_eq!(Descriptors::within(131_000, 50_000), shares(50_000, 20_000));
        assert_eq!(Descriptors::within(11_000, 50_000), shares(10_500, 500));
        assert_eq!(Descriptors::within(900, 50_000), shares(675, 225));
        assert_eq!(Descriptors::within(900, 2), shares(2, 898));
    }
}
