//! Spreadsheets with a game in each row.

use outflank_shared::{Color, Goal, Size};

use crate::{GAME, SHORTEST, error, moves, only, records};

#[test]
fn a_table_of_games_keeps_its_names() {
    let text = format!(
        "Id;White;Moves;Black;Score\nc4;\"Bo; \"\"B2\"\"\";{SHORTEST};A1;64-0\n;Di;f5;Cy;\n;;d3;;"
    );
    let games = records(&text);
    assert_eq!(moves(&text), format!("{SHORTEST} f5 d3"));
    assert_eq!(games[0].players.white.as_deref(), Some("Bo; \"B2\""));
    assert_eq!((games[1].players.black.as_deref(), &games[2].players.black), (Some("Cy"), &None));
}

#[test]
fn a_table_may_have_spaces_before_quotes_and_an_unclosed_quote_spoils_one_row() {
    let text = "Black, White, Moves\n\"Ann, Jr\", \"Bo, Sr\", f5d6\nCy,Di,\"d3c3\nEd,Flo,c4e3";
    assert_eq!(moves(text), "f5d6 d3c3 c4e3");
    let names = records(text).into_iter().map(|record| record.players.white.unwrap());
    assert!(names.eq(["Bo, Sr", "Di", "Flo"]));
}

#[test]
fn a_cell_may_hold_line_breaks() {
    let text = format!(
        "Black,Notes,Moves\nAnn,\"Tiger, then c4\n\n\"\"f5\"\"\",\"{}\n{}\"\nBo,5\" board,f5\nCy,,a1",
        &GAME[..60],
        &GAME[60..]
    );
    assert!(error(&text).starts_with("game 3, line 7: move 1 (a1)"), "{}", error(&text));
    assert_eq!(moves(text.replace(",a1", ",d3")), format!("{GAME} f5 d3"));
}

#[test]
fn columns_give_the_opening_variant_ratings_and_winner() {
    let record = only(
        "Black name\tBlack_Elo\tVariant\tSize\tWinner\tOpening\tMoves\nAnn\t1510\tanti\t6\tWhite\tc2b4\tc5",
    );
    let variant = record.game.variant();
    assert_eq!(
        (variant.size, variant.goal, record.game.plies().len()),
        (Size::Six, Goal::Fewest, 3)
    );
    assert_eq!(
        (record.players.black.as_deref(), record.tag("BlackElo")),
        (Some("Ann"), Some("1510"))
    );
    assert_eq!(record.ending.unwrap().winner, Some(Color::White));
    assert_eq!(moves("Date,Variant,Opening,Moves\n,blitz,Tiger,f5d6c3"), "f5d6c3");
}

#[test]
fn titles_totals_and_a_second_table_may_stand_between_rows() {
    let text = "Club games\n\nBlack,Moves\nAnn,f5d6\nTotal,1\n\nMoves;White\nc4e3;Bo";
    assert_eq!(moves(text), "f5d6 c4e3");
    assert_eq!(records(text)[1].players.white.as_deref(), Some("Bo"));
}

#[test]
fn a_rating_becomes_a_plain_number() {
    let rating =
        |cell| only(format!("WhiteElo;Moves\n{cell};f5")).tag("WhiteElo").unwrap().to_owned();
    let whole = ["1510", "1,510", "1.510", "1510.0", "1.510E+03", "１５１０"];
    assert_eq!(whole.map(rating), ["1510"; 6]);
    assert_eq!(["1\u{A0}510,5", "1,510.5", "3 dan"].map(rating), ["1510.5", "1510.5", "3 dan"]);
}

#[test]
fn moves_in_further_columns_are_never_dropped() {
    assert_eq!(moves("Black,White,Moves,,,\nAnn,Bo,f5,d6,c3,d3\nCy,Di,c4,e3,,"), "f5d6c3d3 c4e3");
    for heading in ["Continued", "Moves"] {
        let text = format!("Black,Moves,{heading}\nAnn,f5d6,c3d3");
        assert!(error(text).starts_with("line 2: besides the game's moves there are others"));
    }
    assert_eq!(moves("Black,Id,Moves,Best reply,Table\nAnn,c3,f5d6,c3,a1"), "f5d6");
}

#[test]
fn a_count_of_moves_does_not_replace_them() {
    for text in ["Black,Transcript,Moves\nAnn,f5d6c3,3", "Black,Moves,Transcript\nAnn,3,f5d6c3"] {
        let record = only(text);
        assert_eq!((record.players.black.as_deref(), record.game.plies().len()), (Some("Ann"), 3));
    }
}
