//! Importing a library of games, and asking the explorer about it.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::ensure;
use fastrand::Rng;
use outflank_shared::Game;
use outflank_shared::opening::Opening;
use outflank_shared::protocol::Explored;
use outflank_testkit::{NodeSetup, output, server_command};

use crate::client::Api;

/// The positions that are asked about come after so many moves of a game. The last is not counted ahead.
pub const ASKED_AFTER: [usize; 4] = [0, 5, 16, 30];
/// A file may hold at most 100,000.
const GAMES_A_FILE: usize = 50_000;
const GAMES_ASKED_ABOUT: usize = 100;
const BETWEEN_WRITES: Duration = Duration::from_millis(200);

pub struct Cost {
    pub import: Duration,
    /// The longest that the server took to store a new guest meanwhile.
    pub slowest_write: Duration,
    /// The median for each of [`ASKED_AFTER`].
    pub queries: Vec<Duration>,
}

pub async fn measure(server: &Path, setup: &NodeSetup, count: usize) -> anyhow::Result<Cost> {
    let mut random = Rng::with_seed(1);
    let openings = Vec::from_iter(Opening::all().map(Opening::game));
    let games = Vec::from_iter(
        (0..count).map(|at| played_out(openings[at % openings.len()].clone(), &mut random)),
    );
    let mut files = Vec::new();
    for (at, part) in games.chunks(GAMES_A_FILE).enumerate() {
        files.push(setup.data_dir().join(format!("games-{at}.txt")));
        std::fs::write(&files[at], part.join("\n"))?;
    }

    let node = setup.start()?;
    let mut command = server_command(server);
    command.arg("import-games").args(files).arg("--data-dir").arg(setup.data_dir());
    let started = Instant::now();
    let importing =
        tokio::task::spawn_blocking(move || output(&mut command).map(|_| started.elapsed()));
    let api = Api::of(&node);
    let mut slowest_write = Duration::ZERO;
    while !importing.is_finished() {
        let asked = Instant::now();
        api.guest().await?;
        slowest_write = slowest_write.max(asked.elapsed());
        tokio::time::sleep(BETWEEN_WRITES).await;
    }
    let import = importing.await??;

    let mut queries = Vec::new();
    for moves in ASKED_AFTER {
        let mut times = Vec::new();
        for game in games.iter().filter_map(|game| game.get(..2 * moves)).take(GAMES_ASKED_ABOUT) {
            let started = Instant::now();
            let explored: Explored = api.get(&format!("/api/explorer?moves={game}"), None).await?;
            times.push(started.elapsed());
            ensure!(explored.results.games > 0, "the explorer lacks {game}");
        }
        times.sort();
        queries.push(times[times.len() / 2]);
    }
    Ok(Cost { import, slowest_write, queries })
}

/// Random moves share fewer positions than people's do, so the explorer has more rows to write.
fn played_out(mut game: Game, random: &mut Rng) -> String {
    while let Some(square) = random.choice(Vec::from_iter(game.position().legal_moves().iter())) {
        game.play(square).expect("it is a legal move");
    }
    game.squares().map(|square| square.to_string()).collect()
}
