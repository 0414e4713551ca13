//! Bots and their tokens.

use serde_json::{Value, json};

use crate::harness::{Database, Guest, PASSWORD, Server};
use crate::site_socket::own_socket;

crate::on_both_databases!(a_bot_plays_by_challenge_until_its_token_is_revoked);

/// The bot's owner, the bot as its program is, and the id of that token.
fn bot(server: &Server) -> (Guest, Guest, String) {
    let owner = server.account("Deep");
    server.press(&owner, "/api/me/tokens").is_refused(403, "not_a_bot");
    server
        .call(&owner, "POST", "/api/me/bot", json!({"password": "a guess"}))
        .is_refused(403, "wrong_current_password");
    assert_eq!(
        server.call(&owner, "POST", "/api/me/bot", json!({"password": PASSWORD})).ok()["player"]["bot"],
        true
    );
    let made = server.call(&owner, "POST", "/api/me/tokens", json!({"label": "laptop"})).ok();
    let program = Guest { token: made["token"].as_str().unwrap().to_owned(), ..owner.twin() };
    (owner, program, made["id"].as_str().unwrap().to_owned())
}

async fn a_bot_plays_by_challenge_until_its_token_is_revoked(database: &Database) {
    let (_redis, first, second) = database.two_nodes(&[]);
    let (owner, program, token_id) = bot(&first);
    let ada = first.account("Ada");
    let mut socket = own_socket(&second, &program).await;
    first.challenge(&ada, &owner, json!({"rated": true})).is_refused(403, "bots_not_rated");
    first.challenge(&ada, &owner, json!({"color": "white"})).ok();
    let id = socket.next_of("challenge").await["id"].as_str().unwrap().to_owned();
    let room = second.press(&program, &format!("/api/challenges/{id}/accept")).id();
    let mut board = second.connect(&room, &program).await;
    assert_eq!(board.play("f5").await["seats"]["black"]["bot"], true);

    let listed = &first.read(&owner, "/api/me/export")["activity"]["api_tokens"][0];
    assert_eq!((&listed["label"], listed.get("token")), (&json!("laptop"), None));
    assert!(!database.dump(&first).contains(&program.token));
    first
        .call(&ada, "DELETE", &format!("/api/me/tokens/{token_id}"), Value::Null)
        .is_refused(404, "no_such_bot_token");
    first.call(&owner, "DELETE", &format!("/api/me/tokens/{token_id}"), Value::Null).ok();
    assert_eq!(socket.close_code().await, 4401);
    assert_eq!(board.refusal_key(json!({"type": "resign"})).await, "watching_only");
    assert!(!second.knows(&program) && second.knows(&owner));
}

#[test]
fn a_bots_token_can_only_play() {
    let server = Server::start();
    let (owner, program, _) = bot(&server);
    let block = format!("PUT /api/me/blocks/{}", server.guest().id);
    for route in [
        "PATCH /api/me",
        "DELETE /api/me",
        "GET /api/me/account",
        "PATCH /api/me/account",
        "POST /api/me/password",
        "POST /api/me/email",
        "GET /api/me/export",
        "GET /api/me/tokens",
        "POST /api/me/tokens",
        "POST /api/me/games",
        "POST /api/seeks",
        "POST /api/quick-match",
        "POST /api/reports",
        "GET /api/me/notices",
        "GET /api/moderation/log",
        &block,
    ] {
        let (method, path) = route.split_once(' ').unwrap();
        server.call(&program, method, path, Value::Null).is_refused(403, "bot_can_only_play");
    }
    server
        .call(&program, "POST", "/api/sign-out", json!({"everywhere": true}))
        .is_refused(401, "token_ended");
    assert!(server.knows(&program) && server.knows(&owner));

    let change = json!({"password": PASSWORD, "new_password": "another password"});
    server.call(&owner, "POST", "/api/me/password", change).ok();
    assert!(!server.knows(&program));
}

#[tokio::test]
async fn a_bot_stays_out_of_the_pool_and_the_leaderboard() {
    let server = Server::start();
    let owner = server.account("Deep");
    server.seek(&owner, json!({"days_per_move": 1}));
    let row = format!(
        "INSERT INTO ratings VALUES ('{}', 2000.0, 60.0, 0.06, 50, 0, 9000000000000, 'standard')",
        owner.id
    );
    Database::Sqlite.query(&server, &row);
    assert_eq!(server.get("/api/leaderboard").ok()["players"][0]["rating"], 2000);

    server.call(&owner, "POST", "/api/me/bot", json!({"password": PASSWORD})).ok();
    assert_eq!(server.get("/api/leaderboard").ok()["players"], json!([]));
    assert!(server.seekers().is_empty());
    for path in ["/api/seeks", "/api/quick-match"] {
        server.press(&owner, path).is_refused(403, "bots_do_not_seek");
    }
    let waiting = crate::rooms::quick_match(&server, &server.guest(), json!({}));
    assert_eq!(
        server.connect(&waiting, &owner).await.refusal_key(json!({"type": "sit"})).await,
        "bots_do_not_seek"
    );
    let rated = server.room(&server.account("Ada"), json!({"rated": true}));
    assert_eq!(
        server.connect(&rated, &owner).await.refusal_key(json!({"type": "sit"})).await,
        "bots_not_rated"
    );

    for _ in 0..10 {
        server.press(&owner, "/api/me/tokens").ok();
    }
    server.press(&owner, "/api/me/tokens").is_refused(409, "too_many_bot_tokens");
}
