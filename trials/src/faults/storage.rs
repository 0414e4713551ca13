//! The Redis that a fault run plays on: one server, a primary with sentinels, or a cluster.

use std::time::Duration;

use clap::ValueEnum;
use outflank_testkit::{Redis, RedisGroup, RedisSetup};

/// The settings that the compose file gives its Redis.
const REDIS_CONFIG: &str = include_str!("../../../deploy/redis.conf");

/// What `docs/scaling.md` asks of a primary that can be replaced.
const REPLICATION: &str = "min-replicas-to-write 1";

const SHARDS: usize = 3;
const REPLICAS: usize = 2;

/// Each node has a user of its own, by which the network tells their connections apart.
pub const USERS: [&str; 2] = ["node-a", "node-b"];

/// What the names of both users begin with.
pub const EITHER_USER: &str = "node-";

/// How Redis is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Topology {
    /// One server
    Single,
    /// A primary, two replicas and three sentinels
    Sentinel,
    /// Three shards, each with two replicas
    Cluster,
}

pub enum Storage {
    Single(Box<Redis>),
    Group(RedisGroup),
}

/// A Redis that syncs every write, as the one in `deploy/` does.
pub(crate) fn durable_redis() -> RedisSetup<'static> {
    RedisSetup { config: REDIS_CONFIG, ..RedisSetup::default() }
}

impl Storage {
    pub fn start(topology: Topology) -> anyhow::Result<Self> {
        let users = USERS.map(|user| format!("user {user} on nopass ~* &* +@all")).join("\n");
        let replication = if topology == Topology::Single { "" } else { REPLICATION };
        let config = format!("{REDIS_CONFIG}\n{users}\n{replication}");
        let setup =
            RedisSetup { config: &config, distance: Some(Duration::ZERO), ..RedisSetup::default() };
        Ok(match topology {
            Topology::Single => Self::Single(Box::new(setup.start()?)),
            Topology::Sentinel => Self::Group(RedisGroup::with_sentinels(setup, REPLICAS)?),
            Topology::Cluster => Self::Group(RedisGroup::cluster(setup, SHARDS, REPLICAS)?),
        })
    }

    pub fn url_for(&self, user: &str) -> String {
        let url = match self {
            Self::Single(redis) => &redis.url,
            Self::Group(group) => &group.url,
        };
        url.replace("://", &format!("://{user}:any@"))
    }

    pub fn servers(&mut self) -> &mut [Redis] {
        match self {
            Self::Single(redis) => std::slice::from_mut(redis),
            Self::Group(group) => &mut group.servers,
        }
    }

    /// The primary that a number falls on.
    pub fn primary(&mut self, number: usize) -> &mut Redis {
        self.nth(number, Redis::is_primary)
    }

    /// The replica that a number falls on.
    pub fn replica(&mut self, number: usize) -> &mut Redis {
        self.nth(number, |server| !server.is_primary())
    }

    fn nth(&mut self, number: usize, is_wanted: fn(&Redis) -> bool) -> &mut Redis {
        let servers = self.servers();
        let wanted: Vec<_> = (0..servers.len()).filter(|&at| is_wanted(&servers[at])).collect();
        &mut servers[wanted.iter().cycle().nth(number).copied().unwrap_or_default()]
    }

    pub fn group(&mut self) -> anyhow::Result<&mut RedisGroup> {
        match self {
            Self::Single(_) => anyhow::bail!("this fault needs more than one Redis"),
            Self::Group(group) => Ok(group),
        }
    }

    /// Cuts every server off from the nodes whose user begins so.
    pub fn split_from(&mut self, user: &str) {
        self.servers().iter().flat_map(|server| &server.proxy).for_each(|proxy| proxy.cut(user));
    }

    pub fn heal(&mut self) -> anyhow::Result<()> {
        self.servers().iter().flat_map(|server| &server.proxy).for_each(|proxy| proxy.mend());
        match self {
            Self::Single(redis) => {
                redis.process.resume();
                redis.revive()
            }
            Self::Group(group) => group.revive(),
        }
    }
}
