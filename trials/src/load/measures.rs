//! The size of each measure, and the words in which it is reported.

use std::path::Path;
use std::time::Duration;

use outflank_testkit::{Node, NodeSetup, Postgres, RedisGroup};

use super::home::{self, IdleCost, Regulars};
use super::play::{self, Cost, Crowd};
use super::{Load, Measure, Row, echo, explorer, lobby, memory, tournament};
use crate::faults::durable_redis;

const FLAT_OUT: Crowd = Crowd { rooms: 200, think: Duration::ZERO, spectators: 0 };
const PACED: Crowd = Crowd { think: Duration::from_millis(200), ..FLAT_OUT };

/// An hour of a site at 100 moves a second.
const GAMES_AN_HOUR: usize = 6_000;

struct Site {
    nodes: usize,
    shards: usize,
}

/// Measures one server.
pub struct Bench<'a> {
    pub server: &'a Path,
    pub load: &'a Load,
}

impl Bench<'_> {
    pub async fn run(&self, measure: Measure) -> anyhow::Result<Vec<Row>> {
        Ok(match measure {
            Measure::Cpu => vec![self.on_sqlite("flat out", FLAT_OUT).await?],
            Measure::Latency => vec![self.on_sqlite("paced", PACED).await?],
            Measure::Redis => {
                vec![
                    self.on_redis("flat out", FLAT_OUT).await?,
                    self.on_redis("paced", PACED).await?,
                ]
            }
            Measure::Cluster => {
                let mut rows = Vec::new();
                for (pace, crowd) in [("flat out", FLAT_OUT), ("paced", PACED)] {
                    rows.push(self.on_cluster(pace, crowd, Site { nodes: 1, shards: 1 }).await?);
                    rows.push(self.on_cluster(pace, crowd, Site { nodes: 4, shards: 3 }).await?);
                }
                rows
            }
            Measure::Echo => {
                vec![self.on_echo("flat out", FLAT_OUT).await?, self.on_echo("paced", PACED).await?]
            }
            Measure::Idle => vec![self.idle().await?],
            Measure::Home => self.home().await?,
            Measure::Lobby => {
                vec![
                    self.on_sqlite("paced", PACED).await?,
                    self.lobby(1).await?,
                    self.lobby(10).await?,
                ]
            }
            Measure::Tournament => vec![self.tournament().await?],
            Measure::Explorer => vec![self.explorer(2_000).await?, self.explorer(137_000).await?],
            Measure::Sockets => vec![self.sockets(500).await?, self.sockets(5_000).await?],
            Measure::Spectators => vec![self.spectators(500).await?, self.spectators(5_000).await?],
            Measure::Hour => vec![self.hour().await?],
        })
    }

    async fn on_sqlite(&self, pace: &str, crowd: Crowd) -> anyhow::Result<Row> {
        let crowd = Crowd { rooms: self.shrunk(crowd.rooms), ..crowd };
        let cost = self.cost(crowd).await?;
        Ok(Row {
            measure: format!("{} rooms {pace}, SQLite", crowd.rooms),
            figures: cost.summary(),
        })
    }

    async fn on_redis(&self, pace: &str, crowd: Crowd) -> anyhow::Result<Row> {
        let crowd = Crowd { rooms: self.shrunk(crowd.rooms), ..crowd };
        let redis = durable_redis().start()?;
        let node = self.setup()?.flags(&["--redis-url", &redis.url]).start()?;
        let cost = play::measure(&[node], &[redis], crowd, self.window()).await?;
        Ok(Row {
            measure: format!("{} rooms {pace}, Redis", crowd.rooms),
            figures: format!("{}; {:.0} µs of it in Redis", cost.summary(), cost.redis_us),
        })
    }

    /// The load grows with the nodes, so that each has as many sockets as one alone has.
    async fn on_cluster(&self, pace: &str, crowd: Crowd, site: Site) -> anyhow::Result<Row> {
        let Site { nodes, shards } = site;
        let crowd = Crowd { rooms: self.shrunk(crowd.rooms) * nodes, ..crowd };
        let redis = RedisGroup::cluster(durable_redis(), shards, 0)?;
        let postgres = Postgres::try_start()?;
        let setup =
            self.setup()?.flags(&["--redis-url", &redis.url, "--database-url", &postgres.url]);
        let started = (0..nodes).map(|_| setup.start()).collect::<anyhow::Result<Vec<_>>>()?;
        let cost = play::measure(&started, &redis.servers, crowd, self.window()).await?;
        Ok(Row {
            measure: format!("{} rooms {pace}; nodes: {nodes}, shards: {shards}", crowd.rooms),
            figures: format!("{}; {:.0} µs of it in Redis", cost.summary(), cost.redis_us),
        })
    }

    async fn on_echo(&self, pace: &str, crowd: Crowd) -> anyhow::Result<Row> {
        let crowd = Crowd { rooms: self.shrunk(crowd.rooms), ..crowd };
        let cost = echo::measure(crowd, self.window()).await?;
        Ok(Row { measure: format!("{} rooms {pace}", crowd.rooms), figures: cost.summary() })
    }

    async fn idle(&self) -> anyhow::Result<Row> {
        let sockets = 2 * self.shrunk(1_000);
        let kib = memory::kib_an_idle_socket(&self.node()?, sockets, self.window() * 2 / 3).await?;
        Ok(Row {
            measure: format!("{sockets} idle sockets"),
            figures: format!("{kib:.1} KiB a socket"),
        })
    }

    async fn home(&self) -> anyhow::Result<Vec<Row>> {
        let count = 2 * self.shrunk(500);
        let pages = format!("{count} idle home pages, {} rooms each", home::ROOMS_EACH);
        let mut node = self.node()?;
        if !home::is_served_by(&node).await? {
            return Ok(vec![Row {
                measure: pages,
                figures: "this server has no /ws/me".to_owned(),
            }]);
        }
        let regulars = Regulars::make(&node, count).await?;
        let others = Crowd { rooms: self.shrunk(20), ..PACED };
        let of_pages = regulars.cost_at_home(&mut node, others, self.window()).await?;
        let of_sockets = regulars.cost_of_room_sockets(&mut node, others, self.window()).await?;
        let describe = |cost: IdleCost| {
            format!(
                "{:.1} KiB a socket, {:.1} ms of CPU a second, {} rooms awake; others' play: {}",
                cost.kib_a_socket,
                cost.cpu_ms_a_second,
                cost.rooms_awake,
                cost.others_play.summary(),
            )
        };
        Ok(vec![
            Row { measure: pages, figures: describe(of_pages) },
            Row {
                measure: format!("{count} idle sockets in rooms"),
                figures: describe(of_sockets),
            },
        ])
    }

    async fn lobby(&self, tenths: usize) -> anyhow::Result<Row> {
        let [sockets, seeks_a_second, slow_games] =
            [500, 5, 10_000].map(|count| self.shrunk(count * tenths));
        let size = lobby::Size { sockets, seeks_a_second, slow_games };
        let players = Crowd { rooms: self.shrunk(PACED.rooms), ..PACED };
        let cost = lobby::measure(&mut self.node()?, size, players, self.window()).await?;
        Ok(Row {
            measure: format!(
                "{sockets} in the lobby, {seeks_a_second} seeks a second, {slow_games} slow games"
            ),
            figures: format!(
                "{:.0} ms of CPU a second, {:.0} MiB, {:.0} paired a second; {} rooms paced: {}",
                cost.cpu_ms_a_second,
                cost.mib,
                cost.paired_a_second,
                players.rooms,
                cost.play.summary(),
            ),
        })
    }

    async fn tournament(&self) -> anyhow::Result<Row> {
        // Fewer could not have nine rounds.
        let players = self.shrunk(256).max(12);
        let cost = tournament::measure(&self.node()?, players).await?;
        Ok(Row {
            measure: format!("A tournament of {players} bots, {} rounds", tournament::ROUNDS),
            figures: format!(
                "the slowest round is paired in {} ms, and started with its rooms in {} ms; {} games in {:.1} s, with {:.1} s of CPU",
                cost.slowest_pairing.as_millis(),
                cost.slowest_start.as_millis(),
                cost.games,
                cost.time.as_secs_f64(),
                cost.cpu_time.as_secs_f64(),
            ),
        })
    }

    async fn explorer(&self, games: usize) -> anyhow::Result<Row> {
        let games = self.shrunk(games);
        let cost = explorer::measure(self.server, &self.setup()?, games).await?;
        let query = |(moves, time): (usize, Duration)| {
            format!("{:.2} ms at move {moves}", 1000.0 * time.as_secs_f64())
        };
        let queries =
            Vec::from_iter(explorer::ASKED_AFTER.into_iter().zip(cost.queries).map(query))
                .join(", ");
        Ok(Row {
            measure: format!("An explorer of {games} games"),
            figures: format!(
                "imported in {:.1} s, beside writes of at most {} ms; a query takes {queries}",
                cost.import.as_secs_f64(),
                cost.slowest_write.as_millis()
            ),
        })
    }

    async fn sockets(&self, rooms: usize) -> anyhow::Result<Row> {
        let rooms = self.shrunk(rooms);
        let cost = self.cost(Crowd { rooms, think: self.window() / 3, spectators: 0 }).await?;
        Ok(Row {
            measure: format!("{} sockets in play", 2 * rooms),
            figures: format!("{}; {:.1} KiB a socket", cost.summary(), cost.kib_a_socket),
        })
    }

    async fn spectators(&self, spectators: usize) -> anyhow::Result<Row> {
        let spectators = self.shrunk(spectators);
        let cost = self.cost(Crowd { rooms: 1, spectators, ..PACED }).await?;
        let figures = format!(
            "{:.1} µs a state shown; p50 {:.1} ms, p99 {:.1} ms; {:.1} KiB a socket",
            cost.node_us / cost.shown_a_move,
            cost.p50_ms,
            cost.p99_ms,
            cost.kib_a_socket,
        );
        Ok(Row { measure: format!("{spectators} spectators in one room"), figures })
    }

    async fn hour(&self) -> anyhow::Result<Row> {
        let node = self.node()?;
        let unused_mib = memory::unused_kib(&node).await? / 1024.0;
        let games = self.shrunk(GAMES_AN_HOUR);
        // Caches fill and code is paged in once, so the first figure is taken after some use.
        let warm_up = memory::play_and_leave(&node, games.div_ceil(6)).await?;
        let hour = memory::play_and_leave(&node, games).await?;
        let figures = format!(
            "{:.0} MiB before, {:.0} at the end, {:.0} after ({unused_mib:.0} unused)",
            warm_up.after_mib, hour.at_the_end_mib, hour.after_mib,
        );
        Ok(Row { measure: format!("{games} games played and left"), figures })
    }

    async fn cost(&self, crowd: Crowd) -> anyhow::Result<Cost> {
        play::measure(&[self.node()?], &[], crowd, self.window()).await
    }

    fn setup(&self) -> anyhow::Result<NodeSetup> {
        Ok(NodeSetup::new(self.server)?.flags(&["--rate-limits", "off"]))
    }

    fn node(&self) -> anyhow::Result<Node> {
        self.setup()?.start()
    }

    fn shrunk(&self, count: usize) -> usize {
        count.div_ceil(self.load.shrink.into())
    }

    fn window(&self) -> Duration {
        Duration::from_secs(self.load.seconds)
    }
}
