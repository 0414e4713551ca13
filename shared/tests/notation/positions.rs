use outflank_shared::notation::{self, Format};
use outflank_shared::{Ply, Position};

use crate::{GAME, error, moves, notes, only, records};

/// The position after f5 d6 c3.
fn tiger() -> Position {
    *only("f5d6c3").game.position()
}

fn rows(separator: &str) -> Vec<String> {
    let cells: Vec<String> = tiger().board().chars().map(String::from).collect();
    cells.chunks(8).map(|row| row.join(separator)).collect()
}

#[test]
fn a_line_with_the_scores_of_its_moves() {
    let text = format!("% a comment\n{0} O; D3:+0; g5:-4;\n\n{0} X\n", tiger().board());
    let reading = notation::read(text.as_bytes()).unwrap();
    assert_eq!((reading.format, reading.records.len()), (Format::Obf, 2));
    let scored = |square: &str, score| (square.parse::<Ply>().unwrap(), score);
    assert_eq!(reading.records[0].move_scores, [scored("d3", 0), scored("g5", -4)]);
    assert_eq!(reading.records[0].set_up(), Some(tiger()));
    assert_eq!(reading.records[1].set_up(), Some(tiger().passed()));
}

#[test]
fn spellings() {
    let board = tiger().board();
    let labelled = (1..).zip(rows(" ")).map(|(row, cells)| format!("{row} {cells} {row}\n"));
    for text in [
        format!("{board}O"),
        "8/8/3P4/3Ppp2/3pp3/2p5/8/8 w - - 0 1".to_owned(),
        format!("{board} White;"),
        format!("{board}\tw"),
        format!("\"{board} O\""),
        format!("{} o", board.to_lowercase().replace('-', ".")),
        format!("{} O", rows("").join(" ").replace('X', "*")),
        format!("{}\nO", rows("").join("\n")),
        format!("{} w", board.replace('X', "b").replace('O', "w")),
        format!("{} white", board.replace('X', "B").replace('O', "W")),
        format!("BO[8 {} O]", rows("").join(" ").replace('X', "*")),
        format!("{board}\n\nWhite to move"),
        format!("White to move\n{}", rows(" ").join("\n")),
        format!(
            "  A B C D E F G H\n{}  A B C D E F G H\nWhite to move",
            String::from_iter(labelled)
        ),
        format!(
            "{}\n白番",
            rows("").join("\n").replace('X', "⚫️").replace('O', "⚪").replace('-', "🟩")
        ),
    ] {
        assert_eq!(only(&text).set_up(), Some(tiger()), "{text}");
    }
}

#[test]
fn moves_may_follow() {
    for between in [";", " ", "\n"] {
        let record = only(format!("{} O{between}d3c4", tiger().board()));
        assert_eq!(record.game.position(), only("f5d6c3d3c4").game.position(), "{between:?}");
    }
}

#[test]
fn rulers_and_pictures_beside_a_game_are_not_positions() {
    for ruler in ["-".repeat(64), "-".repeat(65), "*".repeat(37), "-*".repeat(20)] {
        assert_eq!(moves(format!("{ruler}\n{GAME}\n{ruler}")), GAME);
    }
    let text = format!("f5d6c3\n{}", rows(" ").join("\n"));
    assert_eq!(records(&text).len(), 1);
    assert_eq!(notes(&text), ["A diagram with no side to move was skipped on line 2."]);
}

#[test]
fn faults_are_named() {
    let board = tiger().board();
    let cases = [
        (board.clone(), "line 1: the position does not say who moves"),
        (rows("").join("\n"), "line 1: the position does not say who moves"),
        (format!("{} O", &board[1..]), "a board has 36, 64 or 100 squares, not 63"),
        (format!("{board}- O;"), "a board has 36, 64 or 100 squares, not 65"),
        (board.replace('X', "1").replace('O', "2") + " 2; d3:+0", "a square is X, O or -, not '1'"),
        (rows("").join(" ").replace('-', "+") + " O; d3:+0", "a square is X, O or -, not '+'"),
        ("8/8/8/3pP3/3Pp3/8/8/8 w f5".to_owned(), "move 1 (f5) is illegal"),
        (format!("{board} O; a1:+2;"), "a1 has a score, but White cannot play there"),
        (format!("{board} O; d3:+2; g5"), "\"g5\" is not a move and score"),
        (
            format!("{board} O\n{}?{} O", &board[..9], &board[10..]),
            "game 2, line 2: a square is X, O or -, not '?'",
        ),
    ];
    for (text, message) in cases {
        assert!(error(&text).contains(message), "{text}: {}", error(&text));
    }
}

#[test]
fn each_board_takes_its_own_line_about_the_turn() {
    let board = tiger().board();
    for text in [
        format!("White to move\n{board}\nBlack to move\n{board}"),
        format!("{board}\nWhite to move\n{board}\nBlack to move"),
    ] {
        let positions = records(&text).into_iter().map(|record| record.set_up().unwrap());
        assert!(positions.eq([tiger(), tiger().passed()]), "{text}");
    }
}
