//! The command line of `outflank-engine` as it was released.

use std::process::Command;

/// Each subcommand with every flag that it takes. Where one flag excludes another, it has two lines.
const COMMAND_LINES: [&str; 13] = [
    "perft --depth 1 --size 8 --start standard",
    "solve games.txt --size 8 --goal most --skip-bad --threads 1 --table-mb 64",
    "nboard --level hard --seed 1 --threads 1 --table-mb 16",
    "nboard --move-ms 100",
    "nboard --nodes 1000",
    "match a b --games 2 --depth 1,2 --seed 1 --timeout 1 --size 6 --goal fewest --start open",
    "train play --size 6 --goal most --seed 1 --weights w --games 1 --depth 1 --exact-from 1 \
     --lambda 80 --error-odds 12 --out o",
    "train fit a b --weights w --epochs 1 --rate 0.01 --coarseness 16 --out o",
    "train margins a --weights w --positions 50 --depth 1 --exact-from 1",
    "train openings --count 1 --depth 1 --out o",
    "convert games.txt --to ggf --size 8 --goal most --skip-bad",
    "review games.txt --game 1 --size 8 --goal most --skip-bad",
    "puzzles --seed 1 --per-grade 1",
];

#[test]
fn every_released_command_line_is_understood() {
    for line in COMMAND_LINES {
        // `--help` stops the command before it runs, but after the words before it are read.
        let mut command = Command::new(env!("CARGO_BIN_EXE_outflank-engine"));
        let output = command.args(line.split(' ')).args(["--json", "--help"]).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
