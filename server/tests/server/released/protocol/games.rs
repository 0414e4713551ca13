use serde_json::Value::Null;
use serde_json::json;

use super::Talk;
use crate::harness::SHORTEST_GAME;
use crate::released::fill::device_games;

pub async fn rated(talk: &mut Talk<'_>) {
    let [ada, ben] = ["Ada", "Ben"].map(|name| talk.account(name));
    let guest = talk.guest("Gus");
    let rated = json!({"rated": true, "opponent": "person", "color": "black"});
    talk.ask_as("a guest opens a rated room", &guest, "POST /api/rooms", rated.clone());
    let with_computer = json!({"rated": true, "opponent": "computer"});
    talk.ask_as("a rated room with the computer", &ada, "POST /api/rooms", with_computer);

    let room = talk.room(&ada, rated.clone());
    let mut guests = talk.server.connect(&room, &guest).await;
    talk.refused("a guest sits in a rated room", &mut guests, json!({"type": "sit"})).await;
    let mut adas = talk.server.connect(&room, &ada).await;
    talk.refused("the computer in a rated room", &mut adas, json!({"type": "seat_computer"})).await;
    talk.ask_as("a rated seat link", &ada, &format!("POST /api/rooms/{room}/seat-link"), Null);
    talk.server.connect(&room, &ben).await.act(json!({"type": "sit"})).await;
    talk.act("resigning a rated game at once", &mut adas, json!({"type": "resign"})).await;

    let mut table = talk.table_of([ada.clone(), ben.clone()], rated).await;
    table.play(&SHORTEST_GAME[..2]).await;
    talk.refused("a rated undo", &mut table.black, json!({"type": "offer", "what": "undo"})).await;
    let game = talk.server.archived(&table.play(&SHORTEST_GAME[2..]).await);

    talk.ask("an archived game", &format!("GET /api/games/{game}"), Null);
    for format in ["transcript", "ggf", "pgn", "doc"] {
        let route = format!("GET /api/games/{game}?format={format}");
        talk.ask(&format!("a game as {format}"), &route, Null);
    }
    talk.ask("recent activity", "GET /api/activity", Null);
    talk.ask("an empty leaderboard", "GET /api/leaderboard", Null);
    let player = format!("GET /api/players/{}", ada.id);
    talk.ask("a public profile", &player, Null);
    talk.ask_as("a player's own profile", &ada, &player, Null);
    talk.ask("a rating", &format!("{player}/rating"), Null);
    talk.ask("a public history", &format!("{player}/games"), Null);
    talk.ask_as("a player's own history", &ben, "GET /api/me/games", Null);
    talk.ask_as("an export", &ada, "GET /api/me/export", Null);
    talk.ask_as("a malformed cursor", &ada, "GET /api/me/games?before=x", Null);
    talk.ask_as("an unknown outcome", &ada, "GET /api/me/games?outcome=x", Null);
}

pub fn from_a_device(talk: &mut Talk) {
    let guest = talk.guest("Gus");
    for game in device_games() {
        let key = game["key"].as_str().unwrap();
        let label = format!("a device's game: {key}");
        let stored = talk.ask_as(&label, &guest, "POST /api/me/games", game.clone());
        talk.placeholder(&format!("game {key}"), &stored["id"]);
    }
    let [whole_game, ..] = device_games();
    talk.ask_as("a device's game again", &guest, "POST /api/me/games", whole_game.clone());

    let resigned = |winner: &str| json!({"winner": winner, "reason": "resigned"});
    let computer = json!({"color": "white", "level": "easy"});
    let refused = [
        ("without a key", json!({})),
        ("with an illegal move", json!({"key": "k", "moves": ["a1"]})),
        ("with a free pass", json!({"key": "k", "moves": ["f5", "pass"]})),
        ("that is not over", json!({"key": "k", "moves": ["f5"]})),
        ("with no winner", json!({"key": "k", "cut_short": {"reason": "resigned"}})),
        (
            "that the computer resigns",
            json!({"key": "k", "computer": computer, "cut_short": resigned("black")}),
        ),
        (
            "that ends twice",
            json!({"key": "k", "moves": whole_game["moves"], "cut_short": resigned("white")}),
        ),
    ];
    for (fault, game) in refused {
        talk.ask_as(&format!("a device's game {fault}"), &guest, "POST /api/me/games", game);
    }
}
