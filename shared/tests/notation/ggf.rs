use outflank_shared::notation::{self, Export, Format};
use outflank_shared::protocol::Reason;
use outflank_shared::{Color, Goal};

use crate::{SHORTEST, error, moves, notes, only};

const START: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
const WON: &str = "B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5]";

#[test]
fn a_server_game_is_written_as_it_was_read() {
    let text = format!(
        "(;GM[Othello]PC[GGS/os]DT[2003.12.15_12:33:18.MST]PB[ann]PW[bo]RB[2196.37]RW[2200]\
         TI[05:00//02:00]TY[8]RE[+64.000]{START}{WON};)\n"
    );
    let reading = notation::read(format!("1 {text}").as_bytes()).unwrap();
    assert_eq!((reading.format, reading.records[0].tag("Date")), (Format::Ggf, Some("2003.12.15")));
    let written = notation::write(&reading.records, Export::Ggf);
    assert_eq!((written.text, written.losses), (text, vec![]));
}

#[test]
fn spellings_and_surroundings() {
    let game = format!("(;GM[Othello]{START}{WON};)");
    for text in [
        game.to_lowercase(),
        game.to_uppercase(),
        game.replace(']', "]\r\n").replace("- -", "-\n-"),
        game.replace("e6]", "e6/-1.50/0:02]"),
        format!("set game {game}"),
        format!("\"{game}\",,\n"),
        format!("(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]RE[B+64]{})", WON.replace(']', "];")),
    ] {
        assert_eq!(moves(&text), SHORTEST, "{text}");
    }
    assert_eq!(
        moves(format!("2 {game}{game}\nf5d6\n{game}")),
        format!("{SHORTEST} {SHORTEST} f5d6 {SHORTEST}")
    );
}

#[test]
fn a_set_up_position_with_white_to_move() {
    let board = "BO[8 -------- -------- -------- ---O*--- ---***-- -------- -------- -------- O]";
    let record = only(format!("(;GM[Othello]TY[s8r5]RE[?]{board}W[d6]B[c3];)"));
    assert_eq!(record.set_up().unwrap().turn(), Color::White);
    assert_eq!((record.game.plies().len(), record.ending), (2, None));
}

#[test]
fn results() {
    let ending =
        |result| only(format!("(;RE[{result}]{START}B[f5];)")).ending.map(|e| (e.winner, e.reason));
    assert_eq!(ending("-64.000:r"), Some((Some(Color::White), Some(Reason::Resigned))));
    assert_eq!(ending("+12:t"), Some((Some(Color::Black), Some(Reason::Timeout))));
    assert_eq!(ending("+0.000:s"), Some((None, Some(Reason::Agreed))));
    assert_eq!((ending("?"), ending("+0.000")), (None, None));
    let anti = only(format!("(;TY[8a]RE[-64.000]{START}{WON};)"));
    assert_eq!((anti.game.variant().goal, anti.notes.len()), (Goal::Fewest, 0));
    let wrong = notes(format!("(;RE[-2.000]{START}{WON};)"));
    assert_eq!(wrong, ["The result is given as -2 for Black, but the moves give 64–0."]);
}

#[test]
fn brackets_in_names() {
    for name in [r"[GM] Ann", r"\[GM\] Ann", "%5BGM%5D Ann"] {
        let record = only(format!("(;PB[{name}]PW[Bo]{START}B[f5];)"));
        assert_eq!(record.players.black.as_deref(), Some("[GM] Ann"), "{name}");
    }
    let mut record = only("f5");
    record.players.black = Some("x]W[d6];)".to_owned());
    let text = notation::write(&[record], Export::Ggf).text;
    assert!(text.contains("PB[x%5DW%5Bd6%5D%3B)]"), "{text}");
}

#[test]
fn faults_are_named() {
    let cases = [
        (format!("(;{START}B[f5]W[d6]"), "the file is cut short: a GGF game has no closing ;)"),
        (format!("(;{START}B[f5]W[d"), "the file is cut short: the property W[ has no closing ]"),
        (format!("(;PB[An\n(;GM[Othello]{START};)"), "the property PB[ has no closing ]"),
        (format!("(;{START}B[f5]B[d6];)"), "move 2 (d6) is given to Black, but it is White's turn"),
        (format!("(;{START}B[f5]W[PA];)"), "move 2 is a pass"),
        (format!("(;{START}B[zz];)"), "move 1 (\"zz\") is not a square"),
        (format!("(;TY[10]{START};)"), "TY and BO give different board sizes"),
        ("(;TY[88];)".to_owned(), "the board size must be 6, 8 or 10, not 88"),
        ("(;BO[8 ---O*--- *];)".to_owned(), "BO needs 8 rows of 8"),
        ("(;GM[1]B[dd];)".to_owned(), "another game than Reversi"),
    ];
    for (text, message) in cases {
        assert!(error(&text).contains(message), "{text}: {}", error(&text));
    }
}

/// NBoard's reader (`COsGame`, `OsResult`) throws on any other property or mark, and on a rating
/// that is not a number.
#[track_caller]
fn assert_nboard_reads(text: &str) {
    let known = "GM PC DT PB PW RB RW TI TB TW TY BO B W RE CO KB KW KM";
    let inside = text.trim_end().strip_prefix("(;").unwrap().strip_suffix("];)").unwrap();
    for (name, value) in inside.split(']').map(|property| property.split_once('[').unwrap()) {
        assert!(known.split(' ').any(|known| known == name), "{text}");
        let number = match name {
            "RE" if value != "?" => value.trim_end_matches(":r").trim_end_matches(":t"),
            "RB" | "RW" => value,
            _ => continue,
        };
        assert!(number.parse::<f64>().is_ok(), "{text}");
    }
}

#[test]
fn the_event_date_ratings_and_an_agreed_draw_are_written_as_nboard_can_read_them() {
    let pgn = "[Event \"Club [B]\"]\n[Date \"2026.01.31\"]\n[BlackElo \"1510\"]\n[WhiteElo \"1490\"]\n\
               [Result \"1/2-1/2\"]\n[Termination \"agreement\"]\n1. f5";
    let mut record = only(pgn);
    for format in [Export::Ggf, Export::Pgn] {
        let written = notation::write(std::slice::from_ref(&record), format);
        assert_eq!((only(&written.text), written.losses), (record.clone(), vec![]));
    }
    record.set_tag("WhiteElo", "unrated");
    record.set_tag("Clock", "blitz");
    let written = notation::write(&[record], Export::Ggf);
    assert_nboard_reads(&written.text);
    assert!(!written.text.contains("blitz"));
    assert!(notation::write(&[only("d4e4d5e5")], Export::Ggf).losses[0].contains("open start"));
    assert!(written.text.contains("RB[1510]") && written.losses[0].contains("not a number"));
}

#[test]
fn an_unfinished_game_keeps_its_recorded_score() {
    let written = |text: &str, format| notation::write(&[only(text)], format).text;
    for (kind, result, score) in
        [("8", "+8.000", "36-28"), ("8", "-12.000:t", "26-38"), ("8a", "+8.000:r", "28-36")]
    {
        let pgn = written(&format!("(;TY[{kind}]RE[{result}]{START}B[f5];)"), Export::Pgn);
        assert!(pgn.contains(&format!("[Result \"{score}\"]")), "{pgn}");
        assert!(written(&pgn, Export::Ggf).contains(&format!("RE[{result}]")), "{pgn}");
    }
    assert!(written(&format!("(;RE[+64:r]{START}B[f5];)"), Export::Pgn).contains("\"1-0\""));
    assert_eq!(only(format!("(;RE[+8:l]{START}B[f5];)")).ending, None);

    let mut overruled = only("[Result \"36-28\"]\n1. f5");
    overruled.ending.as_mut().unwrap().winner = Some(Color::White);
    assert!(notation::write(&[overruled], Export::Pgn).text.contains("\"0-1\""));
}
