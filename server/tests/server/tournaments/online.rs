use outflank_testkit::SteppingClock;
use serde_json::{Value, json};

use super::{Cup, table};
use crate::clock_steps::under;
use crate::harness::{Database, Guest, SHORTEST_GAME, Server, Socket, eventually};
use crate::on_both_databases;
use crate::site_socket::own_socket;

on_both_databases!(an_event_runs_by_itself_across_two_nodes);

fn entrants(server: &Server, cup: &Cup, count: usize) -> Vec<Guest> {
    let players: Vec<_> = (0..count).map(|_| server.guest()).collect();
    players.iter().for_each(|player| drop(cup.join(server, player)));
    players
}

async fn until(socket: &mut Socket, holds: impl Fn(&Value) -> bool) -> Value {
    loop {
        let shown = socket.next_of("tournament").await;
        if holds(&shown) {
            return shown;
        }
    }
}

async fn an_event_runs_by_itself_across_two_nodes(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let cup =
        Cup::open(&first, json!({"rounds": 2, "pause_ms": 1000, "chat": false, "public": true}));
    let players = entrants(&second, &cup, 2);
    assert_eq!(first.get("/api/tournaments").ok()["tournaments"][0]["entrants"], 2);
    let mut own = own_socket(&second, &players[0]).await;
    let mut wall = cup.socket(&second, "?boards").await;
    let pairing = cup.start_round(&first)["pairings"][0].clone();
    assert_eq!(own.room_of("game_start").await, pairing["room"]);

    let mut game = table(&first, &pairing, &players).await;
    assert_eq!(game.black.state["tournament"]["round"], 1);
    assert_eq!(
        game.black.refusal_key(json!({"type": "chat", "text": "hi"})).await,
        "tournament_chat_is_off"
    );
    let end = game.play(SHORTEST_GAME).await;
    wall.until(|state| state["status"] == "over").await;
    assert_eq!(game.black.presence["spectators"], 0);

    let room = own.room_of("game_start").await;
    wall.until(|state| state["room"] == room).await;
    let mut game = table(&second, &json!({"room": room}), &players).await;
    assert_eq!(game.white.state["seats"]["white"], end["seats"]["black"]);
    game.black.act(json!({"type": "resign"})).await;
    let shown = until(&mut wall, |shown| shown["status"] == "finished").await;
    let winner = &shown["standings"][0];
    assert_eq!(
        (&winner["name"], &winner["points"], &winner["discs"]),
        (&json!(game.friend.name), &json!(2.0), &json!(128))
    );
    assert_eq!(shown["rounds"][0]["pairings"][0]["game"], end["game"]);

    let pgn = first.get(&cup.path("?format=pgn")).text;
    assert_eq!(pgn.matches("[Event \"Club night\"]").count(), 2, "{pgn}");
    assert!(pgn.contains("[Round \"2.1\"]") && pgn.contains("1. e6 f4"), "{pgn}");
}

#[tokio::test]
async fn a_balanced_round_has_one_opening_and_is_taken_back_until_a_game_begins() {
    let server = Server::start();
    let cup = Cup::open(&server, json!({"variant": {"start": "balanced"}}));
    let players = entrants(&server, &cup, 4);
    let round = cup.start_round(&server);
    let mut game = table(&server, &round["pairings"][0], &players).await;
    let other = server.state(round["pairings"][1]["room"].as_str().unwrap());
    assert_eq!(
        (other["moves"].as_array().unwrap().len(), &other["moves"]),
        (8, &game.black.state["moves"])
    );
    assert_eq!(cup.order(&server, "DELETE", "/rounds/1", Value::Null).ok()["status"], "waiting");
    game.black.until(|state| state["result"]["abort"]["cause"] == "organiser").await;

    let mut game = table(&server, &cup.start_round(&server)["pairings"][0], &players).await;
    for _ in 0..2 {
        let square = game.black.state["legal"][0].as_str().unwrap().to_owned();
        game.step(&square).await;
    }
    cup.order(&server, "DELETE", "/rounds/1", Value::Null).is_refused(409, "round_has_begun");
}

#[tokio::test]
async fn a_dead_phones_seat_moves_in_mid_game_and_a_kill_loses_no_result() {
    let mut server = Server::start();
    let cup = Cup::open(&server, json!({}));
    let players = entrants(&server, &cup, 2);
    let pairing = cup.start_round(&server)["pairings"][0].clone();
    let mut game = table(&server, &pairing, &players).await;
    game.play("e6f4").await;
    let spare = server.guest();
    let mut own = own_socket(&server, &spare).await;
    let code = cup.code(&server, &format!("/players/{}", pairing["black"].as_str().unwrap()));
    server.call(&spare, "POST", &cup.path("/claim"), code).ok();
    assert_eq!(own.room_of("game_start").await, game.room);
    assert_eq!(game.black.refused(game.black.moving("e3")).await, "not_a_player");
    let name = std::mem::replace(&mut game.host, spare).name;
    game.reconnect(&server).await;

    // The result waits for the archive, so the kill falls between the game's end and its report.
    Database::Sqlite.block_archive(&server);
    game.play(&SHORTEST_GAME[4..]).await;
    server.process.kill();
    Database::Sqlite.unblock_archive(&server);
    server.restart();
    let shown = cup.until(&server, |shown| shown["standings"][0]["points"] == 1.0);
    assert_eq!(shown["standings"][0]["name"], name);
}

#[tokio::test]
async fn a_phone_that_wakes_before_its_first_move_is_due_is_still_sent_to_its_board() {
    let clock = SteppingClock::new().unwrap();
    let server = under(&clock, Server::setup());
    let cup = Cup::open(&server, json!({}));
    let players = entrants(&server, &cup, 2);
    let room = cup.start_round(&server)["pairings"][0]["room"].clone();
    assert_eq!(own_socket(&server, &players[0]).await.room_of("game_start").await, room);
    clock.set_ahead_by(90).unwrap();
    assert_eq!(own_socket(&server, &players[1]).await.room_of("game_start").await, room);
}

#[tokio::test]
async fn a_player_who_never_moves_loses_is_left_out_and_can_return() {
    let server = Server::with(&["--pace", "0.01"]);
    let cup = Cup::open(&server, json!({"pause_ms": 1000}));
    let players = entrants(&server, &cup, 2);
    let pairing = cup.start_round(&server)["pairings"][0].clone();
    let mut socket = cup.socket(&server, "").await;
    let shown = until(&mut socket, |shown| shown["changes"][1]["what"] == "no_pairing").await;
    assert_eq!(shown["rounds"][0]["pairings"][0]["result"]["decided"], "no_show");
    assert_eq!(
        (&shown["changes"][0]["entrant"], &shown["changes"][0]["why"]),
        (&pairing["black"], &json!("no_show"))
    );
    players.iter().for_each(|player| drop(cup.join(&server, player)));
    assert_eq!(cup.start_round(&server)["number"], 2);

    let mut unknown = server.dial_path("/ws/tournaments/nothing", &[]).await.unwrap();
    assert_eq!(unknown.close_code().await, 4404);
}

#[tokio::test]
async fn a_rated_events_games_change_ratings_unless_the_organiser_decides_them() {
    let server = Server::start();
    let cup = Cup::open(&server, json!({"rated": true}));
    server
        .press(&server.guest(), &cup.path("/players"))
        .is_refused(401, "tournament_needs_account");
    let players = [server.account("Ada"), server.account("Ben")];
    players.iter().for_each(|player| drop(cup.join(&server, player)));
    let mut game = table(&server, &cup.start_round(&server)["pairings"][0], &players).await;
    let id = server.archived(&game.play(SHORTEST_GAME).await);
    assert_eq!(server.get(&format!("/api/games/{id}")).ok()["rated"], true);

    cup.until(&server, |shown| shown["standings"][0]["points"] == 1.0);
    let mut game = table(&server, &cup.start_round(&server)["pairings"][0], &players).await;
    game.play("f5d6c3").await;
    cup.score(&server, 2, 1, [20, 44]).ok();
    let id = server.archived(&game.black.until(|state| state["status"] == "over").await);
    let decided = server.get(&format!("/api/games/{id}")).ok();
    assert_eq!((&decided["rated"], &decided["result"]["winner"]), (&json!(false), &json!("white")));
}

#[tokio::test]
async fn a_round_ends_its_players_live_seeks_and_challenges() {
    let server = Server::start();
    let cup = Cup::open(&server, json!({}));
    let players = entrants(&server, &cup, 2);
    let _here = own_socket(&server, &players[0]).await;
    server.seek(&players[0], json!({}));
    server.challenge(&players[0], &server.guest(), json!({})).ok();
    server.challenge(&players[0], &server.guest(), json!({"days_per_move": 3})).ok();

    cup.start_round(&server);
    eventually("only the slow challenge is left", || {
        let inbox = server.read(&players[0], "/api/me/inbox");
        inbox["seeks"] == json!([])
            && matches!(&inbox["challenges"].as_array().unwrap()[..], [it] if it["days_per_move"] == 3)
    });
}
