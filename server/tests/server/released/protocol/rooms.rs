use futures_util::SinkExt;
use serde_json::Value::Null;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::Talk;
use crate::harness::SHORTEST_GAME;
use crate::released::fill::{code_in, leave_black_alone};
use crate::timed::clock;

fn plain(kind: &str) -> Value {
    json!({"type": kind})
}

fn about(kind: &str, what: &str) -> Value {
    json!({"type": kind, "what": what})
}

fn moving(square: &str, turn_id: u64) -> Value {
    json!({"type": "move", "square": square, "turn_id": turn_id})
}

pub async fn opening(talk: &mut Talk<'_>) {
    let host = talk.guest("Gus");
    let created = talk.ask_as("a new room", &host, "POST /api/rooms", json!({"color": "black"}));
    let room = created["id"].as_str().unwrap();
    let state =
        talk.ask("a room with the default options", &format!("GET /api/rooms/{room}"), Null);
    talk.hide_ids(&state);
    let link = talk.ask("a room's link", &format!("GET /api/rooms/{room}/link"), Null);
    talk.placeholder("QR code", &link["qr"]["path"]);
    talk.ask_as("a player's rooms", &host, "GET /api/me/rooms", Null);

    let bearer = format!("Bearer {}", host.token);
    let path = format!("{room}?hello");
    let mut socket = talk.server.dial(&path, &[("authorization", &bearer)]).await.unwrap();
    for place in ["first", "second", "third"] {
        talk.transcript.note(&format!("a host's {place} message"), socket.next().await);
    }
    socket.send(plain("ping")).await;
    talk.transcript.note("ping", socket.next_of("pong").await);
    talk.refused("a move in a waiting room", &mut socket, moving("f5", 0)).await;
    talk.act("keep_waiting", &mut socket, plain("keep_waiting")).await;
    talk.act("cancel", &mut socket, plain("cancel")).await;
    talk.refused("cancelling twice", &mut socket, plain("cancel")).await;
    talk.refused("a rematch with nobody", &mut socket, about("offer", "rematch")).await;

    let options = json!({
        "variant": {"size": 10, "goal": "fewest", "start": "open"}, "color": "black",
        "opponent": "computer", "wait_ms": 100, "level": "expert", "public": false,
        "clock": {"initial_ms": 10_800_000, "increment_ms": 180_000},
    });
    let room = talk.room(&host, options);
    talk.ask("a room with every option", &format!("GET /api/rooms/{room}"), Null);

    let wish = json!({"variant": {"size": 6}, "clock": {"initial_ms": 60_000}, "level": "easy"});
    let first = talk.ask_as("a quick match", &host, "POST /api/quick-match", wish.clone());
    talk.placeholder("quick match", &first["id"]);
    let _waiting = talk.server.connect(first["id"].as_str().unwrap(), &host).await;
    let stranger = talk.guest("Hal");
    talk.ask_as("a quick match is joined", &stranger, "POST /api/quick-match", wish);
}

pub async fn playing(talk: &mut Talk<'_>) {
    let mut table = talk.table(json!({})).await;
    talk.transcript.note("sit", table.white.state.clone());
    talk.ask("the games in play", "GET /api/rooms", Null);
    let stranger = talk.guest("Ida");
    let mut spectator = talk.server.connect(&table.room, &stranger).await;
    let mut anonymous = talk.server.watch(&table.room).await;
    let everyone = table.black.until_presence(|presence| presence["spectators"] == 2).await;
    talk.transcript.note("presence with spectators", everyone);

    talk.refused("a move without a token", &mut anonymous, moving("e6", 0)).await;
    talk.refused("a spectator's move", &mut spectator, moving("e6", 0)).await;
    talk.refused("sitting in a full room", &mut spectator, plain("sit")).await;
    talk.refused("a stale move", &mut table.black, moving("e6", 7)).await;
    talk.refused("a move out of turn", &mut table.white, moving("e6", 0)).await;
    talk.refused("a move that flips nothing", &mut table.black, moving("a1", 0)).await;
    talk.refused("a move on a disc", &mut table.black, moving("d4", 0)).await;
    talk.refused("a move off the board", &mut table.black, moving("j10", 0)).await;
    talk.refused("a move without a square", &mut table.black, plain("move")).await;
    table.black.stream.send(Message::text("f5")).await.unwrap();
    talk.transcript.note("a frame that is not JSON", table.black.next_of("error").await);

    talk.act("move", &mut table.black, moving("E6", 0)).await;
    table.white.until(|state| state["turn_id"] == 1).await;
    talk.transcript.note("the last move", table.play(&SHORTEST_GAME[2..]).await);
    talk.refused("a move after the end", &mut table.white, moving("a1", 9)).await;

    let mut table = talk.table(clock(10_800_000, 2_000)).await;
    talk.transcript.note("before the clocks start", table.play("f5").await);
    talk.transcript.note("a running clock", table.play("d6").await);

    let mut table = talk.table(clock(1_000, 0)).await;
    table.play("f5d6").await;
    let flagged = table.white.until(|state| state["status"] == "over").await;
    talk.transcript.note("a flag falls", flagged);

    let mut table = talk.table(json!({})).await;
    talk.act("resign", &mut table.black, plain("resign")).await;
}

pub async fn offers(talk: &mut Talk<'_>) {
    let mut table = talk.table(json!({})).await;
    talk.refused("an undo with no move", &mut table.black, about("offer", "undo")).await;
    talk.refused("a rematch during play", &mut table.black, about("offer", "rematch")).await;
    talk.refused("accepting no offer", &mut table.black, about("accept", "draw")).await;
    talk.refused("declining no offer", &mut table.black, about("decline", "draw")).await;
    table.play("f5d6").await;
    talk.act("offer undo", &mut table.white, about("offer", "undo")).await;
    talk.act("accept undo", &mut table.black, about("accept", "undo")).await;
    talk.act("offer draw", &mut table.black, about("offer", "draw")).await;
    talk.act("decline draw", &mut table.white, about("decline", "draw")).await;
    talk.refused("an offer that is repeated", &mut table.black, about("offer", "draw")).await;
    table.white.act(about("offer", "draw")).await;
    talk.act("accept draw", &mut table.black, about("accept", "draw")).await;
    talk.act("offer rematch", &mut table.black, about("offer", "rematch")).await;
    let rematch = talk.act("accept rematch", &mut table.white, about("accept", "rematch")).await;
    assert_ne!(rematch["game"], table.black.state["game"]);
    talk.placeholder("second game", &rematch["game"]);
}

pub async fn chat(talk: &mut Talk<'_>) {
    let say = |text: &str| json!({"type": "chat", "text": text});
    let mut table = talk.table(json!({})).await;
    table.black.send(say(" Good <b>luck</b> ")).await;
    talk.transcript.note("a player's chat", table.white.next_of("chat").await);
    let stranger = talk.guest("Ida");
    let mut spectator = talk.server.connect(&table.room, &stranger).await;
    spectator.send(say("Hello")).await;
    talk.transcript.note("a spectator's chat", spectator.next_of("chat").await);
    let mut latecomer = talk.server.dial(&format!("{}?hello", table.room), &[]).await.unwrap();
    talk.transcript.note("hello with earlier chat", latecomer.next_of("hello").await);

    talk.refused("an empty chat line", &mut table.black, say(" ")).await;
    talk.refused("a long chat line", &mut table.black, say(&"x".repeat(201))).await;
    for _ in 0..5 {
        table.white.send(say("Again")).await;
    }
    talk.refused("too many chat lines", &mut table.white, say("Again")).await;
}

pub async fn seats(talk: &mut Talk<'_>) {
    let [host, friend, stranger] = ["Gus", "Hal", "Ida"].map(|name| talk.guest(name));
    let room = talk.room(&host, json!({"color": "black", "opponent": "person"}));
    let mut hosts = talk.server.connect(&room, &host).await;
    let mut friends = talk.server.connect(&room, &friend).await;
    let mut strangers = talk.server.connect(&room, &stranger).await;
    let no = json!({"type": "answer_seat_request", "player": stranger.id, "agree": false});
    let yes = json!({"type": "answer_seat_request", "player": friend.id, "agree": true});

    talk.refused("asking for a seat without the computer", &mut friends, plain("ask_for_seat"))
        .await;
    talk.act("seat_computer", &mut hosts, plain("seat_computer")).await;
    talk.refused("offering the computer a draw", &mut hosts, about("offer", "draw")).await;
    talk.act("ask_for_seat", &mut strangers, plain("ask_for_seat")).await;
    talk.refused("a second request for the seat", &mut friends, plain("ask_for_seat")).await;
    talk.refused("answering someone who did not ask", &mut hosts, yes.clone()).await;
    talk.act("a seat is refused", &mut hosts, no).await;
    talk.refused("asking again for the seat", &mut strangers, plain("ask_for_seat")).await;
    friends.act(plain("ask_for_seat")).await;
    talk.act("a seat is given", &mut hosts, yes).await;

    let route = format!("POST /api/rooms/{room}/seat-link");
    talk.ask_as("a seat link for a spectator", &stranger, &route, Null);
    let link = talk.ask_as("a seat link", &host, &route, Null);
    let code = code_in(link["url"].as_str().unwrap());
    talk.transcript.placeholder("seat code", &code);
    talk.placeholder("QR code", &link["qr"]["path"]);
    let take_seat = json!({"type": "take_seat", "code": code});
    talk.refused("taking both seats", &mut friends, take_seat.clone()).await;
    talk.act("take_seat", &mut strangers, take_seat.clone()).await;
    talk.refused("a used seat link", &mut hosts, take_seat).await;
}

pub async fn claims(talk: &mut Talk<'_>) {
    // The first release let Black claim on Black's own turn. These claims come a move later.
    for label in ["claim win", "claim computer"] {
        for field in ["board", "legal", "moves", "result > discs", "seq", "turn", "turn_id"] {
            talk.transcript.corrected(&format!("{label} > {field}"));
        }
    }
    let mut table = talk.table(json!({})).await;
    talk.refused("claiming against someone present", &mut table.black, about("claim", "win")).await;
    let mut black = leave_black_alone(table, "f5d6c3").await;
    talk.transcript.note("presence with a claim", black.presence.clone());
    talk.act("claim win", &mut black, about("claim", "win")).await;

    let mut black = leave_black_alone(talk.table(json!({})).await, "f5").await;
    talk.act("claim win before each side has moved", &mut black, about("claim", "win")).await;

    let mut black = leave_black_alone(talk.table(json!({})).await, "f5d6c3").await;
    talk.act("claim computer", &mut black, about("claim", "computer")).await;
}
