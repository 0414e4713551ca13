//! Two nodes on one Redis and one PostgreSQL, and the things that can happen to them.

use std::path::Path;
use std::time::Duration;

use outflank_testkit::{Node, NodeSetup, Postgres, Redis, RedisSetup};
use tokio::time::sleep;

use super::ledger::Archived;
use crate::client::Api;

/// Something that goes wrong for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// One node gets SIGKILL.
    KillNode,
    /// One node freezes, with its connections open.
    PauseNode,
    /// One node gets SIGTERM.
    RestartNode,
    /// No node is left.
    KillBothNodes,
    /// Redis gets SIGKILL, and comes back with its data.
    KillRedis,
    /// Redis freezes, with its connections open.
    PauseRedis,
    /// Redis gets SIGKILL, and comes back without its data.
    EmptyRedis,
    /// Whatever the node last sent is applied after its death.
    KillNodeWhileRedisIsPaused,
    /// PostgreSQL shuts down.
    RestartPostgres,
}

impl Fault {
    /// Every kind of fault.
    pub const ALL: [Self; 9] = [
        Self::KillNode,
        Self::PauseNode,
        Self::RestartNode,
        Self::KillBothNodes,
        Self::KillRedis,
        Self::PauseRedis,
        Self::EmptyRedis,
        Self::KillNodeWhileRedisIsPaused,
        Self::RestartPostgres,
    ];
}

/// Drops the last three moves of every game under way.
const FORGET_MOVES: &str = r#"
    for _, log in ipairs(redis.call('KEYS', 'outflank:1:room:*')) do
      for _ = 1, 3 do
        if string.find(redis.call('LINDEX', log, -1), '"moved"') then redis.call('RPOP', log) end
      end
    end"#;

/// The settings that the compose file gives its Redis.
const REDIS_CONFIG: &str = include_str!("../../../deploy/redis.conf");

/// A Redis that syncs every write, as the one in `deploy/` does.
pub(crate) fn start_durable_redis() -> anyhow::Result<Redis> {
    RedisSetup { config: REDIS_CONFIG, ..RedisSetup::default() }.start()
}

/// Two nodes on one Redis and one PostgreSQL.
pub struct Cluster {
    /// Either serves any room.
    pub nodes: [Node; 2],
    redis: Redis,
    postgres: Postgres,
}

impl Cluster {
    /// `variables` are `OUTFLANK_…` settings for both nodes. Those for storage are replaced.
    pub fn start(server: &Path, variables: &[(&str, &str)]) -> anyhow::Result<Self> {
        let redis = start_durable_redis()?;
        let postgres = Postgres::try_start()?;
        let own_variables = [
            ("OUTFLANK_REDIS_URL", redis.url.as_str()),
            ("OUTFLANK_DATABASE_URL", postgres.url.as_str()),
            ("OUTFLANK_RATE_LIMITS", "off"),
            ("OUTFLANK_PACE", "0.1"),
        ];
        let mut setup = NodeSetup::new(server)?;
        for (name, value) in variables.iter().chain(&own_variables) {
            setup = setup.variable(name, value);
        }
        Ok(Self { nodes: [setup.start()?, setup.start()?], redis, postgres })
    }

    /// Lets a fault last for `time`, and then brings everything back. `victim` is a node's index.
    pub async fn inflict(
        &mut self,
        fault: Fault,
        victim: usize,
        time: Duration,
    ) -> anyhow::Result<()> {
        let node = &mut self.nodes[victim].process;
        match fault {
            Fault::KillNode => node.kill(),
            Fault::PauseNode => node.pause(),
            Fault::RestartNode => node.stop().map(drop)?,
            Fault::KillBothNodes => self.kill_nodes(),
            Fault::KillRedis => self.redis.process.kill(),
            Fault::PauseRedis => self.redis.process.pause(),
            Fault::EmptyRedis => self.redis.wipe()?,
            Fault::KillNodeWhileRedisIsPaused => {
                self.redis.process.pause();
                sleep(time / 2).await;
                node.kill();
            }
            Fault::RestartPostgres => self.postgres.process.stop().map(drop)?,
        }
        sleep(time).await;
        self.heal().await
    }

    /// Makes Redis a store that loses writes which it has confirmed, while no node has a copy.
    pub async fn break_store(&mut self) -> anyhow::Result<()> {
        self.kill_nodes();
        self.redis.try_query::<()>(&["EVAL", FORGET_MOVES, "0"])?;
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
        self.redis.process.resume();
        self.redis.revive()?;
        self.postgres.revive()?;
        for node in &mut self.nodes {
            node.process.resume();
            node.revive()?;
            Api::of(node).wait_until_ready().await?;
        }
        Ok(())
    }
}
