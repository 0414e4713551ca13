#![cfg(target_os = "linux")]

use outflank_trials::load::{self, Load, Measure};

/// Checks that the benchmark still speaks the server's protocol. Its figures are not judged here.
#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn the_benchmark_prints_a_row_for_each_measure() {
    let measures = vec![Measure::Cpu, Measure::Idle, Measure::Home];
    let mut lines = Vec::new();
    let load = Load { measures, peer: None, seconds: 3, shrink: 50 };
    load::run(&[crate::server().to_owned()], load, |line| lines.push(line)).await.unwrap();
    assert!(
        lines[1].starts_with("| 4 rooms flat out") && lines[1].contains("µs a move"),
        "{lines:?}"
    );
    assert!(lines[2].starts_with("| 40 idle sockets") && lines[2].contains("KiB"), "{lines:?}");
    assert!(lines[3].starts_with("| 20 idle home pages") && lines[3].contains("p99"), "{lines:?}");
    assert!(lines[4].starts_with("| 20 idle sockets in rooms"), "{lines:?}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn the_lobbys_benchmark_prints_a_row_for_each_size() {
    let mut lines = Vec::new();
    let load = Load { measures: vec![Measure::Lobby], peer: None, seconds: 2, shrink: 200 };
    load::run(&[crate::server().to_owned()], load, |line| lines.push(line)).await.unwrap();
    assert!(lines[2].starts_with("| 3 in the lobby") && lines[2].contains("p99"), "{lines:?}");
    assert!(lines[3].starts_with("| 25 in the lobby, 1 seeks a second, 500 slow"), "{lines:?}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn the_tournaments_benchmark_plays_every_game() {
    let mut lines = Vec::new();
    let load = Load { measures: vec![Measure::Tournament], peer: None, seconds: 1, shrink: 200 };
    load::run(&[crate::server().to_owned()], load, |line| lines.push(line)).await.unwrap();
    assert!(
        lines[1].starts_with("| A tournament of 12 bots") && lines[1].contains("54 games"),
        "{lines:?}"
    );
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn the_explorers_benchmark_finds_the_games_that_it_imports() {
    let mut lines = Vec::new();
    let load = Load { measures: vec![Measure::Explorer], peer: None, seconds: 1, shrink: 200 };
    load::run(&[crate::server().to_owned()], load, |line| lines.push(line)).await.unwrap();
    assert!(
        lines[2].starts_with("| An explorer of 685 games") && lines[2].contains("at move 30"),
        "{lines:?}"
    );
}
