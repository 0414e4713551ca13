use serde_json::{Value, json};

use super::Cup;
use crate::harness::Server;

#[test]
fn an_evening_on_real_boards_ends_with_standings_and_files() {
    let server = Server::start();
    let cup = Cup::open(&server, json!({"system": "round_robin", "play": "board"}));
    let formula = cup.add(&server, "=1+1");
    let list = json!({"list": [{"name": " Anne  Dupont ", "number": 51234}, {"name": "Lee, Sam"}]});
    let anne = cup.order(&server, "POST", "/players", list).id();
    let sam = cup.shown(&server)["entrants"][2]["id"].clone();
    let by_hand = json!({"number": 1, "pairings": [{"black": sam, "white": null}, {"black": anne, "white": formula}]});
    let round = cup.order(&server, "POST", "/rounds", by_hand.clone()).ok();
    let expected = json!([
        {"board": 1, "black": anne, "white": formula, "room": null},
        {"board": 2, "black": sam, "white": null, "room": null},
    ]);
    assert_eq!((&round["number"], &round["pairings"]), (&json!(1), &expected));
    assert_eq!(cup.order(&server, "POST", "/rounds", by_hand).ok(), round, "a repeat is safe");
    cup.order(&server, "POST", "/rounds", Value::Null).is_refused(409, "round_in_play");
    cup.score(&server, 1, 1, [40, 40]).is_refused(400, "too_many_discs");
    cup.score(&server, 1, 2, [40, 24]).is_refused(404, "no_such_board");
    cup.score(&server, 1, 1, [24, 40]).ok();
    let change = cup.score(&server, 1, 1, [40, 24]).ok()["changes"][1].clone();
    assert_eq!(
        (&change["by"], &change["before"]["discs"]["black"]),
        (&json!(cup.organiser.name), &json!(24))
    );
    for round in 2..=3 {
        cup.start_round(&server);
        cup.score(&server, round, 1, [32, 32]).ok();
    }
    assert_eq!(cup.shown(&server)["status"], "finished");

    let csv = server.get(&cup.path("?format=csv")).text;
    let lines = [
        "\u{feff}place,name,points,brightwell,discs",
        "1,Anne Dupont,2.5,232,112",
        "2,\"Lee, Sam\",2,224,104",
        "3,'=1+1,1.5,216,96",
    ];
    assert_eq!(csv.split_terminator("\r\n").collect::<Vec<_>>(), lines);
    let elo = server.get(&cup.path("?format=elo&country=fra")).text;
    for line in [
        "%%Tournament: Club night",
        "%_%   51234, DUPONT, Anne, FRA,  2.5, 112, 0",
        "%_% +900002, LEE, Sam, FRA,  2, 104, 0",
        " 51234 (40)>(24) 900001 B",
    ] {
        assert!(elo.lines().any(|written| written == line), "{line}\n{elo}");
    }
    assert_eq!(elo.matches(" B\n").count(), 3);
    server.get(&cup.path("?format=xls")).is_refused(400, "tournament_format_unknown");
}

#[test]
fn an_option_that_cannot_be_honoured_is_refused_by_name() {
    let server = Server::start();
    let guest = server.guest();
    for (mut options, cause) in [
        (json!({"name": " "}), "name"),
        (json!({"rounds": 0}), "rounds"),
        (json!({"rounds": 21}), "rounds"),
        (json!({"system": "knockout"}), "system"),
        (json!({"double": true}), "double"),
        (json!({"play": "board", "rated": true}), "rated"),
        (json!({"brightwell": -1}), "Brightwell"),
        (json!({"pause_ms": 5}), "pause"),
        (json!({"variant": {"sise": 6}}), "sise"),
        (json!({"days_per_move": 3}), "days_per_move"),
        (json!({"variant": {"size": 6, "start": "balanced"}}), "balanced"),
    ] {
        options.as_object_mut().unwrap().entry("name").or_insert(json!("Cup"));
        server.call(&guest, "POST", "/api/tournaments", options).fails(400, "bad_request", cause);
    }
    let cup = Cup::open(&server, json!({"variant": {"size": 6}}));
    let list = json!({"list": [{"name": "Ann"}, {"name": "ann@example.org"}]});
    cup.order(&server, "POST", "/players", list).fails(400, "bad_request", "Name 2");
    cup.order(&server, "POST", "/rounds", Value::Null).is_refused(409, "too_few_players");
    server.get(&cup.path("?format=elo")).is_refused(400, "elo_needs_standard_game");
    server.get("/api/tournaments/nothing").is_refused(404, "no_such_tournament");
}

#[test]
fn every_control_is_refused_to_an_entrant_and_given_to_an_assistant() {
    let server = Server::start();
    let cup = Cup::open(&server, json!({"play": "board"}));
    let player = server.guest();
    cup.join(&server, &player);
    let other = format!("/players/{}", cup.add(&server, "Ann"));
    let controls = [
        ("PATCH", String::new(), json!({"public": true})),
        ("POST", "/players".to_owned(), json!({"name": "Ben"})),
        ("PATCH", other.clone(), json!({"name": "Anne"})),
        ("POST", format!("{other}/link"), Value::Null),
        ("POST", "/rounds".to_owned(), Value::Null),
        ("PUT", "/rounds/1/boards/1".to_owned(), json!({"absent": ["white"]})),
        ("DELETE", "/rounds/1/boards/1".to_owned(), Value::Null),
        ("DELETE", "/rounds/1".to_owned(), Value::Null),
        ("DELETE", other, Value::Null),
    ];
    let assistant = server.guest();
    server.call(&assistant, "POST", &cup.path("/claim"), cup.code(&server, "/assistants")).ok();
    for (method, rest, body) in controls {
        let path = cup.path(&rest);
        assert_eq!(server.request(method, &path, &[], "").status, 401);
        server.call(&player, method, &path, body.clone()).is_refused(403, "officials_only");
        server.call(&assistant, method, &path, body).ok();
    }
    server.press(&assistant, &cup.path("/assistants/link")).is_refused(403, "organiser_only");
    let removal = cup.path(&format!("/assistants/{}", assistant.id));
    server.call(&player, "DELETE", &removal, Value::Null).is_refused(403, "organiser_only");
    assert_eq!(
        server.call(&cup.organiser, "DELETE", &removal, Value::Null).ok()["assistants"],
        json!([])
    );

    let pest = server.guest();
    server.block(&cup.organiser, &pest);
    server.press(&pest, &cup.path("/players")).is_refused(403, "entry_refused");
}
