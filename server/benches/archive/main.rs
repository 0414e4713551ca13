//! What reading costs with ten thousand games and with a million, on SQLite and on PostgreSQL.
//!
//! Both sizes run side by side and are asked in turn, so that a busy machine slows both alike.

mod fill;
#[allow(dead_code, unused_imports, reason = "the tests use the rest of it")]
#[path = "../../tests/server/harness/mod.rs"]
mod harness;
mod plans;

use std::time::{Duration, Instant};

use harness::{Database, Postgres, Server};

const SIZES: [u64; 2] = [10_000, 1_000_000];
const REQUESTS: usize = 100;

struct Site {
    server: Server,
    database: Database,
    games: u64,
    /// The first is the busiest.
    players: Vec<String>,
}

impl Site {
    fn new(database: Database, games: u64) -> Self {
        let server = database.server_with(&["--rate-limits", "off"]);
        fill::fill(&database, &server, games);
        let busiest = format!("SELECT {}", fill::id_of("0"));
        let mut players = database.query(&server, &busiest);
        players.extend(database.query(&server, "SELECT id FROM players WHERE name <> 'Player 0'"));
        Self { server, database, games, players }
    }

    /// Each round asks for another player and place, so that no cache holds the answer.
    fn routes(&self, round: usize) -> [(&'static str, String); 8] {
        let player =
            format!("/api/players/{}", self.players[1 + round * 37 % (self.players.len() - 1)]);
        let busiest = format!("/api/players/{}", self.players[0]);
        let halfway = 1_700_000_000_000 + self.games * 500 + round as u64 * 20_000;
        let before = format!("before={halfway}-aaaaaaaaaaaaaa");
        [
            ("History, first page", format!("{player}/games")),
            ("History, wins only", format!("{player}/games?outcome=win")),
            ("History of the busiest player, halfway", format!("{busiest}/games?{before}")),
            ("Activity, first page", "/api/activity".to_owned()),
            ("Activity, halfway", format!("/api/activity?{before}")),
            ("Leaderboard", "/api/leaderboard".to_owned()),
            ("Profile", player),
            ("Profile of the busiest player", busiest),
        ]
    }

    fn time(&self, agent: &ureq::Agent, path: &str) -> Duration {
        let started = Instant::now();
        let reply = agent.get(format!("http://{}{path}", self.server.address)).call();
        assert!(reply.unwrap().body_mut().read_to_string().unwrap().len() > 200, "{path} is empty");
        started.elapsed()
    }
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).build().new_agent()
}

fn main() {
    compare("SQLite", || Database::Sqlite);
    compare("PostgreSQL", || Database::Postgres(Postgres::start()));
}

/// `cargo bench --bench archive -- sqlite` runs one of the two.
fn compare(name: &str, database: fn() -> Database) {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    if wanted.is_some_and(|wanted| !wanted.eq_ignore_ascii_case(name)) {
        return;
    }
    eprintln!("Filling {name}…");
    let mut sites = SIZES.map(|games| Site::new(database(), games));
    let agent = agent();
    println!(
        "| {name}, median (fastest) of {REQUESTS} | {} games | {} games |\n|---|--:|--:|",
        SIZES[0], SIZES[1]
    );
    let routes = sites[1].routes(0);
    for (route, (label, _)) in routes.iter().enumerate() {
        let ask =
            |round| sites.each_ref().map(|site| site.time(&agent, &site.routes(round)[route].1));
        let mut times: Vec<_> = (0..REQUESTS).map(ask).collect();
        let [small, large] = [0, 1].map(|size| {
            times.sort_by_key(|pair| pair[size]);
            let [median, fastest] = [REQUESTS / 2, 0].map(|at| times[at][size].as_secs_f64() * 1e3);
            format!("{median:.1} ms ({fastest:.1})")
        });
        println!("| {label} | {small} | {large} |");
    }
    let lists: Vec<_> = routes[..6].iter().map(|(_, path)| path.as_str()).collect();
    sites[1].server.process.kill();
    let indexes = plans::check(&sites[1].database, &sites[1].server, &lists);
    println!("\nNo list reads a whole table. Indexes used: {indexes:?}\n");
}
