use outflank_shared::{Game, Variant};
use serde_json::{Value, json};

use crate::harness::{Guest, SHORTEST_GAME, Server, Table};

#[tokio::test]
async fn two_play_a_whole_game_while_a_third_watches() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    let mut spectator = server.watch(&table.room).await;

    let state = table.play("f5").await;
    let seat = |guest: &Guest| json!({"id": guest.id, "name": guest.name, "computer": null});
    assert_eq!(
        state,
        json!({
            "type": "state", "room": table.room, "game": state["game"], "seq": 3, "turn_id": 1,
            "status": "playing", "variant": {"size": 8, "goal": "most", "start": "standard"},
            "seats": {"black": seat(&table.host), "white": seat(&table.friend)},
            "board": "---------------------------OX------XXX--------------------------",
            "turn": "white", "legal": ["f4", "d6", "f6"], "moves": ["f5"],
            "clock": null, "offer": null, "result": null, "time_control": null,
            "opponent": "person", "level": "normal", "public": true, "rated": false,
            "series": {"black": 0, "white": 0, "draws": 0},
        })
    );

    let end = table.play("d6c5f4e7f6g5e6e3").await;
    assert_eq!(end["status"], "over");
    assert_eq!(end["turn"], Value::Null);
    assert_eq!(end["legal"], json!([]));
    assert_eq!(
        end["result"],
        json!({"winner": "black", "reason": "finished",
               "discs": {"black": 13, "white": 0}, "score": {"black": 64, "white": 0}})
    );
    assert_eq!(spectator.until(|state| state["status"] == "over").await, end);
    assert_eq!(server.state(&table.room), end);
}

#[tokio::test]
async fn the_server_passes_in_the_same_state_as_the_move() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    let before = table.play("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8").await;
    let state = table.play("F8").await;
    assert_eq!(state["moves"].as_array().unwrap()[15..], [json!("f8"), json!("pass")]);
    assert_eq!(state["turn"], "white");
    assert_eq!(state["seq"], before["seq"].as_u64().unwrap() + 1);
}

#[tokio::test]
async fn all_twelve_variants_are_played_to_their_end() {
    let server = Server::start();
    let mut rng = fastrand::Rng::with_seed(12);
    for size in [6, 8, 10] {
        for (goal, start) in
            [("most", "standard"), ("most", "open"), ("fewest", "standard"), ("fewest", "open")]
        {
            let variant = json!({"size": size, "goal": goal, "start": start});
            let mut table = Table::with(&server, json!({"variant": variant})).await;
            let mut game = Game::new(serde_json::from_value::<Variant>(variant).unwrap());
            while let Some(square) =
                rng.choice(table.black.state["legal"].as_array().unwrap().clone())
            {
                let square = square.as_str().unwrap();
                game.play(square.parse().unwrap()).unwrap();
                assert_eq!(table.step(square).await["board"], game.position().board());
            }
            let outcome = game.outcome().unwrap();
            let result = &table.white.state["result"];
            assert_eq!(result["winner"], json!(outcome.winner));
            assert_eq!(result["score"], json!(outcome.score));
        }
    }
}

#[tokio::test]
async fn a_balanced_start_has_eight_moves_made() {
    let server = Server::start();
    let table = Table::with(&server, json!({"variant": {"start": "balanced"}})).await;
    assert_eq!(table.black.state["moves"].as_array().unwrap().len(), 8);
    assert_eq!(table.black.state["board"].as_str().unwrap().matches('-').count(), 52);
}

#[tokio::test]
async fn resigning_ends_the_game_without_a_score() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    table.play(&SHORTEST_GAME[..2]).await;
    let state = table.black.act(json!({"type": "resign"})).await;
    assert_eq!(
        state["result"],
        json!({"winner": "white", "reason": "resigned", "discs": {"black": 4, "white": 1}, "score": null})
    );
}

#[tokio::test]
async fn of_many_who_join_at_once_one_sits_and_the_rest_watch() {
    let server = Server::start();
    let room = server.room(&server.guest(), json!({"color": "black", "opponent": "person"}));
    let mut visitors = Vec::new();
    for guest in std::iter::repeat_with(|| server.guest()).take(5) {
        visitors.push((server.connect(&room, &guest).await, guest));
    }
    assert_eq!(server.state(&room)["status"], "waiting", "connecting takes no seat");
    for (socket, _) in &mut visitors {
        socket.send(json!({"type": "sit"})).await;
    }
    let mut seated = 0;
    for (socket, guest) in &mut visitors {
        if socket.next_of("state").await["seats"]["white"]["id"] == guest.id {
            seated += 1;
        } else {
            assert_eq!(socket.next_of("error").await["code"], "seat_taken");
        }
    }
    assert_eq!(seated, 1);
}

#[tokio::test]
async fn a_second_tab_is_the_same_player() {
    let server = Server::start();
    let host = server.guest();
    let room = server.room(&host, json!({"color": "black", "opponent": "person"}));
    let first = server.connect(&room, &host).await;
    let mut second = server.connect(&room, &host).await;
    assert_eq!(second.act(json!({"type": "sit"})).await, first.state);
    assert_eq!(
        second.presence,
        json!({"type": "presence", "black": true, "white": false, "spectators": 0})
    );
}

#[tokio::test]
async fn presence_follows_comings_and_goings() {
    let server = Server::start();
    let Table { room, mut black, white, .. } = Table::new(&server).await;
    let spectators = [server.watch(&room).await, server.connect(&room, &server.guest()).await];
    black.until_presence(|now| now["white"] == true && now["spectators"] == 2).await;
    drop((spectators, white));
    black.until_presence(|now| now["white"] == false && now["spectators"] == 0).await;
}

#[tokio::test]
async fn a_seat_moves_to_another_device_once() {
    let server = Server::start();
    let mut table = Table::new(&server).await;
    let path = format!("/api/rooms/{}/seat-link", table.room);
    let link = server.call(&table.host, "POST", &path, Value::Null).ok();
    let take = json!({"type": "take_seat", "code": link["url"].as_str().unwrap().split_once("#seat=").unwrap().1});

    let phone = server.guest();
    let stranger = server.guest();
    let mut on_phone = server.connect(&table.room, &phone).await;
    assert_eq!(on_phone.act(take.clone()).await["seats"]["black"]["id"], phone.id);
    assert_eq!(table.black.refused(table.black.moving("f5")).await, "not_a_player");
    assert_eq!(on_phone.play("f5").await["moves"], json!(["f5"]));
    assert_eq!(server.connect(&table.room, &stranger).await.refused(take).await, "not_allowed");
    server.call(&stranger, "POST", &path, Value::Null).fails(403, "not_a_player", "no seat");
}
