//! The NBoard protocol, as its description has it.

use crate::command::run;

const START: &str = "TY[8]BO[8 ---------------------------O*------*O--------------------------- *]";
/// After these, Black must pass.
const BEFORE_A_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

fn set_game(moves: &str, extra: &str) -> String {
    let written = |at: usize| format!("{}[{}]", ["B", "W"][at % 2], &moves[2 * at..][..2]);
    let moves: String = (0..moves.len() / 2).map(written).collect();
    format!("set game (;GM[Othello]PC[NBoard]PB[a]PW[b]RE[?]{extra}{START}{moves};)")
}

/// The engine's lines that start with `prefix`, without it.
fn answers(flags: &[&str], commands: &[&str], prefix: &str) -> Vec<String> {
    let input = format!("nboard 2\r\nset depth 4\r\n{}\r\n", commands.join("\r\n"));
    let (out, _) = run(&[&["nboard"], flags].concat(), &input).unwrap();
    out.lines().filter_map(|line| line.strip_prefix(prefix)).map(str::to_owned).collect()
}

#[test]
fn go_answers_with_move_value_and_time_and_leaves_the_board_alone() {
    let game = set_game("F5F6D3C5E6F7E7F4", "TI[15:00]");
    for flags in [&[][..], &["--move-ms", "5"], &["--nodes", "1000"]] {
        let lines = answers(flags, &[&game, "set contempt 0", "nonsense", "go", "go"], "=== ");
        assert_eq!(lines.len(), 2);
        for line in lines {
            let fields: Vec<&str> = line.split('/').collect();
            assert!(fields[1..].iter().all(|number| number.parse::<f64>().is_ok()), "{line}");
            assert!(answers(&[], &[&game, &format!("move {line}")], "status").is_empty());
        }
    }
}

#[test]
fn a_pass_is_a_move() {
    let waiting = set_game(BEFORE_A_PASS, "");
    let written = set_game(&format!("{BEFORE_A_PASS}PA"), "");
    let moves = answers(&[], &[&waiting, "go", "move PA/0/0.1", "go", &written, "go"], "=== ");
    let passes: Vec<bool> = moves.iter().map(|line| line.starts_with("PA")).collect();
    assert_eq!(passes, [true, false, false]);
    assert!(answers(&[], &[&waiting, "hint 2"], "search ")[0].starts_with("PA "));
}

#[test]
fn hints_deepen_and_mark_a_solution() {
    let hints = answers(&[], &[&set_game("F5", ""), "hint 2"], "search ");
    let depths: Vec<&str> = hints.iter().map(|line| line.split(' ').nth(3).unwrap()).collect();
    assert_eq!(depths, ["2", "2", "4", "4"]);
    let ffo = "--*****--OOO**-O-OOO**O*-O*O*O**O***O***--*O*O**-***OOO--OOOOO--";
    let game = format!("set game (;GM[Othello]TY[8]BO[8 {ffo} *];)");
    let last = answers(&[], &[&game, "set depth 10", "hint 1"], "search ").pop().unwrap();
    assert!(last.starts_with("G8-") && last.ends_with(" 18.00 0 100%"), "{last}");
}

#[test]
fn ping_and_the_clock_each_stop_a_search_that_would_never_end() {
    let lines = answers(&[], &["set depth 60", "hint 4", "analyze", "ping 7", "learn"], "");
    assert_eq!(lines[lines.len() - 2..], ["pong 7", "learned"]);
    assert_eq!(answers(&[], &["set depth 60", &set_game("F5", "TI[0:01]"), "go"], "=== ").len(), 1);
}

#[test]
fn analyze_values_every_position_and_counts_passes() {
    let game = set_game(&format!("{BEFORE_A_PASS}PA"), "");
    let lines = answers(&[], &[&game, "analyze"], "analysis ");
    let plies = lines.iter().map(|line| line.split(' ').next().unwrap().parse::<u32>().unwrap());
    assert!(plies.eq((0..=17).rev()));
}

#[test]
fn analyze_values_every_position_from_blacks_side() {
    // FFO endgame 1, which Black wins by 18, and its two best moves.
    let ffo = "--*****--OOO**-O-OOO**O*-O*O*O**O***O***--*O*O**-***OOO--OOOOO--";
    let game = format!("set game (;GM[Othello]TY[8]BO[8 {ffo} *]B[G8]W[H7];)");
    let lines = answers(&[], &[&game, "set depth 10", "analyze"], "analysis ");
    assert_eq!(lines, ["2 18.00", "1 18.00", "0 18.00"]);
}

#[test]
fn mistakes_are_named_and_the_session_goes_on() {
    let commands = ["move A1", "move PA", "move ?", "set game (;GM[Othello]B[", "go"];
    let errors = answers(&[], &commands, "status Error: ");
    assert_eq!(errors.len(), 5, "{errors:?}");
    assert_eq!(errors[0], "a1 is illegal: a disc there would flip nothing");
    let commands = format!("{}\n{}\ngo", commands.join("\n"), set_game("F5", ""));
    assert_eq!(answers(&[], &[&commands], "=== ").len(), 1);
}
