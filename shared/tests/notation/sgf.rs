use outflank_shared::Color;
use outflank_shared::notation::{self, Format};
use outflank_shared::protocol::Reason;

use crate::{error, moves, notes, only};

#[test]
fn squares_are_two_letters_and_the_first_variation_is_the_game() {
    let text = "(\n;FF[4]GM[2]SZ[8]AB[ed][de]AW[dd][ee];B[fe](;W[df]C[best (;-)](;B[cc])(;B[ce]))(;W[ff]))";
    assert_eq!(moves(format!("{text}\n{text}")), "f5d6c3 f5d6c3");
    assert_eq!(notes(text)[1], "Only the main line is kept, without its variations.");
}

#[test]
fn a_comment_may_hold_escaped_brackets_and_be_long() {
    let comment = r"Ann [2d\]: B[aa\] (;W[bb\]) \\".repeat(2_000);
    assert_eq!(moves(format!("(;GM[2];B[fe]C[{comment}];W[df])")), "f5d6");
}

#[test]
fn names_and_results() {
    let game =
        |result| only(format!("(;GM[2]EV[Club]RO[2]DT[2025-03-04]WR[1510]RE[{result}];B[fe])"));
    let tags =
        ["Event", "Round", "Date", "WhiteElo"].map(|name| game("?").tag(name).map(String::from));
    assert_eq!(tags.map(Option::unwrap), ["Club", "2", "2025.03.04", "1510"]);
    let ending = |result| game(result).ending.map(|it| (it.winner, it.reason));
    assert_eq!(ending("B+R"), Some((Some(Color::Black), Some(Reason::Resigned))));
    assert_eq!(ending("W+Time"), Some((Some(Color::White), Some(Reason::Timeout))));
    assert_eq!((ending("Draw"), ending("Void")), (Some((None, None)), None));
}

#[test]
fn deep_variations_overflow_no_stack_and_an_unclosed_one_is_named() {
    let open = format!("(;GM[2];B[fe](;W[df]){}", "(;W[ff]".repeat(100_000));
    assert_eq!(moves(open.clone() + &")".repeat(100_001)), "f5d6");
    assert!(error(open).contains("cut short"));
}

#[test]
fn names_of_properties_may_be_spelt_out_and_values_escaped() {
    let record = only(r"(;GaMe[2]SiZe[8]PlayerBlack[A\: b\\c];Black[fe];White[df])");
    assert_eq!((record.game.plies().len(), record.players.black.as_deref()), (2, Some(r"A: b\c")));
}

#[test]
fn a_resignation_may_stand_as_a_move() {
    let ending = only("(;GM[2];B[fe];W[resign])").ending.unwrap();
    assert_eq!((ending.winner, ending.reason), (Some(Color::Black), Some(Reason::Resigned)));
}

#[test]
fn moves_after_the_closing_parenthesis_are_not_dropped() {
    assert!(error("(;GM[2];B[fe];W[df]);B[cc];W[dc])").ends_with("that closes the game"));
}

#[test]
fn sgf_has_its_own_escapes_and_not_those_of_ggf() {
    let black = |name: &str| only(format!("(;GM[2]PB[{name}];B[fe])")).players.black.unwrap();
    assert_eq!(black("An\\\nn \\o/ 100%25"), "Ann o/ 100%25");
    assert_eq!(black(r"Ann \];) B[aa\]"), "Ann ];) B[aa]");
    assert_eq!(black("[GM] Ann [2d]"), "[GM] Ann [2d]");
}

#[test]
fn sgf_is_told_from_ggf_by_its_nodes() {
    let format = |text: &str| notation::read(text.as_bytes()).unwrap().format;
    assert_eq!(format("(;GM[2];B[fe];W[df])"), Format::Sgf);
    assert_eq!(format("(;GM[Othello]PB[Ann; Bo]B[f5]W[d6];)"), Format::Ggf);
}

#[test]
fn an_unclosed_value_never_takes_in_the_next_game() {
    let file = r"(;GM[2];C[\(;GM[2]PB[Bo];B[fe])";
    let reading = notation::read_with(file.as_bytes(), &Default::default()).unwrap();
    assert_eq!((reading.errors.len(), reading.records.len()), (1, 1));
}

#[test]
fn a_bad_game_of_a_collection_leaves_the_others() {
    let file = "(;GM[2];B[fe](;W[df](;GM[2];B[fe];W[ff])(;GM[2];B[fe] oops ;W[df])";
    let reading = notation::read_with(file.as_bytes(), &Default::default()).unwrap();
    assert_eq!(reading.records.len(), 1);
    assert!(reading.errors[0].to_string().ends_with("an SGF game has no closing )"));
    assert!(reading.errors[1].to_string().contains("oops"));
}
