//! The things that can go wrong.

use super::Topology;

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
    /// A primary freezes, with its connections open. It may be replaced meanwhile.
    PauseRedis,
    /// Redis gets SIGKILL, and comes back without its data.
    EmptyRedis,
    /// Whatever the node last sent is applied after its death.
    KillNodeWhileRedisIsPaused,
    /// PostgreSQL shuts down.
    RestartPostgres,
    /// PostgreSQL refuses every write.
    ReadOnlyPostgres,
    /// Nothing passes between one node and Redis. What was sent arrives afterwards.
    SplitNode,
    /// The same for both nodes.
    SplitBothNodes,
    /// A primary gets SIGKILL, and stays dead until it has been replaced.
    KillPrimary,
    /// A primary is cut off from its replicas, and then it and both nodes get SIGKILL.
    KillPrimaryAndNodes,
    /// A replica gets SIGKILL.
    KillReplica,
    /// A sentinel gets SIGKILL.
    KillSentinel,
    /// The sentinels replace a primary that goes on running.
    OrderFailover,
    /// Slots with rooms in play move to another shard, a key at a time.
    Reshard,
}

impl Fault {
    /// The kinds that are tried on a topology.
    pub fn kinds_for(topology: Topology) -> Vec<Self> {
        let everywhere = [Self::PauseRedis, Self::SplitNode, Self::SplitBothNodes];
        let own: &[Self] = match topology {
            Topology::Single => &[
                Self::KillNode,
                Self::PauseNode,
                Self::RestartNode,
                Self::KillBothNodes,
                Self::KillRedis,
                Self::EmptyRedis,
                Self::KillNodeWhileRedisIsPaused,
                Self::RestartPostgres,
                Self::ReadOnlyPostgres,
            ],
            Topology::Sentinel => &[
                Self::KillPrimary,
                Self::KillPrimaryAndNodes,
                Self::KillSentinel,
                Self::OrderFailover,
            ],
            Topology::Cluster => &[
                Self::KillNode,
                Self::KillPrimary,
                Self::KillPrimaryAndNodes,
                Self::KillReplica,
                Self::Reshard,
            ],
        };
        [own, &everywhere].concat()
    }
}
