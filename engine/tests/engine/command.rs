//! `perft`, `solve` and `match`, run as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

pub const ENGINE: &str = env!("CARGO_BIN_EXE_outflank-engine");
/// FFO endgame 1: g8 wins by 18.
pub const FFO_1: &str = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X;";

/// The output and messages of a run, or the messages alone if it fails.
pub fn run(arguments: &[&str], input: &str) -> Result<(String, String), String> {
    let mut command = Command::new(ENGINE);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A run that is refused may exit before it reads.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let [out, messages] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    if output.status.success() { Ok((out, messages)) } else { Err(messages) }
}

pub fn rows(arguments: &[&str], input: &str) -> Vec<Value> {
    let (out, _) = run(&[arguments, &["--json"]].concat(), input).unwrap();
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn perft_ends_with_the_depth_asked_for() {
    let last =
        rows(&["perft", "--depth", "7", "--size", "6", "--start", "open"], "").pop().unwrap();
    assert_eq!((&last["depth"], &last["leaves"]), (&json!(7), &json!(1536)));
    assert!(run(&["perft", "--depth", "1", "--size", "7"], "").unwrap_err().contains("6, 8 or 10"));
}

#[test]
fn solve_gives_a_move_a_pass_or_neither() {
    let passing = format!("XXO-{}XX------XX{} O;", "-".repeat(23), "-".repeat(27));
    let input = format!("{FFO_1}\n{passing}\n{} X;\n", "XOOO".repeat(16));
    let found = rows(&["solve", "-", "--threads", "2"], &input);
    let found: Vec<Value> = found.iter().map(|row| json!([row["move"], row["score"]])).collect();
    assert_eq!(found, [json!(["g8", 18]), json!(["pass", -64]), json!([null, -32])]);
    assert!(run(&["solve", "-"], FFO_1).unwrap().0.contains("g8   +18"));
}

#[test]
fn solve_names_the_bad_line() {
    let message = run(&["solve", "-"], &format!("{FFO_1}\n{}\n", &FFO_1[1..])).unwrap_err();
    assert!(message.contains("line 2"), "{message}");
}

#[test]
fn a_match_pairs_its_openings_and_finds_the_stronger_engine() {
    let player = |level| format!("'{ENGINE}' nboard --level {level} --seed 1");
    for variant in [&[][..], &["--size", "6", "--goal", "fewest", "--start", "open"]] {
        let hard = player("hard");
        let easy = player("easy");
        let mut games = rows(&[&["match", &hard, &easy, "--games", "12"], variant].concat(), "");
        let summary = games.pop().unwrap();
        assert_eq!(games.len(), 12);
        for pair in games.chunks(2) {
            assert_eq!([&pair[0]["first"], &pair[1]["first"]], ["black", "white"]);
            let opening = |game: &Value| game["moves"].as_str().unwrap()[..16].to_owned();
            assert_eq!(opening(&pair[0]), opening(&pair[1]));
        }
        assert_eq!(summary["engines"], json!(["Outflank-hard", "Outflank-easy"]));
        assert!(summary["interval"][0].as_f64().unwrap() > 0.5, "{summary}");
    }
}

#[test]
#[cfg(unix)]
fn a_match_names_the_engine_that_fails_and_how() {
    let sound = format!("'{ENGINE}' nboard --level easy");
    let cheat =
        "sh -c 'while read c n; do case $c in ping) echo pong $n;; go) echo === A1;; esac; done'";
    for (command, timeout, cause) in [
        ("no-such-engine", "300", "cannot start no-such-engine"),
        ("true", "300", "true has exited"),
        ("cat", "1", "cat did not answer ping within 1 s"),
        (cheat, "300", "answered \"A1\": a disc there would flip nothing"),
    ] {
        let message = run(&["match", command, &sound, "--timeout", timeout], "").unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    assert!(run(&["match", &sound, &sound, "--games", "3"], "").unwrap_err().contains("even"));
}
