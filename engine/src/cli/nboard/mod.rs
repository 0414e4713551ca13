//! The NBoard protocol, version 2, on standard input and output.

mod game;
mod session;

use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, mpsc};

use outflank_engine::Budget;
use outflank_shared::Level;

pub use game::{parse_ply, ply_name};
use session::Session;

/// Far longer than any game's GGF.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// Play as easy, normal, hard or expert, whatever depth the GUI sets
    #[arg(long, group = "strength")]
    level: Option<Level>,
    /// Think for at most this long a move, whatever depth the GUI sets
    #[arg(long, group = "strength", value_parser = clap::value_parser!(u64).range(1..))]
    move_ms: Option<u64>,
    /// Search at most this many nodes a move, whatever depth the GUI sets
    #[arg(long, group = "strength", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Makes a level's games repeatable [default: random]
    #[arg(long, requires = "level")]
    seed: Option<u64>,
    /// Threads that search, except for a level's moves
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// The size of the transposition table
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..=16_384))]
    table_mb: u16,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    // The number of `ping` and `quit` commands that wait. A search stops as soon as there is one.
    let urgent = Arc::new(AtomicUsize::new(0));
    let (sender, lines) = mpsc::sync_channel(1024);
    let raised = urgent.clone();
    let seen = urgent.clone();
    std::thread::spawn(move || {
        while let Some(line) = read_line(&mut io::stdin().lock()) {
            raised.fetch_add(usize::from(is_urgent(&line)), SeqCst);
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    let budget = Budget::default().stop_when(move || seen.load(SeqCst) > 0);
    let mut session = Session::new(arguments, budget);
    for line in lines {
        urgent.fetch_sub(usize::from(is_urgent(&line)), SeqCst);
        if line.trim() == "quit" {
            break;
        }
        session.handle(&line)?;
    }
    Ok(())
}

fn is_urgent(line: &str) -> bool {
    matches!(line.split_whitespace().next(), Some("ping" | "quit"))
}

/// GUIs send names in their own encoding, which need not be UTF-8.
pub fn read_line(source: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    source.take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok().filter(|&count| count > 0)?;
    if bytes.last() != Some(&b'\n') {
        source.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
