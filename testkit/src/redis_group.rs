use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use anyhow::Context;
use tempfile::TempDir;

use crate::redis::query;
use crate::{Process, Redis, RedisSetup, free_port, try_eventually};

const SLOTS: usize = 16_384;

/// The name by which the sentinels know their primary.
const SERVICE: &str = "outflank";

/// Replicas join at once, and a dead primary is replaced within seconds.
const BRISK: &str = "repl-diskless-sync-delay 0
    repl-ping-replica-period 1
    cluster-replica-validity-factor 0
    cluster-allow-replica-migration no";

/// Redis servers that work together: a cluster, or a primary with its replicas and sentinels.
pub struct RedisGroup {
    /// At first the primaries, and then their replicas.
    pub servers: Vec<Redis>,
    /// Empty in a cluster.
    pub sentinels: Vec<Sentinel>,
    /// The value for `--redis-url`.
    pub url: String,
    shards: usize,
    replicas: usize,
}

/// A running Redis Sentinel.
pub struct Sentinel {
    /// For killing it.
    pub process: Process,
    port: u16,
    _folder: TempDir,
}

impl RedisGroup {
    /// A cluster in which each of the `shards` has an equal share of the slots, and `replicas`.
    pub fn cluster(setup: RedisSetup, shards: usize, replicas: usize) -> anyhow::Result<Self> {
        // Where no replica could take over, a busy machine should not make the cluster stop.
        let timeout = if replicas > 0 { 2000 } else { 60_000 };
        let mut servers: Vec<Redis> = Vec::new();
        for number in 0..shards * (1 + replicas) {
            let bus = free_port().to_string();
            let config = format!(
                "{BRISK}\ncluster-enabled yes\ncluster-port {bus}\ncluster-announce-bus-port {bus}
                 cluster-node-timeout {timeout}\n{}",
                setup.config
            );
            let server = RedisSetup { config: &config, ..setup }.start()?;
            server.try_query::<()>(&["CLUSTER", "SET-CONFIG-EPOCH", &(number + 1).to_string()])?;
            if number < shards {
                let first = (number * SLOTS / shards).to_string();
                let last = ((number + 1) * SLOTS / shards - 1).to_string();
                server.try_query::<()>(&["CLUSTER", "ADDSLOTSRANGE", &first, &last])?;
            }
            let port = server.port.to_string();
            for earlier in &servers {
                earlier.try_query::<()>(&["CLUSTER", "MEET", "127.0.0.1", &port, &bus])?;
            }
            servers.push(server);
        }
        for (replica, primary) in servers[shards..].iter().zip(servers[..shards].iter().cycle()) {
            let primary = cluster_id(primary)?;
            let follows = || replica.try_query::<()>(&["CLUSTER", "REPLICATE", &primary]).is_ok();
            try_eventually("a replica has met its primary", follows)?;
        }
        let url = format!("redis+cluster://{}", hosts(servers[..shards].iter().map(|it| it.port)));
        let mut group = Self { servers, sentinels: Vec::new(), url, shards, replicas };
        group.revive().map(|()| group)
    }

    /// A primary with its `replicas`, and three sentinels.
    pub fn with_sentinels(setup: RedisSetup, replicas: usize) -> anyhow::Result<Self> {
        let config = format!("{BRISK}\n{}", setup.config);
        let mut servers = vec![RedisSetup { config: &config, ..setup }.start()?];
        let primary = servers[0].port;
        let config = format!("{config}\nreplicaof 127.0.0.1 {primary}");
        for _ in 0..replicas {
            servers.push(RedisSetup { config: &config, ..setup }.start()?);
        }
        // A sentinel asks for the list of replicas as it starts, and then only every ten seconds.
        try_eventually("the replicas are online", || servers[0].replicas_online() == replicas)?;
        let sentinels = [(); 3].into_iter().map(|()| Sentinel::new(primary));
        let sentinels = sentinels.collect::<anyhow::Result<Vec<_>>>()?;
        let url =
            format!("redis+sentinel://{}/{SERVICE}", hosts(sentinels.iter().map(|it| it.port)));
        let mut group = Self { servers, sentinels, url, shards: 1, replicas };
        group.revive().map(|()| group)
    }

    /// The indexes of the running servers that take themselves for primaries. None may be paused.
    pub fn primaries(&self) -> Vec<usize> {
        (0..self.servers.len()).filter(|&index| self.servers[index].is_primary()).collect()
    }

    /// Waits until every shard has a primary that runs.
    pub fn wait_for_failover(&self) -> anyhow::Result<()> {
        try_eventually("a replica has taken over", || self.primaries().len() >= self.shards)
    }

    /// Starts whatever has stopped, and waits until every shard has its primary and its replicas.
    pub fn revive(&mut self) -> anyhow::Result<()> {
        for server in &mut self.servers {
            server.process.resume();
            server.revive()?;
        }
        for Sentinel { process, port, .. } in &mut self.sentinels {
            process.start(|_| query::<()>(*port, &["PING"]).is_ok())?;
        }
        try_eventually("Redis is whole", || self.is_whole())
    }

    fn is_whole(&self) -> bool {
        let primaries: Vec<_> = self.servers.iter().filter(|server| server.is_primary()).collect();
        let is_cluster_ok = |server: &Redis| {
            let info = server.try_query::<String>(&["CLUSTER", "INFO"]);
            info.is_ok_and(|info| info.contains("cluster_state:ok"))
        };
        primaries.len() == self.shards
            && primaries.iter().all(|primary| primary.replicas_online() == self.replicas)
            && self.sentinels.iter().all(|sentinel| sentinel.is_ready_for(primaries[0]))
            && (!self.sentinels.is_empty() || self.servers.iter().all(is_cluster_ok))
    }

    /// Has the sentinels replace a primary that is still running, and waits until one has begun to.
    pub fn order_failover(&self) -> anyhow::Result<()> {
        let port = self.sentinels.first().context("there is no sentinel")?.port;
        let is_ordered = || query::<()>(port, &["SENTINEL", "FAILOVER", SERVICE]).is_ok();
        try_eventually("a sentinel takes the order", is_ordered)?;
        try_eventually("a replica has been promoted", || self.primaries().len() > 1)
    }

    /// Moves up to `count` slots that have keys from one primary of a cluster to another, a key at
    /// a time. `between_keys` is called while a slot is half moved.
    pub fn reshard(
        &self,
        [from, to]: [usize; 2],
        count: usize,
        mut between_keys: impl FnMut(),
    ) -> anyhow::Result<()> {
        let source = &self.servers[from];
        let target = &self.servers[to];
        let keys: Vec<String> = source.try_query(&["KEYS", "*"])?;
        let slots = keys.iter().map(|key| source.try_query::<u16>(&["CLUSTER", "KEYSLOT", key]));
        let source_id = cluster_id(source)?;
        let target_id = cluster_id(target)?;
        let port = target.port.to_string();
        for slot in slots.collect::<anyhow::Result<BTreeSet<_>>>()?.into_iter().take(count) {
            let slot = slot.to_string();
            let set = |server: &Redis, state, id| {
                server.try_query::<()>(&["CLUSTER", "SETSLOT", &slot, state, id])
            };
            set(target, "IMPORTING", &source_id)?;
            set(source, "MIGRATING", &target_id)?;
            let next_key =
                || source.try_query::<Vec<String>>(&["CLUSTER", "GETKEYSINSLOT", &slot, "1"]);
            while let Some(key) = next_key()?.pop() {
                source.try_query::<()>(&["MIGRATE", "127.0.0.1", &port, &key, "0", "10000"])?;
                between_keys();
            }
            set(target, "NODE", &target_id)?;
            set(source, "NODE", &target_id)?;
        }
        Ok(())
    }
}

impl Sentinel {
    fn new(primary: u16) -> anyhow::Result<Self> {
        let folder = TempDir::new()?;
        let config = folder.path().join("sentinel.conf");
        let port = free_port();
        let lines = format!(
            "bind 127.0.0.1\nport {port}
             sentinel monitor {SERVICE} 127.0.0.1 {primary} 2
             sentinel down-after-milliseconds {SERVICE} 2000
             sentinel failover-timeout {SERVICE} 5000
             sentinel parallel-syncs {SERVICE} 9"
        );
        fs::write(&config, lines)?;
        let mut command = Command::new("redis-server");
        command.arg(config).arg("--sentinel").current_dir(folder.path());
        Ok(Self { process: Process::new(command)?, port, _folder: folder })
    }

    /// Whether it names this primary, and could have it replaced.
    fn is_ready_for(&self, primary: &Redis) -> bool {
        let named =
            query::<(String, u16)>(self.port, &["SENTINEL", "GET-MASTER-ADDR-BY-NAME", SERVICE]);
        named.is_ok_and(|(_, port)| port == primary.port)
            && query::<()>(self.port, &["SENTINEL", "CKQUORUM", SERVICE]).is_ok()
    }
}

fn cluster_id(server: &Redis) -> anyhow::Result<String> {
    server.try_query(&["CLUSTER", "MYID"])
}

fn hosts(ports: impl Iterator<Item = u16>) -> String {
    ports.map(|port| format!("127.0.0.1:{port}")).collect::<Vec<_>>().join(",")
}
