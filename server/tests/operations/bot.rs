#[allow(dead_code, reason = "its `main` only reads the arguments")]
#[path = "../../../examples/bot/src/main.rs"]
mod example;

use outflank_shared::protocol::{
    ClientMessage, RoomState, ServerMessage, SignedIn, SiteMessage, Status,
};
use outflank_testkit::PATIENCE;
use outflank_trials::client::{Api, Socket};
use serde_json::{Value, json};

async fn play_to_the_end(api: &Api, room: &str, player: &SignedIn) -> anyhow::Result<RoomState> {
    let mut socket = Socket::to_room(api, room, Some(&player.token)).await?;
    loop {
        let ServerMessage::State(state) = socket.receive().await? else { continue };
        if state.status == Status::Over {
            return Ok(*state);
        }
        if state.status == Status::Playing && state.turn == state.seat_of(&player.player.id) {
            socket
                .send(&ClientMessage::Move { square: state.legal[0], turn_id: state.turn_id })
                .await?;
        }
    }
}

/// Plays a whole game against the example bot, and returns its last state.
pub async fn play_the_bot(api: &Api, options: Value) -> RoomState {
    let host = api.guest().await.unwrap();
    let room = api.open_room(&host.token, &options).await.unwrap();
    let link = format!("http://{}/r/{room}", api.address());
    let hosting = play_to_the_end(api, &room, &host);
    let game = async { tokio::try_join!(hosting, example::play(&link)) };
    let (state, result) = tokio::time::timeout(PATIENCE, game).await.unwrap().unwrap();
    assert_eq!(result["reason"], "finished");
    assert_eq!(result, json!(state.result));
    state
}

#[tokio::test]
async fn the_bot_plays_either_colour_on_any_board() {
    let node = crate::setup().start().unwrap();
    let api = Api::of(&node);
    for (color, size) in [("black", 6), ("white", 10)] {
        let state = play_the_bot(&api, json!({"color": color, "variant": {"size": size}})).await;
        assert_eq!(state.board.len(), size * size);
    }
}

#[tokio::test]
async fn the_bot_says_why_it_cannot_play() {
    let node = crate::setup().start().unwrap();
    let api = Api::of(&node);
    let host = api.guest().await.unwrap();
    let full = api.open_room(&host.token, &json!({"opponent": "computer"})).await.unwrap();
    for (path, cause) in
        [("/", "has /r/"), ("/r/nowhere", "no such room"), (&format!("/r/{full}"), "seat")]
    {
        let error = example::play(&format!("http://{}{path}", api.address())).await.unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[tokio::test]
async fn the_bot_accepts_challenges_until_its_token_ends() {
    let node = crate::setup().start().unwrap();
    let api = Api::of(&node);
    let password = json!({"email": "bot@example.org", "password": "a long password", "new_password": "another password"});
    let owner: SignedIn = api.post("/api/accounts", None, &password).await.unwrap();
    let as_owner =
        async |path, body| api.post::<Value>(path, Some(&owner.token), body).await.unwrap();
    as_owner("/api/me/bot", &password).await;
    let nothing = json!({});
    let token = as_owner("/api/me/tokens", &nothing).await["token"].take();

    let challenging = async {
        let guest = api.guest().await.unwrap();
        let mut own = Socket::connect(&api, "/ws/me", Some(&guest.token)).await.unwrap();
        for days in [None, Some(1)] {
            let challenge =
                json!({"to": owner.player.id, "variant": {"size": 6}, "days_per_move": days});
            api.post::<Value>("/api/challenges", Some(&guest.token), &challenge).await.unwrap();
            let room = loop {
                if let SiteMessage::GameStart { room, .. } = own.receive().await.unwrap() {
                    break room;
                }
            };
            let state = play_to_the_end(&api, &room, &guest).await.unwrap();
            assert_eq!(json!(state.result)["reason"], "finished");
        }
        as_owner("/api/me/password", &password).await;
    };
    let address = format!("http://{}/", api.address());
    let both =
        async { tokio::join!(challenging, example::serve(&address, token.as_str().unwrap())) };
    let ((), served) = tokio::time::timeout(PATIENCE, both).await.unwrap();
    assert!(served.unwrap_err().to_string().contains("revoked"));
}
