use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Database, Guest, Server, Table};

crate::on_both_databases!(
    only_rated_games_move_ratings,
    the_leaderboard_waits_for_a_settled_rating,
    easy_wins_reach_no_leaderboard,
    each_kind_of_game_has_its_own_rating,
    games_that_end_together_on_two_nodes_are_each_rated_once,
);

/// The fewest with which a resignation counts.
const TEN_MOVES: &str = "f5d6c3d3c4f4f6f3e6e7";

fn rating(server: &Server, player: &Guest) -> Value {
    server.get(&format!("/api/players/{}/rating", player.id)).ok()
}

async fn only_rated_games_move_ratings(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let bo = server.account("Bo");
    let provisional = |value| json!({"value": value, "provisional": true});
    server.game(&ada, &bo, json!({})).await;
    assert_eq!(rating(&server, &ada), provisional(1500));

    let id = server.game(&ada, &bo, json!({"rated": true})).await;
    let game = server.get(&format!("/api/games/{id}")).ok();
    assert_eq!(
        game["players"]["white"]["rating"],
        json!({"before": provisional(1500), "after": provisional(1338)})
    );
    assert_eq!(rating(&server, &ada), provisional(1662));
    let path = format!("/api/players/{}", ada.id);
    let noon = game["ended_at"].as_u64().unwrap() / 86_400_000 * 86_400_000 + 43_200_000;
    assert_eq!(server.get(&path).ok()["rating_history"], json!([{"at": noon, "value": 1662}]));
    let profile = server.read(&ada, &path);
    assert_eq!(profile["rating_history"], json!([{"at": game["ended_at"], "value": 1662}]));
    assert_eq!(profile["rating_start"], json!({"at": game["ended_at"], "value": 1500}));
    assert_eq!(server.get(&path).ok()["rating_start"], json!({"at": noon, "value": 1500}));
}

async fn the_leaderboard_waits_for_a_settled_rating(database: &Database) {
    let server = database.server();
    let ada = server.account("Ada");
    let bo = server.account("Bo");
    let lucky = server.account("Lucky");
    let leaders = || {
        let board = server.get("/api/leaderboard").ok();
        let leaders = board["players"].as_array().unwrap().iter();
        leaders
            .map(|leader| leader["player"]["name"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    for round in 0..8 {
        assert!(round > 3 || leaders().is_empty());
        server.game(&ada, &bo, json!({"rated": true})).await;
        server.game(&bo, &ada, json!({"rated": true})).await;
    }
    server.game(&lucky, &ada, json!({"rated": true})).await;
    assert_eq!(leaders(), ["Bo", "Ada"]);
    assert!(rating(&server, &lucky)["value"].as_i64() > rating(&server, &bo)["value"].as_i64());

    server.call(&bo, "PATCH", "/api/me/account", json!({"listed": false})).ok();
    assert_eq!(leaders(), ["Ada"]);
    database.query(&server, "UPDATE ratings SET ranked_until = ranked_until - 40000000000");
    assert!(leaders().is_empty());
}

async fn games_that_end_together_on_two_nodes_are_each_rated_once(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let players = [first.account("Ada"), first.account("Bo"), first.account("Cy")];
    let mut tables = Vec::new();
    for round in 0..9 {
        let nodes = if round % 2 == 0 { [&first, &second] } else { [&second, &first] };
        let pair = [round % 3, (round + 1) % 3].map(|index| players[index].twin());
        tables.push(Table::across(nodes, pair, json!({"rated": true})).await);
        tables[round].play(TEN_MOVES).await;
    }
    let resign = tables.iter_mut().map(|table| table.black.act(json!({"type": "resign"})));
    for state in join_all(resign).await {
        first.archived(&state);
    }
    assert_eq!(database.query(&first, "SELECT games FROM ratings"), ["6", "6", "6"]);
    // No game was rated from a stale rating: each began where another ended.
    for player in &players {
        let mut befores = vec![rating(&first, player)["value"].as_i64()];
        let mut afters = vec![Some(1500)];
        for game in first.read(player, "/api/me/games")["games"].as_array().unwrap() {
            let color = if game["players"]["black"]["id"] == player.id { "black" } else { "white" };
            befores.push(game["players"][color]["rating"]["before"]["value"].as_i64());
            afters.push(game["players"][color]["rating"]["after"]["value"].as_i64());
        }
        befores.sort_unstable();
        afters.sort_unstable();
        assert_eq!(befores, afters);
    }
}

async fn easy_wins_reach_no_leaderboard(database: &Database) {
    let server = database.server();
    let farmer = server.account("Farmer");
    let win = async |loser: &Guest, moves: &str| {
        let mut table =
            Table::across([&server; 2], [farmer.twin(), loser.twin()], json!({"rated": true}))
                .await;
        table.play(moves).await;
        let id = server.archived(&table.white.act(json!({"type": "resign"})).await);
        server.get(&format!("/api/games/{id}")).ok()["players"]["black"]["unearned"].clone()
    };
    let throwaways: Vec<_> =
        (0..5).map(|number| server.account(&format!("Sock{number}"))).collect();
    assert_eq!(win(&throwaways[4], "f5d6").await, "too_short");
    assert_eq!(
        (
            rating(&server, &farmer)["value"].clone(),
            rating(&server, &throwaways[4])["value"].clone()
        ),
        (json!(1500), json!(1338))
    );

    let mut reasons = Vec::new();
    for number in [0, 0, 0, 0, 1, 2, 3] {
        reasons.push(win(&throwaways[number], TEN_MOVES).await);
    }
    assert_eq!(
        json!(reasons),
        json!([null, null, null, "same_opponent", null, null, "unproven_opponents"])
    );
    assert_eq!(rating(&server, &farmer)["provisional"], true);
    assert_eq!(server.get("/api/leaderboard").ok()["players"], json!([]));

    database.query(&server, "UPDATE plays SET ended_at = ended_at - 2678400000");
    assert_eq!(win(&throwaways[0], TEN_MOVES).await, Value::Null, "a month later");
}

async fn each_kind_of_game_has_its_own_rating(database: &Database) {
    let server = database.server();
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.account(name));
    let id = server.game(&bo, &ada, json!({"rated": true, "variant": {"goal": "fewest"}})).await;
    let profile = |query: &str| server.get(&format!("/api/players/{}{query}", ada.id)).ok();
    let anti = json!({"value": 1662, "provisional": true});
    assert_eq!(profile("")["rating"], Value::Null);
    assert_eq!(profile("")["ratings"], json!([{"kind": "anti", "rating": anti, "games": 1}]));
    assert_eq!(profile("?kind=anti")["rating_history"][0]["value"], 1662);
    server.get("/api/leaderboard?kind=chess").fails(400, "bad_request", "kind");

    database.query(&server, "UPDATE variant_ratings SET ranked_until = 9000000000000");
    assert_eq!(server.get("/api/leaderboard?kind=anti").ok()["players"][0]["player"]["id"], ada.id);
    assert_eq!(server.get("/api/leaderboard?kind=six").ok()["players"], json!([]));
    let game = server.get(&format!("/api/games/{id}")).ok();
    let times: Vec<u64> = serde_json::from_value(game["move_times_ms"].clone()).unwrap();
    assert_eq!(times.len(), 9);
    assert_eq!(
        times.iter().sum::<u64>(),
        game["ended_at"].as_u64().unwrap() - game["started_at"].as_u64().unwrap()
    );
}
