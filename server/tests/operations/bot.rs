#[allow(dead_code, reason = "its `main` only reads the link")]
#[path = "../../../examples/bot/src/main.rs"]
mod example;

use outflank_shared::protocol::{ClientMessage, RoomState, ServerMessage, Status};
use outflank_testkit::PATIENCE;
use outflank_trials::client::{Api, Socket};
use serde_json::{Value, json};

/// Plays a whole game against the example bot, and returns its last state.
pub async fn play_the_bot(api: &Api, options: Value) -> RoomState {
    let host = api.guest().await.unwrap();
    let room = api.open_room(&host.token, &options).await.unwrap();
    let mut socket = Socket::to_room(api, &room, Some(&host.token)).await.unwrap();
    let link = format!("http://{}/r/{room}", api.address());
    let hosting = async {
        loop {
            let ServerMessage::State(state) = socket.receive().await? else { continue };
            if state.status == Status::Over {
                return Ok(*state);
            }
            if state.status == Status::Playing && state.turn == state.seat_of(&host.player.id) {
                let first_legal =
                    ClientMessage::Move { square: state.legal[0], turn_id: state.turn_id };
                socket.send(&first_legal).await?;
            }
        }
    };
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
