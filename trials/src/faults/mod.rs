//! The fault run: bots play across two nodes while processes are killed, paused and restarted.

mod bots;
mod club;
mod cluster;
mod fault;
mod ledger;
mod storage;

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use clap::Args;
use outflank_shared::protocol::Reason;

pub use bots::Bots;
pub use cluster::Cluster;
pub use fault::Fault;
pub use ledger::{Archived, Ledger, Offence, Violation};
pub use storage::Topology;
pub(crate) use storage::durable_redis;

const TABLES: usize = 8;

/// The plan of a fault run.
#[derive(Args)]
pub struct Faults {
    /// How Redis is set up, which decides the kinds of fault
    #[arg(long, default_value = "single")]
    pub redis: Topology,

    /// How many faults. The kinds take turns, in shuffled order
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..=2_000))]
    pub count: u16,

    /// The longest that a fault lasts. A node gives up on Redis after 3,000
    #[arg(long, default_value_t = 4_000, value_parser = clap::value_parser!(u64).range(1..=30_000))]
    pub longest_ms: u64,

    /// Decides the order, length and victim of the faults
    #[arg(long, default_value_t = 1)]
    pub seed: u64,

    /// Instead of each fault, take confirmed moves out of Redis, which the checker must notice
    #[arg(long, conflicts_with = "redis")]
    pub break_store: bool,
}

/// What happened in a fault run.
#[derive(Default)]
pub struct Report {
    /// How often each fault was inflicted.
    pub faults: BTreeMap<Fault, u32>,
    /// Games that ended, and were not aborted.
    pub games: usize,
    /// Those of them that were lost on time.
    pub flag_falls: usize,
    /// Tournaments that were played to their end.
    pub tournaments: usize,
    /// Moves in all games.
    pub moves: usize,
    /// Connections that the clients made.
    pub sockets: u64,
    /// Empty if the run passed.
    pub violations: Vec<Violation>,
}

/// An error means that play stalled or a program would not start. It stops at the first violation.
pub async fn run(server: &Path, plan: &Faults, note: impl Fn(String)) -> anyhow::Result<Report> {
    let mut cluster = Cluster::start(server, plan.redis, &[])?;
    let mut bots = Bots::start(cluster.apis(), TABLES);
    let outcome = async {
        let faults = inflict_faults(&mut cluster, &bots, plan, note).await?;
        Ok::<_, anyhow::Error>(Report { faults, ..conclude(&cluster, &mut bots).await? })
    };
    outcome.await.with_context(|| {
        let logs = cluster.nodes.each_ref().map(|node| node.process.log());
        let ledger = bots.ledger();
        let open = ledger.games().filter(|game| game.result.is_none());
        let open: Vec<_> = open.map(|game| (&game.room, game.seq)).collect();
        format!("{}\nthe run failed, with these rooms in play: {open:?}", logs.join("\n"))
    })
}

async fn inflict_faults(
    cluster: &mut Cluster,
    bots: &Bots,
    plan: &Faults,
    note: impl Fn(String),
) -> anyhow::Result<BTreeMap<Fault, u32>> {
    let mut random = fastrand::Rng::with_seed(plan.seed);
    let mut kinds = Fault::kinds_for(plan.redis);
    let mut counts = BTreeMap::new();
    for number in 0..usize::from(plan.count) {
        bots.progress().await?;
        if !bots.ledger().violations.is_empty() {
            break;
        }
        if plan.break_store {
            note(format!("{}: the store forgets moves", number + 1));
            cluster.break_store().await?;
            continue;
        }
        if number % kinds.len() == 0 {
            random.shuffle(&mut kinds);
        }
        let fault = kinds[number % kinds.len()];
        let time = Duration::from_millis(random.u64(..plan.longest_ms));
        note(format!("{}: {fault:?} for {time:?}", number + 1));
        cluster.inflict(fault, random.usize(..6), time).await?;
        *counts.entry(fault).or_default() += 1;
    }
    Ok(counts)
}

/// Lets the games end, and compares the archive with what was shown.
pub async fn conclude(cluster: &Cluster, bots: &mut Bots) -> anyhow::Result<Report> {
    bots.finish().await?;
    if bots.ledger().violations.is_empty() {
        let expected = bots.ledger().finished().count();
        let is_whole = || async { cluster.archived_ids().is_ok_and(|ids| ids.len() >= expected) };
        // If a game never arrives, the comparison names it.
        let _ = crate::until("the archive is whole", is_whole).await;
        let archive = cluster.archive().await?;
        bots.ledger().compare_archive(&archive);
    }
    let mut ledger = bots.ledger();
    let ends = ledger.finished().filter_map(|game| game.result);
    Ok(Report {
        faults: BTreeMap::new(),
        flag_falls: ends.filter(|end| end.reason == Reason::Timeout).count(),
        games: ledger.finished().count(),
        moves: ledger.games().map(|game| game.turn_id as usize).sum(),
        tournaments: ledger.tournaments,
        sockets: bots.sockets_opened(),
        violations: std::mem::take(&mut ledger.violations),
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, flag_falls, tournaments, moves, sockets, .. } = self;
        for (fault, count) in &self.faults {
            writeln!(f, "{count:>5} {fault:?}")?;
        }
        writeln!(
            f,
            "{games} games ({flag_falls} lost on time), {tournaments} tournaments, {moves} moves, {sockets} sockets"
        )?;
        for Violation { offence, detail } in &self.violations {
            writeln!(f, "{offence:?}: {detail}")?;
        }
        write!(f, "violations: {}", self.violations.len())
    }
}
