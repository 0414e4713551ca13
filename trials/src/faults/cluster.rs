//! Two nodes on Redis and PostgreSQL, and how each fault is inflicted on them.

use std::path::Path;
use std::time::Duration;

use outflank_testkit::{Node, NodeSetup, Postgres, try_eventually};
use tokio::time::sleep;

use super::ledger::Archived;
use super::storage::{EITHER_USER, Storage, USERS};
use super::{Fault, Topology};
use crate::client::Api;

/// A resharding moves this many of the slots that have keys, and lingers over each key.
const SLOTS_MOVED: usize = 8;
const PAUSE_BETWEEN_KEYS: Duration = Duration::from_millis(10);

/// What a replica says first to its primary, and no node or sentinel does.
const REPLICAS_GREETING: &str = "*1\r\n$4\r\nPING";

/// Drops the last three moves of every game under way.
const FORGET_MOVES: &str = r#"
    for _, log in ipairs(redis.call('KEYS', 'outflank:1:room:*')) do
      for _ = 1, 3 do
        if string.find(redis.call('LINDEX', log, -1), '"moved"') then redis.call('RPOP', log) end
      end
    end"#;

/// Two nodes on Redis and PostgreSQL.
pub struct Cluster {
    /// Either serves any room.
    pub nodes: [Node; 2],
    storage: Storage,
    postgres: Postgres,
}

impl Cluster {
    /// `variables` are `OUTFLANK_…` settings for both nodes. Those for storage are replaced.
    pub fn start(
        server: &Path,
        topology: Topology,
        variables: &[(&str, &str)],
    ) -> anyhow::Result<Self> {
        let storage = Storage::start(topology)?;
        let postgres = Postgres::try_start()?;
        let own_variables = [
            ("OUTFLANK_DATABASE_URL", postgres.url.as_str()),
            ("OUTFLANK_RATE_LIMITS", "off"),
            ("OUTFLANK_PACE", "0.1"),
        ];
        let mut setup = NodeSetup::new(server)?;
        for (name, value) in variables.iter().chain(&own_variables) {
            setup = setup.variable(name, value);
        }
        let start =
            |user| setup.clone().variable("OUTFLANK_REDIS_URL", &storage.url_for(user)).start();
        Ok(Self { nodes: [start(USERS[0])?, start(USERS[1])?], storage, postgres })
    }

    /// Lets a fault last for `time`, and then brings everything back. `victim` is any number, and
    /// decides which node or server it strikes.
    pub async fn inflict(
        &mut self,
        fault: Fault,
        victim: usize,
        time: Duration,
    ) -> anyhow::Result<()> {
        let storage = &mut self.storage;
        let node = &mut self.nodes[victim % USERS.len()].process;
        match fault {
            Fault::KillNode => node.kill(),
            Fault::PauseNode => node.pause(),
            Fault::RestartNode => node.stop().map(drop)?,
            Fault::KillBothNodes => self.kill_nodes(),
            Fault::KillRedis => storage.primary(victim).process.kill(),
            Fault::PauseRedis => storage.primary(victim).process.pause(),
            Fault::EmptyRedis => storage.primary(victim).wipe()?,
            Fault::KillNodeWhileRedisIsPaused => {
                storage.primary(victim).process.pause();
                sleep(time / 2).await;
                node.kill();
            }
            Fault::RestartPostgres => self.postgres.process.stop().map(drop)?,
            Fault::ReadOnlyPostgres => self.postgres.refuse_writes()?,
            Fault::SplitNode => storage.split_from(USERS[victim % USERS.len()]),
            Fault::SplitBothNodes => storage.split_from(EITHER_USER),
            Fault::KillPrimary => {
                storage.primary(victim).process.kill();
                storage.group()?.wait_for_failover()?;
            }
            Fault::KillPrimaryAndNodes => {
                let primary = storage.primary(victim);
                primary.proxy.iter().for_each(|proxy| proxy.cut(REPLICAS_GREETING));
                sleep(2 * time).await;
                primary.process.kill();
                self.kill_nodes();
                self.storage.group()?.wait_for_failover()?;
            }
            Fault::KillReplica => storage.replica(victim).process.kill(),
            Fault::KillSentinel => {
                let sentinels = &mut storage.group()?.sentinels;
                let count = sentinels.len();
                sentinels[victim % count].process.kill();
            }
            Fault::OrderFailover => storage.group()?.order_failover()?,
            Fault::Reshard => {
                let group = storage.group()?;
                let primaries = group.primaries();
                let ends = [victim, victim + 1].map(|number| primaries[number % primaries.len()]);
                group.reshard(ends, SLOTS_MOVED, || std::thread::sleep(PAUSE_BETWEEN_KEYS))?;
            }
        }
        sleep(time).await;
        self.heal().await
    }

    /// Makes one Redis a store that loses writes which it has confirmed, while no node has a copy.
    pub async fn break_store(&mut self) -> anyhow::Result<()> {
        self.kill_nodes();
        self.storage.primary(0).try_query::<()>(&["EVAL", FORGET_MOVES, "0"])?;
        self.heal().await
    }

    /// The ids in the archive, with one more for a game that stands twice in a player's history.
    pub fn archived_ids(&self) -> anyhow::Result<Vec<String>> {
        self.postgres.try_query(
            "SELECT id FROM games UNION ALL
             SELECT game_id FROM plays GROUP BY game_id, player_id HAVING COUNT(*) > 1",
        )
    }

    /// Each of [`Cluster::archived_ids`] with its game, as the nodes give them in turn.
    pub async fn archive(&self) -> anyhow::Result<Vec<(String, Archived)>> {
        let apis = self.apis();
        let mut archive = Vec::new();
        for (id, api) in self.archived_ids()?.into_iter().zip(apis.iter().cycle()) {
            let game = api.get(&format!("/api/games/{id}"), None).await?;
            archive.push((id, game));
        }
        Ok(archive)
    }

    /// A client for each node.
    pub fn apis(&self) -> Vec<Api> {
        self.nodes.iter().map(Api::of).collect()
    }

    fn kill_nodes(&mut self) {
        for node in &mut self.nodes {
            node.process.kill();
        }
    }

    async fn heal(&mut self) -> anyhow::Result<()> {
        self.storage.heal()?;
        self.postgres.revive()?;
        self.postgres.allow_writes()?;
        for node in &mut self.nodes {
            node.process.resume();
            // A node does not start while Redis is still settling, and a supervisor tries again.
            try_eventually("a node starts", || node.revive().is_ok())?;
            Api::of(node).wait_until_ready().await?;
        }
        Ok(())
    }
}
