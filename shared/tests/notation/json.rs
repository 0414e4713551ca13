use outflank_shared::notation::{self, Ending, Format, ReadOptions};
use outflank_shared::protocol::{ArchivedGame, GameResult, Reason};
use outflank_shared::{Color, Game, Goal, Size, Start, Variant};
use serde_json::json;

use crate::{GAME, SHORTEST, error, moves, notes, only, records, squares};

#[test]
fn the_moves_are_found_in_any_layout() {
    let all = squares(GAME);
    let each = |make: fn(&str) -> serde_json::Value| Vec::from_iter(all.iter().map(|it| make(it)));
    let layouts = [
        json!({ "id": "c4", "moves": GAME, "lastMove": "b1" }),
        json!({ "moves": all.join(" "), "session": "a1b2c3d4" }),
        json!({ "data": { "log": all } }),
        json!({ "moves": Vec::from_iter(all.chunks(2)) }),
        json!({ "moves": each(|it| json!({ "best": "a1", "move": it, "legal": ["c4", "d3"] })) }),
        json!(each(|it| json!({ "at": it, "best": "a1", "score": "4-1" }))),
        json!(Vec::from_iter(all.chunks(2).map(|it| json!({ "black": it[0], "white": it[1] })))),
        json!(each(|it| json!({ "move": it, "turned": ["e5"] }))),
        json!({ "history": each(|it| json!({ "move": it, "flipped": ["e5", "d5"] })) }),
        json!({ "id": "a1b2c3d4", "log": all }),
        json!({ "history": all, "corners": ["a1", "h8"] }),
        json!({ "eco": { "moves": &GAME[..10] }, "moves": GAME }),
        json!({ "moves": GAME, "transcript": GAME, "record": "12-3" }),
        json!({ "moves": GAME, "board": only(GAME).game.position().board() + " X" }),
        json!({ "pgn": format!("[Event \"Club\"]\n\n{GAME}") }),
        json!({ "text": format!("My game:\n{GAME}") }),
        json!({ "opening": &GAME[..16], "moves": &GAME[16..] }),
        json!({ "opening": &GAME[..16], "moves": GAME }),
        json!({ "opening": { "name": "Tiger", "moves": "f5d6c3" }, "moves": GAME }),
    ];
    for layout in layouts {
        for text in [format!("{layout}"), format!("{layout:#}"), format!("var game = {layout:#};")]
        {
            assert_eq!(moves(&text), GAME, "{text}");
            assert_eq!(notation::read(text.as_bytes()).unwrap().format, Format::Json, "{text}");
        }
    }
}

#[test]
fn each_of_several_games_keeps_its_own_names() {
    let first = json!({ "black": "Ann", "moves": "f5d6" });
    let second = json!({ "moves": ["c4", "e3"], "white": { "name": "Bo", "rating": 1510 } });
    for text in [
        json!([first, second]).to_string(),
        format!("{:#}", json!({ "games": [first, second] })),
        json!({ "g1": first, "g2": second }).to_string(),
        json!({ "history": [first, second] }).to_string(),
        format!("{first}\n{second}\n"),
    ] {
        assert_eq!(moves(&text), "f5d6 c4e3", "{text}");
        let games = records(&text);
        assert_eq!(games[0].players.clone().map(Option::unwrap_or_default).black, "Ann");
        assert_eq!((&games[1].players.black, games[1].tag("WhiteElo")), (&None, Some("1510")));
    }
}

#[test]
fn the_sites_own_json_gives_its_variant_names_and_result() {
    let variant = Variant { size: Size::Ten, goal: Goal::Fewest, start: Start::Standard };
    let game = Game::replay(variant, ["e4".parse().unwrap()]).unwrap();
    for (winner, reason) in [(Some(Color::White), Reason::Timeout), (None, Reason::Agreed)] {
        let result = GameResult::cut_short(&game, winner, reason);
        let mut archived = ArchivedGame::new("a1b2c3".to_owned(), &game, result);
        archived.players.white.name = "Bo".to_owned();
        let record = only(serde_json::to_string(&archived).unwrap());
        assert_eq!((&record.game, record.ending), (&game, Some(result.into())));
        assert_eq!(record.players.white.as_deref(), Some("Bo"));
    }
}

#[test]
fn players_and_verdicts_go_to_the_right_side() {
    let players = json!([{ "name": "Bo", "color": "white" }, { "name": "Ann", "color": "black" }]);
    let list = json!([{ "m": "f5" }, { "m": "d6" }, { "s": "LOSE:TIMEUP" }]);
    let game = json!({ "players": players, "moves": list, "created": "2025-03-04T09:00:00Z" });
    let record = only(game.to_string());
    assert_eq!(record.players.black.as_deref(), Some("Ann"));
    assert_eq!(record.tag("Date"), Some("2025.03.04"));
    let ending = Ending { winner: Some(Color::White), reason: Some(Reason::Timeout) };
    assert_eq!(record.ending, Some(ending));
}

#[test]
fn a_game_may_start_at_a_position() {
    let tiger = *only("f5d6c3").game.position();
    let record = only(json!({ "startPos": tiger.board() + " O", "moves": ["d3"] }).to_string());
    assert_eq!((record.set_up(), record.game.plies().len()), (Some(tiger), 1));
}

#[test]
fn json_with_a_slip_is_read_as_text_unless_squares_would_be_lost() {
    let text = format!("{{\"moves\": \"{SHORTEST}\",}}");
    assert_eq!(moves(&text), SHORTEST);
    assert!(notes(&text)[0].contains("is not valid, and was read as plain text"));
    let text =
        r#"{"moves": [{"time": 1, "m": "f4"}, {"time": 1, "m": "f6"},], "startPos": "f5d6c3d3c4"}"#;
    assert!(error(text).contains("the JSON is not valid here"), "{}", error(text));
}

#[test]
fn faults_are_named() {
    let cases = [
        (r#"{"moves": ["f5", "d6", "k9"]}"#, "line 1: move 3 (\"k9\") is not a square"),
        (r#"{"moves": [{"m": "f5"}, {"m": "k9"}]}"#, "line 1: move 2 (\"k9\") is not a square"),
        (r#"{"startPos": "f5d6", "moves": "c3a1"}"#, "line 1: move 4 (a1) is illegal"),
        (r#"{"opening": "f5d6", "moves": "f5d6a1"}"#, "line 1: move 3 (a1) is illegal"),
        (r#"{"moves": "f5d6", "more": "c3d3"}"#, "line 1: besides the game's moves there are"),
        (r#"{"moves": ["f5", "d6""#, "line 1: the file is cut short"),
        ("[{\"moves\": \"f5\"},\n{\"moves\": \"a1\"}]", "game 2: move 1 (a1) is illegal"),
        (r#"{"moves": "f5d6", "all": "f5d6c3"}"#, "line 1: besides the game's moves there are"),
        (r#"{"book": "f5d6", "game": "f5d6c3"}"#, r#"line 1: both "book" and "game" could hold"#),
        (r#"{"a": {"log": ["f5"], "next": ["d6"]}}"#, r#"line 1: both "log" and "next" could"#),
        (r#"{"fen": "8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1", "moves": "f5"}"#, "line 1: move 1 (f5) is"),
        (r#"["f5", "d6", "c3","#, "line 1: the file is cut short"),
        (r#"["f5", "d6", "k9"]"#, "line 1: move 3 (\"k9\") is not a square"),
        (r#"{"error": "not found"}"#, "no moves were found"),
    ];
    for (text, message) in cases {
        assert!(error(text).starts_with(message), "{text}: {}", error(text));
    }
    let one_empty = r#"[{"moves": []}, {"moves": "f5"}]"#;
    assert_eq!(notes(one_empty), ["A game without moves was skipped."]);
}

#[test]
fn deep_nesting_overflows_no_stack() {
    let deep = "{\"a\":".repeat(50_000) + "1" + &"}".repeat(50_000);
    assert!(notation::read_with(deep.as_bytes(), &ReadOptions::default()).is_err());
}

#[test]
fn moves_that_could_be_played_are_not() {
    assert_eq!(moves(r#"{"log": ["f5", "d6"], "availableMoves": ["c3"]}"#), "f5d6");
    assert_eq!(moves(r#"{"moves": "f5d6", "analysis": [{"moves": "f5 f6 e6"}]}"#), "f5d6");
}

#[test]
fn lists_and_numbered_keys_may_each_hold_a_game() {
    for text in [r#"[["f5","d6","c3"],["c4","e3","f6"]]"#, r#"{"game1":"f5d6c3","game2":"c4e3f6"}"#]
    {
        assert_eq!(moves(text), "f5d6c3 c4e3f6", "{text}");
    }
    assert_eq!(moves("[\"f5\",\"d6\"]\n[\"c3\",\"d3\"]"), "f5d6c3d3");
}

#[test]
fn a_position_under_any_key_is_the_start_if_the_first_move_is_not_on_it() {
    let tiger = *only("f5d6c3").game.position();
    let record = only(json!({ "board": tiger.board() + " O", "moves": "d3" }).to_string());
    assert_eq!(record.set_up(), Some(tiger));
}

#[test]
fn a_result_may_be_in_words_and_one_that_is_not_understood_is_noted() {
    let game =
        |facts: &str| format!(r#"{{"black": "Ann", "white": "Bo", "moves": "f5", {facts}}}"#);
    let ending = |facts| only(game(facts)).ending.map(|it| (it.winner, it.reason));
    let black = Some(Color::Black);
    for (facts, reason) in [
        (r#""winner": "Ann", "status": "resign""#, Some(Reason::Resigned)),
        (r#""result": "B+R""#, Some(Reason::Resigned)),
        (r#""result": "black""#, None),
        (r#""result": "ok", "winner": "black", "status": "outOfTime""#, Some(Reason::Timeout)),
        (r#""result": "1-0", "status": "Finished in time""#, None),
        (r#""result": "1-0", "status": "realtime""#, None),
    ] {
        assert_eq!(ending(facts), Some((black, reason)), "{facts}");
    }
    for facts in [r#""winner": "W2""#, r#""result": "W""#] {
        assert!(notes(game(facts))[0].ends_with("was not understood."), "{facts}");
    }
}

#[test]
fn json_with_a_slip_gives_no_name_with_its_quotes() {
    let record = only("{\n \"black\": \"José\",\n \"moves\": \"f5d6\",\n}");
    assert_eq!((record.players.black, record.game.plies().len()), (None, 2));
}

#[test]
fn many_unclosed_values_with_a_fault_are_not_each_parsed_to_the_end() {
    // Parsed once for each line, these would take hours.
    for line in ["{\"a\":1e999,\"b\":\n", "{\"a\":\"\\ud83d\",\"b\":\n"] {
        assert!(notation::read(line.repeat(50_000).as_bytes()).is_err());
    }
}

#[test]
fn zeros_that_pad_a_name_are_left_out() {
    let record = only(r#"{"black": "Ann\u0000\u0000", "moves": "f5d6"}"#);
    assert_eq!(record.players.black.as_deref(), Some("Ann"));
}
