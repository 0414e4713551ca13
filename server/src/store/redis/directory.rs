//! Asking the sentinels, or a cluster's own servers, which primary has each partition.

use std::sync::Arc;
use std::time::Duration;

use redis::{Client, ConnectionAddr, ConnectionInfo, FromRedisValue, RedisResult, Value};
use tokio::time::Instant;

use super::keys::Layout;
use super::link::{Connection, Link, Role, Settling};
use crate::store::{StoreError, StoreResult};

/// Short, since another server can be asked instead.
const ANSWER_WITHIN: Duration = Duration::from_secs(1);

pub struct Directory {
    /// The primary's name. `None` for a cluster.
    sentinel_name: Option<String>,
    /// How to talk to a server, wherever it is.
    template: ConnectionInfo,
    /// The addresses of the URL's servers.
    given: Vec<String>,
    /// Those servers, and the others that the cluster now has. The first is asked.
    informants: Vec<Arc<Link>>,
}

impl Directory {
    pub fn new(
        servers: Vec<ConnectionInfo>,
        sentinel_name: Option<String>,
        template: ConnectionInfo,
    ) -> RedisResult<Self> {
        let given = servers.iter().map(|server| server.addr().to_string()).collect();
        let informants = servers.into_iter().map(informant).collect::<RedisResult<_>>()?;
        Ok(Self { sentinel_name, template, given, informants })
    }

    /// The informant may be cut off from the others, and out of date.
    pub fn ask_another_next(&mut self) {
        self.informants.rotate_left(1);
    }

    /// The primary of each partition, from the first informant that knows.
    pub async fn primaries(&mut self) -> StoreResult<Vec<ConnectionInfo>> {
        let mut failures = Vec::new();
        for _ in 0..self.informants.len() {
            let informant = self.informants[0].clone();
            let answer = match self.sentinel_name.clone() {
                Some(name) => self.ask_sentinel(&informant, &name).await,
                None => self.ask_cluster(&informant).await,
            };
            match answer {
                Ok(primaries) => return Ok(primaries),
                Err(error) => failures.push(format!("{}: {error}", informant.address())),
            }
            self.ask_another_next();
        }
        Err(StoreError::Failed(failures.join("; ")))
    }

    async fn ask_sentinel(&self, sentinel: &Link, name: &str) -> StoreResult<Vec<ConnectionInfo>> {
        let primary: Option<(String, u16)> =
            ask(sentinel, &["SENTINEL", "GET-MASTER-ADDR-BY-NAME", name]).await?;
        let unknown = || StoreError::Failed(format!("it watches no primary called `{name}`"));
        let (host, port) = primary.ok_or_else(unknown)?;
        Ok(vec![self.server_at(host, port)])
    }

    async fn ask_cluster(&mut self, server: &Link) -> StoreResult<Vec<ConnectionInfo>> {
        let ranges: Vec<Vec<Value>> = ask(server, &["CLUSTER", "SLOTS"]).await?;
        let ranges: Vec<_> = ranges.iter().filter_map(|range| self.range(server, range)).collect();
        let primary_of = |slot| {
            let range = ranges.iter().find(|range| (range.first..=range.last).contains(&slot));
            let primary = range.and_then(|range| range.servers.first().cloned());
            primary.ok_or_else(|| StoreError::Failed(format!("no shard has slot {slot}")))
        };
        let partitions = Layout::Partitioned.partitions();
        let primaries = partitions.map(|partition| primary_of(partition.slot())).collect();
        self.learn_of(ranges.into_iter().flat_map(|range| range.servers).collect())?;
        primaries
    }

    /// The URL's servers may all be replaced in time.
    fn learn_of(&mut self, servers: Vec<ConnectionInfo>) -> RedisResult<()> {
        let addresses: Vec<_> = servers.iter().map(|server| server.addr().to_string()).collect();
        let is_kept =
            |address: String| self.given.contains(&address) || addresses.contains(&address);
        self.informants.retain(|known| is_kept(known.address()));
        for (server, address) in servers.into_iter().zip(addresses) {
            if self.informants.iter().all(|known| known.address() != address) {
                self.informants.push(informant(server)?);
            }
        }
        Ok(())
    }

    /// An entry of `CLUSTER SLOTS`: two slots, the primary, and then its replicas.
    fn range(&self, informant: &Link, entry: &[Value]) -> Option<SlotRange> {
        let [first, last, servers @ ..] = entry else { return None };
        let server = |value: &Value| {
            let [host, port, ..] = value.as_sequence()? else { return None };
            // A server that does not know its own address leaves it out.
            let host = read::<String>(host).filter(|host| !matches!(&**host, "" | "?"));
            Some(self.server_at(host.or_else(|| host_of(informant))?, read(port)?))
        };
        let servers = servers.iter().map(server).collect::<Option<_>>()?;
        Some(SlotRange { first: read(first)?, last: read(last)?, servers })
    }

    fn server_at(&self, host: String, port: u16) -> ConnectionInfo {
        let address = match self.template.addr().clone() {
            ConnectionAddr::TcpTls { insecure, tls_params, .. } => {
                ConnectionAddr::TcpTls { host, port, insecure, tls_params }
            }
            _ => ConnectionAddr::Tcp(host, port),
        };
        self.template.clone().set_addr(address)
    }
}

struct SlotRange {
    first: u16,
    last: u16,
    servers: Vec<ConnectionInfo>,
}

fn informant(server: ConnectionInfo) -> RedisResult<Arc<Link>> {
    Ok(Arc::new(Link::new(Client::open(server)?, Role::Alone, Settling::default())))
}

async fn ask<T: FromRedisValue>(informant: &Link, words: &[&str]) -> RedisResult<T> {
    let request = |mut connection: Connection| async move {
        redis::Cmd::new().arg(words).query_async(&mut connection.redis).await
    };
    informant.call(Instant::now() + ANSWER_WITHIN, request).await
}

fn read<T: FromRedisValue>(value: &Value) -> Option<T> {
    T::from_redis_value_ref(value).ok()
}

fn host_of(link: &Link) -> Option<String> {
    match link.client.get_connection_info().addr() {
        ConnectionAddr::Tcp(host, _) | ConnectionAddr::TcpTls { host, .. } => Some(host.clone()),
        _ => None,
    }
}
